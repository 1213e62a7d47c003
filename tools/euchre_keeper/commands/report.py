"""`stats` and `report`: what the collected games add up to."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from euchre_keeper.books import collection
from euchre_keeper.books.period import Period
from euchre_keeper.books.ranking import ORDERS, TIES, checked_ties
from euchre_keeper.commands import options, outputs
from euchre_keeper.errors import UserError
from euchre_keeper.plurals import counted
from euchre_keeper.report.extract import Extract

NO_GAMES = "There are no games in {} yet. Add some with `pull` or `import`."


def _parse_ties(_context: object, _option: object, typed: str | None) -> tuple[str, ...] | None:
    if typed is None:
        return None
    try:
        return checked_ties([tie.strip().lower() for tie in typed.split(",")])
    except UserError as error:
        raise click.BadParameter(str(error)) from error


_CHOOSING = (
    options.collection,
    click.option("--season", metavar="NAME", help="Count only this one of the club's seasons."),
    options.first_day,
    options.last_day,
    click.option(
        "--rank",
        "by",
        type=click.Choice(list(ORDERS), case_sensitive=False),
        help="What comes first. Unless the club has chosen, it is points for rounds, "
        "and wins for other games.",
    ),
    click.option(
        "--ties",
        metavar="LIST",
        callback=_parse_ties,
        help=f"What parts a tie, in order and with commas between, from {', '.join(TIES)}.",
    ),
    click.option(
        "--min-games",
        metavar="N",
        type=click.IntRange(min=0),
        help="Rank only the players who have finished this many games.",
    ),
    click.option(
        "--best",
        metavar="N",
        type=click.IntRange(min=1),
        help="Count each player's best N nights in the season. "
        "Unless the club has chosen, it is three nights in four.",
    ),
)


def _choosing(command: Any) -> Any:
    """Adds the options that `_extract` takes."""
    for option in reversed(_CHOOSING):
        command = option(command)
    return command


def _extract(
    path: Path, season: str | None, first_day: str | None, last_day: str | None, **ranking: Any
) -> Extract:
    period, games = Period(first_day, last_day), collection.read(path)
    given = {name: value for name, value in ranking.items() if value is not None}
    choices = replace(games.club.choices(), **given)
    extract = Extract(games, season or "", period=period, choices=choices)
    if not games:
        click.echo(NO_GAMES.format(path), err=True)
    elif not extract.leagues:
        raise UserError(f"{extract.subject} has no games {extract.period}.")
    return extract


@click.command()
@_choosing
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each league.")
def stats(collection_path: Path, as_json: bool, **chosen: Any) -> None:
    """Print the standings."""
    from euchre_keeper.report import summary  # `report` does without its library, tabulate.

    extract = _extract(collection_path, **chosen)
    if as_json:
        for league in extract.leagues:
            click.echo(json.dumps(summary.as_json(extract, league)))
    elif extract.leagues:
        click.echo(summary.as_text(extract))


@click.command()
@click.option(
    "--out",
    metavar="FILE",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The HTML file to write.",
)
@_choosing
@outputs.force
def report(out: Path, collection_path: Path, force: bool, **chosen: Any) -> None:
    """Write standings, records and charts as one web page. It works offline."""
    from euchre_keeper.report import html  # `stats` does without its library, Jinja.

    extract = _extract(collection_path, **chosen)
    page, has_games = outputs.sealed(html.render(extract)), bool(extract.leagues)
    outputs.write(
        out, page, lambda old: outputs.report_loss(old, has_games), force, collection_path
    )
    click.echo(f"Wrote {out}: {counted(extract.games, 'game')}.")
    if out.suffix.lower() == ".pdf":
        click.echo(f"It is a web page: name it {out.stem}.html, and print that to PDF.", err=True)
