"""One scenario, as the engine sees it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from types import MappingProxyType

from cvgame.boards.shapes import touching
from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment
from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.outlook import Outlook
from cvgame.engine.rules import About, Rules
from cvgame.engine.scene import Chart
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import Json
from cvgame.engine.verdict import Award
from cvgame.engine.view import View
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.valour.battle import Battle
from cvgame.games.valour.chart_cards import chart_cards
from cvgame.games.valour.deployment import ready_position
from cvgame.games.valour.fate import NO_CARD, TIDE, unplayed
from cvgame.games.valour.hits import TAKE_SUPPORT
from cvgame.games.valour.kit import ValourKit
from cvgame.games.valour.melee import ANY_ORDER
from cvgame.games.valour.morale import FALL_BACK
from cvgame.games.valour.opponent.novice import novice
from cvgame.games.valour.outlook import fight
from cvgame.games.valour.posing import LEADERS_UNASKED
from cvgame.games.valour.position import UNSEEN, Position
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.scene import ValourScene
from cvgame.games.valour.travel import no_ground
from cvgame.games.valour.turn import OpenBattle
from cvgame.games.valour.undone import undone
from cvgame.games.valour.victory import awards, score


def _computer(view: View, generator: Generator) -> Advice:
    from cvgame.games.valour.opponent.computer import computer  # numpy is slow to import.

    return computer(view, generator)


class ValourRules(Rules[Position]):
    standing_orders = (NO_CARD, TAKE_SUPPORT, ANY_ORDER, FALL_BACK, LEADERS_UNASKED)
    opponents = MappingProxyType({"computer": _computer, "novice": novice})
    loss_measure = t("Losses marked; a routed unit counts its whole tenacity")

    def __init__(
        self, about: About, battle: Battle, data: Json, options: Mapping[str, str]
    ) -> None:
        self.about, self.battle, self.board = about, battle, battle.board
        self.data, self.options = data, options

    @cached_property
    def setup(self) -> Position:
        return ready_position(self.battle)

    def begin(self) -> tuple[Position, Steps]:
        return self.setup, (OpenBattle(),)

    def referee(self, position: Position) -> Valour:
        return Valour(self.battle, position)

    def scene(self, position: Position, side: Side | None) -> ValourScene:
        return ValourScene(self.referee(position))

    def kit(self, position: Position, side: Side | None) -> ValourKit:
        return ValourKit(self.referee(position))

    def charts(self) -> tuple[Chart, ...]:
        return chart_cards(self.battle)

    def score(self, position: Position) -> int:
        return score(self.referee(position))

    def awards(self, position: Position) -> tuple[Award, ...]:
        return tuple(awards(self.referee(position)))

    def losses(self, position: Position, side: Side) -> int:
        game = self.referee(position)
        routed = (self.battle.roster[key] for key in position.routed)
        marked = sum(unit.losses for unit in position.units.values() if unit.side == side)
        return marked + sum(game.profile(unit).tenacity for unit in routed if unit.side == side)

    def fight(self, moment: Moment, action: Action) -> Work[Outlook | None]:
        return fight(self, self.referee(moment.state.position), moment, action)

    def undone(self, position: Position, step: Step[Valour], action: Action) -> Words:
        return undone(self.referee(position), step, action)

    def faults(self, position: Position) -> list[str]:
        return list(self._faults(self.referee(position)))

    def _faults(self, game: Valour) -> Iterator[str]:
        position = game.position
        units = list(position.units.values())
        afield = [each for each in (*units, *position.leaders.values()) if not each.post]
        yield from (f"{each.id}: {fault}" for each in afield if (fault := no_ground(game, each)))
        for one, other in touching([game.footprint(each) for each in afield]):
            yield f"{afield[one].id} overlaps {afield[other].id}"
        for unit in units:
            if not 0 <= unit.losses <= game.profile(unit).tenacity:
                yield f"{unit.id} has losses that it cannot have"
            if unit.post and game.garrison(unit.post) is not unit:
                yield f"{unit.id} shares its terrain"
            if unit.brigade not in position.leaders:
                yield f"{unit.id} has no leader"
        for side in SIDES:
            cards = [card for card in (*position.hands[side], *position.discards[side]) if card]
            if len(set(cards)) < len(cards):
                yield f"the {side} has a fate card twice"

    def hidden(self, position: Position, side: Side | None) -> frozenset[str]:
        return frozenset(
            f"{holder} fate card {index}"
            for holder, hand in position.hands.items()
            if holder != side
            for index in range(len(hand))
        )

    def redact(self, position: Position, side: Side | None) -> Position:
        hands = {
            holder: hand if holder == side else (UNSEEN,) * len(hand)
            for holder, hand in position.hands.items()
        }
        return replace(position, hands=hands)

    def imagine(self, position: Position, side: Side | None, generator: Generator) -> Position:
        game, hands = self.referee(position), dict(position.hands)
        for holder in SIDES:
            if holder != side:
                cards = [card for card in unplayed(game, holder) if card != TIDE]
                hands[holder] = tuple(generator.sample(cards, len(hands[holder])))
        return replace(position, hands=hands)
