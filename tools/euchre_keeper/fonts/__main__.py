"""Write every font: python -m euchre_keeper.fonts ROBOTO_BOLD_TTF FOLDER"""

from pathlib import Path

import click

from euchre_keeper.fonts import drawn, outline, shapes
from euchre_keeper.fonts.packing import pack


def drawn_here() -> dict[str, bytes]:
    suits = {sign: shapes.suit(sign, 13 if sign in "♥♦" else 0) for sign in "♠♥♣♦"}
    symbols = suits | {sign: shapes.table(corner) for corner, sign in enumerate("◤◥◢◣")}
    symbols |= {sign: shapes.arrow(corner) for corner, sign in enumerate("↖↗↘↙")}
    symbols["⌂"] = shapes.device_on_table()
    return {
        "text9": pack(drawn.text9(), 1, 1),
        "suits29": pack({sign: shapes.sized(art, 29) for sign, art in suits.items()}, 1, 0),
        "symbols31": pack({sign: shapes.sized(art, 31) for sign, art in symbols.items()}, 1, 0),
    }


def from_roboto(bold: Path) -> dict[str, bytes]:
    return {
        "digits28": pack(outline.digits(bold, 19, 28), 1, 2),
        "digits28narrow": pack(outline.digits(bold, 12, 28), 1, 2),
        "digits28tight": pack(outline.digits(bold, 8, 28), 1, 1),
    }


@click.command()
@click.argument("roboto_bold", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(roboto_bold: Path, folder: Path) -> None:
    for name, data in (drawn_here() | from_roboto(roboto_bold)).items():
        (folder / f"{name}.font").write_bytes(data)


if __name__ == "__main__":
    main()
