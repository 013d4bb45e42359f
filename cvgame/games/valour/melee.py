"""7.0: the melee phase."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option, Pick
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.valour.attacks import MOST_SUPPORTS, Attack, successes
from cvgame.games.valour.hits import Strike, take_hits
from cvgame.games.valour.morale import ForcedRetreat, rout, suffer, valour_test
from cvgame.games.valour.posing import carry_out
from cvgame.games.valour.position import Ids, Unit
from cvgame.games.valour.referee import Valour, ids
from cvgame.games.valour.sight import sheltered, uphill
from cvgame.games.valour.travel import Ruling

ANY_ORDER = StandingOrder("melee-order", t("Fight melees in the order listed, unasked"))


def _is_cavalry(game: Valour, unit: Unit) -> bool:
    return game.profile(unit).arm == "cavalry"


def _squares(game: Valour, unit: Unit) -> list[Unit]:
    return [enemy for enemy in game.contacts(unit) if game.formed(enemy, "square")]


@stored("valour.melees")
class Melees(Step[Valour]):
    def run(self, game: Valour) -> Steps:
        units = (unit for unit in game.position.units.values() if not unit.post)  # T.3.6
        horse = [unit for unit in units if _is_cavalry(game, unit) and _squares(game, unit)]
        return (*(FaceSquare(unit.id) for unit in horse), Declare())


@stored("valour.face-square")
class FaceSquare(Rolling[Valour, str]):
    unit: str

    def dice(self, game: Valour) -> Dice:
        unit = game[self.unit]
        shaken = Modifier(2 * all(map(game.shaken, _squares(game, unit))), t("shaken square"))
        label = t("{name} faces a square, and fights on a 6", name=game.name(unit))
        return Dice(unit.side, label, "7.0", 1, (shaken,), game.focus(unit))

    def read(self, game: Valour, throw: Throw) -> Reading[str]:
        if all(successes(throw, 6)):
            return Reading("fight", t("it fights"))
        if all(successes(throw)):
            return Reading("retreat", t("it retreats"))
        return Reading("loss", t("it takes a loss and retreats"))

    def apply(self, game: Valour, effect: str) -> Steps:
        if effect == "fight":
            return ()
        unit = game[self.unit]
        excess = suffer(game, unit, int(effect == "loss"))
        return (*valour_test(unit, excess), ForcedRetreat(unit.id, "7.0"))


def _neglects(game: Valour, unit: Unit, also: str = "") -> bool:
    """8.2.2: it touches an enemy that nobody has chosen, and so can support no other."""
    chosen = (also, *game.position.targets.values(), *game.marked("targeted"))
    return any(enemy.id not in chosen for enemy in game.contacts(unit))


def _attackers(game: Valour, target: Unit) -> list[Unit]:
    declared = game.find(key for key, each in game.position.targets.items() if each == target.id)
    return [unit for unit in declared if game.in_contact(unit, target)]


@stored("valour.declare")
class Declare(Step[Valour]):
    """7.1: the next unit names its target; those without a choice go first."""

    def _next(self, game: Valour) -> tuple[Unit, list[Unit]] | None:
        left = [u for u in game.army(game.position.active) if u.id not in game.position.targets]
        engaged = [(unit, enemies) for unit in left if (enemies := game.contacts(unit))]
        if not engaged:
            return None
        unit, enemies = min(engaged, key=lambda pair: len(pair[1]))

        def one_can_lead(enemy: Unit) -> bool:
            units = (unit, *_attackers(game, enemy))
            return sum(_neglects(game, each, enemy.id) for each in units) <= 1

        return unit, [enemy for enemy in enemies if one_can_lead(enemy)] or enemies

    def ask(self, game: Valour) -> Decision | None:
        if (pair := self._next(game)) is None or len(pair[1]) == 1:
            return None
        unit, enemies = pair
        offer = Pick("target", t("Target"), game.choices(enemies), rule="7.1")
        prompt = t("Which enemy does {name} fight?", name=game.name(unit))
        return Decision(
            unit.side, game.addressed(prompt, unit), "7.1", (offer,), focus=game.focus(unit)
        )

    def run(self, game: Valour) -> Steps:
        pair = self._next(game)
        return self.answer(game, "", ids(pair[1])) if pair else (NextFight(),)

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        pair = self._next(game)
        assert pair is not None
        game.set(targets=game.position.targets | {pair[0].id: answer[0]})
        return (self,)


@stored("valour.next-fight")
class NextFight(Step[Valour]):
    def _targets(self, game: Valour) -> list[Unit]:
        declared = game.find(dict.fromkeys(game.position.targets.values()))
        return [target for target in declared if _attackers(game, target)]

    def ask(self, game: Valour) -> Decision | None:
        if len(targets := self._targets(game)) < 2:
            return None
        offer = Pick("fight", t("Fight"), game.choices(targets), rule="7.2")
        prompt = t("Choose the enemy whose melee is fought next.")
        prompt = game.for_chief(prompt, game.position.active)
        return Decision(game.position.active, prompt, "7.2", (offer,), order=ANY_ORDER.id)

    def run(self, game: Valour) -> Steps:
        if targets := self._targets(game):
            return self.answer(game, "", ids(targets))
        game.set(targets={})
        return ()

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        return LeadMelee(answer[0]), self


@stored("valour.lead-melee")
class LeadMelee(Step[Valour]):
    target: str

    def _leads(self, game: Valour) -> list[Unit]:
        units = _attackers(game, game[self.target])
        return [unit for unit in units if _neglects(game, unit)] or units

    def ask(self, game: Valour) -> Decision | None:
        if len(units := self._leads(game)) == 1:
            return None
        target = game[self.target]
        offer = Pick("lead", t("Lead"), game.choices(units), rule="7.1")
        prompt = t("Which unit leads the fight against {name}?", name=game.name(target))
        return Decision(
            game.position.active,
            game.addressed(prompt, *units),
            "7.1",
            (offer,),
            focus=game.focus(target),
        )

    def run(self, game: Valour) -> Steps:
        return self.answer(game, "", ids(self._leads(game)))

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        return (MeleeSupport(Attack(answer[0], self.target, melee=True)),)


@stored("valour.melee-support")
class MeleeSupport(Step[Valour]):
    """8.2.2: for the attack, and then for the reply to it."""

    attack: Attack
    answers: Attack | None = None

    def supporters(self, game: Valour) -> list[Unit]:
        target = game[self.attack.target]
        if self.answers is None:
            units = [unit for unit in _attackers(game, target) if not _neglects(game, unit)]
        else:
            units = [unit for unit in game.contacts(target) if game.contacts(unit) == [target]]
        return [
            unit
            for unit in units
            if unit.id not in (self.attack.lead, *game.marked("supported"))
            and not game.formed(unit, "march column")
            and game.fronts(unit, target)
        ]

    def ask(self, game: Valour) -> Decision | None:
        units, lead = self.supporters(game), game[self.attack.lead]
        most = min(MOST_SUPPORTS, len(units))
        least = 0 if self.answers else most  # 7.1: the attackers have no choice but to support.
        if least == len(units):
            return None
        offer = Pick("support", t("Fight"), game.choices(units), least, most, rule="8.2.2")
        prompt = t("Choose the units that support {name} in the melee.", name=game.name(lead))
        return Decision(
            lead.side, game.addressed(prompt, *units), "8.2.2", (offer,), focus=game.focus(lead)
        )

    def run(self, game: Valour) -> Steps:
        return self.answer(game, "", ids(self.supporters(game)))

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        attack = replace(self.attack, supports=tuple(sorted(answer)))
        game.mark("supported", *attack.supports)
        if self.answers:
            return Strike(self.answers), Strike(attack), Outcome(self.answers, attack)
        game.mark("targeted", attack.target)
        game.set(targets={k: v for k, v in game.position.targets.items() if v != attack.target})
        return (MeleeSupport(Attack(attack.target, attack.lead, melee=True), attack),)


@stored("valour.outcome")
class Outcome(Step[Valour]):
    """7.2.2 to 7.2.4."""

    attack: Attack
    reply: Attack

    def run(self, game: Valour) -> Steps:
        hits = {each: take_hits(game, each.lead) for each in (self.attack, self.reply)}
        won, lost, how = self._winner(game, hits[self.attack], hits[self.reply])
        winner, loser = game[won.lead], game[lost.lead]
        text = t(
            "{name} wins the melee by {won} to {lost}{how}.",
            name=game.name(winner),
            won=hits[won],
            lost=hits[lost],
            how=how,
        )
        game.tell("melee", "7.2.2", text, winner)
        suffer(game, winner, hits[lost])  # 9.2.1: the winner takes no test.
        excess = suffer(game, loser, hits[won])
        if winner.post or loser.post:  # T.3.6
            taking = (TakePost(winner.id, loser.post),) if loser.post else ()
            return (*valour_test(loser, excess), *taking)
        beaten = game.find((lost.lead, *lost.supports))
        retreats = tuple(ForcedRetreat(u.id, "7.2.4") for u in beaten if _is_cavalry(game, u))
        if cause := swept_away(game, loser, (won.lead, *won.supports)):
            text = t("{name} routs: {cause}.", name=game.name(loser), cause=cause)
            rout(game, game[loser.id], "9.2.2", text)
            return retreats
        return (*valour_test(loser, excess), *retreats)

    def _winner(self, game: Valour, dealt: int, taken: int) -> tuple[Attack, Attack, Words]:
        attack, reply = self.attack, self.reply
        if dealt != taken:
            return (attack, reply, "") if dealt > taken else (reply, attack, "")
        if holds_a_tie(game, game[reply.lead], game[attack.lead]):
            return reply, attack, t(", being in cover (T.2.2)")
        return attack, reply, t(", as the active side")


def holds_a_tie(game: Valour, defender: Unit, attacker: Unit) -> bool:
    """T.1.3 and T.2.2: it is in cover, and its attacker is not."""

    def covered(unit: Unit, enemy: Unit) -> bool:
        return sheltered(game, unit, enemy) or uphill(game, unit, enemy)

    return covered(defender, attacker) and not covered(attacker, defender)


def swept_away(game: Valour, loser: Unit, winners: Ids) -> Words:
    """9.2.2: why it routs without a test, if it does."""
    arm = game.profile(loser).arm
    if arm == "artillery":
        return t("its guns are overrun")
    if game.formed(loser, "square"):
        return t("its square is broken")
    if arm == "infantry" and any(_is_cavalry(game, unit) for unit in game.find(winners)):
        return t("it is ridden down")
    return ""


@stored("valour.take-post")
class TakePost(Step[Valour]):
    """T.3.6: the winner may occupy the terrain of a garrison that has routed."""

    unit: str
    post: str

    def ask(self, game: Valour) -> Decision | None:
        if game.garrison(self.post):
            return None
        unit, place = game[self.unit], game.ground.name(self.post)
        offers = Option("stay", t("Stay")), Option("occupy", t("Occupy it"), weight=30)
        prompt = t("{name} may occupy {place}.", name=game.name(unit), place=place)
        return Decision(
            unit.side, game.addressed(prompt, unit), "T.3.6", offers, focus=game.focus(unit)
        )

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer == "stay":
            return ()
        return carry_out(game, Ruling("occupy", game.posted(game[self.unit], self.post)))
