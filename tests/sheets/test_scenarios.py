import pytest

from cvgame.art.symbols import SYMBOLS
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library, printed_setup
from tests.sheets.reading import printed, text_of

LIBRARY = Library(GAMES)


ONE_OF_EACH_GAME = list({path.parent: name for name, path in LIBRARY.files().items()}.values())


@pytest.mark.parametrize("scenario", ONE_OF_EACH_GAME)
def test_the_sheet_names_each_piece_with_its_place(scenario, tmp_path):
    view = printed_setup(LIBRARY.rules(scenario))
    pages = printed(view, tmp_path)
    text = text_of(*pages)
    assert view.pieces
    entering = {p.id: arrival.place for arrival in view.scene.arrivals() for p in arrival.pieces}
    for piece in view.pieces:
        place = piece.place or entering.get(piece.id)
        label = view.rules.board.label(place) if place else "Off the map"
        assert f"{label} {say(piece.name)}" in text
    about = view.rules.about
    for words in (*about.special_rules, *about.victory):
        assert " ".join(say(words).split()[:5]) in text
    assert (tmp_path / "sheet.pdf").stat().st_size < 1_000_000 * len(pages)


@pytest.mark.parametrize("scenario", LIBRARY.files())
def test_every_symbol_of_the_set_up_has_a_drawing(scenario):
    view = printed_setup(LIBRARY.rules(scenario))
    counters = [piece.counter for piece in view.pieces]
    badges = [badge for counter in counters for badge in counter.badges]
    assert {each.symbol for each in (*counters, *badges, *view.scene.markers())} <= SYMBOLS.keys()
