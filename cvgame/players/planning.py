"""The parts of planning that do not depend on the game."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from cvgame.engine.generator import Generator

F = TypeVar("F", bound=Hashable)
T = TypeVar("T", bound=Hashable)


def assign(
    forces: Iterable[F], tasks: Iterable[T], worth: Callable[[F, T, list[F]], float]
) -> dict[F, T]:
    """Give tasks to forces, the best pairing first. A force that nothing is worth gets none.

    `worth` is told who already has the task, and so decides whether more should join them.
    """
    crews: dict[T, list[F]] = {task: [] for task in tasks}
    worths = {(force, task): worth(force, task, []) for force in forces for task in crews}
    given: dict[F, T] = {}
    while worths and worths[best := max(worths, key=worths.__getitem__)] > 0:
        force, task = best
        given[force] = task
        crews[task].append(force)
        worths = {
            (other, each): worth(other, each, crews[each]) if each == task else value
            for (other, each), value in worths.items()
            if other != force
        }
    return given


def portfolio(pairings: list[tuple[float, int, int]], encore: float, support: float) -> float:
    """What (worth, force, task) pairings come to, when the best are taken first.

    A force's second task counts by `encore`, and a task's second force by `support`.
    """
    forces: dict[int, float] = {}
    tasks: dict[int, float] = {}
    total = 0.0
    for worth, force, task in sorted(pairings, reverse=True):
        if share := forces.get(force, 1.0) * tasks.get(task, 1.0):
            total += worth * share
            forces[force] = 0.0 if force in forces else encore
            tasks[task] = 0.0 if task in tasks else support
    return total


def mixed_choice(payoffs: Sequence[Sequence[float]], generator: Generator) -> int:
    """A row to play against a column chosen in secret, drawn so that no guess of it pays.

    Each player in turn gives the best reply to all that the other has played so far.
    """
    rows, columns = range(len(payoffs)), range(len(payoffs[0]))
    gains, costs = [sum(row) for row in payoffs], [0.0 for _ in columns]
    played = []
    for _ in range(60):
        played.append(row := max(rows, key=gains.__getitem__))
        costs = [costs[each] + payoffs[row][each] for each in columns]
        column = min(columns, key=costs.__getitem__)
        gains = [gains[each] + payoffs[each][column] for each in rows]
    return generator.choice(played[20:])
