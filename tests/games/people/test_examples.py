"""The rulebook's worked examples, with its cards, its dice and its figures."""

import pytest

from cvgame.games.people.turn import Attrition
from cvgame.games.people.waters import naval_control
from tests.games.people.kit import CS, US, at, cs, held, play, position, scenario, us


def send(game, *moves):
    for points, start, end in moves:
        game.do(f"send:{at(start)}", (at(end),))
        if game.step == "Send":
            game.do(str(points))


def attrition(game):
    """What each space lost in the last Attrition Phase."""
    while game.decision and game.step == "Lose":
        game.do("infantry")
    events = [event for record in game.match.history for event in record.events]
    events = events[max(i for i, e in enumerate(events) if (e.kind, e.rule) == ("phase", "9.1")) :]
    return {
        e.places[0]: dict(e.text.values)["n"]
        for e in events
        if e.rule in ("9.1", "9.2") and e.places
    }


def losses(**places):
    return {at(name): points for name, points in places.items()}


def spring_1861(game):
    game.draw(29, 43, 44, 68, 91, 50, 42, 12).do("pass")
    game.event(29).site("Lexington, KY", "Louisville")
    assert game.will == ("100-", "100+")
    assert game.event(91).will == ("100-", "101+")
    game.event(43).site("Kansas City")
    assert game.event(50).will == ("99-", "101+")
    game.event(44).site("Parkersburg", "Grafton", "Weston")
    game.event(42)
    assert [game.control(p) for p in ("Lexington, KY", "Louisville", "Columbus, KY")] == [None] * 3
    assert game.event(68).position.blockade == 1
    assert game.event(12).will == ("96-", "101+")
    assert (game.control("Columbus, KY"), game.control("Kansas City")) == (CS, US)
    assert attrition(game) == losses(Washington=1, Manassas=1)
    assert set(game.position.removed) == {29, 43, 44, 68, 91, 42}


def summer_1861_reinforcements(game):
    assert game.sp("Washington") == 12
    game.place("all", "Cincinnati", "St. Louis")
    assert game.roll(1).will == ("96-", "96-")
    game.roll(2).place("one", "Savannah").roll(6).place("one", "Mobile")
    game.roll(3).place("one", "New Orleans")
    game.place("one", "Nashville", "Pensacola", "Manassas", "Monroe", "Atlanta")
    game.place("one", "Fayetteville, AR", "Wilmington, NC", "Charleston, SC", "Fort Morgan")
    send(
        game,
        (2, "Washington", "Fort Monroe"),
        (1, "Springfield, IL", "Cairo"),
        (3, "Washington", "Cairo"),
        (2, "Pittsburgh", "Columbus, OH"),
        (1, "Philadelphia", "Cairo"),
        (1, "Cincinnati", "Cairo"),
    )
    game.do("done")
    send(
        game,
        (1, "Wilmington, NC", "Manassas"),
        (1, "Charleston, SC", "Manassas"),
        (1, "Monroe", "Nashville"),
        (1, "Pensacola", "Columbus, KY"),
        (1, "Mobile", "Columbus, KY"),
        (1, "New Orleans", "Manassas"),
        (1, "Atlanta", "Knoxville"),
    )
    game.place("general", "Cincinnati", "Cincinnati", "Cairo", "Cairo")
    game.place("general", "Frederick", "Harper's Ferry", "Washington")
    game.place("general", "Manassas", "Knoxville", "Nashville")
    game.draw("Buell", "Rosecrans", "Halleck", "Pope", "McClellan", "Banks", "Stuart", "Smith")
    assert (game.force("Manassas").infantry, game.sp("Manassas")) == (5, 6)


def summer_1861(game):
    game.draw(11, 83, 84, 56, 71, 88, 41, 60, 102, 82)
    game.event(88).activate("Price").move("Little Rock").take(1).move("Springfield, MO").end()
    game.activate("Polk").move("New Madrid").do("pass").end()
    assert (game.sp("Springfield, MO"), game.sp("New Madrid")) == (3, 1)
    game.event(11).site("Ironton", "Lexington, MO", "St. Joseph")
    assert game.event(41).site("Nashville").sp("Nashville") == 5

    game.match.give_order(CS, "let-enter")  # First Manassas is kept for McDowell
    game.match.give_order(CS, "never-intercept")
    game.event(83).activate("Fremont").drop(1).move(
        "Jefferson City", "Lexington, MO", "Kansas City"
    )
    game.take(1).move("Lexington, MO", "Jefferson City").drop(2).move("Rolla").drop(2)
    game.move("Ironton").drop(1).move("St. Louis")
    assert game.sp("St. Louis") == 2
    game.activate("Columbus, OH").move("Wheeling").drop(1).move("Grafton", "Weston", "Lewisburg")
    game.sail("Fort Monroe").drop(1).move("Fort Pulaski")
    assert game.modifiers() == {"6.81": 4}
    assert game.roll(1).modifiers() == {"6.41": 2}
    assert game.roll(2).force("Fort Pulaski") == us("Fort Pulaski", 1)

    game.ops(60).place("army", "Nashville")
    assert (game.force("Nashville").commander, game.will) == ("A. S. Johnston", ("96-", "96-"))

    game.match.give_order(CS, "let-enter", standing=False)
    game.event(84).activate("potomac").drop(1).move("Frederick", "Manassas")
    game.pick("interrupt", 102).site("Winchester").quietly()
    assert game.position.battle.strengths == {US: 6, CS: 7}
    assert game.modifiers() == {"7.41": 1}
    assert game.roll(5).modifiers() == {"7.41": 2, "5.83": 2}
    game.roll(3).do("infantry")
    assert (game.sp("Frederick"), game.sp("Manassas")) == (5, 5)
    assert game.force("Frederick").generals == ("McClellan", "McDowell", "Burnside")
    game.activate("Banks").move("Winchester").do("end")
    game.activate("Buell").pick("take-general", "Rosecrans")
    game.move("Falmouth").drop(1).move("Lexington, KY").drop(1).move("Somerset").drop(1)
    game.move("Lexington, KY", "Frankfort").drop(1).move("Louisville").drop(1).move("Lebanon").end()

    game.ops(82).place("army", "Manassas")
    assert (game.force("Manassas").commander, game.will) == ("J. Johnston", ("96-", "96-"))
    assert game.ops(56).pick("relieve", "McClellan").do("demote").will == ("90-", "96-")
    assert game.event(71).position.blockade == 2

    assert game.will == ("107+", "96-")
    assert game.position.states == {"MO": US, "WV": US}
    won = (
        "Franklin, WV",
        "Charleston, WV",
        "Greenville, MO",
        "Winchester",
        "Fort Pulaski",
        "Lebanon",
    )
    assert {game.control(place) for place in won} == {US}
    assert {game.control(place) for place in ("Springfield, MO", "New Madrid")} == {CS}
    assert attrition(game) == losses(
        Frederick=1, Cairo=2, Nashville=1, Manassas=1, **{"Springfield, MO": 1, "Columbus, KY": 1}
    )


def fall_1861(game):
    send(
        game,
        *(
            (1, place, "Lebanon")
            for place in ("Lexington, KY", "Falmouth", "Louisville", "Frankfort")
        ),
        (1, "St. Louis", "Cairo"),
        (2, "Jefferson City", "Cairo"),
        (2, "Rolla", "Cairo"),
        (1, "Indianapolis", "Lebanon"),
        (1, "Wheeling", "Lebanon"),
        (1, "Ironton", "Cairo"),
    )
    game.do("done")
    send(
        game,
        (1, "Nashville", "Dover, TN"),
        (1, "Manassas", "Strasburg"),
        (1, "Mobile", "Columbus, KY"),
    )
    game.do("done").place("general", "Frederick", "Springfield, MO", "Fort Sumter").draw("Van Dorn")
    assert game.position.discards == ()
    game.draw(26, 2, 67, 57, 83, 13, 24, 52, 84, 73, 48, 47).do("pass")

    assert game.event(26).will == ("107+", "94-")
    game.event(24).site("New Madrid", "Manassas")
    assert game.ops(2).place("army", "Lebanon").will == ("102-", "94-")
    assert (game.force("Lebanon").commander, game.sp("Lebanon")) == ("Buell", 7)
    assert game.event(48).will == ("102-", "99+")
    assert game.event(67).position.amphibious == 2
    game.event(47).site("Springfield, MO")

    game.event(57).sail("Cairo").move("Dover, TN")
    assert game.modifiers() == {"6.41": 2}
    assert game.roll(5).modifiers() == {}
    game.roll(3).place("retreat", "Franklin, TN")
    assert (game.force("Dover, TN"), game.sp("Franklin, TN")) == (us("Dover, TN", 2), 1)
    assert at("Dover, TN") not in game.position.forts

    game.event(84).activate("tennessee").move("Franklin, TN").take(1).move("Corinth").end()
    game.activate("Polk").drop(1).move("Columbus, KY").take(3).move("Corinth").end()
    game.activate("northern-virginia").move("Fredericksburg").end()

    game.match.give_order(CS, "never-intercept", standing=False)
    game.event(83).activate("potomac").move("Manassas").do("pass").do("convert").end()
    game.activate("Halleck").drop(2).move("Paducah", "Columbus, KY").move("Paducah", "Dover, TN")
    game.take(1).move("Franklin, TN", "Columbia, TN", "Waynesboro", "Pittsburg Landing")
    game.do(f"intercept:{at('Corinth')}").quietly().roll(6)
    game.activate("cumberland").move("Bowling Green").do("convert").move("Nashville").do("convert")
    assert game.end().will == ("109+", "91-")

    game.event(73).site("Manassas").ops(13)
    assert game.sp("Pittsburg Landing") == 5
    assert game.refusal("army", at("Pittsburg Landing")) == "5.21"  # as the example admits
    game.do("nothing").event(52)


def test_the_example_of_play_1_3():
    game = scenario("1861")
    spring_1861(game)
    summer_1861_reinforcements(game)
    summer_1861(game)
    fall_1861(game)
    totals = {US: [], CS: []}
    for change in game.position.history:
        totals[change.side].append(change.total)
    # Without Halleck's illegal army the Union ends on 111, where the book has 108.
    assert totals[US] == [99, 96, 90, 102, 107, 102, 109, 119, 111]
    assert totals[CS] == [101, 96, 94, 99, 91, 98]
    assert game.will == ("111-", "98+")
    assert {
        game.control(p) for p in ("Paducah", "Columbus, KY", "Dover, TN", "Pittsburg Landing")
    } == {US}
    assert attrition(game) == losses(
        Cairo=1,
        Manassas=1,
        Nashville=2,
        Corinth=2,
        Fredericksburg=1,
        **{"Pittsburg Landing": 1, "Springfield, MO": 1},
    )
    assert game.match.verdict.winner == US


def test_gettysburg():
    game = play(
        cs("Chambersburg", 12, "Lee", "Ewell", "Hill", "Longstreet", army="northern-virginia"),
        us("Frederick", 13, "Meade", "Pleasonton", "Hancock", "Reynolds", army="potomac", elite=1),
        first=CS,
        control=held(CS, "Chambersburg", "Hagerstown"),
    )
    game.ops().activate("northern-virginia").move("Gettysburg").do(f"intercept:{at('Frederick')}")
    assert game.modifiers() == {"5.81": -2}
    game.roll(2).to_the_dice().do("1")
    assert game.modifiers() == {"7.41": 3, "7.52": -2, "7.42": 3}
    assert game.roll(4).modifiers() == {"7.41": 2, "7.42": 3, "5.83": 2, "7.51": 1}
    game.roll(2).roll(2).roll(3)  # the Confederates fall on 1, the Union on 1 to 3
    assert set(game.decision.chance.among) == {"Pleasonton", "Hancock", "Reynolds"}
    game.draw("Reynolds").do("infantry")
    union = game.force("Gettysburg")
    assert (game.sp("Gettysburg"), union.elite, union.generals) == (
        10,
        0,
        ("Meade", "Hancock", "Pleasonton"),
    )
    assert game.sp("Chambersburg") == 6
    assert "Reynolds" not in game.position.due
    assert game.will == ("105+", "92-")


def test_combat_example_1_the_star_breaks_a_tie():
    game = play(us("Frederick", 3, "Thomas"), cs("Manassas", 6, "Longstreet"))
    game.ops().activate("Thomas").move("Manassas").do("stand").roll(6, 4).place(
        "retreat", "Culpeper"
    )
    assert game.force("Manassas") == us("Manassas", 1, "Thomas")
    assert game.force("Culpeper") == cs("Culpeper", 4, "Longstreet")


def test_combat_example_2_a_resource_space_cancels_the_star():
    game = play(
        us("Madison, AR", 2, "Sherman"),
        cs("Little Rock", 1),
        control=held(US, "Madison, AR", "Arkansas Post"),
        forts=held(CS, "Little Rock", "Shreveport"),
    )
    game.ops().activate("Sherman").move("Arkansas Post", "Little Rock")
    assert game.modifiers() == {"7.41": 3}
    game.roll(4, 3)
    assert game.force("Arkansas Post") == us("Arkansas Post", 1, "Sherman")
    assert (game.force("Little Rock"), game.referee.fort(at("Little Rock"))) == (None, CS)


def denied(*forts, control=()):
    """The ports that these forts take from the Union, with the river's mouth as given."""
    mouth = held(US, *control)
    before = naval_control(position(control=mouth))
    return before - naval_control(position(forts=held(CS, *forts), control=mouth))


MOUTH = ("Fort St. Philip-Jackson", "New Orleans")
BETWEEN = (
    "Columbus, KY",
    "New Madrid",
    "Memphis",
    "Yazoo City",
    "Arkansas Post",
    "Little Rock",
    "Vicksburg",
)


@pytest.mark.parametrize(
    ("forts", "ports"),
    [
        (["Vicksburg"], ["Vicksburg"]),
        (["Arkansas Post"], ["Arkansas Post", "Little Rock"]),
        (["Paducah"], ["Paducah", "Dover, TN", "Pittsburg Landing", "Tuscumbia", "Decatur, AL"]),
        (
            ["Dover, TN"],
            [
                "Dover, TN",
                "Clarksville, TN",
                "Nashville",
                "Pittsburg Landing",
                "Tuscumbia",
                "Decatur, AL",
            ],
        ),
        (["Vicksburg", "Columbus, KY"], BETWEEN),
        (
            ["Port Hudson", "Columbus, KY"],
            [*BETWEEN, "Grand Gulf", "Port Hudson", "Alexandria", "Grand Ecore", "Shreveport"],
        ),
    ],
)
def test_naval_control_examples_6_62(forts, ports):
    assert denied(*forts, control=MOUTH) == set(map(at, ports))


def test_naval_control_example_three_forts_free_cairo():
    assert {at("Cairo"), at("Paducah")} <= denied("St. Louis", "Vincennes", "Louisville")


def test_a_confederate_coastal_fort_keeps_the_navy_from_its_port():
    guarded = ("Mobile", "New Orleans", "Pensacola", "Columbus, GA", "Savannah", "Charleston, SC")
    assert naval_control(position()).isdisjoint(map(at, guarded))
    assert at("Savannah") in naval_control(position(control=held(US, "Fort Pulaski")))


@pytest.mark.parametrize(("before", "after"), [(3, 2), (7, 4)])
def test_foraging_examples_9_2(before, after):
    assert play(us("Macon", before), steps=[Attrition()]).sp("Macon") == after


@pytest.mark.parametrize(("before", "after"), [(2, 2), (3, 2), (6, 5), (7, 5), (20, 18)])
def test_attrition_9_1(before, after):
    assert play(us("Dayton", before), steps=[Attrition()]).sp("Dayton") == after


def test_attrition_9_1_may_fall_on_the_cavalry():
    game = play(us("Dayton", 6, "Stoneman"), steps=[Attrition()]).do("share", (1, 1))
    assert (game.force("Dayton").infantry, game.position.due) == (5, {"Stoneman": 7})
