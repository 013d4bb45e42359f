"""What every tool has in common."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from cvgame.engine.offers import Answer, Offer
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words
from cvgame.ui.board.mapview import Hand, MapView


class Control(NamedTuple):
    """A button of the bar; with `entries`, a button that opens a menu."""

    id: str
    label: Words
    run: Callable[[], object] | None = None
    key: str = ""
    main: bool = False
    detail: Words = ""
    barred: Refusal | None = None
    places: tuple[str, ...] = ()
    entries: "tuple[Control, ...]" = ()


@dataclass(frozen=True, slots=True)
class Desk:
    """What a tool works with."""

    map: MapView
    answer: Callable[[Offer, Answer], bool]
    """False if the answer was refused; the player has then been told why."""
    refuse: Callable[[Refusal], None]
    refresh: Callable[[], None]
    """Show the tool's hint and lights again."""
    engage: Callable[[Offer | None], None]
    """Take up another of the decision's offers; None goes back to the one that leads."""


class Tool(Hand):
    """By itself, the tool of a decision that has only buttons."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def hint(self) -> Words:
        """How to answer, in a few words."""
        return ""

    def controls(self) -> list[Control]:
        return []

    def form(self) -> QWidget | None:
        """A card to lay on the map, for an answer that needs more than the mouse."""
        return None

    def places(self) -> list[str]:
        """Where the player may begin."""
        return []

    def confirm(self) -> None:
        """The Enter key."""

    def cancel(self) -> bool:
        """The Escape key. False if there was nothing to let go of."""
        return False

    def turn(self, steps: int) -> None: ...
