"""B18: what holds back the troops left with Sedgwick, and what stirs them."""

from typing import Literal

from cvgame.engine.frozen import replace
from cvgame.engine.words import t
from cvgame.games.glory.names import called
from cvgame.games.glory.position import Readiness, Unit
from cvgame.games.glory.referee import Glory

STAY = "stay"
_RISING: tuple[Readiness, ...] = ("idle", "partial", "active")


def _wing(game: Glory, unit: Unit) -> str:
    return game.battle.wings.get(game.troops[unit.id].command, "")


def with_sedgwick(game: Glory, unit: Unit) -> bool:
    """As far as both sides know."""
    wing = _wing(game, unit)
    order = game.position.orders.get(wing)
    return bool(wing) and (order is None or (order.revealed and order.ford == STAY))


def restraint(game: Glory, unit: Unit) -> Literal["", "idle", "partial", "errand"]:
    wing = _wing(game, unit)
    if not wing:
        return ""
    if with_sedgwick(game, unit):
        readiness = game.position.sedgwick
        return "" if readiness == "active" else readiness
    if not game.position.orders[wing].released:
        return "idle"
    return "errand" if unit.errand else ""


def reveal(game: Glory, wing: str) -> None:
    """Show whether a wing stays, and no more."""
    order = game.position.orders.get(wing)
    if order is None or order.revealed or order.leaves:
        return
    if order.ford == STAY:
        order = replace(order, revealed=True)
        text = t("{wing} has orders to stay with Sedgwick.", wing=called(wing))
    else:
        order = replace(order, leaves=True)
        text = t("{wing} has orders to leave Sedgwick.", wing=called(wing))
    game.set(orders=game.position.orders | {wing: order})
    game.log("order", "B18", text, "union")


def reveal_ford(game: Glory, wing: str) -> None:
    order = game.position.orders[wing]
    if not order.revealed:
        game.set(orders=game.position.orders | {wing: replace(order, revealed=True)})
        text = t("{wing} has orders to cross at {ford}.", wing=called(wing), ford=order.ford)
        game.log("order", "B18", text, "union")


def provoke(game: Glory, unit: Unit, to: Readiness) -> None:
    """The enemy has approached, shelled or charged a unit; Sedgwick answers from the next turn."""
    wing = _wing(game, unit)
    if not wing or _RISING.index(to) <= _RISING.index(game.position.sedgwick_next):
        return
    reveal(game, wing)
    if with_sedgwick(game, unit):
        game.set(sedgwick_next=to)
        text = t("Sedgwick will act from next turn.") if to == "active" else t("Sedgwick stirs.")
        game.log("sedgwick", "B18", text, "union")
