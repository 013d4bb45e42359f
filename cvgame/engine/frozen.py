"""Frozen dataclasses that are quick to make and to copy: the rules do little else.

The standard ones set each field through a call of `object.__setattr__`. These are filled in as
a draft, a twin class that is not frozen, and then given their own class.
"""

import dataclasses
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

_COPIERS: dict[type, Callable[[Any, dict[str, Any]], Any]] = {}

_SOURCE = """
def __init__(self, {parameters}):
    _set(self, "__class__", _Draft)
    {fill}
    self.__class__ = _Record

def copy(record, changes):
    self = _new(_Draft)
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
    thawed = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope: dict[str, Any] = {
        "_Record": record,
        "_Draft": type(record)(record.__name__, (record,), thawed),
        "_names": frozenset(field.name for field in fields),
        "_new": object.__new__,
        "_set": object.__setattr__,
    }
    parameters, fill = [], []
    for field in fields:
        name, default = field.name, f"_default_{field.name}"
        if field.default_factory is not dataclasses.MISSING:
            scope[default] = field.default_factory
            fill.append(f"self.{name} = {default}() if {name} is {default} else {name}")
        else:
            scope[default] = field.default
            fill.append(f"self.{name} = {name}")
        parameters.append(name if scope[default] is dataclasses.MISSING else f"{name}={default}")
    copy = [f"self.{field.name} = record.{field.name}" for field in fields]
    exec(
        _SOURCE.format(parameters=", ".join(parameters), fill=";".join(fill), copy=";".join(copy)),
        scope,
    )
    scope["__init__"].__qualname__ = f"{record.__qualname__}.__init__"
    _COPIERS[record], record.__init__ = scope["copy"], scope["__init__"]


if TYPE_CHECKING:  # mypy checks the changes against the fields only under this name
    from dataclasses import replace as replace
else:

    def replace(record, /, **changes):
        """As `dataclasses.replace`, and several times quicker for a stored record."""
        copy = _COPIERS.get(type(record))
        return copy(record, changes) if copy else dataclasses.replace(record, **changes)
