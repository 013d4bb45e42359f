"""Every game. A new one adds its line here."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from cvgame.engine.rules import Game

_CLASSES = {
    "valley": "ValleyGame",
    "gcacw": "GcacwGame",
    "people": "PeopleGame",
    "valour": "ValourGame",
    "glory": "GloryGame",
}
"""Each id is a folder, whose `game.py` holds that class, and whose `__init__.py` its `TITLE`."""


@cache
def _game(name: str) -> Game:
    class_name = _CLASSES[name]
    game: Game = getattr(import_module(f"cvgame.games.{name}.game"), class_name)()
    return game


class _Games(Mapping[str, Game]):
    """A game is imported when it is first asked for, since most commands need only one."""

    def __getitem__(self, name: str) -> Game:
        return _game(name)

    def title(self, name: str) -> str:
        """Without importing the game's rules."""
        return str(import_module(f"cvgame.games.{name}").TITLE)

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


GAMES: Mapping[str, Game] = _Games()
