"""Dates as people write them. One that could mean two days is refused."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from typing import Annotated, Any, TypeAlias

from pydantic import BeforeValidator

from cvgame.content.schema import Invalid
from cvgame.engine.words import t

_MONTHS = (
    "january february march april may june july august september october november december",
    "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
)
_LONGEST = 40
_MIDNIGHT = re.compile(r"[t ]00:00(:00)?$")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th|er)\b")


def _months(word: str) -> set[int]:
    named = (each for names in _MONTHS for each in enumerate(names.split(), 1))
    return {number for number, name in named if len(word) >= 3 and name.startswith(word)}


def _readings(text: str) -> set[date]:
    text = unicodedata.normalize("NFD", text.casefold()).encode("ascii", "ignore").decode()
    parts = re.findall(r"\d+|[a-z]+", _ORDINAL.sub("", _MIDNIGHT.sub("", text)))
    if len(parts) == 1 and len(text) == 8:
        parts = [text[:4], text[4:6], text[6:]]
    if len(parts) != 3:
        return set()
    a, b, c = parts
    orders = [(a, b, c)] if len(a) == 4 and a.isdigit() else [(c, a, b), (c, b, a)]
    found = set()
    for year, month, day in orders:
        for number in {int(month)} if month.isdigit() else _months(month):
            with suppress(ValueError, OverflowError):
                found |= {date(int(year), number, int(day))} if len(year) == 4 else set()
    return found


def _day(value: Any) -> Any:
    if not isinstance(value, str | int):
        return value
    text = re.sub(r"[\s‐-―]+", " ", str(value))[:_LONGEST]
    days = sorted(_readings(text))
    if not days:
        raise Invalid(t("'{text}' is no date; write one as 1862-06-09", text=text))
    if len(days) > 1:
        choices = tuple(map(str, days))
        raise Invalid(t("'{name}' is ambiguous; write one of: {names}", name=text, names=choices))
    return days[0]


Day: TypeAlias = Annotated[date, BeforeValidator(_day)]
