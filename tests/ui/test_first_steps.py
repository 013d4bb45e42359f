"""What a new player meets in a first turn: cards that keep clear, keys that work, true reasons."""

import pytest
from PySide6.QtCore import QPointF

from cvgame.engine.chronicle import Chronicle
from cvgame.engine.decisions import Action
from cvgame.engine.offers import Move
from cvgame.engine.scene import Preview
from cvgame.engine.words import say
from cvgame.ui.learning import commands
from tests.ui.valley import act, before_initiative, choosing_a_stack, commanding

SMALL = (1280, 720)


def until(match, wanted):
    while not wanted(match.decision):
        match.act(match.decision.default_action())
    return match


def offering(name):
    return lambda decision: any(each.id == name for each in decision.open_offers)


def raiding(library):
    match = until(library.open("gcacw/sjw-3", 1), offering("activate"))
    act(match, "activate", ("c-f-lee-cav",))
    return until(match, lambda decision: not decision.chance)


def test_your_own_march_is_not_something_that_you_missed(library):
    match = commanding(library)
    move = next(each for each in match.decision.open_offers if isinstance(each, Move))
    act(match, move.id, ("4830", "4829"))
    assert match.decision.side == "union"  # Saxton may react.
    until(match, lambda decision: decision.side == "confederate")
    assert match.history[-1].events
    assert Chronicle(match).missed("confederate", "confederate") is None


@pytest.mark.parametrize("across", [0.05, 0.3, 0.5, 0.8, 0.95])
@pytest.mark.parametrize("down", [0.1, 0.85])
def test_the_inspector_hides_neither_its_place_nor_a_hint(sit, library, across, down):
    user = sit(choosing_a_stack(library), size=SMALL)
    canvas, inspector = user.map, user.table.inspector
    at = QPointF(canvas.width() * across, canvas.height() * down)
    canvas.camera.look(canvas.extent(["4730"], 0).center(), canvas.camera.scale)
    canvas.camera.look(canvas.camera.to_board(canvas.pixel("4730") * 2 - at), canvas.camera.scale)
    canvas.pointer = canvas.pixel("4730")
    canvas.track()
    canvas.point_out((), Preview("Hint", lines=("A long reason.",) * 14))
    assert inspector.isVisible() and user.table.forecast.isVisible()
    assert not inspector.geometry().contains(canvas.pointer.toPoint())
    assert not inspector.geometry().intersects(user.table.forecast.geometry())


def test_a_cursor_left_behind_comes_to_the_next_question(sit, library):
    match = before_initiative(library)
    act(match, "roll", (1,))
    act(match, "first")
    user = sit(match, size=SMALL)
    user.map.reticle.go("1507")
    user.table.show_place("4730")
    user.map.track()
    assert not user.table.inspector.isVisible()
    user.table.sitting.answer(match.decision.offer("roll"), (6,))
    assert user.map.reticle.stop.place in user.table.tool.places()


def test_enter_starts_a_lesson_and_a_second_click_does_not_end_it(sit, library):
    user = sit(library.open("valour/crossroads", 0), size=SMALL)
    commands.teach(user.window, "gcacw")
    user.activate()
    coach = user.table.coach
    start = coach.next.geometry().center()
    user.key("Return")
    user.settle()
    assert coach.tutor.welcomed and coach.end.isVisible()
    assert not coach.end.geometry().contains(start)


def test_a_card_that_is_barred_says_so_once(sit, library):
    deals = (until(library.open("people/1861", n), offering("operations")) for n in range(9))
    match = next(each for each in deals if offering("event")(each.decision))
    user = sit(match, {"confederate": "idle"}, size=SMALL)
    menus = [user.table.question.uses(card) for card in user.table.question.playable]
    assert any(each.barred for uses in menus for each in uses)
    assert {len(uses) for uses in menus} == {3}


def test_choices_that_stand_on_the_bar_have_numbers(sit, library):
    match = library.open("glory/zion-church", 1)
    until(match, lambda decision: "choose the command to act next" in say(decision.prompt))
    user, known = sit(match, size=SMALL), len(match.history)
    pick = match.decision.open_offers[0]
    user.key("2")
    assert match.history[known].action == Action("union", pick.id, (pick.among[1].id,))


def test_a_scenario_s_limit_is_named_when_it_closes_every_way(library):
    move = next(each for each in raiding(library).decision.offers if isinstance(each, Move))
    assert "Rappahannock Station" in str(move.ways.why_not("S2213"))


def test_a_unit_s_ratings_come_before_the_scenario_s_limits(sit, library):
    user = sit(raiding(library), size=SMALL)
    user.hover("S1913")
    facts = user.table.inspector.entries[0].facts.text()
    assert facts.index("Combat value") < facts.index("Rappahannock Station")


def test_a_replay_s_first_moment_is_named_and_the_log_goes_back_to_it(sit, library):
    match = commanding(library)
    for _ in range(25):
        match.act(match.decision.default_action())
    user = sit(match, size=SMALL)
    lift = user.table.shelf.log.verticalScrollBar()
    assert lift.value() > 0
    user.table.strip.reel.go(0)
    assert (user.table.bar.prompt.text(), lift.value()) == ("Nothing has happened yet.", 0)
