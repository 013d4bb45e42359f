"""2.2 and B8: the sequence of play."""

from cvgame.engine.dates import day_in_words
from cvgame.engine.sides import CONFEDERATE, SIDES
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
        elif game.position.turn >= game.battle.turns:
            game.end(final_verdict(game))
        return (Turn(game.position.turn + 1),)
