"""4.0: what the record sheets bring each turn: arrivals, withdrawals and new commanders."""

from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Place
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valley.occupation import settle
from cvgame.games.valley.position import Unit, Works
from cvgame.games.valley.referee import Valley, ids, names, strength
from cvgame.games.valley.scenario import Succession, Withdrawal
from cvgame.games.valley.zones import face_cavalry


def follow_schedule(game: Valley) -> Steps:
    turn, campaign = game.position.turn, game.campaign
    for delay in game.scenario.delays:
        units = game.find([campaign.unit_id(delay.commander)])
        if delay.turn == turn and units:
            game.update(units, fixed=False, absent=False)
            text = t("{name} may now move.", name=units[0].commander)
            game.log("arrival", delay.rule, text, units[0].side, places=(units[0].place,))
    for succession in game.scenario.successions:
        if succession.turn == turn:
            succeed(game, succession)
    steps = [Arrive(c.units, c.place, c.entrenched) for c in campaign.contingents if c.turn == turn]
    for withdrawal in game.scenario.withdrawals:
        if withdrawal.turn == turn:
            _order_out(game, withdrawal)
        if withdrawal.returns and withdrawal.returns.turn == turn:
            steps += _call_back(game, withdrawal.commander, withdrawal.returns.place)
    return tuple(steps)


def succeed(game: Valley, succession: Succession) -> None:
    """The successor takes over the place, the strength and the state of the man he replaces."""
    campaign = game.campaign
    successor = campaign.commander(succession.successor).name
    for unit in game.find([campaign.unit_id(succession.commander)]):
        if unit.commander != successor:
            game.update([unit], commander=successor)
            text = t("{new} replaces {old}.", new=successor, old=unit.commander)
            game.log("succession", succession.rule, text, unit.side, places=(unit.place,))


def _order_out(game: Valley, withdrawal: Withdrawal) -> None:
    """8.8"""
    campaign = game.campaign
    side, place = campaign.commander(withdrawal.commander).side, campaign.hex(withdrawal.by)
    units = game.find([campaign.unit_id(withdrawal.commander)])
    if withdrawal.infantry_detachments:  # 15.11
        units += [u for u in game.army(side) if u.is_detachment and u.kind == "infantry"]
    if units:
        game.update(units, withdrawing=place, entrained=False)
        text = t("{units}: ordered off the map by {at}.", units=names(units), at=game.label(place))
        game.log("withdrawal", "8.8", text, side, pieces=ids(units))


def _call_back(game: Valley, commander: str, place: str) -> list["Arrive"]:
    """He returns with the strength that he left with; if he has not left, he stays."""
    unit_id, away = game.campaign.unit_id(commander), dict(game.position.away)
    for unit in game.find([unit_id]):
        game.update([unit], withdrawing="")
        game.log("withdrawal", "8.8", t("{name} is to stay.", name=unit.name), unit.side)
    if unit_id not in away:
        return []
    unit = replace(rested(away.pop(unit_id)), withdrawing="", demoralised=False)
    game.set(away=away)
    return [Arrive((unit,), game.campaign.hex(place))]


def rested(unit: Unit) -> Unit:
    """3.1 G: without the marks of this turn."""
    if not (unit.rolled or unit.came_from or unit.marched or unit.railed or unit.fought):
        return unit
    return replace(unit, rolled=False, came_from="", marched=0, railed=0, fought=False)


@stored("valley.arrive")
class Arrive(Step[Valley]):
    """If the enemy holds their hex, the owner picks among the nearest free road hexes."""

    units: tuple[Unit, ...]
    place: str
    entrenched: bool = False

    def _places(self, game: Valley) -> list[str]:
        side = self.units[0].side
        if not game.engaged(side, self.place):
            return [self.place]
        roads = {place for route in game.board.routes for place in route.hexes}
        free = [place for place in sorted(roads) if not game.engaged(side, place)]
        distances = {place: game.board.grid.distance(self.place, place) for place in free}
        nearest = min(distances.values())
        return [place for place, distance in distances.items() if distance == nearest]

    def ask(self, game: Valley) -> Decision | None:
        places = tuple(self._places(game))
        if len(places) == 1:
            return None
        prompt = t(
            "The enemy holds {place}. Choose where to bring on {units}.",
            place=game.label(self.place),
            units=names(self.units),
        )
        offer = Place("arrive", t("Bring them on"), places, rule="4.0")
        return Decision(self.units[0].side, prompt, "4.0", (offer,), focus=places)

    def run(self, game: Valley) -> Steps:
        return self.answer(game, "arrive", self._places(game)[0])

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        side, moves = self.units[0].side, game.position.moves + 1
        game.set(moves=moves)
        game.put(*(replace(unit, place=answer, entered=moves) for unit in self.units))
        if self.entrenched and strength(self.units) and not game.works(answer, side):
            game.set(works=(*game.position.works, Works(answer, side)))
        text = t("Arriving at {place}: {units}.", place=game.label(answer), units=names(self.units))
        game.log("arrival", "4.0", text, side, pieces=ids(self.units), places=(answer,))
        settle(game, answer)
        return face_cavalry(ids(self.units))
