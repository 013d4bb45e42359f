"""Sheets as pages, for a PDF file, a printer or a preview."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from cvgame.art.headless import ensure_application
from cvgame.art.strokes import PAPER_HINT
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
from cvgame.sheets.tiles import map_sheet, poster_room, poster_sheet

Layout: TypeAlias = Callable[[View, float, float, float], list[Strip]]
"""A sheet's content, given the width and height that a page leaves, and a counter's width."""


class Sheet(NamedTuple):
    title: Words
    strips: Layout
    to_scale: bool = False
    """It depends on the counters' size."""
    room: Callable[[View, float], QSizeF] | None = None
    """What its one page must hold, if no common paper will do."""
    two_sided: bool = False


def _for_any_counter(strips: Callable[[View, float, float], list[Strip]]) -> Layout:
    return lambda view, width, height, _: strips(view, width, height)


SHEETS: Mapping[str, Sheet] = {
    "setup": Sheet(t("Set-up sheet"), _for_any_counter(setup_sheet)),
    "roster": Sheet(t("Record sheets"), _for_any_counter(roster_sheet)),
    "map": Sheet(t("Map at true size"), map_sheet, to_scale=True),
    "poster": Sheet(t("Map as one poster"), poster_sheet, to_scale=True, room=poster_room),
    "counters": Sheet(t("Counters and cards"), counters_sheet, to_scale=True, two_sided=True),
    "charts": Sheet(t("Charts"), _for_any_counter(charts_sheet)),
}
COUNTER_SIZES = {"1/2": INCH / 2, "5/8": INCH * 5 / 8}
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_DOTS_PER_INCH = 720
_LONGEST_SIDE = 200 * INCH
"""Of a page in a PDF before version 1.6."""


class Booklet:
    """A sheet broken into pages, which may be painted in any order and on any one thread."""

    def __init__(self, view: View, sheet: Sheet, paper: QPageSize, counter: float) -> None:
        ensure_application()
        about = view.rules.about
        if sheet.room:
            size = Page.around(sheet.room(view, counter), about)
            paper = QPageSize(size, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
        self.paper, self.sheet = paper, sheet
        self.title = f"{say(about.title)} · {say(sheet.title)}"
        self._page = page = Page(paper.sizePoints().toSizeF(), about, sheet.title)
        strips = sheet.strips(view, page.width, page.height, counter)
        self._pages = paginate(strips, page.height) or [[]]

    @classmethod
    def named(cls, view: View, sheet: str, paper: str, counter: str) -> "Booklet":
        for what, name, known in (
            (t("sheet"), sheet, SHEETS),
            (t("paper"), paper, PAPERS),
            (t("counter size"), counter, COUNTER_SIZES),
        ):
            if name not in known:
                raise ContentError(Fault(unknown(what, name, known)))
        return cls(view, SHEETS[sheet], QPageSize(PAPERS[paper]), COUNTER_SIZES[counter])

    def __len__(self) -> int:
        return len(self._pages)

    def picture(self, index: int, longest: int) -> QImage:
        """A page as it will be printed, with so many pixels along its longer side."""
        size = self.paper.sizePoints().toSizeF()
        scale = longest / max(size.width(), size.height())
        image = QImage((size * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setRenderHint(PAPER_HINT)
            painter.scale(scale, scale)
            self._page.paint(painter, self._pages[index], index + 1, len(self))
        return image

    def print(self, device: QPagedPaintDevice, indexes: Iterable[int] | None = None) -> None:
        """Paint on a PDF writer or a printer that has no margins, or raise `ContentError`."""
        painter, refused = QPainter(), ContentError(Fault(t("the printer did not take the pages")))
        if not painter.begin(device):
            raise refused
        with painter:
            painter.setRenderHint(PAPER_HINT)
            painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
            for done, index in enumerate(range(len(self)) if indexes is None else indexes):
                if done and not device.newPage():
                    raise refused
                self._page.paint(painter, self._pages[index], index + 1, len(self))

    def write(self, path: Path, indexes: Iterable[int] | None = None) -> None:
        """Write a PDF whole, or raise `ContentError` and leave the path as it was."""
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        size = self.paper.sizePoints()
        if max(size.width(), size.height()) > _LONGEST_SIDE:
            writer.setPdfVersion(QPagedPaintDevice.PdfVersion.PdfVersion_1_6)
        writer.setCreator("cvgame")
        writer.setTitle(self.title)
        writer.setResolution(_DOTS_PER_INCH)
        writer.setPageSize(self.paper)
        writer.setPageMargins(QMarginsF())
        self.print(writer, indexes)
        write_bytes(path, bytes(buffer.data().data()))


def print_sheet(view: View, sheet: str, path: Path, paper: str, counter: str = "1/2") -> None:
    """Write a PDF whole, or raise `ContentError` and leave the path as it was."""
    Booklet.named(view, sheet, paper, counter).write(path)
