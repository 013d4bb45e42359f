"""Playing on the owner's own picture of the map."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from cvgame.art.maps import map_art
from cvgame.content.faults import ContentError
from cvgame.storage.scans import Scan, has_scans, kept_scans
from cvgame.storage.settings import Settings
from cvgame.ui.board.canvas import Canvas

if TYPE_CHECKING:
    from cvgame.art.scans import Overprint

SETTING = "picture"


def overprints(scans: Iterable[Scan]) -> "list[Overprint]":
    """Those that are aligned. The painters are imported late, since numpy is slow to import."""
    from cvgame.art.alignment import Alignment
    from cvgame.art.scans import Overprint, decoded

    found = []
    for name, content, pins in scans:
        image = decoded(name, content)
        with suppress(ContentError):
            alignment = Alignment([pin.at for pin in pins], [pin.pixel for pin in pins])
            found.append(Overprint(image, alignment))
    return found


def wants_picture(settings: Settings) -> bool:
    return settings.window.get(SETTING) != "no"


def lay_picture(canvas: Canvas, settings: Settings) -> None:
    """Or take it off, if it is not wanted. Raises `ContentError` if it cannot be read."""
    art, board = map_art(canvas.board), canvas.board.id
    if wants_picture(settings) and has_scans(board):
        from cvgame.art.scans import PicturedMap

        art = PicturedMap(art, overprints(kept_scans(board)))
    canvas.tiles.redraw(art, at_once=True)
    canvas.update()
