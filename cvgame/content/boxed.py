"""What every game does with its files, written once."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from cvgame.content.box import Box
from cvgame.content.edition import Edition, scenario_files, shipped_edition, shipped_if_read
from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.loader import Document, Misfit
from cvgame.content.ownership import corrected_figures, corrected_places, declared, own
from cvgame.content.respelling import leniently
from cvgame.content.salvage import together, wrong_names
from cvgame.content.shipped import kept_data
from cvgame.engine.rules import Rules
from cvgame.engine.stored import Json
from cvgame.engine.umpire import Umpire
from cvgame.engine.words import Words, t

CORRECTIONS = "corrections"


class BoxedGame(ABC):
    """A `Game` whose data its owner can correct."""

    box: Box
    title: Words
    umpire: Umpire[Any]

    @property
    def id(self) -> str:
        return self.box.game

    @abstractmethod
    def assemble(self, document: Document, edition: Edition) -> Json:
        """Check a scenario, and return it with all the data that it uses."""

    @abstractmethod
    def set_out(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> Rules[Any]:
        """Open what `assemble` returned, which a save may have kept since."""

    def gather(self, path: Path, edition: Edition | None = None) -> Json:
        """With the shipped data, unless given the owner's."""
        edition = edition or shipped_edition(self.box)
        document = edition.scenario(path)
        data = leniently(partial(self._checked, edition=edition), document)
        if not (files := declared(edition, edition.shipped_name(path))):
            return data
        owned = {"files": files, "places": corrected_places(edition)}
        if (plain := edition.with_shipped_figures()) is not edition:
            # A scenario may need the owner's counters, and then there is nothing to compare.
            with suppress(ContentError):
                shipped = leniently(partial(self.assemble, edition=plain), document)
                before = self.set_out(path.stem, shipped, {})
                owned |= corrected_figures(before, self.set_out(path.stem, data, {}))
        return data | {CORRECTIONS: owned}

    def _checked(self, document: Document, edition: Edition) -> Json:
        try:
            return self.assemble(document, edition)
        except Misfit as error:
            raise together(error.faults, self.wrong_names(document, edition)) from error

    def wrong_names(self, document: Document, edition: Edition) -> list[Fault]:
        """Those in a scenario, whatever else is wrong with it."""
        spare = next(map(Document, scenario_files(self.id).values()), None)
        check = partial(leniently, partial(self.assemble, edition=edition))
        return wrong_names(document, self.box.scenario, check, spare)

    def open(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> Rules[Any]:
        rules = self.set_out(scenario_id, data, options)
        rules.umpire = self.umpire
        if CORRECTIONS in data:
            with kept_data():
                own(rules, data[CORRECTIONS])
        return rules

    def kept(self, data: Json, part: str) -> Any:
        """A part's model, from the data that a game began with."""
        shipped = shipped_if_read(self.box)
        if shipped and data[part] == shipped.kept(part):
            return shipped.parts[part]
        return self.box.parts[part].model.model_validate(data[part])

    def check(self, path: Path, kind: str) -> None:
        document = Document(path)
        kinds = {part.kind: part for part in self.box.parts.values()}
        if part := kinds.get(kind):
            model = document.parse(part.model)
            document.report(
                part.faults(model, shipped_edition(self.box)) if part.faults else iter(())
            )
        elif kind in self.box.others:
            document.parse(self.box.others[kind])
        else:
            known = ("scenario", "correction", "map", *kinds, *self.box.others)
            raise ContentError(document.fault(("kind",), unknown(t("kind"), kind, known)))
