"""What a scenario adds to the table: markers, the running score, tracks and arrivals."""

from collections.abc import Iterator

from cvgame.engine import scene
from cvgame.engine.frozen import replace
from cvgame.engine.scene import Badge, Chart, Counter, Marker, Overlay, Panel, Row, Table
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION
from cvgame.engine.words import Words, signed, t
from cvgame.games.gcacw.campaign import fog, limits, morale, victory
from cvgame.games.gcacw.campaign.arrivals import NEVER, due, waiting_for
from cvgame.games.gcacw.campaign.briefing import arrival_in_words, levels_in_words
from cvgame.games.gcacw.campaign.campaign import (
    Campaign,
    Piece,
    campaign_of,
    county,
    hexes,
    is_hidden,
    record,
    scenario_of,
    today,
)
from cvgame.games.gcacw.campaign.counties import controller
from cvgame.games.gcacw.campaign.counts import control_of
from cvgame.games.gcacw.campaign.depots import depots
from cvgame.games.gcacw.campaign.events import CHART, event_in_words
from cvgame.games.gcacw.campaign.harpers_ferry import posture_is_secret
from cvgame.games.gcacw.campaign.record import DUMMY, EMBARKED
from cvgame.games.gcacw.campaign.secrets import MARKER
from cvgame.games.gcacw.campaign.wording import (
    ADJECTIVES,
    POSTURES,
    limit_in_words,
    line_in_words,
)
from cvgame.games.gcacw.counter_faces import piece as face
from cvgame.games.gcacw.referee import Gcacw, names


def dress(game: Gcacw, shown: scene.Piece) -> scene.Piece:
    piece: Piece = game.position.units.get(shown.id) or game.position.leaders[shown.id]
    if MARKER in piece.tags:
        foot, horse = (piece.tags.count(arm) for arm in ("infantry", "cavalry"))
        seen = t("{a} inf, {b} cav", a=foot, b=horse) if foot or horse else ""
        counter = Counter("dummy", t("Force"), subtitle=seen)
        return shown._replace(name=t("Force marker"), kind="force", strength=0, counter=counter)
    if DUMMY in piece.tags:
        counter = Counter("dummy", t("Dummy"))
        return shown._replace(name=t("Dummy"), kind="dummy", strength=0, counter=counter)
    bound = [limit for _, limit in limits.binding(game, piece)]
    badges = (
        (EMBARKED in piece.tags, Badge("entrained", t("embarked"))),
        (is_hidden(piece), Badge("hidden", t("hidden"))),
        (any("act" in limit.bars for limit in bound), Badge("fixed", t("may not act yet"))),
    )
    notes = [limit_in_words(campaign_of(game), each) for each in bound]
    posture = POSTURES.get(limits.posture(game))
    if posture and piece.side == UNION and posture_is_secret(game.hooks):
        # Whatever it is: a table covered only for a limited Patterson would betray him.
        notes.append(t("Patterson is {posture}.", posture=posture))
    counter = shown.counter._replace(
        badges=(*shown.counter.badges, *(badge for worn, badge in badges if worn)),
        notes=(*shown.counter.notes, *notes),
    )
    return shown._replace(counter=counter)


def off_the_map(game: Gcacw) -> Iterator[scene.Piece]:
    return (face(game, piece, on_map=False) for piece in record(game).waiting.values())


def markers(game: Gcacw) -> Iterator[Marker]:
    campaign, objective = campaign_of(game), record(game).objective
    for place in sorted(campaign.objectives):
        if side := control_of(game, place):
            yield Marker("control", t("{side} control", side=ADJECTIVES[side]), place, side=side)
    counts = (
        c for line in campaign.scenario.victory.lines for c in line.when if c.count == "units"
    )
    stakes = {campaign.hex(name) for count in counts for name in count.where} | {objective}
    for place in sorted(stakes & game.country.area):
        if place == objective or place not in campaign.objectives:
            yield Marker("objective", t("Objective"), place)
    for side in SIDES:
        for place in depots(game, side):
            yield Marker("depot", t("{side} depot", side=ADJECTIVES[side]), place, side=side)
    for way in campaign.scenario.exits:
        yield Marker("exit", t("Way off the map"), campaign.hex(way.hex), side=way.side)


def _score(game: Gcacw) -> Panel:
    campaign, worths = campaign_of(game), victory.worths(game)
    side = campaign.scenario.victory.side
    rows = []
    for line, points in worths:
        counts = (c for c in (line.each, *line.when, *line.any_of, *line.unless) if c)
        places = (campaign.hex(name) for count in counts for name in (*count.where, *count.beside))
        cells = (
            signed(points) if points else "",
            signed(line.points),
            line_in_words(campaign, line),
        )
        rows.append(Row(cells, next(filter(None, places), None)))
    title = t(
        "{side}: {n} VP. As it stands: {result}",
        side=SIDE_NAMES[side],
        n=sum(each.points for each in worths),
        result=victory.standing(game)[1],
    )
    levels = tuple(map(Row, levels_in_words(side, victory.floors(game))))
    if campaign.scenario.victory.objective and not campaign.hex(record(game).objective):
        points = sum(each.points for each in worths)
        title = t(
            "{side}: {n} VP, besides an objective not yet known", side=SIDE_NAMES[side], n=points
        )
        levels = levels if len(campaign.scenario.victory.levels) == 1 else ()
    blocks = (
        Table(title, (t("Now"), t("VP"), t("For")), tuple(rows)),
        Table(t("Results"), (t("VP"), t("Result")), levels, t("They depend on the objective.")),
    )
    return Panel("score", t("Score"), blocks)


def _conditions(game: Gcacw) -> Iterator[Words]:
    day, kept = today(game), record(game)
    if day.heat:
        yield t("Heat: +1 to extended marches.")
    if day.paralysed:
        yield t("{side} command is paralysed.", side=ADJECTIVES[day.paralysed])
    if day.dark:
        yield t("Night has fallen.")
    if limits.posture(game) in POSTURES:
        yield t("Patterson is {posture}.", posture=POSTURES[limits.posture(game)])
    if game.hooks.module == "sjw":
        for panic in kept.panics.values():
            yield t("The Union army panicked on turn {n}.", n=panic.turn)
    for turn in [each for each in scenario_of(game).supply_turns if each >= game.position.turn][:1]:
        yield t("Supply is next traced on turn {n}.", n=turn)
    if kept.exited:
        yield t("Gone from the map: {names}.", names=names(kept.exited))


def _morale(game: Gcacw) -> Iterator[Row]:
    kept = record(game)
    for army in scenario_of(game).armies:
        key, point = morale.key_of(army), morale.panic_point(game, army)
        if panic := kept.panics.get(key):
            yield Row((morale.army_title(army), t("panicked on turn {n}", n=panic.turn), ""))
        elif point:
            yield Row((morale.army_title(army), str(kept.morale.get(key, 0)), str(point)))


def panels(game: Gcacw) -> Iterator[Panel]:
    yield _score(game)
    seats = game.board.seats if "counties" in scenario_of(game).advanced else {}
    holders = ((name, seat, controller(game, name)) for name, seat in seats.items())
    counties = (Row((name, SIDE_NAMES[side]), seat, side) for name, seat, side in holders)
    tables = (
        Table(t("Today"), (t("In force"),), tuple(Row((each,)) for each in _conditions(game))),
        Table(t("Morale"), (t("Army"), t("Marker"), t("Panic point")), tuple(_morale(game))),
        Table(t("Counties"), (t("County"), t("Held now by")), tuple(counties)),
    )
    if blocks := tuple(table for table in tables if table.rows):
        yield Panel("campaign", t("Campaign"), blocks)


def arrivals(game: Gcacw) -> list[scene.Arrival]:
    campaign, turn, found = campaign_of(game), game.position.turn, []
    for arrival in campaign.scenario.arrivals:
        pieces = waiting_for(game, arrival)
        if pieces and arrival.by != "hiding":
            when = min(due(game, piece) for piece in pieces)
            when = max(turn, arrival.turn if when == NEVER else when)
            text = arrival_in_words(campaign, arrival, pieces)
            places = sorted(hexes(game, arrival.where))
            faces = tuple(face(game, replace(p, place=""), on_map=False) for p in pieces)
            found.append(scene.Arrival(when, pieces[0].side, text, next(iter(places), None), faces))
    for each in campaign.scenario.discharges:
        for day, n in each.turns.items():
            text = t("District {name} sends {n} manpower home.", name=each.command, n=n)
            found += [scene.Arrival(day, "union", text)] * (day > turn)
    return sorted(
        (each for each in found if each.turn <= campaign.scenario.turns), key=lambda a: a.turn
    )


def overlays(game: Gcacw) -> Iterator[Overlay]:
    campaign = campaign_of(game)
    for side in SIDES:
        binding = {i: limit for unit in game.army(side) for i, limit in limits.binding(game, unit)}
        closed = {p for limit in binding.values() for p in hexes(game, limit.keep_out)}
        kept_in = {p for limit in binding.values() for p in hexes(game, limit.keep_in)}
        for key, label, places in (
            ("closed", t("{side}: ground closed to some units", side=SIDE_NAMES[side]), closed),
            ("bound", t("{side}: ground to which some units keep", side=SIDE_NAMES[side]), kept_in),
        ):
            if places:
                yield Overlay(f"{key}-{side}", label, side, dict.fromkeys(sorted(places), ""))
    if "supply" in campaign.scenario.advanced and campaign.module == "sjw":
        home = (p for p, name in game.board.county.items() if name in campaign.tables.home_counties)
        label = t("Counties that supply the Confederacy")
        yield Overlay("home-counties", label, CONFEDERATE, dict.fromkeys(home, ""))


def ground(game: Gcacw, place: str) -> Iterator[Words]:
    if name := county(game, place):
        yield t("{name} County", name=name)
    if fog.hidden_at(game, place):
        yield t("A force marker: an attack on it, or by it, reveals it")


def chart_cards(campaign: Campaign) -> Iterator[Chart]:
    advanced, tables, module = campaign.scenario.advanced, campaign.module_tables, campaign.module
    origin = campaign.tables.source.origin
    if "events" in advanced:
        rows = tuple((str(n), event_in_words(tables.events[n])) for n in sorted(tables.events))
        rule, columns = f"{module.upper()} adv 2.0", (t("Two dice"), t("Event"))
        yield Chart(CHART, t("Random events"), rule, columns, rows, origin=origin)
    if "supply" in advanced:
        values = tuple(
            (name, *(str(tables.forage_value(side, name)) for side in SIDES))
            for name in sorted(set(campaign.board.county.values()))
        )
        rule = "AGA adv 8.4" if module == "aga" else "SJW adv 9.4"
        heads = (t("County"), *(SIDE_NAMES[side] for side in SIDES))
        notes = (t("A die plus fatigue must not exceed the value."),)
        yield Chart("forage", t("Forage"), rule, heads, values, notes, origin)
