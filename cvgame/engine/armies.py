"""Armies that a player makes to a points limit, described as data for the builder's dialog."""

from pathlib import Path
from typing import NamedTuple, Protocol

from cvgame.engine.scene import Provenance
from cvgame.engine.sides import Side
from cvgame.engine.words import Words


class Recruit(NamedTuple):
    """A kind of unit that can be bought."""

    id: str
    name: Words
    points: int
    cells: tuple[Words, ...] = ()
    """One for each of its sheet's `columns`; the name and the points have their own."""
    figures: range = range(0)
    """The numbers of figures that it may have."""
    usual: int = 0


class ArmySheet(NamedTuple):
    id: str
    title: Words
    side: Side | None
    columns: tuple[Words, ...]
    recruits: tuple[Recruit, ...]
    provenance: Provenance


class Brigade(NamedTuple):
    name: str
    units: tuple[str, ...]
    """The ids of recruits."""
    figures: tuple[int, ...] = ()
    """Of each unit; empty if all have the usual number."""


class Army(NamedTuple):
    name: str
    sheet: str
    limit: int
    commander: str
    brigades: tuple[Brigade, ...]


class ArmyBuilder(Protocol):
    """A game that lets players make armies has one as its `builder`."""

    def sheets(self) -> tuple[ArmySheet, ...]: ...

    def add_sheet(self, path: Path) -> ArmySheet:
        """Take in a player's own sheet, or raise `ContentError`."""

    def points(self, army: Army) -> int: ...

    def faults(self, army: Army) -> list[Words]:
        """Why the army cannot be fielded; nothing, if it can."""

    def armies(self) -> tuple[Army, ...]:
        """Those that have been saved."""

    def save(self, army: Army) -> Path:
        """Keep it for use in scenarios, or raise `ContentError`."""
