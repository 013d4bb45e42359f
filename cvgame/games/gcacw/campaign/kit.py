"""What is printed: the manpower and fatigue tracks, the counters and the sequence of play."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence

from cvgame.engine.dates import brief_day
from cvgame.engine.frozen import replace
from cvgame.engine.kit import (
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
from cvgame.engine.scene import Counter, Piece, Table, Track
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side
from cvgame.engine.words import Words, halves, t
from cvgame.games.gcacw.campaign import fog, victory
from cvgame.games.gcacw.campaign.campaign import campaign_of, record
from cvgame.games.gcacw.campaign.detachments import substitutes
from cvgame.games.gcacw.campaign.sequence import PHASES
from cvgame.games.gcacw.campaign.vocabulary import MAP
from cvgame.games.gcacw.campaign.wording import where_in_words
from cvgame.games.gcacw.counter_faces import piece
from cvgame.games.gcacw.position import MOST_FATIGUE, Leader, Unit
from cvgame.games.gcacw.recovery import works_name
from cvgame.games.gcacw.referee import Gcacw
from cvgame.games.gcacw.scene import GcacwScene
from cvgame.games.gcacw.turn import PHASES as BASIC

_SPARE_BOXES = 2
_MOST_POINTS = 299
_SHARE_OF_SPARES = 5
"""A strength marker is added for every so many units that could fall to it."""


class CampaignKit(Kit):
    def __init__(self, game: Gcacw) -> None:
        super().__init__(game.board, GcacwScene(game))
        self.game, self.campaign = game, campaign_of(game)

    def sequence(self) -> Sequence[Phase]:
        scenario, advanced = self.campaign.scenario, self.campaign.scenario.advanced
        book = f"{scenario.module.upper()} adv"
        events = t(
            "From turn {n}, roll two dice on the table of random events.",
            n=self.campaign.module_tables.first_event,
        )
        supply = t(
            "On turns {turns} only: repair stations, then trace each unit’s supply.",
            turns=tuple(map(str, scenario.supply_turns)),
        )
        siege = t("See whether the garrison is surrounded, and whether it gives in.")
        night = t("An army may roll to march before the day begins.")
        phases = (
            ("events" in advanced, Phase(PHASES["events"], f"{book} 2.0", events)),
            ("harpers_ferry" in advanced, Phase(PHASES["harpers-ferry"], f"{book} 9.0", siege)),
            (
                scenario.arrivals,
                Phase(PHASES["reinforcements"], "3.0", t("Bring on the units that are due.")),
            ),
            (
                True,
                Phase(
                    BASIC["transfer"], "6.3", t("A leader may ride to another of his own units.")
                ),
            ),
            (
                "counties" in advanced,
                Phase(t("County Control Phase"), f"{book} 6.0", t("See who holds each county.")),
            ),
            (
                "supply" in advanced,
                Phase(PHASES["supply"], f"{book} {8 if self._aga else 9}.0", supply),
            ),
            (
                "detachments" in advanced or scenario.attaching,
                Phase(
                    PHASES["attachment"],
                    f"{book} {7 if self._aga else 8}.0",
                    t("Detachments may join units in their hexes."),
                ),
            ),
            ("night_marches" in advanced, Phase(PHASES["night"], f"{book} 11.0", night)),
        )
        cycle = t(
            "Each side rolls a die; the Confederacy wins a tie. The winner marches a unit,"
            " activates a leader, assaults, burns a station or passes. If he passes, the other"
            " side may act. Repeat until both pass."
        )
        recovery = t(
            "Entrench or work on crossings, and forage where the rules allow. At fatigue 0 or 1 a"
            " unit reorganizes and is no longer exhausted; at 3 or 4 it becomes exhausted. Then"
            " take off three levels of fatigue and one of demoralization."
        )
        return [
            *(phase for used, phase in phases if used),
            Phase(BASIC["actions"], "4.0", cycle),
            Phase(BASIC["recovery"], "8.0", recovery),
            Phase(t("End of the day"), "3.0", t("Advance the turn. After the last, score.")),
        ]

    @property
    def _aga(self) -> bool:
        return self.campaign.module == "aga"

    def remarks(self) -> Sequence[Words]:
        if MAP in self.campaign.regions.areas:
            return (t("Playing area: {place}.", place=where_in_words(self.campaign, (MAP,))),)
        return (t("Map sheets: {sheets}.", sheets=self.campaign.scenario.sheets),)

    def preparations(self) -> Sequence[Table]:
        return self.tables("campaign")

    def tracks(self) -> Sequence[Track | Calendar]:
        days = (brief_day(self.campaign.day(n + 1)) for n in range(self.campaign.scenario.turns))
        return [Calendar.of(days, self.game.position.turn)]

    def ledgers(self) -> Sequence[Ledger]:
        scorer = t("{side} VP", side=SIDE_NAMES[self.campaign.scenario.victory.side])
        points = sum(each.points for each in victory.worths(self.game))
        blocks = (
            *self.tracks(),
            *score_tracks(scorer, points, _MOST_POINTS),
            *self.tables("score", "campaign", "losses"),
        )
        return [*map(self._roster, SIDES), Ledger(t("Turn and score"), blocks)]

    def _roster(self, side: Side) -> Ledger:
        where = self.stations()
        units = {**record(self.game).waiting, **self.game.position.units}
        rolls = []
        for name, pieces in self.commands(side).items():
            lines = tuple(
                Record(each, (where[each.id],), _gauges(unit))
                for each in pieces
                if each.strength and isinstance(unit := units.get(each.id), Unit)
            )
            others = tuple(
                t("{name}: {place}", name=each.name, place=where[each.id])
                for each in pieces
                if not each.strength
            )
            rolls.append(Roll(name, lines, t("{list}", list=others) if others else ""))
        spare = tuple(
            Record(self._face(unit), (t("Spare counter"),), _gauges(unit, now=False))
            for unit in self._substitutes(side)
            if unit.id not in units
        )
        title = t("Manpower and fatigue: {side}", side=SIDE_NAMES[side])
        note = t("A ring marks the present state. These tracks can stand in for the markers.")
        return Ledger(title, (*rolls, Roll(t("Detachments"), spare)), side, note)

    def _substitutes(self, side: Side) -> Iterator[Unit]:
        """Each with the most manpower that it may take."""
        if "detachments" in self.campaign.scenario.advanced:
            for arm, supply in self.campaign.module_tables.substitutes.items():
                blanks = substitutes(self.campaign, side, arm) if arm != "leader" else ()
                yield from (replace(blank, manpower=supply.most) for blank in blanks)

    def _face(self, each: Unit | Leader) -> Piece:
        """A strength marker tells a unit's manpower and combat value."""
        shown = unmarked(piece(self.game, each, on_map=False))
        face = shown.counter._replace(strength="", ratings=shown.counter.ratings[:2])
        return shown._replace(counter=face)

    def _understudies(self, side: Side) -> Iterator[Unit | Leader]:
        """Those that only an event brings into play."""
        roster, advanced = self.campaign.rosters[side], self.campaign.scenario.advanced
        names = []
        if side == CONFEDERATE and "leader_deaths" in advanced:
            names += [f"{each.name} (Sub)" for each in roster.leaders]
        if side == UNION and "union_panic" in advanced:
            names.append("McClellan")
        if side == UNION and self._aga and "events" in advanced:
            names.append("Richardson")
            if brigade := roster.unit("McConnell"):
                yield brigade.unit(side, "", 1)
        yield from (each.leader(side, "") for each in filter(None, map(roster.leader, names)))

    def trays(self) -> Sequence[Tray]:
        printed = self.campaign.printed
        spare = [each for side in SIDES for each in self._substitutes(side)]
        extra = [each for side in SIDES for each in self._understudies(side)]
        everyone = {each.id: each for each in (*printed.values(), *extra, *spare)}.values()
        chits = []
        for each in everyone:
            face = self._face(each)
            tired = face.counter._replace(spent=True, subtitle=t("Exhausted"))
            chits.append(Chit(face, face._replace(counter=tired) if face.strength else None))
        if hiding := fog.hiding(self.campaign):
            hidden = sum(way is hiding for way in self.campaign.arrival_of.values())
            for number in range(1, hidden + hiding.dummies + 1):
                counter = Counter("dummy", t("Force {n}", n=number))
                chits.append(Chit(Piece("", counter.title, CONFEDERATE, "force", None, 0, counter)))
        units = [each for each in everyone if isinstance(each, Unit)]
        return [
            *self.sorted_into_trays(chits, self._markers(len(units))),
            Tray(t("Strength markers"), tuple(self._strengths(units))),
        ]

    def _strengths(self, units: Sequence[Unit]) -> Iterator[Chit]:
        """2.2: the back is disorganized, and gives the combat value too."""
        starting = Tally(unit.manpower for unit in units)
        for manpower in range(
            1, max([*starting, len(self.game.charts.strengths.disorganized)]) + 1
        ):
            above = sum(count for size, count in starting.items() if size > manpower)
            shaken = replace(units[0], manpower=manpower, disorganized=True)
            label = t("Disorganized, value {n}", n=halves(self.game.value(shaken)))
            yield Chit(
                token("value", t("Manpower"), figure=str(manpower)),
                token("losses", label, figure=str(manpower)),
                starting[manpower] + 1 + above // _SHARE_OF_SPARES,
            )

    def _markers(self, units: int) -> Iterator[Chit]:
        game, scenario = self.game, self.campaign.scenario
        some, few = max(4, units // 3), max(2, units // 8)
        yield Chit(token("delayed", t("Turn")), token("delayed", t("Turn, rain")))
        yield from score_markers(t("VP"), scenario.victory.side, _MOST_POINTS)
        if "night_marches" in scenario.advanced:
            yield Chit(token("shaken", t("Army morale")), copies=len(scenario.armies))
        tired = [token("fatigue", t("Fatigue"), figure=str(n + 1)) for n in range(6)]
        yield Chit(tired[0], tired[1], units)
        yield Chit(tired[2], tired[3], units)
        if self._aga and scenario.armies:
            yield Chit(tired[4], tired[5], some)
        low = token("demoralised", t("Demoralized"), figure="1")
        yield Chit(low, low._replace(figure="2"), some)
        works = [
            token(
                "works" if level.multiplier > 1 else "digging",
                works_name(game, number),
                figure=halves(int(2 * level.multiplier)),
            )
            for number, level in enumerate(game.charts.works.levels, 1)
        ]
        for first in range(0, len(works), 2):
            yield Chit(works[first], works[min(first + 1, len(works) - 1)], some)
        yield Chit(token("flanks-refused", t("Flanks refused")), copies=few)
        if "supply" in scenario.advanced:
            yield Chit(token("unsupplied", t("Out of supply")), copies=some)
            for side in SIDES:
                yield Chit(token("depot", t("Depot"), side), copies=len(scenario.depots) or 2)
        if scenario.advanced:
            yield Chit(token("entrained", t("Entrained")), copies=few)
        yield Chit(token("redoubt", t("Redoubt")), copies=len(scenario.redoubts))
        held = (token("control", t("Control"), side) for side in SIDES)
        yield Chit(next(held), next(held), len(self.campaign.objectives) + 2)
        yield Chit(token("pontoon", t("Pontoon bridge")), copies=4)
        yield Chit(
            token("bridge-destroyed", t("Bridge destroyed")),
            token("ferry-destroyed", t("Ferry destroyed")),
            len(scenario.destroyed_bridges) + 6,
        )
        yield Chit(
            token("station-damaged", t("Station damaged")),
            token("station-destroyed", t("Station destroyed")),
            len(scenario.destroyed_stations) + max(6, few),
        )


def _gauges(unit: Unit, *, now: bool = True) -> tuple[Gauge, ...]:
    men, levels = range(unit.manpower, 0, -1), range(max(MOST_FATIGUE, unit.fatigue) + 1)
    return (
        Gauge.level(t("Manpower"), men, unit.manpower if now else None, _SPARE_BOXES),
        Gauge.level(t("Fatigue"), levels, unit.fatigue if now else None),
        Gauge.ticks(
            (t("Disorganized"), unit.disorganized),
            (t("Exhausted"), unit.exhausted),
            (t("Demoralized"), unit.demoralized),
        ),
    )
