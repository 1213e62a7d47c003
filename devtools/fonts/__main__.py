"""Write every font: python -m devtools.fonts ROBOTO_BOLD_TTF FOLDER"""

from pathlib import Path

import click
from PIL import Image

from devtools.fonts import drawn, outline, shapes
from devtools.fonts.accents import accented
from devtools.fonts.packing import ASCII, Glyphs, pack
from euchre_keeper.transfer.players import LATIN

SELDOM = '"#$*;<=>@[\\]^_`{|}~QX'  # Reading these from flash saves 2 KB of RAM.
SUITS = "♠♥♣♦"
# For a name in large letters. One with any other letter is written in a text font.
NAME_LETTERS = ASCII + "…" + "".join(letter for letter in LATIN if letter <= "ÿ")


def _square(art: Glyphs, side: int, bits: int, in_flash: bool = False) -> bytes:
    glyphs = {sign: shapes.sized(image, side) for sign, image in art.items()}
    return pack(glyphs, bits, 0, "".join(glyphs) if in_flash else "")


def drawn_here() -> dict[str, bytes]:
    hollow_red = {sign: shapes.suit(sign, 13 if sign in "♥♦" else 0) for sign in SUITS}
    tables = {sign: shapes.table(corner) for corner, sign in enumerate("◤◥◢◣")}
    arrows = {sign: shapes.arrow(corner) for corner, sign in enumerate("↖↗↘↙")}
    corners = {sign: shapes.corner(n % 4, n < 4) for n, sign in enumerate("◜◝◞◟╭╮╯╰")}
    icons = {"★": shapes.star(5, 21), "⚡": shapes.bolt(), "🏆": shapes.cup(), "=": shapes.level()}
    no_trump = {way[0]: shapes.no_trump(way) for way in ("HI", "LO")}
    large_suits = {
        sign: shapes.suit(sign).resize((120, 124), Image.Resampling.BOX) for sign in SUITS
    }
    full_arrows = {sign: image.crop(image.getbbox()) for sign, image in arrows.items()}
    small_symbols = hollow_red | no_trump | full_arrows
    plain = drawn.text9()
    return {
        "text9": pack(plain | accented(plain), 1, 1, LATIN),
        "suits29": _square(hollow_red, 29, 1),
        "hints10": pack(drawn.hints10(), 1, 0),
        "symbols31": _square(small_symbols | tables | {"⌂": shapes.device_on_table()}, 31, 1),
        "symbols41": _square(small_symbols, 41, 1, in_flash=True),
        "suits92": _square(
            {sign: shapes.suit(sign) for sign in SUITS} | no_trump, 92, 2, in_flash=True
        ),
        "suits124": pack(large_suits, 2, 0, SUITS),
        "icons56": _square(full_arrows | icons, 56, 2, in_flash=True),
        "seats30": _square({"●": shapes.seat(True), "○": shapes.seat(False)}, 30, 2),
        "marks14": _square({"×": shapes.cross(), "✦": shapes.star(4, 17)} | arrows, 14, 2),
        "corners8": _square(corners, 8, 2),
    }


def from_roboto(bold: Path) -> dict[str, bytes]:
    def text(size: int, height: int) -> bytes:
        glyphs = outline.text(bold, size, height, ASCII + "…" + LATIN)
        side = round(size * 0.76)
        for sign in SUITS:
            glyphs[sign] = Image.new("L", (side + 2, height))
            top = height - round(size * 0.23) - side
            glyphs[sign].paste(shapes.sized(shapes.suit(sign), side), (1, top))
        return pack(glyphs, 2, 0, LATIN + SELDOM)

    def names(size: int, height: int, bits: int) -> bytes:
        return pack(outline.text(bold, size, height, NAME_LETTERS), bits, 0, NAME_LETTERS)

    def large_digits(width: int, gap: int, height: int = 68) -> bytes:
        glyphs = outline.digits(bold, width, height)
        return pack(glyphs, 2, gap, "".join(glyphs))

    return {
        "digits28": pack(outline.digits(bold, 18, 28), 1, 4),
        "digits28narrow": pack(outline.digits(bold, 11, 28), 1, 3),
        "digits28tight": pack(outline.digits(bold, 8, 28), 1, 2),
        "digits38": pack(outline.digits(bold, 26, 38), 1, 4),
        "digits38narrow": pack(outline.digits(bold, 14, 38), 1, 3),
        "digits38tight": pack(outline.digits(bold, 10, 38), 1, 2),
        "digits68": large_digits(48, 9),
        "digits68narrow": large_digits(31, 6),
        "digits68tight": large_digits(21, 3),
        "digits86": large_digits(58, 9, height=86),
        "digits86narrow": large_digits(42, 9, height=86),
        "digits100": large_digits(60, 10, height=100),
        "digits100narrow": large_digits(40, 8, height=100),
        "names32": names(32, 38, 2),
        "names16": names(15, 18, 1),
        "text21": text(21, 25),
        "text15": text(15, 19),
    }


@click.command()
@click.argument("roboto_bold", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(roboto_bold: Path, folder: Path) -> None:
    for name, data in (drawn_here() | from_roboto(roboto_bold)).items():
        (folder / f"{name}.font").write_bytes(data)


if __name__ == "__main__":
    main()
