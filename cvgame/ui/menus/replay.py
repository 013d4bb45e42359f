"""Looking back: the replay, branching, the dice so far, the report; and the pace of play."""

from functools import partial

from cvgame.engine.words import t
from cvgame.ui.commands import Command, Menus
from cvgame.ui.replay.luck import Luck
from cvgame.ui.replay.strip import SPEEDS
from cvgame.ui.table import Table

STEPS = {
    "PgUp": (t("Replay: a step earlier"), "step", -1),
    "PgDown": (t("Replay: a step later"), "step", 1),
    "Ctrl+PgUp": (t("Replay: a turn earlier"), "turn", -1),
    "Ctrl+PgDown": (t("Replay: a turn later"), "turn", 1),
}


def add_commands(menus: Menus) -> None:
    play, window = menus.play, menus.window
    menus.add("file", play("report", t("Write a report…"), window.files.report, "Ctrl+R"))
    menus.add(
        "game",
        play("replay", t("Replay"), lambda it: it.strip.reel.toggle(), "Y", when=_uncovered),
        play(
            "missed",
            t("Watch what I missed"),
            lambda it: it.strip.reel.watch_missed(),
            "Shift+Y",
            when=lambda it: it.strip.missed.isEnabled(),
        ),
        *(
            play(
                f"replay/{key}",
                words,
                partial(_step, unit, steps),
                key,
                when=_uncovered,
                listed=False,
                repeats=True,
            )
            for key, (words, unit, steps) in STEPS.items()
        ),
        play(
            "branch",
            t("Branch into a new game"),
            partial(_branch, menus),
            "Ctrl+B",
            when=lambda it: it.sitting.can_branch,
        ),
        play(
            "take-back",
            t("Take back the roll"),
            lambda it: it.sitting.take_back(),
            "Ctrl+Alt+Z",
            when=lambda it: it.sitting.can_take_back,
        ),
        play("luck", t("The dice so far…"), _luck),
        play("skip", t("Skip the computer’s moves"), lambda it: it.strip.skip(), "J", listed=False),
    )

    def speed(name: str) -> Command:
        choose = partial(window.prefer, "speed", name)
        return Command(name, SPEEDS[name], choose, checked=lambda: window.settings.speed == name)

    menus.add(
        "view",
        menus.submenu(t("Speed"), lambda: list(map(speed, SPEEDS))),
        menus.setting("summaries", t("Sum up the other side’s moves")),
    )


def _uncovered(table: Table) -> bool:
    return table.sitting.awaited is None


def _step(unit: str, steps: int, table: Table) -> None:
    (table.strip.reel.step_turn if unit == "turn" else table.strip.reel.step)(steps)


def _luck(table: Table) -> None:
    sitting = table.sitting
    Luck(table.window(), sitting.chronicle.seen(0, sitting.shown, sitting.view.side)).open()


def _branch(menus: Menus, table: Table) -> None:
    window = menus.window

    def branch() -> None:
        window.play(table.sitting.branch(), table.sitting.seats)
        if window.table is not None:
            window.table.sitting.keeper.autosave()
            words = t("This is a new game. The other is under File > Autosaved games.")
            window.table.tell(words, warning=False)

    window.leave_game(branch)
