"""The offers that scenarios add, given by mouse and keys: hiding, marching on, rail, detaching."""

import pytest

from cvgame.engine.decisions import Action
from cvgame.engine.generator import Generator
from tests.ui import whole


@pytest.mark.parametrize(
    ("scenario", "wanted"),
    [
        ("gcacw/sjw-7", ("objective", "hide", "c-dummy")),
        ("gcacw/aga-6", ("enter", "detach", "guns")),
        ("gcacw/aga-3", ("embark", "rail")),
    ],
)
def test_a_scenarios_own_offers_are_taken(scenario, wanted, sit, monkeypatch):
    user = whole.begin(sit, monkeypatch, scenario, 1)
    generator, left = Generator.seeded(1), set(wanted)

    def choose(view):
        decision = view.decision
        for offer in decision.open_offers:
            kind = next((each for each in wanted if offer.id.startswith(each)), None)
            if kind in left or kind == "hide":
                left.discard(kind)
                return Action(view.side, offer.id, offer.sample(generator))
        if decision.chance:
            return Action(view.side, decision.chance.id)
        return decision.default_action()

    user.play(choose, until=lambda: not left)
    assert not left
