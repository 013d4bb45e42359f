"""A game being played: its history, its standing orders, undo and redo."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, TypeAlias

from cvgame.engine.decisions import CONCEDE, Action, Decision
from cvgame.engine.door import Moment, carry_out, launch, resume
from cvgame.engine.events import Event
from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.refusal import Refusal
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.steps import State
from cvgame.engine.stored import digest
from cvgame.engine.verdict import Verdict
from cvgame.engine.view import View
from cvgame.engine.words import t

Source: TypeAlias = Literal["start", "player", "order", "dice", "typed", "umpire", "reseed"]
"""Who answered: a player, a standing order, the generator, or somebody who gave the faces.

The last two answer nothing: an umpire changes the position, and a reseed only the dice to come.
"""

TAKEN_BACK, BRANCHED = "taken-back", "branched"
"""The kinds of a reseed's events, which no undo removes."""


class Record(NamedTuple):
    """One action and what came of it. The start, an umpire's change and a reseed have no action."""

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
        self._undone: list[tuple[int, list[Record]]] = []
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
        if (asked := self.moment.decision) and asked.chance and action.offer != CONCEDE:
            source = "dice" if action.answer is None else "typed"
        self._carry_out(action, source)
        if self.orders:
            self._follow_orders()

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """An error within puts the match back as it was, however many actions had been taken."""
        before = vars(self) | {"history": self.history.copy(), "_undone": self._undone.copy()}
        try:
            yield
        except BaseException:
            vars(self).update(before)
            raise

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
        action = self._undone[-1][1][0].action if self._undone else None
        return action.side if action else None

    def undo(self) -> None:
        if self.undoer is None:
            reason = t("Undo stops at a roll, a revealed secret or the other side's choice.")
            raise Refusal("", reason)
        index = self._last_choice()
        undone = self.history[index:]
        self._undone.append((index, undone))
        del self.history[index:]
        if notes := _notes(undone):
            self.history.append(self._reseeded(self.state.dice, notes))
        self.moment = resume(self.rules, self.history[-1].state)

    def redo(self) -> None:
        if not self._undone:
            raise Refusal("", t("There is nothing to redo."))
        index, undone = self._undone.pop()
        self.history[index:] = undone
        self.moment = resume(self.rules, self.history[-1].state)
        if not self._undone:
            self._follow_orders()

    def amend(self, state: State, events: Iterable[Event]) -> None:
        """Put an umpire's state in place of the present one. Undo stops at it."""
        moment = resume(self.rules, state)
        self._append(Record(None, "umpire", tuple(events), state))
        self._undone.clear()
        self.moment = moment

    def roll_at(self, index: int, side: Side | None) -> Event | None:
        """The roll that a record made, if that side saw the dice."""
        record = self.history[index]
        if record.source not in ("dice", "typed"):
            return None
        return next((e for e in record.events if e.throw and e.secret_of in (None, side)), None)

    def last_roll(self, side: Side | None) -> int | None:
        """The record of the last roll that the side saw."""
        backwards = range(len(self.history) - 1, 0, -1)
        return next((index for index in backwards if self.roll_at(index, side)), None)

    def take_back(self, index: int | None, side: Side | None, seed: int) -> None:
        """Go back to just before a roll, with other dice to come. The log says so for good."""
        roll = None if index is None else self.roll_at(index, side)
        if index is None or roll is None or roll.throw is None:
            raise Refusal("", t("There is no roll to take back."))
        faces = tuple(map(str, roll.throw.faces))
        text = t("A roll was taken back. {roll}: it showed {faces}.", roll=roll.text, faces=faces)
        note = Event(TAKEN_BACK, "", text, roll.side)
        if roll.secret_of:
            note = replace(note, secret_of=roll.secret_of, cover=t("A roll was taken back."))
        kept, notes = self.history[:index], (*_notes(self.history[index:]), note)
        self.history, self._undone, self._floor, self._last_chooser = [], [], 0, None
        for record in kept:
            self._append(record)
        self._reseed(seed, notes)

    def branch(self, index: int, seed: int) -> "Match":
        """A new game that is this one as far as that record, with other dice to come."""
        if self.history[index].state.verdict is not None:
            raise Refusal("", t("The game is over."))
        branch = Match(self.rules, seed, self.history[: index + 1], self.orders)
        text = t("A new game branches off here, with other dice.")
        branch._reseed(seed, (Event(BRANCHED, "", text),))
        branch._follow_orders()
        return branch

    def _reseed(self, seed: int, notes: tuple[Event, ...]) -> None:
        self._append(self._reseeded(Generator.seeded(seed, stream=4).state, notes))
        self.moment = resume(self.rules, self.history[-1].state)

    def _reseeded(self, dice: int, notes: tuple[Event, ...]) -> Record:
        return Record(None, "reseed", notes, replace(self.history[-1].state, dice=dice))

    def _last_choice(self) -> int:
        index = len(self.history) - 1
        while self.history[index].source in ("order", "reseed"):
            index -= 1
        return index

    def _follow_orders(self) -> None:
        while (asked := self.decision) and (asked.side, asked.order) in self.orders:
            self._carry_out(asked.default_action(), "order")

    def _carry_out(self, action: Action, source: Source) -> None:
        action, events, moment = carry_out(self.rules, self.moment, action)
        # An order can reveal something to the player whose move it follows.
        learner = self._last_chooser if source == "order" else action.side
        secrets = self.rules.hidden(self.moment.state.position, learner)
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
        if record.revealing or record.source in ("dice", "typed", "umpire"):
            self._floor = index


def _notes(records: Iterable[Record]) -> tuple[Event, ...]:
    return tuple(e for record in records if record.source == "reseed" for e in record.events)
