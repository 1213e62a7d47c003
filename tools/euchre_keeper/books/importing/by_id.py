"""Games that have ids of their own: a device's, a phone's or an export's."""

from dataclasses import replace

from euchre_keeper.books.collection import Collection, Source
from euchre_keeper.books.importing import sittings, wording
from euchre_keeper.books.importing.comparing import Match, is_card, matched, tells_the_same
from euchre_keeper.books.importing.questions import Answers
from euchre_keeper.books.importing.sittings import Sitting, sittings_of
from euchre_keeper.books.importing.wording import Imported, described
from euchre_keeper.books.record import Record


def take_export(
    games: Collection, records: list[Record], may_replace: bool, done: Imported
) -> None:
    """An export may hold any part of a collection, so it takes nothing out."""
    present = games.present_ids()
    for record in records:
        id = present.get(record.game.id, record.game.id)
        if id in games.removed:
            done.removed += 1
        elif id not in games:
            games[id], games.sources[id] = record, Source(exported=True)
            done.added.append(record)
        else:
            done.already_there += 1
            match = Match([record], [games[id]])
            if tells_the_same(games[id], record) or (id != record.game.id and match.agrees):
                continue
            if may_replace:
                games.mend(id, record)
                done.replaced.append(match)
            else:
                done.differences.append(wording.difference(match))


def admit(games: Collection, ids: set[str], run_here: set[str], answers: Answers) -> list[str]:
    """Counts once those just added that another source has given. Returns warnings.

    The nights that are `run_here` settle their own tables.
    """
    if not ids or len(ids) == len(games):
        return []
    matches = _at_one_table(games, ids, run_here, answers)
    warnings = [warning for match in matches for warning in _keep_one(games, match)]
    olds = sittings_of((record for id, record in games.items() if id not in ids), games)
    for new in sittings_of((record for id, record in games.items() if id in ids), games):
        is_pulled = all(game.is_from_a_device for game in new.games)
        for whole in olds:  # Devices are no clash with each other.
            rivals = [game for game in whole.games if not (is_pulled and game.is_from_a_device)]
            old = whole if len(rivals) == len(whole.games) else replace(whole, games=rivals)
            if rivals and new.source != old.source and _are_one(new, old, games, answers):
                left = ([g for g in each.games if g.game.id in games] for each in (new, old))
                warnings += [w for match in matched(*left) for w in _keep_one(games, match)]
    return warnings


def _are_one(new: Sitting, old: Sitting, games: Collection, answers: Answers) -> bool:
    if not sittings.clashes(new, old):
        return False
    is_placed = sittings.is_at_its_tables(old, new) or sittings.is_at_its_tables(new, old)
    is_denied = answers.new or games.answers.get(sittings.pair_key(new, old)) is False
    return (is_placed and not is_denied) or sittings.are_one(new, old, games, answers)


def _at_one_table(
    games: Collection, ids: set[str], run_here: set[str], answers: Answers
) -> list[Match]:
    """A night is known by its id, or by its date if its draw was sent on two days."""
    tables: dict[object, Record] = {}
    matches = []
    for id, new in sorted(games.items(), key=lambda each: each[0] in ids):
        if new.night and new.table and new.night not in run_here:
            nights = new.night, (new.date, new.game.state.players)
            old, other = (tables.setdefault((n, new.round, new.table), new) for n in nights)
            if old is new and other.origin.get("device") != new.origin.get("device"):
                old = other
            if id in ids and old is not new:
                text = f"Table {new.table} has two games for round {new.round}. Are they one game?"
                text = "\n".join([text, *wording.beside([new], [old])])
                key, match = sittings.key_of(old.night, old.table), Match([new], [old])
                same = "They are one game, and the collection keeps its own"
                if match.agrees or answers.is_same(key, text, same, "Both count"):
                    matches.append(match)
    return matches


def _keep_one(games: Collection, match: Match) -> list[str]:
    """The fuller telling stays, or else the older, and has the older one's date and table."""

    def fullness(records: list[Record]) -> tuple[bool, ...]:
        first = records[0]
        return first.is_from_a_device, not is_card(first), bool(first.game.state.hands)

    (kept, *_), dropped = sorted([match.old, match.new], key=fullness, reverse=True)
    place = {k: v for k, v in match.old[0].origin.items() if k in ("night", "round", "table")}
    date = match.old[0].date or kept.date
    games[kept.game.id] = replace(kept, date=date, origin=place | kept.origin)
    for record in dropped:
        games.supersede(record.game.id, kept.game.id)
    if match.agrees:
        return []
    remedy = "" if dropped[0].is_from_a_device else " To change it, import a sheet with --replace."
    return [f"{described(kept)} counts, and not {'; '.join(map(described, dropped))}.{remedy}"]
