"""What is kept between actions, or found by a short way, must be what the long way finds."""

from dataclasses import replace
from itertools import islice

import pytest

from cvgame.boards.hexboard import hexside
from cvgame.boards.search import cheapest
from cvgame.engine.generator import Generator
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.games.valley.supply import has_communications, junction, road_net
from cvgame.games.valley.terrain import Terrain
from cvgame.games.valley.ways import Marches, ways_of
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


def test_a_line_of_communication_is_a_junction_with_the_whole_net(games):
    found = set()
    for n, game in enumerate(games[::80]):
        if n % 2:
            rails = [place for line in game.terrain.railroads.values() for place in line]
            game = type(game)(game.campaign, replace(game.position, cuts=tuple(rails[n::5])))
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
        assert (draw := next(self.draws)) < bound
        return draw

    def weighted(self, items, weights):
        assert weights[items.index(step := next(self.steps))] > 0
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
