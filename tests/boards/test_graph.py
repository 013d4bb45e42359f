from cvgame.boards.graph import GraphBoard, Link, Space
from cvgame.engine.scene import Provenance

A, B, C = "Ash, VA", "Birch, VA", "Ash, TN"
BOARD = GraphBoard(
    "toy",
    "Toy",
    Provenance("Toy", "reconstructed"),
    (8, 4),
    (
        Space(A, "Ash", "VA", (1, 1), frozenset({"river_port"})),
        Space(B, "Birch", "VA", (3, 1), frozenset({"river_port"}), resource=2),
        Space(C, "Ash", "TN", (6, 3)),
    ),
    (Link(A, B, "rail", bars=(B,)), Link(A, B, "river", "M"), Link(B, C, "road")),
)


def test_a_link_runs_both_ways_and_keeps_its_bar_at_the_same_end():
    assert BOARD.link(B, A) == Link(B, A, "rail", "", (B,))
    assert BOARD.link(A, C) is None


def test_water_is_kept_apart_from_land():
    assert [link.end for link in BOARD.land[B]] == [A, C]
    assert [(link.end, link.river) for link in BOARD.water[B]] == [(A, "M")]


def test_a_name_that_two_spaces_share_needs_its_state():
    assert [BOARD.find(name) for name in ("birch", "ash", "ASH tn")] == [B, None, C]


def test_a_point_finds_the_box_that_it_is_in():
    assert [BOARD.place_at(at) for at in ((1.4, 0.6), (2, 1), (6, 3))] == [A, None, C]


def test_facts_join_all_the_ways_to_one_neighbour():
    ash, birch, _ = BOARD.facts()
    assert ash.links == ((B, ("crossing bar", "railroad", "river", "road")),)
    assert (ash.terrain, birch.terrain) == ("port", "resource")
