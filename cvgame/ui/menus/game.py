"""The Game menu, and the keys that answer a question."""

from dataclasses import replace
from functools import partial

from cvgame import players
from cvgame.engine.sides import SIDE_NAMES, SIDES
from cvgame.engine.words import t
from cvgame.ui import dialogs
from cvgame.ui.commands import Command, Menus
from cvgame.ui.table import Table
from cvgame.ui.tools.question import DEFAULT_KEY, NUMBER_KEYS

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
NUDGES = {
    **{f"Shift+{key}": (10 * x, 10 * y, 0) for key, (x, y) in ARROWS.items()},
    **{f"Ctrl+Shift+{key}": (x, y, 0) for key, (x, y) in ARROWS.items()},
    ",": (0, 0, -1),
    ".": (0, 0, 1),
}
"""For a piece on an open table: hundredths of an inch to the right and down, and degrees."""


def add_commands(menus: Menus) -> None:
    play = menus.play
    cancel = Command("cancel", t("Let go, or go back"), menus.window.cancel, ("Esc",))
    menus.add(
        "game",
        play("undo", t("Undo"), lambda table: table.sitting.undo(), "Ctrl+Z"),
        play(
            "redo",
            t("Redo"),
            lambda table: table.sitting.redo(),
            "Ctrl+Shift+Z",
            "Ctrl+Y",
            when=lambda table: table.sitting.can_redo(),
        ),
        None,
        play(
            "roll",
            t("Roll the dice, or choose what is at the cursor"),
            Table.roll,
            "Space",
            listed=False,
        ),
        play("confirm", t("Confirm"), Table.confirm, "Return", "Enter", listed=False),
        play("default", t("Done, or pass"), Table.take_default, DEFAULT_KEY, listed=False),
        replace(cancel, listed=False),
        play("pin", t("Set a waypoint"), lambda table: table.map.pin(), "W", listed=False),
        play("turn", t("Turn right"), lambda table: table.turn(1), "R", listed=False),
        play("unturn", t("Turn left"), lambda table: table.turn(-1), "Shift+R", listed=False),
        play("reform", t("Change formation"), Table.reform, "G", listed=False),
        play("files", t("Change frontage"), lambda it: it.reform(True), "Shift+G", listed=False),
        *(
            play(f"nudge-{key}", "", partial(_nudge, step), key, listed=False, repeats=True)
            for key, step in NUDGES.items()
        ),
        *(
            play(f"button-{key}", "", partial(Table.press_key, key=key), key, listed=False)
            for key in NUMBER_KEYS
        ),
        menus.setting("auto_roll", t("Roll automatically"), "A"),
        menus.setting("typed_dice", t("Type the rolls of real dice")),
        menus.setting("cover_secrets", t("Cover the table for secrets")),
        play(
            "secrets",
            t("Show or hide my secrets"),
            lambda table: table.sitting.turn_cards(),
            "K",
            when=lambda table: table.sitting.can_turn_cards,
        ),
        play(
            "hint",
            t("Hint"),
            lambda table: table.sitting.advise(),
            "Q",
            when=lambda table: table.sitting.can_advise,
        ),
        menus.submenu(t("Who plays"), partial(_seats, menus)),
        menus.submenu(t("Standing orders"), partial(_orders, menus)),
        play(
            "pause",
            t("Pause automatic play"),
            lambda table: table.sitting.pause(not table.sitting.paused),
            "P",
            checked=lambda table: table.sitting.paused,
        ),
        None,
        play("concede", t("Concede…"), _concede, when=lambda table: table.sitting.commander),
    )


def _seats(menus: Menus) -> list[Command]:
    table = menus.window.playing
    if table is None:
        return []
    sitting = table.sitting
    return [
        Command(
            f"seat/{side}/{who}",
            t("{side}: {player}", side=SIDE_NAMES[side], player=players.NAMES[who]),
            partial(sitting.reseat, side, who),
            checked=partial(bool, sitting.seats[side] == who),
        )
        for side in SIDES
        for who in players.available(sitting.match.rules)
    ]


def _orders(menus: Menus) -> list[Command]:
    table = menus.window.playing
    if table is None:
        return []
    sitting, commands = table.sitting, []
    for side in sitting.humans:
        for order in sitting.match.rules.standing_orders:
            given = (side, order.id) in sitting.match.orders
            commands.append(
                Command(
                    f"order/{side}/{order.id}",
                    t("{side}: {order}", side=SIDE_NAMES[side], order=order.label),
                    partial(sitting.give_order, side, order.id, not given),
                    checked=partial(bool, given),
                )
            )
    return commands


def _nudge(step: tuple[int, int, int], table: Table) -> None:
    table.nudge(*step)


def _concede(table: Table) -> None:
    if side := table.sitting.commander:
        words = t("Does the {side} concede the game?", side=SIDE_NAMES[side])
        dialogs.ask(table.window(), words, t("Concede"), partial(table.sitting.concede, side))
