"""The army builder, on a made-up sheet."""

import pytest
from PySide6.QtTest import QTest

from cvgame.engine.armies import Army, ArmySheet, Brigade, Recruit
from cvgame.engine.scene import Provenance
from cvgame.ui.muster import Muster

RECRUITS = (Recruit("foot", "Foot", 200, ("3",)), Recruit("gun", "Gun", 20, ("1",)))
SHEET = ArmySheet("blue", "Blue", "union", ("Fire",), RECRUITS, Provenance("", "reconstructed"))


class Builder:
    def __init__(self):
        self.kept = {}

    def sheets(self):
        return (SHEET,)

    def points(self, army):
        prices = {recruit.id: recruit.points for recruit in RECRUITS}
        return sum(prices[unit] for brigade in army.brigades for unit in brigade.units)

    def faults(self, army):
        return ["Over the limit."] if self.points(army) > army.limit else []

    def armies(self):
        return tuple(self.kept.values())

    def save(self, army):
        self.kept[army.name] = army


@pytest.fixture
def building(sit):
    user, builder = sit(), Builder()
    dialog = Muster(user.window, builder)
    dialog.open()
    QTest.keyClicks(dialog.name, "<Iron> & Co")
    user.press("add", dialog)
    return user, dialog, builder


def test_an_army_is_bought_to_its_limit_and_saved(building):
    user, dialog, builder = building
    user.press("brigade", dialog)
    user.press("add", dialog)
    assert (dialog.total.text(), dialog.status.text()) == ("400 of 300 points", "Over the limit.")
    assert not user.button("save", dialog).isEnabled()
    user.press("remove", dialog)
    user.press("save", dialog)
    brigades = (Brigade("Colonel A", ("foot",)),)
    assert builder.armies() == (Army("<Iron> & Co", "blue", 300, "", brigades),)


def test_an_unsaved_army_is_not_lost_without_a_question(building):
    user, dialog, _ = building
    user.press("close", dialog)
    assert dialog.isVisible() and "not saved" in user.dialog().text()
