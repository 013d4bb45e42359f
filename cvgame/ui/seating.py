"""Who sits at the table, whose view lies on it, and when it is covered."""

from collections.abc import Mapping

from cvgame import players
from cvgame.engine.decisions import Decision
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES, Side, enemy_of
from cvgame.engine.view import View
from cvgame.storage.settings import Settings
from cvgame.ui import secrecy


class Seating:
    def __init__(self, match: Match, seats: Mapping[Side, str], settings: Settings) -> None:
        self._match, self._settings = match, settings
        self.seats: dict[Side, str] = {}
        self.players: dict[Side, players.Player | None] = {}
        self.awaited: Side | None = None
        """The side for which the table is covered."""
        self.alone: Side | None = None
        """The side whose player has said that the other is not looking."""
        self.private_map = False
        """The map shows something that the other player must not see."""
        self._asked_to_see = False
        for side in SIDES:
            self.seat(side, seats.get(side, players.HUMAN))

    @property
    def humans(self) -> list[Side]:
        return [side for side in SIDES if self.players[side] is None]

    def seat(self, side: Side, who: str) -> None:
        self.players[side] = players.make(who, side, self._match.seed, self._match.rules)
        self.seats[side], self.alone = who, None

    def turn_cards(self) -> None:
        self._asked_to_see, self.alone = self.alone is None, None

    def names(self, asked: Decision) -> bool:
        """A person is to say what they drew from a real deck."""
        typed = self._settings.typed_dice and not self._settings.auto_roll
        return typed and asked.side in self.humans and secrecy.is_draw(asked)

    def look(self) -> View:
        """Choose whose view is on the table, and whether the table is covered."""
        match, asked, humans = self._match, self._match.decision, self.humans
        self.awaited, self.private_map = None, False
        wanted, self._asked_to_see = self._asked_to_see, False
        if len(humans) == 1:
            return match.view(humans[0])
        if asked is None or not humans:
            return match.view(None)
        view = match.view(asked.side)
        own_secrets = match.view(enemy_of(asked.side)).hidden - view.hidden
        if not (self._settings.cover_secrets and (asked.secret or own_secrets)):
            self.alone = None
            return view
        onlooker = match.view(None)
        if self.alone == asked.side:
            self.private_map = secrecy.maps_differ(view, onlooker)
            return view
        self.alone = None
        wanted = wanted or (asked.secret and self.names(asked))
        if wanted or secrecy.needs_privacy(match, view, onlooker):
            self.awaited = asked.side
        return onlooker
