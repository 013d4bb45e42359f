"""The strip below the map, with the timeline; and what the bar offers while nobody is asked."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QWidget

from cvgame.engine.events import Event
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui.board.mapview import MapView
from cvgame.ui.replay.reel import Reel
from cvgame.ui.replay.summary import SummaryCard
from cvgame.ui.replay.timeline import Timeline
from cvgame.ui.sitting import Sitting
from cvgame.ui.tools.tool import Control
from cvgame.ui.widgets import Button, chooser, tip

SPEEDS = {"slow": t("Slow"), "normal": t("Normal speed"), "fast": t("Fast")}
READING = 8
"""Between two turns, the computer waits so many pauses for its summary to be read."""
VIEWS: dict[Side | None, Words] = {
    None: t("Onlooker’s view"),
    "union": t("Union’s view"),
    "confederate": t("Confederacy’s view"),
}


class Strip(QWidget):
    commanded = Signal(str)
    """The id of one of the window's commands."""
    speed_chosen = Signal(str)

    def __init__(self, sitting: Sitting, canvas: MapView) -> None:
        super().__init__()
        self._sitting, self._map = sitting, canvas
        self.reel = reel = Reel(sitting, canvas)
        self.summary = SummaryCard(canvas, self._watch)
        self._summed_from = 0
        self._summed_to: object = None
        self.hint = Button(t("Hint"), sitting.advise, key=tr("Q"), name="hint")
        self.hint.setToolTip(tip(t("What the computer would do in your place, and why")))
        self.replay = Button(t("Replay"), reel.toggle, key=tr("Y"), name="replay")
        self.missed = Button(t("What I missed"), reel.watch_missed, name="missed")
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(partial(_in_focus, self.timeline, reel.go_to_stop))
        self.viewer = _choice("viewer", t("Whose view"), list(VIEWS.values()))
        self.viewer.activated.connect(partial(_in_focus, self.viewer, self._see_as))
        self.speed = _choice("speed", t("Speed"), list(SPEEDS.values()))
        self.speed.activated.connect(partial(_in_focus, self.speed, self._choose_speed))
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 2, 6, 2)
        row.addWidget(self.replay)
        row.addWidget(self.timeline, 1)
        for widget in (self.missed, self.viewer, self.speed):
            row.addWidget(widget)

    def present(self, events: Sequence[Event]) -> None:
        sitting, reel = self._sitting, self.reel
        reel.follow()
        turns = [(n, bisect_left(reel.stops, first)) for n, first, _ in sitting.chronicle.turns()]
        self.timeline.present(reel.place, len(reel.stops) - 1, turns)
        self.viewer.setCurrentIndex(list(VIEWS).index(reel.viewer))
        self.speed.setCurrentIndex(list(SPEEDS).index(sitting.settings.speed))
        self.missed.setVisible(bool(sitting.humans))
        self.missed.setEnabled(reel.missed is not None)
        self.setEnabled(sitting.awaited is None)
        self.hint.setHidden(not sitting.humans)
        self.hint.setEnabled(sitting.can_advise)
        self._sum_up(events)

    def cancel(self) -> bool:
        """The Escape key. False if there was nothing to leave."""
        self.summary.hide()
        return self.reel.leave()

    def words(self, line: QLabel) -> Words:
        """What has just happened, for the bar. A second line would make the map jump."""
        sitting = self._sitting
        told = self.reel.caption() if sitting.past or sitting.view.to_act else ""
        if sitting.past and not told:
            return t("Nothing has happened yet.")
        if line.isVisible():
            told = line.fontMetrics().elidedText(
                told, Qt.TextElideMode.ElideRight, line.width() - 4
            )
        return told or sitting.view.prompt

    def note(self) -> Words:
        past = self._sitting.past
        if past is None or past.side is None or past.side == self._sitting.view.side:
            return ""
        return t("The {side} keeps its secrets until the game is over.", side=SIDE_NAMES[past.side])

    def controls(self) -> list[Control]:
        sitting, reel = self._sitting, self.reel
        if sitting.past is None and sitting.match.verdict:
            return [Control("report", t("Write a report…"), partial(self.commanded.emit, "report"))]
        if sitting.past is None:
            words = t("Play on") if sitting.paused else t("Pause")
            pause = Control("pause", words, partial(sitting.pause, not sitting.paused), tr("P"))
            words = t("Skip") if sitting.humans else t("Skip to the next turn")
            return [pause, Control("skip", words, self.skip, tr("J"))]
        controls = [
            Control("present", t("Back to the game"), reel.leave, tr("Esc"), main=True),
            Control("earlier", t("Earlier"), partial(reel.step, -1), tr("PgUp")),
            Control("later", t("Later"), partial(reel.step, 1), tr("PgDn")),
            Control("film", t("Stop") if reel.playing else t("Play"), reel.toggle, tr("Y")),
        ]
        if sitting.can_branch:
            detail = t("Start a new game from this moment, with other dice. This one is kept.")
            branch = partial(self.commanded.emit, "branch")
            controls.append(Control("branch", t("Branch here"), branch, detail=detail))
        if sitting.can_take_back and not reel.playing:
            controls.append(Control("take-back", t("Take back this roll"), sitting.take_back))
        return controls

    def skip(self) -> None:
        self._map.marches.finish()
        if not self.reel.leave():
            self._sitting.skip()

    def _see_as(self, row: int) -> None:
        self.reel.see_as(list(VIEWS)[row])

    def _choose_speed(self, row: int) -> None:
        self.speed_chosen.emit(list(SPEEDS)[row])

    def _watch(self) -> None:
        self.reel.play(self._summed_from)

    def _sum_up(self, events: Sequence[Event]) -> None:
        sitting, chronicle = self._sitting, self._sitting.chronicle
        self.summary.hide()
        last = sitting.match.history[-1]
        if sitting.past or last is self._summed_to or not sitting.settings.summaries:
            return
        title: Words
        if sitting.humans:
            asked, before, end = sitting.decision, self.reel.missed, sitting.shown
            # Two people who look at one table have both seen it all.
            waited = len(sitting.humans) < len(SIDES) or sitting.alone
            if before is None or asked is None or asked.chance or not waited:
                return
            title = t("While you waited")
        else:
            turns = chronicle.turns()
            if not (events and sitting.pace.animated and 0 < turns[-1].first == sitting.shown):
                return
            number, before, end = turns[-2]
            title = t("Turn {turn} in brief", turn=number)
        self._summed_from, self._summed_to = before, last
        summary = chronicle.summary(before, end, sitting.view.side)
        self.summary.present(
            title, summary, 0 if sitting.humans else READING * sitting.pace.pause_ms
        )


def _in_focus(widget: QWidget, change: Callable[[int], None], value: int) -> None:
    """Each change gives the focus to the map, where the next arrow key would go astray."""
    held = widget.hasFocus()
    change(value)
    if held:
        widget.setFocus()


def _choice(name: str, title: Words, among: Sequence[Words]) -> QComboBox:
    box = chooser(title)
    box.setObjectName(name)
    box.setToolTip(tip(title))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.addItems([say(words) for words in among])
    return box
