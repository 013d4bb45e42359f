"""What an event is made of, and the step by which most of them choose their spaces."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Offer, Option, Place
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.words import Words, t
from cvgame.games.people.cards import CardEntry
from cvgame.games.people.deck import title
from cvgame.games.people.position import Ids
from cvgame.games.people.referee import People

RULE = "4.21"


class Played(NamedTuple):
    """A card, as one side plays it or might."""

    game: People
    side: Side
    card: int

    @property
    def entry(self) -> CardEntry:
        return self.game.cards[self.card]

    @property
    def title(self) -> Words:
        return title(self.game, self.card)

    def spaces(self) -> Iterable[str]:
        """Those of the card's states, or all."""
        board, states = self.game.board, self.entry.states
        return [p for state in states for p in board.states[state]] if states else board.spaces

    def tell(self, text: Words, *places: str) -> None:
        self.game.log("event", RULE, text, self.side, places=places)


class Effect(NamedTuple):
    """An event that is played in its side's own round."""

    start: Callable[[Played], Steps | None]
    unmet: Callable[[Played], Words] = lambda played: ""
    """The condition that it fails; empty if it can be played."""


class Reaction(NamedTuple):
    """4.25: an event that interrupts. Its condition reads only what both sides know."""

    applies: Callable[[Played], bool]
    start: Callable[[Played], Steps | None]


@dataclass(frozen=True, slots=True)
class Siting(Step[People], ABC):
    """An event's spaces, chosen one at a time until none is left to choose."""

    side: Side
    card: int
    left: int
    chosen: Ids = ()

    optional: ClassVar[bool] = False
    """The player may stop early."""
    nowhere: ClassVar[Words]
    """Why the event cannot be played, when no space will do."""

    @abstractmethod
    def prompt(self, played: Played) -> Words: ...

    @abstractmethod
    def fault(self, played: Played, place: str) -> Words:
        """Why a space will not do; empty if it will."""

    @abstractmethod
    def settle(self, played: Played, place: str) -> Steps | None:
        """Act on a space. Steps that are returned take the place of any further choice."""

    def candidates(self, played: Played) -> Iterable[str]:
        return played.spaces()

    def chooser(self, played: Played) -> Side:
        return self.side

    def sites(self, played: Played) -> Ids:
        return tuple(place for place in self.candidates(played) if not self.fault(played, place))

    def ask(self, game: People) -> Decision | None:
        played = Played(game, self.side, self.card)
        if not (self.left and (sites := self.sites(played))):
            return None

        def why_not(place: str) -> Refusal | None:
            reason = self.fault(played, place) if place in self.candidates(played) else ""
            return Refusal(RULE, reason or t("{card} does not reach there.", card=played.title))

        offers: list[Offer] = [Place("space", played.title, sites, why_not, rule=RULE)]
        if self.optional:
            offers.append(Option("done", t("Done"), weight=1))
        prompt = t("{card}: {task}", card=played.title, task=self.prompt(played))
        return Decision(self.chooser(played), prompt, RULE, tuple(offers), focus=self.chosen[-1:])

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return ()
        following = self.settle(Played(game, self.side, self.card), answer)
        if following is not None:
            return following
        return (replace(self, left=self.left - 1, chosen=(*self.chosen, answer)),)

    @classmethod
    def of(cls, played: Played) -> Self:
        return cls(played.side, played.card, played.entry.n or 1)

    @classmethod
    def effect(cls, unmet: Callable[[Played], Words] = lambda played: "") -> Effect:
        """An event that is nothing but this choice."""

        def barred(played: Played) -> Words:
            if reason := unmet(played):
                return reason
            step = cls.of(played)
            anywhere = any(not step.fault(played, place) for place in step.candidates(played))
            return "" if anywhere else cls.nowhere

        return Effect(lambda played: (cls.of(played),), barred)
