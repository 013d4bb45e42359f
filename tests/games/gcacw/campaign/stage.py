"""A shipped scenario with some pieces moved, ready for a question or for some steps."""

from dataclasses import replace

from tests.games.gcacw.kit import Game, shipped
from tests.games.kit import Stop


def staged(name, *options, turn=1, alone=False, kept=None, pieces=None, **position):
    """`pieces` gives, by id, a hex or the fields to change; with `alone` the others are gone."""
    rules = shipped(name, *options)
    game = rules.referee(replace(rules.begin()[0], turn=turn, phase="actions", **position))
    waiting = dict(game.position.campaign.waiting)
    everyone = game.position.units | game.position.leaders | waiting
    if alone:
        game.set(units={}, leaders={})
    for key, fields in (pieces or {}).items():
        fields = {"place": fields} if isinstance(fields, str) else dict(fields)
        fields["place"] = rules.board.find(fields.get("place") or everyone[key].place)
        game.put(replace(everyone[key], **fields))
        waiting.pop(key, None)
    game.set(campaign=replace(game.position.campaign, waiting=waiting, **(kept or {})))
    game.rules = rules
    return game


def run(game, *steps, first=None):
    """Without `first`, the steps are followed by a question that keeps the game waiting."""
    if first:
        return Game(game.rules, game.position, first)
    return Game(game.rules, game.position, steps=(*steps, Stop()))


def unit(game, key):
    return game.position.units[key]


def kept(game):
    return game.position.campaign
