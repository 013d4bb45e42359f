"""Finding and opening what a player names: a scenario's id, a scenario file or a save."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from cvgame.content.box import Box
from cvgame.content.boxed import BoxedGame
from cvgame.content.corrections import STEP, Correction
from cvgame.content.edition import Edition, scenario_files, shipped_edition
from cvgame.content.faults import ContentError, Fault, misspelt, unknown
from cvgame.content.files import put_in_place, writing
from cvgame.content.folders import SCENARIOS
from cvgame.content.loader import Document
from cvgame.content.overlay import Mark
from cvgame.content.ratings_csv import read_ratings
from cvgame.content.salvage import together
from cvgame.engine.door import Moment
from cvgame.engine.match import Match
from cvgame.engine.rules import About, Game, Rules
from cvgame.engine.sides import Side
from cvgame.engine.steps import State
from cvgame.engine.stored import Json
from cvgame.engine.view import View
from cvgame.engine.words import Words, t
from cvgame.storage import saves
from cvgame.storage.corrections import (
    Corrections,
    Kept,
    corrections_folder,
    file_name,
    in_force,
    keep,
    lay,
    present,
    stamps,
)
from cvgame.storage.home import data_folder
from cvgame.storage.saves import SavedGame
from cvgame.storage.trials import Refused, gathered, shipped_scenario, wrong_set_ups

Options = Mapping[str, str]

OWN = "own/"
"""Begins the id of a scenario that the owner wrote."""


class Library:
    """Its methods raise `ContentError` for a bad target or option."""

    def __init__(self, games: Mapping[str, Game], folder: Path = SCENARIOS) -> None:
        self.games = games
        self.folder = folder
        self.corrections = Corrections(self.verify)
        self._left_out: dict[str, Refused] = {}
        self._unlisted: list[Fault] = []

    def titles(self) -> dict[str, Words]:
        """Each game's, by id. The registry knows them without importing every game."""
        title = getattr(self.games, "title", lambda game: self.games[game].title)
        return {game: title(game) for game in self.games}

    def files(self) -> dict[str, Path]:
        """Each shipped scenario's file, by id."""
        return {
            f"{game}/{path.stem}": path
            for game in self.games
            for path in sorted((self.folder / game).glob("*.yaml"))
        }

    @staticmethod
    def own_folder() -> Path:
        return data_folder() / "scenarios"

    def own_files(self) -> dict[str, Path]:
        return {OWN + path.stem: path for path, *_ in stamps(self.own_folder())}

    def has_own(self, name: str) -> bool:
        """On Windows and macOS, a name in other capitals is the same file."""
        return OWN + name in self.own_files() or (self.own_folder() / f"{name}.yaml").exists()

    def path_of(self, scenario: str) -> Path | None:
        return (self.own_files() if scenario.startswith(OWN) else self.files()).get(scenario)

    def scenarios(self) -> list[About]:
        """The shipped ones, then the owner's."""
        return [self.rules(scenario).about for scenario in self.files()] + [
            rules.about for rules in self.own_scenarios()
        ]

    def own_scenarios(self, game: str | None = None) -> list[Rules[Any]]:
        """Those of one game, or of all. One that cannot be opened is left to `warnings`."""
        found, self._unlisted = [], []
        for scenario, path in self.own_files().items():
            try:
                document = Document.despite_repeats(path)
                # An army sheet may lie beside the scenario that names it.
                is_sheet = document.keyword("kind") == "army-sheet"
                if not is_sheet and game in (self.game_of(document).id, None):
                    found.append(self.rules(scenario))
            except ContentError as error:
                self._unlisted += (f._replace(path=f.path or path) for f in error.faults)
        return found

    def warnings(self, game: str | None = None) -> list[Fault]:
        """Why files of the owner's were left out of what has been opened or listed."""
        found: list[Fault] = []
        for kept in (kept for kept in self.corrections.files() if kept.on):
            found += kept.faults
            if correction := kept.correction:
                found += self._wrong_game(correction)
                for left_out in self._left_out.values() if game in (correction.game, None) else ():
                    found += left_out.get(correction, ())
        return list(dict.fromkeys(found + self._unlisted))

    def stamp(self) -> object:
        """Differs whenever a file of the owner's that bears on the scenarios has changed."""
        return stamps(corrections_folder()), stamps(self.own_folder())

    def rules(
        self, target: str, options: Options | None = None, draft: Correction | None = None
    ) -> Rules[Any]:
        """A `draft` is laid on as if it were saved."""
        if saved := self.saved(target, options):
            return saved.match.rules
        path = self.path_of(target) or self._file(target)
        if target in self.files():
            game, name = self.games[path.parent.name], target
        else:
            game = self._game_of_scenario(path)
            name = self._id_of(path, game)
        return game.open(name, self._gather(game, name, path, draft), options or {})

    def data(self, game: str, draft: Correction | None = None) -> Edition:
        """A game's components as the owner has them."""
        boxes = {box.game: box for box in self.boxes()}
        if game not in boxes:
            raise ContentError(Fault(unknown(t("game"), game, boxes)))
        return present(boxes[game], draft)

    def boxes(self) -> list[Box]:
        return [game.box for game in self.games.values() if isinstance(game, BoxedGame)]

    def marks(self, kept: Kept) -> tuple[Mark, ...]:
        """What a sound correction changes, whether it is on or not."""
        if (correction := kept.correction) is None or kept.faults:
            return ()
        layers = self.data(correction.game, correction).layers
        return next(layer.marks for layer in layers if layer.correction is correction)

    def import_ratings(self, game: str, path: Path) -> tuple[str, tuple[Mark, ...]]:
        """Keep a spreadsheet's differences in the game's correction of ratings. Returns them."""
        name = f"{game}-ratings"
        kept = next((each for each in self.corrections.all() if each.name == name), None)
        if kept and kept.faults:
            raise ContentError(*kept.faults)
        old = kept.correction if kept and kept.correction else Correction(game, name)
        before = self.data(game, old)
        new = read_ratings(path, before, Correction(game, name))
        if not new.changes:
            return name, ()
        draft = old.update(new.changes)
        after = self.data(game, draft)
        marks = before.corrected(new).layers[-1].marks
        for mark in marks:
            if (later := after.owned[mark.address]) is not draft:
                cause = t(
                    "'{name}' also corrects {value}, and has the last word; change it there",
                    name=later.name,
                    value=STEP.join(mark.address[1:]),
                )
                raise ContentError(Fault(cause, path))
        self.corrections.save(draft)
        return name, marks

    def verify(self, correction: Correction) -> None:
        """Raise all that is wrong with it in any shipped scenario, among the others that are on."""
        if faults := self._wrong_game(correction):
            raise ContentError(*faults)
        game = cast(BoxedGame, self.games[correction.game])
        try:
            self.data(correction.game, correction)
        except ContentError as error:
            raise together(error.faults, wrong_set_ups(game, correction)) from error
        for path in scenario_files(game.id).values():
            refused = shipped_scenario(game, path, in_force(game.id, correction))[1]
            faults += refused.get(correction, ())
        if faults:
            raise ContentError(*faults)

    def save_scenario(self, name: str, text: str) -> str:
        """Keep a sound scenario among the owner's, in the place of a namesake. Returns its id."""
        path = self.own_files().get(OWN + name) or self.own_folder() / f"{file_name(name)}.yaml"
        trial = keep(path.with_name(f".{path.name}"), text)
        try:
            self.rules(str(trial))
            with writing(path):
                put_in_place(trial, path)
        except ContentError as error:
            faults = (f._replace(path=path) if f.path == trial else f for f in error.faults)
            raise ContentError(*faults) from error
        finally:
            trial.unlink(missing_ok=True)
        return OWN + path.stem

    def _wrong_game(self, correction: Correction) -> list[Fault]:
        known = [box.game for box in self.boxes()]
        if correction.game in known:
            return []
        return [correction.source.fault(("game",), unknown(t("game"), correction.game, known))]

    def _game_of_scenario(self, path: Path) -> Game:
        document = Document.despite_repeats(path)
        if (kind := document.keyword("kind")) not in (None, "scenario"):
            cause = t("this is no scenario or save: its kind is '{kind}'", kind=kind or "")
            slip = misspelt(t("kind"), kind or "", "scenario")
            raise ContentError(document.fault(("kind",), slip or cause))
        return self.game_of(document)

    def _gather(self, game: Game, name: str, path: Path, draft: Correction | None) -> Json:
        if not isinstance(game, BoxedGame):
            return game.gather(path)
        corrections = in_force(game.id, draft)
        if shipped_edition(game.box).shipped_name(path):
            data, refused = shipped_scenario(game, path, corrections)
        else:
            edition, refused = lay(game.box, corrections)
            data = gathered(game, path, edition, rehearsed=True)
        if draft is None:
            self._left_out[name] = refused
        elif draft in refused:
            raise ContentError(*refused[draft])
        return data

    def open(self, target: str, seed: int, options: Options | None = None) -> Match:
        """A new match, or a saved one, which keeps its own seed."""
        saved = self.saved(target, options)
        return saved.match if saved else Match.start(self.rules(target, options), seed)

    def saved(self, target: str, options: Options | None = None) -> SavedGame | None:
        """The saved game, or None if the target is a scenario."""
        if self.path_of(target) or not saves.is_save(path := self._file(target)):
            return None
        saved = saves.load(path, self.games)
        saves.check_options(saved.match, options or {}, path)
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
        known = [*self.files(), *self.own_files()]
        meant = [each for each in known if each.endswith(f"/{target.casefold()}")]
        raise ContentError(Fault(unknown(t("scenario"), target, meant or known)))

    def _id_of(self, path: Path, game: Game) -> str:
        """Somebody's own file is never taken for the shipped scenario of the same name."""
        shipped = path.resolve().parent == (self.folder / game.id).resolve()
        own = path.resolve().parent == self.own_folder().resolve()
        return f"{game.id}/{path.stem}" if shipped else OWN * own + path.stem


def printed_setup(rules: Rules[Any], side: Side | None = None) -> View:
    """The scenario as its book sets it up, before any step has run or anything has arrived."""
    position, steps = rules.begin()
    return View(rules, Moment(State(position, steps[::-1]), None), side)
