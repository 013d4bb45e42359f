"""8.0: all that a stack may do with the points that it rolled."""

from functools import partial

from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan
from cvgame.engine.steps import Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, halves, t
from cvgame.games.valley.activation import adjustments, points_left
from cvgame.games.valley.depots import depot_orders
from cvgame.games.valley.detachments import ORGANISE, reorganisations
from cvgame.games.valley.engineering import burnings, rail_work, train_orders
from cvgame.games.valley.groups import Orders, group_moves
from cvgame.games.valley.march import march
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley, title
from cvgame.games.valley.tasks import task_orders
from cvgame.games.valley.zones import ChooseFacing


@stored("valley.give-orders")
class GiveOrders(Orders):
    rule = "8.0"

    def prompt(self, game: Valley, units: list[Unit]) -> Words:
        name, left = title(units), halves(points_left(game, units))
        if units[0].entrained:
            return t("Move {name} by rail, or detrain: {left} MP left.", name=name, left=left)
        if not (mobile := [unit for unit in units if unit.mobile]):
            return t("{name} may not move yet, but may work.", name=name)
        if game.engaged(units[0].side, units[0].place) and not game.activation.free:
            return t("{name} has {left} MP. Leaving the enemy takes a roll.", name=name, left=left)
        if why := adjustments(game, mobile):
            return t("Move {name}: {left} MP left ({why}).", name=name, left=left, why=why)
        return t("Move {name}: {left} MP left.", name=name, left=left)

    def plans(self, game: Valley, key: str, units: list[Unit]) -> list[Plan]:
        return [
            *group_moves(game, key, units, lambda _, group, path: march(group, path)),
            *task_orders(game, key, units),
            *burnings(game, key, units),
            *rail_work(game, key, units),
            *train_orders(game, key, units),
            *reorganisations(game, units),
            *_turnings(game, units),
            *depot_orders(game, units),
        ]


def _turnings(game: Valley, units: list[Unit]) -> list[Plan]:
    """Cavalry that stays may still turn; cavalry that moves is asked when it has finished."""
    return [
        Plan(
            Option(
                f"turn:{unit.id}",
                t("Change {name}’s facing", name=unit.name),
                rule="8.4",
                menu=ORGANISE,
                weight=1,
            ),
            partial(_turn, unit.id),
        )
        for unit in units
        if unit.kind == "cavalry"
        and unit.strength
        and unit.id in game.activation.waiting
        and not game.entrenched(unit.place, unit.side)
    ]


def _turn(unit: str, game: Valley, answer: None) -> Steps:
    return (ChooseFacing(unit, asked_for=True),)
