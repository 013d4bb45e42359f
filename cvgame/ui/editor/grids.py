"""Ratings and charts in a grid, and the ratings' way to a spreadsheet and back."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
)

from cvgame.content.corrections import Address
from cvgame.content.edition import Edition
from cvgame.content.files import write_bytes
from cvgame.content.grids import Cell, Grid
from cvgame.content.ratings_csv import ratings_csv, read_ratings
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, say, t, tn, tr
from cvgame.ui import dialogs, theme
from cvgame.ui.editor.fields import button, named
from cvgame.ui.editor.frame import Page
from cvgame.ui.widgets import label, tip

if TYPE_CHECKING:
    from cvgame.ui.editor.components import ComponentEditor

_CSV = "CSV (*.csv *.txt)"


def _gap(items: list[Json]) -> str:
    """A place's name may have a comma."""
    return "; " if any(isinstance(item, str) and "," in item for item in items) else ", "


def _shown(value: Json) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return _gap(value).join(_shown(item) or "–" for item in value)
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def _read(text: str, ours: Json) -> Json:
    """As the file would have it. Whether it fits is for the correction's own checks to say."""
    text = text.strip().replace("−", "-")
    if isinstance(ours, list) or (ours is None and re.search(r"[,;] |;", text)):
        like = next((item for item in ours or () if item is not None), None)
        gap = ";" if ";" in text else _gap(ours or []).strip()
        parts = [part.strip() for part in text.split(gap) if part.strip()]
        items = [None if part in ("-", "–") else _read(part, like) for part in parts]
        return items if items or like is None or isinstance(like, str) else None
    if re.fullmatch(r"[-+]?\d{1,9}", text) and not isinstance(ours, str):
        return int(text)
    if re.fullmatch(r"-?\d{1,9}[.,]\d+", text) and not isinstance(ours, str):
        return float(text.replace(",", "."))
    if isinstance(ours, bool):
        return {"yes": True, "no": False}.get(text.casefold(), text)
    return text if text or isinstance(ours, str) else None


class GridPage(Page):
    width_wanted = 0

    def __init__(
        self,
        editor: "ComponentEditor",
        name: str,
        title: Words,
        grids: Callable[[Edition], tuple[Grid, ...]],
        *,
        spreadsheet: bool = False,
    ) -> None:
        super().__init__(name, title)
        self._editor, self._grids_of = editor, grids
        self._edition: Edition | None = None
        self._grids: tuple[Grid, ...] = ()
        self._ours: dict[Address, Json] = {}
        self._cells: dict[tuple[int, int], Cell] = {}
        self._typed: tuple[Cell, str] | None = None
        self._list = named(QListWidget(), t("Tables"), f"{name}/tables")
        self._list.setWordWrap(True)
        self._list.setFixedWidth(theme.px(270))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(lambda _: self._fill())
        self._search = named(QLineEdit(clearButtonEnabled=True), t("Find a row"), f"{name}/find")
        self._search.setPlaceholderText(tr("Find a row"))
        self._search.textChanged.connect(lambda _: self._filter())
        self.table = named(QTableWidget(), title, f"{name}/grid")
        self.table.setAlternatingRowColors(True)
        self.table.verticalHeader().setMinimumWidth(theme.px(44))
        self.table.setCornerButtonEnabled(False)
        for corner in self.table.findChildren(QAbstractButton):
            corner.setAccessibleName(say(title))
        self.table.setTabKeyNavigation(False)
        self.table.itemChanged.connect(self._edited)
        top, body = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self._search, 1)
        top.addWidget(button(t("Take back"), self._restore, f"{name}/restore"))
        if spreadsheet:
            top.addWidget(button(t("Export to CSV…"), self._export, "csv/out"))
            top.addWidget(button(t("Import from CSV…"), self._import, "csv/in"))
        body.addWidget(self._list)
        self._note, sheet = label(), QVBoxLayout()
        sheet.addWidget(self._note)
        sheet.addWidget(self.table, 1)
        body.addLayout(sheet, 1)
        hint = t("Click a cell, type its value and press Enter. Your values are bold, on gold.")
        self.column.addWidget(label(hint, role="faint", italic=True))
        self.column.addLayout(top)
        self.column.addLayout(body, 1)

    def refresh(self) -> None:
        if (edition := self._editor.work.edition) is not self._edition:
            self._edition, self._grids = edition, self._grids_of(edition)
        if not self._ours:
            rows = (row for grid in self._grids_of(self._editor.ours) for row in grid.rows)
            self._ours = {cell.address: cell.value for row in rows for cell in row.cells if cell}
        if self._list.count() != len(self._grids):
            self._list.clear()
            self._list.addItems([say(grid.title) for grid in self._grids])
            self._list.setCurrentRow(0)
            self._list.setVisible(len(self._grids) > 1)
        else:
            self._fill()

    def _fill(self) -> None:
        """The items are kept, and with them the cell that is chosen."""
        if not 0 <= self._list.currentRow() < len(self._grids):
            return
        grid, table = self._grids[self._list.currentRow()], self.table
        self._note.setText(say(grid.note))
        self._note.setVisible(bool(grid.note))
        table.blockSignals(True)
        table.setRowCount(len(grid.rows))
        table.setColumnCount(len(grid.columns))
        table.setHorizontalHeaderLabels([say(column) for column in grid.columns])
        table.setVerticalHeaderLabels([row.name for row in grid.rows])
        self._cells = {}
        for line, row in enumerate(grid.rows):
            for column, cell in enumerate(row.cells):
                if (item := table.item(line, column)) is None:
                    table.setItem(line, column, item := QTableWidgetItem())
                self._dress(item, cell)
                self._cells |= {(line, column): cell} if cell else {}
        table.blockSignals(False)
        table.resizeColumnsToContents()
        for column in range(table.columnCount()):
            table.setColumnWidth(
                column, min(max(theme.px(64), table.columnWidth(column) + 12), theme.px(420))
            )
        self._filter()

    def _dress(self, item: QTableWidgetItem, cell: Cell | None) -> None:
        owned = cell is not None and cell.owned
        item.setText(_shown(cell.value) if cell else "")
        item.setFlags(QTableWidgetItem().flags() if cell else Qt.ItemFlag.NoItemFlags)
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setFont(theme.font(bold=owned))
        item.setBackground(QColor(theme.GOLD) if owned else QBrush())
        was = _shown(self._ours.get(cell.address)) if cell and owned else ""
        item.setToolTip(tip(t("Yours; it was {value}.", value=was or "—")) if owned else "")

    def _filter(self) -> None:
        wanted = self._search.text().strip().casefold()
        for line in range(self.table.rowCount()):
            heading = self.table.verticalHeaderItem(line)
            self.table.setRowHidden(line, not heading or wanted not in heading.text().casefold())

    def _edited(self, item: QTableWidgetItem) -> None:
        """The table is filled again only once Qt has finished with the cell."""
        if cell := self._cells.get((item.row(), item.column())):
            self._typed = cell, item.text()
            QTimer.singleShot(0, self, self.flush)

    def flush(self) -> None:
        typed, self._typed = self._typed, None
        if typed:
            address, ours = typed[0].address, self._ours.get(typed[0].address)
            if (value := _read(typed[1], ours)) == ours:
                self._editor.correct({}, (address,))
            else:
                self._editor.correct({address: value})

    def _restore(self) -> None:
        chosen = (self._cells.get((at.row(), at.column())) for at in self.table.selectedIndexes())
        self._editor.correct({}, tuple(cell.address for cell in chosen if cell))

    def _export(self) -> None:
        editor = self._editor

        def write(path: Path) -> None:
            with editor.explaining(t("The ratings could not be written.")):
                write_bytes(path, ratings_csv(editor.work.edition))
                editor.tell(t("Saved as {name}.", name=str(path)))

        name = editor.folder / f"{editor.work.correction.game}-ratings.csv"
        dialogs.choose_file(editor, t("Export the ratings"), _CSV, name, write, saving=True)

    def _import(self) -> None:
        editor = self._editor

        def read(path: Path) -> None:
            with editor.explaining(t("The ratings could not be read.")):
                before = editor.work.correction
                after = read_ratings(path, editor.work.edition, before)
                editor.library.data(after.game, after)
                editor.adopt(after)
                changed = sum(before.changes.get(at) != new for at, new in after.changes.items())
                editor.tell(tn("{n} rating has changed.", "{n} ratings have changed.", changed))

        dialogs.choose_file(editor, t("Import ratings"), _CSV, editor.folder, read, saving=False)
