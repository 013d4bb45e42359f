"""The bundle's recipe, run with stand-ins for PyInstaller. `start.py --bundle` really builds it."""

import configparser
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from cvgame.games.registry import GAMES

PACKAGING = Path(__file__).parents[2] / "packaging"
NEEDED = [
    "PySide6/Qt/plugins/imageformats/libqjpeg.so",
    "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
    "PySide6/Qt/translations/qtbase_fr.qm",
    "PySide6/plugins/platforms/qwindows.dll",
    "PySide6/Qt6PrintSupport.dll",
]
NEEDLESS = ["PySide6/Qt/translations/qtbase_de.qm", "PySide6/Qt6Quick.dll"]


@pytest.fixture
def build(qapp, monkeypatch, tmp_path):
    def run(system):
        tools = {name: Mock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
        found = [(name, name, "BINARY") for name in NEEDED + NEEDLESS]
        tools["Analysis"].return_value.configure_mock(binaries=found, datas=[])
        (tmp_path / "cvgame").mkdir()
        folders = {"SPECPATH": PACKAGING, "DISTPATH": tmp_path, "workpath": tmp_path}
        with monkeypatch.context() as patch:
            patch.setattr("sys.platform", system)
            patch.setattr("sys.path", [*sys.path])
            patch.setattr("shutil.copy", copy)
            runpy.run_path(str(PACKAGING / "cvgame.spec"), tools | folders)
        return tools

    def copy(source, target):
        target = target / source.name if target.is_dir() else target
        target.write_bytes(source.read_bytes())
        shutil.copymode(source, target)

    return run


def test_it_names_what_no_import_statement_shows(build):
    tools = build("linux")
    asked = tools["Analysis"].call_args.kwargs
    assert {f"cvgame.games.{game}.game" for game in GAMES} <= set(asked["hiddenimports"])
    assert all(Path(source).exists() for source, _ in asked["datas"])
    assert any("garamond" in source and "LICENSE" in source for source, _ in asked["datas"])
    assert [name for name, *_ in tools["COLLECT"].call_args.args[1]] == NEEDED


def test_windows_gets_an_icon_and_a_program_without_a_console(build, tmp_path):
    programs = [call.kwargs for call in build("win32")["EXE"].call_args_list]
    assert [(each["name"], each["console"]) for each in programs] == [
        ("cvgame", True),
        ("cvgame-window", False),
    ]
    assert Path(programs[1]["icon"]).read_bytes()[:4] == b"\0\0\1\0"
    assert b"cvgame-window.exe" in (tmp_path / "cvgame" / "register.cmd").read_bytes()


def test_macos_gets_an_icon_and_the_file_type(build):
    asked = build("darwin")["BUNDLE"].call_args.kwargs
    assert Path(asked["icon"]).read_bytes()[:4] == b"icns"
    (declared,) = asked["info_plist"]["UTExportedTypeDeclarations"]
    assert declared["UTTypeTagSpecification"] == {"public.filename-extension": ["cvgame"]}


@pytest.mark.skipif(sys.platform != "linux", reason="a Linux desktop's files")
def test_linux_gets_a_menu_entry_and_loses_it_again(build, tmp_path):
    build("linux")
    folder, share = (tmp_path / "cvgame").rename(tmp_path / "my $game"), tmp_path / "share"

    def register(*words):
        environment = os.environ | {"XDG_DATA_HOME": str(share)}
        subprocess.run([folder / "register.sh", *words], env=environment, check=True)
        return {path.name for path in share.rglob("cvgame.*")}

    assert register() == {"cvgame.desktop", "cvgame.svg", "cvgame.xml"}
    entry = configparser.RawConfigParser()
    entry.read(share / "applications" / "cvgame.desktop", encoding="utf-8")
    assert entry["Desktop Entry"]["Exec"] == rf'"{tmp_path}/my \\$game/cvgame" %f'
    kind = entry["Desktop Entry"]["MimeType"].rstrip(";")
    assert f'"{kind}"' in (share / "mime/packages/cvgame.xml").read_text(encoding="utf-8")
    assert register("--remove") == set()
