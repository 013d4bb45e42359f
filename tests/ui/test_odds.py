"""The odds card, in each game."""

import pytest
from PySide6.QtGui import QTextDocumentFragment

from cvgame.engine.words import say
from cvgame.engine.work import done
from cvgame.ui.chances import percent
from cvgame.ui.worker import Worker
from tests.games import fights
from tests.games.fights import CS, US
from tests.games.gcacw import kit as gcacw
from tests.ui.driver import SHIFT


def chart(user):
    """Each row's figures, once they are worked out."""
    user.qtbot.waitUntil(lambda: not user.table.oddsmaker.busy, timeout=60_000)
    card = user.table.forecast
    lines = card.chart.lines * card.isVisible()
    assert user.map.rect().contains(card.geometry()) or not lines
    return {line.label: line.figures for line in lines}


def words(user):
    card = user.table.forecast
    return QTextDocumentFragment.fromHtml(card.body.text() + card.workings.text()).toPlainText()


@pytest.fixture
def facing(sit):
    def facing(fight):
        seats = {US if fight.action.side == CS else CS: "idle"}
        return sit(fights.with_every_option(fight.match), seats, size=(1280, 720), show_odds=True)

    return facing


def figures(fight, outcome):
    """Cases with the same odds share a column."""
    cases = {
        (*case.chances.values(), *case.losses.values()): case for case in fight.outlook().cases
    }
    named = ({say(k.label): p for k, p in case.chances.items()} for case in cases.values())
    return tuple(percent(chances[outcome]) for chances in named)


def test_a_valley_option_is_charted_against_each_secret_reply(facing):
    fight = fights.valley_battle("assault")
    user = facing(fight)
    assert "Your Probe against" in chart(user), "the first is shown unasked"
    user.consider("assault")
    rows = chart(user)
    assert rows["Your Assault against"] == ("Pitched Battle", "Stand", "Withdraw")
    assert rows["Defender retreats"] == figures(fight, "Defender retreats")
    assert len(rows["Union loses"]) == 3 and "+2 (did not move)" in words(user)


def test_a_great_campaigns_assault_is_charted(facing):
    fight = fights.gcacw_assault()
    user = facing(fight)
    assert chart(user)["It never starts"] == figures(fight, "It never starts")
    assert "ratio, 20 to 8" in words(user) and "Longstreet’s assault" in words(user)


def test_pointing_at_the_enemy_charts_a_march_attack(facing):
    game = gcacw.play(gcacw.cs("Hood", gcacw.NORTH), gcacw.us("Augur", gcacw.HERE)).march("Hood")
    user = facing(fights.Fight(game.match, "done"))
    assert chart(user) == {}
    user.hover(gcacw.HERE)
    assert "Defender holds" in chart(user) and "Prepared" in words(user)


@pytest.mark.parametrize(
    ("make", "place", "outcome", "modifier"),
    [
        (fights.glory_charge, "F3011", "The hex is taken", "defensive fire"),
        (fights.glory_shot, "F3013", "Disordered", "Grey guns a fires"),
        (fights.people_battle, "Manassas, VA", "Attacker retreats", "Confederacy adds"),
        (fights.valour_volley, "50,56.5", "Routs", "+1 (no losses)"),
    ],
)
def test_pointing_at_a_target_charts_the_fight(facing, make, place, outcome, modifier):
    fight = make()
    user = facing(fight)
    user.hover(place)
    assert chart(user)[outcome] == figures(fight, outcome)
    assert modifier in words(user)


def test_an_assault_is_charted_while_its_ghost_waits(facing):
    fight = fights.valour_assault("deadly attack")
    user = facing(fight)
    user.shove(fight.offer, 0, -5, SHIFT)
    assert chart(user)
    lines = user.table.forecast.chart.lines
    routs = [figure for line in lines if line.label == "Defender routs" for figure in line.figures]
    assert "No card" in lines[0].figures[0] and tuple(routs) == figures(fight, "Defender routs")


def test_any_roll_is_charted_until_the_odds_are_turned_off(facing):
    """5.1: a Confederate division marches one die and 1."""
    game = gcacw.play(gcacw.cs("Hood", gcacw.NORTH)).pick("activate", "Hood")
    user = facing(fights.Fight(game.match, "roll"))
    assert chart(user) == {"Movement for Hood": ()} | {f"{n} MP": ("16.7%",) for n in range(2, 8)}
    assert words(user) == "Modifiers: +1 (Confederate)"
    user.key("Shift+O")
    assert chart(user) == {}


def test_the_window_answers_while_the_odds_are_worked_out(facing, monkeypatch):
    def endless(*_):
        while True:
            yield

    fight = fights.valley_battle()
    monkeypatch.setattr(type(fight.match.rules), "fight", endless)
    user = facing(fight)
    user.qtbot.waitUntil(lambda: "Working out" in words(user))
    user.choose("probe")
    assert "probe" in [record.action.offer for record in fight.match.history[1:]]


def test_a_new_reckoning_drops_the_last(qtbot):
    found, worker = [], Worker(None)
    worker.start(done(1), found.append)
    worker.start(done(2), found.append)
    qtbot.waitUntil(lambda: not worker.busy)
    assert found == [2]


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "–"), (1e-5, "<0.1%"), (0.99999, ">99.9%"), (1, "100.0%")]
)
def test_only_the_certain_is_shown_as_certain(chance, shown):
    assert percent(chance) == shown
