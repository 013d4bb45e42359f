"""What a player is shown of a volley or a melee before he commits to it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment
from cvgame.engine.foresight import Rehearsal
from cvgame.engine.frozen import replace
from cvgame.engine.odds import by_default, is_over, rehearse, sequel
from cvgame.engine.offers import Pick, tuple_of
from cvgame.engine.outlook import Die, Fate, Outlook, Prospect
from cvgame.engine.poses import Posing, course_of
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDES, Side, enemy_of
from cvgame.engine.steps import State, Step, Steps
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.valour.action import Messenger
from cvgame.games.valour.attacks import Attack, value
from cvgame.games.valour.fate import may_hold
from cvgame.games.valour.fire import ChooseLead, ChooseSupport, ChooseTarget
from cvgame.games.valour.hits import BrigadeSupport, ToHit
from cvgame.games.valour.melee import (
    FaceSquare,
    LeadMelee,
    Melees,
    MeleeSupport,
    NextFight,
)
from cvgame.games.valour.morale import ForcedRetreat
from cvgame.games.valour.omens import Omens
from cvgame.games.valour.position import Position
from cvgame.games.valour.referee import Valour, ids
from cvgame.games.valour.specials import CARDS

MEASURE = t("Losses are averages; a rout adds those that the unit could still bear.")
_IN_MELEE = ("deadly attack", "inspiration")
_BEFORE_MELEE = ("hold the line", "like a stone wall")


@dataclass(frozen=True)
class _Close(Step[Valour]):
    """Stands for the melee phase, in which only the fight of one assault is fought."""

    unit: str
    target: str

    def run(self, game: Valour) -> Steps:
        unit, target = game[self.unit], game[self.target]
        if not game.in_contact(unit, target):
            return ()
        attackers = ids(game.contacts(target))
        game.set(phase="melee", phase_marks={}, targets=dict.fromkeys(attackers, target.id))
        squares = (s for s in Melees().run(game) if isinstance(s, FaceSquare) and s.unit == unit.id)
        return Omens(target.side, "enemy melee"), *squares, LeadMelee(target.id)


def _choosing(rules: Rules[Any], card: str, target: str, moment: Moment) -> Action:
    """The most dice lead, all who may give support, and the one card is played at once."""
    step, asked = moment.state.steps[-1], moment.decision
    assert asked is not None
    picks = [offer for offer in asked.open_offers if isinstance(offer, Pick)]
    if isinstance(step, ChooseLead | LeadMelee):
        game: Any = rules.referee(moment.state.position)
        melee, pick = isinstance(step, LeadMelee), picks[0]
        attacks = (Attack(c.id, step.target, (), melee, pick.id == "skirmish") for c in pick.among)
        return Action(asked.side, pick.id, (max(attacks, key=lambda a: value(game, a).dice).lead,))
    if isinstance(step, ChooseSupport | MeleeSupport):
        return Action(asked.side, picks[0].id, tuple(c.id for c in picks[0].among[: picks[0].most]))
    for offer in asked.open_offers:
        if offer.id == card and offer.card:
            if not isinstance(offer, Pick):
                return Action(asked.side, card)
            if choice := next((each for each in offer.among if target in each.pieces), None):
                return Action(asked.side, card, (choice.id,))
    return by_default(moment)


def fight(rules: Rules[Any], game: Valour, moment: Moment, action: Action) -> Work[Outlook | None]:
    step, asked = moment.state.steps[-1], moment.decision
    assert asked is not None
    offer, answer = asked.offer(action.offer), action.answer
    first = (tuple_of(str, answer) or ("",))[0]
    if isinstance(offer, Posing):
        offer.check(answer)
        target = offer.ghost(course_of(tuple_of(int, answer) or ())).target
        if target is None:
            return None
        position, steps = sequel(rules, moment, action)
        steps = (*steps, _Close(offer.piece, target))
        return (yield from _melee(rules, game, position, steps, target, _BEFORE_MELEE))
    if isinstance(step, NextFight | LeadMelee) or (
        isinstance(step, MeleeSupport) and step.answers is None
    ):
        game = Valour(game.battle, game.position)
        steps = tuple(s for s in step.answer(game, offer.id, answer) if s is not step)
        target = first if isinstance(step, NextFight) else _target(step)
        return (yield from _melee(rules, game, game.position, steps, target))
    if isinstance(step, ChooseLead | ChooseSupport) or (
        isinstance(step, ChooseTarget) and offer.id == "fire"
    ):
        target = first if isinstance(step, ChooseTarget) else _target(step)
        return (yield from _volley(rules, game, *sequel(rules, moment, action), target))
    return None


def _target(step: ChooseLead | ChooseSupport | LeadMelee | MeleeSupport) -> str:
    return step.target if isinstance(step, ChooseLead | LeadMelee) else step.attack.target


def _losses(game: Valour, position: Position) -> tuple[int, ...]:
    lost = dict.fromkeys(SIDES, 0)
    for key, unit in game.position.units.items():
        now = position.units.get(key)
        lost[unit.side] += (now.losses if now else game.profile(unit).tenacity) - unit.losses
    return tuple(lost.values())


def _volley(
    rules: Rules[Any], game: Valour, position: Position, steps: Steps, name: str
) -> Work[Outlook]:
    target = game[name]
    prospects = unhurt, hurt, shaken, routed = (
        Prospect(t("No new loss"), target.side),
        Prospect(t("Takes losses")),
        Prospect(t("Becomes shaken"), enemy_of(target.side)),
        Prospect(t("Routs"), enemy_of(target.side)),
    )

    def fate(state: State) -> Fate | None:
        if not is_over(state):
            return None
        now = state.position.units.get(name)
        prospect = routed if now is None else unhurt if now.losses == target.losses else hurt
        prospect = shaken if now and prospect is hurt and game.shaken(now) else prospect
        return Fate(prospect, _losses(game, state.position))

    rehearsal = Rehearsal(rules, fate, prospects, (ToHit,), _gist)
    yield from _cases(rules, rehearsal, position, steps, name, ("inspiration",))
    return _outlook(game, rehearsal, t("Fire at {name}", name=game.name(target)))


def _melee(
    rules: Rules[Any],
    game: Valour,
    position: Position,
    steps: Steps,
    name: str,
    cards: Sequence[str] = (),
) -> Work[Outlook]:
    target = game[name]
    side = enemy_of(target.side)
    prospects = astray, routs, yields, locked, repulsed, broken = (
        Prospect(t("No order reaches it")),
        Prospect(t("Defender routs"), side),
        Prospect(t("Defender retreats"), side),
        Prospect(t("Both stand")),
        Prospect(t("Attacker retreats"), target.side),
        Prospect(t("Attacker routs"), target.side),
    )

    def fate(state: State) -> Fate | None:
        now, top = state.position, state.steps[-1:]
        retreating = now.units[top[0].unit] if top and isinstance(top[0], ForcedRetreat) else None
        if not (retreating or is_over(state)):
            return None
        if now.phase != "melee":
            prospect = astray
        elif len(now.routed) > len(position.routed):
            prospect = broken if name in now.units else routs
        else:
            prospect = locked if not retreating else repulsed if retreating.side == side else yields
        return Fate(prospect, _losses(game, now))

    rehearsal = Rehearsal(rules, fate, prospects, (Messenger, FaceSquare, ToHit), _gist)
    yield from _cases(rules, rehearsal, position, steps, name, (*cards, *_IN_MELEE))
    return _outlook(game, rehearsal, t("Melee with {name}", name=game.name(target)))


def _gist(state: State) -> Hashable:
    """Misses matter only while they may yet be rolled again."""
    position = state.position
    open_to = {step.attack.lead for step in state.steps if isinstance(step, BrigadeSupport)}
    tallies = tuple((k, v.hits, v.misses * (k in open_to)) for k, v in position.tallies.items())
    losses = tuple(unit.losses for unit in position.units.values())
    return state.steps, tallies, losses, position.routed, tuple(position.hands.values())


def _cases(
    rules: Rules[Any],
    rehearsal: Rehearsal,
    position: Position,
    steps: Steps,
    target: str,
    cards: Sequence[str],
) -> Work[None]:
    """Play it with no card, then with each that the enemy may hold."""
    game: Any = rules.referee(position)
    enemy: Side = game[target].side
    held = [card for card in cards if may_hold(game, enemy, card)]
    for card in ("", *held):
        # Empty hands spare the walk the questions about cards that are not played.
        hands = {side: (card,) * (side == enemy and card != "") for side in SIDES}
        start = rehearse(rules, replace(position, hands=hands), steps)
        label = CARDS[card].name if card else t("No card") if held else ""
        yield from rehearsal.play(start, partial(_choosing, rules, card, target), label)


def _outlook(game: Valour, rehearsal: Rehearsal, title: Words) -> Outlook:
    note = t("With every support that is left to choose, and no card of your own.")
    found, dice = rehearsal.outlook(title, MEASURE, note), []
    for die, (step, position) in zip(found.dice, rehearsal.met.items(), strict=True):
        if isinstance(step, ToHit):
            worth, name = value(Valour(game.battle, position), step.attack), step.attack.lead
            dice.append(
                Die(t("{name}, {dice}", name=game.battle.titles[name], dice=worth.in_words()))
            )
        dice.append(die)
    return found._replace(dice=tuple(dice))
