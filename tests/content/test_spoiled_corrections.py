"""Valid files are spoiled at random. Each then loads and plays, or gets a clear message."""

import os
import re
from random import Random

import pytest

from cvgame.content.corrections import MOST_CHANGES, Correction, read_correction
from cvgame.content.faults import ContentError
from cvgame.content.ratings_csv import ratings_csv, read_ratings
from cvgame.engine.match import Match
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library

LIBRARY = Library(GAMES)
TRIES = 10 * int(os.environ.get("CVGAME_SEEDS", "1"))
SOUND = {
    "valley/sigel": """title: Mine
ratings: {Sigel: {command: 3}, 1862 / Jackson: {bonus: 2}}
charts: {combat / rows / 2: {3: 1}, excess: {rolls: [5, 8, 10, 12]}}
hexes: {2207: {terrain: hill, site: town}, 2209: {name: Mill}}
hexsides: {2207-2208: {river: yes, bridge: Old}, 4524-4525: {pike: no}}
scenarios:
  sigel: {forces: {Winchester: {wagons: 1}, remove: [Martinsburg]}, turns: 15}
""",
    "gcacw/aga-1": """ratings: {aga / Jackson: {tactical: 3}}
hexes: {W1410: {terrain: woods, station: yes, county: Jefferson}}
hexsides: {W1410-W1411: {ridge: yes, trail: yes}}
advanced: {richmond: {1: 1}}
scenarios: {aga-1: {confederate: {Jackson: {manpower: 5}}}}
""",
    "glory/zion-church": """ratings: {chancellorsville / Perry: {strength: 5}}
hexes: {S3911: {level: 3}}
charts: {fire: {check: 7}}
scenarios: {zion-church: {setup: {Perry: {at: [S3912]}}}}
""",
    "people/1862": """cards: {12: {ops: 2}}
spaces: {Richmond VA: {resource: 9, traits: {add: [pro_union]}}}
links: {Washington - Baltimore: {road: yes, bars: [Baltimore]}}
counters: {generals: {Halleck: {political: 7}}}
""",
    "valour/crossroads": """ratings: {union / seasoned: {fire: 4}}
union: {fate: {remove: [ace]}}
scenarios:
  crossroads: {terrain: {Farm: {centre: [9, 22]}, add: [{kind: wall, points: [[1, 9], [5, 9]]}]}}
""",
}
WORDS = (
    *("", "0", "-1", "7", "99999999999", "1.5", "yes", "no", "null", "x", "é", "a / b", "'-'"),
    *("[]", "{}", "[[1]]", "{a: 1}", "add", "remove", "replace", "*a", "!!set", "0101", "kind"),
)


def spoiled(text, dice):
    for _ in range(dice.choice([1, 1, 1, 3])):
        spans = list(re.finditer(r"[\w-]+|\[[^][]*\]|\{[^{}]*\}", text))
        span, other = dice.choice(spans), dice.choice(spans)
        new = dice.choice([dice.choice(WORDS), dice.choice(WORDS), other[0], span[0].upper()])
        text = text[: span.start()] + new + text[span.end() :]
    return text


def is_clear(error, path):
    unexplained = "cannot be played with" in str(error)
    return not unexplained and all(fault.path == path and fault.cause for fault in error.faults)


@pytest.mark.parametrize("scenario", SOUND)
def test_a_spoiled_correction_plays_or_is_explained(scenario, tmp_path):
    path, dice, refused = tmp_path / "mine.yaml", Random(scenario), []
    heading = f"kind: correction\ngame: {scenario.split('/')[0]}\n"
    for body in (SOUND[scenario], *(spoiled(SOUND[scenario], dice) for _ in range(TRIES))):
        path.write_text(heading + body, encoding="utf-8")
        try:
            match = Match.start(LIBRARY.rules(scenario, draft=read_correction(path)), 0)
        except ContentError as error:
            assert is_clear(error, path), f"{body}\n{error}"
            refused.append(body)
        else:
            match.act(match.decision.default_action())
    assert SOUND[scenario] not in refused
    assert len(refused) > TRIES // 3


def test_a_spoiled_spreadsheet_is_read_or_explained(tmp_path):
    path, dice, data, refused = tmp_path / "r.csv", Random(1), LIBRARY.data("valley"), 0
    for _ in range(TRIES * 4):
        raw = bytearray(spoiled(ratings_csv(data).decode()[:300], dice).encode())
        raw[dice.randrange(len(raw))] = dice.choice(b'",;\n\0\xff3')
        path.write_bytes(raw)
        try:
            LIBRARY.data("valley", read_ratings(path, data, Correction("valley", "r")))
        except ContentError as error:
            assert is_clear(error, path)
            refused += 1
    assert refused > TRIES


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("hexes:\n" + "".join(f"  {n}: 1\n" for n in range(MOST_CHANGES + 1)), "at most 20000"),
        ("hexes:\n" + "".join(f"  Nowhere {n}: {{level: 1}}\n" for n in range(500)), "too many"),
        ("charts:\n  ? " + "a / " * 5000 + "a\n  : 1", "nested more than 40"),
    ],
    ids=["changes", "faults", "names"],
)
def test_a_correction_past_a_limit_is_refused(body, message, tmp_path):
    (path := tmp_path / "big.yaml").write_text(f"kind: correction\ngame: valley\n{body}")
    with pytest.raises(ContentError, match=message):
        LIBRARY.data("valley", read_correction(path))
