"""The set-up, and the phases that scenarios add to the turn (adv 1.0 of both modules)."""

from collections.abc import Iterator
from typing import Any

from cvgame.engine.sides import SIDES
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.campaign import fog, morale
from cvgame.games.gcacw.campaign.arrivals import Reinforcements
from cvgame.games.gcacw.campaign.campaign import (
    Campaign,
    campaign_of,
    happenings,
    note,
    record,
    scenario_of,
)
from cvgame.games.gcacw.campaign.counties import CountyControl
from cvgame.games.gcacw.campaign.depots import ConfederateRepairs, UnionRepairs
from cvgame.games.gcacw.campaign.detachments import Attachments
from cvgame.games.gcacw.campaign.events import Decrees, RollEvent
from cvgame.games.gcacw.campaign.harpers_ferry import (
    CHOSEN,
    POSTURE,
    ChoosePosture,
    HarpersFerry,
    RollPosture,
    watch_the_valley,
)
from cvgame.games.gcacw.campaign.night import ConsiderNightMarch, order_night_march
from cvgame.games.gcacw.campaign.record import Day, Record
from cvgame.games.gcacw.campaign.supply import CheckSupply, trace_early
from cvgame.games.gcacw.campaign.three_months import Discharges
from cvgame.games.gcacw.campaign.victory import AnnounceObjective, DeclareObjective, Tally
from cvgame.games.gcacw.campaign.vocabulary import during
from cvgame.games.gcacw.position import Leader, Position, Unit
from cvgame.games.gcacw.referee import Gcacw
from cvgame.games.gcacw.terrain import crossing_id

PHASES: dict[str, Words] = {
    "events": t("Random Events Phase"),
    "harpers-ferry": t("Harpers Ferry Phase"),
    "reinforcements": t("Reinforcement Phase"),
    "supply": t("Supply Phase"),
    "attachment": t("Attachment Phase"),
    "night": t("Night March Phase"),
}


def set_up(campaign: Campaign) -> tuple[Position, Steps]:
    scenario, pieces = campaign.scenario, campaign.printed.values()
    posture, hiding = campaign.options.get(POSTURE, ""), fog.hiding(campaign)
    kept = Record(
        waiting={piece.id: piece for piece in pieces if not piece.place},
        posture=posture if posture in CHOSEN else "",
        unseen=tuple(key for key, way in campaign.arrival_of.items() if way is hiding),
    )
    bridges = ((campaign.hex(a), campaign.hex(b)) for a, b in scenario.destroyed_bridges)
    position = Position(
        {each.id: each for each in pieces if isinstance(each, Unit) and each.place},
        {each.id: each for each in pieces if isinstance(each, Leader) and each.place},
        kept,
        redoubts={campaign.hex(each.hex): each.side or "" for each in scenario.redoubts},
        destroyed=tuple(crossing_id("bridge", a, b) for a, b in bridges),
        stations=dict.fromkeys(map(campaign.hex, scenario.destroyed_stations), "destroyed"),
    )
    steps: list[Step[Gcacw]] = []
    if posture and posture not in CHOSEN:
        steps.append(ChoosePosture() if posture == "secret" else RollPosture())
    if scenario.victory.objective and scenario.victory.objective.turn == 0:
        steps.append(DeclareObjective())
    return position, (*steps, fog.Hide()) if hiding else tuple(steps)


def morning(game: Gcacw, transfers: Step[Any]) -> Iterator[Step[Any]]:
    campaign, turn = campaign_of(game), game.position.turn
    scenario, advanced = campaign.scenario, campaign.scenario.advanced
    yield Daybreak()
    if "events" in advanced and turn >= campaign.module_tables.first_event:
        yield from (Phase("events"), RollEvent())
    if "harpers_ferry" in advanced:
        yield from (Phase("harpers-ferry"), HarpersFerry())
    if "union_panic" in advanced:
        yield morale.RelievePope()
    yield from (Reinforcements(), Decrees(), Discharges(), Muster(), transfers)
    if "counties" in advanced:
        yield CountyControl()
    if "supply" in advanced and turn in scenario.supply_turns:
        yield Phase("supply")
        yield ConfederateRepairs() if scenario.module == "aga" else UnionRepairs()
        yield from map(CheckSupply, SIDES)
    if "detachments" in advanced or (scenario.attaching and during(scenario.attaching.turns, turn)):
        yield from (Phase("attachment"), *map(Attachments, SIDES))
    if "night_marches" in advanced:
        yield Phase("night")
        yield from (ConsiderNightMarch(morale.key_of(army)) for army in scenario.armies)


def evening(game: Gcacw) -> Iterator[Step[Any]]:
    objective = scenario_of(game).victory.objective
    yield from (Tally(), Bivouac())
    if objective and objective.turn == game.position.turn:
        yield DeclareObjective()
    if objective and objective.turn == 0 and game.position.turn == 1:
        yield AnnounceObjective()


@stored("gcacw.phase")
class Phase(Step[Gcacw]):
    name: str

    def run(self, game: Gcacw) -> Steps:
        game.set(phase=self.name)
        return ()


@stored("gcacw.daybreak")
class Daybreak(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        note(game, day=Day())
        for army in scenario_of(game).armies:
            for each in happenings(game, "panic"):
                if each.side == army.side:
                    morale.panic(game, army, each.rule)
            if any(each.side == army.side for each in happenings(game, "night_march")):
                order_night_march(game, army)
        return ()


@stored("gcacw.muster")
class Muster(Step[Gcacw]):
    """The end of the Reinforcement Phase."""

    def run(self, game: Gcacw) -> Steps:
        morale.set_panic_points(game)
        trace_early(game)
        return ()


@stored("gcacw.bivouac")
class Bivouac(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        morale.rally(game)
        watch_the_valley(game)
        if game.position.turn == 1:
            fog.publish_control(game, [record(game).objective])
        return ()
