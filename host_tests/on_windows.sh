#!/usr/bin/env bash
# Runs pytest, with these arguments, on conda-forge's Python for Windows under Wine.
# `make test-windows` calls it from the project's root, with .venv/bin on PATH.
set -euo pipefail

PYTHON_VERSION=3.11  # From 3.12, platform.system() makes a call that Wine 8 lacks.
home=$PWD/.tools/windows
packages=$home/python/Lib/site-packages

need() {
    command -v "$1" >/dev/null || { echo "The Windows tests need $1: $2." >&2; exit 1; }
}

need wine "on Debian, run \`sudo apt install wine wine64\`"
if [ ! -f "$home/python/python.exe" ]; then
    need micromamba "it fetches Python for Windows, and is at https://mamba.readthedocs.io"
    micromamba create --yes --quiet --platform win-64 --prefix "$home/python" \
        --override-channels --channel conda-forge "python=$PYTHON_VERSION"
fi
if ! cmp -s pyproject.toml "$home/installed.toml"; then
    # pip reads markers for the computer that it runs on, so it misses colorama.
    python3 -m pip install --quiet --disable-pip-version-check --upgrade --no-compile \
        --platform win_amd64 --python-version "$PYTHON_VERSION" --only-binary :all: \
        --target "$packages" '.[dev]' colorama pip
    cp pyproject.toml "$home/installed.toml"
fi

export WINEPREFIX="$home/wine" WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="  # No downloads, and no menu entries.
export WINEPATH="Z:$home/python/Library/bin"  # The DLLs behind ssl, zlib and ctypes.
export PYTHONPATH="Z:$PWD/firmware;Z:$PWD/tools"  # Ahead of the copy that pip installed.
export LC_ALL=C.UTF-8  # For file names. Python still sees Windows' code page 1252.
unset CI CHROMIUM MICROPYTHON PICO_IMAGE SSD1306_DRIVER PYTHONUTF8 PYTHONIOENCODING
[ -d "$WINEPREFIX" ] || wine winecfg -v win10  # Wine 8 would pass for Windows 7.
# Under Wine 8, Python cannot start if its output goes straight to a file, so it gets a pipe.
wine "$home/python/python.exe" -m pytest -o cache_dir=.tools/windows/pytest_cache \
    -o testpaths=host_tests/tools -m "not pico" "$@" 2>&1 | cat
