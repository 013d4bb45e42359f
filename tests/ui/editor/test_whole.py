"""From the start screen to a printed game of the owner's own, as docs/editor.md tells it."""

from pypdf import PdfReader
from PySide6.QtWidgets import QComboBox

from cvgame import players
from cvgame.engine.words import say
from tests.ui.editor.author import COMPONENTS, SCENARIO, Author

PATIENCE = 60_000


def test_an_owner_corrects_writes_plays_and_prints(sit, tmp_path, monkeypatch):
    monkeypatch.setattr("cvgame.ui.window.new_seed", lambda: 2)
    user = sit(auto_roll=True, cover_secrets=False, summaries=False)
    user.scenario("valley/port-republic")

    author = Author(user, COMPONENTS)
    assert author.map.board.terrain["2409"] == "clear"
    author.tool("Hill")
    author.click("2409")
    author.page("ratings")
    assert author.cell("Ewell", "Bonus").text() != "7"
    author.enter("Ewell", "Bonus", "7")
    author.press("save")
    author.press("close")
    user.activate()

    author = Author(user, SCENARIO)
    author.drag(author.map.board.find("Charles Town"), "2409")
    author.page("reinforcements")
    author.press("successions/0/remove")
    while late := [n for n, force in enumerate(author.data["forces"]) if "turn" in force]:
        author.press(f"forces/{late[0]}/remove")
    author.page("length")
    author.type("title", "Ewell's hill")
    author.type("turns", "1")
    author.page("victory")
    author.select("victory/margin_of", "Union")
    assert "cannot give its side a worse result" in author.message
    author.press("undo")
    author.press("victory/levels/0")
    author.type("victory/levels/0/up_to", "-4")
    author.press("play")
    user.activate()

    briefing = user.window.start.briefing
    assert (briefing.about.id, say(briefing.about.title)) == ("own/ewell-s-hill", "Ewell's hill")
    seat = briefing.findChild(QComboBox, "seat/union")
    seat.setCurrentIndex(seat.findData("computer"))
    user.press("begin")
    ewell = next(piece for piece in user.map.pieces if piece.id == "ewell")
    assert ewell.place == "2409" and "7" in dict(ewell.counter.ratings).values()
    assert user.map.board.terrain["2409"] == "hill"
    idle = players.make("idle", "confederate", 1)
    while user.match.verdict is None:
        user.qtbot.waitUntil(
            lambda: user.match.verdict is not None or user.table.question is not None,
            timeout=PATIENCE,
        )
        if user.match.verdict is None:
            user.take(idle.choose(user.match.view("confederate")))
    assert user.table.sitting.seats["union"] == "computer"
    events = (event for record in user.match.history for event in record.events)
    assert any(event.side == "union" and len(event.places) > 1 for event in events)

    user.menu("File", "Print the set-up sheet")
    preview = user.dialog()
    user.qtbot.waitUntil(lambda: preview.proof is not None, timeout=PATIENCE)
    user.press("pdf", preview)
    user.name_file(tmp_path / "hill.pdf")
    user.qtbot.waitUntil(lambda: user.dialog() is None, timeout=PATIENCE)
    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "hill.pdf").pages)
    text = " ".join(text.split())
    assert all(words in text for words in ("Ewell's hill", "2409", "My corrections"))
