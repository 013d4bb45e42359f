"""The charts, the map, the counters and the roster."""

import math
from itertools import combinations

import pytest
from pypdf import PdfReader

from cvgame.art.strokes import inscription_width
from cvgame.cli.main import main
from cvgame.content.faults import ContentError
from cvgame.engine.scene import Arrival, Chart, Pips, Track
from tests.art.made_up import BOARD, piece, view_of
from tests.sheets.reading import placed, printed, squeezed, text_of


def test_a_long_chart_repeats_its_heads_and_prints_text_as_typed(tmp_path):
    view = view_of([])
    rows = tuple((f"Row {n}", "<b>&") for n in range(70))
    chart = Chart("long", "Losses", "7.1", ("Roll", "Effect"), rows, ("A note.",), "reconstructed")
    view.rules.charts = lambda: (chart,)
    first, second = map(text_of, printed(view, tmp_path, sheet="charts"))
    assert "Losses (7.1) Roll Effect Row 0 <b>&" in first
    assert "Losses (7.1) (continued) Roll Effect Row" in second
    assert "Row 69 <b>& A note. Reconstructed" in second


@pytest.mark.parametrize(
    ("paper", "counter", "inches"),
    [("a4", "1/2", 3 / 4), ("letter", "1/2", 3 / 4), ("letter", "5/8", 15 / 16)],
)
def test_the_map_has_every_hex_at_true_size(paper, counter, inches, tmp_path):
    key, *tiles = printed(view_of([]), tmp_path, paper, "map", counter)
    assert "Tiles:" in text_of(key)
    seen, measured = set(), 0
    for tile in tiles:
        numbers = {text: at for text, at in placed(tile).items() if text in BOARD.terrain}
        seen |= numbers.keys()
        # Near the town, its name pushes some numbers to the foot of their hexes.
        clear = sorted(place for place in numbers if int(place[2:]) > 8)
        for one, other in combinations(clear[::5], 2):
            hexes = math.dist(BOARD.centre(one), BOARD.centre(other))
            points = math.dist(numbers[one], numbers[other])
            assert points == pytest.approx(hexes * inches * 72, abs=0.5)
            measured += 1
    assert measured > 100
    assert seen == BOARD.terrain.keys()


def test_the_poster_is_one_page_with_every_hex_at_true_size(tmp_path):
    (poster,) = printed(view_of([]), tmp_path, sheet="poster", counter="5/8")
    numbers = placed(poster)
    assert numbers.keys() >= BOARD.terrain.keys() and "Page 1 of 1" in text_of(poster)
    assert numbers["2312"][0] - numbers["0012"][0] == pytest.approx(23 * 15 / 16 * 72, abs=0.5)
    for x, y in map(numbers.get, BOARD.terrain):
        assert 36 < x < poster.mediabox.width - 36 and 72 < y < poster.mediabox.height - 58


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("counter", "points"), [("1/2", 36), ("5/8", 45)])
def test_each_back_lies_behind_its_front(paper, counter, points, tmp_path):
    names = [f"U{n}" for n in range(10, 35)]  # figures are all of one width
    late = Arrival(2, "union", "Help", "0707", (piece(names[-1], place=None),))
    view = view_of([piece(name) for name in names[:-1]], arrivals=[late])
    front, back = printed(view, tmp_path, paper, "counters", counter)
    fronts, backs = placed(front), placed(back)
    assert fronts["U11"][0] - fronts["U10"][0] == pytest.approx(points + 6, abs=0.1)
    # A name is centred, so it begins equally far short of its counter's middle on both sides.
    short = [float(front.mediabox.width) - fronts[name][0] - backs[name][0] for name in names]
    assert short == pytest.approx([short[0]] * len(names), abs=0.1)
    assert short[0] == pytest.approx(inscription_width("U10", 0.145 * points), abs=0.5)
    assert [backs[name][1] for name in names] == pytest.approx([fronts[n][1] for n in names])


def test_the_roster_has_a_box_for_each_point_and_level(tmp_path):
    tired = piece("A & <b>", pips=Pips("Fatigue", 1, 4), group="First Corps")
    view = view_of([tired], tracks=[Track("Alarm", ("Calm", "Panic"), 1)])
    text = text_of(*printed(view, tmp_path, sheet="roster"))
    assert "A & <b> Fairfield (0505)" in text
    assert "StrengthFatigue12111098765432101234" in squeezed(text)
    assert "Alarm Calm Panic" in text


def test_an_unknown_counter_size_is_refused(tmp_path):
    with pytest.raises(ContentError, match="counter size"):
        printed(view_of([]), tmp_path, counter="3/4")
    assert not list(tmp_path.iterdir())


def test_the_command_passes_on_the_sheet_and_the_size(tmp_path):
    path = tmp_path / "c.pdf"
    how = ["--sheet", "counters", "--counter-size", "5/8"]
    assert main(["print", "valley/sigel", "-o", str(path), *how]) == 0
    names = placed(PdfReader(path).pages[0])
    assert names["Wagon 2"][0] - names["Wagon 1"][0] == pytest.approx(45 + 6, abs=0.1)
