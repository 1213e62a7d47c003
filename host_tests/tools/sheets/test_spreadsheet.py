import csv
import io
import json
import sys
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from euchre_keeper.books import collection
from euchre_keeper.cli import main
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import name_list, spreadsheet

HEADER = ["date", "north", "south", "east", "west", "ns_score", "ew_score"]
GAME = [date(2025, 3, 4), "Zoë", "O’Neil", 'Al "Ace"', "Roy, Di", 10.0, 7]
LATER = [date(2025, 3, 11), *GAME[1:5], 4, 10]
NOTES = [["Bring a snack"]]


def xlsx(path, **tabs):
    book = Workbook()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(path)
    return path


def ods(path, rows):
    def cell(value):
        if isinstance(value, str):
            kind = '"string"'
        elif isinstance(value, date):
            kind = f'"date" office:date-value="{value}"'
        else:
            kind = f'"float" office:value="{value}"'
        text = f"<text:p>{value}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Games">{body}</table:table>'
    with ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    return path


def text(path, rows, encoding):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    path.write_bytes(file.getvalue().encode(encoding))
    return path


SAVES = {
    "xlsx": lambda folder, rows: xlsx(folder / "a.xlsx", Games=rows),
    "ods": lambda folder, rows: ods(folder / "a.ods", rows),
    "Windows-1252": lambda folder, rows: text(folder / "a.csv", rows, "cp1252"),
    "UTF-16": lambda folder, rows: text(folder / "a.txt", rows, "utf-16"),
    "CSV named as a workbook": lambda folder, rows: text(folder / "a.xls", rows, "utf-8"),
}


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_a_sheet_gives_the_same_game_however_it_is_saved(tmp_path, save):
    run("import", save(tmp_path, [HEADER, GAME]), "--collection", tmp_path)
    (record,) = collection.read(tmp_path).values()
    state = record.game.state
    assert (record.date, state.score) == ("2025-03-04", (10, 7))
    assert state.players == ("Zoë", 'Al "Ace"', "O’Neil", "Roy, Di")


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_a_list_gives_the_same_names_however_it_is_saved(tmp_path, save):
    rows = [["No", "Member"], [1, "Zoë"], [2, "O’Neil"]]
    assert name_list.read(save(tmp_path, rows)) == ["Zoë", "O’Neil"]


@pytest.mark.parametrize(
    "lines",
    [
        "Member\nAnn\nBo",
        "MEMBERS:\nAnn\nBo",
        "Full name\nAnn\nBo",
        "Club members\n\nName\nAnn\nBo",
        "Member,Name\nyes,Ann\nno,Bo",
        "Name,Status\nAnn,Member\nBo,Guest",
    ],
)
def test_a_heading_is_not_a_player(tmp_path, lines):
    (tmp_path / "a.csv").write_text(lines, "utf-8")
    assert name_list.read(tmp_path / "a.csv") == ["Ann", "Bo"]


def test_text_in_another_encoding_is_refused_and_not_read_with_holes(tmp_path, monkeypatch):
    # An ordinary install has no library of statistics for UnicodeDammit to fall back on.
    monkeypatch.setattr("bs4.dammit.chardet_module", None)
    (tmp_path / "a.txt").write_bytes("Ann\nŤažký".encode("cp1250"))
    with pytest.raises(UserError, match="is not text in UTF-8, UTF-16 or Windows-1252"):
        name_list.read(tmp_path / "a.txt")


def test_a_column_that_calls_people_members_is_not_their_names(tmp_path):
    (tmp_path / "a.csv").write_text("Ann,Member\nBo,Member", "utf-8")
    with pytest.raises(UserError, match="several columns"):
        name_list.read(tmp_path / "a.csv")


def test_a_workbook_reads_as_clean_text_with_each_cell_in_its_place(tmp_path):
    book = xlsx(tmp_path / "a.xlsx", Games=[[], [None, "Two\nlines"], [], [None, 10.0, GAME[0]]])
    found = spreadsheet.rows(spreadsheet.text_of(book, 100_000, "is too large"), "\t")
    assert list(found) == [(2, ["", "Two lines", ""]), (4, ["", "10", "2025-03-04"])]


def test_the_only_tab_with_results_is_read_and_the_others_are_named(tmp_path):
    done = run("score", xlsx(tmp_path / "a.xlsx", Notes=NOTES, March=[HEADER, GAME]), "--json")
    assert json.loads(done.stdout)["score"] == [10, 7]
    assert "Reading the tab 'March', and not 'Notes'" in done.stderr


def test_tabs_of_results_are_imported_one_at_a_time_and_none_replaces_another(tmp_path):
    book = xlsx(tmp_path / "a.xlsx", One=[HEADER, GAME], Notes=NOTES, Two=[HEADER, LATER])
    take = ("import", book, "--collection", tmp_path, "--replace")
    assert "several tabs: 'One', 'Two'. Name one" in run(*take).stderr
    assert "Its tabs are 'One', 'Notes', 'Two'" in run(*take, "--tab", "Three").stderr
    assert [run(*take, "--tab", tab).exit_code for tab in ("one", "Two")] == [0, 0]
    days = [record.date for record in collection.read(tmp_path).values()]
    assert days == ["2025-03-04", "2025-03-11"]


def test_names_are_read_from_the_tab_that_is_asked_for(tmp_path):
    book = xlsx(tmp_path / "a.xlsx", Old=[["Ann"]], New=[["Bo"]])
    run("players", "--file", book, "--tab", "New", "--flash", tmp_path / "flash")
    assert run("players", "--flash", tmp_path / "flash").stdout.split() == ["Bo"]


def test_a_small_workbook_that_unpacks_past_the_limit_is_refused(tmp_path):
    book = xlsx(tmp_path / "a.xlsx", Names=[["Ann"]])
    with ZipFile(book, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet9.xml", " " * 41_000_000)
    with pytest.raises(UserError, match="too large"):
        name_list.read(book)


def test_a_workbook_that_repeats_one_long_cell_past_the_limit_is_refused(tmp_path):
    with pytest.raises(UserError, match="too large"):
        name_list.read(xlsx(tmp_path / "a.xlsx", Names=[["Ann" * 10_000]] * 40))


@pytest.mark.parametrize("kept", [4, 100, 3000, -30])
def test_a_workbook_that_was_cut_short_is_refused_with_a_remedy(tmp_path, kept):
    book = xlsx(tmp_path / "a.xlsx", Names=[["Ann"]])
    book.write_bytes(book.read_bytes()[:kept])
    with pytest.raises(UserError, match="cannot be opened as a workbook .* save it again"):
        name_list.read(book)


def test_a_formula_that_failed_is_not_taken_for_an_empty_seat(tmp_path):
    path = xlsx(tmp_path / "club.xlsx", Games=[HEADER, [GAME[0], "#REF!", *GAME[2:]]])
    done = CliRunner().invoke(main, ["score", str(path)])
    assert (done.exit_code, done.stdout) == (1, "")
    assert "line 2: a formula has given #REF!" in done.stderr


def test_a_computer_that_cannot_read_workbooks_asks_for_csv(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    path = xlsx(tmp_path / "club.xlsx", Games=[HEADER, GAME])
    assert "save it as CSV" in CliRunner().invoke(main, ["score", str(path)]).stderr
