"""The app as a Pico holds it: compiled modules, fonts, `main.py` and the board's name."""

import hashlib
import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import mpy_cross

import keeper
from euchre_keeper.errors import UserError
from keeper.hardware.boards import BOARD_FILE

Tree = dict[str, bytes]  # Path from the Pico's root -> contents.

PACKAGES = ("euchre", "keeper")
MAIN = "main.py"
# Lists what was written, so that the next install can tell the app's files from the user's.
MANIFEST = "keeper/manifest.json"
FIRMWARE = Path(keeper.__file__).parent.parent
# The compiler drops an `if False:` block, whose names would otherwise stay in a Pico's RAM.
_FOR_TYPES = re.compile(rb"^TYPE_CHECKING = False(\s+)if TYPE_CHECKING:", re.MULTILINE)
# Parts of paths. A file takes at least a 4 KiB block, and a Pico W needs its room for games.
_OLED_ONLY = ("/oled", "/small.", "/text9.", "/digits28", "/suits29.", "/symbols31.")
_COLOUR_CODE = "/display_ /st7789. /pixels. /expand. /large /colours. /sketch /stamp."
_COLOUR_FONTS = "/text15. /text21. /digits68 /suits92. /icons56. /seats30. /marks14. /corners8."
_COLOUR_ONLY = (*_COLOUR_CODE.split(), *_COLOUR_FONTS.split())


def compile_app(firmware: Path = FIRMWARE) -> Tree:
    """The files of every board."""
    # A wheel keeps main.py inside the package: at the top it would be a module named `main`.
    packaged_main = firmware / "keeper/main.py.txt"
    app = {MAIN: (packaged_main if packaged_main.exists() else firmware / MAIN).read_bytes()}
    for name in _names(firmware, "*.font"):
        app[name] = (firmware / name).read_bytes()
    for name in _names(firmware, "*.py"):
        source = (firmware / name).read_bytes()
        if b"@micropython.viper" in source:
            app[name] = source  # Machine code differs between Picos, so each compiles its own.
        else:
            app[name.removesuffix(".py") + ".mpy"] = compile_module(firmware, name)
    return app


def for_board(app: Tree, board: str) -> Tree:
    unused = _COLOUR_ONLY if board.startswith("oled") else _OLED_ONLY
    app = {name: data for name, data in app.items() if not any(part in name for part in unused)}
    tree = {**app, BOARD_FILE: board.encode()}
    digests = {name: digest(contents) for name, contents in tree.items()}
    return {**tree, MANIFEST: json.dumps(digests, indent=0, sort_keys=True).encode()}


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def parse_manifest(contents: bytes) -> dict[str, str]:
    """Path -> digest. A damaged manifest claims nothing, so nothing is taken for the app's."""
    try:
        digests = json.loads(contents)
    except ValueError:
        return {}
    return digests if isinstance(digests, dict) else {}


def _names(firmware: Path, pattern: str) -> Iterator[str]:
    for package in PACKAGES:
        for path in sorted((firmware / package).rglob(pattern)):
            yield path.relative_to(firmware).as_posix()


def compile_module(firmware: Path, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, name), Path(scratch, "module.mpy")
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_bytes(_FOR_TYPES.sub(rb"\1if False:", (firmware / name).read_bytes()))
        # The name given here is stored in the file and shown in tracebacks, so it is relative.
        compiler = mpy_cross.run("-o", output, name, cwd=scratch, stderr=subprocess.PIPE)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise UserError(f"MicroPython cannot compile {name}:\n{complaint.decode().strip()}")
        return output.read_bytes()
