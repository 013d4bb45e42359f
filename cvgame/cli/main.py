"""The entry point. Bad input ends here, as one message and exit status 2."""

import gc
import os
import sys
from collections.abc import Callable, Sequence

from cvgame.cli import checking, correcting, describing, drawing, reproducing, simulating
from cvgame.cli.arguments import Arguments, chosen_language, parse
from cvgame.cli.output import is_closed_pipe, prepare_streams
from cvgame.content.faults import ContentError
from cvgame.content.language import use_language
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import tr
from cvgame.storage.library import Library
from cvgame.storage.settings import Settings

BAD_INPUT = 2
INTERRUPTED = 130
HURRIED = {"play": 2_000_000, "print": 50_000, "render": 50_000, "simulate": 200_000}
"""The commands that put off collecting garbage, and for how many new objects."""

_COMMANDS: dict[str, Callable[[Library, Arguments], int]] = {
    "play": drawing.play,
    "list": describing.list_scenarios,
    "show": describing.show,
    "map": describing.show_map,
    "render": drawing.render,
    "print": drawing.print_sheet,
    "report": drawing.report,
    "simulate": simulating.simulate,
    "check": checking.check,
    "reproduce": reproducing.reproduce,
    "corrections": correcting.corrections,
    "ratings": correcting.ratings,
    "schemas": correcting.schemas,
}
_SELF_REPORTING = ("check", "corrections", "play")


def main(words: Sequence[str] | None = None, library: Library | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    prepare_streams()
    usual = gc.get_threshold()
    try:
        use_language(Settings.load().language)  # For the complaint about a wrong --lang.
        if language := chosen_language(words):
            use_language(language)
        arguments = parse(words)
        if library is None and arguments.command in HURRIED:
            _hurry(arguments.command)
        library = library or _shipped()
        status = _COMMANDS[arguments.command](library, arguments)
        for fault in library.warnings() if arguments.command not in _SELF_REPORTING else ():
            print(tr("cvgame: left out: {fault}", fault=str(fault)), file=sys.stderr)
        sys.stdout.flush()
    except (ContentError, Refusal) as error:
        print(f"cvgame: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        # `cvgame map ... | head`; Python would complain again on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    finally:
        gc.set_threshold(*usual)
    return status


def _hurry(command: str) -> None:
    """Neither the collector's usual rounds nor numpy's threads repay their cost here."""
    gc.set_threshold(HURRIED[command])
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _shipped() -> Library:
    from cvgame.games.registry import GAMES

    return Library(GAMES)
