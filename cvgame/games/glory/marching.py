"""Carrying out a move: of one unit, or of many that follow one way as far as each can."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from cvgame.boards.search import cheapest
from cvgame.boards.ways import CostedWays
from cvgame.engine.decisions import Decision
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Option, Path, Route
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.glory.arrivals import may_enter, whereabouts
from cvgame.games.glory.battle import HOOKER
from cvgame.games.glory.fire import reactions
from cvgame.games.glory.names import called
from cvgame.games.glory.occupation import relocate
from cvgame.games.glory.offmap import leave, may_leave
from cvgame.games.glory.parties import fires_only
from cvgame.games.glory.position import FOOT, Ids, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.terrain import Terrain
from cvgame.games.glory.ways import EXTENSION, Moves, allowance, towards_the_enemy

BOUNDS_AHEAD = 2
"""A column may be sent this many times as far as it can go at once, so that all of it hurries."""
STRAGGLING = 40


def can_act(game: Glory, unit: Unit) -> bool:
    """In the movement step: it has neither fired nor been set to work."""
    activation = game.activation
    busy = unit.id in activation.fired or unit.id in activation.fired_far
    return not (busy or fires_only(game, unit) or unit.work in ("demolish", "dismantle"))


def can_move(game: Glory, unit: Unit) -> bool:
    if unit.held or unit.id in game.activation.moved or not can_act(game, unit):
        return False
    return bool(unit.place) or may_enter(game, unit)


def walk(game: Glory, unit: Unit, path: Path, facing: int | None = None) -> Steps:
    """A path that `Moves` allows."""
    left, where, position = Moves(game, unit).left_after(path), game.label(path[-1]), game.position
    if unit.place:
        rule, text = "7.1", t("{name} moves to {place}.", name=called(unit.id), place=where)
    else:
        rule, text = (
            "7.5",
            t("{name} enters, and moves to {place}.", name=called(unit.id), place=where),
        )
        if unit.arm != "leader":
            game.set(entered=position.entered | {path[0]: position.entered.get(path[0], 0) + 1})
        if not unit.entry and (group := game.battle.due[unit.id].reinforcement.group):
            game.set(entering_group=group)
    game.set_activation(moved=(*game.activation.moved, unit.id))
    game.has_acted(unit)
    if unit.id == HOOKER:
        game.set(hooker_moved=position.turn)
    unit = relocate(game, unit, path, facing, "B10" if unit.strategic else rule, text)
    free = left > 0 and not game.contacts(unit.side, unit.place) and may_leave(game, unit)
    return (OfferExit(unit.id),) if free else reactions(game, unit)


@stored("glory.offer-exit")
class OfferExit(Step[Glory]):
    unit: str

    def ask(self, game: Glory) -> Decision:
        unit = game.unit(self.unit)
        offers = (Option("stay", t("Stay")), Option("leave", t("Leave the map"), rule="7.6"))
        prompt = t("{name} may leave the map here.", name=called(unit.id))
        return Decision(unit.side, prompt, "7.6", offers, focus=(unit.place,))

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        return leave(game, game.unit(self.unit)) if offer == "leave" else ()


@lru_cache(maxsize=8)
def _distances(terrain: Terrain, gait: int, way: Path, by_road: bool) -> Mapping[str, int]:
    """How far each hex is from the end of a way. Ground off the way counts double."""

    def exits(place: str) -> Iterator[tuple[str, int]]:
        if not place:
            yield from ((each, index) for index, each in enumerate(reversed(way)))
            return
        for other, edge in terrain.edges(gait, place).items():
            if edge.by_road or not by_road:
                yield other, 2 * edge.cost

    return cheapest("", exits, len(way) + STRAGGLING * (1 + by_road)).costs


def follow(game: Glory, units: Sequence[Unit], way: Path) -> Steps:
    """Those nearest the end go first, then those yet to enter, in their order; leaders go last."""

    def precedence(unit: Unit) -> tuple[bool, bool, int]:
        far = game.grid.distance(unit.place, way[-1]) if unit.place else 0
        return unit.arm == "leader", not unit.place, far

    return tuple(Follow(unit.id, way) for unit in sorted(units, key=precedence))


@stored("glory.follow")
class Follow(Step[Glory]):
    """It meets the enemy only if the way ends beside him."""

    unit: str
    way: Ids

    def run(self, game: Glory) -> Steps:
        unit = game.unit(self.unit)
        if not can_move(game, unit):
            return ()
        routes = Moves(game, unit).reach()
        best = self._post(game, unit, routes) or self._nearest(game, unit, routes)
        return walk(game, unit, routes[best].path) if best and best != unit.place else ()

    def _post(self, game: Glory, leader: Unit, routes: Mapping[str, Route]) -> str:
        """A leader keeps to the middle of his command, unless it is leaving the map."""
        if leader.arm != "leader":
            return ""
        own = game.find(game.activation.units)
        places = [u.place for u in own if u.fights and game.command_of(u).leader == leader.id]
        posts = [place for place in places if place in routes or place == leader.place]
        distance = game.grid.distance
        return min(posts, key=lambda post: sum(distance(post, p) for p in places), default="")

    def _nearest(self, game: Glory, unit: Unit, routes: Mapping[str, Route]) -> str:
        end = self.way[-1]
        if end in routes:
            return end
        distances = _distances(game.terrain, unit.gait, self.way, unit.strategic)
        bold = bool(game.contacts(unit.side, end))
        places = [
            place
            for place in (unit.place, *routes)
            if place and place in distances
            if bold or place == unit.place or not game.contacts(unit.side, place)
        ]
        return min(places, key=distances.__getitem__, default="")


class ColumnWays(CostedWays):
    """Where a whole command can be pointed. Each unit then moves by the usual rules."""

    def __init__(self, game: Glory, head: Unit) -> None:
        self.game = game
        self.head = head
        self.start = whereabouts(game, head)
        self.budget = BOUNDS_AHEAD * (allowance(game, head) + EXTENSION)
        self._terrain = game.terrain
        self._enemy = game.line(enemy_of(head.side))

    def exits(self, place: str) -> Iterator[tuple[str, int]]:
        for other, edge in self._terrain.edges(FOOT, place).items():
            if other not in self._enemy and (edge.by_road or not self.head.strategic):
                yield other, edge.cost

    def figure(self, cost: int) -> str:
        return ""

    def spending(self, cost: int) -> Words:
        return t("{cost} MP; each unit goes as far as it can", cost=cost)

    def too_far(self, place: str, cost: int) -> Refusal:
        return Refusal("7.1", t("Point the column at somewhere nearer."))

    def stopped(self, place: str) -> Refusal:
        return self.no_way(place, None)

    def no_way(self, place: str, before: str | None) -> Refusal:
        return Refusal("7.4", t("The column has no way there."))

    def sample(self, generator: Generator) -> Path:
        return towards_the_enemy(self.game, self.head, self.reach(), generator)
