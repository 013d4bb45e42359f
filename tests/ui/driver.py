"""A player who has only a mouse and a keyboard. It knows no game, so any game's test can use it."""

from collections import Counter

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMenu

from cvgame.engine.chance import Chance
from cvgame.engine.offers import Face, Move, Option, Pick, Place, Share
from cvgame.engine.words import say

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def _unordered(offer, action):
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

    def choose(self, name):
        """Click a button of the bar, or a line in one of its menus."""
        if self.button(name, self.table.bar):
            self.press(name, self.table.bar)
            return
        for menu in self.table.bar.findChildren(QMenu):
            for action in menu.actions():
                if action.objectName() == name:
                    QTest.mouseClick(menu.parent(), LEFT)
                    self._take_line(menu, action)
                    self.activate()
                    return
        raise AssertionError(f"the bar does not offer {name}")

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

    def stroke(self, pixels, button=LEFT):
        QTest.mousePress(self.map, button, pos=pixels[0])
        for pixel in pixels[1:]:
            QTest.mouseMove(self.map, pixel)
        QTest.mouseRelease(self.map, button, pos=pixels[-1])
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
        sprites = [*self.map.tray()[1], *self.map.sprites()]
        return next(s for s in sprites if s.piece.id == piece).rect.center().toPoint()

    def lift(self, pixel, over):
        """Pick up what is at a pixel, and hold it over a place."""
        QTest.mousePress(self.map, LEFT, pos=pixel)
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

    # Answers

    def take(self, action):
        """Give an answer by the gestures that a person would use, and see that it was taken."""
        if self.table.cover.isVisible():
            self.gestures["hand-over"] += 1
            self.key("Return")
        decision, known = self.match.decision, len(self.match.history)
        offer = decision.offer(action.offer)
        if not isinstance(offer, Option) and not self.table.question.holds(offer):
            self.choose(offer.id)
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
            Place: lambda offer, answer: self.click(answer),
            Face: self._face,
            Move: self._move,
            Pick: self._pick,
            Share: self._share,
        }

    def _face(self, offer, direction):
        while self.map.lights.compass[2] != direction:
            self.key("R")
        self.key("Return")

    def _move(self, offer, path):
        self.see(offer.start, *path)
        if self.button(offer.id):
            self.press(offer.id)
        elif len(offer.pieces) == 1 < len(self.map.stack(offer.start)):
            self.click(offer.start, RIGHT)
        self.lift(self.counter(offer.pieces[0]), path[-1])
        if self.map.lights.path != (offer.start, *path):
            for place in path[:-1]:
                self.carry(place)
                self.key("W")
            self.carry(path[-1])
        self.release()

    def _pick(self, offer, ids):
        if self.table.form is not None:
            for choice in ids:
                self.press(f"{offer.id}/{choice}")
            self.key("Return")
            return
        choice = next(choice for choice in offer.among if choice.id == ids[0])
        places = [p.place for p in self.map.pieces if p.place and p.id in choice.pieces]
        here = {piece.id for piece in self.map.stack(places[0])} if places else set()
        if sum(bool(here & set(each.pieces)) for each in offer.among) == 1:
            self.see(places[0])
            self.stroke([self.counter(choice.pieces[0])])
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
