"""Positions of the Valley to try the window on, reached by playing with scripted dice."""

from cvgame.engine.decisions import Action
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Move, Pick

SCENARIO = "valley/port-republic"


def act(match, offer, answer=None):
    match.act(Action(match.decision.side, offer, answer))


def place_of(match, piece):
    return next(each.place for each in match.view(None).pieces if each.id == piece)


def before_initiative(library):
    match = library.open(SCENARIO, 1, {})
    while match.decision.chance is None:
        match.act(match.decision.default_action())
    return match


def choosing_a_stack(library):
    """The Confederacy moves first, and may roll for every stack."""
    match = before_initiative(library)
    act(match, "roll", (1,))
    act(match, "first")
    act(match, "roll", (6,))
    return match


def commanding(library, piece="jackson"):
    match = choosing_a_stack(library)
    choice = next(each for each in match.decision.offer("command").among if piece in each.pieces)
    act(match, "command", (choice.id,))
    act(match, "roll", (3, 3))
    return match


class Fighter:
    """Marches every stack at the nearest enemy, reacts, and attacks whenever it can."""

    def __init__(self, seed):
        self.generator = Generator.seeded(seed)

    def __call__(self, view):
        decision = view.decision
        offers = {offer.id: offer for offer in decision.open_offers}
        lead = decision.open_offers[0]
        if decision.chance:
            return Action(decision.side, lead.id)
        for eager in ("react", "attack", "assault"):
            if eager in offers:
                return Action(decision.side, eager)
        if isinstance(lead, Move) and "done" in offers:
            return self._advance(view, lead)
        if isinstance(lead, Pick) and lead.id != "command":
            return decision.default_action()
        if "done" in offers:
            return Action(decision.side, "done")
        return Action(decision.side, lead.id, lead.sample(self.generator))

    def _advance(self, view, move):
        enemies = [p.place for p in view.pieces if p.side != view.side and p.place and p.strength]

        def distance(place):
            return min((view.rules.board.grid.distance(place, e) for e in enemies), default=0)

        reach = move.ways.reach()
        nearest = min(reach, key=distance)
        if distance(nearest) >= distance(move.start):
            return Action(view.side, "done")
        return Action(view.side, move.id, reach[nearest].path)


def played_until(library, wanted, seed=1):
    """A match that fighters have played up to a decision for which `wanted` holds."""
    for attempt in range(seed, seed + 20):
        match, fighter = library.open(SCENARIO, attempt, {}), Fighter(attempt)
        while match.decision is not None:
            if wanted(match.decision):
                return match
            match.act(fighter(match.view(match.decision.side)))
    raise AssertionError("no such decision came up")
