"""Counters' ratings out to a spreadsheet, and back as a correction."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from cvgame.content.corrections import STEP, Address, Correction, split
from cvgame.content.edition import Edition
from cvgame.content.faults import MOST_FAULTS, TOO_MANY, ContentError, Fault
from cvgame.content.files import MEGABYTE, read_text
from cvgame.content.loader import Document
from cvgame.content.naming import choose, matching
from cvgame.content.overlay import Faults
from cvgame.content.ratings import Rated
from cvgame.content.schema import Invalid, folded
from cvgame.content.tree import Node, scalar
from cvgame.engine.stored import Json
from cvgame.engine.words import t

NAME = "counter"
LARGEST_CSV = MEGABYTE
_MOST_ROWS_ABOVE = 20
_NONE = "none"
_NUMBER = re.compile(r"([+-]?)0*([0-9]{1,9})(?:[.,]0{1,2})?")

_Row = tuple[int, list[str]]


def _columns(edition: Edition) -> list[str]:
    keys = (rating.key for table in edition.box.ratings for rating in table.ratings)
    return list(dict.fromkeys(keys))


def _written(value: Json) -> str:
    """An empty cell changes nothing, so a rating that a counter lacks is written as a word."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _NONE if value is None else str(value)


def ratings_csv(edition: Edition) -> bytes:
    """With the byte-order mark by which a spreadsheet knows UTF-8."""
    text = StringIO()
    writer = csv.DictWriter(text, [NAME, *_columns(edition)])
    writer.writeheader()
    for counter in edition.roll.counters:
        cells = {rating.key: _written(counter.value(rating)) for rating in counter.table.ratings}
        name = STEP.join(counter.name)
        # A spreadsheet would take such a name for a formula.
        writer.writerow({NAME: f"'{name}" if name.startswith((*"=+-@",)) else name} | cells)
    return text.getvalue().encode("utf-8-sig")


def read_ratings(path: Path, edition: Edition, draft: Correction) -> Correction:
    """The draft, with each cell that differs from the edition. Rows and columns may be left out."""
    faults, cells = Faults(path), dict[str, Node]()
    (line, header), *rows = _table(path)
    columns = _header(header, edition, line, faults)
    seen: dict[Address, int] = {}
    for line, row in rows:
        if len(faults.found) >= MOST_FAULTS:
            faults.add(TOO_MANY, line)
            break
        try:
            if not (name := dict(zip(columns, row, strict=False)).get(NAME)):
                raise Invalid(t("this row names no counter"))
            counter = edition.roll.find(split(name.removeprefix("'")))
            if seen.setdefault(counter.address, line) != line:
                raise Invalid(
                    t("'{key}' is already on line {n}", key=name, n=seen[counter.address])
                )
            cells |= _differences(counter, columns, (line, row), faults)
        except Invalid as error:
            faults.add(error.cause, line)
    try:
        document = Document(path, Node({"ratings": Node(cells, 1)}, 1))
        read = edition.corrected(Correction(draft.game, draft.name, document=document))
    except ContentError as error:
        faults.found |= dict.fromkeys(error.faults)
    if faults.found:
        raise ContentError(*sorted(faults.found, key=lambda fault: fault.line or 0))
    now = {counter.address: counter for counter in read.roll.counters}
    changes = {}
    for mark in read.layers[-1].marks:
        before = edition.roll.find(mark.address[1:-1])
        rating = before.rating(mark.address[-1])
        after = now.get(before.address)
        value = after.value(rating) if after else mark.after
        if value != mark.before:
            changes[mark.address] = value
    return draft.update(changes)


def _differences(
    counter: Rated, columns: list[str | None], row: _Row, faults: Faults
) -> Iterator[tuple[str, Node]]:
    ratings, (line, texts) = {each.key: each for each in counter.table.ratings}, row
    for index, text in enumerate(texts):
        key = columns[index] if index < len(columns) else ""
        if not text or key in (NAME, None):
            continue
        if not key:
            faults.add(t("'{text}' stands in a column with no heading", text=text[:40]), line)
        elif key not in ratings:
            faults.add(t("{name} has no '{key}'", name=counter.name[-1], key=key), line)
        elif (text := _plain_number(text)) != _written(counter.value(ratings[key])):
            value = None if folded(text) == _NONE else scalar(text)
            yield STEP.join((*counter.name, key)), Node(value, line)


def _plain_number(text: str) -> str:
    """A spreadsheet writes 3 as 3,0 or +3, and −1 with a true minus."""
    number = _NUMBER.fullmatch(text.replace("−", "-").replace("–", "-"))
    return str(int(number[1] + number[2])) if number else text


def _header(names: list[str], edition: Edition, line: int, faults: Faults) -> list[str | None]:
    """Each column's key: empty where it has no heading, None where its heading is wrong."""
    columns: list[str | None] = []
    for name in names[:MOST_FAULTS]:
        try:
            key = name and choose(t("column"), name, [NAME, *_columns(edition)])
            if key and key in columns:
                raise Invalid(t("'{key}' is given twice", key=key))
            columns.append(key)
        except Invalid as error:
            faults.add(error.cause, line)
            columns.append(None)
    return columns


def _table(path: Path) -> list[_Row]:
    """The header and the rows below it. The header shows what parts the columns."""
    text = read_text(path, LARGEST_CSV)
    for delimiter in ",;\t|":
        reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows: list[_Row] = []
        try:
            for count, row in enumerate(reader):
                cells = [" ".join(cell.split()) for cell in row]
                if any(cells) if rows else matching(NAME, cells[:20]) and sum(map(bool, cells)) > 1:
                    rows.append((reader.line_num, cells))
                elif not rows and count >= _MOST_ROWS_ABOVE:
                    break
        except csv.Error as error:
            cause = t("not valid CSV: {cause}", cause=str(error))
            raise ContentError(Fault(cause, path, reader.line_num)) from error
        if rows:
            return rows
    cause = t(
        "no row has the heading '{name}' and a rating’s; save a spreadsheet as CSV", name=NAME
    )
    raise ContentError(Fault(cause, path))
