"""The strategy cards' file. What each kind of event does is in `events`."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from cvgame.boards.graph import GraphBoard
from cvgame.content.faults import unknown
from cvgame.content.loader import Findings
from cvgame.content.schema import DataFile, Model, Name, Prose, Source
from cvgame.engine.scene import Origin
from cvgame.engine.sides import Side
from cvgame.engine.words import t

EventKind: TypeAlias = Literal[
    "address",
    "admiral",
    "ambush",
    "amphibious",
    "anarchy",
    "belmont",
    "big_bethel",
    "blockade",
    "campaign",
    "concentration",
    "control",
    "costly_mistake",
    "detach_cavalry",
    "dismissal",
    "dysentery",
    "elite",
    "emancipation",
    "farragut",
    "fortified_lines",
    "forts",
    "forward",
    "grierson",
    "guerrillas",
    "hand_pull",
    "haversacks",
    "hunley",
    "intervention",
    "ironclad",
    "kansas",
    "kearsarge",
    "losses",
    "manassas",
    "monitor",
    "mosby",
    "mud_march",
    "muster",
    "quaker_guns",
    "recognition",
    "red_river",
    "riots",
    "runners",
    "ship_island",
    "sigel",
    "stop_the_war",
    "strategy_board",
    "three_cigars",
    "torpedoes",
    "unionists",
    "volunteers",
    "western_bloc",
    "will",
    "will_or_control",
]
Figure: TypeAlias = Annotated[int, Field(ge=0, le=999)]


class CardEntry(Model):
    title: Prose
    text: Prose
    ops: Annotated[int, Field(ge=1, le=3)]
    side: Side | None = None
    """Who may play the event; None is either side."""
    removed: bool = False
    """It leaves the game once played as an event."""
    interrupt: Literal["no", "yes", "optional"] = "no"
    origin: Origin = "reconstructed"
    event: EventKind
    n: Figure = 0
    """The event's chief figure: SP, markers, moves or levels."""
    states: tuple[Name, ...] = ()
    to: tuple[Name, ...] = ()
    place: Name = ""
    river: Name = ""
    will: dict[Side, int] = Field(default_factory=dict)
    spread: Literal["freely", "together", "apart"] = "freely"
    chooser: Side | None = None
    bonus: Figure = 0
    reach: Figure = 0
    turn: Figure = 0
    ends: Figure = 0
    """The card whose event this one ends."""
    risk: bool = False
    """The commander may be killed (7.73)."""


class Cards(DataFile):
    source: Source
    cards: dict[int, CardEntry] = Field(min_length=1)


def card_faults(file: Cards, board: GraphBoard) -> Findings:
    for number, card in file.cards.items():
        for key, states in (("states", card.states), ("to", card.to)):
            for state in states:
                if state not in board.states:
                    yield ("cards", number, key), unknown(t("state"), state, board.states)
        if (card.place or card.event in ("forward", "riots", "ship_island")) and (
            card.place not in board.spaces
        ):
            yield ("cards", number, "place"), unknown(t("space"), card.place, board.spaces)
        if (card.ends or card.event == "kearsarge") and card.ends not in file.cards:
            yield ("cards", number, "ends"), t("there is no card {n}", n=card.ends)
