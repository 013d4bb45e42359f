"""Victory lines, with sums worked from the playbook's tables."""

import pytest

from cvgame.engine.words import say
from cvgame.games.gcacw.campaign import victory
from cvgame.games.gcacw.campaign.record import Panic
from cvgame.games.gcacw.position import Combat
from tests.games.gcacw.campaign.stage import kept, run, staged
from tests.games.gcacw.kit import CS, US

ROUTED = {"place": "S1417", "demoralized": 1}
PW = {"u-sherman": "N3720", "u-keyes": "N3720"}
ELEVEN = {"u-sherman": "N4124", "u-keyes": "N4124"}


@pytest.mark.parametrize(
    ("name", "pieces", "record", "points"),
    [
        ("sjw-1", {"c-winder": "S1418"}, {}, 16),
        ("sjw-1", {"c-winder": "S1418", "u-augur": "S1417"}, {}, 9),
        ("sjw-1", {"c-winder": "S1418", "u-augur": ROUTED}, {}, 16),
        ("sjw-1", {"c-winder": "S1419", "u-augur": "S1418"}, {}, 2),
        ("sjw-1", {"c-robertson-cav": "S1418"}, {"losses": {US: 5, CS: 2}}, 3),
        # Nine Union divisions are missing, and none is near the two stations.
        ("sjw-2", {}, {}, 8 + 9),
        ("sjw-2", {"u-king": "S1610", "u-greene": "S1210"}, {}, 8 + 8),
        ("sjw-2", {"c-hood": "S2612", "u-king": "S2611"}, {"routs": {US: 2}}, 3 + 8 + 2),
        ("sjw-3", {"c-f-lee-cav": "S1905"}, {}, 2),
        ("sjw-4", {"c-ewell-b": "N3720", "c-ap-hill": "N3721", "c-taliaferro": "N3220"}, {}, 7),
        ("sjw-4", {"c-ewell-b": "N5017", "c-ap-hill": "N4027"}, {}, -3),
        ("sjw-5", {"c-hood": "N3716", "c-ripley": "N3720"}, {"objective": "N3720"}, 6),
        ("sjw-5", {"c-hood": "N4314", "u-king": "N4318"}, {"objective": "N4318"}, 8 - 30),
        ("sjw-5", {"c-hood": "N4313", "u-king": "N4317"}, {"objective": "N4318"}, -12),
        ("sjw-6", {}, {}, 15 + 15),
        ("sjw-6", {"u-king": "N3719"}, {}, 0),
        ("sjw-6", {"u-king": "N3719", "c-hood": "N3720"}, {}, 8),
        ("sjw-7", {}, {"objective": "N4124"}, 25),
        ("sjw-8", {"c-hood": "N5017", "c-kemper": "N3720", "c-evans": "N3720"}, {}, 4 + 2),
        ("sjw-8", {}, {"lost_depots": ("S4101",), "control": {"N5715": CS, "S1418": CS}}, 18),
        ("aga-1", {}, {"control": {"W1607": US, "W2502": US, "W1314": US, "W0820": US}}, 17),
        ("aga-1", {}, {"control": {"W1607": US, "W0820": US}}, 0),
        ("aga-3", {"u-keyes": "N3726"}, {}, 0),
        ("aga-3", {"u-keyes": "N3726"}, {"control": {"N4422": US}}, 7 + 3),
        ("aga-4", {}, {}, -4),
        ("aga-5", {}, {"control": dict.fromkeys(("N5017", "N5020", "N5715", "N5618"), CS)}, 34),
        ("aga-6", PW, {}, 6),
        ("aga-6", PW | {"u-howard": "N4123"}, {}, 8),
        ("aga-6", PW | {"u-howard": "N4123", "u-davies": "N3726"}, {}, 15),
        ("aga-6", ELEVEN, {}, 17),
        ("aga-6", {"u-howard": "N2426", "u-davies": "N2426"}, {}, 10),
        ("aga-6", ELEVEN | {"u-howard": "N2426", "u-davies": "N2426"}, {}, 20),
        ("aga-6", {"c-bonham": "N4318", "c-ewell": "N5020"}, {}, -15),
        ("aga-7", {}, {"posture": "aggressive"}, -3),
        (
            "aga-7",
            {},
            {"panics": {f"{CS}:shenandoah": Panic(1), f"{CS}:potomac": Panic(2, massed=True)}},
            13,
        ),
    ],
)
def test_victory_lines(name, pieces, record, points):
    assert victory.total(staged(name, alone=True, pieces=pieces, kept=record)) == points


def test_aga_s2_everybody_leaves_for_a_marginal_confederate_victory():
    everyone = staged("aga-2").hooks.printed.values()
    gone = tuple(piece for piece in everyone if piece.name not in ("Carson", "Meem"))
    game = staged("aga-2", alone=True, kept={"exited": gone})
    assert victory.total(game) == 38
    assert say(victory.verdict(game).level) == "Marginal Confederate victory"


@pytest.mark.parametrize(
    ("points", "level"),
    [
        (6, "Decisive Union"),
        (7, "Substantial Union"),
        (12, "Marginal Union"),
        (13, "Marginal Confederate"),
        (18, "Substantial Confederate"),
        (19, "Decisive Confederate"),
    ],
)
def test_sjw_s1_levels_and_a_score_that_ranks_wins_over_losses(points, level):
    verdict = victory.verdict(staged("sjw-1", kept={"losses": {US: points}}))
    assert say(verdict.level) == f"{level} victory"
    assert (verdict.score > 0) == (verdict.winner == US)


def test_only_sjw_s3_scores_march_losses():
    for name, loser, points in (("sjw-1", "u-bayard-cav", 0), ("sjw-3", "u-1-md-cav", 1)):
        game = staged(name)
        game.lose(game.position.units[loser], 1, "extended-march")
        assert victory.total(game) == points


@pytest.mark.parametrize(
    ("defender", "result", "points"),
    [
        ("u-greene", "1DR", 1),
        ("u-king", "2DR*", 2),
        ("u-king", "1Dr", 0),
        ("u-bayard-cav", "DR", 0),
    ],
)
def test_a_rout_scores_by_the_infantry_routed(defender, result, points):
    combat = Combat(CS, (), "", defenders=(defender,), defender_result=result)
    game = staged("sjw-2", combat=combat)
    victory.count_rout(game)
    assert kept(game).routs.get(US, 0) == points


@pytest.mark.parametrize(
    ("piece", "state", "taken"),
    [("c-hood", {}, True), ("c-hood", {"demoralized": 1}, False), ("c-f-lee-cav", {}, False)],
)
def test_13_0_only_steady_infantry_takes_control(piece, state, taken):
    game = staged("sjw-2", pieces={piece: {"place": "S2612", **state}})
    game.hooks.entered(game, game.find([piece]), "S2612", "march")
    assert (kept(game).control == {"S2612": CS}) == taken


def test_sjw_s6_banks_scores_each_turn_on_the_railroad():
    game = staged("sjw-6", pieces={"u-greene": "N3726", "u-williams-b": "N3825"})
    after = run(game, victory.Tally(), victory.Tally())
    assert victory.total(after.referee) == victory.total(game) - 4


def test_the_running_score_shows_every_line_and_its_worth():
    game = staged("sjw-1", alone=True, pieces={"c-winder": "S1418"})
    panel = next(p for p in game.rules.scene(game.position, None).panels() if p.id == "score")
    assert [row.cells[:2] for row in panel.blocks[0].rows] == [
        ("+16", "+16"),
        ("", "+9"),
        ("", "+2"),
        ("", "+1"),
        ("", "−1"),
    ]


def test_aga_adv_12_a_southern_county_needs_a_chain_to_fairfax():
    culpeper = {"u-sherman": "S1418", "u-keyes": "S1418"}
    chain = {"u-howard": "N2426", "u-davies": "N4124", "u-blenker": "N5017"}
    for pieces, points in ((culpeper, 23 - 10), (culpeper | chain, 23)):
        assert victory.total(staged("aga-6", "south-map", alone=True, pieces=pieces)) == points


def test_sjw_s5_a_surrounded_unit_scores_less():
    pieces = {"c-hood": "N3720", "u-king": "N3719", "u-ricketts": "N3721"}
    game = staged("sjw-5", alone=True, pieces=pieces, kept={"objective": "N3421"})
    assert victory.total(game) == 4
