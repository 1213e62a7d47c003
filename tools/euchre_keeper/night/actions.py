"""What the organiser can do to a night. Each checks all that it is given before changing a game."""

import secrets
import time
import unicodedata
from collections.abc import Callable

from euchre_keeper.books import members
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.player_names import folded, printable
from euchre_keeper.books.record import WHOLE_NIGHT
from euchre_keeper.errors import UserError
from euchre_keeper.night import double_checks, seating, stamps
from euchre_keeper.night.desk import Books
from euchre_keeper.night.evening import MOST_POINTS, Clock, Evening, Settings, whole
from euchre_keeper.night.form import Form
from euchre_keeper.night.scores import Score, Scores, is_pulled, score_of, seats_in

_LONGEST_NAME = 60


class Question(UserError):
    """The same request is accepted if it is sent again as `sure`."""


class Conflict(UserError):
    """The request was made from a page that had not yet shown someone else's change."""


def begin(books: Books, form: Form) -> Evening:
    id = WHOLE_NIGHT + secrets.token_hex(4)
    night = Evening(id, time.time(), secrets.randbits(32), _settings(form), [])
    _draw(night, books, form)
    books.nights.insert(0, night)
    books.call_step(f"setting up the night of {night.settings.date}")
    return night


def act(action: str, books: Books, form: Form) -> None:
    night = books.night(form.text("night"))
    if action in _ON_THE_DRAW and form.text("seen") != stamps.of_night(night):
        raise Conflict("The night was changed in another tab, so this was not done. Try it again.")
    do, what = ACTIONS[action]
    books.call_step(what and f"{what} on the night of {night.settings.date}")
    do(night, books, form)
    Scores(books.games, night).settle()


def spellings(typed: list[str], games: Collection, night: Evening | None) -> list[str]:
    """Each name as tonight's draw or the collection has it. A newcomer's is only tidied."""
    known = games.aliases_in_force() | {key: m.name for key, m in members.by_key(games).items()}
    known |= {folded(name): name for name in (night.players if night else ())}
    return [known.get(folded(name), name) for name in map(_tidy, typed)]


def _tidy(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not folded(name) or len(name) > _LONGEST_NAME or printable(name) != name:
        raise UserError(f"A name has 1 to {_LONGEST_NAME} ordinary characters.")
    return name


def _settings(form: Form) -> Settings:
    return Settings(
        form.text("date"),
        form.number("hands"),
        form.text("bye"),
        form.number("bye_points"),
        form.number("minutes"),
    )


def _draw(night: Evening, books: Books, form: Form) -> None:
    names = spellings(form.texts("names"), books.games, night)
    seating.begin(night, names, form.number("rounds"), form.flag("fixed"))


def _table(night: Evening, scores: Scores, form: Form) -> tuple[int, int]:
    """Only a change to the same table is a conflict, so several people can type at once."""
    round, table = form.number("round"), form.number("table")
    seats, place = night.seats(round, table), (str(round), str(table))
    games = scores.tables().get(place, [])
    if form.text("seen") != stamps.of_table(seats, games + scores.disputed().get(place, [])):
        now = "has no score"
        for game in games:
            now = "has {} to {}".format(*score_of(game, seats_in(game, seats)).points)
        raise Conflict(
            f"Not saved: table {table} was changed elsewhere while you typed, and now {now}."
        )
    return round, table


def _score(night: Evening, books: Books, form: Form) -> None:
    scores = Scores(books.games, night)
    round, table = _table(night, scores, form)
    score = Score(
        tuple(whole(each, "A score", 0, MOST_POINTS) for each in form.numbers("points", 2)),
        tuple(whole(each, "Loners", 0, night.settings.hands) for each in form.numbers("loners", 4)),
    )
    seats = night.seats(round, table)
    questions = list(double_checks.about_score(score, seats, night.settings))
    for game in scores.tables().get((str(round), str(table)), []):
        had = score_of(game, seats_in(game, seats))
        if had == score and seats_in(game, seats) == seats:
            return
        if is_pulled(game):
            questions.append(double_checks.about_replacing(had))
        elif had.points != score.points and not form.flag("instead"):
            questions.append(double_checks.about_mending(had, round, table))
    undrawn = scores.undrawn_at(round, table)
    undrawn.sort(key=lambda game: score_of(game, seats).points != score.points)
    if undrawn:
        questions.append(double_checks.about_undrawn(score_of(undrawn[0], seats)))
    if round > (skipped := scores.last_round() + 1):
        questions.append(f"This is round {round}, and round {skipped} has no scores yet.")
    if questions and not form.flag("sure"):
        raise Question(" ".join(questions))
    if (str(round), str(table)) not in scores.tables():  # One night's would fill the history.
        books.call_step(f"typing scores on the night of {night.settings.date}", runs_on=True)
    if undrawn:
        scores.enter_over(undrawn[0], round, table, score)
    else:
        scores.enter(round, table, score)


def _clear(night: Evening, books: Books, form: Form) -> None:
    scores = Scores(books.games, night)
    round, table = _table(night, scores, form)
    if (str(round), str(table)) in scores.tables() and not form.flag("sure"):
        raise Question(f"This takes away table {table}'s score for round {round}.")
    scores.enter(round, table, None)


def _choose(night: Evening, books: Books, form: Form) -> None:
    scores = Scores(books.games, night)
    round, table = _table(night, scores, form)
    place = str(round), str(table)
    games = scores.tables().get(place, []) + scores.disputed().get(place, [])
    if form.text("game") not in [record.game.id for record in games]:
        raise UserError(f"That is not one of table {table}'s scores.")
    scores.choose(round, table, form.text("game"))


def _first_redrawn(night: Evening, books: Books, form: Form) -> int:
    first, scored = form.number("round"), Scores(books.games, night).last_round()
    if first <= scored:
        raise Conflict(f"Round {scored} has scores, so only the rounds after it can be redrawn.")
    return first


def _arrive(night: Evening, books: Books, form: Form) -> None:
    names = list(dict.fromkeys(spellings(form.texts("names"), books.games, night)))
    seating.arrive(night, names, _first_redrawn(night, books, form))


def _leave(night: Evening, books: Books, form: Form) -> None:
    seating.leave(night, form.texts("names"), _first_redrawn(night, books, form))


def _stand_in(night: Evening, books: Books, form: Form) -> None:
    round, other = form.number("round"), form.text("other")
    if other:
        (other,) = spellings([other], books.games, night)
    before = night.round(round).tables
    seating.stand_in(night, round, form.text("name"), other)
    Scores(books.games, night).reseat(round, before)


def _respell(night: Evening, books: Books, form: Form) -> None:
    old, new = form.text("name"), _tidy(form.text("new"))
    if old not in night.players:
        raise UserError(f"{printable(old)} is not in the draw.")
    if (known := spellings([new], books.games, night)[0]) != old:
        new = known
        if any(old in each.players and new in each.players for each in night.rounds):
            raise UserError(f"{new} is already here. If they are two people, add an initial.")
    if form.flag("everywhere") or folded(new) == folded(old):
        books.games.rename(old, new)
        for other in books.nights:
            if old in other.players and other.spelling_of(new) in (None, old):
                other.respell(old, new)
    night.respell(old, new)


def _change_settings(night: Evening, books: Books, form: Form) -> None:
    night.settings = _settings(form)
    seating.set_rounds(night, form.number("rounds"), Scores(books.games, night).last_round())


def _draw_again(night: Evening, books: Books, form: Form) -> None:
    if Scores(books.games, night).tables():
        raise UserError("This night has scores, so it cannot be set up again.")
    night.settings, night.pairs, night.respelt = _settings(form), [], {}
    _draw(night, books, form)


def _clock(night: Evening, books: Books, form: Form) -> None:
    now = time.time()
    used = night.clock.elapsed(now)
    clocks = {"start": Clock(now), "pause": Clock(None, used), "resume": Clock(now, used)}
    night.clock = clocks.get(form.text("press"), Clock())


# Each with what `undo` calls it. The clock is not worth a step of its own.
_Actions = dict[str, tuple[Callable[[Evening, Books, Form], None], str]]
_ON_THE_DRAW: _Actions = {
    "arrive": (_arrive, "an arrival"),
    "leave": (_leave, "a departure"),
    "stand-in": (_stand_in, "a stand-in"),
    "respell": (_respell, "mending a name"),
    "settings": (_change_settings, "a change of settings"),
    "draw-again": (_draw_again, "drawing again"),
}
ACTIONS: _Actions = _ON_THE_DRAW | {
    "score": (_score, "mending a score"),
    "clear": (_clear, "taking away a score"),
    "choose": (_choose, "choosing between two scores"),
    "clock": (_clock, ""),
}
