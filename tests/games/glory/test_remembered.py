"""What is kept between actions never outlives the position that it was worked out from."""

from types import SimpleNamespace

import pytest

from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.games.glory.command import command_range
from cvgame.games.glory.parties import parties
from cvgame.games.glory.position import FOOT
from cvgame.games.glory.ways import Moves
from tests.conformance.trial import actions
from tests.games.glory.kit import LIBRARY, field

RIVER = {"waters": {"river": [["F3010", "F3011"]]}}


def test_a_referee_sees_its_own_position_whichever_was_indexed_last():
    play = field({"Blue a": "F3010", "Grey a": "F3020"})
    before, game = play.position, play.game
    assert list(game.line("confederate")) == ["F3020"]
    assert "F3012" not in game.dispositions["confederate"].near
    game.update([play["Grey a"]], place="F3015")
    assert list(game.line("confederate")) == ["F3015"]
    assert "F3012" in game.dispositions["confederate"].near
    assert list(play.rules.referee(before).line("confederate")) == ["F3020"]
    assert list(game.line("confederate")) == ["F3015"]


def test_a_command_range_follows_the_enemy_and_the_friends_in_his_zone():
    play = field({"Gen. Blue": "F3010", "Blue a": "F3005", "Grey a": "F3020"})
    game = play.game
    assert command_range(game, "union", "F3010", 1)["F3011"] == 1
    game.update([play["Grey a"]], place="F3012")
    assert "F3011" not in command_range(game, "union", "F3010", 1)
    game.update([play["Blue a"]], place="F3011")
    assert "F3011" in command_range(game, "union", "F3010", 1)


def test_a_pontoon_serves_from_both_banks_and_only_while_it_stands():
    game = field({"Gen. Blue": "F3010"}, **RIVER).game
    for pontoons in ((), ("F3010-F3011",), ()):
        game.set(pontoons=pontoons)
        for here, there in (("F3010", "F3011"), ("F3011", "F3010")):
            assert (there in dict(game.terrain.steps(FOOT, True)[here])) == bool(pontoons)
            assert (there in game.terrain.links(here)) == bool(pontoons)
            assert (there in command_range(game, "union", here, 1)) == bool(pontoons)


def _agrees_with_the_door(ways):
    """The door prices each step in full, and the search only where it thinks that it must."""
    reach = ways.reach()
    for route in reach.values():
        assert ways.allows(route.path)
        assert ways._walk(route.path) == int(route.cost)
        for place in ways.game.grid.neighbours(route.path[-1]):
            assert place in reach or not ways.allows((*route.path, place))


@pytest.mark.parametrize("scenario", ["chancellorsville", "fredericksburg"])
def test_the_index_the_parties_and_the_searches_hold_through_random_play(scenario):
    match, searched = Match.start(LIBRARY.rules(f"glory/{scenario}", {}), 3), 0
    for _ in actions(match, 300):
        game = match.rules.referee(match.state.position)
        for side in SIDES:
            stacks = {}
            for unit in game.position.units.values():
                if unit.place and unit.side == side:
                    stacks.setdefault(unit.place, []).append(unit)
            assert list(game.stacks(side).items()) == list(stacks.items())
        if game.marker:  # Any field that the query does not name is missing.
            query = parties.__wrapped__
            named = SimpleNamespace(**{name: getattr(game.position, name) for name in query.reads})
            afresh = query(match.rules.referee(named), game.marker)
            assert parties(game, game.marker) == afresh
        offered = (getattr(offer, "ways", None) for offer in match.decision.offers)
        if ways := next((each for each in offered if isinstance(each, Moves)), None):
            _agrees_with_the_door(ways)
            searched += 1
    assert searched > 20
