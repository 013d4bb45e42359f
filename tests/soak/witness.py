"""A pytest plugin that notes, for each game, the first test in which each section fires.

A section fires when an event of the log or a refusal cites it.
"""

import json
from pathlib import Path

import pytest

from cvgame.engine.events import Event
from cvgame.engine.refusal import Refusal

_fired = {}


def pytest_addoption(parser):
    parser.addoption("--witness", type=Path, required=True, help="the JSON file to write")


@pytest.fixture(autouse=True)
def _witness(request, monkeypatch):
    game = request.path.relative_to(request.config.rootpath / "tests" / "games").parts[0]
    sections = _fired.setdefault(game, {})

    def noting(make):
        def made(self, *arguments, **named):
            make(self, *arguments, **named)
            sections.setdefault(self.rule, request.node.nodeid)

        return made

    for kind in (Event, Refusal):
        monkeypatch.setattr(kind, "__init__", noting(kind.__init__))


def pytest_sessionfinish(session):
    session.config.option.witness.write_text(json.dumps(_fired), encoding="utf-8")
