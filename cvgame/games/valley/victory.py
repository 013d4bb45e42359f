"""15.13, 15.22, 15.23, 16.14, 16.23 and 16.32: the score and the verdict."""

from cvgame.engine.sides import CONFEDERATE, UNION, Side
from cvgame.engine.verdict import Verdict, victory_name
from cvgame.engine.words import t
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.scenario import Level

TOWN_BURNT = 100


def points(game: Valley, side: Side) -> int:
    return sum(award.points for award in game.position.awards if award.side == side)


def margin(game: Valley) -> int:
    lead = points(game, UNION) - points(game, CONFEDERATE)
    return lead if game.campaign.victory.margin_of == UNION else -lead


def level_now(game: Valley, more: int = 0) -> Level:
    """Or as it would be, were the Union's lead so many points `more`."""
    victory = game.campaign.victory
    levels, lead = victory.levels, margin(game) + (more if victory.margin_of == UNION else -more)
    return next(level for level in levels if level.up_to is None or lead <= level.up_to)


def target_burnt(game: Valley) -> bool:
    town = game.campaign.victory.devastate
    return town is not None and game.campaign.hex(town) in game.position.devastated


def score(game: Valley) -> int:
    """The Union's lead in points. With a town to burn: how soon it burnt, or how near they came."""
    campaign = game.campaign
    if campaign.victory.devastate is None:
        return points(game, UNION) - points(game, CONFEDERATE)
    if target_burnt(game):
        return TOWN_BURNT + campaign.turns - game.position.turn
    town = campaign.hex(campaign.victory.devastate)
    distances = (game.board.grid.distance(place, town) for place in game.held(UNION))
    return -1 - min(distances, default=TOWN_BURNT)


def verdict(game: Valley) -> Verdict:
    victory = game.campaign.victory
    if victory.devastate is None:
        level = level_now(game)
        reason = t(
            "Union {union} VP, Confederacy {confederate} VP.",
            union=points(game, UNION),
            confederate=points(game, CONFEDERATE),
        )
    elif target_burnt(game):
        level, reason = Level(winner=UNION), t("{town} is devastated.", town=victory.devastate)
    else:
        level, reason = Level(winner=CONFEDERATE), t("{town} is unharmed.", town=victory.devastate)
    name, awards = victory_name(level.winner, level.degree), game.position.awards
    return Verdict(level.winner, name, score(game), reason, victory.rule, awards)
