"""5.0: the actions that the side with the initiative may take."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cvgame.engine.offers import Choice, Pick
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.sides import Side
from cvgame.engine.steps import Steps
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.activation import ChooseUnits, activate, allowance_in_words
from cvgame.games.gcacw.combat.assault import assault_plan
from cvgame.games.gcacw.eligibility import RANKS, at_call, bar_leader, bar_unit, unit_choice
from cvgame.games.gcacw.march_rolls import extended_in_words
from cvgame.games.gcacw.position import CV, Unit
from cvgame.games.gcacw.referee import Gcacw, names

__all__ = ["action_plans", "activation_plans", "bar_unit"]


def action_plans(game: Gcacw, side: Side) -> Iterator[Plan]:
    yield from activation_plans(game, side)
    yield assault_plan(game, side)
    yield from _burning_plans(game, side)


def activation_plans(game: Gcacw, side: Side, mode: str = "", label: Words = "") -> Iterator[Plan]:
    """5.1 and 5.2 as one choice: a unit marches alone, and a leader activates his units."""
    choices = [
        Choice(each.id, t("{name}, {rank}", name=each.name, rank=RANKS[each.rank]), (each.id,))
        for each in game.leaders(side)
        if at_call(game, each, "activate", mode)
    ]
    choices += [unit_choice(u) for u in game.army(side) if not bar_unit(game, u, "march", mode)]
    if choices:
        pick = Pick(
            f"activate-{mode}" if mode else "activate",
            label or t("March"),
            tuple(choices),
            why_not=partial(_why_idle, game, side, mode),
            preview=partial(_outlook, game, mode),
            rule="5.1",
            detail=t("A unit marches alone; a leader marches several on one roll, and faster."),
            weight=100,
        )
        yield Plan(pick, partial(_activate, mode))


def _activate(mode: str, game: Gcacw, answer: Any) -> Steps:
    if answer[0] in game.position.leaders:
        return (ChooseUnits(answer[0], mode),)
    return activate(game, game.find(answer), mode=mode)


def _why_idle(game: Gcacw, side: Side, mode: str, piece: str) -> Refusal | None:
    unit, leader = game.position.units.get(piece), game.position.leaders.get(piece)
    if unit and unit.side == side:
        return bar_unit(game, unit, "march", mode)
    if leader and leader.side == side:
        reason = t("{name} has no unit in his command radius that can act.", name=leader.name)
        return bar_leader(game, leader, "activate", mode) or Refusal("5.2", reason)
    return Refusal("5.0", t("Choose one of your own units or leaders."))


def _outlook(game: Gcacw, mode: str, piece: str) -> Preview | None:
    if unit := game.position.units.get(piece):
        lines = (allowance_in_words(game, unit, False), *extended_in_words(game, unit))
        return Preview(t("March {name}", name=unit.name), lines=lines)
    if leader := game.position.leaders.get(piece):
        units = at_call(game, leader, "activate", mode)
        lines = (names(units), allowance_in_words(game, units[0], True))
        places = dict.fromkeys((each.place for each in units), "")
        return Preview(t("Activate {name}", name=leader.name), places, lines=lines)
    return None


def bar_burning(game: Gcacw, unit: Unit) -> Refusal | None:
    state, least = game.position.stations.get(unit.place), game.charts.engineering.burner_value
    if unit.place not in game.country.stations or state == "destroyed":
        return Refusal("5.4", t("There is no station here to burn."))
    if unit.demoralized or game.value(unit) < least * CV:
        reason = t("Burning takes an undemoralized unit of combat value {n} or more.", n=least)
        return Refusal("5.4", reason)
    if state and unit.kind != "infantry":
        return Refusal("5.4", t("Only infantry can destroy a damaged station."))
    return bar_unit(game, unit, "burn")


def _burning_plans(game: Gcacw, side: Side) -> Iterator[Plan]:
    present = [unit for unit in game.army(side) if unit.place in game.country.stations]
    if not present:
        return
    choices = tuple(
        Choice(u.id, t("{name} at {place}", name=u.name, place=game.label(u.place)), (u.id,))
        for u in present
        if not bar_burning(game, u)
    )
    units = game.position.units
    pick = Pick(
        "burn",
        t("Burn a station"),
        choices,
        why_not=lambda piece: (
            bar_burning(game, units[piece]) if units.get(piece) in present else None
        ),
        rule="5.4",
        detail=t("The unit gains a fatigue level. The station is damaged, or then destroyed."),
        barred=None if choices else bar_burning(game, present[0]),
        weight=4,
    )
    yield Plan(pick, _burn)


def _burn(game: Gcacw, answer: Any) -> None:
    (unit,), stations = game.find(answer), game.position.stations
    game.exert([unit])
    place = game.label(unit.place)
    if unit.place in stations:
        state, text = "destroyed", t("{name} destroys the station at {p}.", name=unit.name, p=place)
    else:
        state, text = "damaged", t("{name} damages the station at {p}.", name=unit.name, p=place)
    game.set(stations=stations | {unit.place: state})
    game.log("station", "5.4", text, unit.side, places=(unit.place,))
    game.hooks.burnt(game, game.position.units[unit.id])
