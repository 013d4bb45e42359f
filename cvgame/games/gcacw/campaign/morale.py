"""Morale and panic: AGA adv 10.0, and SJW adv 6.0."""

from cvgame.content.schema import words
from cvgame.engine.chance import Reading
from cvgame.engine.events import Throw
from cvgame.engine.frozen import replace
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.campaign.campaign import (
    Piece,
    added,
    campaign_of,
    hexes,
    note,
    record,
    scenario_of,
)
from cvgame.games.gcacw.campaign.counts import all_hold, holds
from cvgame.games.gcacw.campaign.record import Panic
from cvgame.games.gcacw.campaign.scenario import Army
from cvgame.games.gcacw.campaign.wording import ADJECTIVES
from cvgame.games.gcacw.components import Result
from cvgame.games.gcacw.position import CV, Unit
from cvgame.games.gcacw.referee import Gcacw

FLIGHT = "retreat"
"""The mode of a panicked army's retreat march."""
EFFECTS = "AGA adv 10.4"
STEADY_ON, BEYOND_HOPE, FLIGHT_FATIGUE = 2, 10, 6
SHOCK_VALUE, SHOCK_DIFFERENTIAL = 12 * CV, 6


def key_of(army: Army) -> str:
    return f"{army.side}:{army.id}"


def army_named(game: Gcacw, key: str) -> Army:
    return next(army for army in scenario_of(game).armies if key_of(army) == key)


def army_title(army: Army) -> Words:
    return t("{side} {army}", side=ADJECTIVES[army.side], army=words(army.name))


def army_at(game: Gcacw, side: Side, place: str) -> Army | None:
    """AGA adv 10.2: where a unit stands decides its army."""
    own = [army for army in scenario_of(game).armies if army.side == side]
    local = (army for army in own if place in hexes(game, army.where))
    return next(local, None) or next((army for army in own if not army.where), None)


def panic_of(game: Gcacw, piece: Piece) -> Panic | None:
    panics = record(game).panics
    if not panics:
        return None
    army = army_at(game, piece.side, piece.place)
    return panics.get(key_of(army) if army else f"{piece.side}:")


def in_flight(game: Gcacw, piece: Piece) -> bool:
    """On the turn of its army's panic, and the next."""
    panic = panic_of(game, piece)
    return panic is not None and game.position.turn <= panic.turn + 1


def fights_badly(game: Gcacw, unit: Unit) -> bool:
    return bool(panic_of(game, unit)) if game.hooks.module == "aga" else in_flight(game, unit)


def panic(game: Gcacw, army: Army, rule: str = "AGA adv 10.1") -> None:
    kept, massed = record(game), scenario_of(game).massed
    entry = Panic(game.position.turn, massed is not None and holds(game, massed))
    note(game, panics=kept.panics | {key_of(army): entry})
    game.log("panic", rule, t("The {army} panics.", army=army_title(army)), army.side)


def panic_point(game: Gcacw, army: Army) -> int | None:
    return record(game).panic_points.get(key_of(army), army.panics_at)


def shake(game: Gcacw) -> None:
    """Before losses: the manpower that must retreat, or twice that if it routs."""
    combat = game.combat
    then = Result.of(combat.defender_result).then
    army = army_at(game, enemy_of(combat.side), combat.target)
    if not then or not army or not army.panics_at or key_of(army) in record(game).panics:
        return
    halves = sum(1 if u.kind == "cavalry" else u.manpower * CV for u in game.find(combat.defenders))
    points = halves * (1 if then == "r" else 2) // CV
    note(game, morale=added(record(game).morale, key_of(army), points), shaken=key_of(army))
    text = t(
        "The morale marker of the {army} stands at {n}; it may panic from {point}.",
        army=army_title(army),
        n=record(game).morale[key_of(army)],
        point=panic_point(game, army) or 0,
    )
    game.log("morale", "AGA adv 10.1", text, army.side)


@stored("gcacw.test-morale")
class MoraleRoll(Rolling[Gcacw, bool]):
    def _excess(self, game: Gcacw) -> int:
        key = record(game).shaken
        return record(game).morale[key] - (panic_point(game, army_named(game, key)) or 0)

    def dice(self, game: Gcacw) -> Dice | None:
        army = army_named(game, record(game).shaken)
        label = t("Does the {army} panic?", army=army_title(army))
        return (
            Dice(army.side, label, "AGA adv 10.1")
            if 0 <= self._excess(game) < BEYOND_HOPE
            else None
        )

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        breaks = throw.total > STEADY_ON
        return Reading(breaks, t("panic") if breaks else t("it holds"))

    def run(self, game: Gcacw) -> Steps:
        return self.apply(game, self._excess(game) >= BEYOND_HOPE)

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        if effect:
            panic(game, army_named(game, record(game).shaken))
        note(game, shaken="")
        return ()


def set_panic_points(game: Gcacw) -> None:
    """AGA adv 10.3, at the end of the Reinforcement Phase."""
    points = {
        key_of(army): shift.to
        for army in scenario_of(game).armies
        for shift in army.shifts
        if game.position.turn >= shift.from_turn and all_hold(game, shift.when)
    }
    note(game, panic_points=points)


def rally(game: Gcacw) -> None:
    note(game, morale={key: points // 2 for key, points in record(game).morale.items()})


def bar_flight_step(game: Gcacw, unit: Unit, before: str, place: str) -> Refusal | None:
    enemy = enemy_of(unit.side)
    zones = game.zones(enemy)
    if place not in zones:
        return None
    ways_out = (p for p in game.terrain.steps(before) if p not in game.stacks(enemy))
    if before == game.march.origin and all(way in zones for way in ways_out):
        return None
    return Refusal(EFFECTS, t("A retreat march enters an enemy zone only if it has no other way."))


def bar_flight_halt(game: Gcacw, unit: Unit, place: str) -> Refusal | None:
    origin, regions = game.march.origin, campaign_of(game).regions
    army = army_at(game, unit.side, origin)
    for where in army.retreats_to if army else ():
        far = regions.remoteness(where)
        if far(place) <= far(origin):
            return None
    return Refusal(EFFECTS, t("A retreat march may not end farther from the army’s refuge."))


def shock(game: Gcacw) -> None:
    """SJW adv 6.0: a great Union defeat, once in a game."""
    combat, kept = game.combat, record(game)
    crushed = combat.defender_value >= SHOCK_VALUE and combat.differential >= SHOCK_DIFFERENTIAL
    if crushed and combat.side != UNION and not kept.panics:
        note(game, panics={f"{UNION}:": Panic(game.position.turn)})
        game.log("panic", "SJW adv 6.0", t("The Union army panics."), UNION)


@stored("gcacw.relieve-pope")
class RelievePope(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        kept, successor = record(game), campaign_of(game).rosters[UNION].leader("McClellan")
        shaken = kept.panics.get(f"{UNION}:")
        if shaken is None or successor is None or game.position.turn != shaken.turn + 2:
            return ()
        for pope in [each for each in game.leaders(UNION) if each.rank == "army"]:
            game.remove(pope)
            game.put(successor.leader(UNION, pope.place))
        game.update(game.army(UNION), army="AP")
        note(game, waiting={key: _of_the_potomac(each) for key, each in kept.waiting.items()})
        game.log("command", "SJW adv 6.0", t("McClellan replaces Pope."), UNION)
        return ()


def _of_the_potomac(piece: Piece) -> Piece:
    return replace(piece, army="AP") if isinstance(piece, Unit) and piece.side == UNION else piece
