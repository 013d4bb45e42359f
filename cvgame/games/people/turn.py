"""3: the sequence of play."""

from cvgame.engine.sides import SIDES
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.people.deck import Deal
from cvgame.games.people.generals import PlaceGenerals, RevealGenerals, TrimGenerals
from cvgame.games.people.losses import wear
from cvgame.games.people.politics import Convert, CountStates, MoveCapital, Weariness
from cvgame.games.people.referee import PHASES, People
from cvgame.games.people.reinforcements import (
    ConfederateReinforcements,
    UnionReinforcements,
    scheduled,
)
from cvgame.games.people.rounds import OpenRounds
from cvgame.games.people.strategic import StrategicMovement
from cvgame.games.people.supply import in_supply
from cvgame.games.people.victory import judge_turn


@stored("people.turn")
class Turn(Step[People]):
    number: int

    def run(self, game: People) -> Steps:
        game.set(turn=self.number, phase="reinforcement", disbanded=())
        game.log(
            "turn", "3", t("Turn {n}: {dates}", n=self.number, dates=game.war.date(self.number))
        )
        opening = self.number == game.war.first_turn  # 10.1
        recruits = game.charts.turns[self.number - 1].recruits and not opening
        return (
            *((UnionReinforcements(), ConfederateReinforcements()) if recruits else ()),
            *scheduled(game),
            *(
                StrategicMovement(side, game.charts.strategic[side])
                for side in SIDES
                if not opening
            ),
            *(PlaceGenerals(side) for side in SIDES),
            RevealGenerals(),
            TrimGenerals(),
            Deal(),
            Phase("strategy", "3.3"),
            OpenRounds(),
            Phase("political", "3.4"),
            TrimGenerals(),
            *(MoveCapital(side) for side in SIDES),
            Convert(),
            CountStates(),
            Weariness(),
            Phase("attrition", "9.1"),
            Attrition(),
            EndTurn(),
        )


@stored("people.phase")
class Phase(Step[People]):
    name: str
    rule: str

    def run(self, game: People) -> Steps:
        game.set(phase=self.name)
        game.log("phase", self.rule, PHASES[self.name])
        return ()


@stored("people.attrition")
class Attrition(Step[People]):
    def run(self, game: People) -> Steps:
        forces = game.position.forces.values()
        return tuple(loss for force in forces for loss in wear(game, force, in_supply(game, force)))


@stored("people.end-turn")
class EndTurn(Step[People]):
    def run(self, game: People) -> Steps:
        game.set(queues={}, quiet=(), reprieved=())
        judge_turn(game)
        return (Turn(game.position.turn + 1),)
