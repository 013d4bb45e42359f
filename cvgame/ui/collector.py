"""Keeps Python's collector from halting the window to look through a long game."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL = 2000, 10, 10

_in_charge = False


def take_charge() -> None:
    """Once the window stands. What has been made so far is never looked at again."""
    global _in_charge
    _in_charge = True
    gc.freeze()
    gc.set_threshold(*_USUAL)


@contextmanager
def opening(*, sweep: bool) -> Iterator[None]:
    """Around the opening of a game, all of which is kept. `sweep` frees the games before it."""
    if not _in_charge or not gc.get_threshold()[0]:
        yield
        return
    gc.set_threshold(0)  # Not `disable`, which is the thinker's switch.
    try:
        if sweep:
            gc.unfreeze()
            gc.collect()
        yield
    finally:
        take_charge()
