"""The commands and their flags. Scripts depend on these names: add, but never change."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

import cvgame
from cvgame.cli.usage import translate_argparse
from cvgame.content.faults import ContentError, Fault
from cvgame.content.language import LANGUAGES
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.words import tr
from cvgame.players import WHO
from cvgame.storage import autosave, saves

MOST_ACTIONS = 1_000_000


class Arguments(argparse.Namespace):
    command: str = "play"
    lang: str | None = None
    json: bool = False
    target: str | None = None
    option: Sequence[tuple[str, str]] = ()
    side: Side | None = None
    seed: int | None = None
    union: str | None = None
    confederate: str | None = None
    output: Path
    sheet: str = "setup"
    paper: str = "a4"
    counter_size: str = "1/2"
    games: int = 1
    max_actions: int = MOST_ACTIONS
    save: Path | None = None
    paths: list[Path]
    deed: str | None = None
    name: str = ""
    game: str = ""
    file: Path
    handed: Path | None = None
    """A save given with no command, as a desktop gives the file that was clicked."""

    @property
    def options(self) -> dict[str, str]:
        options: dict[str, str] = {}
        for name, value in self.option:
            if options.setdefault(name, value) != value:
                raise ContentError(Fault(tr("--option gives '{name}' two values", name=name)))
        return options

    @property
    def seats(self) -> dict[Side, str]:
        """Only the sides that were named."""
        return {side: who for side in SIDES if (who := getattr(self, side)) is not None}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would stop working when a flag is added.
        super().__init__(**settings, allow_abbrev=False, argument_default=argparse.SUPPRESS)
        self.add_argument(
            "--lang", type=_word, choices=LANGUAGES, help=tr("the language of the output")
        )

    def error(self, message: str) -> NoReturn:
        cause = tr("{cause} (see {command} --help)", cause=message, command=self.prog)
        raise ContentError(Fault(cause))


def chosen_language(words: Sequence[str]) -> str | None:
    """Read ahead of the rest, since the help and the errors are in that language."""
    translate_argparse()
    parser = _Parser(prog="cvgame", add_help=False)
    return parser.parse_known_args(words, Arguments())[0].lang


def parse(words: Sequence[str]) -> Arguments:
    plain, rest = _Parser(prog="cvgame", add_help=False).parse_known_args(words, Arguments())
    if len(rest) == 1 and rest[0].lower().endswith((saves.SUFFIX, autosave.SUFFIX)):
        plain.handed = Path(rest[0])
        return plain
    parser = _Parser(
        prog="cvgame",
        description=tr("American Civil War wargames. With no command, opens the window."),
    )
    parser.add_argument("--version", action="version", version=f"cvgame {cvgame.__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, *groups: Callable[[_Parser], None]) -> _Parser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        for group in groups:
            group(subparser)
        return subparser

    command("play", tr("open the window"), _any_target, _seats, _seed)
    command("list", tr("list the scenarios"), _json)
    command("show", tr("describe a set-up or a saved position"), _target, _side, _seed, _json)
    command("map", tr("describe the board"), _target, _json)
    command("render", tr("draw the position as a PNG picture"), _target, _output, _side)
    command("print", tr("write a sheet as a PDF"), _target, _output, _side, _sheet)
    command("report", tr("tell a saved game in one HTML file"), _target, _output, _side)
    command("simulate", tr("play without a window"), _target, _seats, _seed, _series, _json)
    command("check", tr("check data files and saves"), _paths, _json)
    command("reproduce", tr("meet again the error that a file records"), _file)
    command("corrections", tr("list, switch, export or import your corrections"), _corrections)
    command("ratings", tr("send counters’ ratings to a spreadsheet, or take them back"), _ratings)
    command("schemas", tr("write JSON Schemas for text editors"), _folder)
    return parser.parse_args(words, Arguments())


def _target(parser: _Parser, **how: Any) -> None:
    summary = tr("a scenario's id, a scenario file or a save")
    parser.add_argument("target", metavar="TARGET", help=summary, **how)
    parser.add_argument(
        "--option",
        action="append",
        type=_setting,
        metavar="NAME=VALUE",
        help=tr("set an optional rule or a variant; `show` lists them"),
    )


def _any_target(parser: _Parser) -> None:
    _target(parser, nargs="?", default=None)


def _seats(parser: _Parser) -> None:
    for side in SIDES:
        summary = tr("who plays this side: {players}", players=WHO)
        parser.add_argument(f"--{side}", type=_word, metavar="WHO", help=summary)


def _seed(parser: _Parser) -> None:
    summary = tr("the same seed rolls the same dice")
    parser.add_argument("--seed", type=_number(None), metavar="N", help=summary)


def _side(parser: _Parser) -> None:
    summary = tr("include this side's secrets")
    parser.add_argument("--as", dest="side", type=_word, choices=SIDES, help=summary)


def _json(parser: _Parser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("write JSON, for scripts"))


def _output(parser: _Parser) -> None:
    summary = tr("the file to write")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=summary)


def _sheet(parser: _Parser) -> None:
    add = parser.add_argument
    add(
        "--sheet",
        type=_word,
        help=tr("setup (the default), roster, map, poster, counters or charts"),
    )
    add("--paper", type=_word, choices=("a4", "letter"), help=tr("a4 by default"))
    sizes = tr("in inches, for the counters and the map; 1/2 by default")
    add("--counter-size", choices=("1/2", "5/8"), help=sizes)


def _series(parser: _Parser) -> None:
    add = parser.add_argument
    add("--games", type=_number(1), metavar="N", help=tr("how many; game k uses the seed plus k"))
    add("--max-actions", type=_number(0), metavar="N", help=tr("stop a game after so many actions"))
    add("--save", type=Path, metavar="FILE", help=tr("save the last game"))


def _paths(parser: _Parser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help=tr("files or folders"))


def _corrections(parser: _Parser) -> None:
    _json(parser)
    deed = parser.add_subparsers(dest="deed", metavar="ACTION").add_parser
    _json(deed("list", help=tr("list them, with their faults (the default)")))
    named = (
        deed("show", help=tr("list the values that one changes")),
        deed("on", help=tr("use one in new games")),
        deed("off", help=tr("keep one, but do not use it")),
        deed("export", help=tr("copy one out, to give to somebody")),
    )
    for each in named:
        each.add_argument("name", metavar="NAME", help=tr("its name in the list"))
    _output(named[-1])
    _file(deed("import", help=tr("check a file, copy it in and switch it on")))


def _ratings(parser: _Parser) -> None:
    deed = parser.add_subparsers(dest="deed", metavar="ACTION", required=True).add_parser
    out = deed("export", help=tr("write a game’s ratings as CSV"))
    back = deed("import", help=tr("make a correction of the cells that differ"))
    for each in (out, back):
        summary = tr("a game’s id, as its scenarios’ ids begin")
        each.add_argument("game", type=_word, metavar="GAME", help=summary)
    _output(out)
    _file(back)


def _file(parser: _Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=tr("the file to read"))


def _folder(parser: _Parser) -> None:
    summary = tr("the folder to write in")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER", help=summary)


def _word(text: str) -> str:
    return text.strip().casefold()


def _setting(text: str) -> tuple[str, str]:
    name, _, value = map(_word, text.partition("="))
    if not name or not value:
        raise argparse.ArgumentTypeError(tr("expected NAME=VALUE, found '{text}'", text=text))
    return name, value


def _number(least: int | None) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            cause = tr("expected a whole number, found '{text}'", text=text)
            raise argparse.ArgumentTypeError(cause) from None
        if least is not None and number < least:
            raise argparse.ArgumentTypeError(tr("must be at least {n}", n=least))
        return number

    return read
