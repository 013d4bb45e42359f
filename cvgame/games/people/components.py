"""The files that hold the game's tables and counters."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cvgame.content.schema import DataFile, Invalid, Model, Name, Prose, Source
from cvgame.engine.scene import Origin
from cvgame.engine.sides import Side
from cvgame.engine.words import t

Count: TypeAlias = Annotated[int, Field(ge=0, le=999)]
Positive: TypeAlias = Annotated[int, Field(ge=1, le=999)]
Rating: TypeAlias = Annotated[int, Field(ge=0, le=9)]
Turn: TypeAlias = Annotated[int, Field(ge=1, le=13)]
Loss: TypeAlias = Annotated[Name, Field(pattern=r"^\d\*?$")]
"""SP lost; a star wins a tie."""
Column: TypeAlias = Annotated[tuple[Loss, ...], Field(min_length=10, max_length=10)]


class General(Model):
    side: Side
    strategy: Annotated[int, Field(ge=1, le=3)]
    offence: Rating
    defence: Rating
    political: Count
    turn: Turn
    cavalry: bool = False
    origin: Origin = "reconstructed"
    abilities: tuple[Literal["organiser", "sails", "mounts", "grows", "irreplaceable"], ...] = ()
    """All but `sails` (6.15a) belong to the optional rule 5.67."""


class Army(Model):
    side: Side
    name: Prose
    short: Prose
    theatre: Name
    """A new army takes the free marker whose theatre is nearest."""


class Counters(DataFile):
    source: Source
    generals: dict[Name, General]
    armies: dict[Name, Army]


class Columns(Model):
    up_to: Count
    attacker: Column
    """The attacker's loss, on the defender's roll."""
    defender: Column


class CombatTable(Model):
    source: Source
    small: Columns
    medium: Columns
    large: Columns


class Season(Model):
    season: Literal["spring", "summer", "fall"]
    year: Annotated[int, Field(ge=1800, le=1899)]
    cards: Annotated[int, Field(ge=1, le=12)]
    recruits: bool = True


class State(Model):
    name: Prose
    side: Side | None = None
    """Its first owner; a border state has none."""
    will: Count = 0
    needed: Count = 0


class Region(Model):
    name: Prose
    strength: Count
    states: tuple[Name, ...]
    places: tuple[Name, ...] = ()


class Recruiting(Model):
    washington: Name
    at_washington: Count
    east: Region
    """In place of the SP at Washington, when those cannot come."""
    centre: Region
    west: Region
    confederate: Count
    border: tuple[Name, ...]


class Waters(Model):
    springs: tuple[Name, ...]
    """Where Union naval pressure comes in from the north (6.6)."""
    tidal: tuple[Name, ...]
    """River ports that open on the sea."""
    parted: tuple[Name, ...]
    """Ports on two rivers that do not meet there."""
    chesapeake: tuple[Name, ...]
    """The ports between which a whole army may sail (6.15a)."""


class Allowance(Model):
    strength: Positive
    spaces: Positive


class Ending(Model):
    """Who wins if the game stops after this turn."""

    turn: Turn
    rule: Name
    test: Literal["border", "will", "states"]
    union_states: tuple[Name, ...] = ()
    confederate_states: tuple[Name, ...] = ()
    union_will_below: Count = 0
    confederate_will_below: Count = 0
    union_lead: int = 0
    confederate_up_to: int = 0
    """The largest Union lead that is still a Confederate win."""
    states: Count = 0
    lead_per_state: Positive = 25


class Charts(DataFile):
    source: Source
    combat: CombatTable
    turns: Annotated[tuple[Season, ...], Field(min_length=13, max_length=13)]
    states: dict[Name, State]
    movement: dict[Literal["army", "corps", "division", "cavalry"], Allowance]
    recruiting: Recruiting
    strategic: dict[Side, Count]
    forts: dict[Side, Count]
    army_loss: dict[Side, Count]
    capital_loss: dict[Side, Count]
    waters: Waters
    zones: dict[Name, Prose]
    election: Turn
    endings: dict[Name, Ending]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        pairs = (self.strategic, self.forts, self.army_loss, self.capital_loss)
        if any(len(pair) != 2 for pair in pairs):
            raise Invalid(t("give a value for union and one for confederate"))
        if len(self.movement) != 4:
            raise Invalid(t("give the movement of army, corps, division and cavalry"))
        return self
