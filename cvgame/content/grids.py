"""A game's ratings and charts as grids, each cell with the address that corrects it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from cvgame.content.corrections import STEP, Address
from cvgame.content.edition import Edition, short
from cvgame.content.layouts import Layout, wording
from cvgame.content.naming import children, plain, spread
from cvgame.content.ratings import Rated
from cvgame.content.schema import DataFile
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, say, t

_NO_FIGURES = ("source", "fate_source", "origin", "reconstructed")
_WELL_FILLED = 0.55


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
    note: Words = ""


def _cell(edition: Edition, address: Address, value: Json) -> Cell:
    address = short(address)
    owned = any(address[:n] in edition.owned for n in range(2, len(address) + 1))
    return Cell(address, value, owned)


def _heading(edition: Edition, above: Address, keys: Address) -> str:
    """A key that has no heading is a number or a proper name."""
    known, path = edition.box.headings, (*above, *keys)
    said = []
    for depth, key in enumerate(keys, len(above)):
        holders = [name for name in path[:depth] if not name.isdecimal()]
        text = say(known.get(STEP.join((*holders[-1:], key))) or known.get(key, key))
        said.append(text if len(text) == 1 else text[:1].upper() + text[1:])
    return STEP.join(said)


def rating_grids(edition: Edition, first: str = "") -> tuple[Grid, ...]:
    """One for each sort of counter in each campaign or army, the `first` before the others."""
    grids = []
    groups: dict[Address, list[Rated]] = {}
    for counter in edition.roll.counters:
        groups.setdefault(counter.known_as[1:-1][:1], []).append(counter)
    for group in sorted(groups, key=lambda group: tuple(map(plain, group)) != (plain(first),)):
        for table in edition.box.ratings:
            rows = tuple(_rated(edition, c, len(group)) for c in groups[group] if c.table is table)
            within = _heading(edition, (), group)
            title = t("{group}: {sort}", group=within, sort=table.title) if group else table.title
            columns = tuple(each.label for each in table.ratings)
            grids += [Grid(title, columns, rows)] if rows else []
    return tuple(grids)


def _rated(edition: Edition, counter: Rated, skipped: int) -> Row:
    cells = []
    for rating in counter.table.ratings:
        cell = _cell(edition, ("ratings", *counter.name, rating.key), counter.value(rating))
        in_place = _cell(edition, (*counter.address, *rating.path), None)
        cells.append(cell._replace(owned=cell.owned or in_place.owned))
    *marks, name = (word for word in counter.name[skipped:] if word != counter.table.word)
    entry = counter.entry.get("name") if isinstance(counter.entry, dict) else None
    name = say(wording(entry)) if isinstance(entry, dict) else name
    shown = (_heading(edition, (), tuple(marks)), name) if marks else (name,)
    return Row(STEP.join(shown), tuple(cells))


def chart_grids(edition: Edition) -> tuple[Grid, ...]:
    """Every value that is neither a counter's rating nor on the map, as the game lays it out."""
    rated = {counter.address for counter in edition.roll.counters}
    parts = [name for name in edition.parts if name != "map"]
    layouts = {layout.path: layout for layout in edition.box.layouts}
    for name in parts:
        layouts[name,] = Layout((name,), t("{part}: the rest", part=edition.box.parts[name].title))
    found: dict[Address, dict[Address, Cell]] = {path: {} for path in layouts}
    for name in parts:
        for address, value in _figures(edition.whole(name), (name,), rated):
            path = next(p for n in range(len(address), 0, -1) if (p := address[:n]) in layouts)
            row = spread(value)
            apart = layouts[path].columns and not layouts[path].spans and isinstance(row, list)
            cells = children(row).items() if apart else ()
            for at, item in [((*address, n), row[k]) for n, k in cells] or [(address, value)]:
                found[path][at[len(path) :] or at[-1:]] = _cell(edition, at, item)
    return tuple(_grid(edition, layouts[path], cells) for path, cells in found.items() if cells)


def _grid(edition: Edition, layout: Layout, cells: dict[Address, Cell]) -> Grid:
    """Without headings, it has columns only if they would be well filled."""
    crossed = len({at[0] for at in cells}) * len({at[1:] for at in cells})
    tabular = len(layout.path) > 1 and len({at[0] for at in cells}) > 1
    wide = layout.columns or layout.rows or (tabular and len(cells) >= _WELL_FILLED * crossed)
    rows: dict[Address, dict[Address, Cell]] = {}
    for at, cell in cells.items():
        row, column = (at[:1], at[1:]) if wide else (at, ())
        rows.setdefault(row, {})[column] = cell
    columns = list(dict.fromkeys(column for cells in rows.values() for column in cells))
    part = edition.whole(layout.path[0])
    above = dict(zip(columns, layout.columns(part) if layout.columns else (), strict=False))
    beside = dict(zip(rows, layout.rows(part) if layout.rows else (), strict=False))
    heading = partial(_heading, edition, layout.path)
    return Grid(
        layout.title,
        tuple(above.get(column) or heading(column) or t("Value") for column in columns),
        tuple(
            Row(say(beside.get(name) or heading(name)), tuple(map(cells.get, columns)))
            for name, cells in rows.items()
        ),
        layout.note,
    )


def _figures(value: Json, address: Address, rated: set[Address]) -> Iterator[tuple[Address, Json]]:
    """A list of plain values is one figure, so that it can be lengthened."""
    flat = isinstance(value, list) and not any(isinstance(spread(v), dict | list) for v in value)
    if flat or not isinstance(value, dict | list):
        yield address, value
    elif address not in rated and not (isinstance(value, dict) and "en" in value):
        for name, step in children(value).items():
            heading = len(address) == 1 and name in DataFile.model_fields
            if not (heading or name in _NO_FIGURES):
                yield from _figures(value[step], (*address, name), rated)
