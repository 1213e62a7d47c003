"""What the organiser can do to a night. One that is refused changes nothing."""

import secrets
import time
from collections.abc import Callable

from euchre import games
from euchre_keeper.books.record import WHOLE_NIGHT
from euchre_keeper.draw import rounds_to_meet
from euchre_keeper.errors import UserError
from euchre_keeper.night import entering, finishing, naming, seating, stamps
from euchre_keeper.night.desk import Books
from euchre_keeper.night.evening import Clock, Evening
from euchre_keeper.night.form import Form
from euchre_keeper.night.naming import spellings
from euchre_keeper.night.refusals import Conflict, Question, ask
from euchre_keeper.night.settings import CARDS, DRAWN, Settings
from euchre_keeper.night.tables import seats_of

__all__ = ["ACTIONS", "Conflict", "Question", "act", "begin", "spellings"]


def begin(books: Books, form: Form) -> Evening:
    """The same request again, before any score, gives the same night."""
    id = WHOLE_NIGHT + secrets.token_hex(4)
    night = Evening(id, time.time(), secrets.randbits(32), _settings(form), [])
    _draw(night, books, form)
    for latest in books.nights[:1]:
        name = books.games.club.night_names.get(latest.id, "")
        is_alike = _set_up(latest) == _set_up(night) and name.split() == form.text("name").split()
        if is_alike and not (latest.ended or books.scores(latest).records()):
            return latest
    naming.name_night(night, books, form)
    books.nights.insert(0, night)
    books.call_step(f"setting up the night of {night.settings.date}")
    return night


def act(action: str, books: Books, form: Form) -> None:
    night = books.night(form.text("night"))
    if action in _ON_THE_DRAW and form.text("seen") != stamps.of_night(night):
        raise Conflict("The night was changed in another tab, so this was not done. Try it again.")
    do, what = ACTIONS[action]
    books.call_step(what and f"{what} on the night of {night.settings.date}")
    scores = books.scores(night)
    were = [pair for _, pair in finishing.qualifiers(books, scores)] if night.finalists else None
    do(night, books, form)
    if night in books.nights:
        scores.settle()
        if were is not None and action in _ON_THE_STANDINGS:
            finishing.follow_seeds(books, scores, were, form)
            scores.settle()


def _set_up(night: Evening) -> tuple[object, ...]:
    return night.settings, night.fixed, night.pairs, set(night.players), len(night.rounds)


def _settings(form: Form, had: Settings | None = None) -> Settings:
    """Only a new draw can change how the players are seated."""
    is_as_it_was = had and not form.has("game")
    return Settings(
        form.text("date"),
        form.number("hands"),
        form.text("bye"),
        form.number("bye_points"),
        form.number("minutes"),
        had.seating if had else form.text("seating") or DRAWN,
        had.game if had and is_as_it_was else form.text("game") or games.GAMES[0],
        had.house if had and is_as_it_was else form.values("house"),
    )


def _draw(night: Evening, books: Books, form: Form) -> None:
    names = spellings(form.texts("names", fewest=0), books.games, night)
    night.fixed = form.flag("fixed")
    if night.settings.seating == CARDS:
        rounds = 1
    elif night.fixed and form.flag("round_robin"):
        rounds = max(1, rounds_to_meet(len(names) // 2))
    else:
        rounds = form.number("rounds")
    seating.begin(night, names, rounds)


def _first_redrawn(night: Evening, books: Books, form: Form) -> int:
    if night.settings.seating == CARDS:
        return 1
    first, scored = form.number("round"), books.scores(night).last_round()
    if first <= scored:
        raise Conflict(f"Round {scored} has scores, so only the rounds after it can be redrawn.")
    return first


def _arrive(night: Evening, books: Books, form: Form) -> None:
    names = spellings(form.texts("names"), books.games, night)
    seating.each_once(names)
    again = [name for name in names if name in night.players]
    seating.arrive(night, names, _first_redrawn(night, books, form))
    ask(form, *(f"{name} was here earlier tonight. Is this the same {name}?" for name in again))


def _leave(night: Evening, books: Books, form: Form) -> None:
    names = form.texts("names")
    cards = books.scores(night).cards()
    if any(name in seats_of(card) for card in cards.values() for name in names):
        raise UserError("They have a card. Take it away first.")
    seating.leave(night, names, _first_redrawn(night, books, form))


def _come_back(night: Evening, books: Books, form: Form) -> None:
    seating.come_back(night, form.text("name"), books.scores(night).last_round())


def _stand_in(night: Evening, books: Books, form: Form) -> None:
    round, other = form.number("round"), form.text("other")
    if other:
        (other,) = spellings([other], books.games, night)
    before = night.round(round).tables
    seating.stand_in(night, round, form.text("name"), other)
    books.scores(night).reseat(round, before)


def _change_settings(night: Evening, books: Books, form: Form) -> None:
    scores, had = books.scores(night), night.settings
    night.settings = now = _settings(form, had)
    if len(now.seats) != len(had.seats):
        raise UserError("That game seats another number at a table. Set the night up again.")
    if now.seating != CARDS and form.number("rounds") != len(night.rounds):
        if any(record.stage for record in scores.records()):
            raise UserError("The knock-out has scores, so the rounds before it cannot change.")
        seating.set_rounds(night, form.number("rounds"), scores.last_round())
    if (now.game, now.house, not now.hands) != (had.game, had.house, not had.hands):
        scores.follow_rules()


def _draw_again(night: Evening, books: Books, form: Form) -> None:
    if books.scores(night).records():
        raise UserError("This night has scores, so it cannot be set up again.")
    fresh = Evening(night.id, night.begun, night.seed, _settings(form), night.rounds)
    fresh.loans, fresh.clock = night.loans, night.clock
    _draw(fresh, books, form)
    fresh.pair_names = {at: night.pair_name(pair) for at, pair in enumerate(fresh.pairs)}
    vars(night).update(vars(fresh))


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
    "come-back": (_come_back, "a return"),
    "stand-in": (_stand_in, "a stand-in"),
    "respell": (naming.respell, "mending a name"),
    "settings": (_change_settings, "a change of settings"),
    "draw-again": (_draw_again, "drawing again"),
    "knock-out": (finishing.set_knock_out, "a change of knock-out"),
}
ACTIONS: _Actions = _ON_THE_DRAW | {
    "score": (entering.score, "mending a score"),
    "card": (entering.card, "mending a card"),
    "clear": (entering.clear, "taking away a score"),
    "choose": (entering.choose, "choosing between two scores"),
    "name-pair": (naming.name_pair, "naming a pair"),
    "name-night": (naming.name_night, "a new name"),
    "end": (finishing.end, "ending play"),
    "reopen": (finishing.reopen, "reopening play"),
    "delete": (finishing.delete, "deleting all that was played"),
    "join": (finishing.join, "joining two nights"),
    "clock": (_clock, ""),
}
_ON_THE_STANDINGS = ACTIONS.keys() - {"respell", "knock-out", "name-pair", "name-night", "clock"}
