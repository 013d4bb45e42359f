"""What a player is shown of a battle before he commits to it."""

from collections.abc import Iterator
from typing import Any

from cvgame.engine.chance import Roll
from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment, carry_out
from cvgame.engine.foresight import roll_case
from cvgame.engine.odds import by_default, is_over, rehearse, sequel
from cvgame.engine.offers import Move, tuple_of
from cvgame.engine.outlook import Case, Die, Fate, Outlook, Prospect, case_of
from cvgame.engine.rules import Rules
from cvgame.engine.sides import UNION, Side
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.valley.battle import OfferBattle, attackers_at, cannot_attack
from cvgame.games.valley.combat_options import OPTION_NAMES, ChooseOption, allowed_options
from cvgame.games.valley.groups import Orders
from cvgame.games.valley.odds import BattleOdds, Ending, opened
from cvgame.games.valley.referee import Valley, strength
from cvgame.games.valley.rounds import Commit, Fire
from cvgame.games.valley.surprise import Surprise


def fight(rules: Rules[Any], game: Valley, moment: Moment, action: Action) -> Work[Outlook | None]:
    step, side = moment.state.steps[-1], action.side
    if isinstance(step, ChooseOption):
        return (yield from _outlook(game, side, action.offer))
    if isinstance(step, OfferBattle) and action.offer == "attack":
        return (yield from _outlook(opened(game, attackers_at(game, step.place, side)), side))
    assert moment.decision is not None
    if isinstance(step, Orders) and isinstance(moment.decision.offer(action.offer), Move):
        place = (tuple_of(str, action.answer) or ("",))[-1]
        if game.engaged(side, place):
            return (yield from _approach(rules, game, moment, action, place))
    return None


def _approach(
    rules: Rules[Any], game: Valley, moment: Moment, action: Action, place: str
) -> Work[Outlook | None]:
    """The battle that a march could bring on. A roll to break away is shown instead."""
    moment = rehearse(rules, *sequel(rules, moment, action))
    while moment.decision and not (moment.decision.chance or is_over(moment.state)):
        yield
        moment = carry_out(rules, moment, by_default(moment)).moment
    roll, arrived = moment.decision and moment.decision.chance, moment.state.position
    if moment.decision is None or (roll and not isinstance(moment.state.steps[-1], Surprise)):
        return None
    game = Valley(game.campaign, arrived)
    attackers = attackers_at(game, place, action.side)
    if cannot_attack(attackers):
        return None
    found = yield from _outlook(opened(game, attackers), action.side)
    cases = ((yield from roll_case(roll)),) if isinstance(roll, Roll) else ()
    note = t("If the enemy stays, and you attack in the Combat Phase.")
    return found._replace(cases=(*found.cases, *cases), notes=(note, *found.notes))


def _outlook(game: Valley, side: Side, option: str = "") -> Work[Outlook]:
    """An option against each of the enemy's; if none is chosen yet, an assault or else a probe."""
    battle, odds = game.battle, BattleOdds(game)
    attacker, defender = battle.attacker.side, battle.defender.side
    prospects = (
        Prospect(t("Defender retreats"), attacker),
        Prospect(t("Both stay")),
        Prospect(t("Both retreat")),
        Prospect(t("Attacker retreats"), defender),
    )

    def fate(ending: Ending) -> Fate:
        ours, theirs = ending
        index = (3 - theirs.leaves) if ours.leaves else (1 - theirs.leaves)
        losses = (ours.lost, theirs.lost)
        return Fate(prospects[index], losses if attacker == UNION else losses[::-1])

    notes: list[Words] = []
    replies = [""]
    if not battle.skirmish:
        replies = allowed_options(game, defender if side == attacker else attacker)
        if not option and (own := allowed_options(game, side)):
            option = "assault" if "assault" in own else own[0]
            notes += [t("You will see your other options before you choose.")] * (len(own) > 1)
    group = t("Your {option} against", option=OPTION_NAMES[option]) if option else ""
    cases: list[Case] = []
    for reply in replies:
        endings = yield from odds.reckon(*(option, reply)[:: 1 if side == attacker else -1])
        fates = ((fate(ending), chance) for ending, chance in endings.items())
        cases.append(case_of(OPTION_NAMES.get(reply, ""), fates, prospects, group))
    values: dict[str, Any] = {
        "own": strength(game.find(battle.attacker.units)),
        "other": strength(game.find(battle.defender.units)),
    }
    skirmish = t("Skirmish: {own} SP against {other}", **values)
    title = skirmish if battle.skirmish else t("Battle: {own} SP against {other}", **values)
    notes += [
        t("{name} is out of supply.", name=game.leader(force).name)
        for force in (battle.attacker, battle.defender)
        if not force.supplied
    ]
    if len(replies) > 1:
        notes.append(t("The enemy’s own option changes his rolls, as it does yours."))
    dice = tuple(_dice(game, side, option))
    return Outlook(title, tuple(cases), dice, t("Losses are averages, in SP."), tuple(notes))


def _dice(game: Valley, side: Side, option: str) -> Iterator[Die]:
    """Each side's first rolls, as if all its men were committed."""
    game = Valley(game.campaign, game.position)
    for force in (game.battle.attacker, game.battle.defender):
        game.set_force(force.side, option=option * (force.side == side), committed=force.strength)
        commitment, fire = Commit(force.side).dice(game), Fire(force.side).dice(game)
        added = [tuple(m for m in dice.modifiers if m.amount) for dice in (commitment, fire)]
        if game.battle.skirmish:
            yield Die(fire.label, added[1])
        else:
            yield Die(commitment.label, added[0])
            yield Die(t("With all committed, {fire}", fire=fire.label), added[1])
