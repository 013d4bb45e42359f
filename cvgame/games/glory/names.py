"""A counter's or a command's id is its English name; this words it for any language."""

import re
from collections.abc import Iterable
from functools import cache

from cvgame.engine.words import Words, t


@cache
def _worded(name: str) -> Words:
    if found := re.fullmatch(r"(.+) (guns|cavalry)( \w+)?", name):
        own, part = _worded(found[1]), found[3] or ""
        if found[2] == "guns":
            return t("{name} guns{part}", name=own, part=part)
        return t("{name} cavalry{part}", name=own, part=part)
    if name.startswith("Gen. "):
        return t("Gen. {name}", name=name.removeprefix("Gen. "))
    if name.endswith("’s Corps"):
        return t("{name}’s Corps", name=name.removesuffix("’s Corps"))
    if name.endswith("’s Cavalry"):
        return t("{name}’s Cavalry", name=name.removesuffix("’s Cavalry"))
    if name.endswith(" Reserve"):
        return t("{name} Reserve", name=name.removesuffix(" Reserve"))
    return {"Artillery": t("Artillery"), "Cavalry Corps": t("Cavalry Corps")}.get(name, name)


def called(name: Words) -> Words:
    return _worded(name) if isinstance(name, str) else name


def all_called(names: Iterable[Words]) -> tuple[Words, ...]:
    return tuple(map(called, names))
