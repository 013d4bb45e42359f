"""What a player is shown of a charge or a shot before he commits to it."""

from collections.abc import Hashable, Sequence
from typing import Any

from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment
from cvgame.engine.foresight import Rehearsal
from cvgame.engine.odds import is_over, rehearse, sequel
from cvgame.engine.offers import Move, path_and_facing, tuple_of
from cvgame.engine.outlook import Fate, Outlook, Prospect
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.steps import State, Steps
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.glory.charge import Advance, Commit, Melee, ResolveCharge, Volley
from cvgame.games.glory.declaring import ChargeStep, NameAttackers, NextCharge
from cvgame.games.glory.fire import Aim, NameTarget, ReactionFire, ReturnFire, Shot
from cvgame.games.glory.names import called
from cvgame.games.glory.orders import MoveStep
from cvgame.games.glory.position import Charge, Position, Unit
from cvgame.games.glory.referee import Glory, rank

MEASURE = t("Losses are average disorders; a withdrawn unit has had two.")


def fight(rules: Rules[Any], game: Glory, moment: Moment, action: Action) -> Work[Outlook | None]:
    step, asked = moment.state.steps[-1], moment.decision
    assert asked is not None
    offer = asked.offer(action.offer)
    previewed = offer.preview is not None
    if isinstance(step, ChargeStep | NameAttackers | NextCharge) and action.offer != "done":
        game.position, steps = sequel(rules, moment, action)
        if isinstance(step, ChargeStep):
            steps[0].run(game)
        charge = steps[0].charge if steps and isinstance(steps[0], ResolveCharge) else None
        return (yield from _charge(rules, game, charge or game.activation.charges[-1], previewed))
    firing = isinstance(step, Aim | NameTarget | ReturnFire | ReactionFire)
    if firing and action.offer not in ("back", "hold"):
        game.position, steps = sequel(rules, moment, action)
        if isinstance(steps[0], NameTarget):
            target = min(game.at(steps[0].place, enemy_of(action.side)), key=rank)
            steps = steps[0].answer(game, "unit", (target.id,))
        assert isinstance(steps[0], Shot)
        return (yield from _fire(rules, game, steps, steps[0].target))
    if isinstance(step, MoveStep) and isinstance(offer, Move) and len(offer.pieces) == 1:
        path, _ = path_and_facing(tuple_of(str, action.answer) or ())
        if path and game.contacts(action.side, path[-1]):
            game.position, steps = sequel(rules, moment, action)
            if steps and isinstance(steps[0], ReactionFire):
                return (yield from _fire(rules, game, steps, steps[0].target))
    return None


def _harm(unit: Unit) -> int:
    return 2 if not unit.place else unit.disordered


def _losses(units: Sequence[Unit], position: Position) -> tuple[int, ...]:
    harms = [(u.side, _harm(position.units.get(u.id, u)) - _harm(u)) for u in units]
    return tuple(sum(harm for side, harm in harms if side == each) for each in SIDES)


def _charge(rules: Rules[Any], game: Glory, charge: Charge, previewed: bool) -> Work[Outlook]:
    side = game.activation.side
    attackers, defenders = game.find(charge.attackers), game.at(charge.target, enemy_of(side))
    units = [*attackers, *defenders]
    prospects = taken, stands, repulsed = (
        Prospect(t("The hex is taken"), side),
        Prospect(t("Both sides stand")),
        Prospect(t("Attackers fall back"), enemy_of(side)),
    )

    def fate(state: State) -> Fate | None:
        if not (is_over(state) or isinstance(state.steps[-1], Advance) or _advanced(state)):
            return None
        now = state.position.units
        if all(now[unit.id].place != charge.target for unit in defenders):
            prospect = taken
        else:
            moved = [u for u in attackers if now[u.id].place != u.place]
            prospect = repulsed if moved else stands
        return Fate(prospect, _losses(units, state.position))

    def _advanced(state: State) -> bool:
        return any(state.position.units[u.id].place == charge.target for u in attackers)

    def gist(state: State) -> Hashable:
        position = state.position
        return state.steps, position.charge, tuple(position.units[unit.id] for unit in units)

    shown = (Volley, Commit, *(() if previewed else (Melee,)))
    rehearsal = Rehearsal(rules, fate, prospects, shown, gist)
    yield from rehearsal.play(rehearse(rules, game.position, (ResolveCharge(charge),)))
    title = t("Odds at {place}", place=game.label(charge.target))
    note = t("If the defenders stand, and fire at the strongest attackers.")
    return rehearsal.outlook(title, MEASURE, note)


def _fire(rules: Rules[Any], game: Glory, steps: Steps, name: str) -> Work[Outlook]:
    target = game.unit(name)
    named = (getattr(step, role, name) for step in steps for role in ("battery", "target"))
    units = game.find(dict.fromkeys(named))
    prospects = (
        Prospect(t("Unharmed"), target.side),
        Prospect(t("Disordered"), enemy_of(target.side)),
        Prospect(t("Withdrawn"), enemy_of(target.side)),
    )

    def fate(state: State) -> Fate | None:
        if not is_over(state):
            return None
        harm = _harm(state.position.units[name])
        return Fate(prospects[harm if harm > _harm(target) else 0], _losses(units, state.position))

    rehearsal = Rehearsal(rules, fate, prospects, (Shot,))
    yield from rehearsal.play(rehearse(rules, game.position, steps))
    replies = any(isinstance(step, ReturnFire | ReactionFire) for step in steps)
    notes: tuple[Words, ...] = (t("If the enemy’s guns fire when they may."),) * replies
    return rehearsal.outlook(t("Fire on {name}", name=called(name)), MEASURE, *notes)
