"""`stats` and `report`: what the collected games add up to."""

import json
from pathlib import Path

import click

from euchre_keeper.books import collection
from euchre_keeper.books.league import leagues
from euchre_keeper.books.ranking import ORDERS, Choices
from euchre_keeper.commands import options, outputs
from euchre_keeper.commands.period import Period
from euchre_keeper.report.tables import counted

NO_GAMES = "There are no games in {} yet. Add some with `pull` or `import`."

_rank = click.option(
    "--rank",
    type=click.Choice(list(ORDERS), case_sensitive=False),
    help="What comes first. By default it is points for rounds, and wins for other games.",
)
_min_games = click.option(
    "--min-games",
    metavar="N",
    type=click.IntRange(min=0),
    default=0,
    help="Rank only the players who have finished this many games.",
)
_best = click.option(
    "--best",
    metavar="N",
    type=click.IntRange(min=1),
    help="Count each player's best N nights in the season. By default, three nights in four.",
)


@click.command()
@options.collection
@options.first_day
@options.last_day
@_rank
@_min_games
@_best
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each league.")
def stats(
    collection_path: Path,
    as_json: bool,
    first_day: str | None,
    last_day: str | None,
    rank: str | None,
    min_games: int,
    best: int | None,
) -> None:
    """Print the standings."""
    from euchre_keeper.report import summary  # `report` does without its library, tabulate.

    period, choices = Period(first_day, last_day), Choices(rank, min_games, best)
    found = leagues(period.choose(collection.read(collection_path).values()))
    if not found:
        click.echo(NO_GAMES.format(collection_path), err=True)
    elif as_json:
        click.echo("\n".join(json.dumps(summary.as_json(league, choices)) for league in found))
    else:
        click.echo("\n\n".join(summary.as_text(league, choices) for league in found))


@click.command()
@click.option(
    "--out",
    metavar="FILE",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The HTML file to write.",
)
@options.collection
@options.first_day
@options.last_day
@_rank
@_min_games
@_best
@outputs.force
def report(
    out: Path,
    collection_path: Path,
    first_day: str | None,
    last_day: str | None,
    rank: str | None,
    min_games: int,
    best: int | None,
    force: bool,
) -> None:
    """Write standings, records and charts as one web page. It works offline."""
    from euchre_keeper.report import html  # `stats` does without its library, Jinja.

    period, choices = Period(first_day, last_day), Choices(rank, min_games, best)
    records = period.choose(collection.read(collection_path).values())
    page = outputs.sealed(html.render(leagues(records), choices, str(period)))
    if not records:
        click.echo(NO_GAMES.format(collection_path), err=True)
    outputs.write(
        out, page, lambda old: outputs.report_loss(old, bool(records)), force, collection_path
    )
    click.echo(f"Wrote {out}: {counted(len(records), 'game')}.")
    if out.suffix.lower() == ".pdf":
        click.echo(f"It is a web page: name it {out.stem}.html, and print that to PDF.", err=True)
