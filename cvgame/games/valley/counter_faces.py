"""How a unit looks on the table."""

from collections.abc import Iterator

from cvgame.engine.scene import Badge, Counter, Piece
from cvgame.engine.words import Words, listed, t
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.tasks import at_work

_TASKS = {
    "entrench": t("entrenching"),
    "repair": t("repairing a bridge"),
    "wagon": t("creating a wagon"),
    "devastate": t("devastating"),
}


def badges(game: Valley, unit: Unit) -> Iterator[Badge]:
    if unit.demoralised:
        yield Badge("demoralised", t("demoralised"))
    if unit.depleted:
        yield Badge("depleted", t("depleted"))
    if unit.limbered:
        yield Badge("limbered", t("limbered"))
    if unit.changing:
        yield Badge("limbering", t("unlimbering") if unit.limbered else t("limbering"))
    if unit.entrained:
        yield Badge("entrained", t("entrained"))
    if unit.withdrawing:
        yield Badge("withdrawing", t("withdrawing"))
    if unit.fixed:
        yield Badge("fixed", t("may not move"))
    work = tuple(
        _TASKS[task.kind]
        for task in game.position.tasks
        if unit.id in task.units and unit in at_work(game, task)
    )
    if work:
        yield Badge("working", listed(work))


def piece(game: Valley, unit: Unit, on_map: bool = True) -> Piece:
    ratings: tuple[tuple[Words, str], ...] = ()
    if unit.is_commander:
        own = game.ratings(unit)
        rank = str(game.campaign.rank(unit)) if unit.commander and not unit.absent else "–"
        ratings = (
            (t("Command"), str(own.command)),
            (t("Initiative"), str(own.initiative)),
            (t("Combat bonus"), str(own.bonus)),
            (t("Rank"), rank),
        )
    under_way = any(unit.id in each.waiting + each.column for each in game.position.activations)
    counter = Counter(
        unit.kind,
        unit.name,
        ratings,
        str(unit.strength) if unit.is_commander else "",
        tuple(badges(game, unit)) if on_map else (),
        spent=on_map and unit.rolled and not under_way,
    )
    place = unit.place if on_map else None
    facing = unit.facing if on_map and not game.entrenched(unit.place, unit.side) else None
    return Piece(unit.id, unit.name, unit.side, unit.kind, place, unit.strength, counter, facing)
