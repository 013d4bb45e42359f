"""Saying which values are the owner's. A game keeps this with its data."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from cvgame.content.corrections import STEP
from cvgame.content.edition import Edition
from cvgame.content.overlay import Mark
from cvgame.engine.rules import Rules
from cvgame.engine.scene import Provenance
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t, tn

_MOST_NAMED = 12
_LONGEST_VALUE = 40


def shown(value: Json) -> str:
    """A value in few letters, and in no language."""
    if isinstance(value, bool) or value in ("true", "false"):
        return "✓" if value in (True, "true") else "–"
    if isinstance(value, dict):
        value = value.get("en") or list(value)
    text = ", ".join(map(shown, value)) if isinstance(value, list) else str(value)
    text = "–" if value in (None, "", []) else text
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


def described(mark: Mark) -> str:
    """ "1862 / Jackson / initiative: 4 → 5" """
    names = mark.address[2 if mark.address[0] == "scenarios" else 1 :]
    change = (
        shown(mark.after) if mark.before is None else f"{shown(mark.before)} → {shown(mark.after)}"
    )
    return f"{STEP.join(names)}: {change}"


def declared(edition: Edition, scenario: str | None) -> list[Json]:
    """Each correction's title, with what it changes in that scenario."""
    found = []
    for correction, marks in edition.layers:
        changes = [
            described(mark)
            for mark in marks
            if (mark.address[0] != "scenarios" or mark.address[1] == scenario)
            and edition.owned[mark.address] is correction
        ]
        if changes:
            found.append({"title": correction.label, "changes": changes})
    return found


def own(rules: Rules[Any], corrections: Iterable[Json]) -> None:
    """Add the owner's corrections to where a scenario's data came from."""
    owned = [Provenance(str(c["title"]), "owner", _listed(c["changes"])) for c in corrections]
    if owned:
        rules.about = replace(rules.about, provenance=(*rules.about.provenance, *owned))


def _listed(changes: list[str]) -> Words:
    named, more = "; ".join(changes[:_MOST_NAMED]), len(changes) - _MOST_NAMED
    if more > 0:
        return tn(
            "{values}; and {n} more value.", "{values}; and {n} more values.", more, values=named
        )
    return t("{values}.", values=named)
