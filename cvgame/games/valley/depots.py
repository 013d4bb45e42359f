"""8.9: limbering and unlimbering depots."""

from collections.abc import Iterable
from functools import lru_cache, partial

from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.games.valley.position import Unit, counter_name
from cvgame.games.valley.referee import Valley


def depot_orders(game: Valley, units: Iterable[Unit]) -> list[Plan]:
    """An announcement is free, and takes effect next turn."""
    return [
        _announcement(unit.id, unit.place, game.label(unit.place), unit.number, unit.limbered)
        for unit in units
        if unit.kind == "depot" and not unit.changing and not unit.entrained
    ]


@lru_cache(maxsize=64)
def _announcement(depot: str, place: str, where: str, number: int, limbered: bool) -> Plan:
    name = counter_name("depot", number, "")
    if limbered:
        verb, label = "unlimber", t("Unlimber {name} at {place}", name=name, place=where)
        detail = t("From next turn it gives supply and cannot move.")
    else:
        verb, label = "limber", t("Limber {name} at {place}", name=name, place=where)
        detail = t("From next turn it can move and gives no supply.")
    offer = Option(
        f"{verb}:{depot}",
        label,
        (place,),
        rule="8.9",
        detail=detail,
        menu=t("Depots"),
        weight=10 if limbered else 1,
    )
    return Plan(offer, partial(_announce, depot))


def _announce(unit: str, game: Valley, answer: None) -> None:
    depot = game.position.units[unit]
    game.update([depot], changing=True)
    if depot.limbered:
        text = t("{name} will unlimber next turn.", name=depot.name)
    else:
        text = t("{name} will limber next turn.", name=depot.name)
    game.log("depot", "8.9", text, depot.side, pieces=(depot.id,), places=(depot.place,))


def turn_depots(game: Valley, side: Side) -> None:
    """At the start of the side's first action phase."""
    for depot in game.army(side):
        if depot.changing:
            game.update([depot], changing=False, limbered=not depot.limbered, entrained=False)
            if depot.limbered:
                text = t("{name} is unlimbered.", name=depot.name)
            else:
                text = t("{name} is limbered.", name=depot.name)
            game.log("depot", "8.9", text, side, pieces=(depot.id,), places=(depot.place,))
