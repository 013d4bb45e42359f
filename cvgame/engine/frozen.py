"""Frozen dataclasses that are quick to make and to copy: the rules do little else.

The standard ones set each field through a call of `object.__setattr__`. These are filled in as
a draft, a twin class that is not frozen, and then given their own class.
"""

import dataclasses
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

T = TypeVar("T")

_COPIERS: dict[type, Callable[[Any, dict[str, Any]], Any]] = {}
_FEW = 3
"""So few fields are set more quickly through their slots than a draft is made."""

_SOURCE = """
def __init__(self, {parameters}):
    {fill}

def copy(record, changes):
    self = _Draft()
    {copy}
    for name in changes:
        if name not in _names:
            raise TypeError(f"{{_Record.__name__}} has no field {{name!r}}")
        setattr(self, name, changes[name])
    self.__class__ = _Record
    return self
"""


def frozen(cls: Any) -> Any:
    """As `dataclass(frozen=True, slots=True)`. Only another such class may extend it."""

    def first(self: Any, /, *arguments: Any, **named: Any) -> None:
        """Compiling for every record at import would slow the launch."""
        _compile(record)
        record.__init__(self, *arguments, **named)

    cls.__init__ = first
    record: Any = dataclasses.dataclass(frozen=True, slots=True, init=False)(cls)
    return record


def _compile(record: Any) -> None:
    fields = dataclasses.fields(record)
    thawed = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    scope: dict[str, Any] = {
        "_Record": record,
        "_Draft": type(record)(record.__name__, (record,), thawed | {"__slots__": ()}),
        "_names": frozenset(field.name for field in fields),
        "_become": vars(object)["__class__"].__set__,
    }
    parameters, values = [], {}
    for field in fields:
        name, default = field.name, f"_default_{field.name}"
        if field.default_factory is not dataclasses.MISSING:
            scope[default] = field.default_factory
            values[name] = f"{default}() if {name} is {default} else {name}"
        else:
            scope[default] = field.default
            values[name] = name
        parameters.append(name if scope[default] is dataclasses.MISSING else f"{name}={default}")
    if len(fields) <= _FEW:
        scope |= {f"_set_{name}": getattr(record, name).__set__ for name in values}
        fill = [f"_set_{name}(self, {value})" for name, value in values.items()] or ["pass"]
    else:
        fill = [f"self.{name} = {value}" for name, value in values.items()]
        fill = ["_become(self, _Draft)", *fill, "self.__class__ = _Record"]
    copy = [f"self.{name} = record.{name}" for name in values]
    exec(
        _SOURCE.format(parameters=", ".join(parameters), fill=";".join(fill), copy=";".join(copy)),
        scope,
    )
    scope["__init__"].__qualname__ = f"{record.__qualname__}.__init__"
    _COPIERS[record], record.__init__ = scope["copy"], scope["__init__"]


def changed(record: T, changes: dict[str, Any]) -> T:
    """As `replace`, for a caller that has the changes in a dict already."""
    made: T = _COPIERS.get(type(record), _copy_slowly)(record, changes)
    return made


def _copy_slowly(record: Any, changes: dict[str, Any]) -> Any:
    return dataclasses.replace(record, **changes)


if TYPE_CHECKING:  # mypy checks the changes against the fields only under this name
    from dataclasses import replace as replace
else:

    def replace(record, /, **changes):
        """As `dataclasses.replace`, and several times quicker for a stored record."""
        return _COPIERS.get(type(record), _copy_slowly)(record, changes)
