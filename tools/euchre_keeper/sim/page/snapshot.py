"""What the page is told about the device."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from typing import Any

from PIL import Image

from euchre_keeper.sim.device import Device
from euchre_keeper.sim.spoken import spoken
from keeper.app import App
from keeper.flow.view import KEY_NAMES, TL, TR
from keeper.hardware.boards import BOARDS


def snapshot(device: Device) -> dict[str, Any]:
    panel = device.panel
    outside = {
        "board": device.board,
        "boards": list(BOARDS),
        "keys": list(device.key_pins),
        "size": panel.size,
        "picture": _data_url(panel.size, bytes(panel.rgb())),
        "brightness": panel.brightness,
        "led": device.led,
        "on": device.supervisor is not None,
    }
    blank: dict[str, Any] = {"labels": {}, "places": {}, "holds": {}, "notice": ""}
    return outside | blank | _running(device)


def _running(device: Device) -> dict[str, Any]:
    if not device.supervisor:
        return {"words": "Switched off."}
    said = spoken(device.supervisor)
    if device.supervisor.stopped:
        said["words"] += " Switch off and on to play."
    if device.playing:
        said |= {"places": _places(device.app), "holds": _holds(device)}
    return said


def _holds(device: Device) -> dict[str, str]:
    """The corner keys, by their wired names, that are held for Undo and for Menu."""
    app = device.app
    if app.session.preferences["hold"] == "off" and "UNDO" in device.key_pins:
        return {}
    return {"UNDO": KEY_NAMES[app.corner(TL)], "MENU": KEY_NAMES[app.corner(TR)]}


@lru_cache(maxsize=1)  # Most ticks change no pixel.
def _data_url(size: tuple[int, int], rgb: bytes) -> str:
    png = BytesIO()
    Image.frombytes("RGB", size, rgb).save(png, "PNG", compress_level=1)
    return "data:image/png;base64," + b64encode(png.getvalue()).decode()


def _places(app: App) -> dict[str, dict[str, object]]:
    """Who sits by each corner key. `Device moved` changes it."""
    session, state = app.session, app.session.game.state
    seats = {key: session.seat_at(app.corner(corner)) for corner, key in enumerate(KEY_NAMES[:4])}
    return {
        key: {
            "name": session.name(seat),
            "side": state.sides.index(state.side_of(seat)),
            "deals": seat == state.dealer and not state.over,
        }
        for key, seat in seats.items()
        if seat in state.variant.seats(state.rules)
    }
