"""How a night comes to an end: by a knock-out, by hand, by deletion, or as part of another."""

from dataclasses import replace
from itertools import zip_longest

from euchre_keeper.books.player_names import folded
from euchre_keeper.books.season import night_of
from euchre_keeper.draw import MOST_ROUNDS, Round, knock_out
from euchre_keeper.errors import UserError
from euchre_keeper.night import labels, seating
from euchre_keeper.night.desk import Books
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.form import Form
from euchre_keeper.night.refusals import ask
from euchre_keeper.night.scores import Scores
from euchre_keeper.night.settings import CARDS
from euchre_keeper.plurals import counted


def qualifiers(books: Books, scores: Scores) -> list[tuple[int, list[str]]]:
    """The pairs who are still here, with their places before any knock-out, the best first."""
    night = scores.night
    if not night.fixed:
        return []
    pairs = night.entrants_among(seating.here_at_the_end(night))
    here = {frozenset(map(folded, pair)): list(pair) for pair in pairs}
    places = night_of(scores.records(), books.games.club.choices()).standings.places
    ranked = ((place, here.get(frozenset(map(folded, who)))) for place, who, _ in places)
    return [(place, pair) for place, pair in ranked if pair]


def set_knock_out(night: Evening, books: Books, form: Form) -> None:
    scores, size = books.scores(night), form.number("size")
    ranked, questions = qualifiers(books, scores), []
    if size and size not in knock_out.SIZES:
        raise UserError("A knock-out is for 2, 4 or 8 pairs.")
    if size > len(ranked):
        raise UserError(f"That needs {size} fixed pairs with a score, and there are {len(ranked)}.")
    if size == len(night.finalists):
        return
    played = [record for record in scores.records() if record.stage]
    if played:
        questions.append(f"This takes away {counted(len(played), 'knock-out score')}.")
    if size and any(scores.missing()[each.number] for each in night.rounds):
        questions.append("Some tables have no score yet, so the best pairs may still change.")
    if 0 < size < len(ranked) and ranked[size - 1][0] == ranked[size][0]:
        last, next = (" & ".join(pair) for _, pair in ranked[size - 1 : size + 1])
        questions.append(f"{last} are level with {next}, and would go through by the alphabet.")
    ask(form, *questions)
    for record in played:
        scores.drop(record)
    night.finalists = [pair for _, pair in ranked[:size]]
    night.ended = night.ended and not size


def follow_seeds(books: Books, scores: Scores, were: list[list[str]], form: Form) -> None:
    """After a change to a night with a knock-out. `were` are its qualifiers from before that.

    Only such a change seeds it again, so a new ranking rule leaves old knock-outs as they were.
    """
    night, now = scores.night, [pair for _, pair in qualifiers(books, scores)]
    if not night.finalists:
        return
    if now != were:
        night.finalists = now[: len(night.finalists)] if len(now) >= len(night.finalists) else []
    staged = [record for record in scores.records() if record.stage]
    if wrong := scores.bracket().wrong if night.finalists else staged:
        ask(
            form,
            "This changes who plays in the knock-out, "
            f"and takes away {counted(len(wrong), 'score')} there.",
        )
    for record in wrong:
        scores.drop(record)


def end(night: Evening, books: Books, form: Form) -> None:
    scores = books.scores(night)
    if tables := sum(map(len, scores.missing().values())):
        ask(form, f"The night would end with {counted(tables, 'table')} not scored.")
    if cards := len(scores.without_cards()):
        ask(form, f"The night would end with {counted(cards, 'card')} missing.")
    night.ended = True


def reopen(night: Evening, books: Books, form: Form) -> None:
    night.ended = False


def delete(night: Evening, books: Books, form: Form) -> None:
    scores, label = books.scores(night), labels.of(books.nights, books.games)[night.id]
    count = sum(not record.is_bye for record in scores.records())
    ask(form, f"This deletes the night of {label}, with its {counted(count, 'score')}.")
    scores.reopen_disputes()
    for record in scores.records():
        scores.drop(record)
    _forget(night, books)


def join(night: Evening, books: Books, form: Form) -> None:
    """Two rooms play their rounds side by side. If anyone is in both, the later follows."""
    other = books.night(form.text("other"))
    side_by_side = night.settings.seating == CARDS or not any(map(night.spelling_of, other.players))
    if not side_by_side and other.begun < night.begun:
        night, other = other, night
    ours, theirs = books.scores(night), books.scores(other)
    _check_alike(night, other)
    if ours.cards().keys() & theirs.cards().keys():
        raise UserError("Someone has a card in both nights. Take one of the two away first.")
    label = labels.of(books.nights, books.games)
    ask(form, f"This makes {label[other.id]} a part of {label[night.id]}.")
    for name in other.players:
        if (spelling := night.spelling_of(name)) not in (None, name):
            other.respell(name, spelling or name)
    if side_by_side:
        ours.adopt(theirs, 0, {each.number: len(each.tables) for each in night.rounds})
        night.rounds = [_together(*both) for both in zip_longest(night.rounds, other.rounds)]
    elif theirs.records():
        played = ours.last_round()
        if played + len(other.rounds) > MOST_ROUNDS:
            raise UserError(f"A night has at most {MOST_ROUNDS} rounds.")
        ours.adopt(theirs, played, {})
        night.rounds[played:] = [r._replace(number=r.number + played) for r in other.rounds]
        night.away = {round: names for round, names in night.away.items() if round <= played}
    for pair in other.pairs:
        if set(pair) not in map(set, night.pairs):
            night.pair_names[len(night.pairs)] = other.pair_name(pair)
            night.pairs.append(pair)
    night.ended, night.left = night.ended and other.ended, {}
    names = books.games.club.night_names
    name = names.get(night.id) or names.get(other.id, "")
    books.games.club = books.games.club.with_night_named(night.id, name)
    _forget(other, books)
    ours.settle()


def _check_alike(night: Evening, other: Evening) -> None:
    ours, theirs = (
        replace(n.settings, bye="nothing", bye_points=0, minutes=0) for n in (night, other)
    )
    if other is night or ours.date != theirs.date:
        raise UserError("Choose another night of the same date.")
    if ours != theirs or night.fixed != other.fixed:
        raise UserError("Nights can be joined only if their game, rules and seating are the same.")
    if night.finalists or other.finalists:
        raise UserError("A night with a knock-out cannot be joined. Take the knock-out away first.")


def _together(one: Round | None, other: Round | None) -> Round:
    rounds = [each for each in (one, other) if each]
    byes = dict.fromkeys(name for each in rounds for name in each.byes)
    return Round(rounds[0].number, tuple(t for each in rounds for t in each.tables), tuple(byes))


def _forget(night: Evening, books: Books) -> None:
    books.games.club = books.games.club.with_night_named(night.id, "")
    books.nights.remove(night)
