"""8.1: giving orders to an activated stack, as a whole or in parts."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, partial
from typing import Any, ClassVar, TypeAlias

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Choice, Move, Option, Path, Pick
from cvgame.engine.plans import Plan, follow
from cvgame.engine.refusal import Refusal
from cvgame.engine.steps import Step, Steps
from cvgame.engine.words import Words, t
from cvgame.games.valley.position import Ids, Unit
from cvgame.games.valley.referee import Valley, ids, title
from cvgame.games.valley.ways import ways_of

Go: TypeAlias = Callable[[Valley, Ids, Path], Steps]


def group_moves(game: Valley, key: str, units: list[Unit], go: Go, leader: str = "") -> list[Plan]:
    """The whole group, each piece alone, and a way to pick others. A `leader` must go too."""
    units = [unit for unit in units if unit.mobile]
    if not units or (leader and leader not in ids(units)):
        return []
    parts = {key: units}
    if len(units) > 1:
        parts |= {unit.id: [unit] for unit in units if leader in ("", unit.id)}
    plans = []
    for name, part in parts.items():
        ways = ways_of(game, part)
        if ways.open:
            label, weight = t("Move {name}", name=title(part)), 60 if name == key else 4
            rule = "8.7" if part[0].entrained else "8.0"
            going = ids(part)
            offer = Move(f"move:{name}", label, going, ways.start, ways, rule=rule, weight=weight)
            plans.append(Plan(offer, partial(_go, go, going)))
    if plans and len(units) > 2 and not game.activation.chosen:
        pick = Pick(
            f"split:{key}",
            t("Choose who marches"),
            tuple(Choice(unit.id, unit.name, (unit.id,)) for unit in units),
            most=len(units),
            allow=partial(_needs_leader, leader),
            rule="8.1",
            detail=t("Whoever is left behind in the middle of a march moves no further."),
            menu=t("Split"),
            weight=3,
        )
        plans.append(Plan(pick, lambda game, chosen: game.set_activation(chosen=chosen)))
    return plans


def _go(go: Go, group: Ids, game: Valley, path: Path) -> Steps:
    return go(game, group, path)


def _needs_leader(leader: str, chosen: Ids) -> None:
    if leader and leader not in chosen:
        raise Refusal("6.21", t("The commander who reacted must go too."))


@cache
def _done(rule: str) -> Option:
    return Option("done", t("Done"), rule=rule, weight=25)


class Orders(Step[Valley], ABC):
    """Asks again and again, until the player is done or nothing more can be done."""

    __slots__ = ()
    rule: ClassVar[str]

    @abstractmethod
    def prompt(self, game: Valley, units: list[Unit]) -> Words: ...

    @abstractmethod
    def plans(self, game: Valley, key: str, units: list[Unit]) -> list[Plan]:
        """What one group can do. `key` keeps its offers' ids apart from another group's."""

    def _groups(self, game: Valley) -> dict[str, list[Unit]]:
        activation = game.activation
        parts = {"column": activation.column, "stack": activation.waiting}
        groups: dict[str, list[Unit]] = {}
        for key, part in ({"chosen": activation.chosen} if activation.chosen else parts).items():
            for unit in game.find(part) if part else ():
                groups.setdefault(f"{key}-train" if unit.entrained else key, []).append(unit)
        return groups

    def _plans(self, game: Valley) -> tuple[list[Unit], list[Plan]]:
        """The first group that can still do something, and the plans of all that can."""
        first: list[Unit] = []
        found: list[Plan] = []
        for key, units in self._groups(game).items():
            plans = self.plans(game, key, units)
            for plan in plans:
                if plan.offer.barred is None:
                    first = first or units
                    found += plans
                    break
        return first, found

    def ask(self, game: Valley) -> Decision | None:
        (units, plans), activation = self._plans(game), game.activation
        if not plans:
            return None
        offers = [plan.offer for plan in plans]
        if activation.chosen:
            offers.append(Option("regroup", t("Back to the whole stack"), rule="8.1", weight=2))
        offers.append(_done(self.rule))
        prompt, focus = self.prompt(game, units), (units[0].place,)
        side, rule = activation.side, self.rule
        return Decision(side, prompt, rule, tuple(offers), default="done", focus=focus, plans=plans)

    def run(self, game: Valley) -> Steps:
        return self.answer(game, "regroup", None) if game.activation.chosen else ()

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return ()
        if offer == "regroup":
            game.set_activation(chosen=())
            return (self,)
        return *follow(game.offered or self._plans(game)[1], game, offer, answer), self
