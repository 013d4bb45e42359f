"""7.6: retreats and routs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.offers import Move, Offer, Option, Path, Route, Ways
from cvgame.engine.plans import follow
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.gcacw.combat.losses import TakeLosses
from cvgame.games.gcacw.hooks import Motion
from cvgame.games.gcacw.leaders import attended
from cvgame.games.gcacw.position import Ids, Leader, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, names, obeys, title
from cvgame.games.gcacw.ways import bar_entry

HOLD_GROUND = StandingOrder("hold-ground", t("Never retreat by choice after a combat"))
PRIORITIES = (
    t("farther from the enemy, along a route"),
    t("farther from the enemy"),
    t("clear of enemy zones of control"),
    t("in an enemy zone, but held by friends"),
    t("in an enemy zone, and empty"),
    t("held by the enemy"),
)


class Retreats(Ways):
    """Every step must have the best priority there is, so the legal paths are few."""

    def __init__(
        self, game: Gcacw, units: Sequence[Unit], kind: str, foe: str, closed: Ids
    ) -> None:
        self.game = game
        self.units = units
        self.start = units[0].place
        self.foe = foe
        self.closed = closed
        self.motion: Motion = "cavalry-retreat" if kind == "cavalry" else "retreat"
        table, side = game.charts.retreats, units[0].side
        self.least, self.most = table.rout if kind in ("rout", "cavalry") else table.retreat
        self.losses = table.losses
        self.enemies = game.stacks(enemy_of(side))
        self.zones = game.zones(enemy_of(side))
        self._ranked: dict[str, dict[str, int]] = {}

    def _bar(self, before: str, place: str) -> Refusal | None:
        if place in self.closed:
            return Refusal("7.6", t("A retreat never enters a hex that the attack came from."))
        bars = (bar_entry(self.game, unit, before, place, self.motion) for unit in self.units)
        return next(filter(None, bars), None)

    def _priority(self, before: str, place: str, route: bool) -> int:
        if place in self.enemies:
            return 5
        if place in self.zones:
            return 3 if self.game.troops(place, self.units[0].side) else 4
        distance = self.game.board.grid.distance
        if distance(place, self.foe) <= distance(before, self.foe):
            return 2
        return 0 if route else 1

    def _next(self, path: Path) -> dict[str, int]:
        """The hexes that could follow a path, each with its priority."""
        here = path[-1] if path else self.start
        if here not in self._ranked:
            self._ranked[here] = {
                place: self._priority(here, place, passage.route)
                for place, passage in self.game.terrain.steps(here).items()
                if place != self.start and not self._bar(here, place)
            }
        return {place: rank for place, rank in self._ranked[here].items() if place not in path}

    def _leads_out(self, path: Path) -> bool:
        if self._may_stop(path):
            return True
        return len(path) < self.most and any(self._leads_out((*path, h)) for h in self._next(path))

    def _best(self, path: Path) -> tuple[int, list[str]]:
        """The best priority after a path, and its hexes. A dead end is never forced on a stack."""
        ranks = self._next(path)
        for best in sorted(set(ranks.values())):
            level = (place for place, rank in ranks.items() if rank == best)
            if places := [place for place in level if self._leads_out((*path, place))]:
                return best, places
        return 0, []

    def _may_stop(self, path: Path) -> bool:
        if len(path) < self.least or path[-1] in self.enemies:
            return False
        return len(path) == self.most or path[-1] not in self.zones

    def _paths(self, path: Path = (), loss: int = 0) -> Iterator[tuple[Path, int]]:
        if self._may_stop(path):
            yield path, loss
        if len(path) < self.most:
            rank, places = self._best(path)
            for place in places:
                yield from self._paths((*path, place), loss + self.losses[rank])

    @cached_property
    def first(self) -> Path:
        """Some legal path, or none; far cheaper than finding them all."""
        return next(self._paths(), ((), 0))[0]

    @property
    def open(self) -> bool:
        return self._leads_out(())

    @cached_property
    def paths(self) -> dict[Path, int]:
        """Each legal path with its loss, the cheapest and shortest first."""
        return dict(sorted(self._paths(), key=lambda each: (each[1], len(each[0]))))

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        routes: dict[str, Route] = {}
        for path, loss in self.paths.items():
            if path[: len(via)] == via:
                routes.setdefault(path[-1], Route(path, f"−{loss}" if loss else ""))
        return routes

    def price(self, path: Path) -> Words:
        if path not in self.paths:
            raise self._fault(path)
        hexes, loss = tn("{n} hex", "{n} hexes", len(path)), self.paths[path]
        return t("{hexes}, losing {n} manpower", hexes=hexes, n=loss) if loss else hexes

    def _fault(self, path: Path) -> Refusal:
        for index, place in enumerate(path[: self.most]):
            here = path[index - 1] if index else self.start
            rank, places = self._best(path[:index])
            if place not in self.game.board.grid.around[here]:
                return Refusal("7.6", t("A retreat goes from one hex to the next."))
            if place == self.start or place in path[:index]:
                return Refusal("7.6", t("A retreat never enters a hex twice."))
            if place not in places:
                reason = t("A better hex must be taken: one {priority}.", priority=PRIORITIES[rank])
                if self._next(path[:index]).get(place, rank + 1) <= rank:
                    reason = t("The retreat could not be finished that way.")
                barred = self.game.terrain.obstacle(here, place) or self._bar(here, place)
                return barred or Refusal("7.6", reason)
        if self.least <= len(path) <= self.most:
            return Refusal("7.6", t("The retreat cannot stop on the enemy or in his zone."))
        return self._length()

    def _length(self) -> Refusal:
        return Refusal("7.6", t("This retreat is {a} to {b} hexes.", a=self.least, b=self.most))

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        if place not in self.game.country.area:
            return Refusal("7.6", t("A retreat never leaves the playing area."))
        passed = any(place in path for path in self.paths)
        if passed and (place in self.zones or place in self.enemies):
            return Refusal("7.6", t("The retreat cannot stop on the enemy or in his zone."))
        if passed or self.game.board.grid.distance(self.start, place) > self.most:
            return self._length()
        reason = t(
            "Each step must be the best there is: clear of the enemy’s zones, then farther from "
            "him, then along a route. No such path ends there."
        )
        return Refusal("7.6", reason)


@stored("gcacw.retreat")
class Retreat(Step[Gcacw]):
    units: Ids
    kind: str
    """retreat, rout, voluntary or cavalry."""
    foe: str
    """The hex from which distance is measured."""
    closed: Ids = ()

    def _ways(self, game: Gcacw) -> Retreats:
        return Retreats(game, game.find(self.units), self.kind, self.foe, self.closed)

    def _leaders(self, game: Gcacw, units: Sequence[Unit]) -> list[Leader]:
        place = units[0].place
        return [
            leader
            for leader in game.leaders(units[0].side, place)
            if any(obeys(unit, leader) for unit in units)
            or not attended(game, leader, place, self.units)
        ]

    def ask(self, game: Gcacw) -> Decision | None:
        units = game.find(self.units)
        if not units:
            return None
        ways, name = self._ways(game), title(units)
        offers: list[Offer] = []
        if ways.open:
            pieces = ids(units) + ids(self._leaders(game, units))
            offers.append(Move("retreat", t("Retreat"), pieces, ways.start, ways, rule="7.6"))
        offers += [plan.offer for plan in game.hooks.retreat_plans(game, units, ways.motion)]
        if all(offer.barred for offer in offers):
            return None
        focus: Path = (ways.start,)
        side, span = units[0].side, {"a": ways.least, "b": ways.most}
        if self.kind == "voluntary":
            prompt = t("{name} may hold, or retreat {a} to {b} hexes.", name=name, **span)
            every = (*offers, Option("hold", t("Hold the ground"), weight=50))
            return Decision(
                side, prompt, "7.6", every, default="hold", focus=focus, order=HOLD_GROUND.id
            )
        focus += ways.first[-1:]  # so that the way out is in view
        if self.kind == "rout":
            prompt = t(
                "{name} is routed: drag it {a} to {b} hexes, to a lit hex.", name=name, **span
            )
        else:
            prompt = t(
                "{name} retreats: drag it {a} to {b} hexes, to a lit hex.", name=name, **span
            )
        return Decision(side, prompt, "7.6", tuple(offers), focus=focus)

    def run(self, game: Gcacw) -> Steps:
        units = game.find(self.units)
        if units and self.kind != "voluntary":
            text = t("With no way out, {units} must surrender.", units=names(units))
            game.log("surrender", "7.6", text, units[0].side, places=(units[0].place,))
            for unit in units:
                game.lose(unit, unit.manpower, "retreat")
        return ()

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        if offer == "hold":
            return ()
        units, ways = game.find(self.units), self._ways(game)
        if offer != "retreat":
            return follow(game.hooks.retreat_plans(game, units, ways.motion), game, offer, answer)
        leaders, loss = self._leaders(game, units), ways.paths[answer]
        text = t("{name} retreats to {place}.", name=title(units), place=game.label(answer[-1]))
        pieces, places = ids(units) + ids(leaders), (ways.start, *answer)
        game.log("move", "7.6", text, units[0].side, pieces=pieces, places=places)
        steps: Steps = ()
        for place in answer:
            if place not in ways.enemies:
                game.shift(units, leaders, place)
                steps += game.hooks.entered(game, game.find(self.units), place, ways.motion)
        cause: Any = ways.motion
        return TakeLosses(self.units, loss, cause), *steps
