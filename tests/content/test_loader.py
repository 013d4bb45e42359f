import unicodedata
from typing import Literal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import Field

from cvgame.content.faults import ContentError
from cvgame.content.loader import Document
from cvgame.content.schema import DataFile, Model, Name, Prose, Source, words
from cvgame.engine.sides import Side
from cvgame.engine.words import Wording


class Unit(Model):
    name: Name
    at: Name
    side: Side = "union"
    combat_bonus: int = Field(0, le=3)
    fixed: bool = False


class Army(DataFile):
    kind: Literal["army"]
    title: Prose
    rule: Name
    source: Source
    points: dict[Side, int]
    units: tuple[Unit, ...] = Field(min_length=1)


CLEAN = """\
kind: army
game: toy
title: {en: The Ford, fr: Le Gué}
rule: 15.10
source: {origin: published source}
points: {union: 3}
units:
  - name: no
    at: 0110
    combat_bonus: +1
    fixed: no
  - {name: Frémont, at: 2207, side: confederate}
"""


@pytest.fixture
def document(tmp_path):
    def read(content):
        path = tmp_path / "army.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Document(path)

    return read


def faults(document, content):
    with pytest.raises(ContentError) as caught:
        document(content).parse(Army)
    return [str(fault).split("army.yaml:")[1].strip() for fault in caught.value.faults]


def test_text_stays_as_it_was_written(document):
    army = document(CLEAN).parse(Army)
    assert (army.rule, words(army.title)) == ("15.10", Wording("The Ford", "Le Gué"))
    assert [(u.name, u.at, u.combat_bonus, u.fixed) for u in army.units] == [
        ("no", "0110", 1, False),
        ("Frémont", "2207", 0, False),
    ]
    assert Army.model_validate(army.model_dump(mode="json")) == army


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\n"),
        unicodedata.normalize("NFD", CLEAN),
        f"---\n{CLEAN}---\n",
        CLEAN.replace("kind: army", "Kind: ARMY").replace("combat_bonus", "Combat bonus"),
        CLEAN.replace("union", "Union").replace("published source", "Published-Source"),
        CLEAN.replace("2207", "' 2207 '").replace("union: 3", 'union: "3"'),
        CLEAN.replace("{name: Frémont,", "{<<: {name: Frémont, at: 1},"),
    ],
    ids=range(14),
)
def test_files_as_people_save_them_give_the_same(document, content):
    assert document(content).parse(Army) == document(CLEAN).parse(Army)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("fixed", "fixd", "11: unknown key 'fixd'; did you mean fixed?"),
        ("fixed: no", "at: 0111", "11: 'at' is already on line 9"),
        ("fixed: no", "AT: 0111", "8: units: 'at' is given twice"),
        ("union: 3", "union: 3, Union: 4", "1: a key is given twice among union, Union"),
        ("fixed: no", "fixed: maybe", "11: fixed: expected yes or no, found 'maybe'"),
        ("+1", "1.5", "10: combat_bonus: expected a whole number, found '1.5'"),
        ("+1", "", "10: combat_bonus: expected a whole number, found nothing"),
        ("+1", "4", "10: combat_bonus: must be at most 3"),
        ("    at: 0110\n", "", "8: units: 'at' is missing"),
        ("confederate", "confederat", "12: side: unknown word 'confederat'; did you mean confed"),
        ("union: 3", "xyz: 3", "6: points: expected union / confederate, found 'xyz'"),
        ("fr: Le", "de: Le", "3: unknown key 'de'"),
        ("toy", "toy\nformat: 2", "3: format: this cvgame reads format 1, not 2"),
        ("    fixed", "\t\t\tfixed", "11: the depth of this tab is not clear"),
        ("15.10", "see: 15", "4: a colon is out of place"),
        ("rule: 15", "rule:15", "4: expected 'key: value'"),
        ("15.10", "`15`", "4: text that starts with `"),
        ("15.10", "*other", "4: nothing above is marked &other"),
        ("15.10", "!!python/object/apply:os.getcwd []", "4: tags are not read"),
        ("15.10", "15\x07", "4: remove the control character U+0007"),
        ("units:", "---\nunits:", "8: a file holds one document"),
        (CLEAN, "# nothing\n", "the file is empty"),
        (CLEAN, "PK\x03\x04\x00\x00", "this is not a text file"),
        (CLEAN, "- a", "1: expected keys with their values, found a list"),
    ],
    ids=range(24),
)
def test_a_fault_has_its_line_and_its_cause(document, old, new, fault):
    (found,) = faults(document, CLEAN.replace(old, new))
    assert found.startswith(fault)


def test_all_faults_come_in_one_pass_in_order(document):
    spoiled = CLEAN.replace("confederate", "x").replace("+1", "x").replace("published", "x")
    assert [fault.split(":")[0] for fault in faults(document, spoiled)] == ["5", "10", "12"]


def test_a_later_check_finds_the_line(document):
    read = document(CLEAN.replace("at: 0110", "At: 0110"))
    lines = [read.fault(("units", *rest), "").line for rest in ((), (0, "at"), (0, "side"), (1,))]
    assert lines == [7, 9, 8, 12]


def test_limits(document):
    laughs = "a0: &a0 [x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)
    )
    assert "more than 150000 values" in faults(document, laughs)[0]
    assert "nested more than 40" in faults(document, "[" * 50 + "]" * 50)[0]
    assert "nest" in faults(document, "[" * 100_000)[0]
    assert "nothing above" in faults(document, "a: &a [*a]")[0]
    assert "over 4 MB" in faults(document, "#" * 4_000_001)[0]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(
    st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("\n :-[]{},&*!|>'\"#?a0é", max_size=4)
)
def test_a_slip_gives_a_model_or_a_message(document, place, cut, typed):
    try:
        assert document(CLEAN[:place] + typed + CLEAN[place + cut :]).parse(Army).kind == "army"
    except ContentError as error:
        assert "army.yaml:" in str(error)
