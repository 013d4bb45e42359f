"""When two people share a screen: which questions can be put with both of them looking."""

from cvgame.engine.chance import Roll
from cvgame.engine.decisions import Decision
from cvgame.engine.match import Match
from cvgame.engine.offers import Pick
from cvgame.engine.sides import enemy_of
from cvgame.engine.view import View, imagine


def is_draw(asked: Decision | None) -> bool:
    return asked is not None and asked.chance is not None and not isinstance(asked.chance, Roll)


def cards_held(match: Match) -> int:
    return sum(map(len, match.view(None).scene.hands().values()))


def maps_differ(own: View, onlooker: View) -> bool:
    placed = [[piece for piece in view.pieces if piece.place] for view in (own, onlooker)]
    return placed[0] != placed[1] or own.scene.markers() != onlooker.scene.markers()


def needs_privacy(match: Match, own: View, onlooker: View) -> bool:
    """A side that holds secrets is asked in the open unless the question or its map shows them."""
    asked = own.decision
    if asked is None or is_draw(asked):
        return False
    if asked.secret or asked.chance is not None:
        return asked.secret
    if maps_differ(own, onlooker) or any(offer.card for offer in asked.offers):
        return True
    # The rules should have marked it secret, but a slip of theirs must not show a hand.
    guessed = imagine(match.view(enemy_of(asked.side)), 0).decision
    return guessed is None or _wording(guessed) != _wording(asked)


def _wording(asked: Decision) -> list[object]:
    return [
        asked.prompt,
        *(
            (o.id, o.label, o.detail, o.barred is None, o.among if isinstance(o, Pick) else ())
            for o in asked.offers
        ),
    ]
