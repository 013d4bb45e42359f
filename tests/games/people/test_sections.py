"""Sections that seldom or never reach the log: each fires as the book says."""

import pytest

from cvgame.engine.door import overrule
from cvgame.engine.umpire import Ruling
from cvgame.games.people.reinforcements import Recruit, scheduled
from tests.games.kit import Stop, refused
from tests.games.people.kit import CS, LIBRARY, US, Game, at, cs, held, play, us


def test_5_36_the_umpire_cannot_leave_an_army_without_sp():
    match = play(us("Dayton", 2, "Pope", army="potomac")).match
    space = next(
        each
        for each in match.rules.umpire.subjects(match.rules.referee(match.state.position))
        if each.place == at("Dayton") and any(dial.key == US for dial in each.dials)
    )
    ruling = Ruling(space.id, values={US: 0})
    assert refused(overrule, match.rules, match.moment, ruling) == "5.36"
    _, after = overrule(match.rules, match.moment, Ruling(space.id, values={US: 1}))
    assert after.state.position.forces[at("Dayton")].infantry == 1


def test_6_12_a_general_does_not_sail_without_sp():
    game = play(us("Baltimore", 0, "Pope"), us("Washington", 1, "Curtis")).ops()
    assert game.offer("sail").why_not("Pope").rule == "6.12"
    assert game.sail("Curtis").offered("move")


def test_6_51_no_confederate_boat_goes_where_the_union_has_naval_control():
    game = play(cs("Columbus, GA", 1), first=CS).ops().sail("Columbus, GA")
    assert game.why_not("Cairo") == "6.51"


def test_6_83_a_coastal_fort_takes_one_confederate_sp():
    places = tuple(map(at, ("Fort Gadsden", "Columbus, GA", "Atlanta")))
    game = play(steps=[Recruit(CS, 2, places, "", "10.1")]).place("one", "Fort Gadsden")
    assert (game.sp("Fort Gadsden"), game.refusal("one", places[0])) == (1, "6.83")


@pytest.mark.parametrize(
    ("forces", "forts"), [([us("Clarksville, TN", 1)], {}), ([], held(US, "Clarksville, TN"))]
)
def test_6_52_a_confederate_boat_neither_enters_nor_passes_union_sp_or_a_fort(forces, forts):
    def boat(*forces, forts):
        forts = held(CS, "Dover, TN") | forts
        return play(cs("Dover, TN", 1), *forces, first=CS, forts=forts).ops().sail("Dover, TN")

    assert {at("Clarksville, TN"), at("Nashville")} <= boat(forts={}).reach()
    game = boat(*forces, forts=forts)
    assert not {at("Clarksville, TN"), at("Nashville")} & game.reach()
    assert game.why_not("Nashville") == "6.52"


@pytest.mark.parametrize(("offer", "step"), [("evade", "EvasionRoll"), ("stand", "BattleRoll")])
def test_7_2_a_led_force_may_try_to_retreat_before_combat(offer, step):
    game = play(us("Washington", 6, "Grant"), cs("Manassas", 3, "Jackson")).ops()
    assert game.activate("Grant").move("Manassas").asked == (CS, "7.2")
    assert game.do(offer).quietly().step == step


def test_10_1_a_players_scenario_brings_on_sp_of_its_own(tmp_path):
    path = tmp_path / "mine.yaml"
    printed = LIBRARY.files()["people/1862"].read_text(encoding="utf-8")
    extra = "reinforcements: [{turn: 5, side: union, sp: 3, place: Dayton}]\n"
    path.write_text(printed + extra, encoding="utf-8")
    rules = LIBRARY.rules(str(path))
    referee = rules.referee(rules.begin()[0])
    assert scheduled(referee) == ()
    referee.set(turn=5)
    before = referee.at(at("Dayton"), US).infantry
    game = Game(rules, referee.position, (*scheduled(referee), Stop()))
    assert game.sp("Dayton") == before + 3
    assert [event.rule for event in game.match.history[0].events] == ["10.1"]
