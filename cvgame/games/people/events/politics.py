"""Events that change Strategic Will, or take a card from the enemy."""

from cvgame.engine.sides import CONFEDERATE, enemy_of
from cvgame.engine.steps import Steps
from cvgame.engine.words import Words, t
from cvgame.games.people.deck import HandPull, title
from cvgame.games.people.events.effect import RULE, Effect, Played
from cvgame.games.people.events.navy import move_blockade


def sway(played: Played, rule: str = RULE) -> None:
    for side, points in played.entry.will.items():
        played.game.change_will(side, points, played.title, rule)


def _ended(played: Played) -> Words:
    game = played.game
    for card in game.position.played:
        if game.cards[card].ends == played.card:
            return t("It was ended by “{card}”.", card=title(game, card))
    return ""


def _nothing_to_end(played: Played) -> Words:
    game, card = played.game, played.entry.ends
    if card in game.position.played:
        return ""
    return t("“{card}” has not been played as an event.", card=title(game, card))


def _stop_the_war(played: Played) -> None:
    game, entry = played.game, played.entry
    if game.position.turn < entry.turn:
        sway(played)
    else:
        game.change_will(enemy_of(played.side), -entry.n, played.title, RULE)


def _no_great_victory(played: Played) -> Words:
    won = "large" in played.game.position.union_wins
    return "" if won else t("The Union has not won a large battle.")


def _no_victory(played: Played) -> Words:
    won = {"medium", "large"} & set(played.game.position.union_wins)
    return "" if won else t("The Union has not won a medium or large battle.")


def _emancipate(played: Played) -> None:
    played.game.set(emancipation=True)
    sway(played, "4.41")


def _europe_waits(played: Played) -> Words:
    game, needed = played.game, played.entry.n
    if game.position.emancipation:
        return t("Emancipation has been proclaimed.")
    if game.will(CONFEDERATE) < needed:
        return t("Confederate Strategic Will is below {n}.", n=needed)
    return ""


def _intervene(played: Played) -> None:
    move_blockade(played, -1)
    played.game.set(intervention=True)
    sway(played, "4.42")


def _pull(played: Played) -> Steps:
    return (HandPull(enemy_of(played.side)),)


def _empty_hand(played: Played) -> Words:
    holds = played.game.position.hands[enemy_of(played.side)]
    return "" if holds else t("The enemy has no card left.")


EFFECTS = {
    "will": Effect(sway, _ended),
    "kearsarge": Effect(sway, _nothing_to_end),
    "stop_the_war": Effect(_stop_the_war),
    "address": Effect(sway, _no_great_victory),
    "emancipation": Effect(_emancipate, _no_victory),
    "intervention": Effect(_intervene, _europe_waits),
    "hand_pull": Effect(_pull, _empty_hand),
}
