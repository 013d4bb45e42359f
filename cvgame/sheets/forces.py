"""The pieces that a position needs from now on."""

from cvgame.engine.scene import Piece
from cvgame.engine.view import View


def all_pieces(view: View) -> list[Piece]:
    """Those in play and those still to come, each once and with its own strength."""
    due = [piece for arrival in view.scene.arrivals() for piece in arrival.pieces]
    present = {piece.id for piece in view.pieces}
    late = {piece.id: piece for piece in due if piece.id not in present}
    return [piece.laid_out() for piece in (*view.pieces, *late.values())]
