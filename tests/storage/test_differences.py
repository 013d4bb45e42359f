import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cvgame.engine.stored import StoredError, encode, stored
from cvgame.storage.differences import difference, patched


@stored("test.pair")
class Pair:
    left: object
    right: object


KEYS = st.sampled_from(["a", "b", "c", "$", "%", "~", "+"])
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, "", "a"]),
    lambda inner: (
        st.lists(inner, max_size=4).map(tuple)
        | st.dictionaries(KEYS, inner, max_size=4)
        | st.builds(Pair, inner, inner)
    ),
    max_leaves=8,
)


def assert_restored(old, new):
    change = json.loads(json.dumps(difference(old, new)))
    assert repr(patched(old, change)) == repr(new)


@given(VALUES, VALUES)
def test_any_value_is_made_from_any_other(old, new):
    assert_restored(old, new)


@given(st.dictionaries(KEYS, st.integers(0, 1)), st.dictionaries(KEYS, st.integers(0, 1)))
def test_a_dict_gets_its_order_back(old, new):
    assert_restored(old, new)


@given(st.lists(st.integers(0, 1)).map(tuple), st.lists(st.integers(0, 1)).map(tuple))
def test_tuples_with_overlapping_ends(old, new):
    assert_restored(old, new)


def test_true_is_not_one():
    assert_restored(Pair((1,), {"a": 0}), Pair((True,), {"a": False}))


def test_only_what_changed_is_written_and_the_rest_is_shared():
    old = {str(n): Pair(n, (n,)) for n in range(100)}
    change = difference(old, old | {"7": Pair(8, (7,))})
    assert change == {"+": {"7": {"~": "test.pair", "left": 8}}}
    assert patched(old, change)["6"] is old["6"]


def test_what_cannot_be_stored_is_refused():
    for new in ({1: 1}, {"a": 0.5}, {"a": frozenset()}):
        with pytest.raises(TypeError):
            difference({}, new)


def test_a_difference_for_another_state_is_refused():
    with pytest.raises(StoredError):
        patched(encode(3), difference(Pair(1, 2), Pair(1, 3)))
