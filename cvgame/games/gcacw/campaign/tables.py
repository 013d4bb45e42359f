"""The file that holds the tables of the two advanced games."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cvgame.content.dates import Day
from cvgame.content.schema import DataFile, Invalid, Model, Name, Source
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.vocabulary import Arm, Positive, Posture, Size, Who, Whole


class RandomEvent(Model):
    event: Literal[
        "none", "heat", "rain", "paralysis", "staying", "richardson", "hastened", "delayed"
    ]
    side: Side = "union"
    turns: Positive = 1
    first_day: Day | None = Field(default=None, alias="from")


class Substitutes(Model):
    counters: Whole
    most: Positive


class Attachment(Who):
    to: Who


class Forage(Model):
    """Without counties, it is the value of every county that no other row names."""

    counties: tuple[Name, ...] = ()
    union: Whole
    confederate: Whole


class ModuleTables(Model):
    first_event: Positive = 1
    events: dict[int, RandomEvent]
    substitutes: dict[Arm, Substitutes]
    most_manpower: dict[Arm, dict[Size, Positive]]
    attach: tuple[Attachment, ...]
    """The printed units that may attach, and to whom."""
    keep_together: tuple[Who, ...]
    """Their detachments join only each other."""
    forage: Annotated[tuple[Forage, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if sorted(self.events) != list(range(2, 13)):
            raise Invalid(t("give an event for each total from 2 to 12"))
        return self

    def forage_value(self, side: Side, county: str) -> int:
        row = next((each for each in self.forage if county in each.counties), self.forage[0])
        return row.union if side == "union" else row.confederate


class SupplyPaths(Model):
    union: Positive
    confederate: Positive
    short: Positive


class HarpersFerry(Model):
    hex: Name
    radius: Whole
    surrender: Positive
    heights: dict[Name, Whole]


class Tables(DataFile):
    source: Source
    aga: ModuleTables
    sjw: ModuleTables
    richmond: Annotated[tuple[Whole, ...], Field(min_length=6, max_length=6)]
    postures: Annotated[tuple[Posture, ...], Field(min_length=6, max_length=6)]
    supply_paths: SupplyPaths
    home_counties: tuple[Name, ...]
    """Where the Confederates of 1862 are in supply."""
    union_counties: tuple[Name, ...]
    """The Union's in 1861, unless the enemy occupies them."""
    county_chain: tuple[Name, ...]
    harpers_ferry: HarpersFerry
