"""One scenario of For the People, as the engine sees it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from types import MappingProxyType

from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment
from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.outlook import Outlook
from cvgame.engine.rules import Rules
from cvgame.engine.scene import Chart, Scene
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import Json
from cvgame.engine.verdict import Award
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.people.briefing import about
from cvgame.games.people.chart_cards import chart_cards
from cvgame.games.people.control import forts_left
from cvgame.games.people.deck import stock
from cvgame.games.people.display.kit import PeopleKit
from cvgame.games.people.display.scene import PeopleScene
from cvgame.games.people.opponent.computer import computer, novice
from cvgame.games.people.orders import STANDING_ORDERS
from cvgame.games.people.outlook import fight
from cvgame.games.people.position import UNSEEN, Force, Position
from cvgame.games.people.referee import People
from cvgame.games.people.setup import first_position
from cvgame.games.people.troops import room
from cvgame.games.people.turn import Turn
from cvgame.games.people.undone import undone
from cvgame.games.people.war import War


class PeopleRules(Rules[Position]):
    standing_orders = STANDING_ORDERS
    opponents = MappingProxyType({"computer": computer, "novice": novice})
    loss_measure = t("Strength points lost")

    def __init__(self, scenario_id: str, war: War, data: Json) -> None:
        self.war = war
        self.about = about(scenario_id, war)
        self.board = war.board
        self.data = data
        self.options = war.options

    def begin(self) -> tuple[Position, Steps]:
        return first_position(self.war), (Turn(self.war.first_turn),)

    def referee(self, position: Position) -> People:
        return People(self.war, position)

    def scene(self, position: Position, side: Side | None) -> Scene:
        return PeopleScene(self.referee(position), side)

    def kit(self, position: Position, side: Side | None) -> PeopleKit:
        return PeopleKit(self.referee(position), side)

    def charts(self) -> tuple[Chart, ...]:
        return chart_cards(self.war)

    def score(self, position: Position) -> int:
        return self.referee(position).lead

    def awards(self, position: Position) -> tuple[Award, ...]:
        return self.referee(position).awards

    def losses(self, position: Position, side: Side) -> int:
        return position.losses.get(side, 0)

    def fight(self, moment: Moment, action: Action) -> Work[Outlook | None]:
        return fight(self, self.referee(moment.state.position), moment, action)

    def undone(self, position: Position, step: Step[People], action: Action) -> Words:
        return undone(self.referee(position), step, action)

    def faults(self, position: Position) -> list[str]:
        game = self.referee(position)
        forces = game.all_forces()
        faults = [f"{force.place}: {fault}" for force in forces for fault in _faults(game, force)]
        generals = [name for force in forces for name in force.generals]
        cards = [card for hand in position.hands.values() for card in hand]
        counted = Counter(
            [
                *generals,
                *position.due,
                *(force.army for force in forces if force.army),
                *map(str, (*cards, *position.discards, *position.removed)),
            ]
        )
        faults += [f"{name} is in two places" for name, count in counted.items() if count > 1]
        faults += [
            f"{name} rides off the map" for name in position.brigades if name not in generals
        ]
        faults += [f"too many {side} forts" for side in SIDES if forts_left(game, side) < 0]
        if not (
            0 <= position.blockade <= 5 - position.intervention and 0 <= position.amphibious <= 5
        ):
            faults.append("a naval track is out of bounds")
        return faults

    def hidden(self, position: Position, side: Side | None) -> frozenset[str]:
        hands = position.hands.items()
        return _unseen(*[(other, len(hand)) for other, hand in hands if other != side])

    def redact(self, position: Position, side: Side | None) -> Position:
        hands = position.hands.items()
        return replace(
            position,
            hands={who: hand if who == side else (UNSEEN,) * len(hand) for who, hand in hands},
        )

    def imagine(self, position: Position, side: Side | None, generator: Generator) -> Position:
        for other, hand in position.hands.items():
            if UNSEEN in hand:
                guess = generator.sample(stock(self.referee(position)), len(hand))
                position = replace(position, hands=position.hands | {other: tuple(sorted(guess))})
        return position


@cache
def _unseen(*hands: tuple[str, int]) -> frozenset[str]:
    return frozenset(f"{side} card {n}" for side, count in hands for n in range(count))


def _faults(game: People, force: Force) -> Iterator[str]:
    if force.infantry < 0 or force.elite < 0 or not 0 <= force.spent <= force.infantry:
        yield "an impossible count"
    if force.commander and (not force.army or force.commander not in game.officers(force)):
        yield "a commander without his army"
    if any(game.generals[name].side != force.side for name in force.generals):
        yield "a general of the other side"
    if game.position.march is None:
        if (force.army or force.elite) and not game.sp(force):
            yield "an army or an elite unit without SP"
        if game.sp(force) > 1 and not room(game, force.side, force.place):
            yield "too many SP in a coastal fort"
        if game.sp(force) and game.position.forts.get(force.place, force.side) != force.side:
            yield "SP in the enemy's fort"
