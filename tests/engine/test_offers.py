from fractions import Fraction

import pytest

from cvgame.engine.chance import Draw, Reading, Roll
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.events import Modifier
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Choice, Face, Option, Pick, Place, Portion, Share
from cvgame.engine.refusal import Refusal


def never_c(ids):
    if "c" in ids:
        raise Refusal("", "Not c.")


ABC = tuple(Choice(letter, letter) for letter in "abc")
PICK = Pick("", "", ABC, 1, 2)
FUSSY = Pick("", "", ABC, 0, 2, never_c)
PLACE = Place("", "", ("0101", "0102"))
FACE = Face("", "", (), "0101", 4, (1, 4))
LOSSES = Share("", "", (Portion("a", "A", 1), Portion("b", "B", 3)), 2, 2)
BUYING = Share("", "", (Portion("a", "A", 2, cost=2), Portion("b", "B", 1)), 0, 3)
D10 = Roll("", "", lambda throw: Reading(throw.total, ""), sides=10, lowest=0)
DRAW = Draw("", "", ("b", "a", "b"))


@pytest.mark.parametrize(
    ("offer", "legal", "default"),
    [
        (Option("", ""), {None}, None),
        (PICK, {(a, b) for a in "abc" for b in "abc" if a != b} | {("a",), ("b",), ("c",)}, ("a",)),
        (FUSSY, {(), ("a",), ("b",), ("a", "b"), ("b", "a")}, ()),
        (PLACE, {"0101", "0102"}, "0101"),
        (FACE, {1, 4}, 4),
        (LOSSES, {(0, 2), (1, 1)}, (0, 2)),
        (BUYING, {(0, 0), (0, 1), (1, 0), (1, 1)}, (0, 0)),
        (D10, {(face,) for face in range(10)}, None),
        (DRAW, {"a", "b"}, None),
    ],
)
def test_sampling_finds_exactly_the_legal_answers(offer, legal, default):
    generator = Generator.seeded(1)
    assert {offer.sample(generator) for _ in range(300)} == legal
    assert offer.default() == default
    for answer in legal:
        offer.check(answer)


@pytest.mark.parametrize(
    ("offer", "answer", "reason"),
    [
        (PICK, (), "at least 1"),
        (PICK, ("a", "b", "c"), "at most 2"),
        (PICK, ("a", "a"), "no answer"),
        (PICK, ("d",), "no answer"),
        (PICK, "a", "no answer"),
        (FUSSY, ("c",), "Not c"),
        (PLACE, "0103", "lit places"),
        (FACE, 2, "no answer"),
        (FACE, True, "no answer"),
        (LOSSES, (2, 0), "A can take 0 to 1"),
        (LOSSES, (-1, 3), "A can take 0 to 1"),
        (LOSSES, (0, 1), "1 more point"),
        (LOSSES, (1, 3), "2 points too many"),
        (LOSSES, (2,), "no answer"),
        (BUYING, (2, 0), "1 point too many"),
        (D10, (10,), "from 0 to 9"),
        (DRAW, "c", "not there"),
    ],
)
def test_a_wrong_answer_is_told_why(offer, answer, reason):
    with pytest.raises(Refusal, match=reason):
        offer.check(answer)


def test_a_roll_groups_its_faces_by_effect():
    roll = Roll("", "", lambda throw: Reading(throw.total >= 10, ""), 2, (Modifier(1, ""),))
    assert roll.outcomes() == [((1, 1), Fraction(26, 36)), ((3, 6), Fraction(10, 36))]


def test_a_draw_counts_copies():
    assert DRAW.outcomes() == [("a", Fraction(1, 3)), ("b", Fraction(2, 3))]


def test_the_default_is_the_named_offer_or_the_first_open_one():
    offers = (Option("a", "", barred=Refusal("", "")), Option("b", ""), Option("c", ""))
    assert Decision("union", "", "", offers).default_action() == Action("union", "b")
    assert Decision("union", "", "", offers, default="c").default_action().offer == "c"
