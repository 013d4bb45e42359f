"""Sheets as PDF files."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from cvgame.art.headless import ensure_application
from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.files import write_bytes
from cvgame.engine.view import View
from cvgame.engine.words import Words, say, t
from cvgame.sheets.flow import Strip, paginate
from cvgame.sheets.page import Page
from cvgame.sheets.setup import setup_sheet


class Sheet(NamedTuple):
    title: Words
    strips: Callable[[View, float, float], list[Strip]]
    """Its content, given the width and height that a page leaves for it."""


SHEETS: Mapping[str, Sheet] = {"setup": Sheet(t("Set-up sheet"), setup_sheet)}
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_DOTS_PER_INCH = 720


def print_sheet(view: View, sheet: str, path: Path, paper: str) -> None:
    """Write a PDF whole, or raise `ContentError` and leave the path as it was."""
    for what, name, known in ((t("sheet"), sheet, SHEETS), (t("paper"), paper, PAPERS)):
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
    paint_sheet(view, SHEETS[sheet], writer)
    write_bytes(path, bytes(buffer.data().data()))


def paint_sheet(view: View, sheet: Sheet, device: QPagedPaintDevice) -> None:
    """Paint every page on a PDF writer or a printer that has no margins."""
    page = Page(
        device.pageLayout().fullRectPoints().size().toSizeF(), view.rules.about, sheet.title
    )
    pages = paginate(sheet.strips(view, page.width, page.height), page.height)
    with QPainter(device) as painter:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        for number, strips in enumerate(pages, 1):
            if number > 1:
                device.newPage()
            page.paint(painter, strips, number, len(pages))
