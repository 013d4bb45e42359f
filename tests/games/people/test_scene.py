from cvgame.engine.words import say
from cvgame.games.people.position import Will
from tests.games.people.events.trial import C, Trial, U


def scene(trial, side=None):
    return trial.rules.scene(trial.rules.redact(trial.position, side), side)


def block(trial, panel, start):
    blocks = next(each for each in scene(trial).panels() if each.id == panel).blocks
    return next(each for each in blocks if say(each.title).startswith(start))


def cells(table):
    return [[say(cell) for cell in row.cells] for row in table.rows]


def test_14_1_an_armys_points_are_counted_once_and_shown_on_its_marker():
    stack = [p for p in scene(Trial("1862")).pieces() if p.place == "Fredericksburg, VA"]
    assert (stack[0].kind, stack[0].counter.strength) == ("army", "6")
    assert {p.kind: p.strength for p in stack if p.strength} == {"cavalry": 1, "infantry": 5}


def test_14_1_a_stack_that_is_laid_out_on_a_sheet_shows_each_point_once():
    for place, points in (("Fredericksburg, VA", 6), ("Springfield, MO", 3)):
        stack = [p.laid_out() for p in scene(Trial("1862")).pieces() if p.place == place]
        assert sum(int(p.counter.strength or 0) for p in stack) == points


def test_a_hand_is_seen_only_by_its_owner():
    trial = Trial(hands={U: (9, 12, 60), C: (3, 4)})
    assert scene(trial).hands() == {U: (None,) * 3, C: (None,) * 2}
    assert scene(trial, U).hands()[C] == (None, None)
    assert [(say(card.title), say(card.barred)) for card in scene(trial, U).hands()[U]] == [
        ("Clara Barton", ""),
        ("Cabinet Intrigue", "Only the Confederacy may play it. (4.22)"),
        ("USS Monitor", "No Confederate ironclad is in play. (4.21)"),
    ]


def test_an_interrupt_is_greyed_until_its_moment():
    trial = Trial(hands={U: (), C: (89,)})
    assert scene(trial, C).hands()[C][0].barred
    assert not scene(trial.play(U, 83).march("potomac"), C).hands()[C][0].barred


def test_the_will_tracks_keep_their_history():
    trial = Trial(will={U: Will(100, False), C: Will(100, True)}).play(C, 91).play(U, 18)
    track = block(trial, "will", "Confederacy: Strategic Will 96 (−)")
    assert track.boxes[track.at] == "96"
    assert cells(block(trial, "will", "Confederacy: changes")) == [
        ["Spring 1861", "Confederate Inflation", "−5", "96"],
        ["Spring 1861", "Letters of Marque", "+1", "101"],
    ]


def test_12_14_the_states_panel_counts_spaces_against_those_needed():
    assert cells(block(Trial(), "states", "Border"))[0] == [
        "Missouri",
        "Neutral",
        "1/7",
        "1/7",
        "10",
    ]
    trial = Trial(options=("shenandoah",)).mark(U, "Winchester, VA")
    assert cells(block(trial, "states", "Southern"))[0] == ["Virginia", "Confederacy", "4/14", "15"]


def test_the_overlays_show_control_the_navy_and_supply():
    overlays = {each.id: each.places for each in scene(Trial()).overlays()}
    assert "St. Louis, MO" in overlays["control-union"]
    assert "Rolla, MO" not in {*overlays["control-union"], *overlays["control-confederate"]}
    assert "Cairo, IL" in overlays["naval-control"]
    assert "Nashville, TN" not in overlays["naval-control"]  # 6.6: Dover shields it.
    assert "Atlanta, GA" in overlays["lines-confederate"].keys() - overlays["lines-union"].keys()


def test_12_12_a_union_border_state_can_be_invaded():
    assert cells(block(Trial(), "states", "Union states")) == []
    assert cells(block(Trial("1862"), "states", "Union states")) == [["Missouri", "2/3"]]
