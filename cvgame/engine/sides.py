"""The two sides."""

from typing import Final, Literal, TypeAlias

from cvgame.engine.words import Text, t

Side: TypeAlias = Literal["union", "confederate"]
Winner: TypeAlias = Literal["union", "confederate", "draw"]

UNION: Final = "union"
CONFEDERATE: Final = "confederate"
SIDES: Final[tuple[Side, Side]] = (UNION, CONFEDERATE)

SIDE_NAMES: Final[dict[Side, Text]] = {UNION: t("Union"), CONFEDERATE: t("Confederacy")}


def enemy_of(side: Side) -> Side:
    return CONFEDERATE if side == UNION else UNION
