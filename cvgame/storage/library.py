"""Finding and opening what a player names: a scenario's id, a scenario file or a save."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.folders import SCENARIOS
from cvgame.content.loader import Document
from cvgame.engine.door import Moment
from cvgame.engine.match import Match
from cvgame.engine.rules import About, Game, Rules
from cvgame.engine.sides import Side
from cvgame.engine.steps import State
from cvgame.engine.stored import Json
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.storage import saves
from cvgame.storage.saves import SavedGame

Options = Mapping[str, str]


class Library:
    """Its methods raise `ContentError` for a bad target or option."""

    def __init__(self, games: Mapping[str, Game], folder: Path = SCENARIOS) -> None:
        self.games = games
        self.folder = folder
        self._gathered: dict[str, Json] = {}

    def files(self) -> dict[str, Path]:
        """Each shipped scenario's file, by id."""
        return {
            f"{game}/{path.stem}": path
            for game in self.games
            for path in sorted((self.folder / game).glob("*.yaml"))
        }

    def scenarios(self) -> list[About]:
        return [self.rules(scenario).about for scenario in self.files()]

    def rules(self, target: str, options: Options | None = None) -> Rules[Any]:
        if saved := self.saved(target, options):
            return saved.match.rules
        if path := self.files().get(target):
            game = self.games[path.parent.name]
            if target not in self._gathered:
                self._gathered[target] = game.gather(path)
            return game.open(target, self._gathered[target], options or {})
        path = self._file(target)
        document = Document(path)
        if (kind := document.keyword("kind")) not in (None, "scenario"):
            cause = t("this is no scenario or save: its kind is '{kind}'", kind=kind or "")
            raise ContentError(document.fault(("kind",), cause))
        game = self.game_of(document)
        return game.open(self._id_of(path, game), game.gather(path), options or {})

    def open(self, target: str, seed: int, options: Options | None = None) -> Match:
        """A new match, or a saved one, which keeps its own seed."""
        saved = self.saved(target, options)
        return saved.match if saved else Match.start(self.rules(target, options), seed)

    def saved(self, target: str, options: Options | None = None) -> SavedGame | None:
        """The saved game, or None if the target is a scenario."""
        if target in self.files() or not saves.is_save(path := self._file(target)):
            return None
        saved = saves.load(path, self.games)
        for name, value in (options or {}).items():
            if saved.match.rules.options.get(name) != value:
                cause = t("a saved game keeps its options; '{name}' cannot be changed", name=name)
                raise ContentError(Fault(cause, path))
        return saved

    def game_of(self, document: Document) -> Game:
        name = document.keyword("game")
        if name is None:
            cause = t("'game' is missing; it is one of: {games}", games=tuple(self.games))
            raise ContentError(document.fault(("game",), cause))
        if name not in self.games:
            raise ContentError(document.fault(("game",), unknown(t("game"), name, self.games)))
        return self.games[name]

    def _file(self, target: str) -> Path:
        path = Path(target)
        with suppress(OSError):
            if path.suffix or path.is_file():
                return path
        known = list(self.files())
        meant = [each for each in known if each.endswith(f"/{target.casefold()}")]
        raise ContentError(Fault(unknown(t("scenario"), target, meant or known)))

    def _id_of(self, path: Path, game: Game) -> str:
        """Somebody's own file is never taken for the shipped scenario of the same name."""
        shipped = path.resolve().parent == (self.folder / game.id).resolve()
        return f"{game.id}/{path.stem}" if shipped else path.stem


def printed_setup(rules: Rules[Any], side: Side | None = None) -> View:
    """The scenario as its book sets it up, before any step has run or anything has arrived."""
    position, steps = rules.begin()
    return View(rules, Moment(State(position, steps[::-1]), None), side)
