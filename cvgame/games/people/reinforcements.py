"""10.3 to 10.5: step A of the Reinforcement Phase, and running the blockade."""

from functools import partial
from typing import Any, Final

from cvgame.boards.search import spread
from cvgame.content.schema import words
from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Place, Portion, Share
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, UNION, Side
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.components import Region
from cvgame.games.people.control import no_recruits
from cvgame.games.people.position import Ids
from cvgame.games.people.referee import People, without
from cvgame.games.people.supply import closed_to, in_supply, is_rail, trace
from cvgame.games.people.troops import add_sp
from cvgame.games.people.waters import mississippi_open

INTERVENTION_SP: Final = 2
BLOCKADE_WILL: Final = -2


def _north_edge(game: People) -> list[str]:
    return [p for p in game.board.having("north_edge") if p not in closed_to(game, UNION)]


def _washington_is_served(game: People) -> bool:
    """10.31: it is the Union's, and has a LOC by rail to the north."""
    closed, land = closed_to(game, UNION), game.board.land

    def exits(place: str) -> list[str]:
        rails = (x for x in land[place] if is_rail(game, x) or x.kind == "b_and_o")
        return [link.end for link in rails if link.end not in closed]

    return game.charts.recruiting.washington in spread(_north_edge(game), exits)


def _region_sites(game: People, region: Region, traced: bool) -> Ids:
    places = [*(p for state in region.states for p in game.board.states[state]), *region.places]
    served = trace(game, UNION, _north_edge(game)) if traced else places
    return tuple(p for p in places if p in served and not no_recruits(game, UNION, p, loc=False))


def _remounts(game: People, side: Side) -> int:
    """5.54: the SP of cavalry whose general was killed."""
    points = game.position.remounts.get(side, 0)
    game.set(remounts=without(game.position.remounts, side))
    return points


def _anywhere(game: People, side: Side) -> Ids:
    return tuple(place for place in game.board.spaces if not no_recruits(game, side, place))


def scheduled(game: People) -> Steps:
    """The SP that the scenario itself brings on in this turn."""
    steps = []
    for each in game.war.scenario.reinforcements:
        if each.sp and each.turn == game.position.turn:
            place = game.board.find(each.place)
            places = (place,) if place else _anywhere(game, each.side)
            steps.append(Recruit(each.side, each.sp, places, t("Reinforcements"), "10.1"))
    return tuple(steps)


@stored("people.union-reinforcements")
class UnionReinforcements(Step[People]):
    def _due(self, game: People) -> list[tuple[Words, int, Ids]]:
        table = game.charts.recruiting
        east = words(table.east.name), table.east.strength, _region_sites(game, table.east, False)
        if _washington_is_served(game):
            east = words(table.east.name), table.at_washington, (table.washington,)
        others = (table.centre, table.west)
        return [east, *((words(r.name), r.strength, _region_sites(game, r, True)) for r in others)]

    def ask(self, game: People) -> Decision | None:
        if not game.position.intervention:
            return None
        among = tuple(Portion(str(i), name, n) for i, (name, n, _) in enumerate(self._due(game)))
        cut = min(INTERVENTION_SP, sum(portion.most for portion in among))
        offer = Share("forgo", t("Go without"), among, cut, cut, rule="4.42")
        prompt = t("Foreign intervention costs you {n} SP of reinforcements. Which?", n=cut)
        return Decision(UNION, prompt, "4.42", (offer,))

    def run(self, game: People) -> Steps:
        return self.answer(game, "forgo", (0, 0, 0))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        steps = [
            Recruit(UNION, points - cut, places, name, "10.31")
            for (name, points, places), cut in zip(self._due(game), answer, strict=True)
        ]
        capital = game.position.capitals.get(UNION)
        for army in game.armies(UNION):
            if capital and army.commander and game.able(army.commander, "organiser"):
                near = game.war.distances(capital).get(army.place, 2) <= 1
                if near and in_supply(game, army):
                    add_sp(game, UNION, army.place, 1, "5.67")
        if points := _remounts(game, UNION):
            steps.append(Recruit(UNION, points, _anywhere(game, UNION), t("Cavalry"), "5.54"))
        return tuple(steps)


@stored("people.recruit")
class Recruit(Step[People]):
    """SP to be placed freely among some spaces."""

    side: Side
    points: int
    places: Ids
    source: Words
    rule: str

    def _open(self, game: People) -> Ids:
        return tuple(p for p in self.places if not no_recruits(game, self.side, p, loc=False))

    def ask(self, game: People) -> Decision | None:
        places = self._open(game)
        if not self.points or len(places) < 2:
            return None

        def why_not(place: str) -> Refusal | None:
            if place not in game.board.spaces:
                return None
            elsewhere = Refusal(self.rule, t("These SP cannot come to {place}.", place=place))
            return no_recruits(game, self.side, place) or elsewhere

        offers = [Place("one", t("Place 1 SP"), places, why_not, rule=self.rule, weight=3)]
        if self.points > 1 and self.side == UNION:
            label = t("Place all {n} together", n=self.points)
            offers.append(Place("all", label, places, why_not, rule=self.rule))
        prompt = t("{source}: place {n} SP.", source=self.source, n=self.points)
        return Decision(self.side, prompt, self.rule, tuple(offers), default=offers[-1].id)

    def run(self, game: People) -> Steps:
        places = self._open(game)
        if self.points and places:
            return self.answer(game, "all" if self.side == UNION else "one", places[0])
        if self.points:
            text = t("{source}: there is no place for {n} SP.", source=self.source, n=self.points)
            game.log("loss", self.rule, text, self.side)
        return ()

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        points = self.points if offer == "all" else 1
        add_sp(game, self.side, answer, points, self.rule)
        return (replace(self, points=self.points - points),)


@stored("people.confederate-reinforcements")
class ConfederateReinforcements(Step[People]):
    def run(self, game: People) -> Steps:
        table, states = game.charts.recruiting, game.charts.states
        lost = sum(
            states[state].side == CONFEDERATE and side == UNION
            for state, side in game.position.states.items()
        )
        points = max(0, table.confederate - lost - mississippi_open(game))  # 10.42
        border = (
            Recruit(CONFEDERATE, 1, game.board.states[state], game.state_name(state), "10.44")
            for state in table.border
            if game.holder(state) == CONFEDERATE
        )
        return (
            *(RunBlockade(zone) for zone in game.charts.zones),
            StateLevy(points, _remounts(game, CONFEDERATE)),
            *border,
        )


@stored("people.run-blockade")
class RunBlockade(Rolling[People, bool]):
    zone: str

    def _ports(self, game: People) -> Ids:
        return tuple(p for p in game.open_ports() if game.board.spaces[p].zone == self.zone)

    def dice(self, game: People) -> Dice | None:
        if not (ports := self._ports(game)):
            return None
        zone = words(game.charts.zones[self.zone])
        label = t("Running the blockade, {zone} (over {n})", zone=zone, n=game.position.blockade)
        return Dice(CONFEDERATE, label, "10.54", focus=ports)

    def read(self, game: People, throw: Throw) -> Reading[bool]:
        through = throw.total > game.position.blockade
        return Reading(through, t("1 SP gets through") if through else t("nothing gets through"))

    def run(self, game: People) -> Steps:
        return self.apply(game, False)

    def apply(self, game: People, effect: bool) -> Steps:
        zone = words(game.charts.zones[self.zone])
        if effect:
            return (Recruit(CONFEDERATE, 1, self._ports(game), zone, "10.54"),)
        game.change_will(CONFEDERATE, BLOCKADE_WILL, t("Blockade: {zone}", zone=zone), "12.5")
        return ()


@stored("people.state-levy")
class StateLevy(Step[People]):
    """10.43: one SP to a state. A dead cavalry general's SP keeps to that if it can."""

    points: int
    remounts: int = 0
    served: Ids = ()

    def _why_not(self, game: People, place: str) -> Refusal | None:
        if place not in game.board.spaces:
            return None
        state = game.board.spaces[place].state
        if game.war.homes[place] != CONFEDERATE or game.holder(state) != CONFEDERATE:
            return Refusal("10.43", t("These SP come from Confederate states that you still hold."))
        if state in self.served:
            return Refusal("10.43", t("{state} has had its SP.", state=game.state_name(state)))
        return no_recruits(game, CONFEDERATE, place)

    def ask(self, game: People) -> Decision | None:
        if not self.points + self.remounts:
            return None
        places = tuple(
            place
            for state, spaces in game.board.states.items()
            if state not in self.served and game.holder(state) == CONFEDERATE
            for place in spaces
            if not self._why_not(game, place)
        )
        if not places:
            return None
        offer = Place("one", t("Place 1 SP"), places, partial(self._why_not, game), rule="10.43")
        prompt = t("Place {n} SP, each in a different state.", n=self.points + self.remounts)
        return Decision(CONFEDERATE, prompt, "10.43", (offer,))

    def run(self, game: People) -> Steps:
        if not self.remounts:
            return ()
        places = _anywhere(game, CONFEDERATE)
        return (Recruit(CONFEDERATE, self.remounts, places, t("Cavalry"), "10.43"),)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        add_sp(game, CONFEDERATE, answer, 1, "10.43")
        served = (*self.served, game.board.spaces[answer].state)
        if self.points:
            return (StateLevy(self.points - 1, self.remounts, served),)
        return (StateLevy(0, self.remounts - 1, served),)
