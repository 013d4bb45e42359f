"""Reinforcements that are sent by another way."""

import pytest

from cvgame.games.gcacw.campaign.arrivals import Arrive, Call, due
from cvgame.games.gcacw.campaign.events import RollEvent
from tests.games.gcacw.campaign.stage import kept, run, staged


@pytest.mark.parametrize(("piece", "total", "arrives"), [("u-kearny", 6, 9), ("c-ripley", 11, 10)])
def test_sjw_adv_2_2_only_those_bound_for_six_mile_post_escape_a_delay(piece, total, arrives):
    game = staged("sjw-9", turn=9, kept={"due": {piece: 9}, "detours": {piece: 1}})
    game = run(game, RollEvent()).roll(total)
    assert due(game.referee, kept(game).waiting[piece]) == arrives


@pytest.mark.parametrize(
    ("enemy", "is_open"), [("W2505", True), ("W2503", False), ("W2601", False)]
)
def test_aga_adv_4_1_hagerstown_is_closed_by_a_zone_of_control_in_it_or_in_w2501(enemy, is_open):
    record = {"due": {"u-mccunn": 9}, "detours": {"u-mccunn": 2}}
    game = staged("aga-7", turn=9, alone=True, kept=record, pieces={"c-bee": enemy})
    places = run(game, Arrive(("u-mccunn",))).decision.offer("place").places
    assert ("W2502" in places, "W1401" in places) == (is_open, True)


def test_aga_adv_4_1_a_brigade_still_on_its_way_gives_no_modifier():
    game = staged("aga-7", turn=6, kept={"due": {"u-mccunn": 9}, "detours": {"u-mccunn": 2}})
    assert run(game, Call("washington")).modifier == 0
