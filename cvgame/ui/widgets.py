"""Small widgets that show text as text: no markup is read, and no & makes a mnemonic."""

import sys
from collections.abc import Callable
from html import escape

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
)
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from cvgame.engine.words import Value, say, tc, tr
from cvgame.ui import theme

DELETE_KEY = "Backspace" if sys.platform == "darwin" else "Del"


def html(words: Value) -> str:
    return escape(say(words)).replace("\n", "<br>")


def caption(words: Value) -> str:
    """For buttons, menus and tabs, where & marks a mnemonic and a tab starts the shortcut."""
    return " ".join(say(words).replace("&", "&&").split())


def tip(words: Value) -> str:
    text = html(words)
    return f"<qt>{text}</qt>" if text else ""


def label(
    words: Value = "",
    size: int = theme.TEXT_SIZE,
    *,
    role: str = "",
    bold: bool = False,
    italic: bool = False,
    wrap: bool = True,
) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(say(words))
    made.setFont(theme.font(size, bold=bold, italic=italic))
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def chooser(name: Value) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(say(name))
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(6)
    return box


def frame(role: str, parent: QWidget | None = None) -> QFrame:
    made = QFrame(parent)
    made.setProperty("role", role)
    return made


def on_card(widget: QWidget) -> None:
    widget.setBackgroundRole(QPalette.ColorRole.Base)
    widget.setAutoFillBackground(True)


def ring_focus(widget: QWidget) -> None:
    """While painting: a ring, light and dark so that it shows on anything, where the keys go."""
    by_keys = widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    if widget.hasFocus() and by_keys:
        with QPainter(widget) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, inset in (("black", 1.0), ("white", 3.0), ("black", 4.5)):
                painter.setPen(QPen(QColor(colour), 2 if inset < 4 else 1))
                ring = QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(ring, 3, 3)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say something, wherever the focus is."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def discard(widget: QWidget) -> None:
    """Remove a widget, which may be the one whose click is being handled."""
    widget.hide()
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            discard(widget)
        elif (inner := item.layout()) is not None:
            clear(inner)


class Button(QPushButton):
    """A button that wears its key. Words too long for its room end in an ellipsis."""

    def __init__(
        self,
        words: Value,
        run: Callable[[], object] | None = None,
        *,
        key: str = "",
        role: str = "",
        name: str = "",
    ) -> None:
        super().__init__(caption(words))
        self._key = key = key.replace("Shift", say(tc("key", "Shift")))
        self._key_font = theme.font(12)
        self.setObjectName(name)
        self.setAccessibleName(say(words))
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._key_width = 8 + QFontMetrics(self._key_font).horizontalAdvance(key)
        if key:
            self.setStyleSheet(f"QPushButton {{ padding-right: {self._key_width + 13}px; }}")
            self.setAccessibleDescription(tr("Key: {key}", key=key))
        if run is not None:
            self.clicked.connect(lambda: run())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        if (short := self.sizeHint().width() - self.width()) > 0:
            metrics, mnemonic = self.fontMetrics(), Qt.TextFlag.TextShowMnemonic
            room = metrics.size(mnemonic, option.text).width() - short
            option.text = metrics.elidedText(
                option.text, Qt.TextElideMode.ElideRight, room, mnemonic
            )
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
        ring_focus(self)
        if not self._key:
            return
        cap = QRectF(self.width() - self._key_width - 6.5, 0, self._key_width, theme.px(16))
        cap.moveTop((self.height() - theme.px(16)) // 2 + 0.5)
        colour = QColor(theme.MAP.CARD if self.property("role") == "main" else theme.FAINT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.8 if self.isEnabled() else 0.3)
            painter.setPen(colour)
            painter.setFont(self._key_font)
            painter.drawRoundedRect(cap, 3, 3)
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._key)
