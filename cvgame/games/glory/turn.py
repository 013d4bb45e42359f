"""2.2 and B8: the sequence of play."""

from typing import Any

from cvgame.engine.dates import day_in_words
from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Option
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.glory.activation import PlayMarker
from cvgame.games.glory.balloon import RaiseBalloon
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.hooker import ShellHooker, injure
from cvgame.games.glory.initiative import RollInitiative, RollWeather
from cvgame.games.glory.offmap import CheckMarches
from cvgame.games.glory.pool import ChooseCorpsMarkers, ChooseGrandDivisions, FillPool
from cvgame.games.glory.recovery import Recovery
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.sedgwick import RouseSedgwick, SendWings
from cvgame.games.glory.strategic import ChooseColumns, EndColumnsNearTheEnemy
from cvgame.games.glory.victory import final_verdict, sudden_verdict


def turn_name(battle: Battle, turn: int) -> Words:
    return t("{time}, {day}", time=battle.time(turn), day=day_in_words(battle.day(turn)))


def _attachments(game: Glory) -> dict[str, str]:
    """4.4: Confederate guns that start a turn with a brigade join its command."""
    attached = {}
    for stack in game.line(CONFEDERATE).values():
        host = next((unit for unit in stack if unit.is_brigade), None)
        for unit in stack:
            free = game.battle.at_fredericksburg or game.command_of(unit).kind != "division"
            if host and unit.is_battery and free:
                attached[unit.id] = game.command_of(host).id
    return attached


@stored("glory.turn")
class Turn(Step[Glory]):
    number: int

    def run(self, game: Glory) -> Steps:
        game.set(
            turn=self.number,
            phase="initiative",
            initiative=None,
            drawn=(),
            uses={},
            attached={},
            entering_group="",
            silent="",
        )
        game.set(attached=_attachments(game))
        name = turn_name(game.battle, self.number)
        game.log("turn", "2.1", t("Turn {n}: {name}", n=self.number, name=name))
        special = game.battle.special(self.number)
        if special.hooker == "falls":
            injure(game, max(game.battle.turns, self.number))
        if phases := special.phases:  # 3.5
            markers = [f"{side} {phases[: i + 1].count(side)}" for i, side in enumerate(phases)]
            game.set(pool=tuple(markers))
            return (*map(PlayMarker, markers), Recovery(), EndTurn())
        return (
            RollWeather(),
            ChooseGrandDivisions(),
            ChooseCorpsMarkers(),
            RollInitiative(),
            RouseSedgwick(),
            SendWings(),
            EndColumnsNearTheEnemy(),
            *map(ChooseColumns, SIDES),
            *map(CheckMarches, SIDES),
            ShellHooker(),
            RaiseBalloon(),
            FillPool(),
            Recovery(),
            EndTurn(),
        )


@stored("glory.end-turn")
class EndTurn(Step[Glory]):
    def run(self, game: Glory) -> Steps:
        if verdict := sudden_verdict(game):
            game.end(verdict)
        return (Parley(),)


@stored("glory.parley")
class Parley(Step[Glory]):
    """S6: each evening of an open-ended battle, both sides may agree to stop or to fight on."""

    side: Side = UNION

    def _is_last(self, game: Glory) -> bool:
        return game.position.turn >= game.battle.turns + game.position.overtime

    def ask(self, game: Glory) -> Decision | None:
        battle, turn = game.battle, game.position.turn
        if not battle.scenario.endings or battle.is_night(turn) or not battle.is_night(turn + 1):
            return None
        stop, fight, rule = t("Count the points"), t("Fight on"), battle.scenario.rule
        if self._is_last(game):
            planned, other = stop, fight
            prompt = t("The battle ends tonight, unless both sides want another day.")
        else:
            planned, other = fight, stop
            prompt = t("The battle goes on, unless both sides want to end it tonight.")
        detail = (
            t("Only if the other side agrees.") if self.side == UNION else t("The Union would.")
        )
        offers = (Option("planned", planned), Option("agree", other, detail=detail, weight=0))
        return Decision(self.side, prompt, rule, offers)

    def run(self, game: Glory) -> Steps:
        return self.answer(game, "planned", None)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        position, last = game.position, self._is_last(game)
        if offer == "agree" and self.side == UNION:
            return (Parley(CONFEDERATE),)
        if last != (offer == "agree"):
            game.end(final_verdict(game))
        elif last:
            game.set(overtime=position.overtime + len(game.charts.day) + game.charts.nights)
        return (Turn(position.turn + 1),)
