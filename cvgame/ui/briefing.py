"""A scenario before it begins: its story and sources, who plays, and the optional rules."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cvgame import players
from cvgame.engine.rules import SWITCH, About, OptionalRule
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import cited, say, t
from cvgame.ui import theme
from cvgame.ui.pages import Page, provenance_text, scenario_text
from cvgame.ui.widgets import Button, caption, chooser, clear, label, on_card, tip

MOST_OPTIONS = 5
"""More optional rules than this scroll."""
ROW = 30
WIDEST = 600


class Briefing(QFrame):
    begun = Signal()
    printed = Signal()
    mustered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFixedWidth(min(theme.px(480), WIDEST))
        self.about: About | None = None
        self.title = label("", 27, role="heading")
        self.dates = label("", role="faint", italic=True)
        self.page = Page(t("Scenario"), 16)
        self.page.document().setDocumentMargin(0)
        self.sources = label("", 15, role="warning", italic=True)
        self._choices: dict[OptionalRule, QCheckBox | QComboBox] = {}
        inner = QWidget()
        self._options = QVBoxLayout(inner)
        self._options.setSpacing(2)
        self._options.setContentsMargins(0, 0, 0, 0)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setWidget(inner)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        on_card(inner)
        self.builder = Button(t("Build an army…"), self.mustered.emit, name="builder")
        self._seats = {side: chooser(SIDE_NAMES[side]) for side in SIDES}
        seats = QHBoxLayout()
        for side, box in self._seats.items():
            box.setObjectName(f"seat/{side}")
            box.setMinimumWidth(110)
            seats.addWidget(label(SIDE_NAMES[side], bold=True, wrap=False))
            seats.addWidget(box, 1)
        buttons = QHBoxLayout()
        buttons.addWidget(Button(t("Print the set-up sheet…"), self.printed.emit, name="print"))
        buttons.addWidget(Button(t("Begin"), self.begun.emit, role="main", name="begin"), 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 12, 20, 16)
        layout.addWidget(self.title)
        layout.addWidget(self.dates)
        layout.addWidget(self.page, 1)
        layout.addWidget(self.sources)
        layout.addWidget(self.scroller)
        layout.addWidget(self.builder)
        for part in (seats, buttons):
            layout.addLayout(part)

    @property
    def seats(self) -> dict[Side, str]:
        return {side: box.currentData() for side, box in self._seats.items()}

    @property
    def options(self) -> dict[str, str]:
        return {
            option.id: SWITCH[box.isChecked()] if isinstance(box, QCheckBox) else box.currentData()
            for option, box in self._choices.items()
        }

    def present(self, about: About, who: Sequence[str], *, builder: bool = False) -> None:
        """The same scenario, presented again, keeps the options chosen."""
        chosen = self.options if self.about and self.about.id == about.id else {}
        self.about = about
        self.builder.setVisible(builder)
        for box in self._seats.values():
            seated = box.currentData()
            box.clear()
            for each in who:
                box.addItem(say(players.NAMES[each]), each)
            box.setCurrentIndex(max(0, box.findData(seated)))
        self.title.setText(say(about.title))
        self.dates.setText(f"{say(about.game_title)} {about.rule} · {say(about.dates)}")
        self.page.write(scenario_text(about) + provenance_text(about.provenance))
        self.page.verticalScrollBar().setValue(0)
        ours = tuple(each.subject for each in about.provenance if each.origin == "reconstructed")
        warning = t("Reconstructed, not the published game: {subjects}.", subjects=ours)
        owned = tuple(each.subject for each in about.provenance if each.origin == "owner")
        own = t("The owner’s own: {subjects}.", subjects=tuple(dict.fromkeys(owned)))
        self.sources.setText("\n".join([say(warning)] * bool(ours) + [say(own)] * bool(owned)))
        clear(self._options)
        self._choices = {
            option: self._add(option, chosen.get(option.id, option.values[0]))
            for option in about.optional_rules
        }
        rows = len(self._choices) * theme.px(ROW)
        self.scroller.setFixedHeight(min(rows, ROW * MOST_OPTIONS + ROW // 2))

    def carry_on(self, old: "Briefing") -> None:
        """Take over the players and the options chosen there."""
        for side, box in self._seats.items():
            box.setCurrentIndex(max(0, box.findData(old.seats[side])))
        for option, choice in self._choices.items():
            value = old.options.get(option.id, option.values[0])
            if isinstance(choice, QCheckBox):
                choice.setChecked(value == SWITCH[True])
            else:
                choice.setCurrentIndex(max(0, choice.findData(value)))

    def _add(self, option: OptionalRule, value: str) -> QCheckBox | QComboBox:
        words = cited(option.label, option.rule)
        row = QHBoxLayout()
        box: QCheckBox | QComboBox
        if set(option.values) == set(SWITCH):
            box = QCheckBox(caption(words))
            box.setChecked(value == SWITCH[True])
        else:
            box = chooser(words)
            for each in option.values:
                box.addItem(say(option.name_of(each)), each)
            box.setCurrentIndex(max(0, box.findData(value)))
            box.setFixedWidth(min(theme.px(210), 260))
            row.addWidget(label(words), 1)
        box.setObjectName(f"option/{option.id}")
        box.setToolTip(tip(option.detail))
        row.addWidget(box)
        self._options.addLayout(row)
        return box
