"""The one door: every action, whoever takes it, is checked and carried out here."""

from typing import Any, NamedTuple

from cvgame.engine.chance import Chance, Roll
from cvgame.engine.decisions import CONCEDE, Action, Decision
from cvgame.engine.events import Event
from cvgame.engine.generator import Generator
from cvgame.engine.refusal import Refusal
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDE_NAMES, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Referee, State, Steps
from cvgame.engine.umpire import Ruling
from cvgame.engine.verdict import Verdict, victory_name
from cvgame.engine.words import t

CONCESSION_POINTS = 1000
"""Added to the score, so that a concession outranks any margin."""
_REHEARSED = 12
"""The actions for which a game is played on, unseen, before an umpire's ruling stands."""


class Moment(NamedTuple):
    """A state with the question that it asks; there is none once the game is over."""

    state: State
    decision: Decision | None


class Outcome(NamedTuple):
    action: Action
    """As it was carried out: with the faces, if the generator rolled."""
    events: tuple[Event, ...]
    moment: Moment


def resume(rules: Rules[Any], state: State) -> Moment:
    """The question that a state at rest asks."""
    if state.verdict is not None:
        return Moment(state, None)
    return Moment(state, state.steps[-1].ask(rules.referee(state.position)))


def launch(
    rules: Rules[Any], position: Any, steps: Steps, dice: int
) -> tuple[tuple[Event, ...], Moment]:
    """Run from a position until the first question."""
    game = rules.referee(position)
    moment = _run(game, (), steps, dice)
    return game.report(), moment


def carry_out(rules: Rules[Any], moment: Moment, action: Action) -> Outcome:
    """The result of an action. Raises a `Refusal` unless the rules allow it."""
    state, decision = moment
    if decision is None:
        raise Refusal("", t("The game is over."))
    game = rules.referee(state.position)
    if action.offer == CONCEDE and action.side in SIDES:
        game.end(_concession(rules, state, action.side))
        return Outcome(action, tuple(game.events), _run(game, (), (), state.dice))
    if action.side != decision.side:
        reason = t("The decision belongs to the {side}.", side=SIDE_NAMES[decision.side])
        raise Refusal(decision.rule, reason)
    offer = decision.offer(action.offer)
    if offer.barred is not None:
        raise Refusal(offer.barred.rule, offer.barred.reason)
    dice = state.dice
    if isinstance(offer, Chance) and action.answer is None:
        generator = Generator(dice)
        action = Action(action.side, action.offer, offer.sample(generator))
        dice = generator.state
    offer.check(action.answer)
    answer: Any = action.answer
    if isinstance(offer, Roll):
        answer = _read(game, decision, offer, answer)
    game.offered = decision.plans
    following = state.steps[-1].answer(game, offer.id, answer)
    game.offered = ()
    after = _run(game, state.steps[:-1], following, dice)
    return Outcome(action, game.report(), after)


def overrule(rules: Rules[Any], moment: Moment, ruling: Ruling) -> tuple[tuple[Event, ...], Moment]:
    """The result of an umpire's ruling. Raises a `Refusal` unless the rules can go on from it."""
    state = moment.state
    if moment.decision is None:
        raise Refusal("", t("The game is over."))
    if rules.umpire is None:
        raise Refusal("", t("The umpire has no say over that."))
    game = rules.referee(state.position)
    following = rules.umpire.hear(game, state.steps, rules.board, ruling)
    try:
        later = after = _run(game, state.steps, following, state.dice)
        broken = [f for f in rules.faults(game.position) if f not in rules.faults(state.position)]
        for _ in range(0 if broken else _REHEARSED):
            if later.decision is not None:
                later = carry_out(rules, later, later.decision.default_action()).moment
    except Exception as error:
        reason = t("The rules could not go on from there. Finish what is under way first.")
        raise Refusal("", reason) from error
    if broken:
        raise Refusal("", t("No game can stand so: {faults}.", faults=tuple(broken)))
    return game.report(), after


def _read(game: Referee[Any], decision: Decision, roll: Roll, faces: tuple[int, ...]) -> Any:
    throw = roll.throw(faces)
    effect, words, cell = roll.read(throw)
    event = Event(
        "roll", roll.rule, roll.label, decision.side, (), decision.focus, throw, words, cell
    )
    game.events.append(event)
    return effect


def _run(game: Referee[Any], below: Steps, following: Steps, dice: int) -> Moment:
    pending = [*below, *reversed(following)]
    while game.verdict is None:
        decision = pending[-1].ask(game)
        if decision is not None:
            return Moment(State(game.position, tuple(pending), dice), decision)
        pending += reversed(pending.pop().run(game))
    return Moment(State(game.position, (), dice, game.verdict), None)


def _concession(rules: Rules[Any], state: State, side: Side) -> Verdict:
    winner = enemy_of(side)
    bonus = CONCESSION_POINTS if winner == UNION else -CONCESSION_POINTS
    return Verdict(
        winner,
        victory_name(winner),
        rules.score(state.position) + bonus,
        t("The {side} conceded.", side=SIDE_NAMES[side]),
        awards=rules.awards(state.position),
    )
