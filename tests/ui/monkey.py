"""Clicks and types at random in the real window.

    xvfb-run -s "-screen 0 1920x1080x24" python -m tests.ui.monkey [SCENARIO...] [--seed N]

It lives in a temporary folder. File dialogs are answered from that folder, and nothing reaches a
printer or the desktop. A seed fixes the gestures; timers may still fall differently between them.
"""

import argparse
import faulthandler
import os
import secrets
import sys
import tempfile
import time
import traceback
from collections import Counter, deque
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QMenuBar,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from cvgame import players
from cvgame.art.maps.graph.graphmap import GraphMap
from cvgame.art.maps.hexmap import HexMap
from cvgame.art.table.tabletop import TableTop
from cvgame.content.language import use_language
from cvgame.engine.work import done
from cvgame.games.registry import GAMES
from cvgame.storage import saves
from cvgame.storage.home import HOME_VARIABLE
from cvgame.storage.library import Library
from cvgame.storage.settings import Settings
from cvgame.ui import corrections, dialogs, looks
from cvgame.ui.application import open_window
from cvgame.ui.board.canvas import Canvas
from cvgame.ui.printing.preview import PrintPreview
from cvgame.ui.safekeeping import Safekeeper
from cvgame.ui.start import ScenarioCard

SCENARIOS = (
    "valley/kernstown",
    "gcacw/sjw-1",
    "people/1861",
    "valour/crossroads",
    "glory/salem-church",
)
Button, Modifier = Qt.MouseButton, Qt.KeyboardModifier
BUTTONS = [Button.LeftButton] * 7 + [Button.RightButton] * 2 + [Button.MiddleButton]
MODIFIERS = [Modifier.NoModifier] * 8 + [Modifier.ShiftModifier, Modifier.ControlModifier]
KEYS = "Return Return Space Space Esc Tab Tab Shift+Tab Left Right Up Down Home End Del Backspace"
WORDS = ("0", "7", "-1", "99999999999", "2207", "Richmond", "<b>{x}&", "a: [", "../up", " ", "%s")
CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QAbstractSpinBox, QAbstractSlider, QTabBar)
AREAS = (QAbstractScrollArea, QMenuBar, Canvas)
FROZEN = 40
"""After so many seconds in one gesture, it says where it is and ends."""
HARMLESS = ("This plugin does not support", "Mouse event at")
"""Qt says so when a menu opens offscreen, and when a drag leaves the window."""


class Monkey:
    def __init__(self, library, scenario, seed, folder):
        self.library, self.scenario, self.folder = library, scenario, folder
        self.seed, self.chance = seed, Random(f"{scenario} {seed}")
        self.faults = {}
        """Each with the gestures that led to it."""
        self.done, self.trail = Counter(), deque(maxlen=12)
        self.window = self._held = None
        self._away = 0
        self._rescuer = QTimer(interval=300, timeout=self._rescue)

    def play(self, gestures, watch=lambda: None):
        with self._confined():
            use_language(language := self.chance.choice(("en", "en", "fr")))
            Settings(
                language=language,
                typed_dice=self.chance.random() < 0.25,
                auto_roll=self.chance.random() < 0.25,
            ).save()
            try:
                for self.number in range(gestures):
                    watch()
                    self._come_back()
                    before = self._actions()
                    self._gesture()
                    self._settle()
                    self.done["actions"] += max(0, self._actions() - before)
                self._check()
            finally:
                self._leave()
                use_language("en")
                looks.put_on(Settings())
        return self.faults

    # Keeping it in

    @contextmanager
    def _confined(self):
        def failed(error):
            self._fault("".join(traceback.format_exception(error)))

        def warned(kind, _context, words):
            if kind != QtMsgType.QtDebugMsg and not words.startswith(HARMLESS):
                self._fault(f"Qt: {words}\n")

        with ExitStack() as stack:
            for stand_in in (
                patch.dict(os.environ, {HOME_VARIABLE: str(self.folder / "home")}),
                patch.object(Path, "home", lambda: self.folder),
                patch.object(dialogs, "choose_file", self._choose_file),
                patch.object(PrintPreview, "_choose_printer", lambda _: None),
                patch.object(corrections, "QDesktopServices"),
                patch.object(secrets, "randbits", Random(self.seed).getrandbits),
                patch.object(sys, "excepthook", lambda _kind, error, _at: failed(error)),
                patch.object(Safekeeper, "report", lambda _, _words, error, *a: failed(error)),
            ):
                stack.enter_context(stand_in)
            stack.callback(qInstallMessageHandler, qInstallMessageHandler(warned))
            yield

    def _choose_file(self, _parent, _title, _kinds, start, then, *, saving):
        """When opening, any file that it has written, of the right kind or not."""
        files = [self.folder / start.name] if saving else sorted(self.folder.glob("*.*"))
        if files:
            self.trail.append(f"  file {(path := self.chance.choice(files)).name}")
            then(path)

    def _fault(self, words):
        self.faults.setdefault(words, list(self.trail))

    def _come_back(self):
        """After a while in dialogs, in another game or at a verdict, go on with the scenario."""
        table = self.window and self.window.isVisible() and self.window.playing
        at_play = table and table.sitting.match.rules.about.id == self.scenario
        at_play = at_play and table.sitting.match.verdict is None
        self._away = 0 if at_play and self._tops() == [self.window] else self._away + 1
        if self.window and self.window.isVisible() and self.chance.random() * 300 >= self._away:
            return
        self.trail.append("come back")
        self._release()
        if at_play:
            for top in self._tops():
                top.close() if top is not self.window else None
        else:
            self._check()
            self._leave()
            seats = self.chance.choice(({}, {}, {"union": "random"}, {"confederate": "novice"}))
            match = self.library.open(self.scenario, self.chance.randrange(1000))
            self.window = open_window(self.library, match, seats)
            self.window.resize(1366, 768)
            self._settle()

    def _actions(self):
        return len(self.window.table.sitting.match.history) if self.window.table else 0

    def _check(self):
        """The position is legal, and is the one in the autosave."""
        if self.window and self.window.table:
            match, journal = (sitting := self.window.table.sitting).match, sitting.journal.path
            amended = any(record.source == "umpire" for record in match.history)
            if not amended and (faults := match.rules.faults(match.state.position)):
                self._fault(f"{faults}\n")
            kept = journal and journal.exists() and saves.load(journal, GAMES).match
            if kept and kept.digest != match.digest:
                self._fault("the autosave is not the game on the table\n")

    def _leave(self):
        if self.window is not None:
            for top in self._tops():
                top.close() if top is not self.window else None
            self.window.close()
            self.window.hide()
            self.window.deleteLater()
            self.window = self._held = None
            self._settle()

    def _settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _tops(self):
        """The windows that the mouse can reach."""
        if top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return [top]
        others = [each for each in self.window.findChildren(QWidget) if each.isWindow()]
        return [each for each in (self.window, *others) if each.isVisible() and not _is_tip(each)]

    # Gestures

    def _gesture(self):
        top = self.chance.choice(self._tops()[-1:] * 3 + self._tops())
        if not top.isActiveWindow() and not QApplication.activePopupWidget():
            top.activateWindow()
            self._settle()
        weights = {
            self.click: 16 if top is self.window else 50,
            self.key: 16,
            self.type: 3,
            self.scroll: 4,
            self.wait: 3,
        }
        if top is self.window:
            weights |= {self.shortcut: 16, self.command: 9, self.resize: 0.3}
            weights |= {self.answer: 12} if not self._held else {}
        if top.findChild(Canvas):
            weights |= {self.touch: 30}
        if self._held:
            weights |= {self.click: 0, self.command: 0, self.resize: 0}
        (gesture,) = self.chance.choices(list(weights), list(weights.values()))
        self.done[gesture.__name__] += 1
        self.trail.append(f"{self.number} {gesture.__name__} in {type(top).__name__}")
        if top.windowHandle() is not None:
            self._rescuer.start()
            gesture(top)
            self._rescuer.stop()

    def _rescue(self):
        """Some of Qt's own menus return only when they close."""
        if popup := QApplication.activePopupWidget():
            self._note("a menu that waits")
            for key in [Qt.Key.Key_Down] * self.chance.randrange(4) + [Qt.Key.Key_Return]:
                QTest.keyClick(popup, key)
            popup.close()

    def _note(self, *words):
        self.trail[-1] += "".join(f", {word}" for word in words)

    def _anywhere(self, widget):
        return QPoint(*(self.chance.randrange(max(1, n)) for n in widget.size().toTuple()))

    def _target(self, top):
        """A point of the window: on a control, as a rule."""
        parts = [each for each in top.findChildren(QWidget) if isinstance(each, CONTROLS + AREAS)]
        parts = [
            each for each in parts if each.window() is top and not each.visibleRegion().isEmpty()
        ]
        widget = self.chance.choice([top, *parts])
        at = widget.mapTo(top, self._anywhere(widget)) if widget is not top else self._anywhere(top)
        self._note(type(widget).__name__, widget.objectName(), at.toTuple())
        return at

    def click(self, top):
        handle, at = top.windowHandle(), self._target(top)
        press = QTest.mouseDClick if self.chance.random() < 0.12 else QTest.mouseClick
        QTest.mouseMove(handle, at)
        press(handle, self.chance.choice(BUTTONS), self.chance.choice(MODIFIERS), at)

    def touch(self, top):
        """Press, move or let go on the map, so that keys also fall in the middle of a drag."""
        canvas = next((each for each in top.findChildren(Canvas) if each.isVisible()), None)
        if canvas is None:
            self._release()
            return
        lights = canvas.lights
        takeable = [p.place for p in canvas.pieces if p.id in lights.pieces and p.place]
        lit, stacks = sorted(lights.places), [p.place for p in canvas.pieces if p.place]
        places = self.chance.choice(
            (lit, lit, stacks, []) if self._held else (takeable, lit, stacks)
        )
        place = self.chance.choice(places) if places else None
        if place and not self._held and not canvas.in_sight(place):
            canvas.camera.look(canvas.extent([place], 0).center(), canvas.camera.scale)
        at = canvas.pixel(place).toPoint() if place else self._anywhere(canvas)
        at = canvas.mapTo(top, at + QPoint(self.chance.randint(-9, 9), self.chance.randint(-9, 9)))
        handle, modifier = top.windowHandle(), self.chance.choice(MODIFIERS)
        QTest.mouseMove(handle, at)
        self._note(place, modifier.name)
        if self._held:
            self._held = self._held[0], self._held[1], at
            if self.chance.random() < 0.1:
                QTest.mouseClick(handle, Button.RightButton, modifier, at)
        elif top.rect().contains(at) and self.chance.random() < 0.85:
            self._held = top, self.chance.choice(BUTTONS), at
            self._note(f"press {self._held[1].name}")
            QTest.mousePress(handle, self._held[1], modifier, at)
        if self.chance.random() < 0.45:
            self._release()

    def _release(self):
        if self._held:
            (top, button, at), self._held = self._held, None
            self._note("release")
            if isValid(top) and top.windowHandle():
                QTest.mouseRelease(top.windowHandle(), button, Modifier.NoModifier, at)

    def scroll(self, top):
        at = self._held[2] if self._held else self._target(top)
        turn = QPoint(0, self.chance.choice((120, -120, 360, -360, 17)))
        QTest.wheelEvent(top.windowHandle(), QPointF(at), turn)

    def _strike(self, top, name):
        self._note(name)
        keys = QKeySequence(name)[0]
        QTest.keyClick(top.windowHandle(), keys.key(), keys.keyboardModifiers())

    def key(self, top):
        others = "123456789ABDFGHLNRSTUWXYZ"
        self._strike(top, self.chance.choice([*KEYS.split() * 3, *others, "Ctrl+Z", "Ctrl+Y"]))

    def shortcut(self, top):
        commands = [command for command, _ in self.window.commands.known.values()]
        keys = [key for command in commands if command.id != "quit" for key in command.keys]
        self._strike(top, self.chance.choice(keys))

    def type(self, top):
        self._note(word := self.chance.choice(WORDS))
        for letter in word:
            if isValid(top) and top.isVisible():
                QTest.keyClick(top.windowHandle(), letter)

    def command(self, top):
        """Any line of any menu, which clicks alone would seldom reach."""
        menu = self.chance.choice([action.menu() for action in top.menuBar().actions()])
        while isinstance(menu, QMenu):
            menu.aboutToShow.emit()
            lines = [each for each in menu.actions() if each.isEnabled() and not each.isSeparator()]
            if not lines:
                return
            line = self.chance.choice(lines)
            self._note(line.text())
            menu = line.menu()
        line.trigger()

    def answer(self, _top):
        """A few legal answers, since gestures alone would seldom leave the first turn."""
        for _ in range(self.chance.randint(1, 6)):
            if not (table := self.window.playing) or self._tops() != [self.window]:
                return
            table.sitting.take_seat()
            if asked := table.sitting.decision:
                player = players.make("random", asked.side, self.chance.randrange(10**6))
                action = player.choose(table.sitting.match.view(asked.side))
                table.sitting.answer(asked.offer(action.offer), action.answer)

    def resize(self, top):
        top.resize(self.chance.randint(900, 1900), self.chance.randint(600, 1000))

    def wait(self, _top):
        end = time.monotonic() + 0.06
        while time.monotonic() < end:
            self._settle()
            time.sleep(0.01)


@contextmanager
def blank_maps():
    """Painting the terrain would take most of the time."""
    with ExitStack() as stack:
        for art in (HexMap, GraphMap, TableTop):
            stack.enter_context(patch.object(art, "sketch", lambda *_: None))
            stack.enter_context(patch.object(art, "strokes", lambda *_: done(None)))
        stack.enter_context(
            patch.object(ScenarioCard, "paint_picture", lambda it: setattr(it, "picture", QImage()))
        )
        yield


def _is_tip(widget):
    return widget.windowType() == Qt.WindowType.ToolTip


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--gestures", type=int, default=2000)
    parser.add_argument("--terrain", action="store_true", help="paint it too, which is slow")
    arguments, found = parser.parse_args(), 0
    faulthandler.enable()
    watch = partial(faulthandler.dump_traceback_later, FROZEN, exit=True)
    application = QApplication(["cvgame"])
    for scenario in arguments.scenarios:
        maps = nullcontext() if arguments.terrain else blank_maps()
        with tempfile.TemporaryDirectory() as folder, maps:
            monkey = Monkey(Library(GAMES), scenario, arguments.seed, Path(folder))
            faults = monkey.play(arguments.gestures, watch)
        print(f"{scenario} on {application.platformName()}: {len(faults)} faults", end="; ")
        print(*(f"{count} {name}" for name, count in monkey.done.most_common()), sep=", ")
        for fault, trail in faults.items():
            print(*trail, fault, sep="\n", flush=True)
        found += len(faults)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
