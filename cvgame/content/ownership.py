"""Saying which values are the owner's. A game keeps this with its data."""

from dataclasses import replace
from typing import Any

from cvgame.content.corrections import STEP
from cvgame.content.edition import Edition
from cvgame.content.overlay import Mark
from cvgame.engine.owned import Owned, cell_keys
from cvgame.engine.rules import Rules
from cvgame.engine.scene import Counter, Piece, Provenance
from cvgame.engine.sides import SIDES
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t, tn

_MOST_NAMED = 12
_LONGEST_VALUE = 40
_DASHES = {"hexes": STEP, "spaces": STEP, "hexsides": "-", "links": " - "}
"""What parts the places in a name, in each section that corrects the map."""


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
    names = mark.address[0 if mark.address[0] in ("cards", *SIDES) else 1 :]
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


def corrected_places(edition: Edition) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for mark in (mark for layer in edition.layers for mark in layer.marks):
        if (dash := _DASHES.get(mark.address[0])) and len(mark.address) > 2:
            for place in mark.address[1].split(dash):
                found.setdefault(place, []).append(described(mark).removeprefix(place + STEP))
    return found


def corrected_figures(shipped: Rules[Any], corrected: Rules[Any]) -> Json:
    """Found by comparing what the two show, so that no game has to say where a figure goes."""
    before = _counters(shipped)
    pieces = [piece for piece, faces in _counters(corrected).items() if faces != before.get(piece)]
    return {"pieces": pieces, "cells": sorted(_cells(corrected) - _cells(shipped))}


def _cells(rules: Rules[Any]) -> set[str]:
    return {key for chart in rules.charts() for row in cell_keys(chart) for key in row}


def _counters(rules: Rules[Any]) -> dict[str, list[Counter]]:
    kit = rules.kit(rules.redact(rules.begin()[0], None), None)
    faces = (face for tray in kit.trays() for chit in tray.chits for face in chit[:2])
    found: dict[str, list[Counter]] = {}
    for piece in (*kit.pieces(), *faces):
        if isinstance(piece, Piece):
            found.setdefault(piece.id, []).append(piece.counter)
    return found


def own(rules: Rules[Any], kept: Json) -> None:
    """Tell the rules what a game's data says is the owner's."""
    sources = (Provenance(str(c["title"]), "owner", _listed(c["changes"])) for c in kept["files"])
    rules.about = replace(rules.about, provenance=(*rules.about.provenance, *sources))
    places = {rules.board.find(name) or name: tuple(what) for name, what in kept["places"].items()}
    rules.owned = Owned(places, *(frozenset(kept.get(key, ())) for key in ("pieces", "cells")))


def _listed(changes: list[str]) -> Words:
    named, more = "; ".join(changes[:_MOST_NAMED]), len(changes) - _MOST_NAMED
    if more > 0:
        return tn(
            "{values}; and {n} more value.", "{values}; and {n} more values.", more, values=named
        )
    return t("{values}.", values=named)
