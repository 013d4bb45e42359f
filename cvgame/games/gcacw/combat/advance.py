"""7.6: advancing into the hex that the defender has left."""

from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Offer, Option, Pick
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.combat.cavalry import Withdrawals
from cvgame.games.gcacw.eligibility import some_or_all, unit_choice
from cvgame.games.gcacw.hooks import Motion
from cvgame.games.gcacw.leaders import Follow, attended, riders
from cvgame.games.gcacw.position import Unit
from cvgame.games.gcacw.referee import Gcacw, ids, obeys, title
from cvgame.games.gcacw.ways import bar_entry


def step_into(game: Gcacw, place: str, motion: Motion) -> Steps:
    """The marching unit enters a hex, with its leaders."""
    march = game.march
    unit = game.position.units[march.unit]
    leaders = riders(game, unit)
    game.shift([unit], leaders, place)
    carried = tuple(dict.fromkeys(march.carried + ids(leaders)))
    game.set_march(hexes=march.hexes + 1, escort=ids(leaders), carried=carried)
    return game.hooks.entered(game, game.find([unit.id]), place, motion)


@stored("gcacw.advance")
class Advance(Step[Gcacw]):
    def _units(self, game: Gcacw) -> list[Unit]:
        combat = game.combat
        if game.at(combat.target, enemy_of(combat.side)):
            return []
        units = game.find(combat.attackers)
        return [u for u in units if not bar_entry(game, u, u.place, combat.target, "advance")]

    def ask(self, game: Gcacw) -> Decision | None:
        units, target = self._units(game), game.combat.target
        if not units:
            return None
        offers: tuple[Offer, ...] = (Option("all", t("Advance"), (target,), rule="7.6", weight=30),)
        if len(units) > 1:
            pick = Pick("units", t("Advance"), tuple(map(unit_choice, units)), most=len(units))
            offers = some_or_all(pick, units, t("Advance all {n}", n=len(units)))
        prompt = t("Advance into {place}?", place=game.label(target))
        offers += (Option("stay", t("Stay")),)
        return Decision(game.combat.side, prompt, "7.6", offers, default="stay", focus=(target,))

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        if offer == "stay":
            return ()
        units = [unit for unit in self._units(game) if offer == "all" or unit.id in answer]
        side, target = game.combat.side, game.combat.target
        if game.position.activation:
            _log(game, units, ids(riders(game, units[0])))
            return *step_into(game, target, "advance"), *([Withdrawals()] if game.marcher else [])
        follows = []
        for origin in dict.fromkeys(unit.place for unit in units):
            going = [unit for unit in units if unit.place == origin]
            leaders = [
                each for each in game.leaders(side, origin) if any(obeys(u, each) for u in going)
            ]
            bound = [each for each in leaders if not attended(game, each, origin, ids(going))]
            follows += [Follow(each.id, target) for each in leaders if each not in bound]
            _log(game, going, ids(bound))
            game.shift(going, bound, target)
        return *follows, *game.hooks.entered(game, game.find(ids(units)), target, "advance")


def _log(game: Gcacw, units: list[Unit], leaders: tuple[str, ...]) -> None:
    target = game.combat.target
    text = t("{name} advances to {place}.", name=title(units), place=game.label(target))
    places = (units[0].place, target)
    game.log("move", "7.6", text, units[0].side, pieces=ids(units) + leaders, places=places)
