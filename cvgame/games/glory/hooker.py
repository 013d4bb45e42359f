"""B16: the roof falls on Hooker."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.offers import Choice, Option, Pick
from cvgame.engine.sides import CONFEDERATE, UNION
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t, tn
from cvgame.games.glory.battle import HOOKER
from cvgame.games.glory.command import reaches
from cvgame.games.glory.gunnery import blocked, range_modifier
from cvgame.games.glory.names import called
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory, d10

WORST_RANGE = -2
HIT = 9


def injure(game: Glory, last_turn: int) -> None:
    game.set(hooker_out=last_turn)
    turns = last_turn - game.position.turn + 1
    text = tn("Hooker is stunned for {n} turn.", "Hooker is stunned for {n} turns.", turns)
    game.log("hooker", "B16", text, UNION)


def _bears_on(game: Glory, battery: Unit, place: str) -> bool:
    if not battery.is_battery or battery.disordered or battery.strategic:
        return False
    modifier = range_modifier(game, battery, game.grid.distance(battery.place, place))
    if modifier is None or modifier < WORST_RANGE or blocked(game, battery.place, place):
        return False
    own = game.command_of(battery)
    others = [c for c in game.roster.commands.values() if c.corps.side == battery.side]
    leaders = [c for c in others if own.kind == "army" or c.corps.id == own.corps.id]
    return any(reaches(game, c, battery.place) for c in ([own] if own.leader else leaders))


@stored("glory.shell-hooker")
class ShellHooker(Step[Glory]):
    def ask(self, game: Glory) -> Decision | None:
        position, hooker = game.position, game.find([HOOKER])
        chance = game.battle.uses("roof") and position.initiative == CONFEDERATE and not game.night
        if not (chance and hooker) or position.hooker_out:
            return None
        among = tuple(
            Choice(unit.id, called(unit.id), (unit.id,))
            for stack in game.line(CONFEDERATE).values()
            for unit in stack
            if _bears_on(game, unit, hooker[0].place)
        )
        if not among:
            return None
        offers = (Pick("battery", t("Fire"), among, rule="B16"), Option("hold", t("Hold fire")))
        prompt = t("A battery may shell Hooker’s headquarters, and lose its next shot.")
        return Decision(
            CONFEDERATE, prompt, "B16", offers, default="hold", focus=(hooker[0].place,)
        )

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "hold":
            return ()
        game.set(silent=answer[0])
        return (HitHooker(),)


@stored("glory.hit-hooker")
class HitHooker(Rolling[Glory, bool]):
    def dice(self, game: Glory) -> Dice:
        return d10(CONFEDERATE, t("Hooker is hit on a {n}", n=HIT), "B16")

    def read(self, game: Glory, throw: Throw) -> Reading[bool]:
        hit = throw.total == HIT
        return Reading(hit, t("the roof comes down") if hit else t("a miss"))

    def apply(self, game: Glory, effect: bool) -> Steps:
        return (StunHooker(),) if effect else ()


@stored("glory.stun-hooker")
class StunHooker(Rolling[Glory, int]):
    def dice(self, game: Glory) -> Dice:
        return d10(CONFEDERATE, t("The length of Hooker’s injury"), "B16")

    def read(self, game: Glory, throw: Throw) -> Reading[int]:
        turns = max(1, throw.total)
        return Reading(turns, tn("{n} turn", "{n} turns", turns))

    def apply(self, game: Glory, effect: int) -> Steps:
        injure(game, game.position.turn + effect - 1)
        return ()
