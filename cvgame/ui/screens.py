"""What is laid over the map: the hand-over screen, the verdict and a passing notice."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QMoveEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from cvgame.engine.sides import SIDE_NAMES, SIDES, Side, enemy_of
from cvgame.engine.verdict import Verdict
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui import theme
from cvgame.ui.pages import Page, cell, colour_of, faint, grid, heading, paragraph
from cvgame.ui.widgets import Button, announce, html, label

CENTRED = Qt.AlignmentFlag.AlignCenter


def _centred(made: QLabel) -> QLabel:
    made.setAlignment(CENTRED)
    return made


class Cover(QFrame):
    def __init__(self, parent: QWidget, take_seat: Callable[[], None]) -> None:
        super().__init__(parent)
        self.setObjectName("cover")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.title = _centred(label("", 44))
        self.advice = _centred(label("", 21, italic=True))
        self.button = Button(t("I am alone at the table"), take_seat, key=tr("Enter"), name="seat")
        layout = QVBoxLayout(self)
        layout.setSpacing(14)
        layout.addStretch(2)
        layout.addWidget(self.title)
        layout.addWidget(self.advice)
        layout.addSpacing(14)
        layout.addWidget(self.button, 0, CENTRED)
        layout.addStretch(3)
        self.hide()

    def present(self, side: Side | None) -> None:
        self.setVisible(side is not None)
        if side is None:
            return
        colour = theme.side_colour(side).darker(135).name()
        self.setStyleSheet(
            f"#cover {{ background: {colour}; }} QLabel {{ color: {theme.MAP.CARD}; }}"
        )
        self.title.setText(tr("For the eyes of the {side}", side=SIDE_NAMES[side]))
        other = SIDE_NAMES[enemy_of(side)]
        self.advice.setText(tr("Whoever plays the {side}, please look away.", side=other))
        self.raise_()


class VerdictCard(QFrame):
    def __init__(self, parent: QWidget, verdict: Verdict, leave: Callable[[], None]) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.level = _centred(label(verdict.level, 34))
        winner = None if verdict.winner == "draw" else verdict.winner
        self.level.setStyleSheet(f"color: {theme.side_ink(winner).name()};")
        reason: Words = verdict.reason
        if verdict.rule:
            reason = t("{reason} (rule {rule})", reason=reason, rule=verdict.rule)
        self.points = Page(t("The points"), 16)
        columns = "".join(f'<td width="50%">{_account(verdict, side)}</td>' for side in SIDES)
        self.points.write(f'<table width="100%" cellspacing="18"><tr>{columns}</tr></table>')
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(Button(t("Look at the map"), self.hide, key=tr("Esc"), name="look"))
        buttons.addWidget(Button(t("New game"), leave, role="main", name="new"))
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 18, 20, 18)
        layout.addWidget(self.level)
        layout.addWidget(_centred(label(reason, 17, italic=True)))
        layout.addWidget(self.points, 1)
        layout.addLayout(buttons)
        longest = max(sum(award.side == side for award in verdict.awards) for side in SIDES)
        self.wanted_height = theme.px(290 + 34 * longest)


def _account(verdict: Verdict, side: Side) -> str:
    awards = [award for award in verdict.awards if award.side == side]
    title = heading(SIDE_NAMES[side], colour=colour_of(side))
    if not awards:
        return title + paragraph(faint(t("No points")))
    rows = [[cell(html(each.reason)), cell(str(each.points), align="right")] for each in awards]
    total = str(sum(award.points for award in awards))
    rows.append([cell(html(t("Total")), lit=True), cell(total, lit=True, align="right")])
    return title + grid((), rows)


class Notice(QFrame):
    """Says why something cannot be done, and goes when there has been time to read it."""

    def __init__(self, parent: QWidget, look_up: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.rule = ""
        # Beside the notice rather than in it, since a click on the words must reach the map.
        self.link = Button(t("Read the rule"), lambda: look_up(self.rule), key="F2", name="why")
        self.link.setParent(parent)
        self.link.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.link.hide()
        self.words = label("", 18)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 7, 16, 9)
        layout.addWidget(self.words)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, words: Words, room: int, colour: str, rule: str = "") -> None:
        text = say(words)
        self.setStyleSheet(f"background: {colour}; color: {theme.MAP.CARD}; border-radius: 3px;")
        self.words.setText(text)
        width = min(self.words.fontMetrics().horizontalAdvance(text) + 8, theme.px(640), room - 80)
        self.setFixedSize(width + 34, self.words.heightForWidth(width) + 18)
        announce(self, text)
        self._timer.start(3500 + 45 * len(text) + 3000 * bool(rule))
        self.show()
        self.raise_()
        self.rule = rule
        self.link.setVisible(bool(rule))
        self.link.raise_()
        self._place_link()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._place_link()

    def hideEvent(self, event: QHideEvent) -> None:
        self.rule = ""
        self.link.hide()

    def _place_link(self) -> None:
        self.link.adjustSize()
        self.link.move(self.x() + self.width() - self.link.width(), self.y() + self.height() + 3)
