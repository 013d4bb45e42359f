"""A player who has only a mouse and a keyboard. It knows no game, so any game's test can use it."""

from collections import Counter

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QEnterEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMenu

from cvgame.engine.chance import Chance
from cvgame.engine.offers import Face, Move, Option, Pick, Place, Share, path_and_facing
from cvgame.engine.poses import INCH, Posing, course_of
from cvgame.engine.words import say
from cvgame.ui.board.lights import HANDLE, toward

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CTRL = Qt.KeyboardModifier.ControlModifier


def _unordered(offer, action):
    if isinstance(offer, Move) and offer.facing:
        path, facing = path_and_facing(action.answer)
        return action.offer, path, offer.facing(path) if facing is None else facing
    return action.offer, set(action.answer) if isinstance(offer, Pick) else action.answer


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.gestures = Counter()
        self.activate()

    @property
    def table(self):
        return self.window.table

    @property
    def match(self):
        return self.table.sitting.match

    @property
    def map(self):
        return self.table.map

    @property
    def notice(self):
        return self.table.notice.words.text() if self.table.notice.isVisible() else ""

    def settle(self):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.settle()

    # Keys, buttons, menus and dialogs

    def key(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            target = QApplication.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()

    def until(self, done, key, most=120):
        for _ in range(most):
            if done():
                return
            self.key(key)
        raise AssertionError(f"{key} never gets there")

    def button(self, name, within=None):
        found = (within or self.window).findChildren(QAbstractButton, name)
        return next((button for button in found if button.isVisible()), None)

    def press(self, name, within=None):
        button = self.button(name, within)
        assert button is not None, f"there is no button {name}"
        QTest.mouseClick(button, LEFT, pos=QPoint(9, button.height() // 2))
        self.settle()

    def _take_line(self, menu, action):
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def offers(self, name):
        """Whether the bar has such a button, or such a line in a menu."""
        return any(
            c.id == name or name in (e.id for e in c.entries) for c in self.table.bar.controls
        )

    def consider(self, name):
        """Point at a button of the bar, or at a card."""
        QApplication.sendEvent(self.button(name), QEnterEvent(QPointF(), QPointF(), QPointF()))

    def take_from_menu(self, name):
        """Click a line of the menu that has opened on a card or on the map."""
        menu = self.table.menu
        self._take_line(menu, next(a for a in menu.actions() if a.objectName() == name))
        self.activate()

    def play_card(self, card, use=None):
        """Click a card, and then the line of its menu that has that name, if a menu opens."""
        self.gestures["card"] += 1
        self.press(f"card/{card}")
        if self.table.menu is not None and self.table.menu.isVisible():
            self.take_from_menu(use)

    def choose(self, name):
        """Click a button of the bar, or a line in one of its menus."""
        if self.button(name, self.table.bar):
            self.press(name, self.table.bar)
            return
        for menu in self.table.bar.findChildren(QMenu):
            for action in menu.actions():
                if action.objectName() == name:
                    self._drop_down(menu)
                    self._take_line(menu, action)
                    self.activate()
                    return
        raise AssertionError(f"the bar does not offer {name}")

    def _drop_down(self, menu):
        QTest.mouseClick(menu.parent(), LEFT)

    def menu(self, title, *lines):
        """Go down the window's menus, by the words on their lines."""
        bar = self.window.menuBar()
        action = next(each for each in bar.actions() if each.text() == title)
        QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(action).center())
        for line in lines:
            menu = action.menu()
            self.qtbot.waitUntil(menu.isVisible)
            action = next(each for each in menu.actions() if each.text().startswith(line))
            self._take_line(menu, action)
        if self.dialog() is None:
            self.activate()

    def scenario(self, name):
        """On the start screen, turn to a scenario's game and click its picture."""
        self.press(f"game/{name.partition('/')[0]}")
        self.press(name)

    def dialog(self):
        return QApplication.activeModalWidget()

    def name_file(self, path):
        """Type a path into the file dialog that is open."""
        dialog = self.dialog()
        assert isinstance(dialog, QFileDialog)
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        field.selectAll()
        QTest.keyClicks(field, str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()
        if self.dialog() is None:
            self.activate()

    # The map

    def pixel(self, place):
        return self.map.pixel(place).toPoint()

    def pixel_at(self, x, y):
        """A point of the board, in its own units."""
        return self.map.camera.to_screen(QPointF(x, y)).toPoint()

    def _clear(self, place):
        pixel = self.pixel(place)
        inner = self.map.rect().adjusted(40, 40, -40, -40)
        return inner.contains(pixel) and self.map.childAt(pixel) is None

    def see(self, *places):
        """Pan, and zoom out if need be, until the places are all in sight."""
        while not all(map(self._clear, places)):
            middle = self.map.rect().center()
            wanted = self.map.camera.to_screen(self.map.extent(places, 0).center()).toPoint()
            self.stroke([middle, middle * 2 - wanted], Qt.MouseButton.MiddleButton)
            if not all(map(self._clear, places)):
                if self.map.camera.scale <= self.map.camera.widest + 0.01:
                    return
                self.key("-")

    def stroke(self, pixels, button=LEFT, modifier=PLAIN):
        QTest.mousePress(self.map, button, modifier, pixels[0])
        for pixel in pixels[1:]:
            QTest.mouseMove(self.map, pixel)
        QTest.mouseRelease(self.map, button, modifier, pixels[-1])
        self.settle()

    def hover(self, place):
        self.see(place)
        QTest.mousePress(self.map, Qt.MouseButton.BackButton, pos=self.pixel(place))
        QTest.mouseMove(self.map, self.pixel(place) + QPoint(1, 0))
        QTest.mouseRelease(self.map, Qt.MouseButton.BackButton, pos=self.pixel(place))

    def click(self, place, button=LEFT, modifier=PLAIN):
        self.see(place)
        QTest.mouseClick(self.map, button, modifier, self.pixel(place))
        self.settle()

    def counter(self, piece):
        """Where a piece is drawn: in the fanned stack, if it is there."""
        stand = next(each.stand for each in self.map.pieces if each.id == piece)
        if stand is not None:
            return self.pixel_at(*stand.bases[0].centre)
        sprites = [*self.map.tray()[1], *self.map.sprites()]
        return next(s for s in sprites if s.piece.id == piece).rect.center().toPoint()

    def lift(self, pixel, over, modifier=PLAIN):
        """Pick up what is at a pixel, and hold it over a place."""
        QTest.mousePress(self.map, LEFT, modifier, pixel)
        QTest.mouseMove(self.map, pixel + QPoint(12, 12))
        self.carry(over)

    def carry(self, over):
        QTest.mouseMove(self.map, self.pixel(over))

    def release(self):
        QTest.mouseRelease(self.map, LEFT, pos=self.map.pointer.toPoint())
        self.gestures["drag"] += 1
        self.settle()

    def drag(self, start, end):
        self.see(start, end)
        self.lift(self.pixel(start), end)
        self.release()

    def turn_handle(self, place, direction):
        """Drag the handle of a stack round to a direction."""
        self.hover(place)
        self.hover(place)
        ways = (self.map.lights.handle[1], HANDLE), (direction, 0.1), (direction, 1)
        points = (toward(self.map.board, place, *way) for way in ways)
        self.stroke([self.pixel_at(point.x(), point.y()) for point in points])
        self.gestures["handle"] += 1

    # The open table

    def select(self, piece):
        place = next(each.place for each in self.map.pieces if each.id == piece)
        self.see(place)
        self.stroke([self.counter(piece)])

    def shove(self, piece, east, south, modifier=PLAIN):
        """Drag a unit by so many inches, and drop it; with Shift, its ghost waits there."""
        start = self.counter(piece)
        end = start + (QPointF(east, south) * self.map.camera.scale).toPoint()
        self.stroke([start, start + QPoint(12, 12), end], modifier=modifier)
        self.gestures["drag"] += 1

    def wheel(self, corner, x, y):
        """Drag the left (0) or right (1) front corner of the unit in hand towards a point."""
        start = self.pixel_at(*self.map.lights.knobs[corner])
        self.stroke([start, start + QPoint(12, 12), self.pixel_at(x, y)])
        self.gestures["wheel"] += 1

    def measure(self, start, end):
        self.stroke([self.pixel(start), self.pixel(end)], RIGHT)
        return self.map.tape.length()

    # Answers

    def take(self, action):
        """Give an answer by the gestures that a person would use, and see that it was taken."""
        if self.table.cover.isVisible():
            self.gestures["hand-over"] += 1
            self.key("Return")
        decision, known = self.match.decision, len(self.match.history)
        offer = decision.offer(action.offer)
        question = self.table.question
        card, use = offer.card, offer.id
        if isinstance(offer, Pick) and not card and len(action.answer) == 1:
            card, use = action.answer[0], f"{offer.id}/{action.answer[0]}"
        if card and any(each.id == use for each in question.uses(card)):
            self.play_card(card, use)
        elif not isinstance(offer, Option) and not question.holds(offer):
            self.choose(offer.id)
        if len(self.match.history) == known:
            gesture = next(use for kind, use in self._gestures().items() if isinstance(offer, kind))
            gesture(offer, action.answer)
        assert len(self.match.history) > known, f"{say(decision.prompt)} {action}: {self.notice}"
        taken = self.match.history[known].action
        same = isinstance(offer, Chance) or _unordered(offer, taken) == _unordered(offer, action)
        assert same, f"meant {action}, but the window took {taken}"

    def _gestures(self):
        return {
            Chance: lambda offer, answer: self.key("Space"),
            Option: lambda offer, answer: self.choose(offer.id),
            Place: self._place,
            Face: self._face,
            Move: self._move,
            Pick: self._pick,
            Posing: self._pose,
            Share: self._share,
        }

    def _place(self, offer, place):
        known = len(self.match.history)
        self.click(place)
        if len(self.match.history) == known:
            self.choose(f"{offer.id}/{place}")

    def _face(self, offer, direction):
        if self.map.lights.compass is None:
            self.turn_handle(offer.place, direction)
            return
        while self.map.lights.compass[2] != direction:
            self.key("R")
        self.key("Return")

    def _move(self, offer, answer):
        path, facing = path_and_facing(answer)
        if self.offers(offer.id):
            self.choose(offer.id)
        elif len(offer.pieces) == 1 < len(self.map.stack(offer.start)):
            self.see(offer.start, *path)
            self.click(offer.start, RIGHT)
        self.see(offer.start, *path)
        head = next(p.id for p in self.map.stack(offer.start) if p.id in offer.pieces)
        self.lift(self.counter(head), path[-1])
        if self.map.lights.path != (offer.start, *path):
            for place in path[:-1]:
                self.carry(place)
                self.key("W")
            self.carry(path[-1])
        while facing is not None and self.map.lights.heading[1] != facing:
            self.key("R")
        self.release()

    def _pose(self, offer, answer):
        """Near enough by the mouse, and then to the hundredth by the keys."""
        tool = self.table.tool
        self.until(lambda: tool.held is None, "Esc")
        self._take_up(offer)
        course = course_of(answer)
        for index, pose in enumerate(course, 1):
            if pose.formation != tool.pose.formation:
                self._reform(tool, pose.formation)
            while turn := (pose.facing - tool.pose.facing + 180) % 360 - 180:
                self.key(("Shift+R", "R")[turn > 0] if abs(turn) > 7 else ",."[turn > 0])
            self._bring(tool, pose)
            if index < len(course):
                self.key("W")
        self.key("Return")

    def _take_up(self, offer):
        if self.offers(offer.id):
            self.choose(offer.id)
        elif next(each.stand for each in self.map.pieces if each.id == offer.piece):
            self.select(offer.piece)

    def _reform(self, tool, formation):
        self.until(lambda: tool.pose.formation == formation, "G")

    def _bring(self, tool, pose):
        board = self.map.board
        goal = board.place_at((pose.x / INCH, pose.y / INCH))
        if goal and max(abs(pose.x - tool.pose.x), abs(pose.y - tool.pose.y)) > 60:
            self.see(goal)
            ghost = self.map.lights.ghost
            stand = ghost[1].stand if ghost else None
            stand = stand or next(p.stand for p in self.map.pieces if p.id == tool.held.piece)
            start = self.pixel_at(*stand.bases[0].centre)
            shift = QPointF(pose.x - tool.pose.x, pose.y - tool.pose.y) / INCH
            end = start + (shift * self.map.camera.scale).toPoint()
            self.stroke([start, start + QPoint(12, 12), end], modifier=SHIFT)
            self.gestures["drag"] += 1
        self._nudge(tool, pose)

    def _nudge(self, tool, pose):
        for axis, keys in enumerate((("Left", "Right"), ("Up", "Down"))):
            while gap := pose[axis] - tool.pose[axis]:
                self.key(f"{'Shift' if abs(gap) > 5 else 'Ctrl+Shift'}+{keys[gap > 0]}")

    def _pick(self, offer, ids):
        if self.table.form is not None:
            for choice in ids:
                self.press(f"{offer.id}/{choice}")
            self.key("Return")
            return
        choice = next(choice for choice in offer.among if choice.id == ids[0])
        places = [p.place for p in self.map.pieces if p.place and p.id in choice.pieces]
        here = {piece.id for piece in self.map.stack(places[0])} if places else set()
        self._pick_one(offer, choice, places, here)

    def _pick_one(self, offer, choice, places, here):
        """`places` hold the choice's pieces, and `here` is the whole stack in the first."""
        if (
            not choice.pieces
            and sum(each.place == choice.place for each in offer.among) == 1
            and choice.place
            and not any(each.pieces for each in offer.among)
        ):
            self.click(choice.place)
        elif sum(bool(here & set(each.pieces)) for each in offer.among) == 1:
            self.see(places[0])
            self.stroke([self.counter(next(each for each in choice.pieces if each in here))])
        else:
            self.choose(f"{offer.id}/{choice.id}")

    def _share(self, offer, amounts):
        changes = list(zip(offer.among, offer.default(), amounts, strict=True))
        for word, sign in (("less", -1), ("more", 1)):
            for portion, shown, wanted in changes:
                for _ in range(sign * (wanted - shown)):
                    self.press(f"{offer.id}/{portion.id}/{word}")
        self.key("Return")

    def play(self, choose, until=lambda: False):
        """Answer with `choose(view)` until the verdict, or until `until()` holds."""
        while self.match.decision is not None and not until():
            self.take(choose(self.match.view(self.match.decision.side)))
