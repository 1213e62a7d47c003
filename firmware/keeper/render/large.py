"""The layout for 320x240 pixels of colour.

    key           aside           key
    hold: Undo               hold: Menu     (until they are learnt; then the scores grow)
    score      trump or table   score
                 headline
    key           prompt          key

On `deal` the prompt is what matters, so it changes places with the headline. large_settled.py has
the settled view, which is the larger picture that comes when no key has been pressed for a while.
large_table.py has the scores and trump. A menu has a list between the keys.
A `name` is a font's, and a `Text` is a string or several wordings of it, longest first.

tiles.py says what a tile is, and large_parts.py paints them.
"""

from micropython import const

from keeper.flow.view import longest, wordings
from keeper.render import large_parts as parts
from keeper.render.colours import BLACK, GREY, ON_BLACK, WHITE, of_side
from keeper.render.font import font, keep_only
from keeper.render.large_parts import SMALL, TEXT
from keeper.render.tiles import centred, paint_block, widest_that_fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import Key, Text, View
    from keeper.render.tiles import Box, Canvas, Tile

# `build` reads this, and installs these fonts with the layout.
FONTS = (
    "text15",
    "text21",
    "names32",
    "digits86",
    "digits86narrow",
    "digits68",
    "digits68narrow",
    "digits68tight",
    "digits100",
    "digits100narrow",
    "suits92",
    "suits124",
    "icons56",
    "seats30",
    "marks14",
    "corners8",
)
WIDTH, HEIGHT = 320, 240
KEY_HEIGHT, KEY_WIDTH, MENU_KEY_WIDTH = 46, 116, 88
BOTTOM = HEIGHT - KEY_HEIGHT
BAND, BAND_HEIGHT = 166, 26  # the headline's row
CARD_TOP, CARD_WIDTH, CARD_HEIGHT = 51, 104, 112
# how many scores: their left edges, their width, and the left edge of the card
COLUMNS = {2: ((0, 214), 106, 108), 3: ((0, 71, 142), 70, 216)}
DIGITS = ("digits68", "digits68narrow", "digits68tight")
ICONS = {"lone_march": "★", "euchre": "⚡", "win": "🏆"}

_MARGIN = const(6)  # beside text that fills a row
SMALL_PITCH = const(19)  # of two small lines between the keys
_LONG_LABEL = const(8)  # characters. A shorter label always fits its key.
UNDER_HOLDS = const(65)  # The row that names the holds lies between the top keys and here.
_SHORTCUT_WIDTH = const(150)
_DEALER_WIDTH = const(62)
_LIST_TOP = const(50)
_ROW_HEIGHT = const(35)
_ROW_SPACE = const(26)  # a row's margins, and the least gap between its label and its value
_SCROLL_WIDTH = const(5)


class LargeLayout:
    animates = True
    rows = 4

    def __init__(self) -> None:
        for name in (TEXT, SMALL):  # They are large, so they load while the heap is fresh.
            font(name)

    def tiles(self, view: "View") -> "list[Tile]":
        if (
            view.settled
            and view.screen in ("deal", "play")
            and not (view.notice or view.correcting)
        ):
            from keeper.render import large_settled  # The first picture seldom needs it.

            return large_settled.tiles(view)
        if view.screen == "trump":
            from keeper.render import large_suits

            return large_suits.suit_picker(view)
        if view.screen in ("menu", "ask", "shortcuts"):
            keep_only(TEXT, SMALL, "corners8")  # The heap is at its fullest in the menus.
        if view.screen == "menu":
            return _keys(view, MENU_KEY_WIDTH, TEXT) + _list(view)
        if view.shows_rows:
            return _keys(view, KEY_WIDTH, SMALL) + _list(view)
        tiles = _keys(view, _SHORTCUT_WIDTH if view.screen == "shortcuts" else KEY_WIDTH, SMALL)
        tiles += parts.hold_marks(view, KEY_HEIGHT)
        if view.scores:
            from keeper.render import large_table

            tiles += large_table.scoreboard(view)
        elif view.seats:
            tiles.append(table_map(view, (22, UNDER_HOLDS, 100, 100)))
            tiles += lines_of(TEXT, view.lines, left=140, right=WIDTH, top=76, pitch=26)
        else:
            pitch = 32 if len(view.lines) < 4 else 25
            top = 116 - pitch * len(view.lines) // 2  # in the middle, above the headline
            tiles += lines_of(TEXT, view.lines, 0, WIDTH, top, pitch)
        return tiles + _band(view)

    def paint_hold(self, strip: "Canvas", label: str, percent: int) -> None:
        """The label, and then a bar in outline that fills from the left."""
        start = font(TEXT).width(label) + 14
        font(TEXT).draw(strip, label, _MARGIN, 0, ON_BLACK[WHITE])
        length = WIDTH - start - _MARGIN
        strip.fill_rect(start, 5, length, 16, WHITE)
        strip.fill_rect(start + 1, 6, length - 2, 14, BLACK)
        strip.fill_rect(start, 5, length * percent // 100, 16, WHITE)


def _keys(view: "View", width: int, name: str) -> "list[Tile]":
    """The four keys, and what is written between them."""
    places = ((0, 0), (WIDTH - width, 0), (WIDTH - width, BOTTOM), (0, BOTTOM))
    keys = list(view.keys)
    if view.shows_rows:  # The list leaves no room under the keys, so the holds go on them.
        for corner, action in enumerate(view.holds):
            keys[corner] = keys[corner].but(detail=action and parts.HOLD + action)
    tiles = [_key(key, x, y, width) for key, (x, y) in zip(keys, places) if key.label]
    left, right = width + 2, WIDTH - width - 2
    if view.screen == "shortcuts":  # Its keys leave no room between them.
        return tiles
    if view.correcting and view.screen != "menu":
        tiles.append(correction(view, (left, 0, right - left, UNDER_HOLDS - 4)))
    elif view.left_bower and not view.aside:
        tiles += lines_of(SMALL, ("Left bower",), left, right, top=0, pitch=0)
        from keeper.render import large_table

        tiles.append(((136, 19, 48, 27), large_table.jack, view.left_bower))
    else:
        tiles += between(name, view.aside, left, right, 0)
    if view.screen == "deal":
        return tiles + between(SMALL, view.headline, left, right, BOTTOM, of_side(view.side))
    return tiles + between(SMALL, view.prompt, left + 3, right - 3, BOTTOM)


def correction(view: "View", box: "Box") -> "Tile":
    _, _, width, _ = box
    return box, parts.alert, tuple(font(SMALL).wrap(longest(view.correcting), width - 4))


def _key(key: "Key", x: int, y: int, width: int) -> "Tile":
    label = key.label
    if len(label) >= _LONG_LABEL:
        label = font(SMALL).fit(label, width - _MARGIN)
    below = key.detail and font(SMALL).fit(key.detail, width - _MARGIN)
    return (x, y, width, KEY_HEIGHT), parts.key, label, below, of_side(key.side), key.lit


def between(
    name: str, text: "Text", left: int, right: int, top: int, colour: int = WHITE
) -> "list[Tile]":
    """The longest wording that fits one line of this font, or two small ones."""
    lines: list[str] = []
    for wording in wordings(text):
        if font(name).width(wording) <= right - left:
            top += (KEY_HEIGHT - font(name).height) // 2
            return lines_of(name, (wording,), left, right, top, 0, colour)
        if all(font(SMALL).width(word) <= right - left for word in wording.split()):
            lines = font(SMALL).wrap(wording, right - left)
            if len(lines) <= 2:
                break
    else:  # None fits, so the shortest takes as many lines as it needs.
        lines = font(SMALL).wrap(wording, right - left)
    top += KEY_HEIGHT // 2 - SMALL_PITCH * len(lines) // 2
    return lines_of(SMALL, tuple(lines), left, right, top, SMALL_PITCH, colour)


def table_map(view: "View", box: "Box") -> "Tile":
    seats = tuple([(initial, of_side(side)) for initial, side in view.seats])
    return box, parts.table, seats, view.dealer, view.asked


def _band(view: "View") -> "list[Tile]":
    """The row under the scores: a notice, or the main thing to say with what goes beside it."""
    if view.notice:
        room = WIDTH - 2 * _MARGIN
        name = TEXT if font(TEXT).width(view.notice) <= room else SMALL
        wording = font(name).fit(view.notice, room)
        return [((0, BAND, WIDTH, BAND_HEIGHT), parts.pill, name, wording, WHITE)]
    if view.screen == "shortcuts" and view.correcting:
        return [correction(view, (0, BAND, WIDTH, BAND_HEIGHT))]
    if view.screen == "deal":
        from keeper.render import large_table

        return large_table.prompt_and_gains(view)
    tiles: list[Tile] = []
    left = _MARGIN
    if view.screen == "play" and view.dealer is not None:
        tiles.append(((2, BAND + 4, _DEALER_WIDTH, SMALL_PITCH), parts.dealer, view.dealer))
        left += _DEALER_WIDTH + 4
    ink = ON_BLACK[of_side(view.side)]
    return tiles + [
        centred(font(TEXT), view.headline, left, WIDTH - _MARGIN, BAND, ink, WIDTH // 2)
    ]


def _list(view: "View") -> "list[Tile]":
    page, pages = view.page
    width = WIDTH - 2 * _SCROLL_WIDTH if pages > 1 else WIDTH
    room = width - _ROW_SPACE
    tiles: list[Tile] = []
    for index, (label, value) in enumerate(view.rows):
        name = TEXT if font(TEXT).width(wordings(label)[-1] + value) <= room else SMALL
        wording = font(name).fit(label, room - font(name).width(value))
        box = (0, _LIST_TOP + _ROW_HEIGHT * index, width, _ROW_HEIGHT)
        tiles.append((box, parts.row, name, wording, value, index == view.cursor))
    if pages > 1:  # A scroll bar.
        track = LargeLayout.rows * _ROW_HEIGHT
        thumb = max(10, track // pages)
        top = _LIST_TOP + (track - thumb) * page // (pages - 1)
        tiles.append(((WIDTH - _SCROLL_WIDTH, top, _SCROLL_WIDTH, thumb), paint_block, GREY))
    return tiles


def lines_of(
    name: str,
    lines: "tuple[Text, ...]",
    left: int,
    right: int,
    top: int,
    pitch: int,
    colour: int = WHITE,
) -> "list[Tile]":
    """Centred lines, `pitch` apart. One that is too long for this font gets the small one."""
    tiles = []
    for index, line in enumerate(lines):
        face = widest_that_fits((name, SMALL), wordings(line)[-1], right - left)
        tiles.append(centred(face, line, left, right, top + index * pitch, ON_BLACK[colour]))
    return tiles
