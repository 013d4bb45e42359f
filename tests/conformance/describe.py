"""Questions and views as plain values, so that two of them can be compared."""

from dataclasses import fields, is_dataclass
from functools import cache

from cvgame.engine.offers import Ways
from cvgame.engine.refusal import Refusal
from cvgame.engine.stored import digest
from cvgame.engine.words import Text, Wording, say

_PLAIN = frozenset((str, int, bool, float, type(None)))


def plain(value):
    """Words are put into English on the way, which proves that each has its values."""
    return value if type(value) in _PLAIN else _describer(type(value))(value)


@cache
def _describer(kind):
    if issubclass(kind, Text | Wording):
        return say
    if issubclass(kind, Refusal):
        return str
    if issubclass(kind, Ways):
        return lambda ways: plain(dict(ways.reach()))
    if is_dataclass(kind):
        names = [field.name for field in fields(kind) if field.compare]
        return lambda record: {name: plain(getattr(record, name)) for name in names}
    if issubclass(kind, dict):
        return lambda items: [(key, plain(item)) for key, item in items.items()]
    if issubclass(kind, tuple | list):
        return lambda items: [item if type(item) in _PLAIN else plain(item) for item in items]
    return lambda value: None if callable(value) else value


def _parts(view):
    scene = view.scene
    return {
        "state": digest(view.state),
        "to act": (view.to_act, view.secret_choice, view.prompt),
        "hidden": view.hidden,
        "decision": view.decision,
        "clock": scene.clock(),
        "pieces": view.pieces,
        "markers": scene.markers(),
        "panels": scene.panels(),
        "arrivals": scene.arrivals(),
        "overlays": scene.overlays(),
        "hands": dict(scene.hands()),
    }


def all_of(view):
    """Everything that a view shows."""
    return {name: plain(part) for name, part in _parts(view).items()}


def differences(view, other):
    """The names of the parts that two views show differently."""
    shown, others = _parts(view), _parts(other)
    described = {name: plain(part) for name, part in shown.items()}
    unequal = [name for name in shown if shown[name] != others[name]]
    return [name for name in unequal if described[name] != plain(others[name])]


def seen(events, side):
    return [plain(each) for event in events if (each := event.seen_by(side))]
