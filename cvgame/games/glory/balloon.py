"""B19: the Union's balloon looks for marches off the map."""

from typing import Any, Literal, TypeAlias

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Cell, Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.sides import CONFEDERATE, UNION
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.glory.names import called
from cvgame.games.glory.offmap import edge_of, entry_name, set_march
from cvgame.games.glory.referee import Glory, d10
from cvgame.games.glory.scenario import SHEETS

Sighting: TypeAlias = Literal["all", "leaders", "edges", "adrift", "lost", "nothing"]

SIGHTINGS: tuple[tuple[int, Sighting, Words], ...] = (
    (0, "all", t("every march to that sheet is found, with its entry")),
    (2, "leaders", t("marches with a leader are found, with their entries")),
    (5, "edges", t("marches with a leader are found, with their edges")),
    (6, "adrift", t("the cable parts, and the balloon is out of use")),
    (7, "lost", t("the balloon is lost for good")),
    (99, "nothing", t("nothing is seen")),
)
"""Each with the highest total that gives it."""
LOST = -1
EDGES = {"north": t("north"), "south": t("south"), "east": t("east"), "west": t("west")}


def edge_name(edge: str) -> Words:
    sheet, side = edge.split()
    return t("the {edge} edge of sheet {sheet}", edge=EDGES[side], sheet=sheet)


@stored("glory.raise-balloon")
class RaiseBalloon(Step[Glory]):
    def ask(self, game: Glory) -> Decision | None:
        position = game.position
        if not (
            game.battle.uses("balloon")
            and position.initiative == UNION
            and LOST < position.balloon_from <= position.turn
            and position.weather != "heavy rain"
            and not game.night
            and any(march.side == CONFEDERATE for march in position.marches)
        ):
            return None
        offers = (
            Option("down", t("Keep it down")),
            *(Option(sheet, t("Watch sheet {sheet}", sheet=sheet), rule="B19") for sheet in SHEETS),
        )
        return Decision(UNION, t("The balloon may look for the enemy’s marches."), "B19", offers)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        return () if offer == "down" else (Observe(offer),)


@stored("glory.observe")
class Observe(Rolling[Glory, Sighting]):
    sheet: str

    def dice(self, game: Glory) -> Dice:
        modifiers = (
            Modifier(int(game.position.weather != "clear"), t("cloud"), "B19"),
            Modifier("".join(SHEETS).index(self.sheet), t("distance"), "B19"),
        )
        return d10(
            UNION, t("The balloon watches sheet {sheet}", sheet=self.sheet), "B19", modifiers
        )

    def read(self, game: Glory, throw: Throw) -> Reading[Sighting]:
        row = next(index for index, each in enumerate(SIGHTINGS) if throw.total <= each[0])
        return Reading(SIGHTINGS[row][1], SIGHTINGS[row][2], Cell("balloon", row, 1))

    def apply(self, game: Glory, effect: Sighting) -> Steps:
        if effect == "adrift":
            return (MendBalloon(),)
        if effect == "lost":
            game.set(balloon_from=LOST)
        for index, march in enumerate(game.position.marches):
            led = any(game.unit(unit).arm == "leader" for unit in march.units)
            found = effect == "all" or (led and effect in ("leaders", "edges"))
            if not (found and march.side == CONFEDERATE and march.destination[0] == self.sheet):
                continue
            edge, exact = edge_of(game, march.destination), effect != "edges"
            set_march(game, index, replace(march, edge=edge, seen=march.seen or exact))
            where = entry_name(game, march.destination) if exact else edge_name(edge)
            text = t("{name} is making for {where}.", name=called(march.command), where=where)
            game.log("balloon", "B19", text, UNION)
        return ()


@stored("glory.mend-balloon")
class MendBalloon(Rolling[Glory, int]):
    def dice(self, game: Glory) -> Dice:
        return d10(UNION, t("The balloon can rise again"), "B19")

    def read(self, game: Glory, throw: Throw) -> Reading[int]:
        turns = max(1, throw.total)
        return Reading(turns, tn("in {n} turn", "in {n} turns", turns))

    def apply(self, game: Glory, effect: int) -> Steps:
        game.set(balloon_from=game.position.turn + effect)
        return ()
