"""What Windows and macOS do differently, acted out here."""

import ast
import errno
import io
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QAction

from cvgame.cli.main import main
from cvgame.content.faults import ContentError
from cvgame.content.files import write_bytes
from cvgame.storage.settings import Settings
from cvgame.ui.window import Window
from tests.toy.game import LIBRARY

ROOT = Path(__file__).parents[2]
POSIX_ONLY = {"fcntl", "grp", "pty", "pwd", "resource", "termios"}


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")


@pytest.fixture
def scanned(windows, monkeypatch, tmp_path):
    """A save, and the refusals still to come from a program that is reading it."""
    save, refusals, replace = tmp_path / "a.cvgame", [], Path.replace

    def refusing(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    save.write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr("time.sleep", lambda _: None)
    return save, refusals


def test_a_save_waits_for_a_passing_reader(scanned):
    save, refusals = scanned
    refusals += [PermissionError(errno.EACCES, "in use")] * 2
    write_bytes(save, b"new")
    assert save.read_bytes() == b"new"


def test_a_reader_that_stays_leaves_the_old_save_and_no_draft(scanned):
    save, refusals = scanned
    refusals += [PermissionError(errno.EACCES, "in use")] * 100
    with pytest.raises(ContentError, match="permission is denied"):
        write_bytes(save, b"new")
    assert [path.read_bytes() for path in save.parent.iterdir()] == [b"old"]


def test_a_program_without_a_console_runs(monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    monkeypatch.setattr("sys.stderr", None)
    assert main(["list"], LIBRARY) == 0


def test_a_windows_pipe_keeps_every_character(windows, monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr("sys.stderr", pipe)
    assert main(["show", "内战.cvgame"], LIBRARY) == 2
    assert "内战".encode() in pipe.buffer.getvalue()


def test_a_closed_windows_pipe_is_no_error(windows, monkeypatch, tmp_path):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "pipe").open("wb") as pipe, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", Closed())
        sys.stdout.fileno = pipe.fileno
        assert main(["list"], LIBRARY) == 0


def test_macos_is_left_to_guess_about_no_menu_line(qtbot):
    qtbot.addWidget(window := Window(LIBRARY, Settings()))
    roles = {name: action.menuRole() for name, (_, action) in window.commands.known.items()}
    moved = {name for name, role in roles.items() if role != QAction.MenuRole.NoRole}
    assert moved == {"about", "quit"}


def test_no_source_leans_on_the_systems_encoding_or_on_posix():
    faults = []
    for path in ROOT.glob("cvgame/**/*.py"):
        source = path.read_text(encoding="utf-8")
        if not any(word in source for word in ("d_text(", "e_text(", *POSIX_ONLY)):
            continue
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Call(func=ast.Attribute(attr="read_text" | "write_text")):
                    wrong = "encoding" not in [each.arg for each in node.keywords]
                case ast.Import():
                    wrong = POSIX_ONLY & {each.name for each in node.names}
                case _:
                    wrong = isinstance(node, ast.ImportFrom) and node.module in POSIX_ONLY
            if wrong:
                faults.append(f"{path.name}:{node.lineno}")
    assert faults == []
