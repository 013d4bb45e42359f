"""The ratings and the record sheets, against the reconstruction that they were made from."""

import pytest

from cvgame.engine.words import say
from tests.games.valley.kit import COUNTERS, CS, US, shipped

RATINGS = {  # command/initiative/combat bonus/rank; * is cavalry
    ("1862", CS): "Jackson 1/4/3/1; Ewell 2/3/1/2; E. Johnson 2/2/1/3; Ashby* 2/4/1/4; "
    "G. Stuart* 3/2/0/4",
    ("1862", US): "Fremont 4/1/0/1; Banks 4/1/0/2; McDowell 3/1/0/3; Shields 3/2/1/4; "
    "Schenck 3/2/0/5; Milroy 3/2/1/6; Saxton 3/1/0/7; Hatch* 3/2/0/8; Bayard* 2/2/0/9",
    ("spring 1864", CS): "Breckinridge 2/3/2/1; W. E. Jones 3/2/1/2; Vaughn* 3/2/0/3; "
    "Imboden* 2/3/1/4",
    ("spring 1864", US): "Sigel 4/1/0/1; Hunter 3/2/1/1; Stahel* 4/1/0/2; Sullivan 4/1/0/3",
    ("summer 1864", CS): "Early 2/3/2/1; Breckinridge 2/3/2/2; Rodes 2/3/2/3; Fitz Lee* 2/3/1/4; "
    "Gordon 1/3/2/5; Kershaw 2/2/1/6; Ramseur 2/2/1/7; Lomax* 3/2/0/8; Rosser* 3/3/1/9",
    ("summer 1864", US): "Sheridan 2/3/2/1; Wright 3/2/1/2; Emory 3/1/0/3; Crook 2/3/1/4; "
    "Torbert* 3/2/1/5; Averill* 3/2/0/6; Wilson* 2/3/1/6; Merritt* 2/3/2/7",
}


@pytest.mark.parametrize(("campaign", "side"), RATINGS)
def test_commanders_ratings(campaign, side):
    roster = next(each for each in COUNTERS.campaigns if each.name == campaign)
    assert RATINGS[campaign, side].split("; ") == [
        f"{c.name}{'*' * (c.arm == 'cavalry')} {c.command}/{c.initiative}/{c.bonus}/{c.rank}"
        for c in roster.commanders
        if c.side == side
    ]


def test_a_detachments_ratings():
    assert COUNTERS.detachment.model_dump() == {"command": 3, "initiative": 1, "bonus": 0}


SHEETS = {  # side, turn and place: what stands or arrives there
    "kernstown": """
        CS 0 Mount Jackson: Jackson 10, wagon, depot
        CS 0 Strasburg: Ashby 2 cav
        CS 0 Shenandoah Mountain: E. Johnson 10, entrenched
        CS 0 Staunton: depot
        CS 18 Gordonsville: Ewell 24, detachment 2 cav, wagon
        US 0 Winchester: Shields 20, Hatch 3 cav, wagon, depot, entrenched
        US 0 Berryville: Banks 27, wagon
        US 0 Harpers Ferry: detachment 3, depot
        US 0 Monterey: Milroy 9
        US 0 Romney: Fremont 14, depot
        US 5 Romney: wagon
        US 10 Moorefield: Schenck 5""",
    "mcdowell": """
        CS 0 McDowell: Jackson 19, E. Johnson 9, wagon
        CS 0 Conrad's Store: Ewell 24, detachment 2 cav, wagon, entrenched
        CS 0 Harrisonburg: Ashby 3 cav
        CS 0 Staunton: depot
        US 0 Franklin: Schenck 5, Milroy 9
        US 0 Petersburg: Fremont 32, detachment 3 cav, wagon
        US 0 New Market: Banks 20, Hatch 5 cav, Shields 34, wagon
        US 0 Strasburg: detachment 3, depot, entrenched
        US 0 Front Royal: detachment 3
        US 0 Harpers Ferry: Saxton 8, depot, entrenched
        US 0 Romney: detachment 4, depot""",
    "port-republic": """
        CS 0 Halltown: Jackson 22, wagon
        CS 0 Charles Town: Ewell 24
        CS 0 Winchester: Ashby 4 cav, wagon
        CS 0 Front Royal: detachment 1
        CS 0 Staunton: detachment 3, depot, entrenched
        US 0 Harpers Ferry: Saxton 23, depot, entrenched
        US 0 Williamsport: Banks 17, Hatch 4 cav, depot
        US 0 Moorefield: Fremont 32, Schenck 5, Milroy 9, detachment 3 cav, wagon
        US 0 Manassas Gap: Shields 34, wagon
        US 2 Manassas Gap: McDowell 30, Bayard 6 cav, wagon
        US 0 Romney: depot""",
    "sigel": """
        US 0 Winchester: Sigel 10, Sullivan 10, Stahel 10 cav, wagon, wagon
        US 0 Martinsburg: depot
        CS 0 Woodstock: Imboden 5 cav, wagon
        CS 0 Staunton: depot, detachment 1, entrenched
        CS 3 Staunton: Breckinridge 12, wagon
        CS 11 Staunton: W. E. Jones 10, Vaughn 3 cav""",
    "sheridan": """
        US 0 Halltown: Sheridan 3, Wright 34, Emory 24, Crook 24, wagon, wagon, entrenched
        US 0 Harpers Ferry: detachment 5, depot, entrenched
        US 4 Hancock: Averill 9 cav
        US 0 Romney: depot
        US 2 Harpers Ferry: Merritt 14 cav
        US 5 Harpers Ferry: Torbert 10 cav, wagon
        CS 0 Bunker Hill: Early 2, Rodes 12, Gordon 11, Ramseur 9, Breckinridge 8, wagon, wagon
        CS 0 Martinsburg: Lomax 12 cav, wagon
        CS 0 Mount Jackson: depot
        CS 0 Staunton: depot
        CS 3 Culpeper: Kershaw 11, Fitz Lee 6 cav, wagon
        CS 27 Staunton: Rosser 2 cav""",
}
DRAFTS = {
    "kernstown": {(8, "Jackson", 5), (14, "Jackson", 5), (14, "Ashby", 1)}
    | {(6, "Shields", 10), (6, "Hatch", 3)},
    "mcdowell": {(9, "Saxton", 5), (10, "Saxton", 10)},
    "sheridan": {(5, "Emory", 12)},
}


def entry(unit):
    if not unit.is_commander:
        return unit.kind
    return f"{unit.commander or 'detachment'} {unit.strength}{' cav' * (unit.kind == 'cavalry')}"


@pytest.mark.parametrize("name", SHEETS)
def test_record_sheets(name):
    rules = shipped(name, "extension") if name == "sheridan" else shipped(name)
    expected = {}
    for line in SHEETS[name].strip().splitlines():
        head, units = line.split(": ")
        side, turn, place = head.split(maxsplit=2)
        key = (US if side == "US" else CS, int(turn), rules.board.find(place))
        expected[key] = sorted(units.split(", "))
    start = rules.begin()[0]
    found = {(works.side, 0, works.place): ["entrenched"] for works in start.works}
    later = [(c.turn, unit) for c in rules.campaign.contingents if c.turn for unit in c.units]
    for turn, unit in [(0, unit) for unit in start.units.values()] + later:
        found.setdefault((unit.side, turn, unit.place), []).append(entry(unit))
    assert {key: sorted(units) for key, units in found.items()} == expected
    drafts = {(d.turn, d.commander, d.strength) for d in rules.campaign.scenario.drafts}
    assert drafts == DRAFTS.get(name, set())


@pytest.mark.parametrize(
    ("name", "turns", "dates", "box", "initiative"),
    [
        ("kernstown", 25, "21 March – 8 May 1862", 1, CS),
        ("mcdowell", 11, "9–29 May 1862", 2, CS),
        ("port-republic", 6, "29 May – 9 June 1862", 3, CS),
        ("sigel", 16, "7 May – 7 June 1864", None, US),
        ("sheridan", 24, "7 August – 23 September 1864", None, US),
    ],
)
def test_each_scenarios_frame(name, turns, dates, box, initiative):
    rules = shipped(name)
    assert (rules.about.turns, say(rules.about.dates)) == (turns, dates)
    assert (rules.begin()[0].lincoln, rules.campaign.year.initiative) == (box, initiative)
