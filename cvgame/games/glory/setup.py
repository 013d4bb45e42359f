"""The position that a scenario starts from, with a likely choice wherever it leaves one."""

from collections.abc import Sequence
from functools import cache, partial

from cvgame.boards.hexboard import hexes_of, hexside
from cvgame.engine.frozen import replace
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.position import Ids, Position, Unit
from cvgame.games.glory.referee import Glory, rank
from cvgame.games.glory.scenario import COMPASS, Area, Placement
from cvgame.games.glory.stacking import no_room


def _dealt(battle: Battle, placement: Placement) -> dict[str, str]:
    """The printed hex of each counter; none if the owner may choose."""
    if placement.area is not None:
        return {}
    places, dealt = battle.hexes(placement.at), dict[str, str]()
    for name in placement.units:
        units = battle.roster.find(name)
        if len(places) == 1 or len(units) == len(places):
            dealt |= dict(zip(units, places * len(units), strict=False))
    return dealt if len(dealt) == len(battle.roster.select(placement.units)) else {}


def choices(game: Glory, unit: Unit) -> Ids:
    """Where the owner may set a counter up; nowhere, if its hex is printed."""
    battle, placement = game.battle, game.battle.placements[unit.id]
    area = placement.area
    if area == "own":
        command = game.command_of(unit)
        line = game.line(unit.side).items()
        return tuple(at for at, stack in line if any(game.command_of(u) is command for u in stack))
    if area == "anywhere":
        return tuple(game.board.terrain)
    if area is None:
        return () if _dealt(battle, placement) else battle.hexes(placement.at)
    places = battle.area(area)
    if battle.scenario.pontoon_area and unit.side == UNION:
        ends = {end for side in game.position.pontoons for end in hexes_of(side)}
        places = tuple(place for place in places if place not in ends)
    if unit.is_battery or unit.arm == "train":
        places = tuple(at for at in places if game.terrain.entry_cost(unit.gait, at) is not None)
    return places


def is_open(game: Glory, unit: Unit, place: str) -> bool:
    held = any(place in game.stacks(side) for side in SIDES if side != unit.side)
    return not held and not outpost_taken(game, unit, place) and no_room(game, unit, place) is None


def outpost_taken(game: Glory, unit: Unit, place: str) -> bool:
    """S4: a hex that an area `also` allows takes one unit."""
    area = game.battle.placements[unit.id].area
    extra = isinstance(area, Area) and area.also and place in game.battle.hexes(area.also)
    return bool(extra) and unit.fights and any(u.id != unit.id for u in game.at(place, unit.side))


def likely_place(game: Glory, unit: Unit, index: int = 0) -> str:
    """The nearest open hex to the one suggested; for a leader, the middle of his command."""
    battle, distance = game.battle, game.grid.distance
    allowed, hints = choices(game, unit), battle.hexes(battle.placements[unit.id].at)
    vacant = cache(partial(is_open, game, unit))
    crowded = not any(map(vacant, allowed))

    def fits(place: str) -> bool:
        return place in places and (crowded or vacant(place))

    places = dict.fromkeys(allowed or hints)
    if unit.arm == "leader":
        command, stacks = game.command_of(unit), game.line(unit.side).values()
        own = [u.place for stack in stacks for u in stack if game.command_of(u) is command]
        posts = list(filter(fits, own))
        if posts:
            return min(posts, key=lambda post: sum(distance(post, other) for other in own))
    area = battle.placements[unit.id].area
    if not hints and isinstance(area, Area):
        hints = battle.hexes([area.around or area.holding or ""])
    hint = hints[index % len(hints)] if hints else next(filter(fits, places), "")
    return next(filter(fits, sorted(places, key=lambda place: distance(place, hint))), "")


def facings(game: Glory, stack: Sequence[Unit]) -> tuple[int, ...]:
    """Those that the set-up allows a stack."""
    given = (game.battle.placements[unit.id].facing for unit in stack)
    return tuple(map(COMPASS.index, next(filter(None, given), COMPASS)))


def likely_facing(game: Glory, side: Side, place: str) -> int:
    battle, grid = game.battle, game.grid
    coming = [due.entries[0] for unit, due in battle.due.items() if game.troops[unit].side != side]
    enemy = game.nearest_enemy(side, place) or next(iter(coming), place)
    wanted = grid.towards(place, enemy)
    covered = [d for d, at in enumerate(grid.around[place]) if at and game.protected(place, at)]
    if len(covered) == 3:
        wanted = next(d for d in covered if (d + 1) % 6 in covered and (d - 1) % 6 in covered)
    allowed = facings(game, game.line(side)[place])
    return min(allowed, key=lambda facing: min((facing - wanted) % 6, (wanted - facing) % 6))


def holders(game: Glory) -> dict[str, Side]:
    stakes = game.battle.stakes
    held: dict[str, Side] = {}
    if game.battle.scenario.victory.union_holds_west:

        def east(place: str) -> int:
            q, r = game.grid.cells[place]
            return 2 * q + r

        pikes = [at for at in game.line(UNION) if at[0] == "C" and "pike" in game.land.routes(at)]
        front = max(map(east, pikes), default=None)
        held = {
            at: UNION if front is not None and east(at) <= front else CONFEDERATE for at in stakes
        }
    return held | {at: side for side in SIDES for at in game.line(side) if at in stakes}


def opening_position(battle: Battle) -> Position:
    scenario, roster, board = battle.scenario, battle.roster, battle.board
    blown = battle.hexes(scenario.blown_bridges)
    bridges = (each.between for each in board.crossings if each.kind == "bridge")
    position = Position(
        {},
        weather=scenario.weather,
        ground=scenario.ground,
        chosen_markers=scenario.first_markers,
        assigned={
            u: each.to[0] for each in scenario.assignments for u in roster.select(each.units)
        },
        works={
            place: COMPASS.index(facing)
            for facing, places in scenario.works.items()
            for place in battle.hexes(places)
        },
        pontoons=tuple(filter(None, map(battle.side_named, scenario.pontoons))),
        improved=tuple(filter(None, map(battle.side_named, scenario.improved_fords))),
        blown=tuple(hexside(*ends) for ends in bridges if set(ends) & set(blown)),
    )
    game = Glory(battle, position)
    _place_all(game)
    for side in SIDES:
        for place in game.line(side):
            game.turn_stack(side, place, likely_facing(game, side, place))
    for unit_id, due in battle.due.items():
        troops, strategic = roster.troops[unit_id], due.reinforcement.strategic
        game.put(Unit(unit_id, troops.side, troops.arm, box="waiting", strategic=strategic))
    game.set(holders=holders(game))
    return game.position


def _place_all(game: Glory) -> None:
    """Printed hexes first, so that the free counters find room around them."""
    battle = game.battle
    free: list[tuple[Unit, int]] = []
    for placement in battle.chosen(battle.scenario.setup):
        dealt = _dealt(battle, placement)
        troops = (game.troops[unit] for unit in battle.roster.select(placement.units))
        units = [Unit(each.id, each.side, each.arm, held=placement.held or "") for each in troops]
        units = [replace(u, disordered=placement.disordered and u.fights) for u in units]
        brigades = list(
            dict.fromkeys(game.troops[u.id].brigade for u in units if u.arm != "leader")
        )
        spread_out = len(placement.at) > len(brigades)
        game.put(*units)
        for index, unit in enumerate(u for u in sorted(units, key=rank)):
            if unit.id in dealt:
                game.update([unit], place=dealt[unit.id], excused=True)
            elif spread_out or unit.arm == "leader":
                free.append((unit, index))
            else:
                free.append((unit, brigades.index(game.troops[unit.id].brigade)))
    for unit, index in sorted(free, key=lambda each: each[0].arm == "leader"):
        place = likely_place(game, unit, index)
        game.update([unit], place=place, excused=bool(place and no_room(game, unit, place)))
