"""A scenario's file: its set-up, its markers and the turn on which it ends."""

from typing import Annotated

from pydantic import Field

from cvgame.content.schema import DataFile, Model, Name, Prose, Source
from cvgame.engine.sides import Side
from cvgame.games.people.components import Count, Ending, Positive, Turn
from cvgame.games.people.position import Size

Level = Annotated[int, Field(ge=0, le=5)]


class Entry(Model):
    """One space of the set-up. `sp` counts cavalry too, and the first general leads the army."""

    place: Name
    sp: Count = 0
    generals: tuple[Name, ...] = ()
    army: Name = ""
    fort: bool = False
    elite: Count = 0


class Reinforcement(Model):
    """SP beyond the usual ones, and generals who come on another turn than their counter's."""

    turn: Turn
    side: Side
    sp: Count = 0
    place: Name = ""
    """Where the SP come; if left out, wherever their side may recruit."""
    generals: tuple[Name, ...] = ()


class Deployment(Model):
    will: Positive
    rising: bool
    capital: Name
    forces: Annotated[tuple[Entry, ...], Field(min_length=1)]
    control: tuple[Name, ...] = ()
    states: tuple[Name, ...] = ()
    """States won. A border state's spaces come with it, but for those that the enemy lists."""


class Scenario(DataFile):
    title: Prose
    summary: Prose = ""
    rule: Name = ""
    source: Source = Source(origin="reconstructed")
    turn: Turn
    ending: Name = ""
    victory: Ending | None = None
    """The scenario's own last turn and conditions, instead of an `ending` of the charts."""
    union: Deployment
    confederate: Deployment
    reinforcements: tuple[Reinforcement, ...] = ()
    blockade: Level = 0
    amphibious: Level = 0
    emancipation: bool = False
    mississippi: bool = False
    intervention: bool = False
    late_rails: bool = False
    destroyed: tuple[Name, ...] = ()
    ironclads: tuple[Name, ...] = ()
    torpedoes: tuple[Name, ...] = ()
    hunley: Name = ""
    mcclellan: bool = False
    """The Union has had its bonus (5.67A)."""
    union_wins: tuple[Size, ...] = ()
    played_cards: tuple[Positive, ...] = ()
    """Those that have been played as events, on which others depend."""
    removed_cards: tuple[Positive, ...] = ()
    removed_generals: tuple[Name, ...] = ()

    def deployment(self, side: Side) -> Deployment:
        return self.union if side == "union" else self.confederate
