"""6.5: who may assault whom, and the pose in which the assault ends."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from cvgame.boards.shapes import Footprint, bearing, gaps, offset, relative, stride, whole
from cvgame.engine.poses import INCH, Course, Pose
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import t
from cvgame.games.valour.detours import Detours
from cvgame.games.valour.ground import CONTACT
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import FIGURES_NEEDED, Valour, stance
from cvgame.games.valour.sight import arc, sees
from cvgame.games.valour.travel import (
    Ruling,
    barred_way,
    furthest,
    measure,
    no_room,
    reach,
    too_far,
)

_SNAP = INCH
"""A unit dropped this near to an enemy means to assault it."""
_STAND_OFF = 3
_SLIDE = 30
_BEHIND_THE_CORNER = 10
_AGAINST_HORSE = 6 * INCH


class Face(NamedTuple):
    """A side of the target."""

    opposite: Pose
    """Squarely against the middle of it."""
    length: int
    front_is: int = 0
    """Of a flank: 1 if the target's front lies to the attacker's right, −1 if to its left."""
    tilt: float = 0
    """Of terrain that lies at no whole degree: how it draws away towards the attacker's right."""


def never_assaults(game: Valour, unit: Unit) -> Refusal | None:
    """Why it cannot in this turn, wherever it stands."""
    if game.profile(unit).arm == "artillery":
        return Refusal("6.5.1", t("Artillery cannot assault."))
    if unit.formation == "square":
        return Refusal("6.5.1", t("A square cannot assault."))
    if unit.id in game.marked("skirmished"):
        return Refusal("6.5.1", t("A unit that has skirmished cannot assault in that turn."))
    return None


class Assaults:
    def __init__(self, game: Valour, unit: Unit) -> None:
        self.game, self.unit = game, unit
        self.layout, self.allowance = game.battle.layout(unit), reach(game, unit)
        self.stride = furthest(game, unit, self.allowance)

    def meant(self, dropped: Unit) -> Unit | None:
        """The enemy on which it has been dropped."""
        game = self.game
        near = [
            enemy
            for enemy in game.enemies_within(dropped, max(CONTACT, _SNAP))
            if game.gap(dropped, enemy) <= (CONTACT if enemy.post else _SNAP)
        ]
        front = [(dropped.x, dropped.y)]
        return min(near, key=lambda enemy: gaps(front, game.footprint(enemy)), default=None)

    @cached_property
    def forbidden(self) -> Refusal | None:
        game, unit = self.game, self.unit
        if game.contacts(unit):
            return Refusal("6.5.1", t("A unit in contact cannot assault."))
        if unit.post:
            return Refusal("T.3.3", t("A garrison must move out before it can assault."))
        return never_assaults(game, unit)

    @cached_property
    def due(self) -> list[Ruling]:
        """The assaults on the closest unengaged enemies that it can reach at all."""
        found: list[Ruling] = []
        for enemy in self._free(-1 if self.forbidden else self.stride):
            if found and self.game.gap(self.unit, enemy) > self._range(found[0]):
                break
            if (ruling := self._unaimed(enemy)).refusal is None:
                found.append(ruling)
        return found

    def _range(self, ruling: Ruling) -> int:
        return self.game.gap(self.unit, self.game[ruling.target or ""])

    def _free(self, limit: int) -> Iterator[Unit]:
        for enemy in self.game.closest_enemies(self.unit):
            if self.game.gap(self.unit, enemy) > limit:
                return
            if not self.game.contacts(enemy):
                yield enemy

    def _unaimed(self, enemy: Unit) -> Ruling:
        question, unit = ("assault", enemy.id, self.allowance), self.unit
        if self.game.marked("directed fire"):
            return self._snap(enemy, (stance(unit),))
        return self.game.remembered(question, unit, lambda: self._snap(enemy, (stance(unit),)))

    def rule(self, target: Unit, course: Course) -> Ruling:
        game, unit = self.game, self.unit
        dropped = game.posed(unit, course[-1])
        if self.forbidden:
            return Ruling("assault", dropped, self.forbidden, target=target.id)
        if (dropped.formation, dropped.files) != (unit.formation, unit.files):
            refusal = Refusal("6.5", t("An assault allows no reform."))
            return Ruling("assault", dropped, refusal, target=target.id)
        ruling = self._snap(target, course)
        if ruling.refusal:
            return ruling
        limit = self.stride if game.contacts(target) else game.gap(unit, target) - 1
        for enemy in self._free(limit):
            if self._unaimed(enemy).refusal is None:
                text = t("It must assault the closest free enemy, {name}.", name=game.name(enemy))
                return ruling._replace(refusal=Refusal("6.5", text))
        return ruling

    def _snap(self, target: Unit, course: Course) -> Ruling:
        """The legal contact nearest to the drop; or else the cheapest, with what forbids it."""
        game, unit = self.game, self.unit
        if not sees(game, unit, target):
            text = t("It cannot see {name} from where it starts.", name=game.name(target))
            dropped = game.posed(unit, course[-1]._replace(formation=game.pose(unit).formation))
            return Ruling("assault", dropped, Refusal("6.5", text), target=target.id)
        way = (stance(unit), *course[:-1])
        size = self.layout.size
        ends = {end: stride(way[-1], end, size) for end in self._contacts(target, course[-1])}
        near = [end for end, distance in ends.items() if distance <= self.stride]
        roomy = []
        for end in near:
            if no_room(game, self._at(end)) is None:
                roomy.append(end)
                if (ruling := self._try(target, (*way, end))).refusal is None:
                    return ruling
        if roomy and len(course) == 1 and (detour := self._detour(target, roomy)):
            return detour
        return self._try(target, (*way, near[0] if near else min(ends, key=ends.__getitem__)))

    def _at(self, end: Pose) -> Unit:
        return self.game.posed(self.unit, end._replace(formation=self.game.pose(self.unit)[3]))

    def _detour(self, target: Unit, ends: list[Pose]) -> Ruling | None:
        """The shortest way round whatever bars or slows the straight ones."""
        game, unit = self.game, self.unit
        if not (ends := [end for end in ends if not self._bad_contact(self._at(end), target)]):
            return None
        facings = unit.facing, *(end.facing for end in ends)
        detours = Detours(game, unit, self.allowance, game.enemies(unit), facings)
        rulings = (self._try(target, way) for way in detours.ways([stance(unit)], ends))
        return next((ruling for ruling in rulings if ruling.refusal is None), None)

    def _faces(self, target: Unit) -> list[Face]:
        """The front alone, if the target sees the assault coming."""
        game = self.game
        if target.post:
            return _walls(game.footprint(target))
        front, (width, depth, jut) = stance(target), game.battle.layout(target).size

        def opposite(right: float, ahead: float, turn: int) -> Pose:
            return Pose(*offset(front, right, ahead), (front.facing + turn) % 360)

        faces = [Face(opposite(0, _STAND_OFF, 180), width)]
        ahead = arc(game, target) is not None
        if not (ahead and sees(game, target, self.unit)):
            aside = width / 2 + _STAND_OFF
            faces += [
                Face(opposite(jut / 2, -depth - _STAND_OFF, 0), width + abs(jut)),
                Face(opposite(max(0, jut) + aside, -depth / 2, 270), depth, ahead),
                Face(opposite(min(0, jut) - aside, -depth / 2, 90), depth, -ahead),
            ]
        return faces

    def _contacts(self, target: Unit, drop: Pose) -> Iterator[Pose]:
        """Poses against the target, beginning with the likeliest meaning of the drop."""
        width, start = self.layout.width, (self.unit.x, self.unit.y)
        pitch = (width - self.layout.figure[0]) // max(1, self.layout.files - 1)
        _, _, east, south = self.game.ground.box

        def remoteness(pose: Pose) -> tuple[int, ...]:
            marks = (drop[:2], start, (east / 2, south / 2))
            return tuple(whole(math.dist(pose[:2], mark)) for mark in marks)

        for face in sorted(self._faces(target), key=lambda face: remoteness(face.opposite)):
            overlap = min((FIGURES_NEEDED - 1) * pitch + 2 * CONTACT, face.length, width)
            most = (face.length + width) // 2 - overlap
            wished = [relative(face.opposite, mark)[0] for mark in (drop[:2], start)]
            steps = range(-(most // _SLIDE) * _SLIDE, most + 1, _SLIDE)
            slides = [max(-most, min(most, slide)) for slide in (*wished, -most, most, *steps)]
            poses = sorted((_slid(face, slide, width) for slide in slides), key=remoteness)
            if face.front_is:
                # Short of the target's front corner it stays out of the arc, which is the point.
                hidden = (face.length - width) // 2 - _BEHIND_THE_CORNER
                if hidden < relative(face.opposite, drop[:2])[0] * face.front_is:
                    yield _slid(face, hidden * face.front_is, width)
            yield from poses

    def _try(self, target: Unit, poses: Course) -> Ruling:
        game, unit = self.game, self.unit
        after = self._at(poses[-1])
        travel = measure(game, unit, poses)
        refusal = (
            too_far(travel, self.allowance, "6.5")
            or no_room(game, after)
            or barred_way(game, unit, travel, game.enemies(unit))
            or self._bad_contact(after, target)
        )
        return Ruling("assault", after, refusal, travel, self.allowance, target=target.id)

    def _bad_contact(self, after: Unit, target: Unit) -> Refusal | None:
        game = self.game
        if not game.fronts(after, target):
            return Refusal("6.5", t("Three figures of its front rank must end in contact."))
        for enemy in game.contacts(after) if game.profile(after).arm == "infantry" else ():
            horsed = game.profile(enemy).arm == "cavalry" or game.profile(enemy).has(
                "horse artillery"
            )
            if horsed and game.gap(self.unit, enemy) > _AGAINST_HORSE:
                text = t("Infantry must start within 6″ of {name}.", name=game.name(enemy))
                return Refusal("6.5.1", text)
        return None


def _walls(post: Footprint) -> list[Face]:
    """T.3.4: every side of defendable terrain."""
    corners, faces = post.points[:: 1 if post.shape.exterior.is_ccw else -1], []
    for start, end in pairwise((*corners, corners[0])):
        x, y = (whole((one + other) / 2) for one, other in zip(start, end, strict=True))
        middle = Pose(x, y, (bearing(start, end) + 90) % 360)
        (right, far), (left, near) = relative(middle, start), relative(middle, end)
        opposite = Pose(*offset(middle, 0, -_STAND_OFF), middle.facing)
        if right > left:
            faces.append(Face(opposite, right - left, tilt=(far - near) / (right - left)))
    return faces


def _slid(face: Face, right: int, width: int) -> Pose:
    covered = max(-face.length, 2 * right - width), min(face.length, 2 * right + width)
    ahead = min(face.tilt * end / 2 for end in covered) + bool(face.tilt)
    return Pose(*offset(face.opposite, right, ahead), face.opposite.facing)
