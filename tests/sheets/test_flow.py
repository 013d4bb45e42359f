from hypothesis import given
from hypothesis import strategies as st

from cvgame.sheets.flow import Strip, depth, paginate
from cvgame.sheets.text import BODY, wrapped

AGAIN = Strip(8, "again")


@given(st.lists(st.tuples(st.integers(1, 40), st.integers(0, 9), st.booleans()), max_size=40))
def test_every_strip_is_printed_once_in_order_and_no_page_overflows(shapes):
    strips = [Strip(h, n, before, leads, AGAIN) for n, (h, before, leads) in enumerate(shapes)]
    pages = paginate(strips, 100)
    assert [s.paint for page in pages for s in page if s != AGAIN] == list(range(len(strips)))
    assert all(0 < depth(page) <= 100 for page in pages)


def test_a_heading_goes_over_the_page_with_its_first_row():
    text, heading, row = Strip(80, "text"), Strip(10, "heading", leads=True), Strip(20, "row")
    assert paginate([text, heading, row], 100) == [[text], [heading, row]]


def test_a_list_that_runs_on_is_headed_again():
    row = Strip(40, "row", reminder=AGAIN)
    assert paginate([Strip(40, "first"), row, row], 100)[1] == [AGAIN, row]


@given(st.text("aWé <&>-\n\t\U0001d504", max_size=120), st.integers(20, 200))
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, width):
    lines = wrapped(text, BODY, width)
    assert "".join("".join(line.text for line in lines).split()) == "".join(text.split())
    assert all(line.width <= width + 0.1 for line in lines)
