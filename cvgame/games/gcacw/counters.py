"""The file of counters, and the pieces that are made from it."""

import re
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cvgame.content.schema import DataFile, Invalid, Model, Name, Source
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.games.gcacw.components import Count, ModuleName, every
from cvgame.games.gcacw.position import Arm, Leader, Rank, Size, Unit

Tactical: TypeAlias = Annotated[int, Field(ge=-9, le=9)]


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.casefold().replace(".", "")).strip("-")


class UnitCounter(Model):
    name: Annotated[Name, Field(min_length=1)]
    arm: Arm = "infantry"
    size: Size
    command: Name = ""
    tactical: Tactical
    artillery: Count
    army: Literal["", "AV", "AP"] = ""
    also: tuple[Name, ...] = ()
    reconstructed: bool = False

    def unit(self, side: Side, place: str, manpower: int) -> Unit:
        """Its id is as "u-ricketts" or "c-ap-hill", and a cavalry unit's ends in "-cav"."""
        suffix = "-cav" if self.arm == "cavalry" else ""
        return Unit(
            f"{side[0]}-{slug(self.name)}{suffix}",
            self.name,
            side,
            self.arm,
            self.size,
            place,
            manpower,
            self.command,
            self.tactical,
            self.artillery,
            self.army,
            self.also,
        )


class LeaderCounter(Model):
    name: Annotated[Name, Field(min_length=1)]
    rank: Rank
    command: Name
    command_value: Count
    tactical: Tactical | None = None
    defending: Tactical | None = None
    """His tactical value in defence, where it differs."""
    arm: Arm = "infantry"
    reconstructed: bool = False

    def leader(self, side: Side, place: str) -> Leader:
        """His id is as "c-gen-jackson"."""
        return Leader(
            f"{side[0]}-gen-{slug(self.name)}",
            self.name,
            side,
            self.rank,
            place,
            self.command,
            self.command_value,
            self.tactical,
            self.tactical if self.defending is None else self.defending,
            self.arm,
        )


class Roster(Model):
    leaders: tuple[LeaderCounter, ...]
    units: tuple[UnitCounter, ...]

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        keys = [(slug(each.name), each.arm) for each in self.units]
        names = [slug(each.name) for each in self.leaders]
        if len(set(keys)) < len(keys) or len(set(names)) < len(names):
            raise Invalid(t("two counters of one kind share a name"))
        return self

    def unit(self, name: str, arm: Arm | None = None) -> UnitCounter | None:
        """Without an arm, the first of that name: infantry is listed before cavalry."""
        key = slug(name)
        return next((u for u in self.units if slug(u.name) == key and arm in (None, u.arm)), None)

    def leader(self, name: str) -> LeaderCounter | None:
        return next((each for each in self.leaders if slug(each.name) == slug(name)), None)


class Counters(DataFile):
    source: Source
    modules: Annotated[
        dict[ModuleName, Annotated[dict[Side, Roster], every(Side)]], every(ModuleName)
    ]
