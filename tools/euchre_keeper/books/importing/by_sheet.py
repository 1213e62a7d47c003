"""Rows that have no ids. Their address is the sheet's name and the date, or a draw's table."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import count

from euchre import Game
from euchre_keeper.books.collection import Collection, Line, Sheet, Source
from euchre_keeper.books.importing import comparing, sittings, wording
from euchre_keeper.books.importing.comparing import Match, is_card, matched, points, unmatched
from euchre_keeper.books.importing.questions import Answers
from euchre_keeper.books.importing.sittings import Sitting, key_of, sittings_of
from euchre_keeper.books.importing.wording import Imported, described
from euchre_keeper.books.player_names import folded
from euchre_keeper.books.record import Record, by_date


@dataclass
class SheetImport:
    games: Collection
    name: str
    rows: list[Record]  # each with its digest
    may_replace: bool
    answers: Answers
    done: Imported
    lines: list[Line] = field(default_factory=list)  # of the rows that have been accepted
    met: set[str] = field(default_factory=set)  # the games that some row stands for
    corrected: set[str] = field(default_factory=set)  # the keys of the sheets that it corrects

    def run(self, empty_tables: list[Record]) -> None:
        """`empty_tables` has a blank game for each place in a draw that has no score yet."""
        games, days = self.games, by_date(self.rows)
        games.sheets = [sheet for sheet in games.sheets if sheet.lines]
        earlier, taken = self._earlier_versions(days), {sheet.key for sheet in games.sheets}
        # A sheet that was held back whole gets the same key again, and so keeps its answers.
        keys = (key_of(self.name, min(days), number) for number in count())
        key = earlier[0].key if earlier else next(key for key in keys if key not in taken)
        had = [line for sheet in earlier for line in sheet.lines]
        old_days = by_date(had)
        fresh = {day: self._take_known(rows, old_days.get(day, [])) for day, rows in days.items()}
        moved = {line.id for line in had if line.date not in days}
        own = self.met | {line.id for line in had if line.date in days}
        others = [r for id, r in (games | games.removed).items() if id not in own]
        others = [r for r in others if r.game.id in games or not (r.night and r.is_from_a_device)]
        olds = sittings_of(others + empty_tables, games) if any(fresh.values()) else []
        for day in filter(fresh.get, days):
            new = Sitting(key, self.name, day, fresh[day])
            if day or day not in old_days:
                self._take_from_others(new, olds, moved)
            self._add(new.games, is_held=day not in old_days and not moved <= self.met)
        games.sheets = [sheet for sheet in games.sheets if sheet not in earlier]
        self._lose({line.id for line in had} - self.met)
        accepted = {line.id for line in self.lines}
        pending = [] if self.may_replace else [line for line in had if line.id not in accepted]
        games.sheets.append(Sheet(key, self.name, self.lines + pending))

    def _earlier_versions(self, days: dict[str, list[Record]]) -> list[Sheet]:
        """Of the sheets with this name, those that share a date. One file may serve every week."""
        marks = {mark for row in self.rows for mark in (row.digest, row.game.id)}
        named = [sheet for sheet in self.games.sheets if sheet.name == self.name]
        best: dict[str, tuple[int, int]] = {}  # by date, the longest unedited or else the latest
        for at, sheet in enumerate(named):
            for day, lines in by_date(sheet.lines).items():
                unedited = len(lines) * all(marks & {line.digest, line.id} for line in lines)
                best |= {day: max(best.get(day, (0, 0)), (unedited, at))} if day in days else {}
        found = [named[at] for at in sorted({at for _, at in best.values()})]
        is_intact, is_undated = any(size for size, _ in best.values()), list(days) == [""]
        if self.answers.new and (is_undated or not (is_intact or self.may_replace)):
            return []
        if not named or is_intact or all(map(self._copied, days.values())):
            return found
        may_correct = self.may_replace or named[-1].key in self.answers.same_as
        is_in_doubt = not self.may_replace if is_undated else may_correct and not found
        text = f"Is this {self.name} a correction of the one that was imported before?"
        labels = "It corrects that sheet", "It is another night"
        if is_in_doubt and not self.answers.is_same(named[-1].key, text, *labels):
            return []
        found = found or named[-1:] * (is_in_doubt or is_undated)
        self.corrected |= {sheet.key for sheet in found if is_in_doubt or is_undated}
        return found

    def _copied(self, rows: list[Record]) -> list[Line]:
        """The lines of another sheet that has just these rows for their date."""
        digests, day = sorted(row.digest for row in rows), rows[0].date
        for sheet in () if self._is_all_new(rows) else self.games.sheets:
            if sorted(line.digest for line in sheet.days.get(day, [])) == digests:
                return sheet.days[day]
        return []

    def _is_all_new(self, rows: list[Record]) -> bool:
        return self.answers.new and len(rows) == len(self.rows)

    def _take_known(self, rows: list[Record], had: list[Line]) -> list[Record]:
        """Takes one date's rows that the sheet had before, edited or not. Returns the rest."""
        games, waiting, again, edited = self.games, defaultdict(list), defaultdict(list), []
        for line in (had or self._copied(rows))[::-1]:
            waiting[line.digest].append(line.id)
        for row in rows:
            if ids := waiting[row.digest]:
                again[ids.pop()].append(row)
            else:
                edited.append(row)
        left = {id for ids in waiting.values() for id in ids}
        olds = [games.any(id) for id in dict.fromkeys(line.id for line in had) if id in left]
        edited = games.under_present_names(edited, [games.any(line.id) for line in had])
        matches, before = matched(edited, olds), len(self.done.differences)
        for match in matches:
            match.new.extend(again.pop(match.old[0].game.id, []))
            self._take(match, is_own=True)
        for id, its_rows in again.items():
            match = Match(its_rows, [games.any(id)])
            won = {} if match.old[0].is_on_paper else points(match.old)
            is_overruled = any(won.get(n, own) != own for n, own in points(its_rows).items())
            self._take(match, is_own=True) if is_overruled else self._accept(match)
        rest = unmatched(edited, matches)
        has_lost = any(old.game.id in games for old in unmatched(olds, matches))
        if (has_lost or len(self.done.differences) > before) and not self.may_replace:
            self._add(rest, is_held=True)
            return []
        return rest

    def _take_from_others(self, new: Sitting, olds: list[Sitting], moved: set[str]) -> None:
        """Leaves in `new` the rows that no other source has given."""
        games, said = self.games, self.answers.same_as
        may_be_plain = not self._is_all_new(new.games)

        def is_plain(old: Sitting) -> bool:
            if old.games[0].game.id in moved:
                return True
            is_one = sittings.is_a_copy(new, old) or sittings.is_at_its_tables(new, old)
            return may_be_plain and is_one and games.answers.get(sittings.pair_key(new, old), True)

        def is_rival(old: Sitting) -> bool:
            is_redated = old.source in self.corrected and old.games[0].game.id in moved
            return is_redated or sittings.clashes(new, old)

        rivals = [(old, is_plain(old)) for old in olds if old.games and is_rival(old)]
        rivals.sort(key=lambda it: (it[0].date != new.date, not it[1], it[0].key not in said))
        for old, is_one in rivals:
            rest = replace(new)  # with nothing cached of the rows that have been taken
            counts = any(game.game.id not in games.removed for game in old.games)
            if rest.games and not is_one and counts and sittings.clashes(rest, old):
                is_one = sittings.are_one(rest, old, games, self.answers)
            if rest.games and is_one:
                self._take_sitting(new, old)

    def _take_sitting(self, new: Sitting, old: Sitting) -> None:
        matches, shapes = matched(new.games, old.games), set(map(is_card, new.games))
        is_on_paper = old.games[0].is_on_paper
        for match in matches:
            self._take(match, is_own=old.source == new.source)
        new.games, old.games = unmatched(new.games, matches), unmatched(old.games, matches)
        lost = {game.game.id for game in old.games if is_on_paper and is_card(game) in shapes}
        if old.is_whole_night:
            heading = "Left out {} that did not fit the night's draw. Check the names and rounds."
            self.done.notes += wording.listed(heading, map(described, new.games))
        elif lost and old.source != sittings.EXPORTS and old.key in self.answers.same_as:
            self.corrected.add(old.source)
            self._lose(lost)
            self._add(new.games, is_held=True)
        elif old.date != new.date and old.source != new.source:
            self._add(new.games, day=None if self.may_replace and is_on_paper else old.date)
        else:
            return
        new.games = []

    def _take(self, match: Match, is_own: bool) -> None:
        games, done, (new, *_), (old, *others) = self.games, self.done, *match
        id = old.game.id
        self.met.update(each.game.id for each in match.old)
        if old.is_in_whole_night and is_card(old):
            return  # A bye scores by the night's rule.
        is_empty = id not in games and id not in games.removed
        differs = not match.agrees or (old.is_on_paper and new.date not in ("", old.date))
        if old.is_on_paper and is_own and is_card(new) == is_card(old):
            differs = not comparing.tells_the_same(old, replace(new, date=new.date or old.date))
        if (is_empty or differs) and is_card(new) and not match.is_one_score and not is_card(old):
            done.notes.append(f"The cards do not give one score for each side of {described(old)}.")
            return
        if is_empty:
            games[id] = old
            done.added.append(games.mend(id, _as_one_game(match)))
            done.already_there -= 1
        elif differs and not self.may_replace and id in games:
            done.differences.append(wording.difference(match))
            done.already_there += 1
            return
        elif (differs and self.may_replace) or (is_card(old) and not is_card(new)):
            games.mend(id, _as_one_game(match))
            done.replaced += [match] if differs and id in games else []
        for card in others:
            games.supersede(card.game.id, id)
        self._accept(match)

    def _accept(self, match: Match) -> None:
        id = match.old[0].game.id
        self.lines += [Line(row.digest, row.date, id) for row in match.new]
        self.met.add(id)
        self.done.already_there += id in self.games
        self.done.removed += id not in self.games

    def _add(self, rows: list[Record], is_held: bool = False, day: str | None = None) -> None:
        """A row that could be an old game, edited, is held back until the sheet is replaced."""
        for row in rows:
            if is_held and not self.may_replace:
                self.done.differences.append(f"{described(row)} is not in the collection")
            else:
                id = self.games.add(replace(row, date=day) if day else row)
                self.lines.append(Line(row.digest, row.date, id))
                self.done.added.append(row)

    def _lose(self, ids: set[str]) -> None:
        """The games that the sheet no longer has go, unless another source gave them too."""
        games, kept = self.games, []
        givers = defaultdict(set)
        for sheet in games.sheets if ids else ():
            for line in sheet.lines:
                givers[line.id].add(sheet.key)
        for id in [id for id in games if id in ids]:
            record, source = games[id], games.sources.get(id, Source())
            if not self.may_replace:
                self.done.differences.append(f"{described(record)} is no longer in the sheet")
            elif givers[id] - self.corrected or source.exported or not record.is_on_paper:
                kept.append(f"{id}: {described(record)}")
            else:  # The sheet that was corrected must not bring it back.
                self.done.taken_out.append(games.remove(id) if givers[id] else games.pop(id))
        heading = "Kept {} that the sheet lacks, but another source gave. `remove` takes one out."
        self.done.notes += wording.listed(heading, kept)


def _as_one_game(match: Match) -> Record:
    """The new telling. A device's game or a drawn table keeps its date, and its rules."""
    (new, *_), (old, *_) = match
    state = old.game.state
    opening, entries = new.game.opening, new.game.entries
    if is_card(new) and not is_card(old):
        won, swept = points(match.new), comparing.loners(match.new)
        names = dict(zip(state.chairs, map(folded, state.players), strict=False))
        final = [max(won.get(names[seat], -1) for seat in side) for side in state.sides]
        loners = [("loners", seat, swept[name]) for seat, name in names.items() if name in swept]
        opening, entries = (("players", *state.players),), (("final", *final), *loners)
    elif old.is_on_paper or not new.game.state.is_final_only:
        return replace(new, date=(old.is_on_paper and new.date) or old.date)
    elif new.game.state.chairs != state.chairs:  # The old rules have no room for its seating.
        state = new.game.state
    return replace(old, game=Game("", state.rules, opening, entries))
