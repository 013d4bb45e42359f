"""One scenario of Across the Rappahannock, as the engine sees it."""

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType

from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment
from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.outlook import Outlook
from cvgame.engine.rules import Rules
from cvgame.engine.scene import Chart
from cvgame.engine.sides import SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import Json
from cvgame.engine.verdict import Award
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.glory.activation import IN_ORDER
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.briefing import about
from cvgame.games.glory.charge import FACE_THE_ENEMY, SPREAD_FIRE
from cvgame.games.glory.chart_cards import chart_cards
from cvgame.games.glory.declaring import AS_DECLARED
from cvgame.games.glory.deployment import preliminaries
from cvgame.games.glory.fire import ALWAYS_FIRE
from cvgame.games.glory.kit import GloryKit
from cvgame.games.glory.offmap import destinations, edge_of
from cvgame.games.glory.opponent.computer import computer
from cvgame.games.glory.opponent.novice import novice
from cvgame.games.glory.outlook import fight
from cvgame.games.glory.pool import SAME_MARKERS
from cvgame.games.glory.position import March, Order, Position
from cvgame.games.glory.recovery import RETURN_UNASKED
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.retreat import RETREAT_UNASKED
from cvgame.games.glory.scene import GloryScene
from cvgame.games.glory.sedgwick import possible_orders
from cvgame.games.glory.setup import opening_position
from cvgame.games.glory.stacking import overstacked
from cvgame.games.glory.strategic import SAME_COLUMNS
from cvgame.games.glory.turn import Turn
from cvgame.games.glory.undone import undone
from cvgame.games.glory.victory import awards, score


def _veiled(march: March, side: Side | None) -> bool:
    return march.side != side and not march.seen


def _sealed(order: Order, side: Side | None) -> bool:
    return side != UNION and not order.revealed


class GloryRules(Rules[Position]):
    standing_orders = (
        ALWAYS_FIRE,
        SPREAD_FIRE,
        RETREAT_UNASKED,
        FACE_THE_ENEMY,
        AS_DECLARED,
        IN_ORDER,
        RETURN_UNASKED,
        SAME_MARKERS,
        SAME_COLUMNS,
    )
    opponents = MappingProxyType({"computer": computer, "novice": novice})
    loss_measure = t("Strength of the units withdrawn or eliminated")

    def __init__(
        self, scenario_id: str, battle: Battle, data: Json, options: Mapping[str, str]
    ) -> None:
        self.battle = battle
        self.about = about(scenario_id, battle)
        self.board = battle.board
        self.data = data
        self.options = options
        self.counts_points = not battle.chosen(battle.scenario.victory.goals)

    @cached_property
    def _opening(self) -> Position:
        return opening_position(self.battle)

    def begin(self) -> tuple[Position, Steps]:
        return self._opening, (*preliminaries(self.battle), Turn(1))

    def referee(self, position: Position) -> Glory:
        return Glory(self.battle, position)

    def scene(self, position: Position, side: Side | None) -> GloryScene:
        return GloryScene(self.referee(position))

    def kit(self, position: Position, side: Side | None) -> GloryKit:
        return GloryKit(self.referee(position), self._opening)

    def charts(self) -> tuple[Chart, ...]:
        return chart_cards(self.battle)

    def score(self, position: Position) -> int:
        return score(self.referee(position))

    def awards(self, position: Position) -> tuple[Award, ...]:
        return awards(self.referee(position))

    def losses(self, position: Position, side: Side) -> int:
        troops, lost = self.referee(position).troops, ("withdrawn", "recovery", "eliminated")
        units = (unit for unit in position.units.values() if unit.side == side and unit.fights)
        return sum(troops[unit.id].good[0] for unit in units if unit.box in lost)

    def fight(self, moment: Moment, action: Action) -> Work[Outlook | None]:
        return fight(self, self.referee(moment.state.position), moment, action)

    def undone(self, position: Position, step: Step[Glory], action: Action) -> Words:
        return undone(self.referee(position), step, action)

    def faults(self, position: Position) -> list[str]:
        game, units = self.referee(position), position.units.values()
        faults = [f"{u.id} is in two places or none" for u in units if bool(u.place) == bool(u.box)]
        for side in SIDES:
            for place, stack in game.stacks(side).items():
                if place in game.stacks(enemy_of(side)):
                    faults.append(f"both sides are in {place}")
                if len(stack) == 1:
                    continue
                troops = game.at(place, side)
                if overstacked(game, troops) and not any(unit.excused for unit in troops):
                    faults.append(f"{place} is overstacked")
                if len({unit.facing for unit in troops if unit.fights}) > 1:
                    faults.append(f"the stack in {place} faces two ways")
        return faults

    def hidden(self, position: Position, side: Side | None) -> frozenset[str]:
        marches = (m for m in position.marches if _veiled(m, side))
        return frozenset(
            (
                *(f"march of {m.command} from {m.left_by} on turn {m.left_on}" for m in marches),
                *(f"orders of {wing}" for wing, o in position.orders.items() if _sealed(o, side)),
            )
        )

    def redact(self, position: Position, side: Side | None) -> Position:
        if not self.hidden(position, side):
            return position
        orders = position.orders.items()
        return replace(
            position,
            marches=tuple(
                replace(m, destination="") if _veiled(m, side) else m for m in position.marches
            ),
            orders={wing: replace(o, ford="") if _sealed(o, side) else o for wing, o in orders},
        )

    def imagine(self, position: Position, side: Side | None, generator: Generator) -> Position:
        game = self.referee(position)

        def guess(march: March) -> March:
            possible = destinations(game, march)
            fitting = [place for place in possible if march.edge in ("", edge_of(game, place))]
            return replace(march, destination=generator.choice(fitting))

        def guess_order(order: Order) -> Order:
            return replace(order, ford=generator.choice(possible_orders(game, leaves=order.leaves)))

        return replace(
            position,
            marches=tuple(
                march if march.destination else guess(march) for march in position.marches
            ),
            orders={
                wing: order if order.ford else guess_order(order)
                for wing, order in position.orders.items()
            },
        )
