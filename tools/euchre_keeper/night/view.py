"""All that the organiser's page and the board show, as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

from euchre_keeper.books import members
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.books.record import Record
from euchre_keeper.draw import MOST_PLAYERS, Fairness, Round, usual_rounds
from euchre_keeper.night import devices, stamps, standings
from euchre_keeper.night.desk import Books
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.scores import Place, Scores, is_pulled, score_of, seats_in
from euchre_keeper.transfer.folder import default_folder

Json = dict[str, Any]


def of_books(books: Books, id: str) -> Json:
    """With the night that has this id, or else the latest."""
    night = next((n for n in books.nights if n.id == id), books.nights[0] if books.nights else None)
    names = [member.name for member in members.by_key(books.games).values()]
    names += [name for each in books.nights[:1] for name in each.players]
    return {
        "today": date.today().isoformat(),
        "known": sorted({name for name in names if not is_guest(name)}, key=folded),
        "usual_rounds": {
            partners: [usual_rounds(count, fixed) for count in range(MOST_PLAYERS + 1)]
            for partners, fixed in (("changing", False), ("fixed", True))
        },
        "simulator": str(default_folder()),
        "faults": books.faults,
        "nights": [
            {"id": each.id, "date": each.settings.date, "players": len(each.players)}
            for each in books.nights
        ],
        "night": night and _night(night, books.games),
    }


def _night(night: Evening, games: Collection) -> Json:
    scores = Scores(games, night)
    tables, disputed, scored = scores.tables(), scores.disputed(), scores.last_round()
    rounds = [_round(each, tables, disputed) for each in night.rounds]
    lines, rule = standings.lines(night, scores.records())
    is_over = not any(each["missing"] for each in rounds)
    drawn = {(str(r.number), str(t)) for r in night.rounds for t in range(1, len(r.tables) + 1)}
    return {
        "id": night.id,
        "stamp": stamps.of_night(night),
        "settings": asdict(night.settings),
        "pairs": night.pairs,
        "clock": asdict(night.clock),
        "rounds": rounds,
        "scored": scored,
        "over": is_over,
        "strays": [
            {"round": round, "table": table, "id": record.game.id}
            for (round, table), (record,) in tables.items()
            if (round, table) not in drawn
        ],
        "players": [
            {"name": name, "rounds": [r.number for r in night.rounds if name in r.players]}
            for name in sorted(night.players, key=folded)
        ],
        "standings": [line._asdict() for line in lines],
        "prizes": [prize._asdict() for prize in standings.prizes(night, lines) if is_over],
        "rules": f"{rule} {night.settings.bye_rule}",
        "fairness": str(Fairness.of(night.rounds)),
        "most_tables": devices.most_tables(night),
        "devices": [
            {"table": at, "folder": loan.folder, "behind": devices.is_behind(night, at, scored)}
            for at, loan in sorted(night.loans.items())
        ],
    }


def _round(
    round: Round, tables: dict[Place, list[Record]], disputed: dict[Place, list[Record]]
) -> Json:
    shown = []
    for number, seats in enumerate(round.tables, 1):
        place = str(round.number), str(number)
        games = tables.get(place, []) + disputed.get(place, [])
        shown.append(
            {
                "number": number,
                "seats": seats,
                "stamp": stamps.of_table(seats, games),
                "games": [_game(record, seats) for record in games],  # Only the first counts.
            }
        )
    missing = [table["number"] for table in shown if not table["games"]]
    return {"number": round.number, "tables": shown, "byes": round.byes, "missing": missing}


def _game(record: Record, drawn: Sequence[str]) -> Json:
    seats = seats_in(record, drawn)
    return {
        "id": record.game.id,
        "seats": seats,
        "as_drawn": seats == drawn,
        "pulled": is_pulled(record),
        "hands": record.game.state.hands_played,
        **score_of(record, seats)._asdict(),
    }
