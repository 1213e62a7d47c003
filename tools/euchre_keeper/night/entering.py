"""Typing, mending and taking away the scores of tables and of tally cards."""

from euchre_keeper.books.record import Record
from euchre_keeper.errors import UserError
from euchre_keeper.night import double_checks, seating, stamps
from euchre_keeper.night.desk import Books
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.form import Form
from euchre_keeper.night.naming import spellings
from euchre_keeper.night.refusals import Conflict, ask
from euchre_keeper.night.scores import Scores
from euchre_keeper.night.settings import CARDS, TABLES, Settings, whole
from euchre_keeper.night.tables import Score, is_pulled, score_of, seats_in, sides_of

_MOST_LONERS = 99  # where no number of hands sets a limit


def score(night: Evening, books: Books, form: Form) -> None:
    scores, settings = books.scores(night), night.settings
    round, table, games = _table(scores, form)
    if _is_free(night, round):
        typed = spellings(form.texts("seats", fewest=0), books.games, night)
        if len(typed) != len(settings.seats):
            raise UserError(f"Give the names of the table's {len(settings.seats)} players.")
        seating.seat(night, round, table, typed)
    if not (seats := scores.seats(round, table)):
        raise UserError("That table waits for the winners of the round before.")
    points = form.numbers("points", len(sides_of(len(seats))))
    score = Score(
        tuple(_points(each, settings) for each in points),
        tuple(_loners(each, settings.hands) for each in form.numbers("loners", len(seats))),
    )
    if round > len(night.rounds) and len(set(points)) == 1:
        raise UserError("A knock-out game needs a winner. Play another hand.")
    questions = list(double_checks.about_score(score, seats, settings))
    for game in games:
        had = score_of(game, seats_in(game, seats))
        if had == score and seats_in(game, seats) == seats:
            return
        if is_pulled(game):
            questions.append(double_checks.about_replacing(had))
        elif had.points != score.points and not form.flag("instead"):
            questions.append(double_checks.about_mending(had, round, table))
    undrawn = scores.undrawn_at(round, table, seats)
    undrawn.sort(key=lambda game: score_of(game, seats).points != score.points)
    if undrawn:
        questions.append(double_checks.about_undrawn(score_of(undrawn[0], seats)))
    if len(night.rounds) >= round > (skipped := scores.last_round() + 1):
        questions.append(f"This is round {round}, and round {skipped} has no scores yet.")
    ask(form, *questions)
    if not games:
        _run_on(night, books)
    if undrawn:
        scores.enter_over(undrawn[0], round, table, score)
    else:
        scores.enter(round, table, score)


def clear(night: Evening, books: Books, form: Form) -> None:
    scores = books.scores(night)
    round, table, games = _table(scores, form)
    if games:
        ask(form, f"This takes away table {table}'s score for round {round}.")
    scores.enter(round, table, None)
    if _is_free(night, round):
        seating.seat(night, round, table, ())


def choose(night: Evening, books: Books, form: Form) -> None:
    scores = books.scores(night)
    round, table, games = _table(scores, form)
    games += scores.disputed().get((str(round), str(table)), [])
    if form.text("game") not in [record.game.id for record in games]:
        raise UserError(f"That is not one of table {table}'s scores.")
    scores.choose(round, table, form.text("game"))


def card(night: Evening, books: Books, form: Form) -> None:
    """A fixed pair has one card, which goes by the name that the view gives it."""
    if night.settings.seating != CARDS:
        raise UserError("This night is scored table by table.")
    scores, name = books.scores(night), form.text("name")
    who = {" & ".join(each): each for each in night.entrants_among(night.players)}.get(name)
    if not who and night.fixed:
        raise UserError("That is not one of tonight's pairs. Add its players first.")
    who = who or tuple(spellings([name], books.games, night))
    had = scores.card_of(who)
    if (form.text("seen") or stamps.of_card(None)) != stamps.of_card(had):
        now = f"a card of {had.game.state.score[0]}" if had else "no card"
        raise Conflict(
            f"Not saved: {' & '.join(who)} now has {now}. If they are two people, add an initial."
        )
    if not form.has("points"):
        if had:
            ask(form, f"This takes away the card of {' & '.join(who)}.")
        scores.enter_card(who, None)
        return
    points, loners = _points(form.number("points"), night.settings), form.number("loners")
    ask(form, *double_checks.about_card(points, _loners(loners, 0), night.settings))
    if who[0] not in night.players:
        seating.arrive(night, list(who), 1)
    if not had:
        _run_on(night, books)
    scores.enter_card(who, points, loners)


def _table(scores: Scores, form: Form) -> tuple[int, int, list[Record]]:
    """Only a change to the same table is a conflict, so several people can type at once."""
    round, table = form.number("round"), form.number("table")
    seats, place = scores.seats(round, table), (str(round), str(table))
    games = scores.tables().get(place, [])
    shown = games + scores.disputed().get(place, [])
    if (form.text("seen") or stamps.of_table((), [])) != stamps.of_table(seats, shown):
        now = f"has {score_of(games[0], seats_in(games[0], seats))}" if games else "has no score"
        raise Conflict(
            f"Not saved: table {table} was changed elsewhere while you typed, and now {now}."
        )
    return round, table, games


def _is_free(night: Evening, round: int) -> bool:
    return night.settings.seating == TABLES and round <= len(night.rounds)


def _points(points: int, settings: Settings) -> int:
    return whole(points, "A score", settings.least_points, settings.most_points)


def _loners(loners: int, hands: int) -> int:
    return whole(loners, "Loners", 0, hands or _MOST_LONERS)


def _run_on(night: Evening, books: Books) -> None:
    """A step for each of one night's scores would fill the history."""
    books.call_step(f"typing scores on the night of {night.settings.date}", runs_on=True)
