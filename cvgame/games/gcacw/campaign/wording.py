"""The scenario vocabulary in words, for the briefing, the score and refusals."""

from collections.abc import Iterable, Iterator
from functools import reduce

from cvgame.content.schema import words
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, UNION, Side
from cvgame.engine.words import Words, listed, t, tc
from cvgame.games.gcacw.campaign.campaign import Campaign
from cvgame.games.gcacw.campaign.regions import county_named
from cvgame.games.gcacw.campaign.scenario import Limit, Line, Release
from cvgame.games.gcacw.campaign.vocabulary import ALWAYS, OBJECTIVE, Count, Where, Who

ADJECTIVES: dict[Side | None, Words] = {UNION: t("Union"), CONFEDERATE: t("Confederate")}
POSTURES: dict[str, Words] = {
    "timid": t("timid"),
    "cautious": t("cautious"),
    "loosened": t("half released"),
    "aggressive": t("aggressive"),
}
_KINDS: dict[str | None, tuple[Words, Words]] = {
    None: (t("unit"), t("units")),
    "infantry": (t("infantry unit"), t("infantry units")),
    "cavalry": (t("cavalry unit"), t("cavalry units")),
    "artillery": (t("artillery unit"), t("artillery units")),
    "leader": (t("leader"), t("leaders")),
    "regiment": (t("regiment"), t("regiments")),
    "brigade": (t("brigade"), t("brigades")),
    "division": (t("division"), t("divisions")),
}
_BARS: dict[str, Words] = {
    "act": t("no action"),
    "entrench": t("no entrenching"),
    "force_march": t("no force march"),
    "enter_zoc": t("no step into an enemy zone of control"),
    "transfer": t("no leader transfer"),
    "recover": t("no recovery"),
}


def either(items: Iterable[Words]) -> Words:
    *first, last = [*items] or [""]
    return t("{a} or {b}", a=tuple(first), b=last) if first else last


def both(items: Iterable[Words]) -> Words:
    return reduce(lambda a, b: t("{a} and {b}", a=a, b=b), items)


def place_in_words(campaign: Campaign, name: str) -> Words:
    regions = campaign.regions
    if name in regions.areas:
        return words(regions.areas[name].name)
    if name == OBJECTIVE:
        return t("the chosen objective")
    if county := county_named(name):
        return tc("in a sentence", "{name} County", name=county)
    return campaign.board.label(campaign.hex(name)) if campaign.hex(name) else name


def where_in_words(campaign: Campaign, where: Where) -> Words:
    return either(place_in_words(campaign, name) for name in where)


def who_in_words(campaign: Campaign, who: Who, many: bool = True) -> Words:
    if who.names and who.arm:
        return t("{names} ({units})", names=who.names, units=_KINDS[who.arm][False])
    if who.names:
        return listed(who.names)
    text = _KINDS[who.size or who.arm][many]
    if who.side:
        text = t("{side} {units}", side=ADJECTIVES[who.side], units=text)
    elif who.arm is None:
        text = t("all units") if many else text
    if who.steady:
        text = t("undemoralized {units}", units=text)
    if who.commands:
        text = t("{units} of command {command}", units=text, command=either(who.commands))
    if who.starts_in:
        where = where_in_words(campaign, who.starts_in)
        text = t("{units} set up in {place}", units=text, place=where)
    return t("{units} but {names}", units=text, names=who.but) if who.but else text


def turns_in_words(turns: tuple[int, int]) -> Words:
    if turns == ALWAYS:
        return t("Throughout")
    if turns[0] == turns[1]:
        return t("Turn {n}", n=turns[0])
    return t("Turns {a} to {b}", a=turns[0], b=turns[1])


def _placed(campaign: Campaign, count: Count, text: Words) -> Words:
    inside, beside = (where_in_words(campaign, each) for each in (count.where, count.beside))
    if count.where and count.where == count.beside:
        text = t("{units} in or next to {place}", units=text, place=inside)
    elif count.where and count.beside:
        text = t("{units} in {place}, or next to {other}", units=text, place=inside, other=beside)
    elif count.where:
        text = t("{units} in {place}", units=text, place=inside)
    elif count.beside:
        text = t("{units} next to {place}", units=text, place=beside)
    return text


def count_in_words(campaign: Campaign, count: Count, many: bool = False) -> Words:
    """A noun phrase for one of the things counted, or for several."""
    who, place = who_in_words(campaign, count, many), where_in_words(campaign, count.where)
    side = ADJECTIVES.get(count.side, "")
    army = next((words(a.name) for a in campaign.scenario.armies if a.id == count.army), t("army"))
    phrases: dict[str, Words] = {
        "units": _placed(campaign, count, who),
        "manpower": _placed(
            campaign, count, t("manpower of {units}", units=who_in_words(campaign, count))
        ),
        "absent": t("{units} lost, or not in {place}", units=who, place=place),
        "exits": t("{units} gone by {place}", units=who, place=place)
        if count.where
        else t("{units} gone from the map", units=who),
        "control": t("{side} control of {place}", side=side, place=place),
        "counties": t("{side} control of {place}", side=side, place=place),
        "broken_chain": t("{place} held without a chain of held counties to Fairfax", place=place),
        "damaged": t("station damaged at {place}", place=place),
        "destroyed": t("station destroyed at {place}", place=place),
        "burnt": t("station damaged or destroyed at {place}", place=place),
        "razed": t("station ever destroyed at {place}", place=place),
        "depots": t("{side} depot destroyed at {place}", side=side, place=place)
        if count.where
        else t("{side} depot destroyed", side=side),
        "losses": t("point of {side} manpower lost in combat or retreat", side=side),
        "all_losses": t("point of {side} manpower lost in any way", side=side),
        "routs": t("rout of {side} infantry (two, above 11 CV)", side=side),
        "panic": t("panic in the {side} {army}", side=side, army=army),
    }
    text = phrases[count.count]
    if count.massed is not None and (massed := campaign.scenario.massed):
        test = test_in_words(campaign, massed)
        if count.massed:
            text = t("{text} (with {test})", text=text, test=test)
        else:
            text = t("{text} (without {test})", text=text, test=test)
    if count.surrounded:
        return t("{text}, surrounded", text=text)
    return text if count.surrounded is None else t("{text}, not surrounded", text=text)


def test_in_words(campaign: Campaign, count: Count) -> Words:
    things = count_in_words(campaign, count, many=True)
    if count.at_most < ALWAYS[1]:
        return t("at most {n} {things}", n=count.at_most, things=things)
    if count.at_least > 1 and count.count in ("control", "counties"):
        return t("{things} (at least {n} of them)", things=things, n=count.at_least)
    if count.at_least > 1:
        return t("at least {n} {things}", n=count.at_least, things=things)
    return count_in_words(campaign, count)


def line_in_words(campaign: Campaign, line: Line) -> Words:
    parts = [test_in_words(campaign, count) for count in line.when]
    if line.each:
        parts.insert(0, t("each {thing}", thing=count_in_words(campaign, line.each)))
    if line.any_of:
        parts.append(either(test_in_words(campaign, count) for count in line.any_of))
    for count in line.unless:
        if count.at_least > 1:
            things = count_in_words(campaign, count, many=True)
            parts.append(t("fewer than {n} {things}", n=count.at_least, things=things))
        else:
            parts.append(t("no {thing}", thing=count_in_words(campaign, count)))
    if line.posture:
        parts.append(t("Patterson {posture}", posture=POSTURES[line.posture]))
    text = both(parts or [t("always")])
    return t("{text}, at the end of every turn", text=text) if line.every_turn else text


def _terms(campaign: Campaign, limit: Limit) -> Iterator[Words]:
    yield from (_BARS[bar] for bar in limit.bars)
    if limit.most_fatigue:
        yield t("no action beyond fatigue {n}", n=limit.most_fatigue)
    if limit.keep_out:
        yield t("keep out of {place}", place=where_in_words(campaign, limit.keep_out))
    if limit.keep_in:
        yield t("keep within {place}", place=where_in_words(campaign, limit.keep_in))
    if limit.retreats:
        yield t("even in retreat")
    if limit.spare:
        yield t("no attack on {place}", place=where_in_words(campaign, limit.spare))
    if limit.extended_march:
        yield t("{n} to extended marches", n=f"{limit.extended_march:+}".replace("-", "−"))


def _release(campaign: Campaign, release: Release) -> Words:
    if release.on == "pass":
        return t("the {side} passes", side=SIDE_NAMES[release.side])
    if release.on == "paralysis":
        return t("{side} paralysis ends", side=ADJECTIVES[release.side])
    who = t("a {side} {unit}", side=ADJECTIVES[release.side], unit=_KINDS[release.arm][False])
    if release.where:
        return t("{who} enters {place}", who=who, place=where_in_words(campaign, release.where))
    return t("{who} comes within {n} hexes", who=who, n=release.within)


def limit_in_words(campaign: Campaign, limit: Limit) -> Words:
    when = turns_in_words(limit.turns)
    if limit.posture:
        postures = either(POSTURES[each] for each in limit.posture)
        when = t("While Patterson is {posture}", posture=postures)
    terms: Words = listed(_terms(campaign, limit))
    if limit.freed_by:
        freed = either(_release(campaign, release) for release in limit.freed_by)
        terms = t("{terms}, until {release}", terms=terms, release=freed)
    return t("{when}, {who}: {terms}.", when=when, who=who_in_words(campaign, limit), terms=terms)
