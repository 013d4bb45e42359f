from datetime import date

import pytest

from cvgame.content.language import use_language
from cvgame.engine.dates import day_in_words
from cvgame.engine.french import fill
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.words import say, t, tc


@pytest.mark.parametrize(
    ("template", "value", "said"),
    [
        ("Marche de {name}", "Ewell", "Marche d’Ewell"),
        ("Marche de {name}", "Hill", "Marche de Hill"),
        ("Marche de {name}", "II Corps", "Marche de II Corps"),
        ("dès que {name} part", "Ashby", "dès qu’Ashby part"),
        ("Grande {name}", "Armée", "Grande Armée"),
        ("Moral de {name}", "Armée du Potomac", "Moral de l’armée du Potomac"),
        ("Épuisement de {name}", "Chariot 2", "Épuisement du chariot 2"),
        ("Transférer à {name}", "Détachement 1", "Transférer au détachement 1"),
        ("Près de {name}", "Les fours", "Près des fours"),
        ("{name:Le} vacille", "Brigade Kimball", "La brigade Kimball vacille"),
        ("{name:Le} vacille", "Kimball", "Kimball vacille"),
        ("Arrivée à {place}", "N4124", "Arrivée en N4124"),
        ("Arrivée à {place}", "Comté de Fairfax", "Arrivée dans le comté de Fairfax"),
        ("Arrivée à {place}", "Orange", "Arrivée à Orange"),
        ("jusqu’à {n}", "1864", "jusqu’à 1864"),
        ("{n:dec}″", "7.5", "7,5″"),
        ("{n:h}", "0815", "8\u00a0h\u00a015"),
    ],
)
def test_the_grammar_round_a_value(template, value, said):
    values = dict.fromkeys(("name", "place", "n"), value)
    assert fill(template, values, values) == said


def test_somebodys_own_name_is_left_as_it_is():
    assert fill("{name:Le}, {name:min}", {"name": "Brigade Noire"}, ()) == (
        "Brigade Noire, Brigade Noire"
    )


def test_the_sides_take_their_articles():
    use_language("fr")
    assert [say(t("The {side} passes.", side=side)) for side in SIDE_NAMES.values()] == [
        "L’Union passe.",
        "La Confédération passe.",
    ]


def test_one_english_word_may_have_two_senses():
    assert (say(t("March")), say(tc("month", "March"))) == ("March", "March")
    use_language("fr")
    assert (say(t("March")), say(day_in_words(date(1862, 3, 1)))) == ("Marche", "1er mars 1862")
