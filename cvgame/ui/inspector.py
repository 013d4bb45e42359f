"""A card that tells what is under the pointer: the place, its terrain and its counters."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from cvgame.engine.scene import Piece
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.view import View
from cvgame.engine.words import Value, say, t, trn
from cvgame.ui import theme
from cvgame.ui.board.sprites import draw_counter
from cvgame.ui.widgets import label

WIDTH = 300
COUNTER = 52
PADDING = 10
MOST = 5


class _Entry(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._piece: Piece | None = None
        self.name = label("", 16, bold=True)
        self.facts = label("", 14, role="faint")
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.name)
        words.addWidget(self.facts)
        words.addStretch()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(COUNTER + 8, 0, 0, 0)
        layout.addLayout(words)

    def present(self, piece: Piece, owned: bool = False) -> None:
        self._piece = piece
        counter = piece.counter
        ratings = " · ".join(f"{say(name)}\xa0{figure}" for name, figure in counter.ratings)
        states = [badge.label for badge in counter.badges]
        if counter.pips:
            states.insert(0, f"{say(counter.pips.label)}\xa0{counter.pips.level}")
        subtitle = say(counter.subtitle)
        command = "" if subtitle in say(piece.name) else subtitle
        # Whole sentences, such as a scenario's limits, would bury the ratings.
        sentences = [note for note in counter.notes if say(note).endswith(".")]
        labels = (note for note in counter.notes if note not in sentences)
        heads = (SIDE_NAMES[piece.side], command, *labels)
        lines: tuple[Value, ...] = (
            " · ".join(filter(None, map(say, heads))),
            ratings,
            tuple(states),
            *sentences,
            t("Its ratings are corrected by the owner.") if owned else "",
        )
        self.name.setText(say(piece.name))
        self.facts.setText("\n".join(filter(None, map(say, lines))))
        room = theme.px(WIDTH) - 2 * PADDING - COUNTER - 10
        height = self.name.heightForWidth(room) + self.facts.heightForWidth(room)
        self.setFixedHeight(max(COUNTER + 4, height + 2))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._piece is not None:
            with QPainter(self) as painter:
                draw_counter(painter, QRectF(0, 2, COUNTER, COUNTER), self._piece)


class Inspector(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._shown: tuple[View, str] | None = None
        self.title = label("", 17, bold=True)
        self.ground = label("", 14, role="faint")
        self.entries = [_Entry() for _ in range(MOST)]
        self._more = label("", 14, role="faint", italic=True)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(PADDING, 5, PADDING, 7)
        self._layout.setSpacing(1)
        for widget in (self.title, self.ground, *self.entries, self._more):
            self._layout.addWidget(widget)
        self.hide()

    def present(self, view: View, place: str | None) -> None:
        self.setVisible(place is not None)
        if place is None or self._shown == (view, place):
            return
        self._shown = (view, place)
        markers = [m.label for m in view.scene.markers() if place in (m.place, m.beside)]
        if changes := view.rules.owned.places.get(place):
            markers.append(t("Corrected by the owner: {changes}", changes=changes[:4]))
        lines = dict.fromkeys(
            map(say, (*view.scene.ground(place), *view.scene.costs(place), *markers))
        )
        self.title.setText(view.rules.board.label(place))
        self.ground.setText("\n".join(lines))
        stack = [piece for piece in view.pieces if piece.place == place]
        room = theme.px(WIDTH) - 2 * PADDING - 2
        height = 16 + self.title.heightForWidth(room) + self.ground.heightForWidth(room)
        more, over = len(stack), self.parentWidget()
        tallest = over.height() - 50 if over else 0
        for entry, piece in zip(self.entries, stack, strict=False):
            entry.present(piece, piece.id in view.rules.owned.pieces)
            if height + entry.height() > tallest:
                break
            height, more = height + entry.height() + 1, more - 1
        for index, entry in enumerate(self.entries):
            entry.setVisible(index < len(stack) - more)
        self._more.setVisible(more > 0)
        self._more.setText(
            trn("{n} more: right-click to see", "{n} more: right-click to see", more)
        )
        self.setFixedSize(
            theme.px(WIDTH), height + (self._more.heightForWidth(room) if more else 0)
        )
