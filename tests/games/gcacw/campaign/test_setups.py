"""Every set-up equals the playbook's tables, which playbook.txt holds with their footnote marks."""

import re
from pathlib import Path

import pytest

from cvgame.games.gcacw.campaign.arrivals import due
from cvgame.games.gcacw.position import Unit
from tests.games.gcacw.kit import CS, US, shipped

NAMES = [f"aga-{n}" for n in range(1, 8)] + [f"sjw-{n}" for n in range(1, 10)]
KINDS = {"Inf": "infantry", "Cav": "cavalry", "Art": "artillery", "Ldr": "leader"}
FRESH = {"fatigue": 0, "exhausted": False, "disorganized": False, "demoralized": 0, "works": 0}
WORDS = {
    "exhausted": {"exhausted": True},
    "disorganized": {"disorganized": True},
    "demoralized": {"demoralized": 1},
    "abatis-build": {"works": 1},
    "abatis": {"works": 2},
    "breastworks": {"works": 3},
    "fort": {"works": 6},
} | {f"F{n}": {"fatigue": n} for n in range(7)}
FOOTNOTES = {
    "aga-2": {"+": "breastworks", "$": "fort"},
    "aga-3": {"+": "abatis-build", "^": "exhausted F1", "*": "exhausted"},
    "aga-4": {"+": "breastworks", "$": "abatis", "*": "exhausted"},
    "aga-5": {
        "¹": "F1",
        "²": "F2",
        "³": "F2 disorganized",
        "⁴": "F2 exhausted disorganized",
        "⁵": "F3",
        "⁶": "F3 exhausted",
        "⁷": "F4",
        "⁸": "F4 disorganized",
        "⁹": "F4 exhausted disorganized",
        "¹⁰": "F5",
        "¹¹": "F6 disorganized",
        "¹²": "F6 disorganized demoralized",
    },
    "aga-6": {"+": "breastworks"},
    "aga-7": {"+": "breastworks", "^": "fort"},
    "sjw-4": {"*": "exhausted F1"},
    "sjw-5": {"*": "exhausted F1"},
    "sjw-6": {"*": "exhausted", "#": "exhausted F1"},
    "sjw-7": {"*": "exhausted", "#": "exhausted F1"},
    "sjw-8": {"^": "F1", "*": "fort"},
}
ERRATA = {"N4918": "N4917"}


def printed(table, side):
    text = (Path(__file__).parent / "playbook.txt").read_text(encoding="utf-8")
    block = text.split(f"[{table} {side}]")[1].split("[")[0]
    for row in block.replace("\n", " ").split(";")[:-1]:
        name, kind, strength, where = row.strip().rsplit("/", 3)
        manpower, marks = re.fullmatch(r"(\d+)(.*)", strength).groups()
        yield name, KINDS[kind], int(manpower), marks, ERRATA.get(where, where)


def state(name, table, marks):
    if (table, name) == ("sjw-4", "Morell"):
        return FRESH | {"fatigue": 2}
    notes = FOOTNOTES.get(table, {}) | ({"%": "disorganized"} if table[0] == "a" else {})
    words = " ".join(notes.get(mark, "") for mark in re.findall(r"[¹²³⁴⁵⁶⁷⁸⁹⁰]+|.", marks))
    return FRESH | {key: value for word in words.split() for key, value in WORDS[word].items()}


@pytest.mark.parametrize("side", [US, CS])
@pytest.mark.parametrize("scenario", NAMES)
def test_the_setup_is_the_playbooks(scenario, side):
    rules, table = shipped(scenario), scenario.replace("sjw-9", "sjw-8")
    position = rules.begin()[0]
    everyone = (*position.units.values(), *position.leaders.values())
    pieces = {
        (piece.name, piece.kind if isinstance(piece, Unit) else "leader"): piece
        for piece in (*everyone, *position.campaign.waiting.values())
        if piece.side == side
    }
    for name, kind, manpower, marks, where in printed(table, side):
        if where.isdigit() and int(where) > rules.about.turns + 1:
            continue
        piece = pieces.pop((name, kind))
        assert getattr(piece, "manpower", 0) == manpower, name
        if where.isdigit():
            assert (piece.place, due(rules.referee(position), piece)) == ("", int(where)), name
        else:
            assert piece.place == (where and rules.board.find(where)), name
        if piece.place and kind != "leader":
            assert {key: getattr(piece, key) for key in FRESH} == state(name, table, marks), name
    assert not pieces


@pytest.mark.parametrize(
    ("name", "first", "turns", "side", "floors"),
    [
        ("aga-1", "1861-07-02", 4, US, (-6, -1, 4, 9, 14)),
        ("aga-2", "1861-07-17", 3, CS, (22, 30, 38, 46, 54)),
        ("aga-3", "1861-07-19", 3, US, (2, 6, 10, 14, 18)),
        ("aga-4", "1861-07-21", 1, US, (-2, 2, 6, 10, 14)),
        ("aga-5", "1861-07-21", 3, CS, (4, 10, 16, 22, 28)),
        ("aga-6", "1861-07-16", 13, US, (-5, 3, 11, 18, 26)),
        ("aga-7", "1861-07-15", 14, US, (-5, 3, 11, 18, 26)),
        ("sjw-1", "1862-08-08", 3, CS, (7, 10, 13, 16, 19)),
        ("sjw-2", "1862-08-18", 2, CS, (8, 13, 18, 23, 28)),
        ("sjw-3", "1862-08-22", 3, CS, (4, 6, 7, 8, 10)),
        ("sjw-4", "1862-08-26", 3, CS, (8, 11, 14, 18, 21)),
        ("sjw-5", "1862-08-25", 6, CS, (40, 55, 70, 85, 100)),
        ("sjw-6", "1862-08-28", 3, CS, (9, 17, 25, 33, 41)),
        ("sjw-7", "1862-08-28", 3, CS, (11, 19, 27, 35, 43)),
        ("sjw-8", "1862-08-19", 8, CS, (25, 35, 45, 55, 65)),
        ("sjw-9", "1862-08-19", 15, CS, (45, 60, 75, 90, 105)),
    ],
)
def test_dates_and_victory_levels(name, first, turns, side, floors):
    scenario = shipped(name).hooks.scenario
    assert (str(scenario.start), scenario.turns) == (first, turns)
    assert (scenario.victory.side, scenario.victory.levels[0].floors) == (side, floors)


def test_aga_s3_variant_leaves_johnston_in_the_valley():
    whole, variant = shipped("aga-3").hooks, shipped("aga-3", "no-valley").hooks
    gone = {whole.printed[key].name for key in whole.printed.keys() - variant.printed.keys()}
    assert gone == {"Johnston", "Jackson", "Bartow", "Bee", "Elzey", "Stuart", "6 NC"}
    assert variant.scenario.victory.levels[0].floors == (10, 14, 18, 22, 26)
    assert not variant.scenario.rail
    assert "detachments" in variant.scenario.advanced


@pytest.mark.parametrize(
    ("name", "inside", "outside"),
    [
        ("aga-1", "W0330 W2502", "W4010 N1409"),
        ("aga-2", "W0118 W1418 N1417 N0815", "W0117 W1518 N0118 N1510"),
        ("aga-6", "N0501 N5134 N2734", "W0330 S4328"),
        ("aga-7", "W0330 W5817 N5134", "S4328"),
        ("sjw-1", "S0108 S0833 S4101", "N4318"),
        ("sjw-4", "N2334 N5220", "S1418"),
        ("sjw-9", "N0301 S0832", "W0330"),
    ],
)
def test_playing_areas(name, inside, outside):
    find = shipped(name).board.find
    assert all(map(find, inside.split()))
    assert not any(map(find, outside.split()))


def test_aga_adv_12_the_south_map_brings_holmes_a_depot_and_ruggles():
    rules = shipped("aga-6", "south-map")
    position = rules.begin()[0]
    assert position.units["c-holmes"].place == "S4624"
    assert position.campaign.waiting["c-ruggles"].manpower == 2
    depots = {m.place for m in rules.scene(position, None).markers() if m.symbol == "depot"}
    assert depots == {"N4124", "S4328"}


def test_works_and_wrecks_at_the_start():
    seven, five = (shipped(name).begin()[0] for name in ("aga-7", "aga-5"))
    stations = "N5220 N5620 N5214 N4913 W2521 W2018 W1514 W1307"
    assert seven.stations == dict.fromkeys(stations.split(), "destroyed")
    assert (seven.destroyed, seven.redoubts) == (("bridge:W2521-W2620",), {"N4124": CS})
    assert five.destroyed == ("bridge:N4422-N4522",)
    assert shipped("sjw-6").begin()[0].redoubts == {"N4318": ""}
    assert shipped("sjw-3").begin()[0].units["c-f-lee-cav"].artillery == 0
