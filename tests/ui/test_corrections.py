from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit, QMessageBox, QSpinBox

from cvgame.content.folders import SCENARIOS
from cvgame.storage.corrections import corrections_folder
from cvgame.ui.corrections import CorrectionsDialog

SIGEL = "kind: correction\ngame: valley\ntitle: My <b>box\nratings: {Sigel: {bonus: 4}}\n"


def test_a_correction_is_imported_shown_and_switched_off(sit, tmp_path):
    (file := tmp_path / "box.yaml").write_text(SIGEL)
    player = sit()
    briefing = player.window.start.briefing
    player.press("corrections", player.window.start)
    dialog = player.window.findChild(CorrectionsDialog)
    player.press("import", dialog)
    player.name_file(file)
    assert "Sigel / bonus: 0 → 4" in dialog.page.toPlainText()
    assert "The owner’s own: My <b>box." in briefing.sources.text()
    dialog.list.item(0).setCheckState(Qt.CheckState.Unchecked)
    player.settle()
    assert "owner" not in briefing.sources.text()
    assert (corrections_folder() / "off" / "box.yaml").read_text() == SIGEL
    dialog.close()


def test_ratings_go_to_a_spreadsheet_and_come_back(sit, tmp_path):
    player, file = sit(), tmp_path / "ratings.csv"
    player.press("corrections", player.window.start)
    dialog = player.window.findChild(CorrectionsDialog)
    player.press("ratings-out", dialog)
    player.name_file(file)
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("Jackson,1,4", "Jakson,1,5"), encoding="utf-8")
    player.press("ratings-in", dialog)
    player.name_file(file)
    complaint = dialog.findChild(QMessageBox)
    assert "ratings.csv:2: unknown unit '1862 / Jakson'; did you mean" in complaint.text()
    complaint.close()
    file.write_text(text.replace("Jackson,1,4", "Jackson,1,5"), encoding="utf-8")
    player.press("ratings-in", dialog)
    player.name_file(file)
    assert "1862 / Jackson / initiative: 4 → 5" in dialog.page.toPlainText()
    dialog.close()


def test_the_start_screen_has_own_scenarios_and_names_broken_files(sit, library):
    library.save_scenario("raid", (SCENARIOS / "valley" / "sigel.yaml").read_text(encoding="utf-8"))
    corrections_folder().mkdir()
    Path(corrections_folder(), "bad.yaml").write_text(SIGEL.replace("Sigel", "Siegel"))
    start = sit().window.start
    assert start.cards[-1].objectName() == "own/raid"
    words = "\n".join(each.text() for each in start.findChildren(QLabel))
    assert "bad.yaml:4: unknown unit 'Siegel'; did you mean Sigel?" in words


def test_the_umpire_moves_a_piece_and_changes_a_value(sit, library):
    player = sit(library.open("valley/sigel", 1))
    board = player.match.rules.board
    woodstock, staunton = board.find("Woodstock"), board.find("Staunton")
    beside = board.grid.neighbours(woodstock)[0]
    player.key("Ctrl+U")
    player.drag(woodstock, beside)
    assert player.match.state.position.units["imboden"].place == beside
    strength = player.table.form.findChild(QSpinBox, "umpire/strength")
    strength.setFocus()
    strength.selectAll()
    player.key("9")
    player.table.form.findChild(QLineEdit, "umpire/place").setText("Atlantis")
    player.key("Return")
    assert player.notice == "There is no “Atlantis” on this map."
    player.table.form.findChild(QLineEdit, "umpire/place").setText("staunton")
    player.key("Return")
    imboden = player.match.state.position.units["imboden"]
    assert (imboden.place, imboden.strength) == (staunton, 9)
    assert "Umpire: Imboden, Strength: 5 → 9." in player.table.shelf.log.toPlainText()
    player.key("Esc")
    assert player.table.umpiring is None
    assert player.table.question is not None
