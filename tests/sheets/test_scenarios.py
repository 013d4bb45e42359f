"""Every shipped scenario's sheets."""

from collections import Counter
from functools import cache

import pytest

from cvgame.art.symbols import SYMBOLS
from cvgame.engine.kit import Roll
from cvgame.engine.scene import Piece
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.sheets import setup
from cvgame.storage.library import Library, printed_setup
from tests.sheets.reading import printed, squeezed, text_of

LIBRARY = Library(GAMES)
ONE_OF_EACH_GAME = [
    "valley/port-republic",
    "gcacw/aga-4",
    "people/1863",
    "glory/salem-church",
    "valour/crossroads",
]


@cache
def set_up(scenario):
    return printed_setup(LIBRARY.rules(scenario))


@pytest.fixture
def without_pictures(monkeypatch):
    """Drawing them, and reading past them, would take nearly all the time."""
    monkeypatch.setattr(setup, "plans", lambda *_: [])
    monkeypatch.setattr(setup, "paint_counter", lambda *_: None)


def assert_each_piece_has_its_place(view, text):
    assert view.pieces
    entering = {p.id: arrival.place for arrival in view.scene.arrivals() for p in arrival.pieces}
    wanted = Counter()
    for piece in view.kit.pieces():
        place = piece.place or entering.get(piece.id)
        label = view.rules.board.label(place) if place else "Off the map"
        wanted[squeezed(label) + squeezed(piece.name)] += 1
    text = squeezed(text)
    assert [entry for entry, count in wanted.items() if text.count(entry) < count] == []


@pytest.mark.parametrize("scenario", LIBRARY.files())
def test_the_set_up_sheet_names_each_piece_with_its_place(scenario, tmp_path, without_pictures):
    view = set_up(scenario)
    text = text_of(*printed(view, tmp_path))
    assert_each_piece_has_its_place(view, text)
    about = view.rules.about
    for line in (about.title, *about.special_rules, *about.victory):
        assert " ".join(say(line).split()[:5]) in text


def test_the_pictures_hide_no_entry(tmp_path):
    view = set_up("valley/port-republic")
    assert_each_piece_has_its_place(view, text_of(*printed(view, tmp_path)))


@pytest.mark.parametrize("scenario", LIBRARY.files())
def test_every_piece_has_a_counter_or_a_base_and_every_symbol_a_drawing(scenario):
    view = set_up(scenario)
    chits = [chit for tray in view.kit.trays() for chit in tray.chits if chit.copies]
    faces = [face for chit in chits for face in chit[:2] if face]
    cut_out = [*faces, *(flat.piece for flat in view.kit.flats())]
    pieces = [each for each in cut_out if isinstance(each, Piece)]
    made = {(each.side, each.id or each.kind) for each in pieces}
    for piece in view.kit.pieces():
        assert {(piece.side, piece.id), (piece.side, piece.kind)} & made, piece.name
    counters = [piece.counter for piece in (*view.pieces, *pieces)]
    badges = [badge for counter in counters for badge in counter.badges]
    markers = [*view.scene.markers(), *(face for face in faces if not isinstance(face, Piece))]
    assert {each.symbol for each in (*counters, *badges, *markers)} <= SYMBOLS.keys()
    assert view.kit.sequence()


@pytest.mark.parametrize("scenario", ONE_OF_EACH_GAME)
def test_the_charts_hold_the_sequence_of_play_and_every_row(scenario, tmp_path):
    view = set_up(scenario)
    text = squeezed(text_of(*printed(view, tmp_path, sheet="charts")))
    for number, phase in enumerate(view.kit.sequence(), 1):
        assert (
            f"{number}." + "".join(map(squeezed, (phase.name, phase.summary, phase.rule))) in text
        )
    for chart in view.rules.charts():
        for row in (chart.columns, *chart.rows):
            assert "".join(map(squeezed, row)) in text


@pytest.mark.parametrize("scenario", ["gcacw/aga-4", "glory/salem-church", "valour/kernstown"])
def test_every_unit_has_a_line_on_the_record_sheets(scenario):
    kit = set_up(scenario).kit
    rolls = [b for ledger in kit.ledgers() for b in ledger.blocks if isinstance(b, Roll)]
    listed = {record.piece.id for roll in rolls for record in roll.records}
    assert listed >= {piece.id for piece in kit.pieces() if piece.strength} > set()
