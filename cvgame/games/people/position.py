"""All that changes in a game of For the People."""

from dataclasses import field
from typing import Final, Literal, TypeAlias

from cvgame.engine.events import Modifier
from cvgame.engine.sides import Side
from cvgame.engine.stored import stored
from cvgame.engine.words import Words

Ids: TypeAlias = tuple[str, ...]
Kind: TypeAlias = Literal["army", "corps", "division", "cavalry"]
Size: TypeAlias = Literal["small", "medium", "large"]
Window: TypeAlias = Literal["activation", "entry", "interception", "battle"]
"""The moments at which an interrupt card may be played (4.25)."""

KINDS: Final[tuple[Kind, ...]] = ("army", "corps", "division", "cavalry")
UNSEEN: Final = 0
"""Stands for a card in a hand that the viewer may not see."""


@stored("people.force")
class Force:
    """All that one side has in a space, or the part of it that is moving."""

    side: Side
    place: str
    infantry: int = 0
    generals: Ids = ()
    """Senior first. Those in `Position.brigades` are cavalry, and bring their own SP."""
    army: str = ""
    commander: str = ""
    """The army's commander; an army may have none (5.28)."""
    elite: int = 0
    spent: int = 0
    """The infantry that has already moved under the card in play (4.31)."""


@stored("people.grant")
class Grant:
    """The moves that a card allows."""

    side: Side
    ops: int = 3
    """The slowest strategy rating that can be activated, and the largest division."""
    moves: int = 1
    kinds: tuple[Kind, ...] = KINDS
    land: bool = True
    water: bool = True
    campaign: bool = False
    most: int = 99
    """The most SP that the force may have."""
    outside_armies: bool = False
    leader: str = ""
    """Only this general, whatever his rating (19)."""
    at: str = ""
    """Only a force in this space."""
    must_attack: bool = False
    reckless: bool = False
    """The commander may fall in the first battle (7.73)."""
    goal: str = ""
    """A forced march by a shortest route, by an army `within` so many links."""
    within: int = 0
    ports: Ids = ()
    """A naval move must end in one of these."""
    guns: int = 0
    """Added to the roll for running the guns (6.31)."""
    landing: int = 0
    """Added to the Union's side of the amphibious sum (6.41)."""
    farragut: bool = False
    compulsory: bool = False


@stored("people.march")
class March:
    """The move that is under way. Its force is not among `Position.forces`."""

    force: Force
    kind: Kind
    leader: str
    origin: str
    allowance: int
    grant: Grant
    by_water: bool = False
    used: int = 0
    came_from: str = ""
    entering: str = ""
    by_rail: bool = True
    """It may still earn the rail bonus (5.91)."""
    must_attack: bool = False
    reckless: bool = False
    void: bool = False
    """Cancelled by an interrupt before it began."""
    cut_off: bool = False
    """It counts as having no LOC."""
    challenged: bool = False
    """The enemy has had his one attempt at interception (5.82)."""
    sure: bool = False
    """The interception that is being tried needs no roll."""
    intercepted: bool = False
    beaten: Ids = ()
    """Where the enemy stands who has lost a battle to this move (7.22)."""
    ran_guns: bool = False
    swept: bool = False
    """Farragut has passed his first torpedoes."""
    dropped: dict[str, int] = field(default_factory=dict)
    """The infantry left along the way, which has moved too (4.31)."""
    parted: Ids = ()
    """The generals left along the way."""
    halted: bool = False


@stored("people.blow")
class Blow:
    """What one side's roll reads on the combat results table."""

    losses: int
    star: bool
    deadly: bool
    """The roll came to 10 or more (7.7)."""


@stored("people.battle")
class Battle:
    """The attacker is the force of the march; the defender stands in `place`."""

    place: str
    attacker: Side
    strengths: dict[str, int]
    """Each side's SP at the start."""
    amphibious: bool = False
    intercepted: bool = False
    led_by: str = ""
    """The defending corps' commander, where a lot settled it (7.41)."""
    bonuses: tuple[tuple[Side, Modifier], ...] = ()
    blind: tuple[Side, ...] = ()
    """Armies that count as having no cavalry."""
    elite: dict[str, int] = field(default_factory=dict)
    blows: dict[str, Blow] = field(default_factory=dict)
    fallen: Ids = ()
    staff: dict[str, Ids] = field(default_factory=dict)
    """The subordinates whom a side has chosen (7.42); without a choice, its best."""


@stored("people.queue")
class Queue:
    """19: operations saved up for one general."""

    general: str
    total: int


@stored("people.play")
class Play:
    """The card of the present round; none, for a forced march."""

    side: Side
    card: int | None = None
    as_event: bool = False
    moved: Ids = ()
    """The generals who have moved under it (4.31)."""
    sailed: bool = False
    queue: Queue | None = None
    """The side's queue, which is lost unless this card joins it."""
    quiet: tuple[Side, ...] = ()
    """Those who will not interrupt it."""


@stored("people.will")
class Will:
    points: int
    rising: bool


@stored("people.will-change")
class WillChange:
    side: Side
    turn: int
    amount: int
    """With the change of fortune (12.4)."""
    total: int
    reason: Words


@stored("people.position")
class Position:
    turn: int
    """As on the turn track: 1 is spring 1861, whatever the scenario."""
    will: dict[str, Will]
    capitals: dict[str, str]
    """A side whose government has fled has no entry."""
    forces: dict[str, Force] = field(default_factory=dict)
    """By space."""
    phase: str = "setup"
    history: tuple[WillChange, ...] = ()
    control: dict[str, Side] = field(default_factory=dict)
    """The PC markers. A space without one belongs to its state's first owner."""
    states: dict[str, Side] = field(default_factory=dict)
    """The border and Confederate states that have been won."""
    forts: dict[str, Side] = field(default_factory=dict)
    destroyed: Ids = ()
    ironclads: Ids = ()
    torpedoes: Ids = ()
    hunley: str = ""
    blockade: int = 0
    amphibious: int = 0
    emancipation: bool = False
    intervention: bool = False
    mississippi: bool = False
    """The Union has had its bonus (12.8)."""
    mcclellan: bool = False
    """The Union has had its bonus (5.67A)."""
    late_rails: bool = False
    union_wins: tuple[Size, ...] = ()
    """The sizes of battle that the Union has won."""

    brigades: dict[str, int] = field(default_factory=dict)
    """The SP of each cavalry general on the map."""
    due: dict[str, int] = field(default_factory=dict)
    """The turn on which each absent general comes. One who is nowhere has left the game."""
    mounted: Ids = ()
    """Generals who have turned to cavalry for good (5.67)."""
    remounts: dict[str, int] = field(default_factory=dict)
    """Each side's SP that come back with the next reinforcements (5.54)."""
    losses: dict[str, int] = field(default_factory=dict)
    """The SP that each side has lost since the scenario began."""
    face_down: tuple[tuple[Side, str], ...] = ()
    """Where generals lie whom nobody has seen yet; who they are is drawn as they turn up."""
    disbanded: Ids = ()
    """Army markers that cannot be used again this turn (7.35)."""
    reprieved: Ids = ()
    """The generals of stacks that the enemy lets stay crowded until the rounds end (5.34)."""
    routed: dict[str, int] = field(default_factory=dict)
    """Armies beaten in a large battle, with the rounds for which relief is cheap (5.61)."""

    hands: dict[str, tuple[int, ...]] = field(
        default_factory=lambda: {"union": (), "confederate": ()}
    )
    discards: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    played: tuple[int, ...] = ()
    """The cards that have been played as events at any time."""
    reshuffle: bool = False
    quiet: tuple[Side, ...] = ()
    """Those who will not interrupt again this turn."""
    queues: dict[str, Queue] = field(default_factory=dict)
    forced: Grant | None = None
    """A move that takes the place of its side's next card (4.26)."""
    play: Play | None = None
    march: March | None = None
    battle: Battle | None = None
