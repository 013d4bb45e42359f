"""English that was never marked for translation shows among the French."""

import pytest

from cvgame.cli.main import main
from cvgame.content.language import use_language
from cvgame.engine.events import log_line
from cvgame.engine.words import say, t
from cvgame.games.glory.names import all_called
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.conformance.trial import actions
from tests.translations.english import english_in, shown

SHORTEST = [
    "valley/port-republic",
    "gcacw/sjw-1",
    "people/1861",
    "glory/salem-church",
    "valour/crossroads",
]


@pytest.fixture(autouse=True)
def _in_french():
    use_language("fr")


@pytest.fixture(scope="module")
def library():
    return Library(GAMES)


def test_the_search_finds_unmarked_english():
    texts = [say(t("{name} at {place}", name="Ewell", place=p)) for p in ("the ford", "Port Royal")]
    assert english_in(texts).keys() == {"the", "ford"}


def test_the_scenarios_cards_are_french(library):
    assert english_in(shown(library.scenarios())) == {}


def test_the_command_line_is_french(capsys):
    with pytest.raises(SystemExit):
        main(["--help", "--lang", "fr"])
    assert "afficher cette aide" in capsys.readouterr().out
    assert main(["print", "--lang", "fr"]) == 2
    assert "il manque ces arguments" in capsys.readouterr().err


def test_glorys_counters_have_french_names():
    names = ("AoP Reserve guns c", "Gen. Newton", "Jackson’s Corps", "Semmes a")
    assert (
        say(all_called(names)) == "Batterie Réserve AoP c, Gén. Newton, Corps de Jackson, Semmes a"
    )
    use_language("en")
    assert tuple(map(say, all_called(names))) == names


def everything_in(view):
    scene, kit = view.scene, view.kit
    ground = [(scene.ground(p.place), scene.costs(p.place)) for p in view.pieces if p.place]
    return [
        (scene.clock(), view.pieces, scene.markers(), scene.panels(), scene.arrivals(), ground),
        (scene.overlays(), dict(scene.hands()), view.rules.charts()),
        (kit.sequence(), kit.remarks(), kit.landmarks(), kit.preparations(), kit.tracks()),
        (kit.ledgers(), kit.trays(), kit.decks(), kit.flats()),
    ]


@pytest.mark.parametrize("scenario", SHORTEST)
def test_a_game_and_what_its_sheets_hold_are_french(library, scenario):
    match = library.open(scenario, 1)
    texts = [text for _ in actions(match, 150) for text in shown(match.decision)]
    texts += [log_line(event) for record in match.history for event in record.events]
    assert english_in([*texts, *shown(everything_in(match.view("union")))]) == {}
