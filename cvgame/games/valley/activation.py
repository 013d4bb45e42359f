"""7.0 and 8.1: the movement points of a stack, and of the groups into which it splits."""

from collections.abc import Iterable, Sequence

from cvgame.engine.refusal import Refusal
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, halves, t
from cvgame.games.valley.position import MP, Activation, Unit
from cvgame.games.valley.referee import Valley, ids
from cvgame.games.valley.zones import face_cavalry

CAVALRY_BONUS = 2
TOP_SPEEDS = {"wagon": 6, "depot": 4}


def activate(game: Valley, units: Sequence[Unit], points: int, reaction: bool = False) -> None:
    first, position = units[0], game.position
    begun = Activation(first.side, first.place, points, ids(units), position.moves, reaction)
    game.set(activations=(*position.activations, begun), holding=reaction and position.holding)


def allowance(game: Valley, units: Sequence[Unit]) -> int:
    """What a group that moves together may spend in all."""
    activation = game.activation
    if units[0].id in activation.column:
        return activation.allowance
    points = activation.points - activation.departed  # 8.1
    mounted = not activation.reaction
    for unit in units:
        mounted = mounted and unit.kind == "cavalry"
        if unit.kind in TOP_SPEEDS:
            points = min(points, TOP_SPEEDS[unit.kind])
    return MP * max(1, points + CAVALRY_BONUS * mounted)  # 7.0


def adjustments(game: Valley, units: Sequence[Unit]) -> tuple[Words, ...]:
    """Why a group that has yet to set out has other points than those rolled."""
    activation, reasons = game.activation, []
    if units[0].id in activation.column:
        return ()
    if activation.departed:
        reasons.append(t("−{n} for those who left first", n=activation.departed))
    if all(unit.kind == "cavalry" for unit in units):
        reasons.append(t("+{n} for cavalry", n=CAVALRY_BONUS))
    top = TOP_SPEEDS.get(units[-1].kind, activation.points)
    if top < activation.points - activation.departed:
        reasons.append(t("{n} at most with {name}", n=top, name=units[-1].name))
    return tuple(reasons)


def points_left(game: Valley, units: Sequence[Unit]) -> int:
    left, spent = allowance(game, units), game.activation.spent
    return max(0, left - max([spent.get(unit.id, 0) for unit in units])) if spent else left


def too_dear(game: Valley, units: Sequence[Unit], cost: int, rule: str) -> Refusal | None:
    left = points_left(game, units)
    if left >= cost:
        return None
    return Refusal(
        rule, t("That takes {cost} MP; {left} left.", cost=halves(cost), left=halves(left))
    )


def spend(game: Valley, units: Iterable[Unit], cost: int, marching: bool = False) -> None:
    activation = game.activation
    spent = activation.spent | {unit.id: activation.spent.get(unit.id, 0) + cost for unit in units}
    game.set_activation(spent=spent, distance=activation.distance + cost * marching)


def set_out(game: Valley, units: Sequence[Unit]) -> None:
    """8.1: the group becomes the column. Whoever was marching without it moves no further."""
    activation, going = game.activation, ids(units)
    if going[0] in activation.column:
        game.set_activation(column=going, chosen=())
        return
    staying = tuple([unit for unit in activation.waiting if unit not in going])
    game.set_activation(
        column=going,
        chosen=(),
        allowance=allowance(game, units),
        distance=0,
        waiting=() if activation.reaction else staying,
        departed=activation.departed + sum([unit.is_commander for unit in units]),
    )


@stored("valley.stand-down")
class StandDown(Step[Valley]):
    """Ends an activation. Cavalry that moved chooses its facing (8.4)."""

    def run(self, game: Valley) -> Steps:
        activation = game.activation
        game.set(activations=game.position.activations[:-1])
        cavalry = game.roster(activation.side).cavalry
        return face_cavalry(ids([unit for unit in cavalry if unit.entered > activation.since]))
