"""One Great Campaigns scenario, as the engine sees it."""

from types import MappingProxyType

from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment
from cvgame.engine.generator import Generator
from cvgame.engine.outlook import Outlook
from cvgame.engine.rules import Rules
from cvgame.engine.scene import Chart
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import Json
from cvgame.engine.verdict import Award
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.gcacw.campaign.kit import CampaignKit
from cvgame.games.gcacw.chart_cards import chart_cards
from cvgame.games.gcacw.combat.cavalry import CAVALRY_STANDS
from cvgame.games.gcacw.combat.losses import LARGEST_LOSE
from cvgame.games.gcacw.combat.retreat import HOLD_GROUND
from cvgame.games.gcacw.hooks import Hooks
from cvgame.games.gcacw.leaders import NO_TRANSFERS
from cvgame.games.gcacw.march import NO_FORCING
from cvgame.games.gcacw.opponent.computer import computer
from cvgame.games.gcacw.opponent.novice import novice
from cvgame.games.gcacw.outlook import fight
from cvgame.games.gcacw.position import Position
from cvgame.games.gcacw.recovery import ONLY_ENTRENCH
from cvgame.games.gcacw.referee import Gcacw
from cvgame.games.gcacw.scene import GcacwScene
from cvgame.games.gcacw.turn import Turn
from cvgame.games.gcacw.undone import undone

ORDERS = (NO_FORCING, HOLD_GROUND, CAVALRY_STANDS, LARGEST_LOSE, ONLY_ENTRENCH, NO_TRANSFERS)
PANIC_FATIGUE = 6


class GcacwRules(Rules[Position]):
    opponents = MappingProxyType({"computer": computer, "novice": novice})
    loss_measure = t("Manpower lost")

    def __init__(self, hooks: Hooks, data: Json) -> None:
        self.hooks = hooks
        self.about = hooks.about
        self.board = hooks.board
        self.data = data
        self.options = hooks.options
        self.standing_orders = ORDERS + hooks.standing_orders

    def begin(self) -> tuple[Position, Steps]:
        position, steps = self.hooks.begin()
        return position, (*steps, Turn(1))

    def referee(self, position: Position) -> Gcacw:
        return Gcacw(self.hooks, position)

    def scene(self, position: Position, side: Side | None) -> GcacwScene:
        return GcacwScene(self.referee(position))

    def kit(self, position: Position, side: Side | None) -> CampaignKit:
        return CampaignKit(self.referee(position))

    def charts(self) -> tuple[Chart, ...]:
        return chart_cards(self.hooks)

    def score(self, position: Position) -> int:
        return self.hooks.score(self.referee(position))

    def awards(self, position: Position) -> tuple[Award, ...]:
        return self.hooks.awards(self.referee(position))

    def losses(self, position: Position, side: Side) -> int:
        return position.losses.get(side, 0)

    def fight(self, moment: Moment, action: Action) -> Work[Outlook | None]:
        return fight(self, self.referee(moment.state.position), moment, action)

    def undone(self, position: Position, step: Step[Gcacw], action: Action) -> Words:
        return undone(self.referee(position), step, action)

    def faults(self, position: Position) -> list[str]:
        game = self.referee(position)
        faults = list(self.hooks.faults(game))
        for unit in position.units.values():
            broken = {
                "is off the map": unit.place not in game.country.area,
                "has no manpower": unit.manpower < 1,
                "has impossible fatigue": not 0 <= unit.fatigue <= PANIC_FATIGUE,
                "shares a hex with the enemy": game.at(unit.place, enemy_of(unit.side)),
                "has works it cannot have": unit.works and unit.kind == "artillery",
            }
            faults += [f"{unit.id} {fault}" for fault, found in broken.items() if found]
        if position.activation and position.activation.march and game.march.points < 0:
            faults.append("a march has overspent")
        return faults

    def hidden(self, position: Position, side: Side | None) -> frozenset[str]:
        return self.hooks.hidden(position, side)

    def redact(self, position: Position, side: Side | None) -> Position:
        return self.hooks.redact(position, side)

    def imagine(self, position: Position, side: Side | None, generator: Generator) -> Position:
        return self.hooks.imagine(position, side, generator)
