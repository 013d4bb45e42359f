"""A game's history as one side may read it. No action is run again."""

from collections.abc import Sequence
from typing import NamedTuple

from cvgame.engine.door import Moment
from cvgame.engine.events import Event
from cvgame.engine.match import BRANCHED, TAKEN_BACK, Match, Record
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.view import View

FIGHTS = frozenset({"battle", "combat", "charge", "melee"})
NOTABLE = (
    {*FIGHTS, "victory", "defeat", "rout", "objective", "capture", "disorder", "withdrawn"},
    {"result", "points", "shaken", "bridge", "umpire", TAKEN_BACK, BRANCHED},
    {"loss", "losses"},
    {"card", "control", "arrival"},
)
"""The kinds of event that a summary retells, the weightiest first."""


def highlights(events: Sequence[Event], most: int) -> list[Event]:
    """In the order in which they happened."""
    ranked = [at for kinds in NOTABLE for at, event in enumerate(events) if event.kind in kinds]
    return [events[at] for at in sorted(ranked[:most])]


class Standing(NamedTuple):
    score: int
    losses: dict[Side, int]


class Turn(NamedTuple):
    """It opens during the record `first`, and gives way to the next during `last`."""

    number: int
    first: int
    last: int


class Summary(NamedTuple):
    movers: dict[Side, int]
    """How many forces moved."""
    change: Standing
    events: list[Event]
    in_points: bool = True


class Chronicle:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._numbers: dict[int, tuple[Record, int]] = {}

    def view(self, index: int, side: Side | None) -> View:
        """The position after a record. It asks nothing; `to_act` is the side that has acted."""
        record = self.match.history[index]
        view = View(self.match.rules, Moment(record.state, None), side)
        view.to_act, view.verdict = record.action.side if record.action else None, None
        return view

    def seen(self, first: int, last: int, side: Side | None) -> list[Event]:
        """The events of those records and of all between them."""
        events = (e for record in self.match.history[first : last + 1] for e in record.events)
        return [seen for event in events if (seen := event.seen_by(side))]

    def stops(self, side: Side | None) -> list[int]:
        """The records at which the side saw something: a count of them all would betray more."""
        history, known = self.match.history, (None, side)
        told = (
            index
            for index, record in enumerate(history)
            for event in record.events
            if event.secret_of in known or event.cover
        )
        return list(dict.fromkeys((0, *told, len(history) - 1)))

    def turns(self) -> list[Turn]:
        history, firsts = self.match.history, {self._number(0): 0}
        for index, record in enumerate(history):
            for event in record.events:
                if event.kind == "turn":
                    # A turn that asks nothing passes within one record.
                    for number in range(max(firsts) + 1, self._number(index) + 1):
                        firsts[number] = index
        lasts = [*list(firsts.values())[1:], len(history) - 1]
        return [
            Turn(n, first, last) for (n, first), last in zip(firsts.items(), lasts, strict=True)
        ]

    def standing(self, index: int, side: Side | None) -> Standing:
        rules = self.match.rules
        position = rules.redact(self.match.history[index].state.position, side)
        return Standing(rules.score(position), {s: rules.losses(position, s) for s in SIDES})

    def missed(self, side: Side, viewer: Side | None) -> int | None:
        """The record before the other side's first choice since this side's last.

        None if it has made none, or if nothing has been seen since but this side's own doings,
        as when its march goes on after the enemy declines to react.
        """
        history, found = self.match.history, None
        for index in range(len(history) - 1, 0, -1):
            action, source = history[index][:2]
            if source == "reseed" or (source == "player" and action and action.side == side):
                break
            if source == "player":
                found = index - 1
        seen = [] if found is None else self.seen(found + 1, len(history), viewer)
        news = (each for each in seen if each.kind not in ("turn", "phase") and each.side != side)
        return found if any(news) else None

    def summary(self, before: int, last: int, side: Side | None) -> Summary:
        """What happened after the record `before`, as far as `last`."""
        events = self.seen(before + 1, last, side)
        moves = {(e.side, e.pieces[:1]) for e in events if e.kind == "move" and e.places}
        then, now = self.standing(before, side), self.standing(last, side)
        losses = {each: now.losses[each] - then.losses[each] for each in SIDES}
        return Summary(
            {each: sum(mover == each for mover, _ in moves) for each in SIDES},
            Standing(now.score - then.score, losses),
            events,
            self.match.rules.counts_points,
        )

    def _number(self, index: int) -> int:
        record, known = self.match.history[index], self._numbers.get(index)
        if known is None or known[0] is not record:
            known = self._numbers[index] = record, self.view(index, None).scene.clock().turn
        return known[1]
