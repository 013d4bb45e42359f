"""The two players that know no game."""

from cvgame.engine.decisions import Action, Decision
from cvgame.engine.view import View
from cvgame.players.player import Player


class IdlePlayer(Player):
    """Does the least that the rules allow."""

    def decide(self, decision: Decision, view: View) -> Action:
        return decision.default_action()


class RandomPlayer(Player):
    """Takes each open offer in proportion to its weight. It never concedes."""

    def decide(self, decision: Decision, view: View) -> Action:
        offers = [offer for offer in decision.offers if offer.barred is None and offer.weight > 0]
        if not offers:
            return decision.default_action()
        generator = self.generator
        offer = generator.weighted(offers, [offer.weight for offer in offers])
        return Action(self.side, offer.id, offer.sample(generator))
