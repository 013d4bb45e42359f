"""4.0: each fate card, and the secrecy of the hands."""

import pytest

from cvgame.engine.events import log_line
from cvgame.games.valour.action import Activation
from cvgame.games.valour.morale import FortitudeTests
from cvgame.games.valour.turn import Turn
from tests.conformance.describe import all_of
from tests.games.valour.kit import CS, US, Table, area, cs, locked, us

FAR = cs(90, 90)


def quiet(**more):
    return Table(us(50, 50), FAR, **more)


def test_2_4_a_deck_has_13_cards_and_a_drawn_one_is_secret():
    table = quiet().start("fate")
    assert len(table.match.decision.chance.among) == 13
    table.take("draw", "stubborn")
    assert [card.id for card in table.match.view(US).scene.hands()[US]] == ["union-5"]
    assert table.match.view(CS).scene.hands()[US] == (None,)
    assert not any("Stubborn" in log_line(event) for _, event in table.match.events(CS))


def test_the_question_is_put_whether_or_not_the_card_is_held():
    tables = [locked().hold(US, card).start("melee") for card in ("all out attack", "capture")]
    assert [table.offers for table in tables] == [["all out attack", "pass"], ["pass"]]
    assert all_of(tables[0].match.view(CS)) == all_of(tables[1].match.view(CS))
    played = locked(discards={US: ("all out attack",), CS: ()}).hold(US, "capture")
    assert played.start("melee").asked == "8.3"


def test_without_fate_cards_nothing_is_drawn():
    assert quiet(options={"fate": "off"}).start("fate").asked == "stop"


def test_tide_of_battle():
    table = quiet(discards={US: ("capture",), CS: ()}).start("fate").take("draw", "tide of battle")
    assert (table.game.position.hands[US], table.game.position.discards[US]) == ((), ())


def test_act_on_initiative_after_a_failed_activation():
    table = Table(us(50, 50), us(80, 50), FAR).hold(US, "capture").start("action").roll(1)
    table.pick("spend", "union-10").pick("unit", "u2")
    assert table.id("u1") not in table.offers
    assert table.move("u2", 80, 55)["u2"].y == 4500
    assert (table.asked, table.game.position.discards[US]) == ("6.7", ("capture",))


def test_act_on_initiative_after_a_lost_messenger():
    table = Table(us(50, 50), us(80, 50), FAR).hold(US, "capture").start(Activation("union-1"))
    table.move("u2", 80, 55).roll(1).pick("spend", "union-10").move("u2", 80, 54)
    assert (table["u2"].y, table.id("u1") in table.offers) == (4600, True)


def test_all_out_attack_and_hold_the_line():
    table = locked().hold(US, "all out attack").start("melee").pick("all out attack", "union-1")
    assert table.rolling[0] == 6
    table = locked(active=CS).hold(US, "hold the line").start("melee")
    assert table.pick("hold the line", "union-1").roll(2, 2, 2, 2, 2).rolling[0] == 6


def test_confusion():
    relief = {"name": "R", "units": ["green"], "round": 1, "entry": (20, 0)}
    table = quiet(arrivals=[relief]).stand("union-commander", 45, 40).hold(CS, "confusion")
    table.start(Turn(1, US)).take("confusion").take("draw", "tide of battle")
    assert (table.asked, table.game.position.waiting) == ("6.1", {"union-2-1": 2})


def test_breakthrough_is_a_plain_move():
    table = Table(us(50, 50), cs(50, 57)).hold(US, "breakthrough").start("melee")
    table.pick("breakthrough", "union-1")
    assert table.refusal(table.move, "u1", 50, 56.97) == "6.3.1"
    assert (table.move("u1", 50, 53)["u1"].y, table.asked) == (4700, "stop")


def test_stubborn():
    table = Table(us(50, 50, losses=1), FAR).hold(US, "stubborn").start(Activation("union-1"))
    assert (table.pick("stubborn", "u1")["u1"].losses, table.id("u1") in table.offers) == (0, True)


def test_deadly_attack_rolls_no_die_a_third_time():
    table = Table(us(50, 50, "veteran"), cs(50, 60)).hold(US, "deadly attack").start("fire")
    assert table.volley("u1", "c1").roll(1, 2, 2, 6).roll(2).take("deadly attack").rolling[0] == 2
    assert table.roll(3, 3)["c1"].losses == 3


def test_directed_fire_lets_guns_on_a_hill_see_over_friends():
    units = us(50, 30, "smoothbore-battery"), us(50, 40, facing=180), cs(50, 70)
    table = Table(*units, terrain=[area("hill", 50, 29, 20, 8)]).hold(US, "directed fire")
    assert "fire" not in table.start("fire").offers
    assert table.take("directed fire").volley("u1", "c1").rolling[0] == 2


def test_massed_guns():
    table = Table(us(50, 30, "smoothbore-battery"), cs(50, 70)).hold(US, "massed guns")
    assert table.start("fire").take("massed guns").volley("u1", "c1").rolling[0] == 2


def test_inspiration_passes_a_valour_or_a_fortitude_test():
    table = Table(us(50, 50), cs(50, 60, losses=4)).hold(CS, "inspiration").start("fire")
    table.take("pass").volley("u1", "c1").roll(6, 6, 6).roll(1, 1, 1).take("inspiration")
    assert (table.routed("c1"), table.asked) == (False, "stop")
    table = Table(us(50, 50), us(60, 50), FAR).lose("u2").hold(US, "inspiration")
    table.change(phase_marks={"routed": table.position.routed}).start(FortitudeTests())
    assert table.roll(1).take("inspiration").game.position.defeats[US] == 0


def test_surprise_attack():
    table = Table(us(50, 50), cs(50, 65)).hold(US, "surprise attack").start(Activation("union-1"))
    table.pick("surprise attack", "u1").move("u1", 50, 58)
    assert table.refusal(table.move, "u1", 50, 60) == "6.5"
    assert table.move("u1", 50, 65).game.in_contact(table["u1"], table["c1"])


def test_capture_names_an_objective_of_the_enemys():
    goals = [{"name": side, "at": (5, 50), "held_by": side} for side in (US, CS)]
    table = quiet(objectives=goals).start("fate").take("draw", "capture")
    assert table.among("capture") == ["1"]
    assert table.pick("capture", "1").game.position.coveted == ((US, 1),)


def test_rally_round_the_flag():
    table = Table(us(50, 50, losses=2), us(70, 50, losses=2), FAR).start("fate")
    table.take("draw", "rally round the flag").pick("rally round the flag", "union-1").roll(4)
    assert (table["u1"].losses, table["u2"].losses, table.asked) == (1, 2, "stop")


def test_like_a_stone_wall():
    table = Table(us(50, 50), cs(50, 60, losses=4)).hold(CS, "like a stone wall").start("fire")
    table.pick("like a stone wall", "confederate-1").volley("u1", "c1").roll(6, 1, 1)
    assert table.rolling == (1, 2)


def test_rebel_yell():
    table = locked({"losses": 4}, active=CS).hold(CS, "rebel yell").start("melee")
    table.pick("rebel yell", "confederate-1").roll(6, 2, 2, 2, 2).roll(2, 2, 2, 2, 2)
    assert table.rolling == (1, -1)


@pytest.mark.parametrize(("enemy", "y"), [(us(65, 45), 38), (us(5, 5), 30)])
def test_foot_cavalry_adds_4_after_any_doubling(enemy, y):
    table = Table(enemy, cs(50, 50), active=CS).hold(CS, "foot cavalry")
    table.start(Activation("confederate-1")).take("foot cavalry")
    assert table.refusal(table.move, "c1", 50, y - 0.1) in ("6.3", "6.6")
    assert table.move("c1", 50, y)["c1"].y == (100 - y) * 100
