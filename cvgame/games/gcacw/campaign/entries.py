"""Marching onto the map (AGA S6.4 and S6.6), and off it (AGA S2.2)."""

from collections.abc import Iterator, Sequence
from functools import partial

from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Choice, Offer, Option, Pick
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.activation import activate
from cvgame.games.gcacw.campaign.arrivals import bring_on, open_hexes, waiting_for
from cvgame.games.gcacw.campaign.campaign import Piece, campaign_of, note, record, scenario_of
from cvgame.games.gcacw.campaign.counts import holds
from cvgame.games.gcacw.campaign.scenario import Arrival, Exit
from cvgame.games.gcacw.campaign.wording import test_in_words
from cvgame.games.gcacw.combat.losses import TakeLosses
from cvgame.games.gcacw.combat.retreat import Retreats
from cvgame.games.gcacw.eligibility import unit_limit
from cvgame.games.gcacw.hooks import Motion
from cvgame.games.gcacw.leaders import riders
from cvgame.games.gcacw.position import MOST_FATIGUE, Ids, Leader, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, names, obeys

FROM_AFAR = "from-afar"
"""The mode of an activation whose leader stays off the map."""
EXIT_COST = 1


def _columns(game: Gcacw, side: Side) -> Iterator[tuple[Arrival, list[Piece], str]]:
    for arrival in scenario_of(game).arrivals:
        if arrival.by == "marching" and arrival.turn <= game.position.turn:
            pieces = [piece for piece in waiting_for(game, arrival) if piece.side == side]
            for place in open_hexes(game, side, arrival.where) if pieces else ():
                yield arrival, pieces, place


def _units(pieces: Sequence[Piece]) -> list[Unit]:
    return [piece for piece in pieces if isinstance(piece, Unit)]


def _chief(game: Gcacw, unit: Unit) -> Leader | None:
    """A leader who waits off the map, free to come with any of his units."""
    ways, waiting = campaign_of(game).arrival_of, record(game).waiting.values()
    free = (p for p in waiting if ways[p.id].by == "marching" and not ways[p.id].together)
    return next((p for p in free if isinstance(p, Leader) and obeys(unit, p)), None)


def _gates(game: Gcacw, chief: Leader, place: str) -> dict[str, str]:
    """The units that he could bring on, each with its entry hex: this one, if it may use it."""
    gates: dict[str, str] = {}
    for arrival, pieces, gate in _columns(game, chief.side):
        for unit in _units(pieces) if not arrival.together else ():
            if obeys(unit, chief) and (gate == place or unit.id not in gates):
                gates[unit.id] = gate
    return gates


def _tolls(game: Gcacw, units: Ids) -> dict[str, int]:
    return {key: campaign_of(game).arrival_of[key].cost for key in units}


def entry_plans(game: Gcacw, side: Side) -> Iterator[Plan]:
    menu, waiting = t("March on"), record(game).waiting
    for arrival, pieces, place in _columns(game, side):
        units, key = _units(pieces), f"enter:{arrival.id}:{place}"
        if not units:
            continue
        offer: Offer
        where = t("{place}, {n} MP", place=game.label(place), n=arrival.cost)
        for party in [pieces] if arrival.together else [[unit] for unit in units]:
            head = next((p for p in party if isinstance(p, Leader) and p.rank == "division"), None)
            label = t("{name} by {where}", name=(head or party[0]).name, where=where)
            offer = Option(
                f"{key}:{(head or party[0]).id}", label, (place,), rule=arrival.rule, menu=menu
            )
            offer.detail, offer.weight = names(party), 60
            yield Plan(offer, partial(_march_on, party, head, place))
        if not arrival.together and (chief := _chief(game, units[0])):
            label = t("{name} activates by {where}", name=chief.name, where=where)
            among = tuple(
                Choice(key, t("{name} by {place}", name=waiting[key].name, place=game.label(gate)))
                for key, gate in _gates(game, chief, place).items()
            )
            most = unit_limit(game, chief, len(among))
            offer = Pick(key, label, among, 1, most, rule=arrival.rule, menu=menu, weight=60)
            yield Plan(offer, partial(_led_on, chief, place))


def _march_on(
    party: Sequence[Piece],
    head: Leader | None,
    place: str,
    game: Gcacw,
    answer: None,
) -> Steps:
    bring_on(game, party, place)
    leader = game.position.leaders[head.id] if head else None
    units = game.find(ids(party))
    return activate(game, units, leader, tolls=_tolls(game, ids(units)))


def _led_on(chief: Leader, place: str, game: Gcacw, answer: Ids) -> Steps:
    return (LeadOn(chief.id, answer, place),)


@stored("gcacw.lead-on")
class LeadOn(Step[Gcacw]):
    leader: str
    units: Ids
    place: str

    def ask(self, game: Gcacw) -> Decision | None:
        campaign, waiting = campaign_of(game), record(game).waiting
        chief = waiting[self.leader]
        assert isinstance(chief, Leader)
        left = (
            u for u in _units([*waiting.values()]) if u.id not in self.units and obeys(u, chief)
        )
        if not any(campaign.arrival_of[unit.id].by == "marching" for unit in left):
            return None
        offers = (Option("come", t("He comes")), Option("stay", t("He waits for the others")))
        prompt = t("Does {name} come onto the map with them?", name=chief.name)
        rule = campaign.arrival_of[self.leader].rule
        return Decision(chief.side, prompt, rule, offers, focus=(self.place,))

    def run(self, game: Gcacw) -> Steps:
        return self.answer(game, "come", None)

    def answer(self, game: Gcacw, offer: str, answer: None) -> Steps:
        waiting = record(game).waiting
        chief = waiting[self.leader]
        assert isinstance(chief, Leader)
        gates = _gates(game, chief, self.place)
        parties: dict[str, list[Piece]] = {}
        for key in self.units:
            parties.setdefault(gates[key], []).append(waiting[key])
        if offer == "come":
            parties.get(self.place, next(iter(parties.values()))).append(chief)
        for gate, party in parties.items():
            bring_on(game, party, gate)
        leader = game.position.leaders.get(self.leader)
        mode = "" if leader else FROM_AFAR
        return activate(game, game.find(self.units), leader, mode, _tolls(game, self.units))


def bring_on_laggards(game: Gcacw, side: Side) -> None:
    """They must enter on their turn: those not marched on by its end halt in the entry hex."""
    while column := next(_columns(game, side), None):
        _, pieces, place = column
        tired = [replace(p, fatigue=p.fatigue + 1) if isinstance(p, Unit) else p for p in pieces]
        bring_on(game, tired, place)


def _exits(game: Gcacw, units: Sequence[Unit]) -> Iterator[tuple[Exit, str, Refusal | None]]:
    campaign = campaign_of(game)
    for way in campaign.scenario.exits:
        if all(campaign.matches(way, unit) for unit in units):
            reasons = (test_in_words(campaign, each) for each in way.unless if holds(game, each))
            bars = (Refusal(way.rule, t("That way is closed: {why}.", why=why)) for why in reasons)
            yield way, campaign.hex(way.hex), next(bars, None)


def exit_plans(game: Gcacw, unit: Unit) -> Iterator[Plan]:
    for way, place, barred in _exits(game, [unit]):
        if place != unit.place:
            continue
        march = game.march
        if unit.fatigue > MOST_FATIGUE:
            barred = Refusal(way.rule, t("A unit beyond fatigue 4 may not leave the map."))
        elif march.points < EXIT_COST or (march.hexes and game.in_enemy_zone(unit)):
            barred = Refusal(way.rule, t("Leaving takes 1 MP, and a unit that is not stopped."))
        label = t("Leave the map (1 MP)")
        offer = Option("exit", label, (place,), rule=way.rule, barred=barred, weight=60)
        yield Plan(offer, partial(_leave, way, [unit, *riders(game, unit)], place))


def _leave(way: Exit, party: Sequence[Piece], place: str, game: Gcacw, answer: None) -> None:
    game.remove(*party)
    note(game, exited=(*record(game).exited, *(replace(piece, place=place) for piece in party)))
    text = t("Leaving the map by {place}: {names}.", place=game.label(place), names=names(party))
    game.log("exit", way.rule, text, party[0].side, places=(place,))


def escape_plans(game: Gcacw, units: Sequence[Unit], motion: Motion) -> Iterator[Plan]:
    """A retreat that may pass through an exit hex may leave by it."""
    for way, place, barred in _exits(game, units):
        loss = None if barred else _loss_to(game, units, place, motion)
        if loss is not None:
            label = t("Retreat off the map by {place}", place=game.label(place))
            offer = Option(f"exit:{place}", label, (place,), rule=way.rule)
            index = scenario_of(game).exits.index(way)
            steps = (TakeLosses(ids(units), loss, "retreat"), Escape(ids(units), index))
            yield Plan(offer, partial(_follow, steps))


def _follow(steps: Steps, game: Gcacw, answer: None) -> Steps:
    return steps


def _loss_to(game: Gcacw, units: Sequence[Unit], place: str, motion: Motion) -> int | None:
    start, combat = units[0].place, game.position.combat
    foe = combat.origin if combat else game.marcher.place if game.marcher else None
    if place == start:
        return 0
    routed = motion != "retreat" or (combat and "R" in combat.defender_result)
    closed = combat.hexes if combat and combat.hexes else (foe or start,)
    ways = Retreats(game, units, "rout" if routed else "retreat", foe or start, closed)
    if game.board.grid.distance(start, place) >= ways.most or place in ways.enemies:
        return None
    ways.least, ways.most = 1, ways.most - 1
    return next((loss for path, loss in ways.paths.items() if path[-1] == place), None)


@stored("gcacw.escape")
class Escape(Step[Gcacw]):
    units: Ids
    way: int

    def run(self, game: Gcacw) -> Steps:
        way, units = scenario_of(game).exits[self.way], game.find(self.units)
        if units:
            here = game.leaders(units[0].side, units[0].place)
            leaders = [each for each in here if any(obeys(unit, each) for unit in units)]
            _leave(way, [*units, *leaders], campaign_of(game).hex(way.hex), game, None)
        return ()
