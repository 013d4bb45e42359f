"""A scenario with one wrong value either plays or gets a message; it never crashes."""

import os

import pytest
import yaml

from cvgame.content.faults import ContentError
from cvgame.content.loader import Document
from cvgame.engine.generator import Generator
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.conformance.describe import all_of
from tests.conformance.trial import play

LIBRARY = Library(GAMES)
TRIES = 12 * int(os.environ.get("CVGAME_SEEDS", 1))
WRONG = (None, "", "nowhere", 0, -1, 1, 999, 10**12, [], {}, "9999-12-31", "union", "confederate")


def slots(data):
    """Each container in the data, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


def spoil(data, generator):
    """Drop a value, or replace it with nonsense or with another from the same file."""
    everything = list(slots(data))
    (holder, key), (other, other_key) = generator.sample(everything, 2)
    way = generator.below(6)
    if way == 0:
        del holder[key]
        return f"{key} dropped"
    borrowed = way == 1 and not isinstance(other[other_key], dict | list)
    holder[key] = other[other_key] if borrowed else generator.choice(WRONG)
    return f"{key}: {holder[key]!r}"


@pytest.mark.parametrize("scenario", LIBRARY.files())
def test_a_wrong_value_is_played_or_explained(scenario, tmp_path):
    path, crashes = tmp_path / "spoiled.yaml", []
    for seed in range(TRIES):
        data = Document(LIBRARY.files()[scenario]).data
        change = spoil(data, Generator.seeded(seed))
        path.write_text(yaml.safe_dump(data))
        try:
            all_of(play(LIBRARY.open(str(path), seed), 40).view(None))
        except ContentError as error:
            assert all(fault.line for fault in error.faults), change
        except Exception as error:
            crashes.append(f"{change} raises {error!r}")
    assert not crashes, "\n".join(crashes)
