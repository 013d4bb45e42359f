"""8.3: the hit dice, and the three ways of rolling some of them again."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Throw
from cvgame.engine.offers import Option, Pick
from cvgame.engine.poses import INCH
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.valour.attacks import Attack, hit_modifiers, rerolls_ones, successes, value
from cvgame.games.valour.fate import card_offer, card_question, may_hold, play
from cvgame.games.valour.position import Tally, Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.specials import CARDS

TAKE_SUPPORT = StandingOrder("brigade-support", t("Always take a brigade support’s re-roll"))
_BRIGADE_SUPPORT = 3 * INCH


def take_hits(game: Valour, lead: str) -> int:
    tallies = dict(game.position.tallies)
    hits = tallies.pop(lead).hits
    game.set(tallies=tallies)
    return hits


def _tally(game: Valour, attack: Attack) -> Tally:
    return game.position.tallies[attack.lead]


def _add(game: Valour, attack: Attack, hits: int = 0, misses: int = 0) -> None:
    before = game.position.tallies.get(attack.lead, Tally(0, 0))
    after = Tally(before.hits + hits, before.misses + misses)
    game.set(tallies=game.position.tallies | {attack.lead: after})


def _dice(game: Valour, attack: Attack, label: Words, rule: str, number: int) -> Dice:
    lead, modifiers = game[attack.lead], hit_modifiers(game, attack)
    focus = game.focus(lead, game[attack.target])
    return Dice(lead.side, label, rule, number, modifiers, focus, pool=True)


def _hits(count: int) -> Words:
    return tn("{n} hit", "{n} hits", count)


@stored("valour.strike")
class Strike(Step[Valour]):
    """Leaves the hits in the position's tallies."""

    attack: Attack

    def run(self, game: Valour) -> Steps:
        attack = self.attack
        lead, names = game[attack.lead], [game.name(game[k]) for k in (attack.lead, attack.target)]
        worth = value(game, attack)
        if attack.melee:
            text = t("{lead} fights {target}", lead=names[0], target=names[1])
        else:
            text = t("{lead} fires at {target}", lead=names[0], target=names[1])
        game.log(
            "melee" if attack.melee else "fire",
            "7.2.1" if attack.melee else "5.2",
            t("{attack} with {dice}.", attack=text, dice=worth.in_words()),
            lead.side,
            pieces=(attack.lead, attack.target),
            places=game.focus(lead, game[attack.target]),
        )
        return ToHit(attack, worth.dice), DeadlyAttack(attack), BrigadeSupport(attack)


@stored("valour.to-hit")
class ToHit(Rolling[Valour, tuple[int, int]]):
    attack: Attack
    number: int

    def dice(self, game: Valour) -> Dice:
        label = t("{name} hits on 4 or more", name=game.battle.titles[self.attack.lead])
        return _dice(game, self.attack, label, "8.3", self.number)

    def read(self, game: Valour, throw: Throw) -> Reading[tuple[int, int]]:
        hits, ones = sum(successes(throw)), throw.faces.count(1)
        return Reading((hits, ones if ones and rerolls_ones(game, self.attack) else 0), _hits(hits))

    def apply(self, game: Valour, effect: tuple[int, int]) -> Steps:
        hits, ones = effect
        _add(game, self.attack, hits, self.number - hits)
        return (Reroll(self.attack, ones, rerolls_ones(game, self.attack)),) if ones else ()


@stored("valour.reroll")
class Reroll(Rolling[Valour, int]):
    attack: Attack
    number: int
    reason: Words
    rule: str = "1.0.2"

    def dice(self, game: Valour) -> Dice:
        label = t("Re-roll for {reason}", reason=self.reason)
        return _dice(game, self.attack, label, self.rule, self.number)

    def read(self, game: Valour, throw: Throw) -> Reading[int]:
        hits = sum(successes(throw))
        return Reading(hits, _hits(hits))

    def apply(self, game: Valour, effect: int) -> Steps:
        _add(game, self.attack, effect, -self.number)  # 1.0.2: no die is rolled a third time.
        return ()


@stored("valour.deadly-attack")
class DeadlyAttack(Step[Valour]):
    attack: Attack

    def ask(self, game: Valour) -> Decision | None:
        lead, misses = game[self.attack.lead], _tally(game, self.attack).misses
        if not (misses and may_hold(game, lead.side, "deadly attack")):
            return None
        prompt = tn(
            "{n} die missed. Will you play a fate card?",
            "{n} dice missed. Will you play a fate card?",
            misses,
        )
        offers = card_offer(game, lead.side, "deadly attack")
        return card_question(lead.side, prompt, offers, game.focus(lead))

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer == "pass":
            return ()
        play(game, game[self.attack.lead].side, offer)
        return (Reroll(self.attack, _tally(game, self.attack).misses, CARDS[offer].name),)


def neighbours(game: Valour, lead: Unit) -> list[Unit]:
    """8.2.3: those that can give it brigade support."""
    return [
        unit
        for unit in game.find(game.battle.brigades[lead.brigade].units)
        if unit.id not in (lead.id, *game.marked("supported"))
        and not game.formed(unit, "march column")
        and game.gap(unit, lead) <= _BRIGADE_SUPPORT
        and not game.contacts(unit)
    ]


@stored("valour.brigade-support")
class BrigadeSupport(Step[Valour]):
    """8.2.3."""

    attack: Attack

    def ask(self, game: Valour) -> Decision | None:
        lead = game[self.attack.lead]
        if not (_tally(game, self.attack).misses and (units := neighbours(game, lead))):
            return None
        # Those that have fired lose nothing by it, so the standing order uses them first.
        units.sort(key=lambda unit: unit.id not in game.marked("fired"))
        offers = (
            Pick("support", t("Brigade support"), game.choices(units), rule="8.2.3", weight=40),
            Option("decline", t("Keep their support")),
        )
        prompt = t(
            "A neighbour may give {name} one re-roll, as its one support of this phase.",
            name=game.name(lead),
        )
        prompt, focus = game.addressed(prompt, lead), game.focus(lead)
        return Decision(lead.side, prompt, "8.2.3", offers, focus=focus, order=TAKE_SUPPORT.id)

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer == "decline":
            return ()
        game.mark("supported", *answer)
        reason = t("{name}’s brigade support", name=game.battle.titles[answer[0]])
        return (Reroll(self.attack, 1, reason, "8.2.3"),)
