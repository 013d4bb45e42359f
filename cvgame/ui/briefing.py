"""A scenario before it begins: its story and sources, who plays, and the optional rules."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QHBoxLayout, QVBoxLayout

from cvgame import players
from cvgame.engine.rules import SWITCH, About, OptionalRule
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import say, t
from cvgame.ui.pages import Page, provenance_text, scenario_text
from cvgame.ui.widgets import Button, caption, chooser, clear, label, tip


class Briefing(QFrame):
    begun = Signal()
    printed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFixedWidth(480)
        self.about: About | None = None
        self.title = label("", 27, role="heading")
        self.dates = label("", role="faint", italic=True)
        self.page = Page(t("Scenario"), 16)
        self.page.document().setDocumentMargin(0)
        self.sources = label("", 15, role="warning", italic=True)
        self._choices: dict[OptionalRule, QCheckBox | QComboBox] = {}
        self._options = QVBoxLayout()
        self._options.setSpacing(2)
        self._seats = {side: chooser(SIDE_NAMES[side]) for side in SIDES}
        seats = QHBoxLayout()
        for side, box in self._seats.items():
            box.setObjectName(f"seat/{side}")
            for who in players.WHO:
                box.addItem(say(players.NAMES[who]), who)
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
        for part in (self._options, seats, buttons):
            layout.addLayout(part)

    @property
    def seats(self) -> dict[Side, str]:
        return {side: box.currentData() for side, box in self._seats.items()}

    @property
    def options(self) -> dict[str, str]:
        return {
            option.id: SWITCH[box.isChecked()] if isinstance(box, QCheckBox) else box.currentText()
            for option, box in self._choices.items()
        }

    def present(self, about: About) -> None:
        self.about = about
        self.title.setText(say(about.title))
        self.dates.setText(f"{say(about.game_title)} {about.rule} · {say(about.dates)}")
        self.page.write(scenario_text(about) + provenance_text(about.provenance))
        self.page.verticalScrollBar().setValue(0)
        ours = tuple(each.subject for each in about.provenance if each.origin == "reconstructed")
        warning = t("Reconstructed, not the published game: {subjects}.", subjects=ours)
        self.sources.setText(say(warning) if ours else "")
        clear(self._options)
        self._choices = {option: self._add(option) for option in about.optional_rules}

    def _add(self, option: OptionalRule) -> QCheckBox | QComboBox:
        words = t("{reason} (rule {rule})", reason=option.label, rule=option.rule)
        row = QHBoxLayout()
        box: QCheckBox | QComboBox
        if option.values == SWITCH:
            box = QCheckBox(caption(words))
        else:
            box = chooser(words)
            box.addItems(option.values)
            row.addWidget(label(words), 1)
        box.setObjectName(f"option/{option.id}")
        box.setToolTip(tip(option.detail))
        row.addWidget(box)
        self._options.addLayout(row)
        return box
