"""The strategy cards' file. What each kind of event does is in `events`."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from cvgame.boards.graph import GraphBoard
from cvgame.content.faults import unknown
from cvgame.content.folders import ASSETS
from cvgame.content.loader import Document, Findings
from cvgame.content.schema import DataFile, Model, Name, Prose, Source
from cvgame.engine.scene import Origin
from cvgame.engine.sides import Side
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.games.people.spaces import graph_board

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


def read_cards(document: Document) -> Cards:
    file = document.parse(Cards)
    document.report(card_faults(file, graph_board()))
    return file


@cache
def _shipped() -> Cards:
    return read_cards(Document(ASSETS / "cards" / "people.yaml"))


@cache
def shipped_cards() -> Json:
    """What a game keeps of the cards. Shared by all who ask, so never to be changed."""
    return _shipped().model_dump(mode="json", exclude_defaults=True)


def card_file(kept: Json = None) -> Cards:
    return _shipped() if kept is None or kept == shipped_cards() else Cards.model_validate(kept)


def deck(kept: Json = None) -> Mapping[int, CardEntry]:
    return card_file(kept).cards
