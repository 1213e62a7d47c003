"""The two chips, and the four Picos that carry them."""

from typing import NamedTuple


class Model(NamedTuple):
    name: str
    banner: str  # How sys.implementation._machine begins. The spacing is MicroPython's.
    storage_kib: int  # Under its official image, which formats storage that is laid out otherwise.


PICO = Model("Pico", "Raspberry Pi Pico with ", 1408)
PICO_W = Model("Pico W", "Raspberry Pi Pico W with ", 848)
PICO_2 = Model("Pico 2", "Raspberry Pi Pico2 with ", 3072)
PICO_2_W = Model("Pico 2 W", "Raspberry Pi Pico 2 W with ", 2560)
MODELS = (PICO, PICO_W, PICO_2, PICO_2_W)


class Chip(NamedTuple):
    name: str
    board_id: str  # In INFO_UF2.TXT on the BOOTSEL drive.
    families: tuple[int, ...]  # UF2 family ids, from the Pico SDK's boot/uf2.h.
    plain: Model  # The one without a radio, whose image a W runs too.
    build: str  # MicroPython's name for that image.


RP2040 = Chip("RP2040", "RPI-RP2", (0xE48BFF56,), PICO, "RPI_PICO")
RP2350 = Chip("RP2350", "RP2350", (0xE48BFF59, 0xE48BFF5A), PICO_2, "RPI_PICO2")  # Arm, RISC-V.
CHIPS = (RP2040, RP2350)


def model_named_in(text: bytes) -> Model | None:
    """The model whose banner is in an image, or in what a running Pico calls itself."""
    return next((model for model in MODELS if model.banner.encode() in text), None)


def chip_named_in(machine: str) -> Chip | None:
    return next((chip for chip in CHIPS if chip.name in machine), None)
