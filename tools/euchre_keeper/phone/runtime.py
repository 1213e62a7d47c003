"""MicroPython's WebAssembly build: fetched once with npm, or read from a folder."""

import hashlib
import shutil
import subprocess
import tarfile
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import click

from euchre_keeper import download_cache, safe_file
from euchre_keeper.errors import UserError

_VERSION = "1.27.0"
_PACKAGE = f"@micropython/micropython-webassembly-pyscript@{_VERSION}"
# Of the package's archive, as `npm view PACKAGE dist.integrity` gives it.
_SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
_SCRIPT, _WASM = "micropython.mjs", "micropython.wasm"
_NPM_TIMEOUT_S = 180
_OTHERWISE = f"give --runtime a folder with {_SCRIPT} and {_WASM} from {_PACKAGE}"


class Runtime(NamedTuple):
    script: bytes
    wasm: bytes


def find(folder: Path | None = None) -> Runtime:
    return _in_folder(folder) if folder else _unpacked(_archive())


def _in_folder(folder: Path) -> Runtime:
    for name in (_SCRIPT, _WASM):
        if not (folder / name).is_file():
            raise UserError(f"{folder} has no {name}: {_OTHERWISE}.")
    runtime = Runtime((folder / _SCRIPT).read_bytes(), (folder / _WASM).read_bytes())
    if b"loadMicroPython" not in runtime.script or not runtime.wasm.startswith(b"\0asm"):
        raise UserError(f"The files in {folder} are not MicroPython's: {_OTHERWISE}.")
    return runtime


def _unpacked(archive: bytes) -> Runtime:
    with tarfile.open(fileobj=BytesIO(archive)) as package:
        files = {
            entry.name: file.read() for entry in package if (file := package.extractfile(entry))
        }
    return Runtime(files[f"package/{_SCRIPT}"], files[f"package/{_WASM}"])


def _archive() -> bytes:
    return download_cache.cached(f"webassembly-{_VERSION}.tgz", _fetch, _check).read_bytes()


def _check(archive: bytes) -> None:
    if b64encode(hashlib.sha512(archive).digest()).decode() != _SHA512:
        raise UserError(f"What npm fetched does not have the expected hash: {_OTHERWISE}.")


def _fetch() -> bytes:
    """`npm pack` uses the user's own registry and proxy, and runs nothing from the package."""
    npm = shutil.which("npm")
    if not npm:
        raise UserError(
            "`phone` needs Node's npm, to fetch MicroPython for the browser, and it is not "
            f"installed: install Node.js, or {_OTHERWISE}. The other commands work without it."
        )
    click.echo(f"Fetching {_PACKAGE}", err=True)
    with safe_file.scratch_folder() as scratch:
        try:
            done = subprocess.run(
                [npm, "pack", _PACKAGE, "--ignore-scripts", "--loglevel=error"],
                cwd=scratch,
                capture_output=True,
                timeout=_NPM_TIMEOUT_S,
            )
            complaint = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        except subprocess.TimeoutExpired:
            complaint = "it took too long"
        for archive in scratch.glob("*.tgz"):
            return archive.read_bytes()
    raise UserError(
        f"npm could not fetch MicroPython ({complaint}): "
        f"check this computer's internet connection, or {_OTHERWISE}."
    )
