"""What a player is shown of a battle before he commits to it."""

from functools import partial
from typing import Any

from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment, carry_out
from cvgame.engine.foresight import Rehearsal
from cvgame.engine.frozen import replace
from cvgame.engine.odds import by_default, is_over, rehearse, sequel
from cvgame.engine.offers import tuple_of
from cvgame.engine.outlook import Fate, Outlook, Prospect
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDES, Side, enemy_of
from cvgame.engine.steps import State
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.people.advance import Clash
from cvgame.games.people.battle import (
    BattleRoll,
    ChooseStaff,
    CommitElite,
    Resolve,
    TakeLosses,
    winner,
)
from cvgame.games.people.casualties import Casualties
from cvgame.games.people.deck import title
from cvgame.games.people.interrupts import Interrupt, possible
from cvgame.games.people.march import Marching
from cvgame.games.people.referee import People
from cvgame.games.people.retreat import OfferEvasion


def fight(rules: Rules[Any], game: People, moment: Moment, action: Action) -> Work[Outlook | None]:
    step, side = moment.state.steps[-1], action.side
    marching = isinstance(step, Marching) and action.offer == "move"
    if marching and (tuple_of(str, action.answer) or ("",))[-1] not in game.hostile(side):
        return None
    standing = isinstance(step, OfferEvasion) and action.offer == "stand"
    joined = game.position.battle and isinstance(step, ChooseStaff | CommitElite | Interrupt)
    if not (marching or standing or joined):
        return None
    start = rehearse(rules, *sequel(rules, moment, action, Clash if standing else Resolve))
    while start.decision and not (start.state.position.battle or is_over(start.state)):
        if start.decision.chance:
            return None
        yield
        start = carry_out(rules, start, by_default(start)).moment
    if start.decision is None or start.state.position.battle is None:
        return None
    found = yield from _battle(rules, People(game.war, start.state.position), start, side)
    if not marching:
        return found
    # The move's own preview lists the modifiers.
    note = t("If the enemy neither intercepts nor retreats.")
    return found._replace(dice=(), notes=(note, *found.notes))


def _playing(side: Side, card: int, moment: Moment) -> Action:
    step, asked = moment.state.steps[-1], moment.decision
    if isinstance(step, Interrupt) and asked and step.side == side:
        held = card in moment.state.position.hands[side]
        if held and not asked.offer("interrupt").barred:
            return Action(side, "interrupt", (str(card),))
    return by_default(moment)


def _battle(rules: Rules[Any], game: People, start: Moment, side: Side) -> Work[Outlook]:
    battle, position, enemy = game.battle, game.position, enemy_of(side)
    attacker, defender = battle.attacker, enemy_of(battle.attacker)
    manned = battle.strengths[defender] > 0
    prospects = wiped_out, driven, repulsed, ruined = (
        Prospect(t("Defender is destroyed"), attacker),
        Prospect(t("Defender retreats") if manned else t("The space falls"), attacker),
        Prospect(t("Attacker retreats"), defender),
        Prospect(t("Attacker is destroyed"), defender),
    )

    def fate(state: State) -> Fate | None:
        if not is_over(state):
            return None
        rolled = People(game.war, state.position)
        prospect = driven if winner(rolled) == attacker else repulsed
        lost = {s.side: s.points for s in Resolve().run(rolled) if isinstance(s, TakeLosses)}
        if lost[attacker] == battle.strengths[attacker]:
            prospect = ruined
        elif manned and lost[defender] == battle.strengths[defender]:
            prospect = wiped_out
        return Fate(prospect, tuple(lost[each] for each in SIDES))

    pending = start.state.steps[::-1]
    steps = pending[: pending.index(Casualties())]
    able = possible(game, enemy, "battle") if Interrupt(enemy, "battle") in steps else []
    cards = {title(game, card): card for card in able if card not in position.hands[side]}
    rehearsal = Rehearsal(rules, fate, prospects, (BattleRoll,))
    label: Words = t("No card") if cards else ""
    yield from rehearsal.play(rehearse(rules, position, steps), label=label)
    for label, card in cards.items():
        holding = replace(position, hands=position.hands | {enemy: (card,)})
        choose = partial(_playing, enemy, card)
        yield from rehearsal.play(rehearse(rules, holding, steps), choose, label)
    heading = t("Odds at {place}", place=battle.place)
    note = t("Each side uses its best generals and its elite units, unless it has said otherwise.")
    return rehearsal.outlook(heading, t("Losses are averages, in SP."), note)
