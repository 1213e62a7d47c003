"""The settled `deal` and `play` for 128x64 pixels: what can be read from a far seat.

    key  hold            hold  key
    score   trump or arrow   score
    key         caption        key

The scores take the width that they need, and the symbol and the caller's wedge share the rest.
"""

from micropython import const

from keeper.flow.view import BL, BR, TL, TR
from keeper.render import small
from keeper.render.arrow import paint_arrow
from keeper.render.font import font
from keeper.render.small import ARROWS, BOTTOM, LIGHT, WIDTH
from keeper.render.tiles import centred, text_at, trump_sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import Score, Text, View
    from keeper.render.tiles import Tile

_TOP = const(11)
_HEIGHT = const(41)  # of a symbol, and of a score with its base line
_SCORE_WIDTH = const(26)  # at least, for each of two sides, so that a 1 does not move the picture
_GAP = const(3)
_CROSS_WIDTH = const(7)
_CROSS_HEIGHT = const(9)
_LETTER_HEIGHT = const(9)
_SMALLEST_WEDGE = const(10)
_LARGEST_WEDGE = const(20)
_LONE_WEDGE = const(30)  # when there is no trump to show


def tiles(view: "View") -> "list[Tile] | None":
    """None if the scores are so wide that they leave no room for the rest."""
    scores, left, right = _three_scores(view) if len(view.scores) == 3 else _two_scores(view)
    middle = _dealer(view, left, right) if view.screen == "deal" else _call(view, left, right)
    if not middle:
        return None
    keys = small.top_row(view, "") + small.key_row(view, BOTTOM, BL, BR, _caption(view))
    return keys + scores + middle


def _caption(view: "View") -> "Text":
    if view.screen == "deal":
        return view.prompt
    # The headline names a trump that has no sign, and a caller who has no corner.
    return view.aside or (view.headline if view.caller is None or not view.trump else "")


def _two_scores(view: "View") -> "tuple[list[Tile], int, int]":
    """The tiles, and the left and right of the room that they leave."""
    first, second = view.scores
    faces = ("digits38", "digits38narrow", "digits38tight")
    left_width = _width(first, faces, _SCORE_WIDTH)
    right_width = _width(second, faces, _SCORE_WIDTH)
    right = WIDTH - right_width
    scores = _score(first, faces, 0, left_width) + _score(second, faces, right, right_width)
    return scores, left_width + _GAP, right - _GAP


def _three_scores(view: "View") -> "tuple[list[Tile], int, int]":
    """Each follows its player's initial, whose letters are stacked to save width."""
    text, faces = font("text9"), ("digits38narrow", "digits38tight")
    scores: list[Tile] = []
    x = 0
    for index, score in enumerate(view.scores):
        letters = score.name[: _HEIGHT // _LETTER_HEIGHT]
        indent = max([text.width(letter) for letter in letters]) + 1
        for row, letter in enumerate(letters):
            scores.append(centred(text, letter, x, x + indent, _TOP + row * _LETTER_HEIGHT, LIGHT))
        if index and len(letters) < 3:
            scores.append(small.dash(x - 1, indent, _TOP + 2 * _LETTER_HEIGHT))
        width = _width(score, faces, font(faces[0]).width("0"))
        scores += _score(score, faces, x + indent + 1, width)
        x += indent + 1 + width + _GAP
    return scores, x, WIDTH


def _face(score: "Score", faces: "tuple[str, ...]") -> str:
    """The faces are for one character, two, and so on."""
    return faces[min(len(str(score.points)), len(faces)) - 1]


def _width(score: "Score", faces: "tuple[str, ...]", at_least: int) -> int:
    return max(at_least, font(_face(score, faces)).width(str(score.points)))


def _score(score: "Score", faces: "tuple[str, ...]", x: int, width: int) -> "list[Tile]":
    return small.score_tiles(font(_face(score, faces)), str(score.points), x, width)


def _symbol(sign: str, left: int, right: int) -> "list[Tile]":
    """The largest that fits, or nothing."""
    for name in ("symbols41", "symbols31"):
        face = font(name)
        if face.height <= right - left:
            return [centred(face, sign, left, right, _TOP + (_HEIGHT - face.height) // 2, LIGHT)]
    return []


def _dealer(view: "View", left: int, right: int) -> "list[Tile]":
    if view.dealer is None:
        arrow = ((left + right) // 2 - 7, _TOP, 14, 14), paint_arrow, view.side, LIGHT
        return [arrow] + small.dealer_in_words(view, left, right, _TOP + 14)
    return _symbol(ARROWS[view.dealer], left, right)


def _call(view: "View", left: int, right: int) -> "list[Tile]":
    """The wedge has a column on the caller's side, and a cross across from it has another."""
    caller = view.wedge
    on_the_left = caller in (TL, BL)
    crosses = [_cross(corner, left, right) for corner in view.sitting_out]
    margin = _CROSS_WIDTH if crosses else 0
    spare = right - left - margin - 1
    # The side of trump's square: the larger symbol's, if that leaves room for a wedge.
    side = _HEIGHT if spare - _HEIGHT >= _SMALLEST_WEDGE else small.SYMBOL
    size = min(_LARGEST_WEDGE, spare - side) if view.trump else min(_LONE_WEDGE, spare)
    if size < _SMALLEST_WEDGE:
        return []
    y = _TOP if caller in (TL, TR) else _TOP + _HEIGHT - size
    if on_the_left:
        wedge_x, left, right = left + 1, left + size + 1, right - margin
    else:
        wedge_x, left, right = right - size - 1, left + margin, right - size - 1
    trump = _symbol(trump_sign(view.trump), left, right) if view.trump else []
    if view.caller is None:  # A side has called, so the mark points at its score.
        size = min(size, _LARGEST_WEDGE)
        box = (wedge_x, _TOP + _HEIGHT // 2 - size, size, 2 * size)
        return [(box, paint_arrow, view.side, LIGHT)] + trump
    return [small.wedge(caller, wedge_x, y, size)] + trump + crosses


def _cross(corner: int, left: int, right: int) -> "Tile":
    x = left if corner in (TL, BL) else right - _CROSS_WIDTH + 1
    y = _TOP if corner in (TL, TR) else _TOP + _HEIGHT - _CROSS_HEIGHT
    return text_at(font("text9"), "×", x, y, LIGHT)
