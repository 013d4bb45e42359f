"""Answers that outlive an action, for as long as what they were worked out from stands."""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter, is_
from typing import Any, TypeAlias, TypeVar, cast

Q = TypeVar("Q", bound=Callable[..., Any])

Memory: TypeAlias = dict[tuple[Any, ...], tuple[Any, Any]]
"""For each query and its arguments, the last position asked about, and the answer."""


def remembered(*fields: str) -> Callable[[Q], Q]:
    """Keep the last answer of a query of the referee that reads only these fields of the position.

    The referee has a `memory`, which all of one scenario share. A position is never changed in
    place, so an answer holds while each field is the very same object. The other arguments are
    positional, hashable and few. Callers share the answer and must not change it.
    """
    read = attrgetter(fields[0], *fields)  # always a tuple

    def decorate(query: Any) -> Any:
        @wraps(query)
        def recall(game: Any, *arguments: Any) -> Any:
            key, position = (query, arguments), game.position
            last = game.memory.get(key)
            if last is not None and last[0] is position:
                return last[1]
            if last is not None and all(map(is_, read(last[0]), read(position))):
                answer = last[1]
            else:
                answer = query(game, *arguments)
            game.memory[key] = position, answer
            return answer

        query.reads, query.recall = fields, recall  # for the tests of staleness
        return recall

    return cast(Callable[[Q], Q], decorate)
