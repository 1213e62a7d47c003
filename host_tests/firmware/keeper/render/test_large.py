"""The 320x240 layout, measured from its pixels."""

import itertools

import pytest
from PIL import Image, ImageChops

from euchre_keeper.sim.pictures import picture
from keeper.flow.view import BL, BR, TL, TR, Score
from keeper.render import colours, large_settled, large_table
from keeper.render.font import _codes

BLUE = colours.SIDE_RGB[0]
RED, WHITE = colours.palette()[colours.RED], colours.palette()[colours.WHITE]
DEAL, TRUMP, PLAY = "TL", "TL TL", "TL TL TR"


@pytest.fixture
def shot(rig):
    device = rig("display-2.8")

    def after(steps, **changes):
        device.do(steps + "; wait 3000")
        view = device.app.view

        def drawn(**more):
            device.app._screen.show(view.but(**changes | more))
            return picture(device.device.panel)

        return drawn

    return after


def where(image, colour):
    """A mask of the pixels of this colour, allowing for the panel's 16 bits."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    red, green, blue = difference.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda d: 255 * (d < 12))


def runs(flags):
    return [(bool(on), len(list(run))) for on, run in itertools.groupby(flags)]


def tallest(mask):
    _, rows = mask.getprojection()
    return max(length for on, length in runs(rows) if on)


def scores(*points):
    return tuple(Score("N", each, 0, "North") for each in points)


@pytest.mark.parametrize("sides", [2, 3])
@pytest.mark.parametrize("steps", [DEAL, PLAY])
def test_a_settled_one_digit_score_is_100_pixels_tall(shot, steps, sides):
    draw = shot(steps, settled=True, holds=())
    for digit in range(10):
        image = draw(scores=scores(*[digit] * sides))
        assert tallest(image.crop((0, 30, 62, 210)).convert("L")) >= 100


@pytest.mark.parametrize("trump", ["spades", "hearts", "clubs", "diamonds", "high", "low"])
def test_settled_trump_is_120_pixels_tall(shot, trump):
    image = shot(PLAY, settled=True, trump=trump)()
    below_the_wedge = image.crop((104, 67, 216, 206))
    ink = ImageChops.invert(where(below_the_wedge, WHITE))
    ink.paste(0, (0, 0, 32, 36))  # the wedge's tip
    _, top, _, bottom = ink.getbbox()
    assert 120 <= bottom - top < below_the_wedge.height


@pytest.mark.parametrize("settled", [False, True])
@pytest.mark.parametrize("score", [10, 11, 12])
def test_two_digits_stand_well_apart(shot, score, settled):
    image = shot(DEAL, settled=settled, scores=scores(score, 0))()
    columns, _ = image.crop((0, 70, 96, 138)).convert("L").getprojection()
    gaps = [length for on, length in runs(columns)[1:-1] if not on]
    assert len(gaps) == 1
    assert gaps[0] >= 8


@pytest.mark.parametrize(("steps", "role"), [(DEAL, "dealer"), (PLAY, "caller")])
def test_a_settled_mark_is_heaviest_towards_its_player(shot, steps, role):
    draw = shot(steps, settled=True, side=0, headline="")
    quarters = {TL: (96, 28), TR: (160, 28), BR: (160, 116), BL: (96, 116)}
    for corner in quarters:
        mark = where(draw(**{role: corner}), BLUE)
        weight = {
            each: mark.crop((x, y, x + 64, y + 92)).histogram()[255]
            for each, (x, y) in quarters.items()
        }
        assert max(weight, key=weight.get) == corner
        assert weight[corner] > 1500


@pytest.mark.parametrize("trump", ["spades", "hearts", "clubs", "diamonds", "high", "low"])
@pytest.mark.parametrize("settled", [False, True])
@pytest.mark.parametrize("sides", [2, 3])
def test_the_wedge_covers_none_of_trump(shot, monkeypatch, trump, settled, sides):
    draw = shot(PLAY, settled=settled, trump=trump, scores=scores(*[0] * sides))
    ink = RED if trump in ("hearts", "diamonds") else (0, 0, 0)
    for corner in (TL, TR, BR, BL):
        with_wedge = draw(caller=corner)
        with monkeypatch.context() as patch:
            for module in (large_table, large_settled):
                patch.setattr(module, "call", lambda *_: None)
            bare = draw(caller=corner, sitting_out=(0,))
        changed = (
            ImageChops.difference(with_wedge, bare).convert("L").point(lambda d: 255 * (d > 0))
        )
        left, top, right, bottom = changed.getbbox()
        inside = (left + 4, top + 4, right - 4, bottom - 4)  # clear of the card's rounded corner
        assert not ImageChops.darker(changed, where(bare, ink)).crop(inside).getbbox()


def test_the_scores_grow_once_the_holds_are_learnt(shot):
    draw = shot(DEAL)
    heights = [
        tallest(where(draw(holds=holds), BLUE).crop((0, 48, 100, 140)))
        for holds in (("Undo", ""), ())
    ]
    assert heights == [pytest.approx(68, abs=2), pytest.approx(86, abs=2)]


@pytest.mark.parametrize("steps", ["wait 1", DEAL, TRUMP, PLAY, "MENU"])
@pytest.mark.parametrize("settled", [False, True])
def test_undo_is_marked_on_the_left_and_menu_on_the_right(shot, steps, settled):
    draw = shot(steps, settled=settled)
    bare = draw(holds=("", ""))
    _, _, right, bottom = ImageChops.difference(bare, draw(holds=("Undo", ""))).getbbox()
    left, _, _, _ = ImageChops.difference(bare, draw(holds=("", "Menu"))).getbbox()
    assert right < 160 < left
    assert bottom < 66


@pytest.mark.parametrize("steps", [DEAL, TRUMP, PLAY])
@pytest.mark.parametrize("settled", [False, True])
def test_a_correction_has_a_red_plate(shot, steps, settled):
    draw = shot(steps, settled=settled, trump="spades", left_bower="clubs")
    live, correcting = draw(), draw(correcting="Correcting hand 12")
    assert where(correcting, RED).histogram()[255] - where(live, RED).histogram()[255] > 3000


@pytest.mark.parametrize("settled", [False, True])
def test_the_hand_of_a_round_shows_in_play(shot, settled):
    draw = shot(PLAY, settled=settled)
    assert draw(aside="Hand 8 of 8") != draw(aside="Hand 7 of 8")


def test_a_question_within_a_correction_has_the_red_plate_too(shot):
    draw = shot(PLAY, screen="ask", scores=(), lines=("Ordered up?",), left_bower="")
    assert where(draw(), RED).histogram()[255] == 0
    assert where(draw(correcting="Correcting hand 12"), RED).histogram()[255] > 3000


@pytest.mark.parametrize("text", ["", "É", "Élise Ł", "J♠ …", "a🏆b"])
def test_a_font_finds_the_same_characters_in_a_text_as_python_does(text):
    assert list(_codes(text)) == [ord(character) for character in text]
