"""What the 128x64 layout promises, measured from its pixels."""

from itertools import groupby

import pytest
from PIL import ImageChops

from euchre.games import GAMES
from euchre_keeper.sim.pictures import picture
from keeper import names
from keeper.flow.view import BL, BR, TL, TR
from keeper.render.font import font
from keeper.render.small import SmallLayout
from keeper.storage.roster import Roster

NAMES = ["Mo", "Marge", "Dee", "Kim"]


def drawn(device, session=None, **changes):
    view = device.app._outcome(session or device.app.session).view
    device.app._screen.show(view.but(notice="", drift=0, **changes))
    return picture(device.device.panel).convert("L")


def played(rig, steps, **settings):
    device = rig("oled", **settings)
    device.do(steps)
    return device


def runs(image, down=False):
    """Whether each run of columns, or of rows, has any ink, and how long it is."""
    return [(bool(ink), len(list(run))) for ink, run in groupby(image.getprojection()[down])]


def tallest(image):
    return max(length for ink, length in runs(image, down=True) if ink)


def gaps(image):
    return [length for ink, length in runs(image.crop(image.getbbox())) if not ink]


def words(device, **changes):
    tiles = SmallLayout().tiles(device.app.view.but(notice="", **changes))
    return [detail for tile in tiles for detail in tile[2:] if isinstance(detail, str)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("steps", ["TL", "TL TR TR TR"])
def test_every_settled_digit_is_38_pixels_tall(rig, game, steps):
    bids = game in ("bid", "pepper")
    device = played(rig, steps if bids else steps[:8], game=game, target=15)
    sides = len(device.game.state.sides)
    for points in range(1, 10):
        image = drawn(device, device.app.session.enter("adjust", *[points] * sides), settled=True)
        first_score = (7, 11, 21, 53) if sides == 3 else (0, 11, 26, 53)
        assert tallest(image.crop(first_score)) >= 38
        assert image.getbbox()[2] <= 127  # The last column and row are for the drift.
        assert image.getbbox()[3] <= 63


@pytest.mark.parametrize("suit", ["TL", "TR", "BR", "BL"])
def test_settled_trump_is_40_pixels_tall(rig, suit):
    image = drawn(played(rig, f"TL TL {suit}"), settled=True)
    assert tallest(image.crop((52, 11, 98, 53))) >= 40


@pytest.mark.parametrize("corner", [TL, TR, BR, BL])
@pytest.mark.parametrize("trump", ["hearts", ""])
def test_the_settled_wedge_is_in_the_callers_corner(rig, corner, trump):
    image = drawn(played(rig, "TL TL TR"), settled=True, caller=corner, trump=trump)
    squares = {TL: (30, 11), TR: (88, 11), BR: (88, 43), BL: (30, 43)}
    solid = [
        key for key, (x, y) in squares.items() if image.crop((x, y, x + 9, y + 9)).getextrema()[0]
    ]
    assert solid == [corner]


@pytest.mark.parametrize("settled", [False, True])
def test_no_mark_for_a_dealer_is_like_a_mark_for_a_caller(rig, settled):
    device, middle = played(rig, "TL"), (28, 11, 99, 53) if settled else (41, 11, 86, 42)
    marks = [drawn(device, settled=settled, dealer=corner) for corner in range(4)]
    device.do("TL; choose Skip trump")
    marks += [drawn(device, settled=settled, caller=corner) for corner in range(4)]
    for index, one in enumerate(marks):
        for other in marks[:index]:
            assert ImageChops.difference(one, other).crop(middle).histogram()[255] >= 100


@pytest.mark.parametrize("points", [10, 11, 12])
@pytest.mark.parametrize(("settled", "box"), [(False, (0, 11, 41, 39)), (True, (0, 11, 32, 49))])
def test_the_digits_of_a_score_stand_apart(rig, points, settled, box):
    device = played(rig, "TL", target=15)
    image = drawn(device, device.app.session.enter("adjust", points, 0), settled=settled)
    (gap,) = gaps(image.crop(box))
    assert gap >= 3


@pytest.mark.parametrize("steps", ["TR", "TR TR TR", "TR TR TR BR", "TL TR TR TR"])
def test_the_headline_is_further_from_the_names_than_two_spaces(rig, steps):
    device = played(rig, steps)
    named = device.app.session.but(roster=names.add(Roster(), NAMES)).arrange("players", 1, 2, 3, 4)
    space = font("text9").width(" ") + 2
    for session in (device.app.session, named):
        band = drawn(device, session, settled=False).crop((0, 44, 128, 53))
        assert len([gap for gap in gaps(band) if gap > 2 * space]) == 2


@pytest.mark.parametrize("settled", [False, True])
@pytest.mark.parametrize(("game", "steps"), [("euchre", "TL TR TR"), ("bid", "TL TR TR TR")])
def test_the_hand_of_a_round_stays_in_view_during_play(rig, game, steps, settled):
    shown = words(played(rig, steps, game=game, hands=12), settled=settled)
    assert {"Hand 1 of 12", "1 of 12", "1/12"} & set(shown)


@pytest.mark.parametrize(
    ("steps", "settled"), [("wait 10", False), ("TL", True), ("TL TR", False), ("TL TR TR", True)]
)
def test_undo_and_menu_are_marked_where_holding_a_key_gives_them(rig, steps, settled):
    device = played(rig, steps)
    assert {"↶", "≡"} <= set(words(device, settled=settled))
    assert not {"↶", "≡"} & set(words(device, settled=settled, holds=()))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("steps", ["TL", "TL TR", "TL TR TR"])
@pytest.mark.parametrize("notice", ["", "Undid"])
def test_a_correction_is_lit_on_every_screen_even_beside_a_notice(rig, game, steps, notice):
    device = played(rig, steps, game=game)
    mark = ("Correcting hand 5", "Fixing hand 5", "Fix 5")
    view = device.app.view.but(correcting=mark, notice=notice, settled=True, drift=0)
    device.app._screen.show(view)
    ((x, y, width, _),) = [
        box for box, _, *details in SmallLayout().tiles(view) if str(details[0]).startswith(mark)
    ]
    top_edge = picture(device.device.panel).convert("L").crop((x, y, x + width, y + 1))
    assert top_edge.getextrema() == (255, 255)


def seated(rig, players, steps, **settings):
    device = rig("oled", **settings)
    session = device.app.session.but(roster=names.add(Roster(), players))
    device.app.session = session.arrange("players", *range(1, len(players) + 1))
    device.app.say(())
    device.do(steps)
    return device


LONG = ["Christopher", "Maximilian", "Chloe", "Mary"]


def test_the_last_result_never_stands_between_two_names_without_its_player(rig):
    device = seated(rig, LONG, "TL BL TL BL")
    assert not [word for word in words(device) if "uchred" in word and not word.startswith("Mr")]


@pytest.mark.parametrize("settled", [False, True])
def test_score_only_keeps_its_hint_beside_initials_of_two_letters(rig, settled):
    assert "Hold +2 for 4" in words(seated(rig, LONG, "TL", entry="points"), settled=settled)


def test_the_winners_are_named_and_a_cut_name_looks_cut(rig):
    device = seated(rig, LONG, "TL" + "; TR TL BR TR" * 3)
    assert "Maximili… and Mary win!" in words(device)


def test_a_script_presses_a_cut_name_without_its_mark(rig):
    assert seated(rig, LONG, "press Maximili").game.state.dealer == "E"


def test_the_shortcuts_keep_the_score_in_view(rig):
    assert {"2", "0", "Back"} <= set(words(played(rig, "TL TL TL TR; lean TR 1300")))
