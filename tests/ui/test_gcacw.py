"""Cedar Mountain from the start screen to its verdict, by mouse and keys alone."""

from cvgame.boards.search import cheapest
from cvgame.engine.decisions import Action
from cvgame.engine.words import say
from tests.ui import whole

SCENARIO = "gcacw/sjw-1"
CULPEPER = "S1418"
SEED = 6
EAGER = ("attack", "prepared", "normal", "hasty", "all", "withdraw")


def commander(view):
    """Jackson's corps marches on Culpeper and attacks what it meets; Banks goes to meet it."""
    decision, side = view.decision, view.side
    offers = {offer.id.split(":")[0]: offer for offer in reversed(decision.open_offers)}
    if decision.chance:
        return Action(side, decision.chance.id)
    if "pass" in offers:
        return _action(view, offers)
    marching = "done" in offers and decision.rule == "5.1"
    if marching and "attack" in offers and view.state.position.activation.march.points < 1:
        return Action(side, "done")
    for eager in EAGER:
        if eager in offers:
            return Action(side, offers[eager].id)
    if "march" in offers:
        move, costs = offers["march"], _costs_to_goal(view)
        reach = move.ways.reach()
        nearest = min(reach, key=costs.get)
        if costs[nearest] < costs[move.start]:
            return Action(side, move.id, reach[nearest].path)
    return decision.default_action()


def _costs_to_goal(view):
    position = view.state.position
    goal = CULPEPER if view.side == "confederate" else position.leaders["c-gen-jackson"].place
    steps = view.rules.referee(position).terrain.steps
    return cheapest(goal, lambda place: [(p, s.cost) for p, s in steps(place).items()]).costs


def _action(view, offers):
    if "assault" in offers:
        return Action(view.side, "assault", offers["assault"].default())
    leader = "c-gen-jackson" if view.side == "confederate" else "u-gen-banks"
    fresh = view.state.position.units.get("c-ap-hill" if view.side == "confederate" else "u-augur")
    choices = [choice.id for choice in offers["activate"].among] if "activate" in offers else []
    if leader in choices and fresh and fresh.fatigue < min(3, 1 + view.state.position.turn):
        return Action(view.side, "activate", (leader,))
    return Action(view.side, "pass")


def test_cedar_mountain_is_played_to_its_verdict(sit, tmp_path, monkeypatch):
    user = whole.begin(sit, monkeypatch, SCENARIO, SEED)

    user.play(commander, until=lambda: user.match.decision.offers[0].id == "march")
    whole.drag_too_far(user)

    # Saved in the middle of a combat, between the attacker's die and the defender's.
    user.play(commander, until=lambda: say(user.match.decision.prompt).startswith("Defender"))
    whole.save_and_open(user, tmp_path / "combat.cvgame")

    user.play(commander)
    taken = {record.action.offer.split(":")[0] for record in user.match.history if record.action}
    assert {"activate", "march", "withdraw", "attack", "assault", "retreat"} <= taken
    assert user.gestures["drag"] >= 10
    whole.read_the_verdict(user)
