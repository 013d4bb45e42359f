"""AGA adv 9.0: the surrender of Harpers Ferry; and S7.14, Patterson's posture."""

from cvgame.boards.search import spread
from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Event, Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.sides import CONFEDERATE, UNION
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import campaign_of, infantry, note, record, scenario_of
from cvgame.games.gcacw.campaign.counts import holds
from cvgame.games.gcacw.campaign.regions import column, row
from cvgame.games.gcacw.campaign.supply import HIGHWAYS, along, cut_by
from cvgame.games.gcacw.campaign.wording import POSTURES
from cvgame.games.gcacw.hooks import Hooks
from cvgame.games.gcacw.position import Unit
from cvgame.games.gcacw.referee import Gcacw

RULE, POSTURE_RULE = "AGA adv 9.0", "AGA S7.14"
POSTURE = "posture"
CHOSEN = ("timid", "cautious", "aggressive")
UNSEEN = ("secret", "secret-roll")
EAST_EDGE = 58


def besieged(game: Gcacw) -> list[Unit]:
    campaign = campaign_of(game)
    table, grid = campaign.tables.harpers_ferry, game.board.grid
    town = campaign.hex(table.hex)
    near = [u for u in game.army(UNION) if town and grid.distance(u.place, town) <= table.radius]
    if not near:
        return []
    cut = cut_by(game, UNION, game.army(CONFEDERATE))
    edges = {p for p in game.country.area if row(p, "W") == 1 or column(p) == EAST_EDGE}
    reach, roads = spread(edges - cut, along(game, HIGHWAYS, cut)), along(game, HIGHWAYS, ())

    def across_country(place: str) -> list[str]:
        """A unit off the roads may walk to one, but then must keep to them."""
        return [] if any(roads(place)) else [p for p in game.terrain.steps(place) if p not in cut]

    return [u for u in near if reach.keys().isdisjoint(spread([u.place], across_country))]


@stored("gcacw.harpers-ferry")
class HarpersFerry(Rolling[Gcacw, bool]):
    def dice(self, game: Gcacw) -> Dice | None:
        campaign = campaign_of(game)
        if not besieged(game):
            return None
        guns = {unit.place for unit in infantry(game, CONFEDERATE) if unit.artillery}
        modifiers = tuple(
            Modifier(bonus, t("guns at {place}", place=game.label(campaign.hex(name))), RULE)
            for name, bonus in campaign.tables.harpers_ferry.heights.items()
            if campaign.hex(name) in guns
        )
        return Dice(CONFEDERATE, t("Harpers Ferry is surrounded"), RULE, 2, modifiers)

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        falls = throw.total >= campaign_of(game).tables.harpers_ferry.surrender
        return Reading(falls, t("surrender") if falls else t("it holds out"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        for unit in besieged(game) if effect else ():
            game.remove(*game.leaders(UNION, unit.place))
            game.lose(unit, unit.manpower, "combat")
        return ()


@stored("gcacw.roll-posture")
class RollPosture(Rolling[Gcacw, str]):
    def ask(self, game: Gcacw) -> Decision | None:
        asked = Rolling.ask(self, game)
        return asked and replace(asked, secret=posture_is_secret(game.hooks))

    def dice(self, game: Gcacw) -> Dice:
        return Dice(UNION, t("Patterson’s posture"), POSTURE_RULE)

    def read(self, game: Gcacw, throw: Throw) -> Reading[str]:
        posture = campaign_of(game).tables.postures[throw.total - 1]
        return Reading(posture, POSTURES[posture])

    def apply(self, game: Gcacw, effect: str) -> Steps:
        note(game, posture=effect)
        return ()


@stored("gcacw.choose-posture")
class ChoosePosture(Step[Gcacw]):
    def ask(self, game: Gcacw) -> Decision:
        offers = tuple(Option(each, POSTURES[each], rule=POSTURE_RULE) for each in CHOSEN)
        prompt = t("Choose Patterson’s posture in secret.")
        return Decision(UNION, prompt, POSTURE_RULE, offers, secret=True)

    def answer(self, game: Gcacw, offer: str, answer: None) -> Steps:
        note(game, posture=offer)
        return ()


def posture_is_secret(hooks: Hooks) -> bool:
    return hooks.options.get(POSTURE) in UNSEEN


def hush_posture(game: Gcacw, event: Event) -> Event:
    if event.kind == "roll" and event.rule == POSTURE_RULE and posture_is_secret(game.hooks):
        return replace(event, secret_of=UNION, cover=t("Patterson’s posture is rolled in secret."))
    return event


def watch_the_valley(game: Gcacw) -> None:
    """Noted whatever the posture is, so that the note betrays nothing."""
    test = scenario_of(game).posture_eases
    if test and not record(game).eased_on and holds(game, test):
        note(game, eased_on=game.position.turn)
        text = t("The Valley has emptied: a cautious Patterson is freer in two days.")
        game.log("release", POSTURE_RULE, text, UNION)
