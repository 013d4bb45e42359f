"""6.3 to 6.6 and T.3: the umpire, who reads a course as whichever action makes it legal."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from cvgame.boards.shapes import bearing, gap, gaps, geometry, offset, stepped
from cvgame.engine.poses import INCH, Course, Pose
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words, t
from cvgame.games.valour.assaults import Assaults
from cvgame.games.valour.detours import Detours
from cvgame.games.valour.ground import CONTACT
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour, stance
from cvgame.games.valour.sight import in_arc
from cvgame.games.valour.travel import (
    KEEP_OFF,
    Ruling,
    barred_way,
    cannot_reform,
    measure,
    no_room,
    pinning,
    reach,
    square_stands,
    too_far,
    too_near,
)

Licence: TypeAlias = Literal["action", "move", "assault", "retreat"]
"""Any action; a plain move alone; an assault alone; or a retreat that must be made."""

OCCUPY_FROM = 3 * INCH
LEAVE_TO = 6 * INCH
OUT_OF_DANGER = 18 * INCH
_WHEELS = (0, *(turn * hand for turn in range(15, 91, 15) for hand in (-1, 1)))


class Way(NamedTuple):
    """One reading of a course: the poses held while moving, and the reforms around them."""

    poses: Course
    reforms_before: bool = False
    reforms_after: bool = False
    forced: bool = False


def cannot_occupy(game: Valour, unit: Unit, post: str) -> Refusal | None:
    """T.3.1 and T.3.3."""
    holders = [
        other for other in game.position.units.values() if unit.profile or other.side != unit.side
    ]
    if not unit.profile:
        holders += [other for other in game.position.leaders.values() if other.side != unit.side]
    for other in holders:
        if other.post == post and other.id != unit.id:
            text = t(
                "{place} is held by {name}.", place=game.ground.name(post), name=game.name(other)
            )
            return Refusal("T.3.1", text)
    return None


def out_of_reach(game: Valour, unit: Unit, post: str) -> Refusal | None:
    """T.3.2 and T.3.7."""
    name = game.ground.name(post)
    if unit.post and not game.ground.adjoin(unit.post, post):
        return Refusal("T.3.7", t("{place} does not adjoin its own section.", place=name))
    if gap(game.footprint(unit), game.ground.posts[post]) > OCCUPY_FROM:
        return Refusal("T.3.2", t("It must start within 3″ of {place} to occupy it.", place=name))
    return None


def cannot_leave(game: Valour, unit: Unit) -> Refusal | None:
    if unit.post and unit.id in game.marked("occupied"):
        return Refusal("T.3.3", t("It cannot leave in the turn in which it moved in."))
    return None


def strays(game: Valour, unit: Unit, after: Unit) -> Refusal | None:
    """T.3.3: one that leaves defendable terrain ends wholly within 6″ of it."""
    footprint = game.footprint(after)
    if max(gaps(footprint.points, game.footprint(unit))) + footprint.radius <= LEAVE_TO:
        return None
    text = t("All of it must end within 6″ of {place}.", place=game.ground.name(unit.post))
    return Refusal("T.3.3", text)


class Umpire:
    def __init__(self, game: Valour, unit: Unit, licence: Licence = "action") -> None:
        self.game, self.unit, self.licence = game, unit, licence
        self.start = game.pose(unit)

    @cached_property
    def assaults(self) -> Assaults:
        return Assaults(self.game, self.unit)

    @cached_property
    def close(self) -> list[Unit]:
        return pinning(self.game, self.unit)

    @property
    def _kind(self) -> str:
        return "retreat" if self.close or self.licence == "retreat" else "move"

    def rule(self, course: Course) -> Ruling:
        game, unit, last = self.game, self.unit, course[-1]
        post = game.ground.post_at(last[:2])
        if last == self.start or (post and post == unit.post):
            must = self.licence == "retreat" and self._ends_too_near(unit)
            return Ruling("stand", unit, must or None)
        after = game.posed(unit, last)
        holder = game.garrison(post) if post else None
        occupying = post and (holder is None or holder.side == unit.side)
        if not occupying and self.licence in ("action", "assault") and not game.contacts(unit):
            target = self.assaults.meant(after)
            if target and not (self.close and self.assaults.forbidden):
                return self.assaults.rule(target, course)
        if self.licence == "assault":
            return Ruling("move", after, Refusal("6.5", t("Drop it on the enemy to assault.")))
        if self.licence == "move" and self.close:
            return Ruling("move", after, too_near(game, self.close[0]))
        if post:
            return self._occupy(post, course)
        if unit.post:
            refusal = cannot_leave(game, unit) or strays(game, unit, after) or no_room(game, after)
            return Ruling("leave", after, refusal or self._ends_too_near(after))
        return self._march(course)

    def targets(self) -> tuple[tuple[str, Words], ...]:
        """6.5: the enemies that it may assault from where it stands."""
        if self.licence not in ("action", "assault") or self.assaults.forbidden:
            return ()
        near = self.game.enemies_within(self.unit, self.assaults.stride)
        rulings = (self.assaults.rule(enemy, (self.start,)) for enemy in near)
        return tuple((r.target, t("Assault")) for r in rulings if r.target and not r.refusal)

    def _occupy(self, post: str, course: Course) -> Ruling:
        game, unit = self.game, self.unit
        ruling = Ruling("occupy", game.posted(unit, post))
        if refusal := cannot_occupy(game, unit, post) or cannot_leave(game, unit):
            return ruling._replace(refusal=refusal)
        refusal = out_of_reach(game, unit, post)
        if refusal and not unit.post and game.profile(unit).has("light infantry"):
            # After a move or a retreat, but not after a forced march.
            umpire = Umpire(game, unit, "move") if self.licence == "action" else self
            move = umpire._march(course[:-1] or (self._approach(post),))
            refusal = move.refusal or out_of_reach(game, move.unit, post)
            ruling = ruling._replace(travel=move.travel, allowance=move.allowance)
        return ruling._replace(refusal=refusal)

    def _approach(self, post: str) -> Pose:
        """The shortest move to within 3″ of it."""
        shapely, here, there = (
            geometry(),
            self.game.footprint(self.unit),
            self.game.ground.posts[post],
        )
        start, end = shapely.get_coordinates(shapely.shortest_line(here.shape, there.shape))
        return stepped(self.start, bearing(start, end), gap(here, there) - OCCUPY_FROM + 5)

    def _march(self, course: Course) -> Ruling:
        game, unit, last = self.game, self.unit, course[-1]
        after = game.posed(unit, last)
        fault = no_room(game, after) or self._bad_end(after)
        still = len(course) == 1 and last[:2] == self.start[:2]
        if (unit.formation == "square") != (after.formation == "square") and not still:
            fault = fault or square_stands()
        rulings = []
        for way in self._ways(course, after):
            rulings.append(ruling := self._try(way, after))
            if ruling.refusal is None:
                break
        else:
            ruling = min(rulings, key=lambda each: max(0, each.travel.used - each.allowance))
        return ruling._replace(refusal=fault) if fault else ruling

    def _ways(self, course: Course, after: Unit) -> Iterator[Way]:
        game, unit, start, last = self.game, self.unit, self.start, course[-1]
        held = (start, *(pose._replace(formation=start.formation) for pose in course))
        unchanged = []
        if last.formation == start.formation:
            layout = game.battle.layout(unit)
            x, y = offset(last, layout.jut, -layout.depth)
            about_face = Pose(x, y, (last.facing + 180) % 360, last.formation)
            unchanged = [held, (*held[:-1], about_face)]
            if abs((last.facing - held[-2].facing + 180) % 360 - 180) > 90:
                unchanged.reverse()
        yield from map(Way, unchanged)
        if last[2:] != held[-2][2:]:
            yield Way((*held[:-1], held[-1]._replace(facing=held[-2].facing)), reforms_after=True)
        ahead = (start._replace(facing=course[0].facing), *course)
        if (course[0].facing, last.formation) != start[2:]:
            yield Way(tuple(p._replace(formation=last.formation) for p in ahead), True)
        if game.profile(unit).has("horse artillery") and "march column" in game.formations(unit):
            limbered = game.formations(unit).index("march column")
            facings = [bearing(start, course[0]), *(pose.facing for pose in course[:-1])]
            facings = [facings[min(1, len(facings) - 1)], *facings[1:], facings[-1]]
            pairs = zip(ahead, facings, strict=True)
            yield Way(tuple(Pose(p.x, p.y, facing, limbered) for p, facing in pairs), True, True)
        danger = (game.enemies_within(each, OUT_OF_DANGER) for each in (unit, after))
        if self.licence == "action" and not any(danger):
            yield from (Way(poses, forced=True) for poses in unchanged)

    def _try(self, way: Way, after: Unit) -> Ruling:
        game = self.game
        first, last = (game.posed(self.unit, way.poses[at]) for at in (0, -1))
        travel, allowed = measure(game, first, way.poses), reach(game, first, 1 + way.forced)
        refusal = (
            too_far(travel, allowed, "6.6" if way.forced else "6.3")
            or barred_way(game, self.unit, travel, self.close)
            or (cannot_reform(game, self.unit, first) if way.reforms_before else None)
            or (cannot_reform(game, last, after) if way.reforms_after else None)
        )
        reformed = way.reforms_before or way.reforms_after
        kind = "forced march" if way.forced else self._kind
        return Ruling(kind if travel.used else "reform", after, refusal, travel, allowed, reformed)

    def _ends_too_near(self, after: Unit) -> Refusal | None:
        game = self.game
        for enemy in game.enemies(after):
            # The hair's breadth between bases in contact is no head start.
            start = game.gap(self.unit, enemy)
            if game.gap(after, enemy) - (start if start <= CONTACT else 0) <= KEEP_OFF:
                text = t("It must end more than 3″ from {name}.", name=game.name(enemy))
                return Refusal("T.3.3" if self.unit.post else "6.4", text)
        return None

    @cached_property
    def _watchers(self) -> list[Unit]:
        """6.4: the nearest of the enemies that have it in their arc."""
        game, unit = self.game, self.unit
        watching = [enemy for enemy in game.enemies(unit) if in_arc(game, enemy, unit)]
        least = min((game.gap(unit, enemy) for enemy in watching), default=0)
        return [enemy for enemy in watching if game.gap(unit, enemy) == least]

    def _bad_end(self, after: Unit) -> Refusal | None:
        game = self.game
        if self._kind == "move":
            return next((too_near(game, enemy) for enemy in pinning(game, after)), None)
        if refusal := self._ends_too_near(after):
            return refusal
        nearest = self._watchers
        if nearest and not any(in_arc(game, enemy, after) for enemy in nearest):
            text = t("A retreat must end in the front arc of {name}.", name=game.name(nearest[0]))
            return Refusal("6.4", text)
        return None

    def retreats(self) -> Iterator[Course]:
        """Legal retreats, straight back first: 24 directions inch by inch, and then detours."""
        game, start = self.game, self.start
        if self.rule((start,)).refusal is None:
            yield (start,)
        most = reach(game, self.unit)
        distances = (*range(KEEP_OFF + 10, most, INCH), most - 1, INCH, 2 * INCH)
        for turn in sorted(range(-165, 181, 15), key=abs):
            for distance in distances:
                pose = stepped(start, start.facing + 180 + turn, distance)
                if self._ends_too_near(game.posed(self.unit, pose)) is None and (
                    self.rule((pose,)).refusal is None
                ):
                    yield (pose,)
        for post in game.ground.posts:
            pose = game.pose(game.posted(self.unit, post))
            if self.rule((pose,)).refusal is None:
                yield (pose,)
        if not self.unit.post:
            yield from self._detours(most)

    def _detours(self, most: int) -> Iterator[Course]:
        """Retreats that wheel, or wind between things, to any patch of ground with room."""
        game, unit, start = self.game, self.unit, stance(self.unit)
        for turn in _WHEELS:
            facing = (start.facing + turn) % 360
            detours = Detours(game, unit, most, self.close, (start.facing, facing))
            for way in detours.ways([start], detours.nooks(facing, KEEP_OFF, self._watchers)):
                course = tuple(pose._replace(formation=self.start.formation) for pose in way[1:])
                if self.rule(course).refusal is None:
                    yield course
