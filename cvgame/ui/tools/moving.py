"""Moving: the reach is lit, and the counters are dragged there or sent with a click."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt

from cvgame.engine.offers import Face, Move, Path, Route, faced
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words, say, t
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.tools.facing import Handles, turned
from cvgame.ui.tools.tool import Control, Desk, Tool

MOST_BUTTONS = 4


class Moving(Tool):
    def __init__(
        self,
        desk: Desk,
        moves: Sequence[Move],
        faces: Sequence[Face] = (),
        columns: Sequence[Move] = (),
    ) -> None:
        super().__init__(desk)
        self._handles = Handles(desk, faces)
        self._columns = columns
        self._facing: int | None = None
        """The facing that the player has put in place of the path's own."""
        self._moves = moves
        self._only = moves[0] if len({move.start for move in moves}) == 1 else None
        """When one stack is to move, its reach is lit from the start."""
        self._held = self._only
        self._legs: list[Path] = []
        """The whole path to each waypoint."""
        self._reaches: dict[tuple[str, Path], Mapping[str, Route]] = {}
        self._over: str | None = None
        self._carrying = self._just_taken = False

    def hint(self) -> Words:
        if self._legs:
            return t("Go on from the waypoint. Esc takes it back.")
        if not self._moves:
            return t("Point at a lit counter, then drag its handle or press R.")
        if self._held is None and self._columns:
            return t("Pick up a lit counter; with Ctrl, its whole command.")
        if self._held is None:
            return t("Pick up a lit counter.")
        if self._held.facing:
            return t("Drag, or click a lit place. R turns it.")
        if self._held is not self._only:
            return t("{name}: drag, or click a lit place. Esc lets go.", name=self._held.label)
        if len(self._moves) > 1:
            return t("Drag the stack, or click it to fan it out. Shift-click sets a waypoint.")
        return t("Drag to a lit place, or click one. Shift-click sets a waypoint.")

    def key_hint(self) -> Words:
        if self._handles.gripped:
            return t("R turns it further, and Enter accepts.")
        if not self._moves:
            return t("N goes to a lit counter, and R turns it.")
        if self._held is None:
            return t("N goes to a lit counter, and Space takes it. O fans out a stack.")
        return t("E or the arrows choose a place, and Enter moves there. W sets a waypoint.")

    def origin(self) -> str | None:
        return self._only.start if self._only else None

    def confirm(self) -> None:
        """As a drop, which can join a stack that a click would take up."""
        move = self._held
        if self._handles.gripped:
            self._handles.drop()
        elif self.desk.map.reticle.out and move and self._path(move, self._over):
            self._go(move, self._over)
        else:
            super().confirm()

    def controls(self) -> list[Control]:
        """Where a stack holds groups that move apart, a button takes each in hand."""
        starts: dict[str, list[Move]] = {}
        for move in self._moves:
            starts.setdefault(move.start, []).append(move)
        controls = []
        for here in starts.values():
            groups = [move for move in here if not self._is_dragged(move, here)]
            controls += [
                Control(move.id, move.label, partial(self._hold, move), places=(move.start,))
                for move in groups
            ]
        if len(controls) > MOST_BUTTONS:
            return [Control("groups", t("Part of a stack"), entries=tuple(controls))]
        return controls

    def _is_dragged(self, move: Move, here: Sequence[Move]) -> bool:
        """It needs no button: it is the one whole stack, or a counter out of the fan."""
        largest = [m for m in here if not any(set(m.pieces) < set(o.pieces) for o in here)]
        if len(largest) == 1 and move is largest[0] is here[0]:
            return True
        alone = sum(other.pieces == move.pieces for other in here) == 1
        return len(move.pieces) == 1 and alone and (move not in largest or self._only is None)

    def places(self) -> list[str]:
        starts = [move.start for move in self._moves]
        return list(dict.fromkeys(starts or (face.place for face in self._handles.faces)))

    def lights(self) -> Lights:
        offers: Sequence[Move | Face] = self._moves or self._handles.faces
        lights = Lights(pieces=frozenset(each for offer in offers for each in offer.pieces))
        if not self._carrying:
            self._handles.light(lights)
        if (move := self._held) is None or self._handles.gripped:
            return lights
        reach = self._reach(move)
        lights.places = {place: route.cost for place, route in reach.items()}
        lights.chosen = frozenset(move.pieces)
        lights.waypoints = tuple(leg[-1] for leg in self._legs)
        lights.carried = self._head(move) if self._carrying else ()
        path = self._path(move, self._over)
        lights.path = (move.start, *(path or self._via))
        if path:
            lights.tag = say(move.ways.price(path))
            lights.preview = self.foresee(move, path[-1])
            lights.intents = () if move in self._columns else ((move.id, path),)
            if move.facing:
                lights.heading = (path[-1], self._heading(move, path))
        elif self._carrying and self._over not in (None, move.start):
            lights.tag, lights.wrong = str(self._why_not(move, self._over)), True
        return lights

    def hover(self, spot: Spot | None) -> None:
        self._over = spot.place if spot and not spot.fanned else None
        if self._handles.gripped or (spot and self._handles.under(spot)):
            self._over = None
        elif spot:
            self._handles.show(spot.pieces)

    def press(self, spot: Spot) -> bool:
        if self._handles.gripped:  # By the keys.
            self._handles.drop()
            return False
        self._handles.gripped = self._handles.under(spot)
        if self._handles.gripped:
            return True
        move = self._move_at(spot)
        if move is None:
            return False
        self._just_taken = move is not self._held
        if self._just_taken:
            self._hold(move)
        return True

    def take_up(self, spot: Spot) -> bool:
        return self.press(spot._replace(fanned=False))

    def turn(self, steps: int) -> None:
        move = self._held
        if move and move.facing and (path := self._path(move, self._over)):
            self._facing = turned(move.directions, self._heading(move, path), steps)
        elif not self._carrying:
            self._handles.turn(steps)

    def wheel(self, notches: int) -> bool:
        if turning := bool(self._carrying and self._held and self._held.facing):
            self.turn(-notches)
        return turning

    def drag(self, spot: Spot) -> None:
        if self._handles.gripped:
            self._handles.drag(spot)
            return
        self.desk.map.fan(None)
        self._carrying, self._over = True, None if spot.fanned else spot.place

    def drop(self, spot: Spot | None) -> None:
        if self._handles.gripped:
            self._handles.drop()
            return
        move, self._carrying = self._held, False
        if move is None or spot is None:
            return
        canvas = self.desk.map
        if (spot.place == move.start and not self._legs) or not self._go(move, spot.place):
            canvas.slide_back(self._head(move), spot.point, move.start)
            return
        for piece in canvas.stack(spot.place):
            # The hand has already carried them all the way.
            canvas.marches.stop(piece.id)

    def click(self, spot: Spot) -> bool:
        if self._handles.gripped:
            self._handles.let_go()
            self._handles.turn(1)
            return True
        if self._move_at(spot) is not None:
            if spot.fanned:
                self.desk.map.fan(None)
            return self._just_taken or spot.fanned
        move = self._held
        if move is None or spot.fanned or spot.place == move.start:
            return False
        if spot.pieces and not self._path(move, spot.place):
            return False
        stack = self.desk.map.stack
        if spot.pieces and {p.side for p in stack(spot.place)} == {
            p.side for p in stack(move.start) if p.id in move.pieces
        }:
            # More likely the player is reaching for the next stack than marching to it.
            self.desk.refuse(Refusal("", t("Finish this move first, or drag here to join them.")))
            return True
        self._go(move, spot.place)
        return True

    def pin(self, spot: Spot) -> bool:
        move = self._held
        if move is None or spot.place is None:
            return False
        if spot.place in self._via[-1:]:
            self._legs.pop()
        elif path := self._path(move, spot.place):
            self._legs.append(path)
        else:
            self.desk.refuse(self._why_not(move, spot.place))
        self.desk.refresh()
        return True

    def cancel(self) -> bool:
        if self._handles.gripped:
            self._handles.let_go()
        elif self._carrying:
            self._carrying, self._legs = False, []
        elif self._legs:
            self._legs.pop()
        elif self._held is not self._only:
            self._held = self._only
        else:
            return False
        return True

    @property
    def _via(self) -> Path:
        return self._legs[-1] if self._legs else ()

    def _hold(self, move: Move) -> None:
        self._held, self._legs, self._facing = move, [], None
        self._handles.show(move.pieces)
        reticle = self.desk.map.reticle
        if reticle.stop is not None and reticle.stop.place != move.start:
            reticle.go(move.start)
        self.desk.refresh()

    def _head(self, move: Move) -> tuple[str, ...]:
        """The pieces that the hand carries: of a column, only the first stack."""
        behind = {p.id for p in self.desk.map.pieces if p.place not in (move.start, None)}
        return tuple(piece for piece in move.pieces if piece not in behind)

    def _heading(self, move: Move, path: Path) -> int:
        return move.facing(path) if move.facing and self._facing is None else self._facing or 0

    def _reach(self, move: Move) -> Mapping[str, Route]:
        key = (move.id, self._via)
        if key not in self._reaches:
            self._reaches[key] = move.ways.reach(self._via)
        return self._reaches[key]

    def _path(self, move: Move, place: str | None) -> Path:
        if place in self._via[-1:]:
            return self._via
        route = self._reach(move).get(place or "")
        return route.path if route else ()

    def _why_not(self, move: Move, place: str | None) -> Refusal:
        if place is None:
            return Refusal(move.rule, t("That is off the map."))
        return move.ways.why_not(place, self._via)

    def _go(self, move: Move, place: str | None) -> bool:
        if path := self._path(move, place):
            self.desk.map.touched = move.pieces
            return self.desk.answer(
                move, path if self._facing is None else faced(path, self._facing)
            )
        self.desk.refuse(self._why_not(move, place))
        return False

    def _move_at(self, spot: Spot) -> Move | None:
        whole = self.desk.map.modifiers & Qt.KeyboardModifier.ControlModifier
        held = [self._held] if self._held in self._columns and self._held else []
        moves = (*(self._columns if whole else held), *self._moves)
        here = [move for move in moves if set(move.pieces) & set(spot.pieces)]
        if whole and here:
            return here[0]
        if spot.fanned:
            return min(here, key=lambda move: len(move.pieces), default=None)
        return self._held if self._held in here else next(iter(here), None)
