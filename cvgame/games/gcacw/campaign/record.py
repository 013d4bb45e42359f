"""What a game remembers for its scenario's rules: `Position.campaign`."""

from dataclasses import field

from cvgame.engine.sides import Side
from cvgame.engine.stored import stored
from cvgame.games.gcacw import position
from cvgame.games.gcacw.position import Ids, Leader, Unit

EMBARKED, HIDDEN, DUMMY = "embarked", "hidden", position.DUMMY
SUBSTITUTE, STIRRED, WEARY = "substitute", "stirred", "weary"
"""Tags on pieces. A stirred unit has acted; a weary one ended yesterday with fatigue."""
FROM = "from:"
"""Begins the tag that names the printed unit from which a detachment came."""


@stored("gcacw.night-march")
class NightMarch:
    army: str
    initiatives: int
    rested_only: bool = False
    moved: Ids = ()
    contact: str = ""
    """The one hex in an enemy zone that its units may enter."""


@stored("gcacw.day")
class Day:
    """What lasts for one turn."""

    begun: bool = False
    """The first initiative has been given."""
    heat: bool = False
    paralysed: Side | None = None
    sixes: int = 0
    """The initiatives that paralysis has cost."""
    staying: bool = False
    wins: int = 0
    dark: bool = False
    nights: tuple[NightMarch, ...] = ()
    """The night marches still to be made or finished."""
    marching_by_night: bool = False
    boardings: int = 0
    carried: int = 0
    marched: Ids = ()
    decoyed: Ids = ()
    """The dummies that have moved in this action."""
    foragers: Ids = ()


@stored("gcacw.panic")
class Panic:
    turn: int
    massed: bool = False


@stored("gcacw.record")
class Record:
    waiting: dict[str, Unit | Leader] = field(default_factory=dict)
    """The pieces that have yet to come on."""
    due: dict[str, int] = field(default_factory=dict)
    """The turn of each arrival, or of a waiting piece, that no longer follows the schedule."""
    detours: dict[str, int] = field(default_factory=dict)
    """The arrivals and pieces that take a detour, counted from 1; 0 is the direct way."""
    exited: tuple[Unit | Leader, ...] = ()
    """Each stands in the hex by which it left."""
    freed: Ids = ()
    """Limits that are lifted: "3" for all whom it bound, "3:u-taylor" for one."""
    day: Day = field(default_factory=Day)
    before: Unit | None = None
    """The marching unit, as it was before its march."""

    control: dict[str, Side] = field(default_factory=dict)
    objective: str = ""
    losses: dict[str, int] = field(default_factory=dict)
    """Those that score."""
    routs: dict[str, int] = field(default_factory=dict)
    tallies: dict[str, int] = field(default_factory=dict)
    """What the lines that score every turn have scored, by their number."""
    razed: Ids = ()
    lost_depots: Ids = ()

    union_counties: Ids = ()
    traced: Ids = ()
    boarded_on: int = -1
    richardson: bool = False
    morale: dict[str, int] = field(default_factory=dict)
    panic_points: dict[str, int] = field(default_factory=dict)
    panics: dict[str, Panic] = field(default_factory=dict)
    """By army, as "union:potomac"."""
    shaken: str = ""
    """The army whose morale the present combat has lowered."""
    night_marched: Ids = ()
    attrition: dict[str, int] = field(default_factory=dict)
    """Each district's losses; `credited` is how many discharges they have saved."""
    credited: dict[str, int] = field(default_factory=dict)
    reserves_discharged: int = 0
    posture: str = ""
    eased_on: int = 0

    unseen: Ids = ()
    """The pieces that have never been revealed."""
    quiet_control: Ids = ()
    quiet_losses: int = 0
    """What hidden units have taken and lost, unknown to the enemy."""
