"""AGA adv 7.0 and SJW adv 8.0: detaching and attaching."""

from collections.abc import Iterator
from functools import partial

from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option, Portion, Share
from cvgame.engine.plans import Plan
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.campaign import Campaign, campaign_of, parent_of, record
from cvgame.games.gcacw.campaign.record import FROM, SUBSTITUTE
from cvgame.games.gcacw.leaders import Regroup
from cvgame.games.gcacw.position import Arm, Unit
from cvgame.games.gcacw.referee import Gcacw

NEVER_ATTACH = StandingOrder("never-attach", t("Never attach units"))


def _rule(game: Gcacw, section: str) -> str:
    return "AGA adv 7.0" if game.hooks.module == "aga" else f"SJW adv 8.{section}"


def substitutes(campaign: Campaign, side: Side, arm: Arm) -> Iterator[Unit]:
    """A side's counters for detachments, off the map."""
    supply = campaign.module_tables.substitutes.get(arm)
    counter = campaign.rosters[side].unit("Substitute", arm)
    if supply and counter:
        blank = counter.unit(side, "", 1)
        for number in range(1, supply.counters + 1):
            name = f"Det. {number}" if arm == "infantry" else f"Cav. Det. {number}"
            yield replace(blank, id=f"{blank.id}-{number}", name=name)


def _spare_counter(game: Gcacw, parent: Unit) -> Unit | None:
    blanks = substitutes(campaign_of(game), parent.side, parent.kind)
    return next((blank for blank in blanks if blank.id not in game.position.units), None)


def detach_plans(game: Gcacw, unit: Unit) -> Iterator[Plan]:
    if unit.manpower < 2 or _spare_counter(game, unit) is None:
        return
    most = min(unit.manpower - 1, campaign_of(game).module_tables.substitutes[unit.kind].most)
    for size in range(1, most + 1):
        label = t("Leave {n} manpower here", n=size)
        offer = Option(f"detach:{size}", label, rule=_rule(game, "1"), menu=t("Detach"))
        offer.weight = int(size == 1)
        yield Plan(offer, partial(_detach, unit, size))


def _detach(parent: Unit, size: int, game: Gcacw, answer: None) -> Steps:
    blank, before = _spare_counter(game, parent), record(game).before
    assert blank is not None
    at_start = before is not None and before.place == parent.place and not game.march.hexes
    detachment = replace(
        parent,
        id=blank.id,
        name=blank.name,
        size=blank.size,
        tactical=blank.tactical,
        artillery=0,
        manpower=size,
        fatigue=before.fatigue if before and at_start else parent.fatigue,
        tags=tuple(dict.fromkeys((*parent.tags, SUBSTITUTE, FROM + parent_of(parent)))),
    )
    game.update([parent], manpower=parent.manpower - size)
    game.put(detachment)
    text = t("{name} leaves {n} manpower as {new}.", name=parent.name, n=size, new=blank.name)
    game.log("detach", _rule(game, "1"), text, parent.side, places=(parent.place,))
    return (ShareGuns(parent.id, blank.id),) if parent.artillery else ()


@stored("gcacw.share-guns")
class ShareGuns(Step[Gcacw]):
    parent: str
    detachment: str

    def ask(self, game: Gcacw) -> Decision:
        parent, detachment = game.find((self.parent, self.detachment))
        portion = Portion(detachment.id, detachment.name, parent.artillery, piece=detachment.id)
        offer = Share("guns", t("Artillery"), (portion,), 0, parent.artillery)
        prompt = t("How much of {name}’s artillery stays with the detachment?", name=parent.name)
        return Decision(parent.side, prompt, _rule(game, "3"), (offer,), focus=(parent.place,))

    def answer(self, game: Gcacw, offer: str, answer: tuple[int]) -> Steps:
        parent, detachment = game.find((self.parent, self.detachment))
        game.update([parent], artillery=parent.artillery - answer[0])
        game.update([detachment], artillery=answer[0])
        return ()


def may_attach(game: Gcacw, unit: Unit, host: Unit) -> bool:
    campaign = campaign_of(game)
    tables, matches = campaign.module_tables, campaign.matches
    most = tables.most_manpower.get(host.kind, {}).get(host.size, 0)
    if unit is host or unit.kind != host.kind or unit.manpower + host.manpower > most:
        return False
    if any(matches(who, unit) and not matches(who, host) for who in tables.keep_together):
        return False
    return SUBSTITUTE in unit.tags or any(
        matches(rule, unit)
        and matches(rule.to, host)
        and not (rule.to.names and SUBSTITUTE in host.tags)
        for rule in tables.attach
    )


def attached(unit: Unit, host: Unit) -> Unit:
    return replace(
        host,
        manpower=host.manpower + unit.manpower,
        artillery=host.artillery + unit.artillery,
        disorganized=(unit if unit.manpower > host.manpower else host).disorganized,
        fatigue=max(host.fatigue, unit.fatigue),
        exhausted=host.exhausted or unit.exhausted,
        demoralized=max(host.demoralized, unit.demoralized),
        unsupplied=(unit if unit.manpower >= host.manpower else host).unsupplied,
    )


@stored("gcacw.attachments")
class Attachments(Step[Gcacw]):
    side: Side

    def ask(self, game: Gcacw) -> Decision | None:
        campaign, rule = campaign_of(game), _rule(game, "2")
        only = campaign.scenario.attaching
        offers = [
            Option(
                f"{unit.id} {host.id}",
                t("{name} joins {host}", name=unit.name, host=host.name),
                (unit.place,),
                rule=rule,
                menu=t("Attach"),
            )
            for stack in game.stacks(self.side).values()
            for unit in stack
            for host in stack
            if may_attach(game, unit, host) and (only is None or campaign.matches(only, unit))
        ]
        if not offers:
            return None
        prompt = t("Attachment Phase: merge small units into others in their hex, if you wish.")
        done = Option("done", t("Done"))
        return Decision(self.side, prompt, rule, (done, *offers), order=NEVER_ATTACH.id)

    def answer(self, game: Gcacw, offer: str, answer: None) -> Steps:
        if offer == "done":
            return ()
        unit, host = game.find(offer.split())
        game.remove(unit)
        game.put(attached(unit, host))
        text = t("{name} joins {host}.", name=unit.name, host=host.name)
        game.log("attach", _rule(game, "2"), text, self.side, places=(host.place,))
        return (Regroup(), self)
