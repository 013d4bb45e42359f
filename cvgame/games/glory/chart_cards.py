"""The tables as a player reads them, made from the data that the rules use."""

from collections.abc import Iterator

from cvgame.engine.scene import Chart
from cvgame.engine.verdict import bands
from cvgame.engine.words import Words, signed, t, tc
from cvgame.games.glory.balloon import SIGHTINGS
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.charge_odds import RESULTS
from cvgame.games.glory.components import WEATHERS, Charts, Condition, CostRow, WeatherRow
from cvgame.games.glory.fire import FIRE_EFFECTS
from cvgame.games.glory.initiative import WEATHER_NAMES

GROUND: dict[CostRow, Words] = {
    "clear": t("Clear"),
    "woods": t("Woods"),
    "marsh": t("Marsh"),
    "town": t("Town, off the streets"),
    "pike": t("Pike or street"),
    "road": t("Road"),
    "clear trail": t("Trail or railway, clear"),
    "woods trail": t("Trail or railway, woods"),
    "marsh trail": t("Trail or railway, marsh"),
    "climb": t("+ each level climbed off a route"),
    "stream": t("+ stream"),
    "run": t("+ run"),
    "run by route": t("+ run, by a route with no bridge"),
    "good ford": t("+ good ford"),
    "bad ford": t("+ bad ford"),
    "wall": t("+ stone wall"),
    "works": t("+ improved position’s side"),
}
CONDITIONS: dict[Condition, Words] = {
    "fire works": t("Artillery: through works or an embankment"),
    "fire wall": t("Artillery: across a stone wall"),
    "fire cover": t("Artillery: target in woods or town"),
    "fire flank": t("Artillery: through a flank"),
    "fire exposed": t("Artillery: target mounted or in strategic movement"),
    "fire rain": t("Artillery: heavy rain, beyond one hex"),
    "volley works": t("Defensive fire: from works or an embankment"),
    "volley wall": t("Defensive fire: across a stone wall"),
    "volley cover": t("Defensive fire: target in woods or town"),
    "volley mounted": t("Defensive fire: target mounted"),
    "flank": t("Charge: all from the flank"),
    "front and flank": t("Charge: from front and flank"),
    "disordered": t("Charge: all defenders disordered"),
    "strategic": t("Charge: defender in strategic movement"),
    "mounted": t("Charge: mounted against steady infantry"),
    "cover": t("Charge: defender in woods or town"),
    "night": t("Charge: at night"),
    "uphill": t("Charge: uphill"),
    "stream": t("Charge: across a stream, off a route"),
    "crossing": t("Charge: across a run, ford, bridge or pontoon"),
    "wall": t("Charge: across a stone wall"),
    "works": t("Charge: through works or an embankment"),
}


def chart_cards(battle: Battle) -> tuple[Chart, ...]:
    charts = battle.charts
    cards = [*_combat(charts), _movement(charts)]
    if battle.uses("weather"):
        cards.append(_weather(charts))
    if battle.entries:
        rows = tuple((e.id, place, str(e.position)) for place, e in battle.entries.items())
        note = t("A march takes as many turns as the two positions differ, and at least one.")
        columns = (t("Entry"), t("Hex"), t("Position"))
        cards.append(Chart("entries", t("Off-map marches"), "14.4", columns, rows, (note,)))
    cards = [card._replace(origin=charts.source.origin) for card in cards]
    if battle.uses("balloon"):
        tops = bands((*(row[0] for row in SIGHTINGS[:-1]), None))
        sightings = tuple(zip(tops, (row[2] for row in SIGHTINGS), strict=True))
        cards.append(Chart("balloon", t("Balloon"), "B19", (t("Total"), t("Result")), sightings))
    return tuple(cards)


def _combat(charts: Charts) -> Iterator[Chart]:
    fire, charge, columns = charts.fire, charts.charge, (t("Total"), t("Result"))
    totals = bands((fire.check - 1, fire.disorder - 1, None))
    musketry = t(
        "Defensive fire adds {amounts} for a strength of 1, 2, 3 and so on.",
        amounts=tuple(map(signed, charts.musketry)),
    )
    rows = tuple(zip(totals, FIRE_EFFECTS.values(), strict=True))
    yield Chart("fire", t("Fire"), "8.2", columns, rows, (musketry,))
    longest = max(map(len, charts.ranges.values()))
    ranges = tuple(
        (guns, *map(signed, row), *[""] * (longest - len(row)))
        for guns, row in charts.ranges.items()
    )
    hexes: tuple[Words, ...] = (t("Guns"), *(str(n + 1) for n in range(longest)))
    yield Chart("ranges", t("Artillery ranges"), "8.4", hexes, ranges)
    least = (charge.repulsed, charge.stand_off, charge.driven, charge.broken)
    rows = tuple(zip(bands((*(n - 1 for n in least), None)), RESULTS.values(), strict=True))
    note = t("Add the best attacker’s cohesion less the best defender’s, up to 3 either way.")
    yield Chart("charge", t("Charge"), "9.7", columns, rows, (note,))
    odds = tuple((f"{a}-{d}" if a else t("worse"), signed(n)) for a, d, n in charts.odds)
    yield Chart("odds", tc("ratio", "Odds"), "9.5", (tc("ratio", "Odds"), t("Modifier")), odds)
    rows = tuple((name, signed(charts.modifiers[key])) for key, name in CONDITIONS.items())
    yield Chart("modifiers", t("Modifiers"), "9.6", (t("Condition"), t("Modifier")), rows)


def _movement(charts: Charts) -> Chart:
    rows = tuple(
        (
            name,
            *(
                "/".join("–" if n is None else str(n) for n in gait)
                for gait in charts.movement[key]
            ),
        )
        for key, name in GROUND.items()
    )
    columns = (t("Terrain"), t("Foot"), t("Mounted"), t("Guns and trains"))
    note = t("The figures are for good, fair and bad ground. A dash bars the way.")
    return Chart("movement", t("Movement"), "7.4", columns, rows, (note,))


def _rolls(row: WeatherRow) -> Iterator[str]:
    least = 0
    for most in row.rolls:
        yield "" if most is None else f"{least}–{most}"
        least = least if most is None else most + 1


def _weather(charts: Charts) -> Chart:
    table = charts.weather
    heads = (t("{name} ({n})", name=WEATHER_NAMES[w], n=signed(table[w].shift)) for w in WEATHERS)
    rows = tuple((WEATHER_NAMES[now], *_rolls(table[now])) for now in WEATHERS)
    note = t("The new weather shifts the ground track by the figure in brackets.")
    return Chart("weather", t("Weather"), "14.2", (t("Now"), *heads), rows, (note,))
