"""Salem Church from the start screen to its verdict, by mouse and keys alone."""

from cvgame.engine.decisions import Action
from tests.ui import whole

SCENARIO = "glory/salem-church"


class Attacker:
    """Sends each Union command at the church and fights whenever it can; the enemy stands."""

    def __init__(self):
        self.sent = None

    def __call__(self, view):
        decision, game = view.decision, view.rules.referee(view.state.position)
        offers = {offer.id: offer for offer in decision.open_offers}
        if decision.chance:
            return Action(decision.side, decision.chance.id)
        if "column" in offers and decision.side == "union" and not game.activation.moved:
            reach, distance = offers["column"].ways.reach(), game.grid.distance
            place = min(reach, key=lambda at: distance(at, "S3907"))
            action = Action("union", "column", reach[place].path)
            if self.sent != (mark := (game.position.serial, game.activation.commands)):
                self.sent = mark
                return action
        for wanted in ("battery", "target", "charge"):
            if wanted in offers:
                return Action(decision.side, wanted, offers[wanted].default())
        return decision.default_action()


def asked(user, offer):
    return lambda: any(each.id == offer for each in user.match.decision.offers)


def test_salem_church_is_played_to_its_verdict(sit, tmp_path, monkeypatch):
    user, attacker = whole.begin(sit, monkeypatch, SCENARIO, 2), Attacker()

    user.take(Action("confederate", "face:S4306", 2))
    assert user.match.state.position.units["Wofford b"].facing == 2

    user.play(attacker, until=asked(user, "column"))
    whole.is_refused(user, user.drag, "S3802", "S3806", citing="(rule 7.1)")
    user.drag("S3802", "S3803")
    assert {piece.id for piece in user.map.stack("S3803")} == {"2/1/VI a", "2/1/VI b"}

    user.play(attacker, until=asked(user, "move:1/3/VI a"))
    user.take(Action("union", "move:1/3/VI a", ("S3700", "S3801")))

    user.play(attacker, until=asked(user, "retreat"))
    whole.save_and_open(user, tmp_path / "charge.cvgame")

    user.play(attacker)
    cited = {event.rule for record in user.match.history for event in record.events}
    assert {"7.5", "8.3", "8.8", "9.3", "9.7", "10.3"} <= cited
    assert user.gestures["drag"] >= 10
    whole.read_the_verdict(user)
