"""A game being played: its history, its standing orders, undo and redo."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from cvgame.engine.decisions import CONCEDE, Action, Decision
from cvgame.engine.door import Moment, carry_out, launch, resume
from cvgame.engine.events import Event
from cvgame.engine.generator import Generator
from cvgame.engine.refusal import Refusal
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.steps import State
from cvgame.engine.stored import digest
from cvgame.engine.verdict import Verdict
from cvgame.engine.view import View
from cvgame.engine.words import t

Source: TypeAlias = Literal["start", "player", "order", "dice", "typed"]
"""Who answered: a player, a standing order, the generator, or somebody who gave the faces."""


class Record(NamedTuple):
    """One action and what came of it. The first record is the start, which has no action."""

    action: Action | None
    source: Source
    events: tuple[Event, ...]
    state: State
    revealing: bool = False
    """It showed its side something that was hidden."""


class Match:
    def __init__(
        self,
        rules: Rules[Any],
        seed: int,
        history: Iterable[Record],
        orders: Iterable[tuple[Side, str]] = (),
    ) -> None:
        """Take up a recorded game. Its actions are not run again."""
        self.rules = rules
        self.seed = seed
        self.orders = frozenset(orders)
        """The standing orders in force, as (side, order id)."""
        self.seconds = 0
        """Counted by the window against a limit of real time, and so kept out of the state."""
        self.history: list[Record] = []
        self._undone: list[list[Record]] = []
        self._floor = 0
        self._last_chooser: Side | None = None
        for record in history:
            self._append(record)
        self.moment: Moment = resume(rules, self.history[-1].state)

    @classmethod
    def start(cls, rules: Rules[Any], seed: int) -> "Match":
        position, steps = rules.begin()
        events, moment = launch(rules, position, steps, Generator.seeded(seed).state)
        return cls(rules, seed, [Record(None, "start", events, moment.state)])

    @property
    def state(self) -> State:
        return self.moment.state

    @property
    def decision(self) -> Decision | None:
        return self.moment.decision

    @property
    def verdict(self) -> Verdict | None:
        return self.state.verdict

    @property
    def digest(self) -> str:
        return digest(self.state)

    def view(self, side: Side | None) -> View:
        return View(self.rules, self.moment, side)

    def events(self, side: Side | None, start: int = 0) -> Iterator[tuple[int, Event]]:
        """What that side has seen since record `start`, each with its record's index."""
        for index in range(start, len(self.history)):
            for event in self.history[index].events:
                if (seen := event.seen_by(side)) is not None:
                    yield index, seen

    def act(self, action: Action) -> None:
        """Take an action, or raise a `Refusal` and change nothing."""
        source: Source = "player"
        if self.decision and self.decision.chance and action.offer != CONCEDE:
            source = "dice" if action.answer is None else "typed"
        self._carry_out(action, source)
        self._follow_orders()

    def give_order(self, side: Side, order: str, standing: bool = True) -> None:
        """Give or cancel a standing order. It answers the present question too, if it can."""
        if side not in SIDES or all(known.id != order for known in self.rules.standing_orders):
            raise Refusal("", t("This game has no standing order “{order}”.", order=order))
        given = {(side, order)}
        self.orders = self.orders | given if standing else self.orders - given
        self._follow_orders()

    @property
    def undoer(self) -> Side | None:
        """The side whose action `undo` would take back, if any can be."""
        index = self._last_choice()
        action = self.history[index].action
        return action.side if action and index > self._floor else None

    @property
    def redoer(self) -> Side | None:
        action = self._undone[-1][0].action if self._undone else None
        return action.side if action else None

    def undo(self) -> None:
        if self.undoer is None:
            reason = t("Undo stops at a roll, a revealed secret or the other side's choice.")
            raise Refusal("", reason)
        index = self._last_choice()
        self._undone.append(self.history[index:])
        del self.history[index:]
        self.moment = resume(self.rules, self.history[-1].state)

    def redo(self) -> None:
        if not self._undone:
            raise Refusal("", t("There is nothing to redo."))
        self.history += self._undone.pop()
        self.moment = resume(self.rules, self.history[-1].state)
        if not self._undone:
            self._follow_orders()

    def _last_choice(self) -> int:
        index = len(self.history) - 1
        while self.history[index].source == "order":
            index -= 1
        return index

    def _follow_orders(self) -> None:
        while (asked := self.decision) and (asked.side, asked.order) in self.orders:
            self._carry_out(asked.default_action(), "order")

    def _carry_out(self, action: Action, source: Source) -> None:
        action, events, moment = carry_out(self.rules, self.moment, action)
        # An order can reveal something to the player whose move it follows.
        learner = self._last_chooser if source == "order" else action.side
        secrets = self.rules.hidden(self.state.position, learner)
        revealing = bool(secrets and secrets - self.rules.hidden(moment.state.position, learner))
        self._append(Record(action, source, events, moment.state, revealing))
        self._undone.clear()
        self.moment = moment

    def _append(self, record: Record) -> None:
        """Add a record, and raise the floor that undo cannot go below."""
        index = len(self.history)
        self.history.append(record)
        if record.source == "player" and record.action is not None:
            if record.action.side != self._last_chooser:
                self._floor = max(self._floor, index - 1)
            self._last_chooser = record.action.side
        if record.revealing or record.source in ("dice", "typed"):
            self._floor = index
