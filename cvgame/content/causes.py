"""Pydantic's errors, in a player's words."""

import re
from difflib import get_close_matches

from pydantic_core import ErrorDetails

from cvgame.content.faults import unknown
from cvgame.content.schema import Invalid, Stray
from cvgame.engine.words import Words, t

_LIST = t("a list")
_KEYS = t("keys with their values")
_EXPECTED: dict[str, Words] = {
    "int": t("a whole number"),
    "float": t("a number"),
    "finite": t("a number"),
    "bool": t("yes or no"),
    "string": t("text"),
    "date": t("a date such as 1862-06-09"),
    "none": t("nothing"),
    "list": _LIST,
    "tuple": _LIST,
    "set": _LIST,
    "frozen": _LIST,
    "sequence": _LIST,
    "dict": _KEYS,
    "mapping": _KEYS,
    "model": _KEYS,
}
_WRONG_TYPE = re.compile(r"_type|_parsing|_from_|_number|_required|sequence_str")
_LONGEST_SHOWN = 40


def expected(error: ErrorDetails) -> Words | None:
    """What should have stood there, if the error is a value of the wrong type."""
    kind = error["type"]
    if kind == "literal_error":
        return " / ".join(keywords(error))
    return _EXPECTED.get(kind.split("_")[0]) if _WRONG_TYPE.search(kind) else None


def mismatch(errors: list[ErrorDetails]) -> Words:
    """One cause for a value that is of none of the types allowed."""
    value = errors[0]["input"]
    known = [word for error in errors for word in keywords(error)]
    if isinstance(value, str) and get_close_matches(value.casefold(), known):
        return unknown(t("word"), value, known)
    wanted, *others = dict.fromkeys(expected(error) or "" for error in errors)
    for other in others:
        wanted = t("{first} or {second}", first=wanted, second=other)
    return t("expected {wanted}, found {found}", wanted=wanted, found=_found(value))


def cause(error: ErrorDetails) -> Words:
    kind, limits, value = error["type"], error.get("ctx", {}), error["input"]
    last = error["loc"][-1] if error["loc"] else ""
    if kind == "extra_forbidden":
        return unknown(t("key"), str(last), value.known if isinstance(value, Stray) else ())
    if kind == "missing" and isinstance(last, int):
        return t("item {n} of the list is missing", n=last + 1)
    if kind == "missing":
        return t("'{key}' is missing", key=last)
    if isinstance(raised := limits.get("error"), Exception):
        return raised.cause if isinstance(raised, Invalid) else str(raised)
    limit = str(next((limits[key] for key in limits if key not in ("field_type",)), ""))
    causes = {
        "greater_than": t("must be more than {n}", n=limit),
        "greater_than_equal": t("must be at least {n}", n=limit),
        "less_than": t("must be less than {n}", n=limit),
        "less_than_equal": t("must be at most {n}", n=limit),
        "too_short": t("the list needs at least {n}", n=limit),
        "too_long": t("the list takes at most {n}", n=limit),
    }
    return causes.get(kind, error["msg"])


def keywords(error: ErrorDetails) -> list[str]:
    if error["type"] != "literal_error":
        return []
    return [word.strip("'") for word in re.split(", | or ", error["ctx"]["expected"])]


def _found(value: object) -> Words:
    if value is None:
        return t("nothing")
    if isinstance(value, list | tuple | dict):
        return _KEYS if isinstance(value, dict) else _LIST
    text = " ".join(str(value).split())
    return f"'{text}'" if len(text) <= _LONGEST_SHOWN else f"'{text[:_LONGEST_SHOWN]}…'"
