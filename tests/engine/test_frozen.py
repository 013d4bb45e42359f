import copy
import dataclasses

import pytest

from cvgame.engine.frozen import frozen, replace


@frozen
class Camp:
    place: str
    tents: int = 3
    stores: dict = dataclasses.field(default_factory=dict)


@frozen
class Fort(Camp):
    guns: int = 0


def test_a_record_takes_its_fields_as_a_dataclass_does():
    assert dataclasses.astuple(Camp("Elkton")) == ("Elkton", 3, {})
    assert dataclasses.astuple(Fort("Luray", 1, guns=2)) == ("Luray", 1, {}, 2)
    assert Camp("Elkton").stores is not Camp("Elkton").stores
    for wrong in (Camp, lambda: Camp("Elkton", guns=1), lambda: Camp("Elkton", 1, {}, 2)):
        with pytest.raises(TypeError):
            wrong()


@pytest.mark.parametrize("kind", [Camp, Fort])
def test_a_record_and_its_copies_are_frozen(kind):
    made = kind("Elkton")
    for record in (made, replace(made, tents=3), dataclasses.replace(made), copy.deepcopy(made)):
        assert type(record) is kind
        assert record == made
        with pytest.raises(dataclasses.FrozenInstanceError):
            record.tents = 4


def test_replacing_leaves_the_original_and_shares_the_rest():
    old = Fort("Luray", stores={"flour": 1}, guns=2)
    new = replace(old, tents=9, place="Front Royal")
    assert dataclasses.astuple(old) == ("Luray", 3, {"flour": 1}, 2)
    assert dataclasses.astuple(new) == ("Front Royal", 9, {"flour": 1}, 2)
    assert new.stores is old.stores
    with pytest.raises(TypeError, match="horses"):
        replace(old, horses=1)


def test_any_dataclass_can_be_replaced():
    plain = dataclasses.make_dataclass("Plain", ["a", "b"])
    assert replace(plain(1, 2), b=3) == plain(1, 3)
