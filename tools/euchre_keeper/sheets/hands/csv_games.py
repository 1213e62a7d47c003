"""A whole sheet's rows, sorted into games."""

from functools import lru_cache
from typing import Any

from euchre import games as family
from euchre.rules import with_rule
from euchre.state import State
from euchre_keeper.books.known_hands import KnownHands
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from euchre_keeper.sheets import cells, dates
from euchre_keeper.sheets.hands.rows import VERSION, Row
from euchre_keeper.sheets.hands.to_game import label_of, to_record
from euchre_keeper.sheets.hands.to_rows import to_rows
from euchre_keeper.sheets.json_games import DAMAGE, checked_record
from euchre_keeper.sheets.spreadsheet import RowError

# Tried on a sheet that does not add up, to see whether it was played under another rule. So is
# each choice that a game's own settings offer.
_COMMON_RULES: tuple[tuple[str, str | int], ...] = (
    ("win_by_two", "on"),
    ("target", 11),
    ("target", 15),
    ("target", 21),
    ("farmers_hand", "on"),
)
_GAMES_TRIED = 50


def read(rows: list[Row], rules: dict[str, Any], date: str = "") -> list[Record]:
    games = _grouped(rows, date)
    if not games:
        raise UserError("has no hands below its header.")
    records, known = [], KnownHands()
    matches: dict[tuple[str, ...], State] = {}  # the last leg of each that is still open
    for index, game in enumerate(games):
        first = game[0]
        table = (first.date, *first.names)
        try:
            if '"entries"' in first.record:
                record = _from_entries(game)
            else:  # An export gives each game's legs itself.
                last_leg = None if first.sheet_version else matches.pop(table, None)
                record = to_record(game, rules, last_leg, known)
        except RowError as error:
            nearby = games[max(0, index - _GAMES_TRIED) : index + _GAMES_TRIED]
            if fits := _rules_that_fit(game, nearby, rules):
                error.args = (f"{error}. If that is how it was played, add {' or '.join(fits)}",)
            raise
        records.append(record)
        state = record.game.state
        if state.rules["legs"] > 1 and any(state.legs_so_far()) and not state.match_over:
            matches[table] = state
    return records


def _grouped(rows: list[Row], first_date: str) -> list[list[Row]]:
    """A game is the rows with one id, or else one label and date. They need not be together."""
    games: dict[tuple[str, ...], list[Row]] = {}
    spellings: dict[str, str] = {}
    days = dates.read_column((row.line, row.date) for row in rows)
    above = Row(game="1", date=first_date)
    for row in rows:
        if row.sheet_version not in ("", VERSION):
            raise RowError(row.line, "this is from a newer Euchre Keeper: upgrade to read it")
        if not (row.sheet_version or row.caller or row.result) and _is_a_ruling(row):
            continue
        date = days[row.date] or ("" if row.id else above.date)
        label = (row.game if row.id else _label(row.game)) or ("" if row.id else above.game)
        id = row.id or (above.id if label == above.game else "")
        if (label, date, id) != (row.game, row.date, row.id):  # People write these only once.
            row = row._replace(game=label, date=date, id=id)
        game = games.setdefault((id,) if id else (label.casefold(), date), [])
        if not game and not row.sheet_version:  # ANN is the Ann of an earlier game.
            try:
                cells.check_formulas((label, *row.names))
            except cells.CellError as error:
                raise RowError(row.line, error) from error
            names = tuple(
                n and spellings.setdefault(folded(n), " ".join(n.split())) for n in row.names
            )
            if names != row.names:
                row = row.with_names(names)
        game.append(row)
        above = row
    return list(games.values())


def _is_a_ruling(row: Row) -> bool:
    """A row of dashes or other marks, which says nothing."""
    return not any(map(str.isalnum, "".join(row[1:])))


@lru_cache(1024)
def _label(cell: str) -> str:
    """A spreadsheet may save game 1 as 1.0. The zeros of 01 were typed, and stay."""
    number = cells.whole(cell)
    return cell if number is None or cell.startswith("0") else str(number)


def _from_entries(rows: list[Row]) -> Record:
    """A game that rows alone cannot tell. They must still agree, or an edit would be lost."""
    first = rows[0]
    try:
        origin = cells.json_object(first.origin, "origin") | (
            {} if first.dealer else {"dealer_known": False}
        )
        origin |= first.place
        about = {"id": first.id, "date": first.date, "label": label_of(first), "origin": origin}
        record = checked_record(cells.json_object(first.record, "record") | about)
    except DAMAGE as error:
        raise RowError(first.line, error) from error
    if _told(to_rows(record)) != _told(rows):
        raise RowError(first.line, "this game's rows were edited: clear its 'record' cell")
    return record


def _told(rows: list[Row]) -> list[Row]:
    return [row._replace(line=0, record="") for row in rows]


def _rules_that_fit(game: list[Row], nearby: list[list[Row]], rules: dict[str, Any]) -> list[str]:
    """Each single change under which this game and those near it can be read."""
    round_lengths = [("hands", hands) for hands in range(1, 25)]
    own_choices = [
        (name, value)
        for name, (_, allowed) in family.load(rules["game"]).own_settings.items()
        if not isinstance(allowed, range)
        for value in allowed
    ]
    fits = []
    for name, value in (*round_lengths, *_COMMON_RULES, *own_choices):
        if rules.get(name, value) == value:
            continue
        trial = with_rule(rules, name, value)
        try:
            finished = [to_record(rows, trial).game.state.winner for rows in (game, *nearby)]
        except RowError:
            continue
        # Any game can be read as the start of a longer one, so that is no evidence.
        if all(finished[:-1]) or name not in ("hands", "target", "win_by_two"):
            fits.append(f"--set {name}={value}")
    return fits
