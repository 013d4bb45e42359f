"""1.3, 6.3.1 and 6.7: where commanders may stand and go."""

import math

from cvgame.boards.shapes import apart, in_inches, stepped, whole
from cvgame.engine.poses import INCH, Course, Pose
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import t
from cvgame.games.valour.moves import cannot_leave, cannot_occupy, out_of_reach, strays
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.travel import Ruling, Travel, no_ground, too_far

RIDE = 36 * INCH
SAFE_DISTANCE = 6 * INCH
REJOIN = 6 * INCH


def no_spot(game: Valour, leader: Unit) -> Refusal | None:
    if refusal := no_ground(game, leader):
        return refusal
    for other in (*game.within(leader, 0), *game.position.leaders.values()):
        if other.id != leader.id and not other.post and game.gap(leader, other) == 0:
            return Refusal("1.3", t("He would be on top of {name}.", name=game.name(other)))
    return None


def set_down(game: Valour, leader: Unit, pose: Pose) -> Ruling:
    """In the open, or in the defendable terrain that the pose points at."""
    if post := game.ground.post_at(pose[:2]):
        return Ruling("occupy", game.posted(leader, post), cannot_occupy(game, leader, post))
    after = game.posed(leader, pose)
    return Ruling("ride", after, no_spot(game, after))


def ride(game: Valour, leader: Unit, course: Course) -> Ruling:
    """6.7, T.3.2 and T.3.3."""
    ruling = set_down(game, leader, course[-1])
    after = ruling.unit
    if (after.x, after.y) == (leader.x, leader.y):
        return Ruling("stand", leader)
    ends = (leader.x, leader.y), (after.x, after.y)
    travel = Travel(whole(math.dist(*ends)), trail=in_inches(ends))
    refusal = ruling.refusal or cannot_leave(game, leader)
    if after.post:
        return ruling._replace(refusal=refusal or out_of_reach(game, leader, after.post))
    refusal = refusal or (
        strays(game, leader, after) if leader.post else too_far(travel, RIDE, "6.7")
    )
    # T.3.4: he may go up to a garrison, as far as its terrain.
    afield = (enemy for enemy in game.enemies_within(after, SAFE_DISTANCE) if not enemy.post)
    if refusal is None and any(game.gap(after, enemy) < SAFE_DISTANCE for enemy in afield):
        refusal = Refusal("6.7", t("A commander must end at least 6″ from every enemy unit."))
    return Ruling("ride", after, refusal, travel, RIDE)


def rejoin(game: Valour, leader: Unit, unit: Unit, course: Course) -> Ruling:
    """6.3.1."""
    if course[-1] == game.pose(leader):
        return Ruling("stand", leader)
    ruling = set_down(game, leader, course[-1])
    if ruling.refusal is None and game.gap(ruling.unit, unit) > REJOIN:
        text = t("He must end within 6″ of {name}.", name=game.name(unit))
        return ruling._replace(refusal=Refusal("6.3.1", text))
    return ruling


def free_spot(game: Valour, leader: Unit, around: Pose) -> Unit | None:
    """The commander on open ground near a point; of equal spots, the one furthest from the foe."""
    _, _, east, south = game.ground.box
    others = [(unit.x, unit.y) for unit in game.enemies(leader)] or [(east // 2, south // 2)]
    for radius in range(0, max(east, south), INCH // 2):
        ring = (game.posed(leader, stepped(around, turn, radius)) for turn in range(0, 360, 30))
        if free := [each for each in ring if no_spot(game, each) is None]:
            return max(
                free,
                key=lambda each: [
                    whole(math.dist((each.x, each.y), other))
                    for other in (*others, (east / 2, south / 2))
                ],
            )
    return None


def beside(game: Valour, leader: Unit, unit: Unit) -> Unit:
    return free_spot(game, leader, Pose(unit.x, unit.y, leader.facing)) or leader


def make_way(game: Valour, ruling: Ruling) -> list[tuple[Unit, Unit]]:
    """Shift the commanders in a unit's way. Returns each enemy one, with the unit that he joins."""
    unit, swept, joined = ruling.unit, ruling.travel.swept, []
    for leader in game.position.leaders.values():
        hostile, footprint = leader.side != unit.side, game.footprint(leader)
        if leader.post or unit.post:
            met = hostile and leader.post == unit.post
        else:
            met = game.gap(leader, unit) == 0
        if hostile and swept is not None and not leader.post:
            met = met or apart(footprint.shape, swept) <= footprint.radius
        if not met:
            continue
        friends = game.army(leader.side) if hostile else []
        if friend := min(friends, key=lambda each: game.gap(leader, each), default=None):
            game.put(beside(game, leader, friend))
            joined.append((leader, friend))
        else:
            game.put(free_spot(game, leader, game.pose(leader)) or leader)
    return joined
