"""Overlays, costs, finding, the next unit and the warnings, in each game."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cvgame.engine.scene import Drawing, Trace
from cvgame.engine.words import say
from cvgame.engine.work import finish
from tests.games import fights
from tests.games.fights import CS, US
from tests.games.gcacw import kit as gcacw
from tests.games.gcacw.campaign.test_fog import hide
from tests.games.glory import kit as glory
from tests.games.people import kit as people
from tests.games.valley import kit as valley
from tests.games.valour import kit as valour

KINDS = {
    "valley/kernstown": {"cavalry", "reaction", "supply", "reach"},
    "gcacw/aga-7": {"zones", "supply", "command", "reach"},
    "glory/salem-church": {"zones", "reaction", "command", "sight", "reach"},
    "people/1862": {"reaction", "supply", "reach"},
    "valour/crossroads": {"zones", "command", "sight", "reach"},
}


@pytest.fixture
def sit(sit):
    return lambda match, *more, **settings: sit(fights.with_every_option(match), *more, **settings)


def shown(user, overlay):
    user.qtbot.waitUntil(lambda: not user.table.overlays.busy, timeout=60_000)
    found = next(each for each in user.map.overlays if each.id == overlay)
    return user.map.drawings.get(overlay) or Drawing(found.places)


def drawn(match, overlay, side=None):
    return finish(next(o for o in match.view(side).scene.overlays() if o.id == overlay).draw())


@pytest.mark.parametrize("scenario", KINDS)
def test_each_overlay_is_drawn_on_the_map_and_its_key_puts_it_away(sit, library, scenario):
    user = sit(library.open(scenario, 1), {CS: "idle"})
    user.table.sitting.pause(True)
    ids = [overlay.id for overlay in user.table.overlays.offered()]
    assert {each.partition("-")[0] for each in ids} >= {*KINDS[scenario], "objectives", "moves"}
    user.key("M")
    bare = user.map.grab().toImage()
    for overlay in (*(f"{kind}-{CS}" for kind in KINDS[scenario]), "objectives"):
        user.table.overlays.toggle(overlay)
        assert any(shown(user, overlay)), overlay
        user.table.overlays.hide()
        assert user.map.grab().toImage() != bare, overlay
        user.table.overlays.toggle(overlay)
    user.key("Ctrl+5")
    assert [each.id for each in user.map.overlays] == [f"reach-{CS}"]
    assert "Confederacy: reach" in user.table.overlays.key.text()
    user.key("Ctrl+5")
    assert user.map.overlays == () and not user.table.overlays.isVisible()


def test_a_valley_line_runs_to_its_depot_or_shows_where_it_is_cut(sit):
    road = valley.field(road=valley.row("3001", "3015"))
    own = valley.unit("Ewell", "3013"), valley.depot(CS, "3001")
    user = sit(valley.play(*own, on=road).match)
    user.menu("View", "Overlays", "Confederacy: supply")
    line = valley.row("3013", "3001")
    assert shown(user, "supply-confederate").traces == (Trace(line),)
    blocked = valley.play(*own, valley.unit("Banks", "3005"), on=road).match
    assert drawn(blocked, "supply-confederate").traces == (Trace(line, "3005"),)


def test_a_valley_wagon_supplies_battles_within_2_mp():
    places = drawn(valley.play(valley.wagon(CS, "3005"), first=None).match, "supply-confederate")[0]
    assert "3007" in places and "3008" not in places


def test_a_line_of_communication_is_cut_at_the_first_space_of_the_enemy():
    home, raider = people.us("Frederick", 3), people.us("Lynchburg", 3)
    traces = drawn(people.play(home, raider).match, "supply-union").traces
    lines = {trace.places[0]: trace for trace in traces}
    assert lines[home.place].cut is None
    assert lines[home.place].places[-1] in people.BOARD.having("north_edge") or (
        lines[home.place].places[-1] in people.rules().war.ports
    )
    assert lines[raider.place].cut == lines[raider.place].places[1]


def test_an_1861_supply_line_is_cut_exactly_for_those_who_go_hungry():
    game = gcacw.scenario("aga-7", first=US)
    unit = next(u for u in game.referee.army(US) if u.kind == "infantry")
    foe = next(u for u in game.referee.army(CS) if u.kind == "infantry")
    behind = next(
        p for p in game.referee.country.neighbours(foe.place) if not game.referee.at(p, CS)
    )
    moved = gcacw.scenario("aga-7", first=US, changes={unit.id: {"place": behind}})
    before, after = (drawn(each.match, "supply-union").traces for each in (game, moved))
    assert not any(trace.cut for trace in before)
    assert [trace.places[0] for trace in after if trace.cut] == [behind]


def test_reach_follows_the_rules_of_movement():
    """5.1 and 5.2: a led Confederate marches a die and 2, at 3 MP for each clear hex."""
    places = drawn(gcacw.play(gcacw.cs("Hood", "1010")).match, "reach-confederate").places
    assert (places["1011"], places["1012"], "1013" in places) == ("3", "6", False)


def test_no_overlay_betrays_a_hidden_force():
    one, other = hide(), hide(objective="N3720", horse="N4318", second="N4222")
    for overlay in ("reach-confederate", "command-confederate", "objectives"):
        assert drawn(one.match, overlay, US) == drawn(other.match, overlay, US)


def test_what_moved_is_shown_for_this_turn_and_the_last(sit):
    game = valley.play(valley.unit("Ewell", "3005"), valley.unit("Banks", "4005"))
    game.command("Ewell").move("3006", "3007")
    user = sit(game.match)
    user.key("Ctrl+7")
    for expected in ([("3005", "3006", "3007")], [("3005", "3006", "3007")], []):
        assert [each.places for each in shown(user, "moves-confederate").traces] == expected
        assert shown(user, "moves-union").traces == ()
        game.end_turn()
        user.table.sitting.reconsider()


def test_what_moved_on_an_open_table(sit):
    table = valour.Table(valour.us(50, 50), valour.cs(50, 90)).start("action")
    user = sit(table.roll(6).move("u1", 50, 55).match)
    user.key("Ctrl+7")
    [trace] = shown(user, "moves-union").traces
    start, end = map(user.map.board.centre, trace.places)
    assert (end[0] - start[0], end[1] - start[1]) == pytest.approx((0, -5))


def _wood():
    table = valour.Table(
        valour.us(20, 20), valour.cs(80, 80), terrain=[valour.area("wood", 50, 50, 9, 9)]
    )
    return table.start("action").match


@pytest.mark.parametrize(
    ("make", "place", "told"),
    [
        (lambda: fights.valley_battle().match, "3007", ("Clear", "to enter: infantry 1,")),
        (lambda: fights.gcacw_assault().match, "1012", ("Clear", "across country 3")),
        (lambda: fights.glory_charge().match, "F3013", ("Clear", "to enter: foot 1,")),
        (lambda: fights.people_battle().match, "Culpeper, VA", ("Virginia", "Costs 1 to enter")),
        (_wood, "50,50", ("Wood", "each inch costs two")),
    ],
)
def test_pointing_at_a_place_gives_its_terrain_and_costs(sit, make, place, told):
    user = sit(make(), cover_secrets=False)
    user.hover(place)
    assert user.table.inspector.isVisible()
    assert all(words in user.table.inspector.ground.text() for words in told)


def find(user, query):
    user.key("Ctrl+F")
    finder = user.dialog()
    finder.field.setText(query)
    lines = [finder.list.item(row).text() for row in range(finder.list.count())]
    QTest.keyClick(finder.field, Qt.Key.Key_Return if lines else Qt.Key.Key_Escape)
    user.activate()
    return lines


@pytest.mark.parametrize(
    ("scenario", "query", "name"),
    [
        ("valley/kernstown", "STÄUNTON", "Staunton"),
        ("gcacw/aga-7", "centrévILLE", "Centreville"),
        ("glory/salem-church", "salèm church", "Salem Church"),
        ("people/1862", "NEW ORLÉANS", "New Orleans"),
        ("valour/kernstown", "pritchàrd", "Pritchard"),
    ],
)
def test_a_place_and_a_unit_are_found_whatever_their_case_and_accents(
    sit, library, scenario, query, name
):
    user = sit(library.open(scenario, 1), cover_secrets=False)
    assert name in find(user, query)[0] and user.map.in_sight(user.map.pointed[0])
    piece = next(each for each in reversed(user.map.pieces) if each.place)
    assert say(piece.name) in find(user, say(piece.name).upper())[0]
    named = [each.place for each in user.map.pieces if say(each.name) == say(piece.name)]
    assert user.map.pointed[0] in named
    assert find(user, "<b>xyzzy") == []


def test_a_hidden_force_is_not_found(sit):
    user = sit(hide().initiative(US).match, {CS: "idle"})
    assert not [line for line in find(user, "Taliaferro") if "Confederacy" in line]


def _two_in_the_valley():
    game = valley.play(valley.unit("Ewell", "3005"), valley.unit("Jackson", "3405"))
    return game.roll(6).match


def _two_on_a_table():
    table = valour.Table(valour.us(30, 50), valour.us(38, 50), valour.cs(50, 90))
    return table.start("action").roll(6).match


def _two_in_a_campaign():
    spent = gcacw.cs("Gregg", "0505", fatigue=4)
    return gcacw.play(gcacw.cs("Hood", "1010"), gcacw.cs("Kemper", "1515"), spent).match


def _two_on_the_rappahannock():
    return fights.match_of(glory.field({"Blue a": "F3010", "Blue b": "F3410", "Grey a": "F3025"}))


def _two_in_the_war():
    return people.play(people.us("Washington", 2), people.us("Cairo", 2)).ops().match


@pytest.mark.parametrize(
    ("make", "places"),
    [
        (_two_in_the_valley, {"3005", "3405"}),
        (_two_in_a_campaign, {"1010", "1515"}),
        (_two_on_the_rappahannock, {"F3010", "F3410"}),
        (_two_in_the_war, {"Washington, DC", "Cairo, IL"}),
        (_two_on_a_table, None),
    ],
)
def test_n_goes_round_the_units_that_can_act(sit, make, places):
    user = sit(make(), cover_secrets=False)
    places = places or {each.place for each in user.map.pieces if each.id.startswith("union-1")}
    visited = set()
    for _ in places:
        user.key("N")
        visited.add(user.map.reticle.stop.place)
    assert visited == places


def _wagon_left_behind():
    game = valley.play(valley.unit("Ewell", "3005"), valley.wagon(CS, "3005"))
    return game.command("Ewell").move("3006", who="Ewell").match


def _a_brigade_forgotten():
    table = valour.Table(valour.us(30, 50), valour.us(60, 50, brigade=2), valour.cs(50, 90))
    return table.start("action").match


@pytest.mark.parametrize(
    ("make", "warning"),
    [
        (_wagon_left_behind, "no escort"),
        (lambda: gcacw.play(gcacw.cs("Hood", "1010")).march("Hood").match, "has not moved"),
        (lambda: fights.match_of(glory.field(fights.DUEL)), "No battery has fired"),
        (_two_in_the_war, "operations will be lost"),
        (_a_brigade_forgotten, "Not yet activated"),
    ],
)
def test_a_warning_comes_before_something_important_is_left_undone(sit, make, warning):
    user = sit(make(), cover_secrets=False, warn_undone=True)
    known, ending = len(user.match.history), user.match.decision.default
    user.choose(ending)
    assert warning in user.dialog().text()
    user.dialog().reject()
    user.activate()
    assert len(user.match.history) == known
    user.key("D")
    user.press("agree", user.dialog())
    assert user.match.history[known].action.offer == ending


def test_no_warning_comes_when_nothing_is_undone(sit):
    game = gcacw.play(gcacw.cs("Hood", "1010")).march("Hood").move("1011")
    user = sit(game.match, warn_undone=True)
    known = len(user.match.history)
    user.choose("done")
    assert user.dialog() is None and user.match.history[known].action.offer == "done"
