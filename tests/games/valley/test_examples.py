"""Eight worked examples, figured from the tables and played with scripted dice."""

import pytest

from cvgame.engine.words import say
from tests.games.valley.kit import CS, TOWNS, US, depot, field, fight, play, scenario, shipped, unit


def test_command_without_a_line_of_communication():
    def rolled(name, total):
        others = unit("Banks", "3505"), unit("Ewell", "4520")
        return play(unit(name, "3005"), *others, first=US).command(name, total)

    assert rolled("Shields", 8).left() == 4
    assert rolled("Hatch", 8).left() == 6
    game = rolled("Shields", 10)
    assert game.asked == (CS, "7.0")
    assert game.command("Ewell").do("done").asked == (US, "7.0")
    game = rolled("Shields", 11).command("Ewell").do("done")
    assert game.position.turn == 2


@pytest.mark.parametrize(
    ("points", "roll", "committed"), [(27, 6, 14), (12, 10, 10), (1, 2, 1)], ids=str
)
def test_percentages(points, roll, committed):
    """Command 4 commits 50% on a 6, 80% on a 10 and 20% on a 2."""
    game = fight(unit("Banks", "3005", points, came_from="3006"), unit("Jackson", "3005"))
    assert game.attack(by=US).roll(roll).position.battle.attacker.committed == committed


@pytest.mark.parametrize(
    ("mover", "cavalry", "cost"), [("Shields", "Ashby", 6), ("Ewell", "Hatch", 4)]
)
def test_crossing_a_stream_in_front_of_cavalry(mover, cavalry, cost):
    own = unit(mover, "3005")
    game = play(own, unit(cavalry, "3007"), on=field(creek=[("3005", "3006")]), first=own.side)
    assert game.command(mover).move("3006")[mover].marched == 2 * cost


def test_jackson_assaults_banks_in_his_works():
    jackson = unit("Jackson", "3005", 30, came_from="3004", marched=16)
    game = fight(jackson, unit("Banks", "3005", 20), entrenched=US, lincoln=2)
    game.attack("assault", "stand").roll(6, 4)
    battle = game.position.battle
    assert (battle.rounds, battle.attacker.committed, battle.defender.committed) == (2, 27, 14)
    game.roll(4, 5)
    assert (game["Jackson"].strength, game["Banks"].strength) == (28, 17)
    assert (game.asked, game.modifier) == ((US, "10.6"), 2 + 1 - 1)
    game.roll(3, 6, 6)
    assert (game.asked, game.modifier) == ((US, "10.6"), 4 + 1 - 1)
    assert (game.roll(2).asked, game.modifier) == ((CS, "10.6"), 1 - 1)
    game.roll(5)
    assert (game["Jackson"].strength, game["Jackson"].demoralised) == (26, False)
    assert (game["Banks"].strength, game["Banks"].demoralised) == (14, True)
    game.retreat().end_turn()
    assert game.log("victory") == ["Minor Confederate victory at 3005: the loser lost 6 SP."]
    assert game.position.lincoln == 3


def test_excess_losses():
    game = fight(unit("Jackson", "3005", 40), unit("Banks", "3005", 10, came_from="3006"))
    game.attack().roll(12, 3, 6, 1)
    assert (game.position.battle.defender.committed, game.modifier) == (3, 3)
    assert game.roll(5)["Banks"].strength == 5


def test_recovery():
    for face in range(1, 7):
        game = fight(unit("Shields", "3005", demoralised=True)).roll(face)
        assert game["Shields"].demoralised == (face > 3)


def test_six_quiet_turns_at_port_republic_are_a_draw():
    verdict = scenario("port-republic").idle(lambda game: False).match.verdict
    assert (verdict.winner, verdict.score) == ("draw", -6)


def test_a_minor_victory_on_the_last_turn_wins_port_republic():
    game = scenario("port-republic").idle(lambda game: game.position.turn == 6).open_turn()
    game.command("Jackson").move(game["Saxton"].place)
    game.idle(lambda game: "attack" in game.offers).do("attack").do("pitched").do("stand")
    game.roll(12, 12, 6, 1, 6).retreat().idle(lambda game: False)
    assert say(game.match.verdict.level) == "Marginal Confederate victory"
    assert game.match.verdict.score == -7


def test_sheridan_burns_three_towns_and_wins_two_battles():
    victory = shipped("sheridan").data["scenario"]["victory"]
    rules = {"campaign": "summer 1864", "devastation": True, "turns": 3, "victory": victory}
    raiders = {"Wright": "Martinsburg", "Emory": "Winchester", "Crook": "Staunton"}
    game = play(
        *(unit(name, TOWNS[town]) for name, town in raiders.items()),
        unit("Early", TOWNS["Romney"]),
        *(unit("Sheridan", "3005", 70), unit("Rodes", "3005", 10), depot(US, "2905")),
        *(unit("Merritt", "3015", 70), unit("Gordon", "3015", 10), depot(US, "2915", 2)),
        first=US,
        rules=rules,
    )
    game.command("Wright").do("devastate:stack").do("done").do("pass")
    game.command("Early").do("devastate:stack").do("done")
    game.idle(lambda game: "battle" in game.offers).do("battle", ("3005",))
    for _ in range(2):
        game.attack("pitched", "stand", by=US).roll(12, 12, 6, 1)
    for name in ("Emory", "Crook"):
        game.open_turn(US).command(name).do("devastate:stack")
    verdict = game.end_turn().match.verdict
    towns, battles, romney = 1 + 1 + 3, 2 * 1, 2
    assert (game.points(US), game.points(CS), verdict.score) == (towns + battles, romney, 5)
    assert say(verdict.level) == "Marginal Confederate victory"
