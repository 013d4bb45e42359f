"""Every game. A new one adds its line here."""

from collections.abc import Mapping

from cvgame.engine.rules import Game
from cvgame.games.gcacw.game import GcacwGame
from cvgame.games.glory.game import GloryGame
from cvgame.games.people.game import PeopleGame
from cvgame.games.valley.game import ValleyGame
from cvgame.games.valour.game import ValourGame

_GAMES: tuple[Game, ...] = (
    ValleyGame(),
    GcacwGame(),
    PeopleGame(),
    ValourGame(),
    GloryGame(),
)  # fmt: skip

GAMES: Mapping[str, Game] = {game.id: game for game in _GAMES}
