"""Shipped scenarios, typed again as people would, set up the same game."""

import re

import pytest

from cvgame.content.folders import SCENARIOS
from cvgame.engine.match import Match
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library

LIBRARY = Library(GAMES)
SCENARIO_IDS = [
    "valley/kernstown",
    "gcacw/aga-1",
    "glory/salem-church",
    "people/1862",
    "valour/crossroads",
]
PROSE = re.compile(r"\b(en|fr|note|summary):|^ *#")
HEXES = (r"\1 \2", r"\1-\2", lambda found: found[0].lower())


def retyped(line, number):
    """Keys in capitals, hexes and numbers spelled otherwise, and stray spaces."""
    if PROSE.search(line):
        return line
    line = re.sub(r"\b([NSWFC])(\d{4})\b", HEXES[number % 3], line)
    line = re.sub(r"(?<=: )(\d+)(?=[,}]|$)", r'"\1"', line)
    line = re.sub(r"(^ *|[{,] ?|- )([a-z_]+):( |$)", lambda m: f"{m[1]}{m[2].upper()} :\xa0", line)
    return (
        re.sub(
            r"\b(union|confederate|infantry|cavalry|seasoned|potomac|true)\b",
            lambda m: m[0].title(),
            line,
        )
        + "  "
    )


@pytest.mark.parametrize("scenario", SCENARIO_IDS)
def test_a_scenario_typed_otherwise_plays_the_same(scenario, tmp_path):
    lines = (SCENARIOS / f"{scenario}.yaml").read_text(encoding="utf-8").splitlines()
    typed = ("```yaml", *(retyped(line, number) for number, line in enumerate(lines)), "```")
    (path := tmp_path / "typed.yaml").write_bytes("\r\n".join(typed).encode("utf-16"))
    clean, other = (Match.start(LIBRARY.rules(each), 3) for each in (scenario, str(path)))
    for _ in range(15):
        assert other.digest == clean.digest
        for match in (clean, other):
            match.act(match.decision.default_action())
    assert other.rules.awards(other.state.position) == clean.rules.awards(clean.state.position)
