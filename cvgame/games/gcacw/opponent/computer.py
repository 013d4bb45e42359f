"""The computer: it shares its units among the goals, and weighs each order in victory points."""

from collections.abc import Callable
from dataclasses import replace

from cvgame.engine.advice import Advice
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Move, Pick
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.games.gcacw.activation import ChooseUnits, NextMarch
from cvgame.games.gcacw.combat.advance import Advance
from cvgame.games.gcacw.combat.assault import NameTarget
from cvgame.games.gcacw.combat.attack import targets
from cvgame.games.gcacw.combat.cavalry import Withdrawals
from cvgame.games.gcacw.combat.retreat import Retreat, Retreats
from cvgame.games.gcacw.cycle import ChooseAction
from cvgame.games.gcacw.leaders import Follow, riders
from cvgame.games.gcacw.march import FORCE, MarchOrders
from cvgame.games.gcacw.opponent.chores import chore
from cvgame.games.gcacw.opponent.fights import MAN, best_attack, chances, size_up
from cvgame.games.gcacw.opponent.initiative import outlook, reason_for, use_initiative
from cvgame.games.gcacw.opponent.judgement import Judgement
from cvgame.games.gcacw.opponent.manoeuvres import Manoeuvres
from cvgame.games.gcacw.opponent.situation import Situation
from cvgame.games.gcacw.position import MOST_FATIGUE, Combat, Unit
from cvgame.games.gcacw.referee import ids

WORTH_FORCING = 1.5


def _choose_units(judge: Judgement) -> Advice:
    now, game, moves = judge.now, judge.game, Manoeuvres(judge)
    pick, leader = now.offers["units"], game.position.leaders[now.step.leader]
    assert isinstance(pick, Pick)
    gains = {u.id: outlook(moves, u, leader).gain for u in game.find(c.id for c in pick.among)}
    first, *others = sorted(gains, key=lambda key: -gains[key])[: pick.most]
    chosen = (first, *(key for key in others if gains[key] > 0))
    return now.advise(pick.id, t("For these the march is worth its fatigue."), chosen)


def _next_march(judge: Judgement) -> Advice:
    now, game, moves = judge.now, judge.game, Manoeuvres(judge)
    points, leader = game.activation.allowance, game.position.leaders.get(game.activation.leader)
    free = leader is not None and not game.activation.marches
    units = game.find(game.activation.waiting)
    found = {
        u.id: moves.best(u, moves.reach(u, points), points, [leader] if leader and free else ())
        for u in units
    }
    unit = max(units, key=lambda each: found[each.id].gain + 0.02 * each.manpower)
    if leader and "transfer" in now.offers and leader.place != unit.place:
        reason = t("{leader} should ride with {name}.", leader=leader.name, name=unit.name)
        return now.advise("transfer", reason, (unit.id,))
    return now.advise("next", reason_for(judge, unit, found[unit.id]), (unit.id,))


def _escort(judge: Judgement, unit: Unit) -> Advice | None:
    """A leader may score by leaving the map with it."""
    for key in judge.now.offers:
        verb, _, name = key.partition(":")
        if verb == "escort" and name not in judge.game.march.escort:
            leader = judge.game.position.leaders[name]
            reason = t("{leader} should ride with {name}.", leader=leader.name, name=unit.name)
            return judge.now.advise(key, reason)
    return None


def _march(judge: Judgement) -> Advice:
    now, game, moves = judge.now, judge.game, Manoeuvres(judge)
    unit, move = game.position.units[game.march.unit], now.offers.get("march")
    if not {"march", "exit", FORCE} & now.offers.keys() and not targets(game, unit):
        return now.advise("done", t("It can do no more."))
    task, points = judge.tasks.get(unit.id), game.march.points
    if task and task.goal.kind == "exit":
        if advice := _escort(judge, unit):
            return advice
        if "exit" in now.offers:
            return now.advise("exit", t("Leaving the map scores."))
    routes = move.ways.reach() if isinstance(move, Move) else {}
    costs = {place: int(route.cost) for place, route in routes.items()}
    late = game.module.first_attacks and game.activation.marches > 1
    found = moves.best(unit, costs, points, riders(game, unit), attacking=not late)
    if found.place != unit.place:
        return now.advise("march", reason_for(judge, unit, found), routes[found.place].path)
    if f"attack:{found.target}" in now.offers:
        return now.advise(f"attack:{found.target}", reason_for(judge, unit, found))
    if FORCE in now.offers and judge.last_day and unit.fatigue >= MOST_FATIGUE:
        more = points + game.charts.marches.least_gain
        leaving = task and task.goal.kind == "exit" and now.cost(unit, task.goal) < more
        near = (
            place for place, cost in moves.reach(unit, more).items() if cost < more or not points
        )
        if leaving or any(judge.scores(unit, place) > WORTH_FORCING for place in near):
            return now.advise(FORCE, t("Only a force march can still score."))
    return now.advise("done", t("{name} is best where it stands.", name=unit.name))


def _name_target(judge: Judgement) -> Advice:
    game = judge.game

    def worth(key: str) -> float:
        target = key.partition(":")[2]
        able = ids(u for u in game.find(game.combat.attackers) if target in targets(game, u))
        return judge.worth(size_up(game, replace(game.combat, target=target, attackers=able)))

    return judge.now.advise(max(judge.now.offers, key=worth), t("This assault promises most."))


def _advance(judge: Judgement) -> Advice:
    now, game, target = judge.now, judge.game, judge.game.combat.target
    pick = now.offers.get("units")
    able = [each.id for each in pick.among] if isinstance(pick, Pick) else game.combat.attackers
    going = [u for u in game.find(able) if judge.value(u, target) >= judge.value(u, u.place)]
    if not going:
        return now.advise("stay", t("The ground that it holds is better."))
    reason = t("The ground that it has won is better.")
    return now.advise("units", reason, ids(going)) if pick else now.advise("all", reason)


def _retreat(judge: Judgement) -> Advice | None:
    now, move = judge.now, judge.now.offers.get("retreat")
    unit = max(judge.game.find(now.step.units), key=judge.game.value)
    task = judge.tasks.get(unit.id)
    way_out = next((key for key in now.offers if key.startswith("exit:")), None)
    if way_out and task and task.goal.kind == "exit":
        return now.advise(way_out, t("Leaving the map scores."))
    if not isinstance(move, Move) or not isinstance(move.ways, Retreats):
        return None
    routes, losses = move.ways.reach(), move.ways.paths
    worths = {p: judge.value(unit, p) - MAN * losses[route.path] for p, route in routes.items()}
    best = max(worths, key=worths.__getitem__)
    if "hold" in now.offers and worths[best] < judge.value(unit, unit.place) + 0.3:
        return now.advise("hold", t("The ground that it holds is better."))
    return now.advise(move.id, t("This is the best ground within reach."), routes[best].path)


def _withdraw(judge: Judgement) -> Advice:
    now, game = judge.now, judge.game
    foe = game.marcher
    for key in now.offers:
        verb, _, place = key.partition(":")
        if verb != "withdraw":
            continue
        if foe and place in targets(game, foe):
            kind = best_attack(game, foe, game.march.points)
            fight = size_up(game, Combat(foe.side, (foe.id,), foe.place, place, kind))
            odds = chances(game, fight)
            if odds.defender_loss - odds.attacker_loss + 0.3 * odds.retreat < 0.3:
                continue
        return now.advise(key, t("The cavalry would lose more by standing."))
    return now.advise("stand", t("The cavalry has little to fear, and bars the way."))


def _follow(judge: Judgement) -> Advice:
    return judge.now.advise("follow", t("He is of most use at the front."))


_ANSWERS: dict[type, Callable[[Judgement], Advice | None]] = {
    ChooseAction: use_initiative,
    ChooseUnits: _choose_units,
    NextMarch: _next_march,
    MarchOrders: _march,
    NameTarget: _name_target,
    Advance: _advance,
    Retreat: _retreat,
    Withdrawals: _withdraw,
    Follow: _follow,
}


def computer(view: View, generator: Generator) -> Advice:
    now = Situation(view)
    answer = _ANSWERS.get(type(now.step))
    return (answer(Judgement(now)) if answer else None) or chore(now, generator)
