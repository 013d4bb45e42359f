"""Where everything stands, and all else that changes during a battle."""

from dataclasses import field
from typing import TypeAlias

from cvgame.engine.sides import CONFEDERATE, UNION, Side
from cvgame.engine.stored import stored
from cvgame.games.valour.components import Formation

Ids: TypeAlias = tuple[str, ...]
UNSEEN = ""
"""A card in the enemy's hand."""


@stored("valour.unit")
class Unit:
    """A unit; or, without a profile, a commander, who stands on (x, y) rather than behind it."""

    id: str
    side: Side
    brigade: str = ""
    """Its leader's id; empty for the army commander."""
    profile: str = ""
    x: int = 0
    y: int = 0
    facing: int = 0
    formation: Formation = "line"
    """Limbered guns are a march column, and unlimbered guns a line (1.2.3)."""
    losses: int = 0
    post: str = ""
    """The defendable terrain that it occupies."""
    files: int = 0
    """1.2.1: its frontage, if that is not the usual one; or a gun's index in `LIMBERS`."""


@stored("valour.tally")
class Tally:
    hits: int
    misses: int
    """Those that have not been rolled again."""


@stored("valour.position")
class Position:
    units: dict[str, Unit]
    """Those on the table."""
    leaders: dict[str, Unit]
    waiting: dict[str, int] = field(default_factory=dict)
    """The round in which each reinforcement is due."""
    routed: Ids = ()
    round: int = 1
    last_round: int = 0
    """Set when time is called."""
    first: Side = UNION
    active: Side = UNION
    phase: str = "deployment"
    turn_marks: dict[str, Ids] = field(default_factory=dict)
    """Who has done what in this turn."""
    phase_marks: dict[str, Ids] = field(default_factory=dict)
    """The same for this phase, with whom each fate card helps or hinders."""
    targets: dict[str, str] = field(default_factory=dict)
    """7.1: the melees that are declared and not yet fought."""
    tallies: dict[str, Tally] = field(default_factory=dict)
    hands: dict[Side, Ids] = field(default_factory=lambda: {UNION: (), CONFEDERATE: ()})
    discards: dict[Side, Ids] = field(default_factory=lambda: {UNION: (), CONFEDERATE: ()})
    holders: tuple[Side | None, ...] = ()
    """Of each objective."""
    coveted: tuple[tuple[Side, int], ...] = ()
    """The objectives named by Capture."""
    defeats: dict[Side, int] = field(default_factory=lambda: {UNION: 0, CONFEDERATE: 0})
    """Suffered."""
