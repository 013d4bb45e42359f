"""The best thing that one force can do with its move, by land or by water."""

from collections.abc import Iterator
from math import fsum
from typing import Final, NamedTuple

from cvgame.engine.offers import Path
from cvgame.engine.sides import UNION, Side
from cvgame.games.people import interception
from cvgame.games.people.column import capacity
from cvgame.games.people.march import LIVING_OFF_THE_LAND
from cvgame.games.people.opponent.fights import Party, Shore, fight, party
from cvgame.games.people.opponent.outlook import Outlook, merged, resized
from cvgame.games.people.position import Force, March
from cvgame.games.people.sailing import PASSING_ROLL, landings
from cvgame.games.people.supply import has_loc
from cvgame.games.people.ways import Marches

WORTH_A_MARKER: Final = 0.45
LOOSE_SP: Final = 0.25
"""What each SP that could be picked up adds to a route, when routes are shortlisted."""
Roads = dict[tuple[object, ...], dict[str, list[str]]]


class Course(NamedTuple):
    worth: float
    carried: int
    """The infantry that sets out."""
    path: Path = ()
    converts: bool = False
    """The army first places a PC where it stands."""
    leg: int = 0
    """The spaces to go before there is something more to do."""
    wins: float | None = None
    """The chance of winning the battle at its end, if there is one."""


class Planner:
    """The outlook has the column and what it `left` in its space as one stack.

    So taking up or dropping SP changes nothing in the plan, and cannot go on for ever.
    """

    def __init__(self, outlook: Outlook, march: March, left: Force, roads: Roads) -> None:
        self.outlook, self.march, self.left = outlook, march, left
        self.game, self.side, self.ground = outlook.game, outlook.side, outlook.ground
        self.column, self.start = march.force, march.force.place
        self.riders = self.game.sp(self.column) - self.column.infantry
        self.room = 0 if march.kind == "cavalry" else capacity(self.game, march) - self.riders
        self.total = self.column.infantry + left.infantry
        self.most = max(0, min(self.room, self.total - left.spent))
        if march.kind == "division" and march.came_from:
            self.most = self.column.infantry
        if left.army and self.game.sp(left) == left.infantry:  # 5.36
            self.most = max(min(1, self.most), min(self.most, self.total - 1))
        self.spaces = march.allowance - march.used
        self.hostile = self.game.hostile(self.side)
        self.ways = Marches(self.game, march)
        self.ways.armed = self.most + self.riders > 0
        kind = march.kind == "division", self.ways.armed, bool(march.leader), march.grant
        self.roads = roads.setdefault(kind, {})

    def _exits(self, place: str) -> list[str]:
        if place not in self.roads:
            links = self.game.board.land[place]
            self.roads[place] = [link.end for link in links if not self.ways.closed(link)]
        return self.roads[place]

    def _loads(self) -> list[int]:
        """The numbers of infantry worth setting out with."""
        most, least = self.most, int(not self.riders)
        if self.march.grant.goal:
            return [self.column.infantry]
        if not self.march.leader or self.march.by_water:
            return list(range(most, least - 1, -1)) or [most]
        loads = [most, most - 1] if self.outlook.careful else [most]
        if self.outlook.careful and (self.start in self.outlook.wards or self.left.army):
            loads += [most // 2, most - 3]
        return [n for n in dict.fromkeys(loads) if n >= least] or [most]

    def _routes(self) -> list[tuple[float, Path]]:
        """The shortest way to each space, and any longer one that passes more of worth."""
        prizes, forces = self.ground.prizes, self.outlook.forces
        gathers = bool(self.march.leader) and self.room > 0
        best, found = {self.start: 0.0}, list[tuple[float, Path]]()
        layer: dict[str, tuple[float, Path]] = {self.start: (0.0, ())}
        for _ in range(self.spaces):
            following: dict[str, tuple[float, Path]] = {}
            for place, (worth, path) in layer.items():
                for end in () if path and place in self.hostile else self._exits(place):
                    if end == self.start or end in path:
                        continue
                    more = worth
                    if gathers and end not in self.hostile:
                        more += min(6, prizes.get(end, 0))
                        if (there := forces.get(end)) and not there.generals:
                            more += LOOSE_SP * min(4, there.infantry)
                    if more > best.get(end, -1) + 0.25:
                        best[end], following[end] = more, (more, (*path, end))
            found += (layer := following).values()
        return found

    def _shortlist(self) -> list[Path]:
        outlook, routes = self.outlook, self._routes()
        lure, prizes, forces = outlook.lure, self.ground.prizes, outlook.forces
        direct = {path[-1]: path for _, path in reversed(routes)}
        attacks = [path for end, path in direct.items() if end in self.hostile]
        attacks.sort(
            key=lambda path: -prizes.get(path[-1], 0) - self.game.sp_at(path[-1], outlook.enemy)
        )
        if self.march.must_attack and attacks:
            return attacks
        free = [(worth, path) for worth, path in routes if path[-1] not in self.hostile]
        stride = 2 if self.column.army else 1  # an army spends a space on each PC
        free.sort(key=lambda r: -r[0] - 0.2 * lure[r[1][-1]] + 0.1 * stride * len(r[1]))
        ends = [end for end in direct if end not in self.hostile]
        friends = [e for e in ends if e in outlook.wards or (e in forces and forces[e].generals)]
        friends.sort(key=lambda e: -outlook.wards.get(e, 0) - self.game.sp_at(e, self.side))
        ends.sort(key=lambda end: -prizes.get(end, 0) - 0.3 * lure[end])
        if not self.march.leader:
            return [direct[end] for end in dict.fromkeys([*ends[:2], *friends[:2]])] + attacks[:1]
        sweeps = [path[:n] for _, path in free[:4] for n in (len(path), 3)]
        near = [
            direct[end]
            for end in (*ends[:3], *friends[:3], *self._exits(self.start))
            if end in direct
        ]
        return list(dict.fromkeys([*sweeps, *near, *attacks[:5]]))

    def courses(self) -> Iterator[Course]:
        """Every course that is weighed. Staying where it is is not among them."""
        loads = self._loads()
        if self.march.by_water:
            yield from self._voyages(loads)
            return
        careful, army = self.outlook.careful, bool(self.column.army)
        sows = careful and self.march.kind in ("army", "corps") and not self.march.grant.goal
        paths = self._shortlist()
        if army and self.ground.control[self.start] != self.side and not self.march.must_attack:
            paths.append(())
        tried = []
        for path in paths:
            rich = any(self.ground.prizes.get(place, 0) > WORTH_A_MARKER for place in path[:-1])
            for sow in (False, True) if sows and rich else (False,):
                if course := self._walk(path, loads[0], sow):
                    tried.append((course, sow))
                    yield course
        for course, sow in sorted(tried, key=lambda each: -each[0].worth)[:3]:
            yield from filter(None, (self._walk(course.path, load, sow) for load in loads[1:]))

    def _walk(self, path: Path, load: int, sow: bool) -> Course | None:
        """Follow a path: placing PCs, picking up loose SP and, to `sow`, leaving 1 SP on prizes."""
        outlook, ground, game, side = self.outlook, self.ground, self.game, self.side
        stacks = {self.start: resized(self.left, self.total - load)}
        marks: dict[str, Side | None] = {}
        spare = self.spaces - len(path) if self.column.army else 0
        route, carried, leg, extra = (self.start, *path), load, len(path), 0.0
        attack = bool(path) and path[-1] in self.hostile
        supplied = [self.start] if self.start in ground.supplied[side] else []
        loc, open_behind, fed_behind = False, False, False
        for index, place in enumerate(route[: len(route) - attack]):
            loc = has_loc(game, side, place) or open_behind
            fed = loc or fed_behind or place in ground.supplied[side]
            supplied += [place] * fed
            there = stacks.get(place) or game.at(place, side)
            own, before = ground.control[place] == side, (carried, len(marks))
            prize = ground.prizes.get(place, ground.stakes[place] + WORTH_A_MARKER)
            passing = 0 < index < len(path)
            if place == game.position.capitals.get(outlook.enemy) and index:
                extra += self._capture(place)
            if there.army and self.column.army and index:
                if index == len(route) - attack - 1:
                    return None  # 5.24
            elif not own and spare and (loc or game.year >= LIVING_OFF_THE_LAND):
                marks[place], spare, own = side, spare - 1, True
            elif sow and passing and not own and not there.infantry:
                wanted = fed and (prize > WORTH_A_MARKER or not loc)
                if wanted and carried > 1:
                    stacks[place], carried = resized(there, 1), carried - 1
            if passing and own and self.march.leader and not there.generals:
                keep = int(place in outlook.wards or game.fort(place) is not None or side != UNION)
                taken = min(self.room - carried, there.infantry - there.spent - keep)
                if taken > 0 and place != game.position.capitals.get(side):
                    stacks[place], carried = resized(there, there.infantry - taken), carried + taken
            if index and before != (carried, len(marks)):
                leg = min(leg, index)
            open_behind = loc and own
            fed_behind = fed and (own or (stacks.get(place) or there).infantry > 0)
        column, end = resized(self.column, carried, route[-1]), route[-1]
        if not path and not marks:
            return None
        who = party(game, column, open_behind, self.march.leader)
        stopped, cost = self._interception(path, who)
        extra -= 0.03 * len(path)
        if not attack:
            stacks[end] = merged(column, stacks.get(end) or outlook.forces.get(end))
            worth, wins = outlook.gain(stacks, marks, supplied), None
        elif who.sp:
            supplied += [end] * fed_behind
            worth, wins = self._assault(column, who, route[-2], stacks, marks, supplied)
        else:
            return None
        worth += extra
        worth += cost - stopped * max(0, worth)
        return Course(worth, load, path, self.start in marks, leg, wins)

    def _interception(self, path: Path, who: Party) -> tuple[float, float]:
        """The chance that an enemy beside the road stops the move, and what that may cost."""
        outlook, game, stopped, cost = self.outlook, self.game, 0.0, 0.0
        if self.march.challenged or not who.sp or not outlook.careful:
            return 0, 0
        for striker in outlook.strikers:
            place = next(
                (p for p in path if striker.reach.get(p) == 1 and p not in self.hostile), ""
            )
            if place and (stack := outlook.forces.get(striker.place)):
                field = outlook.field(place, outlook.enemy, intercepted=True)
                result = fight(game.war, who._replace(supplied=True), striker.party, field)
                chance = interception.good_faces(game, stack) / 6
                stopped = max(stopped, chance * (1 - result.wins))
                cost = min(cost, chance * outlook.spoils(result, self.side))
        return stopped, cost

    def _capture(self, place: str) -> float:
        """What falls with a space, besides its PC."""
        game, enemy = self.game, self.outlook.enemy
        worth = (game.fort(place) == enemy) * (0.7 + self.ground.dams.get(place, 0))
        if game.position.capitals.get(enemy) == place:
            worth += game.charts.capital_loss[enemy] + 4
        return worth

    def _assault(
        self,
        column: Force,
        who: Party,
        back: str,
        stacks: dict[str, Force],
        marks: dict[str, Side | None],
        supplied: list[str],
    ) -> tuple[float, float]:
        outlook, game, place = self.outlook, self.game, column.place
        enemy, position = game.at(place, outlook.enemy), game.position
        field = outlook.field(place, outlook.enemy)
        if self.march.by_water:
            arms = (
                place in position.ironclads,
                place in position.torpedoes,
                place == position.hunley,
            )
            field = field._replace(
                shore=Shore(position.amphibious + self.march.grant.landing, *arms)
            )
        result = fight(game.war, who, outlook.standing(enemy), field)
        lost = min(round(result.lost), max(0, column.infantry - 1))
        column = resized(column, column.infantry - lost)
        # The loser's stack leaves the space, but only its losses leave the map.
        won = outlook.gain(stacks | {place: column}, marks, supplied) + outlook.post(enemy)
        won += self._capture(place)
        beaten = merged(
            resized(column, column.infantry, back), stacks.get(back) or outlook.forces.get(back)
        )
        failed = outlook.gain(stacks | {back: beaten}, marks, supplied)
        if self.ground.control[back] == outlook.enemy and back not in marks:
            failed -= outlook.sp_worth[self.side]  # 7.61
        terms = (
            result.wins * won,
            (1 - result.wins) * failed,
            outlook.spoils(result, self.side),
            lost * outlook.sp_worth[self.side],
        )
        return fsum(terms), result.wins

    def _voyages(self, loads: list[int]) -> Iterator[Course]:
        outlook, game, prizes = self.outlook, self.game, self.ground.prizes
        found = landings(game, self.march)

        def appeal(port: str) -> float:
            worth = prizes.get(port, 0) + self.ground.dams.get(port, 0) + 0.1 * outlook.lure[port]
            worth += 0.1 * outlook.wards.get(port, 0)
            return worth / (1 + (port in self.hostile) + game.sp_at(port, outlook.enemy))

        for port in sorted(found, key=lambda port: -appeal(port))[:7]:
            faces = 7 - PASSING_ROLL + self.march.grant.guns
            passes = min(1, faces / 6) if found[port].guns else 1
            for load in loads:
                stacks = {self.start: resized(self.left, self.total - load)}
                column, wins = resized(self.column, load, port), None
                if column.army and game.at(port, self.side).army:
                    continue
                if port in self.hostile:
                    who = party(game, column, leader=self.march.leader)
                    worth, wins = self._assault(column, who, self.start, stacks, {}, [])
                else:
                    worth = outlook.gain(stacks | {port: merged(column, outlook.forces.get(port))})
                    worth += self._capture(port)
                yield Course(worth * passes, load, (port,), False, 1, wins)
