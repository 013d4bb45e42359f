"""What each place is worth to a unit: what it could do from there, suffer there, and gain by it.

These are a general's estimates, made for a hundred places at once. The attacks that are then made
are weighed by the rules themselves, in `fights`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy
import shapely

from cvgame.engine.poses import INCH
from cvgame.games.valour.ground import CONTACT
from cvgame.games.valour.opponent.blocks import Blocks, row
from cvgame.games.valour.opponent.exchange import Exchange
from cvgame.games.valour.opponent.fights import Fights
from cvgame.games.valour.opponent.land import Table, land_of
from cvgame.games.valour.opponent.tasks import Aim, Tasks, pace
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour

_ENEMIES = _FRIENDS = 7
_NO_ROOM = -(10**6)
_UPHILL, _BESIDE_A_MATE, _CROWDED, _UNREADY = 10, 20, 25, 20
_DRIFT = 7
"""For each inch towards the fighting, when it has no objective."""

# In hundredths:
_OFFENCE, _DANGER = 90, 80
_PROGRESS = 14
"""Of its objective's stake, for each turn's march."""
_TOO_LATE = 40
"""Of the stake, where it could no longer arrive."""
_CLAIMS = (100, 25, 10)
"""Of the stake, for being there in its last turn, in the one before, and earlier."""


class Prospect(NamedTuple):
    """Each has an entry for each place."""

    worth: Table
    danger: Table
    offence: Table
    task: Table
    covered: Table


class Prospects:
    """Serves one position."""

    def __init__(self, game: Valour, fights: Fights, tasks: Tasks) -> None:
        self.game, self.fights, self.tasks, self.land = game, fights, tasks, land_of(game.ground)

    def weigh(self, unit: Unit, places: Sequence[Unit], aim: Aim, ignored: str = "") -> Prospect:
        """`places` are the unit as it might stand; `ignored` is an enemy it will have fought."""
        game = self.game
        mine = Blocks(row(game, each) for each in places)
        friends = [each for each in game.army(unit.side) if each.id != unit.id]
        friends = sorted(friends, key=lambda each: game.gap(unit, each))[:_FRIENDS]
        enemies = [each for each in game.closest_enemies(unit) if each.id != ignored][:_ENEMIES]
        danger = offence = covered = numpy.zeros(len(places))
        worth, barred = self._room(mine, places, friends)
        if enemies:
            exchange, later = (
                Exchange(self.fights, places, friends, enemies),
                bool(self.tasks.later),
            )
            offence, (danger, covered) = exchange.offence() * later, exchange.danger()
            worth, barred = worth - exchange.masking() * later, barred | exchange.too_near()
            danger = danger * bool(self.tasks.replies)
        task = self._task(unit, places, mine, aim, offence)
        barred[[at for at, each in enumerate(places) if each.post or not at]] = False
        worth = worth + task + (_OFFENCE * offence - _DANGER * danger) // 100 + _NO_ROOM * barred
        return Prospect(worth.astype(numpy.int64), danger, offence, task, covered)

    def _room(
        self, mine: Blocks, places: Sequence[Unit], friends: list[Unit]
    ) -> tuple[Table, Table]:
        """The worth of height and of its brigade's company (8.2.3); and where it has no room."""
        game, land, brigade = self.game, self.land, places[0].brigade
        off = ((mine.points < 0) | (mine.points > game.ground.box[2:])).any(axis=(1, 2))
        barred = off | (land.closed[land.cells(mine.middle)] > 0)
        worth = _UPHILL * (land.hills[land.cells(mine.front)] > 0)
        worth -= _UNREADY * numpy.array([game.formed(each, "march column") for each in places])
        if afield := [each for each in friends if not each.post]:
            gaps = mine.compare(Blocks(row(game, each) for each in afield))[0]
            barred |= (gaps <= CONTACT).any(axis=1)
            own = numpy.array([each.brigade == brigade for each in afield])
            worth += _BESIDE_A_MATE * ((gaps <= 3 * INCH) & own).any(axis=1)
            worth -= _CROWDED * (gaps <= INCH).sum(axis=1)
        if mates := [
            u for u in game.find(game.battle.brigades[brigade].units) if u.id != places[0].id
        ]:
            # 6.2.2: one leader can reach units that are some 24″ apart.
            apart = mine.distances(numpy.array([[(u.x, u.y)] for u in mates])).max(axis=1)
            worth = worth - ((apart - 26 * INCH) // 10).clip(0, 60)
        return worth, barred

    def _task(
        self, unit: Unit, places: Sequence[Unit], mine: Blocks, aim: Aim, offence: Table
    ) -> Table:
        game, later, post = self.game, self.tasks.later, aim.goal.post if aim.goal else ""
        site = shapely.get_coordinates(aim.site.shape.segmentize(INCH))
        beyond = (mine.distances(site[None])[:, 0] - aim.within + 10).clip(0)
        march = self.land.march(aim.site, aim.within, mine.front) - INCH
        posted = numpy.array([bool(each.post) for each in places])
        left = numpy.where(posted, beyond, numpy.maximum(beyond, march * (beyond > 0)))
        if not aim.stake:
            left = (left - 3 * INCH).clip(0) * bool(later)
            if game.profile(unit).arm == "artillery":
                left = left // 2 + 6 * INCH * (offence == 0) * bool(later)
            return -left * _DRIFT // INCH
        inside = numpy.array([each.post == post for each in places]) if post else left == 0
        turns = left / pace(game, unit) + 0.6 * (~inside & (posted | bool(post)))
        garrisoned = bool(post) and game.garrison(post) not in (
            None,
            game.position.units.get(unit.id),
        )
        rate = _PROGRESS * (2 if post and not garrisoned else 1)
        late = numpy.ceil(left / pace(game, unit)) + (bool(post) & ~inside) > later
        claim = _CLAIMS[min(later, 2)]
        percent = claim * inside - (rate * turns + _TOO_LATE * late) * bool(later)
        return (aim.stake * percent / 100).round()
