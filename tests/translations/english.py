"""Finding English in what a French player is shown."""

import re
from dataclasses import is_dataclass
from functools import cache

from cvgame.content.catalogue import Catalogue
from cvgame.content.folders import ASSETS, SCENARIOS
from cvgame.content.loader import Document
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Text, Wording, say
from cvgame.games.registry import GAMES
from tests.translations.merge import FRENCH

TITLES = [say(game.title) for game in GAMES.values()] + [
    "Stonewall Jackson’s Way",
    "All Green Alike",
]
KEPT = re.compile("|".join([*map(re.escape, TITLES), r"\{.*?\}"]))
"""The games' titles and placeholders stay as they are."""


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", KEPT.sub("", text)))


@cache
def shipped():
    paths = sorted((*ASSETS.rglob("*.yaml"), *SCENARIOS.rglob("*.yaml")))
    return {path: Document(path) for path in paths}


def _strings(data, key=None):
    if isinstance(data, dict):
        for name, value in data.items():
            yield None, str(name)
            yield from _strings(value, name)
    elif isinstance(data, list):
        for item in data:
            yield from _strings(item, key)
    else:
        yield key, str(data)


@cache
def english_words():
    """Those of the English texts that are in no French one, and in no name of a place or a man."""
    forms = Catalogue(FRENCH.read_text(encoding="utf-8")).forms
    texts = {"en": [*forms], "fr": [], "name": []}
    texts["fr"] += [re.sub("«.*?»", "", form) for each in forms.values() for form in each]
    for document in shipped().values():
        for key, text in _strings(document.data):
            texts.get(key, texts["name"]).append(text)
    english, french, names = (words_in("\n".join(each)) for each in texts.values())
    english, french = ({word.lower() for word in each} for each in (english, french))
    return {w for word in english - french for w in (word, word.capitalize())} - {
        name for name in names if name[0].isupper()
    }


def english_in(texts):
    """Each English word among them, with a text that has it."""
    return {word: text for text in set(texts) for word in words_in(text) & english_words()}


def shown(value, meant=True):
    """The texts within a description: its fields that are typed as `Words`, and not its ids."""
    if isinstance(value, Text | Wording) or (meant and isinstance(value, str)):
        yield say(value)
    elif isinstance(value, Refusal):
        yield str(value)
    elif is_dataclass(value) or hasattr(value, "_fields"):
        for name, worded in _fields(type(value)).items():
            yield from shown(getattr(value, name, None), worded)
    elif isinstance(value, dict):
        yield from shown(list(value.values()), meant)
    elif isinstance(value, tuple | list):
        for item in value:
            yield from shown(item, meant)


@cache
def _fields(kind):
    typed = {
        k: str(v) for each in kind.__mro__ for k, v in vars(each).get("__annotations__", {}).items()
    }
    return {name: "Word" in annotation for name, annotation in typed.items()}
