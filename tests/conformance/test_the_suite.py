"""The suite passes the toy game, and fails it for each fault that is put in."""

from dataclasses import replace
from itertools import count

import pytest

from cvgame.engine.decisions import Decision
from cvgame.engine.events import Event
from cvgame.engine.refusal import Refusal
from tests.conformance.trial import ENDLESS, trial
from tests.toy.game import GAMES, LIBRARY, ToyRules
from tests.toy.steps import Jeer, Marches, ToyReferee


def trials(folder):
    rules = LIBRARY.rules("toy/ford", {"jeers": "on"})
    return [trial(rules, seed, ENDLESS, GAMES, folder) for seed in range(4)]


def test_the_toy_game_conforms(tmp_path):
    assert all(match.verdict for match in trials(tmp_path))


def put_in_place(self, name, **fields):
    self.position.units[name] = replace(self.position.units[name], **fields)


def put_by_a_counter(self, name, put=ToyReferee.put, calls=count(), **fields):  # noqa: B008
    put(self, name, **fields)
    self.log("count", "1", f"Call {next(calls)}")


def barred_jeer(self, game, ask=Jeer.ask):
    offers = tuple(replace(offer, barred=Refusal("2", "No.")) for offer in ask(self, game).offers)
    return Decision(self.side, "Jeer?", "2", offers)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (ToyRules, "redact", lambda self, position, side: position, "a secret shows"),
        (Event, "seen_by", lambda self, side: self, "a secret shows"),
        (ToyRules, "faults", lambda self, p: ["late"] * (p.turn > 3), "invariant"),
        (Jeer, "ask", barred_jeer, "a dead end"),
        (Marches, "price", lambda self, path: "free", "DID NOT RAISE"),
        (ToyReferee, "put", put_in_place, "invariant|changed|otherwise|march"),
        (ToyReferee, "put", put_by_a_counter, "events"),
    ],
    ids=["redaction", "log", "invariant", "dead end", "open door", "mutation", "outside state"],
)
def test_a_fault_is_found(monkeypatch, tmp_path, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises((AssertionError, Refusal, pytest.fail.Exception), match=complaint) as caught:
        trials(tmp_path)
    assert "cvgame simulate toy/ford --option jeers=on --seed" in caught.value.__notes__[0]
