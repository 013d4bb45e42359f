"""Moving, adding and removing a scenario's pieces on the map."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeySequence, QPolygonF, QShortcut, QTransform
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cvgame.engine.scene import Piece
from cvgame.engine.scribe import Scribe, Spare
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights, centre
from cvgame.ui.editor.easel import Pencil, Stroke
from cvgame.ui.editor.fields import adder, button, named, row_of
from cvgame.ui.editor.forms import FormView
from cvgame.ui.editor.frame import Page
from cvgame.ui.flow import Flow
from cvgame.ui.widgets import DELETE_KEY, chooser, clear, label

if TYPE_CHECKING:
    from cvgame.ui.editor.scenario import ScenarioEditor


class _Mover(Pencil):
    def __init__(self, page: "PiecesPage", editor: "ScenarioEditor") -> None:
        self._page, self._editor = page, editor
        self._held: tuple[str, ...] = ()
        self._grip = QPointF()
        self._over: Spot | None = None

    def lights(self) -> Lights:
        chosen = frozenset([self._page.piece.id] if self._page.piece else ())
        if self._over is None or self._editor.easel.open_table:
            return Lights(chosen=chosen)
        places = {self._over.place: ""} if self._over.place else {}
        return Lights(places, chosen=chosen, carried=self._held)

    def strokes(self) -> Sequence[Stroke]:
        piece = self._page.piece
        if self._over is None or piece is None or piece.stand is None:
            return ()
        outlines = []
        for base in piece.stand.bases:
            at = QPointF(*base.centre) + self._over.point - self._grip
            box = QRectF(-base.width / 2, -base.depth / 2, base.width, base.depth)
            corners = QTransform().translate(at.x(), at.y()).rotate(base.facing).map(QPolygonF(box))
            outlines.append(Stroke([(corner.x(), corner.y()) for corner in corners.toList()], True))
        return outlines

    def press(self, spot: Spot) -> bool:
        if spot.pieces:
            self._held, self._grip = spot.pieces, spot.point
            kept = self._page.piece and self._page.piece.id in spot.pieces
            self._page.select(self._page.piece.id if kept and self._page.piece else spot.pieces[0])
        return bool(spot.pieces)

    def click(self, spot: Spot) -> bool:
        """A stack fans out, so that its counters can be taken one by one."""
        if not spot.pieces:
            self._page.select(None)
        return len(spot.pieces) < 2

    def drag(self, spot: Spot) -> None:
        self._editor.easel.fan(None)
        self._over = spot

    def drop(self, spot: Spot | None) -> None:
        self._over, piece, easel = None, self._page.piece, self._editor.easel
        if spot is None or piece is None or piece.place is None:
            return
        place = spot.place
        if easel.open_table:
            at = centre(easel.board, piece.place) + spot.point - self._grip
            place = easel.board.place_at((at.x(), at.y()))
        if place and place != piece.place:
            self._page.send(self._held, place)

    def cancel(self) -> bool:
        dragging, self._over = self._over is not None, None
        if not dragging:
            self._page.select(None)
        return True


class PiecesPage(Page):
    def __init__(self, editor: "ScenarioEditor") -> None:
        super().__init__("pieces", t("Pieces"))
        self._editor, self.hand = editor, _Mover(self, editor)
        self._chosen: str | None = None
        self._spares: tuple[Spare, ...] | None = None
        self._adders = QVBoxLayout()
        self._stack = named(chooser(""), t("The piece chosen"), "piece")
        self._stack.activated.connect(lambda index: self.select(self._stack.itemData(index)))
        self._note = label(role="faint", italic=True)
        self._form = FormView(editor.change, editor)
        self._chosen_part, deeds = QWidget(), Flow(4)
        commands: list[tuple[Words, Callable[[], object], str, str]] = [
            (t("Move…"), self._ask_where, "move", "G"),
            (t("Remove"), self._remove, "remove", DELETE_KEY),
            (t("Make it a reinforcement"), self._postpone, "postpone", ""),
        ]
        if editor.draft.scribe.turns_pieces:
            commands.append((t("Turn left"), partial(self._turn, -1), "turn/left", "Shift+R"))
            commands.append((t("Turn right"), partial(self._turn, 1), "turn/right", "R"))
        for words, run, name, key in commands:
            deeds.addWidget(made := button(words, run, name))
            if key:
                made.setToolTip(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText))
                QShortcut(QKeySequence(key), self).activated.connect(run)
        part = QVBoxLayout(self._chosen_part)
        part.setContentsMargins(0, 10, 0, 0)
        part.addWidget(row_of(self._stack))
        part.addLayout(deeds)
        part.addWidget(self._note)
        hint = t("Drag pieces on the map. Click one to change it; a stack fans out when clicked.")
        self.column.addWidget(label(hint, role="faint", italic=True))
        self.column.addLayout(self._adders)
        self.column.addWidget(self._chosen_part)
        self.column.addWidget(self._form, 1)

    @property
    def piece(self) -> Piece | None:
        pieces = self._editor.draft.view.pieces
        return next((each for each in pieces if each.id == self._chosen and each.place), None)

    def select(self, piece: str | None) -> None:
        self._chosen = piece
        self.refresh()
        self._editor.easel.relight()

    def refresh(self) -> None:
        draft, piece = self._editor.draft, self.piece
        if (spares := draft.scribe.spares()) != self._spares:
            self._spares = spares
            clear(self._adders)
            for side in SIDES:
                self._adders.addWidget(self._adder(side, [s for s in spares if s.side == side]))
        form = draft.scribe.form_of(piece.id) if piece and draft.data else None
        self._chosen_part.setVisible(form is not None)
        self._stack.clear()
        for each in self._editor.easel.stack(piece.place) if piece and piece.place else ():
            place = self._editor.board.label(each.place or "")
            self._stack.addItem(tr("{name}, at {place}", name=each.name, place=place), each.id)
        self._stack.setCurrentIndex(self._stack.findData(self._chosen))
        self._note.setText(say(form.note) if form else "")
        self._note.setVisible(bool(self._note.text()))
        self._form.present(form, draft.data)

    def _adder(self, side: Side, spares: list[Spare]) -> QWidget:
        def chosen(key: str) -> None:
            spare = next(each for each in spares if each.id == key)
            self._editor.ask_place(spare.label, partial(self._add, spare))

        words = t("{side}: add a piece…", side=SIDE_NAMES[side])
        box = adder(words, f"add/{side}", {each.id: each.label for each in spares}, chosen)
        box.setPlaceholderText(say(words))
        box.setMaxVisibleItems(18)
        return box

    def _arrive(self, change: Callable[[Scribe], Json], place: str, piece: str | None) -> None:
        """Choose what has come to the place. A piece that goes by a number may have a new one."""
        before = {(each.id, each.place) for each in self._editor.draft.view.pieces}
        if self._editor.gesture(change):
            now = [each for each in self._editor.draft.view.pieces if each.place]
            new = [each for each in now if (each.id, each.place) not in before]
            known = {key for key, _ in before}
            new.sort(key=lambda e: (e.place != place, e.id != piece, e.id in known))
            self.select(next((each.id for each in [*new, *self._editor.easel.stack(place)]), None))

    def _add(self, spare: Spare, place: str) -> None:
        self._arrive(lambda scribe: scribe.add(spare, place), place, None)

    def send(self, pieces: Sequence[str], place: str) -> None:
        self._arrive(lambda scribe: scribe.move(pieces, place), place, self._chosen)

    def _ask_where(self) -> None:
        if piece := self.piece:
            self._editor.ask_place(piece.name, partial(self.send, [piece.id]))

    def _do(self, change: Callable[[Scribe, str], Json]) -> bool:
        piece = self.piece
        done = piece is not None and self._editor.gesture(lambda scribe: change(scribe, piece.id))
        if done:
            self.select(None)
        return done

    def _remove(self) -> None:
        self._do(lambda scribe, piece: scribe.remove(piece))

    def _postpone(self) -> None:
        if self._do(lambda scribe, piece: scribe.postpone(piece)):
            self._editor.tell(t("It is now under Reinforcements, where you can set its turn."))

    def _turn(self, way: int) -> None:
        if piece := self.piece:
            self._editor.gesture(lambda scribe: scribe.turn(piece.id, way))
