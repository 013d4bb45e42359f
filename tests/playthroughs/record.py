"""Seeded random games written out to be read, so that a change in the rules shows as a diff.

`python -m tests.playthroughs.record` writes them again; read the diff before committing it.
"""

from pathlib import Path

from cvgame.engine.events import log_line
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.conformance.trial import actions

FOLDER = Path(__file__).parent
PLAYTHROUGHS = {
    "glory/salem-church": (1, 400),
    "gcacw/sjw-1": (1, 400),
    "gcacw/aga-4": (2, 400),
    "people/1861": (1, 400),
    "people/1863": (1, 400),
    "valley/port-republic": (1, 400),
    "valley/sigel": (1, 200),
    "valour/crossroads": (1, 400),
}
"""Each scenario's seed, and the most actions to write."""


def path_of(scenario):
    return FOLDER / f"{scenario.replace('/', '-')}.txt"


def playthrough(scenario):
    seed, limit = PLAYTHROUGHS[scenario]
    match = Library(GAMES).open(scenario, seed)
    lines = [f"{scenario}, seed {seed}, random players", *_events(match.history[0])]
    asked = match.decision
    for _ in actions(match, limit):
        record = match.history[-1]
        if record.source == "player":
            action = record.action
            answer = "" if action.answer is None else f" {say(action.answer)}"
            lines.append(f"{action.side}: {say(asked.offer(action.offer).label)}{answer}")
        lines += _events(record)
        asked = match.decision
    lines += ["", "At the end:"]
    lines += [f"    {say(p.name)}, {p.strength}, {p.place}" for p in match.view(None).pieces]
    return "\n".join(lines) + "\n"


def _events(record):
    return [f"    {event.rule:6} {log_line(event)}" for event in record.events]


if __name__ == "__main__":
    for each in PLAYTHROUGHS:
        path_of(each).write_text(playthrough(each), encoding="utf-8", newline="\n")
