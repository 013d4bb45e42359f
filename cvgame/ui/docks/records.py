"""The record sheets and tracks that a game describes, and the arrivals to come."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cvgame.engine.scene import Panel, Row, Scene, Table, Track
from cvgame.engine.words import say, t, tr
from cvgame.ui import theme
from cvgame.ui.pages import Page, cell, colour_of, faint, grid, heading, linked, mark, paragraph
from cvgame.ui.widgets import chooser, html, on_card

BOXES_IN_A_ROW = 10


class Records(QWidget):
    """Worked out only while it can be seen."""

    def __init__(self) -> None:
        super().__init__()
        self._scene: Scene | None = None
        self._panels: list[Panel] = []
        self.chooser = chooser(tr("Record sheet"))
        self.chooser.currentIndexChanged.connect(self._write)
        self.page = Page(t("Records"))
        self.page.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        on_card(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 0)
        layout.setSpacing(2)
        layout.addWidget(self.chooser)
        layout.addWidget(self.page)

    def present(self, scene: Scene) -> None:
        self._scene = scene
        if not self.isVisible():
            self._panels = []
            self.page.write("")
            return
        self._panels = [*scene.panels(), _arrivals(scene)]
        titles = [say(panel.title) for panel in self._panels]
        if titles != [self.chooser.itemText(index) for index in range(self.chooser.count())]:
            self.chooser.clear()
            self.chooser.addItems(titles)
        self._write()

    def showEvent(self, event: QShowEvent) -> None:
        if self._scene is not None:
            self.present(self._scene)

    def _write(self) -> None:
        if 0 <= (index := self.chooser.currentIndex()) < len(self._panels):
            blocks = self._panels[index].blocks
            self.page.write(
                "".join(_table(b) if isinstance(b, Table) else _track(b) for b in blocks)
            )


def _arrivals(scene: Scene) -> Panel:
    rows = tuple(Row((str(a.turn), a.text), a.place, a.side) for a in scene.arrivals())
    table = Table(t("Still to come"), (t("Turn"), ""), rows, t("Nothing more is to come."))
    return Panel("arrivals", t("Arrivals"), (table,))


def _table(table: Table) -> str:
    if not table.rows:
        return heading(table.title) + paragraph(faint(table.empty))
    rows = (
        [
            cell(
                (f"{mark(row.side)}&nbsp;" if row.side and not index else "")
                + linked(html(words), row.place, colour_of(row.side))
            )
            for index, words in enumerate(row.cells)
        ]
        for row in table.rows
    )
    return heading(table.title) + grid(table.columns, rows)


def _track(track: Track) -> str:
    boxes = [
        cell(html(box), lit=index == track.at, align="center", shade=theme.SHADE)
        for index, box in enumerate(track.boxes)
    ]
    rows = "".join(
        f"<tr>{''.join(boxes[first : first + BOXES_IN_A_ROW])}</tr>"
        for first in range(0, len(boxes), BOXES_IN_A_ROW)
    )
    table = f'<table width="99%" cellspacing="2" cellpadding="3">{rows}</table>'
    return heading(track.title) + table + paragraph(faint(track.note))
