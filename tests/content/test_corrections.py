"""Corrections of every kind, in all five games."""

import codecs
import re

import pytest

from cvgame.atlas.check import check as check_map
from cvgame.content.corrections import Correction, read_correction
from cvgame.content.faults import ContentError
from cvgame.content.folders import ASSETS, SCENARIOS
from cvgame.content.grids import chart_grids, rating_grids
from cvgame.content.naming import choose_item, item_names
from cvgame.content.ratings_csv import ratings_csv, read_ratings
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library, printed_setup

LIBRARY = Library(GAMES)


@pytest.fixture
def written(tmp_path):
    def written(game, body, encoding="utf-8"):
        path = tmp_path / "mine.yaml"
        path.write_bytes(f"kind: correction\ngame: {game}\n{body}".encode(encoding))
        return read_correction(path)

    return written


@pytest.fixture
def data(written):
    return lambda game, body: LIBRARY.data(game, written(game, body))


@pytest.fixture
def faults(data):
    def faults(game, body):
        with pytest.raises(ContentError) as caught:
            data(game, body)
        return [(fault.line - 2, say(fault.cause)) for fault in caught.value.faults]

    return faults


@pytest.mark.parametrize(
    ("scenario", "name", "rating", "piece", "figure"),
    [
        ("valley/sigel", "Imboden", "initiative", "imboden", 6),
        ("gcacw/aga-1", "aga / Jackson", "artillery", "c-jackson", 7),
        ("glory/zion-church", "chancellorsville / Perry", "strength", "Perry", 9),
        ("people/1862", "Halleck", "political", "Halleck", 9),
        ("valour/crossroads", "union / seasoned", "melee", "union-1-1", 7),
    ],
)
def test_a_rating_reaches_its_counter(written, scenario, name, rating, piece, figure):
    def figures(rules):
        found = next(each for each in printed_setup(rules).pieces if each.id == piece)
        return [found.counter.strength, *(value for _, value in found.counter.ratings)]

    draft = written(scenario.split("/")[0], f"ratings:\n  {name}: {{{rating}: {figure}}}")
    rules = LIBRARY.rules(scenario, draft=draft)
    assert str(figure) in figures(rules)
    assert str(figure) not in figures(LIBRARY.rules(scenario))
    assert piece in rules.owned.pieces
    assert len(rules.owned.pieces) <= 3
    assert rules.about.provenance[-1][:2] == ("mine", "owner")


def test_a_chart_cell_is_used_and_wears_a_dagger(written):
    draft = written("valley", "charts:\n  commitment / rows / 1 / 1: 50")
    rules = LIBRARY.rules("valley/sigel", draft=draft)
    assert rules.campaign.charts.commitment.rows[0][0] == 50
    charts = rules.owned.marked(rules.charts())
    cells = [say(cell) for chart in charts for row in chart.rows for cell in row]
    assert [cell[:2] for cell in cells if "†" in cell] == ["50"]


def test_a_cell_of_a_row_that_is_written_as_text(data):
    charts = data("gcacw", "charts: {results / defender / rows / 1 / 2: 1D}").whole("charts")
    assert charts["results"]["defender"]["rows"][0].split()[:3] == ["-", "1D", "-"]


def test_a_wrong_cell_in_such_a_row_is_refused(faults):
    assert faults("gcacw", "charts: {results / defender / rows / 1 / 2: 1 D}")[0][0] == 1


def test_a_table_is_replaced_and_a_turn_found_by_its_season(data):
    sheet = data("valour", "union: {fate: {replace: {ace: confusion}}}").parts["union"]
    assert sheet.fate == {"ace": "confusion"}
    charts = data("people", "charts: {turns: {1861 summer: {cards: 6}}}").parts["charts"]
    assert [turn.cards for turn in charts.turns[:2]] == [4, 6]


def test_a_set_up_is_changed_by_name(written):
    draft = written(
        "valley",
        """scenarios:
  sigel:
    forces:
      Winchester: {place: Berryville, commanders: {Sigel: 4, remove: Stahel}}
      remove: [Martinsburg]
      add: [{side: union, place: Romney, wagons: 1}]""",
    )
    rules = LIBRARY.rules("valley/sigel", draft=draft)
    union = {p.id: (p.place, p.strength) for p in printed_setup(rules).pieces if p.side == "union"}
    assert union["sigel"] == (rules.board.find("Berryville"), 4)
    assert union["union-wagon-3"][0] == "4915"
    assert not {"stahel", "union-depot-1"} & set(union)
    assert LIBRARY.rules("valley/mcdowell", draft=draft).about.provenance[-1].origin != "owner"


def test_a_card_a_space_and_links(written):
    draft = written(
        "people",
        """cards: {12: {ops: 1}}
spaces:
  richmond va: {resource: 3}
  add: {"Laurel, MD": {at: [5620, 840]}}
links:
  Washington - Baltimore: {rail: no}
  Laurel, MD - Baltimore, MD: {road: yes}""",
    )
    war = LIBRARY.rules("people/1862", draft=draft).war
    links = {place.id: dict(place.links) for place in war.board.facts()}
    assert (war.card_file.cards[12].ops, war.card_file.cards[12].origin) == (1, "owner")
    assert war.board.spaces["Richmond, VA"].resource == 3
    assert "Baltimore, MD" not in links["Washington, DC"]
    assert links["Laurel, MD"] == {"Baltimore, MD": ("road",)}


@pytest.mark.parametrize(
    ("game", "name", "place"),
    [
        ("valley", "0110", "0110"),
        ("valley", "staunton", "2207"),
        ("gcacw", "n4124", "N4124"),
        ("gcacw", "N 4124", "N4124"),
        ("gcacw", "S4101", "N4124"),
        ("glory", "F-3817", "F3817"),
    ],
)
def test_a_hex_however_it_is_written(data, game, name, place):
    terrain = {"valley": "Mountain", "gcacw": "Swamp", "glory": "Marsh"}[game]
    board = data(game, f"HEXES:\n  {name} :  {{ Terrain: {terrain} }}").board
    assert board.terrain[place] == terrain.lower() != LIBRARY.data(game).board.terrain[place]


def test_a_route_is_cut_and_mended_under_its_name(data):
    cut = data("valley", "hexsides: {4524-4525: {pike: no}}")
    assert "pike" not in cut.board.features("4524", "4525")
    assert "pike" in cut.board.features("4524", "4423")
    mended = cut.corrected(Correction("valley", "z").set(("hexsides", "4525-4524", "pike"), True))
    assert set(mended.board.routes) == set(LIBRARY.data("valley").board.routes)


def test_the_sides_of_a_river_join_in_any_order(data):
    sides = "{0201-0202: {creek: Mill Run}, 0202-0103: {creek: yes}, 0202-0102: {creek: yes}}"
    waters = data("valley", f"hexsides: {sides}").board.waters
    (run,) = set(waters) - set(LIBRARY.data("valley").board.waters)
    assert (run.name, len(run.sides)) == ("Mill Run", 3)


def test_a_wall_shelters_the_first_hex_only(data):
    board = data("glory", "hexsides: {F-3817 - F-3818: {stone wall: yes, bad ford: Kay’s}}").board
    assert "stone wall" in board.shelter("F3817", "F3818")
    assert "stone wall" not in board.shelter("F3818", "F3817")
    assert "ford" in board.features("F3818", "F3817")


def test_a_town_moves_with_its_name(written):
    rules = LIBRARY.rules(
        "valley/sigel", draft=written("valley", "hexes: {2208: {name: Staunton}}")
    )
    assert "2207" not in rules.board.sites
    assert {"2208"} == {p.place for p in printed_setup(rules).pieces} & {"2207", "2208"}


def test_all_the_faults_come_in_one_pass(faults):
    body = """ratings:
  Jakson: {bonus: 2}
  Ewell: {bonus: 99, comand: 2}
hexes:
  2207: {terrain: hil}
  Staunton: {Terrain: hill}
hexsides:
  2207-2209: {road: yes}
chart: {a: 1}"""
    found = faults("valley", body)
    assert found[:5] == [
        (2, "unknown unit 'Jakson'; did you mean Jackson?"),
        (3, "unknown rating 'comand'; did you mean command?"),
        (3, "bonus: must be at most 9"),
        (5, "unknown terrain 'hil'; did you mean hill?"),
        (6, "'Staunton / Terrain' is already on line 7"),
    ]
    assert found[5][1].startswith("2207 does not touch 2209")
    assert found[6] == (9, "unknown key 'chart'; did you mean charts?")


def test_an_ambiguous_name_lists_its_meanings(faults):
    ((_, cause),) = faults("glory", "ratings: {fredericksburg / Wilcox: {strength: 3}}")
    assert "'fredericksburg / Wilcox a', 'fredericksburg / Wilcox b'" in cause


def test_the_game_checks_what_is_corrected(faults):
    ((line, cause),) = faults("valley", "charts:\n  railroads:\n    union: B&O Railway")
    assert (line, cause[:16]) == (3, "unknown railroad")


def test_names_survive_what_an_upgrade_adds_and_removes():
    foot, horse = {"name": "Thomas", "arm": "infantry"}, {"name": "Thomas", "arm": "cavalry"}
    for items in ([foot, horse], [{"name": "New"}, horse, foot], [horse]):
        names = item_names(items)
        assert items[names.index(choose_item("thomas cavalry", items, names))] is horse


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(written, encoding):
    body = 'TITLE: Boîte\r\nRatings :\r\n  "  JACKSON ": {Initiative: "5"}\r\n'
    edition = LIBRARY.data("valley", draft := written("Valley", body, encoding))
    assert draft.title == "Boîte"
    assert edition.parts["counters"].campaigns[0].commanders[0].initiative == 5


@pytest.mark.parametrize("game", GAMES)
def test_every_cell_of_the_grids_can_be_corrected(game):
    shipped = LIBRARY.data(game)
    grids = (*rating_grids(shipped), *chart_grids(shipped))
    cells = [cell for grid in grids for row in grid.rows for cell in row.cells if cell]
    draft = Correction(game, "same").update({cell.address: cell.value for cell in cells})
    same = LIBRARY.data(game, draft)
    assert same.parts == shipped.parts
    assert set(same.owned) == {cell.address for cell in cells}
    assert rating_grids(same)[0].rows[0].cells[0].owned


@pytest.mark.parametrize("game", GAMES)
def test_no_grid_is_headed_by_a_key_of_the_files(game):
    edition = LIBRARY.data(game)
    grids = chart_grids(edition)
    addresses = (c.address for grid in grids for row in grid.rows for c in row.cells if c)
    keys = {key for address in addresses for key in address if "_" in key or "-" in key}
    shown = {say(h) for grid in grids for h in (*grid.columns, *(row.name for row in grid.rows))}
    assert not {key for key in keys if key.islower() and key in " ".join(shown).lower()} - {
        "stand-off"
    }


def test_the_ratings_open_on_the_scenarios_own_counters():
    rules, edition = LIBRARY.rules("glory/zion-church"), LIBRARY.data("glory")
    first = rating_grids(edition, edition.box.counters_of(rules.data))[0]
    assert say(first.title) == "Chancellorsville: Units"
    assert {row.cells[0].address[1] for row in first.rows} == {"chancellorsville"}
    assert "Semmes a" in [row.name for row in first.rows]


@pytest.mark.parametrize("game", GAMES)
def test_exported_ratings_come_back_unchanged(game, tmp_path):
    (path := tmp_path / "r.csv").write_bytes(ratings_csv(LIBRARY.data(game)))
    assert read_ratings(path, LIBRARY.data(game), Correction(game, "r")).changes == {}


@pytest.mark.parametrize(
    "content",
    [
        b"counter,initiative,bonus\nJackson,5,3\nEwell,,\n",
        "Généraux\r\n\r\n;;\r\nCOUNTER ; Bonus; Initiative\r\n;;\r\n jackson ;3,0;5,0\r\n".encode(
            "cp1252"
        ),
        codecs.BOM_UTF16_LE
        + 'counter\tinitiative\t\n"1862 / Jackson"\t"+5"\t\n'.encode("utf-16-le"),
    ],
)
def test_a_spreadsheet_however_it_is_saved(content, tmp_path):
    (path := tmp_path / "r.csv").write_bytes(content)
    read = read_ratings(path, LIBRARY.data("valley"), Correction("valley", "r"))
    assert read.changes == {("ratings", "1862", "Jackson", "initiative"): 5}


def test_a_spreadsheets_faults_come_together(tmp_path):
    rows = 'counter,bonus,rnak\nJakson,1\nEwell,"1,5"\newell,1\nAshby,1,,7\n,2\n'
    (path := tmp_path / "r.csv").write_text(rows)
    with pytest.raises(ContentError) as caught:
        read_ratings(path, LIBRARY.data("valley"), Correction("valley", "r"))
    assert [(fault.line, say(fault.cause)) for fault in caught.value.faults] == [
        (1, "unknown column 'rnak'; did you mean rank?"),
        (2, "unknown unit 'Jakson'; did you mean Jackson?"),
        (3, "bonus: expected a whole number, found '1,5'"),
        (4, "'ewell' is already on line 3"),
        (5, "'7' stands in a column with no heading"),
        (6, "this row names no counter"),
    ]


@pytest.mark.parametrize("name", ["../sheet.yaml", "{outside}", "link.yaml"])
def test_a_scenario_reaches_no_file_outside_its_folder(name, tmp_path):
    outside, folder = tmp_path / "sheet.yaml", tmp_path / "inside"
    outside.write_bytes(GAMES["valour"].box.parts["union"].path.read_bytes())
    folder.mkdir()
    (folder / "link.yaml").symlink_to(outside)
    text = (SCENARIOS / "valour" / "crossroads.yaml").read_text(encoding="utf-8")
    text = text.replace("sheet: union", f"sheet: '{name.format(outside=outside)}'")
    (folder / "fight.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(ContentError, match="must be a file in the same folder"):
        LIBRARY.rules(str(folder / "fight.yaml"))


def test_the_manuals_examples_are_sound(tmp_path):
    manual = (SCENARIOS.parent / "docs" / "corrections.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 5
    scenarios = {"valley": "sigel", "glory": "zion-church", "gcacw": "aga-4", "people": "1862"}
    for example in examples:
        (path := tmp_path / "example.yaml").write_text(example, encoding="utf-8")
        draft = read_correction(path)
        rules = LIBRARY.rules(f"{draft.game}/{scenarios[draft.game]}", draft=draft)
        assert rules.about.provenance[-1].origin == "owner"
        marks = LIBRARY.data(draft.game, draft).layers[-1].marks
        assert [mark for mark in marks if mark.before == mark.after] == []


def test_a_map_reaches_no_borders_outside_its_folder(tmp_path):
    source = (ASSETS / "maps" / "gcacw.yaml").read_text(encoding="utf-8")
    outside = ASSETS / "maps" / "gcacw-counties.geojson"
    (path := tmp_path / "map.yaml").write_text(source.replace(outside.name, str(outside)), "utf-8")
    with pytest.raises(ContentError, match="must be a file in the same folder"):
        check_map(path)
