"""Changes to forces that many rules make: joining, losing SP, losing generals and armies."""

from typing import Final

from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, UNION, Side, enemy_of
from cvgame.engine.words import t
from cvgame.games.people.position import Force, Ids
from cvgame.games.people.referee import People, less, without

REMOUNT_TURNS: Final = 3
ORGANISER_RANGE: Final = 4
ORGANISER_WILL: Final = 5


def room(game: People, side: Side, place: str) -> int:
    """6.83: how many more SP a space can take. Only an island fort has a limit."""
    if side == CONFEDERATE and place in game.war.coastal_forts and not game.board.land[place]:
        return max(0, 1 - game.sp_at(place, side))
    return 99


def displace(game: People, side: Side, place: str) -> None:
    """5.74: enemy generals without SP give way to a force, and come back next turn."""
    enemy = game.at(place, enemy_of(side))
    if (enemy.generals or enemy.army) and not game.sp(enemy):
        eliminate(game, enemy, "5.74")


def which_army(game: People, arriving: Force) -> Decision | None:
    """5.24: two armies may not stay together. The answer is the marker that `join` keeps."""
    there = game.at(arriving.place, arriving.side)
    if not (arriving.army and there.army):
        return None
    offers = tuple(
        Option(army.army, t("Keep the {army}", army=game.title(army))) for army in (there, arriving)
    )
    prompt = t("Two armies meet at {place}. One is removed, with its generals.", place=there.place)
    return Decision(there.side, prompt, "5.24", offers, focus=(there.place,))


def join(game: People, force: Force, keep: str = "") -> None:
    """Add a force to whatever its side has in its space (5.35). One army marker stays (5.24)."""
    displace(game, force.side, force.place)
    there = game.at(force.place, force.side)
    if force.army and there.army and keep == force.army:
        there = _dissolve(game, there)
    elif force.army and there.army:
        force = _dissolve(game, force)
    led = there if there.army else force
    generals = game.by_rank((*there.generals, *force.generals))
    game.put(
        replace(
            led,
            infantry=there.infantry + force.infantry,
            generals=generals,
            elite=there.elite + force.elite,
            spent=there.spent + force.spent,
        )
    )
    if force.side == UNION and game.sp(force):
        sink(game, force.place)
    take_command(game, force.place, force.side)


def _dissolve(game: People, force: Force) -> Force:
    """5.24: one of two armies in a space loses its marker and its generals."""
    if force.commander:
        reason = t("{name} loses his army", name=force.commander)
        game.change_will(force.side, -game.generals[force.commander].political, reason, "5.24")
    _lose_marker(game, force)
    officers = game.officers(force)
    game.set(due=game.position.due | dict.fromkeys(officers, game.position.turn + 1))
    return replace(force, army="", commander="", generals=game.cavalry(force))


def take_command(game: People, place: str, side: Side) -> None:
    """5.28, 10.63: the senior general with a leaderless army takes it over, at no cost."""
    force = game.at(place, side)
    if force.army and not force.commander and game.officers(force):
        appoint(game, force, game.officers(force)[0])


def appoint(game: People, force: Force, general: str) -> None:
    game.update(force, commander=general)
    text = t("{name} commands the {army}.", name=general, army=game.title(force))
    game.log("command", "5.22", text, force.side, places=(force.place,))
    capital = game.position.capitals.get(force.side)
    if game.able(general, "organiser") and not game.position.mcclellan and capital:
        near = game.war.distances(capital).get(force.place, 99) <= ORGANISER_RANGE
        if near:
            game.set(mcclellan=True)
            reason = t("{name} takes command", name=general)
            game.change_will(force.side, ORGANISER_WILL, reason, "5.67")


def sink(game: People, place: str) -> None:
    """6.7: the Union takes the naval weapons in a space."""
    position = game.position
    if place in (*position.ironclads, *position.torpedoes, position.hunley):
        game.set(
            ironclads=less(position.ironclads, place),
            torpedoes=less(position.torpedoes, place),
            hunley="" if position.hunley == place else position.hunley,
        )
        text = t("The Confederate naval defences at {place} are lost.", place=place)
        game.log("loss", "6.7", text, CONFEDERATE, places=(place,))


def add_sp(game: People, side: Side, place: str, points: int, rule: str) -> None:
    join(game, Force(side, place, points))
    text = t("The {side} gains {n} SP at {place}.", side=SIDE_NAMES[side], n=points, place=place)
    game.log("arrival", rule, text, side, places=(place,))


def weaken(game: People, force: Force, infantry: int, cavalry: Ids = ()) -> Force:
    """Take infantry, and one SP for each time that a brigade is named. Nothing is tidied."""
    left = force.infantry - infantry
    generals, losses = force.generals, game.position.losses
    if lost := infantry + len(cavalry):
        game.set(losses=losses | {force.side: losses.get(force.side, 0) + lost})
    for name in cavalry:
        brigades = game.position.brigades
        if brigades[name] > 1:
            game.set(brigades=brigades | {name: brigades[name] - 1})
            continue
        generals = less(generals, name)
        game.set(brigades=without(brigades, name))
        if not game.able(name, "irreplaceable"):  # 5.54
            game.set(due=game.position.due | {name: game.position.turn + REMOUNT_TURNS})
        game.log("loss", "5.54", t("{name}’s cavalry is destroyed.", name=name), force.side)
    return game.update(force, infantry=left, generals=generals, spent=min(force.spent, left))


def infantry_first(game: People, force: Force, points: int) -> tuple[int, Ids]:
    """A loss that spares the cavalry while it can, as `weaken` takes it."""
    infantry, brigades = min(points, force.infantry), game.position.brigades
    riders = [name for name in reversed(game.cavalry(force)) for _ in range(brigades[name])]
    return infantry, tuple(riders[: points - infantry])


def remove_sp(game: People, force: Force, infantry: int, cavalry: Ids = (), *, rule: str) -> None:
    """A loss outside battle."""
    text = t(
        "The {side} loses {n} SP at {place}.",
        side=SIDE_NAMES[force.side],
        n=infantry + len(cavalry),
        place=force.place,
    )
    game.log("loss", rule, text, force.side, places=(force.place,))
    tidy(game, weaken(game, force, infantry, cavalry))


def tidy(game: People, force: Force) -> None:
    """5.36, 7.51: an army and elite units do not outlast the last SP."""
    if game.sp(force) or not (force.army or force.elite):
        return
    if force.army:
        _lose_marker(game, force)
    game.update(force, army="", commander="", elite=0)


def _lose_marker(game: People, force: Force) -> None:
    game.set(
        disbanded=(*game.position.disbanded, force.army),
        routed=without(game.position.routed, force.army),
    )
    reason = t("The {army} is no more", army=game.title(force))
    game.change_will(force.side, -game.charts.army_loss[force.side], reason, "12.7")


def eliminate(game: People, force: Force, rule: str) -> None:
    """7.35: the whole force goes, and its generals come back next turn."""
    force = weaken(game, force, *infantry_first(game, force, game.sp(force)))
    if force.generals:
        text = t("Out of play until next turn: {names}.", names=force.generals)
        game.log("loss", rule, text, force.side, places=(force.place,))
        game.set(due=game.position.due | dict.fromkeys(force.generals, game.position.turn + 1))
    if force.army:
        _lose_marker(game, force)
    game.update(force, generals=(), army="", commander="", elite=0)


def remove_general(game: People, name: str, returns: int | None) -> None:
    """Take a general off the map, for so many turns or for good.

    A cavalry general's SP comes back next turn (5.54). An army passes to its senior general.
    """
    force, position = game.force_of(name), game.position
    game.set(due=without(position.due, name))
    if returns is not None:
        game.set(due=game.position.due | {name: position.turn + returns})
    if force is None:
        return
    if riders := position.brigades.get(name, 0):
        remounts = position.remounts | {force.side: position.remounts.get(force.side, 0) + riders}
        game.set(brigades=without(position.brigades, name), remounts=remounts)
    commander = "" if force.commander == name else force.commander
    force = game.update(force, generals=less(force.generals, name), commander=commander)
    if force.army and not commander and game.officers(force) and game.sp(force):
        appoint(game, force, game.officers(force)[0])
    elif position.battle is None:
        tidy(game, force)


def kill(game: People, name: str, rule: str) -> None:
    """5.54: another man takes a dead cavalry general's place a year later."""
    game.log("loss", rule, t("{name} is killed.", name=name), game.generals[name].side)
    for_good = not game.generals[name].cavalry or game.able(name, "mounts")
    remove_general(game, name, None if for_good else REMOUNT_TURNS)


def attrition(points: int) -> int:
    """9.1: the loss of a force of so many SP."""
    return (points >= 3) + (points >= 7)
