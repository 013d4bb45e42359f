"""3.0: the sequence of play. A turn is one side's four phases; a round is a turn for each."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan, follow
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valour.battle import general_of
from cvgame.games.valour.clock import time_plans, time_runs
from cvgame.games.valour.command import ChooseBrigade
from cvgame.games.valour.deployment import Deploy
from cvgame.games.valour.fate import DrawFate
from cvgame.games.valour.fire import ChooseTarget
from cvgame.games.valour.melee import Melees
from cvgame.games.valour.morale import FortitudeTests
from cvgame.games.valour.omens import Omens
from cvgame.games.valour.posing import Ride
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.victory import claim_objectives, verdict

PHASES = {
    "fate": (t("fate phase"), "4.0"),
    "fire": (t("fire phase"), "5.0"),
    "action": (t("action phase"), "6.0"),
    "melee": (t("melee phase"), "7.0"),
}


@stored("valour.open-battle")
class OpenBattle(Rolling[Valour, Side]):
    """2.1: the side that moves second deploys first."""

    def dice(self, game: Valour) -> Dice | None:
        if game.battle.scenario.first != "die":
            return None
        return Dice(UNION, t("The Union moves first on 1 to 3"), "2.1")

    def read(self, game: Valour, throw: Throw) -> Reading[Side]:
        side: Side = UNION if throw.total <= 3 else CONFEDERATE
        return Reading(side, t("the {side} moves first", side=SIDE_NAMES[side]))

    def run(self, game: Valour) -> Steps:
        return self.apply(game, UNION if game.battle.scenario.first == UNION else CONFEDERATE)

    def apply(self, game: Valour, effect: Side) -> Steps:
        game.set(first=effect, active=effect)
        free = (s for s in (enemy_of(effect), effect) if not game.battle.scenario.force(s).placed)
        return *map(Deploy, free), Turn(1, effect)


@stored("valour.turn")
class Turn(Step[Valour]):
    round: int
    side: Side

    def run(self, game: Valour) -> Steps:
        game.set(round=self.round, active=self.side, phase="fate", turn_marks={}, phase_marks={})
        text = t("Round {n}: the {side}’s turn", n=self.round, side=SIDE_NAMES[self.side])
        game.log("turn", "3.0", text, self.side)
        return (Omens(enemy_of(self.side), "enemy turn"), *map(Phase, PHASES), EndTurn())


@stored("valour.phase")
class Phase(Step[Valour]):
    name: str

    def run(self, game: Valour) -> Steps:
        game.set(phase=self.name, phase_marks={})
        side, enemy = game.position.active, enemy_of(game.position.active)
        if self.name == "fate":
            return DrawFate(), Omens(side, "fate")
        if self.name != "melee" or any(map(game.contacts, game.army(side))):
            name, rule = PHASES[self.name]
            game.log("phase", rule, t("{side}: {phase}", side=SIDE_NAMES[side], phase=name), side)
        if self.name == "fire":
            return Omens(enemy, "enemy fire"), ChooseTarget(), FortitudeTests()
        if self.name == "action":
            return ChooseBrigade(), Ride(general_of(side))
        cards = Omens(side, "melee"), Omens(enemy, "enemy melee")
        return (*cards, Melees(), FortitudeTests(), Omens(side, "after melee"))


@stored("valour.end-turn")
class EndTurn(Step[Valour]):
    def run(self, game: Valour) -> Steps:
        claim_objectives(game)
        position = game.position
        if position.active == position.first:
            return (Turn(position.round, enemy_of(position.first)),)
        return (EndRound(),)


@stored("valour.end-round")
class EndRound(Step[Valour]):
    """2.3: time that ran out in the last melee must be heard before another round begins."""

    def _over(self, game: Valour) -> bool:
        return game.position.round in (game.battle.scenario.rounds, game.position.last_round)

    def _plans(self, game: Valour) -> list[Plan]:
        onward = Plan(Option("done", t("Next round")), lambda game, _: self.run(game))
        return [onward, *time_plans(game, self)]

    def ask(self, game: Valour) -> Decision | None:
        if self._over(game) or not time_runs(game):
            return None
        prompt = t("Round {n} is over, with time still on the clock.", n=game.position.round)
        offers = tuple(plan.offer for plan in self._plans(game))
        return Decision(game.position.active, prompt, "2.3", offers, default="done")

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        return follow(self._plans(game), game, offer, answer)

    def run(self, game: Valour) -> Steps:
        if self._over(game):
            game.end(verdict(game))
            return ()
        return (Turn(game.position.round + 1, game.position.first),)
