"""Moving through a game's past: by steps, by turns, or playing it as a film."""

from bisect import bisect_left, bisect_right

from PySide6.QtCore import QObject, QTimer

from cvgame.engine.events import Event, log_line
from cvgame.engine.sides import Side
from cvgame.ui.board.mapview import MapView
from cvgame.ui.sitting import Sitting


class Reel(QObject):
    def __init__(self, sitting: Sitting, canvas: MapView) -> None:
        super().__init__(canvas)
        self._sitting, self._map, self._chronicle = sitting, canvas, sitting.chronicle
        self.playing = False
        self.stops = [0]
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)

    @property
    def place(self) -> int:
        """Among the stops."""
        return bisect_right(self.stops, self._sitting.shown) - 1

    @property
    def viewer(self) -> Side | None:
        past = self._sitting.past
        return past.side if past else self._sitting.view.side

    @property
    def missed(self) -> int | None:
        """Where to begin for whoever must now decide, if they have missed anything."""
        sitting = self._sitting
        if sitting.decision is None:
            return None
        return self._chronicle.missed(sitting.decision.side, sitting.view.side)

    def follow(self) -> None:
        """Call when the table has shown a change."""
        sitting = self._sitting
        self.stops = self._chronicle.stops(sitting.view.side)
        self.playing = self.playing and sitting.past is not None
        self._timer.stop()
        if self.playing:
            self._timer.start(max(self._map.marches.remaining_ms, sitting.pace.pause_ms))
        if sitting.past or (sitting.automatic and sitting.pace.animated):
            self._point_out(self._events())

    def caption(self) -> str:
        """What has just happened, in the log's words."""
        return " · ".join(map(log_line, self._events()))

    def go(self, index: int) -> None:
        self.playing = False
        self._go(index, self.viewer)

    def go_to_stop(self, place: int) -> None:
        self.go(self.stops[max(0, min(place, len(self.stops) - 1))])

    def step(self, steps: int) -> None:
        self.go_to_stop(self.place + steps)

    def step_turn(self, steps: int) -> None:
        firsts = [*(turn.first for turn in self._chronicle.turns()), self.stops[-1]]
        shown = self._sitting.shown
        at = bisect_right(firsts, shown) if steps > 0 else bisect_left(firsts, shown) - 1
        self.go(firsts[max(0, min(at, len(firsts) - 1))])

    def see_as(self, side: Side | None) -> None:
        self._go(self._sitting.shown, side)

    def toggle(self) -> None:
        """Play from here, or from the beginning if this is the end; or stop playing."""
        if self.playing:
            self.go(self._sitting.shown)
        else:
            self.play(0 if self.place == len(self.stops) - 1 else self._sitting.shown)

    def play(self, index: int) -> None:
        self.playing = len(self.stops) > 1
        self._go(index, self.viewer)

    def watch_missed(self) -> None:
        if (index := self.missed) is not None:
            self.play(index)

    def leave(self) -> bool:
        """False if this is the present already."""
        if self._sitting.past is None:
            return False
        self._sitting.come_back()
        return True

    def _play_on(self) -> None:
        following = self.place + 1
        self.playing = following < len(self.stops) - 1
        self._go(self.stops[min(following, len(self.stops) - 1)], self.viewer)

    def _go(self, index: int, viewer: Side | None) -> None:
        sitting, place = self._sitting, self.place
        next_one = self.stops[place + 1 : place + 2] == [index]
        if index >= self.stops[-1] and viewer == sitting.seated:
            sitting.come_back(onward=next_one)
        else:
            sitting.look_back(index, viewer, onward=next_one)

    def _events(self) -> list[Event]:
        """Those of the last record in which the viewer saw anything."""
        side = self._sitting.view.side
        for index in range(self._sitting.shown, -1, -1):
            if events := self._chronicle.seen(index, index, side):
                return events
        return []

    def _point_out(self, events: list[Event]) -> None:
        ends = (e.places[-1:] if e.kind == "move" else e.places for e in events)
        places = list(dict.fromkeys(place for each in ends for place in each))
        self._map.focus = tuple(places)
        self._map.reveal(places)
