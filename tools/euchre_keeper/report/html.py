"""Fills in the page. Its styles, scripts and data are all inside it."""

from functools import cache, lru_cache
from math import ceil
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from euchre_keeper.books import season
from euchre_keeper.invocation import COMMAND
from euchre_keeper.plurals import counted
from euchre_keeper.report import race, season_tables, tables
from euchre_keeper.report.extract import Extract
from euchre_keeper.report.script_data import ScriptData


def render(extract: Extract) -> bytes:
    return _template().render(extract=extract, choices=extract.choices).encode()


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("euchre_keeper.report", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=FileSystemBytecodeCache(),  # Compiling was a tenth of a season's report.
    )
    environment.globals.update(
        command=COMMAND,
        counted=counted,
        tables=tables,
        season=season,
        season_tables=season_tables,
        race=race,
        ScriptData=ScriptData,
        rows=_rows,
        widths=_widths,
        source=_source,
    )
    return environment.get_template("report.html")


def _source(*names: str) -> Markup:
    folder = Path(__file__).with_name("page")
    return Markup("\n".join((folder / name).read_text(encoding="utf-8") for name in names))


_escaped = lru_cache(4096)(escape)


def _rows(table: tables.Table) -> Markup:
    """A large club has thousands, so they do without the template, and without end tags."""
    cells = ("<td class=key>{}" if each == table.sorted_by else "<td>{}" for each in table.columns)
    line = f"<tr><th>{{}}<bdi>{{}}</bdi>{''.join(cells)}".format
    return Markup(
        "".join([line(_place(row.place), _escaped(row.name), *row.figures) for row in table.rows])
    )


def _place(place: int) -> str:
    return {0: "", 1: '<b class="place first">1</b> '}.get(place, f"<b class=place>{place}</b> ")


def _widths(table: tables.Table) -> list[int]:
    """How many digits each column needs, with a gap, for sharing out a phone's width."""
    widths = []
    for index, heading in enumerate(table.columns):
        longest = max([row.figures[index] for row in table.rows], key=len, default="")
        small_type = ceil(0.8 * max(map(len, heading.split())))
        widths.append(max(len(longest) + ("%" in longest), small_type, 3) + 1)
    return widths
