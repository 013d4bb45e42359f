#!/usr/bin/env python3
"""Run every command of an installed cvgame, and its window, in an empty folder.

    python3 packaging/smoke.py PROGRAM

Uses only the standard library. Without a display, the window opens offscreen.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

SCENARIOS = Path(__file__).resolve().parent.parent / "scenarios"
SHORT = {
    "valley": "valley/port-republic",
    "gcacw": "gcacw/sjw-1",
    "people": "people/1861",
    "glory": "glory/salem-church",
    "valour": "valour/crossroads",
}
CORRECTION = "kind: correction\ngame: valley\nratings:\n  Jackson: {initiative: 1}\n"
SAVE = "partie d’été 内战.cvgame"
PATIENCE = 180


class Failed(Exception):
    pass


def expect(holds: object, fault: str) -> None:
    if not holds:
        raise Failed(fault)


def has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


class Installed:
    def __init__(self, program: str, folder: Path) -> None:
        self.program, self.folder, self.home = program, folder, folder / "home"
        self.tried: set[str] = set()
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "QT_"))
        } | {"CVGAME_HOME": str(self.home), "LANGUAGE": "en", "PYTHONUTF8": "1"}
        if not has_display():
            self.environment["QT_QPA_PLATFORM"] = "offscreen"

    def run(self, *words: str, status: int = 0) -> str:
        print("  cvgame", *words, flush=True)
        self.tried.add(words[0])
        done = subprocess.run(
            [self.program, *words],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
        )
        clean = done.returncode == status and "Traceback" not in done.stderr
        expect(clean, f"exit status {done.returncode}\n{done.stderr}")
        return done.stderr if status else done.stdout

    def ask(self, *words: str) -> Any:
        return json.loads(self.run(*words, "--json"))

    def write(self, name: str, *words: str) -> bytes:
        self.run(*words, "-o", name)
        return (self.folder / name).read_bytes()

    def window(self, *words: str, until: Callable[[int], bool]) -> None:
        """Open it, and end it once `until` holds of its process's id."""
        print("  cvgame", *words, "(window)", flush=True)
        self.tried.update(words[:1])
        log = self.folder / "window.log"
        with log.open("wb") as errors:
            command = [self.program, *words]
            process = subprocess.Popen(
                command, cwd=self.folder, env=self.environment, stderr=errors
            )
            deadline = time.monotonic() + PATIENCE
            try:
                while process.poll() is None and time.monotonic() < deadline:
                    if until(process.pid) or b"Traceback" in log.read_bytes():
                        break
                    time.sleep(0.2)
                reached = process.poll() is None and until(process.pid)
            finally:
                process.kill()
                process.wait()
        said = log.read_text(encoding="utf-8", errors="replace")
        expect(reached and "Traceback" not in said, f"the window did not get there\n{said}")

    def journals(self, lines: int = 0) -> set[Path]:
        found = self.home.glob("autosaves/[!.]*.journal")
        return {path for path in found if path.read_bytes().count(b"\n") >= lines}


def play_and_print_each_game(cvgame: Installed) -> None:
    listed = cvgame.ask("list")
    shipped = {f"{path.parent.name}/{path.stem}" for path in SCENARIOS.glob("*/*.yaml")}
    expect({each["id"] for each in listed} == shipped, "other scenarios are listed than ship")
    expect({each["game"] for each in listed} == set(SHORT), "a game is missing from SHORT")
    for game, scenario in SHORT.items():
        save = f"{game}.cvgame"
        seats = ("--union", "computer", "--confederate", "computer")
        report = cvgame.ask("simulate", scenario, *seats, "--max-actions", "12", "--save", save)
        expect(report["games"][0]["actions"] == 12, "the computer did not play")
        sheet = cvgame.write(f"{game}.pdf", "print", save)
        expect(sheet.startswith(b"%PDF") and b"Garamond" in sheet, "no sheet in our typeface")


def describe_and_draw(cvgame: Installed) -> None:
    scenario = SHORT["valley"]
    expect(cvgame.ask("show", "valley.cvgame")["pieces"], "the save has no pieces")
    expect(cvgame.ask("map", scenario)["places"], "the board has no places")
    expect(cvgame.write("a.png", "render", scenario).startswith(b"\x89PNG"), "no picture")
    # Only a map on paper needs contourpy, and only a report writes JPEG.
    expect(cvgame.write("map.pdf", "print", scenario, "--sheet", "map")[:4] == b"%PDF", "no map")
    report = cvgame.write("a.html", "report", "valley.cvgame", "--lang", "fr")
    expect(b"data:image/jpeg;base64,/9j/" in report, "the report has no JPEG map")
    sheet = cvgame.write("fr.pdf", "print", scenario, "--lang", "fr")
    expect("mise en place".encode("utf-16-be") in sheet, "the sheet's title is not French")
    expect("records no error" in cvgame.run("reproduce", "valley.cvgame", status=2), "no refusal")


def correct(cvgame: Installed) -> None:
    (cvgame.folder / "box.yaml").write_text(CORRECTION, encoding="utf-8")
    cvgame.run("check", "box.yaml")
    cvgame.run("corrections", "import", "box.yaml")
    expect([each["on"] for each in cvgame.ask("corrections")] == [True], "it was not taken in")
    expect(b"Jackson" in cvgame.write("a.csv", "ratings", "export", "valley"), "no ratings")
    cvgame.run("schemas", "-o", "schemas")
    expect(any(cvgame.folder.glob("schemas/*.json")), "no schemas")


def qt_speaks_french(process: int) -> bool:
    """Qt maps its catalogue into memory. Only Linux shows that."""
    maps = Path(f"/proc/{process}/maps")
    return not maps.exists() or b"qtbase_fr.qm" in maps.read_bytes()


def open_windows(cvgame: Installed) -> None:
    cvgame.window(
        "--lang",
        "fr",
        until=lambda pid: any(cvgame.home.glob("pictures/[!.]*.png")) and qt_speaks_french(pid),
    )
    seats = ("--union", "computer", "--confederate", "random", "--seed", "1")
    cvgame.window("play", SHORT["valley"], *seats, until=lambda _: bool(cvgame.journals(6)))
    (journal,) = cvgame.journals()
    # The save keeps those seats, so it plays on by itself when it is opened by its path alone.
    cvgame.run("simulate", str(journal), "--max-actions", "1", "--save", SAVE)
    cvgame.window(str(cvgame.folder / SAVE), until=lambda _: len(cvgame.journals(5)) == 2)
    cvgame.run("check", SAVE, str(journal.parent))


def smoke(program: str) -> None:
    """Raises `Failed` at the first fault."""
    found = shutil.which(program)
    expect(found, f"{program} is not a program")
    with tempfile.TemporaryDirectory(prefix="cvgame smoke ", ignore_cleanup_errors=True) as folder:
        cvgame = Installed(str(Path(found or "").absolute()), Path(folder))
        commands = set(re.findall(r"^ {4}([a-z]+)\b", cvgame.run("--help"), re.MULTILINE))
        for trial in (play_and_print_each_game, describe_and_draw, correct, open_windows):
            trial(cvgame)
        expect(commands, "--help lists no command")
        expect(commands <= cvgame.tried, f"not tried: {sorted(commands - cvgame.tried)}")
    where = "on the display" if has_display() else "offscreen"
    print(f"{program} passed: {len(commands)} commands, and the window {where}.")


def main(trial: Callable[[], None]) -> None:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        trial()
    except (Failed, subprocess.SubprocessError) as error:
        sys.exit(f"failed: {error}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(lambda: smoke(sys.argv[1]))
