"""What is wrong with a file that somebody wrote."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from cvgame.engine.words import Words, say, t

MOST_FAULTS = 100
"""Enough to mend at one sitting; every suggestion takes a search."""
TOO_MANY = t("too many faults; the rest was not read")
_LONGEST_NAME = 100


class Fault(NamedTuple):
    cause: Words
    path: Path | None = None
    line: int | None = None

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{where}: {say(self.cause)}" if where else say(self.cause)


class ContentError(Exception):
    """Bad input, with every fault that one pass found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def unknown(what: Words, name: str, known: Iterable[str]) -> Words:
    """ "unknown commander 'Jakson'; did you mean Jackson?" """
    name = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
    spellings = {each.casefold(): each for each in known}
    close = get_close_matches(name.casefold(), spellings, n=1)
    if close:
        guess = spellings[close[0]]
        return t(
            "unknown {what} '{name}'; did you mean {guess}?", what=what, name=name, guess=guess
        )
    return t("unknown {what} '{name}'", what=what, name=name)


def misspelt(what: Words, name: str, meant: str) -> Words | None:
    """The suggestion, if the name is close enough for one."""
    return unknown(what, name, [meant]) if get_close_matches(name, [meant]) else None
