"""The names of players, pairs and nights, as they are typed and mended."""

import unicodedata

from euchre_keeper.books import members
from euchre_keeper.books.collection import Collection
from euchre_keeper.books.player_names import folded, printable
from euchre_keeper.errors import UserError
from euchre_keeper.night.desk import Books
from euchre_keeper.night.evening import Evening
from euchre_keeper.night.form import Form
from euchre_keeper.night.refusals import ask

_LONGEST_NAME = 60


def spellings(typed: list[str], games: Collection, night: Evening | None) -> list[str]:
    """Each name as tonight's draw or the collection has it. A newcomer's is only tidied."""
    known = {folded(name): name for name in (night.players if night else ())}
    names = list(map(tidy, typed))
    if not known.keys() >= set(map(folded, names)):
        known = games.aliases_in_force() | members.names(games) | known
    return [known.get(folded(name), name) for name in names]


def tidy(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not folded(name) or len(name) > _LONGEST_NAME or printable(name) != name:
        raise UserError(f"A name has 1 to {_LONGEST_NAME} ordinary characters.")
    return name


def respell(night: Evening, books: Books, form: Form) -> None:
    old, new = form.text("name"), tidy(form.text("new"))
    if old not in night.players:
        raise UserError(f"{printable(old)} is not in the draw.")
    everywhere = not form.flag("tonight_only") or folded(new) == folded(old)
    if (known := spellings([new], books.games, night)[0]) != old:
        new = known
        if any(old in each.players and new in each.players for each in night.rounds):
            raise UserError(f"{new} is already here. If they are two people, add an initial.")
        if new in night.players or folded(new) in members.names(books.games):
            games = "All games" if everywhere else "Tonight's games"
            ask(
                form,
                f"There is already a player called {new}. Is that the same person as {old}? "
                f"{games} of {old} would then count for {new}.",
            )
    if everywhere:
        rename(books, old, new)
    night.respell(old, new)


def rename(books: Books, old: str, new: str) -> int:
    """Returns how many games changed. The draws change too, as a newcomer may take the old name."""
    changed = books.games.rename(old, new)
    for night in books.nights:
        was = night.spelling_of(old) or night.spelling_of(new)
        if was and was != new and night.spelling_of(new) in (None, was):
            books.night(night.id).respell(was, new)
    return changed


def name_pair(night: Evening, books: Books, form: Form) -> None:
    players, name = set(form.texts("players")), _tidy_or_none(form)
    at = next((at for at, pair in enumerate(night.pairs) if set(pair) == players), None)
    if at is None:
        raise UserError("Those two are not one of tonight's pairs.")
    others = {other: called for other, called in night.pair_names.items() if other != at}
    if folded(name) in map(folded, others.values()):
        raise UserError(f"Another pair is called {name}.")
    night.pair_names = others | ({at: name} if name else {})


def name_night(night: Evening, books: Books, form: Form) -> None:
    books.games.club = books.games.club.with_night_named(night.id, _tidy_or_none(form))


def _tidy_or_none(form: Form) -> str:
    return form.text("name").strip() and tidy(form.text("name"))
