"""The one correction of each game that the editors write."""

from cvgame.content.corrections import Correction
from cvgame.engine.words import tr
from cvgame.storage.library import Library


def own_correction(library: Library, game: str) -> Correction:
    """A file of that name which cannot be read is left alone, and another is begun."""
    name = f"my-{game}"
    for kept in library.corrections.files():
        correction = None if kept.faults else kept.correction
        if kept.name == name and correction and correction.game == game:
            return correction
    return Correction(game, library.corrections.free_name(name), tr("My corrections"))
