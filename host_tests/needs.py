"""Programs and files that some tests need. Each function finds one, or skips with the reason."""

import os
import shutil
from pathlib import Path

import pytest

from euchre_keeper.errors import UserError
from euchre_keeper.phone import runtime

ROOT = Path(__file__).parent.parent


def _program(variable, *names):
    path = os.pathsep.join([str(ROOT / ".tools/bin"), os.environ["PATH"]])
    for name in [os.environ[variable]] if variable in os.environ else names:
        if found := shutil.which(name, path=path):
            return found
    return _give_up(f"{names[0]} is not installed: put it on PATH or set {variable}")


def _give_up(reason):
    """CI installs these programs, so there a missing one is a fault."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def _file(variable, what):
    if variable not in os.environ:
        pytest.skip(f"set {variable} to {what}")
    return Path(os.environ[variable])


def posix(what):
    if os.name != "posix":
        pytest.skip(f"Windows lacks {what}")


def micropython():
    posix("MicroPython's unix build")
    return _program("MICROPYTHON", "micropython")


def chromium():
    return _program("CHROMIUM", "chromium", "chromium-browser", "google-chrome")


def firefox():
    """The browser and its driver."""
    return _program("FIREFOX", "firefox-esr", "firefox"), _program("GECKODRIVER", "geckodriver")


def webkit():
    """WebKitGTK's driver, and a screen for it, since it cannot run without one."""
    return _program("WEBKIT_DRIVER", "WebKitWebDriver"), _program("XVFB", "Xvfb")


def pico_image():
    return _file("PICO_IMAGE", "a MicroPython .uf2 image for the Pico")


def ssd1306_driver():
    return _file("SSD1306_DRIVER", "micropython-lib's ssd1306.py")


def webassembly():
    """MicroPython for the browser: from the folder MICROPYTHON_WASM, or else as `phone` gets it."""
    folder = os.environ.get("MICROPYTHON_WASM")
    try:
        return runtime.find(Path(folder) if folder else None)
    except UserError as error:
        return _give_up(f"install npm, or set MICROPYTHON_WASM: {error}")
