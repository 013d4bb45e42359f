"""Carrying out a move: of one unit, or of many that follow one way as far as each can."""

from collections.abc import Collection, Sequence
from typing import Any

from cvgame.boards.search import Ripple
from cvgame.boards.ways import CostedWays
from cvgame.engine.decisions import Decision
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Option, Path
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
    where, position, battle = game.label(path[-1]), game.position, game.battle
    way_out = path[-1] in battle.entries or (unit.side, path[-1]) in battle.exits
    left = Moves(game, unit).left_after(path) if way_out else 0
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


def _nearness(game: Glory, unit: Unit, way: Path) -> Ripple:
    """How far each hex is from the end of a way. Ground off the way counts double."""
    key = game.terrain, unit.gait, unit.strategic, way
    if key not in game.ripples:
        starts = ((place, index) for index, place in enumerate(reversed(way)))
        most = len(way) + STRAGGLING * (1 + unit.strategic)
        game.ripples[key] = Ripple(starts, game.terrain.steps(unit.gait, unit.strategic), most, 2)
    return game.ripples[key]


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
        ends = Moves(game, unit).ends()
        best = self._post(game, unit, ends) or self._nearest(game, unit, ends)
        return walk(game, unit, ends[best].path(best)) if best and best != unit.place else ()

    def _post(self, game: Glory, leader: Unit, ends: Collection[str]) -> str:
        """A leader keeps to the middle of his command, unless it is leaving the map."""
        if leader.arm != "leader":
            return ""
        own = game.find(game.activation.units)
        places = [u.place for u in own if u.fights and game.command_of(u).leader == leader.id]
        posts = [place for place in places if place in ends or place == leader.place]
        distance = game.grid.distance
        return min(posts, key=lambda post: sum(distance(post, p) for p in places), default="")

    def _nearest(self, game: Glory, unit: Unit, ends: Collection[str]) -> str:
        end = self.way[-1]
        if end in ends:
            return end
        places = [unit.place, *ends]
        if not game.contacts(unit.side, end):
            beside = game.dispositions[enemy_of(unit.side)].around.intersection(ends)
            met = {place for place in beside if game.contacts(unit.side, place)}
            places = [place for place in places if place not in met]
        return _nearness(game, unit, self.way).nearest(places) or ""


class ColumnWays(CostedWays):
    """Where a whole command can be pointed. Each unit then moves by the usual rules."""

    def __init__(self, game: Glory, head: Unit) -> None:
        self.game = game
        self.head = head
        self.start = whereabouts(game, head)
        self.budget = BOUNDS_AHEAD * (allowance(game, head) + EXTENSION)
        self._steps = game.terrain.steps(FOOT, head.strategic)
        self._enemy = game.line(enemy_of(head.side))

    def exits(self, place: str) -> list[tuple[str, int]]:
        return [step for step in self._steps[place] if step[0] not in self._enemy]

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
