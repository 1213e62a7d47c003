import pytest

from euchre_keeper.errors import UserError
from euchre_keeper.install import models
from euchre_keeper.install.uf2 import check_image
from host_tests import needs
from host_tests.tools.install.helpers import RP2040, image_for, uf2

CHIPS = {"pico": models.RP2040, "pico2": models.RP2350}


def verdict(image, model):
    try:
        check_image(image, CHIPS[model], "x.uf2")
    except UserError as error:
        return str(error)
    return None


@pytest.mark.parametrize(
    ("model", "suited"),
    [("pico", ["pico"]), ("pico-w", []), ("pico2", ["pico2"]), ("pico2-w", ["pico2"])],
)
def test_an_image_suits_its_own_chip_if_it_has_room_for_the_app(model, suited):
    assert [chip for chip in CHIPS if not verdict(image_for(model), chip)] == suited


@pytest.mark.parametrize("model", ["pico", "pico2"])
def test_an_image_cut_short_anywhere_is_refused(model):
    image = image_for(model)
    assert all(verdict(image[:size], model) for size in range(len(image)))


@pytest.mark.parametrize(
    ("image", "complaint"),
    [
        (b"<html>", "not a UF2"),
        (image_for("pico")[:512] * 2 + image_for("pico")[1024:], "cut short or damaged"),
        (image_for("pico")[:-4] + bytes(4), "cut short or damaged"),
        (image_for("pico2"), "not for the RP2040"),
        (image_for("pico-w"), "too little memory"),
        (uf2(b"erases the whole flash", RP2040), "not MicroPython"),
    ],
    ids=["web page", "repeated block", "bad magic", "other chip", "Pico W", "other program"],
)
def test_a_wrong_image_is_told_what_is_wrong(image, complaint):
    assert complaint in verdict(image, "pico")


def test_another_makers_micropython_for_the_same_chip_is_accepted():
    assert verdict(uf2(b"MicroPython; Some Board with RP2040", RP2040), "pico") is None


@pytest.mark.pico
def test_a_real_image_suits_the_pico_and_no_other_chip():
    image = needs.pico_image().read_bytes()
    assert [model for model in CHIPS if not verdict(image, model)] == ["pico"]
