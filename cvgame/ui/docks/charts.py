"""The printed tables, one at a time, with the cell of the last roll lit."""

from collections.abc import Sequence

from PySide6.QtGui import QShowEvent, QTextTable
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cvgame.engine.events import Cell
from cvgame.engine.scene import Chart
from cvgame.engine.words import Words, say, t, tr
from cvgame.sheets.page import ORIGINS
from cvgame.ui import theme
from cvgame.ui.pages import Page, cell, faint, grid, paragraph
from cvgame.ui.widgets import chooser, html, on_card

EXCERPT_COLUMNS = 6
SHORT = 6


def _figure(words: Words, columns: int) -> str:
    """A short result is never broken across lines; a wide chart is set smaller instead."""
    if len(say(words)) > SHORT:
        return html(words)
    size = f"; font-size:{theme.px(12)}px" if columns > EXCERPT_COLUMNS + 1 else ""
    return f'<span style="white-space:nowrap{size}">{html(words)}</span>'


def _row(chart: Chart, row: int, lit: Cell | None) -> list[str]:
    return [
        cell(
            _figure(words, len(chart.columns)),
            lit=lit is not None and (lit.row, lit.column) == (row, column),
            align="center" if column else "left",
            shade=theme.PAGE if lit and lit.row == row else "",
        )
        for column, words in enumerate(chart.rows[row])
    ]


def excerpt(charts: Sequence[Chart], lit: Cell | None) -> str:
    """The rolled row under its headings, cut down to the columns around the lit cell."""
    chart = next((chart for chart in charts if lit and chart.id == lit.chart), None)
    if chart is None or lit is None:
        return ""
    first = max(1, min(lit.column - EXCERPT_COLUMNS // 2, len(chart.columns) - EXCERPT_COLUMNS))
    shown = slice(first, first + EXCERPT_COLUMNS)
    cells = _row(chart, lit.row, lit)
    return grid((chart.columns[0], *chart.columns[shown]), [[cells[0], *cells[shown]]], "center")


class Charts(QWidget):
    def __init__(self, charts: Sequence[Chart]) -> None:
        super().__init__()
        self._charts = charts
        self.lit: Cell | None = None
        self.chooser = chooser(tr("Chart"))
        self.chooser.addItems([say(chart.title) for chart in charts])
        self.chooser.currentIndexChanged.connect(self._write)
        self.page = Page(t("Charts"))
        on_card(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 0)
        layout.setSpacing(2)
        layout.addWidget(self.chooser)
        layout.addWidget(self.page)
        self._write()

    def light(self, lit: Cell | None) -> None:
        ids = [chart.id for chart in self._charts]
        if lit is not None and lit != self.lit and lit.chart in ids:
            self.lit = lit
            self.chooser.setCurrentIndex(ids.index(lit.chart))
            self._write()

    def forget(self) -> None:
        """The lit cell may be that of another player's secret roll."""
        self.lit = None
        self.chooser.setCurrentIndex(0)
        self._write()

    def showEvent(self, event: QShowEvent) -> None:
        self._write()

    def _write(self) -> None:
        if not self._charts or not self.isVisible():
            return
        chart = self._charts[self.chooser.currentIndex()]
        lit = self.lit if self.lit and self.lit.chart == chart.id else None
        rows = [_row(chart, row, lit) for row in range(len(chart.rows))]
        source = t("{origin} (rule {rule})", origin=ORIGINS[chart.origin], rule=chart.rule)
        notes = [*map(html, chart.notes), faint(source)]
        self.page.write(grid(chart.columns, rows, "center") + "".join(map(paragraph, notes)))
        for table in self.page.document().rootFrame().childFrames() if lit else ():
            if lit and isinstance(table, QTextTable):
                first = table.rows() - len(chart.rows)
                self.page.scroll_to(table.cellAt(first + lit.row, lit.column).lastCursorPosition())
