"""5.0: who may take part in an action, and how they are offered."""

from collections.abc import Sequence

from cvgame.engine.offers import Choice, Offer, Option, Pick
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.hooks import Deed
from cvgame.games.gcacw.leaders import in_radius
from cvgame.games.gcacw.position import MOST_FATIGUE, Leader, Unit
from cvgame.games.gcacw.referee import Gcacw, names, obeys

RANKS = {
    "division": t("division leader"),
    "corps": t("corps leader"),
    "district": t("district leader"),
    "army": t("army leader"),
}


def bar_unit(game: Gcacw, unit: Unit, deed: Deed, mode: str = "") -> Refusal | None:
    if unit.kind == "artillery":
        return Refusal("AGA 2.2", t("The heavy artillery never takes an action."))
    if refusal := game.hooks.bar(game, unit, deed, mode):
        return refusal
    most = game.hooks.most_fatigue(game, unit, mode)
    if unit.fatigue < most:
        return None
    if most < MOST_FATIGUE:
        reason = t("{name} may not act beyond fatigue {n} this turn.", name=unit.name, n=most)
        return Refusal("13.0", reason)
    reason = t("{name} is at fatigue {n}, too tired to act.", name=unit.name, n=unit.fatigue)
    return Refusal("5.0", reason)


def bar_leader(game: Gcacw, leader: Leader, deed: Deed, mode: str = "") -> Refusal | None:
    if leader.rank == "army":
        return Refusal("5.2", t("An army leader activates nobody; he leads grand assaults."))
    return game.hooks.bar(game, leader, deed, mode)


def at_call(game: Gcacw, leader: Leader, deed: Deed, mode: str = "") -> list[Unit]:
    """The units that a leader could activate, or lead in an assault."""
    if bar_leader(game, leader, deed, mode):
        return []
    return [unit for unit in in_radius(game, leader) if not bar_unit(game, unit, deed, mode)]


def bar_call(game: Gcacw, leader: Leader, piece: str, deed: Deed, mode: str = "") -> Refusal | None:
    """Why a piece is not at a leader's call."""
    unit = game.position.units.get(piece)
    if unit is None or unit.side != leader.side:
        return None
    if not obeys(unit, leader):
        reason = t("{name} is not under {leader}.", name=unit.name, leader=leader.name)
        return Refusal("2.2", reason)
    if unit not in in_radius(game, leader):
        reason = t(
            "{name} is outside {leader}’s command radius: {n} hexes, clear of the enemy.",
            name=unit.name,
            leader=leader.name,
            n=game.module.radius,
        )
        return Refusal("2.5", reason)
    return bar_unit(game, unit, deed, mode)


def unit_limit(game: Gcacw, leader: Leader, among: int) -> int:
    """AGA 5.2: how many of so many units he may choose."""
    return min(among, game.module.activation_limits.get(leader.side, {}).get(leader.rank, among))


def unit_choice(unit: Unit) -> Choice:
    label = t("{name} ({n}, fatigue {f})", name=unit.name, n=unit.manpower, f=unit.fatigue)
    return Choice(unit.id, label, (unit.id,))


def some_or_all(pick: Pick, units: Sequence[Unit], label: Words) -> tuple[Offer, ...]:
    """A pick of units, with one button for all of them where that is allowed."""
    if pick.most < len(units):
        return (pick,)
    places = tuple(dict.fromkeys(unit.place for unit in units))
    return pick, Option("all", label, detail=names(units), places=places, weight=20)
