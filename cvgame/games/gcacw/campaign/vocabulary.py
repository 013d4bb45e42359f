"""The few words in which every scenario says who, where, when and how many."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field

from cvgame.content.schema import Invalid, Model, Name, Prose
from cvgame.engine.sides import Side
from cvgame.engine.words import t

Whole: TypeAlias = Annotated[int, Field(ge=0, le=999)]
Positive: TypeAlias = Annotated[int, Field(ge=1, le=999)]
Signed: TypeAlias = Annotated[int, Field(ge=-999, le=999)]
Arm: TypeAlias = Literal["infantry", "cavalry", "artillery", "leader"]
Size: TypeAlias = Literal["regiment", "brigade", "division"]
Sheet: TypeAlias = Literal["N", "S", "W"]
Posture: TypeAlias = Literal["timid", "cautious", "loosened", "aggressive"]

MAP = "map"
"""The id of the area that is the playing area."""
OBJECTIVE = "objective"
"""Stands for the objective hex that the player has chosen."""


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


def _paired(value: Any) -> Any:
    return [value, value] if type(value) is int else value


def _in_order(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] > span[1]:
        raise Invalid(t("give the lower number first"))
    return span


Names: TypeAlias = Annotated[tuple[Name, ...], BeforeValidator(_listed)]
Where: TypeAlias = Names
"""Hexes by number or name, counties ("Fairfax County") and the ids of areas, taken together."""
Span: TypeAlias = Annotated[
    tuple[Whole, Whole], BeforeValidator(_paired), AfterValidator(_in_order)
]
ALWAYS = (0, 999)


def during(span: tuple[int, int], number: int) -> bool:
    return span[0] <= number <= span[1]


class Switched(Model):
    """Applies only while the option `only` is on, and the option `without` is off."""

    only: Name = ""
    without: Name = ""


class Area(Switched):
    """The hexes of `in`, or of the whole board, that pass every other test given."""

    id: Name
    name: Prose
    where: Where = Field((), alias="in")
    within: Whole = 0
    """Widens `in` by so many hexes."""
    sheet: Sheet | None = None
    columns: Span = ALWAYS
    rows: Span = ALWAYS
    """As `sheet` numbers them, or else as sheet N does."""
    edge: Literal["south"] | None = None
    zone: Name = ""
    """One that the map names."""
    railroad: Name = ""
    north_of: Names = ()
    """Rivers and creeks, taken as one line."""
    south_of: Names = ()
    north_of_line: tuple[Name, Name] | None = None
    """The straight line through two hexes, itself left out."""
    south_of_line: tuple[Name, Name] | None = None
    on_line: tuple[Name, Name] | None = None
    also_in: Where = ()
    but: Where = ()


class Who(Model):
    """The pieces that pass every test given."""

    side: Side | None = None
    names: Names = ()
    commands: Names = ()
    """A district stands for its divisions too."""
    arm: Arm | None = None
    size: Size | None = None
    starts_in: Where = ()
    but: Names = ()
    steady: bool = False
    """Not demoralized."""


class Count(Who):
    """A number read from the game. As a test, it holds from `at_least` to `at_most`."""

    count: Literal[
        "units",
        "manpower",
        "absent",
        "exits",
        "control",
        "counties",
        "broken_chain",
        "damaged",
        "destroyed",
        "burnt",
        "razed",
        "depots",
        "losses",
        "all_losses",
        "routs",
        "panic",
    ] = "units"
    where: Where = Field((), alias="in")
    beside: Where = ()
    surrounded: bool | None = None
    by: Size | None = None
    """The least size of the enemy infantry that can surround."""
    army: Name = ""
    massed: bool | None = None
    at_least: Whole = 1
    at_most: Whole = 999
