"""How units and leaders look on the table."""

from collections.abc import Iterator

from cvgame.engine.scene import Badge, Counter, Piece, Pips
from cvgame.engine.words import Words, halves, t
from cvgame.games.gcacw.combat.strengths import works_multiplier
from cvgame.games.gcacw.position import MOST_FATIGUE, Leader, Unit
from cvgame.games.gcacw.recovery import works_name
from cvgame.games.gcacw.referee import Gcacw, names

SIZES = {"regiment": t("Regt"), "brigade": t("Brig"), "division": t("Div")}
_RANKS = {"division": t("Div"), "corps": t("Corps"), "district": t("District"), "army": t("Army")}
_BANDS = (
    "#8c2f2a", "#2f6b3c", "#9a6412", "#5b3a86", "#1f6f78", "#8a2f62", "#5d6420", "#7a4526",
)  # fmt: skip


def badges(game: Gcacw, unit: Unit) -> Iterator[Badge]:
    if unit.disorganized:
        yield Badge("disorganized", t("disorganized"))
    if unit.demoralized:
        yield Badge("demoralised", t("demoralized {n}", n=unit.demoralized), str(unit.demoralized))
    if unit.works:
        times = halves(int(2 * works_multiplier(game, unit.works)))
        label = t("{works} (×{n})", works=works_name(game, unit.works), n=times)
        yield Badge("works", label, times) if times != "1" else Badge("digging", label)
    if unit.refused:
        yield Badge("flanks-refused", t("flanks refused"))
    if unit.unsupplied:
        yield Badge("unsupplied", t("out of supply"))


def _band(game: Gcacw, each: Unit | Leader) -> str:
    """A colour for each corps or division, so that a leader's units can be told at a glance."""
    roster = game.hooks.counters.modules[game.hooks.module][each.side]
    commands = list({x.command: None for x in roster.leaders if x.rank in ("corps", "division")})
    return _BANDS[commands.index(each.command) % len(_BANDS)] if each.command in commands else ""


def _subtitle(size: Words, command: str) -> Words:
    return t("{size} · {command}", size=size, command=command) if command else size


def piece(game: Gcacw, each: Unit | Leader, on_map: bool = True) -> Piece:
    place = each.place if on_map else None
    group = t("Command {command}", command=each.command) if each.command else t("Unattached")
    if isinstance(each, Leader):
        face = _leader(game, each)
        return Piece(each.id, each.name, each.side, "leader", place, 0, face, group=group)
    counter = Counter(
        each.kind,
        each.name,
        (
            (t("Tactical"), str(each.tactical).replace("-", "−")),
            (t("Artillery"), str(each.artillery)),
            (t("Combat value"), halves(game.value(each))),
        ),
        str(each.manpower),
        tuple(badges(game, each)),
        spent=each.exhausted,
        band=_band(game, each),
        subtitle=_subtitle(SIZES[each.size], each.command),
        pips=Pips(t("Fatigue"), each.fatigue, max(MOST_FATIGUE, each.fatigue)),
        notes=(t("Exhausted"),) if each.exhausted else (),
    )
    return Piece(
        each.id, each.name, each.side, each.kind, place, each.manpower, counter, group=group
    )


def starred(game: Gcacw, top: Piece) -> Piece:
    """The top of a stack tells of the leaders who lie beneath it."""
    leaders = game.leaders(top.side, top.place)
    if not leaders or game.position.phase == "setup":  # a set-up sheet lists them
        return top
    star = Badge("leader", t("with {leaders}", leaders=names(leaders)))
    return top._replace(counter=top.counter._replace(badges=(*top.counter.badges, star)))


def _leader(game: Gcacw, leader: Leader) -> Counter:
    tactical = "–" if leader.tactical is None else str(leader.tactical)
    if leader.defending != leader.tactical:
        tactical += f"/{leader.defending}"
    return Counter(
        "leader",
        leader.name,
        ((t("Tactical"), tactical), (t("Command"), str(leader.command_value))),
        band=_band(game, leader),
        subtitle=_subtitle(_RANKS[leader.rank], leader.command),
    )
