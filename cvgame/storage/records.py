"""A match as JSON and back: what saves and autosave journals share."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, get_args

from pydantic_core import from_json

import cvgame
from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.files import MEGABYTE
from cvgame.engine.decisions import Action
from cvgame.engine.events import Event, log_line
from cvgame.engine.match import Match, Record, Source
from cvgame.engine.rules import Game
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.steps import State
from cvgame.engine.stored import Json, StoredError, decode, encode
from cvgame.engine.view import View
from cvgame.engine.words import say, t
from cvgame.storage.differences import difference, patched
from cvgame.storage.migrations import migrated, present_format

LARGEST_SAVE = 200 * MEGABYTE

_SOURCES = get_args(Source)
_LONGEST_SITTING = 10**9
"""In seconds."""
_TRIED_RECORDS = 1000
"""The end of the log, which the window shows first. Telling all of a long game is slow."""


class SavedGame(NamedTuple):
    match: Match
    seats: Mapping[Side, str]
    """Who plays each side."""


def compact(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def parsed(text: str | bytes) -> Json:
    """Pydantic's reader is the quicker by a third; Python's also takes a lone surrogate."""
    try:
        return from_json(text)
    except (ValueError, TypeError):
        return json.loads(text)


def checksum(body: Json) -> str:
    """Of the values and their order, so that indenting a file or changing its encoding is safe."""
    return _hash(compact(body).encode())


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def sealed(body: Json) -> Json:
    return body | {"checksum": checksum(body)}


def is_sealed(data: Json, source: bytes = b"") -> bool:
    """`source`, from which it was read, spares writing it out again if it is as it was written."""
    if not isinstance(data, dict):
        return False
    body, _, seal = source.rpartition(b',"checksum":')
    if body and seal == b'"%s"}\n' % _hash(body + b"}").encode():
        return True
    return data.get("checksum") == checksum({k: v for k, v in data.items() if k != "checksum"})


def heading(match: Match, kind: str) -> Json:
    return {
        "kind": kind,
        "format": present_format(),
        "written_by": cvgame.__version__,
        "game": match.rules.about.game,
        "scenario": match.rules.about.id,
        "options": dict(match.rules.options),
        "seed": match.seed,
    }


def table(match: Match, seats: Mapping[Side, str]) -> Json:
    """What can change without an action."""
    return {
        "seats": {side: seats.get(side, "human") for side in SIDES},
        "orders": sorted([side, order] for side, order in match.orders),
        "seconds": match.seconds,
    }


def history(match: Match, start: int = 0) -> list[Json]:
    entries = []
    before = match.history[start - 1].state if start else None
    for record in match.history[start:]:
        entry = {
            "action": encode(record.action),
            "source": record.source,
            "events": encode(record.events),
            "state": difference(before, record.state),
        }
        entries.append(entry | {"revealing": True} if record.revealing else entry)
        before = record.state
    return entries


def check_format(body: Json, path: Path) -> None:
    """Comes before the checksum, which a later format may work out differently."""
    number = body.get("format")
    if type(number) is int and number > present_format():
        cause = t("saved by a newer cvgame, in format {n}; upgrade to open it", n=number)
        raise ContentError(Fault(cause, path))
    if type(number) is not int or number < 1:
        raise ContentError(Fault(t("the save is damaged: it names no format"), path))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """A checksum is no signature: a sealed file can still hold anything."""
    try:
        yield
    except ContentError as error:
        faults = (fault._replace(path=fault.path or path) for fault in error.faults)
        raise ContentError(*faults) from error
    except Exception as error:
        detail = str(error) if isinstance(error, StoredError) else type(error).__name__
        cause = t("the save holds no game that this cvgame can read ({cause})", cause=detail)
        raise ContentError(Fault(cause, path)) from error


def restore(body: Json, games: Mapping[str, Game], path: Path, *, tried: bool = True) -> SavedGame:
    """Only the present question is put to the rules; no action is run again.

    With `tried`, a game that could not be shown is refused now, and does not fail later.
    """
    with reading(path):
        body = migrated(body)
        if body["game"] not in games:
            raise ContentError(Fault(unknown(t("game"), body["game"], games)))
        if not isinstance(body["scenario"], str):
            raise StoredError("the scenario has no name")
        rules = games[body["game"]].open(body["scenario"], body["data"], body["options"])
        orders = [(side, str(order)) for side, order in body["orders"] if side in SIDES]
        match = Match(rules, int(body["seed"]), _records(body["history"]), orders)
        match.seconds = min(max(0, int(body.get("seconds", 0))), _LONGEST_SITTING)
        if tried:
            _try_game(match)
        return SavedGame(match, {side: str(body["seats"][side]) for side in SIDES})


def try_out(view: View, records: Iterable[Record]) -> None:
    """Raises whatever showing that view, or telling those records, would."""
    clock = view.scene.clock()
    say((clock.date, clock.phase, view.prompt, *(piece.name for piece in view.pieces)))
    view.scene.hands()
    view.scene.markers()
    for record in records:
        for event in record.events:
            log_line(event)
            say(event.cover)


def _try_game(match: Match) -> None:
    for side in SIDES:
        try_out(match.view(side), ())
    try_out(onlooker := match.view(None), match.history[-_TRIED_RECORDS:])
    for piece in onlooker.pieces:
        if piece.side not in SIDES or type(piece.strength) is not int:
            raise StoredError("a piece is malformed")
        if piece.place is not None:
            match.rules.board.label(piece.place)
    verdict = match.verdict
    say((verdict.level, verdict.reason) if verdict else match.rules.score(match.state.position))


def _records(entries: list[Json]) -> Iterator[Record]:
    state = None
    for entry in entries:
        first, source = state is None, entry["source"]
        state = patched(state, entry["state"])
        action, events = decode(entry["action"]), decode(entry["events"])
        if not (
            isinstance(state, State)
            and type(state.dice) is int
            and source in _SOURCES
            and first == (source == "start")
            and (action is None or (isinstance(action, Action) and action.side in SIDES))
            and type(events) is tuple
            and all(map(_is_event, events))
        ):
            raise StoredError("a record is malformed")
        yield Record(action, source, events, state, entry.get("revealing") is True)


def _is_event(event: object) -> bool:
    return (
        isinstance(event, Event)
        and type(event.kind) is type(event.rule) is str
        and type(event.pieces) is type(event.places) is tuple
        and (event.side is None or event.side in SIDES)
    )
