"""Kills a playing process at random moments: `python -m tests.benchmarks.kills [--kills 200]`.

Each victim is forked from this process. It takes up the game from the last crash, and plays,
undoes, autosaves and saves until it gets SIGKILL. The game that the start screen would offer must
then be at most one action behind, and the save must be the last one or the one being written.
It needs `fork`, so not Windows.
"""

import argparse
import mmap
import os
import random
import signal
import time
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.games.registry import GAMES
from cvgame.storage import saves
from cvgame.storage.autosave import Journal
from cvgame.storage.home import HOME_VARIABLE
from cvgame.storage.library import Library
from cvgame.storage.recovery import autosaves
from tests.conformance.trial import play

PHASES = ("starting", "acting", "autosaving", "saving", "writing the save", "idle")
PHASE, ACTED, SAVED = range(3)
SAVE_EVERY = 6
LONGEST_LIFE = 0.15
"""In seconds."""
KILLS_A_GAME = 8


def step(match, chance):
    if match.undoer in SIDES and chance.random() < 0.15:
        match.undo()
    else:
        play(match, 1)


def live(match, journal, path, seed, progress, aim):
    """The victim. One with an `aim` kills itself in that phase, which a timer would seldom hit."""
    chance, write = random.Random(seed), Path.write_bytes

    def write_or_die(draft, content):
        if progress[PHASE] == PHASES.index("saving"):
            progress[PHASE] = PHASES.index("writing the save")
        if aim == PHASES[progress[PHASE]]:
            write(draft, content[: random.Random(seed).randrange(len(content))])
            os.kill(os.getpid(), signal.SIGKILL)
        return write(draft, content)

    Path.write_bytes = write_or_die
    while match.decision is not None:
        progress[PHASE] = PHASES.index("acting")
        step(match, chance)
        progress[ACTED] += 1
        progress[PHASE] = PHASES.index("autosaving")
        journal.sync(match)
        if progress[ACTED] % SAVE_EVERY == 0:
            progress[PHASE] = PHASES.index("saving")
            checksum = saves.save(match, path, {})
            progress[SAVED] = progress[ACTED]
            progress[PHASE] = PHASES.index("autosaving")
            journal.sync(match, checksum)
    progress[PHASE] = PHASES.index("idle")


def kill_one(match, journal, path, seed, aim):
    """Returns the phase that it died in, its count of actions, and the count at its last save."""
    progress = memoryview(mmap.mmap(-1, 24)).cast("q")
    if (victim := os.fork()) == 0:
        try:
            live(match, journal, path, seed, progress, aim)
            time.sleep(0 if aim else 60)
            os.kill(os.getpid(), signal.SIGKILL)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    if not aim:
        deadline = time.monotonic() + 30
        while not progress[PHASE] and time.monotonic() < deadline:
            time.sleep(0.001)
        time.sleep(random.Random(seed).uniform(0, LONGEST_LIFE))
        os.kill(victim, signal.SIGKILL)
    assert os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]) == -signal.SIGKILL
    return PHASES[progress[PHASE]], progress[ACTED], progress[SAVED]


def mark(match):
    """The last record holds the whole state."""
    return len(match.history), match.history[-1]


def crash(match, journal, path, seed, aim, tally):
    """Returns the game and the journal that are recovered."""
    in_save = mark(saves.load(path, GAMES).match)
    phase, acted, saved = kill_one(match, journal, path, seed, aim)
    # This process still holds the game as the victim found it, and now plays the same actions.
    marks, chance = [mark(match)], random.Random(seed)
    for _ in range(acted):
        step(match, chance)
        marks.append(mark(match))
    whole = [marks[saved] if saved else in_save]
    whole += [marks[-1]] if phase in ("saving", "writing the save") else []
    assert mark(saves.load(path, GAMES).match) in whole, f"seed {seed}: the save is another"
    opened = saves.reopen(autosaves()[0].path, GAMES)
    assert not opened.lost_lines, f"seed {seed}: the journal is damaged"
    assert mark(opened.game.match) in marks[-2:], f"seed {seed}: more than one action is lost"
    tally[f"{'aimed, ' if aim else ''}while {phase}"] += 1
    tally["one action behind"] += mark(opened.game.match) != marks[-1]
    return opened.game.match, opened.journal


def main(words=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="valley/sheridan")
    parser.add_argument("--kills", type=int, default=200, help="at random moments")
    parser.add_argument("--aimed", type=int, default=20, help="with a save half written")
    arguments = parser.parse_args(words)
    rules, tally = Library(GAMES).rules(arguments.scenario), Counter()
    aims = [""] * arguments.kills + ["writing the save"] * arguments.aimed
    with TemporaryDirectory() as folder:
        match = None
        for seed, aim in enumerate(aims):
            if seed % KILLS_A_GAME == 0 or match.decision is None:
                os.environ[HOME_VARIABLE] = home = str(Path(folder, f"my games 存档 {seed}"))
                match, journal = play(Match.start(rules, seed), 1), Journal({})
                journal.sync(match)
                saves.save(match, path := Path(home, "game.cvgame"), {})
            match, journal = crash(match, journal, path, seed, aim, tally)
    behind = tally.pop("one action behind")
    print(f"{len(aims)} kills, all recovered; {behind} one action behind, and none more")
    for when, count in sorted(tally.items()):
        print(f"{count:5} {when}")


if __name__ == "__main__":
    main()
