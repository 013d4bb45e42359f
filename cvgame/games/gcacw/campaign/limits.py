"""A scenario's movement limits, and what lifts them."""

from collections.abc import Iterator, Sequence

from cvgame.engine.events import Modifier
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import Piece, campaign_of, hexes, note, parent_of, record
from cvgame.games.gcacw.campaign.record import DUMMY
from cvgame.games.gcacw.campaign.scenario import Limit
from cvgame.games.gcacw.campaign.vocabulary import during
from cvgame.games.gcacw.campaign.wording import limit_in_words
from cvgame.games.gcacw.hooks import Deed, Motion
from cvgame.games.gcacw.position import Unit
from cvgame.games.gcacw.referee import Gcacw, names

EASING_DAYS = 2
_BARS: dict[Deed, str] = {
    "march": "act",
    "activate": "act",
    "assault": "act",
    "burn": "act",
    "engineer": "act",
    "accompany": "act",
    "force-march": "force_march",
    "entrench": "entrench",
    "recover": "recover",
    "transfer": "transfer",
}


def posture(game: Gcacw) -> str:
    """AGA S7.14: a cautious Patterson is released in two stages."""
    kept = record(game)
    if kept.posture != "cautious" or not kept.eased_on:
        return kept.posture
    stage = (game.position.turn - kept.eased_on) // EASING_DAYS
    return ("cautious", "loosened", "aggressive")[min(stage, 2)]


def binding(game: Gcacw, piece: Piece) -> list[tuple[int, Limit]]:
    if not (limits := campaign_of(game).limits_on(piece)):
        return []
    freed, turn = record(game).freed, game.position.turn
    return [
        (index, limit)
        for index, limit in limits
        if during(limit.turns, turn)
        and (not limit.posture or posture(game) in limit.posture)
        and not (freed and (str(index) in freed or f"{index}:{parent_of(piece)}" in freed))
    ]


def refusal(game: Gcacw, limit: Limit) -> Refusal:
    return Refusal(limit.rule, limit_in_words(campaign_of(game), limit))


def bar(game: Gcacw, piece: Piece, deed: Deed) -> Refusal | None:
    for _, limit in binding(game, piece):
        if _BARS.get(deed) in limit.bars:
            return refusal(game, limit)
        tiring = deed in ("march", "activate", "assault") and isinstance(piece, Unit)
        if tiring and limit.most_fatigue and _fatigue(piece) >= limit.most_fatigue:
            return refusal(game, limit)
    return None


def _fatigue(piece: Piece) -> int:
    return piece.fatigue if isinstance(piece, Unit) else 0


def step_limit(game: Gcacw, unit: Unit, before: str, place: str, motion: Motion) -> Limit | None:
    """A unit that has been driven out of bounds may go anywhere that is no farther from them."""
    retreating = motion in ("retreat", "cavalry-retreat")
    for _, limit in binding(game, unit):
        if retreating and not limit.retreats:
            continue
        if "enter_zoc" in limit.bars and place in game.zones(enemy_of(unit.side)):
            return limit
        if _outside(game, limit, place) and (
            not _outside(game, limit, before)
            or _way_back(game, limit, place) > _way_back(game, limit, before)
        ):
            return limit
    return None


def _outside(game: Gcacw, limit: Limit, place: str) -> bool:
    if limit.keep_out and place in hexes(game, limit.keep_out):
        return True
    return bool(limit.keep_in) and place not in hexes(game, limit.keep_in)


def _way_back(game: Gcacw, limit: Limit, place: str) -> int:
    campaign = campaign_of(game)
    inside = hexes(game, limit.keep_in) if limit.keep_in else campaign.country.area
    return campaign.regions.distances(inside - hexes(game, limit.keep_out)).get(place, 0)


def bar_attack(game: Gcacw, unit: Unit, target: str) -> Refusal | None:
    limits = (limit for _, limit in binding(game, unit) if target in hexes(game, limit.spare))
    return next((refusal(game, limit) for limit in limits), None)


def extended_march(game: Gcacw, unit: Unit) -> Iterator[Modifier]:
    for _, limit in binding(game, unit):
        yield Modifier(limit.extended_march, t("scenario"), limit.rule)


def _pending(game: Gcacw) -> Iterator[tuple[int, Limit]]:
    for index, limit in enumerate(campaign_of(game).scenario.limits):
        lapsed = game.position.turn > limit.turns[1] or str(index) in record(game).freed
        if (limit.freed_by or limit.freed_by_retreat) and not lapsed:
            yield index, limit


def _bound(game: Gcacw, index: int, limit: Limit) -> list[Piece]:
    everyone: list[Piece] = [*game.position.units.values(), *game.position.leaders.values()]
    pieces = campaign_of(game).among(limit, everyone)
    return [piece for piece in pieces if f"{index}:{parent_of(piece)}" not in record(game).freed]


def _free(game: Gcacw, index: int, limit: Limit, pieces: Sequence[Piece], whole: bool) -> None:
    keys = [str(index)] if whole else [f"{index}:{parent_of(piece)}" for piece in pieces]
    note(game, freed=(*record(game).freed, *keys))
    if pieces:
        text = t("Released from the scenario’s limit: {names}.", names=names(pieces))
        game.log("release", limit.rule, text, pieces[0].side)


def release_on_entry(game: Gcacw, units: Sequence[Unit], place: str, motion: Motion) -> None:
    units = [unit for unit in units if DUMMY not in unit.tags]
    for index, limit in _pending(game):
        retreating = motion in ("retreat", "cavalry-retreat")
        if limit.freed_by_retreat and retreating and _outside(game, limit, place):
            driven = [p for p in _bound(game, index, limit) if p.id in {u.id for u in units}]
            _free(game, index, limit, driven, whole=False)
        for release in limit.freed_by:
            comes = any(u.side == release.side and release.arm in (None, u.kind) for u in units)
            if not comes or game.position.turn < release.from_turn:
                continue
            if place in hexes(game, release.where):
                _free(game, index, limit, _bound(game, index, limit), whole=True)
            elif release.within:
                distance = game.board.grid.distance
                bound = _bound(game, index, limit)
                near = [each for each in bound if distance(each.place, place) <= release.within]
                _free(game, index, limit, near, whole=False)


def awaits(game: Gcacw, news: str) -> bool:
    return any(each.on == news for _, limit in _pending(game) for each in limit.freed_by)


def release_on(game: Gcacw, side: Side, news: str) -> None:
    for index, limit in _pending(game):
        if any(release.on == news and release.side == side for release in limit.freed_by):
            _free(game, index, limit, _bound(game, index, limit), whole=True)
