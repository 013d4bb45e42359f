import re
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from cvgame.engine.chronicle import Chronicle
from cvgame.engine.events import log_line
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.sheets import report_maps
from cvgame.sheets.report import write_report
from cvgame.storage import saves
from cvgame.storage.library import Library
from tests.toy.game import FORD, LIBRARY, act, in_battle, play

MARKUP = '"><script>alert(1)</script> & {x}'


class Report(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.words = [], []
        self.source = Path(path).read_text(encoding="utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words.append(data)

    @property
    def maps(self):
        return [each["aria-label"] for _, each in self.tags if each.get("class") == "map"]

    def line(self, style):
        points = re.search(f'<g class="{style}">(.*?)</g>', self.source)[1]
        return [int(value) for value in re.findall(r"<title>(.*?)</title>", points)]


@pytest.fixture(autouse=True)
def bare_ground(monkeypatch):
    """Painting it would take most of every test's time."""
    monkeypatch.setattr(report_maps, "NARROWEST", 200)
    monkeypatch.setattr(report_maps, "WIDEST", 200)
    monkeypatch.setattr(
        report_maps, "map_picture", lambda *_: QImage(200, 150, QImage.Format_RGB32)
    )


def test_a_report_has_the_verdict_each_turns_map_and_the_score(cvgame):
    """The Union leads by 5 to 3, and Grey loses a point on turn 1."""
    match = act(in_battle(), "roll", (6,))
    while match.decision:
        act(match, "pass")
    saves.save(match, Path("a.cvgame"), {})
    assert cvgame("report a.cvgame -o a.html") == (0, "", "")
    report = Report("a.html")
    assert {"Result: union", "Time is up. (rule 4)"} <= set(report.words)
    assert report.maps == ["The start", *(f"Turn {n}" for n in range(1, 7))]
    assert report.line("score") == [2, 3, 3, 3, 3, 3, 3]
    links = [each[key] for _, each in report.tags for key in ("href", "src") if key in each]
    assert len(links) == 15 and all(link.startswith(("data:image/", "#")) for link in links)


def test_it_holds_a_sides_secrets_only_when_asked(cvgame):
    saves.save(in_battle("hold", "charge"), Path("a.cvgame"), {})
    cvgame("report a.cvgame -o public.html")
    cvgame("report a.cvgame -o own.html --as confederate")
    public, own = Report("public.html"), Report("own.html")
    assert "The game is not finished" in public.words and "Will " not in public.source
    assert "Will charge." in own.words and "Will hold." not in own.words


def test_players_text_stays_text(tmp_path):
    source = FORD.read_text(encoding="utf-8").replace("The Ford", f"'{MARKUP}'")
    (tmp_path / "mine.yaml").write_text(source.replace("Navy", f"'{MARKUP}'"), encoding="utf-8")
    match = act(LIBRARY.open(str(tmp_path / "mine.yaml"), 1), f"march:{MARKUP}", ("0103",))
    write_report(match, {"union": MARKUP}, None, tmp_path / "a.html")
    report = Report(tmp_path / "a.html")
    assert {MARKUP, f"{MARKUP} marches.", f"Union: {MARKUP}"} <= set(report.words)
    assert "script" not in dict(report.tags)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("toy/ford -o a.html", "give a save"),
        ("a.cvgame -o a.cvgame", "must end in .html"),
        ("a.cvgame -o nowhere/a.html", "cannot be written"),
    ],
)
def test_bad_input_is_explained(cvgame, line, cause):
    saves.save(in_battle(), Path("a.cvgame"), {})
    status, _, message = cvgame(f"report {line}")
    assert status == 2 and cause in message and not Path("a.html").exists()


@pytest.mark.parametrize(
    ("scenario", "actions"),
    [
        ("valley/port-republic", 80),
        ("gcacw/sjw-7", 80),
        ("people/1861", 150),
        ("glory/salem-church", 80),
        ("valour/crossroads", 80),
    ],
)
def test_every_games_log_is_told_once_and_in_order(scenario, actions, tmp_path):
    match = play(Library(GAMES).open(scenario, 1), actions)
    write_report(match, {}, None, tmp_path / "a.html")
    report = Report(tmp_path / "a.html")
    logs = "".join(re.findall(r"<details>.*?</details>", report.source, re.S))
    told = [unescape(line) for line in re.findall(r"<span>(.*?)</span>", logs, re.S)]
    assert told == [log_line(event) for _, event in match.events(None)]
    turns = match.view(None).scene.clock().turn
    assert len(report.maps) == len(report.line("union")) == turns + 1
    assert say(match.rules.loss_measure) in report.words


def test_for_the_people_counts_the_points_that_leave_the_map():
    match = play(Library(GAMES).open("people/1861", 3), 200)
    chronicle, checked = Chronicle(match), 0
    for index, record in enumerate(match.history):
        kinds = {event.kind for event in record.events}
        if "loss" in kinds and not kinds & {"arrival", "card"}:
            before, after = (chronicle.view(at, None).pieces for at in (index - 1, index))
            gone = sum(p.strength for p in before) - sum(p.strength for p in after)
            assert sum(chronicle.summary(index - 1, index, None).change.losses.values()) == gone
            checked += gone
    assert checked


@pytest.mark.parametrize("scenario", ["valley/sigel", "glory/salem-church"])
def test_where_a_goal_decides_no_score_is_given(scenario, tmp_path):
    write_report(play(Library(GAMES).open(scenario, 1), 150), {}, None, tmp_path / "a.html")
    words = " ".join(Report(tmp_path / "a.html").words)
    assert "came nearer to winning" in words
    assert "score" not in words.replace(".score", "").lower()
