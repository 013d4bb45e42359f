"""The start screen, the docks, the menus and the files."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QTextBrowser

from cvgame.content.faults import ContentError, Fault
from cvgame.engine.words import say
from cvgame.storage import saves
from cvgame.storage.autosave import Journal
from cvgame.storage.settings import Settings
from cvgame.ui import theme
from tests.ui.valley import (
    SCENARIO,
    before_initiative,
    choosing_a_stack,
    commanding,
    place_of,
    played_until,
)


def lit_cells(page):
    table = page.document().rootFrame().childFrames()[0]
    cells = (table.cellAt(r, c) for r in range(table.rows()) for c in range(table.columns()))
    lit = (cell for cell in cells if cell.format().background().color().name() == theme.GOLD)
    return [cell.firstCursorPosition().block().text() for cell in lit]


def test_the_start_screen_shows_every_scenario_with_its_sources(sit, library, qtbot):
    user = sit(terrain=True)
    start = user.window.start
    shown = set()
    for game in reversed(list(library.games)):
        user.press(f"game/{game}")
        shown |= {card.objectName() for card in start.cards if card.isVisible()}
    assert shown == set(library.files())
    user.press("game/valley")
    qtbot.waitUntil(lambda: all(card.picture for card in start.cards), timeout=30_000)
    user.press("valley/sigel")
    assert "16 turns" in user.button("valley/sigel").facts
    assert start.briefing.title.text() == say(library.rules("valley/sigel").about.title)
    assert start.briefing.sources.text().startswith("Reconstructed, not the published game: Map")


def test_seats_and_optional_rules_are_chosen_before_beginning(sit, library, qtbot):
    user = sit()
    user.press(SCENARIO)
    option = library.rules(SCENARIO).about.optional_rules[0].id
    user.press(f"option/{option}")
    qtbot.keyClick(user.window.findChild(QComboBox, "seat/union"), Qt.Key.Key_I)
    user.press("begin")
    assert user.match.rules.options[option] == "on"
    assert user.table.sitting.seats == {"union": "idle", "confederate": "human"}
    qtbot.waitUntil(lambda: user.match.decision.side == "confederate")
    assert user.table.bar.side.text() == "Confederacy"


def test_two_programs_play_by_themselves_and_can_be_paused(sit, library, qtbot):
    user = sit(library.open(SCENARIO, 1, {}), {"union": "idle", "confederate": "random"})
    qtbot.waitUntil(lambda: len(user.match.history) > 10)
    user.key("P")
    known = len(user.match.history)
    qtbot.wait(50)
    assert len(user.match.history) == known
    user.press("pause")
    qtbot.waitUntil(lambda: len(user.match.history) > known)


def test_automatic_rolls_are_a_setting_that_is_kept(sit, library, qtbot):
    user = sit(before_initiative(library))
    user.key("A")
    qtbot.waitUntil(lambda: user.match.decision.chance is None)
    assert Settings.load().auto_roll


def test_the_rolled_cell_is_lit(sit, library):
    """Jackson commands on column 1, where 5 to 9 gives 8 MP (7.0)."""
    user = sit(commanding(library))
    assert lit_cells(user.table.shelf.dice.details) == ["5–9"]
    user.key("C")
    assert lit_cells(user.table.shelf.charts.page) == ["5–9"]


def test_the_records_hold_every_panel_and_the_arrivals(sit, library):
    user = sit(choosing_a_stack(library))
    user.key("T")
    records, scene, text = user.table.shelf.records, user.table.sitting.view.scene, ""
    for index in range(records.chooser.count()):
        records.chooser.setCurrentIndex(index)
        text += records.page.toPlainText()
    assert all(say(block.title) in text for panel in scene.panels() for block in panel.blocks)
    assert scene.arrivals()
    assert all(say(arrival.text) in text for arrival in scene.arrivals())


def test_the_scenario_can_be_read_in_play(sit, library):
    user = sit(choosing_a_stack(library))
    user.key("S")
    about, page = user.match.rules.about, user.table.shelf.scenario
    assert not page.visibleRegion().isEmpty()
    assert all(say(line) in page.toPlainText() for line in about.victory + about.special_rules)


def test_a_standing_order_is_given_and_cancelled(sit, library):
    user = sit(choosing_a_stack(library))
    user.menu("Game", "Standing orders", "Union: Never react")
    assert user.match.orders == {("union", "hold")}
    user.menu("Game", "Standing orders", "Union: Never react")
    assert not user.match.orders


def test_conceding_asks_first_and_ends_in_a_verdict(sit, library):
    user = sit(choosing_a_stack(library))
    user.menu("Game", "Concede")
    assert user.match.verdict is None
    user.press("agree", user.dialog())
    assert user.table.verdict.level.text() == "Union victory"


def test_an_autosaved_game_is_continued(sit, library):
    first = sit(commanding(library))
    first.key("D")
    second = sit()
    second.press("continue")
    assert second.match.digest == first.match.digest


def test_the_start_screen_leads_back_to_the_game(sit, library):
    user = sit(choosing_a_stack(library))
    user.key("Ctrl+N")
    assert user.window.playing is None
    user.key("Esc")
    user.click(place_of(user.match, "ewell"))
    assert user.match.decision.chance


def test_a_save_keeps_the_seats_and_is_written_again_unasked(sit, library, tmp_path):
    user = sit(commanding(library), {"union": "idle"})
    user.key("Ctrl+S")
    user.name_file(tmp_path / "game")
    user.key("D", "Ctrl+S")
    match, seats = saves.load(tmp_path / "game.cvgame", library.games)
    assert (match.digest, seats["union"]) == (user.match.digest, "idle")


def test_a_failed_save_is_explained_and_the_game_goes_on(sit, library, tmp_path):
    user = sit(commanding(library))
    before = user.match.digest
    user.window.files.path = tmp_path / "gone" / "game.cvgame"
    user.key("Ctrl+S")
    assert "could not be saved" in user.dialog().text()
    assert user.match.digest == before


def test_a_bad_file_is_explained_and_the_game_stays(sit, library, tmp_path):
    user = sit(commanding(library))
    match, path = user.match, tmp_path / "bad.cvgame"
    path.write_text("{")
    user.key("Ctrl+O")
    user.name_file(path)
    assert "bad.cvgame" in user.dialog().text()
    assert user.match is match


def test_a_failed_autosave_warns_and_guards_the_door(sit, library, monkeypatch):
    def full(*_):
        raise ContentError(Fault("the disk is full", Path("journal")))

    monkeypatch.setattr(Journal, "sync", full)
    user = sit(commanding(library))
    user.key("D")
    assert "the disk is full" in user.dialog().text()
    user.dialog().close()
    assert not user.window.close()
    assert "not saved" in user.dialog().text()
    user.dialog().close()
    user.activate()
    match = user.match
    user.key("Ctrl+N")
    user.press("begin")
    assert "not saved" in user.dialog().text()
    assert user.match is match


def test_about_gives_the_credits(sit, library):
    user = sit(choosing_a_stack(library))
    user.window.commands.known["about"][1].trigger()
    text = user.window.findChild(QDialog).findChild(QTextBrowser).toPlainText()
    for credit in ("Markham", "Seaman", "Kula", "Webber", "Edualk", "GeoNames", "not affiliated"):
        assert credit in text


def test_no_key_has_two_commands_and_the_manual_lists_them_all(sit, library):
    known = sit(choosing_a_stack(library)).window.commands.known.values()
    keys = [key for command, _ in known for key in command.keys]
    assert len(keys) == len(set(keys))
    manual = (Path(__file__).parents[2] / "docs" / "playing.md").read_text(encoding="utf-8")
    first = [command.keys[0] for command, _ in known if command.keys and say(command.label)]
    assert [key for key in first if f"`{key.replace('Return', 'Enter')}`" not in manual] == []


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1920, 1080)])
def test_the_map_has_most_of_the_window(sit, library, size):
    user = sit(commanding(library), size=size)
    assert user.window.size().toTuple() == size
    assert user.map.width() * user.map.height() > size[0] * size[1] / 2


def test_a_hint_names_a_move_and_changes_nothing(sit, library, qtbot):
    user = sit(commanding(library))
    before = user.match.digest
    user.key("Q")
    qtbot.waitUntil(user.table.forecast.isVisible, timeout=20_000)
    assert user.table.forecast.title.text() == "Hint" and user.table.forecast.body.text()
    assert user.match.digest == before


def test_the_computer_takes_over_a_side_and_the_autosave_knows(sit, library, qtbot):
    user = sit(commanding(library))
    known = len(user.match.history)
    user.menu("Game", "Who plays", "Confederacy: Computer")
    qtbot.waitUntil(lambda: len(user.match.history) > known, timeout=20_000)
    assert user.table.sitting.journal.seats == {"union": "human", "confederate": "computer"}


def test_a_button_gives_the_standing_order_for_the_question(sit, library):
    user = sit(played_until(library, lambda asked: asked.order and not asked.secret))
    asked = user.match.decision
    user.press("standing-order")
    assert user.match.orders == {(asked.side, asked.order)}
