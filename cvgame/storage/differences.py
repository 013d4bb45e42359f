"""The difference between two stored values, as JSON. `docs/saves.md` gives the notation.

Python's == is never asked: it ignores a dict's order and takes True for 1, and a digest does not.
"""

from typing import Any, Final

from cvgame.engine.frozen import changed
from cvgame.engine.stored import (
    Json,
    StoredError,
    decode,
    encode,
    is_stored_as,
    stored_fields,
    stored_name,
)

_SAME: Final = object()
_PLAIN: Final = (str, int, bool)


def difference(old: Any, new: Any) -> Json:
    """What `patched` needs to make `new` from `old`."""
    change = _difference(old, new)
    return {} if change is _SAME else change


def _difference(old: Any, new: Any) -> Json:
    if old is new:
        return _SAME
    if type(old) is not type(new):
        return encode(new)
    if type(new) is tuple:
        return _of_tuples(old, new)
    if type(new) is dict:
        return _of_dicts(old, new)
    fields = stored_fields(new)
    if fields is None:
        return _SAME if old == new else encode(new)
    changes = {
        field: change
        for field in fields
        if (change := _difference(getattr(old, field), getattr(new, field))) is not _SAME
    }
    return {"~": stored_name(new), **changes} if changes else _SAME


def _of_tuples(old: tuple[Any, ...], new: tuple[Any, ...]) -> Json:
    if len(old) == len(new):
        changes = {
            str(index): change
            for index, (before, after) in enumerate(zip(old, new, strict=True))
            if before is not after and (change := _difference(before, after)) is not _SAME
        }
        return {"@": changes} if changes else _SAME
    shorter = min(len(old), len(new))
    head = tail = 0
    while head < shorter and _difference(old[head], new[head]) is _SAME:
        head += 1
    while head + tail < shorter and _difference(old[-1 - tail], new[-1 - tail]) is _SAME:
        tail += 1
    if not head and not tail:
        return encode(new)
    return {"<": head, "|": encode(new[head : len(new) - tail]), ">": tail}


def _of_dicts(old: dict[str, Any], new: dict[str, Any]) -> Json:
    changes = {}
    for key, item in new.items():
        if key not in old:
            changes[key] = encode({key: item})["%"][key]  # which also refuses a key that is no text
        elif old[key] is not item and (change := _difference(old[key], item)) is not _SAME:
            changes[key] = change
    result: dict[str, Json] = {"+": changes}
    if list(old) == list(new):
        return result if changes else _SAME
    if gone := [key for key in old if key not in new]:
        result["-"] = gone
    if [key for key in old if key in new] + [key for key in new if key not in old] != list(new):
        result["="] = list(new)
    return result


def patched(old: Any, change: Json) -> Any:
    """The new value, which shares all that is unchanged with the old."""
    if type(change) is not dict or "$" in change or "%" in change:
        return decode(change)
    if "~" in change and is_stored_as(old, change["~"]):
        fields = change.copy()
        del fields["~"]
        for key, item in fields.items():
            if type(item) not in _PLAIN:
                fields[key] = patched(getattr(old, key), item)
        return changed(old, fields)
    if "+" in change and type(old) is dict:
        new = old.copy()
        for key, item in change["+"].items():
            new[key] = patched(old.get(key), item)
        for key in change.get("-", ()):
            del new[key]
        return {key: new[key] for key in change["="]} if "=" in change else new
    if "@" in change and type(old) is tuple:
        items = list(old)
        for index, item in change["@"].items():
            items[int(index)] = patched(old[int(index)], item)
        return tuple(items)
    if "|" in change and type(old) is tuple:
        return (*old[: change["<"]], *decode(change["|"]), *old[len(old) - change[">"] :])
    if not change:
        return old
    raise StoredError("a difference does not fit the state before it")
