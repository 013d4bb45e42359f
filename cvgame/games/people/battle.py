"""7.3 and 7.8: a battle, from the dice to who holds the field."""

from typing import Any, Final

from cvgame.engine.chance import Draw, Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Cell, Throw
from cvgame.engine.offers import Option
from cvgame.engine.sides import SIDE_NAMES, UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import listed, signed, t, tn
from cvgame.games.people.casualties import Casualties
from cvgame.games.people.control import occupy, set_control
from cvgame.games.people.interrupts import Interrupt
from cvgame.games.people.losses import chosen_losses, which_losses
from cvgame.games.people.modifiers import SIZE_NAMES, SIZES, battle_size, columns, modifiers, staffs
from cvgame.games.people.orders import BEST_STAFF, USE_ELITE
from cvgame.games.people.position import Battle, Blow
from cvgame.games.people.referee import People
from cvgame.games.people.retreat import Retreat, fall_back
from cvgame.games.people.troops import eliminate, kill, weaken

TOP_ROLL: Final = 10
VICTORY_WILL: Final = 3
DEFEAT_WILL: Final = -5
ELITE_LOSS: Final = 2


def take_space(game: People) -> None:
    """The moving force is master of its space."""
    march = game.march
    side, place = march.force.side, march.force.place
    occupy(game, side, place, by_land=not march.by_water)
    if march.grant.farragut and game.control(place) != side:
        set_control(game, place, side, "6.13")


def begin_battle(game: People, intercepted: bool) -> None:
    march = game.march
    side, place, enemy = march.force.side, march.force.place, enemy_of(march.force.side)
    strengths: dict[str, int] = {side: game.sp(march.force), enemy: game.sp_at(place, enemy)}
    game.set(battle=Battle(place, side, strengths, march.by_water, intercepted))


@stored("people.fight")
class Fight(Step[People]):
    intercepted: bool = False

    def run(self, game: People) -> Steps:
        begin_battle(game, self.intercepted)
        battle = game.battle
        sides = battle.attacker, enemy_of(battle.attacker)
        text = t(
            "{size} at {place}: {a} SP against {b}.",
            size=SIZE_NAMES[battle_size(game)],
            place=battle.place,
            a=battle.strengths[sides[0]],
            b=battle.strengths[sides[1]],
        )
        rule = "6.41" if battle.amphibious else "7.31"
        game.log("battle", rule, text, battle.attacker, places=(battle.place,))
        engaged = [name for side in sides for name in game.fighting(side).generals]
        queues = game.position.queues.items()
        game.set(queues={side: q for side, q in queues if q.general not in engaged})  # 19
        return (
            LotForCommand(),
            *(Interrupt(side, "battle") for side in sides),
            *(ChooseStaff(side) for side in sides),
            *(CommitElite(side) for side in sides),
            *(BattleRoll(side) for side in sides),
            Casualties(),
            Resolve(),
        )


@stored("people.lot-for-command")
class LotForCommand(Step[People]):
    """7.41: between defenders of equal rank, chance decides."""

    def ask(self, game: People) -> Decision | None:
        force = game.fighting(enemy_of(game.battle.attacker))
        names, generals = game.officers(force) or force.generals, game.generals
        peers = tuple(n for n in names if generals[n].political == generals[names[0]].political)
        if force.army or len(peers) < 2:
            return None
        prompt = t("A lot decides who commands: {names}.", names=peers)
        return Decision(force.side, prompt, "7.41", (Draw("draw", prompt, peers, rule="7.41"),))

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        game.set_battle(led_by=answer)
        text = t("{name} commands the defence.", name=answer)
        game.log("command", "7.41", text, enemy_of(game.battle.attacker))
        return ()


@stored("people.choose-staff")
class ChooseStaff(Step[People]):
    """7.42, 7.43: an army's owner says which subordinates count."""

    side: Side

    def ask(self, game: People) -> Decision | None:
        choices = staffs(game, self.side)
        if len(choices) < 2:
            return None
        offers = tuple(
            Option(
                str(total),
                t("{names} ({n})", names=listed(names), n=signed(total)),
                weight=10 if total == max(choices) else 1,
            )
            for total, names in choices.items()
        )
        prompt = t("Whose ratings do you add? A roll that comes to 10 puts generals at risk.")
        focus = (game.battle.place,)
        return Decision(self.side, prompt, "7.42", offers, focus=focus, order=BEST_STAFF.id)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        game.set_battle(staff=game.battle.staff | {self.side: staffs(game, self.side)[int(offer)]})
        return ()


@stored("people.commit-elite")
class CommitElite(Step[People]):
    side: Side

    def ask(self, game: People) -> Decision | None:
        elite = game.fighting(self.side).elite
        if not elite:
            return None
        offers = [
            Option(str(n), tn("Commit {n} elite unit", "Commit {n} elite units", n))
            for n in range(elite, 0, -1)
        ]
        return Decision(
            self.side,
            t("Each elite unit adds 1 to your roll, but one is lost if you lose 2 SP or more."),
            "7.51",
            (*offers, Option("0", t("Hold them back"), weight=3)),
            focus=(game.battle.place,),
            order=USE_ELITE.id,
        )

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        game.set_battle(elite=game.battle.elite | {self.side: int(offer)})
        return ()


def blow(game: People, side: Side, total: int) -> Blow:
    """7.10: each side rolls for the other's loss."""
    table = columns(game, battle_size(game))
    column = table.defender if side == game.battle.attacker else table.attacker
    result = column[max(1, min(TOP_ROLL, total)) - 1]
    return Blow(int(result[0]), result.endswith("*"), total >= TOP_ROLL)


@stored("people.battle-roll")
class BattleRoll(Rolling[People, Blow]):
    side: Side

    def dice(self, game: People) -> Dice:
        attacks = self.side == game.battle.attacker
        label = t("The attacker’s roll") if attacks else t("The defender’s roll")
        return Dice(self.side, label, "7.31", 1, modifiers(game, self.side), (game.battle.place,))

    def read(self, game: People, throw: Throw) -> Reading[Blow]:
        struck = blow(game, self.side, throw.total)
        column = 1 + 2 * SIZES.index(battle_size(game)) + (self.side == game.battle.attacker)
        cell = Cell("combat", max(1, min(TOP_ROLL, throw.total)) - 1, column)
        figure = f"{struck.losses}{'*' * struck.star}"
        return Reading(struck, t("{n} to the enemy", n=figure), cell)

    def apply(self, game: People, effect: Blow) -> Steps:
        game.set_battle(blows=game.battle.blows | {self.side: effect})
        return ()


def _inflicted(game: People, side: Side) -> int:
    """7.81: no force takes more than twice its own strength; an empty fort takes 1."""
    battle = game.battle
    most = max(1, 2 * battle.strengths[side])
    return min(battle.blows[side].losses, most, battle.strengths[enemy_of(side)])


def winner(game: People) -> Side:
    """7.32: by the table's results, not by the losses that could be taken."""
    battle = game.battle
    attacker, defender, place = battle.attacker, enemy_of(battle.attacker), battle.place
    struck, returned = battle.blows[attacker], battle.blows[defender]
    if struck.losses != returned.losses:
        return attacker if struck.losses > returned.losses else defender
    if not battle.strengths[defender] and _inflicted(game, defender) < battle.strengths[attacker]:
        return attacker  # 6.81
    prize = game.board.spaces[place].resource or place in game.position.capitals.values()
    return attacker if struck.star and not prize else defender


@stored("people.resolve")
class Resolve(Step[People]):
    def run(self, game: People) -> Steps:
        battle, victor = game.battle, winner(game)
        sides = battle.attacker, enemy_of(battle.attacker)
        losses = {side: _inflicted(game, enemy_of(side)) for side in sides}
        if all(losses[side] == battle.strengths[side] > 0 for side in sides):  # 7.34
            level = len({each.losses for each in battle.blows.values()}) == 1
            for side in sides if level and victor != battle.attacker else (victor,):
                losses[side] -= 1
        text = t("The {side} wins at {place}.", side=SIDE_NAMES[victor], place=battle.place)
        game.log("result", "7.32", text, victor, places=(battle.place,))
        for side in sides:
            if battle.elite.get(side) and losses[side] >= ELITE_LOSS:
                force = game.fighting(side)
                game.update(force, elite=force.elite - 1)
                game.log("loss", "7.51", t("An elite unit is lost."), side)
        led = bool(game.fighting(sides[1]).generals)
        return *(TakeLosses(side, losses[side]) for side in sides), Aftermath(victor, led)


@stored("people.take-losses")
class TakeLosses(Step[People]):
    """5.54: the owner says whether his cavalry bears any of it."""

    side: Side
    points: int

    def ask(self, game: People) -> Decision | None:
        return which_losses(game, game.fighting(self.side), self.points, "5.54")

    def run(self, game: People) -> Steps:
        return self.answer(game, "infantry", None) if self.points else ()

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        force = game.fighting(self.side)
        text = t("The {side} loses {n} SP.", side=SIDE_NAMES[self.side], n=self.points)
        game.log("loss", "7.81", text, self.side, places=(force.place,))
        weaken(game, force, *chosen_losses(game, force, self.points, answer))
        return ()


@stored("people.aftermath")
class Aftermath(Step[People]):
    victor: Side
    led: bool
    """The defender had a general."""

    def run(self, game: People) -> Steps:
        battle = game.battle
        attacker, defender = battle.attacker, enemy_of(battle.attacker)
        for name in battle.fallen:
            kill(game, name, "7.73")
        self._count(game)
        for side in (attacker, defender):
            if not game.sp(game.fighting(side)):
                eliminate(game, game.fighting(side), "7.35")
        march, standing = game.march, game.sp(game.fighting(defender)) > 0
        game.set_march(reckless=False, halted=True)
        if not game.sp(march.force):  # 7.33
            return (EndBattle(False),)
        fortified = game.fort(battle.place) == defender
        if self.victor == defender and (standing or fortified or battle.amphibious):  # 6.42
            return *fall_back(game), EndBattle(False)
        goes_on = (  # 5.73
            march.kind in ("army", "corps")
            and not march.by_water
            and battle.strengths[attacker] >= 2 * battle.strengths[defender]
            and march.leader in march.force.generals
            and (self.victor == attacker or not self.led)
        )
        game.set_march(halted=not goes_on)
        return *((Retreat(),) if standing else ()), EndBattle(True)

    def _count(self, game: People) -> None:
        """What the battle does to the Hunley (6.7), to Strategic Will (12.3) and to reputations."""
        battle, position, size = game.battle, game.position, battle_size(game)
        if battle.amphibious and position.hunley == battle.place:
            game.set(hunley="")
            game.log("loss", "6.7", t("The Hunley is lost."), places=(battle.place,))
        if self.victor == UNION and size not in position.union_wins:
            game.set(union_wins=(*position.union_wins, size))
        if size != "large":
            return
        loser = enemy_of(self.victor)
        won, lost = (
            t("Victory at {place}", place=battle.place),
            t("Defeat at {place}", place=battle.place),
        )
        game.change_will(self.victor, VICTORY_WILL, won, "12.3")
        game.change_will(loser, DEFEAT_WILL, lost, "12.3")
        if army := game.fighting(loser).army:  # 5.61: until the end of its side's next round
            game.set(routed=position.routed | {army: 1 + (loser == game.play.side)})


@stored("people.end-battle")
class EndBattle(Step[People]):
    taken: bool

    def run(self, game: People) -> Steps:
        place, defender = game.battle.place, enemy_of(game.battle.attacker)
        game.set(battle=None)
        if self.taken:
            take_space(game)
        elif game.sp_at(place, defender):  # 11.22: an interception may have entered a capital
            occupy(game, defender, place, by_land=False)
        return ()
