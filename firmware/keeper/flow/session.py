"""Everything the device knows at one moment."""

from euchre.game import MAX_ENTRIES
from euchre.rules import checked
from euchre.table import SEATS
from keeper.flow.view import BR, ROWS, TR
from keeper.preferences import PREFERENCES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeAlias

    from euchre.game import Game
    from euchre.rules import Rules
    from euchre.state import Entry
    from euchre.stats import Tally
    from keeper.flow.view import View
    from keeper.preferences import Preferences
    from keeper.storage.draw import Draw
    from keeper.storage.roster import Roster
    from keeper.storage.tonight import Tonight

    Page: TypeAlias = Callable[["Session"], View]

    class Standings(Protocol):
        """Each answer is None while the past games have still to be counted."""

        def record(self, *players: int) -> Tally | None: ...

        def partners(self, player: int) -> list[tuple[int, ...]] | None: ...

    class Stored(Protocol):
        """All that the flow may ask of storage. None of it writes."""

        @property
        def percent_counted(self) -> int: ...

        def count_archived(self) -> int: ...

        def archived_game(self, position: int) -> Game | None:
            """The oldest is at 0. None if its record is damaged."""

        def standings(self, game: str, unarchived: list[Game], side_size: int = 2) -> Standings:
            """For one game and size of table: the archive's games, and these too."""

        def here(self) -> tuple[int, ...]: ...

        def draw(self) -> Draw | None: ...

        def tonight(self, unarchived: list[Game], scored: bool = True) -> Tonight: ...

        def numbers_lost(self) -> int:
            """Games may hold players' numbers up to this one, from a roster that was damaged."""

        def rules_last_used(self, game: str) -> Rules: ...


class Session:
    """Never changes: a press returns another Session.

    That lets the app work out a press while its key is still down, and forget it if the press
    turns out to be a hold.
    """

    roster: "Roster"
    here: "tuple[int, ...] | None" = None  # who is ticked, once that differs from the store's
    previous: "Game | None" = None  # the last game, while undo can still reach it
    retired: "Game | None" = None  # a game that the app should now archive
    undone: "tuple[Entry | Game, ...]" = ()  # for redo
    pages: "tuple[Page, ...]" = ()  # open menus and questions, the visible one last
    notice: "tuple[str, ...]" = ()  # lines to show one after another
    notice_stays = False  # its lines come round again until the next press
    errand = ""  # for the app to run: "self_test", "end_night", or "erase" for the archive
    extras: "tuple[str, ...]" = ()  # the settings that this board has and others do not
    rows = ROWS  # of a list, on this board; 0 where lists scroll, and so come whole
    extra_keys = False  # a real UNDO or MENU key has been pressed

    def __init__(
        self,
        game: "Game",
        preferences: "Preferences",
        new_id: "Callable[[str], str]",
        store: "Stored",
    ):
        self.game = game
        self.preferences = preferences
        self.new_id = new_id
        self.store = store

    def but(self, **changes: "Any") -> "Session":
        twin = Session(self.game, self.preferences, self.new_id, self.store)
        for fields in (self.__dict__, changes):
            for name, value in fields.items():
                setattr(twin, name, value)
        return twin

    def saying(self, *lines: str) -> "Session":
        return self.but(notice=lines, notice_stays=False)

    def insisting(self, *lines: str) -> "Session":
        """Say something that people must act on."""
        return self.but(notice=lines, notice_stays=True)

    def open(self, page: "Page") -> "Session":
        return self.but(pages=self.pages + (page,))

    def turn_to(self, page: "Page") -> "Session":
        return self.but(pages=self.pages[:-1] + (page,))

    def back(self) -> "Session":
        return self.but(pages=self.pages[:-1])

    def close(self) -> "Session":
        return self.but(pages=())

    def enter(self, kind: str, *details: "str | int") -> "Session":
        """Add to the game, and go back to the table."""
        if len(self.game.entries) >= MAX_ENTRIES:
            return self._full()
        session = self._playing(self.game.add(kind, *details), ())
        return session.saying("Nothing was changed") if kind == "cancel" else session.with_news()

    def with_news(self) -> "Session":
        """Say what the game's latest entry changed, if it mended a hand."""
        if not self.game.state.mend:
            return self
        from keeper.flow import corrections  # Few games have any.

        return corrections.told(self)

    def arrange(self, kind: str, *details: "str | int") -> "Session":
        """Say who sits where, or how the series stands. The menu stays open."""
        if len(self.game.entries) >= MAX_ENTRIES:
            return self._full()
        return self._playing(self.game.arrange(kind, *details), self.pages)

    def with_setting(self, name: str, value: "str | int") -> "Session":
        if name in PREFERENCES:
            preferences = dict(self.preferences)
            preferences[name] = checked(name, value, PREFERENCES)
            return self.but(preferences=preferences)
        if len(self.game.entries) >= MAX_ENTRIES:
            return self._full()
        game = self.game.with_rule(name, value)
        if name == "game" and game is not self.game:
            for rule, remembered in self.store.rules_last_used(str(value)).items():
                if rule != "side_size":  # The same people are playing.
                    game = game.with_rule(rule, remembered)
        if game.state.over and not self.game.state.over:
            return self._playing(game, ()).saying("That ends the game", "Undo takes it back")
        return self._playing(game, self.pages)

    def begin(self, game: "Game") -> "Session":
        """Move on to another game. Undo comes back until something is entered in it."""
        previous = self.game if self.game.entries else self.previous
        session = self.but(game=game, previous=previous, undone=(), pages=()).freeing_seats()
        if self.in_a_match and not session.in_a_match:
            return session.saying("Match abandoned", "Undo takes it back")
        return session

    def freeing_seats(self) -> "Session":
        """A removed player keeps their seat only in a game that has begun, or in a round."""
        game = self.game
        is_settled = game.entries or game.state.round
        if is_settled or not any([n and self.roster.has_left(n) for n in game.state.players]):
            return self
        from keeper.flow import evening

        return evening.without_leavers(self)

    @property
    def ticked(self) -> "list[int]":
        """Those who are marked as here tonight."""
        marked = self.store.here() if self.here is None else self.here
        return self.roster.staying(marked)

    @property
    def draw(self) -> "Draw | None":
        """A draw names players, so a device that has none need not look for one."""
        return self.store.draw() if self.roster.text else None

    @property
    def in_a_match(self) -> bool:
        """Whether a leg has been won, and the match has not."""
        return any(self.game.state.legs_so_far()) and not self.game.state.match_over

    def _playing(self, game: "Game", pages: "tuple[Page, ...]") -> "Session":
        if game.entries and not self.game.entries:
            # A game that has not begun may be on two devices, if a backup was restored to both.
            game = game.with_id(self.new_id(game.id))
        if game.entries and self.previous:
            return self.but(game=game, undone=(), pages=pages, previous=None, retired=self.previous)
        return self.but(game=game, undone=(), pages=pages)

    def _full(self) -> "Session":
        return self.close().insisting("This game is too long", "Start a new one")

    @property
    def can_rotate(self) -> bool:
        """Whether there are named partnerships to change."""
        return all(self.game.state.players) and len(self.game.state.sides[0]) > 1

    def seat_at(self, key: int) -> str:
        """Whom a corner key stands for: a seat at a table of four, and a side at any other."""
        state = self.game.state
        if state.chairs != SEATS:
            return state.sides[key in (TR, BR)]
        return SEATS[(SEATS.index(state.corner) + key) % 4]

    def key_of(self, seat: str) -> "int | None":
        """Only at a table of four has a seat a corner of its own."""
        state = self.game.state
        if state.chairs != SEATS:
            return None
        return (SEATS.index(seat) - SEATS.index(state.corner)) % 4

    @property
    def caller(self) -> "tuple[str, str]":
        """The name and initial of whoever called the hand that is being entered."""
        state = self.game.state
        index = len(state.hands) if state.correcting is None else state.correcting
        return self.names_in(index, state.hand.caller)

    def names_in(self, hand: int, seat_or_side: str) -> "tuple[str, str]":
        """The name and initial of whoever played that hand, who may since have given up a seat."""
        names, initials = self.roster.labels(self.game.state.players_of(hand))
        return names[seat_or_side], initials[seat_or_side]

    def name(self, seat_or_side: str) -> str:
        return self.roster.labels(self.game.state.players)[0][seat_or_side]

    def initial(self, seat_or_side: str) -> str:
        """Such as "N", or "N+S"."""
        return self.roster.labels(self.game.state.players)[1][seat_or_side]
