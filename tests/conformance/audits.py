"""What must hold at any moment of any game. Each audit takes the match and a generator."""

import pytest

from cvgame.engine.decisions import CONCEDE, Action
from cvgame.engine.door import carry_out, resume
from cvgame.engine.events import log_line
from cvgame.engine.offers import Move
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.stored import decode, digest, encode
from cvgame.engine.view import View, imagine
from tests.conformance.describe import all_of, differences, plain, seen

NONSENSE = ("nowhere", ("nowhere",), -7, (-7,), True, 0.5, ["nowhere"], (None,), {})
MOST_OFFERS_TRIED = 12


def refusal(rules, moment, action):
    with pytest.raises(Refusal) as caught:
        carry_out(rules, moment, action)
    return str(caught.value)


def last_action(match):
    """Cheap enough to follow every action."""
    rules, decision = match.rules, match.decision
    assert rules.faults(match.state.position) == [], "an invariant is broken"
    for event in match.history[-1].events:
        assert log_line(event), "an event says nothing"
    if decision is not None:
        ids = [offer.id for offer in decision.offers]
        assert len({CONCEDE, *ids}) == len(ids) + 1, "two offers share an id"
        assert decision.open_offers, "a dead end"
        assert decision.order in ("", *(order.id for order in rules.standing_orders))


def legal_answers_are_accepted(match, generator):
    decision = match.decision
    actions = [decision.default_action()]
    for offer in _some(decision.open_offers, generator):
        answers = (offer.default(), offer.sample(generator))
        actions += [Action(decision.side, offer.id, answer) for answer in answers]
    if chance := decision.chance:
        assert sum(odds for _, odds in chance.outcomes()) == 1
        actions += [Action(decision.side, chance.id, answer) for answer, _ in chance.outcomes()]
    for action in actions:
        state = carry_out(match.rules, match.moment, action).moment.state
        assert match.rules.faults(state.position) == [], f"{action} breaks an invariant"


def other_answers_are_refused(match, generator):
    decision, default = match.decision, match.decision.default_action()
    actions = [
        Action(enemy_of(decision.side), default.offer, default.answer),
        Action(decision.side, "no such offer"),
    ]
    for offer in _some(decision.offers, generator):
        answers = (None,) if offer.barred else NONSENSE
        actions += [Action(decision.side, offer.id, answer) for answer in answers]
    for action in actions:
        assert refusal(match.rules, match.moment, action)


def a_reach_is_what_the_door_allows(match, generator):
    moves = [offer for offer in match.decision.open_offers if isinstance(offer, Move)]
    if not moves:
        return
    move = generator.choice(moves)
    reach = move.ways.reach()
    assert reach, "a move that can go nowhere"
    for place, route in _some(list(reach.items()), generator):
        assert route.path[-1] == place
        assert plain(move.ways.price(route.path))
    places = [facts.id for facts in match.rules.board.facts()]
    for place in _some([p for p in places if p not in reach and p != move.start], generator, 3):
        assert str(move.ways.why_not(place))
        assert refusal(match.rules, match.moment, Action(match.decision.side, move.id, (place,)))
    via = generator.choice(list(reach.values())).path
    for route in _some(list(move.ways.reach(via).values()), generator, 3):
        assert route.path[: len(via)] == via
        assert plain(move.ways.price(route.path))


def a_stored_state_asks_the_same(match, generator):
    state = decode(encode(match.state))
    assert digest(state) == match.digest
    assert plain(resume(match.rules, state).decision) == plain(match.decision)


def undo_restores_the_same_state(match, generator):
    if match.undoer is None:
        return
    history, asked, undoer = list(match.history), plain(match.decision), match.undoer
    match.undo()
    taken_back = history[len(match.history)]
    assert match.decision.side == undoer
    again = carry_out(match.rules, match.moment, taken_back.action)
    assert digest(again.moment.state) == digest(taken_back.state), "the same action went otherwise"
    match.redo()
    assert (match.history, plain(match.decision)) == (history, asked)


def an_imagined_state_gives_the_same_view(match, generator):
    """So nothing in a view, an offer or a reach depends on what is hidden."""
    sides = (*SIDES, None)
    for side in sides if any(match.view(s).hidden for s in sides) else [generator.choice(sides)]:
        view = match.view(side)
        imagined = imagine(view, generator.next())
        assert match.rules.faults(imagined.state.position) == [], "an impossible guess"
        assert differences(view, View(match.rules, imagined, side)) == [], "a secret shows"
        assert view.state.dice == 0


def a_secret_answer_stays_secret(match, generator):
    decision, rules = match.decision, match.rules
    if not decision.secret:
        return
    actions = [Action(decision.side, o.id, o.sample(generator)) for o in decision.open_offers]
    outcomes = [carry_out(rules, match.moment, action) for action in _some(actions, generator)]
    for side in (enemy_of(decision.side), None):
        views = [(View(rules, each.moment, side), each.events) for each in outcomes]
        # An answer that hides nothing new was revealed at once, by the rules.
        kept = [(view, events) for view, events in views if view.hidden - match.view(side).hidden]
        shown = [(all_of(view), seen(events, side)) for view, events in kept]
        assert all(each == shown[0] for each in shown), "a secret shows"


def the_scene_is_on_the_board(match, generator):
    view, board = match.view(None), match.rules.board
    assert len({piece.id for piece in view.pieces}) == len(view.pieces), "two pieces share an id"
    assert 1 <= view.scene.clock().turn <= match.rules.about.turns
    things = (*view.pieces, *view.scene.markers())
    for place in {thing.place for thing in things if thing.place} | set(match.decision.focus):
        assert board.place_at(board.centre(place)) == place
        assert plain(view.scene.ground(place))


def either_side_can_concede(match, generator):
    side = generator.choice(SIDES)
    verdict = carry_out(match.rules, match.moment, Action(side, CONCEDE)).moment.state.verdict
    assert plain(verdict)["winner"] == enemy_of(side)


def _some(items, generator, most=MOST_OFFERS_TRIED):
    return generator.sample(items, min(most, len(items)))


AUDITS = (
    legal_answers_are_accepted,
    other_answers_are_refused,
    a_reach_is_what_the_door_allows,
    a_stored_state_asks_the_same,
    undo_restores_the_same_state,
    an_imagined_state_gives_the_same_view,
    a_secret_answer_stays_secret,
    the_scene_is_on_the_board,
    either_side_can_concede,
)
