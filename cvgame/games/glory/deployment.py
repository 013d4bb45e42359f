"""The choices that a set-up leaves to each player, all of which one click accepts."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from typing import Any

from cvgame.boards.hexboard import hexes_of, hexside
from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Choice, Face, Move, Option, Path, Pick, Place, Route, Ways
from cvgame.engine.plans import Plan, follow
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import UNION, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.names import all_called, called
from cvgame.games.glory.position import Ids, Unit
from cvgame.games.glory.referee import Glory, ids, rank
from cvgame.games.glory.sedgwick import WriteOrder
from cvgame.games.glory.setup import choices, facings, holders, is_open, likely_facing, likely_place
from cvgame.games.glory.stacking import no_room


def preliminaries(battle: Battle) -> Steps:
    scenario, first = battle.scenario, battle.scenario.first_to_deploy
    open_choices = (each for each in scenario.assignments if len(each.to) > 1)
    return (
        *([LayPontoons()] if scenario.pontoon_area else []),
        *(step for side in (first, enemy_of(first)) for step in (Settle(side), Deploy(side))),
        *(Assign(battle.roster.select(each.units), each.to) for each in open_choices),
        *map(WriteOrder, scenario.sedgwick.wings if scenario.sedgwick else ()),
    )


class Placings(Ways):
    """A path is just the hex where the counter is put."""

    def __init__(self, game: Glory, unit: Unit) -> None:
        self.game = game
        self.unit = unit

    @cached_property
    def _allowed(self) -> Ids:
        return choices(self.game, self.unit)

    def places(self) -> Iterator[str]:
        unit = self.unit
        return (at for at in self._allowed if at != unit.place and is_open(self.game, unit, at))

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        return {place: Route((place,), "") for place in via[-1:] or self.places()}

    def price(self, path: Path) -> Words:
        if len(path) != 1 or path[0] not in self.places():
            raise self.why_not(path[-1])
        return self.game.label(path[0])

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        crowded = no_room(self.game, self.unit, place) if place in self._allowed else None
        reason = t("{name} may be set up only in the lit hexes.", name=called(self.unit.id))
        return crowded or Refusal(self.game.battle.scenario.rule, reason)


def _put(unit_id: str, game: Glory, path: Path) -> None:
    unit, place = game.unit(unit_id), path[0]
    joined = game.line(unit.side).get(place)
    game.update([unit], place=place, excused=False)
    if unit.fights:
        facing = joined[0].facing if joined else likely_facing(game, unit.side, place)
        game.turn_stack(unit.side, place, facing)


def _turn(side: Side, place: str, game: Glory, facing: int) -> None:
    game.turn_stack(side, place, facing)


@stored("glory.settle")
class Settle(Step[Glory]):
    """Moves any counter that other choices have left where it may not be."""

    side: Side

    def run(self, game: Glory) -> Steps:
        for unit in sorted(game.find(game.battle.placements), key=rank):
            allowed = choices(game, unit) if unit.side == self.side else ()
            if allowed and unit.place not in allowed:
                _put(unit.id, game, (likely_place(game, unit),))
        game.set(holders=holders(game))
        return ()


@stored("glory.deploy")
class Deploy(Step[Glory]):
    side: Side

    def _plans(self, game: Glory) -> Iterator[Plan]:
        rule = game.battle.scenario.rule
        for place, stack in game.stacks(self.side).items():
            for unit in sorted(stack, key=rank):
                if any((ways := Placings(game, unit)).places()):
                    key = f"move:{unit.id}"
                    move = Move(key, called(unit.id), (unit.id,), place, ways, rule=rule, weight=1)
                    yield Plan(move, partial(_put, unit.id))
        for place, stack in game.line(self.side).items():
            if len(allowed := facings(game, stack)) > 1:
                label = t("{name} in {place}", name=called(stack[0].id), place=place)
                facing = stack[0].facing if stack[0].facing in allowed else allowed[0]
                face = Face(
                    f"face:{place}", label, ids(stack), place, facing, allowed,
                    rule=rule, menu=t("Face"), weight=0,
                )  # fmt: skip
                yield Plan(face, partial(_turn, self.side, place))

    def ask(self, game: Glory) -> Decision | None:
        if not (offers := [plan.offer for plan in self._plans(game)]):
            return None
        accept = Option("accept", t("Accept this set-up"), weight=len(offers) // 2 + 1)
        prompt = t("Adjust your set-up: lit counters may move, and stacks may turn.")
        rule = game.battle.scenario.rule
        return Decision(self.side, prompt, rule, (*offers, accept), default="accept")

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "accept":
            return (Settle(self.side),)
        return (*follow(self._plans(game), game, offer, answer), self)


@stored("glory.assign")
class Assign(Step[Glory]):
    units: Ids
    commands: Ids

    def ask(self, game: Glory) -> Decision:
        rule, commands = game.battle.scenario.rule, game.roster.commands
        offers = tuple(
            Option(f"join:{c}", called(commands[c].title), rule=rule) for c in self.commands
        )
        prompt = t(
            "Choose the division that {names} will serve with.", names=all_called(self.units)
        )
        focus = tuple(unit.place for unit in game.find(self.units))
        return Decision(game.troops[self.units[0]].side, prompt, rule, offers, focus=focus)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        chosen = dict.fromkeys(self.units, offer.removeprefix("join:"))
        game.set(assigned=game.position.assigned | chosen)
        return ()


def _sites(game: Glory) -> dict[str, list[str]]:
    """Each hex of the near bank from which a pontoon may be laid, with the hexes opposite."""
    area, sites = game.battle.scenario.pontoon_area, dict[str, list[str]]()
    for place in game.battle.area(area) if area else ():
        for far in game.grid.neighbours(place):
            free = hexside(place, far) not in game.position.pontoons
            if free and "river" in game.board.features(place, far):
                sites.setdefault(place, []).append(far)
    return sites


@stored("glory.lay-pontoons")
class LayPontoons(Step[Glory]):
    def ask(self, game: Glory) -> Decision | None:
        pontoons, rule = game.position.pontoons, game.battle.scenario.rule
        if not (pontoons and _sites(game)):
            return None
        among = tuple(Choice(side, side, place=hexes_of(side)[0]) for side in pontoons)
        offers = (Pick("pontoon", t("Move a pontoon"), among), Option("accept", t("Accept these")))
        prompt = t("Choose where the pontoons lie.")
        return Decision(UNION, prompt, rule, offers, default="accept")

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        return () if offer == "accept" else (LayPontoon(answer[0]), self)


@stored("glory.lay-pontoon")
class LayPontoon(Step[Glory]):
    old: str
    near: str = ""

    def ask(self, game: Glory) -> Decision:
        sites, rule = _sites(game), game.battle.scenario.rule
        prompt = t("Choose its far end.") if self.near else t("Choose the pontoon’s near end.")
        offer = Place(
            "end", t("Pontoon"), tuple(sites[self.near] if self.near else sites), rule=rule
        )
        return Decision(UNION, prompt, rule, (offer,))

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if not self.near:
            return (LayPontoon(self.old, answer),)
        new = hexside(self.near, answer)
        game.set(
            pontoons=tuple(new if each == self.old else each for each in game.position.pontoons)
        )
        return ()
