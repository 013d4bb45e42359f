"""Every game's scribe: what it writes opens, shows what was meant, and plays."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from cvgame import players
from cvgame.content.faults import ContentError
from cvgame.content.writing import yaml_text
from cvgame.engine.forms import Group, Rows, value_at, with_value
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.engine.verdict import Award
from cvgame.games.registry import GAMES
from cvgame.players.autoplay import autoplay
from cvgame.storage.library import Library, printed_setup

SMALLEST = (
    "valley/port-republic",
    "gcacw/sjw-1",
    "people/1861",
    "glory/salem-church",
    "valour/crossroads",
)
MANUAL = Path(__file__).parents[2] / "docs" / "scenarios.md"


@pytest.fixture
def library():
    return Library(GAMES)


def played(library, scenario, actions, who="random", options=None):
    match = library.open(scenario, 1, options)
    seats = {side: players.make(who, side, 1, match.rules) for side in SIDES}
    list(islice(autoplay(match, seats), actions))
    assert not match.rules.faults(match.history[-1].state.position)
    return match


def at_rest(match):
    """Played on until no place is contested, since no set-up has such a place."""
    seats = {side: players.make("random", side, 2) for side in SIDES}
    for _ in autoplay(match, seats):
        held = {(piece.place, piece.side) for piece in match.view(None).pieces if piece.place}
        if len(held) == len(dict(held)):
            break
    return match


def scribe(rules):
    return GAMES[rules.about.game].scribe(rules)


def opened(library, draft):
    return library.rules(library.save_scenario("draft", yaml_text(draft)))


def forces(view):
    return Counter((p.side, p.place, p.kind, p.strength) for p in view.pieces if p.place)


@pytest.mark.parametrize("scenario", [*SMALLEST, "valley/sheridan"])
def test_a_copy_sets_up_as_its_original(library, scenario):
    rules = library.rules(scenario)
    copy = opened(library, scribe(rules).fresh())
    assert forces(printed_setup(copy)) == forces(printed_setup(rules))
    assert copy.about.turns == rules.about.turns


@pytest.mark.parametrize(
    ("scenario", "actions"), [*zip(SMALLEST, (120, 90, 170, 160, 70), strict=True)]
)
def test_a_position_is_written_down_and_plays_on(library, scenario, actions):
    match = at_rest(played(library, scenario, actions))
    view = match.view("confederate")
    assert forces(view) != forces(printed_setup(match.rules))
    rules = opened(library, scribe(match.rules).snapshot(view.state.position).draft)
    assert forces(printed_setup(rules)) == forces(view)
    assert rules.about.turns == match.rules.about.turns - view.scene.clock().turn + 1
    assert printed_setup(rules).scene.clock().date == view.scene.clock().date
    played(library, "own/draft", 20)


@pytest.mark.parametrize(
    "scenario", ["valley/sheridan", "valley/mcdowell", "glory/chancellorsville"]
)
def test_a_copy_loses_nothing(library, scenario):
    rules = library.rules(scenario)
    assert opened(library, scribe(rules).fresh()).data["scenario"] == rules.data["scenario"]


@pytest.mark.parametrize(
    ("scenario", "state"),
    [
        ("valour/crossroads", {"defeats": {"union": 2, "confederate": 1}}),
        (
            "people/1862",
            {"hunley": "Mobile, AL", "mcclellan": True, "union_wins": ("large",), "played": (2,)},
        ),
    ],
)
def test_a_position_keeps_what_has_happened(library, scenario, state):
    rules = library.rules(scenario)
    draft = scribe(rules).snapshot(replace(rules.begin()[0], **state)).draft
    position = opened(library, draft).begin()[0]
    assert {key: getattr(position, key) for key in state} == state


def test_a_position_keeps_its_points(library):
    rules = library.rules("glory/chancellorsville")
    position = replace(rules.begin()[0], awards=(Award("union", 7, "Exits"),))
    lost = replace(position.units["Perry"], place="", box="eliminated")
    position = replace(position, units=position.units | {"Perry": lost})
    later = opened(library, scribe(rules).snapshot(position).draft)
    assert later.score(later.begin()[0]) == rules.score(position)
    assert later.data["scenario"]["victory"]["scored"]["union"] > 7


def test_hidden_forces_are_not_written_down_for_the_enemy(library):
    match = played(library, "gcacw/sjw-7", 40, "idle")
    with pytest.raises(ContentError, match="hidden forces"):
        scribe(match.rules).snapshot(match.view("union").state.position)


@pytest.mark.parametrize(
    ("scenario", "piece", "place", "beside"),
    [
        ("valley/port-republic", "ewell", "3316", "3317"),
        ("gcacw/sjw-1", "u-ricketts", "S1010", "S1011"),
        ("people/1861", "McDowell", "Trenton, NJ", "Dover, DE"),
        ("glory/salem-church", "AoP Reserve guns", "S2707", "S3911"),
        ("valour/crossroads", "union-1-4", "30,25", "18,25"),
    ],
)
def test_a_piece_is_moved_held_back_removed_and_added(library, scenario, piece, place, beside):
    def where(draft):
        return {p.id: p.place for p in printed_setup(opened(library, draft)).pieces if p.place}

    rules = library.rules(scenario)
    writer, first = scribe(rules), where(scribe(rules).draft())
    piece = next(key for key in first if key.startswith(piece))
    assert where(writer.move([piece], place)) == first | {piece: place}
    assert where(writer.remove(piece)) == {key: at for key, at in first.items() if key != piece}
    added = where(writer.add(next(s for s in writer.spares() if "leader" not in str(s)), beside))
    assert len(added) == len(first) + 1
    later = printed_setup(opened(library, writer.postpone(piece)))
    assert piece not in {each.id for each in later.pieces if each.place}
    assert any(
        piece == p.id for each in later.scene.arrivals() if each.turn == 2 for p in each.pieces
    )


def additions(fields, draft, at):
    """Each draft that one press of an Add button makes."""
    for field in fields:
        keys = (*at, *field.keys)
        rows = value_at(draft, keys)
        if isinstance(field, Rows) and field.new is not None:
            rows = list(rows or ())
            rows.insert(len(rows) - field.before_last, field.new)
            yield keys, with_value(draft, keys, rows)
        elif isinstance(field, Group) and field.new is not None:
            yield keys, with_value(draft, keys, field.new)


@pytest.mark.parametrize("scenario", SMALLEST)
def test_a_row_just_added_to_a_form_is_sound(library, scenario):
    writer = scribe(opened(library, scribe(library.rules(scenario)).fresh()))
    drafts = [d for form in writer.forms() for d in additions(form.fields, writer.draft(), form.at)]
    assert drafts
    for keys, draft in drafts:
        assert value_at(scribe(opened(library, draft)).draft(), keys)


def test_a_scenarios_own_sp_and_generals_come_on_their_turn(library):
    draft = scribe(library.rules("people/1861")).fresh()
    arrival = {"turn": 1, "side": "union", "sp": 7, "place": "Trenton", "generals": ["Meade"]}
    opened(library, draft | {"reinforcements": [arrival]})
    position = played(library, "own/draft", 8, "idle").history[-1].state.position
    assert position.forces["Trenton, NJ"].infantry == 7
    assert any("Meade" in force.generals for force in position.forces.values())


def test_an_army_that_is_placed_does_not_deploy(library):
    draft = scribe(library.rules("valour/crossroads")).move(["union-1-4"], "30,25")
    match = Match.start(opened(library, draft | {"first": "confederate"}), 1)
    assert (match.decision.side, match.decision.rule) == ("confederate", "2.1")
    del draft["union"]["commander_at"]
    with pytest.raises(ContentError, match="commander_at"):
        opened(library, draft)


@pytest.mark.parametrize("game", GAMES)
def test_the_manuals_example_is_played_to_a_verdict(library, game):
    blocks = re.findall(r"```yaml\n(kind: scenario\n.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (text,) = (block for block in blocks if f"game: {game}\n" in block)
    assert played(library, library.save_scenario("example", text), 3000, "idle").verdict
    played(library, "own/example", 12, "computer")
