"""Sharing out points, such as losses or replacements."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cvgame.engine.offers import Share, tuple_of
from cvgame.engine.words import Words, t, tr, trn
from cvgame.ui import theme
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.tools.form import Form
from cvgame.ui.tools.tool import Desk, Tool
from cvgame.ui.widgets import Button, label


class Sharing(Tool):
    """It opens with the least that the rules ask, evenly spread, so that Enter is enough."""

    def __init__(self, desk: Desk, share: Share) -> None:
        super().__init__(desk)
        self._share = share
        self._amounts = list(tuple_of(int, share.default()) or ())
        self._form = Form(share, self.confirm)
        self._rows = []
        for row, portion in enumerate(share.among):
            name = f"{share.id}/{portion.id}"
            less = Button("−", partial(self._add, row, -1), role="step", name=f"{name}/less")
            more = Button("+", partial(self._add, row, 1), role="step", name=f"{name}/more")
            less.setAccessibleName(tr("One less for {name}", name=portion.label))
            more.setAccessibleName(tr("One more for {name}", name=portion.label))
            figure = label("", 18, bold=True, wrap=False)
            figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
            figure.setFixedWidth(theme.px(26))
            words = portion.label
            if portion.cost != 1:
                words = t("{name} (costs {n})", name=words, n=portion.cost)
            self._form.add_row(label(words, wrap=False), less, figure, more)
            self._rows.append((less, figure, more))
        self._review()

    def hint(self) -> Words:
        return t("Share the points on the card, then confirm.")

    def key_hint(self) -> Words:
        return t("Tab goes to + or −, Space presses it, and Enter confirms.")

    def form(self) -> QWidget:
        return self._form

    def lights(self) -> Lights:
        return Lights(pieces=frozenset(row.piece for row in self._share.among if row.piece))

    def click(self, spot: Spot) -> bool:
        rows = [row for row, each in enumerate(self._share.among) if each.piece in spot.pieces]
        if len(rows) == 1:
            self._add(rows[0], 1)
        return len(rows) == 1

    def confirm(self) -> None:
        self.desk.answer(self._share, tuple(self._amounts))

    @property
    def _used(self) -> int:
        return sum(n * row.cost for n, row in zip(self._amounts, self._share.among, strict=True))

    def _add(self, row: int, step: int) -> None:
        """Once every point is used, one more here is one less where there are most."""
        share, amounts = self._share, self._amounts
        if not 0 <= amounts[row] + step <= share.among[row].most:
            return
        if step > 0 and (amounts[row] + 1) * share.among[row].cost > share.most:
            return
        amounts[row] += step
        while self._used > share.most:
            others = (other for other in range(len(amounts)) if other != row)
            amounts[max(others, key=amounts.__getitem__)] -= 1
        self._review()

    def _review(self) -> None:
        share = self._share
        for amount, portion, row in zip(self._amounts, share.among, self._rows, strict=True):
            less, figure, more = row
            figure.setText(str(amount))
            for button in (less, more):
                button.setAccessibleDescription(tr("Now {n}", n=amount))
            less.setEnabled(amount > 0)
            more.setEnabled(amount < min(portion.most, share.most // max(1, portion.cost)))
        summary = t("{used} of {most} shared out.", used=self._used, most=share.most)
        self._form.review(tuple(self._amounts), summary)
        if share.least == 0 and not share.menu:
            left = share.most - self._used
            unspent = trn("Confirm ({n} unspent)", "Confirm ({n} unspent)", left)
            self._form.button.setText(unspent if left else tr("Confirm"))
