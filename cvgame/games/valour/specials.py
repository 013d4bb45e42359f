"""The special rules, the fate cards and the terrain, in words."""

from typing import NamedTuple

from cvgame.boards.table import Feature
from cvgame.engine.words import Words, t


class Entry(NamedTuple):
    name: Words
    effect: Words
    note: Words = ""
    """When a card is played; the section for a kind of terrain."""


SPECIALS: dict[str, Entry] = {
    "accurate": Entry(t("Accurate"), t("Leading fire at over 12″, it rolls its 1s again.")),
    "canister": Entry(
        t("Canister"),
        t("Against a target in its arc within 12″: +2 dice, or twice the usual support."),
    ),
    "carbines": Entry(t("Carbines"), t("It fires only by skirmishing: one die, at 12″.")),
    "disciplined musketry": Entry(
        t("Disciplined Musketry"), t("Leading any attack in line, it rolls its 1s again.")
    ),
    "dismount": Entry(
        t("Dismount"), t("Over 3″ from the enemy, it may spend its action to dismount or mount.")
    ),
    "elan": Entry(t("Elan"), t("Leading a melee, it rolls its 1s again.")),
    "horse artillery": Entry(
        t("Horse Artillery"),
        t("It moves 18″ limbered, may reform at both ends of a move, and may act after firing. "
          "Infantry assaults it only from within 6″."),
    ),
    "light infantry": Entry(
        t("Light Infantry"),
        t("Open Order and Skirmishers. Rough ground is free in open order. It may move and then "
          "occupy terrain, where fire losses are halved. Messengers reach a small detachment or "
          "an all-light brigade at +2."),
    ),
    "open order": Entry(
        t("Open Order"),
        t("A formation that moves 9″ on foot and halves fire losses. Melee is −1 out of cover, "
          "and it supports a melee with one die."),
    ),
    "scouts": Entry(t("Scouts"), t("Messengers reach it at +2.")),
    "skirmishers": Entry(
        t("Skirmishers"),
        t("It may fire at half value and 6″ further, and then take any action but an assault."),
    ),
    "square": Entry(
        t("Square"),
        t("A formation that moves 3″ and sees all round: half fire, +1 melee, +1 to guns that "
          "fire at it. Cavalry must roll to fight it. It routs if it loses a melee."),
    ),
}  # fmt: skip

_OWN_MELEE, _OWN_FATE = t("Start of your melee phase"), t("Your fate phase")

CARDS: dict[str, Entry] = {
    "all out attack": Entry(
        t("All Out Attack"),
        t("Your units within 12″ of one commander have +1 melee in this phase."),
        _OWN_MELEE,
    ),
    "tide of battle": Entry(
        t("Tide of Battle"), t("Your discards return to the deck with this card."), t("When drawn")
    ),
    "confusion": Entry(
        t("Confusion"),
        t("The enemy has no automatic activation, and the reinforcements now due wait a turn."),
        t("Start of the enemy’s turn"),
    ),
    "breakthrough": Entry(
        t("Breakthrough"),
        t("Each unit of one brigade may make a plain move."),
        t("End of your melee phase"),
    ),
    "stubborn": Entry(t("Stubborn"), t("It sheds one loss."), t("Before a unit acts")),
    "deadly attack": Entry(
        t("Deadly Attack"), t("Roll the misses again."), t("After your hit dice")
    ),
    "directed fire": Entry(
        t("Directed Fire"),
        t("The next attack has +1 fire, and guns on a hill see over units that are not on one."),
        t("On naming a fire target"),
    ),
    "inspiration": Entry(
        t("Inspiration"), t("It is passed after all."), t("After a failed valour or fortitude test")
    ),
    "surprise attack": Entry(
        t("Surprise Attack"), t("The unit makes a move first."), t("Before an assault")
    ),
    "capture": Entry(
        t("Capture"),
        t("Name an objective that the enemy holds. It counts twice if you hold it at the end."),
        _OWN_FATE,
    ),
    "rally round the flag": Entry(
        t("Rally Round the Flag"),
        t("Your units within 6″ of one commander, if not in contact, each take a rally test."),
        _OWN_FATE,
    ),
    "hold the line": Entry(
        t("Hold the Line"),
        t("One brigade’s infantry has +1 melee in this phase."),
        t("Start of the enemy’s melee phase"),
    ),
    "massed guns": Entry(
        t("Massed Guns"),
        t("Each battery that leads an attack has +1 fire in this phase."),
        t("Start of your fire phase"),
    ),
    "like a stone wall": Entry(
        t("Like a Stone Wall"),
        t("One brigade adds 1 to its valour dice in this phase."),
        t("Start of an enemy phase"),
    ),
    "rebel yell": Entry(
        t("Rebel Yell"),
        t("Enemies in contact with one brigade’s infantry take 1 from their valour dice."),
        _OWN_MELEE,
    ),
    "foot cavalry": Entry(
        t("Foot Cavalry"),
        t("Its infantry moves 4″ further in this phase."),
        t("When a brigade is activated"),
    ),
}

TERRAIN: dict[str, Entry] = {
    "building": Entry(t("Building"), t("defendable, heavy cover, blocks sight"), "T.1.1"),
    "barrier": Entry(t("Low fence, hedge or wall"), t("4″ to cross, light cover"), "T.1.2"),
    "high": Entry(t("High fence, hedge or wall"), t("impassable, blocks sight"), "T.1.2"),
    "hill": Entry(t("Hill"), t("blocks sight; the higher unit wins a drawn melee"), "T.1.3"),
    "river": Entry(t("River"), t("impassable, but by a bridge or a ford"), "T.1.4"),
    "rough": Entry(t("Ford, stream or mud"), t("each inch costs two"), "T.1.4"),
    "road": Entry(t("Road or bridge"), t("an inch costs a march column half"), "T.1.5"),
    "wood": Entry(t("Wood"), t("each inch costs two, light cover, blocks sight"), "T.1.6"),
    "copse": Entry(t("Defendable wood"), t("defendable, light cover, blocks sight"), "T.1.6"),
    "field": Entry(t("Standing crops"), t("light cover"), "T.2.2"),
}


def terrain_effect(feature: Feature) -> Words:
    kind: str = feature.kind
    if kind in ("fence", "hedge", "wall"):
        kind = "high" if feature.high else "barrier"
    elif kind == "wood" and feature.defendable:
        kind = "copse"
    return TERRAIN.get(kind, TERRAIN["rough"]).effect
