"""Where each name goes: the spaces' first, then states' and rivers' in the room that is left."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from operator import itemgetter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from cvgame.art.clearing import Clearing
from cvgame.art.maps.curves import Track, qpoint, rounded
from cvgame.art.maps.graph.backdrop import Backdrop, River, State
from cvgame.art.maps.lettering import Face, Label, along, prose, span, straight
from cvgame.art.maps.style import HALO, INK, WATER_INK
from cvgame.art.strokes import square
from cvgame.boards.graph import HALF_BOX, WATER, GraphBoard, Space

_STATE_INK = QColor(96, 72, 44, 150)
_BOX, _NAME, _BAR, _NEAR_BOX, _LINK, _RIVER = 60, 60, 8, 1.5, 1, 0.25
"""What it costs to cover each."""
_NEVER = 1e9


class _Room:
    """What lies on the sheet, filed by the square unit."""

    def __init__(self, plan: Clearing | None = None) -> None:
        """On a plan, a name is left out rather than cut, covered or laid on another."""
        self._window = plan.window if plan else None
        self._name = _NEVER if plan else _NAME
        self._cells: dict[tuple[int, int], list[tuple[QRectF, float]]] = defaultdict(list)
        for box in plan.covered if plan else ():
            self.take(box, _NEVER)

    def take(self, box: QRectF, cost: float) -> None:
        entry = box, cost
        for cell in _cells(box):
            self._cells[cell].append(entry)

    def take_line(self, track: Track, cost: float) -> None:
        for n in range(int(track.length / 0.2)):
            self.take(square(qpoint(track.at(0.2 * n)), 0.12), cost)

    def cost(self, label: Label) -> float:
        if self._window and not all(map(self._window.contains, label.boxes)):
            return _NEVER
        covered = {
            id(entry): entry[1]
            for box in label.boxes
            for cell in _cells(box)
            for entry in self._cells.get(cell, ())
            if box.intersects(entry[0])
        }
        return sum(covered.values())

    def settle(self, choices: Iterable[tuple[Label, float]], most: float = _NEVER) -> list[Label]:
        """The cheapest choice takes its room, unless even that costs too much.

        The choices come in order of their own cost, so that most are never made.
        """
        best = None
        for label, extra in choices:
            if extra >= most:
                break
            if (price := self.cost(label) + extra) < most:
                best, most = label, price
        if best is None:
            return []
        for box in best.boxes:
            self.take(box.adjusted(-0.1, 0, 0.1, 0), self._name)
        return [best]


def _cells(box: QRectF) -> Iterator[tuple[int, int]]:
    for x in range(int(box.left()), int(box.right()) + 1):
        for y in range(int(box.top()), int(box.bottom()) + 1):
            yield x, y


def lay_out(board: GraphBoard, backdrop: Backdrop, size: float) -> list[Label]:
    """The spaces' names come first, the longest leading."""
    room = _Room()
    for space in board.spaces.values():
        room.take(square(QPointF(*space.at), 2 * HALF_BOX + 0.1), _BOX)
        room.take(square(QPointF(*space.at), 2 * HALF_BOX + 0.9), _NEAR_BOX)
        if "north_edge" in space.traits:
            room.take(QRectF(space.at[0] - 0.15, space.at[1] - 1.25, 0.3, 0.8), _BOX)
    for link in board.links:
        if link.kind != WATER:
            track = Track([complex(*board.centre(end)) for end in (link.start, link.end)])
            room.take_line(track, _LINK)
            for end in link.bars:
                at = track.at(0.8 if end == link.start else track.length - 0.8)
                room.take(square(qpoint(at), 0.44), _BAR)
    for river in backdrop.rivers:
        if river.navigable:
            room.take_line(Track(river.points), _RIVER)
    labels = []
    for space in _longest_first(board):
        labels += room.settle(sorted(_beside(space, size), key=itemgetter(1)))
    sheet = QRectF(*board.bounds()).adjusted(0.3, 0.3, -0.3, -0.3)
    for state in backdrop.states:
        labels += room.settle(_within(state, sheet), _NAME - 1) if state.name else []
    for river in backdrop.rivers:
        labels += room.settle(_on_bank(river, size, sheet), 0.6) if river.name else []
    return labels


def refitted(board: GraphBoard, labels: list[Label], size: float, plan: Clearing) -> list[Label]:
    """Those of `lay_out` that a plan leaves clear, and other spots for the spaces that lose one."""
    room, spaces = _Room(plan), _longest_first(board)
    for space in spaces:
        room.take(square(QPointF(*space.at), 2 * HALF_BOX), _NEVER)
    kept, moved = [], []
    for space, label in zip_longest(spaces, labels):
        if space is None or plan.window.contains(*space.at):
            kept += (stays := room.settle([(label, 0)]))
            moved += [space] if space and not stays else []
    for space in moved:
        kept += room.settle(sorted(_beside(space, size), key=itemgetter(1)))
    return kept


def _longest_first(board: GraphBoard) -> list[Space]:
    return sorted(board.spaces.values(), key=lambda space: -len(space.name))


def _beside(space: Space, size: float) -> Iterator[tuple[Label, float]]:
    chief = bool(space.resource or space.zone or "union_capital_site" in space.traits)
    face = Face(size, INK, bold=chief, halo=HALO)
    name = f"{space.name} ({space.resource})" if space.resource else space.name
    words, at = name.split(), complex(*space.at)
    rim = HALF_BOX + (0.13 if "coastal_fort" in space.traits else 0)
    ways = [[name]]
    if len(words) > 1:
        cut = min(range(1, len(words)), key=lambda n: abs(2 * len(" ".join(words[:n])) - len(name)))
        ways.append([" ".join(words[:cut]), " ".join(words[cut:])])
    for lines in ways:
        half = max(map(face.width, lines)) / 2
        across, down = rim + 0.22 + half, rim + 0.2 + 0.44 * size * len(lines)
        slide = max(0.25, half - 0.3)
        offsets = [(1j * down, 0.0), (-1j * down, 0.3), (across, 0.6), (-across, 0.6)]
        offsets += [(complex(x, y), 0.9) for x in (slide, -slide) for y in (down, -down)]
        offsets += [(complex(x, y), 1.1) for x in (across, -across) for y in (0.3, -0.3)]
        for offset, extra in offsets:
            yield straight(lines, face, at + offset), extra + 0.3 * len(lines)


def _within(state: State, sheet: QRectF) -> Iterator[tuple[Label, float]]:
    box, name = state.shape.boundingRect() & sheet, prose(state.name).upper()
    middle = complex(box.center().x(), box.center().y())
    spots = [
        complex(x / 2, y / 3)
        for x in range(int(box.left() * 2), int(box.right() * 2))
        for y in range(int(box.top() * 3) + 2, int(box.bottom() * 3))
    ]
    choices = [
        (extra + 0.8 * abs(at - middle), Face(size, _STATE_INK, bold=True, spacing=0.09), at)
        for at in sorted(spots, key=lambda at: abs(at - middle))[:400]
        for size, extra in ((0.62, 0), (0.44, 4), (0.32, 9))
    ]
    lines = name.split()
    for extra, face, at in sorted(choices, key=itemgetter(0)):
        reach = max(map(face.width, lines)) / 2
        probes = (qpoint(at + n * reach) for n in (0, -1, 1, -0.5, 0.5))
        if all(box.contains(probe) and state.shape.contains(probe) for probe in probes):
            yield straight(lines, face, at), extra


def _on_bank(river: River, size: float, sheet: QRectF) -> Iterator[tuple[Label, float]]:
    """The straightest reaches first."""
    face = Face(0.95 * size, WATER_INK, italic=True, spacing=0.08)
    track, length = Track(rounded(river.points[::8] + river.points[-1:], 2)), span(river.name, face)
    reaches = [
        (length - abs(end - start), n / 2)
        for n in range(1, int((track.length - length) * 2))
        for start, end in [(track.at(n / 2), track.at(n / 2 + length))]
        if sheet.contains(qpoint(start)) and sheet.contains(qpoint(end))
    ]
    for bend, begin in sorted(reaches):
        for aside in (0.42, -0.42) if river.navigable else (0.26, -0.26):
            yield along(river.name, face, track, begin, aside), 12 * bend
