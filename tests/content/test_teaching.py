"""The rules summaries, lessons and aims, held against the games that they describe."""

import ast
import gettext
import re
from functools import cache
from pathlib import Path

import pytest

import cvgame
from cvgame.content.faults import ContentError
from cvgame.content.folders import ASSETS, SCENARIOS
from cvgame.content.handbook import BRACKETS, Handbook
from cvgame.content.loader import Document, load
from cvgame.content.teaching import Summary, aims_of, lesson_of, sections_in, unaccented
from cvgame.engine.words import say, speak
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library, printed_setup

SECTION = r"((AGA|SJW) (adv )?)?([BS]\d+(\.\d+)*|(T\.\d+(\.\d+)*)|\d+(\.\d+)+E?)"
WHOLE = r"[2-9]|1\d"
"""Only For the People cites a chapter by its bare number."""
COMPUTED = {
    "gcacw": [
        *(f"{module} adv {n}.0" for module in ("AGA", "SJW") for n in (2, 6, 9)),
        *("AGA adv 11.0", "SJW adv 8.1", "SJW adv 8.2", "SJW adv 8.3"),
    ]
}
"""Sections that the code puts together as it runs."""


@cache
def scenarios(game):
    library = Library(GAMES)
    return [library.rules(name) for name in library.files() if name.startswith(f"{game}/")]


def book(game):
    return Handbook(scenarios(game)[0].about)


@cache
def code_of(game):
    files = (Path(cvgame.__file__).parent / "games" / game).rglob("*.py")
    return [node for path in files for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def cited_in_code(game):
    shape = f"{SECTION}|{WHOLE}" if game == "people" else SECTION
    texts = (n.value for n in code_of(game) if isinstance(n, ast.Constant) and type(n.value) is str)
    cited = (sections_in(text) for text in texts)
    return {s for found in cited if all(re.fullmatch(shape, s) for s in found) for s in found}


def values_of(data, key):
    if isinstance(data, dict) and key in data:
        yield data[key]
    for inner in data.values() if isinstance(data, dict) else data if type(data) is list else ():
        yield from values_of(inner, key)


def cited_in(path):
    return {s for rule in values_of(Document(path).data, "rule") for s in sections_in(str(rule))}


@pytest.fixture
def french():
    speak("fr", gettext.NullTranslations())
    yield
    speak("en", gettext.NullTranslations())


@pytest.mark.parametrize("game", GAMES)
def test_every_section_that_a_game_cites_leads_to_an_entry(game):
    books = [Handbook(rules.about) for rules in scenarios(game)]
    shared = cited_in_code(game) | {*COMPUTED.get(game, ())}
    for path in ASSETS.glob(f"c*/{game}*.yaml"):
        shared |= cited_in(path)
    assert len(shared) > 35
    # A section such as "AGA S7.14" comes up only in its own scenario.
    own = {s for s in shared if re.match(r"(\w+ )?S\d", s) or s.startswith(("15.", "16."))}
    assert sorted(s for s in shared - own if not books[0].has(s)) == []
    assert sorted(s for s in own if not any(each.at(s) for each in books)) == []
    lost = [
        (rules.about.id, section)
        for rules, each in zip(scenarios(game), books, strict=True)
        for section in cited_in(SCENARIOS / f"{rules.about.id}.yaml")
        | {option.rule for option in rules.about.optional_rules}
        if each.at(section) is None
    ]
    assert lost == []


@pytest.mark.parametrize(
    ("game", "citation", "words"),
    [
        ("valley", "6.21", "4 MP"),
        ("valley", "7.0, 8.0", "12 or more"),
        ("valley", "16.14", "Crushing Confederate victory"),
        ("gcacw", "7.1", "Prepared: 4 MP, +1"),
        ("gcacw", "AGA adv 7.0", "3 manpower"),
        ("gcacw", "SJW adv 7.0", "Chatham Bridge"),
        ("glory", "B10", "four times"),
        ("people", "5.10", "Alabama"),
        ("people", "5.1", "15 SP"),
        ("valour", "T.2.1", "4″"),
    ],
)
def test_a_section_leads_to_its_own_subject(game, citation, words):
    books = (Handbook(rules.about).at(citation) for rules in scenarios(game))
    assert words in next(filter(None, books)).text


def test_a_section_that_nothing_covers_leads_nowhere():
    assert [book("valley").at(each) for each in ("8.31", "99", "", "16.32")] == [None] * 4


@pytest.mark.parametrize("game", GAMES)
def test_cross_references_lead_somewhere(game):
    *articles, _ = (handbook := book(game)).articles
    cited = {each for article in articles for each in BRACKETS.findall(article.text)}
    sections = {each for each in cited if re.fullmatch(SECTION, each)}
    assert sections
    assert [each for each in sections if not handbook.has(each)] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_french_is_whole_and_has_the_same_figures(game):
    def figures(text):
        return sorted(re.findall(r"\d+", re.sub(r"(?<=\d)[, ](?=000)", "", text)))

    unlike = []
    for folder in ("rules", "lessons", "briefings"):
        data = Document(ASSETS / folder / f"{game}.yaml").data
        pairs = zip(values_of(data, "en"), values_of(data, "fr"), strict=True)
        unlike += [(en, fr) for en, fr in pairs if not fr or figures(en) != figures(fr)]
    assert unlike == []


@pytest.mark.parametrize("query", ["déroute", "DEROUTE", "  de\u0301ROUTE "])
def test_search_ignores_case_and_accents(french, query):
    assert book("valour").search(query)[0].title == "Tests de valeur et déroutes"


def test_search_wants_every_word_and_puts_a_section_first():
    valley = book("valley")
    assert [each.title for each in valley.search("burn potomac repair")] == ["Bridges and rails"]
    assert valley.search("§10.2")[0].title == "Supply in battle"
    assert valley.search("enemy's hex")[0].sections == ("8.3",)
    assert valley.search("(.*") == []
    assert len(unaccented("İß ﬁ Œuvre…")) == len("İß ﬁ Œuvre…")


def test_a_section_in_two_entries_is_a_fault(tmp_path):
    path = tmp_path / "summary.yaml"
    entry = "{sections: '1.1', title: A, text: B}"
    chapter = f"{{title: C, entries: [{entry}, {entry}]}}"
    path.write_text(f"{{kind: rules-summary, game: toy, note: N, chapters: [{chapter}]}}")
    with pytest.raises(ContentError, match="given twice"):
        load(path, Summary)


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_on_the_smallest_scenario_and_names_real_things(game):
    def size(rules):
        return rules.about.turns * sum(bool(each.place) for each in printed_setup(rules).pieces)

    lesson, smallest = lesson_of(game), min(scenarios(game), key=size)
    assert smallest.about.id == f"{game}/{lesson.scenario}"
    assert set(lesson.favourites) <= {piece.id for piece in printed_setup(smallest).pieces}
    named = {node.value for node in code_of(game) if isinstance(node, ast.Constant)}
    assert [step for step in lesson.by_step if step not in named] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_scenario_has_a_situation_aims_and_sources(game):
    for about in (rules.about for rules in scenarios(game)):
        assert say(about.summary), about.id
        assert list(aims_of(about.id)) == ["union", "confederate"], about.id
        assert about.victory, about.id
        assert len(about.provenance) >= 3, about.id


def test_an_owners_scenario_borrows_no_aims():
    assert [aims_of(name) for name in ("own/kernstown", "kernstown", "valley")] == [{}] * 3
