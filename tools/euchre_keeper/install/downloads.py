"""MicroPython's images and micropython-lib's display driver, downloaded once and cached.

`python -m euchre_keeper.install.downloads image|driver` prints the path of a file that the
emulated Pico needs.
"""

import hashlib
import os
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPException
from pathlib import Path
from urllib.request import HTTPSHandler, build_opener, install_opener, urlopen

import click
import truststore

from euchre_keeper import download_cache
from euchre_keeper.errors import UserError
from euchre_keeper.install.models import RP2040, Chip
from euchre_keeper.install.uf2 import check_image

RELEASE = "v1.28.0"
IMAGE_URL = f"https://micropython.org/resources/firmware/{{build}}-20260406-{RELEASE}.uf2"
DRIVER_URL = (
    f"https://raw.githubusercontent.com/micropython/micropython-lib/{RELEASE}"
    "/micropython/drivers/display/ssd1306/ssd1306.py"
)
DRIVER_SHA256 = "b9f5331c75297774bced61bdfd12c37d4363336d064d7cf58967c88d807efbe5"
NETWORK_TIMEOUT_S = 20


@contextmanager
def system_trust() -> Iterator[None]:
    """Meanwhile `urlopen`, which mip also calls, trusts the certificates that the system does.

    Python's own list is empty after python.org's installer for macOS, and lacks an employer's.
    """
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    install_opener(build_opener(HTTPSHandler(context=context)))
    try:
        yield
    finally:
        install_opener(None)


def remedy(error: BaseException | None) -> str:
    """What to do about a failed download. urllib and mip each wrap the error that caused it."""
    while error:
        if isinstance(error, ssl.SSLCertVerificationError):
            return (
                "this computer does not trust the site's certificate, so check its date and time, "
                "and whether the network wants you to sign in or to install a certificate"
            )
        error = error.__context__
    return "check this computer's internet connection"


def official_image(chip: Chip, otherwise: str) -> Path:
    """`otherwise` tells the user how to do without the download."""
    url = IMAGE_URL.format(build=chip.build)
    return _cached(url, lambda image: check_image(image, chip, "it"), otherwise)


def emulator_files() -> tuple[Path, Path]:
    """The plain Pico's image, and ssd1306.py."""
    return emulator_image(), emulator_driver()


def emulator_image() -> Path:
    return _given("PICO_IMAGE") or official_image(RP2040, _SET_VARIABLES)


def emulator_driver() -> Path:
    return _given("SSD1306_DRIVER") or _cached(DRIVER_URL, _check_driver, _SET_VARIABLES)


_SET_VARIABLES = "set PICO_IMAGE to an RPI_PICO .uf2 and SSD1306_DRIVER to a copy of ssd1306.py"


def _given(variable: str) -> Path | None:
    if not (value := os.environ.get(variable)):
        return None
    if not Path(value).is_file():
        raise UserError(f"{variable} is set to {value}, which is not a file.")
    return Path(value)


def _check_driver(driver: bytes) -> None:
    if hashlib.sha256(driver).hexdigest() != DRIVER_SHA256:
        raise UserError(f"This is not the ssd1306.py of {RELEASE}.")


def _cached(url: str, check: Callable[[bytes], None], otherwise: str) -> Path:
    name = url.rpartition("/")[2]

    def fetch() -> bytes:
        click.echo(f"Downloading {url}", err=True)
        try:
            with system_trust(), urlopen(url, timeout=NETWORK_TIMEOUT_S) as response:
                return bytes(response.read())
        except (OSError, HTTPException) as error:
            reason = getattr(error, "reason", error)
            raise UserError(
                f"Could not download {name} ({reason}): {remedy(error)}, or {otherwise}."
            ) from error

    def check_whole(contents: bytes) -> None:
        try:
            check(contents)
        except UserError as error:  # Most often a network's sign-in page.
            raise UserError(
                f"What arrived is not a whole {name}: {remedy(error)}, or {otherwise}."
            ) from error

    return download_cache.cached(f"{RELEASE}/{name}", fetch, check_whole)


_FILES = {"image": emulator_image, "driver": emulator_driver}


@click.command()
@click.argument("which", type=click.Choice(list(_FILES)))
def main(which: str) -> None:
    """Print the path of the emulated Pico's image or display driver, downloading it if need be."""
    try:
        click.echo(_FILES[which]())
    except (UserError, OSError) as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
