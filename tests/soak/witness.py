"""A pytest plugin that notes which sections fire in each test, and how.

It watches the engine's door, so it sees what a player would. `WAYS` holds the strongest first:

logged    an event cites the section: as its own, or in its text. A verdict is an event.
refused   the door turned an action down under it, or the test itself read such a refusal.
modifier  it adds something other than 0 to a roll that is asked for.
asked     a question, or an offer that is open, cites it.
barred    a refusal was made, but nobody was seen to meet it.
"""

import json
import sys
from pathlib import Path

import pytest

from cvgame.engine import door
from cvgame.engine.chance import Roll
from cvgame.engine.match import Match
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Text

WAYS = ("logged", "refused", "modifier", "asked", "barred")
TESTS = Path(__file__).parents[1]
_fired = {}


def cited_in(words):
    if isinstance(words, Text):
        for name, value in words.values:
            yield from [value] if name == "rule" else cited_in(value)
    elif isinstance(words, tuple):
        for each in words:
            yield from cited_in(each)


def seen(events, decision):
    """Each section that an action's events and the next question show, with the way."""
    for event in events:
        for section in (event.rule, *cited_in((event.text, event.outcome))):
            yield section, "logged"
    if decision:
        yield decision.rule, "asked"
        for offer in decision.open_offers:
            yield offer.rule, "asked"
            if isinstance(offer, Roll):
                yield from ((each.rule, "modifier") for each in offer.modifiers if each.amount)


def watch(monkeypatch):
    """A dict that fills, until the patches are undone, with each section's strongest way."""
    fired, run, act = {}, door._run, Match.act

    def note(section, way):
        if section:
            fired[section] = min(way, fired.get(section, way), key=WAYS.index)

    def running(game, *arguments):
        moment = run(game, *arguments)
        for each in seen(game.events, moment.decision):
            note(*each)
        return moment

    def acting(match, action):
        try:
            act(match, action)
        except Refusal as refusal:
            note(vars(refusal)["rule"], "refused")
            raise

    def read(refusal):
        if sys._getframe(1).f_code.co_filename.startswith(str(TESTS)):
            note(vars(refusal)["rule"], "refused")
        return vars(refusal)["rule"]

    def made(refusal, section):
        vars(refusal)["rule"] = section
        note(section, "barred")

    monkeypatch.setattr(door, "_run", running)
    monkeypatch.setattr(Match, "act", acting)
    monkeypatch.setattr(Refusal, "rule", property(read, made), raising=False)
    return fired


def pytest_addoption(parser):
    parser.addoption("--witness", type=Path, required=True, help="the JSON file to write")


@pytest.fixture(autouse=True)
def _witness(request, monkeypatch):
    _fired[request.node.nodeid] = watch(monkeypatch)


def pytest_runtest_logreport(report):
    """A test that fails, or is skipped, shows nothing."""
    if not report.passed:
        _fired.pop(report.nodeid, None)


def pytest_sessionfinish(session):
    session.config.option.witness.write_text(json.dumps(_fired), encoding="utf-8")
