"""The scores and the cards of the 320x240 layout: their tiles, and then their painters."""

from micropython import const

from keeper.flow.view import SUIT_SIGNS, TR
from keeper.flow.words import signed
from keeper.render import large
from keeper.render import large_parts as parts
from keeper.render.colours import BLACK, BLACK_ON, GREY, ON_BLACK, SIDES, WHITE, of_side, of_suit
from keeper.render.font import font
from keeper.render.large import CARD_TOP, CARD_WIDTH
from keeper.render.large_parts import MARK, SMALL, TEXT
from keeper.render.tiles import centred, paint_block, trump_sign, widest_that_fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.view import View
    from keeper.render.tiles import Box, Canvas, Tile

# The rows of a score's column, from the top.
_DIGITS_FOOT = const(138)
_BASE_LINE_TOP = const(141)
_NAME_TOP = const(146)
_GAIN_WIDTH = const(40)
_SUIT = const(92)  # the side of its square
_WEDGE = const(28)  # the turned-down corner of the trump card
# Eight directions, in sixteenths.
_RAYS = ((16, 0), (11, 11), (0, 16), (-11, 11), (-16, 0), (-11, -11), (0, -16), (11, -11))


def scoreboard(view: "View") -> "list[Tile]":
    columns, width, centre = large.COLUMNS[len(view.scores)]
    tiles = _centre(view, centre)
    is_roomy = len(view.scores) == 2 and not view.holds  # Three so wide would read as one number.
    faces = ("digits86", "digits86narrow") + large.DIGITS[1:] if is_roomy else large.DIGITS
    for x, score, colour in zip(columns, view.scores, SIDES):
        digits, ink, right = str(score.points), ON_BLACK[colour], x + width
        face = widest_that_fits(faces, digits, width)
        tiles += [
            centred(face, digits, x, right, _DIGITS_FOOT - face.height, ink),
            # The base line tells 6 from 9 for the players who see the screen upside down.
            ((x + 8, _BASE_LINE_TOP, width - 16, 4), paint_block, colour),
            centred(font(SMALL), (score.players, score.name), x, right, _NAME_TOP, ink),
        ]
    return tiles


def _centre(view: "View", x: int) -> "list[Tile]":
    """What stands beside the scores: a flourish, the cup, trump, or the dealer."""
    top = large.UNDER_HOLDS if view.correcting or view.holds and len(view.scores) > 2 else CARD_TOP
    box, colour = (x, top, CARD_WIDTH, CARD_TOP + large.CARD_HEIGHT + 2 - top), of_side(view.side)
    if view.flourish:
        kind, side, step = view.flourish
        return [(box, flourish, large.ICONS[kind], of_side(side), step)]
    if view.screen == "over":
        icon = "=" if view.side is None else large.ICONS["win"]
        counts = [(what, "-".join(map(str, counts))) for what, counts in view.tallies]
        lines = tuple([(f"{what} {each}", f"{what[:4]} {each}") for what, each in counts])
        cup = centred(font("icons56"), icon, x, x + CARD_WIDTH, large.UNDER_HOLDS, ON_BLACK[colour])
        return [cup] + large.lines_of(SMALL, lines, x, x + CARD_WIDTH, top=124, pitch=20)
    if view.screen == "play":
        return [(box, trump, view.trump, view.wedge, colour, view.sitting_out)]
    if view.dealer is not None:
        return [large.table_map(view, box)]
    if not view.dealer_name:
        return []
    from keeper.render.large_dealer import dealer_in_words  # A table of four never loads it.

    return dealer_in_words(view, box)


def prompt_and_gains(view: "View") -> "list[Tile]":
    """Each side's gain is under its score, and the prompt is under the table."""
    columns, width, centre = large.COLUMNS[len(view.scores)]
    middle = centre + CARD_WIDTH // 2
    left, right = centre - 18, min(large.WIDTH, centre + CARD_WIDTH + 18)
    tiles = [centred(font(TEXT), view.prompt, left, right, large.BAND, ON_BLACK[WHITE], middle)]
    for x, score, colour in zip(columns, view.scores, SIDES):
        if score.gain:
            box = (x + (width - _GAIN_WIDTH) // 2, large.BAND + 2, _GAIN_WIDTH, 20)
            tiles.append((box, parts.pill, SMALL, signed(score.gain), colour))
    return tiles


def jack(frame: "Canvas", box: "Box", suit: str) -> None:
    parts.rounded(frame, box, WHITE)
    parts.middle(frame, box, TEXT, "J" + SUIT_SIGNS[suit], of_suit(suit))


def trump(
    frame: "Canvas", box: "Box", suit: str, caller: int, colour: int, out: "tuple[int, ...]"
) -> None:
    """Trump on a card, its corner turned down towards the caller, and a cross for who sits out."""
    x, y, width, height = box
    spare = height - _SUIT
    parts.rounded(frame, box, WHITE if suit else GREY, bool(suit))
    if suit:  # It stands away from the wedge, except that a suit's foot is narrow already.
        top = spare - 3 if caller <= TR else spare // 2 if suit in SUIT_SIGNS else 3
        parts.middle(frame, (x, y + top, width, _SUIT), "suits92", trump_sign(suit), of_suit(suit))
    call(frame, box, suit, caller, colour, out, min(_WEDGE, spare + 9) if suit else 2 * _WEDGE)


def call(
    frame: "Canvas",
    box: "Box",
    suit: str,
    caller: int,
    colour: int,
    out: "tuple[int, ...]",
    wedge: int,
) -> None:
    """The caller's wedge and the crosses, on a card that is already painted."""
    for size, paint in ((wedge * 9 // 8, BLACK), (wedge, colour)):  # The black one is its border.
        left, top = parts.in_corner(box, caller, size, 0)
        frame.triangle(left, top, size, caller, paint)
    for corner in out:
        left, top = parts.in_corner(box, corner, MARK, 3)
        font("marks14").draw(frame, "×", left, top, BLACK_ON[WHITE] if suit else ON_BLACK[WHITE])


def flourish(frame: "Canvas", box: "Box", icon: str, colour: int, step: int) -> None:
    """Stars fly out from an icon, twice over."""
    x, y, width, height = box
    parts.middle(frame, box, "icons56", icon, ON_BLACK[colour])
    centre_x, centre_y = x + width // 2 - MARK // 2, y + height // 2 - MARK // 2
    farthest = (min(width, height) - MARK) // 2
    for index, (across, down) in enumerate(_RAYS):
        diagonal = index % 2
        stage = (step + 2 * diagonal) % 5  # A flight is five steps, and the diagonals are ahead.
        distance = farthest - 3 * (4 - stage)
        left, top = centre_x + across * distance // 16, centre_y + down * distance // 16
        font("marks14").draw(frame, "✦", left, top, ON_BLACK[WHITE if diagonal else colour])
