#!/usr/bin/env python3
"""Runs `euchre-keeper` from a clone, on any system: `python3 start.py sim`.

With no arguments, as after a double click, it opens the club's page.

It first installs the project in .venv, if that is missing or out of date. The Makefile can ask
for that step alone, with `--set-up app` or `--set-up dev`.

Python 3.6 must be able to run this file, to be told that it is too old.
"""

import os
import platform
import signal
import subprocess
import sys
import traceback
from contextlib import suppress
from pathlib import Path

OLDEST_PYTHON = (3, 10)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
INSTALLS = {"app": ".", "dev": ".[dev]"}


def succeeds(*command: object, quiet: bool = False) -> bool:
    errors = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call([str(word) for word in command], cwd=ROOT, stderr=errors) == 0
    except OSError:
        return False


def venv_works() -> bool:
    """It may be half made, or its Python may be too old or have been removed."""
    check = f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    return succeeds(BIN / "python", "-c", check, quiet=True)


def make_venv() -> None:
    if sys.version_info < OLDEST_PYTHON:
        oldest = ".".join(map(str, OLDEST_PYTHON))
        newer = "py -3.13" if WINDOWS else "python3.13"
        sys.exit(
            f"Euchre Keeper needs Python {oldest} or later, and {sys.executable} is "
            f"{platform.python_version()}. Install a newer one, and run this again with it: "
            f"for example `{newer} start.py sim`, or `make run PYTHON=python3.13`."
        )
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv and try again.")


def set_up(install: str) -> None:
    if not venv_works():
        make_venv()
    stamp = VENV / install
    wanted = (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)  # A clone may be moved.
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing in {VENV}, which takes a minute or so.", file=sys.stderr)
    pip = [BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds(*pip, "--editable", INSTALLS[install]):
        sys.exit("The install failed for the reason above. Run this again to retry.")
    stamp.write_bytes(wanted)


def run(arguments: "list[str]", then_return: bool = False) -> None:
    os.environ["EUCHRE_KEEPER_COMMAND"] = "py start.py" if WINDOWS else "python3 start.py"
    command = [str(BIN / "euchre-keeper"), *arguments]
    # On Windows, exec would give the prompt back while the command still ran.
    if not (WINDOWS or then_return):
        os.execv(command[0], command)
    process = subprocess.Popen(command)
    on_ctrl_c = signal.signal(signal.SIGINT, signal.SIG_IGN)  # It reaches the command, and ends it.
    status = process.wait()
    signal.signal(signal.SIGINT, on_ctrl_c)
    if status:
        sys.exit(status)


def open_the_page() -> None:
    """The window of a double click closes when this ends, so a failure waits to be read."""
    try:
        set_up("app")
        run(["night"], then_return=True)
        return
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
    except Exception:
        traceback.print_exc()
    with suppress(EOFError, KeyboardInterrupt):
        input("Euchre Keeper has stopped, for the reason above. Press Enter to close.")
    sys.exit(1)


def main() -> None:
    arguments = sys.argv[1:]
    if len(arguments) == 2 and arguments[0] == "--set-up" and arguments[1] in INSTALLS:
        set_up(arguments[1])
    elif arguments:
        set_up("app")
        run(arguments)
    else:
        open_the_page()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish installing.")
