import pytest
from pypdf.generic import ContentStream
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QTransform

from cvgame.art import picture
from cvgame.art.maps.hexmap import HexMap
from cvgame.art.palette import INK
from cvgame.art.strokes import inscribe, square
from cvgame.boards.hexboard import HexBoard
from cvgame.content.faults import ContentError
from cvgame.engine.scene import Arrival, Marker, Provenance, Track
from cvgame.sheets import setup
from cvgame.sheets.plaques import plaques
from cvgame.sheets.printing import print_sheet
from tests.art.made_up import BOARD, piece, view_of
from tests.sheets.reading import printed, text_of
from tests.toy.game import MAP, act, start

SOURCES = (
    Provenance("Ratings", "reconstructed", "Guessed from returns."),
    Provenance("Combat Table", "rulebook"),
)
HOST = [piece(f"Brigade {n}", place=f"{n % 20:02}{n // 20:02}") for n in range(100)]


def test_the_sheet_holds_all_that_a_set_up_needs(tmp_path):
    view = view_of(
        [
            piece("Griffin", badges=("fixed",), facing=1, spent=True, group="First Corps"),
            piece("Grey", "confederate", None),
        ],
        [Marker("works", "Works", "0505"), Marker("bridge-destroyed", "Burnt", "0101", "0201")],
        [
            Arrival(3, "union", "Help comes", "0707", (piece("Late", place=None),)),
            Arrival(4, "confederate", "Grey leaves", "0808"),
        ],
        [Track("Alarm", ("A", "B"), 1, "It rises.")],
        dates="May 1862",
        turns=6,
        special_rules=("No officer fights at night.",),
        victory=("Hold the ford.",),
        provenance=SOURCES,
    )
    text = text_of(*printed(view, tmp_path))
    for expected in (
        "May 1862 · 6 turns",
        "First Corps",
        "Fairfield (0505) Griffin, strength 12 Command 1 · Initiative 4 · Bonus 3 · Rank 2",
        "Fixed · Spent Faces east",
        "Off the map Grey, strength 12",
        "Works Fairfield (0505)",
        "Burnt between 0101 and 0201",
        "Turn 3 Union: Help comes",
        "0707 Late, strength 12",
        "Turn 4 Confederacy: Grey leaves · 0808",
        "Alarm A B It rises.",
        "No officer fights at night.",
        "Jeers (2): not in play.",
        "Hold the ford.",
        "Guessed from returns.",
    ):
        assert expected in text


def test_a_piece_still_to_come_is_listed_once(tmp_path):
    late = piece("Late", place=None)
    view = view_of([late], arrivals=[Arrival(3, "union", "Help comes", "0707", (late,))])
    assert text_of(*printed(view, tmp_path)).count("Late, strength 12") == 1


def test_a_list_in_two_columns_loses_no_line(tmp_path):
    levels = ("A long rule. " * 12, *(f"Level {n}" for n in range(7)))
    text = text_of(*printed(view_of([piece()], victory=levels), tmp_path))
    assert [text.count(level.strip()) for level in levels] == [1] * 8


def test_an_option_in_play_is_explained(tmp_path):
    text = text_of(*printed(start(jeers="on").view(None), tmp_path))
    assert "Jeers (2): in play. The other side may jeer at a march." in text


def test_a_game_under_way_prints_its_present_position(tmp_path):
    match = start()
    assert "0201 Blue" not in text_of(*printed(match.view(None), tmp_path))
    act(match, "march:Blue", ("0201",))
    assert "0201 Blue" in text_of(*printed(match.view(None), tmp_path))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_long_list_flows_over_numbered_pages_with_every_entry_whole(tmp_path, paper, monkeypatch):
    monkeypatch.setattr(setup, "plans", lambda *_: [])  # The pictures would take the time.
    monkeypatch.setattr(setup, "paint_counter", lambda *_: None)
    pages = [text_of(page) for page in printed(view_of(HOST, provenance=SOURCES), tmp_path, paper)]
    for number, page in enumerate(pages, 1):
        assert f"Page {number} of {len(pages)}" in page
        assert "Reconstructed, not the published game: Ratings." in page
        assert "From the rulebook: Combat Table." in page
    assert "Union (continued)" in pages[1]
    for each in HOST:
        entry = f"{each.place} {each.name}, strength 12 Command 1"
        assert sum(entry in page for page in pages) == 1, each.name


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (216, 279.4))])
def test_the_paper_and_its_ruler_are_true_to_size(tmp_path, paper, millimetres):
    page = printed(view_of([piece()]), tmp_path, paper)[-1]
    size = [float(side) * 25.4 / 72 for side in (page.mediabox.width, page.mediabox.height)]
    assert size == pytest.approx(millimetres, abs=0.2)
    assert pytest.approx(2 * 72, abs=0.05) in list(level_lines(page))


def level_lines(page):
    """The length in points of each horizontal line."""
    scales, start = [1.0], None
    for operands, operator in ContentStream(page.get_contents(), page.pdf).operations:
        if operator == b"q":
            scales.append(scales[-1])
        elif operator == b"Q":
            scales.pop()
        elif operator == b"cm":
            scales[-1] *= float(operands[0])
        elif operator == b"m":
            start = operands
        elif operator == b"l" and operands[1] == start[1]:
            yield float(operands[0] - start[0]) * scales[-1]


def test_what_users_wrote_prints_as_typed(tmp_path):
    typed = "<b>Côte</b> &amp; {n} 100%"
    view = view_of([piece(typed, group=typed)], title=typed, special_rules=(typed,))
    first, *rest = printed(view, tmp_path)
    assert typed in text_of(first)
    assert f"{typed}, strength 12" in text_of(*rest) and f"• {typed}" in text_of(*rest)


def test_text_longer_than_a_page_stays_on_the_paper(tmp_path):
    saga = " ".join(f"word{n}" for n in range(1200))
    view = view_of([piece()._replace(name=saga.upper())], summary=saga)
    seen = set()

    def note(text, matrix, text_matrix, *_):
        if 36 < matrix[5] + matrix[3] * text_matrix[5] < 842 - 36:
            seen.update(text.replace(",", "").split())

    for page in printed(view, tmp_path):
        page.extract_text(visitor_text=note)
    assert seen >= {*saga.split(), *saga.upper().split()}


def test_plaques_cover_no_stack_and_their_lines_do_not_cross():
    places = ("0505", "0605", "0506", "0707", "0000", "2323")
    pieces = [piece(f"{n}", place=place) for place in places for n in range(5)]
    frame = QRectF(-10, -10, 500, 440)
    spread = plaques(view_of(pieces), QTransform().scale(20, 20), frame)
    assert sorted(plaque.label.text for plaque in spread) == sorted(map(BOARD.label, places))
    for plaque in spread:
        assert frame.contains(plaque.rect)
        assert [other for other in spread if other.rect.intersects(plaque.rect)] == [plaque]
        assert not any(
            plaque.rect.intersects(square(QPointF(*BOARD.centre(p)) * 20, 20)) for p in places
        )
        meetings = [plaque.leader.intersects(other.leader)[0] for other in spread]
        assert QLineF.IntersectionType.BoundedIntersection not in meetings


def test_a_crowded_map_has_no_plaques():
    assert plaques(view_of(HOST), QTransform().scale(20, 20), QRectF(0, 0, 500, 440)) == []


@pytest.mark.parametrize(
    ("sheet", "name", "paper", "message"),
    [
        ("set-up", "old.pdf", "a4", "did you mean setup"),
        ("setup", "old.pdf", "a5", "unknown paper 'a5'"),
        ("setup", "missing/new.pdf", "a4", "cannot be written"),
    ],
)
def test_a_bad_request_is_explained_and_spoils_nothing(tmp_path, sheet, name, paper, message):
    (tmp_path / "old.pdf").write_text("kept")
    with pytest.raises(ContentError, match=message):
        print_sheet(view_of([piece()]), sheet, tmp_path / name, paper)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_three_hundred_counters_are_all_listed_and_the_map_is_enlarged(tmp_path, monkeypatch):
    monkeypatch.setattr(HexMap, "paint", lambda *_: None)  # The pictures would take the time.
    monkeypatch.setattr(setup, "paint_counter", lambda *_: None)
    monkeypatch.setattr(
        picture, "paint_counter", lambda on, box, piece: inscribe(on, box, piece.id, INK)
    )
    places = [f"{q:02}{r:02}" for q in range(20) for r in range(15)]
    hexes = [[f"{q:02}{r:02}", q - r // 2, r, "clear"] for q in range(50) for r in range(24)]
    pieces = [piece(f"Unit{n}", place=place) for n, place in enumerate(places)]
    view = view_of([*pieces, piece("Far", place="4923")])
    view.rules.board = view.kit.board = HexBoard(
        MAP | {"hexes": hexes, "sites": [], "routes": [], "waters": [], "crossings": []}
    )
    pages = printed(view, tmp_path)
    text = text_of(*pages)
    assert all(f"{each.place} {each.name}," in text for each in pieces)
    assert "Unit0" in text_of(pages[1]) and "strength" not in text_of(pages[1])
