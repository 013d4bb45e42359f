"""What each side may not know, and a guess at it: SJW S7's fog, and Patterson's secret posture."""

from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.sides import CONFEDERATE, UNION, Side
from cvgame.games.gcacw.campaign.campaign import (
    Campaign,
    Piece,
    added,
    is_hidden,
    note,
    note_today,
    record,
)
from cvgame.games.gcacw.campaign.fog import dummy, hidden_at, hiding, in_sight
from cvgame.games.gcacw.campaign.harpers_ferry import CHOSEN, POSTURE, posture_is_secret
from cvgame.games.gcacw.campaign.record import DUMMY, HIDDEN, Record
from cvgame.games.gcacw.position import Activation, Ids, Leader, March, Position, Unit
from cvgame.games.gcacw.referee import Gcacw, obeys

MARKER = "marker"
"""Tags what stands for a hex's hidden units. One that is in sight is tagged with their arms too."""
OBJECTIVE, FORCES, SECRET = "objective", "forces", "?"


def secrets(campaign: Campaign, position: Position, side: Side | None) -> frozenset[str]:
    kept: Record = position.campaign
    found = []
    if side != UNION and kept.posture and posture_is_secret(campaign):
        found.append(POSTURE)
    if side != CONFEDERATE and hiding(campaign):
        if kept.objective and position.turn == 1:
            found.append(OBJECTIVE)
        units = position.units.values()
        if kept.unseen or any(map(is_hidden, units)):
            found += [FORCES, *kept.unseen]
    return frozenset(found)


def _veiled(activation: Activation | None, hidden: Ids) -> Activation | None:
    """The enemy learns only that a march is going on, and, if it is in sight, where."""
    march = activation.march if activation else None
    if activation is None or activation.side == UNION:
        return activation
    if set(hidden).isdisjoint(
        (*activation.waiting, activation.leader, march.unit if march else "")
    ):
        return activation
    return Activation(CONFEDERATE, (), march=March(SECRET, "", 0) if march else None, mode=SECRET)


def redact(campaign: Campaign, position: Position, side: Side | None) -> Position:
    kept_from, game = secrets(campaign, position, side), Gcacw(campaign, position)
    if POSTURE in kept_from:
        note(game, posture=SECRET)
    if OBJECTIVE in kept_from:
        note(game, objective=SECRET)
    if kept_from & {OBJECTIVE, FORCES}:
        note(game, quiet_control=())
    if FORCES not in kept_from:
        return game.position
    kept = record(game)
    gone: list[Piece] = [*game.army(CONFEDERATE), *game.leaders(CONFEDERATE)]
    gone = [piece for piece in gone if is_hidden(piece)]
    markers = []
    for place in sorted({piece.place for piece in gone if isinstance(piece, Unit)}):
        arms = sorted(unit.kind for unit in hidden_at(game, place)) if in_sight(game, place) else []
        marker = replace(
            dummy(0, place),
            id=f"c-force-{place}",
            name="Force marker",
            manpower=0,
            disorganized=False,
        )
        markers.append(replace(marker, tags=(HIDDEN, MARKER, DUMMY, *arms)))
    game.remove(*gone)
    game.put(*markers if position.phase != "setup" else ())
    losses = added(position.losses, CONFEDERATE, -kept.quiet_losses)
    game.set(
        activation=_veiled(position.activation, tuple(piece.id for piece in gone)),
        losses={each: losses[each] for each in sorted(losses) if losses[each]},
        worked=tuple(each for each in position.worked if each not in kept.unseen),
    )
    if position.activation and position.combat and position.combat.attackers[0] in kept.unseen:
        game.set_combat(attackers=(SECRET,))
    waiting = {key: piece for key, piece in kept.waiting.items() if key not in kept.unseen}
    note(game, waiting=waiting, before=None, quiet_losses=0)
    note_today(game, decoyed=())
    return game.position


def imagine(
    campaign: Campaign, position: Position, side: Side | None, generator: Generator
) -> Position:
    kept_from, game = secrets(campaign, position, side), Gcacw(campaign, position)
    objective = campaign.scenario.victory.objective
    if POSTURE in kept_from:
        note(game, posture=generator.choice(CHOSEN))
    if OBJECTIVE in kept_from and objective:
        place = campaign.hex(generator.choice(objective.among))
        note(game, objective=place, quiet_control=(place,))
    if FORCES in kept_from:
        unseen = [campaign.printed[each] for each in record(game).unseen]
        if position.phase == "setup":
            note(game, waiting=record(game).waiting | {piece.id: piece for piece in unseen})
        else:
            _guess_forces(game, unseen, generator)
            _guess_march(game, generator)
    return game.position


def _guess_forces(game: Gcacw, unseen: list[Piece], generator: Generator) -> None:
    markers = [unit for unit in game.army(CONFEDERATE) if MARKER in unit.tags]
    units = generator.sample(
        [each for each in unseen if isinstance(each, Unit)],
        sum(isinstance(each, Unit) for each in unseen),
    )
    game.remove(*markers)

    def hide(piece: Piece, place: str) -> None:
        game.put(replace(piece, place=place, tags=(*piece.tags, HIDDEN)))

    for marker in markers:
        for arm in marker.tags:
            if unit := next((each for each in units if each.kind == arm), None):
                units.remove(unit)
                hide(unit, marker.place)
    unsighted = [marker.place for marker in markers if not hidden_at(game, marker.place)]
    for unit in units if unsighted else ():
        hide(unit, generator.choice(unsighted))
    empty = [place for place in unsighted if not hidden_at(game, place)]
    game.put(*(dummy(number, place) for number, place in enumerate(empty, 1)))
    for leader in (each for each in unseen if isinstance(each, Leader)):
        own = [unit for unit in game.army(CONFEDERATE) if obeys(unit, leader)]
        if own := [unit for unit in own if is_hidden(unit)] or own:
            hide(leader, generator.choice(own).place)


def _guess_march(game: Gcacw, generator: Generator) -> None:
    """A guess that leaves the Confederate every question that he could be facing."""
    activation, combat = game.position.activation, game.position.combat
    if activation is None or activation.mode != SECRET:
        return
    army = [unit for unit in game.army(CONFEDERATE) if DUMMY not in unit.tags]
    units = [unit for unit in army if is_hidden(unit)] or army
    near = [u for u in units if (u.place == combat.origin if combat else in_sight(game, u.place))]
    unit, points = generator.choice(near or units), generator.between(2, 7)
    if activation.march:
        game.update([unit], exhausted=unit.exhausted or is_hidden(unit))
        guess = Activation(CONFEDERATE, (), march=March(unit.id, unit.place, points))
    else:
        waiting = (unit.id, *[each.id for each in (*units, *army) if each.id != unit.id][:1])
        chiefs = (each.id for each in game.leaders(CONFEDERATE) if each.rank == "corps")
        guess = Activation(CONFEDERATE, waiting, next(chiefs, ""))
    game.set(activation=replace(guess, allowance=points))
    if combat and combat.attackers == (SECRET,):
        game.set_combat(attackers=(unit.id,))
