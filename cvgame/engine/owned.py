"""Which of a game's values are its owner's corrections."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from cvgame.engine.scene import Chart, Piece
from cvgame.engine.stored import digest
from cvgame.engine.words import Words, t

LEGEND = t("† Corrected by the owner.")


def cell_keys(chart: Chart) -> list[list[str]]:
    """A cell is known by its row's heading, since an optional rule may add a row above it."""
    return [
        [digest((chart.id, row[0], column, cell))[:12] for column, cell in enumerate(row)]
        for row in (chart.columns, *chart.rows, *(("", note) for note in chart.notes))
    ]


def _marked(words: Words, owned: bool) -> Words:
    return t("{value}†", value=words) if owned else words


class Owned(NamedTuple):
    places: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    """What was changed at each."""
    pieces: frozenset[str] = frozenset()
    cells: frozenset[str] = frozenset()

    def name(self, piece: Piece) -> Words:
        return _marked(piece.name, piece.id in self.pieces)

    def marked(self, charts: tuple[Chart, ...]) -> tuple[Chart, ...]:
        """With a dagger on each corrected figure."""
        return tuple(map(self._chart, charts)) if self.cells else charts

    def _chart(self, chart: Chart) -> Chart:
        keys = cell_keys(chart)
        if self.cells.isdisjoint(key for row in keys for key in row):
            return chart
        columns, *rows = (
            tuple(_marked(cell, key in self.cells) for cell, key in zip(row, known, strict=True))
            for row, known in zip((chart.columns, *chart.rows), keys, strict=False)
        )
        noted = zip(chart.notes, keys[len(rows) + 1 :], strict=True)
        notes = (_marked(note, known[1] in self.cells) for note, known in noted)
        return chart._replace(columns=columns, rows=tuple(rows), notes=(*notes, LEGEND))
