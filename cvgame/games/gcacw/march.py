"""5.1 and 6.0: what the marching unit does, until its march ends."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Event
from cvgame.engine.offers import Move, Option, Path
from cvgame.engine.plans import Plan, follow
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.combat.advance import step_into
from cvgame.games.gcacw.combat.attack import attack_plans
from cvgame.games.gcacw.combat.cavalry import Withdrawals
from cvgame.games.gcacw.crossings import demolition_plans
from cvgame.games.gcacw.leaders import attended, may_ride, riders
from cvgame.games.gcacw.march_rolls import ForceMarch, bar_force_march
from cvgame.games.gcacw.position import Ids, Unit
from cvgame.games.gcacw.referee import Gcacw, ids
from cvgame.games.gcacw.ways import Marches

NO_FORCING = StandingOrder("no-forcing", t("End a march when only a force march could go on"))
FORCE = "force-march"


@stored("gcacw.march-orders")
class MarchOrders(Step[Gcacw]):
    def _plans(self, game: Gcacw, unit: Unit) -> Iterator[Plan]:
        ways = Marches(game, unit)
        if ways.open:
            pieces = (unit.id, *ids(riders(game, unit)))
            yield Plan(
                Move("march", unit.name, pieces, unit.place, ways, rule="6.1", weight=60), _walk
            )
        yield from attack_plans(game, unit)
        force = Option(
            FORCE,
            t("Force march"),
            rule="5.1",
            detail=t("Gain 2 MP or more. The unit is disorganized, and may lose manpower."),
            barred=bar_force_march(game, unit),
            weight=1,
        )
        yield Plan(force, lambda *_: (ForceMarch(),))
        yield from _refusing_plans(game, unit)
        yield from demolition_plans(game, unit)
        yield from game.hooks.march_plans(game, unit)

    def ask(self, game: Gcacw) -> Decision | None:
        unit = game.marcher
        offers = [plan.offer for plan in self._plans(game, unit)] if unit else []
        possible = [offer.id for offer in offers if offer.barred is None]
        if unit is None or not possible:
            return None
        offers += [plan.offer for plan in _escort_plans(game, unit)]
        offers.append(Option("done", t("End the march"), weight=12))
        left = game.march.points
        if "march" in possible:
            prompt = t("March {name}: {n} MP left.", name=unit.name, n=left)
        elif game.march.hexes and game.in_enemy_zone(unit):
            prompt = t("A zone of control stops {name}, with {n} MP left.", name=unit.name, n=left)
        else:
            prompt = t("{name} can go no farther on {n} MP.", name=unit.name, n=left)
        return Decision(
            unit.side,
            prompt,
            "5.1",
            tuple(offers),
            default="done",
            focus=(unit.place,),
            order=NO_FORCING.id if possible == [FORCE] else "",
        )

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        unit = game.position.units[game.march.unit]
        if offer == "done":
            return ()
        plans = (
            _escort_plans(game, unit) if offer.startswith("escort:") else self._plans(game, unit)
        )
        return *follow(plans, game, offer, answer), self


def _walk(game: Gcacw, path: Path) -> Steps:
    unit = game.position.units[game.march.unit]
    ways, first_event = Marches(game, unit), len(game.events)
    pieces, places = (unit.id, *ids(riders(game, unit))), [unit.place]
    slipping = unit.place in ways.stops and path[0] in ways.stops
    steps: Steps = ()
    for place in path:
        cost = ways.step_cost(places[-1], place)
        if cost > game.march.points or slipping:  # 6.1 and 6.2
            game.set_march(over=True)
        game.spend(cost)
        places.append(place)
        if steps := step_into(game, place, "march"):
            break
    text = t("{name} moves to {place}.", name=unit.name, place=game.label(places[-1]))
    game.events.insert(first_event, Event("move", "6.1", text, unit.side, pieces, tuple(places)))
    if slipping and not ways.terrain.steps(unit.place)[path[0]].route:
        _slip(game, unit)
    return *steps, Withdrawals()


def _slip(game: Gcacw, unit: Unit) -> None:
    """6.2: from zone to zone, across country."""
    if unit.disorganized:
        game.lose(unit, 1, "zone")
    else:
        game.update([unit], disorganized=True)
        text = t("{name} is disorganized by moving from zone to zone.", name=unit.name)
        game.log("state", "6.2", text, unit.side)


def _refusing_plans(game: Gcacw, unit: Unit) -> Iterator[Plan]:
    cost = game.charts.movement.refuse_flanks
    if unit.kind == "infantry" and not unit.demoralized and game.march.points >= cost:
        low, high = game.charts.modifiers.refused
        detail = t(
            "Ends the march. If all the infantry here does so, an attacker’s flank bonus is "
            "always +{low}, or +{high} from all sides.",
            low=low,
            high=high,
        )
        label = t("Refuse flanks ({n} MP)", n=cost)
        option = Option("refuse", label, rule="7.8", detail=detail, menu=t("More"), weight=1)
        yield Plan(option, partial(_refuse, unit, cost))


def _refuse(unit: Unit, cost: int, game: Gcacw, answer: None) -> None:
    game.spend(cost)
    game.set_march(over=True)
    game.update([unit], refused=True)
    game.log("state", "7.8", t("{name} refuses its flanks.", name=unit.name), unit.side)


def _escort_plans(game: Gcacw, unit: Unit) -> Iterator[Plan]:
    """6.3: a leader has a choice while another of his units stays in the hex."""
    escort = game.march.escort
    for leader in game.leaders(unit.side, unit.place):
        if may_ride(game, leader, unit) and attended(game, leader, unit.place, (unit.id,)):
            if leader.id in escort:
                label = t("Leave {name} here", name=leader.name)
                then = tuple(each for each in escort if each != leader.id)
            else:
                label, then = t("Take {name} along", name=leader.name), (*escort, leader.id)
            yield Plan(
                Option(f"escort:{leader.id}", label, rule="6.3", weight=3), partial(_escort, then)
            )


def _escort(escort: Ids, game: Gcacw, answer: None) -> None:
    game.set_march(escort=escort)
