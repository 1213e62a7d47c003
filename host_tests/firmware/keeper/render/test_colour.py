import pytest
from PIL import Image

from devtools.fonts.accents import LATIN
from euchre_keeper.sim.pictures import picture
from host_tests.record_screens import PICTURES
from host_tests.rig import QUICK_GAME
from keeper.render.colours import SIDE_RGB
from keeper.render.font import font

PACKS = ["display-2.0", "display-2.8"]
# Linear RGB as each kind of dichromat sees it (Machado, Oliveira and Fernandes, 2009).
DICHROMATS = {
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def height_of(image, box, test):
    rows = [
        y
        for y in range(box[1], box[3])
        for x in range(box[0], box[2])
        if test(image.getpixel((x, y)))
    ]
    return rows[-1] - rows[0] + 1


def test_digits_are_at_least_64_pixels_tall_and_trump_90_with_smooth_edges():
    image = Image.open(PICTURES / "display-2.8/play.png")
    assert height_of(image, (0, 70, 106, 140), lambda rgb: rgb[2] > 60) >= 64
    assert height_of(image, (114, 55, 206, 160), lambda rgb: rgb[0] > rgb[2] + 40) >= 90
    assert len(image.crop((0, 70, 106, 140)).getcolors()) == 4


@pytest.mark.parametrize("eye", DICHROMATS)
def test_the_two_sides_colours_stay_far_apart_for_colour_blind_eyes(eye):
    def seen(rgb):
        return [
            sum(w * (c / 255) ** 2.2 for w, c in zip(row, rgb, strict=True))
            for row in DICHROMATS[eye]
        ]

    assert max(abs(a - b) for a, b in zip(seen(SIDE_RGB[0]), seen(SIDE_RGB[1]), strict=True)) > 0.4


@pytest.mark.parametrize("name", ["text9", "text15", "text21"])
def test_every_text_font_has_the_accented_letters(name):
    assert all(font(name).has(letter) and font(name).width(letter) for letter in LATIN)


@pytest.mark.parametrize(
    ("steps", "kind"),
    [("TL TL TL BR TR", "lone_march"), ("TL TL TL BL", "euchre"), (QUICK_GAME[:-11], "win")],
)
def test_a_flourish_moves_and_then_ends(rig, steps, kind):
    device = rig("display-2.8")
    device.do(f"{steps}; shot early")
    assert device.app.view.flourish[0] == kind
    device.do("wait 200; shot later; wait 600; shot done; wait 200; shot still")
    early, later, done, still = device.pictures.values()
    assert early != later != done == still


def test_a_press_during_a_flourish_acts_at_once(rig):
    assert rig("display-2.8").see("TL TL TL BL TR", "screen", "caller") == ("trump", "E")


@pytest.mark.parametrize("board", PACKS)
def test_the_led_dimly_shows_the_dealing_side_then_the_calling_side(rig, board):
    device = rig(board)
    device.do("TL")
    red, _, blue = device.device.led
    assert red < blue < 0.1
    device.do("TR")
    red, _, blue = device.device.led
    assert blue < red < 0.1
    device.do("choose Settings; choose Side LED; BR BR")
    assert device.device.led == [0, 0, 0]


@pytest.mark.parametrize("board", PACKS)
def test_a_pack_pulled_off_and_pushed_back_gets_its_picture_again(rig, board):
    device = rig(board, settled_view="never")
    device.do("TL; shot before")
    device.device.panel.reset()
    device.do("wait 20000")
    assert picture(device.device.panel) == device.pictures["before"]


def test_a_pack_pushed_back_under_a_settled_view_gets_its_picture_again(rig):
    device = rig("display-2.8")
    device.do("TL; wait 15000; shot before")
    device.device.panel.reset()
    device.do("wait 20000")
    assert picture(device.device.panel) == device.pictures["before"]
