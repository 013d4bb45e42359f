"""What a player is shown of an attack or an assault before he commits to it."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment
from cvgame.engine.foresight import Rehearsal
from cvgame.engine.frozen import replace
from cvgame.engine.odds import by_default, is_over, rehearse, sequel
from cvgame.engine.offers import Pick
from cvgame.engine.outlook import Fate, Outlook, Prospect
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.steps import State
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.gcacw.combat.advance import Advance
from cvgame.games.gcacw.combat.assault import (
    AssaultRoll,
    GrandAssault,
    GrandRoll,
    JoinAssault,
    NameTarget,
    SendIn,
)
from cvgame.games.gcacw.combat.attack import ChooseAttack
from cvgame.games.gcacw.combat.modifiers import ATTACK_NAMES
from cvgame.games.gcacw.combat.resolution import AttackRoll, DefenceRoll, Fight
from cvgame.games.gcacw.combat.retreat import Retreat
from cvgame.games.gcacw.position import DUMMY, Position
from cvgame.games.gcacw.referee import Gcacw, names

EXTREMES = 3
"""Of the forces that a marker may hide, so many of the weakest and of the strongest are shown."""
_ASSAULTING = (NameTarget, SendIn, GrandAssault, JoinAssault)


def _strongest(moment: Moment) -> Action:
    """The attacker does all that he can; the defender gives the default answers."""
    step, asked = moment.state.steps[-1], moment.decision
    assert asked is not None
    if isinstance(step, ChooseAttack):
        kinds = [offer.id for offer in asked.open_offers if offer.id in ATTACK_NAMES]
        return Action(asked.side, kinds[-1]) if kinds else by_default(moment)
    if isinstance(step, SendIn | JoinAssault):
        if any(offer.id == "all" for offer in asked.open_offers):
            return Action(asked.side, "all")
        pick, units = asked.offer("units"), moment.state.position.units
        assert isinstance(pick, Pick)
        ranked = sorted((units[choice.id] for choice in pick.among), key=lambda u: -u.manpower)
        if isinstance(step, JoinAssault):
            hexes = list(dict.fromkeys(unit.place for unit in ranked))[: step.hexes]
            ranked = [unit for unit in ranked if unit.place in hexes]
        return Action(asked.side, pick.id, tuple(unit.id for unit in ranked[: pick.most]))
    return by_default(moment)


def fight(rules: Rules[Any], game: Gcacw, moment: Moment, action: Action) -> Work[Outlook | None]:
    step = moment.state.steps[-1]
    aiming = action.offer.startswith("attack:") and not isinstance(step, NameTarget)
    chosen = isinstance(step, ChooseAttack) and action.offer in ATTACK_NAMES
    if not (aiming or chosen or isinstance(step, _ASSAULTING)):
        return None
    target = action.offer.partition("attack:")[2] or game.combat.target
    side, before = action.side, game.position
    hidden = game.veiled(game.at(target, enemy_of(side)))
    prospects = never, holds, retreats, routed, destroyed = (
        Prospect(t("It never starts")),
        Prospect(t("Defender holds"), enemy_of(side)),
        Prospect(t("Defender retreats"), side),
        Prospect(t("Defender is routed"), side),
        Prospect(t("Defender is destroyed"), side),
    )

    def fate(state: State) -> Fate | None:
        position, top = state.position, state.steps[-1:]
        if top and isinstance(top[0], Retreat):
            prospect = {"voluntary": holds, "rout": routed}.get(top[0].kind, retreats)
        elif not (is_over(state) or isinstance(top[0], Advance)):
            return None
        elif position.combat and not position.combat.defenders:
            prospect = never
        else:
            held = any(u.place == target and u.side != side for u in position.units.values())
            prospect = holds if held else destroyed
        lost = (position.losses.get(each, 0) - before.losses.get(each, 0) for each in SIDES)
        return Fate(prospect, tuple(lost))

    # The offer's own preview lists the combat's modifiers, when they are known.
    previewed = moment.decision is not None and moment.decision.offer(action.offer).preview
    shown = (AssaultRoll, GrandRoll, *(() if previewed or hidden else (AttackRoll, DefenceRoll)))
    rehearsal, notes = Rehearsal(rules, fate, prospects, shown), list[Words]()
    position, steps = sequel(rules, moment, action, through=Fight)
    for label, guess in _guesses(game, position, target) if hidden else [("", position)]:
        start = rehearse(rules, guess, steps)
        if aiming and not rehearsal.cases:
            if (kind := _strongest(start).offer) not in ATTACK_NAMES:
                return None
            notes.append(t("The best that its points allow: {kind}.", kind=ATTACK_NAMES[kind]))
        yield from rehearsal.play(start, _strongest, label)
    if isinstance(step, NameTarget):
        notes.append(t("If the largest units go in, and there is no grand assault."))
    if hidden:
        notes.append(
            t("The forces that could be hidden there, at their printed strength and unled.")
        )
    title = t("Odds at {place}", place=game.label(target))
    return rehearsal.outlook(
        title, t("Losses are averages, in manpower, before any retreat."), *notes
    )


def _guesses(game: Gcacw, position: Position, target: str) -> Iterator[tuple[Words, Position]]:
    """SJW S7: of a force marker in sight, only the number of units of each arm is known."""
    enemy = enemy_of(Gcacw(game.hooks, position).combat.side)
    hidden = [u for u in game.army(enemy) if game.veiled([u]) and DUMMY not in u.tags]
    hidden.sort(key=lambda unit: (unit.manpower, unit.id))
    there = [unit for unit in hidden if unit.place == target]
    arms = sorted(unit.kind for unit in there)
    forces = [
        force
        for force in combinations(hidden, len(there))
        if sorted(unit.kind for unit in force) == arms
    ]
    forces.sort(key=lambda force: sum(unit.manpower for unit in force))
    del forces[EXTREMES:-EXTREMES]
    for force in forces:
        guess = Gcacw(game.hooks, position)
        guess.remove(*there, *game.leaders(enemy, target))
        guess.put(*(replace(unit, place=target) for unit in force))
        yield names(force), guess.position
