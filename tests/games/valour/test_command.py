"""2.0, 3.0, 6.1, 6.2, 10.0 and 11.0."""

import pytest

from cvgame.engine.decisions import Action
from cvgame.engine.poses import answer_of
from cvgame.engine.refusal import Refusal
from cvgame.games.valour.turn import EndTurn, Turn
from tests.games.valour.kit import CS, LIBRARY, MARCH, NORTH, US, Table, area, cs, line, us

FAR = cs(90, 90)
RELIEF = {"name": "Relief", "units": ["seasoned", "green"], "round": 1, "entry": (20, 0)}


def two_brigades():
    return Table(us(30, 30), us(60, 30, brigade=2), us(70, 30, brigade=2), FAR)


@pytest.mark.parametrize(("x", "asked"), [(4.5, "6.2"), (4.4, "6.1")])
def test_6_1_1_the_first_brigade_within_24_needs_no_test(x, asked):
    table = two_brigades().stand("union-commander", x, 24).start("action")
    assert table.pick("activate", "union-1").asked == asked


def test_6_1_later_brigades_test_and_a_rout_takes_one():
    for lost, face, asked in (
        ((), 2, "6.2"),
        ((), 1, "6.7"),
        (("u3",), 2, "6.7"),
        (("u3",), 3, "6.2"),
    ):
        table = two_brigades().stand("union-commander", 45, 24).lose(*lost).start("action")
        table.pick("activate", "union-1").take("done")
        assert (table.asked, table.roll(face).asked) == ("6.1", asked)


def test_6_2_a_unit_acts_once_and_only_in_its_brigades_activation():
    table = two_brigades().start("action").pick("activate", "union-2").roll(6).move("u2", 60, 35)
    assert table.refusal(table.move, "u2", 60, 36) == "6.2"
    assert table.refusal(table.move, "u1", 30, 31) == "6.2"


@pytest.mark.parametrize(
    ("profile", "face", "moves"),
    [
        ("seasoned", 3, False),
        ("seasoned", 4, True),
        ("cavalry", 2, True),
        ("sharpshooters", 2, True),
    ],
)
def test_6_2_2_a_unit_beyond_12_needs_a_messenger(profile, face, moves):
    table = Table(us(30, 30), us(60, 30, profile), FAR).start("action").roll(6).move("u2", 60, 35)
    assert (table.asked, table.roll(face)["u2"].y) == ("6.2.2", 6500 if moves else 7000)
    assert table.id("u2") not in table.offers


def test_3_0_the_phases_come_in_order_and_the_sides_alternate():
    table = Table(us(50, 50), cs(50, 60)).start(Turn(1, US))
    seen = []
    while table.match.decision:
        position = table.game.position
        seen.append((position.round, position.active, position.phase))
        table.match.act(table.match.decision.default_action())
    phases = list(dict.fromkeys(seen))
    assert phases[:3] == [(1, US, "fate"), (1, US, "fire"), (1, US, "action")]
    assert list(dict.fromkeys(each[:2] for each in seen)) == [
        (n, s) for n in (1, 2, 3) for s in (US, CS)
    ]


@pytest.mark.parametrize(
    ("units", "holder"),
    [
        ((us(50, 44), FAR), US),
        ((us(50, 43.9), FAR), CS),
        ((us(50, 45), cs(50, 55)), CS),
        ((us(46, 45), us(54, 45), cs(50, 55)), US),
    ],
)
def test_2_1_1_more_units_within_6_take_an_objective(units, holder):
    goal = {"name": "Well", "at": (50, 50), "held_by": CS}
    assert Table(*units, objectives=[goal]).start(EndTurn()).game.position.holders == (holder,)


@pytest.mark.parametrize(("y", "holder"), [(47, None), (50, US)])
def test_2_1_1_defendable_terrain_must_be_occupied(y, holder):
    farm = {
        "terrain": [area("building", 50, 50, 4, 4)],
        "objectives": [{"name": "F", "at": (50, 50)}],
    }
    assert Table(us(50, y), FAR, **farm).start(EndTurn()).game.position.holders == (holder,)


def test_2_3_when_time_is_called_the_round_is_finished():
    table = Table(us(50, 50), cs(50, 60), options={"minutes": "30", "fate": "off"}).start(
        Turn(1, US)
    )
    assert table.match.view(US).scene.clock().minutes == 30
    assert "call-time" not in table.take("call-time").offers
    assert table.match.view(US).scene.clock().minutes == 0
    while table.match.decision:
        table.match.act(table.match.decision.default_action())
    assert (table.game.position.round, table.game.position.active) == (1, CS)


@pytest.mark.parametrize(("offer", "over", "round"), [("call-time", True, 1), ("done", False, 2)])
def test_2_3_time_that_runs_out_at_the_end_of_a_round_starts_no_other(offer, over, round):
    table = Table(us(50, 50), FAR, options={"minutes": "30"}, active=CS).start(EndTurn())
    table.take(offer)
    assert (table.match.verdict is not None, table.game.position.round) == (over, round)


def test_t_1_6_the_players_choose_which_woods_are_defendable():
    def posts(name, **options):
        asked = {key.replace("_", "-"): value for key, value in options.items()}
        return len(LIBRARY.rules(f"valour/{name}", asked).battle.ground.posts)

    assert (posts("crossroads"), posts("crossroads", wood_1="rough")) == (2, 1)
    assert (posts("kernstown"), posts("kernstown", wood_2="defendable")) == (1, 2)


def test_11_0_an_arrival_cannot_form_square():
    relief = RELIEF | {"units": ["french", "french"]}
    table = Table(us(60, 30), FAR, arrivals=[relief]).start("action").take("arrive union-2")
    assert table.refusal(table.move, "union-2-1", 20, 10, NORTH, "square") == "6.3.2"


def test_11_0_reinforcements_make_two_moves_or_one_and_a_reform():
    table = Table(us(60, 30), FAR, arrivals=[RELIEF]).start("action").take("arrive union-2")
    first = "union-2-1"
    assert table.refusal(table.move, first, 20, 24.1, NORTH, MARCH) == "11.0"
    assert table.refusal(table.move, first, 20, 12.1, NORTH, "line") == "11.0"
    table.move(first, 26, 24, NORTH, MARCH).move("union-2-2", 20, 12, NORTH, "line")
    assert (table.game.position.waiting, table.offers[0]) == ({}, "union-2")
    assert table.take("done").asked == "6.1"


def test_11_0_the_road_doubles_an_arrival():
    road = line("road", (20, 0), (20, 99))
    table = Table(us(60, 30), FAR, arrivals=[RELIEF], terrain=[road]).start("action")
    assert (
        table.take("arrive union-2").move("union-2-1", 20, 48, NORTH, MARCH)["union-2-1"].y == 5200
    )


def test_11_0_without_room_they_wait_a_turn():
    table = Table(us(60, 30), cs(15, 1), cs(25, 1), arrivals=[RELIEF]).start("action")
    assert set(table.take("arrive union-2").game.position.waiting.values()) == {2}


def test_2_1_the_second_side_deploys_first_inside_its_zone():
    match = LIBRARY.open("valour/kernstown", 1)
    assert match.decision.side == US
    offer = match.decision.offer("union-1-1")
    with pytest.raises(Refusal, match="deployment zone"):
        match.act(Action(US, offer.id, answer_of([offer.start._replace(y=offer.start.y + 1)])))
    match.act(Action(US, "done"))
    match.act(Action(CS, "confederate-1-1", (4600, 3900, 0, 0)))
    assert match.view(None).scene.pieces()[0].side == US
    assert match.state.position.units["confederate-1-1"].post
