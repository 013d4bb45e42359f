"""What a player is shown of a battle before he commits to it."""

from itertools import product

from cvgame.engine.frozen import replace
from cvgame.engine.scene import Preview
from cvgame.engine.sides import SIDE_NAMES, enemy_of
from cvgame.engine.words import Words, signed, t
from cvgame.games.people.advance import OVERRUN
from cvgame.games.people.battle import begin_battle, blow, winner
from cvgame.games.people.modifiers import SIZE_NAMES, battle_size, modifiers
from cvgame.games.people.referee import People
from cvgame.games.people.ways import Marches


def forecast(game: People, place: str) -> Preview | None:
    """The battle in a space, if the enemy stands, plays no card, and commits his elite units."""
    march = game.march
    side, enemy = march.force.side, enemy_of(march.force.side)
    if place not in game.hostile(side):
        return None
    route = None if march.by_water else Marches(game, march).reach().get(place)
    ours, theirs = game.sp(march.force), game.sp_at(place, enemy)
    if not march.by_water and (route is None or not theirs):
        return None
    if game.fort(place) != enemy and max(ours, theirs) >= OVERRUN * min(ours, theirs):
        return Preview(t("Overrun: the smaller force is eliminated"))
    trial = People(game.war, game.position)
    came_from = (march.force.place, *route.path)[-2] if route else march.origin
    trial.set_march(force=replace(march.force, place=place), came_from=came_from)
    begin_battle(trial, intercepted=False)
    trial.set_battle(elite={each: trial.fighting(each).elite for each in (side, enemy)})
    own, other = modifiers(trial, side), modifiers(trial, enemy)
    added = {side: sum(m.amount for m in own), enemy: sum(m.amount for m in other)}
    wins = 0
    for faces in product(range(1, 7), repeat=2):
        rolls = zip((side, enemy), faces, strict=True)
        trial.set_battle(blows={who: blow(trial, who, face + added[who]) for who, face in rolls})
        wins += winner(trial) == side
    reasons = tuple(t("{n} {why}", n=signed(m.amount), why=m.reason) for m in other)
    lines: tuple[Words, ...] = (
        t("The {side} adds: {reasons}", side=SIDE_NAMES[enemy], reasons=reasons or t("nothing")),
        t("You win on {n} of the 36 pairs of rolls.", n=wins),
    )
    title = t("{size}: {a} SP against {b}", size=SIZE_NAMES[battle_size(trial)], a=ours, b=theirs)
    return Preview(title, modifiers=own, lines=lines)
