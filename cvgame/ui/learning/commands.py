"""The Help menu's lines for learning a game, which the start screen offers too."""

from functools import partial
from typing import TYPE_CHECKING

from cvgame import players
from cvgame.content.teaching import Lesson, lesson_of
from cvgame.engine.sides import SIDES
from cvgame.engine.words import t
from cvgame.ui.commands import Command, Menus
from cvgame.ui.learning.tutor import Tutor

if TYPE_CHECKING:
    from cvgame.ui.table import Table
    from cvgame.ui.window import Window

OPPONENTS = ("novice", "computer", "idle")
"""The first of these that the game has plays the other side."""


def add_commands(menus: Menus) -> None:
    window = menus.window

    def lessons() -> list[Command]:
        return [
            Command(f"lesson/{game}", title, partial(teach, window, game))
            for game, title in window.library.titles().items()
            if lesson_of(game)
        ]

    menus.add(
        "help",
        Command("rules", t("Rules summary"), partial(_read, window), ("Shift+F2",)),
        Command("this-rule", t("The rule in question"), partial(_read, window, True), ("F2",)),
        menus.submenu(t("Guided first turn"), lessons),
        menus.play(
            "coach",
            t("Coach me through this turn"),
            _toggle_coach,
            when=lambda table: lesson_of(table.sitting.match.rules.about.game),
            checked=lambda table: table.coach.tutor is not None,
        ),
    )


def teach(window: "Window", game: str) -> None:
    if lesson := lesson_of(game):
        window.leave_game(partial(_begin, window, lesson))


def _begin(window: "Window", lesson: Lesson) -> None:
    with window.files.explaining(t("That game could not be opened.")):
        match = window.library.open(f"{lesson.game}/{lesson.scenario}", lesson.seed)
        enemy = next(who for who in OPPONENTS if who in players.available(match.rules))
        window.play(match, {side: enemy for side in SIDES if side != lesson.side})
        if table := window.table:
            table.coach.engage(Tutor(lesson, table.sitting.view.scene.clock().turn, guided=True))


def _toggle_coach(table: "Table") -> None:
    table.sitting.come_back()
    lesson = lesson_of(table.sitting.match.rules.about.game)
    turn = table.sitting.view.scene.clock().turn
    wanted = lesson is not None and table.coach.tutor is None
    table.coach.engage(Tutor(lesson, turn, guided=False) if lesson and wanted else None)


def _read(window: "Window", in_question: bool = False) -> None:
    if table := window.playing:
        table.look_up(table.rule_in_question if in_question else "")
    elif window.start:
        window.start.read_rules()
