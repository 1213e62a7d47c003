"""The page's files.

All but the few in root/ go in a folder that is named after their contents, so that no cache can
mix two versions of the page.
"""

import hashlib
import json
from collections.abc import Iterable
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

import keeper
from euchre_keeper.install.tree import compile_source
from euchre_keeper.phone.runtime import Runtime

Site = dict[str, bytes]  # Path from the page's folder -> contents.

_HERE = Path(__file__).parent
_TOOLS = _HERE.parent.parent
_FIRMWARE = Path(keeper.__file__).parent.parent
_FIRMWARE_FILES = (
    "euchre/**/*.py",
    "keeper/__init__.py",
    "keeper/alphabet.py",
    "keeper/counting.py",
    "keeper/names.py",
    "keeper/preferences.py",
    "keeper/flow/**/*.py",
    "keeper/storage/*.py",
)
_BOARD_FILES = (
    "euchre_keeper/__init__.py",
    "euchre_keeper/errors.py",
    "euchre_keeper/phone/__init__.py",
    "euchre_keeper/phone/board/*.py",
    "euchre_keeper/transfer/__init__.py",
    "euchre_keeper/transfer/backup_contents.py",
    "euchre_keeper/transfer/backup_text.py",
    "euchre_keeper/transfer/draw_link.py",
    "euchre_keeper/transfer/enrolment.py",
    "euchre_keeper/transfer/full_names.py",
    "euchre_keeper/transfer/game_dates.py",
    "euchre_keeper/plurals.py",
)
_PACK_MOUNTER = "keeper/__init__.py"  # Compiled, it would look for the pack of a Pico's build.
_WORKER = "worker.js"
_ICON_SIZES = (192, 512)
_FELT, _IVORY = "#17694a", "#f7f1e1"


def build(runtime: Runtime) -> Site:
    app = {
        **_read(_HERE / "static", ["*.js"]),
        **_read(_HERE.parent / "sim/page/static", ["icon.svg"]),
        "micropython.js": runtime.script,  # Some hosts do not know that .mjs is a script.
        "micropython.wasm": runtime.wasm,
        "firmware.bin": _pack(_compiled(_firmware() | _read(_TOOLS, _BOARD_FILES))),
    }
    root = _read(_HERE / "root", ["*.*"]) | {f"icon-{n}.png": _icon(n) for n in _ICON_SIZES}
    root["index.html"] = root["index.html"].replace(b"$STYLES_AND_PRELOADS", _head(app))
    folder = "app-" + hashlib.sha256(_pack(app) + _pack(root)).hexdigest()[:12]
    site = {f"{folder}/{name}": contents for name, contents in app.items()} | root
    offline = [name for name in site if name != _WORKER]
    site[_WORKER] = site[_WORKER].replace(b'["$FILES"]', json.dumps(offline).encode())
    for name in ("index.html", _WORKER):
        site[name] = site[name].replace(b"$APP", folder.encode())
    return site


def _head(app: Site) -> bytes:
    """So that a start asks for all that it needs at once, and not for one file after another."""
    styles = b"".join(_read(_HERE / "static", ["*.css"]).values()).decode()
    tags = [f"<style>\n{styles}</style>"]
    for name in app:
        if name.endswith(".js"):
            tags.append(f'<link rel="modulepreload" href="$APP/{name}">')
        elif name.endswith((".wasm", ".bin")):
            tags.append(f'<link rel="preload" href="$APP/{name}" as="fetch" crossorigin>')
    return "\n  ".join(tags).encode()


def _firmware() -> Site:
    return _read(_FIRMWARE, _FIRMWARE_FILES)


def _compiled(sources: Site) -> Site:
    """Where there is no compiler the page gets source, and is larger and slower to start."""
    if not find_spec("mpy_cross"):
        return sources
    return {
        name.removesuffix(".py") + ".mpy": compile_source(name, source)
        for name, source in sources.items()
        if name != _PACK_MOUNTER
    } | {_PACK_MOUNTER: sources[_PACK_MOUNTER]}


def _read(folder: Path, patterns: Iterable[str]) -> Site:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _pack(files: Site) -> bytes:
    """A line of JSON with each file's name and size, and then their contents end to end."""
    index = json.dumps([[name, len(contents)] for name, contents in files.items()])
    return index.encode() + b"\n" + b"".join(files.values())


def _icon(size: int) -> bytes:
    """A spade for the home screen, clear of the edges that a phone may round off."""
    unit = 32  # pixels to each of the drawing's 32 steps, before it is shrunk
    image = Image.new("RGB", (32 * unit, 32 * unit), _FELT)
    draw = ImageDraw.Draw(image)

    def scaled(*numbers: float) -> list[float]:
        return [unit * number for number in numbers]

    draw.ellipse(scaled(8, 13.5, 16, 21.5), _IVORY)
    draw.ellipse(scaled(16, 13.5, 24, 21.5), _IVORY)
    draw.polygon(scaled(16, 6.5, 23, 14.85, 16, 19, 9, 14.85), _IVORY)
    draw.polygon(scaled(16, 16, 18.8, 25, 13.2, 25), _IVORY)
    png = BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).quantize(16).save(png, "PNG")
    return png.getvalue()
