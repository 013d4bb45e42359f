"""Sheets as PDF files."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from cvgame.art.headless import ensure_application
from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.files import write_bytes
from cvgame.engine.view import View
from cvgame.engine.words import Words, say, t
from cvgame.sheets.charts import charts_sheet
from cvgame.sheets.counters import counters_sheet
from cvgame.sheets.flow import Strip, paginate
from cvgame.sheets.page import INCH, Page
from cvgame.sheets.roster import roster_sheet
from cvgame.sheets.setup import setup_sheet
from cvgame.sheets.tiles import map_sheet

Layout: TypeAlias = Callable[[View, float, float, float], list[Strip]]
"""A sheet's content, given the width and height that a page leaves, and a counter's width."""


class Sheet(NamedTuple):
    title: Words
    strips: Layout


def _for_any_counter(strips: Callable[[View, float, float], list[Strip]]) -> Layout:
    return lambda view, width, height, _: strips(view, width, height)


SHEETS: Mapping[str, Sheet] = {
    "setup": Sheet(t("Set-up sheet"), _for_any_counter(setup_sheet)),
    "roster": Sheet(t("Record sheets"), _for_any_counter(roster_sheet)),
    "map": Sheet(t("Map at true size"), map_sheet),
    "counters": Sheet(t("Counters"), counters_sheet),
    "charts": Sheet(t("Charts"), _for_any_counter(charts_sheet)),
}
COUNTER_SIZES = {"1/2": INCH / 2, "5/8": INCH * 5 / 8}
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_DOTS_PER_INCH = 720


def print_sheet(view: View, sheet: str, path: Path, paper: str, counter: str = "1/2") -> None:
    """Write a PDF whole, or raise `ContentError` and leave the path as it was."""
    for what, name, known in (
        (t("sheet"), sheet, SHEETS),
        (t("paper"), paper, PAPERS),
        (t("counter size"), counter, COUNTER_SIZES),
    ):
        if name not in known:
            raise ContentError(Fault(unknown(what, name, known)))
    ensure_application()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("cvgame")
    writer.setTitle(f"{say(view.rules.about.title)} · {say(SHEETS[sheet].title)}")
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    paint_sheet(view, SHEETS[sheet], writer, COUNTER_SIZES[counter])
    write_bytes(path, bytes(buffer.data().data()))


def paint_sheet(view: View, sheet: Sheet, device: QPagedPaintDevice, counter: float) -> None:
    """Paint every page on a PDF writer or a printer that has no margins."""
    page = Page(
        device.pageLayout().fullRectPoints().size().toSizeF(), view.rules.about, sheet.title
    )
    pages = paginate(sheet.strips(view, page.width, page.height, counter), page.height)
    with QPainter(device) as painter:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        for number, strips in enumerate(pages, 1):
            if number > 1:
                device.newPage()
            page.paint(painter, strips, number, len(pages))
