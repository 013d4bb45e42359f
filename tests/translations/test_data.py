import re
from functools import cache

from pydantic import BaseModel

from cvgame.atlas.geography import Geography
from cvgame.content.schema import Bilingual
from cvgame.content.teaching import Briefings, Lesson, Summary
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.translations.english import shipped

COMMON = {"map": Geography, "lesson": Lesson, "briefings": Briefings, "rules-summary": Summary}
NAMES = {
    *("Alabama", "Arkansas", "Centre", "Delaware", "Illinois", "Indiana", "Kentucky", "Maryland"),
    *("Mississippi", "Missouri", "New Jersey", "Ohio", "Tennessee", "Texas"),
    *("Allegheny Mountains", "Blue Ridge", "Bull Run Mts.", "Catoctin Mountain", "Cedar Mountain"),
    *("Great North Mountain", "Massanutten", "North Mountain", "Pritchard's Hill", "Sandy Ridge"),
    *("Shenandoah Mountain", "South Mountain", "The Wilderness", "Cedar Run", "Hogg Run"),
    *("Chancellorsville", "Fredericksburg", "Hamilton's Crossing", "Kernstown"),
    *("Telegraph Road", "Valley Pike"),
}
"""The same in both languages, as are hexes and years."""


@cache
def models():
    found = {None: COMMON}
    for box in Library(GAMES).boxes():
        parts = {part.kind: part.model for part in box.parts.values()}
        found[box.game] = COMMON | parts | {"scenario": box.scenario}
    return found


def texts(value, prose=False):
    """Each value of a field that may be given in two languages."""
    if isinstance(value, Bilingual) or (prose and isinstance(value, str) and value):
        yield value
    elif isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            yield from texts(getattr(value, name), "Bilingual" in str(field.annotation))
    elif isinstance(value, dict | tuple | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts(item, prose)


@cache
def all_texts():
    return [
        (path.name, text)
        for path, file in shipped().items()
        for text in texts(file.parse(models()[file.keyword("game")][file.keyword("kind")]))
    ]


def test_every_text_in_the_shipped_data_has_its_french():
    assert len(all_texts()) > 1000
    bare = {getattr(text, "en", text) for _, text in all_texts() if not getattr(text, "fr", "")}
    assert {text for text in bare - NAMES if not re.fullmatch(r"[A-Z]?\d+", text)} == set()


def test_no_line_of_data_can_break_before_french_punctuation():
    french = [getattr(text, "fr", "") for _, text in all_texts()]
    assert [text for text in french if re.search(r" [:;?!»]|« |'", text)] == []
