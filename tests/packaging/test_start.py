import runpy
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


@pytest.fixture
def start(monkeypatch, tmp_path):
    """The script's globals on a bare Debian, where commands are only written down."""
    script = runpy.run_path(str(ROOT / "packaging" / "start.py"))["main"].__globals__
    commands = script["commands"] = []

    def succeeds(*command):
        commands.append(" ".join(map(str, command)))
        if "venv" in command:
            script["PYTHON"].touch()
        return True

    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("shutil.which", lambda name: f"/usr/bin/{name}")
    script.update(VENV=tmp_path, PYTHON=tmp_path / "python", succeeds=succeeds)
    script.update(loads=lambda library: False, has_fonts=lambda: False, can_install=lambda: False)
    script.update(run_cvgame=lambda arguments: commands.append(arguments) or 0)
    return script


def test_a_user_is_given_the_exact_command(start, capsys):
    assert start["main"]([]) == 2
    advice = capsys.readouterr().err
    assert "sudo apt-get install -y --no-install-recommends libegl1 " in advice
    assert "libxcb-cursor0" in advice
    assert start["commands"] == []


def test_a_command_is_not_held_up_for_libraries_that_it_does_not_need(start):
    assert start["main"](["list", "--json"]) == 0
    assert start["commands"][-1] == ["list", "--json"]
    assert "libxcb-cursor0" not in start["missing_packages"](["print", "valley/sigel"])


def test_root_gets_everything_installed_once(start):
    start["can_install"] = lambda: True
    assert start["main"]([]) == 0
    update, install, venv, pins, project, _ = start["commands"]
    assert ("update" in update, "libxkbcommon-x11-0" in install) == (True, True)
    assert ("venv" in venv, "requirements.txt" in pins, "--editable" in project) == (True,) * 3
    start.update(loads=lambda library: True, has_fonts=lambda: True)
    start["commands"].clear()
    assert start["main"](["play"]) == 0
    assert start["commands"] == [["play"]]


def test_an_installation_that_failed_is_tried_again(start):
    working = start["succeeds"]
    start["succeeds"] = lambda *command: "pip" not in command and working(*command)
    assert start["main"](["list"]) == 2
    start["succeeds"] = working
    assert start["main"](["list"]) == 0
    assert "requirements.txt" in start["commands"][1]


def test_the_bundle_is_built_with_its_own_pins_and_then_tried(start):
    start["can_install"] = lambda: True
    assert start["main"](["--bundle"]) == 0
    _, install, _, pinned, _, build, smoke = start["commands"]
    assert "libxcb-cursor0" in install  # The bundle can carry only what is there.
    assert pinned.endswith("requirements-bundle.txt")
    assert build.endswith("cvgame.spec")
    assert "smoke.py" in smoke
    assert "pyinstaller" in pins("requirements-bundle.txt")


def pins(name):
    lines = (ROOT / "packaging" / name).read_text().splitlines()
    pinned = [Requirement(line) for line in lines if not line.startswith(("#", "-r "))]
    assert all(pin.url is None and str(pin.specifier).startswith("==") for pin in pinned)
    return {canonicalize_name(pin.name): str(pin.specifier)[2:] for pin in pinned}


def test_the_pins_meet_what_the_project_declares():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    playing = pins("requirements.txt")
    testing = playing | pins("requirements-dev.txt")
    for needs, pinned in (
        (project["dependencies"], playing),
        (project["optional-dependencies"]["dev"], testing),
    ):
        for need in map(Requirement, needs):
            assert pinned[canonicalize_name(need.name)] in need.specifier
