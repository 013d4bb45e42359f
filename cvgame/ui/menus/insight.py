"""Odds, overlays, finding, and the warning of what is left undone."""

from functools import partial

from cvgame.engine.sides import enemy_of
from cvgame.engine.words import Words, t, tc
from cvgame.ui.commands import Command, Menus
from cvgame.ui.finder import Finder
from cvgame.ui.table import Table

KINDS: dict[str, tuple[Words, tuple[str, ...], str]] = {
    "Ctrl+1": (t("The enemy’s zones"), ("zones", "cavalry", "reaction"), "enemy"),
    "Ctrl+2": (t("Your supply"), ("supply",), "own"),
    "Ctrl+3": (t("Your command range"), ("command",), "own"),
    "Ctrl+4": (t("The enemy’s sight"), ("sight",), "enemy"),
    "Ctrl+5": (t("The enemy’s reach"), ("reach",), "enemy"),
    "Ctrl+6": (t("Objectives"), ("objectives",), "both"),
    "Ctrl+7": (t("What moved last turn"), ("moves",), "both"),
}
"""What each key shows: the overlays whose ids begin so, and of which side."""


def add_commands(menus: Menus) -> None:
    menus.add(
        "view",
        menus.play("find", t("Find…"), _find, "Ctrl+F", when=lambda it: not it.sitting.awaited),
        menus.submenu(t("Overlays"), partial(_overlays, menus)),
        *(
            menus.play(f"overlay-{kinds[0]}", words, partial(_toggle, key), key, listed=False)
            for key, (words, kinds, _) in KINDS.items()
        ),
        menus.setting("show_odds", t("Show the odds"), "Shift+O"),
        menus.setting("warn_undone", t("Warn of what is left undone")),
    )


def _find(table: Table) -> None:
    def show(place: str) -> None:
        table.map.setFocus()
        table.show_place(place)
        table.map.reticle.go(place)

    Finder(table.window(), table.sitting.view, show).open()


def _toggle(key: str, table: Table) -> None:
    view, (_, kinds, whose) = table.sitting.view, KINDS[key]
    own = view.side or view.to_act
    side = None if own is None or whose == "both" else own if whose == "own" else enemy_of(own)
    ids = [
        overlay.id
        for overlay in table.overlays.offered()
        if overlay.id.partition("-")[0] in kinds and side in (None, overlay.side)
    ]
    if ids:
        table.overlays.toggle(*ids)
    else:
        table.tell(t("The rules of this scenario have no such thing to show."), warning=False)


def _overlays(menus: Menus) -> list[Command]:
    if (table := menus.window.playing) is None:
        return []
    overlays = table.overlays
    lines = [
        Command(
            f"overlay/{overlay.id}",
            overlay.label,
            partial(overlays.toggle, overlay.id),
            checked=partial(bool, overlay.id in overlays.chosen),
        )
        for overlay in sorted(overlays.offered(), key=lambda each: each.side or "")
    ]
    clear = partial(overlays.toggle, *overlays.chosen)
    return [
        *lines,
        Command(
            "overlay/none", tc("overlay", "None"), clear, enabled=lambda: bool(overlays.chosen)
        ),
    ]
