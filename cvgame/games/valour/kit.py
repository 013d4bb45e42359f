"""What is printed: the table's plan, the brigade cards, the bases, the fate decks and the turn."""

import math
from collections.abc import Iterator, Sequence

from cvgame.boards.table import LINES, Feature
from cvgame.content.schema import words
from cvgame.engine.board import Point
from cvgame.engine.frozen import replace
from cvgame.engine.kit import (
    Block,
    Chit,
    Deck,
    Flat,
    Gauge,
    Kit,
    Landmark,
    Ledger,
    Phase,
    Record,
    Roll,
    Tray,
    token,
    unmarked,
)
from cvgame.engine.poses import INCH, Base
from cvgame.engine.scene import Row, Table, Track
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, listed, t, tn
from cvgame.games.valour.battle import Brigade, general_of
from cvgame.games.valour.components import Profile
from cvgame.games.valour.fate import card_face
from cvgame.games.valour.ground import KIND_NAMES
from cvgame.games.valour.position import Position, Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.scene import ValourScene
from cvgame.games.valour.specials import SPECIALS
from cvgame.games.valour.stands import piece
from cvgame.games.valour.victory import points

_LEAST_TRACK = 10
_KEY_INSET = 1.5
_BLOCKS = {"infantry": (3, 2), "cavalry": (2, 1)}
"""Files and ranks of a base, from which every usual formation can be made."""
_SEQUENCE = (
    Phase(t("Fate"), "4.0", t("Draw a fate card.")),
    Phase(
        t("Fire"),
        "5.0",
        t("Fire at one target after another, then take the fortitude tests that routs call for."),
    ),
    Phase(
        t("Action"),
        "6.0",
        t(
            "Activate one brigade after another. Each of its units may take an action, and then"
            " its leader moves. The army commander moves last."
        ),
    ),
    Phase(
        t("Melee"),
        "7.0",
        t("Fight each melee, then take the fortitude tests that routs call for."),
    ),
    Phase(
        t("End of the turn"),
        "3.0",
        t("See who holds each objective. A round ends when each side has had a turn."),
    ),
)


class ValourKit(Kit):
    def __init__(self, game: Valour) -> None:
        super().__init__(game.battle.board, ValourScene(game))
        self.game, self.battle = game, game.battle

    def sequence(self) -> Sequence[Phase]:
        return _SEQUENCE[not any(self.battle.fate.values()) :]

    def remarks(self) -> Sequence[Words]:
        table = self.battle.board
        return (
            t(
                "The table is {width}″ by {depth}″. Places are middles, in inches east and north"
                " of its south-west corner.",
                width=f"{table.width:g}",
                depth=f"{table.depth:g}",
            ),
        )

    def landmarks(self) -> Sequence[Landmark]:
        found = []
        for side in SIDES if self.game.position.phase == "deployment" else ():
            left, top, right, bottom = (edge / INCH for edge in self.battle.zone(side))
            found.append(Landmark(SIDE_NAMES[side], ((left, top), (right, bottom)), side))
        for number, feature in enumerate(self.battle.board.features, 1):
            (x, y), (u, v) = feature.points[0], feature.middle
            if feature.kind in LINES:
                u, v = feature.points[1]
            # Near an end or a corner, since its name is in the middle.
            share = min(0.3, _KEY_INSET / (math.dist((x, y), (u, v)) or 1))
            found.append(Landmark(str(number), ((x + (u - x) * share, y + (v - y) * share),)))
        return found

    def _at(self, point: Point) -> str:
        return self.board.label(f"{point[0]},{self.battle.board.depth - point[1]}")

    def _measures(self, feature: Feature, size: tuple[float, float] | None) -> Words:
        corners = " · ".join(map(self._at, feature.points))
        if size:
            wide, deep = (f"{length:g}" for length in size)
            middle = self._at(feature.middle)
            return t("{wide}″ by {deep}″, centred on {place}", wide=wide, deep=deep, place=middle)
        if feature.kind not in LINES:
            return t("Corners at {places}", places=corners)
        if feature.width:
            return t("{n}″ wide, through {places}", n=f"{feature.width:g}", places=corners)
        return t("Through {places}", places=corners)

    def preparations(self) -> Sequence[Table]:
        battle, terrain = self.battle, []
        pairs = zip(battle.board.features, battle.scenario.terrain, strict=True)
        for number, (feature, given) in enumerate(pairs, 1):
            traits = [t("defendable")] * feature.defendable + [t("high")] * feature.high
            names = dict.fromkeys(filter(None, (feature.name, KIND_NAMES[feature.kind])))
            measures = self._measures(feature, given.size)
            if given.facing:
                measures = t("{place}, turned {n}° clockwise", place=measures, n=given.facing)
            terrain.append(Row((str(number), listed((*names, *traits)), measures)))
        return (
            Table(t("Terrain"), (t("Key"), t("Feature"), t("Measurements")), tuple(terrain)),
            *map(self._army, SIDES),
        )

    def _brigades(self, side: Side) -> list[Brigade]:
        return [each for each in self.battle.brigades.values() if each.side == side]

    def _army(self, side: Side) -> Table:
        rows, total = [], 0
        for brigade in self._brigades(side):
            profiles = [self.game.profile(self.battle.roster[key]) for key in brigade.units]
            kinds = [(words(each.name), each.count) for each in profiles]
            units = (
                t("{n} × {name} ({figures})", n=kinds.count(kind), name=kind[0], figures=kind[1])
                for kind in dict.fromkeys(kinds)
            )
            cost = sum(each.points or 0 for each in profiles)
            total += cost
            due = brigade.orders.round
            when = t("round {n}", n=due) if due else t("deployed")
            rows.append(Row((brigade.name, listed(units), when, str(cost))))
        title = t(
            "{side}, under {name}: {n} points",
            side=SIDE_NAMES[side],
            name=self.battle.titles[general_of(side)],
            n=total,
        )
        return Table(
            title, (t("Brigade"), t("Units (figures)"), t("Arrives"), t("Points")), (*rows,)
        )

    def ledgers(self) -> Sequence[Ledger]:
        game, battle = self.game, self.battle
        note = t(
            "Tick a box for each loss. With all ticked, a unit is shaken; each further loss calls"
            " for a valour test."
        )
        armies = [
            Ledger(
                t(
                    "Brigade cards: {side}, under {name}",
                    side=SIDE_NAMES[side],
                    name=battle.titles[general_of(side)],
                ),
                tuple(map(self._card, self._brigades(side))),
                side,
                note,
            )
            for side in SIDES
        ]
        blocks: list[Block] = [*self.tracks()]
        for side in SIDES:
            for name, now in (
                (t("{side}: defeats suffered", side=SIDE_NAMES[side]), game.position.defeats[side]),
                (t("{side}: points", side=SIDE_NAMES[side]), points(game, side)),
            ):
                blocks.append(Track(name, tuple(map(str, range(max(_LEAST_TRACK, now) + 1))), now))
        holders = (SIDE_NAMES[side] if side else "" for side in game.position.holders)
        rows = tuple(Row((g.name, held)) for g, held in zip(battle.goals, holders, strict=False))
        blocks.append(Table(t("Objectives"), (t("Objective"), t("Held by")), rows))
        return [*armies, Ledger(t("Turn and score"), tuple(blocks))]

    def _card(self, brigade: Brigade) -> Roll:
        game, records = self.game, []
        for key in brigade.units:
            routed = key in game.position.routed
            unit = game.position.units.get(key, self.battle.roster[key])
            profile = game.profile(unit)
            boxes = tuple(str(n + 1) for n in range(profile.tenacity))
            gauges = (
                Gauge(t("Losses"), boxes, tuple(range(unit.losses))),
                Gauge.ticks((t("Routed"), routed)),
            )
            records.append(Record(piece(game, unit), _profile(profile), gauges))
        due = brigade.orders.round
        note = t("Arrives in round {n}.", n=due) if due else ""
        return Roll(game.brigade_name(brigade.id), tuple(records), note, card=True)

    def trays(self) -> Sequence[Tray]:
        battle = self.battle
        units = [unit for unit in battle.roster.values() if unit.profile]
        most = max((self.game.profile(unit).tenacity for unit in units), default=1)
        chits = [Chit(token("delayed", t("Round")))]
        for side in SIDES:
            chits += [
                Chit(token("defeats", t("Defeats"), side)),
                Chit(token("objective", t("Points"), side)),
            ]
        held = (token("objective", t("Objective"), side) for side in SIDES)
        chits.append(Chit(next(held), next(held), len(battle.goals)))
        for losses in range(1, most, 2):
            one, two = (token("losses", t("Losses"), figure=str(n)) for n in (losses, losses + 1))
            chits.append(Chit(one, two, len(units)))
        chits.append(Chit(token("shaken", t("Shaken")), copies=len(units)))
        chits.append(Chit(token("fired", t("Fired")), copies=(len(units) + 1) // 2))
        return (Tray(t("Markers"), tuple(chits)),)

    def decks(self) -> Sequence[Deck]:
        battle = self.battle
        return [
            Deck(
                t("Fate cards: {side}", side=SIDE_NAMES[side]),
                tuple(card_face(battle, side, card) for card in battle.fate[side]),
                side,
            )
            for side in SIDES
        ]

    def flats(self) -> Sequence[Flat]:
        game, found = Valour(self.battle, Position({}, {})), []
        for unit in self.battle.roster.values():
            guises = [unit]
            if unit.profile and (other := game.profile(unit).becomes):
                guises.append(replace(unit, profile=other))
            for guise in guises:
                shown = unmarked(piece(game, guise))
                found += [Flat(shown, base, not n) for n, base in enumerate(self._bases(guise))]
        return found

    def _bases(self, unit: Unit) -> Iterator[Base]:
        sizes, nowhere = self.battle.charts.bases, (0, 0)
        if not unit.profile:
            kind = "leader" if unit.brigade else "general"
            yield Base(kind, nowhere, sizes.leader, sizes.leader, 0)
            return
        profile = self.game.profile(unit)
        if profile.arm == "artillery":
            yield Base("gun", nowhere, *sizes.gun, 0)
            yield Base("limber", nowhere, *sizes.limber, 0)
            return
        wide, deep = sizes.cavalry if profile.arm == "cavalry" else sizes.infantry
        files, ranks = _BLOCKS[profile.arm]
        if "open order" in self.game.formations(unit):
            files = ranks = 1
        for first in range(0, profile.count, files * ranks):
            number = min(files * ranks, profile.count - first)
            across = -(-number // ranks)
            yield Base(profile.arm, nowhere, across * wide, ranks * deep, 0, across, ranks, number)


def _profile(profile: Profile) -> tuple[Words, ...]:
    weapon = words(profile.weapon)
    return (
        tn("{n} figure", "{n} figures", profile.count),
        t("{weapon} {n}″", weapon=weapon, n=profile.range) if profile.range else weapon,
        t("Fire {n}", n=profile.fire) if profile.fire else "",
        t("Melee {n}", n=profile.melee),
        *(SPECIALS[rule].name for rule in profile.rules),
    )
