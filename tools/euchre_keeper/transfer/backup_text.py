"""A backup's zip written as text, because Chrome on Android will not share a zip.

It is base64 between two marks, so mail may change its line endings, wrap it or add words round it.
The phone page runs this too: keep to what MicroPython has.
"""

import sys

from euchre_keeper.errors import UserError
from euchre_keeper.transfer import backup_contents

if sys.implementation.name == "micropython":  # The page's own binascii is in Python, and slow.
    from ubinascii import a2b_base64, b2a_base64  # type: ignore[import-not-found]
else:
    from binascii import a2b_base64, b2a_base64

_PREFACE = b"""These are games, names and settings from Euchre Keeper.
On a phone, open this file with Restore. On a computer, give it to `euchre-keeper import`.

"""
_BEGIN, _VERSION, _END = b"[euchre-keeper-backup-", b"1]", b"[end]"
_LINE_BYTES = 54  # make 72 letters


def wrap(zipped: bytes) -> bytes:
    starts = range(0, len(zipped), _LINE_BYTES)
    lines = b"".join([b2a_base64(zipped[at : at + _LINE_BYTES]) for at in starts])
    return _PREFACE + _BEGIN + _VERSION + b"\n" + lines + _END + b"\n"


def is_wrapped(contents: bytes) -> bool:
    return not contents.startswith(b"PK\3\4") and _BEGIN in contents


def unwrap(label: str, contents: bytes) -> bytes:
    """The zip in a file of either kind. `label` is what messages call the file."""
    if not is_wrapped(contents):
        return contents
    body, end, rest = contents.partition(_BEGIN)[2].partition(_END)
    if not end:
        raise backup_contents.damaged(label, "it is cut short.")
    if not body.startswith(_VERSION):
        raise backup_contents.too_new(label)
    if _BEGIN in rest:
        raise UserError(f"{label} holds more than one backup. Put each in a file of its own.")
    try:
        return bytes(a2b_base64(body[len(_VERSION) :]))
    except ValueError:
        raise backup_contents.damaged(label, "some of its letters are missing.")
