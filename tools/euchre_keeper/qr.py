"""QR codes, for a page and for the terminal."""

from contextlib import suppress
from io import StringIO
from typing import NamedTuple

import click
import segno


class Code(NamedTuple):
    link: str
    picture: str = ""  # an SVG, as a data: address, or nothing if no code can hold the link
    modules: int = 0  # across, with the clear border
    refusal: str = ""  # why there is no link


def for_page(link: str) -> Code:
    with suppress(segno.DataOverflowError):
        code = segno.make_qr(link)
        modules, _ = code.symbol_size()
        return Code(link, code.svg_data_uri(light="white", omitsize=True), int(modules))
    return Code(link)


def for_terminal(link: str) -> str:
    """The blocks are the light modules, so the colours are set whatever the terminal's own."""
    text = StringIO()
    segno.make_qr(link).terminal(text, compact=True)
    lines = text.getvalue().splitlines()
    return "\n".join(click.style(line, fg="bright_white", bg="black") for line in lines)
