"""Random events (AGA adv 2.0, SJW adv 2.0), and those that a scenario decrees."""

from cvgame.engine.chance import Reading
from cvgame.engine.events import Cell, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.sides import UNION, Side
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.gcacw.campaign.arrivals import due, is_punctual, reschedule
from cvgame.games.gcacw.campaign.campaign import (
    Piece,
    campaign_of,
    happenings,
    note,
    note_today,
    record,
    scenario_of,
)
from cvgame.games.gcacw.campaign.tables import RandomEvent
from cvgame.games.gcacw.campaign.wording import ADJECTIVES
from cvgame.games.gcacw.leaders import Regroup
from cvgame.games.gcacw.position import Leader
from cvgame.games.gcacw.referee import Gcacw

CHART = "events"
MILES_GOES_ON, FRANKLIN_KEEPS_ON = 5, 5


def event_rule(game: Gcacw) -> str:
    return "AGA adv 2.0" if game.hooks.module == "aga" else "SJW adv 2.0"


def event_in_words(event: RandomEvent) -> Words:
    side = ADJECTIVES[event.side]
    return {
        "none": t("no event"),
        "heat": t("heat"),
        "rain": tn("rain for {n} turn", "rain for {n} turns", event.turns),
        "paralysis": t("{side} command paralysis", side=side),
        "staying": t("the three-month men stay"),
        "richardson": t("Richardson replaces Miles"),
        "hastened": t("{side} reinforcements hastened", side=side),
        "delayed": t("{side} reinforcements delayed", side=side),
    }[event.event]


def rain(game: Gcacw, turns: int, rule: str) -> None:
    position, most = game.position, scenario_of(game).most_rain
    for turn in range(position.turn, position.turn + turns):
        rains = game.position.rains
        if turn not in rains and (most is None or len(rains) < most):
            game.set(rains=(*rains, turn))
    text = t("It rains.") if game.raining else t("The campaign has had all its rain.")
    game.log("weather", rule, text)


def paralyse(game: Gcacw, side: Side, rule: str) -> None:
    note_today(game, paralysed=side)
    game.log("paralysis", rule, t("{side} command is paralysed.", side=ADJECTIVES[side]), side)


def promote_richardson(game: Gcacw) -> None:
    """Both counters are turned over where they stand, or wait."""
    kept, roster = record(game), campaign_of(game).rosters[UNION]
    general, brigade = roster.leader("Richardson"), roster.unit("McConnell")
    if kept.richardson or general is None or brigade is None:
        return

    def turned(piece: Piece) -> Piece:
        if piece.side == UNION and isinstance(piece, Leader) and piece.name == "Miles":
            return replace(general.leader(UNION, piece.place), id=piece.id, tags=piece.tags)
        if piece.side == UNION and not isinstance(piece, Leader) and piece.name == "Richardson":
            return replace(piece, name=brigade.name, tactical=brigade.tactical)
        return piece

    game.put(*map(turned, game.army(UNION)), *map(turned, game.leaders(UNION)))
    note(game, richardson=True, waiting={key: turned(each) for key, each in kept.waiting.items()})
    text = t("Richardson takes the 5th Division, and McConnell his brigade.")
    game.log("command", "AGA adv 2.0", text, UNION)


@stored("gcacw.random-event")
class RollEvent(Rolling[Gcacw, int]):
    def dice(self, game: Gcacw) -> Dice:
        return Dice(UNION, t("Random event"), event_rule(game), 2)

    def _event(self, game: Gcacw, total: int) -> RandomEvent:
        event = campaign_of(game).module_tables.events[total]
        early = event.first_day and game.hooks.day(game.position.turn) < event.first_day
        spent = event.event == "richardson" and record(game).richardson
        if event.event == "staying":
            spent = not any(game.position.turn in d.turns for d in scenario_of(game).discharges)
        return RandomEvent(event="none") if early or spent else event

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        text = event_in_words(self._event(game, throw.total))
        return Reading(throw.total, text, Cell(CHART, throw.total - 2, 1))

    def apply(self, game: Gcacw, effect: int) -> Steps:
        event, turn, kept = self._event(game, effect), game.position.turn, record(game)
        coming = [p for p in kept.waiting.values() if p.side == event.side]
        direct = [piece for piece in coming if not is_punctual(game, piece)]
        match event.event:
            case "heat":
                note_today(game, heat=True)
            case "rain":
                rain(game, event.turns, event_rule(game))
            case "paralysis":
                paralyse(game, event.side, event_rule(game))
            case "richardson":
                promote_richardson(game)
            case "hastened":
                reschedule(game, [piece for piece in direct if due(game, piece) == turn + 1], turn)
            case "delayed":
                reschedule(game, [piece for piece in direct if due(game, piece) <= turn], turn + 1)
            case "staying":
                return (Staying(),)
        return ()


@stored("gcacw.staying")
class Staying(Rolling[Gcacw, bool]):
    def dice(self, game: Gcacw) -> Dice | None:
        scenario = scenario_of(game)
        sure = scenario.staying_on == 6
        return Dice(UNION, t("Do they stay?"), scenario.rule) if not sure else None

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        stay = throw.total <= scenario_of(game).staying_on
        return Reading(stay, t("they stay") if stay else t("they go after all"))

    def run(self, game: Gcacw) -> Steps:
        return self.apply(game, True)

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        note_today(game, staying=effect)
        return ()


@stored("gcacw.decrees")
class Decrees(Step[Gcacw]):
    """What the scenario orders in place of a random event."""

    def run(self, game: Gcacw) -> Steps:
        for each in happenings(game, "rain"):
            rain(game, 1, each.rule)
        for each in happenings(game, "paralysis"):
            paralyse(game, each.side or UNION, each.rule)
        steps: list[Step[Gcacw]] = []
        if not record(game).richardson:
            steps += [RelieveMiles(each.rule) for each in happenings(game, "richardson")]
        for each in happenings(game, "desertion"):
            units = campaign_of(game).among(each, game.position.units.values())
            steps += [Desertion(u.id, each.rule) for u in units if u.name in each.names]
        return tuple(steps)


@stored("gcacw.relieve-miles")
class RelieveMiles(Rolling[Gcacw, bool]):
    rule: str

    def dice(self, game: Gcacw) -> Dice:
        return Dice(UNION, t("Is Miles relieved?"), self.rule)

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        relieved = throw.total <= MILES_GOES_ON
        return Reading(relieved, t("Richardson replaces Miles") if relieved else t("Miles stays"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        if effect:
            promote_richardson(game)
        return ()


@stored("gcacw.desertion")
class Desertion(Rolling[Gcacw, bool]):
    """A quarter of the brigade has served its term."""

    unit: str
    rule: str

    def dice(self, game: Gcacw) -> Dice:
        unit = game.position.units[self.unit]
        label = t("{name}’s three-month men", name=unit.name)
        return Dice(unit.side, label, self.rule, 2, focus=(unit.place,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[bool]:
        leave = throw.total != FRANKLIN_KEEPS_ON
        return Reading(leave, t("they go home") if leave else t("they stay"))

    def apply(self, game: Gcacw, effect: bool) -> Steps:
        unit = game.position.units[self.unit]
        game.lose(unit, -(-unit.manpower // 4) * effect, "other")
        return (Regroup(),)
