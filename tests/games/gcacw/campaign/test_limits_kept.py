"""The limits kept for each piece do not outlast the turn or the release that ends them."""

from cvgame.games.gcacw.campaign.campaign import note
from cvgame.games.gcacw.campaign.limits import bar
from tests.games.gcacw.campaign.stage import staged


def test_a_limit_binds_only_those_named_and_only_while_it_is_in_force():
    game = staged("sjw-1")
    units = {unit.name: unit for unit in game.position.units.values()}
    assert bar(game, units["Ricketts"], "march").rule == "SJW S1.1"
    assert bar(game, units["Lawton"], "march") is None
    game.set(turn=2)
    assert bar(game, units["Ricketts"], "march") is None
    game.set(turn=1)
    note(game, freed=("1",))
    assert bar(game, units["Ricketts"], "march") is None
