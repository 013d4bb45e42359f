"""1.2: ranks, files and formations, and the ground that they take up."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from cvgame.boards.shapes import Size
from cvgame.engine.poses import INCH
from cvgame.engine.words import Words, t, tc, tn
from cvgame.games.valour.components import Bases, Formation, Moves, Profile

FORMATION_NAMES: dict[Formation, Words] = {
    "line": t("line"),
    "attack column": t("attack column"),
    "march column": t("march column"),
    "open order": t("open order"),
    "square": t("square"),
}
_SMALL_DETACHMENT = 8
_OPEN_FILES = 12
_DEPLOYED = 4
"""The fewest files that are not a march column."""
_ONE_RANK = 6

Array: TypeAlias = tuple[Formation, int]
"""A formation and its files, or an unlimbered gun and its limber's place; 0 is the usual."""


class Limber(NamedTuple):
    """1.2.3: where it stands when its gun is unlimbered."""

    name: Words
    hand: int = 0
    """1 on the gun's right, −1 on its left, and 0 behind it."""
    gap: int = 0


LIMBERS = (
    Limber(t("unlimbered")),
    Limber(t("unlimbered, limber 1″ behind"), 0, INCH),
    Limber(t("unlimbered, limber on the right"), 1),
    Limber(t("unlimbered, limber on the left"), -1),
    Limber(t("unlimbered, limber 1″ to the right"), 1, INCH),
    Limber(t("unlimbered, limber 1″ to the left"), -1, INCH),
)


def hundredths(inches: float) -> int:
    return round(inches * INCH)


def inches(length: int) -> str:
    return f"{length / INCH:g}"


class Layout(NamedTuple):
    """Sizes are in hundredths of an inch."""

    files: int
    ranks: int
    strength: int
    width: int
    depth: int
    figure: tuple[int, int]
    jut: int = 0
    """How far a limber beside its gun stands out to the right."""
    limber: tuple[float, float] | None = None
    """Its middle, as the figures' are given."""

    @property
    def size(self) -> Size:
        return self.width, self.depth, self.jut

    def figures(self, ranks: int | None = None) -> Iterator[tuple[float, float]]:
        """The middle of each figure, as right of and ahead of the front's middle."""
        (wide, deep), files = self.figure, self.files
        if self.limber:
            yield from ((0, -deep / 2), self.limber)[:ranks]
            return
        across = (self.width - wide) / max(1, files - 1)
        back = (self.depth - deep) / max(1, self.ranks - 1)
        for rank in range(self.ranks if ranks is None else ranks):
            for file in range(files):
                yield (file - (files - 1) / 2) * across, -deep / 2 - rank * back


def is_small(profile: Profile) -> bool:
    return profile.has("light infantry") and profile.count <= _SMALL_DETACHMENT


def formations(profile: Profile) -> tuple[Formation, ...]:
    """The first is the one in which it deploys."""
    if profile.arm == "artillery":
        return "line", "march column"
    if is_small(profile) or (profile.arm == "infantry" and profile.has("dismount")):
        return ("open order",)
    allowed: dict[Formation, bool] = {
        "line": True,
        "attack column": profile.count > 8,
        "march column": True,
        "open order": profile.has("open order"),
        "square": profile.has("square") and profile.arm == "infantry",
    }
    return tuple(formation for formation, may in allowed.items() if may)


def formation_name(profile: Profile, formation: Formation) -> Words:
    if profile.arm == "artillery":
        return tc("battery", "limbered") if formation == "march column" else t("unlimbered")
    return FORMATION_NAMES[formation]


def usual_files(profile: Profile, formation: Formation) -> int:
    if profile.arm == "artillery":
        return 0
    mounted, count = profile.arm == "cavalry", profile.count
    column = max(_DEPLOYED, count // (3 if mounted else 4))
    return {
        "line": count if count <= _ONE_RANK else -(-count // 2),
        "attack column": column,
        "square": column,
        "march column": 2 if mounted else 3,
        "open order": min(count, _OPEN_FILES),
    }[formation]


def frontages(profile: Profile, formation: Formation) -> list[int]:
    """1.2.1 and 1.2.2: the numbers of files that make a formation. Only the last rank is short."""
    if profile.arm == "artillery" and formation == "line":
        return list(range(1, len(LIMBERS)))
    if profile.arm == "artillery" or formation == "square":
        return []
    if formation == "march column":
        return list(range(1, _DEPLOYED))
    count = profile.count
    ranks = {
        "line": range(1 if count <= _ONE_RANK else 2, 3),
        "attack column": range(3, count),
        "open order": range(1, 5),
    }[formation]
    return [files for files in range(_DEPLOYED, count + 1) if -(-count // files) in ranks]


def arrays(profile: Profile) -> tuple[Array, ...]:
    """Its `formations` at their usual frontage, and then each at every other, wider ones first."""
    found: list[Array] = [(formation, 0) for formation in formations(profile)]
    for formation in formations(profile):
        usual, others = usual_files(profile, formation), frontages(profile, formation)
        others.sort(key=lambda files: files < usual)
        found += [(formation, files) for files in others if files != usual]
    return tuple(found)


def array_name(profile: Profile, formation: Formation, files: int) -> Words:
    name = formation_name(profile, formation)
    if profile.arm == "artillery":
        return LIMBERS[files].name if files else name
    return tn("{name} of {n} file", "{name} of {n} files", files, name=name) if files else name


class ArrayNames(NamedTuple):
    """A profile's `arrays` as an offer lists them."""

    names: tuple[Words, ...]
    frontages: tuple[tuple[int, ...], ...]
    """Their indexes, formation by formation."""


def array_names(profile: Profile) -> ArrayNames:
    found = arrays(profile)
    return ArrayNames(
        tuple(array_name(profile, *each) for each in found),
        tuple(
            tuple(index for index, (each, _) in enumerate(found) if each == formation)
            for formation in formations(profile)
        ),
    )


def _battery(bases: Bases, place: Limber) -> Layout:
    (wide, deep), (broad, long) = map(hundredths, bases.gun), map(hundredths, bases.limber)
    if not place.hand:
        depth = deep + place.gap + long
        return Layout(1, 2, 1, wide, depth, (wide, deep), 0, (0, long / 2 - depth))
    middle = place.hand * ((wide + broad) / 2 + place.gap), -long / 2
    return Layout(
        1, 2, 1, wide, max(deep, long), (wide, deep), place.hand * (broad + place.gap), middle
    )


def lay_out(profile: Profile, formation: Formation, bases: Bases, files: int = 0) -> Layout:
    if profile.arm == "artillery":
        return _battery(bases, LIMBERS[files])
    mounted, count = profile.arm == "cavalry", profile.count
    wide, deep = map(hundredths, bases.cavalry if mounted else bases.infantry)
    files = files or usual_files(profile, formation)
    ranks = -(-count // files)
    space = hundredths(bases.open_order_gap) if formation == "open order" else 0
    width, depth = files * (wide + space) - space, ranks * (deep + space) - space
    return Layout(
        files, ranks, count, width, width if formation == "square" else depth, (wide, deep)
    )


def allowance(profile: Profile, formation: Formation, moves: Moves) -> int:
    """6.3."""
    horsed = profile.arm == "artillery" and profile.has("horse artillery")
    table = moves.horse_artillery if horsed else getattr(moves, profile.arm)
    return hundredths(table[formation])
