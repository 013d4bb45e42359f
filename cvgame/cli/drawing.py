"""`play`, `render`, `print` and `report`: the only commands that load Qt."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cvgame import players
from cvgame.cli.arguments import Arguments
from cvgame.cli.display import has_display
from cvgame.cli.targets import open_save, open_target
from cvgame.content.faults import ContentError, Fault
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.words import t
from cvgame.storage.library import Library
from cvgame.storage.settings import Settings

_SEEDS = 1_000_000_000


def play(library: Library, arguments: Arguments) -> int:
    settings = Settings.load()
    for fault in settings.faults:
        print(f"cvgame: {fault}", file=sys.stderr)
    match = None
    seats: dict[Side, str] = dict.fromkeys(SIDES, players.HUMAN)
    if opened := open_save(library, arguments):
        match, seats = opened.game.match, dict(opened.game.seats)
    elif arguments.target is not None:
        match, seats, _ = open_target(library, arguments, secrets.randbelow(_SEEDS))
    elif arguments.option or arguments.seed is not None:
        raise ContentError(Fault(t("--option and --seed need a scenario to play")))
    for side, who in arguments.seats.items():
        if match is not None or who not in players.WHO:
            players.make(who, side, 0, match.rules if match else None)
    if not has_display():
        cause = t(
            "there is no display to open the window on. These commands work without one: {names}",
            names=("list", "show", "map", "render", "print", "report", "simulate", "check"),
        )
        raise ContentError(Fault(cause))
    with _loading_qt():
        from cvgame.ui.application import run
    return run(library, match, seats | arguments.seats, opened, arguments.handed)


def render(library: Library, arguments: Arguments) -> int:
    _expect_suffix(arguments.output, ".png")
    view = open_target(library, arguments).view(arguments.side)
    with _loading_qt():
        from cvgame.art.picture import save_picture
    save_picture(view, arguments.output)
    return 0


def print_sheet(library: Library, arguments: Arguments) -> int:
    _expect_suffix(arguments.output, ".pdf")
    view = open_target(library, arguments).view(arguments.side)
    with _loading_qt():
        from cvgame.sheets import printing
    if arguments.sheet not in printing.SHEETS:
        cause = t(
            "the '{sheet}' sheet is not available; choose from {known}",
            sheet=arguments.sheet,
            known=tuple(printing.SHEETS),
        )
        raise ContentError(Fault(cause))
    printing.print_sheet(
        view, arguments.sheet, arguments.output, arguments.paper, arguments.counter_size
    )
    return 0


def report(library: Library, arguments: Arguments) -> int:
    _expect_suffix(arguments.output, ".html")
    match, seats, saved = open_target(library, arguments)
    if not saved:
        cause = t("a report tells a game that has been played: give a save, not a scenario")
        raise ContentError(Fault(cause))
    with _loading_qt():
        from cvgame.sheets.report import write_report
    write_report(match, seats, arguments.side, arguments.output)
    return 0


def _expect_suffix(path: Path, suffix: str) -> None:
    """A slip of the fingers must not put a picture over a save."""
    if path.suffix.lower() != suffix:
        raise ContentError(Fault(t("the name must end in {suffix}", suffix=suffix), path))


@contextmanager
def _loading_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if (error.name or "").startswith("cvgame"):
            raise
        cause = t(
            "Qt cannot be loaded ({cause}); packaging/start.py installs what it needs",
            cause=str(error),
        )
        raise ContentError(Fault(cause)) from error
