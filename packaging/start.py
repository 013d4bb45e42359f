#!/usr/bin/env python3
"""Set cvgame up if need be, then run it.

    python3 packaging/start.py [ARGUMENTS OF CVGAME]
    python3 packaging/start.py --test [ARGUMENTS OF PYTEST]
    python3 packaging/start.py --bundle

Uses only the standard library, and writes to standard error, so that `--json` stays clean.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

# Each library that Qt links to, with its Debian package.
DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
WINDOW = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
FONTS = "fonts-dejavu-core"
WITHOUT_QT = {"list", "show", "map", "simulate", "check", "corrections", "ratings", "schemas"}
WITHOUT_QT |= {"reproduce", "-h", "--help", "--version"}
WITHOUT_WINDOW = {"render", "print", "report", "--test"}
REQUIREMENTS = {"--test": "requirements-dev", "--bundle": "requirements-bundle"}


class SetupError(Exception):
    pass


def tell(message: str) -> None:
    print(f"cvgame: {message}", file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    environment = dict(os.environ, DEBIAN_FRONTEND="noninteractive")
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=environment)
    return done.returncode == 0


def can_install() -> bool:
    return sys.platform == "linux" and shutil.which("apt-get") is not None and os.geteuid() == 0


def install_system(packages: list[str]) -> None:
    command = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    if can_install():
        tell(f"installing {', '.join(packages)}")
        succeeds("apt-get", "update", "-qq")  # One dead source need not stop the rest.
        if succeeds(*command, "-qq"):
            return
    advice = f"sudo apt-get update && sudo {' '.join(command)}"
    system = "Run" if shutil.which("apt-get") else "Install your system's equivalents of"
    raise SetupError(f"system packages are missing. {system}:\n\n    {advice}\n")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_fonts() -> bool:
    return any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]"))


def missing_packages(arguments: list[str]) -> list[str]:
    """Root gets them all at once; anyone else is asked only for what this command needs."""
    if not sys.platform.startswith("linux"):
        return []
    packages = []
    if not PYTHON.exists() and importlib.util.find_spec("ensurepip") is None:
        packages.append("python{}.{}-venv".format(*sys.version_info))
    if WITHOUT_QT.isdisjoint(arguments):
        window = WITHOUT_WINDOW.isdisjoint(arguments) or can_install()
        libraries = {**DRAWING, **WINDOW} if window else DRAWING
        packages += [package for library, package in libraries.items() if not loads(library)]
        packages += [] if has_fonts() else [FONTS]
    if "--bundle" in arguments:
        packages += [] if shutil.which("objdump") else ["binutils"]
        python = "libpython{}.{}".format(*sys.version_info)
        shared = Path(sysconfig.get_config_var("LIBDIR") or "").rglob(f"{python}.so.*")
        packages += [] if any(shared) or loads(f"{python}.so.1.0") else [python]
    return packages


def fingerprint(requirements: str) -> str:
    sources = ("pyproject.toml", "packaging/requirements.txt", f"packaging/{requirements}.txt")
    text = "".join((ROOT / source).read_text(encoding="utf-8") for source in sources)
    return hashlib.sha256(text.encode()).hexdigest()


def stamped(name: str, text: str) -> bool:
    stamp = VENV / f"cvgame-{name}.stamp"
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == text


def stamp(name: str, text: str) -> None:
    (VENV / f"cvgame-{name}.stamp").write_text(text, encoding="utf-8")


def prepare_environment(name: str) -> None:
    """A stamp is written only after its step, so a set-up that was interrupted starts again."""
    home = ascii(str(ROOT))  # An environment does not survive a move.
    if not (PYTHON.exists() and stamped("home", home)):
        tell(f"making a virtual environment in {VENV}")
        if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
            raise SetupError(f"the virtual environment could not be made in {VENV}")
        stamp("home", home)
    requirements = ROOT / "packaging" / f"{name}.txt"
    if stamped(name, fingerprint(name)):
        return
    tell("installing Python packages; this happens once, and takes a minute or two")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not (
        succeeds(*pip, "--requirement", requirements)
        and succeeds(*pip, "--no-deps", "--no-build-isolation", "--editable", ROOT)
    ):
        raise SetupError("pip failed, for the reason above; check the network and try again")
    for done in {name, "requirements"}:
        stamp(done, fingerprint(done))


def run_checks(pytest_arguments: list[str]) -> int:
    """Every check runs, so that one attempt shows all that is wrong."""
    checks: dict[str, list[str | Path]] = {
        "ruff check": [PYTHON, "-m", "ruff", "check", "."],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check", "."],
        "mypy": [PYTHON, "-m", "mypy"],
        "import rules": [PYTHON.with_name("lint-imports"), "--no-cache"],
        "pytest": [PYTHON, "-m", "pytest", "-q", "-n", "auto", *pytest_arguments],
    }
    failed = []
    for name, command in checks.items():
        tell(name)
        if subprocess.run(command, cwd=ROOT).returncode != 0:
            failed.append(name)
    if failed:
        tell(f"failed: {', '.join(failed)}")
    return 1 if failed else 0


def build_bundle() -> int:
    tell("building the bundle")
    build = (PYTHON, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN")
    folders = ("--distpath", ROOT / "dist", "--workpath", ROOT / "build")
    if not succeeds(*build, *folders, ROOT / "packaging" / "cvgame.spec"):
        return 1
    folder = ROOT / "dist" / ("cvgame.app/Contents/MacOS" if sys.platform == "darwin" else "cvgame")
    program = folder / ("cvgame.exe" if os.name == "nt" else "cvgame")
    return 0 if succeeds(PYTHON, ROOT / "packaging" / "smoke.py", program) else 1


def run_cvgame(arguments: list[str]) -> int:
    command = [str(PYTHON), "-P", "-m", "cvgame", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.run(command).returncode


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments and arguments[0] in REQUIREMENTS else ""
    try:
        if sys.version_info < OLDEST_PYTHON:
            raise SetupError(f"Python 3.11 or later is needed; this is {sys.version.split()[0]}")
        packages = missing_packages([task] if task else arguments)
        if packages:
            install_system(packages)
        prepare_environment(REQUIREMENTS.get(task, "requirements"))
        if task == "--bundle":
            return build_bundle()
        return run_checks(arguments[1:]) if task else run_cvgame(arguments)
    except (SetupError, OSError) as error:
        tell(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
