"""10.3 and 14.1: the secret combat options, and the rounds that they give."""

from typing import Any, get_args

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Cell, Event, Modifier, Throw
from cvgame.engine.offers import Option
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Text, t, tc, tn
from cvgame.games.valley.components import Attack, Defence
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.retreat import can_retreat

ATTACKS: tuple[Attack, ...] = get_args(Attack)
DEFENCES: tuple[Defence, ...] = get_args(Defence)

OPTION_NAMES: dict[str, Text] = {
    "probe": t("Probe"),
    "assault": t("Assault"),
    "pitched": t("Pitched Battle"),
    "stand": tc("combat option", "Stand"),
    "withdraw": t("Withdraw"),
}
_DETAILS = {
    "probe": t("One round."),
    "assault": t("Two rounds, or one if the defender withdraws."),
    "pitched": t(
        "+1 to commitment and combat, but a wagon empties on 5 or 6. "
        "If both choose it, they fight until one breaks."
    ),
    "stand": t("One or two rounds, as the attacker chooses."),
    "withdraw": t("One round, at −1 to commitment and combat; then you retreat."),
}


def forbidden(game: Valley, side: Side, option: str) -> Refusal | None:
    force = game.battle.force(side)
    units = game.find(force.units)
    if option in ("assault", "pitched") and not force.supplied:
        return Refusal("10.2", t("A force out of supply cannot choose that."))
    if option == "pitched" and any(unit.demoralised and unit.strength for unit in units):
        return Refusal("10.6", t("A force with a demoralised unit cannot fight a pitched battle."))
    if option == "withdraw" and (held := [unit.id for unit in units if unit.fixed]):
        delays = (d for d in game.scenario.delays if game.campaign.unit_id(d.commander) in held)
        rule = next((delay.rule for delay in delays if delay.rule), "10.6")
        return Refusal(rule, t("This force may not move yet."))
    if option == "withdraw" and not can_retreat(game, side, game.battle.place):
        return Refusal("10.6", t("There is no hex to withdraw to."))
    return None


def allowed_options(game: Valley, side: Side) -> list[str]:
    options = ATTACKS if side == game.battle.attacker.side else DEFENCES
    return [option for option in options if not forbidden(game, side, option)]


@stored("valley.choose-option")
class ChooseOption(Step[Valley]):
    """The attacker's choice is sealed until the defender has made his."""

    side: Side

    def ask(self, game: Valley) -> Decision | None:
        battle = game.battle
        attacking, solitaire = self.side == battle.attacker.side, game.campaign.solitaire
        if len(allowed_options(game, self.side)) == 1 or (solitaire and not attacking):
            return None
        offers = tuple(
            Option(
                option,
                OPTION_NAMES[option],
                rule="10.3",
                detail=_DETAILS[option],
                barred=forbidden(game, self.side, option),
            )
            for option in (ATTACKS if attacking else DEFENCES)
        )
        where = game.label(battle.place)
        if attacking:
            prompt = t("Choose how to attack at {place}.", place=where)
        else:
            prompt = t("Choose how to defend at {place}.", place=where)
        return Decision(
            self.side,
            prompt,
            "10.3",
            offers,
            default="probe" if attacking else "stand",
            secret=attacking and not solitaire,
            focus=(battle.place,),
        )

    def run(self, game: Valley) -> Steps:
        options = allowed_options(game, self.side)
        return self._choose(game, options[0], False) if len(options) == 1 else (SolitaireOption(),)

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        return self._choose(game, offer, not game.campaign.solitaire)

    def _choose(self, game: Valley, option: str, sealed: bool) -> Steps:
        game.set_force(self.side, option=option)
        if self.side == game.battle.defender.side:
            return (RevealOptions(),)
        game.set_battle(sealed=sealed)
        return ()


@stored("valley.solitaire-option")
class SolitaireOption(Rolling[Valley, str]):
    """14.1"""

    def dice(self, game: Valley) -> Dice:
        force = game.battle.defender
        bold = game.ratings(game.leader(force)).bonus >= 2
        modifiers = (Modifier(-bold, t("combat bonus of 2 or 3"), "14.1"),)
        label = t("The defender’s option")
        return Dice(force.side, label, "14.1", 1, modifiers, (game.battle.place,))

    def read(self, game: Valley, throw: Throw) -> Reading[str]:
        option = "pitched" if throw.total <= 2 else "stand" if throw.total <= 4 else "withdraw"
        if forbidden(game, game.battle.defender.side, option):
            return Reading("stand", t("Stand, as {option} is barred", option=OPTION_NAMES[option]))
        return Reading(option, OPTION_NAMES[option])

    def apply(self, game: Valley, effect: str) -> Steps:
        game.set_force(game.battle.defender.side, option=effect)
        return (RevealOptions(),)


@stored("valley.reveal-options")
class RevealOptions(Step[Valley]):
    def run(self, game: Valley) -> Steps:
        battle = game.battle
        row, column = ATTACKS.index(battle.attacker.option), DEFENCES.index(battle.defender.option)
        rounds = game.charts.options.rounds[ATTACKS[row]][DEFENCES[column]]
        game.set_battle(sealed=False, rounds=rounds)
        text = t(
            "{attack} against {defence}: {rounds}.",
            attack=OPTION_NAMES[battle.attacker.option],
            defence=OPTION_NAMES[battle.defender.option],
            rounds=tn("{n} round", "{n} rounds", rounds) if rounds else t("until one side breaks"),
        )
        game.events.append(Event("options", "10.3", text, cell=Cell("options", row, column + 1)))
        return ()
