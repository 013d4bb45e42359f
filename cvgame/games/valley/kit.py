"""What is printed: the Player Record Sheets (2.5), the counters (2.4) and the sequence (3.1)."""

import math
from collections.abc import Iterator, Sequence

from cvgame.engine.dates import brief_day
from cvgame.engine.frozen import replace
from cvgame.engine.kit import (
    Block,
    Calendar,
    Chit,
    Gauge,
    Kit,
    Ledger,
    Phase,
    Record,
    Roll,
    Tray,
    score_markers,
    score_tracks,
    token,
    unmarked,
)
from cvgame.engine.scene import Badge, Piece, Row, Table, Track
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, t, tn
from cvgame.games.valley.combat_options import OPTION_NAMES
from cvgame.games.valley.counter_faces import piece
from cvgame.games.valley.position import Kind, Unit, numbered
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.scene import ValleyScene
from cvgame.games.valley.turn import PHASES

_STRENGTH_BOXES = 13
_OPTIONS = {
    "probe": "entry",
    "assault": "charge",
    "pitched": "battle",
    "stand": "works",
    "withdraw": "withdrawing",
}
_SEQUENCE = (
    Phase(
        PHASES["replacement"],
        "4.0",
        t("Place the arrivals. Add any replacements to the record sheets."),
    ),
    Phase(
        PHASES["initiative"],
        "5.0",
        t(
            "The side with the initiative rolls a die, and on 1 to 5 chooses who moves first."
            " On a 6, the other side chooses."
        ),
    ),
    Phase(
        t("Action phases"),
        "7.0, 8.0",
        t(
            "The sides alternate until every stack has rolled. A die gives the number of stacks"
            " for a phase; each rolls on the Command Table, moves, and is turned over. No movement"
            " ends the phase, and a 12 ends that side’s moves for the turn. The enemy may react."
        ),
    ),
    Phase(
        PHASES["combat"],
        "10.0",
        t("In each contested hex: supply, options, commitment, the rounds, then retreats."),
    ),
    Phase(PHASES["recovery"], "11.0", t("Demoralised forces roll to recover.")),
    Phase(
        PHASES["end"],
        "3.1",
        t("Note the points scored, move any Lincoln marker, and turn the counters face up."),
    ),
)


class ValleyKit(Kit):
    def __init__(self, game: Valley) -> None:
        super().__init__(game.board, ValleyScene(game))
        self.game = game

    def sequence(self) -> Sequence[Phase]:
        return _SEQUENCE

    def remarks(self) -> Sequence[Words]:
        return (t("On the published map, go by the names: our hex numbers are partly a guess."),)

    def whereabouts(self, place: str) -> Words:
        board = self.game.board
        if place in board.sites or not board.sites:
            return board.label(place)
        here = board.centre(place)
        near = min(board.sites, key=lambda site: math.dist(here, board.centre(site)))
        (x, y), (u, v) = board.centre(near), here
        return tn(
            "{name}, {n} hex {direction} ({hex})",
            "{name}, {n} hexes {direction} ({hex})",
            board.grid.distance(place, near),
            name=board.sites[near].name,
            direction=_WINDS[round(math.degrees(math.atan2(u - x, y - v)) / 45) % 8],
            hex=place,
        )

    def command(self, piece: Piece) -> Words:
        """6.4: a stack is the command of its senior."""
        stack = self.game.stacks(piece.side).get(piece.place or "", ())
        chief = min(stack, key=self.game.campaign.rank, default=None)
        if chief is not None and chief.commander and len(stack) > 1:
            return t("Under {name}", name=chief.commander)
        return ""

    def tracks(self) -> Sequence[Track | Calendar]:
        campaign = self.game.campaign
        days = (brief_day(campaign.day(turn + 1)) for turn in range(campaign.turns))
        return [Calendar.of(days, self.game.position.turn), *super().tracks()[1:]]

    def ledgers(self) -> Sequence[Ledger]:
        awards = self.game.position.awards
        rows = tuple(Row((SIDE_NAMES[a.side], a.reason, str(a.points))) for a in awards)
        scores = (
            track
            for side in SIDES
            for track in score_tracks(
                t("{side} VP", side=SIDE_NAMES[side]),
                sum(award.points for award in awards if award.side == side),
            )
        )
        points = Table(t("Victory points"), (t("Side"), t("For"), t("VP")), rows)
        blocks = (*self.tracks(), *scores, points)
        return [*map(self._record_sheet, SIDES), Ledger(t("Turn and score"), blocks)]

    def _record_sheet(self, side: Side) -> Ledger:
        where = self.stations()
        own = [each for each in self.pieces() if each.side == side]
        taken = {each.id for each in own}
        spare = [
            self._face(unit)
            for unit in self._numbered(side)
            if unit.id not in taken and unit.kind != "cavalry"
        ]
        records = [self._record(each, where.get(each.id, "")) for each in (*own, *spare)]
        supply = tuple(each for each in records if each.piece.kind in ("wagon", "depot"))
        due = tuple(
            Row((str(each.turn), each.text, self.whereabouts(each.place) if each.place else ""))
            for each in self.scene.arrivals()
            if each.side == side and not each.pieces
        )
        blocks: tuple[Block, ...] = (
            Roll(t("Commanders"), tuple(each for each in records if each not in supply)),
            Roll(t("Wagons and depots"), supply, columns=2),
            *([Table(t("Schedule"), (t("Turn"), t("Event"), t("Place")), due)] if due else []),
        )
        title = t("Player Record Sheet: {side}", side=SIDE_NAMES[side])
        note = t("At each change, strike out the strength and write the new one in the next box.")
        return Ledger(title, blocks, side, note)

    def _record(self, shown: Piece, where: Words) -> Record:
        worn = {badge.symbol for badge in shown.counter.badges}
        details = [where or t("Spare counter")]
        if shown.kind == "wagon":
            return Record(shown, (*details,), (Gauge.ticks((t("Depleted"), "depleted" in worn)),))
        if shown.kind == "depot":
            return Record(shown, (*details,), (Gauge.ticks((t("Limbered"), "limbered" in worn)),))
        if where:
            details.append(t("cavalry") if shown.kind == "cavalry" else t("infantry"))
        if shown.place and shown.strength and self.game.entrenched(shown.place, shown.side):
            details.append(t("entrenched"))
        boxes = (str(shown.strength) if where else "", *[""] * (_STRENGTH_BOXES - 1))
        return Record(shown, (*details,), (Gauge(t("Strength"), boxes),))

    def _numbered(self, side: Side) -> Iterator[Unit]:
        limits = self.game.campaign.counters.limits
        kinds: dict[Kind, int] = {"infantry": limits.detachments, "cavalry": limits.detachments}
        kinds["wagon"] = limits.wagons
        for kind, most in kinds.items():
            yield from (numbered(side, kind, number + 1, "") for number in range(most))

    def _face(self, unit: Unit) -> Piece:
        """Its strength is on the record sheet, and a caution is a special rule."""
        campaign = self.game.campaign
        later = Valley(campaign, replace(self.game.position, turn=campaign.turns + 1))
        shown = unmarked(piece(later, replace(unit, absent=False), False))
        return shown._replace(counter=shown.counter._replace(strength=""))

    def trays(self) -> Sequence[Tray]:
        campaign = self.game.campaign
        listed = [unit for each in campaign.contingents for unit in each.units]
        units = [unit for unit in listed if unit.commander]
        for heir in (campaign.commander(each.successor) for each in campaign.scenario.successions):
            units.append(Unit(heir.name, heir.side, heir.arm, "", commander=heir.name))
        units += [unit for side in SIDES for unit in self._numbered(side)]
        units += [unit for unit in listed if unit.kind == "depot"]
        faces = [self._face(unit) for unit in units]
        moved = (Badge("moved", t("moved")),)
        chits = [
            Chit(face, face._replace(counter=face.counter._replace(spent=True, badges=moved)))
            for face in faces
        ]
        return self.sorted_into_trays(chits, self._markers(len(listed)))

    def _markers(self, units: int) -> Iterator[Chit]:
        campaign = self.game.campaign
        yield Chit(token("delayed", t("Turn")))
        if campaign.scenario.lincoln:
            yield Chit(token("capital", t("Lincoln"), "union"))
        for side in SIDES:
            yield from score_markers(t("VP"), side)
            yield from (
                Chit(token(symbol, OPTION_NAMES[key], side), token("dummy", t("Option"), side))
                for key, symbol in _OPTIONS.items()
            )
        yield Chit(token("works", t("Entrenched")), token("digging", t("Works half built")), 12)
        yield Chit(token("demoralised", t("Demoralised")), copies=max(8, units // 2))
        yield Chit(token("depleted", t("Depleted")), copies=2 * campaign.counters.limits.wagons)
        yield Chit(token("limbered", t("Limbered")), token("limbering", t("Limbering")), 6)
        yield Chit(token("entrained", t("Entrained")), copies=4)
        yield Chit(token("working", t("At work")), copies=6)
        burnt = token("bridge-destroyed", t("Bridge destroyed"))
        yield Chit(burnt, burnt._replace(label=t("Under repair"), figure="1"), 10)
        yield Chit(token("rail-cut", t("Rails cut")), copies=8)
        if campaign.scenario.devastation:
            towns = {place for values in campaign.town_values.values() for place in values}
            yield Chit(token("devastated", t("Devastated")), copies=len(towns))


_WINDS = (
    t("north"),
    t("north-east"),
    t("east"),
    t("south-east"),
    t("south"),
    t("south-west"),
    t("west"),
    t("north-west"),
)
