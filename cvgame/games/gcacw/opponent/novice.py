"""The novice: each unit makes for the goal that looks best, and attacks at good odds."""

from cvgame.engine.advice import Advice
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Move, Pick
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.games.gcacw.activation import ChooseUnits
from cvgame.games.gcacw.combat.advance import Advance
from cvgame.games.gcacw.combat.attack import targets
from cvgame.games.gcacw.cycle import ChooseAction
from cvgame.games.gcacw.eligibility import at_call
from cvgame.games.gcacw.march import MarchOrders
from cvgame.games.gcacw.opponent.chores import chore, march_on
from cvgame.games.gcacw.opponent.fights import best_attack, chances, size_up
from cvgame.games.gcacw.opponent.goals import RAIDS, Goal
from cvgame.games.gcacw.opponent.roads import FAR, pace, within
from cvgame.games.gcacw.opponent.situation import Situation
from cvgame.games.gcacw.position import Combat, Unit

GOOD_ODDS = 0.55
TIRED = 3


def _goal(now: Situation, unit: Unit) -> Goal | None:
    def appeal(goal: Goal) -> float:
        return goal.points * (0.5 if goal.kind == "guard" else 1) / (10 + now.cost(unit, goal))

    return max((goal for goal in now.goals if now.serves(unit, goal)), key=appeal, default=None)


def _prey(now: Situation, unit: Unit, points: int) -> str | None:
    game = now.game
    for target in targets(game, unit):
        combat = Combat(unit.side, (unit.id,), unit.place, target, best_attack(game, unit, points))
        if chances(game, size_up(game, combat)).retreat >= GOOD_ODDS:
            return target
    return None


def _nearer(now: Situation, unit: Unit, places: list[str]) -> str | None:
    if (goal := _goal(now, unit)) is None:
        return None
    costs = now.costs(unit, goal)
    best = min((unit.place, *places), key=lambda place: costs.get(place, FAR))
    return None if best == unit.place else best


def _eager(now: Situation, unit: Unit) -> bool:
    if unit.fatigue >= TIRED - unit.exhausted and now.days_after:
        return False
    goal, points = _goal(now, unit), pace(now.game, unit, led=False)
    if _prey(now, unit, points):
        return True
    if goal is None or unit.place in goal.hexes:
        return goal is not None and goal.kind == "exit"
    return _nearer(now, unit, list(within(now.game, unit, 3))) is not None


def _act(now: Situation) -> Advice | None:
    game, burn, pick = now.game, now.offers.get("burn"), now.offers.get("activate")
    fires = [goal.place for goal in now.goals if goal.kind in RAIDS]
    for unit in game.find(each.id for each in burn.among) if isinstance(burn, Pick) else ():
        if unit.place in fires:
            return now.advise("burn", t("Burning this station scores."), (unit.id,))
    if advice := march_on(now):
        return advice
    if key := next((each for each in now.offers if each.startswith("alight:")), None):
        return now.advise(key, t("It will go on by road."))
    if not isinstance(pick, Pick):
        return None
    able = [choice.id for choice in pick.among]
    for unit in sorted(game.find(able), key=lambda each: each.fatigue):
        if _eager(now, unit):
            chiefs = (each for each in game.leaders(now.side) if each.id in able)
            head = next((c for c in chiefs if unit in at_call(game, c, "activate")), unit)
            return now.advise(pick.id, t("{name} can push on.", name=unit.name), (head.id,))
    return None


def _choose(now: Situation) -> Advice | None:
    pick = now.offers["units"]
    assert isinstance(pick, Pick)
    eager = [u.id for u in now.game.find(each.id for each in pick.among) if _eager(now, u)]
    reason = t("These have somewhere to go.")
    return now.advise(pick.id, reason, tuple(eager[: pick.most])) if eager else None


def _march(now: Situation) -> Advice | None:
    game = now.game
    unit, move = game.position.units[game.march.unit], now.offers.get("march")
    goal = _goal(now, unit)
    if "exit" in now.offers and goal and goal.kind == "exit":
        return now.advise("exit", t("Leaving the map scores."))
    if (key := f"attack:{_prey(now, unit, game.march.points)}") in now.offers:
        return now.advise(key, t("The odds are good."))
    if isinstance(move, Move) and goal:
        routes = move.ways.reach()
        if place := _nearer(now, unit, list(routes)):
            return now.advise(move.id, t("This is nearer to an objective."), routes[place].path)
    return None


def _advance(now: Situation) -> Advice | None:
    unit = now.game.find(now.game.combat.attackers)[0]
    onward = "all" in now.offers and _nearer(now, unit, [now.game.combat.target])
    return now.advise("all", t("This is nearer to an objective.")) if onward else None


_ANSWERS = {ChooseAction: _act, ChooseUnits: _choose, MarchOrders: _march, Advance: _advance}


def novice(view: View, generator: Generator) -> Advice:
    now = Situation(view)
    answer = _ANSWERS.get(type(now.step))
    return (answer(now) if answer else None) or chore(now, generator)
