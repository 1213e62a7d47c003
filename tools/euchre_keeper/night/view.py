"""All that the organiser's page and the board show, as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from functools import lru_cache
from typing import Any

from euchre_keeper.books.player_names import folded, is_guest
from euchre_keeper.books.record import Record
from euchre_keeper.draw import MOST_PLAYERS, Fairness, Round, Side, knock_out, usual_rounds
from euchre_keeper.night import byes, devices, labels, seating, settings, stamps, standings
from euchre_keeper.night.bracket import Bracket
from euchre_keeper.night.desk import Books
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.scores import Scores
from euchre_keeper.night.tables import Place, is_pulled, score_of, seats_in, sides_of
from euchre_keeper.transfer.folder import default_folder

Json = dict[str, Any]


def of_books(books: Books, id: str) -> Json:
    """With the night that has this id, or else the latest."""
    night = next((n for n in books.nights if n.id == id), books.nights[0] if books.nights else None)
    names = books.names + [name for each in books.nights[:1] for name in each.players]
    label = labels.of(books.nights, books.games)
    return {
        "today": date.today().isoformat(),
        "known": sorted({name for name in names if not is_guest(name)}, key=folded),
        "usual_rounds": {
            partners: [usual_rounds(count, fixed) for count in range(MOST_PLAYERS + 1)]
            for partners, fixed in (("changing", False), ("fixed", True))
        },
        "most_players": MOST_PLAYERS,
        "games": settings.on_offer(),
        "simulator": str(default_folder()),
        "faults": books.faults,
        "nights": [_heading(each, books, label) for each in books.nights],
        "night": night and _heading(night, books, label) | _night(night, books, label),
    }


def _heading(night: Evening, books: Books, label: dict[str, str]) -> Json:
    first = [books.games[id] for id in books.ids[night.id][:1] if id in books.games]
    return {
        "id": night.id,
        "date": night.settings.date,
        "players": books.headcount(night),
        "name": books.games.club.night_names.get(night.id, ""),
        "label": label[night.id],
        "over": night.ended or any(not record.is_night_open for record in first),
    }


def _night(night: Evening, books: Books, label: dict[str, str]) -> Json:
    scores, chosen = books.scores(night), night.settings
    tables, disputed, scored = scores.tables(), scores.disputed(), scores.last_round()
    missing, is_of_cards = scores.missing(), chosen.seating == settings.CARDS
    rounds = [each for each in scores.rounds() if each.tables or not is_of_cards]
    drawn = {(str(r.number), str(t)) for r in rounds for t in range(1, len(r.tables) + 1)}
    pairs = night.entrants_among(seating.here_at_the_end(night)) if night.fixed else []
    return _standings(scores, books) | {
        "stamp": stamps.of_night(night),
        "settings": asdict(chosen),
        "sides": [list(side) for side in sides_of(len(chosen.seats))],
        "least_points": chosen.least_points,
        "most_points": chosen.most_points,
        "has_loners": chosen.variant.allows_loners(chosen.rules),
        "takes_devices": chosen.takes_devices,
        "fixed": night.fixed,
        "pairs": night.pairs,
        "pair_names": list(map(night.pair_name, night.pairs)),
        "clock": asdict(night.clock),
        "rounds": [
            _round(night, r, tables, disputed) | {"missing": missing[r.number]} for r in rounds
        ],
        "cards": _cards(scores) if is_of_cards else [],
        "bracket": _bracket(night, scores.bracket()) if night.finalists else None,
        "knock_out_sizes": [size for size in knock_out.SIZES if size <= len(pairs)],
        "scored": scored,
        "ended": night.ended,
        "strays": [
            {"round": round, "table": table, "id": record.game.id}
            for (round, table), (record,) in tables.items()
            if (round, table) not in drawn
        ],
        "players": _players(night),
        "left": [name for name in night.left if seating.missed(night, name, scored)],
        "joinable": [
            {"id": other.id, "label": label[other.id]}
            for other in books.nights
            if other is not night and other.settings.date == chosen.date
        ],
        "fairness": _fairness(*night.rounds) if chosen.seating == settings.DRAWN else "",
        "most_tables": devices.most_tables(night),
        "devices": [
            {"table": at, "folder": loan.folder, "behind": devices.is_behind(night, at, scored)}
            for at, loan in sorted(night.loans.items())
        ],
    }


@lru_cache(1)
def _fairness(*rounds: Round) -> str:
    return str(Fairness.of(rounds))


def _players(night: Evening) -> list[Json]:
    here = {each.number: set(each.players) for each in night.rounds}
    return [
        {"name": name, "rounds": [round for round in here if name in here[round]]}
        for name in sorted(night.players, key=folded)
    ]


def _standings(scores: Scores, books: Books) -> Json:
    night, records, choices = scores.night, scores.records(), books.games.club.choices()
    lines, ranked = standings.lines(night, records, choices)
    prizes = []
    if is_over := scores.is_over():
        prizes = standings.prizes(night, lines, ranked.by)
        if champions := scores.bracket().champions:
            name = standings.name_of(night, champions)
            prizes.insert(0, standings.Prize("Knock-out", [name], None))
    has_byes = any(byes.sitting_out(night, round) for round in night.rounds)
    return {
        "over": is_over,
        "standings": [line._asdict() for line in lines],
        "prizes": [prize._asdict() for prize in prizes],
        "ranked_by": ranked.by,
        "rules": f"{ranked.rule} {night.settings.bye_rule}" if has_byes else ranked.rule,
    }


def _cards(scores: Scores) -> list[Json]:
    night, cards, shown = scores.night, scores.cards(), []
    for who in night.entrants_among(night.players):
        card = cards.get(frozenset(map(folded, who)))
        shown.append(
            {
                "name": " & ".join(who),
                "points": card and card.game.state.score[0],
                "loners": sum(count for _, count in card.game.state.loners) if card else 0,
                "stamp": stamps.of_card(card),
            }
        )
    return sorted(shown, key=lambda card: folded(card["name"]))


def _bracket(night: Evening, bracket: Bracket) -> Json:
    def side(pair: Side | None, points: Sequence[int], at: int) -> Json | None:
        return pair and {
            "name": standings.name_of(night, pair),
            "seed": bracket.seeds.index(pair) + 1,
            "points": points[at] if points else None,
            "won": bool(points) and points[at] > points[1 - at],
        }

    stages = []
    for round, pairs in zip(bracket.rounds, bracket.stages, strict=True):
        matches = []
        for table, both in enumerate(zip(pairs[::2], pairs[1::2], strict=True), 1):
            points = bracket.points.get((str(round.number), str(table)), ())
            matches.append({"table": table, "sides": [side(both[at], points, at) for at in (0, 1)]})
        stages.append({"title": _title(night, round), "round": round.number, "matches": matches})
    champion = bracket.champions and standings.name_of(night, bracket.champions)
    return {"size": len(bracket.seeds), "champion": champion, "stages": stages}


def _stage(night: Evening, round: Round) -> int:
    return 2 * len(round.tables) if round.number > len(night.rounds) else 0


def _title(night: Evening, round: Round) -> str:
    stage = _stage(night, round)
    return knock_out.STAGES[stage] + "s" * (stage > 2) if stage else f"Round {round.number}"


def _round(
    night: Evening,
    round: Round,
    tables: dict[Place, list[Record]],
    disputed: dict[Place, list[Record]],
) -> Json:
    shown: list[Json] = []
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
    return {
        "number": round.number,
        "title": _title(night, round),
        "stage": _stage(night, round),
        "tables": shown,
        "byes": round.byes,
        "disputed": [table["number"] for table in shown if len(table["games"]) > 1],
    }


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
