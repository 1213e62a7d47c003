"""Sheets of each player's points, with a row or a column for each round, read into cards."""

import re
from collections.abc import Iterator

from euchre_keeper.books.player_names import folded
from euchre_keeper.sheets import cells, dates
from euchre_keeper.sheets.cells import CellError
from euchre_keeper.sheets.layout import columns
from euchre_keeper.sheets.layout.finding import Layout
from euchre_keeper.sheets.results import checks
from euchre_keeper.sheets.results.cards import Card
from euchre_keeper.sheets.results.checks import Cells, Checks

_SAT_OUT = re.compile(r"(?i)-*|[–—x/]|n/?a|bye|out|sat out|abs(ent)?|dnp|away")


def by_row(layout: Layout, date: str, check: Checks) -> list[Card]:
    cards = []
    player = ""
    for line, row in checks.placed(layout.body(), date, check):
        with check.row(line):
            if _SAT_OUT.fullmatch(row["points"]):
                if not row["points"] and check.player(row["player"]):
                    check.doubt(line, "there are no points, so the row is left out")
                player = row["player"] or player
                continue
            row["player"] = player = row["player"] or player  # People write it only once.
            cards.append(_card(line, row, "points", check))
    return cards


def by_column(layout: Layout, date: str, check: Checks) -> list[Card]:
    """Round by round, as they were played."""
    rounds = list(filter(columns.is_a_round, layout.names))
    days = dates.read_column(
        (layout.table.line, name) for name in rounds if columns.may_be_a_date(name)
    )
    rounds.sort(key=lambda name: (days.get(name, ""), len(name), name))
    by_round: dict[str, list[Card]] = {name: [] for name in rounds}
    rows = checks.placed(layout.body(), date, check)
    if rows and _is_the_sum([row for _, row in rows], rounds):
        rows.pop()
    lines: dict[tuple[str, str], int] = {}
    for line, row in rows:
        with check.row(line):
            player = check.player(row["player"])
            if player and (first := lines.setdefault((row["date"], player), line)) != line:
                raise CellError(f"{player} has a row already, on line {first}")
            cards = dict(_cards_across(line, row, rounds, days, check))
            _check_total(line, row, sum(card.points for card in cards.values()), check)
            if cards and (loners := checks.loners(row.get("loners", ""))):
                last = next(reversed(cards))  # The night's loners have to be on some card.
                if not any(card.loners for card in cards.values()):
                    cards[last] = cards[last]._replace(loners=loners)
            for name, card in cards.items():
                by_round[name].append(card)
    return [card for cards in by_round.values() for card in cards]


def _cards_across(
    line: int, row: Cells, rounds: list[str], days: dict[str, str], check: Checks
) -> Iterator[tuple[str, Card]]:
    for name in rounds:
        if _SAT_OUT.fullmatch(row[name]):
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
    others = [row.get("partner", ""), *cells.partners(row.get("opponent", ""))]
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
        check.doubt(line, f"the total is {total}, but the rounds add up to {points}")


def _is_the_sum(rows: list[Cells], rounds: list[str]) -> bool:
    """Whether the last row is nobody's, and holds the totals of those above it."""
    *above, last = rows
    return folded(last["player"]) in ("", "sum") and all(
        cells.whole(last[name]) in (None, sum(cells.whole(row[name]) or 0 for row in above))
        for name in rounds
    )
