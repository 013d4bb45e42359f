"""AGA adv 8.3 and SJW adv 9.3: which units are in supply."""

from collections.abc import Callable, Container, Iterable, Iterator

from cvgame.boards.search import spread
from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Choice, Pick
from cvgame.engine.sides import CONFEDERATE, UNION, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import campaign_of, county, hexes, infantry, note, record
from cvgame.games.gcacw.campaign.depots import depots
from cvgame.games.gcacw.campaign.rail import open_line
from cvgame.games.gcacw.campaign.record import STIRRED
from cvgame.games.gcacw.campaign.scenario import Depot
from cvgame.games.gcacw.leaders import Regroup
from cvgame.games.gcacw.position import Ids, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, names

HIGHWAYS = frozenset(("road", "pike", "railroad"))
ROADS = frozenset(("road", "pike"))
FED_BY_A_DEPOT = 2


def supply_rule(game: Gcacw) -> str:
    return "AGA adv 8.3" if game.hooks.module == "aga" else "SJW adv 9.3"


def along(
    game: Gcacw, kinds: frozenset[str], cut: Container[str]
) -> Callable[[str], Iterator[str]]:
    """Steps along routes of these kinds. A flooded ford still serves; a broken bridge does not."""
    country, position = game.country, game.position
    dry = country.terrain(False, False, position.destroyed, position.pontoons)

    def exits(place: str) -> Iterator[str]:
        return (p for p in dry.steps(place) if p not in cut and country.features(place, p) & kinds)

    return exits


def cut_by(game: Gcacw, side: Side, foes: Iterable[Unit]) -> set[str]:
    """Their hexes, and their zones where no friend stands."""
    foes = list(foes)
    zones = {place for unit in foes for place in game.terrain.zone(unit.place)}
    return (zones - game.stacks(side).keys()) | {unit.place for unit in foes}


def _stocked(game: Gcacw, place: str, depot: Depot) -> bool:
    """A Confederate depot needs an open railroad, which only entrenched infantry cuts."""
    campaign = campaign_of(game)
    cut = {unit.place for unit in infantry(game, UNION) if unit.works > 1}
    head = campaign.hex(depot.via) if depot.via else place
    line = open_line(game, hexes(game, campaign.scenario.railheads), cut.__contains__)
    return head in line and (head == place or place in spread([head], along(game, ROADS, cut)))


def sources(game: Gcacw, side: Side) -> list[tuple[set[str], int]]:
    """1861: where each line may end, and how long it may be."""
    campaign, turn = campaign_of(game), game.position.turn
    paths = campaign.tables.supply_paths
    length = paths.union if side == UNION else paths.confederate
    found = [
        ({place}, paths.short if depot.short_on == turn else length)
        for place, depot in depots(game, side).items()
        if side == UNION or _stocked(game, place, depot)
    ]
    for depot in campaign.scenario.depots:
        if depot.side == side and depot.beyond:
            found.append((set(hexes(game, depot.beyond)), length - depot.distance))
    return found


def fed_hexes(game: Gcacw, side: Side) -> set[str]:
    """1861: those with a short enough road to a depot; the first step may leave the road."""
    cut = cut_by(game, side, infantry(game, enemy_of(side)))
    position, fed = game.position, set()
    dry = game.country.terrain(False, False, position.destroyed, position.pontoons)
    for places, most in sources(game, side):
        reach = spread(places - cut, along(game, HIGHWAYS, cut), most)
        fed |= {p for place, n in reach.items() if n < most for p in dry.steps(place)} | set(reach)
    return fed


def traced(game: Gcacw, side: Side) -> Ids:
    fed = fed_hexes(game, side)
    return ids(unit for unit in game.army(side) if unit.place in fed)


def fed_counties(game: Gcacw, side: Side) -> set[str]:
    campaign = campaign_of(game)
    fed = set(campaign.tables.home_counties)
    if side == UNION:
        taken = {unit.place for unit in infantry(game, CONFEDERATE)}
        line = open_line(game, hexes(game, campaign.scenario.railheads), lambda place: False)
        heads = (depots(game, UNION).keys() - taken) | game.country.stations.intersection(line)
        fed = {county(game, place) for place in heads}
    return fed


def _by_county(game: Gcacw, side: Side) -> Ids:
    fed = fed_counties(game, side)
    return ids(unit for unit in game.army(side) if county(game, unit.place) in fed)


def _excused(game: Gcacw, unit: Unit) -> bool:
    campaign = campaign_of(game)
    for each in campaign.scenario.supplied:
        today = each.turn == game.position.turn if each.turn else STIRRED not in unit.tags
        traces = not each.traced_on or unit.id in record(game).traced
        if today and traces and campaign.matches(each, unit):
            return True
    return False


def trace_early(game: Gcacw) -> None:
    """AGA S7.15."""
    if any(each.traced_on == game.position.turn for each in campaign_of(game).scenario.supplied):
        note(game, traced=(*traced(game, UNION), *traced(game, CONFEDERATE)))


@stored("gcacw.check-supply")
class CheckSupply(Step[Gcacw]):
    side: Side
    fed: Ids = ()
    """The units that have been chosen to live on a captured depot."""

    def hungry(self, game: Gcacw) -> list[Unit]:
        trace = traced if game.hooks.module == "aga" else _by_county
        fed = {*trace(game, self.side), *self.fed}
        return [u for u in game.army(self.side) if u.id not in fed and not _excused(game, u)]

    def _at_depots(self, game: Gcacw) -> list[list[Unit]]:
        if game.hooks.module == "aga" or self.side == UNION:
            return []
        hungry, settled = self.hungry(game), {unit.place for unit in game.find(self.fed)}
        places = [place for place in depots(game, UNION) if place not in settled]
        return [[unit for unit in hungry if unit.place == place] for place in places]

    def ask(self, game: Gcacw) -> Decision | None:
        for stack in self._at_depots(game):
            if len(stack) > FED_BY_A_DEPOT:
                among = tuple(Choice(unit.id, unit.name, (unit.id,)) for unit in stack)
                offer = Pick("feed", t("Feed these"), among, FED_BY_A_DEPOT, FED_BY_A_DEPOT)
                prompt = t("Choose the two units that the captured depot feeds.")
                focus = (stack[0].place,)
                return Decision(self.side, prompt, supply_rule(game), (offer,), focus=focus)
        return None

    def answer(self, game: Gcacw, offer: str, answer: Ids) -> Steps:
        return (CheckSupply(self.side, (*self.fed, *answer)),)

    def run(self, game: Gcacw) -> Steps:
        feasting = {unit.id for stack in self._at_depots(game) for unit in stack}
        hungry = [unit for unit in self.hungry(game) if unit.id not in feasting]
        game.update(game.army(self.side), unsupplied=False)
        game.update(hungry, unsupplied=True)
        text = t("Out of supply: {names}.", names=names(hungry))
        game.log("supply", supply_rule(game), text if hungry else t("All in supply."), self.side)
        for unit in hungry:
            if unit.unsupplied:
                game.update([unit], disorganized=True)
                game.lose(unit, 1, "other")
        return (Regroup(),)
