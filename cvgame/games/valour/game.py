"""Valour & Fortitude: reading its files, and opening a scenario."""

from collections.abc import Mapping
from pathlib import Path

from cvgame.content.boxed import BoxedGame
from cvgame.content.edition import Edition
from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.loader import Document, load
from cvgame.content.options import settle_options
from cvgame.content.shipped import kept_data
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.games.valour import TITLE
from cvgame.games.valour.battle import Battle
from cvgame.games.valour.box import BOX
from cvgame.games.valour.briefing import OWN_ARMY, about, army_option, optional_rules
from cvgame.games.valour.builder import Builder, known_sheets, read_army, saved_armies
from cvgame.games.valour.checks import NO_ROOM, army_cost, scenario_faults
from cvgame.games.valour.components import SavedArmy, Sheet
from cvgame.games.valour.deployment import NoRoom
from cvgame.games.valour.placings import placing_faults
from cvgame.games.valour.rules import ValourRules
from cvgame.games.valour.scenario import Contingent, Scenario
from cvgame.games.valour.scribe import ValourScribe
from cvgame.games.valour.seats import check_players, player_options, without_lone_players
from cvgame.games.valour.umpire import ValourUmpire
from cvgame.games.valour.woods import with_woods, wood_options


def _sheet(document: Document, side: Side, name: str, edition: Edition) -> Sheet:
    if name.casefold().endswith((".yaml", ".yml")):
        return load(document.beside(name, (side, "sheet")), Sheet)
    sheets = known_sheets() | {each: edition.parts[each] for each in SIDES}
    if (sheet := sheets.get(name.casefold())) is None:
        raise ContentError(document.fault((side, "sheet"), unknown(t("sheet"), name, sheets)))
    return sheet


def _with_army(scenario: Scenario, side: Side, army: SavedArmy) -> Scenario:
    """Its brigades arrive when the scenario's do, in order; any more deploy at the start."""
    force = scenario.force(side)
    slots = [each.model_dump(include={"round", "entry"}) for each in force.brigades]
    brigades = tuple(
        Contingent(**dict(each), **(slots[n] if n < len(slots) else {}))
        for n, each in enumerate(army.brigades)
    )
    changed = force.model_copy(update={"commander": army.commander, "brigades": brigades})
    return scenario.model_copy(update={side: changed})


class ValourGame(BoxedGame):
    box = BOX
    title = TITLE
    scribe = ValourScribe
    umpire = ValourUmpire()
    builder = Builder()

    def assemble(self, document: Document, edition: Edition) -> Json:
        scenario = document.parse(Scenario)
        sheets = {
            side: _sheet(document, side, scenario.force(side).sheet, edition) for side in SIDES
        }
        document.report(scenario_faults(scenario, edition.parts["charts"], sheets))
        return {
            "scenario": scenario.model_dump(mode="json"),
            "charts": edition.kept("charts"),
            "sheets": {side: sheet.model_dump(mode="json") for side, sheet in sheets.items()},
        }

    def check(self, path: Path, kind: str) -> None:
        if kind == "army":
            read_army(path)
        else:
            super().check(path, kind)

    def set_out(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> ValourRules:
        """A saved army that is chosen joins the data, so that a save needs its file no longer."""
        with kept_data():
            scenario = Scenario.model_validate(data["scenario"])
            charts = self.kept(data, "charts")
            sheets = {side: Sheet.model_validate(data["sheets"][side]) for side in SIDES}
            kept = dict(data.get("armies", {}))
            armies = saved_armies() | {
                key: (SavedArmy.model_validate(army), Sheet.model_validate(sheet))
                for key, (army, sheet) in kept.items()
            }
        fit = {
            side: {
                key: army.name
                for key, (army, sheet) in armies.items()
                if sheet.side in (None, side) and army_cost(sheet, army) <= scenario.points
            }
            for side in SIDES
        }
        sizes = {side: len(scenario.force(side).brigades) for side in SIDES}
        for side in SIDES:
            sizes[side] = max([sizes[side], *(len(armies[key][0].brigades) for key in fit[side])])
        known = (*optional_rules(fit), *wood_options(scenario), *player_options(sizes))
        chosen = settle_options(known, without_lone_players(options))
        written, scenario = scenario, with_woods(scenario, chosen)
        for side in SIDES:
            if (key := chosen[army_option(side)]) != OWN_ARMY:
                army, sheets[side] = armies[key]
                scenario = _with_army(scenario, side, army)
                kept[key] = [each.model_dump(mode="json") for each in armies[key]]
        check_players(scenario, chosen)
        battle = Battle(scenario_id, scenario, charts, sheets, chosen)
        data = data | {"armies": kept} if kept else data
        rules = ValourRules(about(scenario_id, battle, known), battle, data, chosen)
        try:
            # A wood that has changed its kind may have units placed in it.
            faults = [*placing_faults(rules.referee(rules.setup))] if scenario != written else []
        except NoRoom as error:
            cause = t("{side}: {cause}", side=SIDE_NAMES[error.side], cause=NO_ROOM)
            raise ContentError(Fault(cause)) from error
        if faults:
            raise ContentError(*(Fault(cause) for _, cause in faults))
        return rules
