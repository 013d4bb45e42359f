"""13.0: the events that move the Lincoln track, and the points that its boxes score."""

from cvgame.engine.sides import CONFEDERATE, UNION, Side
from cvgame.engine.words import Words, signed, t
from cvgame.games.valley.components import LincolnBox
from cvgame.games.valley.position import Shift
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.terrain import row_of

_NO_TRACK = LincolnBox()


def lincoln_box(game: Valley) -> LincolnBox:
    box = game.position.lincoln
    return _NO_TRACK if box is None else game.charts.lincoln.boxes[box]


def _note(game: Valley, boxes: int, reason: Words, once: str = "") -> None:
    position = game.position
    if position.lincoln is None or once in position.spent:
        return
    spent = (*position.spent, once) if once else position.spent
    game.set(shifts=(*position.shifts, Shift(boxes, reason)), spent=spent)
    game.log("lincoln", "13.0", t("Lincoln track {n}: {reason}.", n=signed(boxes), reason=reason))


def note_bridge(game: Valley, bridge: str) -> None:
    if bridge in game.terrain.potomac:
        _note(game, game.charts.lincoln.bridge.shift, t("a Potomac bridge is destroyed"), bridge)


def note_depot(game: Valley, captor: Side) -> None:
    boxes = game.charts.lincoln.depot[captor]
    if captor == CONFEDERATE:
        _note(game, boxes, t("the Confederates capture their first depot"), "depot")
    else:
        _note(game, boxes, t("the Union captures a depot"))


def note_victory(game: Valley, winner: Side, major: bool, reason: Words) -> None:
    table = game.charts.lincoln
    _note(game, (table.major_victory if major else table.minor_victory)[winner], reason)


def adjust_track(game: Valley) -> None:
    """The End Phase: sum the turn's events, move the marker, then score its box."""
    before, table = game.position.lincoln, game.charts.lincoln
    if before is None:
        return
    _note_positions(game)
    shift = sum(each.boxes for each in game.position.shifts)
    box = min(max(before + shift, 0), len(table.boxes) - 1)
    game.set(lincoln=box, shifts=())
    if box != before:
        game.log("lincoln", "13.0", t("The Lincoln marker moves to box {n}.", n=box))
    for side, points in table.boxes[box].points.items():
        game.award(side, points, t("Lincoln track, box {n}", n=box), "13.0")


def _note_positions(game: Valley) -> None:
    table = game.charts.lincoln
    for town in table.towns:
        place = game.campaign.hex(town.place)
        if game.holds(town.side, place) and not game.engaged(town.side, place):
            _note(game, town.shift, capture(town.side, town.place), place)
    north = max(map(row_of, game.held(CONFEDERATE)), default=0)
    if north > (row := table.raid.north_of):
        _note(game, table.raid.shift, t("Confederates north of row {n}", n=row), "raid")
    if north <= (row := table.retirement.north_of):
        reason = t("no Confederates north of row {n}", n=row)
        _note(game, table.retirement.shift, reason, "retirement")


def capture(side: Side, town: str) -> Words:
    if side == UNION:
        return t("the Union captures {town}", town=town)
    return t("the Confederates capture {town}", town=town)
