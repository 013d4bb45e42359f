"""6.2: the actions of an activated brigade's units."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Choice, Option, Pick
from cvgame.engine.plans import Plan, follow
from cvgame.engine.poses import INCH, Posing, course_of
from cvgame.engine.refusal import Refusal
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.valour.assaults import never_assaults
from cvgame.games.valour.attacks import successes
from cvgame.games.valour.clock import time_plans
from cvgame.games.valour.fate import (
    card_id,
    card_offer,
    card_plan,
    card_question,
    discard,
    may_hold,
    play,
)
from cvgame.games.valour.formations import is_small
from cvgame.games.valour.leaders import ride
from cvgame.games.valour.morale import Rally, may_rally, recover
from cvgame.games.valour.moves import Licence, Umpire
from cvgame.games.valour.posing import carry_out, posing, riding
from cvgame.games.valour.position import Ids, Unit
from cvgame.games.valour.referee import Valour, ids
from cvgame.games.valour.specials import CARDS, SPECIALS
from cvgame.games.valour.travel import KEEP_OFF, Ruling, no_room, pinning
from cvgame.games.valour.whims import unit_whims

COMMAND_RANGE = 12 * INCH
_CARDS = ("stubborn", "surprise attack", "foot cavalry")


def ready(game: Valour, brigade: str) -> list[Unit]:
    """Its units that have neither fired nor acted."""
    units = game.find(game.battle.brigades[brigade].units)
    return [unit for unit in units if unit.id not in game.marked("acted")]


def needs_messenger(game: Valour, unit: Unit) -> bool:
    return game.gap(unit, game[unit.brigade]) > COMMAND_RANGE


def _moving(game: Valour, unit: Unit, licence: Licence, **more: Any) -> Posing:
    umpire = Umpire(game, unit, licence)
    whims = partial(unit_whims, umpire)
    return posing(game, unit, umpire.rule, whims, rule="6.3", targets=umpire.targets, **more)


def _swapped(game: Valour, unit: Unit) -> Unit | None:
    """The unit once it has dismounted or mounted, if it may."""
    if not (other := game.profile(unit).becomes) or game.enemy_gap(unit) <= KEEP_OFF:
        return None
    changed = replace(unit, profile=other, files=0)
    losses = min(unit.losses, game.profile(changed).tenacity)
    for formation in game.formations(changed):
        after = replace(changed, formation=formation, losses=losses)
        if after.post or (not no_room(game, after) and game.enemy_gap(after) > KEEP_OFF):
            return after
    return None


@stored("valour.activation")
class Activation(Step[Valour]):
    brigade: str
    only: str = ""
    """The one unit that acts, on its own initiative or once its messenger has come."""
    begun: bool = False

    def _units(self, game: Valour) -> list[Unit]:
        return [unit for unit in ready(game, self.brigade) if self.only in ("", unit.id)]

    def _far(self, game: Valour, unit: Unit) -> bool:
        return not self.only and needs_messenger(game, unit)

    def _order(self, game: Valour, unit: str, deed: Step[Valour]) -> Steps:
        game.mark("acted", unit)
        step = Messenger(unit, deed) if self._far(game, game[unit]) else deed
        return step, replace(self, begun=True)

    def _send(self, game: Valour, keys: Ids) -> Steps:
        return Messenger(keys[0], Activation(self.brigade, keys[0])), replace(self, begun=True)

    def _move(self, unit: str, game: Valour, answer: tuple[int, ...]) -> Steps:
        if course_of(answer) == (game.pose(game[unit]),):
            game.mark("acted", unit)
            return (self,)
        return self._order(game, unit, Move(unit, answer))

    def _plans(self, game: Valour) -> Iterator[Plan]:
        units, leader = self._units(game), game[self.brigade]
        for unit in units:
            warning: Words = t("A messenger must reach it first") if self._far(game, unit) else ""
            yield Plan(_moving(game, unit, "action", warning=warning), partial(self._move, unit.id))
        if not self.only:
            warning = t("This ends the brigade’s activation") if units else ""
            offer = riding(game, leader, warning=warning, weight=1 if units else 10)
            yield Plan(offer, lambda g, answer: carry_out(g, ride(g, leader, course_of(answer))))
        yield Plan(Option("done", t("End the activation"), weight=1), lambda game, _: ())
        if tired := [unit for unit in units if may_rally(game, unit)]:
            detail: Words = t("As its action, a unit sheds a loss on 4 or more.")
            pick = Pick(
                "rally", t("Rally"), game.choices(tired), rule="9.1.1", detail=detail, weight=4
            )
            yield Plan(pick, lambda game, keys: self._order(game, keys[0], Rally(keys[0])))
        if riders := [unit for unit in units if _swapped(game, unit)]:
            label, detail = t("Dismount or mount"), SPECIALS["dismount"].effect
            pick = Pick("dismount", label, game.choices(riders), detail=detail, weight=2)
            yield Plan(pick, lambda game, keys: self._order(game, keys[0], Dismount(keys[0])))
        if far := game.choices(unit for unit in units if self._far(game, unit)):
            label, detail = t("Send a messenger"), t("Roll first, and then choose its action.")
            pick = Pick("messenger", label, far, rule="6.2.2", detail=detail, weight=0)
            yield Plan(pick, self._send)
        yield from self._cards(game, units)
        yield from time_plans(game, self)

    def _cards(self, game: Valour, units: list[Unit]) -> Iterator[Plan]:
        side = game.position.active
        hurt = game.choices(unit for unit in units if unit.losses)
        yield from card_plan(game, side, "stubborn", self._stubborn, hurt)
        if "surprise attack" in game.position.hands[side]:
            # Any messenger goes first, or the steps waiting on him would betray the card.
            near = (unit for unit in units if not self._far(game, unit))
            free = (u for u in near if not (pinning(game, u) or never_assaults(game, u)))
            for offer in card_offer(game, side, "surprise attack", game.choices(free)):
                yield Plan(offer, lambda game, keys: self._order(game, keys[0], Surprise(keys[0])))
        on_foot = ids(unit for unit in units if game.profile(unit).arm == "infantry")
        if on_foot and not (self.begun or self.only):
            yield from card_plan(game, side, "foot cavalry", partial(self._hurry, on_foot))

    def _stubborn(self, game: Valour, unit: str) -> Steps:
        recover(game, game[unit])
        return (self,)

    def _hurry(self, units: Ids, game: Valour, _: str) -> Steps:
        game.mark("foot cavalry", *units)
        return (self,)

    def _barred(self, game: Valour) -> Iterator[Posing]:
        for unit in game.army(game.position.active):
            if unit.brigade != self.brigade or self.only not in ("", unit.id):
                refusal = Refusal("6.2", t("{name} is not activated.", name=game.name(unit)))
            elif unit.id in game.marked("acted"):
                refusal = Refusal("6.2", t("{name} has fired or acted.", name=game.name(unit)))
            else:
                continue
            yield _moving(game, unit, "action", barred=refusal)

    def ask(self, game: Valour) -> Decision | None:
        units, name = self._units(game), game.brigade_name(self.brigade)
        if self.only and not units:
            return None
        prompt: Words = t("{name}: drag a unit to move it, or onto an enemy to assault.", name=name)
        if not units:
            prompt = t("{name} may ride up to 36″.", name=game.name(game[self.brigade]))
        prompt = game.addressed(prompt, game[self.brigade])
        plans = tuple(self._plans(game))
        offers = (*(plan.offer for plan in plans), *self._barred(game))
        focus = game.focus(*units or [game[self.brigade]])
        side = game.position.active
        secret = bool(units) and any(may_hold(game, side, card) for card in _CARDS)
        return Decision(
            side, prompt, "6.2", offers, default="done", secret=secret, focus=focus, plans=plans
        )

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        following = follow(game.offered or self._plans(game), game, offer, answer)
        if not following:
            game.mark("acted", *ids(self._units(game)))
        return following


@stored("valour.move")
class Move(Step[Valour]):
    unit: str
    course: tuple[int, ...]

    def run(self, game: Valour) -> Steps:
        ruling = Umpire(game, game[self.unit]).rule(course_of(self.course))
        # In umpire mode the table may have changed while the messenger rode.
        return () if ruling.refusal else carry_out(game, ruling)


@stored("valour.dismount")
class Dismount(Step[Valour]):
    unit: str

    def run(self, game: Valour) -> Steps:
        after = _swapped(game, game[self.unit])
        return carry_out(game, Ruling("reform", after, reformed=True)) if after else ()


@stored("valour.messenger")
class Messenger(Rolling[Valour, bool]):
    """6.2.2."""

    unit: str
    deed: Step[Valour]

    def dice(self, game: Valour) -> Dice:
        unit = game[self.unit]
        profile, brigade = game.profile(unit), game.battle.brigades[unit.brigade]
        light = is_small(profile) or all(
            game.profile(game[key]).has("light infantry") for key in brigade.units
        )
        modifiers = (
            Modifier(2 * profile.has("scouts"), SPECIALS["scouts"].name),
            Modifier(2 * light, SPECIALS["light infantry"].name),
        )
        label = t("A messenger reaches {name} on 4 or more", name=game.name(unit))
        return Dice(unit.side, label, "6.2.2", 1, modifiers, game.focus(unit))

    def read(self, game: Valour, throw: Throw) -> Reading[bool]:
        passed = all(successes(throw))
        return Reading(passed, t("it acts") if passed else t("it does not act"))

    def apply(self, game: Valour, effect: bool) -> Steps:
        if effect:
            return (self.deed,)
        if self.unit not in game.marked("acted"):
            game.mark("acted", self.unit)
        return (Initiative(game[self.unit].brigade, self.unit),)


@stored("valour.initiative")
class Initiative(Step[Valour]):
    """Act on Initiative: any card lets one unit act after a failed test."""

    brigade: str
    unit: str = ""
    """The one that the messenger missed; if empty, the whole brigade failed."""

    def ask(self, game: Valour) -> Decision | None:
        side = game.position.active
        if not (game.position.hands[side] and (self.unit or ready(game, self.brigade))):
            return None
        cards = tuple(
            Choice(card_id(game.battle, side, card), CARDS[card].name)
            for card in game.position.hands[side]
        )
        prompt = t("Any fate card may be spent so that one unit acts on its own initiative.")
        return card_question(side, prompt, [Pick("spend", t("Act on Initiative"), cards, weight=3)])

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer == "pass":
            return ()
        side, marks = game.position.active, game.position.turn_marks
        card = next(c for c in game.position.hands[side] if card_id(game.battle, side, c) in answer)
        discard(game, side, card, t("{card} is spent to act on initiative.", card=CARDS[card].name))
        if not self.unit:
            return Volunteer(self.brigade), self
        game.set(turn_marks=marks | {"acted": tuple(k for k in marks["acted"] if k != self.unit)})
        return (Activation(self.brigade, self.unit),)


@stored("valour.volunteer")
class Volunteer(Step[Valour]):
    brigade: str

    def ask(self, game: Valour) -> Decision:
        offer = Pick("unit", t("Unit"), game.choices(ready(game, self.brigade)), rule="4.0")
        prompt = game.addressed(t("Which unit acts?"), game[self.brigade])
        return Decision(game.position.active, prompt, "4.0", (offer,))

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        return (Activation(self.brigade, answer[0]),)


@stored("valour.surprise")
class Surprise(Step[Valour]):
    unit: str

    def run(self, game: Valour) -> Steps:
        unit = game[self.unit]
        play(game, unit.side, "surprise attack", game.name(unit))
        return Sally((unit.id,), "move"), Sally((unit.id,), "assault")


@stored("valour.breakthrough")
class Breakthrough(Step[Valour]):
    brigade: str

    def run(self, game: Valour) -> Steps:
        return (Sally(game.battle.brigades[self.brigade].units, "move"),)


@stored("valour.sally")
class Sally(Step[Valour]):
    """The moves or the assault that a fate card allows."""

    units: Ids
    licence: Licence

    def ask(self, game: Valour) -> Decision | None:
        assault = self.licence == "assault"
        if not (units := [u for u in game.find(self.units) if assault or not pinning(game, u)]):
            return None
        prompt = t("Drag it onto an enemy to assault.") if assault else t("Make a plain move.")
        prompt = game.addressed(prompt, *units)
        offers = (
            *(_moving(game, u, self.licence) for u in units),
            Option("done", t("Done"), weight=2),
        )
        return Decision(
            units[0].side, prompt, "4.0", offers, default="done", focus=game.focus(*units)
        )

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return ()
        ruling = Umpire(game, game[offer], self.licence).rule(course_of(answer))
        others = tuple(key for key in self.units if key != offer)
        return (*carry_out(game, ruling), replace(self, units=others))
