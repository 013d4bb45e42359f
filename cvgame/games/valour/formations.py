"""1.2: ranks, files and formations, and the ground that they take up."""

from collections.abc import Iterator
from typing import NamedTuple

from cvgame.engine.poses import INCH
from cvgame.engine.words import Words, t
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

    def figures(self, ranks: int | None = None) -> Iterator[tuple[float, float]]:
        """The middle of each figure, as right of and ahead of the front's middle."""
        (wide, deep), files = self.figure, self.files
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
        return t("limbered") if formation == "march column" else t("unlimbered")
    return FORMATION_NAMES[formation]


def lay_out(profile: Profile, formation: Formation, bases: Bases) -> Layout:
    if profile.arm == "artillery":
        wide, deep = map(hundredths, bases.gun)
        return Layout(1, 2, 1, wide, deep + hundredths(bases.limber[1]), (wide, deep))
    mounted, count = profile.arm == "cavalry", profile.count
    wide, deep = map(hundredths, bases.cavalry if mounted else bases.infantry)
    column = max(4, count // (3 if mounted else 4))
    files = {
        "line": count if count <= 6 else -(-count // 2),
        "attack column": column,
        "square": column,
        "march column": 2 if mounted else 3,
        "open order": min(count, _OPEN_FILES),
    }[formation]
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
