"""For the People's 1861 from the start screen to its verdict, by mouse and keys alone."""

from cvgame.engine.decisions import Action
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Move
from tests.ui import whole

SCENARIO = "people/1861"


class Campaigner:
    """Plays events and operations by turns, marches generals at the enemy, and always reacts."""

    def __init__(self, seed):
        self.generator = Generator.seeded(seed)

    def __call__(self, view):
        decision, side = view.decision, view.side
        offers = {offer.id: offer for offer in decision.open_offers}
        if decision.chance:
            return Action(side, decision.chance.id)
        if "move" in offers and "end" in offers:
            return self._attack(view, offers["move"])
        if "activate" in offers:
            return Action(side, "activate", (self._strongest(view, offers["activate"]),))
        plays = ("event", "operations") if self.generator.below(2) else ("operations", "event")
        for name in ("interrupt", *plays, "space"):
            if name in offers:
                return Action(side, name, offers[name].sample(self.generator))
        for name in offers:
            if name.startswith("intercept:"):
                return Action(side, name)
        return decision.default_action()

    def _strongest(self, view, offer):
        pieces = {piece.id: piece for piece in view.pieces}

        def worth(choice):
            head = pieces[choice.pieces[0]]
            stack = sum(each.strength for each in view.pieces if each.place == head.place)
            return head.kind != "infantry", stack

        return max(offer.among, key=worth).id

    def _attack(self, view, move):
        enemies = {p.place for p in view.pieces if p.side != view.side and p.strength}
        paths = [route.path for place, route in move.ways.reach().items() if place in enemies]
        if not paths:
            return Action(view.side, "end")
        return Action(view.side, "move", min(paths, key=len))


def is_eventful(match):
    """It has seen each use of a card, an interrupt, a battle and a retreat."""
    taken = {record.action.offer for record in match.history if record.action}
    rules = {event.rule for record in match.history for event in record.events}
    return {"event", "operations", "interrupt", "space"} <= taken and {"7.31", "7.61"} <= rules


def eventful_seed(library):
    for seed in range(1, 20):
        match, player = library.open(SCENARIO, seed, {}), Campaigner(seed)
        while match.decision is not None:
            match.act(player(match.view(match.decision.side)))
        if is_eventful(match):
            return seed
    raise AssertionError("no game was eventful")


def test_1861_is_played_to_its_verdict(sit, library, tmp_path, monkeypatch):
    seed = eventful_seed(library)
    user, player = whole.begin(sit, monkeypatch, SCENARIO, seed), Campaigner(seed)

    user.play(player, until=lambda: isinstance(user.match.decision.offers[0], Move))
    whole.uncover(user)
    whole.is_refused(user, user.drag, user.match.decision.offers[0].start, "Fort Sumter, SC")

    user.play(player, until=lambda: user.match.state.position.battle)
    whole.uncover(user)
    whole.save_and_open(user, tmp_path / "battle.cvgame")

    user.play(player)
    assert is_eventful(user.match)
    assert user.match.verdict.rule == "13.2"
    assert user.gestures["drag"] >= 5
    assert user.gestures["card"] >= 25
    assert user.gestures["hand-over"] >= 10
    whole.read_the_verdict(user)
