"""B18: the secret orders of the wings at Fredericksburg, and rousing Sedgwick."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Event, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Offer, Option
from cvgame.engine.sides import UNION
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.glory.names import called
from cvgame.games.glory.position import Order, Readiness
from cvgame.games.glory.referee import Glory, d10
from cvgame.games.glory.restraint import STAY, reveal


def possible_orders(game: Glory, *, leaves: bool = False) -> tuple[str, ...]:
    sedgwick = game.battle.scenario.sedgwick
    fords = sedgwick.fords if sedgwick else ()
    return fords if leaves else (STAY, *fords)


@stored("glory.write-order")
class WriteOrder(Step[Glory]):
    wing: str

    def ask(self, game: Glory) -> Decision:
        offers = tuple(
            Option(
                f"order:{ford}",
                t("Stay with Sedgwick") if ford == STAY else t("Cross at {ford}", ford=ford),
                rule="B18",
            )
            for ford in possible_orders(game)
        )
        prompt = t("Give {wing} its orders, in secret.", wing=called(self.wing))
        return Decision(UNION, prompt, "B18", offers, secret=True)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        ford, wing = offer.removeprefix("order:"), self.wing
        game.set(orders=game.position.orders | {wing: Order(ford)})
        text = (
            t("{wing} is to stay with Sedgwick.", wing=called(wing))
            if ford == STAY
            else t("{wing} is to cross at {ford}.", wing=called(wing), ford=ford)
        )
        cover = t("{wing} has its orders.", wing=called(wing))
        game.events.append(Event("order", "B18", text, UNION, secret_of=UNION, cover=cover))
        return ()


def _wake(game: Glory, readiness: Readiness) -> None:
    game.set(sedgwick=readiness, sedgwick_next=readiness)
    for wing in game.position.orders:  # Who answers his call, and who does not, is now plain.
        reveal(game, wing)
    text = t("Sedgwick is active.") if readiness == "active" else t("Sedgwick is partly active.")
    game.log("sedgwick", "B18", text, UNION)


@stored("glory.rouse-sedgwick")
class RouseSedgwick(Rolling[Glory, bool]):
    def _faces(self, game: Glory) -> tuple[int, ...]:
        return (9,) if game.battle.uses("slow-sedgwick") else (0, 9)

    def _due(self, game: Glory) -> Readiness:
        sedgwick, position = game.battle.scenario.sedgwick, game.position
        return (
            "active" if sedgwick and position.turn >= sedgwick.by_turn else position.sedgwick_next
        )

    def dice(self, game: Glory) -> Dice | None:
        position = game.position
        ready = position.initiative == UNION and position.turn > 1 and not game.night
        if not (ready and game.battle.wings) or self._due(game) == "active":
            return None
        faces = tuple(map(str, self._faces(game)))
        return d10(UNION, t("Sedgwick moves on a roll of {faces}", faces=faces), "B18")

    def read(self, game: Glory, throw: Throw) -> Reading[bool]:
        moves = throw.total in self._faces(game)
        return Reading(moves, t("he does") if moves else t("he hesitates"))

    def run(self, game: Glory) -> Steps:
        return self.apply(game, False)

    def apply(self, game: Glory, effect: bool) -> Steps:
        readiness = "active" if effect else self._due(game)
        if readiness != game.position.sedgwick:
            _wake(game, readiness)
        return ()


@stored("glory.send-wings")
class SendWings(Step[Glory]):
    """Asked whatever a hidden order says. A corps waits for the initiative, after turn 1."""

    def ask(self, game: Glory) -> Decision | None:
        position = game.position
        offers: list[Offer] = []
        for wing, order in position.orders.items():
            settled = order.released or (order.revealed and order.ford == STAY)
            held = position.initiative != UNION or position.turn == 1
            if settled or (held and wing in game.roster.corps):
                continue
            label = (
                t("Show that {wing} stays", wing=called(wing))
                if order.ford == STAY
                else t("Send {wing} to {ford}", wing=called(wing), ford=order.ford)
            )
            offers.append(Option(f"send:{wing}", label, rule="B18"))
        if not offers:
            return None
        prompt = t("The orders of the wings at Fredericksburg may take effect now.")
        return Decision(UNION, prompt, "B18", (Option("wait", t("Not yet")), *offers), secret=True)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "wait":
            return ()
        wing = offer.removeprefix("send:")
        reveal(game, wing)
        order, wings = game.position.orders[wing], game.battle.wings
        if order.ford != STAY:
            game.set(orders=game.position.orders | {wing: replace(order, released=True)})
            units = game.position.units.values()
            sent = [unit for unit in units if wings.get(game.troops[unit.id].command) == wing]
            game.update(sent, errand=wing)
            game.log("order", "B18", t("{wing} sets out.", wing=called(wing)), UNION)
        return (self,)
