"""The start screen: the scenarios as pictures, and the games that can be continued."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetrics, QImage, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cvgame import players
from cvgame.art.maps import map_art
from cvgame.content.faults import ContentError
from cvgame.content.teaching import lesson_of
from cvgame.engine.armies import ArmyBuilder
from cvgame.engine.rules import Rules
from cvgame.engine.words import Words, say, t, tr, trn
from cvgame.storage.library import Library, printed_setup
from cvgame.storage.recovery import autosaves
from cvgame.ui import focus, theme
from cvgame.ui.board.lights import pen
from cvgame.ui.briefing import Briefing
from cvgame.ui.flow import Flow
from cvgame.ui.learning.reader import look_up
from cvgame.ui.muster import Muster
from cvgame.ui.thumbnails import thumbnail
from cvgame.ui.widgets import Button, clear, label, ring_focus, tip

PICTURE = QSize(252, 164)
WIDEST = 290
"""With large text, two cards still fit side by side."""
MOST_AUTOSAVES = MOST_FAULTS = 3


class ScenarioCard(QAbstractButton):
    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(checkable=True, autoExclusive=True)
        self.rules = rules
        self.picture: QImage | None = None
        self._view = printed_setup(rules)
        about = rules.about
        counters = sum(piece.place is not None for piece in self._view.pieces)
        self.facts = " · ".join(
            (
                trn("{n} turn", "{n} turns", about.turns),
                trn("{n} counter at the start", "{n} counters at the start", counters),
            )
        )
        self.setObjectName(about.id)
        self.setAccessibleName(say(about.title))
        self.setToolTip(tip(about.title))
        self.setFixedSize(min(theme.px(PICTURE.width()), WIDEST), PICTURE.height() + theme.px(76))
        self.setAccessibleDescription(f"{say(about.dates)} · {self.facts}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paint_picture(self) -> None:
        self.picture = thumbnail(
            self._view, QSize(self.width(), PICTURE.height()) * self.devicePixelRatioF()
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        about, top = self.rules.about, PICTURE.height()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.CARD))
            if self.picture is not None:
                painter.drawImage(QRectF(0, 0, self.width(), top), self.picture)
            for text, font, colour, y in (
                (say(about.title), theme.font(19), theme.INK, 25),
                (say(about.dates), theme.font(15, italic=True), theme.FAINT, 45),
                (self.facts, theme.font(15), theme.FAINT, 65),
            ):
                wide = QFontMetrics(font).horizontalAdvance(text) > self.width() - 20
                painter.setFont(theme.font(14, italic=font.italic()) if wide else font)
                painter.setPen(QColor(colour))
                fitted = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, self.width() - 20
                )
                painter.drawText(11, top + theme.px(y), fitted)
            painter.setPen(pen(theme.RED, 7) if self.isChecked() else pen(theme.RULE, 2))
            painter.drawRect(self.rect())
        ring_focus(self)


class StartScreen(QWidget):
    continued = Signal(object)
    """The path of an autosaved game."""
    correcting = Signal()
    learning = Signal(str)
    """The id of the game whose first turn is to be guided."""

    def __init__(self, library: Library, open_file: Callable[[], object]) -> None:
        super().__init__()
        self.briefing = Briefing()
        self.briefing.mustered.connect(self._build_army)
        self.cards: list[ScenarioCard] = []
        """Those of the game that is shown."""
        self._library = library
        self._shelves: dict[str, QWidget] = {}
        self._stamp = library.stamp()
        self._autosaves = Flow()
        shelf = QWidget()
        column = QVBoxLayout(shelf)
        column.setContentsMargins(30, 14, 16, 16)
        title, roomy = QHBoxLayout(), theme.px(100) <= 100
        title.addWidget(label("cvgame", 40 if roomy else 26, role="heading", wrap=False))
        title.addSpacing(12)
        motto = t("Wargames of the American Civil War, played by their rules")
        title.addWidget(label(motto if roomy else "", 18, role="faint", italic=True), 1)
        title.addWidget(Button(t("Corrections…"), self.correcting.emit, name="corrections"))
        title.addWidget(Button(t("Open a game…"), open_file, name="open"))
        column.addLayout(title)
        column.addLayout(self._autosaves)
        tabs = Flow(4)
        self._games = QButtonGroup(self)
        for game, name in library.titles().items():
            tab = Button(name, role="tab", name=f"game/{game}")
            tab.setCheckable(True)
            tab.toggled.connect(partial(self._show_game, game))
            self._games.addButton(tab)
            tabs.addWidget(tab)
        column.addLayout(tabs)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column.addWidget(self.scroller, 1)
        self._game = ""
        self._lesson = Button(
            t("Play a guided first turn"), lambda: self.learning.emit(self._game), name="lesson"
        )
        learn = Flow()
        learn.addWidget(self._lesson)
        learn.addWidget(Button(t("Rules summary"), self.read_rules, key="F2", name="rules"))
        column.addLayout(learn)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 14, 0)
        layout.addWidget(shelf, 1)
        side = QVBoxLayout()
        side.setContentsMargins(0, 14, 0, 14)
        side.addWidget(self.briefing)
        layout.addLayout(side)
        self._unloaded = list(library.games)
        self._painter = QTimer(self, singleShot=True, interval=10)
        self._painter.timeout.connect(self._paint_next)
        for first in self._games.buttons()[:1]:
            first.setChecked(True)

    def take_focus(self) -> None:
        for tab in self._games.buttons():
            if tab.isChecked():
                tab.setFocus()

    def read_rules(self) -> None:
        if about := self.briefing.about:
            look_up(self, about)

    def choose(self, game: str, scenario: str) -> None:
        for name in (f"game/{game}", scenario):
            if button := self.findChild(QAbstractButton, name):
                button.setChecked(True)

    def carry_on(self, old: "StartScreen") -> None:
        """Choose what was chosen on the screen that this one replaces."""
        if about := old.briefing.about:
            self.choose(about.game, about.id)
            self.briefing.carry_on(old.briefing)

    def reload(self) -> None:
        """Read the scenarios again if the owner's files have changed, and keep the one chosen."""
        about, stamp = self.briefing.about, self._library.stamp()
        if stamp != self._stamp and about is not None:
            self._stamp, old, self._shelves = stamp, self._shelves, {}
            self._show_game(about.game, True, about.id)
            for shelf in old.values():
                shelf.setParent(None)
                shelf.deleteLater()

    def list_autosaves(self, resume: Callable[[], object] | None, current: object) -> None:
        """`resume` returns to the game on the table, whose journal is `current`."""
        clear(self._autosaves)
        if resume is not None:
            back = Button(t("Back to the game"), resume, key=tr("Esc"), role="main", name="resume")
            self._autosaves.addWidget(back)
        waiting = [each for each in autosaves() if each.waiting and each.path != current]
        for each in waiting[:MOST_AUTOSAVES]:
            words: Words = t(
                "Continue {title}: turn {turn} of {turns}, {when}",
                title=each.title,
                turn=each.turn,
                turns=each.turns,
                when=f"{each.changed:%Y-%m-%d %H:%M}",
            )
            button = Button(words, partial(self.continued.emit, each.path), name="continue")
            button.setToolTip(tip(words))
            self._autosaves.addWidget(button)

    def _show_game(self, game: str, checked: bool, chosen: str = "") -> None:
        """A game's scenarios are read only when it is first looked at."""
        if not checked:
            return
        self._game = game
        self._lesson.setEnabled(lesson_of(game) is not None)
        if (shown := self.scroller.takeWidget()) is not None:
            shown.setParent(self)
        if game not in self._shelves:
            self._shelves[game] = self._shelf(game)
        self.scroller.setWidget(self._shelves[game])
        self._shelves[game].show()
        self.cards = self._shelves[game].findChildren(ScenarioCard)
        wanted = [card for card in self.cards if card.isChecked() or card.objectName() == chosen]
        for card in wanted or self.cards[:1]:
            card.setChecked(True)
            self._choose(card, True)
        self._painter.start()

    def _shelf(self, game: str) -> QWidget:
        shelf, cards, row = QWidget(), [], Flow(16)
        column = QVBoxLayout(shelf)
        column.setContentsMargins(0, 8, 0, 0)
        for scenario, path in self._library.files().items():
            try:
                if path.parent.name == game:
                    cards.append(ScenarioCard(self._library.rules(scenario)))
            except ContentError as error:
                column.addWidget(label(str(error), role="warning"))
        own = [ScenarioCard(rules) for rules in self._library.own_scenarios(game)]
        if faults := [str(fault) for fault in self._library.warnings(game)]:
            lines = (
                tr("Some files of yours have faults, and are left out:"),
                *faults[:MOST_FAULTS],
            )
            column.addWidget(
                label("\n".join(lines) + "\n…" * bool(faults[MOST_FAULTS:]), 15, role="warning")
            )
        column.addLayout(row)
        own_row = Flow(16)
        if own:
            column.addWidget(label(t("Your own scenarios"), 22, role="heading"))
        column.addLayout(own_row)
        column.addStretch(1)
        # A numbered series keeps the book's order; otherwise the shortest comes first.
        if not all(card.objectName()[-1].isdigit() for card in cards):
            cards.sort(key=lambda card: card.rules.about.turns)
        for card in (*cards, *own):
            (own_row if card in own else row).addWidget(card)
            card.toggled.connect(partial(self._choose, card))
        return shelf

    def _builder(self, game: str) -> ArmyBuilder | None:
        return getattr(self._library.games[game], "builder", None)

    def _choose(self, card: ScenarioCard, checked: bool) -> None:
        if checked:
            about = card.rules.about
            self.scroller.ensureWidgetVisible(card, 0, 0)
            if builder := self._builder(about.game):
                # The armies that can be chosen are those saved by now.
                with suppress(ContentError):
                    about = self._library.rules(about.id).about
            self.briefing.present(about, players.available(card.rules), builder=builder is not None)

    def _build_army(self) -> None:
        card = next(each for each in self.cards if each.isChecked())
        if builder := self._builder(card.rules.about.game):
            dialog = Muster(self, builder)
            dialog.saved.connect(partial(self._choose, card, True))
            dialog.open()

    def _paint_next(self) -> None:
        """One picture at a time, and none during a game, so that the window answers at once."""
        waiting = [card for card in self.cards if card.picture is None]
        if waiting and self.isVisible():
            min(waiting, key=lambda card: card.visibleRegion().isEmpty()).paint_picture()
            self._painter.start()
        elif self.cards and self.isVisible():
            # The painters and the other games load while the player chooses.
            map_art(self.cards[0].rules.board)
            if self._unloaded:
                self._library.games.get(self._unloaded.pop())
                self._painter.start()

    @property
    def busy(self) -> bool:
        return self._painter.isActive()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus.step([self], forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in focus.ENTER and isinstance(self.focusWidget(), ScenarioCard):
            self.briefing.begun.emit()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """The owner may be coming back from a text editor."""
        if event.type() == QEvent.Type.WindowActivate and self.isVisible():
            self.reload()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()
        self._painter.start()
