"""What is printed: the army displays, the tracks, the counters, the deck and the sequence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cvgame.content.schema import words
from cvgame.engine.kit import (
    Block,
    Calendar,
    Chit,
    Deck,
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
from cvgame.engine.scene import Counter, Piece, Row, Table, Track
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side
from cvgame.engine.words import t
from cvgame.games.people.deck import title
from cvgame.games.people.display.faces import face_down_piece, general_piece
from cvgame.games.people.display.hands import card_face
from cvgame.games.people.display.scene import PeopleScene
from cvgame.games.people.referee import PHASES, People

_MOST_WILL = 299
_MOST_SP = 30
_SP = ((1, 2, 36), (3, 4, 14), (5, 6, 8), (10, 15, 5))
"""Each front, its back, and how many a side gets."""
_SEQUENCE = (
    Phase(
        PHASES["reinforcement"],
        "3.1",
        t(
            "Place new SP, then move SP strategically, then place the generals who are due, face"
            " down, and turn them up. The Union is first in each. On a scenario’s first turn there"
            " are no new SP and no strategic movement."
        ),
    ),
    Phase(PHASES["deal"], "3.2", t("Each side is dealt the number of cards on the turn track.")),
    Phase(
        PHASES["strategy"],
        "3.3",
        t(
            "The sides play a card in turn, for operations or for its event, until both hands are"
            " empty. The Confederacy may claim the first round with a campaign card."
        ),
    ),
    Phase(
        PHASES["political"],
        "3.4",
        t(
            "Move a fallen capital. Infantry marks the spaces that it holds. Then count the"
            " states, and charge for war weariness and war guilt."
        ),
    ),
    Phase(PHASES["attrition"], "9.1", t("Large forces, and those that must forage, lose SP.")),
    Phase(t("End of the turn"), "3.6", t("See whether a side has won, then advance the turn.")),
)


class PeopleKit(Kit):
    def __init__(self, game: People, side: Side | None) -> None:
        super().__init__(game.board, PeopleScene(game, side))
        self.game, self.war = game, game.war

    def sequence(self) -> Sequence[Phase]:
        return _SEQUENCE

    def turn(self, number: int) -> int:
        return self.war.first_turn + number - 1

    def preparations(self) -> Sequence[Table]:
        game, position = self.game, self.game.position

        def pile(cards: Sequence[int]) -> tuple[Row, ...]:
            return tuple(Row((str(n), title(game, n))) for n in sorted(cards))

        won = tuple(
            Row((game.state_name(key), SIDE_NAMES[side])) for key, side in position.states.items()
        )
        heads = (t("No."), t("Card"))
        whole = t("None: shuffle the whole deck.")
        return (
            Table(t("Cards to remove"), heads, pile(position.removed), whole),
            Table(t("Discards"), heads, pile(position.discards)),
            Table(t("States won"), (t("State"), t("Held by")), won),
        )

    def _calendar(self) -> Calendar:
        war = self.war
        dates = map(war.date, range(war.first_turn, war.last_turn + 1))
        calendar = Calendar.of(dates, self.game.position.turn, war.first_turn)
        return calendar._replace(track=self._shown("tracks")[0])

    def tracks(self) -> Sequence[Track | Calendar]:
        return [self._calendar(), *self._shown("will"), *self._shown("tracks")[1:]]

    def _shown(self, panel: str) -> list[Track]:
        blocks = (b for each in self.scene.panels() if each.id == panel for b in each.blocks)
        return [block for block in blocks if isinstance(block, Track)]

    def ledgers(self) -> Sequence[Ledger]:
        blocks: list[Block] = [self._calendar()]
        for side, shown in zip(SIDES, self._shown("will"), strict=True):
            name = t("{side}: Strategic Will", side=SIDE_NAMES[side])
            *high, units = score_tracks(name, self.game.position.will[side].points, _MOST_WILL)
            blocks += [*high, units._replace(note=shown.note)]
        blocks += [*self._shown("tracks")[1:], *self.tables("will", "states")]
        return [*map(self._armies, SIDES), Ledger(t("Turn and score"), tuple(blocks))]

    def _armies(self, side: Side) -> Ledger:
        game, where = self.game, self.stations()
        formed = {force.army: force for force in game.armies(side)}
        own = [each for each in self.pieces() if each.side == side]
        blocks: list[Block] = []
        for key, army in self.war.counters.armies.items():
            if army.side != side:
                continue
            force, name = formed.get(key), words(army.name)
            members = [p for p in own if force and p.place == force.place and p.kind != "army"]
            chief = tuple(p for p in members if force and p.id == force.commander)
            rest = [each for each in members if each not in chief]
            slots = (
                Slot(t("Commander"), 1, chief),
                Slot(t("Subordinates"), 4, tuple(p for p in rest if p.kind == "general")),
                Slot(t("Cavalry"), 2, tuple(p for p in rest if p.kind == "cavalry")),
                Slot(t("Infantry"), 2, tuple(p for p in rest if p.kind == "infantry")),
            )
            points = game.sp(force) if force else None
            gauge = Gauge.level(t("SP"), range(1, max(_MOST_SP, points or 0) + 1), points)
            heading = t("{name}: {place}", name=name, place=force.place) if force else name
            blocks.append(Display(heading, slots, (gauge,)))
        listed = {p.id for b in blocks if isinstance(b, Display) for s in b.slots for p in s.pieces}
        generals = (p for p in own if p.id in game.generals and p.id not in listed)
        records = tuple(Record(each, (where[each.id],)) for each in generals)
        blocks.append(Roll(t("Other generals"), records, columns=3))
        note = t("An army’s marker stands on the map, and its counters lie here.")
        return Ledger(t("Army displays: {side}", side=SIDE_NAMES[side]), (*blocks,), side, note)

    def trays(self) -> Sequence[Tray]:
        war = self.war
        unmoved = replace(self.game.position, brigades={}, queues={}, mounted=(), mcclellan=False)
        game, chits = People(war, unmoved), []
        for key, army in war.counters.armies.items():
            face = Counter("army", words(army.short))
            chits.append(Chit(Piece(key, words(army.name), army.side, "army", None, 0, face)))
        for name, general in war.counters.generals.items():
            if general.turn <= war.last_turn and name not in war.scenario.removed_generals:
                front = unmarked(general_piece(game, name, None))
                chits.append(Chit(front, face_down_piece(0, general.side, "")))
        for side in SIDES:
            chits += [Chit(_sp(side, one), _sp(side, other), n) for one, other, n in _SP]
        return self.sorted_into_trays(chits, self._markers())

    def _markers(self) -> Iterator[Chit]:
        war = self.war
        yield Chit(token("delayed", t("Turn")), token("delayed", t("Turn, emancipation")))
        yield Chit(token("ironclad", t("Blockade"), UNION))
        yield Chit(token("pontoon", t("Amphibious modifier"), UNION))
        yield Chit(token("objective", t("Foreign intervention"), CONFEDERATE))
        yield Chit(token("objective", t("Mississippi"), UNION))
        for side in SIDES:
            yield from score_markers(t("Will"), side, _MOST_WILL)
            yield Chit(token("capital", t("Capital"), side))
            yield Chit(token("queue", t("Operations queue"), side))
            yield Chit(token("fort", t("Fort"), side), copies=war.charts.forts[side])
        for event, label in (
            ("elite", t("Elite unit")),
            ("ironclad", t("Ironclad")),
            ("torpedoes", t("Torpedoes")),
            ("hunley", t("The Hunley")),
        ):
            for card in (each for each in self.game.cards.values() if each.event == event):
                yield Chit(token(event, label, card.side), copies=max(1, card.n))
        yield Chit(token("destroyed", t("Resources destroyed")), copies=len(war.resources))
        states = sum(state.side != UNION for state in war.charts.states.values())
        spaces = sum(home != UNION for home in war.homes.values())
        for symbol, label, copies in (
            ("objective", t("State"), states),
            ("control", t("PC"), spaces),
        ):
            yield Chit(token(symbol, label, UNION), token(symbol, label, CONFEDERATE), copies)

    def decks(self) -> Sequence[Deck]:
        cards = tuple(card_face(self.game, number, "") for number in self.game.cards)
        return (Deck(t("Strategy cards"), cards),)


def _sp(side: Side, points: int) -> Piece:
    face = Counter("infantry", t("Infantry"), strength=str(points))
    return Piece("", face.title, side, "infantry", None, points, face)
