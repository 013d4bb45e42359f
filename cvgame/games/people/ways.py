"""5.1, 5.42 and 5.9: where a force can march; and moves that go straight to their end."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Final, NamedTuple

from cvgame.boards.graph import Link
from cvgame.boards.search import cheapest, spread
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Path, Route, Ways
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, UNION, enemy_of
from cvgame.engine.words import Words, t, tn
from cvgame.games.people.position import Force, March
from cvgame.games.people.referee import People
from cvgame.games.people.supply import is_rail
from cvgame.games.people.war import ROADS
from cvgame.games.people.waters import barrier

RAIL_BONUS: Final = 2
FAR: Final = 99


class _Progress(NamedTuple):
    place: str
    used: int
    by_rail: bool
    stopped: bool


def rides(game: People, march: March, link: Link) -> bool:
    """5.91, 5.92: whether a step keeps the rail bonus."""
    side = march.force.side
    return (
        is_rail(game, link)
        and game.control(link.end) == side
        and link.end not in game.hostile(side)
    )


def has_open_road(game: People, stack: Force) -> bool:
    """Whether a link leads out that `Marches.closed` shuts to nobody but a forced march."""
    side, forces = stack.side, game.position.forces
    for link in game.board.land[stack.place]:
        if link.kind in ROADS and not link.bars and game.control(link.end) == side:
            there = forces.get(link.end)
            if (there is None or there.side == side) and game.fort(link.end) in (None, side):
                return True
    return False


class Marches(Ways):
    def __init__(self, game: People, march: March) -> None:
        self.game = game
        self.march = march
        self.side = march.force.side
        self.start = march.force.place
        self.hostile = game.hostile(self.side)
        self._theirs = game.controlled(enemy_of(self.side))
        self.armed = game.sp(march.force) > 0
        self._exits: dict[str, list[Link]] = {}

    def closed(self, link: Link) -> Refusal | None:
        """Why the force may not take a link."""
        game, march, end = self.game, self.march, link.end
        if link.kind == "b_and_o":
            return Refusal("10.24", t("No force moves along the B&O in a strategy round."))
        if link.kind == "dotted" and not self._climbs:
            reason = t("Only a Confederate general takes this track, on a 3 or a campaign card.")
            return Refusal("5.10", reason)
        if link.bars and (bar := barrier(game, self.side, link)):
            if bar == end and game.fort(end) == enemy_of(self.side):
                rule = "6.24" if self.side == UNION else "6.25"
                return Refusal(rule, t("The fort at {place} bars the crossing.", place=bar))
            return Refusal("6.25", t("Union gunboats bar the crossing at {place}.", place=bar))
        theirs = end in self._theirs
        if not self.armed and (
            theirs or end in self.hostile or game.at(end, enemy_of(self.side)).generals
        ):
            return Refusal("5.71", t("A general without SP cannot enter the enemy’s spaces."))
        if march.kind == "division" and theirs and not self._at_home(end):
            reason = t("A division cannot enter an enemy-controlled space in that state.")
            return Refusal("5.42", reason)
        if march.grant.goal:
            distances = game.war.distances(march.grant.goal)
            if distances.get(end, FAR) >= distances.get(link.start, FAR):
                reason = t("The army must take a shortest way to {place}.", place=march.grant.goal)
                return Refusal("4.26", reason)
        return None

    @cached_property
    def _climbs(self) -> bool:
        grant, play = self.march.grant, self.game.position.play
        on_a_three = grant.ops == 3 and not (play and play.as_event)
        return (
            self.side == CONFEDERATE and bool(self.march.leader) and (grant.campaign or on_a_three)
        )

    def _at_home(self, place: str) -> bool:
        """5.42. A border state that the Union has won is a Northern state (12.13)."""
        own = self.game.holder(self.game.board.spaces[place].state) == self.side
        return own and (self.side == UNION or self.game.war.homes[place] == CONFEDERATE)

    def _links(self, place: str) -> list[Link]:
        if place not in self._exits:
            land = self.game.board.land[place]
            self._exits[place] = [link for link in land if self.closed(link) is None]
        return self._exits[place]

    @cached_property
    def _to_enemy(self) -> dict[str, int]:
        """The steps from each space to an attack."""
        approaches = self.game.war.approaches

        def back(place: str) -> list[str]:
            return [link.start for link in approaches[place] if self.closed(link) is None]

        return spread(sorted(self.hostile), back, self.march.allowance - self.march.used)

    def can_attack(self, place: str, used: int) -> bool:
        return used + self._to_enemy.get(place, FAR) <= self.march.allowance

    @cached_property
    def bound(self) -> bool:
        """4.52: the force has yet to attack, and can."""
        if not self.march.must_attack:
            return False
        # As `can_attack` from the start, but an enemy is mostly found long before the map is known.
        seen, ring = {self.start}, {self.start}
        for _ in range(self.march.allowance - self.march.used + 1):
            if not self.hostile.isdisjoint(ring):
                return True
            ring = {link.end for place in ring for link in self._links(place)} - seen
            seen |= ring
        return False

    def _limit(self, by_rail: bool) -> int:
        return self.march.allowance + RAIL_BONUS * by_rail

    def _follow(self, path: Path) -> _Progress:
        march = self.march
        here, used, by_rail, stopped = self.start, march.used, march.by_rail, False
        for place in path:
            if stopped:
                raise Refusal("5.11", t("The move stops at the enemy in {place}.", place=here))
            link = self.game.board.link(here, place)
            if link is None:
                raise Refusal("5.11", t("A move follows roads and railroads from space to space."))
            if refusal := self.closed(link):
                raise refusal
            by_rail = by_rail and rides(self.game, march, link)
            here, used, stopped = place, used + 1, place in self.hostile
        if used > self._limit(by_rail):
            raise self._too_far(here, used)
        return _Progress(here, used, by_rail, stopped)

    def _too_far(self, place: str, used: int) -> Refusal:
        reason = tn(
            "{place} is {n} space away; the force has {left} left.",
            "{place} is {n} spaces away; the force has {left} left.",
            used - self.march.used,
            place=place,
            left=max(0, self.march.allowance - self.march.used),
        )
        return Refusal("5.13", reason)

    def _shirks(self, place: str, used: int) -> Refusal | None:
        if self.bound and not self.can_attack(place, used):
            return Refusal("4.52", t("The force must attack, and could not from there."))
        return None

    def price(self, path: Path) -> Words:
        place, used, by_rail, _ = self._follow(path)
        if refusal := self._shirks(place, used):
            raise refusal
        if by_rail:
            return t("{n} of {most} spaces, by rail", n=used, most=self._limit(True))
        return t("{n} of {most} spaces", n=used, most=self.march.allowance)

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        here, used, by_rail, stopped = self._follow(via)
        routes = {here: Route(via, str(used))} if via and not self._shirks(here, used) else {}
        if stopped:
            return routes
        best: dict[str, Path] = {}
        for rail in (True, False) if by_rail else (False,):

            def exits(place: str, rail: bool = rail) -> list[tuple[str, int]]:
                links = self._links(place)
                return [(x.end, 1) for x in links if not rail or rides(self.game, self.march, x)]

            found = cheapest(here, exits, self._limit(rail) - used, stops=self.hostile)
            for place, cost in found.costs.items():
                if place != here and (place not in best or cost < len(best[place])):
                    best[place] = found.path(place)
        for place, path in best.items():
            if not (self.bound and self._shirks(place, used + len(path))):
                routes[place] = Route(via + path, str(used + len(path)))
        return routes

    @property
    def open(self) -> bool:
        """Whether there is any move at all; far cheaper than `reach`."""
        march = self.march
        return any(
            march.used < self._limit(march.by_rail and rides(self.game, march, link))
            for link in self._links(self.start)
        )

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        here, used, _, stopped = self._follow(via)
        land = self.game.board.land
        if stopped:
            return Refusal("5.11", t("The move stops at the enemy in {place}.", place=here))
        if place == here:
            return Refusal("5.11", t("The force is there already."))
        # What is wrong with the most direct way is what the player needs to hear.
        direct = cheapest(here, lambda p: ((link.end, 1) for link in land[p]), goal=place)
        if place not in direct.costs:
            return Refusal("5.11", t("No road or railroad leads there."))
        if used + direct.costs[place] > self._limit(True):
            return self._too_far(place, used + direct.costs[place])
        try:
            self.price(via + direct.path(place))
        except Refusal as refusal:
            return refusal
        return Refusal("5.11", t("The force cannot end its move there."))

    def sample(self, generator: Generator) -> Path:
        """Half of all moves make for the enemy, or random play would seldom see a battle."""
        routes = self.reach()
        attacks = [place for place in routes if place in self.hostile]
        return routes[
            generator.choice(attacks if attacks and generator.below(2) else list(routes))
        ].path


class Jumps(Ways):
    """A move whose path is only its destination: by sea, by rail over any distance."""

    def __init__(
        self,
        find: Callable[[], Mapping[str, tuple[str, Words]]],
        explain: Callable[[str], Refusal],
    ) -> None:
        """`find` gives each destination's figure, and how the journey is made."""
        self._find = find
        self._explain = explain

    @cached_property
    def ends(self) -> Mapping[str, tuple[str, Words]]:
        return self._find()

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        if via:
            self.price(via)
            return {via[0]: Route(via, self.ends[via[0]][0])}
        return {place: Route((place,), figure) for place, (figure, _) in self.ends.items()}

    def price(self, path: Path) -> Words:
        if len(path) != 1 or path[0] not in self.ends:
            raise self.why_not(path[-1], path[:-1])
        return self.ends[path[0]][1]

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        if via:
            return Refusal("", t("This move goes straight to its destination."))
        return self._explain(place)
