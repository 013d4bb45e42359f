"""The uses of an operations card, each with its worth and the card that it needs."""

from collections.abc import Iterator
from math import fsum
from typing import Final, NamedTuple

from cvgame.engine.offers import Answer, Move, Pick, Place
from cvgame.engine.plans import Plan, follow
from cvgame.engine.sides import UNION
from cvgame.engine.words import Words, t
from cvgame.games.people.activation import activation_plans
from cvgame.games.people.armies import CreateArmy, creation_plan, relief_plan
from cvgame.games.people.control import no_fort
from cvgame.games.people.operations import NAVAL_OPS, PlaceMarkers
from cvgame.games.people.opponent.moves import Course, Planner, Roads
from cvgame.games.people.opponent.outlook import Outlook, merged
from cvgame.games.people.position import Force, Grant
from cvgame.games.people.referee import People, less
from cvgame.games.people.reorganisation import general_moves

MOST_DIVISIONS: Final = 7
MOST_VOYAGES: Final = 4


class Use(NamedTuple):
    worth: float
    ops: int
    offer: str
    answer: Answer
    reason: Words
    origin: str = ""
    end: str = ""


def purpose(outlook: Outlook, course: Course, start: str) -> Words:
    place = course.path[-1] if course.path else start
    if course.wins is not None:
        n = round(100 * course.wins)
        return t("An attack on {place} has {n} chances in 100.", place=place, n=n)
    if place in outlook.wards:
        return t("{place} needs guarding.", place=place)
    if place in outlook.ground.prizes or not course.path:
        return t("{place} is worth taking.", place=place)
    return t("The force will be better placed at {place}.", place=place)


def _candidates(outlook: Outlook, offer: Pick) -> list[str]:
    """Every general who might lead, and the bare SP that can best be spared."""
    game, side = outlook.game, outlook.side
    stacks = {piece: force for force in game.forces(side) for piece in game.pieces(force)}
    led, bare, seen = [], [], set()
    able = lambda key: -game.generals[key].offence if key in game.generals else 0  # noqa: E731
    for key in sorted((choice.id for choice in offer.among), key=able):
        stack = stacks[key]
        if key == game.infantry_piece(stack):
            bare.append(key)
        elif key == stack.army:
            led.append(key)
        elif (post := (stack.place, game.generals[key].strategy)) not in seen:
            seen.add(post)
            led.append(key)
    spare = lambda key: -min(3, stacks[key].infantry) + bool(stacks[key].army)  # noqa: E731
    if offer.id == "sail":
        return sorted(led, key=spare)[:2] + sorted(bare, key=spare)[:MOST_VOYAGES]
    return led + sorted(bare, key=spare)[:MOST_DIVISIONS]


def activations(outlook: Outlook, grant: Grant) -> list[Use]:
    """The best move of each force, for each size of card that would do."""
    game = outlook.game
    plans, roads = list(activation_plans(game, grant)), Roads()
    best: dict[tuple[str, str, int], Use] = {}
    for offer in (plan.offer for plan in plans):
        if offer.barred or not isinstance(offer, Pick):
            continue
        if offer.id == "sail" and grant.land and not outlook.careful:
            continue
        for key in _candidates(outlook, offer):
            trial = People(game.war, game.position)
            follow(plans, trial, offer.id, (key,))
            march = trial.march
            left = trial.at(march.origin, outlook.side)
            for course in Planner(outlook, march, left, roads).courses():
                ops = game.generals[march.leader].strategy if march.leader else course.carried
                ops = NAVAL_OPS if march.by_water and outlook.side == UNION else ops
                if (old := best.get((offer.id, key, ops))) is None or course.worth > old.worth:
                    reason = purpose(outlook, course, march.origin)
                    end = (march.origin, *course.path)[-1]
                    use = Use(course.worth, ops, offer.id, (key,), reason, march.origin, end)
                    best[offer.id, key, ops] = use
    return sorted(best.values(), key=lambda use: -use.worth)


def campaign(uses: list[Use], moves: int) -> float:
    """The worth of so many moves that do not get in each other's way."""
    chosen: list[Use] = []
    for use in uses:
        clash = any(
            {use.origin, use.end} & {other.origin, other.end} or use.offer == other.offer == "sail"
            for other in chosen
        )
        if len(chosen) < moves and not clash and (use.worth > 0 or not chosen):
            chosen.append(use)
    return fsum(use.worth for use in chosen)


def markers(outlook: Outlook, places: tuple[str, ...], count: int) -> Iterator[Use]:
    """The PCs of a card of 1, then of 2, and so on."""
    side, chosen = outlook.side, list[str]()

    def worth(*more: str) -> float:
        marked = (*chosen, *more)
        # A marker beside our own ground, or the enemy's, also opens or shuts a LOC.
        lure = fsum(0.02 * outlook.lure[place] for place in marked)
        return outlook.gain({}, dict.fromkeys(marked, side)) + lure

    for ops in range(1, count + 1):
        if free := less(places, *chosen):
            chosen.append(max(free, key=worth))
            yield Use(
                worth(), ops, "control", chosen[0], t("{place} is worth taking.", place=chosen[0])
            )


def postings(outlook: Outlook, moves: list[Move]) -> list[Use]:
    """Each general's best new post, if it is better than his present one."""
    game, found = outlook.game, []
    posts = sorted(game.forces(outlook.side), key=lambda force: -force.infantry)[:7]
    for move in moves:
        name, old = move.pieces[0], game.at(move.start, outlook.side)
        staff = less(old.generals, name)
        rest = Force(old.side, old.place, old.infantry, staff, old.army, old.commander, old.elite)
        reach, uses = move.ways.reach(), []
        for post in posts:
            if post.place in reach and len(post.generals) < game.sp(post):
                led = merged(Force(old.side, post.place, 0, (name,)), post)
                worth = outlook.gain({old.place: rest, post.place: led})
                reason = t("{name} is needed at {place}.", name=name, place=post.place)
                uses.append(Use(worth, 1, move.id, (post.place,), reason, name, post.place))
        found += sorted(uses, key=lambda use: -use.worth)[:1]
    return sorted((use for use in found if use.worth > 0.2), key=lambda use: -use.worth)


def _commands(outlook: Outlook, plan: Plan) -> Iterator[Use]:
    """New armies and new commanders, tried on copies."""
    game, offer = outlook.game, plan.offer
    answers: list[Answer] = []
    if isinstance(offer, Place):
        answers += offer.places
    elif isinstance(offer, Pick):
        answers += [(choice.id,) for choice in offer.among]
    for answer in () if offer.barred else answers:
        trial = People(game.war, game.position)
        step = follow([plan], trial, offer.id, answer)[0]
        if isinstance(step, CreateArmy):
            step.run(trial)
        will = trial.will(outlook.side) - game.will(outlook.side)
        lasting = 1.5 + 0.4 * min(5, outlook.ground.turns)  # the Will is paid only once
        worth = will + outlook.gain(outlook.changed(trial.position)) * lasting
        if isinstance(offer, Place):
            yield Use(worth, 2, offer.id, answer, t("An army can lead more SP and take ground."))
        else:
            yield Use(worth, 1, offer.id, answer, t("The army needs a better commander."))


def operations(outlook: Outlook, ops: int) -> list[Use]:
    """All that is worth weighing with a card of this value or less, the best first."""
    game, side = outlook.game, outlook.side
    uses = activations(outlook, Grant(side, ops, water=side != UNION or ops >= NAVAL_OPS))
    if (asked := PlaceMarkers(side, ops).ask(game)) and isinstance(asked.offers[0], Place):
        uses += markers(outlook, asked.offers[0].places, ops)
    if outlook.careful:
        uses += _commands(outlook, creation_plan(game, side, ops))
        uses += _commands(outlook, relief_plan(game, side))
        sites = [*outlook.wards, *(f.place for f in game.forces(side) if f.infantry > 2)]
        uses += [
            Use(
                outlook.fortifying(place),
                2,
                "fort",
                place,
                t("{place} needs guarding.", place=place),
            )
            for place in sites
            if not no_fort(game, side, place)
        ]
        if max((use.worth for use in uses), default=0) < 4 and (
            moves := postings(outlook, list(general_moves(game, side, 1)))
        ):
            uses.append(Use(campaign(moves, 4), 1, "reorganise", None, moves[0].reason))
    return sorted((use for use in uses if use.ops <= ops), key=lambda use: -use.worth)
