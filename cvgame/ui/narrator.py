"""What a screen reader is told: the question, and what lies under the cursor."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from cvgame.engine.board import COMPASS
from cvgame.engine.events import Event, log_line
from cvgame.engine.scene import Piece
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.view import View
from cvgame.engine.words import Value, say, t, tr
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.board.mapview import MapView
from cvgame.ui.sitting import Sitting
from cvgame.ui.widgets import announce

MOST_EVENTS = 8


def sentences(*parts: Value) -> str:
    return " ".join(f"{text.rstrip('. ')}." for text in map(say, parts) if text)


def describe(view: View, spot: Spot, lights: Lights) -> str:
    """What matters most comes first, since the next key cuts the reader short."""
    if spot.place is None:
        return ""
    board, scene = view.rules.board, view.scene
    pieces = [_piece(view, each, lights) for each in view.pieces if each.id in spot.pieces]
    markers = [each.label for each in scene.markers() if spot.place in (each.place, each.beside)]
    ground = () if spot.fanned else dict.fromkeys(map(say, (*scene.ground(spot.place), *markers)))
    lit = t("This place is lit") if spot.place in lights.places and not spot.fanned else ""
    return sentences(board.label(spot.place), lit, lights.tag, *pieces, *ground)


def _piece(view: View, piece: Piece, lights: Lights) -> tuple[str, ...]:
    counter = piece.counter
    facts: list[Value] = [piece.name, SIDE_NAMES[piece.side]]
    if piece.id in lights.chosen:
        facts.append(t("in hand"))
    elif piece.id in lights.pieces:
        facts.append(t("can be chosen"))
    if counter.strength:
        facts.append(t("strength {figure}", figure=counter.strength))
    facts += [f"{say(name)} {figure}" for name, figure in counter.ratings]
    facts += [*counter.notes, *(badge.label for badge in counter.badges)]
    if counter.pips:
        facts.append(f"{say(counter.pips.label)} {counter.pips.level}")
    if piece.facing is not None and piece.stand is None:
        facts.append(_facing(view, piece.facing))
    return tuple(filter(None, map(say, facts)))


def _facing(view: View, direction: int) -> str:
    point = COMPASS[round(view.rules.board.bearing(direction) / 45) % len(COMPASS)]
    return tr("facing {point}", point=point)


class Narrator(QObject):
    """It reads only the view on the table, and nothing of the map while that is covered."""

    def __init__(self, sitting: Sitting, canvas: MapView) -> None:
        super().__init__(canvas)
        self._sitting, self._map = sitting, canvas
        self._told: object = None
        self._news = ""
        canvas.relit.connect(self._describe)

    def report(self, events: Sequence[Event]) -> None:
        """They are read before the next question."""
        self._news = sentences(*map(log_line, events[-MOST_EVENTS:]))

    def ask(self, prompt: str) -> None:
        side = self._sitting.view.to_act
        announce(self._map, sentences(self._news, SIDE_NAMES[side] if side else "", prompt))
        self._news = ""

    def _describe(self) -> None:
        canvas, view, lights = self._map, self._sitting.view, self._map.lights
        spot = None if canvas.pointer is None else canvas.spot(canvas.pointer)
        turning = lights.compass or lights.heading
        ghost = lights.preview.lines if lights.ghost and lights.preview else ()
        told = (view, spot and spot[1:], lights.tag, lights.chosen, turning, ghost)
        if told == self._told:
            return
        self._told, text = told, ""
        if not self._sitting.awaited:
            under = describe(view, spot, lights) if spot else ""
            text = sentences(_facing(view, turning[-1]) if turning else "", *ghost, under)
        if text != canvas.accessibleDescription():
            canvas.setAccessibleDescription(text)
            if canvas.reticle.out:
                announce(canvas, text)
