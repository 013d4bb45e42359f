"""8.5 and 8.7: work that costs movement points: bridges, rails and trains."""

from functools import partial

from cvgame.boards.hexboard import hexside
from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.words import Words, halves, t
from cvgame.games.valley.activation import spend, too_dear
from cvgame.games.valley.lincoln import note_bridge
from cvgame.games.valley.position import MP, Unit
from cvgame.games.valley.referee import Valley, ids, names, strength

BRIDGE_CREW = 5
RAIL_CREW = 3
WORK = t("Work")


def enemy_at_bridge(game: Valley, side: Side, *banks: str) -> bool:
    return any(game.at(bank, enemy_of(side)) for bank in banks)


def no_bridge_crew() -> Refusal:
    return Refusal("8.5", t("A bridge needs one unit of at least {n} SP.", n=BRIDGE_CREW))


def burnings(game: Valley, key: str, units: list[Unit]) -> list[Plan]:
    side, place = units[0].side, units[0].place
    banks = game.campaign.terrain.bridges_at(place)
    if not banks or not strength(units) or units[0].entrained:
        return []
    plans = []
    for other in banks:
        bridge = hexside(place, other)
        if bridge in game.position.bridges:
            continue
        great = bridge in game.terrain.potomac and "railroad" in game.board.features(place, other)
        cost = MP * ((4 if great else 3) + enemy_at_bridge(game, side, place, other))
        # The most junior unit that can do it, so that the others keep their points.
        crews = [unit for unit in reversed(units) if unit.strength >= BRIDGE_CREW]
        able = [unit for unit in crews if not too_dear(game, [unit], cost, "8.5")]
        offer = Option(
            f"burn:{key}:{other}",
            t("Burn the bridge to {place} ({cost} MP)", place=game.label(other), cost=halves(cost)),
            (place, other),
            rule="8.5",
            menu=WORK,
            barred=too_dear(game, (able or crews)[:1], cost, "8.5") if crews else no_bridge_crew(),
            weight=5,
        )
        plans.append(Plan(offer, partial(_burn, able[:1], other, cost)))
    return plans


def _burn(crew: list[Unit], other: str, cost: int, game: Valley, answer: None) -> None:
    unit, position = crew[0], game.position
    bridge = hexside(unit.place, other)
    spend(game, crew, cost)
    game.set(bridges=position.bridges | {bridge: 0}, moves=position.moves + 1)
    text = t(
        "{name} burns the bridge between {here} and {there}.",
        name=unit.name,
        here=game.label(unit.place),
        there=game.label(other),
    )
    game.log("bridge", "8.5", text, unit.side, pieces=ids(crew), places=(unit.place, other))
    note_bridge(game, bridge)


def rail_work(game: Valley, key: str, units: list[Unit]) -> list[Plan]:
    place = units[0].place
    if not game.campaign.terrain.on_railroad(place) or units[0].entrained or not strength(units):
        return []
    crew = [unit for unit in units if unit.strength]
    cuts, where = game.position.cuts, game.label(place)
    cost = MP * (4 if place in cuts else 3)
    barred = too_dear(game, crew, cost, "8.5")
    if strength(crew) < RAIL_CREW:
        barred = Refusal("8.5", t("Work on rails needs at least {n} SP.", n=RAIL_CREW))
    if place in cuts:
        verb, label = "relay", t("Repair the rails at {place} (4 MP)", place=where)
        beside = [
            other for line in game.terrain.railroads.values() for other in line.get(place, ())
        ]
        if all(other in cuts or game.terrain.unbridged(place, other) for other in beside):
            barred = Refusal("8.5", t("Rails are repaired outward from sound track."))
    else:
        verb, label = "cut", t("Cut the rails at {place} (3 MP)", place=where)
    offer = Option(f"{verb}:{key}", label, (place,), rule="8.5", menu=WORK, barred=barred, weight=5)
    return [Plan(offer, partial(_work_rails, crew, cost))]


def _work_rails(crew: list[Unit], cost: int, game: Valley, answer: None) -> None:
    place, cuts = crew[0].place, game.position.cuts
    spend(game, crew, cost)
    if place in cuts:
        game.set(cuts=tuple(cut for cut in cuts if cut != place))
        text = t("The rails at {place} are repaired.", place=game.label(place))
    else:
        game.set(cuts=(*cuts, place))
        text = t("The rails at {place} are cut.", place=game.label(place))
    game.log("rails", "8.5", text, crew[0].side, pieces=ids(crew), places=(place,))


def train_orders(game: Valley, key: str, units: list[Unit]) -> list[Plan]:
    """8.7"""
    side, place = units[0].side, units[0].place
    if not game.campaign.terrain.on_railroad(place):
        return []
    if not (units := [unit for unit in units if unit.mobile]):
        return []
    barred = too_dear(game, units, MP, "8.7")
    if units[0].entrained:
        offer = Option(f"detrain:{key}", t("Detrain (1 MP)"), rule="8.7", barred=barred, weight=30)
        return [Plan(offer, partial(_board, units, t("{units}: detrained.", units=names(units))))]
    if place not in game.terrain.railroads[side]:
        line = game.charts.railroads[side]
        barred = Refusal("8.7", t("Your trains run only on the {name}.", name=line))
    elif place in game.position.cuts:
        barred = Refusal("8.7", t("The rails here are cut."))
    elif game.engaged(side, place):
        barred = Refusal("8.7", t("Nobody entrains in the enemy’s presence."))
    label = t("Entrain at {place} (1 MP)", place=game.label(place))
    offer = Option(f"entrain:{key}", label, (place,), rule="8.7", menu=WORK, barred=barred)
    return [Plan(offer, partial(_board, units, t("{units}: entrained.", units=names(units))))]


def _board(units: list[Unit], text: Words, game: Valley, answer: None) -> None:
    spend(game, units, MP)
    game.update(units, entrained=not units[0].entrained)
    game.log("train", "8.7", text, units[0].side, pieces=ids(units), places=(units[0].place,))
