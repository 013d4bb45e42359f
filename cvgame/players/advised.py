"""A player who does what a game's opponent advises."""

from cvgame.engine.advice import Opponent
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.sides import Side
from cvgame.engine.view import View
from cvgame.players.player import Player


class AdvisedPlayer(Player):
    def __init__(self, side: Side, seed: int, opponent: Opponent) -> None:
        super().__init__(side, seed)
        self.opponent = opponent

    def decide(self, decision: Decision, view: View) -> Action:
        return self.opponent(view, self.generator).action
