"""11 to 17: political control, Strategic Will, the set-ups and victory."""

from dataclasses import replace

import pytest

from cvgame.content.faults import ContentError
from cvgame.games.people.politics import Convert, CountStates, MoveCapital, Weariness
from cvgame.games.people.position import Will
from cvgame.games.people.turn import EndTurn
from tests.games.people.kit import (
    BOARD,
    CS,
    LIBRARY,
    OPS,
    US,
    Game,
    at,
    cs,
    held,
    play,
    rules,
    us,
)

CHAIN = ("Falmouth", "Lexington, KY", "Somerset", "Cumberland Gap", "Knoxville")


def spaces(side, state, count):
    plain = [
        place for place in BOARD.states[state] if "shenandoah" not in BOARD.spaces[place].traits
    ]
    return dict.fromkeys(plain[:count], side)


def wills(union, confederate):
    return {US: Will(union, False), CS: Will(confederate, False)}


def test_11_1_example_1_a_chain_of_sp_converts_itself():
    game = play(*(us(place, 1) for place in reversed(CHAIN)), us("Macon", 1), steps=[Convert()])
    assert game.position.control == held(US, *CHAIN)


def test_11_1_examples_2_and_3_cavalry_only_removes_markers():
    riders = cs("Lebanon", 0, "Forrest"), cs("Somerset", 0, "Morgan"), us("Atlanta", 0, "Stoneman")
    game = play(*riders, control=held(US, "Lebanon"), steps=[Convert()])
    assert (game.position.control, game.position.destroyed) == ({}, ())


@pytest.mark.parametrize(("place", "will"), [("Trenton", "100-"), ("York", "90-")])
def test_11_23_a_new_capital(place, will):
    game = play(capitals={CS: at("Richmond, VA")}, steps=[MoveCapital(US)])
    assert game.refusal("capital", at("St. Louis")) == "11.23"
    assert (game.place("capital", place).position.capitals[US], game.will[0]) == (at(place), will)


def test_11_3_operations_place_as_many_markers_as_their_value():
    game = play(us("Manassas", 1), cs("Rolla", 1), hand=[OPS[2]], control=held(CS, "Ironton")).ops(
        OPS[2]
    )
    assert {game.refusal("control", at(p)) for p in ("Rolla", "Ironton", "Culpeper")} == {"11.3"}
    game.place("control", "Manassas", "Lebanon")
    assert (game.control("Manassas"), game.control("Lebanon"), game.step) == (US, US, "Round")


def test_11_21_not_without_a_capital():
    assert (
        play(capitals={CS: at("Richmond, VA")}).ops().refusal("control", at("Lebanon")) == "11.21"
    )


def test_5_53_cavalry_removes_a_marker_with_operations():
    game = play(cs("Lebanon", 0, "Forrest"), first=CS, control=held(US, "Lebanon")).ops()
    assert game.place("control", "Lebanon").control("Lebanon") is None


@pytest.mark.parametrize(
    ("state", "value", "needed"),
    [
        *(("TN", 10, 13), ("AR", 5, 6), ("TX", 7, 3), ("LA", 7, 6), ("MS", 7, 10), ("AL", 7, 9)),
        *(("GA", 15, 12), ("FL", 5, 5), ("NC", 7, 10), ("SC", 7, 9), ("VA", 15, 14)),
    ],
)
def test_12_11_and_12_14_a_confederate_state(state, value, needed):
    fields = {"steps": [CountStates()], "will": wills(100, 100), "mississippi": True}
    assert play(control=spaces(US, state, needed - 1), **fields).position.states == {}
    game = play(control=spaces(US, state, needed), **fields)
    assert (game.position.states, game.will) == ({state: US}, ("100-", f"{100 - value}-"))


def test_8_43_the_shenandoah_counts_double():
    control = spaces(US, "VA", 8) | held(US, "Winchester", "Strasburg", "Staunton")
    assert play(control=control, steps=[CountStates()]).position.states == {}
    assert play(control=control, steps=[CountStates()], options=["shenandoah"]).position.states == {
        "VA": US
    }


def test_12_12_an_invaded_northern_state():
    control = spaces(CS, "PA", 3) | spaces(CS, "KY", 3) | spaces(CS, "OH", 2)
    assert play(control=control, states={"KY": US}, steps=[CountStates()]).will == ("90-", "110+")


def test_12_13_a_border_state_is_swept_and_the_union_can_win_it_back():
    rest = [place for place in BOARD.states["KY"] if place not in spaces(CS, "KY", 7)]
    control = spaces(CS, "KY", 7) | held(US, *rest)
    game = play(us(rest[0], 1), control=control, steps=[CountStates()])
    assert (game.will, [game.control(place) for place in rest]) == (("100-", "110+"), [US, CS])
    game = play(control=spaces(US, "KY", 7), states={"KY": CS}, steps=[CountStates()])
    assert (game.will, game.position.states) == (("112+", "87-"), {"KY": US})


def test_12_2_a_resource_is_destroyed_once():
    assert play(us("Nashville", 1), steps=[Convert()]).will == ("107+", "92-")
    assert play(us("Nashville", 1), destroyed=(at("Nashville"),), steps=[Convert()]).will == (
        "100-",
        "100+",
    )


@pytest.mark.parametrize(("order", "will"), [("losses", "102+"), ("gains", "99-")])
def test_12_4_the_player_orders_his_changes(order, will):
    control = spaces(CS, "PA", 3) | spaces(US, "WV", 4)
    assert play(control=control, steps=[CountStates()]).do(order).will[0] == will


def test_12_4_gains_and_losses_may_alternate():
    control = spaces(CS, "PA", 3) | spaces(CS, "OH", 3) | spaces(US, "WV", 4)
    game = play(control=control, steps=[CountStates()]).do("next:0")
    assert game.will[0] == "95-"
    assert game.do("gains").will[0] == "94-"  # +5 and 2, then -5 and 3


def test_12_8_the_mississippi_pays_once():
    fields = {
        "control": held(US, "Fort St. Philip-Jackson"),
        "steps": [CountStates(), CountStates()],
    }
    assert play(**fields).will[0] == "112+"
    assert play(ironclads=(at("Decatur, AL"),), **fields).will[0] == "100-"


@pytest.mark.parametrize(
    ("turn", "emancipation", "will"),
    [(5, True, ("100-", "100+")), (6, False, ("95-", "100+")), (6, True, ("95-", "92-"))],
)
def test_12_9_weariness_and_guilt(turn, emancipation, will):
    assert play(turn=turn, emancipation=emancipation, steps=[Weariness()]).will == will


def ending(name, turn, union, confederate, until=None, **fields):
    played = rules(name, **({"until": until} if until else {}))
    start = replace(played.begin()[0], turn=turn, will=wills(union, confederate), **fields)
    verdict = Game(played, start, (EndTurn(),)).match.verdict
    return verdict and verdict.winner


NINE = dict.fromkeys(("MO", "KY", "WV", "TN", "AR", "LA", "TX", "FL", "MS"), US)


@pytest.mark.parametrize(
    ("name", "turn", "union", "confederate", "fields", "winner"),
    [
        ("1861", 3, 85, 80, {}, "draw"),
        ("1861", 3, 85, 79, {}, US),
        ("1861", 3, 84, 80, {}, CS),
        ("1861", 3, 99, 99, {"states": {"MO": US, "KY": US, "WV": US}}, US),
        ("1861", 3, 99, 99, {"states": {"MO": CS, "KY": CS}}, CS),
        ("1862", 6, 100, 75, {}, US),
        ("1862", 6, 100, 76, {}, "draw"),
        ("1862", 6, 100, 100, {}, "draw"),
        ("1862", 6, 100, 101, {}, CS),
        ("1863", 9, 85, 60, {}, US),
        ("1863", 9, 85, 74, {}, "draw"),
        ("1863", 9, 85, 75, {}, CS),
        ("1864", 12, 49, 10, {}, CS),
        ("1864", 12, 50, 10, {}, None),
        ("campaign", 5, 50, 100, {}, CS),
        ("campaign", 5, 50, 99, {}, None),
        ("campaign", 13, 74, 50, {"states": NINE}, CS),
        ("campaign", 13, 75, 50, {"states": NINE}, US),
        ("campaign", 13, 75, 50, {"states": NINE, "control": spaces(CS, "PA", 3)}, CS),
        ("1861", 3, 85, 79, {"until": "1862"}, None),
        ("1861", 6, 100, 75, {"until": "1862"}, US),
    ],
)
def test_victory(name, turn, union, confederate, fields, winner):
    assert ending(name, turn, union, confederate, **fields) == winner


def test_17_21_the_union_wins_the_moment_confederate_will_is_gone():
    assert play(hand=[26], will=wills(50, 2)).event(26).match.verdict.winner == US


def test_17_22_and_when_the_last_resource_and_port_are_gone():
    war = rules().war
    ports = [port for port in war.runners if port != at("Norfolk")]
    fields = {"destroyed": war.resources, "control": held(US, *ports), "steps": [Convert()]}
    assert play(**fields).match.verdict is None
    assert play(us("Norfolk", 1), **fields).match.verdict.rule == "17.22"


@pytest.mark.parametrize(
    ("name", "union", "confederate", "will", "tracks", "removed"),
    [
        ("1861", 19, 13, (100, 100), (0, 0), 0),
        ("campaign", 19, 13, (100, 100), (0, 0), 0),
        ("1862", 42, 27, (108, 98), (2, 2), 10),
        ("1863", 80, 51, (85, 80), (3, 3), 12),
        ("1864", 96, 49, (65, 50), (4, 4), 12),
    ],
)
def test_the_set_ups(name, union, confederate, will, tracks, removed):
    start = rules(name).begin()[0]
    game = rules(name).referee(start)
    assert [sum(map(game.sp, game.forces(side))) for side in (US, CS)] == [union, confederate]
    assert (game.will(US), game.will(CS)) == will
    assert ((start.blockade, start.amphibious), len(start.removed)) == (tracks, removed)
    assert min(start.due.values()) >= start.turn  # nobody is overdue


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Cairo, IL", "Kairo, IL", "Cairo"),
        ("[Butler]", "[Lee]", "Lee"),
        ("[Butler]", "[Fremont]", "twice"),
        ("army: potomac", "army: west", "west"),
        ('ending: "1861"', 'ending: "1870"', "1870"),
        ("turn: 1", "turn: 9", "end before it begins"),
    ],
)
def test_a_faulty_scenario_is_explained(old, new, message, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(LIBRARY.files()["people/1861"].read_text().replace(old, new))
    with pytest.raises(ContentError, match=message):
        LIBRARY.rules(str(path))
