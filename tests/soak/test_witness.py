"""The list of sections that never fired counts only what a player would have met."""

import ast

import pytest

from tests.games.valour.kit import NORTH, Table, area, cs, us
from tests.soak import sections
from tests.soak.sections import CODE, DATA, DESCRIPTION
from tests.soak.witness import watch

FILE = "tests/games/people/test_sections.py"
NAMED = f"{FILE}::test_6_12_a_general_does_not_sail_without_sp"
OTHER = f"{FILE}::test_7_2_a_led_force_may_try_to_retreat_before_combat[stand]"


def test_the_witness_tells_how_each_section_fired(monkeypatch):
    fired = watch(monkeypatch)
    table = Table(us(50, 50), cs(50, 60, facing=NORTH), terrain=[area("field", 50, 59, 20, 6)])
    assert (table.start("fire").pick("fire", "c1").asked, fired["5.1"]) == ("5.1", "asked")
    table.refusal(table.take, "nothing")
    assert fired["5.1"] == "refused"
    table.pick("volley", "u1")
    assert (fired["8.1.5"], fired["T.2.2"], "8.1.4" in fired) == ("logged", "modifier", False)


def test_docstrings_and_labels_only_describe():
    source = '"""1.1: a rule."""\nOptionalRule("a", "2.2")\nRefusal("3.3", "see 4.4")  # 5.5'
    found = dict(sections.in_code(ast.parse(source), CODE))
    assert found == {"1.1": DESCRIPTION, "2.2": DESCRIPTION, "3.3": CODE}


def test_a_scenarios_heading_describes_and_its_special_rules_do_not():
    cited = sections.cited("valley")
    assert (cited["15.2"], cited["15.21"]) == ({DESCRIPTION}, {DATA})


@pytest.mark.parametrize(
    ("uses", "tests", "expected"),
    [
        ({CODE}, {OTHER: {"6.12": "logged"}, NAMED: {"6.12": "asked"}}, (NAMED, "asked")),
        ({CODE}, {OTHER: {"6.12": "logged"}}, (OTHER, "logged, in passing")),
        ({CODE}, {OTHER: {"6.12": "barred"}}, None),
        ({CODE}, {NAMED: {}}, None),
        ({DATA}, {NAMED: {}}, (NAMED, "effect")),
    ],
)
def test_what_counts_as_evidence(uses, tests, expected):
    assert sections.evidence("6.12", uses, tests) == expected


def test_a_section_without_a_test_fails_the_command(tmp_path, capsys):
    (tmp_path / "witness").write_text("{}", encoding="utf-8")
    with pytest.raises(SystemExit, match="True"):
        sections.main([str(tmp_path / "no ledger"), str(tmp_path / "witness")])
    assert "NO TEST" in capsys.readouterr().out
