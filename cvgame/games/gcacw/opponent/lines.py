"""Goals that no victory line names: the depots that feed the army, and the rivers that cover it."""

from collections.abc import Callable, Iterator

from cvgame.games.gcacw.campaign.campaign import county, infantry, scenario_of
from cvgame.games.gcacw.campaign.depots import depots
from cvgame.games.gcacw.campaign.supply import fed_counties, fed_hexes
from cvgame.games.gcacw.opponent.goals import INFANTRY, Goal
from cvgame.games.gcacw.opponent.roads import FAR, costs_to
from cvgame.games.gcacw.opponent.situation import Situation

DEPOT = 3.0
WORTH_COVERING, COVERED = 4, 2
"""Rivers are held before the best so many goals, if they are worth so much."""
FORWARD = 9
"""The MP by which a river line may lie ahead of what it covers."""
BANK_SHARE = 0.5


def days_to_supply(now: Situation) -> int | None:
    """Until the next Supply Phase, if one is to come."""
    scenario, turn = scenario_of(now.game), now.game.position.turn
    turns = scenario.supply_turns if "supply" in scenario.advanced else ()
    return min((each - turn for each in turns if each > turn), default=None)


def is_fed(now: Situation) -> Callable[[str], bool]:
    game = now.game
    if game.hooks.module == "aga":
        return fed_hexes(game, now.side).__contains__
    counties = fed_counties(game, now.side)
    return lambda place: county(game, place) in counties


def supply_goals(now: Situation) -> list[Goal]:
    if days_to_supply(now) is None:
        return []
    known = {goal.hexes for goal in now.goals}
    places = (frozenset([place]) for place in depots(now.game, now.side))
    return [Goal("guard", hexes, DEPOT, duty="depot") for hexes in places if hexes not in known]


def _last_crossing(now: Situation, place: str, costs: dict[str, int]) -> str:
    """The near bank of the last river on the way from there."""
    bank = ""
    while costs[place]:
        steps = now.terrain.steps(place)
        onward = min(steps, key=lambda each: costs.get(each, FAR) + steps[each].cost)
        bank, place = onward if steps[onward].river else bank, onward
    return bank


def river_goals(now: Situation) -> Iterator[Goal]:
    """Where the enemy's chief column must cross to reach something of ours.

    A bank scores nothing: it is no place for a side that must still attack, or for the last day.
    """
    game, enemies = now.game, now.game.stacks(now.enemy)
    ours, theirs = infantry(game, now.side), infantry(game, now.enemy)
    if not (ours and theirs and now.days_after and now.ahead):
        return
    kept = [
        goal
        for goal in now.goals
        if len(goal.hexes) == 1 and goal.points >= WORTH_COVERING and goal.place not in enemies
        if goal.kind == "guard" or (goal.kind == "take" and goal.place in game.stacks(now.side))
    ]
    banks = {goal.place for goal in kept}
    for goal in sorted(kept, key=lambda each: -each.points)[:COVERED]:
        costs = costs_to(now.terrain, goal.hexes, frozenset())
        foe = max(theirs, key=lambda unit: game.value(unit) / (8 + costs.get(unit.place, FAR)))
        bank = _last_crossing(now, foe.place, costs) if foe.place in costs else ""
        if not bank or bank in banks or bank in enemies or costs[bank] > FORWARD:
            continue
        distance = game.board.grid.distance
        if min(distance(unit.place, bank) for unit in ours) <= distance(foe.place, bank):
            banks.add(bank)
            yield Goal("guard", frozenset([bank]), BANK_SHARE * goal.points, INFANTRY, duty="river")
