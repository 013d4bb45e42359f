"""What is printed: the orders of battle, the counters and the sequence of play."""

from collections.abc import Iterator, Sequence

from cvgame.engine.frozen import replace
from cvgame.engine.kit import (
    Block,
    Calendar,
    Chit,
    Display,
    Gauge,
    Kit,
    Ledger,
    Phase,
    Record,
    Roll,
    Slot,
    Tray,
    score_markers,
    score_tracks,
    token,
    unmarked,
)
from cvgame.engine.scene import Badge, Piece, Row, Table, Track
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, t
from cvgame.games.glory.counter_faces import piece
from cvgame.games.glory.names import called
from cvgame.games.glory.parties import STRATEGIC, marker_name, side_of
from cvgame.games.glory.pool import pair
from cvgame.games.glory.position import Position, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.roster import Command
from cvgame.games.glory.scenario import Feature
from cvgame.games.glory.scene import GloryScene
from cvgame.games.glory.victory import awards

_MOST_POINTS = 299
_BOXES = {"withdrawn": t("Withdrawn"), "recovery": t("Recovery"), "eliminated": t("Eliminated")}
_OPENING: tuple[tuple[Feature | None, Phase], ...] = (
    ("weather", Phase(t("Weather"), "14.2", t("Roll if a roll is due, and mark the ground."))),
    (
        "grand-divisions",
        Phase(
            t("Union markers"),
            "B4",
            t("Choose six corps markers, from no more than two Grand Divisions."),
        ),
    ),
    (
        "corps-markers",
        Phase(
            t("Confederate markers"),
            "B6",
            t("For each corps, choose its own markers or its divisions’."),
        ),
    ),
    (
        None,
        Phase(
            t("Initiative"),
            "3.1",
            t("Both roll. The higher chooses the first marker; on a tie, it is drawn."),
        ),
    ),
    ("slow-sedgwick", Phase("Sedgwick", "B18", t("See how far his wing may act."))),
    (
        "strategic",
        Phase(t("Strategic movement"), "B10", t("Mark the units that take it up or give it up.")),
    ),
    ("off-map", Phase(t("Off-map marches"), "B17", t("See how far each march has come."))),
    ("roof", Phase("Hooker", "B16", t("See whether the enemy’s guns strike his headquarters."))),
    ("balloon", Phase(t("Balloon"), "B19", t("The Union may send it up."))),
)


class GloryKit(Kit):
    def __init__(self, game: Glory, opening: Position) -> None:
        super().__init__(game.board, GloryScene(game))
        self.game, self.battle = game, game.battle
        self._fresh = Glory(game.battle, opening)

    def sequence(self) -> Sequence[Phase]:
        battle, order = self.battle, self.battle.scenario.phases
        steps = t(
            "Under a marker, each command in turn fires its guns, moves, charges, then rallies."
        )
        if order:
            sides = tuple(SIDE_NAMES[side] for side in order)
            fixed = t("In this order, each with all its commands: {sides}.", sides=sides)
            phases = [Phase(t("Markers"), "3.5", fixed)]
        else:
            phases = [phase for rule, phase in _OPENING if rule is None or battle.uses(rule)]
            drawn = t("Put the markers in a cup, and draw one at a time until none is left.")
            phases.append(Phase(t("Markers"), "3.2", drawn))
        phases.append(Phase(t("Activation"), "3.3", steps))
        if battle.uses("recovery"):
            phases.append(Phase(t("Recovery"), "11.3", t("Withdrawn units may try to return.")))
        ending = t("See whether a side has won outright, then advance the turn.")
        return [*phases, Phase(t("End of the turn"), "2.2", ending)]

    def remarks(self) -> Sequence[Words]:
        return (t("Map sheets: {sheets}.", sheets=tuple(self.battle.scenario.sheets)),)

    def _markers_in_use(self) -> list[str]:
        battle, game = self.battle, self._fresh
        if order := battle.scenario.phases:
            return [f"{side} {order[: n + 1].count(side)}" for n, side in enumerate(order)]
        commands = {game.troops[key].command for key in game.position.units}
        groups: list[str] = []
        for corps in game.roster.corps.values():
            if present := [each for each in corps.commands if each.id in commands]:
                parts = (each.id for each in present if corps.divisible and each.kind == "division")
                groups += [corps.id, *parts]
        markers = [marker for group in groups for marker in pair(group)]
        if battle.uses("strategic") or battle.entries:
            markers += [pair(STRATEGIC[side])[0] for side in SIDES]
        special = (each.markers for each in battle.chosen(battle.scenario.special_turns))
        return list(dict.fromkeys((*markers, *(marker for named in special for marker in named))))

    def preparations(self) -> Sequence[Table]:
        game = self._fresh
        rows = []
        for side in SIDES:
            own = (marker_name(game, m) for m in self._markers_in_use() if side_of(game, m) == side)
            rows.append(Row((SIDE_NAMES[side], t("{list}", list=tuple(dict.fromkeys(own))))))
        tables = [Table(t("Activation markers"), (t("Side"), t("Markers")), tuple(rows))]
        if self.game.position.phase != "setup":
            tables += self.tables("markers", "victory") + self.tables("forces")[1:]
        return tables

    def tracks(self) -> Sequence[Track | Calendar]:
        position = self.game.position
        times = (self.battle.time(n + 1) for n in range(self.battle.turns + position.overtime))
        return [Calendar.of(times, position.turn), *super().tracks()]

    def ledgers(self) -> Sequence[Ledger]:
        game = self.game
        blocks: list[Block] = [*self.tracks()]
        for side in SIDES if self.battle.scenario.victory.objectives else ():
            points = sum(award.points for award in awards(game) if award.side == side)
            blocks += score_tracks(t("{side} VP", side=SIDE_NAMES[side]), points, _MOST_POINTS)
        for side in SIDES:
            units = [unit for unit in game.position.units.values() if unit.side == side]
            slots = (
                Slot(name, 3, tuple(piece(game, unit, None) for unit in units if unit.box == box))
                for box, name in _BOXES.items()
            )
            blocks.append(Display(SIDE_NAMES[side], tuple(slots)))
        blocks += self.tables("victory") + self.tables("forces")[2:]
        return [*map(self._order_of_battle, SIDES), Ledger(t("Turn and score"), tuple(blocks))]

    def _order_of_battle(self, side: Side) -> Ledger:
        game, where = self.game, self.stations()
        members: dict[str, list[Unit]] = {}
        for unit in game.position.units.values():
            members.setdefault(game.troops[unit.id].command, []).append(unit)
        rolls = (
            self._roll(command, members[key], where)
            for key, command in game.roster.commands.items()
            if key in members and command.corps.side == side
        )
        note = t(
            "Strength and cohesion, in good order and then disordered. Ring D for disordered,"
            " W for withdrawn, R for in recovery and E for eliminated."
        )
        return Ledger(t("Order of battle: {side}", side=SIDE_NAMES[side]), (*rolls,), side, note)

    def _roll(self, command: Command, units: Sequence[Unit], where: dict[str, Words]) -> Roll:
        records, notes = [], []
        for unit in units:
            troops, shown = self.game.troops[unit.id], piece(self.game, unit, None)
            if unit.arm == "leader":
                text = t(
                    "{name}, range {n}: {place}",
                    name=called(unit.id),
                    n=command.range,
                    place=where[unit.id],
                )
                notes.append(text)
                continue
            plus = "+" * unit.is_battery
            sides = " / ".join(f"{plus}{a}-{b}" for a, b in (troops.good, troops.disordered))
            states = Gauge.ticks(
                (t("D"), unit.disordered),
                (t("W"), unit.box == "withdrawn"),
                (t("R"), unit.box == "recovery"),
                (t("E"), unit.box == "eliminated"),
            )
            records.append(Record(shown, (sides * unit.fights, where[unit.id]), (states,)))
        title = called(command.title)
        if command.kind == "division":
            title = t("{command}, {corps}", command=title, corps=called(command.corps.id))
        return Roll(title, tuple(records), t("{list}", list=tuple(notes)), columns=2)

    def _face(self, unit: Unit, *, disordered: bool) -> Piece:
        plain = replace(unit, disordered=disordered, dismounted=False, strategic=False)
        shown = unmarked(piece(self._fresh, plain, None), spent=disordered)
        badges = (Badge("disordered", t("disordered")),) * disordered
        return shown._replace(counter=shown.counter._replace(badges=badges))

    def trays(self) -> Sequence[Tray]:
        game = self._fresh
        order = {key: index for index, key in enumerate(game.troops)}
        units = sorted(game.position.units.values(), key=lambda unit: order[unit.id])
        chits = [
            Chit(self._face(unit, disordered=False), self._face(unit, disordered=unit.fights))
            for unit in units
        ]
        blank = token("dummy", t("Activation"))
        cup = tuple(
            Chit(token("army", marker_name(game, marker), side_of(game, marker)), blank)
            for marker in self._markers_in_use()
        )
        trays = self.sorted_into_trays(chits, self._markers(units))
        return [*trays, Tray(t("Activation markers"), cup)]

    def _markers(self, units: Sequence[Unit]) -> Iterator[Chit]:
        battle, opening = self.battle, self._fresh.position
        some = max(4, len(units) // 12)
        yield Chit(token("delayed", t("Turn")))
        if battle.uses("weather"):
            yield Chit(token("ford-work", t("Ground")))
        for side in SIDES if battle.scenario.victory.objectives else ():
            yield from score_markers(t("VP"), side, _MOST_POINTS)
        held = (token("objective", t("Control"), side) for side in SIDES)
        yield Chit(next(held), next(held), len(battle.stakes))
        yield Chit(token("charge", t("Charge")), token("fired", t("Fired")), some)
        yield Chit(token("out-of-command", t("Out of command")), copies=some)
        horse = sum(unit.arm == "cavalry" for unit in units)
        yield Chit(token("dismounted", t("Dismounted")), copies=horse)
        if battle.uses("strategic"):
            yield Chit(token("strategic", t("Strategic movement")), copies=2 * some)
        yield Chit(
            token("improved-position", t("Improved position")),
            token("digging", t("Digging in")),
            len(opening.works) + 2 * some * battle.uses("digging"),
        )
        trains = sum(unit.arm == "train" for unit in units)
        yield Chit(
            token("pontoon", t("Pontoon")),
            token("working", t("At work")),
            len(opening.pontoons) + trains,
        )
        yield Chit(
            token("bridge-destroyed", t("Blown bridge")),
            token("working", t("At work")),
            len(opening.blown) + 6 * battle.uses("demolition"),
        )
        if battle.uses("engineers"):
            ford = token("ford-improved", t("Improved ford"))
            yield Chit(ford, token("ford-work", t("Ford being improved")), 6)
            yield Chit(token("delayed", t("Delayed")), copies=trains)
        if battle.uses("balloon"):
            yield Chit(token("balloon", t("Balloon")))
