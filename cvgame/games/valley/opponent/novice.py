"""A greedy player: it heads for the nearest prize, and attacks whoever is weaker."""

from collections.abc import Iterable

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer, Move, Path, Pick, Share
from cvgame.engine.sides import enemy_of
from cvgame.engine.view import View, imagine
from cvgame.engine.words import Words, t
from cvgame.games.valley.battle import OfferBattle
from cvgame.games.valley.combat_options import ChooseOption
from cvgame.games.valley.command import ChooseStack
from cvgame.games.valley.opponent.aims import Aim, Stakes, able, purpose
from cvgame.games.valley.opponent.situation import Situation, Troop
from cvgame.games.valley.orders import GiveOrders
from cvgame.games.valley.referee import Valley, strength
from cvgame.games.valley.replacements import Replace


def good_odds(own: int, enemy: int) -> bool:
    return 4 * own >= 5 * enemy


class Novice:
    """Made afresh for each decision."""

    def __init__(self, view: View, generator: Generator) -> None:
        assert view.decision is not None
        self.decision, self.side = view.decision, view.decision.side
        self.generator = generator
        game = view.rules.referee(imagine(view, generator.next()).state.position)
        assert isinstance(game, Valley)
        self.game, self.step = game, view.state.steps[-1]
        self.situation, self.stakes = Situation(game, self.side), Stakes(game)
        self.offers = {offer.id: offer for offer in self.decision.open_offers}

    def advise(self) -> Advice:
        match self.step:
            case ChooseStack():
                return self.choose_stack()
            case GiveOrders():
                return self.give_orders()
            case OfferBattle(place=place):
                return self.offer_battle(place)
            case ChooseOption():
                return self.choose_option()
            case Replace():
                return self.replace()
        return self.least(t("Nothing else looks better."))

    def take(self, offer: str, reason: Words, answer: Answer = None) -> Advice:
        return Advice(Action(self.side, offer, answer), reason)

    def least(self, reason: Words) -> Advice:
        return Advice(self.decision.default_action(), reason)

    def first_of(self, *prefixes: str) -> str | None:
        return next((name for name in self.offers if name.startswith(prefixes)), None)

    def stacks_offered(self) -> dict[str, Troop]:
        pick = self.offers["command"]
        assert isinstance(pick, Pick)
        return {each.id: Troop(self.game, self.game.find(each.pieces)) for each in pick.among}

    def choose_stack(self) -> Advice:
        troops = self.stacks_offered()
        best = max(troops, key=lambda key: troops[key].strength)
        return self.take("command", t("It is the strongest that has not moved."), (best,))

    def whole_move(self) -> Move | None:
        """The move of all the group in hand, if it can go anywhere together."""
        offer = self.offers.get("move:column") or self.offers.get("move:stack")
        return offer if isinstance(offer, Move) else None

    def troop_in_hand(self) -> Troop:
        activation = self.game.activation
        return Troop(
            self.game, self.game.find(activation.column) or self.game.find(activation.waiting)
        )

    def nearest_aim(self, troop: Troop) -> Aim | None:
        """The closest thing that it can do, unless a stronger enemy stands on it."""
        situation, victory = self.situation, self.stakes.victories[self.side][0]
        attacks = (Aim("attack", at, victory) for at in situation.enemies if not troop.shaken)

        def within_means(aim: Aim) -> bool:
            enemy = situation.enemies.get(aim.place)
            beatable = enemy is None or good_odds(troop.strength, enemy.strength)
            return beatable and able(troop.units, aim)

        aims = filter(within_means, [*self.stakes.prizes(self.side), *attacks])
        return max(
            aims, key=lambda a: a.worth / (1 + situation.turns(troop, a.place)), default=None
        )

    def work_at(self, troop: Troop, aim: Aim) -> Advice | None:
        """The offer that achieves an aim on the spot."""
        if troop.place != aim.place:
            return None
        names: Iterable[str] = {
            "devastate": ("devastate:stack",),
            "burn": (f"burn:stack:{aim.other}", f"burn:column:{aim.other}"),
        }.get(aim.kind, ())
        name = next((name for name in names if name in self.offers), None)
        return self.take(name, purpose(self.game, aim)) if name else None

    def give_orders(self) -> Advice:
        troop, move = self.troop_in_hand(), self.whole_move()
        aim = self.nearest_aim(troop)
        if aim is None:
            return self.least(t("There is nothing within its means."))
        if advice := self.work_at(troop, aim):
            return advice
        paths: dict[str, Path] = {troop.place: ()}
        for place, route in move.ways.reach().items() if move else ():
            enemy = self.situation.enemies.get(place)
            if enemy is None or good_odds(troop.strength, enemy.strength):
                paths[place] = route.path
        best = min(paths, key=lambda place: self.situation.cost(troop, place, aim.place))
        return self.march(move, paths[best], purpose(self.game, aim))

    def march(self, move: Move | None, path: Path, reason: Words) -> Advice:
        return self.take(move.id, reason, path) if move and path else self.least(reason)

    def offer_battle(self, place: str) -> Advice:
        own, enemy = (strength(self.game.at(place, s)) for s in (self.side, enemy_of(self.side)))
        if good_odds(own, enemy):
            return self.take("attack", t("Our numbers are greater."))
        return self.least(t("Our numbers are too few."))

    def choose_option(self) -> Advice:
        if "assault" in self.offers:
            return self.take("assault", t("Numbers tell over two rounds."))
        return self.least(t("It risks least."))

    def replace(self) -> Advice:
        share = self.offers["replace"]
        assert isinstance(share, Share)
        units = self.game.position.units
        best = max(share.among, key=lambda each: (-each.cost, units[each.id].strength))
        amounts = tuple(each.most if each is best else 0 for each in share.among)
        return self.take(share.id, t("They count for most in the main body."), amounts)


def novice(view: View, generator: Generator) -> Advice:
    return Novice(view, generator).advise()
