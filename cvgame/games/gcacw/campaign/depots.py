"""Depots, and the repair of stations: AGA adv 8.1 and 8.2, SJW adv 9.1 and 9.2."""

from collections.abc import Iterable

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.offers import Choice, Offer, Option, Pick
from cvgame.engine.sides import CONFEDERATE, UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import campaign_of, note, record
from cvgame.games.gcacw.campaign.counties import in_union_hands
from cvgame.games.gcacw.campaign.rail import under_guns
from cvgame.games.gcacw.campaign.scenario import Depot
from cvgame.games.gcacw.campaign.wording import ADJECTIVES
from cvgame.games.gcacw.position import Ids
from cvgame.games.gcacw.referee import Gcacw

MOST_REPAIRS, REPAIRED_ON = 3, 4


def depot_rule(game: Gcacw) -> str:
    return "AGA adv 8.1" if game.hooks.module == "aga" else "SJW adv 9.1"


def depots(game: Gcacw, side: Side) -> dict[str, Depot]:
    """Those that stand on the map now, by their hexes."""
    campaign, lost = campaign_of(game), record(game).lost_depots
    return {
        place: depot
        for depot in campaign.scenario.depots
        if depot.side == side and depot.turn <= game.position.turn and depot.hex
        if (place := campaign.hex(depot.hex)) and place not in lost
    }


def destroy_depot(game: Gcacw, by: Side, place: str) -> None:
    owner = enemy_of(by)
    if place in depots(game, owner):
        note(game, lost_depots=(*record(game).lost_depots, place))
        text = t(
            "The {side} depot at {place} is destroyed.",
            side=ADJECTIVES[owner],
            place=game.label(place),
        )
        game.log("depot", depot_rule(game), text, by, places=(place,))


def _repair(game: Gcacw, places: Iterable[str], side: Side, rule: str) -> None:
    for place in places:
        game.set(stations={p: state for p, state in game.position.stations.items() if p != place})
        text = t("The station at {place} is repaired.", place=game.label(place))
        game.log("repair", rule, text, side, places=(place,))


@stored("gcacw.confederate-repairs")
class ConfederateRepairs(Step[Gcacw]):
    def ask(self, game: Gcacw) -> Decision | None:
        offers: list[Offer] = []
        for state, most, label in (
            ("damaged", MOST_REPAIRS, t("Repair up to three damaged stations")),
            ("destroyed", 1, t("Rebuild one destroyed station")),
        ):
            among = tuple(
                Choice(place, game.label(place), place=place)
                for place, found in game.position.stations.items()
                if found == state
                and not in_union_hands(game, place)
                and not under_guns(game, CONFEDERATE, place)
            )
            if among:
                offers.append(Pick(state, label, among, 1, most, rule="AGA adv 8.2"))
        if not offers:
            return None
        offers.append(Option("done", t("Repair nothing")))
        prompt = t("Repair three damaged stations, or one that is destroyed.")
        return Decision(CONFEDERATE, prompt, "AGA adv 8.2", tuple(offers), default="done")

    def answer(self, game: Gcacw, offer: str, answer: Ids | None) -> Steps:
        _repair(game, answer or (), CONFEDERATE, "AGA adv 8.2")
        return ()


@stored("gcacw.union-repairs")
class UnionRepairs(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        damaged = (place for place, state in game.position.stations.items() if state == "damaged")
        return tuple(RepairStation(p) for p in damaged if not under_guns(game, UNION, p))


@stored("gcacw.repair-station")
class RepairStation(Rolling[Gcacw, bool]):
    place: str

    def dice(self, game: Gcacw) -> Dice:
        label = t("Repair of {place}", place=game.label(self.place))
        return Dice(UNION, label, "SJW adv 9.2", focus=(self.place,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        repaired = throw.total <= REPAIRED_ON
        return Reading(repaired, t("repaired") if repaired else t("still damaged"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        _repair(game, [self.place] * effect, UNION, "SJW adv 9.2")
        return ()
