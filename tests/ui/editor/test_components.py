from PySide6.QtCore import Qt

from cvgame.art.picture import area_around, map_picture
from tests.ui.editor.author import COMPONENTS


def test_hexes_are_painted_and_only_what_differs_is_kept(edit, library):
    author = edit("glory/salem-church", COMPONENTS)
    ours = author.map.board
    row = [f"S39{column:02}" for column in range(4, 9)]
    author.tool("Marsh")
    author.over(row[0], row[-1])
    author.tool("Level 0")
    author.click(row[2])
    marsh = {("hexes", place, "terrain"): "marsh" for place in row}
    assert author.changes == marsh | {("hexes", row[2], "level"): 0}
    author.tool(ours.terrain[row[0]].capitalize())
    author.click(row[0])
    author.tool("Take back corrections")
    author.over(row[1], row[2])
    assert [address[1] for address in author.changes] == row[3:]
    author.key("Ctrl+Z")
    correction = author.editor.work.correction
    board = library.rules("glory/salem-church", draft=correction).board
    assert [board.terrain[place] for place in row] == [ours.terrain[row[0]], *["marsh"] * 4]
    assert len(correction.text().splitlines()) < 12


def test_a_painted_hex_looks_like_its_terrain(edit):
    author = edit("valley/port-republic", COMPONENTS)
    ours, place = author.map.board, "2409"
    assert ours.terrain[place] == "clear"
    author.tool("Mountain")
    author.click(place)

    def tone(board, where):
        return (
            map_picture(board, 24, area_around(board, [where], 0.3))
            .scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
            .pixelColor(0, 0)
        )

    before, after = tone(ours, place), tone(author.map.board, place)
    mountain = tone(
        ours, next(at for at, kind in ours.terrain.items() if kind == "mountain" and at > "24")
    )
    assert abs(after.red() - mountain.red()) < abs(after.red() - before.red()) / 2


def test_a_road_a_river_and_its_bridge_are_drawn_and_erased(edit):
    author = edit("valley/port-republic", COMPONENTS)
    grid = author.map.board.grid
    bare = (at for at in grid.cells if None not in grid.around[at] and at > "10")
    b = next(
        at for at in bare if not any(author.map.board.features(at, o) for o in grid.around[at])
    )
    a, c = grid.around[b][4], grid.around[b][1]
    author.tool("Railroad")
    author.over(a, c)
    author.tool("River")
    corners = grid.corners(b)
    author.trace(*corners[:4])
    author.tool("Bridge")
    author.click(b)
    author.click(c)
    features = author.map.board.features
    assert features(a, b) == {"railroad"} and features(b, c) == {"railroad", "river", "bridge"}
    assert ["river" in features(b, other) for other in grid.around[b]] == [True] * 3 + [False] * 3
    author.tool("Erase roads and rails")
    author.click(a)
    author.click(c)
    assert {address[2] for address in author.changes} == {"river", "bridge"}


def test_a_place_is_named_with_the_keyboard_alone(edit):
    author = edit("valley/port-republic", COMPONENTS)
    author.key("Ctrl+F")
    author.type("go", "1021")
    author.key("Right", "Return")
    author.type("name", "Rockfish Depot")
    assert author.map.board.find("Rockfish Depot") == "1022"


def test_links_are_drawn_changed_barred_and_erased(edit, library):
    author = edit("people/1861", COMPONENTS)
    a, b, c = "Washington, DC", "Baltimore, MD", "Hagerstown, MD"
    assert author.map.board.link(a, b).kind == "rail" and not author.map.board.link(a, c)
    author.tool("Road")
    author.over(a, b)
    author.click(a)
    author.click(c)
    author.tool("Crossing bar")
    author.over(c, a)
    author.tool("Erase a link")
    author.over(a, "Frederick, MD")
    author.tool("Look, and change spaces")
    author.click(c)
    author.type("resource", "4")
    author.press("traits/river_port")
    author.press("save")
    board = library.rules("people/1861").board
    assert (board.link(a, b).kind, board.link(a, c).bars) == ("road", (c,))
    assert board.link(a, "Frederick, MD") is None
    assert (board.spaces[c].resource, board.spaces[c].traits) == (4, {"river_port"})
    author.tool("Railroad")
    author.over(b, a)
    assert not any(b in address[1] for address in author.changes)


def test_a_rating_is_typed_refused_and_taken_back(edit):
    author = edit("people/1861", COMPONENTS)
    author.page("ratings")
    ours = author.cell("Pope", "Strategy").text()
    author.enter("Pope", "Strategy", "9")
    assert "at most 3" in author.message and author.cell("Pope", "Strategy").text() == ours
    author.enter("Pope", "Strategy", "1")
    assert list(author.changes.values()) == [1]
    assert f"it was {ours}" in author.cell("Pope", "Strategy").toolTip()
    author.press("ratings/restore")
    assert not author.changes and author.cell("Pope", "Strategy").text() == ours


def test_a_chart_is_corrected_in_its_grid(edit, library):
    author = edit("valour/crossroads", COMPONENTS)
    author.page("charts")
    author.line("charts/tables", "Moves")
    author.enter("Infantry", "Line", "7,5")
    author.press("save")
    assert library.data("valour").parts["charts"].moves.infantry["line"] == 7.5


def test_ratings_go_to_a_spreadsheet_and_come_back(edit, tmp_path):
    author = edit("people/1861", COMPONENTS)
    author.page("ratings")
    author.press("csv/out")
    author.name_file(path := tmp_path / "ratings.csv")
    lines = [line.split(",") for line in path.read_text("utf-8-sig").splitlines()]
    column = [word.casefold() for word in lines[0]].index("political")
    next(line for line in lines if "Pope" in line)[column] = "17"
    path.write_text("\r\n".join(map(";".join, lines)), "cp1252")
    author.press("csv/in")
    author.name_file(path)
    assert (author.message, author.cell("Pope", "Political").text()) == (
        "1 rating has changed.",
        "17",
    )
    author.press("undo")
    assert not author.changes
