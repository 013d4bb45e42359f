"""What every tool has in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from cvgame.engine.offers import Answer, Offer
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.words import Words, t
from cvgame.ui.board.lights import Intent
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
    preview: Callable[[], Preview | None] | None = None
    intent: Intent | None = None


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
    pop_up: Callable[[Sequence[Control]], None]
    """Open a menu at the pointer."""


class Tool(Hand):
    """By itself, the tool of a question that nobody here can answer."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._previews: dict[tuple[str, str], Preview | None] = {}

    def foresee(self, offer: Offer, key: str = "") -> Preview | None:
        """An offer's preview, worked out once."""
        if offer.preview is not None and (offer.id, key) not in self._previews:
            self._previews[offer.id, key] = offer.preview(key)
        return self._previews.get((offer.id, key))

    def take_card(self, card: str) -> bool:
        """A card of the hand was clicked."""
        return False

    def hint(self) -> Words:
        """How to answer, in a few words."""
        return ""

    def key_hint(self) -> Words:
        """The same, while the keyboard's cursor is out."""
        if self.places():
            return t("N or the arrows move the cursor, and Space chooses.")
        return self.hint()

    def origin(self) -> str | None:
        """Where the keyboard's cursor goes when the question is put."""
        return None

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
        self.desk.map.reticle.click()

    def cancel(self) -> bool:
        """The Escape key. False if there was nothing to let go of."""
        return False

    def turn(self, steps: int) -> None: ...

    def nudge(self, right: int, down: int, degrees: int) -> None:
        """Shift what is in hand by hundredths of an inch, and turn it."""

    def reform(self, frontage: bool = False) -> None:
        """Take the next formation, or the next frontage of this one."""
