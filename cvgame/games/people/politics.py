"""3.4, 11 and 12: the Political Control Phase."""

from collections.abc import Iterator
from typing import Any, Final

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Option, Place
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import signed, t
from cvgame.games.people.control import Shock, mark, yield_fort
from cvgame.games.people.orders import BEST_ORDER
from cvgame.games.people.position import Force
from cvgame.games.people.referee import People
from cvgame.games.people.supply import has_loc, in_supply
from cvgame.games.people.waters import mississippi_open

UNFIT_CAPITAL: Final = -10
INVASION_SPACES: Final = 3
INVASION_WILL: Final = 5
MISSISSIPPI_WILL: Final = 10
WEARINESS: Final = -5


def raids(game: People, force: Force) -> bool:
    """5.53, 11.1: cavalry stands on an enemy PC, at home or in a border state."""
    enemy = enemy_of(force.side)
    return bool(game.cavalry(force)) and game.position.control.get(force.place) == enemy


def spaces_held(game: People, side: Side, state: str) -> int:
    """12.11. Under 8.43 the spaces of the Shenandoah count twice for the Union."""
    twice = game.board.having("shenandoah") if game.option("shenandoah") and side == UNION else ()
    return sum(1 + (p in twice) for p in game.board.states[state] if game.control(p) == side)


def invaded(game: People) -> list[str]:
    """12.12: the Northern states in which the Confederacy controls three spaces."""
    return [
        state
        for state, facts in game.charts.states.items()
        if facts.side != CONFEDERATE
        and game.holder(state) == UNION
        and spaces_held(game, CONFEDERATE, state) >= INVASION_SPACES
    ]


@stored("people.move-capital")
class MoveCapital(Step[People]):
    side: Side

    def ask(self, game: People) -> Decision | None:
        side = self.side
        if side in game.position.capitals:
            return None
        own = [
            place
            for place, home in game.war.homes.items()
            if home == game.control(place) == side and place not in game.hostile(side)
        ]
        places = [place for place in own if has_loc(game, side, place)] or own
        if not places:
            return None
        fit = game.board.having(f"{side}_capital_site")
        reason = t(
            "The capital goes to a space with a LOC that you control, in one of your own states."
        )
        offer = Place(
            "capital",
            t("Move the capital"),
            tuple(sorted(places, key=lambda place: place not in fit)),
            lambda _: Refusal("11.23", reason),
            {place: signed(UNFIT_CAPITAL) for place in places if place not in fit},
            rule="11.23",
        )
        prompt = t("Choose the new capital. The spaces marked −10 cost that much more Will.")
        return Decision(side, prompt, "11.23", (offer,))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        game.set(capitals=game.position.capitals | {self.side: answer})
        text = t("The government moves to {place}.", place=answer)
        game.log("control", "11.23", text, self.side, places=(answer,))
        if answer not in game.board.having(f"{self.side}_capital_site"):
            reason = t("{place} is no fit capital", place=answer)
            game.change_will(self.side, UNFIT_CAPITAL, reason, "11.23")
        return ()


def _settle(shocks: list[Shock]) -> Steps:
    return tuple(ChangeWill(tuple(s for s in shocks if s[0] == side)) for side in SIDES)


@stored("people.change-will")
class ChangeWill(Step[People]):
    """12.4: a side puts the changes of one step in the order that it likes."""

    shocks: tuple[Shock, ...]

    def ask(self, game: People) -> Decision | None:
        gains = sum(points for _, points, *_ in self.shocks if points > 0)
        losses = sum(points for _, points, *_ in self.shocks if points < 0)
        if not (gains and losses):
            return None
        side = self.shocks[0][0]
        offers = (
            Option("losses", t("Losses first"), detail=t("The marker ends on its plus side.")),
            Option("gains", t("Gains first"), detail=t("The marker ends on its minus side.")),
            *(
                Option(
                    f"next:{index}",
                    t("{reason} ({n})", reason=reason, n=signed(points)),
                    menu=t("One at a time"),
                    weight=1,
                )
                for index, (_, points, reason, _) in enumerate(self.shocks)
                if len(self.shocks) > 2
            ),
        )
        prompt = t(
            "Your Strategic Will changes by {gains} and by {losses}. In which order?",
            gains=signed(gains),
            losses=signed(losses),
        )
        fatal = (
            side == CONFEDERATE and game.will(side) + losses <= 3 * game.position.will[side].rising
        )
        default = "gains" if fatal else "losses"
        return Decision(side, prompt, "12.4", offers, default=default, order=BEST_ORDER.id)

    def run(self, game: People) -> Steps:
        return self.answer(game, "losses", None)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        if offer.startswith("next:"):
            rest = list(self.shocks)
            game.change_will(*rest.pop(int(offer.partition(":")[2])))
            return (ChangeWill(tuple(rest)),)
        for shock in sorted(self.shocks, key=lambda each: (each[1] > 0) == (offer == "losses")):
            game.change_will(*shock)
        return ()


@stored("people.convert")
class Convert(Step[People]):
    """11.1: each PC placed may give a LOC to the next space."""

    def _next(self, game: People) -> Iterator[tuple[str, Side | None]]:
        for force in game.position.forces.values():
            if game.control(force.place) == force.side:
                continue
            if force.infantry and in_supply(game, force):
                yield force.place, force.side
            elif raids(game, force):
                yield force.place, None

    def run(self, game: People) -> Steps:
        shocks: list[Shock] = []
        while changes := list(self._next(game)):
            for place, side in changes:
                shocks += mark(game, place, side, "11.1")
        for port in game.war.guards:
            yield_fort(game, port)
        return _settle(shocks)


@stored("people.count-states")
class CountStates(Step[People]):
    def run(self, game: People) -> Steps:
        shocks: list[Shock] = []
        for state in invaded(game):
            reason = t("Confederates in {state}", state=game.state_name(state))
            shocks.append((UNION, -INVASION_WILL, reason, "12.12"))
            shocks.append((CONFEDERATE, INVASION_WILL, reason, "12.12"))
        for state, facts in game.charts.states.items():
            holder = game.holder(state)
            for side in SIDES:
                if holder not in (side, UNION) and spaces_held(game, side, state) >= facts.needed:
                    shocks += self._win(game, side, state)
                    break
        if not game.position.mississippi and mississippi_open(game):
            game.set(mississippi=True)
            shocks.append((UNION, MISSISSIPPI_WILL, t("The Mississippi is open"), "12.8"))
        return _settle(shocks)

    def _win(self, game: People, side: Side, state: str) -> list[Shock]:
        """12.11, 12.13"""
        facts, holder = game.charts.states[state], game.holder(state)
        rule = "12.11" if facts.side else "12.13"
        game.set(states=game.position.states | {state: side})
        reason = t("The {side} wins {state}", side=SIDE_NAMES[side], state=game.state_name(state))
        shocks: list[Shock] = [] if facts.side else [(side, facts.will, reason, rule)]
        if holder:
            return [*shocks, (holder, -facts.will, reason, rule)]
        for place in game.board.states[state]:
            if game.control(place) != side and place not in game.hostile(side):
                shocks += mark(game, place, side, rule)
        return shocks


@stored("people.weariness")
class Weariness(Step[People]):
    def run(self, game: People) -> Steps:
        if game.charts.turns[game.position.turn - 1].season == "fall":
            game.change_will(UNION, WEARINESS, t("War weariness"), "12.9")
            if game.position.emancipation:
                game.change_will(CONFEDERATE, WEARINESS, t("War guilt"), "12.9")
        return ()
