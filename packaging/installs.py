#!/usr/bin/env python3
"""Install the last commit as a user would, in new environments, and run the smoke test on each.

    python3 packaging/installs.py [wheel] [git]

pip chooses the dependencies, not the pins, so this also shows whether their newest still serve.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import smoke

ROOT = Path(__file__).resolve().parent.parent
WAYS = ("wheel", "git")


def try_install(way: str, folder: Path) -> None:
    clone, environment = folder / "clone", folder / way
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    print(f"Installing from {way}", flush=True)
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    venv.create(environment, with_pip=True)

    def pip(*words: str | Path) -> None:
        command = [str(programs / "python"), "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*command, *words], cwd=folder, check=True)

    if way == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", folder, clone)
        pip("install", *folder.glob("cvgame-*.whl"))
    else:
        pip("install", f"git+{clone.as_uri()}")
    shutil.move(clone, folder / "gone")  # Nothing installed may lean on it.
    smoke.smoke(str(programs / "cvgame"))


def try_installs(ways: list[str]) -> None:
    for way in ways or WAYS:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try_install(way, Path(folder))


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(WAYS):
        sys.exit(__doc__)
    smoke.main(lambda: try_installs(sys.argv[1:]))
