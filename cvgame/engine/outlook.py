"""The chances of what may follow an answer, as data for the window to chart."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from cvgame.engine.events import Modifier
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.words import Words


class Prospect(NamedTuple):
    """One way in which a fight or a roll may end."""

    label: Words
    favours: Side | None = None


class Case(NamedTuple):
    """The odds if the enemy makes one of his secret choices."""

    label: Words
    chances: Mapping[Prospect, float]
    """In the order in which to list them."""
    losses: Mapping[Side, float] = MappingProxyType({})
    """Expected."""
    group: Words = ""
    """Cases with the same group are charted side by side, under it."""


class Die(NamedTuple):
    """A roll on the way, with what is added to it."""

    label: Words
    modifiers: tuple[Modifier, ...] = ()


class Outlook(NamedTuple):
    title: Words
    cases: tuple[Case, ...]
    dice: tuple[Die, ...] = ()
    measure: Words = ""
    """Says in what the losses are counted."""
    notes: tuple[Words, ...] = ()
    """What the odds take for granted."""
    answer: Words = ""
    """The button whose odds these are."""


class Fate(NamedTuple):
    """Where one branch of a fight ends."""

    prospect: Prospect
    losses: tuple[int, ...]
    """Of each side, in the order of `SIDES`."""


def case_of(
    label: Words, fates: Iterable[tuple[Fate, float]], order: Iterable[Prospect], group: Words = ""
) -> Case:
    chances, losses = dict.fromkeys(order, 0.0), dict.fromkeys(SIDES, 0.0)
    for fate, chance in fates:
        chances[fate.prospect] += chance
        for side, lost in zip(SIDES, fate.losses, strict=True):
            losses[side] += chance * lost
    return Case(label, chances, losses, group)
