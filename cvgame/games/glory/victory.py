"""Who holds what, the points that it is worth, and the verdict."""

from collections.abc import Iterator

from cvgame.content.schema import words
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side, Winner, enemy_of
from cvgame.engine.verdict import Award, Verdict, victory_name
from cvgame.engine.words import t
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.scenario import Goal, Objective

SUDDEN = 1000
GOAL = 100


def _uncontested(game: Glory, side: Side, place: str) -> bool:
    return game.line(enemy_of(side)).keys().isdisjoint((place, *game.grid.neighbours(place)))


def controls(game: Glory, side: Side, place: str) -> bool:
    return game.position.holders.get(place) == side and _uncontested(game, side, place)


def _holds(game: Glory, side: Side, objective: Objective, place: str) -> bool:
    if objective.held_by == "no enemy":
        return _uncontested(game, side, place)
    if objective.held_by == "last occupier":
        return game.position.holders.get(place) == side
    return controls(game, side, place)


def is_met(game: Glory, goal: Goal) -> bool:
    battle, side = game.battle, goal.side
    occupied = not goal.occupy or any(at in game.line(side) for at in battle.hexes(goal.occupy))
    places = (place for area in goal.control for place in battle.area(area))
    return occupied and all(controls(game, side, place) for place in places)


def losses(game: Glory, side: Side) -> int:
    """11.4: at good-order strength."""
    withdrawn = game.battle.scenario.victory.losses == "withdrawn"
    boxes = ("withdrawn", "recovery", "eliminated") if withdrawn else ("eliminated",)
    units = game.position.units.values()
    return sum(game.troops[u.id].good[0] for u in units if u.side == side and u.box in boxes)


def _awards(game: Glory) -> Iterator[Award]:
    victory = game.battle.scenario.victory
    for side in SIDES:
        for objective in victory.objectives:
            held = [_holds(game, side, objective, at) for at in game.battle.area(objective.area)]
            if objective.side in (None, side):
                count = all(held) if objective.whole else sum(held)
                yield Award(side, count * objective.points, words(objective.name))
        if victory.losses in ("withdrawn", "eliminated"):
            yield Award(side, losses(game, enemy_of(side)), t("The enemy’s losses"))
    yield from banked(game)


def banked(game: Glory) -> Iterator[Award]:
    """The points that no later event takes away."""
    for side, points in game.battle.scenario.victory.scored.items():
        yield Award(side, points, t("Points at the start"))
    yield from game.position.awards


def awards(game: Glory) -> tuple[Award, ...]:
    return tuple(award for award in _awards(game) if award.points)


def margin(game: Glory) -> int:
    return sum(each.points if each.side == UNION else -each.points for each in awards(game))


def score(game: Glory) -> int:
    """With goals: 100 for each rank of the best one met, or else less the hexes still to go."""
    goals = game.battle.chosen(game.battle.scenario.victory.goals)
    if not goals:
        return margin(game)
    for index, goal in enumerate(goals):
        if is_met(game, goal):
            return GOAL * (len(goals) - index)
    prizes = game.battle.hexes(place for goal in goals for place in goal.occupy)
    gaps = (game.grid.distance(at, prize) for at in game.line(UNION) for prize in prizes)
    return -min(gaps, default=GOAL)


def sudden_verdict(game: Glory) -> Verdict | None:
    for goal in game.battle.chosen(game.battle.scenario.victory.sudden):
        if is_met(game, goal):
            points = margin(game) + (SUDDEN if goal.side == UNION else -SUDDEN)
            rule = game.battle.scenario.rule
            return Verdict(
                goal.side, words(goal.level), points, words(goal.text), rule, awards(game)
            )
    return None


def final_verdict(game: Glory) -> Verdict:
    battle, points, lines = game.battle, score(game), awards(game)
    victory, rule = battle.scenario.victory, battle.scenario.rule
    for goal in battle.chosen(victory.goals):
        if is_met(game, goal):
            return Verdict(goal.side, words(goal.level), points, words(goal.text), rule, lines)
    for level in victory.levels:
        if points >= level.least:
            reason = t("The Union has {n} VP.", n=points)
            return Verdict(UNION, words(level.level), points, reason, rule, lines)
    if victory.goals or victory.levels:
        reason = t("The Union has reached none of its objectives.")
        return Verdict(CONFEDERATE, victory_name(CONFEDERATE), points, reason, rule, lines)
    reason = t("The margin is {n} VP.", n=abs(points))
    if not points and victory.losses == "break ties":
        spared = losses(game, CONFEDERATE) - losses(game, UNION)
        points, reason = (spared > 0) - (spared < 0), t("Points are equal, so losses decide.")
    winner: Winner = UNION if points > 0 else CONFEDERATE if points else "draw"
    return Verdict(winner, victory_name(winner), points, reason, rule, lines)
