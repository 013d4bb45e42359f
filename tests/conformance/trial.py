"""One seeded random game, audited as it goes and then from its save."""

from collections import Counter
from contextlib import contextmanager
from itertools import islice

from cvgame.engine.generator import Generator
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.engine.stored import digest, stored_name
from cvgame.players import make
from cvgame.players.autoplay import autoplay
from cvgame.storage.saves import load, save
from tests.conformance import audits
from tests.conformance.describe import plain

ENDLESS = 200_000
AUDIT_EVERY = 100
"""Besides these, the first questions of every kind of step are audited."""


def actions(match, limit=ENDLESS, who="random"):
    return islice(autoplay(match, {side: make(who, side, match.seed) for side in SIDES}), limit)


def play(match, limit=ENDLESS, who="random"):
    for _ in actions(match, limit, who):
        pass
    return match


def other_options(rules):
    return {option.id: option.values[-1] for option in rules.about.optional_rules}


@contextmanager
def reproducible(match):
    try:
        yield
    except BaseException as error:
        options = "".join(f" --option {name}={v}" for name, v in match.rules.options.items())
        error.add_note(
            f"To get there: cvgame simulate {match.rules.about.id}{options} --seed {match.seed}"
            f" --max-actions {len(match.history) - 1} --save fault.cvgame"
        )
        raise


def trial(rules, seed, limit, games, folder, firsts=2):
    match = Match.start(rules, seed)
    with reproducible(match):
        digests = _audited_play(match, limit, firsts)
        for index, then in digests.items():
            assert digest(match.history[index].state) == then, f"state {index} was changed later"
        _charts_hold_the_rolled_cells(match)
        _goes_on_from_its_save(match, digests, games, folder / "trial.cvgame")
    return match


def _audited_play(match, limit, firsts):
    """Returns the digest that each audited state had at the time."""
    generator, met, digests = Generator.seeded(match.seed, stream=-1), Counter(), {}
    for _ in actions(match, limit):
        audits.last_action(match)
        if match.decision is None:
            break
        step = stored_name(match.state.steps[-1])
        met[step] += 1
        if met[step] <= firsts or generator.below(AUDIT_EVERY) == 0:
            before = digests[len(match.history) - 1] = match.digest
            for audit in audits.AUDITS:
                audit(match, generator)
            assert match.digest == before, "looking at a state changed it"
    return digests


def _charts_hold_the_rolled_cells(match):
    charts = {chart.id: chart for chart in match.rules.charts()}
    for cell in {event.cell for record in match.history for event in record.events if event.cell}:
        assert cell.column in range(len(charts[cell.chart].rows[cell.row]))
    plain(tuple(charts.values()))


def _goes_on_from_its_save(match, digests, games, path):
    save(match, path, {})
    loaded = load(path, games).match
    assert loaded.digest == match.digest
    assert [r._replace(state=0) for r in loaded.history] == [
        r._replace(state=0) for r in match.history
    ]
    for index, then in digests.items():
        resumed = Match(loaded.rules, loaded.seed, loaded.history[: index + 1])
        assert resumed.digest == then, f"state {index} came back changed"
        play(resumed, min(5, len(match.history) - 1 - index))
        original = match.history[len(resumed.history) - 1]
        assert resumed.digest == digest(original.state), f"play from state {index} went otherwise"
        assert resumed.history[-1].events == original.events, "the events differ"
