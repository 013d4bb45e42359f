"""The marches that are worth weighing for a stack, and the best of them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cvgame.engine.offers import Path
from cvgame.engine.sides import enemy_of
from cvgame.games.valley.battle import uphill_or_over_water
from cvgame.games.valley.opponent.outlook import Outlook
from cvgame.games.valley.opponent.situation import FAR, Troop
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley, strength


class March(NamedTuple):
    worth: float
    troop: Troop
    """As it would stand afterwards."""
    path: Path


def parts_of(game: Valley, units: Sequence[Unit]) -> Iterator[list[Unit]]:
    """The ways to split a stack that are ever likely to pay."""
    men = [unit for unit in units if unit.strength]
    wagons = [unit for unit in units if unit.kind == "wagon"]
    full = [unit for unit in wagons if unit.is_source]
    yield from ([unit] for unit in units if unit.prize)
    if wagons and men:  # 7.0: wagons slow a march
        yield [unit for unit in units if unit not in wagons]
    if len(men) > 1:
        horse = [unit for unit in men if unit.kind == "cavalry"]
        yield from ([unit] for unit in horse[:2])
        weakest = min(men, key=lambda unit: unit.strength)
        slowest = min(men[1:], key=lambda unit: (game.ratings(unit).initiative, -unit.strength))
        for garrison in dict.fromkeys((weakest, slowest)):
            yield [unit for unit in units if unit is not garrison]
        foot = [unit for unit in men[1:] if unit.kind == "infantry"]
        if foot:  # 6.5: a poor senior holds all the others back
            yield [max(foot, key=lambda unit: unit.strength), *full[1:2]]
            yield [unit for unit in units if unit is not men[0]]


def _goals(outlook: Outlook, troop: Troop) -> list[str]:
    """Our best prizes and the enemy's, and the nearest friend, depot and enemy."""
    distance, own = outlook.game.board.grid.distance, list(outlook.troops[troop.side].values())
    threats = sorted(
        (each for e in outlook.enemies for each in outlook.threats(e, own)), reverse=True
    )
    goals = [aim.place for _, aim in [*outlook.hopes(troop), *threats[:3]]]
    friends = [each.place for each in own if each.strength]
    hungry = [each.place for each in own if each.strength and not each.has_wagon]
    kinds = (friends, outlook.stores if troop.strength else hungry, outlook.situation.enemies)
    for places in kinds:
        goals += sorted(places, key=lambda place: distance(place, troop.place))[:1]
    return list(dict.fromkeys(goals))


def _stops(outlook: Outlook, troop: Troop, paths: Mapping[str, Path], many: int) -> list[str]:
    """Towards each goal, onto anyone or any prize, away from the enemy, and `many` others."""
    situation, enemies = outlook.situation, outlook.situation.enemies
    quiet = [place for place in paths if place not in enemies]
    stops = [place for place in paths if place in outlook.troops[troop.side] or place in enemies]
    stops += [place for place in paths if place in outlook.troops[enemy_of(troop.side)]]
    stops += [aim.place for aim in outlook.prizes[troop.side] if aim.place in paths]
    if not quiet:
        return stops
    for goal in _goals(outlook, troop):
        field = situation.field(troop, goal)
        nearest = min(quiet, key=lambda place: field.get(place, FAR))
        stops.append(nearest)
        if many and (halfway := paths[nearest][len(paths[nearest]) // 2]) in paths:
            stops.append(halfway)
    if enemies:
        chaser = min(enemies.values(), key=lambda enemy: situation.turns(enemy, troop.place))
        field = situation.field(chaser, chaser.place)
        stops.append(max(quiet, key=lambda place: field.get(place, FAR)))
    if many:
        stops += quiet[:: -1 - len(quiet) // many]
    return list(dict.fromkeys(stops))


def best_march(
    outlook: Outlook,
    units: Sequence[Unit],
    paths: Mapping[str, Path],
    rest: Sequence[Unit] = (),
) -> March | None:
    """For the units in the outlook's hand, of which the `rest` stay behind for now."""
    game, best = outlook.game, None
    start, behind = Troop(game, units), [Troop(game, rest)] if rest else []
    many = 0 if rest or not strength(units) else 8
    for place in _stops(outlook, start, paths, many):
        troop, path = Troop(game, units, place), paths[place]
        troop.hampered = uphill_or_over_water(game, (start.place, *path)[-2], place)
        worth = outlook.judge(troop, *behind)
        if best is None or worth > best.worth:
            best = March(worth, troop, path)
    return best
