"""1.1.1, 5.1.3, T.2.2 and T.2.5: arcs, lines of sight and cover."""

from collections.abc import Sequence
from typing import NamedTuple

from cvgame.boards.shapes import Footprint, frame, gap, gaps, offset, wedge
from cvgame.boards.sightlines import Fan, Screen, edge_points
from cvgame.engine.poses import INCH
from cvgame.games.valour.ground import BARRIER_CONTACT
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import FIGURES_NEEDED, Valour, stance

LIGHT_COVER, HEAVY_COVER = 1, 2
_HORIZON = 400 * INCH
_MOST_REMEMBERED = 20_000


class Sighting(NamedTuple):
    eyes: int
    """The figures of the front rank."""
    ranges: tuple[int, ...]
    """From each of those that has a line of sight."""
    veiled: bool = False
    """Every such line passes through cover."""

    @property
    def masked(self) -> bool:
        """8.1.4."""
        return 2 * len(self.ranges) < self.eyes

    def supports(self, reach: int) -> bool:
        """8.2.1."""
        return sum(each <= reach for each in self.ranges) >= min(FIGURES_NEEDED, self.eyes)


def arc(game: Valour, unit: Unit) -> Footprint | None:
    """None for a garrison or a square, which sees all round."""
    if unit.post or unit.formation == "square":
        return None
    return wedge(stance(unit), game.battle.layout(unit).width, _HORIZON)


def in_arc(game: Valour, unit: Unit, other: Unit) -> bool:
    ahead = arc(game, unit)
    return ahead is None or gap(ahead, game.footprint(other)) == 0


def sees(game: Valour, unit: Unit, target: Unit) -> bool:
    """5.1.2. Units in contact need only the arc."""
    if not in_arc(game, unit, target):
        return False
    return game.in_contact(unit, target) or bool(sighting(game, unit, target).ranges)


def _eyes(game: Valour, unit: Unit) -> Sequence[Sequence[float]]:
    if arc(game, unit) is None:
        return edge_points(game.footprint(unit))
    return [offset(stance(unit), right, 0) for right, _ in game.battle.layout(unit).figures(1)]


def sighting(game: Valour, unit: Unit, target: Unit) -> Sighting:
    question = target, game.marked("directed fire")
    return game.remembered(question, unit, lambda: _sighting(game, unit, target))


def _sighting(game: Valour, unit: Unit, target: Unit) -> Sighting:
    if not in_arc(game, unit, target):
        return Sighting(1, ())
    here, there, between = (
        game.footprint(unit),
        game.footprint(target),
        _between(game, unit, target),
    )
    key = here, unit.formation, game.battle.layout(unit), there, between
    known = game.battle.sightings
    if (found := known.get(key)) is None:
        eyes = _eyes(game, unit)
        fan = Fan(eyes, edge_points(there, arc(game, unit)))
        screens = [Screen(other.shape, INCH - 1) for other in between]
        clear = ~fan.stopped([*screens, *game.ground.obstacles, *game.ground.brows(here, there)])
        seeing = zip(gaps(eyes, there), clear.any(axis=1), strict=True)
        ranges = tuple(distance for distance, seen in seeing if seen)
        veiled = bool(ranges) and not (clear & ~fan.veiled(_cover(game, here))).any()
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        found = known[key] = Sighting(len(eyes), ranges, veiled)
    assert isinstance(found, Sighting)
    return found


def _between(game: Valour, unit: Unit, target: Unit) -> tuple[Footprint, ...]:
    """The other units that are near enough to be in the way."""
    both = Footprint((*game.footprint(unit).points, *game.footprint(target).points))
    overlooks = (
        bool(game.marked("directed fire"))
        and game.profile(unit).arm == "artillery"
        and game.ground.on_hill(game.footprint(unit))
    )
    near = (each for each in game.framed(frame(both, INCH)) if each.id not in (unit.id, target.id))
    return tuple(
        footprint
        for footprint in map(game.footprint, near)
        if not overlooks or game.ground.on_hill(footprint)
    )


def _cover(game: Valour, firer: Footprint | None) -> list[Screen]:
    """A barrier that the firer touches gives its target nothing."""
    ground = game.ground
    own = ground.barriers_touched(firer) if firer else []
    others = [barrier for index, barrier in enumerate(ground.barriers) if index not in own]
    return [*ground.thickets, *(Screen(barrier, BARRIER_CONTACT) for barrier in others)]


def post_cover(game: Valour, unit: Unit) -> int:
    """T.3."""
    if not unit.post:
        return 0
    return HEAVY_COVER if game.ground.features[unit.post].kind == "building" else LIGHT_COVER


def cover(game: Valour, firer: Unit, target: Unit) -> int:
    """What T.2.2 takes from each hit die."""
    if target.post:
        return post_cover(game, target)
    return LIGHT_COVER if sighting(game, firer, target).veiled else 0


def sheltered(game: Valour, unit: Unit, enemy: Unit) -> bool:
    """In cover from the enemy that it fights. A barrier between them covers both."""
    if unit.post:
        return True
    fan = Fan(_eyes(game, enemy), edge_points(game.footprint(unit)))
    return bool(fan.veiled(_cover(game, None)).all())


def uphill(game: Valour, unit: Unit, enemy: Unit) -> bool:
    """T.1.3."""
    own, other = (game.ground.height(edge_points(game.footprint(u))) for u in (unit, enemy))
    return own > other
