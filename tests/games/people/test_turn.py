"""3, 4, 8 and 10: the cards in hand, supply and reinforcements."""

import pytest

from cvgame.engine.events import log_line
from cvgame.games.people.deck import Deal, stock
from cvgame.games.people.position import Will
from cvgame.games.people.reinforcements import ConfederateReinforcements, UnionReinforcements
from cvgame.games.people.rounds import OpenRounds
from cvgame.games.people.strategic import StrategicMovement
from cvgame.games.people.supply import in_supply
from tests.conformance.describe import all_of
from tests.games.people.kit import CS, US, at, cs, held, play, position, scenario, us

RICH = {US: Will(100, False), CS: Will(110, True)}


def last_cards(*hand, **fields):
    return play(hands={US: hand, CS: ()}, **fields)


@pytest.mark.parametrize(("turn", "cards"), [(1, 4), (2, 5), (3, 6), (4, 7), (13, 7)])
def test_3_2_the_deal(turn, cards):
    game = play(turn=turn, hands={US: (), CS: ()}, steps=[Deal()]).idle()
    assert [len(hand) for hand in game.position.hands.values()] == [cards, cards]


def test_3_2_an_empty_deck_is_made_again_from_the_discards():
    fields = {"discards": tuple(range(6, 101)), "removed": tuple(range(101, 111))}
    game = play(hands={US: (), CS: ()}, steps=[Deal()], **fields).idle()
    assert {1, 2, 3, 4, 5} <= set(game.position.hands[US])
    assert (len(stock(game.referee)), game.position.discards) == (86, ())


def test_3_31_the_confederacy_is_asked_whatever_it_holds():
    game = play(enemy=[50], steps=[OpenRounds()])
    assert (game.decision.side, game.refusal("event", ("50",))) == (CS, "3.31")
    assert game.do("pass").decision.side == US
    game = play(cs("Macon", 1), enemy=[85], steps=[OpenRounds()]).event(85)
    assert (game.step, game.decision.side) == ("Activate", CS)


def test_3_32_an_interrupt_does_not_cost_the_next_round():
    game = (
        play(us("Dayton", 1, "Pope"), enemy=[50, 89]).ops().activate("Pope").pick("interrupt", 89)
    )
    assert (game.step, game.decision.side, game.sp("Dayton")) == ("Round", CS, 1)


def test_4_21_a_card_is_removed_only_as_an_event_and_4_22_not_by_the_enemy():
    assert play(first=CS).ops(48).position.discards == (48,)
    assert play(first=CS).event(48).position.removed == (48,)
    assert play().refusal("event:48") == "4.22"


@pytest.mark.parametrize("card", [14, 81, 82])
def test_4_23_cards_that_cannot_be_discarded(card):
    assert last_cards(card).refusal(f"discard:{card}") == "4.23"


def test_4_41_emancipation_is_played_at_the_first_chance_by_either_side():
    game = play(first=CS, hand=[48, 81], union_wins=("medium",))
    assert [(o.id, [c.id for c in o.among]) for o in game.decision.open_offers] == [
        ("event", ["81"])
    ]
    assert game.refusal("operations:48") == "4.41"


def test_4_41_and_4_42_otherwise_they_are_kept_to_the_last_and_force_a_reshuffle():
    game = last_cards(48, 81, 82)
    assert (game.refusal("operations:81"), game.refusal("operations:82")) == ("4.41", "4.42")
    assert game.pick("discard", 48).refusal("operations:81") == "4.41"
    assert game.ops(82).do("nothing").ops(81).position.reshuffle


def test_4_42_intervention_may_wait_but_must_be_an_event():
    game = last_cards(48, 82, will=RICH).pick("discard", 48)
    assert game.refusal("operations:82") == "4.42"
    assert game.event(82).position.intervention


def test_4_25_being_asked_does_not_betray_the_hand():
    views = []
    for enemy in ([89], [50]):
        game = play(us("Dayton", 1, "Pope"), enemy=enemy).ops().pick("activate", "Pope")
        assert (game.step, game.decision.side) == ("Interrupt", CS)
        views.append(all_of(game.match.view(US)))
    assert views[0] == views[1]


def test_4_25_nobody_is_asked_when_every_such_card_is_known_to_be_gone():
    game = (
        play(us("Dayton", 1, "Pope"), enemy=[50], discards=(7, 89)).ops().pick("activate", "Pope")
    )
    assert game.step == "Marching"


@pytest.mark.parametrize(
    ("answer", "asked"), [("pass", True), ("pass-card", False), ("pass-turn", False)]
)
def test_a_player_may_pass_for_the_card_or_the_turn(answer, asked):
    game = play(us("Dayton", 1, "Pope"), us("York", 1, "Banks"), hand=[85], enemy=[89]).event(85)
    game.pick("activate", "Pope").do(answer).end().pick("activate", "Banks")
    assert (game.step == "Interrupt") == asked


def test_a_standing_order_passes_for_him():
    game = play(us("Dayton", 1, "Pope"), enemy=[89])
    game.match.give_order(CS, "let-move")
    assert game.ops().pick("activate", "Pope").step == "Marching"


def test_a_hand_is_seen_only_by_its_owner():
    game = scenario("1861").draw(29, 43, 44, 68, 91, 50, 42, 12)
    assert game.match.view(US).state.position.hands == {US: (29, 43, 44, 68), CS: (0, 0, 0, 0)}
    seen = " ".join(log_line(event) for _, event in game.match.events(US))
    assert ("Crittenden" in seen, "Marque" in seen) == (True, False)


def supplied(force, *others, **fields):
    game = position(force, *others, **fields)
    return in_supply(game, game.at(force.place, force.side))


def test_8_2_example_meridian_draws_on_vicksburg():
    line = held(US, "Forest", "Jackson, MS", "Vicksburg")
    assert supplied(us("Meridian", 1), control=line)
    assert not supplied(us("Meridian", 1), cs("Forest", 0, "Forrest"), control=line)
    assert not supplied(us("Meridian", 1), control=line, forts=held(CS, "Memphis"))


def test_8_2_a_confederate_source_needs_another():
    cut = held(US, "Petersburg", "Hanover")
    assert supplied(cs("Williamsburg", 1))
    assert not supplied(cs("Williamsburg", 1), control=cut)


def test_8_1_a_confederate_loc_does_not_cross_a_patrolled_river():
    west = held(US, "Monticello", "Shreveport")
    assert not supplied(cs("Monroe", 1), control=west)
    assert supplied(cs("Monroe", 1), control=west, forts=held(CS, "Vicksburg"))


def test_8_3_cavalry_and_coastal_forts_need_no_loc():
    assert supplied(us("Macon", 0, "Stoneman"))
    assert not supplied(us("Macon", 1, "Stoneman"))
    assert supplied(us("Fort Pulaski", 3))


def test_8_3_example_an_attack_from_humboldt():
    force = us("Humboldt", 2, "Banks")
    assert supplied(force)
    game = play(force, cs("Grand Junction", 2)).ops().activate("Banks").move("Grand Junction")
    assert game.roll(1).modifiers() == {"8.3": 2}


def test_8_42_the_shenandoah_feeds_a_corps():
    cut = held(
        US,
        "Manassas",
        "Franklin, WV",
        "Lynchburg",
        "Covington",
        "Charlottesville",
        "Harper's Ferry",
    )
    assert not supplied(cs("Winchester", 3, "Early"), control=cut)
    assert supplied(cs("Winchester", 3, "Early"), control=cut, options=["shenandoah"])
    assert not supplied(cs("Winchester", 3), control=cut, options=["shenandoah"])


def total(game, side):
    return sum(map(game.referee.sp, game.referee.forces(side)))


def test_10_1_the_steps_that_each_turn_has():
    assert scenario("1861").step == "DrawCard"
    assert scenario("1862").step == "PlaceGenerals"
    game = scenario("1861").idle("Recruit").idle("Round")
    while game.position.turn == 2:
        before = total(game, US)
        game.match.act(game.decision.default_action())
    assert (game.step, total(game, US) <= before) == ("StrategicMovement", True)


def test_10_31_union_reinforcements():
    game = play(steps=[UnionReinforcements()], control=held(US, "St. Louis"))
    assert game.refusal("all", at("Cairo")) == "10.31"
    game.place("one", "Dayton").place("all", "Salem", "St. Louis")
    assert [game.sp(p) for p in ("Washington", "Dayton", "Salem", "St. Louis")] == [8, 1, 5, 4]


def test_10_31_without_its_railroad_washington_gets_nothing_and_the_east_4():
    game = play(cs("Baltimore", 1), steps=[UnionReinforcements()]).place("all", "Dover, DE")
    assert (game.sp("Washington"), game.sp("Dover, DE")) == (0, 4)


def test_4_42_intervention_costs_2_sp_and_5_54_cavalry_sp_return():
    game = play(steps=[UnionReinforcements()], intervention=True).do("forgo", (0, 2, 0)).idle()
    assert total(game, US) == 16
    assert total(play(steps=[UnionReinforcements()], remounts={US: 1}).idle(), US) == 19


def levy(**fields):
    forts = {"forts": held(CS, "Columbus, KY"), "blockade": 5} | fields
    return play(steps=[ConfederateReinforcements()], **forts).roll(1, 1, 1, 1)


@pytest.mark.parametrize(
    ("fields", "points"),
    [
        ({}, 9),
        ({"states": {"TN": US, "FL": US, "KY": US}}, 7),
        ({"forts": {}, "control": held(US, "Fort St. Philip-Jackson")}, 8),
        ({"states": {"KY": CS, "WV": CS}, "control": held(CS, "Lebanon", "Weston")}, 10),
        ({"remounts": {CS: 1}}, 10),
    ],
)
def test_10_42_and_10_44_confederate_reinforcements(fields, points):
    assert total(levy(**fields).idle(), CS) == points


def test_10_43_one_to_a_state_and_none_in_a_pro_union_space():
    game = levy().place("one", "Macon")
    assert {game.refusal("one", at(p)) for p in ("Atlanta", "Knoxville", "Lebanon")} == {"10.43"}


def test_10_54_example_a_blockade_of_3():
    game = play(
        steps=[ConfederateReinforcements()],
        blockade=3,
        will={US: Will(9, False), CS: Will(90, False)},
    )
    game.roll(5).place("one", "Norfolk").roll(4).place("one", "Savannah").roll(3, 2)
    assert (total(game, CS), game.will[1]) == (2, "86-")


def test_10_51_a_zone_without_an_open_port_costs_2():
    closed = held(US, "Norfolk", "Morehead City", "Wilmington, NC")
    assert play(steps=[ConfederateReinforcements()], control=closed).will[1] == "95-"


def test_10_21_strategic_movement_by_controlled_rail_and_10_22_its_limit():
    game = play(us("Dayton", 20), steps=[StrategicMovement(US, 15)])
    send = f"send:{at('Dayton')}"
    assert at("Washington") in game.reach(send)
    assert {at("Falmouth"), at("Baltimore")} & game.reach(send) == {at("Baltimore")}
    game.do(send, (at("York"),))
    assert not game.offered("16")
    assert (game.do("15").sp("York"), game.step) == (15, "Round")


def test_10_21_an_army_draws_along_its_loc():
    game = play(
        us("Dayton", 1),
        us("Somerset", 5, "Pope", army="potomac"),
        steps=[StrategicMovement(US, 15)],
    )
    assert game.do(f"send:{at('Dayton')}", (at("Somerset"),)).sp("Somerset") == 6


@pytest.mark.parametrize(("forts", "able"), [((), True), (("Aquia Creek",), False)])
def test_10_23_by_sea_past_no_fort(forts, able):
    fields = {"control": held(US, "Norfolk"), "forts": held(CS, *forts)}
    game = play(us("Washington", 1), steps=[StrategicMovement(US, 15)], **fields)
    assert (at("Norfolk") in game.reach(f"send:{at('Washington')}")) == able


def test_10_24_the_b_and_o_serves_strategic_movement():
    line = held(US, "Harper's Ferry", "Grafton")
    game = play(us("Washington", 1), steps=[StrategicMovement(US, 15)], control=line)
    assert at("Grafton") in game.reach(f"send:{at('Washington')}")
