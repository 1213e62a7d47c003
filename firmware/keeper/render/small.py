"""The layout for 128x64 pixels of one colour.

    key        aside         key
    score  trump or arrow  score
    name      headline      name
    key        prompt        key

An arrow always points at the dealer, and a wedge at the caller. small_settled.py has the settled
view. A menu has a list between the keys.
A `Text` is a string or several wordings of it, longest first. tiles.py says what a tile is.
"""

from micropython import const

from keeper.flow.view import BL, BR, SUIT_SIGNS, TL, TR, longest, wordings
from keeper.flow.words import signed
from keeper.render.font import font
from keeper.render.tiles import centred, paint_block, text_at, trump_sign, widest_that_fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import Score, Text, View
    from keeper.render.font import Font
    from keeper.render.tiles import Box, Canvas, Tile

# `build` reads this, and installs these fonts with the layout.
FONTS = (
    "text9",
    "digits28",
    "digits28narrow",
    "digits28tight",
    "suits29",
    "symbols31",
    "hints10",
    "names16",
    "digits38",
    "digits38narrow",
    "digits38tight",
    "symbols41",
)
# One column and one row stay free, so that the picture can shift against burn-in.
WIDTH, HEIGHT = 127, 63
MIDDLE = WIDTH // 2
TOP, BAND, BOTTOM = 0, 43, 53  # the three rows of text
ROW = 10  # a row's height: the font's, and a blank line above it
SCORE_WIDTH = 40
DIGITS = ("digits28", "digits28narrow", "digits28tight")
SYMBOL = 31  # the side of a suit, or of an arrow
SUIT_KEY = 29
ARROWS, POINTERS = "↖↗↘↙", "◸◹◿◺"  # by corner
TABLES = "◤◥◢◣"  # also in symbols31: the table, with one player lit

DARK, LIGHT = 0, 1

# Between the rows of keys, from the top.
_UPPER_RULE = const(10)  # dotted, above a list
_SCORE_TOP = const(11)  # for digits and symbols
_LINES_TOP = const(12)  # for words and lists
_LOWER_MARKS = const(34)  # the caller's pointer or a cross, for the two lower seats
_LOWER_RULE = const(52)
_MARK_WIDTH = const(6)
_LARGE_WEDGE = const(22)
_THIRD = const(31)  # from each of three scores to the next
_SCROLL_WIDTH = const(2)
_CAPTION_GAP = const(7)  # With a label's margin it is twice a space, so two never read as one.
_TITLE_GAP = const(5)  # on screens with no score, whose titles have no shorter wording
_NAME_GAP = const(11)  # between a side's name and the headline
_HINT_GAP = const(2)
_HINTS = {"Undo": "↶", "Menu": "≡"}  # In hints10 these spell out "hold undo" and "hold menu".


class SmallLayout:
    animates = False
    rows = 4

    def tiles(self, view: "View") -> "list[Tile]":
        if view.screen == "trump":
            return _suit_picker(view)
        if view.settled and view.screen in ("deal", "play") and not _has_bar(view):
            from keeper.render import small_settled

            settled = small_settled.tiles(view)
            if settled:
                return settled
        tiles = _key_rows(view)
        if view.shows_rows:
            return tiles + _list(view)
        if len(view.scores) == 3:
            return tiles + _three_scores(view)
        if view.asked is not None:
            tiles += [_symbol(TABLES[view.asked], x=2)] + _lines(view.lines, 35, WIDTH, _LINES_TOP)
        elif view.screen == "start" and view.seats:
            tiles += [_symbol("⌂", x=8)] + _lines(view.lines, left=46, right=WIDTH, top=_LINES_TOP)
        elif view.scores:
            tiles += _scoreboard(view)
        else:
            top = 28 - ROW // 2 * min(3, len(view.lines))  # Up to three are centred.
            tiles += _lines(view.lines, 0, WIDTH, top)
        return tiles + _band(view)

    def paint_hold(self, strip: "Canvas", label: str, percent: int) -> None:
        """The label, and then a bar in outline that fills from the left."""
        start = font("text9").width(label) + 7
        font("text9").draw(strip, label, 2, 4, LIGHT)
        length = WIDTH - start
        strip.fill_rect(start, 3, length, 10, LIGHT)
        strip.fill_rect(start + 1, 4, length - 2, 8, DARK)
        strip.fill_rect(start, 3, length * percent // 100, 10, LIGHT)


def _has_bar(view: "View") -> bool:
    return bool(view.notice or view.correcting)


def _key_rows(view: "View") -> "list[Tile]":
    """The keys' two rows, with a caption in each. `lit` shows the lower one dark on light."""
    above, below, lit = view.aside, view.prompt, view.screen == "deal"
    if view.screen == "play" and above and not _between(view, TL, TR, above):
        above, below = "", above
    if view.left_bower and not above:
        jack = "J" + SUIT_SIGNS[view.left_bower]
        above = ("Left " + jack, jack)
    if view.correcting and (view.notice or len(view.scores) == 3):  # Its own row is taken.
        below, lit = view.correcting, True
    elif _has_bar(view):
        lit = False
    return top_row(view, above) + key_row(view, BOTTOM, BL, BR, below, lit)


def _label(view: "View", corner: int) -> str:
    """On `deal` a key by its side's score can do without a long name, and the prompt needs room."""
    key = view.keys[corner]
    if view.screen != "deal":
        return key.label
    width = font("text9").width(key.label)
    if view.dealer_name and corner >= BR and width > SYMBOL and " +" not in key.label:
        return ""  # The key above it does the same, and is labelled.
    return key.label[key.label.rfind(" +") + 1 :] if key.hold or width > MIDDLE - 3 else key.label


def _room(view: "View", left_key: int, right_key: int, gap: int = 0) -> "tuple[int, int]":
    """The left and right of what two keys' labels leave of their row."""
    face = font("text9")
    left, right = _label(view, left_key), _label(view, right_key)
    return face.width(left) + 2 + gap, WIDTH - face.width(right) - 2 - gap


def _between(view: "View", left_key: int, right_key: int, text: "Text") -> str:
    """The wording that fits between two keys. Beside a score, that may be none."""
    left, right = _room(view, left_key, right_key, _CAPTION_GAP if view.scores else _TITLE_GAP)
    return font("text9").fit(wordings(text) + ("",) if view.scores else text, max(0, right - left))


def key_row(
    view: "View", y: int, left_key: int, right_key: int, between: "Text", lit: bool = False
) -> "list[Tile]":
    left, right = _room(view, left_key, right_key)
    tiles: list[Tile] = [
        ((0, y, left, ROW), _paint_label, _label(view, left_key), view.keys[left_key].lit),
        (
            (right, y, WIDTH - right, ROW),
            _paint_label,
            _label(view, right_key),
            view.keys[right_key].lit,
        ),
    ]
    wording = _between(view, left_key, right_key, between)
    if wording:
        width = font("text9").width(wording) + 2
        x = MIDDLE - width // 2
        if not left + _CAPTION_GAP <= x <= right - _CAPTION_GAP - width:
            x = (left + right - width) // 2
        tiles.append(((x, y, width, ROW), _paint_label, wording, lit))
    return tiles


def top_row(view: "View", between: "Text") -> "list[Tile]":
    """What holding each key does is marked beside it, if the caption leaves room for both."""
    left, right = _room(view, TL, TR, _HINT_GAP)
    hints = _hints(view, left, right)
    # Between two players' names it is lit, or the three would read as one sentence.
    tiles = key_row(view, TOP, TL, TR, between, view.screen == "deal")
    captions = tiles[2:]  # After the two labels comes the caption, if there is one.
    for (x, _, width, _), *_ in captions:
        for (hint_x, _, hint_width, _), *_ in hints:
            if x - hint_width - _TITLE_GAP < hint_x < x + width + _TITLE_GAP:  # They would crowd.
                return tiles
    return tiles + hints


def _hints(view: "View", left: int, right: int) -> "list[Tile]":
    if not view.holds or view.screen in ("menu", "shortcuts"):
        return []
    face = font("hints10")
    first, second = [_HINTS.get(hold, "") for hold in view.holds]
    second_x = right - face.width(second)
    if left + face.width(first) + 2 * _HINT_GAP > second_x:
        return []
    places = ((first, left), (second, second_x))
    return [text_at(face, sign, x, TOP, LIGHT) for sign, x in places if sign]


def wedge(corner: int, x: int, y: int, size: int) -> "Tile":
    return (x, y, size, size), _paint_wedge, corner


def _scoreboard(view: "View") -> "list[Tile]":
    first, second = view.scores
    tiles = _score(first, 0, SCORE_WIDTH) + _score(second, WIDTH - SCORE_WIDTH, SCORE_WIDTH)
    left, right = SCORE_WIDTH + 1, WIDTH - SCORE_WIDTH - 1
    if view.screen == "over":
        counts = [(what, "-".join(map(str, each))) for what, each in view.tallies]
        lines = [
            (f"{what} {each}", f"{what[:-1]} {each}", f"{what[:4]} {each}") for what, each in counts
        ]
        pointer = "" if view.side is None else "◀▶"[view.side]
        return tiles + _lines((pointer,) + tuple(lines), left, right, _LINES_TOP)
    if view.dealer_name:
        return tiles + dealer_in_words(view, left, right, _LINES_TOP)
    tiles += _dealer_or_trump(view, MIDDLE - SYMBOL // 2)
    marks = [(corner, "×") for corner in view.sitting_out]
    if view.trump:
        marks.append((view.wedge, POINTERS[view.wedge]))
    for corner, mark in marks:
        x = left if corner in (TL, BL) else right - _MARK_WIDTH
        y = _SCORE_TOP if corner in (TL, TR) else _LOWER_MARKS
        tiles.append(text_at(font("text9"), mark, x, y, LIGHT))
    return tiles


def dealer_in_words(view: "View", left: int, right: int, top: int) -> "list[Tile]":
    face = font("names16" if font("names16").has(longest(view.dealer_name)) else "text9")
    name = centred(face, view.dealer_name, left, right, top, LIGHT)
    verb = "dealt" if view.correcting else "deals"
    return [name] + _lines((verb,), left, right, top + face.height)


def _three_scores(view: "View") -> "list[Tile]":
    """There is no room for a headline, so the name of whoever called or won is lit."""
    face, x = font("text9"), WIDTH - SYMBOL
    tiles = _band(view) if view.notice else []
    for index, score in enumerate(view.scores):
        left, width = _THIRD * index, _THIRD - 1
        tiles += _score(score, left, width)
        if index:
            widest = max([len(str(each.points)) for each in view.scores[index - 1 : index + 1]])
            length = 7 if widest == 1 else 3 if widest == 2 else 0
            tiles.append(dash(left - 1 - length // 2, length, _SCORE_TOP + 13))
        if not view.notice:
            name = face.fit((_with_gain(score), score.name), width - 2)
            box = (left + (width - 2) // 2 - face.width(name) // 2, BAND, face.width(name) + 2, ROW)
            tiles.append((box, _paint_label, name, index == view.side and view.screen != "deal"))
    if view.screen == "over":
        won = None if view.side is None else view.scores[view.side]
        return tiles + _lines(((won.players, won.name), "wins!") if won else ("Tie",), x, WIDTH, 16)
    return tiles + _dealer_or_trump(view, x)


def _dealer_or_trump(view: "View", x: int) -> "list[Tile]":
    """The arrow shows the dealer until someone calls. With no suit to show, the wedge is large."""
    if view.screen != "play":
        return [] if view.dealer is None else [_symbol(ARROWS[view.dealer], x)]
    if view.trump:
        return [_symbol(trump_sign(view.trump), x)]
    spare = SYMBOL - _LARGE_WEDGE
    right, down = spare * (view.wedge in (TR, BR)), spare * (view.wedge in (BL, BR))
    return [wedge(view.wedge, x + right, _SCORE_TOP + down, _LARGE_WEDGE)]


def dash(x: int, width: int, y: int) -> "Tile":
    """Between three scores, or 1, 0 and 0 would read as 100."""
    return (x, y, width, 3), paint_block, LIGHT


def _score(score: "Score", x: int, width: int) -> "list[Tile]":
    digits = str(score.points)
    return score_tiles(widest_that_fits(DIGITS, digits, width), digits, x, width)


def score_tiles(face: "Font", digits: str, x: int, width: int) -> "list[Tile]":
    # The base line tells 6 from 9 for the players who see the screen upside down.
    base_line = (x + 1, _SCORE_TOP + face.height + 1, width - 2, 2), paint_block, LIGHT
    return [centred(face, digits, x, x + width, _SCORE_TOP, LIGHT), base_line]


def _with_gain(score: "Score") -> str:
    return f"{score.name}({signed(score.gain)})" if score.gain else score.name


def _band(view: "View") -> "list[Tile]":
    """The row under the scores: a bar, or the sides' names with the headline between them."""
    face = font("text9")
    if _has_bar(view):
        return [_bar(view.notice or _correction(view), 0, WIDTH, BAND)]
    if not view.scores or view.screen == "over":
        return [centred(face, view.headline, 0, WIDTH, BAND + 1, LIGHT)]
    left, right = [_with_gain(score) for score in view.scores]
    if face.width(left + right) > WIDTH - _NAME_GAP:
        left, right = [score.name for score in view.scores]
    left_width, right_width = face.width(left), face.width(right)
    headline = "" if view.dealer_name else wordings(view.headline) + ("",)
    start, end = left_width + _NAME_GAP, WIDTH - right_width - _NAME_GAP
    return [
        text_at(face, left, 1, BAND + 1, LIGHT),
        text_at(face, right, WIDTH - 1 - right_width, BAND + 1, LIGHT),
        centred(face, headline, start, max(start, end), BAND + 1, LIGHT, MIDDLE),
    ]


def _correction(view: "View") -> "Text":
    """The correction's bar covers the headline, so its longer wordings end with the headline."""
    marks = wordings(view.correcting)
    headlines = [headline for headline in wordings(view.headline) if headline]
    return tuple([f"{mark}: {headline}" for mark in marks[:2] for headline in headlines]) + marks


def _bar(text: "Text", left: int, right: int, y: int) -> "Tile":
    return (left, y, right - left, ROW), _paint_notice, font("text9").fit(text, right - left - 2)


def _suit_picker(view: "View") -> "list[Tile]":
    far_x, far_y = WIDTH - SUIT_KEY, HEIGHT - SUIT_KEY
    corners = ((0, 0), (far_x, 0), (far_x, far_y), (0, far_y))
    tiles = [
        text_at(font("suits29"), SUIT_SIGNS[key.suit], x, y, LIGHT)
        for key, (x, y) in zip(view.keys, corners)
    ]
    left, right = SUIT_KEY + 1, far_x - 1
    below = tuple(font("text9").wrap(view.notice, right - left)) or ("", view.prompt)
    if view.correcting:
        tiles.append(_bar(view.correcting, left, right, TOP))
    else:
        tiles += _hints(view, left + _HINT_GAP, right - _HINT_GAP)
    return tiles + _lines(view.lines, left, right, _LINES_TOP) + _lines(below, left, right, top=33)


def _list(view: "View") -> "list[Tile]":
    face = font("text9")
    page, pages = view.page
    width = WIDTH - 2 * _SCROLL_WIDTH if pages > 1 else WIDTH
    tiles: list[Tile] = []
    for index, (label, value) in enumerate(view.rows):
        wording = face.fit(label, width - (face.width(value) + 8 if value else 4))
        box = (0, _LINES_TOP + index * ROW, width, ROW)
        tiles.append((box, _paint_row, wording, value, index == view.cursor))
    if pages > 1:  # A scroll bar.
        track = SmallLayout.rows * ROW
        thumb = max(4, track // pages)
        top = _LINES_TOP + (track - thumb) * page // (pages - 1)
        tiles.append(((WIDTH - _SCROLL_WIDTH, top, _SCROLL_WIDTH, thumb), paint_block, LIGHT))
    return tiles + [((0, y, WIDTH, 1), _paint_dots) for y in (_UPPER_RULE, _LOWER_RULE)]


def _lines(lines: "tuple[Text, ...]", left: int, right: int, top: int) -> "list[Tile]":
    face = font("text9")
    return [centred(face, line, left, right, top + n * ROW, LIGHT) for n, line in enumerate(lines)]


def _symbol(symbol: str, x: int) -> "Tile":
    return text_at(font("symbols31"), symbol, x, _SCORE_TOP, LIGHT)


def _paint_label(frame: "Canvas", box: "Box", label: str, lit: bool) -> None:
    x, y, _, _ = box
    if lit:
        paint_block(frame, box, LIGHT)
    font("text9").draw(frame, label, x + 1, y + 1, DARK if lit else LIGHT)


def _paint_notice(frame: "Canvas", box: "Box", text: str) -> None:
    x, y, width, _ = box
    face = font("text9")
    paint_block(frame, box, LIGHT)
    face.draw(frame, text, x + (width - face.width(text)) // 2, y + 1, DARK)


def _paint_row(frame: "Canvas", box: "Box", label: str, value: str, lit: bool) -> None:
    x, y, width, _ = box
    face, ink = font("text9"), DARK if lit else LIGHT
    if lit:
        paint_block(frame, box, LIGHT)
    face.draw(frame, label, x + 2, y + 1, ink)
    face.draw(frame, value, x + width - 2 - face.width(value), y + 1, ink)


def _paint_wedge(frame: "Canvas", box: "Box", corner: int) -> None:
    x, y, size, _ = box
    frame.triangle(x, y, size, corner, LIGHT)


def _paint_dots(frame: "Canvas", box: "Box") -> None:
    left, y, width, _ = box
    for x in range(left, left + width, 3):
        frame.fill_rect(x, y, 1, 1, LIGHT)
