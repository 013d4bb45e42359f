"""How smoothly the largest map moves: `python -m tests.benchmarks.frames [SCENARIO]`.

A frame is one turn of the window's loop: a gesture of the mouse, whatever terrain is being painted
meanwhile, and the repaint. Gestures come 60 times a second, and the loop runs on between them. It
begins on a game that has only just opened, with nothing cached. Without a display, it runs
offscreen.
"""

import math
import os
import sys
import tempfile
import time

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cvgame import players
from cvgame.engine.offers import Move
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from cvgame.ui import collector
from cvgame.ui.application import open_window
from tests.benchmarks.largest import SCENARIO

SIZE = 1600, 1000
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def pan(canvas):
    """Over new ground and back, at 1,500 pixels a second."""
    middle = canvas.rect().center()
    for way in ((1, 0), (1, 0), (0, 1), (-1, 0), (-1, 0), (-1, 0), (0, -1), (1, 0)):
        QTest.mousePress(canvas, Qt.MouseButton.MiddleButton, pos=middle)
        for step in range(1, 19):
            QTest.mouseMove(canvas, at := middle - QPoint(*way) * 25 * step)
            yield
        QTest.mouseRelease(canvas, Qt.MouseButton.MiddleButton, pos=at)


def zoom(canvas):
    """Out to the whole map, in to the closest look and back, a notch of the wheel at a time."""
    at, phase = QPointF(canvas.rect().center()), Qt.ScrollPhase.NoScrollPhase
    for notch in [-120] * 8 + [120] * 13 + [-120] * 6:
        turn = QPoint(), QPoint(0, notch), Qt.MouseButton.NoButton, PLAIN, phase, False
        QApplication.sendEvent(canvas, QWheelEvent(at, canvas.mapToGlobal(at), *turn))
        for _ in range(15):
            yield


def pan_afar(canvas):
    """With the most counters in sight."""
    canvas.camera.look(canvas.camera.centre, canvas.camera.readable * 0.4)
    yield from pan(canvas)


def drag(canvas):
    """A counter is carried in a widening spiral, through its reach and beyond."""
    move = widest_move(canvas.window().table.sitting.match)
    canvas.frame([move.start])
    yield
    start = canvas.pixel(move.start).toPoint()
    QTest.mousePress(canvas, LEFT, pos=start)
    for step in range(200):
        turned = QPointF(math.cos(step / 12), math.sin(step / 12)) * (20 + 2 * step)
        QTest.mouseMove(canvas, start + turned.toPoint())
        yield
    assert canvas.lights.carried, "nothing was dragged"


def widest_move(match):
    moves = [offer for offer in match.decision.open_offers if isinstance(offer, Move)]
    return max(moves, key=lambda move: len(move.ways.reach(())), default=None)


def at_a_move(match):
    """Play on until some counter can march far, with a cost shown in each hex."""
    while (
        not (move := widest_move(match))
        or sum(bool(r.cost) for r in move.ways.reach(()).values()) < 100
    ):
        side = match.decision.side
        match.act(players.make("random", side, len(match.history)).choose(match.view(side)))
    return match


class Watcher(QObject):
    painted = False

    def eventFilter(self, watched, event):
        self.painted |= event.type() == QEvent.Type.Paint
        return False


def frames(gesture, canvas):
    """The wall and the processor's milliseconds of each. A quick turn with no repaint is none."""
    canvas.installEventFilter(watcher := Watcher())
    began = time.perf_counter(), time.process_time()
    for _ in gesture(canvas):
        due = began[0] + 1 / 60
        while began[0] < due:
            QApplication.processEvents()
            wall, used = time.perf_counter() - began[0], time.process_time() - began[1]
            if watcher.painted or used > 0.016:
                yield 1000 * wall, 1000 * used
            watcher.painted, began = False, (time.perf_counter(), time.process_time())


def opened(scenario):
    window = open_window(Library(GAMES), at_a_move(Library(GAMES).open(scenario, 1)), {})
    window.resize(*SIZE)
    collector.take_charge()
    for _ in range(3):
        QApplication.processEvents()
    return window


def main(scenario):
    window = opened(scenario)
    print(f"{scenario}, in ms; the target is 95% under 16 and none over 50")
    print(f"{'':18}{'wall':>21}{'processor':>24}")
    print(f"{'':12}frames", *[f"{'median':>9}{'95%':>7}{'most':>7}"] * 2)
    every = []
    for gesture in (pan, zoom, pan_afar, drag):
        times = list(frames(gesture, window.table.map))
        report(gesture.__name__.replace("_", " "), times)
        every += times
    report("all", every)
    window.close()


def report(name, times):
    clocks = [sorted(each) for each in zip(*times, strict=True)]
    count = len(clocks[0])
    figures = (
        f"{each[count // 2]:9.1f}{each[math.ceil(0.95 * count) - 1]:7.1f}{each[-1]:7.1f}"
        for each in clocks
    )
    print(f"{name:12}{count:6}", *figures, flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"CVGAME_HOME": home, "LANGUAGE": "en"}
        if "DISPLAY" not in os.environ:
            os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        application = QApplication([])
        main(sys.argv[1] if sys.argv[1:] else SCENARIO)
