"""8.9: limbering and unlimbering depots."""

from collections.abc import Iterable
from functools import partial

from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley


def depot_orders(game: Valley, units: Iterable[Unit]) -> list[Plan]:
    """An announcement is free, and takes effect next turn."""
    plans = []
    for depot in units:
        if depot.kind != "depot" or depot.changing or depot.entrained:
            continue
        where = game.label(depot.place)
        if depot.limbered:
            verb, label = "unlimber", t("Unlimber {name} at {place}", name=depot.name, place=where)
            detail = t("From next turn it gives supply and cannot move.")
        else:
            verb, label = "limber", t("Limber {name} at {place}", name=depot.name, place=where)
            detail = t("From next turn it can move and gives no supply.")
        offer = Option(
            f"{verb}:{depot.id}",
            label,
            (depot.place,),
            rule="8.9",
            detail=detail,
            menu=t("Depots"),
            weight=10 if depot.limbered else 1,
        )
        plans.append(Plan(offer, partial(_announce, depot)))
    return plans


def _announce(depot: Unit, game: Valley, answer: None) -> None:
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
