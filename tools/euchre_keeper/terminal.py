"""Everything that a command prints passes through here, since a terminal obeys control characters.

Names come from sheets, backups and devices, and any message may quote one.
"""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

MARK = "\N{REPLACEMENT CHARACTER}"
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")  # all but the end of a line


def without_controls(text: str) -> str:
    return _CONTROL.sub(MARK, text)


class _Filter:
    """It has no `buffer` or `fileno`, by which click would write round it."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.flush, self.isatty = stream.flush, stream.isatty
        self.encoding, self.errors = stream.encoding, stream.errors

    def write(self, text: str) -> int:
        return self.stream.write(without_controls(text.replace("\r\n", "\n")))


@contextmanager
def filtered_output() -> Iterator[None]:
    streams = {name: stream for name in ("stdout", "stderr") if (stream := getattr(sys, name))}
    for name, stream in streams.items():
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give redirected output its old code page, which lacks most letters.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
        setattr(sys, name, _Filter(stream))
    try:
        yield
    finally:
        for name, stream in streams.items():
            if isinstance(getattr(sys, name), _Filter):  # Click replaces a pipe that has broken.
                setattr(sys, name, stream)


def for_drawing() -> TextIO:
    """Standard output unfiltered, for a progress bar or a QR code. Give it no user's text."""
    return sys.stdout.stream if isinstance(sys.stdout, _Filter) else sys.stdout
