"""The sections that a game cites and a soak never logged, each with a test in which it fires.

    python -m pytest tests/games -p tests.soak.witness --witness=WITNESS
    python -m tests.soak.sections LEDGER WITNESS...

A test is *about* a section if it is named for it (test_5_36_...) or gives it as a string. Such a
test is preferred, and a refusal that nobody met counts in no other. A scenario's rule may act
without ever being cited, as one that changes a rating does; then a test named for it, which
checks its *effect*, will do. The command exits with 1 if a section has no test.

A citation only *describes* if it heads a scenario or a docstring, lies in a briefing, a chart card
or a printed kit, or labels an optional rule or a legend. A section that has no other cannot reach
the log. These are listed apart, each with a test *named* for it if any. Comments are not read.
"""

import argparse
import ast
import json
import re
from functools import cache
from pathlib import Path

import cvgame.games
from cvgame.content.folders import ASSETS
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.soak.run import read
from tests.soak.witness import TESTS, WAYS

SECTION = re.compile(r"((AGA|SJW) (adv )?)?([ST]\.?)?\d+(\.\d+)+|B\d+")
IN_DATA = re.compile(r"""(^)?\brule: *["']?([^"',}\n]+)""", re.MULTILINE)
PAGES = ("briefing.py", "chart_cards.py", "kit.py")
LABELS = ("OptionalRule", "Entry")
CODE, DATA, DESCRIPTION = "code", "data", "description"
EFFECT, NAMED = "effect", "named"


def in_code(node, use):
    match node:
        case ast.Expr(value=ast.Constant(value=str(docstring))):
            if found := SECTION.match(docstring):
                yield found[0], DESCRIPTION
            return
        case ast.Constant(value=str(text)) if SECTION.fullmatch(text):
            yield text, use
        case ast.Call(func=ast.Name(id=name)) if name in LABELS:
            use = DESCRIPTION
    for child in ast.iter_child_nodes(node):
        yield from in_code(child, use)


def citations(game):
    for path in (Path(cvgame.games.__file__).parent / game).rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        yield from in_code(tree, DESCRIPTION if path.name in PAGES else CODE)
    files = [path for name, path in Library(GAMES).files().items() if name.startswith(f"{game}/")]
    for path in (*files, *ASSETS.glob(f"charts/{game}.yaml")):
        for found in IN_DATA.finditer(path.read_text(encoding="utf-8")):
            yield found[2].strip(), DATA if found[1] is None else DESCRIPTION


def cited(game):
    """Each section, with the kinds of place that cite it."""
    sections = {}
    for section, use in citations(game):
        sections.setdefault(section, set()).add(use)
    return sections


@cache
def strings(file):
    """Those in each function of a test file, its parameters included."""
    tree = ast.parse((TESTS.parent / file).read_text(encoding="utf-8"))
    return {
        function.name: {n.value for n in ast.walk(function) if isinstance(n, ast.Constant)}
        for function in tree.body
        if isinstance(function, ast.FunctionDef)
    }


def bearing(test, section):
    """2 if the test is named for the section, 1 if it gives it as a string, and otherwise 0."""
    file, _, name = test.partition("[")[0].partition("::")
    stem = re.sub(r"\W", "_", section.lower().removesuffix(".0"))
    if re.match(rf"test_(\w+_and_)?{stem}_(0_)?(?!\d)", name):
        return 2
    return int(section in strings(file).get(name, ()))


def evidence(section, uses, tests):
    """The best test and the way in which it shows the section; None if none does."""
    found = []
    for case, fired in tests.items():
        test, about, way = case, bearing(case, section), fired.get(section)
        if way is None and about == 2 and CODE not in uses:
            test, way = test.partition("[")[0], EFFECT if DATA in uses else NAMED
        if way and (about or way != "barred"):
            unseen = way in ("barred", EFFECT, NAMED)
            rank = not about, unseen, -about, (*WAYS, EFFECT, NAMED).index(way), test
            found.append((rank, test, way if about else f"{way}, in passing"))
    return min(found)[1:] if found else None


def report(game, logged, tests):
    """Print a game's list, and return how many of its sections lack a test."""
    silent = sorted((s, uses) for s, uses in cited(game).items() if s not in logged)
    shown = {section: evidence(section, uses, tests) for section, uses in silent}
    apart = [section for section, uses in silent if uses == {DESCRIPTION}]
    live = [section for section in shown if section not in apart]
    print(f"{game}: {len(logged)} sections logged, {len(live)} not, {len(apart)} only described")
    for heading, sections, lacking in (("never logged", live, "NO TEST"), ("described", apart, "")):
        print(f" {heading}:")
        for section in sections:
            test, way = shown[section] or (lacking, "")
            print(f"  {section:13}{way:21}{test}".rstrip())
    return sum(shown[section] is None for section in live)


def main(arguments=None):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("ledger", type=Path)
    parser.add_argument("witness", type=Path, nargs="+")
    given = parser.parse_args(arguments)
    games, tests, unshown = read(given.ledger), {}, 0
    for path in given.witness:
        tests |= json.loads(path.read_text(encoding="utf-8"))
    for game in GAMES:
        own = (each for each in games if each["scenario"].startswith(f"{game}/"))
        logged = {section for each in own for section in each.get("rules_used", ()) if section}
        folder = f"tests/games/{game}/"
        unshown += report(game, logged, {t: f for t, f in tests.items() if t.startswith(folder)})
    raise SystemExit(unshown > 0)


if __name__ == "__main__":
    main()
