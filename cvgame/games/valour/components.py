"""The files of army sheets (1.5), of saved armies (1.4), and of base sizes and moves."""

import builtins
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from cvgame.content.schema import DataFile, Invalid, Model, Name, Prose, Source
from cvgame.engine.sides import Side
from cvgame.engine.words import t

GAME = "valour"

Arm: TypeAlias = Literal["infantry", "cavalry", "artillery"]
Formation: TypeAlias = Literal["line", "attack column", "march column", "open order", "square"]
Special: TypeAlias = Literal[
    "accurate", "canister", "carbines", "disciplined musketry", "dismount", "elan",
    "horse artillery", "light infantry", "open order", "scouts", "skirmishers", "square",
]  # fmt: skip
Fate: TypeAlias = Literal[
    "all out attack", "tide of battle", "confusion", "breakthrough", "stubborn", "deadly attack",
    "directed fire", "inspiration", "surprise attack", "capture", "rally round the flag",
    "hold the line", "massed guns", "like a stone wall", "rebel yell", "foot cavalry",
]  # fmt: skip
Rank: TypeAlias = Literal[
    "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"
]  # fmt: skip
RANKS: tuple[Rank, ...] = get_args(Rank)

FEWEST_UNITS, MOST_UNITS = 2, 8
MOST_BRIGADES = 12
MOST_POINTS = 100_000

Rating: TypeAlias = Annotated[int, Field(ge=1, le=8)]
Figures: TypeAlias = Annotated[int, Field(ge=1, le=48)]
Inches: TypeAlias = Annotated[float, Field(gt=0, le=240)]
Points: TypeAlias = Annotated[int, Field(ge=1, le=MOST_POINTS)]
Label: TypeAlias = Annotated[Name, Field(min_length=1, max_length=60)]


class Profile(Model):
    name: Prose
    arm: Arm
    figures: tuple[Figures, Figures]
    """The fewest and the most."""
    fielded: Figures | None = None
    """How many stand on the table; if left out, the fewest."""
    weapon: Prose = ""
    range: Annotated[int, Field(ge=0, le=240)] = 0
    fire: Annotated[int, Field(ge=0, le=8)] = 0
    melee: Rating
    tenacity: Rating
    rules: tuple[Special, ...] = ()
    points: Points | None = None
    """A profile without points is only ever reached by dismounting."""
    becomes: Name = ""
    """The profile that Dismount swaps this one for."""

    @property
    def count(self) -> int:
        return self.fielded or self.figures[0]

    @property
    def counts(self) -> builtins.range:
        """1.2: the numbers of figures that it may have. Fewer than 4 could not deploy."""
        fewest, most = self.figures
        return range(fewest if self.arm == "artillery" else max(4, fewest), most + 1)

    def has(self, rule: Special) -> bool:
        included = rule in ("open order", "skirmishers") and "light infantry" in self.rules
        return included or rule in self.rules

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if not self.figures[0] <= self.count <= self.figures[1]:
            raise Invalid(t("the figures fielded must lie between the fewest and the most"))
        if self.arm != "artillery" and self.count < 4:
            raise Invalid(t("a unit needs 4 figures to deploy"))
        if bool(self.fire) != bool(self.range):
            raise Invalid(t("give both 'fire' and 'range', or neither"))
        if self.has("dismount") != bool(self.becomes):
            raise Invalid(t("the Dismount rule and 'becomes' go together"))
        return self


class Sheet(DataFile):
    title: Prose
    side: Side | None = None
    """If left out, either side may use it."""
    source: Source
    units: Annotated[dict[Name, Profile], Field(min_length=1)]
    fate: dict[Rank, Fate] = Field(default_factory=dict)
    fate_source: Source | None = None

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if len(set(self.fate.values())) < len(self.fate):
            raise Invalid(t("two fate cards have the same effect"))
        for key, profile in self.units.items():
            if profile.becomes and profile.becomes not in self.units:
                text = t("'{unit}' becomes '{other}', which is not on the sheet",
                         unit=key, other=profile.becomes)  # fmt: skip
                raise Invalid(text)
        return self


class Muster(Model):
    """A brigade's leader and the profiles of its units."""

    name: Label
    units: tuple[Name, ...]
    figures: tuple[Figures, ...] = ()
    """1.2: how many each unit has; if left out, as many as its sheet fields."""

    @model_validator(mode="after")
    def _counted(self) -> Self:
        if self.figures and len(self.figures) != len(self.units):
            raise Invalid(t("give one number of 'figures' for each unit"))
        return self


class SavedArmy(DataFile):
    name: Label
    sheet: Name
    limit: Points
    commander: Label
    brigades: tuple[Muster, ...]


class Bases(Model):
    """Width and depth."""

    source: Source
    infantry: tuple[Inches, Inches]
    cavalry: tuple[Inches, Inches]
    gun: tuple[Inches, Inches]
    limber: tuple[Inches, Inches]
    leader: Inches
    open_order_gap: Inches


class Moves(Model):
    source: Source
    infantry: dict[Formation, Inches]
    cavalry: dict[Formation, Inches]
    artillery: dict[Formation, Inches]
    horse_artillery: dict[Formation, Inches]


class Charts(DataFile):
    bases: Bases
    moves: Moves
