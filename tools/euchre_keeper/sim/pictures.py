"""A panel's glass as an image."""

from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from euchre_keeper.sim.wiring import Panel


def picture(panel: "Panel") -> Image.Image:
    return Image.frombytes("RGB", panel.size, panel.rgb())
