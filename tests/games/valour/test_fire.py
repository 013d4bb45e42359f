"""5.0, 8.0, and the terrain that bears on them."""

import pytest

from cvgame.games.valour.fire import why_not_fire
from cvgame.games.valour.sight import cover, in_arc, sees
from tests.games.valour.kit import COLUMN, MARCH, NORTH, Table, area, cs, line, us


def barred(table, firer="u1", target="c1"):
    refusal = why_not_fire(table.game, table[firer], table[target])
    return refusal and refusal.rule


def visible(*terrain, firer=(50, 40), target=(50, 60)):
    table = Table(us(*firer), cs(*target), terrain=terrain)
    return sees(table.game, table["u1"], table["c1"])


@pytest.mark.parametrize(("x", "inside"), [(68.8, True), (68.82, False)])
def test_1_1_1_the_arc_opens_at_45_degrees(x, inside):
    # Its far left corner is 11.6 ahead, and so may be 11.6 beyond the firer's right corner.
    table = Table(us(50, 50), cs(x, 60))
    assert in_arc(table.game, table["u1"], table["c1"]) == inside


def test_5_1_who_may_fire():
    assert barred(Table(us(50, 50, formation=MARCH), cs(50, 60))) == "8.1.1"
    assert barred(Table(us(50, 50), cs(50, 70), cs(50, 50.03))) == "5.1"
    assert barred(Table(us(50, 50), us(50, 60.03, facing=180), cs(50, 60, facing=NORTH))) == "5.0"


def test_5_1_the_closest_visible_enemy_not_yet_fired_at():
    table = Table(us(50, 50), us(35, 50), cs(42, 60), cs(58, 62))
    assert (barred(table), barred(table, "u1", "c2")) == (None, "5.1")
    assert table.start("fire").among("fire") == ["c1"]
    assert table.volley("u2", "c1").roll(6, 6, 6).among("fire") == ["c2"]


def test_5_1_1_range_is_between_the_nearest_figures():
    ranges = [barred(Table(us(50, 20, "smoothbore-battery"), cs(50, y))) for y in (68, 68.01)]
    assert ranges == [None, "5.1.1"]


def test_5_1_3_a_line_within_1_of_another_unit_is_blocked():
    def through(gap):
        flanks = us(46.4 - gap / 2, 45), us(53.6 + gap / 2, 45)
        return barred(Table(us(50, 40, "rifled-battery"), *flanks, cs(50, 60)))

    assert (through(2), through(1.9)) == (None, "5.1.3")


def test_t_2_5_sight_passes_into_and_out_of_a_wood_but_not_through():
    wood = area("wood", 50, 50, 60, 10)
    assert not visible(wood)
    assert visible(wood, target=(50, 52))
    assert visible(wood, firer=(50, 48))


def test_t_2_5_a_hill_hides_its_reverse_slope():
    hill = area("hill", 50, 50, 90, 16)
    assert not visible(hill)
    assert visible(hill, target=(50, 45))
    assert visible(hill, target=(50, 51.9))
    assert not visible(hill, target=(50, 54))
    assert visible(hill, firer=(50, 49))


def test_t_1_buildings_and_high_walls_block_and_fences_do_not():
    assert not visible(area("building", 50, 50, 12, 4))
    assert not visible(line("hedge", (30, 50), (70, 50), high=True))
    assert visible(line("fence", (30, 50), (70, 50)))


@pytest.mark.parametrize(
    ("terrain", "grade"),
    [
        (line("fence", (30, 55), (70, 55)), 1),
        (line("fence", (30, 55), (50, 55)), 0),
        (line("fence", (30, 50.2), (70, 50.2)), 0),
        (area("wood", 50, 60, 20, 6), 1),
        (area("wood", 50, 50, 20, 6), 0),
        (area("field", 50, 55, 20, 2), 1),
        (area("wood", 50, 60, 6, 6, defendable=True), 1),
        (area("building", 50, 60, 6, 6), 2),
    ],
)
def test_t_2_2_cover(terrain, grade):
    table = Table(us(50, 50), cs(50, 60), terrain=[terrain])
    assert cover(table.game, table["u1"], table["c1"]) == grade


def test_8_1_3_a_dense_target_helps_only_guns():
    table = Table(us(40, 40, "rifled-battery"), us(60, 40), cs(50, 60, formation=MARCH))
    assert (table.dice("u1", "c1"), table.dice("u2", "c1")) == (2, 3)


@pytest.mark.parametrize(("end", "dice"), [(50, 4), (51.2, 2)])
def test_8_1_4_fire_is_halved_if_under_half_the_front_sees(end, dice):
    wall = line("wall", (30, 50.5), (end, 50.5), high=True)
    assert Table(us(50, 50, "veteran"), cs(50, 66), terrain=[wall]).dice("u1", "c1") == dice


def test_8_1_5_enfilade():
    assert Table(us(50, 50), cs(50, 60, facing=NORTH)).dice("u1", "c1") == 4


def test_8_2_1_three_supports_at_most_and_all_give_up_their_action():
    table = Table(*(us(x, 50, formation=COLUMN) for x in (38, 44, 50, 56, 62)), cs(50, 62))
    table.start("fire", "action").pick("fire", "c1").pick("volley", "u3")
    assert table.refusal(table.pick, "support", "u1", "u2", "u4", "u5") == "8.2.1"
    assert table.pick("support", "u1", "u2", "u4").rolling == (4, 1)
    table.roll(6, 6, 6, 6).roll(2)
    assert [name for name in table.ids if table.id(name) in table.offers] == ["u5"]


def test_8_2_1_a_support_needs_three_figures_in_range():
    def supports(x):
        table = Table(us(45, 45), us(x, 42.1), cs(50, 60)).start("fire").pick("fire", "c1")
        return table.pick("volley", "u1").asked == "8.2.1"

    assert (supports(57), supports(58.5)) == (True, False)


def test_8_2_3_brigade_support_rolls_one_miss_again_once_a_phase():
    table = Table(us(50, 50), us(50, 45.4), us(30, 45.4, brigade=2), cs(50, 60)).start("fire")
    table.volley("u1", "c1").roll(1, 1, 6)
    assert table.among("support") == ["u2"]
    assert table.pick("support", "u2").rolling == (1, 1)
    assert table.roll(3)["c1"].losses == 2
    far = Table(us(50, 50), us(50, 45.3), cs(50, 60)).start("fire").volley("u1", "c1")
    assert far.roll(1, 1, 6).asked == "stop"


@pytest.mark.parametrize(
    ("lead", "helper", "added"), [(0, 0, 1), (0, 1, 0), (1, 4, -1), (4, 4, -1)]
)
def test_8_3_losses_and_shaken_units_change_the_hit_dice(lead, helper, added):
    table = Table(us(45, 50, losses=lead), us(55, 50, losses=helper), cs(50, 60)).start("fire")
    assert table.volley("u1", "c1", "u2").rolling == (4, added)


def test_skirmishers_keep_their_action_but_cannot_assault():
    table = Table(us(50, 50), cs(50, 56)).start("fire", "action")
    table.volley("u1", "c1", way="skirmish").roll(1).roll(2)
    assert table.refusal(table.move, "u1", 50, 56) == "6.5.1"
    assert table.move("u1", 50, 52)["u1"].y == 4800


def test_carbines_fire_one_die_at_12_whatever_the_modifiers():
    table = Table(us(50, 50, "cavalry"), cs(50, 63.6, facing=NORTH)).start("fire")
    assert table.pick("fire", "c1").rolling[0] == 1
    assert barred(Table(us(50, 50, "cavalry"), cs(50, 62.1))) == "5.1.1"


@pytest.mark.parametrize(
    ("profile", "formation", "y", "faces", "again"),
    [
        ("veteran", "line", 60, (1, 1, 2, 6), 2),
        ("veteran", COLUMN, 60, (1, 1), 0),
        ("rifled-battery", "line", 63, (1,), 1),
        ("rifled-battery", "line", 62, (1, 1, 1), 0),
    ],
)
def test_disciplined_musketry_and_accurate_guns_roll_ones_again(
    profile, formation, y, faces, again
):
    table = Table(us(50, 50, profile, formation=formation), cs(50, y)).start("fire")
    table.volley("u1", "c1").roll(*faces)
    assert (table.rolling[0] if table.asked != "stop" else 0) == again


def test_canister_supports_with_two_dice():
    table = Table(us(45, 50), us(55, 50, "smoothbore-battery"), cs(50, 60))
    assert table.dice("u1", "c1", "u2") == 5


def test_horse_artillery_acts_after_firing():
    table = Table(us(50, 50, "horse-battery"), cs(50, 70)).start("fire", "action")
    assert table.id("u1") in table.volley("u1", "c1").roll(2).roll(6).offers


@pytest.mark.parametrize(("faces", "losses"), [((6, 6, 6), 1), ((6, 1, 1), 1), ((1, 1, 1), 0)])
def test_open_order_halves_fire_losses(faces, losses):
    table = Table(us(50, 50), cs(50, 60, "sharpshooters")).start("fire").volley("u1", "c1")
    assert table.roll(*faces)["c1"].losses == losses
