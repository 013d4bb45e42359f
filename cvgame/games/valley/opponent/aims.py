"""What is worth marching for, read from the scenario; and which troop should go."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cvgame.boards.hexboard import hexes_of
from cvgame.engine.sides import CONFEDERATE, UNION, Side, enemy_of
from cvgame.games.valley.engineering import BRIDGE_CREW
from cvgame.games.valley.opponent.situation import POINT, Situation, Troop
from cvgame.games.valley.referee import Valley, strength
from cvgame.games.valley.tasks import RAIDERS
from cvgame.games.valley.terrain import row_of
from cvgame.players.planning import assign

DECISIVE = 10 * POINT


class Aim(NamedTuple):
    kind: Literal["take", "devastate", "burn", "attack", "guard", "refit", "supply", "evacuate"]
    place: str
    worth: float
    other: str = ""
    """The far bank of a bridge."""


def prizes(game: Valley, side: Side) -> Iterator[Aim]:
    """What the scenario would reward a side for doing."""
    campaign, position = game.campaign, game.position
    if campaign.victory.devastate:
        if side == UNION:
            yield Aim("devastate", campaign.hex(campaign.victory.devastate), DECISIVE)
    elif game.scenario.devastation:
        for place, value in campaign.town_values[side].items():
            if place not in position.devastated:
                yield Aim("devastate", place, POINT * value)
    if position.lincoln is None:
        for unit in game.army(enemy_of(side)):
            if unit.kind == "depot":
                yield Aim("take", unit.place, POINT / 2)
        return
    table, box = game.charts.lincoln, 1.3 * POINT
    for town in table.towns:
        if town.side == side and (place := campaign.hex(town.place)) not in position.spent:
            yield Aim("take", place, box * abs(town.shift))
    if side == UNION or "depot" not in position.spent:
        depots = (unit for unit in game.army(enemy_of(side)) if unit.kind == "depot")
        yield from (Aim("take", unit.place, box * abs(table.depot[side])) for unit in depots)
    if side == CONFEDERATE:
        yield from _alarms(game, box)


def _alarms(game: Valley, box: float) -> Iterator[Aim]:
    table, spent = game.charts.lincoln, game.position.spent
    for bridge in sorted(game.terrain.potomac):
        south, north = hexes_of(bridge)
        if "bridge" in game.board.features(south, north) and bridge not in spent:
            yield Aim("burn", south, box * table.bridge.shift, north)
    if "raid" not in spent:
        row, grid = table.raid.north_of + 1, game.board.grid
        roads = sorted({h for r in game.board.routes for h in r.hexes if row_of(h) == row})
        held, free = game.held(CONFEDERATE), [h for h in roads if not game.holds(UNION, h)]
        free.sort(key=lambda place: min((grid.distance(place, own) for own in held), default=0))
        yield from (Aim("take", place, box * table.raid.shift) for place in free[:1])


def wasted(game: Valley, aim: Aim) -> bool:
    """13.0: a bridge counts once, so it is kept for when the marker has room to rise."""
    position = game.position
    if aim.kind != "burn" or position.lincoln is None:
        return False
    box = position.lincoln + sum(shift.boxes for shift in position.shifts)
    return box >= len(game.charts.lincoln.boxes) - 1


def plain_aims(situation: Situation) -> list[Aim]:
    attacks = (Aim("attack", place, situation.victory) for place in situation.enemies)
    return [*prizes(situation.game, situation.side), *attacks]


def all_aims(situation: Situation) -> list[Aim]:
    """With the places that must be denied to the enemy, and the army's own needs."""
    game, side = situation.game, situation.side
    aims = [aim for aim in plain_aims(situation) if not wasted(game, aim)]
    for prize in prizes(game, enemy_of(side)):
        able = (each for each in situation.enemies.values() if _able(each, prize))
        soonest = min((situation.turns(each, prize.place) for each in able), default=99)
        if soonest < situation.turns_left and prize.worth >= POINT:
            aims.append(Aim("guard", prize.place, 0.8 * prize.worth / (1 + 0.5 * soonest)))
    for place, stack in game.stacks(side).items():
        if any(unit.kind == "depot" and unit.is_source for unit in stack):
            aims.append(Aim("refit", place, POINT))
        if strength(stack):
            fed = any(unit.is_source for unit in stack)
            aims.append(Aim("supply", place, (0.01 if fed else 0.1) * strength(stack)))
    if saved := game.scenario.evacuation:
        aims += (
            Aim("evacuate", game.campaign.hex(name), POINT * saved.points) for name in saved.to
        )
    return aims


def _able(troop: Troop, aim: Aim) -> bool:
    units = troop.units
    match aim.kind:
        case "devastate":
            return any(strength(u for u in units if u.kind == a) >= n for a, n in RAIDERS.items())
        case "burn":
            return any(unit.strength >= BRIDGE_CREW for unit in units)
        case "attack":
            return troop.strength > 0 and not troop.shaken
        case "evacuate":
            return any(unit.prize and unit.limbered for unit in units)
        case "supply":
            return not troop.strength and (troop.has_wagon or units[0].is_commander)
        case "refit":
            wanting = troop.strength >= RAIDERS["infantry"] or any(u.depleted for u in units)
            return wanting and not troop.has_wagon
    return troop.strength > 0


def merit(situation: Situation, troop: Troop, aim: Aim, crew: list[Troop]) -> float:
    """What sending this troop adds, when `crew` is already on its way."""
    if not _able(troop, aim):
        return 0.0
    turns = situation.turns(troop, aim.place)
    if turns + (aim.kind in ("devastate", "refit")) > situation.turns_left:
        return 0.0
    worth, enemy = aim.worth, situation.enemies.get(aim.place)
    if aim.kind == "guard":
        threat = min(situation.enemies.values(), key=lambda each: situation.turns(each, aim.place))
        held = sum(each.power for each in crew)
        needed = max(0.0, 1 - 2 * held / threat.power)
        if turns > situation.turns(threat, aim.place) + 1:
            needed *= 0.3
        worth *= needed * min(1.0, 0.25 + 1.5 * troop.power / threat.power)
    elif enemy and troop.strength:
        worth *= _prospects(situation, [*crew, troop], enemy) - _prospects(situation, crew, enemy)
        if aim.worth >= DECISIVE:  # Without it the game is lost, whatever the odds.
            worth = max(worth, 0.3 * aim.worth)
        elif aim.kind == "attack":  # 6.21: a quick commander slips away
            worth *= 1.15 - 0.15 * situation.game.ratings(enemy.units[0]).initiative
    elif crew and aim.worth < DECISIVE:
        return 0.0
    return worth / (1 + (0.9 if aim.kind == "attack" else 0.45) * turns)


def _prospects(situation: Situation, crew: list[Troop], enemy: Troop) -> float:
    if not crew:
        return 0.0
    units = sorted((u for each in crew for u in each.units), key=situation.game.campaign.rank)
    wins, loses = situation.chances(situation.troop(units), enemy, enemy.place)
    return max(0.0, wins - loses)


def share_out(situation: Situation, troops: list[Troop], aims: list[Aim]) -> dict[Troop, Aim]:
    return assign(troops, aims, lambda troop, aim, crew: merit(situation, troop, aim, crew))


def nearest_aim(situation: Situation, troop: Troop) -> Aim | None:
    """The novice's: the closest thing that it can do, unless a stronger enemy stands on it."""

    def within_means(aim: Aim) -> bool:
        enemy = situation.enemies.get(aim.place)
        return _able(troop, aim) and (enemy is None or good_odds(troop.strength, enemy.strength))

    aims = filter(within_means, plain_aims(situation))
    return max(aims, key=lambda a: a.worth / (1 + situation.turns(troop, a.place)), default=None)


def good_odds(own: int, enemy: int) -> bool:
    return 4 * own >= 5 * enemy
