"""What each game puts on paper."""

import re

import pytest

from cvgame.engine.kit import Roll, score_tracks
from cvgame.engine.words import say
from cvgame.sheets import roster, setup
from tests.conformance.trial import actions
from tests.sheets.reading import placed, printed, squeezed, text_of, with_cards_dealt
from tests.sheets.test_scenarios import LIBRARY, set_up


@pytest.fixture(autouse=True)
def _without_pictures(monkeypatch):
    monkeypatch.setattr(setup, "plans", lambda *_: [])
    for module in (setup, roster):
        monkeypatch.setattr(module, "paint_counter", lambda *_: None)


def chits(view, name):
    fronts = (chit for tray in view.kit.trays() for chit in tray.chits)
    return [c for c in fronts if say(getattr(c.front, "name", None) or c.front.label) == name]


@pytest.mark.parametrize(("points", "marked"), [(7, ["0", "7"]), (132, ["100", "30", "2"])])
def test_a_score_is_marked_figure_by_figure(points, marked):
    assert [track.boxes[track.at] for track in score_tracks("VP", points)] == marked


def test_the_valley_leads_with_a_name_even_between_places():
    kit = set_up("valley/port-republic").kit
    board = kit.board
    x, y = board.centre("2207")
    assert say(kit.whereabouts("2207")) == "Staunton (2207)"
    beside = next(p for p in board.grid.neighbours("2207") if p not in board.sites)
    u, v = board.centre(beside)
    text = say(kit.whereabouts(beside))
    assert text.startswith("Staunton, 1 hex ") and text.endswith(f"({beside})")
    assert ("east" in text, "north" in text) == (u > x + 0.1, v < y - 0.1)


def test_the_valley_has_a_record_sheet_for_each_player_and_counters_for_detachments(tmp_path):
    view = set_up("valley/kernstown")
    union, south, *_ = map(text_of, printed(view, tmp_path, sheet="roster"))
    assert "Player Record Sheet: Union" in union and "Jackson" not in union
    assert "JacksonMountJackson(3516)·infantryStrength10" in squeezed(south)
    assert "Turn 18, at Gordonsville" in south
    assert len(chits(view, "Detachment 4")) == 4  # of each side and each arm
    ((front, back, _),) = chits(view, "Jackson")
    assert not front.counter.strength and back.counter.spent


def test_a_strength_marker_is_disorganized_on_its_back():
    """2.2: 1, 2, 5 and 14 manpower are then worth ½, 1, 3 and 10."""
    view = set_up("gcacw/sjw-1")
    markers = {chit.front.figure: chit for chit in chits(view, "Manpower")}
    values = [say(markers[str(men)].back.label).split()[-1] for men in (1, 2, 5, 14)]
    assert values == ["½", "1", "3", "10"]
    strengths = [str(piece.strength) for piece in view.kit.pieces() if piece.strength]
    assert all(markers[men].copies > strengths.count(men) for men in strengths)


def test_a_glory_counter_has_its_disordered_ratings_on_its_back():
    view = set_up("glory/fredericksburg")
    ((front, back, _),) = chits(view, "Wilcox a")
    faces = [(face.counter.strength, face.counter.ratings[0][1]) for face in (front, back)]
    assert faces == [("6", "7"), ("3", "6")]
    assert len(chits(view, "Longstreet’s Corps")) == 2  # 3.2


def test_the_cards_to_remove_are_named(tmp_path):
    text = text_of(*printed(set_up("people/1863"), tmp_path))
    assert "Cards to remove" in text and "81 Emancipation Proclamation" in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_lie_nine_to_a_page_and_two_inches_wide(paper, tmp_path, monkeypatch):
    view = set_up("people/1863")
    (deck,) = view.kit.decks()
    assert len(deck.cards) == 110
    cards = tuple(
        card._replace(number=f"#{n}", origin="rulebook") for n, card in enumerate(deck.cards[:10])
    )
    monkeypatch.setattr(view.kit, "trays", tuple)
    monkeypatch.setattr(view.kit, "decks", lambda: [deck._replace(cards=cards)])
    first, backs, second, _ = map(placed, printed(view, tmp_path, paper, "counters"))
    assert [sum(text.startswith("#") for text in page) for page in (first, backs, second)] == [
        9,
        0,
        1,
    ]
    assert first["#3"][0] - first["#4"][0] == pytest.approx(-2 * 72, abs=0.5)
    assert first["#0"][1] - first["#3"][1] == pytest.approx(2.8 * 72, abs=0.1)


def test_a_unit_of_miniatures_has_a_loss_box_for_each_point_of_tenacity():
    kit = set_up("valour/kernstown").kit
    rolls = [b for ledger in kit.ledgers() for b in ledger.blocks if isinstance(b, Roll)]
    kimball = next(roll for roll in rolls if say(roll.title) == "Kimball’s brigade")
    assert [len(record.gauges[0].boxes) for record in kimball.records] == [4, 4, 2, 2, 4]
    line = [flat.base for flat in kit.flats() if flat.piece.id == kimball.records[0].piece.id]
    assert sum(base.number for base in line) == 24
    assert sum(base.width for base in line) == pytest.approx(12 * 0.6)


def test_the_table_plan_has_measurements_and_the_armies(tmp_path):
    text = text_of(*printed(set_up("valour/kernstown"), tmp_path))
    assert "Pritchard's Hill, Hill 16″ by 10″, centred on 42″ E, 36″ N" in text
    assert "Tyler 3 × Seasoned (24), 1 × Green (24) round 2 91" in text


def test_a_hand_is_printed_only_for_its_holder(tmp_path):
    match = with_cards_dealt(LIBRARY)
    held = {
        side: [
            squeezed(f"{card.number} · {say(card.title)}")
            for card in match.view(side).scene.hands()[side]
        ]
        for side in ("union", "confederate")
    }
    for viewer in (None, "union"):
        text = squeezed(text_of(*printed(match.view(viewer), tmp_path)))
        for side, cards in held.items():
            assert [card in text for card in cards] == [side == viewer] * 4


def test_hidden_forces_are_placed_only_on_their_own_sides_sheets(tmp_path):
    match = LIBRARY.open("gcacw/sjw-7", 1)

    def veiled():
        seen = {(piece.id, piece.place) for piece in match.view(None).pieces}
        own = match.view("confederate").pieces
        return [p for p in own if p.strength and p.place and (p.id, p.place) not in seen]

    next(True for _ in actions(match, 300) if veiled())
    unit, board = veiled()[0], match.rules.board
    place, name = squeezed(board.label(unit.place)), squeezed(unit.name)
    for viewer in (None, "union", "confederate"):
        for sheet, entry in (("setup", place + name), ("roster", name + place)):
            text = squeezed(text_of(*printed(match.view(viewer), tmp_path, sheet=sheet)))
            assert (entry in text) == (viewer == "confederate")


@pytest.mark.parametrize(("scenario", "sheets"), [("aga-4", "sheet N"), ("sjw-1", "sheet S")])
def test_only_the_map_sheets_in_play_are_named(scenario, sheets):
    assert list(map(say, set_up(f"gcacw/{scenario}").kit.remarks())) == [f"Playing area: {sheets}."]


def test_markers_are_listed_state_by_state(tmp_path):
    text = text_of(*printed(set_up("people/1863"), tmp_path))
    states = re.findall(r", ([A-Z]{2})\b", text.split("PC marker: Union")[1].split("Arrivals")[0])
    assert len(states) > 40 and states == sorted(states)
