"""What both editors have: a map, pages beside it, undo, and a question before work is lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QHBoxLayout,
    QLineEdit,
    QMessageBox,
    QSlider,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from cvgame.content.faults import ContentError
from cvgame.engine.board import Board
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui import dialogs, theme
from cvgame.ui.board.canvas import Spot
from cvgame.ui.editor.easel import Asking, Easel, Pencil
from cvgame.ui.editor.fields import button, named
from cvgame.ui.flow import Flow
from cvgame.ui.widgets import announce, frame, label

S = TypeVar("S")

MOST_FAULTS = 3
"""In the line at the foot."""


class History(Generic[S]):
    def __init__(self, first: S) -> None:
        self._states, self._at = [first], 0
        self.saved: S | None = first

    @property
    def now(self) -> S:
        return self._states[self._at]

    def push(self, state: S) -> None:
        self._states[self._at + 1 :] = [state]
        self._at += 1

    def can_step(self, way: int) -> bool:
        return 0 <= self._at + way < len(self._states)

    def step(self, way: int) -> None:
        self._at += way * self.can_step(way)


class Page(QWidget):
    width_wanted = 430
    """Beside the map; 0 takes the map's room too."""

    def __init__(self, name: str, title: Words) -> None:
        super().__init__()
        self.name, self.title = name, title
        self.hand = Pencil()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(12, 8, 8, 8)

    def refresh(self) -> None:
        """Show the editor's present state."""

    def flush(self) -> None:
        """Hand over whatever has been typed."""

    def describe(self, place: str) -> str:
        """The place under the pointer."""
        return ""


def causes(error: ContentError) -> str:
    """Without the file and line, which mean nothing to someone who has only clicked."""
    lines = (say(fault.cause) for fault in error.faults[:MOST_FAULTS])
    return "\n".join(line[:1].upper() + line[1:] for line in lines)


class Editor(QDialog):
    """It covers the window that opened it."""

    def __init__(self, parent: QWidget, title: Words, board: Board) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(say(title))
        self.easel = Easel(board)
        self.folder = Path.home()
        """Where its file dialogs open."""
        self.wrote = False
        """Something has been saved."""
        self.pages: dict[str, Page] = {}
        self._stack, self._tabs, self._tab_row = QStackedWidget(), QButtonGroup(self), Flow(4)
        self.message = label()
        self.message.setObjectName("message")
        self._place = label(role="faint", wrap=False)
        self.fader = QSlider(Qt.Orientation.Horizontal)
        self.fader.setRange(0, 100)
        self.fader.setValue(round(100 * self.easel.tiles.opacity))
        self.fader.setAccessibleName(tr("Your picture"))
        self.fader.setFixedWidth(theme.px(130))
        self.fader.valueChanged.connect(self._fade)
        self._fader_name = label(t("Your picture"), wrap=False)
        self._sought = named(QLineEdit(), t("Go to a place"), "go")
        self._sought.setPlaceholderText(tr("Go to a place"))
        self._sought.setFixedWidth(theme.px(150))
        self._sought.returnPressed.connect(self._go)
        self._steps = {
            -1: button(t("Undo"), partial(self.step, -1), "undo"),
            1: button(t("Redo"), partial(self.step, 1), "redo"),
        }
        self.actions_row = QHBoxLayout()
        for each in self._steps.values():
            self.actions_row.addWidget(each)
        self._lay_out(title)
        self.easel.hovered.connect(self._point)
        for keys, run in (
            ("Ctrl+Z", partial(self.step, -1)),
            ("Ctrl+Shift+Z", partial(self.step, 1)),
            ("Ctrl+Y", partial(self.step, 1)),
            ("Ctrl+S", self._save),
            ("Ctrl+W", self.reject),
            ("Ctrl+F", self._sought.setFocus),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(run)
        self.setGeometry(parent.window().geometry())

    def _lay_out(self, title: Words) -> None:
        bar, top = frame("bar"), QHBoxLayout()
        top.addWidget(label(title, 22, role="heading"), 1)
        top.addLayout(self.actions_row)
        top.addWidget(button(t("Save"), self._save, "save", "main"))
        top.addWidget(button(t("Close"), self.reject, "close"))
        head = QVBoxLayout(bar)
        head.setContentsMargins(12, 6, 12, 6)
        head.addLayout(top)
        head.addLayout(self._tab_row)
        middle, foot = QHBoxLayout(), QHBoxLayout()
        middle.addWidget(self._stack)
        middle.addWidget(self.easel, 1)
        foot.setContentsMargins(12, 4, 12, 6)
        foot.setSpacing(10)
        foot.addWidget(self.message, 1)
        for each in (self._place, self._fader_name, self.fader, self._sought):
            foot.addWidget(each)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(bar)
        layout.addLayout(middle, 1)
        layout.addLayout(foot)

    @property
    def board(self) -> Board:
        return self.easel.board

    # What an editor provides

    @property
    def history(self) -> History[object]:
        raise NotImplementedError

    def save(self, then: Callable[[], object]) -> None:
        """Call `then` once it is saved."""
        raise NotImplementedError

    def show_state(self) -> None:
        """On the map and in the message; the page follows."""

    # Pages

    @property
    def page(self) -> Page:
        page = self._stack.currentWidget()
        assert isinstance(page, Page)
        return page

    def add_pages(self, *pages: Page) -> None:
        for page in pages:
            self.pages[page.name] = page
            self._stack.addWidget(page)
            tab = button(page.title, partial(self.turn_to, page.name), f"page/{page.name}", "tab")
            tab.setCheckable(True)
            self._tabs.addButton(tab)
            self._tab_row.addWidget(tab)
        self.turn_to(pages[0].name)

    def turn_to(self, name: str) -> None:
        self.flush()
        page = self.pages[name]
        self._tabs.buttons()[list(self.pages).index(name)].setChecked(True)
        self._stack.setCurrentWidget(page)
        self.easel.setVisible(bool(page.width_wanted))
        self._sought.setVisible(bool(page.width_wanted))
        self._fit()
        self.easel.fan(None)
        self.easel.forget_pointer()
        self.easel.take(page.hand)
        self.refresh()

    def _fit(self) -> None:
        wanted = min(theme.px(self.page.width_wanted), self.width() // 2)
        self._stack.setMinimumWidth(wanted or 1)
        self._stack.setMaximumWidth(wanted or 1 << 20)

    def refresh(self) -> None:
        for way, each in self._steps.items():
            each.setEnabled(self.history.can_step(way))
        self.tell("")
        self.show_state()
        self.page.refresh()
        for widget in (self.fader, self._fader_name):
            widget.setVisible(bool(self.easel.tiles.pictures and self.page.width_wanted))
        self.easel.relight()

    def flush(self) -> None:
        if (typing := self.focusWidget()) is not None and typing.hasFocus():
            typing.clearFocus()
            typing.setFocus()
        self.page.flush()

    def step(self, way: int) -> None:
        self.flush()
        self.history.step(way)
        self.easel.hand.cancel()
        self.refresh()

    def tell(self, words: Words, *, warning: bool = False) -> None:
        self.message.setText(say(words))
        self.message.setStyleSheet(f"color: {theme.RED if warning else theme.INK}")
        if say(words):
            announce(self.message, say(words))

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Around the saving of a correction, which takes some seconds."""
        self.tell(t("Trying your corrections in every scenario…"))
        self.message.repaint()
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            yield
        finally:
            QGuiApplication.restoreOverrideCursor()
            self.tell("")

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Around a change that leaves things as they were if it is wrong."""
        try:
            yield
        except ContentError as error:
            self.refresh()
            self.tell(causes(error), warning=True)

    @contextmanager
    def explaining(self, failure: Words) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            dialogs.complain(self, t("{what}\n\n{cause}", what=failure, cause=str(error)))

    def ask_place(self, words: Words, then: Callable[[str], object]) -> None:
        """The next click on the map gives it."""

        def clicked(spot: Spot) -> None:
            bare = self.easel.board.place_at((spot.point.x(), spot.point.y()))
            self.easel.take(self.page.hand)
            self.tell("")
            if place := (bare if self.easel.open_table else spot.place):
                then(place)

        self.easel.take(Asking(words, clicked))
        self.easel.setFocus()
        self.tell(t("Click the place on the map, or press Esc."))

    def _point(self, place: str | None) -> None:
        parts = (self.easel.board.label(place), self.page.describe(place)) if place else ()
        self._place.setText(" · ".join(filter(None, parts)))

    def _go(self) -> None:
        name = self._sought.text()
        if place := self.easel.board.find(name):
            self._sought.clear()
            self.easel.show_places([place])
            self.easel.setFocus()
            self.easel.reticle.go(place)
        else:
            self.tell(t("This map has no place called {name}.", name=name), warning=True)

    def _fade(self, percent: int) -> None:
        self.easel.tiles.opacity = percent / 100
        self.easel.update()

    # Saving and leaving

    @property
    def unsaved(self) -> bool:
        return self.history.now is not self.history.saved

    def _save(self) -> None:
        self.flush()
        self.save(lambda: None)

    def leave(self, then: Callable[[], object]) -> None:
        """Close and go on, but first ask about what is not saved."""

        def close() -> None:
            self.done(0)
            then()

        self.flush()
        if not self.unsaved:
            close()
            return
        box = dialogs.message_box(self, t("Your changes are not saved."))
        box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        for name, words, role, run in (
            ("discard", tr("Discard them"), QMessageBox.ButtonRole.DestructiveRole, close),
            ("agree", tr("Save"), QMessageBox.ButtonRole.AcceptRole, partial(self.save, close)),
        ):
            choice = box.addButton(words, role)
            choice.setObjectName(name)
            choice.clicked.connect(lambda _=False, run=run: run())
        box.open()

    def reject(self) -> None:
        self.leave(lambda: None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc lets go, and never closes: it is pressed too often for that."""
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
            return
        if self.easel.hand is self.page.hand:
            self.page.hand.cancel()
        self.easel.fan(None)
        self.easel.take(self.page.hand)
        self.refresh()
