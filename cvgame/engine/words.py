"""Player-facing text as data, put into a language only when it is shown.

`t` and `tn` mark a message for later, as rules need; `tr` and `trn` translate at once. A plain
`str` is somebody's own text: it is never translated, and never read as a template.
"""

import gettext
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from cvgame.engine import french
from cvgame.engine.stored import stored

CONTEXT = "\x04"
"""As in gettext, it parts a message's sense from the message."""


@stored("wording")
class Wording:
    """Text that a data file gives in both languages."""

    en: str
    fr: str = ""


@stored("text")
class Text:
    """A catalogue message and its values. With `plural`, the value `n` chooses the form."""

    message: str
    values: "tuple[tuple[str, Value], ...]" = ()
    plural: str = ""


Words: TypeAlias = str | Wording | Text
Value: TypeAlias = Words | int | tuple[Words, ...]

_language = "en"
_catalogue = gettext.NullTranslations()


def speak(language: str, catalogue: gettext.NullTranslations) -> None:
    """Choose the language of everything shown from now on."""
    global _language, _catalogue
    _language, _catalogue = language, catalogue


def language() -> str:
    return _language


def t(message: str, /, **values: Value) -> Text:
    return Text(message, tuple(values.items())) if values else _bare(message)


_bare = lru_cache(maxsize=4096)(Text)


def tc(sense: str, message: str, /, **values: Value) -> Text:
    """A message that is translated otherwise in this sense: March the month, not the move."""
    return Text(sense + CONTEXT + message, tuple(values.items()))


def tn(singular: str, plural: str, n: int, /, **values: Value) -> Text:
    return Text(singular, (("n", n), *values.items()), plural)


def tr(message: str, /, **values: Value) -> str:
    return say(t(message, **values))


def trn(singular: str, plural: str, n: int, /, **values: Value) -> str:
    return say(tn(singular, plural, n, **values))


def say(words: Value) -> str:
    """Plain text in the present language. A tuple becomes a list with commas."""
    if isinstance(words, str | int):
        return str(words)
    if isinstance(words, Wording):
        return words.fr if _language == "fr" and words.fr else words.en
    if isinstance(words, tuple):
        return ", ".join(say(item) for item in words)
    values = dict(words.values)
    count = values.get("n")
    if words.plural and isinstance(count, int):
        template = _catalogue.ngettext(words.message, words.plural, count)
    else:
        template = _catalogue.gettext(words.message).rpartition(CONTEXT)[2]
    said = {name: say(value) for name, value in values.items()}
    if _language == "fr":
        titled = [name for name, value in values.items() if isinstance(value, Text | Wording)]
        return french.fill(template, said, titled)
    return template.format_map(said)


def listed(items: Iterable[Words]) -> Text:
    return t("{list}", list=tuple(items))


def cited(text: Words, rule: str) -> Words:
    return t("{text} ({rule})", text=text, rule=rule) if rule else text


@lru_cache(maxsize=256)
def halves(count: int) -> str:
    """A number of halves as it is printed: 7 is 3½."""
    whole, half = divmod(count, 2)
    return f"{whole or ''}½" if half else str(whole)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
