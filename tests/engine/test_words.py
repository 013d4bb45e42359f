from cvgame.content.language import use_language
from cvgame.engine.words import Wording, halves, say, signed, t, tn


def test_somebodys_own_text_is_never_a_template():
    assert say(t("{name} marches.", name="{n} %s {0}")) == "{n} %s {0} marches."


def test_values_may_be_words_lists_and_counts():
    text = tn("{who} lose {n} point", "{who} lose {n} points", 2, who=("Ewell", t("Union")))
    assert say(text) == "Ewell, Union lose 2 points"
    assert say(tn("{n} point", "{n} points", 1)) == "1 point"


def test_data_is_french_where_it_has_french():
    use_language("fr")
    assert (say(Wording("ford", "gué")), say(Wording("pike"))) == ("gué", "pike")


def test_figures():
    assert [halves(count) for count in (0, 1, 2, 7)] == ["0", "½", "1", "3½"]
    assert [signed(number) for number in (-1, 0, 2)] == ["−1", "+0", "+2"]
