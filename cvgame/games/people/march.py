"""5.1 to 5.5: all that an activated force may do, and the end of its move."""

from typing import Any, Final

from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Move, Option
from cvgame.engine.plans import Plan, follow
from cvgame.engine.refusal import Refusal
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.people.advance import Advance
from cvgame.games.people.column import column_plans
from cvgame.games.people.control import set_control
from cvgame.games.people.forecast import forecast
from cvgame.games.people.referee import People
from cvgame.games.people.sailing import sail, sailings
from cvgame.games.people.supply import in_supply
from cvgame.games.people.troops import join, tidy, which_army
from cvgame.games.people.ways import RAIL_BONUS, Marches

LIVING_OFF_THE_LAND: Final = 1864


def _conversion(game: People, ways: Marches) -> list[Plan]:
    """5.26: an army may spend a space of movement on a PC."""
    march = game.march
    force = march.force
    if march.kind != "army" or game.control(force.place) == force.side:
        return []
    barred = None
    if game.year < LIVING_OFF_THE_LAND and not in_supply(game, force):
        barred = Refusal("5.26", t("Before 1864 an army needs a LOC to place a PC."))
    elif ways.bound and not ways.can_attack(force.place, march.used + 1):
        barred = Refusal("4.52", t("The army could then no longer attack."))
    detail = t("It costs one space of movement.")
    offer = Option("convert", t("Place a PC"), rule="5.26", detail=detail, barred=barred, weight=40)
    return [Plan(offer, _convert)]


def _convert(game: People, answer: None) -> None:
    march = game.march
    game.set_march(used=march.used + 1)
    set_control(game, march.force.place, march.force.side, "5.26")


def _plans(game: People) -> list[Plan]:
    march = game.march
    force, plans, duty = march.force, [], None
    pieces, label = game.pieces(force), t("Move {name}", name=game.title(force))
    preview = lambda place: forecast(game, place)  # noqa: E731
    if march.by_water:
        voyage = sailings(game)
        if voyage.ends:
            move = Move(
                "move", label, pieces, force.place, voyage, rule="6.11", weight=40, preview=preview
            )
            plans.append(Plan(move, lambda game, path: sail(game, path[0])))
            if march.grant.compulsory:
                duty = Refusal("4.21", t("The event obliges this force to sail."))
    else:
        ways = Marches(game, march)
        if ways.open:
            move = Move(
                "move", label, pieces, force.place, ways, rule="5.11", weight=40, preview=preview
            )
            plans.append(Plan(move, lambda game, path: (Advance(path),)))
            if march.grant.goal:
                duty = Refusal(
                    "4.26", t("The army must press on to {place}.", place=march.grant.goal)
                )
            elif ways.bound:
                duty = Refusal("4.52", t("The force must try to attack."))
        plans += _conversion(game, ways)
    weight = 20 if march.came_from else 1
    end = Option("end", t("End the move"), barred=duty, weight=weight)
    return [*plans, *column_plans(game), Plan(end, lambda game, _: game.set_march(halted=True))]


def _prompt(game: People) -> Words:
    march = game.march
    force = march.force
    name = game.title(force)
    if march.leader:
        name = t("{name} with {n} SP", name=name, n=game.sp(force))
    if march.by_water:
        return t("Drag {name} to a port.", name=name)
    left = max(0, march.allowance - march.used)
    text = tn("Drag {name}: {n} space left.", "Drag {name}: {n} spaces left.", left, name=name)
    if not march.by_rail:
        return text
    most = march.allowance + RAIL_BONUS - march.used
    return t("{text} By rail, {n}.", text=text, n=most)


@stored("people.marching")
class Marching(Step[People]):
    def ask(self, game: People) -> Decision | None:
        march = game.march
        if march.void or march.halted or march.used >= march.allowance + RAIL_BONUS * march.by_rail:
            return None
        plans = _plans(game)
        offers = tuple(plan.offer for plan in plans)
        default = "move" if offers[-1].barred else "end"
        force = march.force
        rule = "6.11" if march.by_water else "5.13"
        return Decision(
            force.side,
            _prompt(game),
            rule,
            offers,
            default=default,
            focus=(force.place,),
            plans=plans,
        )

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        return *follow(game.offered or _plans(game), game, offer, answer), self


@stored("people.end-march")
class EndMarch(Step[People]):
    def ask(self, game: People) -> Decision | None:
        return which_army(game, game.march.force)

    def run(self, game: People) -> Steps:
        return self.answer(game, "", None)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        march = game.march
        force, side = march.force, march.force.side
        game.set(march=None)
        if game.pieces(force):
            join(game, replace(force, spent=force.infantry), keep=offer)
        tidy(game, game.at(force.place, side))
        for place, infantry in march.dropped.items():
            stack = game.at(place, side)
            game.put(replace(stack, spent=min(stack.infantry, stack.spent + infantry)))
        game.set_play(moved=(*game.play.moved, *march.parted, *force.generals))
        return ()
