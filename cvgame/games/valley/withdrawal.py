"""8.8: a scheduled withdrawal marches itself off the map."""

from cvgame.boards.search import cheapest
from cvgame.engine.offers import Path
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valley.activation import points_left
from cvgame.games.valley.march import BreakAway, march
from cvgame.games.valley.occupation import settle
from cvgame.games.valley.position import MP, Unit
from cvgame.games.valley.referee import Valley, ids, names
from cvgame.games.valley.ways import Marches


def _under_orders(game: Valley) -> list[Unit]:
    return game.find(game.activation.column or game.activation.waiting)


@stored("valley.withdraw")
class Withdraw(Step[Valley]):
    """Repeats, since a reaction can change the cheapest route."""

    def run(self, game: Valley) -> Steps:
        units = _under_orders(game)
        if not units:
            return ()
        if units[0].place == units[0].withdrawing:
            return (BreakAway(ids(units)), LeaveMap()) if points_left(game, units) >= MP else ()
        ways = Marches(game, units)
        path = self._as_far_as_possible(ways, units[0].withdrawing) if ways.open else ()
        return (*march(ids(units), path), self) if path else ()

    def _as_far_as_possible(self, ways: Marches, goal: str) -> Path:
        found = ways.search(None, goal)
        if goal not in found.costs:
            found = cheapest(ways.start, ways.exits, goal=goal)
        path = []
        for place in found.path(goal):
            if found.costs[place] > ways.budget:
                break
            path.append(place)
            if place in ways.stops:
                break
        return tuple(path)


@stored("valley.leave-map")
class LeaveMap(Step[Valley]):
    def run(self, game: Valley) -> Steps:
        if units := _under_orders(game):
            side, place = units[0].side, units[0].place
            game.remove(*units)
            game.set(away=game.position.away | {unit.id: unit for unit in units if unit.commander})
            text = t(
                "{units}: off the map by {place}.", units=names(units), place=game.label(place)
            )
            game.log("withdrawal", "8.8", text, side, pieces=ids(units), places=(place,))
            settle(game, place)
        return ()
