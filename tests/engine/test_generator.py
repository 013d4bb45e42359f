from collections import Counter

import pytest

from cvgame.engine.generator import Generator


def test_it_is_splitmix64():
    """The algorithm's published outputs for a state of 1234567."""
    generator = Generator(1234567)
    assert [generator.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_its_state_is_all_that_it_needs():
    generator = Generator.seeded(-3)
    generator.next()
    assert Generator(generator.state).next() == generator.next()


def test_seeds_and_streams_are_unrelated():
    assert (
        len({Generator.seeded(s, stream).next() for s in range(20) for stream in range(20)}) == 400
    )


def test_a_die_is_fair():
    generator = Generator.seeded(0)
    faces = Counter(generator.between(1, 6) for _ in range(6000))
    assert faces == pytest.approx(dict.fromkeys(range(1, 7), 1000), abs=100)


def test_weights_are_followed_and_zero_is_never_taken():
    generator = Generator.seeded(0)
    taken = Counter(generator.weighted("abcd", [0, 1, 3, 0]) for _ in range(4000))
    assert taken == pytest.approx({"b": 1000, "c": 3000}, abs=100)


def test_a_sample_repeats_nothing():
    assert sorted(Generator.seeded(0).sample(range(9), 9)) == list(range(9))
