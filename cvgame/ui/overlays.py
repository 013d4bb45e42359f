"""The overlays that the player has chosen, kept up to date on the map, with their key."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout

from cvgame.engine import overlays
from cvgame.engine.scene import Overlay
from cvgame.engine.sides import Side
from cvgame.engine.words import say
from cvgame.engine.work import Work
from cvgame.ui import theme
from cvgame.ui.board.canvas import Canvas
from cvgame.ui.pages import colour_of, faint, tinted
from cvgame.ui.sitting import Sitting
from cvgame.ui.widgets import html
from cvgame.ui.worker import Worker

WIDTH = 430


class Overlays(QFrame):
    """The card is the key."""

    def __init__(self, sitting: Sitting, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._sitting, self._canvas = sitting, canvas
        self._viewer: Side | None = None
        self._worker = Worker(self)
        self.chosen: set[str] = set()
        self.key = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.key.setFont(theme.font(14))
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(10, 4, 10, 6)
        self._layout.addWidget(self.key)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def offered(self) -> tuple[Overlay, ...]:
        sitting, view = self._sitting, self._sitting.view
        return (*view.scene.overlays(), *overlays.moves(sitting.match, sitting.shown, view.side))

    def toggle(self, *ids: str) -> None:
        """Show them all, or hide them if they are all shown."""
        self.chosen = self.chosen - {*ids} if self.chosen >= {*ids} else self.chosen | {*ids}
        self.lay()

    def lay(self) -> None:
        """The last drawing stays until the new one is ready, unless it was another side's."""
        canvas, viewer = self._canvas, self._sitting.view.side
        wanted = [each for each in self.offered() if each.id in self.chosen] if self.chosen else []
        old = canvas.drawings if viewer == self._viewer else {}
        self._viewer, canvas.overlays = viewer, tuple(wanted)
        canvas.drawings = {each.id: old[each.id] for each in wanted if each.id in old}
        self._worker.stop()
        if wanted:
            self._worker.start(self._draw(wanted), lambda _: None)
        self._write_key(wanted)
        canvas.update()

    def arrange(self) -> None:
        room = self._canvas.rect()
        self.move(room.center().x() + 50 - self.width() // 2, room.bottom() - self.height() - 9)

    def _draw(self, wanted: Sequence[Overlay]) -> Work[None]:
        for overlay in wanted:
            if overlay.draw is not None:
                self._canvas.drawings[overlay.id] = yield from overlay.draw()
                self._canvas.update()

    def _write_key(self, wanted: Sequence[Overlay]) -> None:
        lines = []
        for index, overlay in enumerate(wanted, 1):
            name = f"{theme.SIDE_MARKS[overlay.side]} {html(overlay.label)}"
            last = all(overlay.key != later.key for later in wanted[index:])
            key = f" — {faint(overlay.key)}" if last and say(overlay.key) else ""
            lines.append(tinted(f"<b>{name}</b>", colour_of(overlay.side)) + key)
        self.key.setText("<br>".join(lines))
        width = WIDTH
        self.setFixedSize(width, 12 + self.key.heightForWidth(width - 22))
        self.setVisible(bool(wanted))
        self.lower()
        self.arrange()
