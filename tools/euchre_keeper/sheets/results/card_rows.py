"""Sheets of each player's points, whichever way up they are written, read into cards."""

from collections.abc import Iterator

from euchre_keeper.books.player_names import folded
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import cells, dates, sides
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.layout import columns
from euchre_keeper.sheets.layout.finding import Layout
from euchre_keeper.sheets.results import checks
from euchre_keeper.sheets.results.cards import Card
from euchre_keeper.sheets.results.checks import Cells, Checks


def by_row(layout: Layout, date: str, check: Checks) -> list[Card]:
    cards = []
    player = ""
    rows = checks.placed(layout, date, check)
    are_totals = not layout.is_given and not {"date", "game", "round"}.intersection(layout.names)
    if are_totals:
        _drop_the_sum(rows, "player", ["points"], check)
        _check_one_row_each(rows, check)
    for line, row in rows:
        with check.row(line):
            if cells.sat_out(row["points"]):
                if not row["points"] and check.player(row["player"]):
                    check.warn(line, "there are no points, so the row is left out")
                player = row["player"] or player
                continue
            row["player"] = player = row["player"] or player  # People write it only once.
            cards.append(_card(line, row, "points", check))
    return cards


def by_round_column(layout: Layout, date: str, check: Checks) -> list[Card]:
    """Round by round, as they were played."""
    rounds = list(filter(columns.is_a_round, layout.names))
    days = dates.read_column(
        (layout.table.line, name) for name in rounds if columns.may_be_a_date(name)
    )
    rounds.sort(key=lambda name: (days.get(name, ""), len(name), name))
    by_round: dict[str, list[Card]] = {name: [] for name in rounds}
    rows = checks.placed(layout, date, check)
    _drop_the_sum(rows, "player", rounds, check)
    _check_one_row_each(rows, check)
    for line, row in rows:
        with check.row(line):
            cards = dict(_cards_across(line, row, rounds, days, check))
            _check_total(line, row, sum(card.points for card in cards.values()), check)
            if cards and (loners := checks.loners(row.get("loners", ""))):
                last = next(reversed(cards))  # The night's loners have to be on some card.
                if not any(card.loners for card in cards.values()):
                    cards[last] = cards[last]._replace(loners=loners)
            for name, card in cards.items():
                by_round[name].append(card)
    return [card for cards in by_round.values() for card in cards]


def by_player_column(layout: Layout, date: str, check: Checks) -> list[Card]:
    players = {name: layout.heading(name) for name in layout.names if columns.is_a_players(name)}
    if any(heading in ("", name) for name, heading in players.items()):
        raise UserError("needs a player's name above each column of points.")
    rows = checks.placed(layout, date, check)
    if len(rows) > 2 and rows[-2][1]["round"] == rows[-1][1]["round"]:
        _drop_the_sum(rows, "game", list(players), check)
    cards = []
    for line, row in rows:
        played = {name: player for name, player in players.items() if not cells.sat_out(row[name])}
        is_a_table = len(played) == len(check.chairs) and bool(
            row["round"]
            or row.get("game")
            or cells.pair_up((row[name] for name in played), layout.side_size)
        )
        with check.row(line):
            for name, player in played.items():
                column = f"{player}'s score"
                card = _card(line, row | {"player": player, column: row[name]}, column, check)
                cards.append(card._replace(shares_a_row=is_a_table))
    return cards


def _cards_across(
    line: int, row: Cells, rounds: list[str], days: dict[str, str], check: Checks
) -> Iterator[tuple[str, Card]]:
    for name in rounds:
        if cells.sat_out(row[name]):
            continue
        kind, _, number = name.partition("_")
        one = {
            "player": row["player"],
            "date": days.get(name, row["date"]),
            "round": {"round": number, "week": f"Week {number}"}.get(kind, ""),
            "table": checks.numbered(row.get(f"table_{number}", "")),
            "partner": row.get(f"partner_{number}", ""),
            "loners": row.get(f"loners_{number}", ""),
            name: row[name],
        }
        yield name, _card(line, one, name, check)


def _card(line: int, row: Cells, column: str, check: Checks) -> Card:
    if not row["player"]:
        raise CellError("there are points, but no player")
    round, game = row["round"], row.get("game", "")
    if not round:
        round, game = checks.numbered(game), ""
    of = "round" if round and not round.lower().startswith("week") else "night"
    opponents = row.get("opponent", "")
    others = [
        row.get("partner", ""),
        *(sides.names_in(opponents) if len(check.chairs) > 2 else [opponents]),
    ]
    return Card(
        line=line,
        player=check.player(row["player"]),
        points=check.points(line, row[column], column, of),
        loners=checks.loners(row.get("loners", "")),
        date=row["date"],
        game=game,
        round=round,
        table=row["table"],
        partner=check.player(others[0]),
        opponents=tuple(filter(None, map(check.player, others[1:]))),
        is_bye="bye" in map(folded, [row["player"], *others]),
    )


def _check_total(line: int, row: Cells, points: int, check: Checks) -> None:
    total = cells.whole(row.get("total", ""))
    if total not in (None, points):
        check.warn(line, f"the total is {total}, but the rounds add up to {points}")


def _check_one_row_each(rows: list[tuple[int, Cells]], check: Checks) -> None:
    lines: dict[tuple[str, str], int] = {}
    for line, row in rows:
        with check.row(line):
            player = check.player(row["player"])
            if player and (first := lines.setdefault((row["date"], player), line)) != line:
                raise CellError(f"{player} has a row already, on line {first}")
            if not row["player"] and not cells.sat_out(row.get("points", "")):
                raise CellError("there are points, but no player")


def _drop_the_sum(
    rows: list[tuple[int, Cells]], label: str, figures: list[str], check: Checks
) -> None:
    """Takes off a last row that has no `label`, and holds the totals of those above it."""
    if not rows or rows[-1][1].get(label):
        return
    *above, (line, last) = rows
    if all(
        cells.whole(last[name]) in (None, sum(cells.whole(row[name]) or 0 for _, row in above))
        for name in figures
    ):
        check.tell(f"Leaving out line {line}, which adds up the rows above it.")
        rows.pop()
