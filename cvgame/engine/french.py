"""French grammar round a message's values, which no translation can know beforehand.

After “de”, “à” and “que” a value is elided or contracted unasked: “d’Ewell”, “du dépôt 2”,
“à l’Union”, “en 2207”. A placeholder asks for anything else by one of `FORMS`: `{side:Le}`.
"""

import re
from collections.abc import Callable, Container, Mapping
from functools import cache
from string import Formatter

_NOUNS = {
    "le ": "Bois Bosquet Bâtiment Carrefour Champ Chariot Chemin Comté Corps Dépôt Détachement"
    " Leurre Marqueur Mur Pont Ruisseau",
    "la ": "Barrière Batterie Brigade Cavalerie Clôture Colline Confédération Crête Ferme Haie Pile"
    " Prairie Rivière Route Réserve Troupe",
    "l’": "Aile Armée Arrière-garde Union Église",
}
_ARTICLES = {noun: article for article, nouns in _NOUNS.items() for noun in nouns.split()}
"""The common nouns with which the program's own titles begin."""
_PROPER = ("Union", "Confédération")
_PLACES = ("place", "places", "hex", "at")
_CONTRACTED = {"de le ": "du ", "de les ": "des ", "à le ": "au ", "à les ": "aux "}

_LINK = re.compile(r"\b(de|à|que) $")
_ARTICLE = re.compile(r"[Ll](?:es? |a |’)")
_VOWEL = re.compile(r"(?![IVX]+\b)[AEIOUÉÈÊÎaeiouéèêî]")
_FLAT = re.compile(r"les? feuilles |la (?:feuille|ligne|rive) ")
_HEX = re.compile(r"[A-Z]?\d{4}\b")


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _definite(title: str) -> str:
    noun = title.partition(" ")[0]
    if noun in _ARTICLES:
        return _ARTICLES[noun] + (title if noun in _PROPER else _lowered(title))
    return _lowered(title) if _ARTICLE.match(title) else title


def _opening(title: str) -> str:
    text = _definite(title)
    return text[:1].upper() + text[1:]


FORMS: dict[str, Callable[[str], str]] = {
    "le": _definite,
    "Le": _opening,
    "min": _lowered,
    "dec": lambda number: number.replace(".", ","),
    "h": lambda time: re.sub(r"^0?(\d\d?)(\d\d)$", "\\1\u00a0h\u00a0\\2", time),
    "er": lambda day: "1er" if day == "1" else day,
}
_OF_TITLES = ("le", "Le", "min")


def _linked(link: str, text: str, titled: bool, place: bool) -> str:
    text = _definite(text) if titled else text
    article = found[0] if titled and (found := _ARTICLE.match(text)) else ""
    if link == "à" and place and (article or _HEX.match(text)):
        return f"{'sur' if _FLAT.match(text) else 'dans' if article else 'en'} {text}"
    if contracted := _CONTRACTED.get(f"{link} {article}"):
        return contracted + text.removeprefix(article)
    return f"{link[:-1]}’{text}" if link != "à" and _VOWEL.match(text) else f"{link} {text}"


@cache
def _parts(template: str) -> tuple[tuple[str, str, str | None, str], ...]:
    """Each placeholder's name and form, after the text and the linking word before it."""
    parts = []
    for text, name, form, _ in Formatter().parse(template):
        link = _LINK.search(text) if name and form in ("", "le") else None
        before, word = (text[: link.start()], link[1]) if link else (text, "")
        parts.append((before, word, name, form or ""))
    return tuple(parts)


def fill(template: str, values: Mapping[str, str], titled: Container[str]) -> str:
    """Only the `titled` values, the program's own words, gain an article or lose a capital."""
    said = []
    for text, link, name, form in _parts(template):
        value = values[name] if name else ""
        if link:
            value = _linked(link, value, name in titled, name in _PLACES)
        elif form and (name in titled or form not in _OF_TITLES):
            value = FORMS[form](value)
        said += [text, value]
    return "".join(said)
