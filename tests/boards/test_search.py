from hypothesis import given
from hypothesis import strategies as st

from cvgame.boards.search import Exits, Ripple, Tolls, cheapest, spread

ROADS = {"a": {"b": 1, "c": 5}, "b": {"c": 1, "a": 1}, "c": {"d": 2}, "d": {}, "e": {"a": 1}}
PLACES = st.sampled_from("abcdef")


def exits(place):
    return ROADS[place].items()


def test_the_cheapest_way_need_not_be_the_shortest():
    reach = cheapest("a", exits)
    assert list(reach.costs.items()) == [("a", 0), ("b", 1), ("c", 2), ("d", 4)]
    assert (reach.path("d"), reach.path("a")) == (("b", "c", "d"), ())


def test_the_budget_may_be_spent_to_the_last_point():
    assert [max(cheapest("a", exits, budget).costs) for budget in (0, 3, 4)] == ["a", "c", "d"]


def test_a_stop_is_entered_but_not_left_unless_it_is_the_start():
    assert cheapest("a", exits, stops={"a", "b"}).costs == {"a": 0, "b": 1, "c": 5, "d": 7}


def test_the_search_ends_at_its_goal():
    assert cheapest("a", exits, goal="c").costs == {"a": 0, "b": 1, "c": 2}


@given(st.dictionaries(st.tuples(PLACES, PLACES), st.integers(0, 9), max_size=20))
def test_costs_agree_with_trying_every_road(roads):
    best = {"a": 0}
    for _ in range(6):
        for (here, there), cost in roads.items():
            if here in best:
                best[there] = min(best.get(there, 99), best[here] + cost)
    reach = cheapest("a", lambda place: [(b, cost) for (a, b), cost in roads.items() if a == place])
    assert reach.costs == best
    for place, cost in best.items():
        path = reach.path(place)
        assert sum(roads[step] for step in zip(("a", *path), path, strict=False)) == cost


def test_spread_counts_steps_from_the_nearest_source():
    assert spread(["e"], ROADS.get) == {"e": 0, "a": 1, "b": 2, "c": 2, "d": 3}
    assert spread(["e", "c"], ROADS.get, 1) == {"e": 0, "c": 0, "a": 1, "d": 1}
    assert "d" not in spread(["a"], ROADS.get, stops={"c"})


def test_a_toll_is_paid_into_its_place_and_out_of_it():
    tolls = Tolls({"b"}, lambda here, there: ROADS[here][there] + 1)
    assert cheapest("a", exits, tolls=tolls).costs == {"a": 0, "b": 2, "c": 4, "d": 6}
    assert cheapest("a", exits, 1, tolls=tolls).costs == {"a": 0}


def test_a_barred_step_leaves_the_longer_way():
    reach = cheapest("a", exits, tolls=Tolls({"b"}, lambda here, there: None))
    assert (reach.costs, reach.path("d")) == ({"a": 0, "c": 5, "d": 7}, ("c", "d"))


@given(
    st.dictionaries(st.tuples(PLACES, PLACES), st.integers(0, 5), max_size=20),
    st.lists(st.tuples(PLACES, st.integers(0, 12)), max_size=3),
    st.lists(st.lists(PLACES, max_size=3), max_size=4),
)
def test_a_ripple_answers_as_a_whole_search_would_whatever_it_was_asked_before(
    roads, starts, asked
):
    onward = Exits(lambda place: [(b, cost) for (a, b), cost in roads.items() if a == place])
    whole = cheapest("", lambda at: [(b, 2 * c) for b, c in onward[at]] if at else starts, 10).costs
    ripple = Ripple(starts, onward, 10, 2)
    for places in asked:
        reached = [place for place in places if place in whole]
        assert ripple.nearest(places) == min(reached, key=whole.get, default=None)
