"""An army that its scenario stands on the table unit by unit, so that it does not deploy."""

from collections.abc import Iterator

from cvgame.boards.shapes import touching
from cvgame.content.loader import Findings, Location
from cvgame.engine.frozen import replace
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.words import Words, t
from cvgame.games.valour.battle import Battle, general_of
from cvgame.games.valour.moves import cannot_occupy
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.scenario import Stand
from cvgame.games.valour.travel import no_ground


def _stands(battle: Battle) -> Iterator[tuple[Location, str, Stand]]:
    for side in SIDES:
        force = battle.scenario.force(side)
        if not force.placed or force.commander_at is None:
            continue
        yield (side, "commander_at"), general_of(side), Stand(at=force.commander_at)
        brigades = (each for each in battle.brigades.values() if each.side == side)
        for index, brigade in enumerate(brigades):
            here, orders = (side, "brigades", index), brigade.orders
            if orders.leader and not orders.round:
                yield (*here, "leader"), brigade.id, Stand(at=orders.leader)
                for n, (key, stand) in enumerate(zip(brigade.units, orders.stands, strict=True)):
                    yield (*here, "stands", n), key, stand


def _stood(game: Valour, unit: Unit, stand: Stand) -> Unit:
    x, y = game.battle.spot(stand.at)
    unit = replace(unit, x=x, y=y, facing=stand.facing, losses=stand.losses)
    if (stand.garrison or not unit.profile) and (post := game.ground.post_at((x, y))):
        return game.posted(unit, post)
    if not unit.profile:
        return unit
    array = stand.formation or unit.formation, stand.files
    return replace(unit, formation=array[0], files=array[1]) if array in game.arrays(unit) else unit


def stand_placed(game: Valour) -> None:
    battle = game.battle
    game.put(*(_stood(game, battle.roster[key], stand) for _, key, stand in _stands(battle)))


def _unfit(game: Valour, unit: Unit, stand: Stand) -> Words | None:
    if not unit.post and (refusal := no_ground(game, unit)):
        return refusal.reason
    if not unit.profile:
        held = cannot_occupy(game, unit, unit.post) if unit.post else None
        return held.reason if held else None
    if (stand.formation or unit.formation, stand.files) not in game.arrays(unit):
        return t("It cannot take that formation.")
    if unit.losses > game.profile(unit).tenacity:
        return t("It has more losses than its tenacity.")
    if stand.garrison and (not unit.post or game.garrison(unit.post) is not unit):
        return t("There is no empty defendable terrain there.")
    return None


def placing_faults(game: Valour) -> Findings:
    """Of the position that `stand_placed` has made."""
    found = [(where, game[key], stand) for where, key, stand in _stands(game.battle)]
    for where, unit, stand in found:
        if cause := _unfit(game, unit, stand):
            yield where, t("{name}: {cause}", name=game.name(unit), cause=cause)
    afield = [(where, unit) for where, unit, _ in found if not unit.post]
    for one, other in touching([game.footprint(unit) for _, unit in afield]) if afield else ():
        (where, a), (_, b) = afield[one], afield[other]
        yield where, t("{a} overlaps {b}", a=game.name(a), b=game.name(b))


def half_placed(battle: Battle, side: Side) -> bool:
    force = battle.scenario.force(side)
    begun = force.commander_at or any(each.stands or each.leader for each in force.brigades)
    return bool(begun) and not force.placed
