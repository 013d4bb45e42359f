"""The state of a Valley game. Movement points are counted in halves throughout."""

from dataclasses import field
from functools import lru_cache
from typing import Literal, TypeAlias

from cvgame.engine.sides import Side
from cvgame.engine.stored import stored
from cvgame.engine.verdict import Award
from cvgame.engine.words import Words, t

Kind: TypeAlias = Literal["infantry", "cavalry", "wagon", "depot"]
Ids: TypeAlias = tuple[str, ...]

MP = 2
"""One movement point."""


@stored("valley.unit")
class Unit:
    """A line of a record sheet: a commander with his strength points, a wagon or a depot."""

    id: str
    side: Side
    kind: Kind
    place: str
    strength: int = 0
    commander: str = ""
    number: int = 0
    """Tells detachments, wagons and depots apart."""
    facing: int | None = None
    demoralised: bool = False
    depleted: bool = False
    limbered: bool = False
    changing: bool = False
    """The depot limbers or unlimbers next turn."""
    prize: bool = False
    """The depot scores if it is brought to safety."""
    entrained: bool = False
    fixed: bool = False
    absent: bool = False
    """The commander has yet to join his men."""
    withdrawing: str = ""
    """The hex by which it must leave the map."""
    entered: int = 0
    """When it came into its hex, by the position's count of `moves`."""

    # The End Phase clears the rest.
    rolled: bool = False
    came_from: str = ""
    marched: int = 0
    railed: int = 0
    fought: bool = False

    @property
    def is_commander(self) -> bool:
        return self.kind in ("infantry", "cavalry")

    @property
    def is_detachment(self) -> bool:
        return self.is_commander and not self.commander

    @property
    def moved(self) -> bool:
        return bool(self.came_from)

    @property
    def mobile(self) -> bool:
        return not self.fixed and (self.kind != "depot" or self.limbered)

    @property
    def is_source(self) -> bool:
        """8.9 and 9.2: it can give supply."""
        return not (self.is_commander or self.depleted or self.limbered)

    @property
    def name(self) -> Words:
        if self.commander and not self.absent:
            return self.commander
        return counter_name(self.kind, self.number, self.commander)


@lru_cache(maxsize=256)
def counter_name(kind: Kind, number: int, absentee: str) -> Words:
    if absentee:
        return t("{name}’s troops", name=absentee)
    if kind == "wagon":
        return t("Wagon {n}", n=number)
    if kind == "depot":
        return t("Depot {n}", n=number)
    return t("Detachment {n}", n=number)


def numbered(side: Side, kind: Kind, number: int, place: str, strength: int = 0) -> Unit:
    """A detachment, a wagon or a depot."""
    counter = kind if kind in ("wagon", "depot") else "detachment"
    facing = 0 if kind == "cavalry" else None
    return Unit(f"{side}-{counter}-{number}", side, kind, place, strength, "", number, facing)


@stored("valley.works")
class Works:
    place: str
    side: Side
    diggers: Ids = ()
    """Who began them last turn; empty once they are finished."""


@stored("valley.task")
class Task:
    """Work that `units` have declared, and that is done if they stay where they are."""

    kind: Literal["entrench", "repair", "wagon", "devastate"]
    side: Side
    place: str
    units: Ids
    bridge: str = ""


@stored("valley.activation")
class Activation:
    """A stack's use of the movement points that it rolled, or of a reaction's four."""

    side: Side
    origin: str
    points: int
    """Whole points, as the Command Table gave them."""
    waiting: Ids
    """Those that have not left the hex."""
    since: int
    """The position's count of `moves` when it began."""
    reaction: bool = False
    column: Ids = ()
    """Those that are on the march."""
    allowance: int = 0
    """The column's, fixed when it set out."""
    distance: int = 0
    """What the column has spent on marching."""
    chosen: Ids = ()
    """A part of the stack or the column, picked to act together."""
    spent: dict[str, int] = field(default_factory=dict)
    departed: int = 0
    free: bool = False
    """It has passed the test to leave an enemy's hex."""


@stored("valley.force")
class Force:
    """One side of a battle."""

    side: Side
    units: Ids
    strength: int
    supplied: bool = False
    wagon: str = ""
    option: str = ""
    committed: int = 0
    lost: int = 0
    dealt: int = 0
    """Losses dealt to it in this round, and not yet taken."""
    broken: bool = False
    """It was demoralised or destroyed in this battle."""
    forced: bool = False
    retreated: bool = False

    @property
    def standing(self) -> int:
        return max(0, self.committed - self.lost)


@stored("valley.battle")
class Battle:
    place: str
    turn: int
    attacker: Force
    defender: Force
    skirmish: bool = False
    surprise: bool = False
    halved: bool = False
    """Most of the attackers came over a river or up a slope."""
    sealed: bool = False
    """The attacker's option is chosen and still secret."""
    rounds: int | None = 1
    round: int = 0

    def force(self, side: Side) -> Force:
        return self.attacker if self.attacker.side == side else self.defender


@stored("valley.shift")
class Shift:
    boxes: int
    reason: Words


@stored("valley.position")
class Position:
    units: dict[str, Unit]
    turn: int = 1
    phase: str = "setup"
    works: tuple[Works, ...] = ()
    bridges: dict[str, int] = field(default_factory=dict)
    """Each destroyed bridge's hexside, with its turns of repair."""
    cuts: Ids = ()
    devastated: Ids = ()
    away: dict[str, Unit] = field(default_factory=dict)
    """Units that have withdrawn from the map."""
    fallen: tuple[Unit, ...] = ()
    losses: dict[str, int] = field(default_factory=dict)
    """The strength that each side has lost."""
    awards: tuple[Award, ...] = ()
    drafted: tuple[int, ...] = ()
    """Which of the scenario's drafts have joined."""
    lincoln: int | None = None
    shifts: tuple[Shift, ...] = ()
    spent: Ids = ()
    """The Lincoln track's events that cannot happen again."""
    moves: int = 0
    """Counts hexes entered and bridges burnt."""

    first: Side = "union"
    halted: tuple[Side, ...] = ()
    union_rolls: int = 0
    activations: tuple[Activation, ...] = ()
    """The stack that is moving, then the one that is reacting to it."""
    holding: bool = False
    """The enemy has declined to react for the rest of this move."""
    tasks: tuple[Task, ...] = ()
    battle: Battle | None = None
    undecided: tuple[Battle, ...] = ()
    wagons_used: dict[str, bool] = field(default_factory=dict)
    """The wagons that supplied combat this turn; true if it was a pitched battle."""
