"""The print dialog."""

import threading

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from shiboken6 import isValid

from cvgame.sheets.printing import Booklet
from cvgame.ui.printing.press import Press
from cvgame.ui.printing.preview import PrintPreview
from tests.sheets.reading import text_of, with_cards_dealt
from tests.ui.valley import choosing_a_stack

PATIENCE = 30_000


@pytest.fixture(autouse=True)
def _no_real_printers(monkeypatch, tmp_path):
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "none"))


def preview_of(user, *lines):
    user.menu("File", *lines)
    preview = user.dialog()
    assert isinstance(preview, PrintPreview)
    shown(user, preview)
    return preview


def shown(user, preview, page=0):
    def ready():
        proof = preview.proof
        return proof is not None and (proof.order, proof.page) == (preview.order, page)

    user.qtbot.waitUntil(ready, timeout=PATIENCE)
    return preview.proof


def finished(user):
    user.qtbot.waitUntil(lambda: user.dialog() is None, timeout=PATIENCE)


def test_the_pages_are_turned_and_saved_as_chosen(sit, library, tmp_path):
    user = sit(choosing_a_stack(library))
    preview = preview_of(user, "Print another sheet", "Counters")
    front = preview.proof.picture
    user.press("next", preview)
    assert shown(user, preview, 1).picture != front
    preview.papers.setCurrentIndex(preview.papers.findData("letter"))
    shown(user, preview, 1)
    assert preview.status.text() == "2 pages of 216 by 279 mm"
    user.press("pdf", preview)
    user.name_file(tmp_path / "sheet.pdf")
    finished(user)
    fronts, backs = PdfReader(tmp_path / "sheet.pdf").pages
    assert "fronts" in text_of(fronts) and "Jackson" in text_of(backs)
    assert (fronts.mediabox.width, user.window.settings.paper) == (612, "letter")
    assert "sheet.pdf" in user.notice


def test_the_window_answers_and_closes_while_a_page_is_drawn(sit, library, monkeypatch):
    begun, release, picture = threading.Event(), threading.Event(), Booklet.picture

    def slowly(*arguments):
        begun.set()
        assert release.wait(PATIENCE / 1000)
        return picture(*arguments)

    monkeypatch.setattr(Booklet, "picture", slowly)
    user = sit(choosing_a_stack(library))
    user.menu("File", "Print another sheet", "Charts")
    preview = user.dialog()
    user.qtbot.waitUntil(begun.is_set, timeout=PATIENCE)
    user.press("close", preview)
    assert user.dialog() is None and preview.proof is None
    assert isValid(preview)
    release.set()
    user.qtbot.waitUntil(lambda: not isValid(preview), timeout=PATIENCE)


def test_a_printer_gets_the_pages_asked_for_on_its_own_paper(sit, library, tmp_path):
    user = sit(choosing_a_stack(library))
    preview = preview_of(user, "Print another sheet", "Record sheets")
    user.press("printer", preview)
    dialog = user.dialog()
    assert isinstance(dialog, QPrintDialog)
    dialog.reject()
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "spool.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.Legal))
    printer.setPageRanges(QPageRanges.fromString("2"))
    preview.send(printer)
    finished(user)
    (page,) = PdfReader(tmp_path / "spool.pdf").pages
    assert "Player Record Sheet: Confederacy" in text_of(page)
    assert page.mediabox.height == 14 * 72


def test_a_file_that_cannot_be_written_is_explained(sit, library, tmp_path):
    user = sit(choosing_a_stack(library))
    preview = preview_of(user, "Print another sheet", "Charts")
    preview._write(tmp_path / "missing" / "sheet.pdf")
    user.qtbot.waitUntil(lambda: user.dialog() is not preview, timeout=PATIENCE)
    assert "cannot be written" in user.dialog().text()
    assert user.button("pdf", preview).isEnabled()


def test_the_present_position_is_offered_without_secrets_first(sit, library, monkeypatch):
    monkeypatch.setattr(Press, "proof", lambda *_: None)  # The map would take the time.
    user = sit(with_cards_dealt(library), cover_secrets=False)
    user.menu("File", "Print the present position")
    preview = user.dialog()
    assert preview.order.view.side is None and preview.order.view.hidden
    preview.positions.setCurrentIndex(2)
    assert preview.order.view.side == user.table.sitting.view.side is not None
    user.press("close", preview)
