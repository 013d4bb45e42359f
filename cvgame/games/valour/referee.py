"""The questions and the small changes that all the rules share."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from cvgame.boards.shapes import (
    Footprint,
    Frame,
    block,
    frame,
    gap,
    geometry,
    inscribed,
    offset,
    whole,
)
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Choice
from cvgame.engine.poses import INCH, Pose
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Referee
from cvgame.engine.words import Text, Words, t
from cvgame.games.valour.battle import Battle, Brigade, general_of
from cvgame.games.valour.components import Formation, Profile
from cvgame.games.valour.formations import Array, hundredths
from cvgame.games.valour.ground import CONTACT, Ground
from cvgame.games.valour.position import Ids, Position, Unit
from cvgame.games.valour.seats import CHIEF, player_name

T = TypeVar("T")
W = TypeVar("W", bound=Words)

FIGURES_NEEDED = 3
"""To assault, to support, or to fight a garrison."""
FAR = 10**9
_TURN_MARKS = ("fired", "skirmished", "acted", "occupied", "tried", "confusion")
_SIDE_SLACK = 15


def ids(units: Iterable[Unit]) -> Ids:
    return tuple(unit.id for unit in units)


def stance(unit: Unit) -> Pose:
    """Its pose, without the formation."""
    return Pose(unit.x, unit.y, unit.facing)


class Valour(Referee[Position]):
    def __init__(self, battle: Battle, position: Position) -> None:
        super().__init__(position)
        self.battle = battle
        self._footprints: dict[int, tuple[Unit, Footprint]] = {}

    @property
    def ground(self) -> Ground:
        return self.battle.ground

    def remembered(self, question: Hashable, unit: Unit, work_out: Callable[[], T]) -> T:
        """The answer must depend on the units alone, and is not to be changed."""
        if self.position.units.get(unit.id) is not unit:
            return work_out()
        facts, key = self.battle.facts(self.position.units), (question, unit.id)
        if key not in facts:
            facts[key] = work_out()
        answer: T = facts[key]
        return answer

    # Who is who

    def __getitem__(self, key: str) -> Unit:
        position = self.position
        return position.units.get(key) or position.leaders.get(key) or self.battle.roster[key]

    def find(self, keys: Iterable[str]) -> list[Unit]:
        """The units that are still on the table."""
        return [self.position.units[key] for key in keys if key in self.position.units]

    def army(self, side: Side) -> list[Unit]:
        return [unit for unit in self.position.units.values() if unit.side == side]

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.army(enemy_of(unit.side))

    def commanders(self, side: Side) -> list[Unit]:
        return [leader for leader in self.position.leaders.values() if leader.side == side]

    def brigades(self, side: Side) -> list[Brigade]:
        """Those with a unit on the table."""
        return [b for b in self.battle.brigades.values() if b.side == side and self.find(b.units)]

    def garrison(self, post: str) -> Unit | None:
        return next((unit for unit in self.position.units.values() if unit.post == post), None)

    def profile(self, unit: Unit) -> Profile:
        return self.battle.profile(unit)

    def formations(self, unit: Unit) -> tuple[Formation, ...]:
        return self.battle.formations(unit) if unit.profile else ("line",)

    def arrays(self, unit: Unit) -> tuple[Array, ...]:
        """What a pose's formation counts: `formations`, and then their other frontages."""
        return self.battle.arrays(unit) if unit.profile else (("line", 0),)

    def formed(self, unit: Unit, *formations: Formation) -> bool:
        """T.3.5: a garrison is in no formation."""
        return not unit.post and unit.formation in formations

    def shaken(self, unit: Unit) -> bool:
        """9.1."""
        return unit.losses >= self.profile(unit).tenacity

    def routs(self, brigade: str) -> int:
        return sum(key in self.position.routed for key in self.battle.brigades[brigade].units)

    def name(self, unit: Unit) -> Words:
        return self.battle.name(unit) if unit.profile else self.battle.titles[unit.id]

    def brigade_name(self, brigade: str) -> Words:
        return t("{name}’s brigade", name=self.battle.titles[brigade])

    def addressed(self, prompt: W, *units: Unit) -> W | Text:
        """1.4 and 2.2: a side's question, put to the players who command these pieces."""
        if self.battle.players[units[0].side] == 1:
            return prompt
        brigades = self.battle.brigades
        players = sorted({brigades[u.brigade].player if u.brigade else CHIEF for u in units})
        return t("{player}. {prompt}", player=tuple(map(player_name, players)), prompt=prompt)

    def for_chief(self, prompt: W, side: Side) -> W | Text:
        return self.addressed(prompt, self[general_of(side)])

    def choices(self, units: Iterable[Unit]) -> tuple[Choice, ...]:
        return tuple(Choice(unit.id, self.name(unit), (unit.id,)) for unit in units)

    def brigade_choices(self, brigades: Iterable[Brigade]) -> tuple[Choice, ...]:
        return tuple(
            Choice(b.id, self.brigade_name(b.id), (b.id, *ids(self.find(b.units))))
            for b in brigades
        )

    # Where they stand

    def pose(self, unit: Unit) -> Pose:
        return Pose(
            unit.x, unit.y, unit.facing, self.arrays(unit).index((unit.formation, unit.files))
        )

    def posed(self, unit: Unit, pose: Pose) -> Unit:
        (x, y, facing, _), (formation, files) = pose, self.arrays(unit)[pose.formation]
        who = unit.id, unit.side, unit.brigade, unit.profile
        return Unit(*who, x, y, facing, formation, unit.losses, "", files)

    def post_spot(self, post: str) -> tuple[int, int]:
        """Where its garrison stands."""
        return inscribed(self.ground.posts[post])[0][:2]

    def posted(self, unit: Unit, post: str) -> Unit:
        x, y = self.post_spot(post)
        return replace(unit, x=x, y=y, formation=self.formations(unit)[0], files=0, post=post)

    def footprint(self, unit: Unit) -> Footprint:
        """T.3.2: a garrison is measured from the edge of its terrain."""
        if known := self._footprints.get(id(unit)):
            return known[1]
        if unit.post:
            found = self.ground.posts[unit.post]
        elif unit.profile:
            found = block(stance(unit), *self.battle.layout(unit).size)
        else:
            found = Footprint(((unit.x, unit.y),), hundredths(self.battle.charts.bases.leader / 2))
        self._footprints[id(unit)] = unit, found
        return found

    def place(self, unit: Unit) -> str:
        return self.place_at((unit.x, unit.y) if unit.post else self.footprint(unit).middle)

    def place_at(self, point: tuple[float, float]) -> str:
        return self.battle.board.place_at((point[0] / INCH, point[1] / INCH)) or ""

    def focus(self, *units: Unit) -> Ids:
        return tuple(map(self.place, units))

    def gap(self, one: Unit, other: Unit) -> int:
        return gap(self.footprint(one), self.footprint(other))

    def framed(self, box: Frame) -> list[Unit]:
        """The units whose own frames meet a box: far fewer to measure than all of them."""
        facts, (left, top, right, bottom) = self.battle.facts(self.position.units), box
        if (frames := facts.get("frames")) is None:
            units = self.position.units.values()
            frames = facts["frames"] = [(unit, *frame(self.footprint(unit))) for unit in units]
        return [
            unit
            for unit, west, north, east, south in frames
            if east >= left and west <= right and south >= top and north <= bottom
        ]

    def within(self, unit: Unit, reach: int) -> list[Unit]:
        """The other units of both sides at that gap or less."""
        near = self.framed(frame(self.footprint(unit), reach + 1))
        return [other for other in near if other.id != unit.id and self.gap(unit, other) <= reach]

    def enemies_within(self, unit: Unit, reach: int) -> list[Unit]:
        near = self.framed(frame(self.footprint(unit), reach + 1))
        return [each for each in near if each.side != unit.side and self.gap(unit, each) <= reach]

    def enemy_gap(self, unit: Unit) -> int:
        return min((self.gap(unit, enemy) for enemy in self.enemies(unit)), default=FAR)

    def closest_enemies(self, unit: Unit) -> list[Unit]:
        return self.remembered(
            "closest", unit, lambda: sorted(self.enemies(unit), key=lambda e: self.gap(unit, e))
        )

    def near_general(self, brigade: str, reach: int) -> bool:
        leader = self.position.leaders.get(brigade)
        return leader is not None and self.gap(leader, self[general_of(leader.side)]) <= reach

    def _contact_reach(self, one: Unit, other: Unit) -> int:
        """T.2.1: figures that touch one barrier are in contact at under an inch."""
        near = [self.ground.barriers_touched(self.footprint(unit)) for unit in (one, other)]
        shared = not (one.post or other.post) and any(index in near[1] for index in near[0])
        return INCH - 1 if shared else CONTACT

    def in_contact(self, one: Unit, other: Unit) -> bool:
        """1.1.2, T.3.6 and T.3.7."""
        distance = self.gap(one, other)
        if distance >= INCH:
            return False
        if one.post and other.post:
            return self.ground.adjoin(one.post, other.post)
        if one.post or other.post:
            outside, within = (other, one) if one.post else (one, other)
            return self._enough_touch(outside, within, None)
        return distance <= CONTACT or distance <= self._contact_reach(one, other)

    def contacts(self, unit: Unit) -> list[Unit]:
        def work_out() -> list[Unit]:
            return [e for e in self.enemies_within(unit, INCH) if self.in_contact(unit, e)]

        return self.remembered("contacts", unit, work_out)

    def fronts(self, unit: Unit, enemy: Unit) -> bool:
        """Three figures of its front rank are in contact with the enemy."""
        return self.in_contact(unit, enemy) and (
            bool(unit.post) or self._enough_touch(unit, enemy, 1)
        )

    def _enough_touch(self, unit: Unit, enemy: Unit, ranks: int | None) -> bool:
        """A gun counts as three. A side too short for three figures need only be covered."""
        shapely, layout, pose = geometry(), self.battle.layout(unit), stance(unit)
        reach, target = self._contact_reach(unit, enemy), self.footprint(enemy)
        middles = (Pose(*offset(pose, x, y + layout.figure[1] / 2), pose.facing)
                   for x, y in layout.figures(ranks))  # fmt: skip
        figures = shapely.polygons([block(middle, *layout.figure).points for middle in middles])
        touching = sum(whole(d) <= reach for d in shapely.distance(figures, target.shape).tolist())
        if touching >= min(FIGURES_NEEDED, layout.files):
            return True
        front = shapely.linestrings(self.footprint(unit).points[:2]).buffer(reach + 1)
        corners = target.points
        sides = shapely.linestrings([(corners[k - 1], corners[k]) for k in range(len(corners))])
        uncovered = shapely.length(shapely.difference(sides, front)).tolist()
        return bool(touching) and any(whole(length) <= _SIDE_SLACK for length in uncovered)

    # Changes

    def put(self, *units: Unit) -> None:
        """What is remembered of the units outlasts a commander's ride."""
        if troops := {unit.id: unit for unit in units if unit.profile}:
            self.set(units=self.position.units | troops)
        if leaders := {unit.id: unit for unit in units if not unit.profile}:
            self.set(leaders=self.position.leaders | leaders)

    def marked(self, mark: str) -> Ids:
        position = self.position
        return (position.turn_marks if mark in _TURN_MARKS else position.phase_marks).get(mark, ())

    def mark(self, mark: str, *keys: str) -> None:
        book = "turn_marks" if mark in _TURN_MARKS else "phase_marks"
        self.set(**{book: getattr(self.position, book) | {mark: (*self.marked(mark), *keys)}})

    def unmark(self, mark: str) -> None:
        self.set(phase_marks={k: v for k, v in self.position.phase_marks.items() if k != mark})

    def tell(self, kind: str, rule: str, text: Words, unit: Unit) -> None:
        self.log(kind, rule, text, unit.side, pieces=(unit.id,), places=self.focus(unit))
