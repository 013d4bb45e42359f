"""The files that teach a game: its rules summary, its lesson and its scenarios' aims."""

import re
import unicodedata
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from cvgame.content.folders import ASSETS
from cvgame.content.loader import load
from cvgame.content.schema import DataFile, Invalid, Model, Name, Prose, words
from cvgame.engine.sides import Side
from cvgame.engine.words import say, t

_TYPED = str.maketrans("’−–″", "'--\"")


def sections_in(citation: str) -> list[str]:
    """A citation may name several: "7.0, 8.0"."""
    return [each for part in re.split(r",| and ", citation) if (each := part.strip())]


def unaccented(text: str) -> str:
    """Without case or accents, and letter for letter, so that a match can be found in `text`."""
    typed = text.translate(_TYPED)
    return "".join(unicodedata.normalize("NFKD", each.lower())[0] for each in typed)


def _listed(value: Any) -> Any:
    return sections_in(str(value)) if isinstance(value, str | int) else value


Names = Annotated[tuple[Name, ...], BeforeValidator(_listed)]
Basis = Literal["rulebook", "reconstructed"]


class Entry(Model):
    sections: Names = Field(min_length=1)
    title: Prose
    text: Prose
    ruling: Prose = ""
    """What we decided where the book is silent or wrong."""
    origin: Basis | None = None
    """If it is not its chapter's."""


class Chapter(Model):
    title: Prose
    origin: Basis = "rulebook"
    entries: tuple[Entry, ...] = Field(min_length=1)


class Summary(DataFile):
    note: Prose
    chapters: tuple[Chapter, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _one_entry_a_section(self) -> "Summary":
        cited = [s for chapter in self.chapters for e in chapter.entries for s in e.sections]
        for section in cited:
            if cited.count(section) > 1:
                raise Invalid(t("'{key}' is given twice", key=section))
        return self


class Topic(Model):
    """One kind of decision."""

    steps: Names = Field(min_length=1)
    """The stored names of the steps that ask it, without the game's."""
    title: Prose
    text: Prose
    do: Prose
    point: Names = ("map",)
    """The first in sight is ringed: `map`, `hand`, `form`, an offer's button, or `any` button."""


class Lesson(DataFile):
    scenario: Name
    side: Side
    seed: int
    favourites: Names = ()
    """On the map, these pieces are pointed at before others."""
    welcome: Prose
    topics: tuple[Topic, ...]
    closing: Prose

    @cached_property
    def by_step(self) -> dict[str, Topic]:
        return {f"{self.game}.{step}": topic for topic in self.topics for step in topic.steps}


class Briefings(DataFile):
    aims: dict[Name, dict[Side, Prose]]
    """By the scenario's name and the side."""


KINDS: dict[str, type[DataFile]] = {
    "rules-summary": Summary,
    "lesson": Lesson,
    "briefings": Briefings,
}


def _path(folder: str, game: str) -> Path | None:
    path = ASSETS / folder / f"{game}.yaml"
    return path if path.is_file() else None


@cache
def summary_of(game: str) -> Summary | None:
    return load(path, Summary) if (path := _path("rules", game)) else None


@cache
def lesson_of(game: str) -> Lesson | None:
    return load(path, Lesson) if (path := _path("lessons", game)) else None


@cache
def _briefings(game: str) -> Briefings | None:
    return load(path, Briefings) if (path := _path("briefings", game)) else None


def aims_of(scenario: str) -> dict[Side, str]:
    """What each side is after, in the present language; nothing, for an owner's scenario."""
    game, _, name = scenario.partition("/")
    briefings = _briefings(game) if name else None
    aims = briefings.aims.get(name, {}) if briefings else {}
    return {side: say(words(aim)) for side, aim in aims.items()}
