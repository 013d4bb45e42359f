"""The Reinforcement Phase: scheduled arrivals, and AGA adv 4.0's rolled ones."""

from collections.abc import Iterable, Iterator, Sequence

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Offer, Option, Place
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t, tc, tn
from cvgame.games.gcacw.campaign.campaign import Piece, campaign_of, hexes, note, record
from cvgame.games.gcacw.campaign.counties import has_infantry_in
from cvgame.games.gcacw.campaign.counts import holds
from cvgame.games.gcacw.campaign.rail import open_line, under_guns
from cvgame.games.gcacw.campaign.scenario import Arrival
from cvgame.games.gcacw.campaign.vocabulary import Where
from cvgame.games.gcacw.campaign.wording import where_in_words
from cvgame.games.gcacw.position import Ids, Leader, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, names

NEVER = 1000
WASHINGTON_SENDS, WASHINGTON_STIRRED = 6, 2


def waiting_for(game: Gcacw, arrival: Arrival) -> list[Piece]:
    ways = campaign_of(game).arrival_of
    return [piece for piece in record(game).waiting.values() if ways[piece.id] is arrival]


def due(game: Gcacw, piece: Piece) -> int:
    arrival = campaign_of(game).arrival_of[piece.id]
    return record(game).due.get(
        piece.id, NEVER if arrival.rolled or arrival.after else arrival.turn
    )


def is_punctual(game: Gcacw, piece: Piece) -> bool:
    way = record(game).detours.get(piece.id, 0)
    return bool(way) and campaign_of(game).arrival_of[piece.id].detours[way - 1].punctual


def reschedule(game: Gcacw, pieces: Iterable[Piece], turn: int) -> None:
    note(game, due=record(game).due | dict.fromkeys(ids(pieces), turn))


def bring_on(game: Gcacw, pieces: Sequence[Piece], place: str) -> None:
    coming = ids(pieces)
    note(game, waiting={k: p for k, p in record(game).waiting.items() if k not in coming})
    game.put(*(replace(piece, place=place) for piece in pieces))
    rule = campaign_of(game).arrival_of[coming[0]].rule or campaign_of(game).scenario.rule
    text = t("Arriving at {place}: {names}.", place=game.label(place), names=names(pieces))
    game.log("arrival", rule, text, pieces[0].side, pieces=coming, places=(place,))
    if units := game.find(coming):
        game.hooks.entered(game, units, place, "advance")


def open_hexes(game: Gcacw, side: Side, where: Where) -> tuple[str, ...]:
    land = hexes(game, where) & game.country.area
    barred = game.country.capital if side == CONFEDERATE else frozenset()
    return tuple(sorted(land - barred - game.stacks(enemy_of(side)).keys()))


def _railhead(game: Gcacw, side: Side, heads: Where) -> tuple[str, ...]:
    line = open_line(game, hexes(game, heads), lambda place: under_guns(game, side, place))
    return tuple(place for place in line if side == UNION or place not in game.country.capital)


@stored("gcacw.reinforcements")
class Reinforcements(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        game.set(phase="reinforcements")
        return tuple(step for side in SIDES for step in self._of(game, side))

    def _of(self, game: Gcacw, side: Side) -> Iterator[Step[Gcacw]]:
        turn = game.position.turn
        for arrival in campaign_of(game).scenario.arrivals:
            pieces = waiting_for(game, arrival)
            if not pieces or pieces[0].side != side or arrival.by in ("marching", "hiding"):
                continue
            uncalled = [piece for piece in pieces if due(game, piece) == NEVER]
            if uncalled and arrival.after and holds(game, arrival.after):
                reschedule(game, uncalled, turn + arrival.turn - 1)
            if uncalled and arrival.rolled and turn >= arrival.turn:
                yield Call(arrival.id)
            groups = [ids(pieces)] if arrival.together else [(piece.id,) for piece in pieces]
            yield from map(Arrive, groups)


@stored("gcacw.call")
class Call(Rolling[Gcacw, int]):
    arrival: str

    def _uncalled(self, game: Gcacw) -> list[Piece]:
        pieces = waiting_for(game, campaign_of(game).ways_in[self.arrival])
        return [piece for piece in pieces if due(game, piece) == NEVER]

    def dice(self, game: Gcacw) -> Dice:
        campaign, side = campaign_of(game), self._uncalled(game)[0].side
        arrival = campaign.ways_in[self.arrival]
        if arrival.by == "richmond":
            return Dice(side, t("Reinforcements from Richmond"), arrival.rule)
        listed = sum(way is arrival for way in campaign.arrival_of.values())
        placed = len(waiting_for(game, arrival)) < listed
        stirred = placed or has_infantry_in(game, side, "Prince William")
        modifier = Modifier(WASHINGTON_STIRRED * stirred, t("campaign under way"), arrival.rule)
        return Dice(side, t("Reinforcements from Washington"), arrival.rule, 1, (modifier,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        campaign = campaign_of(game)
        number = int(throw.total >= WASHINGTON_SENDS)
        if campaign.ways_in[self.arrival].by == "richmond":
            number = campaign.tables.richmond[throw.total - 1]
        return Reading(number, tn("{n} unit", "{n} units", number) if number else t("none"))

    def apply(self, game: Gcacw, effect: int) -> Steps:
        reschedule(game, self._uncalled(game)[:effect], game.position.turn)
        return ()


@stored("gcacw.arrive")
class Arrive(Step[Gcacw]):
    """Pieces that are due and have nowhere to stand wait for a later turn."""

    pieces: Ids

    def _offers(self, game: Gcacw) -> list[Offer]:
        campaign, kept = campaign_of(game), record(game)
        first, arrival = kept.waiting[self.pieces[0]], campaign.arrival_of[self.pieces[0]]
        if due(game, first) > game.position.turn:
            return []
        ways = range(len(arrival.detours) + 1)
        taken = kept.detours.get(first.id)
        led = [
            n for key, n in kept.detours.items() if campaign.arrival_of[key].id == arrival.follows
        ]
        offers: list[Offer] = []
        for way in [taken] if taken else [each for each in led[:1] if each in ways] or ways:
            if way and not taken:
                detour = arrival.detours[way - 1]
                label = t(
                    "Arrive on turn {n} at {place}",
                    n=game.position.turn + detour.turns,
                    place=where_in_words(campaign, detour.where),
                )
                offers.append(Option(f"detour:{way}", label, rule=arrival.rule, weight=3))
            elif places := self._places(game, first.side, arrival, way):
                offers.append(Place("place", tc("verb", "Place"), places, rule=arrival.rule))
        if arrival.optional and offers:
            offers.append(Option("wait", t("Not yet"), rule=arrival.rule, weight=2))
        return offers

    def _places(self, game: Gcacw, side: Side, arrival: Arrival, way: int) -> tuple[str, ...]:
        if way:
            detour = arrival.detours[way - 1]
            places = open_hexes(game, side, detour.where)
            line = _railhead(game, side, (detour.railhead,)) if detour.railhead else places
            watched = any(under_guns(game, side, each) for each in hexes(game, detour.approach))
            shut = hexes(game, detour.approach[:watched])
            return tuple(place for place in places if place in line and place not in shut)
        if arrival.by == "richmond":
            return _railhead(game, side, campaign_of(game).scenario.railheads)
        return open_hexes(game, side, arrival.where) or open_hexes(game, side, arrival.otherwise)

    def ask(self, game: Gcacw) -> Decision | None:
        offers = self._offers(game)
        places = offers[0].places if offers and isinstance(offers[0], Place) else ()
        if len(offers) <= 1 and len(places) <= 1:
            return None
        pieces = [record(game).waiting[each] for each in self.pieces]
        prompt = t("Place the reinforcements: {names}.", names=names(pieces))
        return Decision(pieces[0].side, prompt, offers[0].rule, tuple(offers), focus=places[:1])

    def run(self, game: Gcacw) -> Steps:
        offers = self._offers(game)
        return self.answer(game, offers[0].id, offers[0].default()) if offers else ()

    def answer(self, game: Gcacw, offer: str, answer: object) -> Steps:
        kept, arrival = record(game), campaign_of(game).arrival_of[self.pieces[0]]
        pieces = [kept.waiting[each] for each in self.pieces]
        if offer == "wait":
            return ()
        way = int(offer.partition(":")[2] or kept.detours.get(self.pieces[0], 0))
        if arrival.detours:
            note(game, detours=kept.detours | dict.fromkeys(self.pieces, way))
        if offer != "place":
            turn = game.position.turn + arrival.detours[way - 1].turns
            reschedule(game, pieces, turn)
            text = t("Sent another way, for turn {n}: {names}.", n=turn, names=names(pieces))
            game.log("arrival", arrival.rule, text, pieces[0].side)
            return ()
        bring_on(game, pieces, str(answer))
        return tuple(map(Assign, self.pieces)) if arrival.by == "washington" else ()


@stored("gcacw.assign")
class Assign(Step[Gcacw]):
    """AGA adv 4.1: a brigade from Washington is given to a division."""

    unit: str

    def ask(self, game: Gcacw) -> Decision | None:
        unit: Unit | None = game.position.units.get(self.unit)
        chiefs: list[Leader] = game.leaders(unit.side) if unit else []
        offers = {
            each.command: Option(each.command, t("{name} ({of})", name=each.name, of=each.command))
            for each in chiefs
            if each.rank == "division"
        }
        if unit is None or not offers:
            return None
        prompt = t("Give {name} to a division.", name=unit.name)
        return Decision(unit.side, prompt, "AGA adv 4.1", (*offers.values(),), focus=(unit.place,))

    def answer(self, game: Gcacw, offer: str, answer: None) -> Steps:
        game.update(game.find([self.unit]), command=offer)
        return ()
