"""Figures, limbers, players, terrain of any shape, and the ways round things."""

import pytest
from pydantic import ValidationError

from cvgame.content.faults import ContentError
from cvgame.engine.armies import Army, Brigade
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.games.valour.leaders import ride
from cvgame.games.valour.morale import ForcedRetreat
from cvgame.games.valour.moves import Umpire
from cvgame.games.valour.reinforcements import Arrive
from cvgame.games.valour.sight import in_arc
from cvgame.games.valour.stands import stand
from tests.conformance.trial import actions
from tests.games.valour.kit import EAST, LIBRARY, MARCH, US, Table, area, cs, line, spot, us

BUILDER = GAMES["valour"].builder


def test_36_figures_make_a_line_of_18_files():
    table = Table(us(50, 50), us(20, 50), cs(50, 90), figures=(36, 24))
    widths = [table.game.battle.layout(table[name]).width for name in ("u1", "u2")]
    assert widths == [18 * 60, 12 * 60]


def test_an_army_keeps_its_figures_within_the_sheets_limits():
    def army(*figures):
        return Army("Big", US, 100, "King", (Brigade("Cutler", ("green", "cavalry"), figures),))

    assert "24 to 36 figures" in say(BUILDER.faults(army(37, 9))[0])
    BUILDER.save(army(30, 9))
    assert BUILDER.armies() == (army(30, 9),)
    match = LIBRARY.open("valour/crossroads", 1, {"union-army": "big"})
    assert [p.strength for p in match.view(None).pieces if p.side == US and p.strength] == [30, 9]
    with pytest.raises(ValidationError):
        Table(us(50, 50), us(20, 50), cs(50, 90), figures=(36,))


@pytest.mark.parametrize(
    ("place", "east", "north"), [(0, 0, -5), (1, 0, -6), (2, 2.5, -2), (5, -3.5, -2)]
)
def test_a_limber_stands_within_an_inch_of_its_gun(place, east, north):
    table = Table(us(50, 50, "rifled-battery", files=place), cs(50, 90))
    gun, limber = stand(table.game, table["u1"]).bases
    assert (gun.centre, limber.centre) == ((50, 51.5), (50 + east, 50 - north))


def test_moving_the_limber_is_a_reform_that_needs_room_and_leaves_the_arc():
    table = Table(us(50, 50, "rifled-battery"), us(57, 50), cs(37, 55))
    assert table.verdict("u1", 50, 50, 0, "line", 2) == "6.3"
    ruling = table.ruling("u1", 50, 50, 0, "line", 5)
    assert (ruling.kind, ruling.refusal) == ("reform", None)
    assert not in_arc(table.game, ruling.unit, table["c1"])


def test_each_question_names_the_player_whose_brigade_it_concerns():
    match, asked = LIBRARY.open("valour/kernstown", 0, {"confederate-players": "2"}), set()
    for _ in actions(match, 150):
        if match.decision.rule in ("6.0", "6.2"):
            asked.add(say(match.decision.prompt).split(":")[0])
    assert asked >= {
        "Player 1, the commander-in-chief. Choose the next brigade to activate.",
        "Player 1, the commander-in-chief. Garnett’s brigade",
        "Player 2. Fulkerson’s brigade",
        "Kimball’s brigade",
    }


TURNED = area("building", 50, 50, 8, 4, facing=30)
CROOKED = line("wood", (44, 48), (57, 47), (56, 55), (53, 55), (53, 51), (45, 52), defendable=True)


@pytest.mark.parametrize("terrain", [TURNED, CROOKED])
@pytest.mark.parametrize("start", [(47, 42, 0), (62, 48, 270), (47, 57, 180)])
def test_terrain_of_any_shape_is_held_and_assaulted_on_any_side(terrain, start):
    x, y, facing = start
    table = Table(us(x, y, facing=facing, formation="attack column"), cs(50, 50), terrain=[terrain])
    [ruling] = Umpire(table.game, table["u1"]).assaults.due
    assert table["c1"].post == "t1"
    assert table.game.fronts(ruling.unit, table["c1"])


def test_turned_sections_adjoin_by_their_shared_side():
    terrain = [TURNED, area("building", 52, 53.46, 8, 4, facing=30)]
    assert Table(us(20, 20), cs(80, 80), terrain=terrain).game.ground.adjoin("t1", "t2")


def test_of_two_woods_that_overlap_only_one_is_defendable():
    data = LIBRARY.rules("valour/kernstown").data
    wood = {"kind": "wood", "points": [[24, 40], [29, 38], [28, 44]]}
    scenario = data["scenario"] | {"terrain": [*data["scenario"]["terrain"], wood]}
    data = data | {"scenario": scenario}
    assert "t10" in GAMES["valour"].open("k", data, {"wood-3": "defendable"}).battle.ground.posts
    with pytest.raises(ContentError, match="overlap"):
        GAMES["valour"].open("k", data, {"wood-1": "defendable", "wood-3": "defendable"})


def test_a_commander_may_ride_up_to_a_garrison():
    table = Table(us(50, 30), cs(50, 50), terrain=[area("building", 50, 50, 4, 4)])
    assert ride(table.game, table["union-1"], (spot(50, 46),)).refusal is None


def test_the_closest_enemy_must_be_assaulted_though_only_a_detour_reaches_it():
    pond = line("river", (48, 45), (52, 45), width=1)
    units = us(50, 40, "cavalry"), cs(50, 52), cs(64, 50)
    table = Table(*units, terrain=[pond]).stand("confederate-1", 50, 70)
    assert table.verdict("u1", 64, 49.9) == "6.5"
    ruling = table.ruling("u1", 50, 51.9)
    assert (ruling.kind, ruling.refusal) == ("assault", None)
    assert len(ruling.travel.trail) > 2


def test_a_retreat_winds_through_a_narrow_dogleg():
    """A column 2 by 12 can only go 1 back, 1.5 to its right, and then on back."""
    walls = [
        line("wall", (48.9, 50), (48.9, 36.9), (50.4, 36.9), (50.4, 20), high=True),
        line("wall", (51.1, 50), (51.1, 49.1), (52.6, 49.1), (52.6, 20), high=True),
    ]
    table = Table(us(50, 50, "cavalry", formation=MARCH), cs(50, 50.5), terrain=walls)
    table.start(ForcedRetreat("union-1-1", "7.2.4")).take("back")
    assert table["u1"].x in range(5140, 5161)
    assert table.game.enemy_gap(table["u1"]) > 300


def test_an_arrival_goes_round_what_bars_the_straight_way_in():
    arrivals = [{"name": "Late", "units": ["green"] * 2, "round": 1, "entry": (50, 0)}]
    river = line("river", (41, 4), (59, 4), width=1)
    table = Table(us(10, 50, facing=EAST), cs(50, 90), terrain=[river], arrivals=arrivals)
    table.start(Arrive("union-2")).take("march")
    assert "union-2-1" in table.game.position.units
