from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from cvgame.engine.words import say
from cvgame.storage.library import printed_setup
from tests.games.test_scribes import at_rest, played
from tests.ui.driver import LEFT
from tests.ui.editor.author import COMPONENTS, POSITION, SCENARIO, Author
from tests.ui.test_access import nameless


def test_pieces_are_moved_added_and_removed_and_each_step_undone(edit):
    author = edit("valley/port-republic", SCENARIO)
    find, first = author.map.board.find, author.places()
    author.drag(find("Charles Town"), find("Berryville"))
    assert author.places()["ewell"] == find("Berryville")
    author.type(f"forces/{len(author.data['forces']) - 1}/commanders/Ewell", "11")
    author.select("add/union", "Cavalry detachment")
    author.click(find("Martinsburg"))
    assert author.data["forces"][-2:] == [
        {"side": "confederate", "place": "Berryville", "commanders": {"Ewell": 11}},
        {
            "side": "union",
            "place": "Martinsburg",
            "detachments": [{"arm": "cavalry", "strength": 3}],
        },
    ]
    author.click(find("Winchester"))
    author.key("Del")
    assert "ashby" not in author.places() and "successions" not in author.data
    author.key(*["Ctrl+Z"] * 4)
    assert author.places() == first and not author.button("undo").isEnabled()
    author.press("redo")
    assert author.places()["ewell"] == find("Berryville")


def test_a_move_that_no_scenario_allows_is_refused(edit):
    author = edit("valley/port-republic", SCENARIO)
    find, first = author.map.board.find, author.places()
    author.drag(find("Charles Town"), find("Harpers Ferry"))
    assert author.message == "Both sides set up in Harpers Ferry"
    assert author.places() == first and not author.editor.unsaved


def test_a_fault_in_a_form_is_shown_and_bars_saving_until_it_is_mended(edit, library):
    author = edit("valley/port-republic", SCENARIO)
    author.page("length")
    author.type("turns", "3")
    assert "turn 4 is after the last turn, 3" in author.message and "Ashby" in author.message
    author.press("save")
    assert "Mend this" in author.dialog().text() and not library.own_files()
    author.dialog().reject()
    author.page("reinforcements")
    author.press("successions/0/remove")
    author.press("save")
    assert library.rules("own/harpers-ferry-to-port-republic-my-version").about.turns == 3


def test_closing_asks_about_what_is_still_being_typed(edit, library):
    author = edit("people/1861", SCENARIO)
    author.page("length")
    title = author.widget("title")
    title.setFocus()
    title.selectAll()
    QTest.keyClicks(title, "<b>1861</b>: & after")
    author.editor.close()
    assert author.dialog().text() == "Your changes are not saved."
    author.dialog().reject()
    author.activate()
    author.key("Esc")
    assert author.dialog() is author.editor
    author.press("close")
    author.answer("agree")
    (scenario,) = library.own_files()
    assert say(library.rules(scenario).about.title) == "<b>1861</b>: & after"
    assert author.dialog() is None


def test_a_namesake_is_replaced_only_when_the_player_agrees(edit, library):
    author = edit("valour/crossroads", SCENARIO)
    library.save_scenario("the-crossroads-my-version", author.editor.draft.text + "# mine\n")
    path = library.path_of("own/the-crossroads-my-version")
    author.press("save")
    assert "Replace it?" in author.dialog().text() and "# mine" in path.read_text()
    author.answer("agree")
    assert "# mine" not in path.read_text()


def test_the_text_can_be_typed_and_a_fault_names_its_line(edit):
    author = edit("gcacw/sjw-3", SCENARIO)
    author.page("text")
    text = author.editor.draft.text
    author.widget("text").setPlainText(text.replace("name: Stuart", "name: Stewart"))
    author.page("victory")
    line = text[: text.index("name: Stuart")].count("\n") + 1
    assert f"Line {line}: unknown leader 'Stewart'; did you mean Stuart?" in author.message
    author.page("text")
    author.widget("text").setPlainText(text.replace("turns: 3", "Turns: '5'"))
    author.page("length")
    assert (author.widget("turns").value(), author.message) == (5, "")


def test_victory_lines_are_added_in_a_form_and_placed_on_the_map(edit):
    author = edit("gcacw/sjw-1", SCENARIO)
    author.page("victory")
    author.press("victory/lines/add")
    author.type("victory/lines/5/points", "7")
    author.press("victory/lines/5/if/0")
    author.type("victory/lines/5/if/0/in", "S1415")
    author.press("victory/lines/5/if/0/in/map")
    author.click("S1416")
    test = {"side": "confederate", "arm": "infantry", "in": ["S1415", "S1416"]}
    assert author.data["victory"]["lines"][5] == {"points": 7, "if": [test]}
    assert any("S1416" in say(line) for line in author.editor.draft.view.rules.about.victory)


def test_a_stack_of_glory_is_turned_and_one_counter_held_back(edit):
    author = edit("glory/salem-church", SCENARIO)
    author.click("S3802")
    facing = author.editor.page.piece.facing
    author.key("R")
    assert {piece.facing for piece in author.map.stack("S3802")} == {(facing + 1) % 6}
    piece = author.editor.page.piece.id
    author.press("postpone")
    assert author.data["reinforcements"][-1] == {"turn": 2, "units": [piece], "at": ["S3802"]}


def test_terrain_is_placed_on_the_table_and_kept_as_a_correction(edit, library):
    author = edit("valour/crossroads", SCENARIO)
    author.page("terrain")
    author.tool("Hill")
    author.trace((30, 10), (34, 12), (40, 16))
    author.tool("Wall")
    author.trace((0.3, 24), (5, 24.1), (10, 24), (10, 27))
    hill, wall = author.data["terrain"][-2:]
    assert [round(n) for n in (*hill["centre"], *hill["size"])] == [35, 23, 10, 6]
    assert [[round(n) for n in at] for at in wall["points"]] == [[0, 12], [10, 12], [10, 9]]
    author.tool("Choose and move")
    author.trace((9, 13), (9, 14), (12, 15))
    assert [round(n) for n in author.data["terrain"][2]["centre"]] == [12, 21]
    author.press("correct")
    (kept,) = library.corrections.all()
    assert list(kept.correction.changes) == [("scenarios", "crossroads", "terrain")]
    assert library.rules("valour/crossroads").board.features[-1].kind == "wall"


def test_a_unit_dragged_on_the_table_stands_there_when_the_game_begins(edit):
    author = edit("valour/crossroads", SCENARIO)
    x, y = author.map.board.centre(author.places()["union-1-1"])
    author.trace((x, y), (x, y + 2), (x + 1, y + 5))
    there = QPointF(*author.map.board.centre(author.places()["union-1-1"]))
    assert (there - QPointF(x + 1, y + 5)).manhattanLength() < 0.2
    assert (
        "commander_at" in author.data["union"] and "commander_at" not in author.data["confederate"]
    )


def test_a_position_in_play_becomes_a_scenario(sit, library):
    match = at_rest(played(library, "valley/port-republic", 120))
    view = match.view(None)
    assert view.scene.clock().turn > 1
    author = Author(sit(match), POSITION)
    assert author.told.startswith("The scenario starts this turn again")
    author.press("close")
    author.answer("agree")
    (scenario,) = library.own_files()
    rules = library.rules(scenario)
    assert rules.about.turns == 7 - view.scene.clock().turn
    now, then = (
        sorted((p.side, p.place, p.strength) for p in each.pieces if p.place)
        for each in (printed_setup(rules), view)
    )
    assert now == then


def test_a_line_is_clicked_bend_by_bend_and_ended_by_a_double_click(edit):
    author = edit("valour/crossroads", SCENARIO)
    author.page("terrain")
    author.tool("Hedge")
    author.click("30,10")
    author.click("34,14")
    QTest.mouseDClick(author.map, LEFT, pos=author.pixel("34,14"))
    hedge = author.data["terrain"][-1]
    assert [[round(n) for n in at] for at in hedge["points"]] == [[30, 10], [34, 14]]


def test_every_widget_of_both_editors_has_a_name(edit):
    for line in (SCENARIO, COMPONENTS):
        author = edit("valley/port-republic", line)
        for page in author.editor.pages:
            author.page(page)
            assert nameless(author.editor) == []
        author.press("close")


def test_a_new_length_is_saved_as_a_correction_of_ours(edit, library):
    author = edit("people/1861", SCENARIO)
    author.page("length")
    author.select("victory/turn", "Summer 1861")
    author.press("correct")
    about = library.rules("people/1861").about
    assert about.turns == 2 and "my version" not in say(about.title)


def test_a_new_length_says_what_it_ends(edit):
    author = edit("valley/mcdowell", SCENARIO)
    assert "end" in author.editor.draft.data
    author.editor.change(("turns",), 12)
    assert ("end" in author.editor.draft.data, author.editor.draft.faults) == (False, ())
    assert author.editor.message.text() == "The last turn is no longer a day short."
