"""The printed tables, made from the data that the rules use."""

from collections.abc import Iterator

from cvgame.content.schema import words
from cvgame.engine.scene import Chart
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, listed, t
from cvgame.games.valour.battle import Battle
from cvgame.games.valour.components import Profile
from cvgame.games.valour.fate import card_face
from cvgame.games.valour.formations import FORMATION_NAMES
from cvgame.games.valour.specials import SPECIALS, TERRAIN

PROFILE_COLUMNS = (t("Figures"), t("Weapon"), t("Fire"), t("Melee"), t("Tenacity"), t("Rules"))

_ATTACKS = (
    (t("Attack column"), t("half"), "", "8.1.1"),
    (t("March column"), t("none"), "1", "8.1.1"),
    (t("Infantry line, enemy in its arc"), "", t("+ half its fire"), "8.1.2"),
    (t("Guns against a column"), "+1", "", "8.1.3"),
    (t("Under half the front rank sees"), t("half"), "", "8.1.4"),
    (t("Outside the target’s arc"), "+1", "+1", "8.1.5"),
    (t("Enemy outside its own arc"), "", t("half"), "8.1.6"),
    (t("Each support, up to three"), "+1", "+2", "8.2"),
    (t("Infantry garrison"), t("half"), "+1", "T.3.5"),
    (t("Horse or guns, in or against a garrison"), "", t("half"), "T.3.5"),
)
_TESTS = (
    (t("Activation"), "2", t("−1 if a unit has routed"), "6.1"),
    (t("Messenger, beyond 12″"), "4", "", "6.2.2"),
    (t("Hit"), "4", t("+1 without losses, −1 shaken; fire: −1 light cover, −2 heavy"), "8.3"),
    (t("Rally"), "4", t("+1 beyond 18″ of the enemy"), "9.1.1"),
    (t("Valour, each loss beyond tenacity"), "4", t("+1 under fire"), "9.2"),
    (
        t("Fortitude, each rout"),
        "4",
        t("+1 with five units, +1 within 12″ of the army commander, −1 if half have routed"),
        "9.5",
    ),
)


def profile_cells(profile: Profile) -> tuple[Words, ...]:
    fewest, most = profile.figures
    weapon = words(profile.weapon)
    return (
        str(fewest) if fewest == most else f"{fewest}–{most}",
        t("{weapon} {n}″", weapon=weapon, n=profile.range) if profile.range else weapon,
        str(profile.fire or "–"),
        str(profile.melee),
        str(profile.tenacity),
        listed(SPECIALS[rule].name for rule in profile.rules),
    )


def chart_cards(battle: Battle) -> tuple[Chart, ...]:
    arithmetic = (t("Halve at most once, then add, then round down; at least one die is rolled."),)
    naturals = (t("A natural 6 always succeeds, and a natural 1 always fails."),)
    used = {
        rule for sheet in battle.sheets.values() for p in sheet.units.values() for rule in p.rules
    }
    specials = tuple(entry[:2] for rule, entry in SPECIALS.items() if rule in used)
    section = t("Section")
    return (
        Chart(
            "attacks",
            t("Attack dice"),
            "8.1",
            ("", t("Fire"), t("Melee"), section),
            _ATTACKS,
            arithmetic,
        ),
        Chart(
            "tests", t("Tests"), "1.0.2", ("", t("Needs"), t("Each die"), section), _TESTS, naturals
        ),
        _moves(battle),
        Chart("terrain", t("Terrain"), "T.1", ("", t("Effect"), section), tuple(TERRAIN.values())),
        *(chart for side in SIDES for chart in _sheet(battle, side)),
        Chart(
            "specials", t("Special rules"), "1.5", ("", t("Effect")), specials, (), "reconstructed"
        ),
    )


def _moves(battle: Battle) -> Chart:
    moves = battle.charts.moves
    arms = {
        t("Infantry"): moves.infantry,
        t("Cavalry"): moves.cavalry,
        t("Artillery"): moves.artillery,
        t("Horse Artillery"): moves.horse_artillery,
    }
    rows = tuple(
        (name, *(f"{arm[formation]:g}″" if formation in arm else "" for arm in arms.values()))
        for formation, name in FORMATION_NAMES.items()
    )
    notes = (
        t("Limbered guns are a march column, and unlimbered guns a line."),
        words(moves.source.note),
    )
    return Chart("moves", t("Moves"), "6.3", ("", *arms), rows, notes, moves.source.origin)


def _sheet(battle: Battle, side: Side) -> Iterator[Chart]:
    sheet = battle.sheets[side]
    rows = tuple(
        (words(each.name), *profile_cells(each), str(each.points or "–"))
        for each in sheet.units.values()
    )
    columns = (t("Unit"), *PROFILE_COLUMNS, t("Points"))
    yield Chart(f"sheet-{side}", words(sheet.title), "1.5", columns, rows, (), sheet.source.origin)
    if cards := [card_face(battle, side, card) for card in battle.fate[side]]:
        yield Chart(
            f"fate-{side}",
            t("Fate table: {side}", side=SIDE_NAMES[side]),
            "4.0",
            ("", t("Card"), t("When"), t("Effect")),
            tuple((card.figure, card.title, card.kind, card.text) for card in cards),
            (t("After a failed activation or messenger test, any card lets one unit act."),),
            cards[0].origin,
        )
