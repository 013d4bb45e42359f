"""Works out the odds of whatever answer the player is considering."""

from PySide6.QtCore import QObject, QTimer, Signal

from cvgame.engine.decisions import Action, Decision
from cvgame.engine.foresight import foresee
from cvgame.engine.offers import Option
from cvgame.engine.outlook import Outlook
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.engine.work import Work
from cvgame.ui.board.lights import Intent
from cvgame.ui.worker import Worker

REST_MS = 70
"""A pointer that only passes over something asks for no odds."""
PATIENCE_MS = 400


class Oddsmaker(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.outlook: Outlook | None = None
        self.pointed: Intent | None = None
        """The answer of the button that is being considered."""
        self._view: View | None = None
        self._wanted: tuple[Intent, ...] = ()
        self._known: dict[tuple[Intent, ...], Outlook | None] = {}
        self._worker = Worker(self)
        self._slow = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._slow.timeout.connect(self._apologise)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def consider(
        self, view: View, asked: Decision | None, intents: tuple[Intent, ...], place: str | None
    ) -> None:
        """Show the odds of the first of these answers that has any.

        With none, a button that is about the place pointed at is taken to be meant.
        """
        buttons = (o for o in (asked.open_offers if asked else ()) if isinstance(o, Option))
        intents = intents or tuple((o.id, None) for o in buttons if place in o.places[:1])
        wanted = ((self.pointed,) if self.pointed else intents) if asked else ()
        if view is not self._view:
            self._view, self._known = view, {}
        elif wanted == self._wanted:
            return
        self._wanted, self.outlook = wanted, self._known.get(wanted)
        self._worker.stop()
        self._slow.stop()
        if asked and wanted and wanted not in self._known:
            self._worker.start(_first(view, asked, wanted), self._found, REST_MS)
            self._slow.start()

    def _found(self, outlook: Outlook | None) -> None:
        self.outlook = self._known[self._wanted] = outlook
        self.changed.emit()

    def _apologise(self) -> None:
        if self.busy:
            self.outlook = Outlook("", (), notes=(t("Working out the odds…"),))
            self.changed.emit()


def _first(view: View, asked: Decision, intents: tuple[Intent, ...]) -> Work[Outlook | None]:
    for offer_id, answer in intents:
        outlook = yield from foresee(view, Action(asked.side, offer_id, answer))
        if outlook is not None:
            offer = asked.offer(offer_id)
            return outlook._replace(answer=offer.label if isinstance(offer, Option) else "")
    return None
