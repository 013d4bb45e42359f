"""6.0 and 6.1: the action phase, brigade by brigade."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.offers import Option, Pick
from cvgame.engine.plans import Plan, follow
from cvgame.engine.poses import INCH
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valour.action import Activation, Initiative
from cvgame.games.valour.attacks import successes
from cvgame.games.valour.battle import Brigade
from cvgame.games.valour.clock import time_plans
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.reinforcements import Arrive, due

GENERALS_RANGE = 24 * INCH


def untried(game: Valour) -> list[Brigade]:
    return [b for b in game.brigades(game.position.active) if b.id not in game.marked("tried")]


def _arriving(game: Valour) -> list[Brigade]:
    own = (b for b in game.battle.brigades.values() if b.side == game.position.active)
    return [brigade for brigade in own if due(game, brigade)]


def _automatic(game: Valour, brigade: str) -> bool:
    """6.1.1."""
    first = not (game.marked("chosen") or game.marked("confusion"))
    return first and game.near_general(brigade, GENERALS_RANGE)


def _modifiers(game: Valour, brigade: str) -> tuple[Modifier, ...]:
    return (Modifier(-1, t("a unit has routed"), "6.1"),) if game.routs(brigade) else ()


@stored("valour.choose-brigade")
class ChooseBrigade(Step[Valour]):
    def _activate(self, game: Valour, keys: tuple[str, ...]) -> Steps:
        automatic = _automatic(game, brigade := keys[0])
        game.mark("tried", brigade)
        game.mark("chosen", brigade)
        if not automatic:
            return ActivationTest(brigade), self
        text = t("{name} is activated without a test.", name=game.brigade_name(brigade))
        game.log("activation", "6.1.1", text, game.position.active)
        return Activation(brigade), self

    def _plans(self, game: Valour) -> list[Plan]:
        def preview(brigade: str) -> Preview | None:
            if brigade not in game.battle.brigades:
                return None
            if _automatic(game, brigade):
                return Preview(game.brigade_name(brigade), lines=(t("It needs no test."),))
            needs = (t("It is activated on 2 or more."),)
            return Preview(game.brigade_name(brigade), {}, _modifiers(game, brigade), needs)

        def why_not(piece: str) -> Refusal | None:
            tried = piece in game.battle.roster and game[piece].brigade in game.marked("tried")
            return Refusal("6.0", t("That brigade has had its chance.")) if tried else None

        plans, arriving = [], _arriving(game)
        if among := game.brigade_choices(untried(game)):
            pick = Pick(
                "activate", t("Activate"), among, why_not=why_not, preview=preview, weight=90
            )
            plans.append(Plan(pick, self._activate))
        for brigade in arriving:
            label = t("Bring on {name}", name=game.brigade_name(brigade.id))
            steps = Arrive(brigade.id), self
            plans.append(Plan(Option(f"arrive {brigade.id}", label, rule="11.0"), _then(steps)))
        rest = tuple(Arrive(brigade.id) for brigade in arriving)
        plans.append(Plan(Option("done", t("End the action phase"), weight=1), _then(rest)))
        return plans + time_plans(game, self)

    def ask(self, game: Valour) -> Decision | None:
        if len(untried(game)) + len(_arriving(game)) < 2:
            return None
        offers = tuple(plan.offer for plan in self._plans(game))
        prompt = game.for_chief(t("Choose the next brigade to activate."), game.position.active)
        return Decision(game.position.active, prompt, "6.0", offers, default="done")

    def run(self, game: Valour) -> Steps:
        for brigade in untried(game):
            return self._activate(game, (brigade.id,))
        return tuple(Arrive(brigade.id) for brigade in _arriving(game))

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        return follow(self._plans(game), game, offer, answer)


def _then(steps: Steps) -> Any:
    return lambda game, answer: steps


@stored("valour.activation-test")
class ActivationTest(Rolling[Valour, bool]):
    brigade: str

    def dice(self, game: Valour) -> Dice:
        label = t("{name} is activated on 2 or more", name=game.brigade_name(self.brigade))
        leader = game[self.brigade]
        return Dice(leader.side, label, "6.1", 1, _modifiers(game, leader.id), game.focus(leader))

    def read(self, game: Valour, throw: Throw) -> Reading[bool]:
        passed = all(successes(throw, 2))
        return Reading(passed, t("activated") if passed else t("it stands still"))

    def apply(self, game: Valour, effect: bool) -> Steps:
        return (Activation(self.brigade) if effect else Initiative(self.brigade),)
