"""The movement step: all that a command's units may do in it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Face, Move, Option, Path, path_and_facing
from cvgame.engine.plans import Plan, follow
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.glory import marching
from cvgame.games.glory.arrivals import called_up
from cvgame.games.glory.engineering import work_orders
from cvgame.games.glory.marching import ColumnWays, can_act, can_move, walk
from cvgame.games.glory.names import all_called, called
from cvgame.games.glory.occupation import natural_facing
from cvgame.games.glory.offmap import leave, may_leave
from cvgame.games.glory.position import Ids, Unit
from cvgame.games.glory.referee import Glory, ids, rank
from cvgame.games.glory.stacking import no_room
from cvgame.games.glory.strategic import end_stacked_columns
from cvgame.games.glory.ways import Moves

MOUNTING = 2
FACE = t("Face")
ENTER = t("Bring on")
OTHER = t("Other orders")


def command_title(game: Glory) -> tuple[Words, ...]:
    return tuple(game.roster.commands[each].title for each in game.activation.commands)


def _move(game: Glory, ways: Moves, units: Sequence[Unit], start: str, menu: Words = "") -> Plan:
    """The first unit takes the path; the rest of its stack follow it if they can."""
    lead, single = units[0], len(units) == 1
    offer = Move(
        f"move:{lead.id}" if single else f"stack:{start}",
        called(lead.id) if single else t("{name}’s stack", name=called(lead.id)),
        ids(units),
        start,
        ways,
        partial(natural_facing, game, lead) if lead.fights else None,
        rule="7.1",
        menu=menu,
        weight=2 if lead.fights else 1,
    )
    return Plan(offer, partial(_go, ids(units)))


def _go(units: Ids, game: Glory, answer: Path) -> Steps:
    (path, facing), (lead, *rest) = path_and_facing(answer), map(game.unit, units)
    return (*walk(game, lead, path, facing), *(Join(unit.id, path) for unit in rest))


@stored("glory.join")
class Join(Step[Glory]):
    """A unit goes where the top of its stack has gone, or as near as it can."""

    unit: str
    way: Ids

    def run(self, game: Glory) -> Steps:
        unit = game.unit(self.unit)
        if found := Moves(game, unit).ends().get(self.way[-1]):
            return walk(game, unit, found.path(self.way[-1]))
        return (marching.Follow(unit.id, self.way),)


def _moves(game: Glory, movers: Sequence[Unit]) -> Iterator[Plan]:
    stacks: dict[str, list[Moves]] = {}
    queues: dict[str, list[Moves]] = {}
    for unit in sorted(movers, key=rank):
        if (ways := Moves(game, unit)).open:
            start = unit.place or next(iter(ways.entries))
            (stacks if unit.place else queues).setdefault(start, []).append(ways)
    for start, stack in stacks.items():
        if len(stack) > 1:
            yield _move(game, stack[0], [ways.unit for ways in stack], start)
        yield from (_move(game, ways, [ways.unit], start) for ways in stack)
    for start, queue in queues.items():
        for ways in queue:
            unit = ways.unit
            yield _move(game, ways, [unit], start, "" if ways is queue[0] else ENTER)
            if no_room(game, unit, start) is None and ways.allows((start,)):
                label = t("{name}, only as far as {place}", name=called(unit.id), place=start)
                offer = Option(
                    f"enter:{unit.id}", label, (start,), rule="7.5", menu=ENTER, weight=0
                )
                yield Plan(offer, partial(_enter, unit.id, start))


def _enter(unit: str, place: str, game: Glory, _: None) -> Steps:
    return walk(game, game.unit(unit), (place,))


def _column(game: Glory, units: Sequence[Unit], movers: Sequence[Unit]) -> Iterator[Plan]:
    """Those at work or facing the enemy stay where they are."""
    working = {unit for work in game.position.fordings.values() for unit in work.units}
    column = [
        unit
        for unit in units
        if (unit in movers or called_up(game, unit))
        and not (unit.work or unit.id in working)
        and not (unit.place and game.contacts(unit.side, unit.place))
    ]
    head = min((unit for unit in column if unit in movers), key=rank, default=None)
    if head is None or len(column) < 2 or not (ways := ColumnWays(game, head)).open:
        return
    pieces = (head.id, *(unit.id for unit in column if unit in movers and unit is not head))
    detail = t("Drag its head along a road; every unit follows as far as it can.")
    offer = Move(
        "column", t("Send the whole command"), pieces, ways.start, ways,
        column=True, rule="7.1", detail=detail, weight=20,
    )  # fmt: skip
    yield Plan(offer, partial(_send, ids(column), ways.start))


def _send(units: Ids, start: str, game: Glory, path: Path) -> Steps:
    return marching.follow(game, [game.unit(unit) for unit in units], (start, *path))


def _facings(game: Glory, units: Sequence[Unit]) -> Iterator[Plan]:
    side = game.activation.side
    for place in dict.fromkeys(u.place for u in units if u.place and u.fights and can_act(game, u)):
        stack = game.line(side)[place]
        label = t("{name} in {place}", name=called(stack[0].id), place=place)
        offer = Face(
            f"face:{place}",
            label,
            ids(stack),
            place,
            stack[0].facing,
            rule="5.2",
            menu=FACE,
            weight=0,
        )
        yield Plan(offer, partial(_face, place))


def _face(place: str, game: Glory, facing: int) -> None:
    game.turn_stack(game.activation.side, place, facing)


def _others(game: Glory, movers: Sequence[Unit]) -> Iterator[Plan]:
    for unit in movers:
        if may_leave(game, unit):
            label = t("{name} leaves the map", name=called(unit.id))
            offer = Option(
                f"leave:{unit.id}", label, (unit.place,), rule="7.6", menu=OTHER, weight=3
            )
            yield Plan(offer, partial(_leave, unit.id))
        if unit.arm != "cavalry":
            continue
        riders = [each for each in game.at(unit.place, unit.side) if each.arm == "cavalry"]
        fresh = all(
            u in movers and u.id not in game.activation.spent and not u.strategic for u in riders
        )
        if unit is riders[0] and fresh and not game.contacts(unit.side, unit.place):  # 12.1
            label = (
                t("{names}: mount", names=all_called(ids(riders)))
                if unit.dismounted
                else t("{names}: dismount", names=all_called(ids(riders)))
            )
            offer = Option(
                f"mode:{unit.id}", label, (unit.place,), rule="12.1", menu=OTHER, weight=1
            )
            yield Plan(offer, partial(_change_mode, ids(riders), label))


def _leave(unit: str, game: Glory, _: None) -> Steps:
    return leave(game, game.unit(unit))


def _change_mode(units: Ids, text: Words, game: Glory, _: None) -> None:
    riders = game.find(units)
    game.update(riders, dismounted=not riders[0].dismounted)
    game.set_activation(spent=game.activation.spent | dict.fromkeys(units, MOUNTING))
    for unit in riders:
        game.has_acted(unit)
    game.tell("mode", "12.1", t("{order}.", order=text), *riders)


@stored("glory.move-step")
class MoveStep(Step[Glory]):
    def _plans(self, game: Glory) -> list[Plan]:
        known = game.position.units
        units = [known[unit] for unit in game.activation.units if unit in known]
        movers = [unit for unit in units if can_move(game, unit)]
        present = [unit for unit in movers if unit.place]
        moves = list(_moves(game, movers))
        free = {
            unit for plan in moves if isinstance(plan.offer, Move) for unit in plan.offer.pieces
        }
        return [
            *moves,
            *_column(game, units, [unit for unit in movers if unit.id in free]),
            *_facings(game, units),
            *work_orders(game, present),
            *_others(game, present),
        ]

    def ask(self, game: Glory) -> Decision | None:
        if not (plans := self._plans(game)):
            return None
        offers = [plan.offer for plan in plans]
        done = Option("done", t("End movement"), rule="3.3", weight=6)
        if any(isinstance(offer, Move) for offer in offers):
            prompt = t("Move and face the units of {name}.", name=all_called(command_title(game)))
        else:
            prompt = t("{name} has moved. Mend any facing.", name=all_called(command_title(game)))
        return Decision(
            game.activation.side, prompt, "7.1", (*offers, done), default="done", plans=plans
        )

    def run(self, game: Glory) -> Steps:
        end_stacked_columns(game)  # B10
        return ()

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return self.run(game)
        return *follow(game.offered or self._plans(game), game, offer, answer), self
