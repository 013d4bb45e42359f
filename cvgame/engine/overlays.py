"""The overlays that several games have, under the same names; and what moved, for any game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, TypeAlias

from cvgame.engine.match import Match
from cvgame.engine.scene import Drawing, Overlay, Trace
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work

Kind: TypeAlias = Literal["zones", "reaction", "supply", "command", "sight", "reach", "moves"]


def _label(kind: Kind, side: Words) -> Words:
    return {
        "zones": t("{side}: zones of control", side=side),
        "reaction": t("{side}: reaction zones", side=side),
        "supply": t("{side}: supply", side=side),
        "command": t("{side}: command range", side=side),
        "sight": t("{side}: sight", side=side),
        "reach": t("{side}: reach", side=side),
        "moves": t("{side}: moves since last turn", side=side),
    }[kind]


def for_each_side(
    kind: Kind, draw: Callable[[Side], Work[Drawing]], key: Words
) -> Iterator[Overlay]:
    for side in SIDES:
        label = _label(kind, SIDE_NAMES[side])
        yield Overlay(f"{kind}-{side}", label, side, {}, key, partial(draw, side))


def objectives(draw: Callable[[], Work[Drawing]], key: Words) -> Overlay:
    return Overlay("objectives", t("Objectives"), None, {}, key, draw)


def moves(match: Match, record: int, viewer: Side | None) -> Iterator[Overlay]:
    """Up to a record of the history."""
    key = t("Each arrow is a move of this turn or the last.")
    return for_each_side("moves", partial(_moves, match, record, viewer), key)


def _moves(match: Match, record: int, viewer: Side | None, side: Side) -> Work[Drawing]:
    history = match.history[: record + 1]
    start, turns, traces = len(history), 0, []
    while start and turns < 2:
        start -= 1
        yield
        for event in reversed(history[start].events):
            seen = event.seen_by(viewer)
            turns += event.kind == "turn"
            if seen and turns < 2 and seen.kind == "move" and seen.side == side and seen.places[1:]:
                traces.append(Trace(seen.places))
    # On an open table a move has no path of places, so the two positions are compared.
    rules = match.rules
    then, now = (
        rules.scene(rules.redact(history[index].state.position, viewer), viewer).pieces()
        for index in (start, -1)
    )
    was = {piece.id: piece.place for piece in then if piece.stand and piece.side == side}
    for piece in now:
        if (before := was.get(piece.id)) and piece.place and piece.place != before:
            traces.append(Trace((before, piece.place)))
    return Drawing(traces=tuple(dict.fromkeys(reversed(traces))))


def cost_range(who: Words, costs: Sequence[int], figure: Callable[[int], str] = str) -> Words:
    """What a hex costs, which depends on the side by which it is entered."""
    if not costs:
        return t("{who} barred", who=who)
    if min(costs) == max(costs):
        return t("{who} {cost}", who=who, cost=figure(costs[0]))
    return t("{who} {least}–{most}", who=who, least=figure(min(costs)), most=figure(max(costs)))
