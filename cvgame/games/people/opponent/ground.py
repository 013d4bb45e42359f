"""What the spaces are worth, by the scenario's ending and the time that is left."""

from collections.abc import Collection, Mapping
from functools import cached_property
from math import fsum
from typing import Final

from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side, enemy_of
from cvgame.games.people.politics import INVASION_SPACES, INVASION_WILL, MISSISSIPPI_WILL
from cvgame.games.people.position import Force
from cvgame.games.people.referee import FORTUNE_RISES, People
from cvgame.games.people.supply import lines

Stacks = Mapping[str, Force]
Marks = Mapping[str, Side | None]
SIGN: Final[dict[Side | None, int]] = {UNION: 1, CONFEDERATE: -1, None: 0}
ANY_SPACE: Final = 0.2
DECIDING_STATE: Final = 16
"""Added for a state that the victory conditions count."""
BLOCKED_ZONE: Final = 3.2
"""The Will and the SP that a zone costs the South each time that nothing gets through."""


class Ground:
    """Infantry with a LOC counts as holding its space, since it will at the end of the turn."""

    def __init__(self, game: People, side: Side) -> None:
        self.game, self.side = game, side
        position, war = game.position, game.war
        self.turns = war.last_turn - position.turn
        self.levies = sum(s.recruits for s in game.charts.turns[position.turn : war.last_turn])
        dealt = position.phase in ("strategy", "political", "attrition")
        coming = sum(
            s.cards for s in game.charts.turns[position.turn - (not dealt) : war.last_turn]
        )
        self.cards = {each: len(position.hands[each]) + coming for each in SIDES}
        """The rounds that each side has yet to play."""
        self.sure = 0.75 if position.hands[enemy_of(side)] or not dealt else 0.95
        self.control: dict[str, Side | None] = {**war.homes, **position.control}
        self.supplied = {each: self._supplied(each) for each in SIDES}
        self.owner = self.control | {
            place: force.side
            for place, force in position.forces.items()
            if force.infantry and place in self.supplied[force.side]
        }
        self.held: dict[str, tuple[int, int]] = {}
        for state, places in game.board.states.items():
            owners = [self.owner[place] for place in places]
            self.held[state] = owners.count(UNION), owners.count(CONFEDERATE)
        self._states: dict[tuple[str, int, int], float] = {}

    def _supplied(self, side: Side) -> set[str]:
        """11.1: a LOC grows along a chain of occupied spaces."""
        game = self.game
        found = {*lines(game, side).reached, *game.war.coastal_forts}
        posts = {f.place for f in game.forces(side) if f.infantry and self.control[f.place] != side}
        chain = sorted(posts & found)
        for place in chain:
            for link in game.board.land[place]:
                if link.end in posts and link.end not in found:
                    found.add(link.end)
                    chain.append(link.end)
        return found

    def _progress(self, side: Side, held: int, needed: int) -> float:
        if held >= needed:
            return 1 + 0.02 * min(2, held - needed)
        share, time = held / needed, min(1, self.cards[side] / (needed - held + 1))
        return (0.3 * share + 0.4 * share * share) * time

    def state(self, state: str, union: int, south: int) -> float:
        """Its worth to the Union, when each side holds so many of its spaces."""
        if (key := (state, union, south)) not in self._states:
            self._states[key] = self._state(state, union, south)
        return self._states[key]

    def _state(self, state: str, union: int, south: int) -> float:
        game, ending = self.game, self.game.war.ending
        facts, holder = game.charts.states[state], game.holder(state)
        counted = DECIDING_STATE * (ending.test == "states")
        if holder == UNION:
            if facts.side == CONFEDERATE or len(game.board.states[state]) < INVASION_SPACES:
                return 0
            stake = (2 * INVASION_WILL + FORTUNE_RISES) * (1 + 0.3 * min(2, self.turns))
            stake += counted * (not self.turns)
            short = 0.6 if south < INVASION_SPACES else 1
            return -stake * short * self._progress(CONFEDERATE, south, INVASION_SPACES)
        stake = facts.will + FORTUNE_RISES + min(4, self.levies)
        ours = stake + counted + DECIDING_STATE * (state in ending.union_states)
        if holder:
            ours += facts.will * (not facts.side)
            return ours * self._progress(UNION, union, facts.needed)
        theirs = stake + DECIDING_STATE * (state in ending.confederate_states)
        gained = ours * self._progress(UNION, union, facts.needed)
        return gained - theirs * self._progress(CONFEDERATE, south, facts.needed)

    def works(self, place: str) -> float:
        """12.2: both sides' Will moves when a resource space falls."""
        value = self.game.board.spaces[place].resource
        return (
            2 * value + FORTUNE_RISES if value and place not in self.game.position.destroyed else 0
        )

    @cached_property
    def stakes(self) -> dict[str, float]:
        """What each space is worth for itself, apart from its state."""
        game, position = self.game, self.game.position
        stakes = dict.fromkeys(game.board.spaces, ANY_SPACE)
        for place in game.war.resources:
            stakes[place] += self.works(place)
        ports = game.open_ports()
        zones = [game.board.spaces[port].zone for port in ports]
        closed = BLOCKED_ZONE * min(5, self.levies) * (6 - position.blockade) / 6
        for port, zone in zip(ports, zones, strict=True):
            for place in dict.fromkeys((port, game.war.guards.get(port, port))):
                stakes[place] += 0.8 * closed / zones.count(zone)
        return stakes

    @cached_property
    def dams(self) -> dict[str, float]:
        """12.8: each Confederate fort's share in keeping the Mississippi shut."""
        game = self.game
        river = () if game.position.mississippi else game.board.having("mississippi")
        forts = [place for place in river if game.fort(place) == CONFEDERATE]
        return {place: 0.7 * MISSISSIPPI_WILL / len(forts) for place in forts}

    def _steps(self, side: Side) -> dict[tuple[str, Side | None], float]:
        """What one more space of a state is worth to a side, by whom it is taken from."""
        found: dict[tuple[str, Side | None], float] = {}
        for state, (union, south) in self.held.items():
            now = self.state(state, union, south)
            for taken in (0, 1):
                more = (union + 1, south - taken) if side == UNION else (union - taken, south + 1)
                step = SIGN[side] * (self.state(state, *more) - now)
                found[state, enemy_of(side) if taken else None] = max(0, step)
        return found

    @cached_property
    def prizes(self) -> dict[str, float]:
        """What the side would gain by each space that it does not hold."""
        game, side, steps = self.game, self.side, self._steps(self.side)
        spaces, stakes = game.board.spaces, self.stakes
        found = {
            place: stakes[place] + steps[spaces[place].state, owner]
            for place, owner in self.owner.items()
            if owner != side
        }
        if (capital := game.position.capitals.get(enemy_of(side))) in found:
            found[capital] += game.charts.capital_loss[enemy_of(side)]
        return found

    def gain(self, stacks: Stacks, marks: Marks, supplied: Collection[str]) -> float:
        """To the side, if these stacks and PCs replace what is there."""
        forces, spaces = self.game.position.forces, self.game.board.spaces
        terms: list[float] = []
        counts: dict[str, tuple[int, int]] = {}
        for place in {**stacks, **marks} if marks else stacks:
            was, before = self.control[place], self.owner[place]
            control = owner = marks.get(place, was)
            force = stacks.get(place) or forces.get(place)
            if (
                force
                and force.infantry
                and (place in supplied or place in self.supplied[force.side])
            ):
                owner = force.side
            if control == was and owner == before:
                continue
            held, marked = SIGN[owner] - SIGN[before], SIGN[control] - SIGN[was]
            terms.append(self.stakes[place] * (self.sure * held + (1 - self.sure) * marked) / 2)
            terms.append(0.1 * marked)
            state = spaces[place].state
            union, south = counts.get(state) or self.held[state]
            counts[state] = (
                union + (owner == UNION) - (before == UNION),
                south + (owner == CONFEDERATE) - (before == CONFEDERATE),
            )
        for state, count in counts.items():
            terms += self.state(state, *count), -self.state(state, *self.held[state])
        return SIGN[self.side] * fsum(terms)
