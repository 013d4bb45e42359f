"""Chance: the program rolls at a key, or the player types what real dice showed."""

import re

from PySide6.QtWidgets import QLineEdit, QWidget

from cvgame.engine.chance import Chance, Roll
from cvgame.engine.words import Words, signed, t, tc, tn, tr
from cvgame.ui import theme
from cvgame.ui.board.lights import Lights
from cvgame.ui.tools.form import Form
from cvgame.ui.tools.tool import Control, Desk, Tool
from cvgame.ui.widgets import label


class Rolling(Tool):
    def __init__(self, desk: Desk, chance: Chance) -> None:
        super().__init__(desk)
        self.chance = chance

    def hint(self) -> Words:
        if not isinstance(self.chance, Roll) or not self.chance.modifiers:
            return self.chance.detail or t("Press A to have every roll made for you.")
        each = tuple(
            t("{amount} ({reason})", amount=signed(modifier.amount), reason=modifier.reason)
            for modifier in self.chance.modifiers
        )
        if self.chance.pool:
            return t("On each die: {modifiers}", modifiers=each)
        return t("Modifiers: {modifiers}", modifiers=each)

    def lights(self) -> Lights:
        return Lights(intents=((self.chance.id, None),))

    def controls(self) -> list[Control]:
        words = tc("verb", "Draw")
        if isinstance(self.chance, Roll):
            words = tn("Roll the die", "Roll the dice", self.chance.dice)
        return [Control(self.chance.id, words, self.roll, tr("Space"), main=True)]

    def confirm(self) -> None:
        """Enter rolls nothing, lest the press that ends a move be taken twice."""

    def roll(self) -> None:
        self.desk.answer(self.chance, None)


class Typing(Rolling):
    def __init__(self, desk: Desk, roll: Roll) -> None:
        super().__init__(desk, roll)
        self._roll = roll
        self._form = Form(roll, self.confirm)
        self._field = QLineEdit(maxLength=4 * roll.dice + 4)
        self._field.setObjectName("faces")
        self._field.setAccessibleName(tr("The faces of your dice"))
        self._field.setFixedWidth(theme.px(max(110, 18 * roll.dice)))
        self._field.textChanged.connect(lambda: self._form.review(self._faces, ""))
        words = tn("Your die shows", "Your {n} dice show", roll.dice)
        self._form.add_row(label(words, wrap=False), self._field)
        self._form.setFocusProxy(self._field)
        self._form.review((), "")

    def controls(self) -> list[Control]:
        return [Control(self.chance.id, t("Roll for me"), self.roll)]

    def form(self) -> QWidget:
        return self._form

    def confirm(self) -> None:
        self.desk.answer(self._roll, self._faces)

    @property
    def _faces(self) -> tuple[int, ...]:
        """ "35" and "3 5" are the same throw, unless a face can have two digits."""
        text = self._field.text()
        if re.search(r"[^0-9 ,+]", text):
            return ()
        face = "[0-9]" if self._roll.faces[-1] < 10 else "[0-9]+"
        return tuple(map(int, re.findall(face, text)))
