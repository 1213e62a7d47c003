"""`draw`: who sits where in each round of a night of several tables."""

import json
import random
import re
from functools import partial
from pathlib import Path
from typing import Any

import click

from euchre import games
from euchre.rules import make_rules
from euchre_keeper import draw as drawing
from euchre_keeper.books.player_names import printable
from euchre_keeper.commands import options, outputs
from euchre_keeper.draw import pages
from euchre_keeper.draw.rounds import Round, partners
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import name_list
from euchre_keeper.transfer.players import tidy

_SEEDS = 100_000  # few enough to copy by hand
_BETWEEN_PARTNERS = re.compile(r" and | ?[&/+] ?")


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option(
    "--file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Read the names from a text file or a spreadsheet.",
)
@options.tab
@click.option(
    "--players",
    metavar="N",
    type=click.IntRange(drawing.FEWEST_PLAYERS, drawing.MOST_PLAYERS),
    help="Draw for Player 1 to Player N.",
)
@click.option(
    "--rounds",
    metavar="R",
    type=click.IntRange(1, drawing.MOST_ROUNDS),
    help="By default 8, or fewer if everyone has met by then.",
)
@click.option(
    "--fixed-partners",
    is_flag=True,
    help="The first name plays with the second all night, the third with the fourth, and so on.",
)
@click.option(
    "--round-robin", is_flag=True, help="Fixed partners, until every pair has met every other."
)
@click.option(
    "--seed", metavar="N", type=click.IntRange(min=0), help="The same seed gives the same draw."
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each round.")
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a wall chart and tally cards, as an HTML file to print.",
)
@click.option("--blank", is_flag=True, help="Write blank cards to --out, and make no draw.")
@options.settings
@outputs.force
def draw(
    names: tuple[str, ...],
    file: Path | None,
    tab: str | None,
    players: int | None,
    rounds: int | None,
    fixed_partners: bool,
    round_robin: bool,
    seed: int | None,
    as_json: bool,
    out: Path | None,
    blank: bool,
    changes: options.Changes,
    force: bool,
) -> None:
    """Draw the tables for a night, and say how fair the draw is."""
    if round_robin and rounds:
        raise click.UsageError("A round robin sets its own number of rounds: leave out --rounds.")
    if blank and (as_json or not out):
        raise click.UsageError("Blank cards are only to print: give --out cards.html.")
    rules = _rules(changes, blank)
    fixed_partners = fixed_partners or round_robin
    here = _who(names, file, tab, players)
    if fixed_partners:
        here = _partners_apart(here)
    elif here and all(map(_BETWEEN_PARTNERS.search, here)):
        raise UserError(
            f"{printable(here[0])} and the others look like pairs. To keep them together, "
            "give --fixed-partners. Otherwise give every player separately."
        )
    if round_robin:
        rounds = drawing.rounds_to_meet(len(here) // 2)
    rounds = rounds or drawing.usual_rounds(len(here), fixed_partners)
    if out and blank:
        drawing.check(here, rounds, 0, fixed_partners)
        _write(
            out, pages.blank_cards([""] * players if players else here, rounds, rules=rules), force
        )
        click.echo(f"Wrote {out}: {len(here)} blank tally cards. Print it from a browser.")
        return
    seed = random.randrange(_SEEDS) if seed is None else seed
    drawn = drawing.draw(here, rounds, seed, fixed_partners=fixed_partners)
    tell = partial(click.echo, err=as_json)
    if out:
        _write(out, pages.paper(drawn, rules=rules), force)
        tell(f"Wrote {out}: a wall chart and {len(here)} tally cards. Print it from a browser.")
    if as_json:
        click.echo("\n".join(json.dumps(each.as_json()) for each in drawn))
    elif not out:
        click.echo("\n".join(map(_as_text, drawn)))
    tell(drawing.Fairness.of(drawn))
    tell(f"To get this draw again, give --seed {seed}.")


def _who(
    names: tuple[str, ...], file: Path | None, tab: str | None, players: int | None
) -> list[str]:
    if sum(map(bool, (names, file, players))) != 1 or len(names) == 1:
        raise click.UsageError(
            "Say who is playing in one of three ways: their names with spaces between, "
            "--file and a file of names, or --players and a number."
        )
    if players:
        return [f"Player {number}" for number in range(1, players + 1)]
    listed = name_list.read(file, tab, partial(click.echo, err=True)) if file else names
    # People type Ann, Bo, Cy and Di.
    return [tidy(name).rstrip(", ") for name in listed if name not in ("and", "&", ",")]


def _partners_apart(entries: list[str]) -> list[str]:
    """A list of pairs, such as Ann & Bo, becomes a list of players."""
    split = [_BETWEEN_PARTNERS.split(entry) for entry in entries]
    if all(len(names) == 1 for names in split):
        return entries
    for entry, names in zip(entries, split, strict=True):
        if len(names) != 2:
            raise UserError(
                f"{printable(entry)} is not two names. Write every pair like Ann & Bo, "
                "or give every player separately."
            )
    return [name for names in split for name in names]


def _rules(changes: options.Changes, is_blank: bool) -> dict[str, Any]:
    """For the cards. A target with no number of hands means games to that score."""
    rules = make_rules({"hands": 0 if "target" in changes else pages.USUAL_HANDS, **changes})
    if not is_blank and list(map(len, games.load(rules["game"]).sides(rules))) != [2, 2]:
        raise UserError("A draw is for two against two. For other tables, give --blank.")
    return rules


def _write(out: Path, page: str, force: bool) -> None:
    if out.suffix.lower() == ".pdf":
        raise UserError(
            f"The pages are HTML, so give --out {out.with_suffix('.html')}. "
            "A browser can print them to a PDF."
        )
    contents = page.encode(errors="replace")
    outputs.write(out, contents, lambda _: "holds something other than this draw", force)


def _as_text(round: Round) -> str:
    lines = [f"Round {round.number}"]
    for number, table in enumerate(round.tables, 1):
        sides = (" and ".join(side) for side in partners(table))
        lines.append(f"  Table {number}: {' against '.join(sides)}")
    if round.byes:
        lines.append(f"  Sitting out: {', '.join(round.byes)}")
    return "".join(f"{printable(line)}\n" for line in lines)
