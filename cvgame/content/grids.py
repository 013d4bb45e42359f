"""A game's ratings and charts as grids, each cell with the address that corrects it."""

from collections.abc import Iterator
from typing import NamedTuple

from cvgame.content.corrections import STEP, Address
from cvgame.content.edition import Edition, short
from cvgame.content.naming import children
from cvgame.content.schema import DataFile
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t

_NO_FIGURES = ("source", "fate_source", "origin", "reconstructed")


class Cell(NamedTuple):
    address: Address
    value: Json
    owned: bool


class Row(NamedTuple):
    name: str
    cells: tuple[Cell | None, ...]


class Grid(NamedTuple):
    title: Words
    columns: tuple[Words, ...]
    rows: tuple[Row, ...]


def _cell(edition: Edition, address: Address, value: Json) -> Cell:
    address = short(address)
    owned = any(address[:n] in edition.owned for n in range(2, len(address) + 1))
    return Cell(address, value, owned)


def rating_grids(edition: Edition) -> tuple[Grid, ...]:
    grids = []
    for table in edition.box.ratings:
        rows = []
        for counter in (each for each in edition.roll.counters if each.table is table):
            cells = []
            for rating in table.ratings:
                cell = _cell(edition, ("ratings", *counter.name, rating.key), counter.value(rating))
                in_place = _cell(edition, (*counter.address, *rating.path), None)
                cells.append(cell._replace(owned=cell.owned or in_place.owned))
            rows.append(Row(STEP.join(counter.name), tuple(cells)))
        grids.append(Grid(table.title, tuple(each.label for each in table.ratings), tuple(rows)))
    return tuple(grids)


def chart_grids(edition: Edition) -> tuple[Grid, ...]:
    """Every value that is neither a counter's rating nor on the map, grouped as its file has it."""
    rated = {counter.address for counter in edition.roll.counters}
    tables: dict[Address, dict[str, dict[str, Cell]]] = {}
    for part in edition.parts:
        for address, value in (
            _figures(edition.whole(part), (part,), rated) if part != "map" else ()
        ):
            table, row, column = address[:-2], address[-2], address[-1]
            if len(address) < 4:
                table, row, column = address[:-1], address[-1], ""
            rows = tables.setdefault((*table, "" if column else "·"), {})
            rows.setdefault(row, {})[column] = _cell(edition, address, value)
    return tuple(_grid(edition, table[:-1], rows) for table, rows in tables.items())


def _grid(edition: Edition, table: Address, rows: dict[str, dict[str, Cell]]) -> Grid:
    columns = tuple(dict.fromkeys(column for cells in rows.values() for column in cells))
    title = edition.box.parts[table[0]].title
    if table[1:] not in ((), table[:1]):
        title = t("{key}: {cause}", key=title, cause=STEP.join(table[1:]))
    return Grid(
        title,
        tuple(column or t("Value") for column in columns),
        tuple(Row(name, tuple(map(cells.get, columns))) for name, cells in rows.items()),
    )


def _figures(value: Json, address: Address, rated: set[Address]) -> Iterator[tuple[Address, Json]]:
    if not isinstance(value, dict | list):
        yield address, value
    elif address not in rated and not (isinstance(value, dict) and "en" in value):
        for name, step in children(value).items():
            heading = len(address) == 1 and name in DataFile.model_fields
            if not (heading or name in _NO_FIGURES):
                yield from _figures(value[step], (*address, name), rated)
