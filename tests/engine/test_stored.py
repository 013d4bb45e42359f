import hashlib

import pytest

from cvgame.engine.events import Modifier
from cvgame.engine.stored import StoredError, decode, digest, encode, stored


def test_the_json_form_leaves_out_defaults():
    value = {"$": (Modifier(1, "hill"), None, True)}
    data = {"%": {"$": [{"$": "modifier", "amount": 1, "reason": "hill"}, None, True]}}
    assert encode(value) == data
    assert decode(data) == value


@pytest.mark.parametrize("value", [0.5, {"a"}, frozenset(), [1], {1: 1}, (object(),)])
def test_what_differs_between_machines_cannot_be_stored(value):
    with pytest.raises(TypeError):
        encode(value)


@pytest.mark.parametrize(
    "data", [0.5, {}, {"$": "os.system"}, {"$": []}, {"$": "modifier"}, {"$": "throw", "x": 1}]
)
def test_nonsense_is_refused(data):
    with pytest.raises(StoredError):
        decode(data)


def test_a_name_is_registered_once():
    with pytest.raises(ValueError, match="two records"):
        stored("modifier")(type("Other", (), {}))


def test_a_record_is_frozen():
    with pytest.raises(AttributeError):
        Modifier(1, "").amount = 2


def test_the_digest_is_of_the_json_and_minds_order():
    assert digest((1, "a")) == hashlib.sha256(b'[1,"a"]').hexdigest()[:32]
    assert digest({"a": 1, "b": 2}) != digest({"b": 2, "a": 1})
