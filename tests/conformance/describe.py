"""Questions and views as plain values, so that two of them can be compared."""

from dataclasses import fields, is_dataclass

from cvgame.engine.offers import Ways
from cvgame.engine.refusal import Refusal
from cvgame.engine.stored import digest
from cvgame.engine.words import Text, Wording, say


def plain(value):
    """Words are put into English on the way, which proves that each has its values."""
    if isinstance(value, Text | Wording):
        return say(value)
    if isinstance(value, Refusal):
        return str(value)
    if isinstance(value, Ways):
        return plain(dict(value.reach()))
    if is_dataclass(value):
        names = [field.name for field in fields(value) if field.compare]
        return {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, dict):
        return [(key, plain(item)) for key, item in value.items()]
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return None if callable(value) else value


def all_of(view):
    """Everything that a view shows."""
    scene = view.scene
    shown = (scene.clock(), view.pieces, scene.markers(), scene.panels(), scene.arrivals())
    return {
        "state": digest(view.state),
        "to act": (view.to_act, view.secret_choice, say(view.prompt)),
        "hidden": view.hidden,
        "decision": plain(view.decision),
        "scene": plain((*shown, scene.overlays(), dict(scene.hands()))),
    }


def seen(events, side):
    return [plain(each) for event in events if (each := event.seen_by(side))]
