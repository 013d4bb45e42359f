"""5.65: generals move by themselves."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from cvgame.boards.search import spread
from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Move, Option
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.column import detach, leaves_army
from cvgame.games.people.position import Force, Ids
from cvgame.games.people.referee import People
from cvgame.games.people.supply import closed_to, in_supply, railhead
from cvgame.games.people.troops import join
from cvgame.games.people.war import ROADS
from cvgame.games.people.waters import barrier, safe_ports
from cvgame.games.people.ways import Jumps


def _roads(game: People, side: Side, ops: int) -> Callable[[str], Iterator[str]]:
    closed = closed_to(game, side).union(force.place for force in game.forces(enemy_of(side)))
    kinds = (*ROADS, "dotted") if side == CONFEDERATE and ops == 3 else ROADS  # 5.10

    def exits(place: str) -> Iterator[str]:
        for link in game.board.land[place]:
            if link.kind in kinds and link.end not in closed and not barrier(game, side, link):
                yield link.end

    return exits


def _destinations(game: People, stack: Force, ops: int) -> dict[str, tuple[str, Words]]:
    """By road, by rail or by water, but never by two of them."""
    side, start = stack.side, stack.place
    others = {force.place for force in game.forces(enemy_of(side))}
    exits, by_road = _roads(game, side, ops), t("by road")
    found: dict[str, tuple[str, Words]] = {}
    if start in game.war.ports and game.control(start) == side:
        found |= dict.fromkeys(safe_ports(game, side, start), ("", t("by water")))
    found |= dict.fromkeys(railhead(game, side, start), ("", t("by rail")))
    for place, steps in spread([start], exits, game.charts.movement["cavalry"].spaces).items():
        found.setdefault(place, (str(steps), by_road))
    cut_off = (army.place for army in game.armies(side) if not in_supply(game, army))  # 8.3
    barred = {start, *others, *cut_off}
    return {place: way for place, way in found.items() if place not in barred}


def _no_way(place: str) -> Refusal:
    reason = t(
        "A general goes 10 spaces by road, any distance by controlled rail, or from port to port,"
        " and never into the enemy’s spaces, or to an army without a LOC."
    )
    return Refusal("5.65", reason)


def can_reorganise(game: People, side: Side, ops: int) -> bool:
    """Whether there are any `general_moves`; one step to an empty space mostly shows it."""
    exits = _roads(game, side, ops)
    return any(
        not leaves_army(game, stack, (name,))
        and any(place not in game.position.forces for place in exits(stack.place))
        for stack in game.forces(side)
        for name in game.officers(stack)
    ) or any(general_moves(game, side, ops))


def general_moves(game: People, side: Side, ops: int, moved: Ids = ()) -> Iterator[Move]:
    for stack in game.forces(side):
        ways = Jumps(partial(_destinations, game, stack, ops), _no_way)
        for name in game.officers(stack):
            if name not in moved and not leaves_army(game, stack, (name,)) and ways.ends:
                label = t("Move {name}", name=name)
                yield Move(f"move:{name}", label, (name,), stack.place, ways, rule="5.65", weight=2)


@stored("people.reorganise")
class Reorganise(Step[People]):
    side: Side
    ops: int
    moved: Ids = ()

    def ask(self, game: People) -> Decision | None:
        moves = tuple(general_moves(game, self.side, self.ops, self.moved))
        if not moves:
            return None
        prompt = t("Drag any generals, one by one. An army keeps its two senior men.")
        done = Option("done", t("End the reorganisation"))
        return Decision(self.side, prompt, "5.65", (*moves, done), default="done")

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return ()
        name, place = offer.partition(":")[2], answer[0]
        stack = game.force_of(name)
        assert stack is not None
        detach(game, Force(self.side, stack.place, generals=(name,)))
        text = t("{name} goes to {place}.", name=name, place=place)
        game.log("move", "5.65", text, self.side, pieces=(name,), places=(stack.place, place))
        join(game, Force(self.side, place, generals=(name,)))
        return (Reorganise(self.side, self.ops, (*self.moved, name)),)
