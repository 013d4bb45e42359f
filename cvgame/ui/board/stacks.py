"""Where the counters of a stack lie on the screen, closed or fanned out."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from cvgame.art.counters import COUNTER_SIZE
from cvgame.engine.scene import Piece
from cvgame.ui.board.sprites import Sprite

SMALLEST = 15
"""Counters stay this many pixels wide when the whole map is shown."""
CROWDED = 0.84
FANNED = 68
GAP = 12
STEP = 0.07
DEEPEST = 0.2


def closed(pieces: Sequence[Piece], x: float, y: float, scale: float) -> list[Sprite]:
    """From the bottom up. Enemies in one place make two heaps, so that both show."""
    if len(pieces) == 1:
        return [Sprite(pieces[0], x, y, max(SMALLEST, COUNTER_SIZE * scale))]
    sides, sprites = list({piece.side: None for piece in pieces}), []
    size = max(SMALLEST, COUNTER_SIZE * scale * (CROWDED if len(sides) > 1 else 1))
    for side in reversed(sides):
        heap = [piece for piece in pieces if piece.side == side]
        shift = size * (len(sides) - 1) * (1 if side == min(sides) else -1)
        step = size * min(STEP, DEEPEST / len(heap))
        for depth, piece in enumerate(reversed(heap)):
            offset = step * ((len(heap) - 1) / 2 - depth)
            sprites.append(
                Sprite(piece, x + 0.47 * shift + offset, y + 0.16 * shift + offset, size)
            )
    return sprites


def fanned(
    pieces: Sequence[Piece], at: QPointF, scale: float, within: QRectF
) -> tuple[QRectF, list[Sprite]]:
    """A tray above the place, or below it if there is no room, with the counters side by side."""
    size = max(FANNED, COUNTER_SIZE * scale)
    pitch = size + GAP
    columns = max(1, min(len(pieces), 6, int((within.width() - GAP) // pitch)))
    rows = -(-len(pieces) // columns)
    tray = QRectF(0, 0, columns * pitch + GAP, rows * pitch + GAP)
    clearance = max(scale * 0.6, 16)
    tray.moveCenter(at)
    tray.moveBottom(at.y() - clearance)
    if tray.top() < within.top():
        tray.moveTop(at.y() + clearance)
    if within.contains(at):
        tray.moveLeft(max(within.left(), min(tray.left(), within.right() - tray.width())))
    sprites = []
    for index, piece in enumerate(pieces):
        row, column = divmod(index, columns)
        left, top = tray.left() + GAP + column * pitch, tray.top() + GAP + row * pitch
        sprites.append(Sprite(piece, left + size / 2, top + size / 2, size))
    return tray, sprites
