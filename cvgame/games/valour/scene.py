"""What the table shows."""

from collections.abc import Iterator, Mapping

from cvgame.boards.shapes import Footprint, clearance
from cvgame.content.schema import words
from cvgame.engine.frozen import replace
from cvgame.engine.poses import INCH, Survey
from cvgame.engine.scene import (
    Arrival,
    Card,
    Clock,
    Marker,
    Overlay,
    Panel,
    Piece,
    Row,
    Scene,
    Table,
    Track,
)
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, listed, t
from cvgame.games.valour.action import COMMAND_RANGE, ready
from cvgame.games.valour.attacks import Attack, fire_range, value
from cvgame.games.valour.clock import time_runs
from cvgame.games.valour.command import GENERALS_RANGE
from cvgame.games.valour.fate import card_face
from cvgame.games.valour.fire import longest_range, targets_of
from cvgame.games.valour.formations import inches
from cvgame.games.valour.ground import BARRIER_CONTACT, feature_name, spots
from cvgame.games.valour.overlays import overlays
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.reinforcements import gate
from cvgame.games.valour.seats import player_name
from cvgame.games.valour.sight import arc
from cvgame.games.valour.specials import CARDS, terrain_effect
from cvgame.games.valour.stands import piece, ring, state
from cvgame.games.valour.travel import reach
from cvgame.games.valour.turn import PHASES
from cvgame.games.valour.victory import awards, points


class ValourScene(Scene):
    def __init__(self, game: Valour) -> None:
        self.game = game

    def clock(self) -> Clock:
        game, position = self.game, self.game.position
        phase: Words = t("Deployment")
        if position.phase in PHASES:
            side = SIDE_NAMES[position.active]
            phase = t("{side}: {phase}", side=side, phase=PHASES[position.phase][0])
        clock = Clock(position.round, words(game.battle.scenario.date), phase)
        if time_runs(game):
            return clock._replace(minutes=game.battle.minutes, until=game.battle.until)
        return clock

    def pieces(self) -> tuple[Piece, ...]:
        game, position = self.game, self.game.position
        coming = [game[key].brigade for key in position.waiting]
        present = (*position.units, *position.leaders, *position.waiting, *coming)
        return tuple(piece(game, game[key]) for key in game.battle.roster if key in present)

    def active(self) -> frozenset[str]:
        game = self.game
        acting = game.marked("chosen")[-1:]
        return frozenset(unit.id for brigade in acting for unit in ready(game, brigade))

    def markers(self) -> tuple[Marker, ...]:
        return tuple(self._markers())

    def _markers(self) -> Iterator[Marker]:
        game, position = self.game, self.game.position
        for index, goal in enumerate(game.battle.goals):
            doubled = any(coveted == index for _, coveted in position.coveted)
            label, place = t("Objective: {name}", name=goal.name), game.place_at(goal.at)
            yield Marker("objective", label, place, None, position.holders[index], "×2" * doubled)
        for turn, side, text, entry, _ in {
            each.place: each for each in self.arrivals()[::-1]
        }.values():
            label = t("Round {n}: {name}", n=turn, name=text)
            yield Marker("entry", label, entry or "", None, side, str(turn))

    def arrivals(self) -> tuple[Arrival, ...]:
        game, waiting, found = self.game, self.game.position.waiting, []
        for brigade in game.battle.brigades.values():
            if keys := [key for key in brigade.units if key in waiting]:
                place = game.place_at(gate(game.battle, brigade)[:2])
                turn, name = min(waiting[key] for key in keys), game.brigade_name(brigade.id)
                leader = [brigade.id] * (brigade.id not in game.position.leaders)
                pieces = tuple(piece(game, game[key]) for key in (*leader, *keys))
                found.append(Arrival(turn, brigade.side, name, place, pieces))
        return tuple(sorted(found, key=lambda arrival: arrival.turn))

    def ground(self, place: str) -> tuple[Words, ...]:
        ground, point = self.game.ground, Footprint(spots((self.game.battle.board.centre(place),)))
        lines = tuple(
            t("{name}: {effect}", name=feature_name(feature), effect=terrain_effect(feature))
            for key, feature in ground.features.items()
            if clearance(point, ground.shapes[key]) <= BARRIER_CONTACT
        )
        return lines or (t("Open ground"),)

    def overlays(self) -> tuple[Overlay, ...]:
        return tuple(overlays(self.game))

    def hands(self) -> Mapping[Side, tuple[Card | None, ...]]:
        battle, hands = self.game.battle, self.game.position.hands
        return {
            side: tuple(card_face(battle, side, card) if card else None for card in hands[side])
            for side in SIDES
        }

    def survey(self, piece: str) -> Survey | None:
        game = self.game
        if leader := game.position.leaders.get(piece):
            span = (COMMAND_RANGE if leader.brigade else GENERALS_RANGE) // INCH
            return Survey(ranges=((t("Command {n}″", n=span), ring(game, leader, span)),))
        if (unit := game.position.units.get(piece)) is None:
            return None
        if unit.side != game.position.active or game.position.phase != "fire":
            # Outside its own fire phase, show what it could fire at from where it stands.
            game = Valour(game.battle, replace(game.position, turn_marks={}, phase_marks={}))
        ahead = arc(game, unit)
        within = ahead.shape if ahead else None
        ranges = tuple(
            (caption, ring(game, unit, span, within)) for span, caption in _ranges(game, unit)
        )
        span = (longest_range(game, unit) or reach(game, unit)) // INCH
        aims = tuple((each.id, _aim(game, unit, each)) for each in targets_of(game, unit))
        return Survey(ring(game, unit, span, within), ranges, aims)

    def panels(self) -> tuple[Panel, ...]:
        shared = [self._players(side) for side in SIDES if self.game.battle.players[side] > 1]
        return (
            Panel("forces", t("Forces"), (*shared, *map(self._army, SIDES))),
            Panel("tracks", t("Score"), (self._rounds(), self._score(), self._discards())),
        )

    def _players(self, side: Side) -> Table:
        battle = self.game.battle
        brigades = [brigade for brigade in battle.brigades.values() if brigade.side == side]
        rows = tuple(
            Row((player_name(n), listed(b.name for b in brigades if b.player == n)), None, side)
            for n in range(1, battle.players[side] + 1)
        )
        title = t("Players of the {side}", side=SIDE_NAMES[side])
        return Table(title, (t("Player"), t("Brigades")), rows)

    def _army(self, side: Side) -> Table:
        game, position, rows = self.game, self.game.position, []
        for unit in (game[key] for key, each in game.battle.roster.items() if each.side == side):
            if unit.id in position.units:
                notes = (state(game, unit), t("shaken"))[: 1 + game.shaken(unit)]
                losses = f"{unit.losses}/{game.profile(unit).tenacity}"
                rows.append(Row((game.name(unit), losses, listed(notes)), game.place(unit), side))
            elif unit.id in position.waiting:
                when = t("round {n}", n=position.waiting[unit.id])
                rows.append(Row((game.name(unit), "", when), None, side))
            elif unit.profile:
                rows.append(Row((game.name(unit), "", t("routed")), None, side))
        return Table(SIDE_NAMES[side], (t("Unit"), t("Losses"), t("State")), tuple(rows))

    def _rounds(self) -> Track:
        position, rounds = self.game.position, self.game.battle.scenario.rounds
        boxes = tuple(str(n) for n in range(1, (position.last_round or rounds) + 1))
        note = t("Time has been called.") if position.last_round else ""
        return Track(t("Round"), boxes, position.round - 1, note)

    def _score(self) -> Table:
        game = self.game
        rows = (
            Row((SIDE_NAMES[a.side], a.reason, str(a.points)), None, a.side) for a in awards(game)
        )
        union, confederate = (points(game, side) for side in SIDES)
        title = t("Union {union}, Confederacy {confederate}", union=union, confederate=confederate)
        return Table(
            title, (t("Side"), t("For"), t("Points")), tuple(rows), t("Nobody has scored.")
        )

    def _discards(self) -> Table:
        rows = tuple(
            Row((SIDE_NAMES[side], CARDS[card].name), None, side)
            for side in SIDES
            for card in self.game.position.discards[side]
        )
        return Table(t("Fate cards played"), (t("Side"), t("Card")), rows, t("None."))


def _ranges(game: Valour, unit: Unit) -> Iterator[tuple[int, Words]]:
    if game.profile(unit).has("canister"):
        yield 12, t("Canister 12″")
    if span := fire_range(game, unit, False) // INCH:
        yield span, t("Range {n}″", n=span)
    if span := fire_range(game, unit, True) // INCH:
        yield span, t("Skirmish {n}″", n=span)


def _aim(game: Valour, unit: Unit, target: Unit) -> Words:
    distance = game.gap(unit, target)
    attack = Attack(unit.id, target.id, skirmish=distance > fire_range(game, unit, False))
    return t("{range}″, {n} D6", range=inches(round(distance, -1)), n=value(game, attack).dice)
