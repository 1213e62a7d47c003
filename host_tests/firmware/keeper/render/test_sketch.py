"""The sketch is checked against a plain frame of pixels, which the same painters can paint on."""

import random

import pytest
from framebuf import GS8, FrameBuffer
from PIL import Image

from euchre_keeper.sim import wiring
from euchre_keeper.sim.chip import Chip
from euchre_keeper.sim.pictures import picture
from keeper.hardware import boards
from keeper.render.colours import ON_BLACK
from keeper.render.font import font
from keeper.render.frame import Borrowed, Frame

WHOLE = (0, 0, 320, 240)


@pytest.fixture
def pack():
    chip = Chip.current = Chip(b"12345678", 0)
    panel = wiring.attach_panel("display-2.8", chip)
    display = boards.build("display-2.8", chip).display
    display.check()
    return display, panel


def sixteen_colours(display, panel):
    """As the glass shows them."""
    for colour in range(16):
        display.frame.fill_rect(colour, 0, 1, 1, colour)
    display.send([WHOLE])
    display.frame.erase([WHOLE])
    shown = picture(panel).convert("RGB")
    return [level for colour in range(16) for level in shown.getpixel((colour, 0))]


def scribble(canvas, chance):
    for _ in range(150):
        x, y, size = chance.randrange(200), chance.randrange(148), chance.randint(1, 90)
        kind, colour = chance.randrange(4), chance.randrange(16)
        if kind == 0:
            canvas.fill_rect(x, y, size, chance.randint(0, 40), colour)
        elif kind == 1:
            canvas.triangle(x, y, size, chance.randrange(4), colour)
        else:
            name, text = chance.choice([("text15", "Łucja +4"), ("text21", "Wé"), ("suits92", "♣")])
            font(name).draw(canvas, text, x, y, chance.choice(list(ON_BLACK.values())))


@pytest.mark.parametrize("seed", range(4))
def test_strokes_give_the_pixels_of_a_frame_through_any_window(pack, seed):
    display, panel = pack
    pixels = bytearray(320 * 240)
    scribble(Frame(pixels, 320, 240, GS8), random.Random(seed))
    expected = Image.frombytes("P", (320, 240), bytes(pixels))
    expected.putpalette(sixteen_colours(display, panel))
    expected = expected.convert("RGB")
    assert len(expected.getcolors()) > 8

    scribble(display.frame, random.Random(seed))
    for x in range(0, 320, 16):  # Narrow windows cut through every glyph.
        display.send([(x, 0, 16, 240)])
    assert picture(panel).convert("RGB") == expected
    display.send([WHOLE])
    assert picture(panel).convert("RGB") == expected


def test_a_bare_frame_buffer_is_painted_like_a_frame():
    own, bare = bytearray(320 * 240), bytearray(320 * 240)
    for canvas in (Frame(own, 320, 240, GS8), Borrowed(FrameBuffer(bare, 320, 240, GS8))):
        scribble(canvas, random.Random(1))
        font("text9").draw(canvas, "Plain", 3, 230, 1)
        canvas.pixel(319, 239, 7)
    assert bare[-1] == 7
    assert own == bare


def test_a_sketch_refuses_a_plain_font(pack):
    display, _ = pack
    with pytest.raises(ValueError, match="only smooth glyphs"):
        font("text9").draw(display.frame, "Plain", 0, 0, 1)


def test_erasing_takes_out_the_strokes_that_a_box_touches(pack):
    display, panel = pack
    display.frame.fill_rect(0, 0, 10, 10, 1)
    display.frame.fill_rect(10, 0, 10, 10, 1)
    display.frame.erase([(9, 9, 1, 1)])
    display.send([WHOLE])
    assert picture(panel).getbbox() == (10, 0, 20, 10)


def test_a_picture_that_was_changed_bit_by_bit_is_the_one_painted_afresh(rig):
    device = rig("display-2.8")
    device.do("TL TL TR BR; wait 9000; shot changed; cut; wait 9000; shot afresh")
    assert device.pictures["changed"] == device.pictures["afresh"]
