"""Long reckonings that can be left between two small pieces, so that the window never waits."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""It yields wherever it may be left, and returns its result."""


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def done(result: T) -> Work[T]:
    yield from ()
    return result
