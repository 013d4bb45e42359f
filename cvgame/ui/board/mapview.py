"""The map as it is handled: the mouse, the wheel, the trackpad and the keyboard's cursor."""

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from cvgame.engine.board import Board
from cvgame.ui.board.canvas import Canvas, Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.board.reticle import Reticle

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

    def wheel(self, notches: int) -> bool:
        """The mouse's wheel was turned during a drag."""
        return False


class MapView(Canvas):
    hovered = Signal(object)
    """The place under the pointer, or None."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.hand = Hand()
        self.reticle = Reticle(self)
        self._mouse = QPointF()
        """Where the mouse last was on the screen."""
        self.pressing = False
        """A press is being handled, so an answer given now may go on into a drag."""
        self._pressed: tuple[QPointF, Spot] | None = None
        self._holder: Hand | None = None
        self._dragging = self._measuring = False
        self.modifiers = Qt.KeyboardModifier.NoModifier
        """The keys held at the last press or release."""
        self._scroller = QTimer(self, interval=16)
        self._scroller.timeout.connect(self._scroll)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.camera.moved.connect(self._follow)

    def relight(self) -> None:
        self.lights = self.hand.lights()
        self.relit.emit()
        self.update()

    def spot(self, pixel: QPointF) -> Spot:
        return (self.reticle.spot() if pixel == self.pointer else None) or super().spot(pixel)

    def tap(self) -> None:
        """A click where the pointer is, without the mouse."""
        if self._measuring:
            self._measuring = False
        elif self.pointer is not None:
            self.tape, self.modifiers = None, Qt.KeyboardModifier.NoModifier
            self._take_hold(self.pointer, self.spot(self.pointer))
            pressed = self._pressed
            self.let_go()
            if pressed is not None:
                self._click(pressed[1])
        self.track()

    def forget_pointer(self) -> None:
        self.pointer = None
        self.hand.hover(None)
        self.hovered.emit(None)
        self.relight()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.reticle.out:
            with QPainter(self) as painter:
                self.reticle.paint(painter)

    def survey_pointed(self) -> bool:
        return self.show_survey(self.spot(self.pointer).pieces if self.pointer is not None else ())

    def measure(self) -> None:
        """Hook the tape at the pointer, or put it away."""
        self._measuring = not self._measuring and self.pointer is not None
        self.tape = None
        if self._measuring and self.pointer is not None:
            self.tape = QLineF(*[self.camera.to_board(self.pointer)] * 2)
        self.update()

    def put_away(self) -> bool:
        """The tape and the survey. False if neither was out."""
        out = self.tape is not None or self.surveyed is not None
        self.tape, self._measuring = None, False
        self.show_survey(())
        return out

    def pin(self) -> None:
        if self.pointer is not None or self.open_table:
            self.hand.pin(self.spot(self.pointer or QPointF()))
            self.track()
            self.relight()

    def let_go(self) -> None:
        """Forget the gesture under way; the button may still be down."""
        self._pressed = self._holder = None
        self._dragging = False
        self._scroller.stop()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.reticle.put_away()
        self.pointer, self.modifiers = event.position(), event.modifiers()
        spot, button = self.spot(self.pointer), event.button()
        if self._pressed is not None:
            if button == Qt.MouseButton.RightButton:
                self.pin()
        elif self._measuring:
            self._measuring = False
        elif button == Qt.MouseButton.RightButton and self.open_table:
            self.measure()
        elif button == Qt.MouseButton.RightButton:
            if spot.fanned or len(spot.pieces) < 2:
                self.show_survey(spot.pieces)
            self.fan(None if spot.place == self.fanned or self.surveyed else spot.place)
        elif button == Qt.MouseButton.MiddleButton:
            self._pressed = (self.pointer, spot)
        elif button == Qt.MouseButton.LeftButton:
            self.tape = None
            if self.modifiers & Qt.KeyboardModifier.ShiftModifier and not self.open_table:
                self.pin()
            else:
                self._take_hold(self.pointer, spot)
        self.track()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A second click must not answer the question that the first one brought."""
        if event.button() != Qt.MouseButton.LeftButton or self.spot(event.position()).pieces:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # The system reports a mouse at rest too, as widgets come and go beneath it.
        if self.reticle.out and event.globalPosition() == self._mouse:
            return
        self._mouse = event.globalPosition()
        self.reticle.put_away()
        last, self.pointer = self.pointer, event.position()
        if self._pressed is not None and not self._dragging:
            last = self._pressed[0]
            self._dragging = (
                self.pointer - last
            ).manhattanLength() >= QApplication.startDragDistance()
        if self._dragging and self._holder is None and last is not None:
            self.camera.pan(last - self.pointer)
        else:
            self.track()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.modifiers = event.modifiers()
        if (
            self._measuring
            and self.tape is not None
            and event.button() == Qt.MouseButton.RightButton
        ):
            self._measuring = False
            if self.tape.length() * self.camera.scale < QApplication.startDragDistance():
                self.tape = None
                self.survey_pointed()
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
        self.track()

    def leaveEvent(self, event: QEvent) -> None:
        if self._pressed is None and not self.reticle.out:
            self.forget_pointer()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta().y()
        trackpad = event.phase() != Qt.ScrollPhase.NoScrollPhase or turned % NOTCH or not turned
        if self._holder is self.hand and not trackpad and self.hand.wheel(turned // NOTCH):
            self.track()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier and trackpad:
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
            if self.open_table:
                self.show_survey(spot.pieces)

    def track(self) -> None:
        """Show what the pointer, or the keyboard's cursor, is on."""
        if self.reticle.out:
            self.pointer = self.reticle.pixel()
        if self.pointer is None:
            return
        spot = self.spot(self.pointer)
        if self._measuring and self.tape is not None:
            self.tape.setP2(spot.point)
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

    def _follow(self) -> None:
        """While the map is slid or glides, what an idle mouse passes over can wait."""
        if self._dragging and self._holder is None:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self._dragging or self._measuring or self.reticle.out or self.camera.at_goal:
            self.track()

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
