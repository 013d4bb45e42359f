"""A save that the desktop hands to the program."""

import subprocess
import sys
from pathlib import Path

import pytest

from cvgame.cli.arguments import parse
from cvgame.content.faults import ContentError

ROOT = Path(__file__).parents[2]
SAVE = ROOT / "tests" / "saves" / "valley-format-1.cvgame"

# A process has one application, so each case needs its own.
WATCHED = """
import os, sys
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox
from cvgame.cli.main import main
from cvgame.ui.window import Window

def look(application):
    if by_event:
        application.sendEvent(application, QFileOpenEvent(path))
    window = next(w for w in application.topLevelWidgets() if isinstance(w, Window))
    print(window.files.path == Path(path), [b.text() for b in window.findChildren(QMessageBox)])
    sys.stdout.flush()
    os._exit(0)

from pathlib import Path
path, by_event = sys.argv[1], sys.argv[2] == "event"
QApplication.exec = look
main([] if by_event else [path])
"""


def seen(path, way):
    command = [sys.executable, "-c", WATCHED, str(path), way]
    return subprocess.check_output(command, cwd=ROOT, text=True, timeout=120)


def test_only_a_lone_save_needs_no_command():
    arguments = parse(["--lang", "fr", "My game.CVGAME"])
    assert (arguments.command, arguments.handed) == ("play", Path("My game.CVGAME"))
    assert parse(["show", "a.cvgame"]).handed is None
    for words in (["lsit"], ["a.cvgame", "b.cvgame"]):
        with pytest.raises(ContentError, match="invalid choice"):
            parse(words)


def test_a_save_that_comes_as_an_event_opens():
    assert seen(SAVE, "event").strip() == "True []"


def test_a_refusal_shows_in_the_window(tmp_path):
    cut = tmp_path / "cut.cvgame"
    cut.write_bytes(SAVE.read_bytes()[:5000])
    said = seen(cut, "argument")
    assert said.startswith("False") and "cut short" in said
