"""What is kept between actions, or found by a short way, must be what the long way finds."""

from dataclasses import replace
from itertools import islice

import pytest

from cvgame.boards.hexboard import hexside
from cvgame.boards.search import cheapest
from cvgame.engine.generator import Generator
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.games.valley.supply import (
    RANGES,
    has_communications,
    junction,
    road_net,
    sources_in_range,
)
from cvgame.games.valley.terrain import Terrain, terrain_of
from cvgame.games.valley.ways import Marches, ways_of
from cvgame.games.valley.zones import guarded, zone_costs
from cvgame.players import make
from cvgame.players.autoplay import autoplay
from tests.games.valley.kit import CHARTS, US, bank, detachment, field, row, shipped


@pytest.fixture(scope="module", params=["port-republic", "sheridan"])
def games(request):
    match = Match.start(shipped(request.param), 5)
    list(islice(autoplay(match, {side: make("random", side, 5) for side in SIDES}), 800))
    return [match.rules.referee(record.state.position) for record in match.history]


def test_the_rosters_follow_the_position_forward_and_back(games):
    for game in (*games, *games[::-3]):
        for side in SIDES:
            own = [unit for unit in game.position.units.values() if unit.side == side]
            own.sort(key=game.campaign.rank)
            stacks = {unit.place: [u for u in own if u.place == unit.place] for unit in own}
            assert list(game.stacks(side).items()) == list(stacks.items())
            assert set(game.held(side)) == {unit.place for unit in own if unit.strength}
            roster, army = game.roster(side), game.army(side)
            assert roster.sources == [unit for unit in army if unit.is_source]
            waiting = {unit.id for stack in roster.unrolled.values() for unit in stack}
            able = [u for u in own if (not u.absent if u.is_commander else u.mobile)]
            assert waiting == {unit.id for unit in able if not unit.rolled}


def test_the_guarded_hexes_take_in_every_zone_and_stack(games):
    zones = 0
    for game in (*games[::2], *games[::-7]):
        for side in SIDES:
            whole = zone_costs(game, side, enemies=())
            assert guarded(game.campaign, game.roster(side)) >= {*whole, *game.stacks(side)}
            zones += bool(whole)
    assert zones


def test_supply_is_in_range_as_a_whole_search_finds_it(games):
    found = set()
    for n, game in enumerate(games[::100]):
        for side in SIDES:
            ground, enemies = game.terrain.ground((side, (0,))), game.stacks(enemy_of(side))
            for place in (*list(game.board.terrain)[n::23], *game.stacks(side)):
                costs = cheapest(place, ground.__getitem__, 8, stops=enemies).costs
                sources = [unit for unit in game.army(side) if unit.is_source]
                near = [u for u in sources if costs.get(u.place, 99) <= RANGES[u.kind]]
                assert sources_in_range(game, side, place) == near
                found.update(unit.kind for unit in near)
    assert found == {"wagon", "depot"}


def test_a_line_of_communication_is_a_junction_with_the_whole_net(games):
    found = set()
    for n, game in enumerate(games[::80]):
        if n % 2:
            rails = [place for line in game.terrain.railroads.values() for place in line]
            game = type(game)(game.campaign, replace(game.position, cuts=tuple(rails[n::5])))
            game.set(bridges={hexside(*each.between): 0 for each in game.board.crossings[n::3]})
            posts = list(road_net(game, US))[n::4]
            game.put(*(detachment(SIDES[i % 2], at, 1, 20 + i) for i, at in enumerate(posts)))
        places = [
            *list(game.board.terrain)[n::41],
            *(u.place for u in game.position.units.values()),
        ]
        for side in SIDES:
            net = road_net(game, side)
            for place in places:
                found.add(line := has_communications(game, side, place))
                assert line == bool(junction(game, side, place, net))
    assert found == {True, False}


def test_a_line_found_earlier_is_cut_by_enemies_who_come_later(games):
    first, cut = games[0], 0
    places = list(first.board.terrain)[::11]
    for n in range(7):
        game = type(first)(first.campaign, first.position)
        before = [has_communications(game, US, place) for place in places]
        posts = list(game.board.terrain)[n::7]
        game.put(*(detachment(enemy_of(US), at, 1, 20 + i) for i, at in enumerate(posts)))
        net = road_net(game, US)
        after = [bool(junction(game, US, place, net)) for place in places]
        assert [has_communications(game, US, place) for place in places] == after
        cut += sum(before) - sum(after)
    assert cut


def test_a_march_is_sought_as_its_steps_are_priced(games):
    found = set()
    for game in games:
        if game.position.activations and (units := game.find(game.activation.waiting)):
            ways = Marches(game, units)
            for budget in (ways.budget, 0, 2, 4, 6):
                ways.budget = budget
                plain = cheapest(ways.start, ways.exits, ways.budget, stops=ways.stops)
                assert ways.search(ways.budget) == plain
                assert ways.open == (len(plain.costs) > 1)
                found.add(ways.open)
    assert found == {True, False}


class Steered(Generator):
    """Wanders, as far as `cost` of the budget, by the given path if the walk allows it."""

    def __init__(self, path, cost):
        self.steps, self.draws = iter(path), iter([1, (cost - 1) ** 2])

    def below(self, bound):
        draw = next(self.draws)
        assert draw < bound
        return draw

    def weighted(self, items, weights):
        step = next(self.steps)
        assert weights[items.index(step)] > 0
        return step


def test_a_random_move_is_legal_and_can_end_anywhere_in_reach(games):
    generator, tried = Generator.seeded(0), 0
    for game in games[::5]:
        if game.position.activations and (units := game.find(game.activation.waiting)):
            ways = ways_of(game, units)
            for path, _ in ways.reach().values():
                assert ways.sample(Steered(path, ways.cost(path))) == path
                assert 0 < ways.cost(ways.sample(generator)) <= ways.budget
                tried += 1
    assert tried > 500


@pytest.mark.parametrize("order", [(True, False), (False, True)])
def test_the_map_with_a_burnt_bridge_and_without_it_stay_apart(order):
    board = field(river=bank(6), road=row("3004", "3009"), bridges=[("3006", "3007")])
    intact, wagons = Terrain(board, CHARTS), (US, (2,))
    for standing in order:
        terrain = intact.without(() if standing else (hexside("3006", "3007"),))
        for here, there, facing in (("3006", "3007", 1), ("3007", "3006", 4)):
            assert (there in terrain.steps(wagons, here)) == standing
            assert (there in dict(terrain.ground(wagons)[here])) == standing
            assert ((there, False) in terrain.around(here).roads) == standing
            assert (there in terrain.front(here, facing, 2)) == standing
        assert ("3007" in terrain.reaction_zone("3005", 2)) == standing
        assert ("3007" in terrain.front("3005", 1, 2)) == standing


def test_only_scenarios_with_the_same_map_and_charts_share_their_tables():
    anew = shipped.__wrapped__  # Other tests may have pushed an earlier one's map out of memory.
    assert anew("kernstown").campaign.terrain is anew("sigel").campaign.terrain
    road, foot = field(road=row("3004", "3009")), (US, (0,))
    dear = CHARTS.terrain.model_copy(update={"road": (7, 7, 7)})
    charts = CHARTS.model_copy(update={"terrain": dear})
    costs = [
        terrain_of(*each).steps(foot, "3005")["3006"]
        for each in ((road, CHARTS), (road, charts), (field(), CHARTS), (road, CHARTS))
    ]
    usual = CHARTS.terrain
    assert costs == [2 * usual.road[0], 14, 2 * usual.clear[US][0], 2 * usual.road[0]]
