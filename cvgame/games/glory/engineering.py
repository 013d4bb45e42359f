"""B12 to B15: pontoons, fords, bridges and improved positions."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from cvgame.boards.hexboard import hexes_of, hexside
from cvgame.boards.search import spread
from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option, Place
from cvgame.engine.plans import Plan
from cvgame.engine.sides import UNION, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.glory.names import called
from cvgame.games.glory.occupation import bridging_opposed, stop_work
from cvgame.games.glory.position import WHEELED, Fording, Ids, Unit, Work
from cvgame.games.glory.referee import Glory, d10, ids
from cvgame.games.glory.restraint import restraint
from cvgame.games.glory.terrain import WATERS

WORK = t("Work")
FORD_DONE = 5


def _plan(
    key: str, label: Words, rule: str, units: Sequence[Unit], work: Work, to: str = ""
) -> Plan:
    places = (*(unit.place for unit in units), *([to] if to else []))
    offer = Option(key, label, places, rule=rule, menu=WORK, weight=1)
    return Plan(offer, partial(_begin, ids(units), work, to, label, rule))


def _occupy(game: Glory, unit: Unit) -> None:
    game.set_activation(moved=(*game.activation.moved, unit.id))
    game.has_acted(unit)


def _begin(units: Ids, work: Work, to: str, text: Words, rule: str, game: Glory, _: None) -> None:
    for unit in game.find(units):
        stop_work(game, unit)
        game.update([unit], work=work, target=to, since=game.position.serial)
        _occupy(game, unit)
    game.tell("work", rule, t("{order}.", order=text), *game.find(units))


def can_dig(game: Glory, unit: Unit) -> bool:
    place = unit.place
    return (
        unit.arm == "infantry"
        and game.board.terrain[place] not in ("marsh", "town")
        and place not in game.land.riverside
        and place not in game.position.works
        and not game.land.printed_works(place)
        and not any(other.work == "dig" for other in game.line(unit.side)[place])
    )


def work_orders(game: Glory, units: Sequence[Unit]) -> Iterator[Plan]:
    """For units on the map that have done nothing yet."""
    battle, spent = game.battle, game.activation.spent
    free = [
        unit
        for unit in units
        if not (unit.strategic or unit.id in spent or restraint(game, unit) == "errand")
    ]
    if battle.uses("digging"):
        diggers = list({unit.place: unit for unit in free if can_dig(game, unit)}.values())
        if len(diggers) > 1:
            yield _plan("dig", t("Dig in, all who can"), "B15", diggers, "dig")
        for unit in diggers:
            yield _plan(
                f"dig:{unit.id}", t("{name} digs in", name=called(unit.id)), "B15", [unit], "dig"
            )
    for unit in free:
        if unit.arm == "train" and not unit.work:
            yield from _bridging(game, unit)
        elif unit.is_brigade and battle.uses("demolition"):
            yield from _crossing_work(game, unit)


def _bridging(game: Glory, train: Unit) -> Iterator[Plan]:
    for far in game.grid.neighbours(train.place):
        water = game.board.features(train.place, far) & WATERS
        spanned = game.terrain.crossing(train.place, far) in ("bridge", "pontoon")
        if water and not spanned and not bridging_opposed(game, train, far):
            label = t("{name} bridges to {place}", name=called(train.id), place=game.label(far))
            yield _plan(f"bridge:{train.id}:{far}", label, "B12", [train], "bridge", far)


def _crossing_work(game: Glory, unit: Unit) -> Iterator[Plan]:
    engineers = unit.side == UNION and game.battle.uses("engineers")
    for far, crossing in game.terrain.crossings(unit.place):
        if game.contacts(unit.side, unit.place) or game.at(far, enemy_of(unit.side)):
            continue
        key, name, to = f"{unit.id}:{far}", unit.id, game.label(far)
        if crossing == "bridge" and restraint(game, unit) != "partial":  # B18
            label = t("{name} blows the bridge to {place}", name=called(name), place=to)
            yield _plan(f"demolish:{key}", label, "B14", [unit], "demolish", far)
        elif crossing == "pontoon" and unit.side != UNION:
            label = t("{name} destroys the pontoon to {place}", name=called(name), place=to)
            yield _plan(f"demolish:{key}", label, "B12", [unit], "demolish", far)
        elif crossing == "pontoon" and engineers:
            label = t("{name} takes up the pontoon to {place}", name=called(name), place=to)
            yield _plan(f"dismantle:{key}", label, "B12", [unit], "dismantle", far)
        elif crossing == "bad ford" and engineers and (mate := _ford_mate(game, unit, far)):
            label = t("{name} and {mate} improve the ford", name=called(name), mate=called(mate.id))
            offer = Option(f"ford:{key}", label, (unit.place, far), rule="B13", menu=WORK, weight=5)
            yield Plan(offer, partial(_begin_fording, (unit.id, mate.id)))


def _ford_mate(game: Glory, unit: Unit, far: str) -> Unit | None:
    def fit(each: Unit) -> bool:
        busy = each.disordered or each.strategic or each.id in game.activation.moved
        return each.arm == "infantry" and not (busy or restraint(game, each) == "idle")

    if hexside(unit.place, far) in game.position.fordings or game.contacts(unit.side, far):
        return None
    return next(filter(fit, game.at(far, unit.side)), None) if fit(unit) else None


def _begin_fording(units: Ids, game: Glory, _: None) -> None:
    first, second = game.find(units)
    side = hexside(first.place, second.place)
    game.set(fordings=game.position.fordings | {side: Fording(units, game.position.serial)})
    for unit in (first, second):
        _occupy(game, unit)
    game.tell("work", "B13", t("Work begins on the ford at {side}.", side=side), first, second)


def ford_rolls(game: Glory, units: Ids) -> Steps:
    fordings = game.position.fordings.items()
    return tuple(ImproveFord(side) for side, work in fordings if set(work.units) & set(units))


@stored("glory.improve-ford")
class ImproveFord(Rolling[Glory, bool]):
    side: str

    def dice(self, game: Glory) -> Dice | None:
        work = game.position.fordings.get(self.side)
        if work is None or work.since == game.position.serial:
            return None
        modifier = Modifier(work.failures, t("work already done"), "B13")
        label = t("The ford is made good on {n} or more", n=FORD_DONE)
        return d10(UNION, label, "B13", [modifier], hexes_of(self.side))

    def read(self, game: Glory, throw: Throw) -> Reading[bool]:
        done = throw.total >= FORD_DONE
        return Reading(done, t("it is now a good ford") if done else t("the work goes on"))

    def apply(self, game: Glory, effect: bool) -> Steps:
        position, fordings = game.position, dict(game.position.fordings)
        if effect:
            del fordings[self.side]
            game.set(improved=(*position.improved, self.side))
        else:
            work = fordings[self.side]
            fordings[self.side] = replace(work, since=position.serial, failures=work.failures + 1)
        game.set(fordings=fordings)
        return ()


@stored("glory.advance-work")
class AdvanceWork(Step[Glory]):
    """After all else that a command does; also when it has failed to activate (B9)."""

    units: Ids

    def run(self, game: Glory) -> Steps:
        steps: list[Step[Glory]] = []
        for unit in game.find(self.units):
            if unit.work in ("demolish", "dismantle"):
                steps += _remove_crossing(game, unit)
            elif unit.work and unit.since != game.position.serial:
                (_finish_works if unit.work == "dig" else _finish_pontoon)(game, unit)
        return tuple(steps)


def _finish_works(game: Glory, unit: Unit) -> None:
    game.set(works=game.position.works | {unit.place: unit.facing})
    game.update([unit], work="", since=0)
    game.has_acted(unit)
    game.tell(
        "work", "B15", t("{name} completes an improved position.", name=called(unit.id)), unit
    )


def _finish_pontoon(game: Glory, train: Unit) -> None:
    if bridging_opposed(game, train, train.target):
        return
    game.has_acted(train)
    if train.delayed:
        game.update([train], delayed=False, since=game.position.serial)
        game.tell("work", "B12", t("The work on the pontoon resumes."), train)
        return
    game.update([train], work="laid")


def open_pontoons(game: Glory) -> None:
    """B12: one that is finished serves from the next marker, not for the rest of this one."""
    for train in [unit for unit in game.position.units.values() if unit.work == "laid"]:
        side, position = hexside(train.place, train.target), game.position
        game.tell("work", "B12", t("A pontoon now spans {side}.", side=side), train)
        game.set(
            units={key: unit for key, unit in position.units.items() if key != train.id},
            pontoons=tuple(dict.fromkeys((*position.pontoons, side))),
        )


def _remove_crossing(game: Glory, unit: Unit) -> Steps:
    side, position = hexside(unit.place, unit.target), game.position
    crossing = game.terrain.crossing(unit.place, unit.target)
    game.update([unit], work="", target="", since=0)
    if crossing == "bridge":
        game.set(blown=(*position.blown, side))
        game.tell("work", "B14", t("The bridge at {side} is blown.", side=side), unit)
    elif crossing == "pontoon":
        game.set(pontoons=tuple(each for each in position.pontoons if each != side))
        game.tell("work", "B12", t("The pontoon at {side} is gone.", side=side), unit)
        if unit.work == "dismantle":
            return (LoadTrain((unit.target, unit.place)),)
    return ()


@stored("glory.load-train")
class LoadTrain(Step[Glory]):
    """B12: a pontoon that is taken up leaves its train on the bank that its owner chooses."""

    ends: Ids

    def _spare(self, game: Glory) -> str:
        trains = (troops.id for troops in game.roster.listed if troops.arm == "train")
        return next((train for train in trains if train not in game.position.units), "")

    def _banks(self, game: Glory) -> Iterator[str]:
        """The nearest empty hex to each end."""
        enemy = game.stacks(enemy_of(UNION))
        for end in self.ends:
            around = spread([end], lambda at: game.terrain.edges(WHEELED, at), 6)
            yield from [at for at in around if not game.at(at, UNION) and at not in enemy][:1]

    def ask(self, game: Glory) -> Decision | None:
        train, banks = self._spare(game), tuple(dict.fromkeys(self._banks(game)))
        if not (train and banks):
            return None
        prompt = t("Choose the bank for the pontoon train.")
        offer = Place("bank", called(train), banks, rule="B12")
        return Decision(UNION, prompt, "B12", (offer,), focus=self.ends)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        train = Unit(self._spare(game), UNION, "train", answer)
        game.put(train)
        game.has_acted(train)
        text = t("{name} is loaded in {place}.", name=called(train.id), place=game.label(answer))
        game.tell("work", "B12", text, train)
        return ()
