"""The list from which a tool is chosen."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from cvgame.engine.words import Words, say, t
from cvgame.ui import theme
from cvgame.ui.board.lights import pen
from cvgame.ui.editor.easel import Pencil
from cvgame.ui.editor.fields import named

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
        """The first tool is taken to begin with."""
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
        self.choose(next(iter(self._tools)))
        self.currentRowChanged.connect(lambda _: self.chosen.emit())

    @property
    def tool(self) -> Tool:
        return self._tools[self.currentItem().data(_ID)]

    def row_of(self, tool: str) -> int:
        return next(row for row in range(self.count()) if self.item(row).data(_ID) == tool)

    def choose(self, tool: str) -> None:
        self.setCurrentRow(self.row_of(tool))
