"""Every counter of a game, under the short name that corrections and spreadsheets give it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cvgame.content.box import EACH, Box, Rating, RatingTable
from cvgame.content.corrections import STEP, Address
from cvgame.content.faults import unknown
from cvgame.content.naming import ambiguous, children, choose, plain
from cvgame.content.schema import Invalid
from cvgame.engine.stored import Json
from cvgame.engine.words import t


class Rated(NamedTuple):
    table: RatingTable
    name: Address
    """No longer than it must be, so that it survives a change in the order of battle."""
    known_as: Address
    """Every name that it lies under."""
    address: Address
    entry: Json

    def value(self, rating: Rating) -> Json:
        value = self.entry
        for name in rating.path:
            value = value[children(value)[name]]
        return value

    def rating(self, key: str) -> Rating:
        ratings = {each.key: each for each in self.table.ratings}
        return ratings[choose(t("rating"), key, ratings)]


class Roll:
    def __init__(self, box: Box, parts: Mapping[str, Json]) -> None:
        found = [
            Rated(table, (*names[: min(1, len(names) - 1)], names[-1]), (table.word, *names), *rest)
            for table in box.ratings
            for names, *rest in _entries(parts, table.path)
        ]
        self._namesakes: dict[str, list[Rated]] = defaultdict(list)
        for each in found:
            self._namesakes[plain(each.name[-1])].append(each)
        self.counters = [self._distinct(each) for each in found]
        self._namesakes.clear()
        for each in self.counters:
            self._namesakes[plain(each.name[-1])].append(each)

    def _fitting(self, name: Address) -> list[Rated]:
        wanted = set(map(plain, name[:-1]))
        namesakes = self._namesakes.get(plain(name[-1]), ())
        return [each for each in namesakes if wanted <= set(map(plain, each.known_as[:-1]))]

    def _distinct(self, counter: Rated) -> Rated:
        *first, last = counter.name
        for word in counter.known_as[:-1]:
            if len(self._fitting((*first, word, last))) < len(self._fitting((*first, last))):
                first.append(word)
        return counter._replace(name=(*first, last))

    def find(self, name: Address) -> Rated:
        """Raises `Invalid` unless the name fits one counter."""
        found, written = self._fitting(name), STEP.join(name)
        if len(found) == 1:
            return found[0]
        start = f"{name[-1].casefold()} "
        longer = [each for each in self.counters if each.name[-1].casefold().startswith(start)]
        if len(found or longer) > 1:
            raise Invalid(ambiguous(written, [STEP.join(each.name) for each in found or longer]))
        if len(name) == 1:
            raise Invalid(
                unknown(t("unit"), written, [c.name[-1] for c in longer or self.counters])
            )
        raise Invalid(unknown(t("unit"), written, [STEP.join(c.name) for c in self.counters]))


def _entries(value: Json, path: Address) -> Iterator[tuple[Address, Address, Json]]:
    """The names that stood for `EACH`, the whole address, and what is there."""
    if not path:
        yield (), (), value
        return
    for name, step in children(value).items():
        if path[0] in (EACH, name):
            for names, address, entry in _entries(value[step], path[1:]):
                yield (name, *names) if path[0] == EACH else names, (name, *address), entry
