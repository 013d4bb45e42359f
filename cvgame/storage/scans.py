"""The owner's own pictures of a map, kept in his folder with the points that align them."""

import hashlib
import re
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from cvgame.content.files import MEGABYTE, read_bytes, write_bytes, writing
from cvgame.content.loader import load
from cvgame.content.schema import Model, Name
from cvgame.content.writing import yaml_text
from cvgame.engine.board import Point
from cvgame.storage.home import data_folder

LARGEST_FILE = 50 * MEGABYTE
MOST_PICTURES = 6
MOST_PINS = 400
_INDEX = "pictures.yaml"
_KEPT = r"[0-9a-f]{16}\.[a-z]{3,4}"
"""Only such a name is read, so an index cannot reach outside its folder."""

Along = Annotated[float, Field(ge=-100_000, le=100_000)]


class Pin(NamedTuple):
    place: str
    at: Point
    """On the board."""
    pixel: Point


class Scan(NamedTuple):
    name: str
    """That of the file which it came from."""
    content: bytes
    pins: tuple[Pin, ...] = ()

    def __repr__(self) -> str:
        return f"Scan({self.name!r}, pins={self.pins})"


class _Pin(Model):
    place: Name
    at: tuple[Along, Along]
    pixel: tuple[Along, Along]


class _Picture(Model):
    name: Name
    file: Annotated[Name, Field(pattern=f"^{_KEPT}$")]
    pins: Annotated[tuple[_Pin, ...], Field(max_length=MOST_PINS)] = ()


class _Index(Model):
    format: Literal[1] = 1
    pictures: Annotated[tuple[_Picture, ...], Field(max_length=MOST_PICTURES)] = ()


def scans_folder(board: str) -> Path:
    return data_folder() / "maps" / re.sub(r"[^\w-]+", "-", board)


def read_scan(path: Path) -> Scan:
    return Scan(path.name, read_bytes(path, LARGEST_FILE))


def has_scans(board: str) -> bool:
    return (scans_folder(board) / _INDEX).is_file()


def kept_scans(board: str) -> tuple[Scan, ...]:
    """Raises `ContentError` if they cannot be read."""
    folder = scans_folder(board)
    return tuple(
        Scan(
            each.name,
            read_bytes(folder / each.file, LARGEST_FILE),
            tuple(Pin(pin.place, pin.at, pin.pixel) for pin in each.pins),
        )
        for each in (load(folder / _INDEX, _Index).pictures if has_scans(board) else ())
    )


def keep_scans(board: str, scans: tuple[Scan, ...]) -> None:
    """In the place of those that were kept."""
    folder = scans_folder(board)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    pictures = []
    for scan in scans:
        suffix = Path(scan.name).suffix.lower()
        file = hashlib.sha256(scan.content).hexdigest()[:16]
        file += suffix if re.fullmatch(_KEPT, file + suffix) else ".img"
        write_bytes(folder / file, scan.content)
        pins = [
            {"place": place, "at": [round(n, 3) for n in at], "pixel": [round(n, 1) for n in pixel]}
            for place, at, pixel in scan.pins
        ]
        pictures.append({"name": scan.name, "file": file, "pins": pins})
    write_bytes(folder / _INDEX, yaml_text({"format": 1, "pictures": pictures}).encode())
    wanted = [each["file"] for each in pictures] + [_INDEX] * bool(pictures)
    with writing(folder):
        for path in folder.iterdir():
            if path.name not in wanted and (re.fullmatch(_KEPT, path.name) or path.name == _INDEX):
                path.unlink()
