"""Stands on their way across an open table: they follow their course, wheeling as they go."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from cvgame.engine.board import Board
from cvgame.engine.events import Event
from cvgame.engine.poses import INCH, Stand
from cvgame.engine.scene import Piece
from cvgame.ui.board.lights import centre
from cvgame.ui.board.marches import Marches, routes

_STAGES = 4
"""Each leg is cut into so many, since a march takes its time from its number of points."""


def _wheel_of(piece: str) -> str:
    """A second march, whose x is the turn still to be made."""
    return f"{piece} wheeling"


def set_off(
    marches: Marches,
    board: Board,
    events: Sequence[Event],
    before: Sequence[Piece],
    after: Sequence[Piece],
) -> None:
    stood = {piece.id: piece.stand for piece in before}
    trails = routes(events, before, after)
    for piece in after:
        if piece.stand is None or piece.id not in trails:
            continue
        corners = [centre(board, place) for place in trails[piece.id]]
        points = [
            start + (end - start) * stage / _STAGES
            for start, end in pairwise(corners)
            for stage in range(_STAGES)
        ] + corners[-1:]
        old = stood.get(piece.id) or piece.stand
        turn = (old.pose.facing - piece.stand.pose.facing + 180) % 360 - 180
        marches.start(piece.id, points)
        wheel = [QPointF(turn * left / (len(points) - 1), 0) for left in range(len(points))]
        marches.start(_wheel_of(piece.id), wheel[::-1])


def under_way(marches: Marches, board: Board, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    """The pieces as they stand at this moment."""
    if not (now := marches.positions()):
        return pieces

    def carried(piece: Piece) -> Piece:
        if piece.id not in now or not (piece.stand and piece.place):
            return piece
        turn = round(now.get(_wheel_of(piece.id), QPointF()).x())
        home, at = centre(board, piece.place), now[piece.id]
        motion = QTransform.fromTranslate(at.x(), at.y()).rotate(turn)
        return piece._replace(
            stand=_moved(piece.stand, motion.translate(-home.x(), -home.y()), turn)
        )

    return tuple(map(carried, pieces))


def _moved(stand: Stand, motion: QTransform, turn: int) -> Stand:
    front = motion.map(QPointF(stand.pose.x, stand.pose.y) / INCH) * INCH
    pose = stand.pose._replace(
        x=round(front.x()), y=round(front.y()), facing=(stand.pose.facing + turn) % 360
    )
    bases = []
    for base in stand.bases:
        at = motion.map(QPointF(*base.centre))
        bases.append(base._replace(centre=(at.x(), at.y()), facing=(base.facing + turn) % 360))
    return Stand(pose, tuple(bases))
