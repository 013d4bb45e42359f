"""No text is clipped or overlaps, in either language, and nothing is a bitmap."""

import re
from collections import Counter
from contextlib import nullcontext

import pytest
from PySide6.QtCore import QMarginsF, QPointF, QRectF

from cvgame.content.language import use_language
from cvgame.sheets import plan
from cvgame.sheets.printing import SHEETS, Booklet
from cvgame.sheets.tiles import poster_room
from tests.conformance.trial import play
from tests.sheets.lettering import overlapping, runs
from tests.sheets.test_scenarios import LIBRARY, ONE_OF_EACH_GAME, set_up
from tests.translations.english import english_in

PLACE_NAMES = re.compile("Mouth of Seneca|railroad bridge")


def blemishes(booklet, monkeypatch, pages=None, texts=None):
    paper = QRectF(QPointF(), booklet.paper.sizePoints().toSizeF())
    room = paper.marginsRemoved(QMarginsF(35, 35, 35, 35))
    found = []
    for index in pages or range(len(booklet)):
        lettered = runs(booklet, index, monkeypatch)
        assert len(lettered) > 4
        if texts is not None:
            texts += [run.text for run in lettered]
        found += [
            r.text for r in lettered if "…" in r.text or not (r.whole and room.contains(r.box))
        ]
        found += overlapping(lettered)
    return found


@pytest.mark.parametrize("scenario", ONE_OF_EACH_GAME)
def test_no_text_is_clipped_or_overlaps(scenario, monkeypatch):
    for sheet in ("setup", "roster", "charts", "counters"):
        assert blemishes(Booklet.named(set_up(scenario), sheet, "letter", "1/2"), monkeypatch) == []


@pytest.mark.parametrize("scenario", ONE_OF_EACH_GAME)
def test_each_sheet_is_french_and_fits_after_some_play(scenario, monkeypatch):
    use_language("fr")
    view, texts = play(LIBRARY.open(scenario, 1), 40).view("union"), []
    for sheet in ("setup", "roster", "charts", "counters", "poster"):
        booklet = Booklet.named(view, sheet, "a4", "5/8")
        assert blemishes(booklet, monkeypatch, texts=texts) == []
        assert f"Page 1 sur {len(booklet)}" in texts
    # A line may end within a title, so each sheet is read as one text.
    assert list(english_in([PLACE_NAMES.sub("", " ".join(texts))])) == []


def test_a_key_on_the_table_plan_gives_way_to_a_unit(monkeypatch):
    booklet = Booklet.named(set_up("valour/kernstown"), "setup", "a4", "1/2")
    assert blemishes(booklet, monkeypatch, [0]) == []


def test_a_name_under_a_plaque_is_moved(monkeypatch):
    booklet = Booklet.named(set_up("valley/port-republic"), "setup", "a4", "1/2")
    assert {"HAGERSTOWN", "Moorefield"} <= {run.text for run in runs(booklet, 0, monkeypatch)}
    monkeypatch.setattr(plan, "lettering_within", lambda *_: nullcontext())
    assert "HAGERSTOWN" in str(blemishes(booklet, monkeypatch, [0]))


@pytest.mark.parametrize("scenario", ["glory/salem-church", "people/1863"])
def test_the_pasted_tiles_show_each_name_of_the_poster_whole(scenario, monkeypatch):
    """The parts of a name, between each tile's crop marks, add up to all of it."""
    view = set_up(scenario)
    poster, tiles = (Booklet.named(view, s, "a4", "1/2") for s in ("poster", "map"))
    assert blemishes(poster, monkeypatch) == blemishes(tiles, monkeypatch, [0]) == []
    wanted = Counter(run.text for run in runs(poster, 0, monkeypatch) if run.clip)
    size = poster_room(view, 36)
    across, down = map(int, re.findall(r"\d+", runs(tiles, 0, monkeypatch)[3].text)[:2])
    # Inside the margin, the header and the caption, and a crop mark's length.
    trim = QRectF(63, 100.81, size.width() / across, size.height() / down)
    pasted = Counter()
    for index in range(1, len(tiles)):
        for run in filter(lambda run: run.clip, runs(tiles, index, monkeypatch)):
            box = run.outline.boundingRect()
            pasted[run.text] += surface(box & trim) / surface(box)
    assert len(wanted) > 200
    assert {text: round(count, 2) for text, count in (+pasted).items()} == wanted


def surface(box):
    return box.width() * box.height()


@pytest.mark.parametrize("scenario", ONE_OF_EACH_GAME)
def test_no_sheet_holds_a_bitmap(scenario, tmp_path):
    path = tmp_path / "sheet.pdf"
    for sheet in sorted(SHEETS.keys() - {"poster"}):  # which is the tiles, uncut
        booklet = Booklet.named(set_up(scenario), sheet, "a4", "1/2")
        # The last tiles hold the legend.
        pages = range(len(booklet) // 2, len(booklet), 2) if sheet == "map" else None
        booklet.write(path, pages)
        kinds = set(re.findall(rb"/Subtype /(\w+)", path.read_bytes()))
        assert b"Type0" in kinds and b"Image" not in kinds, sheet
