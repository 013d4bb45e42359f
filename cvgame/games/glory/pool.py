"""3.2, B4 and B6: which markers go into the pool, and how they come out."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cvgame.engine.chance import Draw
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.offers import Choice, Option, Pick
from cvgame.engine.plans import follow
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.glory.activation import PlayMarker
from cvgame.games.glory.arrivals import group_of
from cvgame.games.glory.names import all_called, called
from cvgame.games.glory.parties import STRATEGIC, marker_name, parties, side_of
from cvgame.games.glory.position import Ids
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.reserves import assignments, divisions, reassignments

SAME_MARKERS = StandingOrder("same-markers", t("Keep the same choice of markers each turn"))
BURNSIDES_MARKERS = 6
BURNSIDES_WINGS = 2


def pair(group: str) -> Ids:
    return f"{group} 1", f"{group} 2"


def _markers(game: Glory) -> Iterator[str]:
    position = game.position
    for corps in game.roster.corps.values():
        divided = corps.divisible and corps.id not in position.whole_corps
        for group in (divided and divisions(game, corps)) or [corps.id]:
            if parties(game, pair(group)[0]):
                limited = corps.grand_division and game.battle.uses("grand-divisions")
                yield from (m for m in pair(group) if not limited or m in position.chosen_markers)
    for side in SIDES:
        marker = pair(STRATEGIC[side])[0]
        if parties(game, marker) or any(march.side == side for march in position.marches):
            yield marker


@stored("glory.fill-pool")
class FillPool(Step[Glory]):
    def run(self, game: Glory) -> Steps:
        special = game.battle.special(game.position.turn)
        markers = special.markers or _markers(game)
        game.set(pool=tuple(marker for marker in markers if marker not in special.without))
        return (LeadOff(), DrawMarker())


@stored("glory.lead-off")
class LeadOff(Step[Glory]):
    """3.1: the side with the initiative chooses the first marker."""

    def _choices(self, game: Glory) -> list[str]:
        position = game.position
        own = [m for m in position.pool if side_of(game, m) == position.initiative]
        if (lead := game.battle.special(position.turn).lead) in own:
            return [lead]
        return list({marker_name(game, marker): marker for marker in reversed(own)}.values())[::-1]

    def ask(self, game: Glory) -> Decision | None:
        choices, side = self._choices(game), game.position.initiative
        if side is None or len(choices) < 2:
            return None
        among = tuple(Choice(marker, marker_name(game, marker)) for marker in choices)
        pick = Pick("lead", t("Open with"), among, rule="3.1")
        return Decision(side, t("Choose the marker that opens the turn."), "3.1", (pick,))

    def run(self, game: Glory) -> Steps:
        choices = tuple(self._choices(game))
        return self.answer(game, "lead", choices) if choices else ()

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        sure = game.battle.special(game.position.turn).sure == group_of(answer[0])
        return (PlayMarker(answer[0], sure),)


@stored("glory.draw-marker")
class DrawMarker(Step[Glory]):
    def ask(self, game: Glory) -> Decision | None:
        pool = game.position.pool
        if len(pool) < 2:
            return None
        side = side_of(game, game.marker) if game.marker else UNION
        label = t("Draw one of the {n} markers", n=len(pool))
        draw = Draw("draw", label, pool, partial(marker_name, game), rule="3.2")
        return Decision(side, label, "3.2", (draw,))

    def run(self, game: Glory) -> Steps:
        return tuple(map(PlayMarker, game.position.pool))

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        return (PlayMarker(answer), self)


def _burnside_allows(game: Glory, markers: Ids) -> None:
    wings = {game.roster.corps[group_of(marker)].grand_division for marker in markers}
    if len(wings) > BURNSIDES_WINGS:
        raise Refusal("B4", t("The six markers must come from no more than two Grand Divisions."))


@stored("glory.grand-divisions")
class ChooseGrandDivisions(Step[Glory]):
    def _plans(self, game: Glory) -> dict[str, Ids]:
        """A whole Grand Division and one more corps."""
        corps = [each for each in game.roster.corps.values() if each.grand_division]
        plans = {}
        for wing in dict.fromkeys(each.grand_division for each in corps):
            main = [each.id for each in corps if each.grand_division == wing]
            for groups in ([*main, each.id] for each in corps if each.id not in main):
                plans[", ".join(groups)] = tuple(m for group in groups for m in pair(group))
        return plans

    def ask(self, game: Glory) -> Decision | None:
        plans, kept = self._plans(game), game.position.chosen_markers
        if not (plans and game.battle.uses("grand-divisions")):
            return None
        markers = dict.fromkeys((*kept, *(marker for plan in plans.values() for marker in plan)))
        among = tuple(
            Choice(m, f"{m} ({game.roster.corps[group_of(m)].grand_division})") for m in markers
        )
        count, allow = BURNSIDES_MARKERS, partial(_burnside_allows, game)
        names = tuple(dict.fromkeys(map(group_of, kept)))
        offers = (
            *(
                [Option("keep", t("Use {names}", names=all_called(names)), rule="B4")]
                if kept
                else []
            ),
            *(Option(key, key, rule="B4", menu=t("Other corps"), weight=2) for key in plans),
            Pick(
                "markers",
                t("Choose each marker"),
                among,
                count,
                count,
                allow,
                menu=t("Other corps"),
            ),
        )
        prompt = t("Choose six corps markers, from no more than two Grand Divisions.")
        return Decision(UNION, prompt, "B4", offers, order=SAME_MARKERS.id)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer != "keep":
            game.set(chosen_markers=answer or self._plans(game)[offer])
        return ()


@stored("glory.corps-markers")
class ChooseCorpsMarkers(Step[Glory]):
    def ask(self, game: Glory) -> Decision | None:
        position, battle = game.position, game.battle
        if not battle.uses("corps-markers") or battle.special(position.turn).markers:
            return None
        switches = [
            Option(
                f"switch:{corps.id}",
                t("{corps}: use its divisions’ markers", corps=called(corps.id))
                if corps.id in position.whole_corps
                else t("{corps}: use its own markers", corps=called(corps.id)),
                rule="B6",
                weight=2,
            )
            for corps in game.roster.corps.values()
            if corps.divisible and divisions(game, corps)
        ]
        whole = position.whole_corps
        prompt = (
            t("Corps markers for {names}; division markers for the rest.", names=all_called(whole))
            if whole
            else t("Each division has its own markers. A corps may act as one instead.")
        )
        guns = (plan.offer for plan in reassignments(game))
        offers = (Option("keep", t("Go on with these")), *switches, *guns)
        return Decision(CONFEDERATE, prompt, "B6", offers, order=SAME_MARKERS.id)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "keep":
            game.set(served=assignments(game))
            return ()
        if offer.startswith("serve:"):
            return (*follow(reassignments(game), game, offer, answer), self)
        corps, whole = offer.removeprefix("switch:"), game.position.whole_corps
        kept = tuple(each for each in whole if each != corps)
        game.set(whole_corps=kept if corps in whole else (*whole, corps))
        return (self,)
