"""The app as a Pico holds it: compiled modules, fonts, `main.py` and the board's name."""

import ast
import hashlib
import json
import re
import struct
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import keeper
from euchre_keeper import safe_file
from euchre_keeper.errors import UserError
from euchre_keeper.install.contents import needed
from euchre_keeper.install.imports import declared, dotted, read_module
from euchre_keeper.install.own_board import check_needs, read_board
from keeper.hardware.boards import BOARD_FILE, BOARDS, module_of
from keeper.loader import FOLDER, LOOSE, PACK_FILE, label

Tree = dict[str, bytes]  # Path from the Pico's root -> contents.

PACKAGES = ("euchre", "keeper")
MAIN = "main.py"
# Lists what was written, so that the next install can tell the app's files from the user's.
MANIFEST = "keeper/manifest.json"
FIRMWARE = Path(keeper.__file__).parent.parent
# A crash log then names only the functions. It buys 3.5 KB of heap, which the colour build needs.
_NO_LINE_NUMBERS = "-O3"
# The compiler drops an `if False:` block, whose names would otherwise stay in a Pico's RAM.
_FOR_TYPES = re.compile(rb"^TYPE_CHECKING = False(\s+)if TYPE_CHECKING:", re.MULTILINE)
# chip: what mpy-cross calls its machine code
CHIPS = {"rp2040": "armv6m", "rp2350": "armv7emsp"}
_FONTS = "keeper/render/fonts"
_PACK_READERS = {"keeper/__init__.mpy", "keeper/loader.mpy"}
_VIPER = b"@micropython.viper"


def compile_app(firmware: Path = FIRMWARE) -> Tree:
    """The files of every board, for any chip."""
    # A wheel keeps main.py inside the package: at the top it would be a module named `main`.
    packaged_main = firmware / "keeper/main.py.txt"
    app = {MAIN: (packaged_main if packaged_main.exists() else firmware / MAIN).read_bytes()}
    for name in _names(firmware, "*.font"):
        app[name] = (firmware / name).read_bytes()
    for name in _names(firmware, "*.py"):
        app |= _portable(name, (firmware / name).read_bytes())
    return app


def for_board(app: Tree, board: str, chip: str | None = None) -> Tree:
    """`board` is one of BOARDS, or the path of a board's module. `chip` is one of CHIPS."""
    sources = {name: (FIRMWARE / name).read_bytes() for name in _names(FIRMWARE, "*.py")}
    own_file = Path(board) if board.endswith(".py") else None
    board = board_name(board)
    if own_file:
        name = module_of(board).replace(".", "/") + ".py"
        sources[name] = read_board(own_file)
        app = app | _portable(name, sources[name]) | _own_fonts(own_file, app)
    sources[MAIN] = app.get(MAIN, b"")
    modules = {dotted(name): read_module(source) for name, source in sources.items()}
    tree = {name: app[name] for name in needed(app, modules, board)}
    if own_file:
        check_needs(own_file, modules, [Path(name).stem for name in tree if name.endswith(".font")])
    if chip:
        for name in [name for name in tree if name.endswith(".py") and name != MAIN]:
            tree[_compiled_name(name)] = compile_source(name, tree.pop(name), CHIPS[chip])
    tree = _packed(tree)
    tree[BOARD_FILE] = board.encode()
    digests = {name: digest(data) for name, data in tree.items()}
    return {**tree, MANIFEST: json.dumps(digests, indent=0, sort_keys=True).encode()}


def board_name(board: str) -> str:
    return Path(board).stem if board.endswith(".py") else board


def packages_for(board: str) -> tuple[str, ...]:
    """What the board needs from micropython-lib."""
    if board.endswith(".py"):
        return declared(ast.parse(read_board(Path(board))), "PACKAGES")
    return BOARDS.get(board, ())


def chip_that_runs(mpy: int) -> str | None:
    """The chip whose machine code, from our mpy-cross, a MicroPython will load, if there is one.

    `mpy` is its `sys.implementation._mpy`, whose two low bytes are those of a .mpy file's header.
    """
    wanted = bytes([mpy & 0xFF, mpy >> 8 & 0xFF])
    probe = _VIPER + b"\ndef probe(): pass\n"
    return next(
        (chip for chip in CHIPS if compile_source("probe.py", probe, CHIPS[chip])[1:3] == wanted),
        None,
    )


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


def _own_fonts(board: Path, app: Tree) -> Tree:
    """A font that a board declares, and the app lacks, lies beside the board's file."""
    fonts = [f"{font}.font" for font in read_module(read_board(board)).fonts]
    lacking = [name for name in fonts if f"{_FONTS}/{name}" not in app]
    for name in lacking:
        if not board.with_name(name).is_file():
            raise UserError(f"{board.name} declares a font that is not beside it: {name}")
    return {f"{_FONTS}/{name}": board.with_name(name).read_bytes() for name in lacking}


def _packed(tree: Tree) -> Tree:
    """keeper.loader describes the pack."""
    if not tree.keys() >= _PACK_READERS:
        return tree
    names = sorted(name for name in tree.keys() - _PACK_READERS if "/" in name)
    inside = [name for name in names if name.startswith("keeper/") and not name.endswith(".py")]
    places = {name.rpartition("/")[0]: FOLDER for name in tree if "/" in name}
    places |= dict.fromkeys(names, LOOSE)
    start = 4 + 8 * len(places)
    for name in inside:
        places[name] = start
        start += len(tree[name])
    labels = [label("/" + name) for name in places]
    if len(set(labels)) < len(labels):
        raise UserError("The loader would take one of the app's files for another: rename yours.")
    index = struct.pack(f"<{1 + 2 * len(places)}I", len(places), *labels, *places.values())
    pack = index + b"".join(tree[name] for name in inside)
    return {name: data for name, data in tree.items() if name not in inside} | {PACK_FILE: pack}


def _portable(name: str, source: bytes) -> Tree:
    """Viper becomes machine code, which differs between chips, so such a module stays source."""
    return (
        {name: source} if _VIPER in source else {_compiled_name(name): compile_source(name, source)}
    )


def _compiled_name(name: str) -> str:
    return name.removesuffix(".py") + ".mpy"


def compile_module(firmware: Path, name: str) -> bytes:
    return compile_source(name, (firmware / name).read_bytes())


def _mpy_cross() -> ModuleType:
    """pyproject.toml leaves it out on computers for which it has no wheel."""
    try:
        return import_module("mpy_cross")
    except ModuleNotFoundError as error:
        raise UserError(
            "`build`, `flash` and `doctor` need MicroPython's compiler, mpy-cross, which is not "
            "made for every kind of computer and is not installed on this one: try "
            f"`{sys.executable} -m pip install mpy-cross`, or use another computer for them. "
            "The other commands work without it."
        ) from error


@cache
def compile_source(name: str, text: bytes, architecture: str | None = None) -> bytes:
    with safe_file.scratch_folder() as scratch:
        source, output = scratch / name, scratch / "module.mpy"
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_bytes(_FOR_TYPES.sub(rb"\1if False:", text))
        options = [_NO_LINE_NUMBERS] + [f"-march={architecture}"] * bool(architecture)
        # The name given here is stored in the file and shown in tracebacks, so it is relative.
        compiler = _mpy_cross().run(
            *options, "-o", output, name, cwd=scratch, stderr=subprocess.PIPE
        )
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise UserError(f"MicroPython cannot compile {name}:\n{complaint.decode().strip()}")
        return output.read_bytes()
