"""AGA adv 3.0 and SJW adv 4.0: moving by rail, and tracing along the line."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from cvgame.boards.search import spread
from cvgame.boards.ways import CostedWays
from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.offers import Choice, Move, Option, Path, Pick
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.campaign import limits
from cvgame.games.gcacw.campaign.campaign import (
    campaign_of,
    hexes,
    note,
    note_today,
    record,
    tag,
    today,
)
from cvgame.games.gcacw.campaign.counties import in_union_hands
from cvgame.games.gcacw.campaign.record import EMBARKED, STIRRED
from cvgame.games.gcacw.campaign.scenario import Rail
from cvgame.games.gcacw.campaign.vocabulary import during
from cvgame.games.gcacw.leaders import Regroup
from cvgame.games.gcacw.position import CV, MOST_FATIGUE, Ids, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, obeys

RULE = "AGA adv 3.0"
MENU = t("Rail")
HEXES_PER_LEVEL, MOST_LEVELS, UNION_HEXES = 18, 3, 35
BOARDINGS, BOARDED_MANPOWER, SMALL_UNIT, BOARDS_ON = 3, 10, 3, 4
BOARDING_LINES = ("Manassas Gap Railroad", "Orange & Alexandria", "Warrenton Branch")


def tracks(game: Gcacw, place: str) -> Iterator[str]:
    """The next hexes along the line, but for burnt stations and broken bridges."""
    for other in game.country.neighbours(place):
        features = game.country.features(place, other)
        bridged = "river" not in features or "bridge" in game.terrain.crossings(place, other)
        if "railroad" in features and bridged and other not in game.position.stations:
            yield other


def open_line(game: Gcacw, heads: Iterable[str], cut: Callable[[str], bool]) -> list[str]:
    """The hexes joined by rail to any of these, nearest first."""
    sources = (p for p in sorted(heads) if not cut(p) and p not in game.position.stations)
    return list(spread(sources, lambda p: (q for q in tracks(game, p) if not cut(q))))


def under_guns(game: Gcacw, side: Side, place: str) -> bool:
    enemy = enemy_of(side)
    return place in game.zones(enemy) or place in game.stacks(enemy)


class RailWays(CostedWays):
    def __init__(self, game: Gcacw, unit: Unit, service: Rail) -> None:
        self.game, self.unit, self.service = game, unit, service
        self.start = unit.place
        self.budget = UNION_HEXES
        if game.hooks.module == "aga":
            self.budget = HEXES_PER_LEVEL * min(MOST_LEVELS, MOST_FATIGUE - unit.fatigue)

    def _closed(self, place: str) -> bool:
        game, side = self.game, self.unit.side
        return (
            under_guns(game, side, place)
            or place in hexes(game, self.service.keep_out)
            or (side != UNION and (in_union_hands(game, place) or place in game.country.capital))
        )

    def exits(self, place: str) -> Iterable[tuple[str, int]]:
        return [
            (other, 1)
            for other in tracks(self.game, place)
            if not self._closed(other)
            and not limits.step_limit(self.game, self.unit, place, other, "march")
        ]

    def figure(self, cost: int) -> str:
        return str(cost)

    def spending(self, cost: int) -> Words:
        levels = _levels(self.game, cost)
        return t("{n} of {most} hexes by rail, +{f} fatigue", n=cost, most=self.budget, f=levels)

    def too_far(self, place: str, cost: int) -> Refusal:
        reason = t("That is {n} hexes by rail; it may go {most}.", n=cost, most=self.budget)
        return Refusal(self.service.rule, reason)

    def stopped(self, place: str) -> Refusal:
        return self.no_way(place, None)

    def no_way(self, place: str, before: str | None) -> Refusal:
        reason = t(
            "A train keeps to open track: no burnt station, broken bridge, enemy zone or"
            " forbidden ground."
        )
        return Refusal(self.service.rule, reason)


def _levels(game: Gcacw, length: int) -> int:
    return -(-length // HEXES_PER_LEVEL) if game.hooks.module == "aga" else 1


def rail_plans(game: Gcacw, side: Side, again: Step[Any]) -> Iterator[Plan]:
    campaign = campaign_of(game)
    for service in campaign.scenario.rail:
        if service.side not in (None, side) or not during(service.turns, game.position.turn):
            continue
        for unit in campaign.among(service, game.army(side)):
            if limits.bar(game, unit, "march") or unit.fatigue >= MOST_FATIGUE:
                continue
            if EMBARKED in unit.tags or _may_ride(game, unit, service):
                ways = RailWays(game, unit, service)
                label = t("Move {name} by rail", name=unit.name)
                offer = Move(f"rail:{unit.id}", label, (unit.id,), unit.place, ways)
                offer.rule, offer.menu = service.rule, MENU
                if ways.open:
                    yield Plan(offer, partial(_ride, unit))
            if EMBARKED in unit.tags:
                label = t("Take {name} off the train", name=unit.name)
                leave = Option(f"alight:{unit.id}", label, rule=RULE, menu=MENU, weight=1)
                yield Plan(leave, partial(_alight, unit, again))
            elif service.embarking and _at_platform(game, unit, service):
                label = t("Embark {name}", name=unit.name)
                barred = _cannot_board(game, unit)
                board = Option(f"embark:{unit.id}", label, (unit.place,), rule=RULE, menu=MENU)
                board.barred, board.weight = barred, 4
                yield Plan(board, partial(_board, unit))


def _may_ride(game: Gcacw, unit: Unit, service: Rail) -> bool:
    """The Union's trains of 1862 need no embarking."""
    return (
        game.hooks.module == "sjw"
        and not game.in_enemy_zone(unit)
        and unit.place not in game.position.stations
        and (not service.stations or unit.place in hexes(game, service.stations))
        and not (service.first_march and unit.id in today(game).marched)
        and (not service.most or today(game).carried + game.value(unit) <= service.most * CV)
    )


def _at_platform(game: Gcacw, unit: Unit, service: Rail) -> bool:
    return (
        unit.place in game.country.stations
        and unit.place not in hexes(game, service.keep_out)
        and any(r.name in BOARDING_LINES and unit.place in r.hexes for r in game.board.routes)
    )


def _cannot_board(game: Gcacw, unit: Unit) -> Refusal | None:
    day = today(game)
    reasons = (
        (unit.fatigue > 1, t("A unit embarks only at fatigue 0 or 1.")),
        (game.in_enemy_zone(unit), t("A unit cannot embark in an enemy zone of control.")),
        (in_union_hands(game, unit.place), t("The Union controls this county.")),
        (day.boardings >= BOARDINGS, t("Three attempts to embark have been made today.")),
        (day.carried + unit.manpower > BOARDED_MANPOWER, t("Only 10 manpower embark in a day.")),
    )
    return next((Refusal(RULE, reason) for found, reason in reasons if found), None)


def _board(unit: Unit, game: Gcacw, answer: None) -> Steps:
    game.exert([unit])
    note_today(game, boardings=today(game).boardings + 1)
    return (Embark(unit.id),)


def _alight(unit: Unit, again: Step[Any], game: Gcacw, answer: None) -> Steps:
    disembark(game, [unit])
    return (again,)


def _ride(unit: Unit, game: Gcacw, path: Path) -> Steps:
    return (Journey(unit.id, path),)


def disembark(game: Gcacw, units: Iterable[Unit]) -> None:
    for unit in units:
        if EMBARKED in unit.tags:
            tag(game, [unit], EMBARKED, on=False)
            game.log("rail", RULE, t("{name} leaves the train.", name=unit.name), unit.side)


@stored("gcacw.embark")
class Embark(Rolling[Gcacw, bool]):
    unit: str

    def dice(self, game: Gcacw) -> Dice:
        unit = game.position.units[self.unit]
        idle = record(game).boarded_on < game.position.turn - 1
        modifiers = (
            Modifier(-idle, t("no train today or yesterday"), RULE),
            Modifier(-(unit.manpower <= SMALL_UNIT), t("small unit"), RULE),
        )
        label = t("{name} embarks", name=unit.name)
        return Dice(unit.side, label, RULE, modifiers=modifiers, focus=(unit.place,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        aboard = throw.total <= BOARDS_ON
        return Reading(aboard, t("aboard") if aboard else t("no train"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        if effect:
            unit = game.position.units[self.unit]
            tag(game, [unit], EMBARKED)
            note_today(game, carried=today(game).carried + unit.manpower)
            note(game, boarded_on=game.position.turn)
        return ()


@stored("gcacw.journey")
class Journey(Step[Gcacw]):
    unit: str
    path: Ids

    def _passengers(self, game: Gcacw) -> tuple[list[Choice], Ids]:
        """The leaders who may go, and those who must."""
        unit = game.position.units[self.unit]
        others = [each for each in game.at(unit.place, unit.side) if each.id != unit.id]
        leaders = [each for each in game.leaders(unit.side, unit.place) if obeys(unit, each)]
        bound = ids(chief for chief in leaders if not any(obeys(u, chief) for u in others))
        return [Choice(c.id, c.name, (c.id,)) for c in leaders if c.id not in bound], bound

    def ask(self, game: Gcacw) -> Decision | None:
        free, unit = tuple(self._passengers(game)[0]), game.position.units[self.unit]
        if not free:
            return None
        offer = Pick("leaders", t("Take these leaders"), free, 0, len(free), rule="6.3")
        prompt = t("Which leaders take the train with {name}?", name=unit.name)
        return Decision(unit.side, prompt, "6.3", (offer,), focus=(unit.place,))

    def run(self, game: Gcacw) -> Steps:
        return self.answer(game, "", ())

    def answer(self, game: Gcacw, offer: str, answer: Ids) -> Steps:
        unit, end, day = game.position.units[self.unit], self.path[-1], today(game)
        leaders = [game.position.leaders[each] for each in (*answer, *self._passengers(game)[1])]
        if EMBARKED not in unit.tags:
            note_today(
                game, carried=day.carried + game.value(unit), marched=(*day.marched, unit.id)
            )
        game.shift([unit], leaders, end)
        game.update([unit], fatigue=unit.fatigue + _levels(game, len(self.path)))
        tag(game, [unit], EMBARKED, on=False)
        tag(game, [unit], STIRRED)
        text = t("{name} goes by rail to {place}.", name=unit.name, place=game.label(end))
        rule = RULE if game.hooks.module == "aga" else "SJW adv 4.0"
        pieces, places = ids([unit, *leaders]), (unit.place, *self.path)
        game.log("move", rule, text, unit.side, pieces=pieces, places=places)
        for place in self.path:
            game.hooks.entered(game, game.find([unit.id]), place, "march")
        return (Regroup(),)
