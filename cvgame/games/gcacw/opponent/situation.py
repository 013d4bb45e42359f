"""One side's reading of the map: its goals, who can serve each, and how far off they are."""

from functools import cached_property
from math import fsum
from typing import Any

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer
from cvgame.engine.sides import CONFEDERATE, UNION, enemy_of
from cvgame.engine.view import View
from cvgame.engine.words import Words
from cvgame.games.gcacw.campaign.campaign import campaign_of, infantry, note, record, scenario_of
from cvgame.games.gcacw.campaign.record import DUMMY
from cvgame.games.gcacw.campaign.regions import Hexes
from cvgame.games.gcacw.opponent.goals import RAIDS, Goal, goals
from cvgame.games.gcacw.opponent.roads import FAR, closed_to, costs_to, dry
from cvgame.games.gcacw.position import CV, Unit
from cvgame.games.gcacw.referee import Gcacw


class Situation:
    def __init__(self, view: View) -> None:
        assert view.decision is not None
        self.decision: Decision = view.decision
        self.offers = {offer.id: offer for offer in self.decision.open_offers}
        self.step: Any = view.state.steps[-1]
        self.side = self.decision.side
        self.enemy = enemy_of(self.side)
        # One guess at the secrets serves for a whole day, so that its orders agree.
        guess = Generator.seeded(view.state.position.turn)
        game = view.rules.referee(view.rules.imagine(view.state.position, self.side, guess))
        assert isinstance(game, Gcacw)
        self.game = game
        if scenario_of(game).victory.objective and not record(game).objective:
            note(game, objective=likely_objective(game))
        self.days_after = game.hooks.about.turns - game.position.turn
        self.terrain = dry(game)
        self._closed: dict[str, Hexes] = {}

    def advise(self, offer: str, reason: Words, answer: Answer = None) -> Advice:
        return Advice(Action(self.side, offer, answer), reason)

    @cached_property
    def goals(self) -> list[Goal]:
        return goals(self.game, self.side)

    @cached_property
    def ahead(self) -> bool:
        """Whether it would win if the game ended now."""
        return (self.game.hooks.score(self.game) > 0) == (self.side == UNION)

    @cached_property
    def troops(self) -> list[Unit]:
        army = self.game.army(self.side)
        return [unit for unit in army if unit.kind != "artillery" and DUMMY not in unit.tags]

    def closed(self, unit: Unit) -> Hexes:
        if unit.id not in self._closed:
            self._closed[unit.id] = closed_to(self.game, unit)
        return self._closed[unit.id]

    def costs(self, unit: Unit, goal: Goal) -> dict[str, int]:
        return costs_to(self.terrain, goal.hexes, self.closed(unit))

    def cost(self, unit: Unit, goal: Goal) -> int:
        return self.costs(unit, goal).get(unit.place, FAR)

    def serves(self, unit: Unit, goal: Goal) -> bool:
        game, campaign = self.game, campaign_of(self.game)
        if goal.kind == "exit":
            return any(campaign.matches(way, unit) for way in campaign.scenario.exits)
        if goal.kind in RAIDS:
            able = game.value(unit) >= game.charts.engineering.burner_value * CV
            return able and (goal.kind == "burn" or unit.kind == "infantry")
        if goal.kind in ("guard", "hunt"):
            return goal.kind == "guard" or unit.kind == "infantry"
        return goal.who is None or campaign.matches(goal.who, unit)


def likely_objective(game: Gcacw) -> str:
    """The one that pays most, is near its chooser's infantry, and is far from his enemy's."""
    campaign, terrain = campaign_of(game), dry(game)
    victory = campaign.scenario.victory
    assert victory.objective is not None
    closed = game.country.capital if victory.side == CONFEDERATE else frozenset()

    def promise(place: str) -> float:
        costs = costs_to(terrain, frozenset([place]), closed)
        ours = [costs.get(unit.place, FAR) for unit in infantry(game, victory.side)]
        foes = [u for u in infantry(game, enemy_of(victory.side)) if u.size == "division"]
        theirs = min((costs.get(unit.place, FAR) for unit in foes), default=0)
        own = (n for n in victory.lines if place in campaign.regions.hexes(n.objectives))
        pay = max((line.points for line in own), default=0)
        return 3 * pay + 2 * min(theirs, 8) - fsum(ours) / max(1, len(ours))

    return max(map(campaign.hex, victory.objective.among), key=promise)
