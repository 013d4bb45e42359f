"""What the game's own opponent would do in the player's place, put into words and places."""

from cvgame.engine.advice import Advice
from cvgame.engine.offers import Move, Option, Pick, Place, Share, path_and_facing, tuple_of
from cvgame.engine.scene import Preview
from cvgame.engine.view import View
from cvgame.engine.words import Words, t


def hint_of(view: View, advice: Advice) -> Preview:
    assert view.decision is not None
    offer, answer = view.decision.offer(advice.action.offer), advice.action.answer
    ids, label = tuple_of(str, answer) or (), view.rules.board.label
    places: list[str] = []
    what: list[Words] = []
    match offer:
        case Move():
            places = [offer.start, *path_and_facing(ids)[0]]
            what = [t("to {place}", place=label(places[-1]))]
        case Pick():
            chosen = [choice for choice in offer.among if choice.id in ids]
            pieces = {piece for choice in chosen for piece in choice.pieces}
            places = [choice.place for choice in chosen if choice.place]
            places += [piece.place for piece in view.pieces if piece.place and piece.id in pieces]
            what = [choice.label for choice in chosen]
        case Place():
            places, what = [str(answer)], [label(str(answer))]
        case Share():
            shares = zip(offer.among, tuple_of(int, answer) or (), strict=True)
            what = [t("{n} for {name}", n=n, name=portion.label) for portion, n in shares if n]
        case Option():
            places = list(offer.places)
    deed = t("{offer}: {answer}", offer=offer.label, answer=tuple(what)) if what else offer.label
    return Preview(t("Hint"), dict.fromkeys(places, ""), lines=(deed, advice.reason))
