"""The state of a Great Campaigns game. Combat values are counted in halves throughout."""

from dataclasses import field
from typing import Any, Literal, TypeAlias

from cvgame.engine.sides import Side
from cvgame.engine.stored import stored

Arm: TypeAlias = Literal["infantry", "cavalry", "artillery"]
Size: TypeAlias = Literal["regiment", "brigade", "division"]
Rank: TypeAlias = Literal["division", "corps", "district", "army"]
Ids: TypeAlias = tuple[str, ...]

CV = 2
"""One point of combat value."""
MOST_FATIGUE = 4
DUMMY = "dummy"


@stored("gcacw.unit")
class Unit:
    id: str
    name: str
    side: Side
    kind: Arm
    size: Size
    place: str
    manpower: int
    command: str = ""
    tactical: int = 0
    artillery: int = 0
    army: str = ""
    """AV or AP, for the Union in 1862."""
    also: Ids = ()
    """Other commands whose leaders it obeys."""
    fatigue: int = 0
    disorganized: bool = False
    exhausted: bool = False
    demoralized: int = 0
    works: int = 0
    """9.0: its level of entrenchment, counted from 1 in the charts' list."""
    refused: bool = False
    """7.8: its flanks are refused."""
    unsupplied: bool = False
    tags: Ids = ()
    """For the scenario's rules; the base rules read only `DUMMY`."""

    @property
    def hollow(self) -> bool:
        """SJW S7.4: a dummy looks like a unit to the enemy, but is of no use to its friends.

        What the enemy sees in its place has no manpower, and may hold anything.
        """
        return DUMMY in self.tags and self.manpower > 0


@stored("gcacw.leader")
class Leader:
    id: str
    name: str
    side: Side
    rank: Rank
    place: str
    command: str
    command_value: int
    tactical: int | None = None
    defending: int | None = None
    """His tactical value in defence."""
    arm: Arm = "infantry"
    tags: Ids = ()


@stored("gcacw.pontoon")
class Pontoon:
    hexside: str
    side: Side
    major: bool = False
    destroyed: bool = False
    """It is gone, but still counts against its side's limit."""


@stored("gcacw.march")
class March:
    unit: str
    origin: str
    points: int
    """The movement points left."""
    spent: int = 0
    hexes: int = 0
    """How many it has entered."""
    escort: Ids = ()
    """The leaders who ride with it by choice."""
    carried: Ids = ()
    """The leaders who have moved with it."""
    forced: bool = False
    attacked: bool = False
    demolished: bool = False
    over: bool = False


@stored("gcacw.activation")
class Activation:
    """One March or Activate Leader action."""

    side: Side
    waiting: Ids
    """The units that have yet to march."""
    leader: str = ""
    mode: str = ""
    """A kind of march that the scenario's rules define."""
    tolls: dict[str, int] = field(default_factory=dict)
    """The movement points that each unit pays to come onto the map."""
    allowance: int = 0
    marches: int = 0
    """How many have begun."""
    ridden: Ids = ()
    """The leaders who have moved with a unit whose march is done."""
    march: March | None = None


@stored("gcacw.combat")
class Combat:
    side: Side
    attackers: Ids
    origin: str
    """The marching unit's hex, or the first assaulting hex."""
    target: str = ""
    kind: str = ""
    """A type of march attack or "assault"; empty until it is chosen."""
    leader: str = ""

    # The rest is filled in as the dice are rolled.
    defenders: Ids = ()
    hexes: Ids = ()
    """Where the attack comes from."""
    attacker_value: int = 0
    defender_value: int = 0
    """Each side's combat value before losses, without multipliers."""
    artillery: int = 0
    attack_total: int = 0
    ones: int = 0
    """How many of the two combat dice showed a 1."""
    differential: int = 0
    attacker_result: str = ""
    defender_result: str = ""


@stored("gcacw.position")
class Position:
    units: dict[str, Unit]
    """Those on the map."""
    leaders: dict[str, Leader]
    campaign: Any = None
    """The scenario's own record; the base rules never read it."""
    turn: int = 1
    phase: str = "setup"
    rains: tuple[int, ...] = ()
    """The turns of rain, past and known to come."""
    redoubts: dict[str, str] = field(default_factory=dict)
    """Each redoubt's hex, with the side that it serves, or "" for both."""
    destroyed: Ids = ()
    """Bridges and ferries, as `terrain.crossing_id` names them."""
    pontoons: tuple[Pontoon, ...] = ()
    stations: dict[str, str] = field(default_factory=dict)
    """Each burnt station's hex, with "damaged" or "destroyed"."""
    losses: dict[str, int] = field(default_factory=dict)
    """The manpower that each side has lost, from every cause."""
    eliminated: tuple[Unit, ...] = ()

    acted: tuple[Side, ...] = ()
    """The sides that have taken an action in this turn."""
    cycle_over: bool = False
    worked: Ids = ()
    """The units that have entrenched or worked on a crossing in this Recovery Phase."""
    activation: Activation | None = None
    combat: Combat | None = None
