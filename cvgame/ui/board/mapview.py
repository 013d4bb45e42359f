"""The map as it is handled: the mouse, the wheel and the trackpad."""

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from cvgame.engine.board import Board
from cvgame.ui.board.canvas import Canvas, Spot
from cvgame.ui.board.lights import Lights

NOTCH = 120
EDGE = 26
"""A counter carried this near to the edge scrolls the map."""


class Hand:
    """Whatever answers the mouse on the map. Methods return True if they used the gesture."""

    def lights(self) -> Lights:
        return Lights()

    def hover(self, spot: Spot | None) -> None:
        """None means that the pointer has left the map."""

    def press(self, spot: Spot) -> bool:
        """True takes hold: `drag` and `drop`, or else `click`, follow, and the map stays still."""
        return False

    def take_up(self, spot: Spot) -> bool:
        """As `press`, for a press that has already answered the question before this one."""
        return False

    def drag(self, spot: Spot) -> None: ...

    def drop(self, spot: Spot | None) -> None: ...

    def click(self, spot: Spot) -> bool:
        return False

    def pin(self, spot: Spot) -> bool:
        """Set a waypoint."""
        return False


class MapView(Canvas):
    hovered = Signal(object)
    """The place under the pointer, or None."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.hand = Hand()
        self.pressing = False
        """A press is being handled, so an answer given now may go on into a drag."""
        self._pressed: tuple[QPointF, Spot] | None = None
        self._holder: Hand | None = None
        self._dragging = False
        self._scroller = QTimer(self, interval=16)
        self._scroller.timeout.connect(self._scroll)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.camera.moved.connect(self._track)

    def relight(self) -> None:
        self.lights = self.hand.lights()
        self.update()

    def pin(self) -> None:
        if self.pointer is not None:
            self.hand.pin(self.spot(self.pointer))
            self._track()

    def let_go(self) -> None:
        """Forget the gesture under way; the button may still be down."""
        self._pressed = self._holder = None
        self._dragging = False
        self._scroller.stop()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pointer = event.position()
        spot, button = self.spot(self.pointer), event.button()
        if self._pressed is not None:
            if button == Qt.MouseButton.RightButton:
                self.pin()
        elif button == Qt.MouseButton.RightButton:
            self.fan(None if spot.place == self.fanned else spot.place)
        elif button == Qt.MouseButton.MiddleButton:
            self._pressed = (self.pointer, spot)
        elif button == Qt.MouseButton.LeftButton:
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.pin()
            else:
                self._take_hold(self.pointer, spot)
        self._track()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A second click must not answer the question that the first one brought."""
        if event.button() != Qt.MouseButton.LeftButton or self.spot(event.position()).pieces:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        last, self.pointer = self.pointer, event.position()
        if self._pressed is not None and not self._dragging:
            last = self._pressed[0]
            self._dragging = (
                self.pointer - last
            ).manhattanLength() >= QApplication.startDragDistance()
        if self._dragging and self._holder is None and last is not None:
            self.camera.pan(last - self.pointer)
        else:
            self._track()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or event.button() == Qt.MouseButton.RightButton:
            return
        first, holder, dragged = self._pressed[1], self._holder, self._dragging
        self.pointer = event.position()
        self.let_go()
        if dragged and holder is self.hand:
            inside = self.rect().contains(self.pointer.toPoint())
            self.hand.drop(self.spot(self.pointer) if inside else None)
        elif not dragged and event.button() == Qt.MouseButton.LeftButton:
            self._click(first)
        self._track()

    def leaveEvent(self, event: QEvent) -> None:
        if self._pressed is None:
            self.pointer = None
            self.hand.hover(None)
            self.hovered.emit(None)
            self.relight()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta().y()
        trackpad = event.phase() != Qt.ScrollPhase.NoScrollPhase or turned % NOTCH or not turned
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and trackpad:
            self.camera.zoom(2 ** (turned / NOTCH / 3), event.position())
        elif trackpad:
            pixels = event.pixelDelta() if not event.pixelDelta().isNull() else event.angleDelta()
            self.camera.pan(-QPointF(pixels))
        else:
            self.camera.step(turned // NOTCH, event.position())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.camera.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def _take_hold(self, pixel: QPointF, spot: Spot) -> None:
        hand = self.hand
        self.pressing = True
        try:
            held = hand.press(spot)
        finally:
            self.pressing = False
        if self.hand is not hand:
            # The press answered a question. It goes on only into a drag of the same counters.
            if not self.hand.take_up(spot):
                return
            spot = spot._replace(pieces=(), place=None)
        self._pressed, self._holder = (pixel, spot), self.hand if held else None

    def _click(self, spot: Spot) -> None:
        if self.fanned is not None and not spot.fanned:
            self.fan(None)
        elif spot.place is not None and not self.hand.click(spot) and not spot.fanned:
            self.fan(spot.place if spot.pieces else None)

    def _track(self) -> None:
        if self.pointer is None:
            return
        spot = self.spot(self.pointer)
        carrying = self._dragging and self._holder is self.hand
        if carrying:
            self.hand.drag(spot)
            if not self._scroller.isActive():
                self._scroller.start()
        elif not self._dragging:
            self.hand.hover(spot)
        self.relight()
        takeable = self.lights.pieces | self.lights.chosen
        if self._dragging:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif takeable.intersection(spot.pieces) or spot.place in self.lights.places:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()
        self.hovered.emit(spot.place)

    def _scroll(self) -> None:
        if self.pointer is None or not self.lights.carried:
            return
        x, y = self.pointer.x(), self.pointer.y()
        push = QPointF(_push(x, self.width()), _push(y, self.height()))
        if not push.isNull():
            self.camera.pan(push)


def _push(position: float, length: int) -> float:
    beyond = min(0, position - EDGE) + max(0, position - length + EDGE)
    return max(-18.0, min(beyond / 2, 18.0))
