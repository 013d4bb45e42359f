"""The few dialogs. None blocks, so each hands its result to a function."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QVBoxLayout, QWidget

from cvgame import __version__
from cvgame.content.faults import ContentError
from cvgame.engine.words import Words, say, t, tr
from cvgame.storage.library import Library
from cvgame.ui import theme
from cvgame.ui.commands import Menus
from cvgame.ui.pages import Page, cell, faint, grid, heading, paragraph
from cvgame.ui.widgets import Button, caption, html

CREDITS = (
    t("The positions of places are from GeoNames (CC BY 4.0)."),
    t("The lettering is EB Garamond (SIL Open Font Licence)."),
    t("cvgame is not affiliated with, or endorsed by, any of these people or publishers."),
)
GESTURES: tuple[tuple[Words, Words], ...] = (
    (t("Drag a counter"), t("Move it; or click it, then a lit place")),
    (t("Shift-click"), t("Set a waypoint; while dragging, right-click")),
    (t("Right-click a stack"), t("Fan it out")),
    (t("Right-click a counter"), t("Show its sight or range")),
    (t("Ctrl-drag a counter"), t("Send its whole command, where the game allows")),
    (t("Wheel, while dragging"), t("Turn the piece")),
    (t("Right-drag on an open table"), t("Measure")),
    (t("Shift and an arrow"), t("Nudge a unit by 0.1″; with Ctrl, by 0.01″")),
    (", .", t("Turn a unit by one degree")),
    (t("Drag the map"), t("Pan; also two fingers on a trackpad")),
    (t("Wheel, or pinch"), t("Zoom")),
    (t("Tab"), t("Go to the next card, button or panel; Space presses it")),
    ("1 – 9", t("Take the button with that number")),
)


def message_box(parent: QWidget, words: Words) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("cvgame")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(say(words))
    return box


def inform(parent: QWidget, words: Words) -> None:
    message_box(parent, words).open()


def complain(parent: QWidget, words: Words, details: str = "") -> None:
    box = message_box(parent, words)
    box.setIcon(QMessageBox.Icon.Warning)
    box.setDetailedText(details)
    box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole)
    box.open()


def ask(parent: QWidget, words: Words, deed: Words, then: Callable[[], object]) -> None:
    box = message_box(parent, words)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    button = box.addButton(caption(deed), QMessageBox.ButtonRole.AcceptRole)
    button.setObjectName("agree")
    button.clicked.connect(lambda: then())
    box.open()


def choose_file(
    parent: QWidget,
    title: Words,
    kinds: str,
    start: Path,
    then: Callable[[Path], object],
    *,
    saving: bool,
) -> None:
    """When saving, `start` is the name to suggest; otherwise it is a folder."""
    dialog = QFileDialog(parent, say(title), str(start.parent if saving else start), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own French lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(start.suffix)
        dialog.selectFile(start.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def _read(parent: QWidget, title: Words, source: str, height: int) -> None:
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(say(title))
    page = Page(title, 16)
    page.write(source)
    layout = QVBoxLayout(dialog)
    layout.addWidget(page)
    layout.addWidget(Button(t("Close"), dialog.close), 0, Qt.AlignmentFlag.AlignRight)
    dialog.resize(QSize(theme.px(600), theme.px(height)).boundedTo(parent.size() * 0.92))
    dialog.show()


def _credits(library: Library) -> list[Words]:
    """Each game's own, as its first scenario gives them."""
    found: dict[str, Words] = {}
    for scenario, path in library.files().items():
        if path.parent.name not in found:
            with suppress(ContentError):
                found[path.parent.name] = library.rules(scenario).about.credits
    return [*filter(say, found.values()), *CREDITS]


def show_about(parent: QWidget, library: Library) -> None:
    source = heading("cvgame", __version__)
    source += paragraph(html(t("Wargames of the American Civil War, played by their rules")))
    source += paragraph(faint(t("Free software under the MIT licence.")))
    source += heading(t("Credits")) + "".join(paragraph(html(line)) for line in _credits(library))
    _read(parent, t("About cvgame"), source, 600)


def show_keys(parent: QWidget, commands: Menus) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    keys: list[tuple[Words, Words]] = [
        (action.shortcut().toString(native), command.label)
        for command, action in commands.known.values()
        if command.keys and say(command.label)
    ]
    rows = ([cell(html(how)), cell(html(what))] for how, what in (*GESTURES, *keys))
    _read(parent, t("Mouse and keys"), grid((), rows), 640)
