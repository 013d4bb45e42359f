"""All that changes during a game."""

from dataclasses import field
from typing import Literal, TypeAlias

from cvgame.engine.sides import Side
from cvgame.engine.stored import stored
from cvgame.engine.verdict import Award
from cvgame.games.glory.components import Arm, Weather

Ids: TypeAlias = tuple[str, ...]
Box: TypeAlias = Literal["", "waiting", "marching", "withdrawn", "recovery", "eliminated", "exited"]
Phase: TypeAlias = Literal["setup", "initiative", "activation", "recovery"]
Stage: TypeAlias = Literal["fire", "move", "charge", "rally"]
Work: TypeAlias = Literal["", "dig", "bridge", "laid", "demolish", "dismantle"]
Readiness: TypeAlias = Literal["idle", "partial", "active"]

FOOT, MOUNTED, WHEELED = range(3)
GOOD, FAIR, BAD = range(3)


@stored("glory.unit")
class Unit:
    """On the map it has a `place`; elsewhere, a `box`."""

    id: str
    side: Side
    arm: Arm
    place: str = ""
    facing: int = 0
    box: Box = ""
    disordered: bool = False
    dismounted: bool = False
    strategic: bool = False
    held: str = ""
    excused: bool = False
    """It has not left the hex where it was set up, so it may exceed the stacking limits."""
    work: Work = ""
    target: str = ""
    """The far end of the crossing that it is working on."""
    since: int = 0
    """The count of markers drawn when its work last advanced."""
    delayed: bool = False
    entry: str = ""
    """Where it returns from a march off the map."""
    errand: str = ""
    """The wing whose orders it must carry out before it may do anything else."""

    @property
    def fights(self) -> bool:
        return self.arm != "leader" and self.arm != "train"

    @property
    def is_battery(self) -> bool:
        return self.arm == "artillery" or self.arm == "horse-artillery"

    @property
    def is_brigade(self) -> bool:
        return self.arm == "infantry" or self.arm == "cavalry"

    @property
    def mounted(self) -> bool:
        return self.arm == "cavalry" and not self.dismounted

    @property
    def on_foot(self) -> bool:
        """12.1: infantry, or cavalry that acts as infantry."""
        return self.arm == "infantry" or self.dismounted

    @property
    def gait(self) -> int:
        if self.is_battery or self.arm == "train":
            return WHEELED
        return MOUNTED if self.mounted else FOOT


@stored("glory.charge")
class Charge:
    target: str
    attackers: Ids
    defenders: Ids


@stored("glory.activation")
class Activation:
    """One command's turn to act."""

    side: Side
    commands: Ids
    units: Ids
    adrift: Ids = ()
    """Those out of command."""
    stage: Stage = "fire"
    fired: Ids = ()
    fired_far: Ids = ()
    turned: Ids = ()
    """The hexes whose guns have turned to fire."""
    moved: Ids = ()
    spent: dict[str, int] = field(default_factory=dict)
    charges: tuple[Charge, ...] = ()
    """Declared, and yet to be resolved."""


@stored("glory.march")
class March:
    """Units on their way round the map. The `destination` is its owner's secret."""

    side: Side
    command: str
    units: Ids
    left_by: str
    left_on: int
    destination: str
    progress: int = 0
    seen: bool = False
    """The balloon has found the destination."""
    edge: str = ""
    """The sheet and edge that the balloon has found, as "C west"."""


@stored("glory.order")
class Order:
    """What a wing left with Sedgwick is to do: `ford` is "stay", or secretly where to cross."""

    ford: str
    revealed: bool = False
    released: bool = False
    leaves: bool = False
    """Both sides know that it will not stay. The ford is revealed only when it crosses."""


@stored("glory.fording")
class Fording:
    units: Ids
    since: int
    failures: int = 0


@stored("glory.position")
class Position:
    units: dict[str, Unit]
    turn: int = 1
    phase: Phase = "setup"
    initiative: Side | None = None
    weather: Weather = "clear"
    ground: int = 1
    pool: Ids = ()
    drawn: Ids = ()
    """This turn's markers; the last is in play."""
    serial: int = 0
    """The count of markers drawn since the game began."""
    chosen_markers: Ids = ()
    whole_corps: Ids = ()
    """The Confederate corps that use their own markers rather than their divisions'."""
    waiting: Ids = ()
    """The commands that have yet to act under the present marker."""
    acted: Ids = ()
    activation: Activation | None = None
    charge: Charge | None = None
    """The one being resolved."""
    returned: Ids = ()
    reacted: Ids = ()
    entered: dict[str, int] = field(default_factory=dict)
    entering_group: str = ""
    assigned: dict[str, str] = field(default_factory=dict)
    attached: dict[str, str] = field(default_factory=dict)
    """For this turn only."""
    served: dict[str, str] = field(default_factory=dict)
    """B7: the division whose markers a corps' reserve battery, or the army's reserve, follows."""
    uses: dict[str, Ids] = field(default_factory=dict)
    """The markers under which each battery and train has acted this turn."""
    works: dict[str, int] = field(default_factory=dict)
    pontoons: Ids = ()
    blown: Ids = ()
    improved: Ids = ()
    fordings: dict[str, Fording] = field(default_factory=dict)
    holders: dict[str, Side] = field(default_factory=dict)
    """The last side to occupy each hex that bears on victory."""
    awards: tuple[Award, ...] = ()
    marches: tuple[March, ...] = ()
    hooker_moved: int = 0
    """The turn in which he last did."""
    hooker_out: int = 0
    """The last turn of his injury."""
    silent: str = ""
    """The battery that has shelled him, and so does not fire when next activated."""
    sedgwick: Readiness = "idle"
    sedgwick_next: Readiness = "idle"
    orders: dict[str, Order] = field(default_factory=dict)
    balloon_from: int = 0
    """The first turn in which it can rise; -1 once it is lost."""
    overtime: int = 0
    """The turns that the players have agreed to add to the game."""
