"""Checks a UF2 image before it is copied. A Pico ignores a bad one without a word."""

import struct
from typing import NamedTuple

from euchre_keeper.errors import UserError
from euchre_keeper.install.models import PICO_W, Chip, model_named_in

# The format is described at https://github.com/microsoft/uf2.
BLOCK = struct.Struct("<8s6I476s4s")
START, END = b"UF2\nWQ]\x9e", b"0o\xb1\n"


class Block(NamedTuple):
    start: bytes
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    data: bytes
    end: bytes


def check_image(image: bytes, chip: Chip, name: str) -> None:
    """Raises UserError unless this is a whole MicroPython image for the chip, fit for the app."""
    if not image.startswith(START):
        raise UserError(f"{name} is not a UF2 image: it should be MicroPython's .uf2 file.")
    incomplete = UserError(f"{name} is cut short or damaged: download it again.")
    if len(image) % BLOCK.size:
        raise incomplete
    blocks = [Block(*fields) for fields in BLOCK.iter_unpack(image)]
    if any((block.start, block.end) != (START, END) for block in blocks):
        raise incomplete

    wanted = f"use the {chip.build} image"
    # An RP2350 image opens with a block of another family, numbered apart (erratum RP2350-E10).
    blocks = [block for block in blocks if block.family in chip.families]
    if not blocks:
        raise UserError(f"{name} is not for the {chip.name} chip: {wanted}.")
    numbers = sorted((block.number, block.total) for block in blocks)
    if numbers != [(number, len(blocks)) for number in range(len(blocks))]:
        raise incomplete

    program = b"".join(block.data[: block.size] for block in blocks)
    if b"MicroPython" not in program:
        raise UserError(f"{name} is not MicroPython: {wanted}.")
    if model_named_in(program) == PICO_W:
        raise UserError(
            f"{name} is the Pico W's own image, which leaves the app too little memory: "
            f"{wanted}, which a W runs too."
        )
