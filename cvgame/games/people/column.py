"""5.15, 5.33 and 5.66: what a moving force takes along, picks up and drops off."""

from functools import partial
from typing import Final

from cvgame.engine.frozen import replace
from cvgame.engine.offers import Choice, Option, Pick, Portion, Share
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import UNION
from cvgame.engine.words import t, tn
from cvgame.games.people.position import Force, Ids, March
from cvgame.games.people.referee import People, less
from cvgame.games.people.troops import join

BOATLOAD: Final = 3
GROWN: Final = 2
"""5.67: the SP of an enlarged cavalry brigade."""


def moved_so_far(game: People) -> Ids:
    """4.31: the generals who have moved under the card in play."""
    return game.position.play.moved if game.position.play else ()


def capacity(game: People, march: March) -> int:
    """5.13, 5.41, 6.12, 6.51: the most SP that may move."""
    most = game.charts.movement[march.kind].strength
    if march.by_water and march.kind != "army":
        most = BOATLOAD if march.force.side == UNION else 1
    elif march.kind == "division":
        most = min(most, march.grant.ops)
    return min(most, march.grant.most)


def leaves_army(game: People, force: Force, names: Ids) -> Refusal | None:
    """5.22, 5.36: an army keeps its commander and its senior subordinate."""
    if not force.army:
        return None
    if force.commander in names:
        return Refusal("5.22", t("{name} commands the army, and stays.", name=force.commander))
    others = less(game.officers(force), force.commander)
    staying = less(others, *names)
    if others and (
        not staying or game.generals[staying[0]].political < game.generals[others[0]].political
    ):
        reason = t("{name} is the army’s senior subordinate, and stays with it.", name=others[0])
        return Refusal("5.22", reason)
    return None


def default_column(game: People, march: March) -> Force:
    """As much of the stack as may go with the leader; the player can then change it."""
    stack, moved = game.at(march.origin, march.force.side), moved_so_far(game)
    generals: Ids = (march.leader,) if march.leader else ()
    if march.kind == "army":
        generals = less(stack.generals, *moved)
    column = Force(stack.side, stack.place, 0, generals)
    if march.kind == "army":
        column = replace(column, army=stack.army, commander=stack.commander)
    if march.kind != "cavalry":
        free = min(stack.infantry - stack.spent, capacity(game, march) - game.sp(column))
        if stack.army and not column.army and game.sp(column) + free == game.sp(stack) > 1:
            free -= 1  # 5.36: the last SP would take the army with it
        column = replace(column, infantry=max(0, free))
    everybody = game.sp(column) == game.sp(stack)
    return replace(column, elite=stack.elite if everybody or column.army else 0)


def detach(game: People, column: Force) -> None:
    """Take a part out of the stack in its space."""
    stack = game.at(column.place, column.side)
    game.put(
        replace(
            stack,
            infantry=stack.infantry - column.infantry,
            generals=less(stack.generals, *column.generals),
            army="" if column.army else stack.army,
            commander="" if column.army else stack.commander,
            elite=stack.elite - column.elite,
        )
    )


def _least_sp(march: March) -> int:
    """Only a corps on land may go on without SP."""
    return int(march.kind != "corps" or march.by_water or march.must_attack)


def column_plans(game: People) -> list[Plan]:
    march = game.march
    if march.kind == "cavalry":
        return growths(game, [march.force])
    if march.grant.goal:
        return _garrison(game, march)
    return [
        *_troop_plans(game, march),
        *(_general_plans(game, march) if march.leader and _has_staff(march) else ()),
        *_mounting(game, march),
        *growths(game, [march.force]),
    ]


def _has_staff(march: March) -> bool:
    return march.kind == "army" or not march.by_water


def _garrison(game: People, march: March) -> list[Plan]:
    """A forced march leaves nothing behind but 1 SP in the fort that it starts from."""
    force = march.force
    if march.came_from or game.fort(force.place) != force.side or game.sp(force) < 2:
        return []
    if game.sp_at(force.place, force.side) or not force.infantry:
        return []
    offer = Option("garrison", t("Leave 1 SP in the fort"), rule="4.26")
    return [Plan(offer, lambda game, _: _drop(game, (1,)))]


def _portions(infantry: int, elite: int) -> tuple[Portion, ...]:
    rows = [Portion("infantry", t("Infantry SP"), infantry)]
    return (*rows, Portion("elite", t("Elite units"), elite)) if elite else tuple(rows)


def _troop_plans(game: People, march: March) -> list[Plan]:
    force = march.force
    stack, plans = game.at(force.place, force.side), []
    spare = min(force.infantry, game.sp(force) - _least_sp(march))
    if spare > 0 or force.elite:
        label = t("Drop off SP") if march.came_from else t("Leave SP behind")
        among = _portions(max(0, spare), force.elite)
        offer = Share("drop", label, among, 1, max(0, spare) + force.elite, rule="5.15", weight=2)
        plans.append(Plan(offer, _drop))
    free = stack.infantry - stack.spent
    wanted = max(0, min(free, capacity(game, march) - game.sp(force)))
    elite = stack.elite if game.sp(force) else 0
    if free or elite:
        barred = None
        if march.kind == "division" and march.came_from:
            barred = Refusal("5.42", t("A division cannot pick up SP."))
        elif not wanted + elite:
            barred = Refusal("5.13", t("No more than {n} SP can move.", n=capacity(game, march)))
        among = _portions(wanted, elite)
        offer = Share(
            "pick-up",
            t("Pick up SP"),
            among,
            1,
            wanted + elite,
            rule="5.15",
            barred=barred,
            weight=6,
        )
        plans.append(Plan(offer, _pick_up))
    return plans


def _note_dropped(game: People, infantry: int, generals: Ids = ()) -> None:
    march = game.march
    if march.came_from:
        place = march.force.place
        dropped = march.dropped | {place: max(0, march.dropped.get(place, 0) + infantry)}
        game.set_march(dropped=dropped, parted=(*march.parted, *generals))


def _drop(game: People, amounts: tuple[int, ...]) -> None:
    force, infantry, elite = game.march.force, amounts[0], sum(amounts[1:])
    if infantry == game.sp(force):
        elite = force.elite
    game.update(force, infantry=force.infantry - infantry, elite=force.elite - elite)
    join(game, Force(force.side, force.place, infantry, elite=elite))
    _note_dropped(game, infantry)
    if infantry:
        text = tn(
            "{n} SP stays at {place}.", "{n} SP stay at {place}.", infantry, place=force.place
        )
        game.log("organise", "5.15", text, force.side, places=(force.place,))


def _pick_up(game: People, amounts: tuple[int, ...]) -> None:
    force, infantry, elite = game.march.force, amounts[0], sum(amounts[1:])
    detach(game, Force(force.side, force.place, infantry, elite=elite))
    game.update(force, infantry=force.infantry + infantry, elite=force.elite + elite)
    _note_dropped(game, -infantry)
    if infantry:
        text = tn(
            "{n} SP is picked up at {place}.",
            "{n} SP are picked up at {place}.",
            infantry,
            place=force.place,
        )
        game.log("organise", "5.15", text, force.side, places=(force.place,))


def _may_drop(game: People, name: str) -> Refusal | None:
    march = game.march
    if name not in march.force.generals:
        return Refusal("5.66", t("That is no general of the moving force."))
    if name == march.leader:
        return Refusal("5.15", t("The general who was activated stays with his force."))
    if game.sp(march.force) - game.position.brigades.get(name, 0) < _least_sp(march):
        return Refusal("5.13", t("The force would have no SP left."))
    return leaves_army(game, march.force, (name,))


def _may_take(game: People, name: str) -> Refusal | None:
    march = game.march
    force, stack = march.force, game.at(march.force.place, march.force.side)
    if name not in stack.generals:
        return Refusal("5.66", t("That is no general in this space."))
    if name in moved_so_far(game):
        return Refusal("4.31", t("{name} has already moved under this card.", name=name))
    if game.sp(force) + game.position.brigades.get(name, 0) > capacity(game, march):
        return Refusal("5.13", t("No more than {n} SP can move.", n=capacity(game, march)))
    if march.kind == "corps":
        if len(force.generals) > 1:
            return Refusal("5.33", t("A corps moves with only one more general."))
        senior = game.generals[name].political > game.generals[march.leader].political
        if senior and not march.came_from:
            reason = t(
                "{name} outranks {leader}, and will not follow him.", name=name, leader=march.leader
            )
            return Refusal("5.32", reason)
    return leaves_army(game, stack, (name,))


def _general_plans(game: People, march: March) -> list[Plan]:
    stack, plans = game.at(march.force.place, march.force.side), []
    for key, label, names, test, carry_out in (
        (
            "drop-general",
            t("Leave a general"),
            less(march.force.generals, march.leader),
            _may_drop,
            _drop_general,
        ),
        ("take-general", t("Take a general"), stack.generals, _may_take, _take_general),
    ):
        if names:
            among = tuple(Choice(name, name, (name,)) for name in names if not test(game, name))
            barred = None if among else test(game, names[0])
            why_not = partial(test, game)
            offer = Pick(key, label, among, why_not=why_not, rule="5.66", barred=barred, weight=2)
            plans.append(Plan(offer, carry_out))
    return plans


def _drop_general(game: People, names: Ids) -> None:
    force = game.march.force
    game.update(force, generals=less(force.generals, *names))
    join(game, Force(force.side, force.place, generals=names))
    _note_dropped(game, 0, names)
    text = t("{name} stays at {place}.", name=names[0], place=force.place)
    game.log("organise", "5.66", text, force.side, places=(force.place,))


def _take_general(game: People, names: Ids) -> None:
    force = game.march.force
    detach(game, Force(force.side, force.place, generals=names))
    game.update(force, generals=game.by_rank((*force.generals, *names)))
    text = t("{name} joins the move at {place}.", name=names[0], place=force.place)
    game.log("organise", "5.66", text, force.side, places=(force.place,))


def _mounting(game: People, march: March) -> list[Plan]:
    """5.67B, D: a general with a single SP may turn to cavalry for good."""
    force = march.force
    if march.kind != "corps" or march.by_water or force.generals != (march.leader,):
        return []
    if force.infantry != 1 or not game.able(march.leader, "mounts"):
        return []
    label = t("Make {name} a cavalry brigade", name=march.leader)
    return [Plan(Option("mount", label, rule="5.67", weight=3), _mount)]


def _mount(game: People, answer: None) -> None:
    march, position = game.march, game.position
    name, gained = march.leader, game.charts.movement["cavalry"].spaces
    full = march.allowance == game.charts.movement["corps"].spaces
    game.set(brigades=position.brigades | {name: 1}, mounted=(*position.mounted, name))
    game.update(march.force, infantry=0)
    game.set_march(kind="cavalry", allowance=gained if full else march.allowance)
    game.log("organise", "5.67", t("{name} takes to the saddle.", name=name), march.force.side)


def growths(game: People, forces: list[Force]) -> list[Plan]:
    """5.67C, D: some brigades take in a second SP wherever they find one."""
    plans = []
    for force in forces:
        stack = game.at(force.place, force.side)
        alone = not (force.army or game.officers(force))
        for name in game.cavalry(force):
            found = force.infantry or (alone and stack.infantry > stack.spent)
            if found and game.able(name, "grows") and game.position.brigades[name] < GROWN:
                label = t("Enlarge {name}’s brigade", name=name)
                offer = Option(f"grow:{name}", label, rule="5.67", places=(force.place,), weight=3)
                plans.append(Plan(offer, partial(_grow, name)))
    return plans


def _grow(name: str, game: People, answer: None) -> None:
    force = game.force_of(name)
    assert force is not None
    giver = force if force.infantry else game.at(force.place, force.side)
    left = giver.infantry - 1
    game.update(giver, infantry=left, spent=min(giver.spent, left))
    game.set(brigades=game.position.brigades | {name: GROWN})
    game.log("organise", "5.67", t("{name}’s brigade grows to 2 SP.", name=name), force.side)
