"""4.3, 5.14 and 6.1: choosing the force that a card moves."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer, Choice, Option, Pick
from cvgame.engine.plans import Plan, follow
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDES, UNION, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.people.column import default_column, detach, leaves_army, moved_so_far
from cvgame.games.people.interrupts import Interrupt
from cvgame.games.people.march import EndMarch, Marching
from cvgame.games.people.position import Force, Grant, Kind, March
from cvgame.games.people.referee import People, less
from cvgame.games.people.sailing import landings
from cvgame.games.people.ways import FAR, Marches, has_open_road

Part = tuple[Kind, str]
"""A kind of move out of a stack, and the general who would lead it."""


class _Activation(Pick):
    def sample(self, generator: Generator) -> Answer:
        """Mostly generals and armies, or random play would shuffle garrisons about."""
        weights = [
            1 if choice.id.startswith(SIDES) else 6 * len(choice.pieces) for choice in self.among
        ]
        return (generator.weighted(self.among, weights).id,)


def _parts(game: People, stack: Force) -> Iterator[Part]:
    if stack.army:
        yield "army", stack.commander
    for name in stack.generals:
        if name != stack.commander:
            yield "cavalry" if name in game.position.brigades else "corps", name
    if stack.infantry:
        yield "division", ""


def _unfit(game: People, grant: Grant, stack: Force, part: Part, by_water: bool) -> Refusal | None:
    """Why a part of a stack cannot be activated, wherever it might go."""
    (kind, leader), moved = part, moved_so_far(game)
    if kind == "army" and not leader:
        return Refusal("5.28", t("An army without a commander cannot move."))
    if leader in moved or (kind == "division" and stack.infantry == stack.spent):
        return Refusal("4.31", t("That has already moved under this card."))
    if kind == "army" and leaves_army(game, stack, less(moved, leader)):
        return Refusal("4.31", t("The army’s senior subordinate has already moved."))
    if grant.leader and leader != grant.leader:
        return Refusal("19", t("The queue activates {name} alone.", name=grant.leader))
    if (
        (not by_water and kind not in grant.kinds)
        or (grant.outside_armies and stack.army)
        or grant.at not in ("", stack.place)
        or (grant.must_attack and not leader)
    ):
        return Refusal("4.21", t("This card does not move that force."))
    if grant.goal and game.war.distances(grant.goal).get(stack.place, FAR) > grant.within:
        return Refusal("4.21", t("That army is too far from {place}.", place=grant.goal))
    if leader and not grant.leader and (rating := game.generals[leader].strategy) > grant.ops:
        reason = t("{name} needs a card of {n} or more.", name=leader, n=rating)
        return Refusal("5.14", reason)
    if by_water and stack.side != UNION and kind != "division":
        return Refusal("6.51", t("The Confederacy moves only 1 SP by river, with no general."))
    if by_water and kind == "army" and not grant.campaign:
        return Refusal("6.15", t("An army sails only on a campaign card."))
    if by_water and kind == "army" and grant.moves < _all_moves(game, grant):
        return Refusal("6.15", t("An army’s voyage takes the whole campaign card."))
    if by_water and (stack.place not in game.war.ports or game.control(stack.place) != stack.side):
        return Refusal("6.11", t("A naval move starts in a port that you control."))
    return leaves_army(game, stack, (leader,)) if kind == "corps" else None


def _all_moves(game: People, grant: Grant) -> int:
    card = game.play.card if game.position.play else None
    return grant.moves if card is None else max(grant.moves, game.cards[card].n)


def _march(game: People, grant: Grant, stack: Force, part: Part, by_water: bool) -> March:
    kind, leader = part
    if by_water and kind == "cavalry":
        kind = "corps"  # 6.12: the brigade is the one general, and one of the SP
    march = March(
        Force(stack.side, stack.place),
        kind,
        leader,
        stack.place,
        1 if by_water else game.charts.movement[kind].spaces,
        grant,
        by_water,
        by_rail=kind != "army" and not by_water,  # 5.25
        must_attack=grant.must_attack,
        reckless=grant.reckless,
    )
    return replace(march, force=default_column(game, march))


def marches_of(game: People, stack: Force) -> Iterator[March]:
    """The moves by land that a card of 3 could give to each part of a stack."""
    for part in _parts(game, stack):
        if part != ("army", ""):  # 5.28
            yield _march(game, Grant(stack.side), stack, part, False)


def _judge(game: People, grant: Grant, stack: Force, part: Part, by_water: bool) -> Refusal | None:
    if refusal := _unfit(game, grant, stack, part, by_water):
        return refusal
    if not (by_water or grant.must_attack or grant.goal) and has_open_road(game, stack):
        return None
    march = _march(game, grant, stack, part, by_water)
    if by_water:
        if not game.sp(march.force):
            return Refusal("6.12", t("A naval move needs at least 1 SP."))
        anywhere = stack.side == UNION and march.kind != "army" and not grant.ports
        if not anywhere and not landings(game, march):  # the next port is always open to attack
            rule = "6.15" if march.kind == "army" else "6.11"
            return Refusal(rule, t("That force can reach no port by water."))
        return None
    ways = Marches(game, march)
    if grant.must_attack and not ways.bound:
        return Refusal("4.52", t("That general can reach no enemy to attack."))
    if not ways.open and not (march.kind == "army" and game.control(stack.place) != stack.side):
        return Refusal("5.11", t("That force has nowhere to go by land."))
    return None


def _pieces(game: People, stack: Force, part: Part) -> tuple[str, ...]:
    kind, leader = part
    if kind == "army":
        return (stack.army, leader) if leader else (stack.army,)
    return (leader or game.infantry_piece(stack),)


def _label(game: People, stack: Force, part: Part) -> Words:
    kind, leader = part
    if kind == "division":
        return t("SP at {place}", place=stack.place)
    name = game.title(stack) if kind == "army" else leader
    return t("{name} at {place}", name=name, place=stack.place)


def _fit(game: People, grant: Grant, by_water: bool) -> Iterator[tuple[Force, Part]]:
    ports = set(game.war.ports) if by_water else None
    for stack in game.forces(grant.side):
        if (ports is not None and stack.place not in ports) or grant.at not in ("", stack.place):
            continue
        for part in _parts(game, stack):
            if _judge(game, grant, stack, part, by_water) is None:
                yield stack, part


def _why_not(game: People, grant: Grant, by_water: bool, piece: str) -> Refusal | None:
    for stack in game.forces(grant.side):
        for part in _parts(game, stack):
            if piece in (*_pieces(game, stack, part), stack.place):
                return _judge(game, grant, stack, part, by_water)
    return None


def _media(game: People, grant: Grant) -> list[bool]:
    """By land, by water, or both. 4.32: only one move of a campaign is naval."""
    return [False] * grant.land + [True] * (
        grant.water and not (game.position.play and game.play.sailed)
    )


def can_activate(game: People, grant: Grant) -> bool:
    return any(any(_fit(game, grant, by_water)) for by_water in _media(game, grant))


def activation_plans(game: People, grant: Grant) -> Iterator[Plan]:
    for by_water in _media(game, grant):
        fit, among = {}, []
        for stack, part in _fit(game, grant, by_water):
            pieces = _pieces(game, stack, part)
            fit[pieces[0]] = stack, part
            among.append(Choice(pieces[0], _label(game, stack, part), pieces))
        rule = "6.11" if by_water else "5.14"
        naval = t("Naval move") if grant.side == UNION else t("River move")
        offer = _Activation(
            "sail" if by_water else "activate",
            naval if by_water else t("Move by land"),
            tuple(among),
            why_not=partial(_why_not, game, grant, by_water),
            rule=rule,
            barred=None if among else Refusal(rule, t("No force can make such a move.")),
            weight=8 if by_water else 40,
        )
        yield Plan(offer, partial(_activate, grant, by_water, fit))


def _activate(
    grant: Grant, by_water: bool, fit: dict[str, tuple[Force, Part]], game: People, answer: Any
) -> Steps:
    stack, part = fit[answer[0]]
    march = _march(game, grant, stack, part, by_water)
    text = t("Activated: {force}.", force=_label(game, stack, part))
    game.log("activation", "5.14", text, grant.side, places=(stack.place,))
    detach(game, march.force)
    game.set(march=march)
    if by_water:
        game.set_play(sailed=True)
    steps: Steps = Interrupt(enemy_of(grant.side), "activation"), Marching(), EndMarch()
    if grant.moves > 1 and not (by_water and march.kind == "army"):  # 6.15
        return *steps, Activate(replace(grant, moves=grant.moves - 1))
    return steps


@stored("people.activate")
class Activate(Step[People]):
    grant: Grant

    def _plans(self, game: People) -> list[Plan]:
        grant = self.grant
        plans = list(activation_plans(game, grant))
        if not (grant.compulsory or grant.must_attack):
            plans.append(Plan(Option("done", t("Make no more moves"), weight=1), lambda *_: ()))
        return plans

    def ask(self, game: People) -> Decision | None:
        plans = self._plans(game)
        offers = tuple(plan.offer for plan in plans)
        if all(offer.barred or offer.id == "done" for offer in offers):
            return None
        prompt = tn(
            "Choose the army, general or SP to move.",
            "Choose the army, general or SP to move: {n} moves are left.",
            self.grant.moves,
        )
        default = "done" if offers[-1].id == "done" else ""
        rule = "4.31" if self.grant.campaign else "5.14"
        return Decision(self.grant.side, prompt, rule, offers, default=default, plans=plans)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        return follow(game.offered or self._plans(game), game, offer, answer)
