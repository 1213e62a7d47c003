"""What a screen says and what its keys do, with nothing about where it is drawn."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from keeper.flow.menus.lists import Item, Items
    from keeper.flow.session import Session

    Action: TypeAlias = Callable[[], Session]
    # One wording, or several from longest to shortest; the layout takes the first that fits.
    Text: TypeAlias = str | tuple[str, ...]
    Flourish: TypeAlias = tuple[str, int | None, int]  # what for, for which side, which step

# Keys, clockwise like the seats, and then the two that only some boards have.
TL, TR, BR, BL, UNDO, MENU = range(6)
KEY_NAMES = ("TL", "TR", "BR", "BL", "UNDO", "MENU")
SUIT_SIGNS = {"spades": "♠", "hearts": "♥", "clubs": "♣", "diamonds": "♦"}
ROWS = 4  # of a list, unless the layout declares another number


def _fill(made: object, fields: "dict[str, Any]") -> None:
    for name, value in fields.items():
        setattr(made, name, value)


class Key:
    """A corner key. Its label and its action are made together, so they cannot disagree."""

    lit = False
    side: "int | None" = None  # index of the side that it belongs to, or that it scores for
    suit = ""
    detail: "Text" = ""  # for under the label, where there is room
    hold: "tuple[str, Action] | None" = None

    def __init__(self, label: str = "", action: "Action | None" = None, **fields: "Any") -> None:
        self.label = label
        self.action = action
        _fill(self, fields)

    def but(self, **changes: "Any") -> "Key":
        twin = Key(**self.__dict__)
        _fill(twin, changes)
        return twin


NO_KEY = Key()


class Score:
    def __init__(self, name: str, points: int, gain: int, players: str) -> None:
        self.name = name
        self.players = players  # a longer name, where there is room
        self.points = points
        self.gain = gain  # on the last hand


class View:
    """`screen` is start, deal, trump, play, over, shortcuts, menu or ask.

    The rest applies or stays empty. A view never changes once it is made, so the same view
    always means the same picture.
    """

    headline: "Text" = ""  # the main thing to say
    aside: "Text" = ""  # between the top keys; in play, it matters more than the left bower
    prompt: "Text" = ""  # between the bottom keys
    lines: "tuple[Text, ...]" = ()  # a question or an instruction
    notice = ""  # passing news, shown in place of the headline

    correcting: "Text" = ""  # names the hand that is being entered again, on each of its screens
    holds: "tuple[str, ...]" = ()  # hints for holding the top keys: none, or left and right
    settled = False  # on deal and play: show only the score, trump, and who deals or has called

    drift = 0  # counts up as play goes on; the picture shifts with it, against burn-in

    scores: "tuple[Score, ...]" = ()
    flourish: "Flourish | None" = None
    seats: "tuple[tuple[str, int | None], ...]" = ()  # by corner: initial and side
    side: "int | None" = None  # index of the side that deals, has called or has won
    trump = ""
    left_bower = ""
    dealer_name: "Text" = ""  # on deal, for large letters, where the dealer has no corner
    dealer: "int | None" = None  # the key at that player's corner, where corners stand for seats
    caller: "int | None" = None
    sitting_out: "tuple[int, ...]" = ()
    tallies: "tuple[tuple[str, tuple[int, ...]], ...]" = ()  # of a finished game, for each side

    waits_for_tallies = False
    asked: "int | None" = None  # the corner of the seat that a question is about
    typing = False  # a key pressed twice in quick succession is meant twice
    undo: "Action | None" = None  # takes back one press, in place of closing the menu

    rows: "tuple[tuple[Text, str], ...]" = ()  # label and value: of a list, or of tally cards
    cursor: "int | None" = None  # index in `rows`
    page = (0, 1)  # which screenful of the list this is, and how many there are

    # Only where `Session.rows` is 0 are these two set, and may there be a key for all six seats.
    items: "list[Item] | Items"  # a whole list to choose from, in place of keys and `rows`
    typed: "tuple[str, Callable[[Session, str], Session]]"  # a name to edit, and what saves it

    def __init__(self, screen: str, keys: "list[Key] | tuple[Key, ...]", **fields: "Any") -> None:
        self.screen = screen
        self.keys = keys
        _fill(self, fields)

    @property
    def shows_rows(self) -> bool:
        """The tally cards on `over` give way to the scoreboard while it has news."""
        return self.screen == "menu" or bool(self.rows) and not (self.notice or self.flourish)

    @property
    def wedge(self) -> int:
        """The corner for the caller's mark: their own, or else the lower one on their side."""
        return (BR if self.side else BL) if self.caller is None else self.caller

    def but(self, **changes: "Any") -> "View":
        twin = View(self.screen, self.keys)
        _fill(twin, self.__dict__)
        _fill(twin, changes)
        return twin


def wordings(text: "Text") -> "tuple[str, ...]":
    return (text,) if isinstance(text, str) else text


def longest(text: "Text") -> str:
    return wordings(text)[0]
