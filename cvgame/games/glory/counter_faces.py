"""How a unit looks on the table."""

from collections.abc import Iterator

from cvgame.engine.scene import Badge, Counter, Piece
from cvgame.engine.words import Words, t
from cvgame.games.glory.names import all_called, called
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.restraint import restraint
from cvgame.games.glory.ways import allowance

BANDS = (
    "#b5352c", "#e0b030", "#3f8f4f", "#f2ead6", "#7a4fa0", "#e07a28", "#2fa0a8", "#d878a0",
)  # fmt: skip
_WORK = {
    "dig": t("digging in"),
    "bridge": t("laying a pontoon"),
    "laid": t("its pontoon opens with the next marker"),
    "demolish": t("destroying a crossing"),
    "dismantle": t("taking up a pontoon"),
}
_GUNS = {"S": t("smoothbore guns"), "M": t("mixed guns"), "L": t("rifled guns")}


def _badges(game: Glory, unit: Unit) -> Iterator[Badge]:
    activation = game.position.activation
    if unit.disordered:
        yield Badge("disordered", t("disordered"))
    if activation and unit.id in activation.adrift:
        yield Badge("out-of-command", t("out of command"))
    if unit.strategic:
        yield Badge("strategic", t("strategic movement"))
    if unit.work:
        yield Badge("delayed", t("delayed")) if unit.delayed else Badge("working", _WORK[unit.work])
    if unit.held or restraint(game, unit) == "idle":
        yield Badge("fixed", t("may not move yet"))


def _notes(game: Glory, unit: Unit) -> Iterator[Words]:
    troops, command = game.troops[unit.id], game.command_of(unit)
    yield t("{command}, {corps}", command=called(command.title), corps=called(command.corps.id))
    if troops.led_by:
        yield t("{name}’s brigade", name=troops.led_by)
    if troops.guns:
        hexes = len(game.charts.ranges[troops.guns])
        yield t("{guns}, range {n}", guns=_GUNS[troops.guns], n=hexes)
    if troops.long_range:
        yield t("Also fires at long range, 3 to 20 hexes")
    if troops.serves:
        yield t("May also act with: {corps}", corps=all_called(troops.serves))
    if division := game.position.served.get(unit.id) or game.position.served.get(command.id):
        yield t("Acts with the markers of {name}", name=called(division))
    if unit.errand:
        ford = game.position.orders[unit.errand].ford
        yield t("Must cross at {ford}", ford=ford) if ford else t("Marching to a secret ford")


def piece(game: Glory, unit: Unit, place: str | None) -> Piece:
    troops, command = game.troops[unit.id], game.command_of(unit)
    strength, cohesion = game.ratings(unit)
    ratings: list[tuple[Words, str]] = [(t("Movement"), str(allowance(game, unit)))]
    figure = ""
    if unit.fights:
        ratings.insert(0, (t("Cohesion"), str(cohesion)))
        figure = f"+{strength}{troops.guns}" if troops.guns else str(strength)
    elif unit.arm == "leader":
        ratings.insert(0, (t("Command range"), str(command.range)))
    symbol = "pontoon-train" if unit.arm == "train" else unit.arm
    counter = Counter(
        "dismounted" if unit.dismounted else symbol,
        troops.title,
        tuple(ratings),
        figure,
        tuple(_badges(game, unit)),
        spent=unit.id in game.position.acted,
        band=BANDS[game.roster.numbers[command.id] % len(BANDS)],
        notes=tuple(_notes(game, unit)),
    )
    facing = unit.facing if unit.fights and unit.place else None
    return Piece(
        unit.id,
        called(unit.id),
        unit.side,
        unit.arm,
        place,
        strength,
        counter,
        facing,
        called(command.title),
    )
