"""6.1, 6.3 and 6.5: a move by water, and running the guns."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from cvgame.engine.chance import Reading
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, UNION
from cvgame.engine.steps import Dice, Rolling, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.advance import Advance
from cvgame.games.people.position import March
from cvgame.games.people.referee import People
from cvgame.games.people.troops import room
from cvgame.games.people.waters import Voyage, naval_control, river_voyages, voyages
from cvgame.games.people.ways import Jumps

RIVER_ARMY: Final = 9
PASSING_ROLL: Final = 4


def landings(game: People, march: March) -> Mapping[str, Voyage]:
    """Each port at which a move by water may end."""
    start, grant = march.origin, march.grant
    if march.force.side == CONFEDERATE:
        rivers = river_voyages(game, start)
        return {port: way for port, way in rivers.items() if room(game, CONFEDERATE, port)}
    if march.kind == "army":
        return _army_landings(game, march)
    found = voyages(game, start, farragut=grant.farragut)
    return {port: found[port] for port in grant.ports if port in found} if grant.ports else found


def _army_landings(game: People, march: March) -> dict[str, Voyage]:
    """6.15"""
    start, general = march.origin, game.generals[march.leader]
    bay, rivers, found = game.charts.waters.chesapeake, game.board.having("river_port"), {}
    if start in bay and (general.strategy == 1 or "sails" in general.abilities):
        found = {port: way for port, way in voyages(game, start).items() if port in bay}
    if start in rivers and general.strategy == 1 and game.sp(march.force) <= RIVER_ARMY:
        inland = voyages(game, start, sea=False)
        found |= {port: way for port, way in inland.items() if port in rivers}
    return found


def sailings(game: People) -> Jumps:
    def find() -> dict[str, tuple[str, Words]]:
        return {
            port: ("!", t("by water, running the guns of {place}", place=way.guns))
            if way.guns
            else ("", t("by water"))
            for port, way in landings(game, game.march).items()
        }

    return Jumps(find, partial(_no_landing, game))


def _no_landing(game: People, place: str) -> Refusal:
    march, fort = game.march, game.war.guards.get(place)
    if place not in game.war.ports or place == march.origin:
        return Refusal("6.11", t("A move by water ends in another port."))
    if march.force.side == CONFEDERATE:
        if place in naval_control(game):
            return Refusal("6.51", t("The Union has naval control of {place}.", place=place))
        if not room(game, CONFEDERATE, place):
            return Refusal("6.83", t("A coastal fort holds only 1 Confederate SP."))
        return Refusal("6.52", t("No river free of Union gunboats, SP and forts leads there."))
    if march.grant.ports and place not in march.grant.ports:
        return Refusal("4.21", t("This move must end at one of: {ports}.", ports=march.grant.ports))
    if fort and game.fort(fort) == CONFEDERATE and not march.grant.farragut:
        return Refusal("6.13", t("{fort} guards the way to {place}.", fort=fort, place=place))
    if march.kind == "army":
        reason = t("An army sails only within the Chesapeake, or along rivers with up to 9 SP.")
        return Refusal("6.15", reason)
    return Refusal("6.22", t("An ironclad, a coastal fort or a second fort bars the way."))


def sail(game: People, port: str) -> Steps:
    voyage = landings(game, game.march)[port]
    if game.march.force.side == CONFEDERATE:
        return (Advance(voyage.path),)  # 6.52: it can be intercepted in any port on the way
    game.set_march(ran_guns=bool(voyage.guns or voyage.slipped))
    return (RunTheGuns(voyage.guns, port),) if voyage.guns else (Advance((port,)),)


@stored("people.run-the-guns")
class RunTheGuns(Rolling[People, bool]):
    fort: str
    port: str

    def dice(self, game: People) -> Dice:
        grant = game.march.grant
        mined = self.fort in game.position.torpedoes and not grant.farragut
        modifiers = (
            Modifier(grant.guns, t("admiral"), "6.31"),
            Modifier(-mined, t("torpedoes"), "6.31"),
        )
        label = t("Running the guns of {place} (on 4 or more)", place=self.fort)
        return Dice(UNION, label, "6.31", 1, modifiers, (self.fort,))

    def read(self, game: People, throw: Throw) -> Reading[bool]:
        passed = throw.total >= PASSING_ROLL
        return Reading(passed, t("the boats get by") if passed else t("the boats turn back"))

    def apply(self, game: People, effect: bool) -> Steps:
        game.set_march(halted=not effect, swept=self.fort in game.position.torpedoes)
        return (Advance((self.port,)),) if effect else ()
