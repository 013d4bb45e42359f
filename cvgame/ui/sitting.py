"""A match at this computer: what its players may do, and what plays by itself."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from cvgame.engine.advice import Advice
from cvgame.engine.chronicle import Chronicle
from cvgame.engine.decisions import CONCEDE, Action, Decision
from cvgame.engine.events import Event
from cvgame.engine.match import Match
from cvgame.engine.offers import Answer, Offer
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import CALL_TIME
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.steps import State
from cvgame.engine.view import View
from cvgame.players.deeds import ADVISER, HINT, THINK, hint
from cvgame.storage import records
from cvgame.storage.autosave import Journal
from cvgame.storage.settings import Settings
from cvgame.ui import secrecy
from cvgame.ui.pace import Pace
from cvgame.ui.safekeeping import ELSEWHERE, IN_RULES, IN_THOUGHT, Safekeeper
from cvgame.ui.seating import Seating
from cvgame.ui.thinker import Thinker


class Past(NamedTuple):
    """A moment that is looked back on, and the side whose view was asked for."""

    record: int
    side: Side | None


class Sitting(QObject):
    """The rest of the window reads `view` and `decision`, which hold nobody else's secrets."""

    changed = Signal(list)
    """With the events that the viewer has just seen happen."""
    refused = Signal(object)
    advised = Signal(object)

    def __init__(
        self,
        match: Match,
        seats: Mapping[Side, str],
        settings: Settings,
        journal: Journal | None = None,
    ) -> None:
        super().__init__()
        self.match = match
        self.settings = settings
        self._seating = Seating(match, seats, settings)
        self.seats = self._seating.seats
        self.journal = journal or Journal(self.seats)
        self.journal.seats = self.seats
        self.keeper = Safekeeper(self, match, self.journal)
        self.paused = False
        self._thinker = Thinker(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self.pace = Pace(settings)
        self.chronicle = Chronicle(match)
        self.past: Past | None = None
        """While it is set, `view` is of that moment, nobody is asked, and nothing plays."""
        self._timed: Decision | None = None
        self._holding = False
        """A roll has been taken back, and waits for its player even with automatic rolls."""
        self._look()

    @property
    def humans(self) -> list[Side]:
        return self._seating.humans

    @property
    def awaited(self) -> Side | None:
        return self._seating.awaited

    @property
    def private_map(self) -> bool:
        return self._seating.private_map

    @property
    def autosaved(self) -> bool:
        return self.keeper.safe

    @property
    def decision(self) -> Decision | None:
        """The question for the person at the table."""
        asked = None if self.awaited or self.past else self.match.decision
        return asked if asked and asked.side in self.humans else None

    @property
    def alone(self) -> bool:
        """The other player has been asked to look away."""
        return self._seating.alone is not None

    @property
    def shown(self) -> int:
        """The record whose position is on the table."""
        return self.past.record if self.past else len(self.match.history) - 1

    @property
    def commander(self) -> Side | None:
        """The side that would concede, or give a standing order."""
        if self.match.verdict is not None:
            return None
        if len(self.humans) == 1:
            return self.humans[0]
        return self.decision.side if self.decision else None

    @property
    def automatic(self) -> bool:
        """The next action needs nobody."""
        asked = self.match.decision
        if asked is None or self.paused or self.awaited or self.past:
            return False
        rolls = self.settings.auto_roll and not self._holding
        return asked.side not in self.humans or bool(asked.chance and rolls)

    def can_undo(self) -> bool:
        return self.match.undoer in self.humans

    def can_redo(self) -> bool:
        return self.match.redoer in self.humans

    def answer(self, offer: Offer, answer: Answer) -> bool:
        asked = self.decision
        # A button can outlive its question by a moment.
        if asked is None or all(offer is not each for each in asked.offers):
            return False
        return self._change(lambda: self._act(Action(asked.side, offer.id, answer)))

    def call_time(self) -> None:
        """The limit of real time has run out: say so, if the rules will hear it now."""
        asked = self.match.decision
        # Once for each question, or an error in it would come back without end.
        if asked and asked is not self._timed and any(o.id == CALL_TIME for o in asked.open_offers):
            self._timed = asked
            self._do("act", Action(asked.side, CALL_TIME))

    @property
    def can_turn_cards(self) -> bool:
        """Between two people, whoever must decide may look at their secrets, or hide them again."""
        return not self.solitaire and self.decision is not None

    def turn_cards(self) -> None:
        if self.can_turn_cards:
            self._seating.turn_cards()
            self.reconsider()

    def concede(self, side: Side) -> None:
        self._do("act", Action(side, CONCEDE))

    def undo(self) -> None:
        if self.match.undoer is None or self.can_undo():
            self._do("undo")

    def redo(self) -> None:
        if self.match.redoer is None or self.can_redo():
            self._do("redo")

    @property
    def solitaire(self) -> bool:
        """No two people keep secrets from each other here."""
        return len(self.humans) < len(SIDES) or not self.settings.cover_secrets

    def look_back(self, index: int, side: Side | None, *, onward: bool = False) -> None:
        """With `onward`, what happened since the moment now shown is seen to happen."""
        if not self.awaited:
            self._turn_to(Past(index, side), onward)

    def come_back(self, *, onward: bool = False) -> None:
        self._turn_to(None, onward)

    @property
    def can_take_back(self) -> bool:
        return self.solitaire and bool(self.humans) and self._roll() is not None

    def take_back(self) -> None:
        """The roll that is looked back on, or else the last."""

        def change() -> None:
            self.keeper.do("take_back", index, side, secrets.randbits(32))
            self._holding = True

        if self.can_take_back:
            index, side = self._roll(), self.view.side
            self._change(change)

    @property
    def can_branch(self) -> bool:
        return not self.awaited and self.match.history[self.shown].state.verdict is None

    def branch(self) -> Match:
        self.keeper.autosave()
        return self.match.branch(self.shown, secrets.randbits(32))

    def skip(self) -> None:
        """Play unanimated until somebody is asked; if nobody ever is, until the next turn."""
        if self.match.decision and not (self.decision or self.awaited):
            self.pace.skipped_turn, self.paused = self.view.scene.clock().turn, False
            self.reconsider()

    def give_order(self, side: Side, order: str, standing: bool) -> None:
        self._do("give_order", side, order, standing)

    def amend(self, state: State, events: Iterable[Event]) -> bool:
        return self._do("amend", state, tuple(events))

    def reseat(self, side: Side, who: str) -> None:
        """Hand a side to a person or to the program, in the middle of a game."""
        self._change(partial(self._seating.seat, side, who))

    @property
    def can_advise(self) -> bool:
        asked = self.decision
        return ADVISER in self.match.rules.opponents and bool(asked and not asked.chance)

    def advise(self) -> None:
        """While the hands lie face down, the hand-over comes first: a hint may name a card."""
        if not self.can_advise or self.decision is None:
            return
        if self.view.side is None:
            self.turn_cards()
            return
        self._thinker.think(partial(hint, self.view), self._advised)

    def _advised(self, advice: Future[Advice]) -> None:
        if error := advice.exception():
            self.keeper.report(ELSEWHERE, error, self.seats, (HINT, self.view.side))
        elif self.view.decision is not None:
            self.advised.emit(advice.result())

    def take_seat(self) -> None:
        """The awaited player is alone at the table."""
        if self.awaited:
            self._seating.alone = self.awaited
            self.reconsider()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.reconsider()

    def reconsider(self) -> None:
        """Look at the table afresh, as after a change of the settings."""
        self._look()
        self.changed.emit([])

    def play_on_after(self, delay_ms: int) -> None:
        self._timer.stop()
        if self.automatic:
            self._timer.start(self.pace.wait_ms(delay_ms))

    def roll_now(self) -> None:
        """Make an automatic roll without its pause."""
        if self.decision is not None:
            self._play_on()

    def close(self) -> None:
        self.paused = True
        self._timer.stop()
        self._thinker.stop()

    def _turn_to(self, past: Past | None, onward: bool) -> None:
        first, self.past = self.shown + 1, past
        self._look()
        self.changed.emit(self.chronicle.seen(first, self.shown, self.view.side) if onward else [])

    def _roll(self) -> int | None:
        if self.past is None:
            return self.match.last_roll(self.view.side)
        return self.shown if self.match.roll_at(self.shown, self.view.side) else None

    def _play_on(self) -> None:
        self._timer.stop()
        asked = self.match.decision
        if asked is None or not self.automatic:
            return
        player = self._seating.players[asked.side]
        if player is None or asked.chance:
            self._change(partial(self._act, Action(asked.side, asked.offers[0].id)), unasked=True)
            return
        if self._thinker.busy:
            return
        player.cue(len(self.match.history))
        choose = partial(player.choose, self.match.view(asked.side))
        if self.seats[asked.side] in self.match.rules.opponents:
            self._thinker.think(choose, self._thought)
        else:
            self._play(choose)

    def _thought(self, action: Future[Action]) -> None:
        if self.automatic:
            self._play(action.result)

    def _play(self, choose: Callable[[], Action]) -> None:
        def change() -> None:
            side = self.view.to_act or SIDES[0]
            self.keeper.deeds.append((THINK, side, self.seats[side]))
            action = choose()
            self.keeper.deeds.clear()
            self._act(action)

        self._change(change, unasked=True)

    def _act(self, action: Action) -> None:
        """The first card of a deal brings the rest, so that a hand is dealt at one key."""
        match = self.match
        dealing = secrecy.is_draw(match.decision) and action.answer is None
        held = secrecy.cards_held(match) if dealing else 0
        self.keeper.do("act", action)
        while dealing and (now := secrecy.cards_held(match)) > held:
            following = match.decision
            if not (following and secrecy.is_draw(following)) or self._seating.names(following):
                break
            held = now
            self.keeper.do("act", Action(following.side, following.offers[0].id))

    def _do(self, *deed: object) -> bool:
        return self._change(partial(self.keeper.do, *deed))

    def _change(self, change: Callable[[], None], *, unasked: bool = False) -> bool:
        """What is done `unasked` is the program's own choice, so that a refusal is its fault."""
        self._thinker.stop()
        if self.past:
            self.come_back()
        self._holding = False
        known, alone = len(self.match.history), self._seating.alone
        try:
            with self.keeper.changing():
                change()
                self._look()
                records.try_out(self.view, self.match.history[known:])
        except Exception as error:
            self._seating.alone = alone
            if isinstance(error, Refusal) and not unasked:
                self.refused.emit(error)
                self.play_on_after(0)
            else:
                self._take_error(error, unasked)
            return False
        events = [event for _, event in self.match.events(self.view.side, known)]
        self.pace.told = bool(events)
        self.changed.emit(events)
        return True

    def _take_error(self, error: Exception, unasked: bool) -> None:
        self._look()
        computer = unasked and self.view.to_act not in self.humans
        self.pause(self.paused or unasked or self.automatic)
        self.keeper.report(
            IN_THOUGHT if computer else IN_RULES, error, self.seats, *self.keeper.deeds
        )

    def _look(self) -> None:
        self.view: View = self._seating.look()
        self.seated = self.view.side
        """Whose view the present is."""
        if self.awaited:
            self.past = None
        if self.past:
            side = self.past.side
            free = self.match.verdict or (self.solitaire and len(self.humans) != 1)
            self.view = self.chronicle.view(
                self.shown, side if free or side == self.seated else None
            )
        turn = self.pace.skipped_turn
        if turn is not None and not (
            self.automatic and (self.humans or turn == self.view.scene.clock().turn)
        ):
            self.pace.skipped_turn = None
