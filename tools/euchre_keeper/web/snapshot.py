"""What the page is told about the device."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from typing import Any

from PIL import Image

from euchre_keeper.sim.device import Device
from euchre_keeper.sim.status import status
from keeper.app import App
from keeper.flow.view import KEY_NAMES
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
    if not device.supervisor:
        return outside | {"labels": {}, "places": {}, "words": "Switched off.", "notice": ""}
    app = device.app
    shown = status(app, device.view)
    return outside | {
        "screen": shown["screen"],
        "labels": shown["keys"],
        "places": _places(app, shown["dealer"]),
        "words": _words(app, shown),
        "notice": app.view.notice,
    }


@lru_cache(maxsize=1)  # Most ticks change no pixel.
def _data_url(size: tuple[int, int], rgb: bytes) -> str:
    png = BytesIO()
    Image.frombytes("RGB", size, rgb).save(png, "PNG", compress_level=1)
    return "data:image/png;base64," + b64encode(png.getvalue()).decode()


def _places(app: App, dealer: str | None) -> dict[str, dict[str, object]]:
    """Who sits by each corner key. `Device moved` changes it."""
    session, state = app.session, app.session.game.state
    seats = {key: session.seat_at(app.corner(corner)) for corner, key in enumerate(KEY_NAMES[:4])}
    return {
        key: {
            "name": session.name(seat),
            "side": state.sides.index(state.side_of(seat)),
            "deals": seat == dealer,
        }
        for key, seat in seats.items()
        if seat in state.variant.seats(state.rules)
    }


def _words(app: App, shown: dict[str, Any]) -> str:
    """The screen, for reading aloud."""
    parts = list(shown["text"])
    if app.view.trump and shown["trump"]:
        parts.append(f"Trump: {shown['trump']}")
    parts.append(", ".join(f"{score.name} {score.points}" for score in app.view.scores))
    rows = shown["rows"] or []
    if app.view.cursor is not None:
        rows = [rows[app.view.cursor]]
    parts += [" ".join(row).strip() for row in rows]
    return " · ".join(part for part in parts if part)
