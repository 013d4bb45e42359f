"""A unit's bases, its counter and what it covers, as they are drawn."""

from collections.abc import Iterator

from cvgame.boards.shapes import Shape, inscribed, offset, outline
from cvgame.content.schema import words
from cvgame.engine.poses import INCH, Base, Outline, Pose, Stand
from cvgame.engine.scene import Badge, Counter, Piece
from cvgame.engine.words import Words, listed, t, tn
from cvgame.games.valour.formations import array_name, hundredths
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour, stance
from cvgame.games.valour.specials import SPECIALS

_BANDS = ("#c8452f", "#e0b23c", "#4f9a5b", "#f2ede0", "#8a5fb0", "#3aa0b8", "#d97f34", "#d67aa3")
_WALL = 30


def _base(figures: str, front: Pose, width: int, depth: int, *ranks: int) -> Base:
    x, y = offset(front, 0, -depth / 2)
    return Base(figures, (x / INCH, y / INCH), width / INCH, depth / INCH, front.facing, *ranks)


def stand(game: Valour, unit: Unit) -> Stand:
    return Stand(game.pose(unit), tuple(_bases(game, unit)))


def _bases(game: Valour, unit: Unit) -> Iterator[Base]:
    if not unit.profile:
        size, (x, y) = game.battle.charts.bases.leader, (unit.x, unit.y)
        if unit.post:
            inside = [each.id for each in game.position.leaders.values() if each.post == unit.post]
            corners = game.footprint(unit).points
            x, y = corners[(*inside, unit.id).index(unit.id) % len(corners)]
        kind = "leader" if unit.brigade else "general"
        yield Base(kind, (x / INCH, y / INCH), size, size, unit.facing)
        return
    layout, front, arm = game.battle.layout(unit), stance(unit), game.profile(unit).arm
    figures = "skirmishers" if arm == "infantry" and unit.formation == "open order" else arm
    if unit.post:
        yield _garrison(game, unit, "gun" if arm == "artillery" else figures)
    elif arm == "artillery":
        yield from _battery(game, unit)
    else:
        yield _base(figures, front, layout.width, layout.depth, *layout[:3])


def _battery(game: Valour, unit: Unit) -> Iterator[Base]:
    """1.2.3: limbered, the two bases stand back to back."""
    layout, front = game.battle.layout(unit), stance(unit)
    gun, (wide, long) = layout.figure, map(hundredths, game.battle.charts.bases.limber)
    if unit.formation == "line":
        right, ahead = layout.limber or (0, 0)
        yield _base("gun", front, *gun)
        yield _base(
            "limber", Pose(*offset(front, right, ahead + long / 2), unit.facing), wide, long
        )
    else:
        yield _base("limber", front, wide, long)
        yield _base("gun", Pose(*offset(front, 0, -layout.depth), (unit.facing + 180) % 360), *gun)


def _garrison(game: Valour, unit: Unit, figures: str) -> Base:
    """As many figures as fit inside the terrain."""
    layout, (middle, across, along) = game.battle.layout(unit), inscribed(game.footprint(unit))
    quarters = round((unit.facing - middle.facing) / 90)
    facing = (middle.facing + 90 * quarters) % 360
    across, along = (along, across) if quarters % 2 else (across, along)
    wide, deep = layout.figure
    files = max(1, min(layout.strength, (across - 2 * _WALL) // wide))
    ranks = max(1, min(-(-layout.strength // files), (along - 2 * _WALL) // deep))
    front = Pose(*offset(Pose(unit.x, unit.y, facing), 0, ranks * deep / 2), facing)
    count = min(layout.strength, files * ranks)
    return _base(figures, front, files * wide, ranks * deep, files, ranks, count)


def state(game: Valour, unit: Unit) -> Words:
    if unit.post:
        return t("in {place}", place=game.ground.name(unit.post))
    return array_name(game.profile(unit), unit.formation, unit.files)


def badges(game: Valour, unit: Unit) -> Iterator[Badge]:
    if not unit.profile:
        if not unit.brigade and (defeats := game.position.defeats[unit.side]):
            yield Badge("defeats", tn("{n} defeat", "{n} defeats", defeats), str(defeats))
        return
    if unit.losses:
        yield Badge("losses", tn("{n} loss", "{n} losses", unit.losses), str(unit.losses))
    if game.shaken(unit):
        yield Badge("shaken", t("shaken"))
    if unit.id in game.marked("fired"):
        yield Badge(
            "fired", t("skirmished") if unit.id in game.marked("skirmished") else t("fired")
        )


def piece(game: Valour, unit: Unit) -> Piece:
    battle, position = game.battle, game.position
    present = unit.id in position.units or unit.id in position.leaders
    brigades = [key for key, each in battle.brigades.items() if each.side == unit.side]
    band = _BANDS[brigades.index(unit.brigade) % len(_BANDS)] if unit.brigade else ""
    counter = Counter("leader", battle.titles[unit.id], badges=tuple(badges(game, unit)), band=band)
    kind, strength = "leader" if unit.brigade else "commander", 0
    if unit.profile:
        profile = game.profile(unit)
        kind, strength = profile.arm, profile.count
        ratings = (t("Fire"), profile.fire), (t("Melee"), profile.melee)
        counter = counter._replace(
            symbol=kind,
            subtitle=words(profile.name),
            ratings=tuple(
                (name, str(value or "–"))
                for name, value in (*ratings, (t("Tenacity"), profile.tenacity))
            ),
            spent=unit.id in game.marked("acted"),
            notes=tuple(_notes(game, unit)),
        )
    return Piece(
        unit.id,
        game.name(unit),
        unit.side,
        kind,
        game.place(unit) if present else None,
        strength,
        counter,
        group=game.brigade_name(unit.brigade) if unit.brigade else t("Army commander"),
        stand=stand(game, unit) if present else None,
    )


def _notes(game: Valour, unit: Unit) -> Iterator[Words]:
    profile = game.profile(unit)
    weapon = words(profile.weapon)
    yield listed(
        (
            state(game, unit),
            t("{weapon} {n}″", weapon=weapon, n=profile.range) if profile.range else weapon,
        )
    )
    if profile.rules:
        yield listed(SPECIALS[rule].name for rule in profile.rules)


def ring(game: Valour, unit: Unit, distance: int, within: Shape = None) -> Outline:
    """The edge of the ground on the table that lies within so many inches of it."""
    footprint = game.footprint(unit)
    area = footprint.shape.buffer(hundredths(distance) + footprint.radius, quad_segs=24)
    area = area if within is None else area & within
    return outline(area & game.ground.table)
