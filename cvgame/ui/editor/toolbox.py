"""The list from which a tool is chosen, and the page that holds one."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from cvgame.engine.words import Words, say, t
from cvgame.ui import theme
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights, pen
from cvgame.ui.editor.easel import Pencil
from cvgame.ui.editor.fields import named
from cvgame.ui.editor.frame import Editor, Page
from cvgame.ui.widgets import label

_SWATCH = QSize(30, 18)
_ID = Qt.ItemDataRole.UserRole


class Tool(NamedTuple):
    id: str
    label: Words
    hand: Pencil
    hint: Words
    colour: QColor | None = None
    line: float = 0
    """The width of the line in its swatch; without one, the swatch is filled."""


def _swatch(tool: Tool) -> QIcon:
    picture = QPixmap(_SWATCH)
    picture.fill(Qt.GlobalColor.transparent)
    if tool.colour is not None:
        with QPainter(picture) as painter:
            painter.setPen(QColor(theme.RULE))
            painter.setBrush(QColor(theme.MAP.PAGE) if tool.line else tool.colour)
            painter.drawRect(picture.rect().adjusted(0, 0, -1, -1))
            if tool.line:
                painter.setPen(pen(tool.colour, tool.line))
                painter.drawLine(4, 9, 25, 9)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon


class Toolbox(QListWidget):
    chosen = Signal()

    def __init__(self, sections: Iterable[tuple[Words, list[Tool]]]) -> None:
        """The first tool, whose section has no title, is taken to begin with."""
        super().__init__()
        named(self, t("Tools"), "tools")
        self.setIconSize(_SWATCH)
        self._tools: dict[str, Tool] = {}
        for title, tools in sections:
            if tools and say(title):
                heading = QListWidgetItem(say(title), self)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(theme.font(bold=True))
                heading.setForeground(QColor(theme.RED))
            for tool in tools:
                self._tools[tool.id] = tool
                QListWidgetItem(_swatch(tool), say(tool.label), self).setData(_ID, tool.id)
        self.setCurrentRow(0)
        self.currentRowChanged.connect(lambda _: self.chosen.emit())

    @property
    def tool(self) -> Tool:
        return self._tools[self.currentItem().data(_ID)]


class ToolPage(Page):
    def __init__(self, editor: Editor, name: str, title: Words) -> None:
        super().__init__(name, title)
        self._easel = editor.easel
        self.chosen: str | None = None
        """The place or the feature whose form is shown."""
        self._hint = label(role="faint", italic=True)
        self._hint.setMinimumHeight(self._hint.fontMetrics().lineSpacing() * 2 + 2)
        self.column.addWidget(self._hint)

    def equip(self, sections: Iterable[tuple[Words, list[Tool]]], stretch: int) -> None:
        self._tools = Toolbox(sections)
        self._tools.chosen.connect(self._take)
        self.hand = self._tools.tool.hand
        self._hint.setText(say(self._tools.tool.hint))
        self.column.addWidget(self._tools, stretch)

    def select(self, chosen: str | None) -> None:
        self.chosen = chosen
        self.refresh()

    def _take(self) -> None:
        self.hand.cancel()
        self.hand = self._tools.tool.hand
        self._hint.setText(say(self._tools.tool.hint))
        self.select(None)
        self._easel.take(self.hand)


class Looker(Pencil):
    """Chooses a place, and leaves drags to move the map."""

    def __init__(self, page: ToolPage) -> None:
        self._page = page

    def lights(self) -> Lights:
        return Lights({self._page.chosen: ""} if self._page.chosen else {})

    def click(self, spot: Spot) -> bool:
        self._page.select(spot.place)
        return True
