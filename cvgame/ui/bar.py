"""The bar above the map: whose decision it is, what to do, and the buttons for it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QMenu, QVBoxLayout, QWidget

from cvgame.engine.scene import Clock
from cvgame.engine.sides import SIDE_NAMES, Side
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui import theme
from cvgame.ui.flow import Flow
from cvgame.ui.tools.tool import Control
from cvgame.ui.widgets import Button, caption, clear, frame, label, tip

WIDEST_FLAG = 320


class _Hint(QLabel):
    """On one line, unless the whole bar is too narrow for that."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setFont(theme.font(15, italic=True))
        self.setProperty("role", "faint")
        self.setContentsMargins(6, 5, 0, 0)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self.text()) + 14, metrics.height() + 6)


class Bar(QFrame):
    pointed = Signal(object)
    """The control under the pointer, or None."""
    cited = Signal(str)
    """A section that the player asks to read."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.setAccessibleName(tr("The question and its buttons"))
        self.setMinimumHeight(theme.px(82))
        self.controls: Sequence[Control] = ()
        self._watched: dict[QObject, Control] = {}
        self._colour = ""
        self._flag = frame("flag")
        self._flag.setFixedWidth(min(theme.px(260), WIDEST_FLAG))
        self.mark = label("", 17, wrap=False)
        self.side = label("", 23, bold=True, wrap=False)
        self.turn = label("", 15)
        self.phase = label("", 15, italic=True)
        flag = QVBoxLayout(self._flag)
        flag.setContentsMargins(14, 4, 4, 6)
        flag.setSpacing(0)
        name = QHBoxLayout()
        name.setSpacing(7)
        name.addWidget(self.mark)
        name.addWidget(self.side, 1)
        flag.addLayout(name)
        for line in (self.turn, self.phase):
            flag.addWidget(line)
        flag.addStretch()

        self.prompt = label("", 20)
        self.section = ""
        self.rule = Button("", lambda: self.cited.emit(self.section), key="F2", role="link")
        self.rule.setFont(theme.font(15, italic=True))
        self.rule.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rule.setAccessibleName(tr("Read the rule"))
        self.rule.setToolTip(tip(t("Read the rule")))
        self.hint = _Hint()
        self._buttons = Flow()
        self.top = top = QHBoxLayout()
        top.addWidget(self.prompt, 1)
        top.addWidget(self.rule, 0, Qt.AlignmentFlag.AlignTop)
        words = QVBoxLayout()
        words.setContentsMargins(14, 6, 14, 8)
        words.setSpacing(5)
        words.addLayout(top)
        words.addLayout(self._buttons)
        words.addStretch()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._flag)
        layout.addLayout(words, 1)

    def announce(self, side: Side | None, clock: Clock, turns: int) -> None:
        if (colour := theme.side_colour(side).name()) != self._colour:
            self._colour = colour
            self._flag.setStyleSheet(f"background: {colour}; color: {theme.MAP.CARD};")
        self.mark.setText(theme.SIDE_MARKS[side] if side else "")
        self.side.setText(say(SIDE_NAMES[side]) if side else tr("Game over"))
        turn = tr("Turn {turn} of {turns}", turn=clock.turn, turns=turns + clock.overtime)
        self.turn.setText(f"{turn} · {say(clock.phase)}")
        self.phase.setText(say(clock.date))
        name = self.side.sizeHint().width() + self.mark.sizeHint().width() + 30
        fits = self.turn.fontMetrics().horizontalAdvance(self.turn.text()) + 26
        self._flag.setFixedWidth(max(self._flag.width(), min(fits, WIDEST_FLAG), name))

    def ask(self, prompt: Words, rule: str, controls: Sequence[Control], hint: Words) -> None:
        self.prompt.setText(say(prompt))
        self.section = rule
        self.rule.setText(caption(t("rule {rule}", rule=rule)))
        self.rule.setVisible(bool(rule))
        self.hint.setText(say(hint))
        self.controls = controls
        self._watched.clear()
        self._buttons.removeWidget(self.hint)
        clear(self._buttons)
        for control in controls:
            button = self._button(control)
            self._buttons.addWidget(button)
            button.show()
        self._buttons.addWidget(self.hint)
        self._buttons.invalidate()  # Showing a button laid the row out without the hint.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed.emit(self._watched.get(watched))
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed.emit(None)
        return False

    def _button(self, control: Control) -> Button:
        barred = control.barred or (control.entries and all(e.barred for e in control.entries))
        words = f"{say(control.label)} ▾" if control.entries else control.label
        role = "barred" if barred else "main" if control.main else ""
        button = Button(words, control.run, key=control.key, role=role, name=control.id)
        detail = say(str(control.barred) if control.barred else control.detail)
        button.setToolTip(tip(detail))
        button.setAccessibleName(say(control.label))
        button.setAccessibleDescription(f"{detail} {button.accessibleDescription()}".strip())
        if control.places or control.preview or control.intent:
            self._watched[button] = control
            button.installEventFilter(self)
        if control.entries:
            button.setMenu(menu_of(control.entries, button, self.pointed.emit, self.cited.emit))
        return button


def menu_of(
    entries: Sequence[Control],
    parent: QWidget,
    point: Callable[[Control | None], object],
    look_up: Callable[[str], object],
) -> QMenu:
    """What is barred comes last, with its reason, and then the way to each rule that bars."""
    menu = QMenu(parent, toolTipsVisible=True)
    menu.setAccessibleName(parent.accessibleName() or tr("Choices"))
    for entry in sorted(entries, key=lambda entry: entry.barred is not None):
        action = QAction(caption(entry.label), menu)
        action.setObjectName(entry.id)
        action.setToolTip(tip(entry.detail))
        action.hovered.connect(partial(point, entry))
        if entry.barred is not None:
            action.setText(caption(f"{say(entry.label)} — {entry.barred}"))
            action.setEnabled(False)
        elif entry.run is not None:
            _connect(action, entry.run)
        menu.addAction(action)
    for rule in dict.fromkeys(each.barred.rule for each in entries if each.barred):
        if rule:
            action = menu.addAction(caption(t("Read rule {rule}", rule=rule)))
            action.setObjectName(f"rule/{rule}")
            _connect(action, partial(look_up, rule))
    menu.aboutToHide.connect(partial(point, None))
    return menu


def _connect(action: QAction, run: Callable[[], object]) -> None:
    # Queued, since the answer deletes this menu, which is still running.
    action.triggered.connect(lambda: run(), Qt.ConnectionType.QueuedConnection)
