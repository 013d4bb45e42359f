"""What every kind of board can tell the layers that do not care which kind it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from cvgame.engine.scene import Provenance
from cvgame.engine.words import Words, t

Point: TypeAlias = tuple[float, float]
"""x grows to the right and y downward; neighbouring hexes are one unit apart."""

COMPASS = (
    t("north"),
    t("north-east"),
    t("east"),
    t("south-east"),
    t("south"),
    t("south-west"),
    t("west"),
    t("north-west"),
)


class PlaceFacts(NamedTuple):
    id: str
    name: str | None
    terrain: str
    links: tuple[tuple[str, tuple[str, ...]], ...]
    """Each neighbour, with the features that lie on the way to it."""


class Board(ABC):
    id: str
    title: Words
    provenance: Provenance

    @abstractmethod
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of the places."""

    @abstractmethod
    def centre(self, place: str) -> Point: ...

    @abstractmethod
    def outline(self, place: str) -> tuple[Point, ...]: ...

    @abstractmethod
    def place_at(self, point: Point) -> str | None: ...

    @abstractmethod
    def find(self, name: str) -> str | None:
        """The place that somebody has written, however it is spelled."""

    @abstractmethod
    def bearing(self, direction: int) -> float:
        """A direction in degrees, clockwise from the top of the sheet."""

    @abstractmethod
    def label(self, place: str) -> str:
        """A place as a player would say it: "Staunton (2207)"."""

    @abstractmethod
    def facts(self) -> Iterable[PlaceFacts]: ...
