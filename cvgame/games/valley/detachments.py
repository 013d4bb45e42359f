"""6.6: making detachments, and passing strength between commanders of one arm."""

from functools import partial

from cvgame.engine.frozen import replace
from cvgame.engine.offers import Portion, Share
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import t
from cvgame.games.valley.activation import spend, too_dear
from cvgame.games.valley.pools import free_number
from cvgame.games.valley.position import MP, Unit, numbered
from cvgame.games.valley.referee import Valley, strength

ORGANISE = t("Organise")


def reorganisations(game: Valley, units: list[Unit]) -> list[Plan]:
    """Only before they move (8.0)."""
    activation = game.activation
    free = [u for u in units if u.id in activation.waiting and u.is_commander and not u.fixed]
    if not strength(free):
        return []
    number = free_number(game, activation.side, "detachment")
    spent = {unit.id: too_dear(game, [unit], MP, "6.6") for unit in free}
    plans = []
    for giver in free:
        most = giver.strength - giver.is_detachment
        if most < 1:
            continue
        barred = spent[giver.id]
        if _owed(game, giver, detaching=True):
            barred = _keeps_his_men(giver)
        elif number is None:
            barred = Refusal("6.6", t("Every detachment counter is in play or due to arrive."))
        offer = Share(
            f"detach:{giver.id}",
            t("Detach from {name} (1 MP)", name=giver.name),
            (Portion(giver.id, giver.name, most, piece=giver.id),),
            1,
            most,
            rule="6.6",
            menu=ORGANISE,
            barred=barred,
            weight=2,
        )
        plans.append(Plan(offer, partial(_detach, giver, number or 0)))
    for taker in free if len(free) > 1 else ():
        givers = [u for u in free if u is not taker and u.kind == taker.kind and u.strength]
        if givers := [unit for unit in givers if not spent[unit.id]]:
            barred = spent[taker.id]
            if able := [unit for unit in givers if not _owed(game, unit)]:
                givers = able
            else:
                barred = _keeps_his_men(givers[0])
            offer = Share(
                f"transfer:{taker.id}",
                t("Transfer to {name} (1 MP)", name=taker.name),
                tuple(Portion(unit.id, unit.name, unit.strength, piece=unit.id) for unit in givers),
                1,
                strength(givers),
                rule="6.6",
                menu=ORGANISE,
                barred=barred,
                weight=1,
            )
            plans.append(Plan(offer, partial(_transfer, givers, taker)))
    return plans


def _owed(game: Valley, unit: Unit, detaching: bool = False) -> bool:
    """8.8: his men must leave with him. He may detach only if detachments leave too (15.11)."""
    for out in game.scenario.withdrawals:
        due = out.turn > game.position.turn and game.campaign.unit_id(out.commander) == unit.id
        if due and not (detaching and out.infantry_detachments and unit.kind == "infantry"):
            return True
    return False


def _keeps_his_men(unit: Unit) -> Refusal:
    return Refusal("8.8", t("{name} is due to withdraw, and keeps his men.", name=unit.name))


def _detach(giver: Unit, number: int, game: Valley, amounts: tuple[int]) -> None:
    counter = numbered(giver.side, giver.kind, number, giver.place)
    made = replace(giver, id=counter.id, commander="", number=number, strength=amounts[0])
    game.put(replace(giver, strength=giver.strength - made.strength), made)
    spend(game, [giver], MP)
    activation = game.activation
    game.set_activation(
        waiting=(*(unit for unit in activation.waiting if unit != made.id), made.id),
        spent=activation.spent | {made.id: activation.spent[giver.id]},
        chosen=(),
    )
    _share_work(game, giver, made)
    text = t("{name} detaches {n} SP as {new}.", name=giver.name, n=made.strength, new=made.name)
    game.log("detach", "6.6", text, giver.side, pieces=(giver.id, made.id), places=(giver.place,))


def _share_work(game: Valley, giver: Unit, made: Unit) -> None:
    """A new detachment goes on with its parent's work, and with no earlier holder's."""

    def crew(units: tuple[str, ...]) -> tuple[str, ...]:
        others = tuple(unit for unit in units if unit != made.id)
        return (*others, made.id) if giver.id in units else others

    position = game.position
    works = [replace(w, diggers=crew(w.diggers) or w.diggers) for w in position.works]
    game.set(
        tasks=tuple(replace(task, units=crew(task.units)) for task in position.tasks),
        works=tuple(works),
    )


def _transfer(givers: list[Unit], taker: Unit, game: Valley, amounts: tuple[int, ...]) -> None:
    spend(game, [taker], MP)
    for giver, amount in zip(givers, amounts, strict=True):
        if not amount:
            continue
        spend(game, [giver], MP)
        # The men bring their morale and this turn's march with them.
        taker = replace(
            taker,
            strength=taker.strength + amount,
            demoralised=giver.demoralised or (taker.demoralised and taker.strength > 0),
            came_from=taker.came_from or giver.came_from,
            marched=max(taker.marched, giver.marched),
        )
        game.put(taker)
        game.weaken(giver, amount)
        text = t("{name} passes {n} SP to {to}.", name=giver.name, n=amount, to=taker.name)
        game.log("transfer", "6.6", text, taker.side, places=(taker.place,))
