"""Error cells, merged cells, hidden tabs and sheer size, in each kind of workbook."""

import json
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import xlwt
from click.testing import CliRunner

from euchre_keeper.cli import main
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import name_list, spreadsheet

ABOVE = object()  # a cell that is merged with the one above it
HEADER = ["north", "south", "east", "west", "ns_score", "ew_score"]
GAME = ["Ann", "Cy", "Bo", "Di", 10, 7]


def cells(rows):
    """Each cell's row, column, value and height."""
    for top, row in enumerate(rows):
        for column, value in enumerate(row):
            height = 1
            while top + height < len(rows) and rows[top + height][column : column + 1] == [ABOVE]:
                height += 1
            if value is not ABOVE and value != "":
                yield top, column, value, height


def xlsx(folder, **tabs):
    book = openpyxl.Workbook()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        tab.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row, column, value, height in cells(rows):
            tab.cell(row + 1, column + 1, value)
            if height > 1:
                tab.merge_cells(None, row + 1, column + 1, row + height, column + 1)
    book.save(folder / "a.xlsx")
    return folder / "a.xlsx"


def xls(folder, **tabs):
    book = xlwt.Workbook()
    for name, rows in tabs.items():
        tab = book.add_sheet(name)
        tab.visibility = int(name == "Hidden")
        for row, column, value, height in cells(rows):
            if str(value).startswith("#"):
                tab.row(row).set_cell_error(column, value.replace("#N/A", "#N/A!"))
            elif height > 1:
                tab.write_merge(row, row + height - 1, column, column, value)
            else:
                tab.write(row, column, value)
    book.save(folder / "a.xls")
    return folder / "a.xls"


def ods_cell(value, height):
    if value is ABOVE:
        return "<table:covered-table-cell/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    if str(value).startswith("#"):  # as LibreOffice writes it
        kind += ' office:string-value="" calcext:value-type="error"'
    start = f'table:table-cell table:number-rows-spanned="{height}" office:value-type={kind}'
    return f"<{start}><text:p>{value}</text:p></table:table-cell>"


def ods(folder, **tabs):
    tables = ""
    for name, rows in tabs.items():
        heights = {(row, column): height for row, column, _, height in cells(rows)}
        tables += f'<table:table table:name="{name}" table:style-name="{name}">'
        for top, row in enumerate(rows):
            body = [ods_cell(value, heights.get((top, at), 1)) for at, value in enumerate(row)]
            tables += f"<table:table-row>{''.join(body)}</table:table-row>"
        tables += "</table:table>"
    return ods_of(folder, tables)


def ods_of(folder, tables):
    styles = (
        '<office:automatic-styles><style:style style:name="Hidden" style:family="table">'
        '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
    )
    body = f"{styles}<office:spreadsheet>{tables}</office:spreadsheet>"
    with ZipFile(folder / "a.ods", "w", ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f"<office:document-content>{body}</office:document-content>")
    return folder / "a.ods"


@pytest.fixture(params=[xlsx, xls, ods])
def save(request, tmp_path):
    return lambda **tabs: request.param(tmp_path, **tabs)


def score(path):
    return CliRunner().invoke(main, ["score", str(path), "--json"], catch_exceptions=False)


def rows_in(path):
    text = spreadsheet.text_of(path, 100_000, "is too large")
    return [cells for _, cells in spreadsheet.rows(text, "\t")]


@pytest.mark.parametrize("error", ["#REF!", "#DIV/0!", "#N/A"])
def test_a_score_whose_formula_failed_is_named_and_is_no_bye(save, error):
    done = score(save(Cards=[["Name", "Round 1", "Round 2"], ["Ann", 5, 6], ["Bo", error, 7]]))
    assert (done.exit_code, done.stdout) == (1, "")
    assert f"line 3: a formula has given {error}" in done.stderr


def test_a_formula_that_failed_is_not_a_name(save):
    with pytest.raises(UserError, match="line 3: a formula has given #REF!"):
        name_list.read(save(Names=[["Name"], ["Ann"], ["#REF!"]]))


def test_partners_share_a_score_that_is_merged_over_their_rows(save):
    book = save(Cards=[[], ["", "Ann", 8], ["", "Cy", ABOVE], ["", "Bo", ""], ["", "Di", 5]])
    assert [row[1:] for row in rows_in(book)] == [
        ["Ann", "8"],
        ["Cy", "8"],
        ["Bo", ""],
        ["Di", "5"],
    ]


def test_a_row_that_merging_has_made_taller_is_one_row(save):
    book = save(Cards=[["Ann", 8], [ABOVE, ABOVE], ["Bo", 5], [ABOVE, ABOVE]])
    assert rows_in(book) == [["Ann", "8"], ["Bo", "5"]]


def test_a_hidden_tab_is_ignored(save):
    done = score(save(Hidden=[HEADER, [*GAME[:4], 3, 10]], Games=[HEADER, GAME]))
    assert json.loads(done.stdout)["score"] == [10, 7]
    assert "Hidden" not in done.stderr


@pytest.mark.parametrize("corner", ["XFD20", "Z500000", "XFD2000", "XFD1048576"])
def test_a_stray_cell_far_from_the_others_is_given_as_the_cause(tmp_path, corner):
    book = openpyxl.load_workbook(path := xlsx(tmp_path, Games=[HEADER, GAME]))
    book["Games"][corner] = "x"
    book.save(path)
    assert "has a stray cell far from the others" in score(path).stderr


def test_a_cell_that_is_repeated_millions_of_times_is_refused(tmp_path):
    cell = 'table:number-columns-repeated="64" office:value-type="float" office:value="1"'
    row = f'<table:table-row table:number-rows-repeated="1048576"><table:table-cell {cell}/>'
    book = ods_of(tmp_path, f'<table:table table:name="A">{row}</table:table-row></table:table>')
    assert "is too large once it is opened" in score(book).stderr
