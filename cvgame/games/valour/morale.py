"""9.0: losses, rallies, valour, routs and fortitude."""

from functools import partial
from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.poses import INCH, Course, course_of
from cvgame.engine.sides import SIDE_NAMES, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.valour.attacks import successes
from cvgame.games.valour.fate import card_offer, card_question, may_hold, play
from cvgame.games.valour.moves import OUT_OF_DANGER, Umpire
from cvgame.games.valour.posing import carry_out, posing
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.specials import CARDS
from cvgame.games.valour.whims import unit_whims

FALL_BACK = StandingOrder("fall-back", t("Make forced retreats straight back, unasked"))
_ENCOURAGED = 12 * INCH
_ALARMED = 6 * INCH
_BIG_BRIGADE = 5


def suffer(game: Valour, unit: Unit, losses: int) -> int:
    """8.3.1 and 9.1. Returns the losses beyond its tenacity."""
    marked = min(losses, game.profile(unit).tenacity - unit.losses)
    if marked:
        game.put(unit := replace(unit, losses=unit.losses + marked))
        text = tn(
            "{name} takes {n} loss.", "{name} takes {n} losses.", marked, name=game.name(unit)
        )
        game.tell("loss", "8.3.1", text, unit)
        if game.shaken(unit):
            game.tell("shaken", "9.1", t("{name} is shaken.", name=game.name(unit)), unit)
    return losses - marked


def valour_test(unit: Unit, excess: int) -> Steps:
    return (ValourTest(unit.id, excess),) if excess else ()


def recover(game: Valour, unit: Unit) -> None:
    game.put(replace(unit, losses=unit.losses - 1))


def may_rally(game: Valour, unit: Unit) -> bool:
    return unit.losses > 0 and not game.contacts(unit)


def rout(game: Valour, unit: Unit, rule: str, text: Words, tested: bool = True) -> None:
    """9.3 and 9.4. A rout that is `tested` costs its brigade a fortitude die."""
    game.tell("rout", rule, text, unit)
    position, brigade = game.position, game.battle.brigades[unit.brigade]
    units = {key: each for key, each in position.units.items() if key != unit.id}
    game.set(units=units, routed=(*position.routed, unit.id))
    if tested:
        game.mark("routed", unit.id)
    if game.routs(brigade.id) == len(brigade.units):
        game.set(leaders={key: each for key, each in position.leaders.items() if key != brigade.id})
        _defeat(game, unit.side, "9.4", t("{name} is broken", name=game.brigade_name(brigade.id)))


def _defeat(game: Valour, side: Side, rule: str, cause: Words) -> None:
    defeats = game.position.defeats
    game.set(defeats=defeats | {side: defeats[side] + 1})
    text = t("{cause}: a defeat for the {side}.", cause=cause, side=SIDE_NAMES[side])
    game.log("defeat", rule, text, side)


class Test(Rolling[Valour, bool]):
    """Every die must come to 4."""

    __slots__ = ()

    def read(self, game: Valour, throw: Throw) -> Reading[bool]:
        passed = all(successes(throw))
        return Reading(passed, t("passed") if passed else t("failed"))


@stored("valour.rally")
class Rally(Test):
    unit: str

    def dice(self, game: Valour) -> Dice:
        unit = game[self.unit]
        safe = Modifier(
            int(game.enemy_gap(unit) > OUT_OF_DANGER), t("no enemy within 18″"), "9.1.1"
        )
        label = t("{name} sheds a loss on 4 or more", name=game.name(unit))
        return Dice(unit.side, label, "9.1.1", 1, (safe,), game.focus(unit))

    def apply(self, game: Valour, effect: bool) -> Steps:
        if effect:
            recover(game, game[self.unit])
        return ()


@stored("valour.valour-test")
class ValourTest(Test):
    """9.2: a die for each loss beyond its tenacity."""

    unit: str
    number: int

    def dice(self, game: Valour) -> Dice:
        unit, position = game[self.unit], game.position
        under_fire = position.phase == "fire" and position.active != unit.side
        modifiers = [Modifier(int(under_fire), t("under fire"), "9.2")]
        for card, amount in (("like a stone wall", 1), ("rebel yell", -1)):
            if unit.id in game.marked(card):
                modifiers.append(Modifier(amount, CARDS[card].name, "4.0"))
        label = t("Valour of {name}: every die needs 4", name=game.name(unit))
        focus = game.focus(unit)
        return Dice(unit.side, label, "9.2", self.number, tuple(modifiers), focus, pool=True)

    def apply(self, game: Valour, effect: bool) -> Steps:
        return () if effect else (Falter(self.unit),)


@stored("valour.falter")
class Falter(Step[Valour]):
    """A unit has failed its valour test, or a leader's brigade its fortitude test."""

    who: str

    def ask(self, game: Valour) -> Decision | None:
        who = game[self.who]
        if not may_hold(game, who.side, "inspiration"):
            return None
        name = game.name(who) if who.profile else game.brigade_name(who.id)
        prompt = t("{name} has failed the test. Will you play a fate card?", name=name)
        return card_question(who.side, prompt, card_offer(game, who.side, "inspiration"))

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer == "pass":
            return self.run(game)
        play(game, game[self.who].side, offer)
        return ()

    def run(self, game: Valour) -> Steps:
        who = game[self.who]
        if not who.profile:
            return _waver(game, who)
        rout(game, who, "9.3", t("{name} routs.", name=game.name(who)))
        return ()


def _waver(game: Valour, leader: Unit) -> Steps:
    """9.5.1."""
    _defeat(game, leader.side, "9.5.1", t("{name} wavers", name=game.brigade_name(leader.id)))
    retreats = []
    for unit in game.find(game.battle.brigades[leader.id].units):
        if game.shaken(unit):
            rout(
                game, unit, "9.5.1", t("{name} is shaken, and routs.", name=game.name(unit)), False
            )
        elif game.enemy_gap(unit) <= _ALARMED:
            suffer(game, unit, 1)
            if not unit.post:  # T.3.6
                retreats.append(ForcedRetreat(unit.id, "9.5.1"))
    return tuple(retreats)


@stored("valour.fortitude-tests")
class FortitudeTests(Step[Valour]):
    """9.5: at the end of a phase, the active side's first."""

    def run(self, game: Valour) -> Steps:
        active, routed = game.position.active, game.marked("routed")
        game.unmark("routed")
        return tuple(
            Fortitude(brigade.id, number)
            for side in (active, enemy_of(active))
            for brigade in game.battle.brigades.values()
            if brigade.side == side and game.routs(brigade.id) < len(brigade.units)
            if (number := sum(key in routed for key in brigade.units))
        )


@stored("valour.fortitude")
class Fortitude(Test):
    brigade: str
    number: int

    def dice(self, game: Valour) -> Dice:
        brigade, routs = game.battle.brigades[self.brigade], game.routs(self.brigade)
        near = game.near_general(brigade.id, _ENCOURAGED)
        modifiers = (
            Modifier(int(len(brigade.units) - routs >= _BIG_BRIGADE), t("five units left"), "9.5"),
            Modifier(int(near), t("army commander within 12″"), "9.5"),
            Modifier(-int(2 * routs >= len(brigade.units)), t("half its units routed"), "9.5"),
        )
        label = t("Fortitude of {name}: every die needs 4", name=game.brigade_name(brigade.id))
        focus = game.focus(game[brigade.id])
        return Dice(brigade.side, label, "9.5", self.number, modifiers, focus, pool=True)

    def apply(self, game: Valour, effect: bool) -> Steps:
        return () if effect else (Falter(self.brigade),)


@stored("valour.forced-retreat")
class ForcedRetreat(Step[Valour]):
    """6.4: it needs no test and is no action. A unit that cannot make it routs."""

    unit: str
    rule: str

    def _least(self, game: Valour) -> Course | None:
        umpire = Umpire(game, game[self.unit], "retreat")
        return game.remembered("retreat", umpire.unit, lambda: next(umpire.retreats(), None))

    def ask(self, game: Valour) -> Decision | None:
        if not game.find([self.unit]) or (least := self._least(game)) is None:
            return None
        umpire = Umpire(game, game[self.unit], "retreat")
        unit, whims = umpire.unit, partial(unit_whims, umpire)
        back = Option("back", t("Fall back"), detail=t("The shortest way, as straight as can be."))
        prompt = t("{name} must retreat to more than 3″ from the enemy.", name=game.name(unit))
        if least == (umpire.start,):
            back = Option("back", t("Stand fast"))
            prompt = t("{name} may retreat, or stay: it is over 3″ away.", name=game.name(unit))
        offers = posing(game, unit, umpire.rule, whims, least=least, rule="6.4"), back
        prompt, focus, order = game.addressed(prompt, unit), game.focus(unit), FALL_BACK.id
        return Decision(unit.side, prompt, self.rule, offers, focus=focus, order=order)

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        course = self._least(game) if offer == "back" else course_of(answer)
        assert course is not None
        return carry_out(game, Umpire(game, game[self.unit], "retreat").rule(course))

    def run(self, game: Valour) -> Steps:
        for unit in game.find([self.unit]):
            text = t("{name} cannot retreat, and routs.", name=game.name(unit))
            rout(game, unit, "6.4", text, tested=self.rule != "9.5.1")
        return ()
