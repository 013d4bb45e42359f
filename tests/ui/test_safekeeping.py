"""Errors of the program's own, refused saves and second windows, as the player meets them."""

import pytest
from PySide6.QtWidgets import QFileDialog

from cvgame.cli.main import main
from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action
from cvgame.engine.events import Event
from cvgame.engine.words import Text
from cvgame.storage import saves
from cvgame.storage.autosave import Journal
from cvgame.storage.recovery import autosaves
from cvgame.storage.settings import Settings
from cvgame.ui.application import open_window, report_error
from cvgame.ui.sitting import Sitting
from tests.toy import game as toy
from tests.toy import steps
from tests.ui.valley import commanding


def fail(*_):
    raise ZeroDivisionError("made to fail")


def seated(match, seats=None):
    sitting, said = Sitting(match, seats or {}, Settings(cover_secrets=False)), []
    sitting.keeper.failed.connect(lambda words, _: said.append(words))
    sitting.keeper.autosave()
    return sitting, said


def march(sitting):
    return sitting.answer(sitting.decision.offer("march:Blue"), ("0201",))


def reproduced(home, said, capsys):
    """What the documented command prints for the one file, which the message names."""
    (path,) = (home / "errors").iterdir()
    assert str(path) in said[-1]
    assert main(["reproduce", str(path)], toy.LIBRARY) == 1
    return capsys.readouterr().err


def after_marching(monkeypatch, deed):
    real = steps.Act.answer

    def answer(self, game, *given):
        following = real(self, game, *given)
        deed(game)
        return following

    monkeypatch.setattr(steps.Act, "answer", answer)


@pytest.mark.parametrize(
    ("deed", "error"),
    [
        (fail, "ZeroDivisionError"),
        (lambda game: game.set(turn=1.5), "cannot be stored"),
        (lambda game: game.events.append(Event("note", "", Text("{lost}"))), "KeyError"),
    ],
)
def test_an_error_in_a_rule_changes_nothing_and_is_reproduced(
    qtbot, home, capsys, monkeypatch, deed, error
):
    sitting, said = seated(toy.start())
    before = list(sitting.match.history)
    with monkeypatch.context() as patch:
        after_marching(patch, deed)
        assert not march(sitting)
        assert sitting.match.history == before
        assert sitting.view.state.position == before[-1].state.position
        assert "as it was before" in said[0]
        assert error in reproduced(home, said, capsys)
    assert main(["reproduce", str(*(home / "errors").iterdir())], toy.LIBRARY) == 0
    assert march(sitting)
    assert saves.load(sitting.journal.path, toy.GAMES).match.history == sitting.match.history


def test_an_error_in_a_standing_order_takes_back_the_action_before_it(
    qtbot, home, capsys, monkeypatch
):
    match = toy.start(jeers="on")
    match.give_order("confederate", steps.QUIET)
    sitting, said = seated(match)
    monkeypatch.setattr(steps.Jeer, "answer", fail)
    assert not march(sitting)
    assert (len(match.history), match.digest) == (1, toy.start(jeers="on").digest)
    assert "made to fail" in reproduced(home, said, capsys)


@pytest.mark.parametrize(
    ("opponent", "error"),
    [(fail, "made to fail"), (lambda view, _: Advice(Action(view.side, "fly"), ""), "not offered")],
)
def test_an_error_of_the_computer_pauses_the_game_and_is_reproduced(
    qtbot, home, capsys, monkeypatch, opponent, error
):
    monkeypatch.setattr(toy.ToyRules, "opponents", {"computer": opponent})
    sitting, said = seated(toy.start(), {"union": "computer"})
    sitting.play_on_after(0)
    qtbot.waitUntil(lambda: bool(said))
    assert sitting.paused and len(sitting.match.history) == 1
    assert "Who plays" in said[0]
    assert error in reproduced(home, said, capsys)
    sitting.reseat("union", "human")
    assert march(sitting)


def test_an_error_in_a_hint_is_reproduced(qtbot, home, capsys, monkeypatch):
    monkeypatch.setattr(toy.ToyRules, "opponents", {"computer": fail})
    sitting, said = seated(toy.start())
    sitting.advise()
    qtbot.waitUntil(lambda: bool(said))
    assert "made to fail" in reproduced(home, said, capsys)


def test_an_error_is_told_even_if_no_file_can_be_written(qtbot, home, monkeypatch):
    (home / "errors").write_text("")
    sitting, said = seated(toy.start())
    after_marching(monkeypatch, fail)
    assert not march(sitting)
    assert "No file about it" in said[0]


def test_an_error_in_a_simulation_is_reproduced(home, capsys, monkeypatch):
    after_marching(monkeypatch, fail)
    with pytest.raises(RuntimeError, match="cvgame reproduce") as caught:
        main(["simulate", "toy/ford"], toy.LIBRARY)
    assert "made to fail" in reproduced(home, [str(caught.value)], capsys)


def test_an_error_in_calling_time_is_told_once(qtbot, monkeypatch):
    monkeypatch.setattr("cvgame.ui.sitting.CALL_TIME", "march:Blue")
    monkeypatch.setattr("cvgame.engine.match.carry_out", fail)
    sitting, said = seated(toy.start())
    sitting.call_time()
    sitting.call_time()
    assert len(said) == 1


def test_an_ordinary_save_has_nothing_to_reproduce(tmp_path, capsys):
    saves.save(toy.start(), tmp_path / "a.cvgame", {})
    assert main(["reproduce", str(tmp_path / "a.cvgame")], toy.LIBRARY) == 2
    assert "records no error" in capsys.readouterr().err


def test_an_uncaught_error_leaves_one_file_that_opens_as_a_save(sit, library, home):
    user = sit(commanding(library))
    for _ in range(2):
        report_error(user.window, KeyError("lost"))
    (path,) = (home / "errors").iterdir()
    assert str(path) in user.dialog().text()
    assert "cvgame reproduce" in user.dialog().detailedText()
    assert saves.load(path, library.games).match.digest == user.match.digest


def saved_window(sit, library, path):
    user = sit(commanding(library))
    user.window.files.path = path
    user.key("Ctrl+S")
    return user


def test_a_refused_save_offers_its_autosave(sit, library, tmp_path):
    path = tmp_path / "ma partie 存档.cvgame"
    user = saved_window(sit, library, path)
    user.key("D")
    played = user.match
    path.write_bytes(b"")
    user.window.files.load(path)
    assert "the file is empty" in user.dialog().text()
    assert "Its last good autosave is" in user.dialog().text()
    user.press("agree", user.dialog())
    assert user.match is not played and user.match.history == played.history


def test_a_second_window_overwrites_neither_the_save_nor_the_autosave(sit, library, tmp_path):
    path = tmp_path / "game.cvgame"
    user = saved_window(sit, library, path)
    other = saves.reopen(user.table.sitting.journal.path, library.games)
    match = other.game.match
    match.act(Action(match.decision.side, "concede"))
    other.journal.sync(match)
    saves.save(match, path, {})
    user.key("D")
    assert "another window" in user.dialog().text()
    user.dialog().close()
    user.activate()
    user.key("Ctrl+S")
    user.press("agree", user.dialog())
    assert isinstance(user.dialog(), QFileDialog)
    user.dialog().accept()
    both = [match.digest, user.match.digest]
    for paths in ((path, tmp_path / "game-2.cvgame"), (other.journal.path, autosaves()[0].path)):
        assert [saves.load(each, library.games).match.digest for each in paths] == both


def test_a_save_named_on_the_command_line_is_saved_again_in_place(qtbot, library, tmp_path):
    path = tmp_path / "game.cvgame"
    saves.save(commanding(library), path, {})
    opened = saves.reopen(path, library.games)
    window = open_window(library, opened.game.match, {}, opened)
    qtbot.addWidget(window)
    window.table.sitting.concede("union")
    window.files.save(window.table)
    assert saves.load(path, library.games).match.verdict.winner == "confederate"


def test_old_autosaves_are_set_aside_or_deleted_from_their_list(sit, library):
    finished, waiting = commanding(library), Journal({})
    finished.act(Action("union", "concede"))
    Journal({}).sync(finished)
    waiting.sync(commanding(library))
    user = sit()
    user.menu("File", "Autosaved games", "All autosaves")
    dialog = user.dialog()
    user.press("delete-finished", dialog)
    user.press("agree", user.dialog())
    assert [each.path for each in autosaves()] == [waiting.path]
    user.press("set-aside", dialog)
    assert autosaves() == []
    user.press("open-autosave", dialog)
    assert user.table.sitting.journal.path == waiting.path
    assert user.match.digest == commanding(library).digest
