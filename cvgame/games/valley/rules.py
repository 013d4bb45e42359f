"""One Valley scenario, as the engine sees it."""

from collections.abc import Mapping
from types import MappingProxyType

from cvgame.boards.hexboard import hexside
from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment
from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.outlook import Outlook
from cvgame.engine.rules import Rules
from cvgame.engine.scene import Chart
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import Json
from cvgame.engine.verdict import Award
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.valley.briefing import about
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.chart_cards import chart_cards
from cvgame.games.valley.combat_options import allowed_options
from cvgame.games.valley.kit import ValleyKit
from cvgame.games.valley.opponent.computer import computer
from cvgame.games.valley.opponent.novice import novice
from cvgame.games.valley.outlook import fight
from cvgame.games.valley.position import Position, Works
from cvgame.games.valley.reaction import NEVER_REACT
from cvgame.games.valley.referee import Valley, ids, strength
from cvgame.games.valley.scene import ValleyScene
from cvgame.games.valley.turn import Turn
from cvgame.games.valley.undone import undone
from cvgame.games.valley.victory import score
from cvgame.games.valley.zones import FACE_THE_ENEMY, face_cavalry, facing_the_enemy

_SEALED, _NO_SECRETS = frozenset(["combat option"]), frozenset[str]()


class ValleyRules(Rules[Position]):
    standing_orders = (NEVER_REACT, FACE_THE_ENEMY)
    opponents = MappingProxyType({"computer": computer, "novice": novice})
    loss_measure = t("Strength points lost")

    def __init__(
        self, scenario_id: str, campaign: Campaign, data: Json, options: Mapping[str, str]
    ) -> None:
        self.campaign = campaign
        self.about = about(scenario_id, campaign)
        self.board = campaign.board
        self.data = data
        self.options = options
        self.counts_points = campaign.victory.devastate is None

    def begin(self) -> tuple[Position, Steps]:
        present = [each for each in self.campaign.contingents if each.turn == 0]
        works = {
            Works(c.place, c.side): None for c in present if c.entrenched and strength(c.units)
        }
        scenario, find = self.campaign.scenario, self.campaign.hex
        lincoln = scenario.lincoln
        game = self.referee(
            Position(
                {unit.id: unit for contingent in present for unit in contingent.units},
                works=tuple(works),
                bridges={hexside(find(a), find(b)): 0 for a, b in scenario.destroyed_bridges},
                cuts=tuple(map(find, scenario.cut_rails)),
                devastated=tuple(map(find, scenario.devastated)),
                lincoln=lincoln.box if lincoln else None,
                spent=lincoln.spent if lincoln else (),
            )
        )
        cavalry = [unit for side in SIDES for unit in game.army(side) if unit.kind == "cavalry"]
        game.put(*(replace(unit, facing=facing_the_enemy(game, unit)) for unit in cavalry))
        return game.position, (*face_cavalry(ids(cavalry)), Turn(1))

    def referee(self, position: Position) -> Valley:
        return Valley(self.campaign, position)

    def scene(self, position: Position, side: Side | None) -> ValleyScene:
        return ValleyScene(self.referee(position))

    def kit(self, position: Position, side: Side | None) -> ValleyKit:
        return ValleyKit(self.referee(position))

    def charts(self) -> tuple[Chart, ...]:
        return chart_cards(self.campaign)

    def score(self, position: Position) -> int:
        return score(self.referee(position))

    def awards(self, position: Position) -> tuple[Award, ...]:
        return position.awards

    def losses(self, position: Position, side: Side) -> int:
        return position.losses.get(side, 0)

    def fight(self, moment: Moment, action: Action) -> Work[Outlook | None]:
        return fight(self, self.referee(moment.state.position), moment, action)

    def undone(self, position: Position, step: Step[Valley], action: Action) -> Words:
        return undone(self.referee(position), step, action)

    def faults(self, position: Position) -> list[str]:
        game, limits = self.referee(position), self.campaign.counters.limits
        faults = []
        for unit in position.units.values():
            limit = limits.wagons if unit.kind == "wagon" else limits.detachments
            unguarded = game.engaged(unit.side, unit.place) and not game.holds(
                unit.side, unit.place
            )
            broken = {
                "is off the map": unit.place not in game.board.terrain,
                "has a strength it cannot have": unit.strength < unit.is_detachment
                or (unit.strength and not unit.is_commander),
                "exceeds the counters": unit.kind != "depot" and unit.number > limit,
                "has the wrong facing": (unit.facing is None) == (unit.kind == "cavalry"),
                "is on a train off its line": unit.entrained
                and unit.place not in game.terrain.railroads[unit.side],
                "should have been captured": unguarded and position.battle is None,
            }
            faults += [f"{unit.id} {fault}" for fault, found in broken.items() if found]
        if position.battle is None:
            empty = [works for works in position.works if not game.holds(works.side, works.place)]
            faults += [f"nobody holds the works at {works.place}" for works in empty]
        return faults

    def hidden(self, position: Position, side: Side | None) -> frozenset[str]:
        battle = position.battle
        sealed = battle is not None and battle.sealed and side != battle.attacker.side
        return _SEALED if sealed else _NO_SECRETS

    def redact(self, position: Position, side: Side | None) -> Position:
        if not self.hidden(position, side):
            return position
        game = self.referee(position)
        game.set_force(game.battle.attacker.side, option="")
        return game.position

    def imagine(self, position: Position, side: Side | None, generator: Generator) -> Position:
        if not self.hidden(position, side):
            return position
        game = self.referee(position)
        attacker = game.battle.attacker.side
        game.set_force(attacker, option=generator.choice(allowed_options(game, attacker)))
        return game.position
