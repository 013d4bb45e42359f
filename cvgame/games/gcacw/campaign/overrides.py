"""Each question and piece of news of the base rules, passed to the rules that care."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cvgame.engine import scene
from cvgame.engine.events import Event, Modifier
from cvgame.engine.generator import Generator
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, SIDES, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.verdict import Award, Verdict
from cvgame.engine.words import Words
from cvgame.games.gcacw.campaign import (
    conditions,
    display,
    entries,
    fog,
    initiative,
    limits,
    morale,
    night,
    rail,
    secrets,
    sequence,
    victory,
)
from cvgame.games.gcacw.campaign.campaign import (
    Campaign,
    Piece,
    added,
    is_hidden,
    note,
    note_today,
    record,
    tag,
    today,
)
from cvgame.games.gcacw.campaign.casualties import under_fire
from cvgame.games.gcacw.campaign.depots import destroy_depot
from cvgame.games.gcacw.campaign.detachments import detach_plans
from cvgame.games.gcacw.campaign.forage import Foragers
from cvgame.games.gcacw.campaign.harpers_ferry import hush_posture
from cvgame.games.gcacw.campaign.overlays import overlays
from cvgame.games.gcacw.campaign.record import DUMMY, STIRRED, WEARY
from cvgame.games.gcacw.hooks import Cause, Deed, Motion, RollName
from cvgame.games.gcacw.position import Position, Unit
from cvgame.games.gcacw.referee import Gcacw, district

SCORING_LOSSES = ("combat", "retreat", "cavalry-retreat")


class ScenarioHooks(Campaign):
    phases = sequence.PHASES

    def begin(self) -> tuple[Position, Steps]:
        return sequence.set_up(self)

    def score(self, game: Gcacw) -> int:
        return victory.score(game)

    def awards(self, game: Gcacw) -> tuple[Award, ...]:
        return victory.awards(game)

    def verdict(self, game: Gcacw) -> Verdict:
        return victory.verdict(game)

    def turn_start(self, game: Gcacw, transfers: Step[Any]) -> Steps:
        return tuple(sequence.morning(game, transfers))

    def action_phase(self, game: Gcacw) -> Steps | None:
        return initiative.given_initiative(game)

    def always_roll(self, game: Gcacw) -> bool:
        return initiative.dice_matter(game)

    def initiative(self, game: Gcacw, winner: Side, dice: Mapping[Side, int]) -> Steps | None:
        return initiative.after_the_roll(game, winner, dice)

    def cycle_end(self, game: Gcacw) -> Steps:
        for side in SIDES:
            entries.bring_on_laggards(game, side)
        units = list(game.position.units.values())
        rail.disembark(game, units)
        if "night_marches" in self.scenario.advanced:
            for unit in units:
                tag(game, [unit], WEARY, on=unit.fatigue > 0)
        return ()

    def forage(self, game: Gcacw) -> Steps:
        return tuple(map(Foragers, SIDES)) if "supply" in self.scenario.advanced else ()

    def turn_end(self, game: Gcacw) -> Steps:
        return tuple(sequence.evening(game))

    def bar(self, game: Gcacw, piece: Piece, deed: Deed, mode: str = "") -> Refusal | None:
        return limits.bar(game, piece, deed) or conditions.bar(game, piece, deed, mode)

    def bar_step(
        self, game: Gcacw, unit: Unit, before: str, place: str, motion: Motion
    ) -> Refusal | None:
        if limit := limits.step_limit(game, unit, before, place, motion):
            return limits.refusal(game, limit)
        return conditions.bar_step(game, unit, before, place) if motion == "march" else None

    def bar_halt(self, game: Gcacw, unit: Unit, place: str) -> Refusal | None:
        return morale.bar_flight_halt(game, unit, place) if conditions.fleeing(game) else None

    def bar_attack(self, game: Gcacw, unit: Unit, target: str) -> Refusal | None:
        return limits.bar_attack(game, unit, target) or conditions.bar_attack(game, unit, target)

    def most_fatigue(self, game: Gcacw, unit: Unit, mode: str) -> int:
        return conditions.most_fatigue(game, unit, mode)

    def modifiers(self, game: Gcacw, roll: RollName, units: Sequence[Unit]) -> Iterator[Modifier]:
        return (each for each in conditions.modifiers(game, roll, units) if each.amount)

    def action_plans(self, game: Gcacw, side: Side, again: Step[Any]) -> Iterator[Plan]:
        if night.tonight(game):
            return
        yield from conditions.flight_plans(game, side)
        yield from entries.entry_plans(game, side)
        yield from rail.rail_plans(game, side, again)
        if side == CONFEDERATE:
            yield from fog.decoy_plans(game)

    def march_plans(self, game: Gcacw, unit: Unit) -> Iterator[Plan]:
        yield from entries.exit_plans(game, unit)
        if "detachments" in self.scenario.advanced:
            yield from detach_plans(game, unit)
        leader = game.position.leaders.get(game.activation.leader)
        if leader and leader.id in self.arrival_of and self.arrival_of[leader.id].by == "hiding":
            yield from fog.decoy_plans(game, leader)

    def retreat_plans(self, game: Gcacw, units: Sequence[Unit], motion: Motion) -> Iterator[Plan]:
        return entries.escape_plans(game, units, motion)

    def passed(self, game: Gcacw, side: Side) -> None:
        if night.tonight(game):
            night.change_night(game, initiatives=0)
        else:
            limits.release_on(game, side, "pass")

    def march_begins(self, game: Gcacw, unit: Unit) -> Steps:
        if tonight := night.tonight(game):
            night.change_night(game, moved=(*tonight.moved, unit.id))
        if any(service.first_march for service in self.scenario.rail):
            note_today(game, marched=(*today(game).marched, unit.id))
        if self.scenario.supplied:
            tag(game, [unit], STIRRED)
        if "detachments" in self.scenario.advanced:
            note(game, before=None if game.activation.tolls else unit)
        return ()

    def entered(self, game: Gcacw, units: Sequence[Unit], place: str, motion: Motion) -> Steps:
        if not units:
            return ()
        side = units[0].side
        victory.take_control(game, units, place)
        limits.release_on_entry(game, units, place, motion)
        if place not in game.country.stations:
            destroy_depot(game, side, place)
        if self.scenario.rail:
            around = game.country.neighbours(place)
            rail.disembark(game, [u for near in around for u in game.at(near, enemy_of(side))])
        if night.tonight(game) and place in game.zones(enemy_of(side)):
            night.change_night(game, contact=place)
        if fog.hiding(self):
            fog.look(game, place)
        return ()

    def lost(self, game: Gcacw, unit: Unit, points: int, cause: Cause) -> None:
        kept = record(game)
        if cause in SCORING_LOSSES:
            note(game, losses=added(kept.losses, unit.side, points))
        if self.scenario.discharges and unit.side != CONFEDERATE:
            note(game, attrition=added(kept.attrition, district(unit), points))
        if is_hidden(unit) and points == unit.manpower:
            note(game, unseen=tuple(each for each in kept.unseen if each != unit.id))
        elif is_hidden(unit):
            note(game, quiet_losses=kept.quiet_losses + points)

    def burnt(self, game: Gcacw, unit: Unit) -> None:
        destroy_depot(game, unit.side, unit.place)
        if game.position.stations[unit.place] == "destroyed":
            note(game, razed=tuple(dict.fromkeys((*record(game).razed, unit.place))))

    def attack_declared(self, game: Gcacw) -> None:
        fog.reveal_combatants(game)

    def combat_rolled(self, game: Gcacw) -> Steps:
        if self.scenario.supplied:
            tag(game, game.find(game.combat.attackers), STIRRED)
        victory.count_rout(game)
        morale.shake(game)
        rail.disembark(game, game.find(game.combat.defenders))
        return under_fire(game) if "leader_deaths" in self.scenario.advanced else ()

    def combat_over(self, game: Gcacw) -> Steps:
        if "union_panic" in self.scenario.advanced:
            morale.shock(game)
        return (morale.MoraleRoll(),) if record(game).shaken else ()

    def action_over(self, game: Gcacw, side: Side) -> Steps:
        if fog.hiding(self):
            note_today(game, decoyed=())
            fog.reveal_stragglers(game)
        return ()

    def dress(self, game: Gcacw, piece: scene.Piece) -> scene.Piece:
        return display.dress(game, piece)

    def pieces(self, game: Gcacw) -> Iterator[scene.Piece]:
        return display.off_the_map(game)

    def markers(self, game: Gcacw) -> Iterator[scene.Marker]:
        return display.markers(game)

    def panels(self, game: Gcacw) -> Iterator[scene.Panel]:
        return display.panels(game)

    def arrivals(self, game: Gcacw) -> list[scene.Arrival]:
        return display.arrivals(game)

    def overlays(self, game: Gcacw) -> Iterator[scene.Overlay]:
        yield from overlays(game)
        yield from display.overlays(game)

    def ground(self, game: Gcacw, place: str) -> Iterator[Words]:
        return display.ground(game, place)

    def chart_cards(self) -> Iterator[scene.Chart]:
        return display.chart_cards(self)

    def veiled(self, game: Gcacw, unit: Unit) -> bool:
        return is_hidden(unit)

    def disguise(self, game: Gcacw, event: Event) -> Event:
        return fog.disguise(game, event) if fog.hiding(self) else hush_posture(game, event)

    def hidden(self, position: Position, side: Side | None) -> frozenset[str]:
        return secrets.secrets(self, position, side)

    def redact(self, position: Position, side: Side | None) -> Position:
        return secrets.redact(self, position, side)

    def imagine(self, position: Position, side: Side | None, generator: Generator) -> Position:
        return secrets.imagine(self, position, side, generator)

    def faults(self, game: Gcacw) -> Iterator[str]:
        position, kept = game.position, record(game)
        present = {*position.units, *position.leaders}
        away = (*kept.waiting, *(piece.id for piece in kept.exited))
        yield from (f"{each} is both on and off the map" for each in away if each in present)
        for unit in position.units.values():
            if DUMMY in unit.tags and fog.in_sight(game, unit.place):
                yield f"{unit.id} should have been found out"
