"""Moving on an open table: a ghost of the unit is dragged, wheeled and re-formed."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QTransform

from cvgame.art.table.stands import is_round, own_extent
from cvgame.engine.poses import INCH, MOST_LEGS, Course, Ghost, Pose, Posing, answer_of
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.board.stands import covers
from cvgame.ui.tools.tool import Control, Desk, Tool

KEY_TURN, NOTCH_TURN = 15, 5
KNOB_PIXELS = 11
STRAIGHT = 0.3
"""A drag that strays less than this from straight ahead, in inches, is straight ahead."""
SHORTER = (0.1, 0.25, 0.45, 0.75)
"""A drag that goes a little too far is drawn back by the least of these that makes it legal."""

Grip = Literal["body", "left", "right"]


class Wheeling(Tool):
    def __init__(self, desk: Desk, offers: Sequence[Posing]) -> None:
        super().__init__(desk)
        self._open = {offer.piece: offer for offer in offers if offer.barred is None}
        self._barred = {offer.piece: offer.barred for offer in offers if offer.barred}
        self._pieces = {piece.id: piece for piece in desk.map.pieces}
        self.held: Posing | None = None
        self._front, self._facing, self._formation = QPointF(), 0, 0
        self._legs: list[Pose] = []
        self._grip: Grip | None = None
        self._anchor = QPointF()
        """What is held of the body, in the piece's own frame; or the corner that it wheels on."""
        self._dragged = self._follows = self._just_taken = False
        self._ghost: tuple[Course, Ghost] | None = None
        self._targets: dict[str, tuple[tuple[str, Words], ...]] = {}
        again = [self._open[piece] for piece in desk.map.touched if piece in self._open]
        if again or len(self._open) == 1:
            self._hold((again or list(self._open.values()))[0])

    @property
    def pose(self) -> Pose:
        x, y = round(self._front.x() * INCH), round(self._front.y() * INCH)
        return Pose(x, y, self._facing, self._formation)

    @property
    def course(self) -> Course:
        return tuple(self._legs) if self._legs[-1:] == [self.pose] else (*self._legs, self.pose)

    def hint(self) -> Words:
        return t("Drag a lit unit; wheel it by a corner.")

    def key_hint(self) -> Words:
        if self.held is None:
            return t("N goes to a lit unit, and Space takes it.")
        return t("Shift and an arrow nudges it, R turns it, and Space sets it at the cursor.")

    def controls(self) -> list[Control]:
        controls = [Control("confirm", t("Move there"), self.confirm, tr("Enter"))]
        if any(len(offer.formations) > 1 for offer in self._open.values()):
            controls.append(Control("formation", t("Formation"), lambda: self.reform(), "G"))
        if any(len(group) > 1 for offer in self._open.values() for group in offer.frontages):
            label = t("Files or limber")
            controls.append(Control("files", label, lambda: self.reform(True), "Shift+G"))
        waiting = tuple(
            Control(offer.id, offer.label, partial(self._take, offer))
            for offer in self._open.values()
            if self._enters(offer)
        )
        return controls + ([Control("enter", t("Bring on"), entries=waiting)] if waiting else [])

    def places(self) -> list[str]:
        starts = ((offer.start.x / INCH, offer.start.y / INCH) for offer in self._open.values())
        return list(filter(None, map(self.desk.map.board.place_at, starts)))

    def lights(self) -> Lights:
        lights = Lights(pieces=frozenset(self._open))
        if (offer := self.held) is None:
            lights.zone = next((each.zone for each in self._open.values()), ())
            return lights
        lights.chosen, lights.zone = frozenset([offer.piece]), offer.zone
        if offer.piece not in self._targets:
            self._targets[offer.piece] = offer.targets()
        lights.targets = self._targets[offer.piece]
        lines: list[Words] = []
        if len(offer.formations) > 1:
            lines.append(t("Formation: {name}", name=offer.formations[self._formation]))
        if self._changed(offer):
            ghost = self._foresee(offer)
            lights.ghost = (offer.piece, ghost)
            lights.intents = () if ghost.refusal else ((offer.id, answer_of(self.course)),)
            lights.legs = tuple((leg.x / INCH, leg.y / INCH) for leg in self._legs)
            words = str(ghost.refusal) if ghost.refusal else say(ghost.text)
            lines += [ghost.text, str(ghost.refusal or "")]
            if self._dragged or self._follows:
                lights.tag, lights.wrong = words, ghost.refusal is not None
            elif ghost.refusal is None:
                lines.append(t("Enter, or a click on the ghost, moves it there."))
        else:
            lights.surveyed = None if offer.zone else offer.piece
            lines.append(offer.detail)
        if self._dragged:
            lights.carried = (offer.piece,)
        elif not self._follows:
            lights.knobs = tuple((at.x(), at.y()) for at in self._corners(offer).values())
        name = self._pieces[offer.piece].name if offer.piece in self._pieces else offer.label
        lights.preview = Preview(name, lines=tuple(lines)) if any(map(say, lines)) else None
        return lights

    def hover(self, spot: Spot | None) -> None:
        if self._follows and spot is not None:
            self._front = spot.point

    def press(self, spot: Spot) -> bool:
        self._grip, self._just_taken = None, False
        offer = self.held
        if offer is not None and not self._follows:
            corners = self._corners(offer)
            for grip, corner in corners.items():
                if QLineF(corner, spot.point).length() * self.desk.map.camera.scale <= KNOB_PIXELS:
                    self._grip, self._anchor = grip, corners["right" if grip == "left" else "left"]
                    return True
        on_ghost = offer is not None and self._changed(offer)
        if not (on_ghost and offer and covers(self._foresee(offer).stand, spot.point)):
            taken = self._open.get(spot.pieces[0]) if spot.pieces else None
            if taken is None:
                return False
            self._hold(taken)
            self._just_taken = True
        self._grip, self._anchor = "body", self._frame().inverted()[0].map(spot.point)
        return True

    def take_up(self, spot: Spot) -> bool:
        return self.press(spot)

    def drag(self, spot: Spot) -> None:
        if (offer := self.held) is None or self._grip is None:
            return
        self._dragged, self._follows = True, False
        if self._grip == "body":
            self._front += spot.point - self._frame().map(self._anchor)
            self._ease(offer)
            return
        arm = QLineF(self._anchor, spot.point)
        half = QLineF(self._anchor, self._front).length()
        self._facing = round(-arm.angle() + (180 if self._grip == "left" else 0)) % 360
        outward = self._facing + (180 if self._grip == "left" else 0)
        self._front = self._anchor + QLineF.fromPolar(half, -outward).p2()

    def drop(self, spot: Spot | None) -> None:
        """A wheel, or a drop with Shift, leaves the ghost there to be adjusted."""
        offer, grip, self._grip, self._dragged = self.held, self._grip, None, False
        lingers = self.desk.map.modifiers & Qt.KeyboardModifier.ShiftModifier
        if offer is None or grip != "body" or (lingers and spot is not None):
            return
        if spot is None or not self._changed(offer) or not self._go(offer):
            self._hold(offer)

    def click(self, spot: Spot) -> bool:
        offer, grip, self._grip = self.held, self._grip, None
        if spot.pieces and grip is None and (refusal := self._barred.get(spot.pieces[0])):
            self.desk.refuse(refusal)
            return False
        if offer is None or self._just_taken or grip in ("left", "right"):
            return offer is not None
        if self.desk.map.modifiers & Qt.KeyboardModifier.ShiftModifier:
            self._front, self._follows = spot.point, False
        elif grip == "body" or self._follows:
            self._go(offer)
        else:
            self._front = spot.point
        return True

    def pin(self, spot: Spot) -> bool:
        if self.held is None or not self._changed(self.held):
            return False
        if len(self.course) >= MOST_LEGS:
            self.desk.refuse(Refusal("", t("A move has {n} legs at most.", n=MOST_LEGS)))
        else:
            self._legs = list(self.course)
        return True

    def wheel(self, notches: int) -> bool:
        self._spin(-notches * NOTCH_TURN)
        return self.held is not None

    def turn(self, steps: int) -> None:
        self._spin(steps * KEY_TURN)

    def nudge(self, right: int, down: int, degrees: int) -> None:
        self._follows = False
        self._front += QPointF(right, down) / INCH
        self._spin(degrees)

    def reform(self, frontage: bool = False) -> None:
        if self.held is None:
            self.desk.refuse(Refusal("", t("Click a lit unit first.")))
        else:
            self._formation = self.held.next_formation(self._formation, frontage=frontage)
            self.desk.refresh()

    def confirm(self) -> None:
        if self.held is None:
            self.desk.refuse(Refusal("", t("Click a lit unit first.")))
        else:
            self._go(self.held)

    def cancel(self) -> bool:
        if (offer := self.held) is None:
            return False
        if self._legs and not self._dragged:
            self._legs.pop()
        elif self._changed(offer) and not self._enters(offer):
            self._hold(offer)
        else:
            self.held, self._follows, self._dragged = None, False, False
        return True

    def _enters(self, offer: Posing) -> bool:
        return offer.piece not in self._pieces or self._pieces[offer.piece].stand is None

    def _changed(self, offer: Posing) -> bool:
        return self.course != (offer.start,) or self._enters(offer)

    def _take(self, offer: Posing) -> None:
        self._hold(offer)
        self.desk.refresh()

    def _hold(self, offer: Posing) -> None:
        x, y, self._facing, self._formation = offer.start
        self.held, self._front, self._legs = offer, QPointF(x, y) / INCH, []
        self._ghost, self._dragged, self._follows = None, False, self._enters(offer)

    def _frame(self) -> QTransform:
        """From the ghost's own frame to the table."""
        return QTransform.fromTranslate(self._front.x(), self._front.y()).rotate(self._facing)

    def _foresee(self, offer: Posing) -> Ghost:
        if self._ghost is None or self._ghost[0] != self.course:
            self._ghost = (self.course, offer.ghost(self.course))
        return self._ghost[1]

    def _corners(self, offer: Posing) -> dict[Grip, QPointF]:
        stand = self._foresee(offer).stand
        if is_round(stand):
            return {}
        half, frame = stand.bases[0].width / 2, self._frame()
        return {"left": frame.map(QPointF(-half, 0)), "right": frame.map(QPointF(half, 0))}

    def _spin(self, degrees: int) -> None:
        """Turn it about its middle."""
        if self.held is not None and degrees:
            middle = own_extent(self._foresee(self.held).stand).center()
            before = self._frame().map(middle)
            self._facing = (self._facing + degrees) % 360
            self._front += before - self._frame().map(middle)

    def _ease(self, offer: Posing) -> None:
        last = self._legs[-1] if self._legs else offer.start
        origin = QTransform.fromTranslate(last.x / INCH, last.y / INCH).rotate(last.facing)
        shift = origin.inverted()[0].map(self._front)
        if self._facing == last.facing and abs(shift.x()) < STRAIGHT:
            self._front = origin.map(QPointF(0, shift.y()))
        back = QLineF(self._front, origin.map(QPointF()))
        if self._foresee(offer).refusal is None or back.length() <= SHORTER[-1]:
            return
        for inches in SHORTER:
            self._front = back.pointAt(inches / back.length())
            if self._foresee(offer).refusal is None:
                return
        self._front = back.p1()

    def _go(self, offer: Posing) -> bool:
        self.desk.map.touched = (offer.piece,)
        return self.desk.answer(offer, answer_of(self.course))
