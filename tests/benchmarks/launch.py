"""How long the window keeps a player waiting: `python -m tests.benchmarks.launch [RUNS]`.

Each figure is the median of some new processes, up to the first painted frame. A first run, which
is not counted, compiles the modules and paints the start screen's pictures, as installing and a
first visit do. Without a display, it runs offscreen.
"""

import os
import sys
import time

from tests.benchmarks.largest import SCENARIO, late_save


def watch(began, target, words):
    """Be the program, and print the wall and processor seconds that the wait took."""
    from contextlib import contextmanager

    from cvgame.cli import drawing
    from cvgame.cli.main import main

    loading = drawing._loading_qt

    @contextmanager
    def loading_and_watching():
        with loading():
            from PySide6.QtWidgets import QApplication

            QApplication.exec = lambda _: _wait(began, target)
            yield

    drawing._loading_qt = loading_and_watching
    sys.exit(main(words) or "the window never opened")


def _wait(began, target):
    from pathlib import Path

    from PySide6.QtWidgets import QApplication

    from cvgame.ui.window import Window

    window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
    _until_painted(window.table.map if window.table else window.start)
    used = 0
    if target:
        while window.start.busy:
            QApplication.processEvents()
        began, used = time.time(), time.process_time()
        window.files.load(window.library.path_of(target) or Path(target))
        _until_painted(window.table.map)
    print(time.time() - began, time.process_time() - used, flush=True)
    os._exit(0)


def _until_painted(widget):
    from PySide6.QtCore import QEvent, QObject
    from PySide6.QtWidgets import QApplication

    class Watcher(QObject):
        painted = False

        def eventFilter(self, watched, event):
            self.painted |= event.type() == QEvent.Type.Paint
            return False

    widget.installEventFilter(watcher := Watcher())
    while not watcher.painted:
        QApplication.processEvents()


def measure(environment, runs, target="", words=()):
    import statistics
    import subprocess

    times = []
    for _ in range(runs):
        command = [sys.executable, "-m", __spec__.name, "watch", str(time.time()), target, *words]
        done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
        times.append([float(each) for each in done.stdout.split()])
    return map(statistics.median, zip(*times, strict=True))


def main(runs):
    import tempfile

    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"CVGAME_HOME": home, "LANGUAGE": "en"}
        environment = {"PYTHONPYCACHEPREFIX": f"{home}/compiled", **os.environ}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if "DISPLAY" not in environment:
            environment.setdefault("QT_QPA_PLATFORM", "offscreen")
        save = str(late_save())
        measure(environment, 1, save)
        print(f"{'':48}{'wall':>6}{'processor':>11}{'target':>8}")
        for name, goal, target, words in (
            ("launch to the start screen", "1.0 s", "", ()),
            (f"from there, open {SCENARIO}", "1.5 s", SCENARIO, ()),
            ("from there, open its late save", "1.5 s", save, ()),
            ("launch straight into the scenario", "", "", ("play", SCENARIO)),
            ("launch straight into the late save", "", "", ("play", save)),
        ):
            wall, processor = measure(environment, runs, target, words)
            print(f"{name:46}{wall:6.2f} s{processor:9.2f} s{goal:>8}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["watch"]:
        watch(float(sys.argv[2]), sys.argv[3], sys.argv[4:])
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
