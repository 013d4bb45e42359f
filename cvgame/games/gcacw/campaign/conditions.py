"""How the day's state limits units and shifts their dice: panic, paralysis, night, trains."""

from collections.abc import Iterator, Sequence

from cvgame.engine.events import Modifier
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.words import t
from cvgame.games.gcacw.actions import activation_plans
from cvgame.games.gcacw.campaign import fog, limits, morale, night, rail
from cvgame.games.gcacw.campaign.campaign import Piece, is_hidden, record, today
from cvgame.games.gcacw.campaign.depots import depot_rule, depots
from cvgame.games.gcacw.campaign.entries import FROM_AFAR
from cvgame.games.gcacw.campaign.morale import EFFECTS, FLIGHT, in_flight
from cvgame.games.gcacw.campaign.record import DUMMY, EMBARKED
from cvgame.games.gcacw.hooks import Deed, RollName
from cvgame.games.gcacw.position import MOST_FATIGUE, Unit
from cvgame.games.gcacw.referee import Gcacw

PARALYSIS, DARK = "SJW adv 2.2", "AGA S5.4"
PARALYSED_MARCH = {"infantry": -2, "cavalry": -4}
FLIGHT_MARCH, DARK_BONUS = -3, 2


def fleeing(game: Gcacw) -> bool:
    activation = game.position.activation
    return activation is not None and activation.mode == FLIGHT


def _paralysed(game: Gcacw, side: Side) -> bool:
    return game.hooks.module == "sjw" and today(game).paralysed == side


def _panic_rule(game: Gcacw) -> str:
    return EFFECTS if game.hooks.module == "aga" else "SJW adv 6.0"


def bar(game: Gcacw, piece: Piece, deed: Deed, mode: str) -> Refusal | None:
    if DUMMY in piece.tags:
        return Refusal(fog.RULE, t("A dummy only moves, from the menu “Move a dummy”."))
    if deed == "cavalry-retreat" and is_hidden(piece) and not fog.in_sight(game, piece.place):
        return Refusal(fog.RULE, t("Cavalry that has not been sighted stays hidden."))
    if deed == "burn" and piece.place in depots(game, piece.side):
        return Refusal(depot_rule(game), t("A side may not destroy its own depot."))
    if EMBARKED in piece.tags and deed in ("march", "activate", "assault", "burn"):
        return Refusal(rail.RULE, t("An embarked unit moves only by rail."))
    if deed in ("force-march", "assault") and _paralysed(game, piece.side):
        return Refusal(PARALYSIS, t("Command paralysis forbids assaults and force marches."))
    if deed == "force-march" and (mode == FLIGHT or in_flight(game, piece)):
        return Refusal(_panic_rule(game), t("A panicking army cannot force march."))
    if mode == FLIGHT and isinstance(piece, Unit) and not in_flight(game, piece):
        return Refusal(EFFECTS, t("Only a panicking army makes retreat marches."))
    tonight = night.tonight(game)
    return night.bar_by_night(game, tonight, piece, deed) if tonight else None


def bar_step(game: Gcacw, unit: Unit, before: str, place: str) -> Refusal | None:
    if fleeing(game):
        return morale.bar_flight_step(game, unit, before, place)
    tonight = night.tonight(game)
    return night.bar_night_step(game, tonight, unit, before, place) if tonight else None


def bar_attack(game: Gcacw, unit: Unit, target: str) -> Refusal | None:
    if fleeing(game):
        return Refusal(EFFECTS, t("A retreat march makes no attack."))
    if night.tonight(game):
        return night.BY_NIGHT
    defenders = game.at(target, enemy_of(unit.side))
    if today(game).dark and any(each.kind == "infantry" for each in defenders):
        return Refusal(DARK, t("Night has fallen: infantry cannot be attacked."))
    return None


def most_fatigue(game: Gcacw, unit: Unit, mode: str) -> int:
    beyond = mode in (FLIGHT, "combat") and game.hooks.module == "aga" and in_flight(game, unit)
    return morale.FLIGHT_FATIGUE if beyond else MOST_FATIGUE


def modifiers(game: Gcacw, roll: RollName, units: Sequence[Unit]) -> Iterator[Modifier]:
    if not units:
        return
    day, unit, activation = today(game), units[0], game.position.activation
    if roll == "allowance":
        if _paralysed(game, unit.side):
            yield Modifier(PARALYSED_MARCH[unit.kind], t("command paralysis"), PARALYSIS)
        if activation and activation.mode == FROM_AFAR:
            row = game.charts.marches.allowances[unit.side]["infantry"]
            yield Modifier(row.led - row.alone, t("leader"), "5.2")
    if roll == "extended":
        yield from limits.extended_march(game, unit)
        yield Modifier(int(day.heat), t("heat"), "AGA adv 2.0")
        yield Modifier(FLIGHT_MARCH * fleeing(game), t("retreat march"), EFFECTS)
    if roll in ("attack", "defence") and any(morale.fights_badly(game, each) for each in units):
        yield Modifier(-1, t("panic"), _panic_rule(game))
    if roll in ("defence", "cavalry-retreat") and day.dark:
        yield Modifier(DARK_BONUS * all(each.kind == "cavalry" for each in units), t("night"), DARK)


def flight_plans(game: Gcacw, side: Side) -> Iterator[Plan]:
    if game.hooks.module == "aga" and record(game).panics:
        for plan in activation_plans(game, side, FLIGHT, t("Retreat march")):
            plan.offer.rule = EFFECTS
            plan.offer.detail = t(
                "Up to fatigue 6, with −3 to extended marches; no attack, and no halt farther"
                " from the army’s refuge."
            )
            yield plan
