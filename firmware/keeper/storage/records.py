"""One checksummed line: a letter for its kind, its version, its fields, and a CRC-32."""

from binascii import crc32

from euchre.errors import EuchreError

VERSION = "1"
_LONG = 400  # letters: more than an ordinary game takes


class BadTextError(ValueError):
    """Stored text that no release of this version would have written."""


# All that a reader may catch. Anything else, a plain ValueError too, is a fault in the code: it
# must reach the supervisor, so that a sound file is never cut short or written over.
DAMAGE = (BadTextError, EuchreError)


def pack(kind: str, fields: "list[str]") -> bytes:
    body = " ".join([kind + VERSION] + fields).encode()
    return body + f" {crc32(body):08x}\n".encode()


def unpack(line: bytes) -> "tuple[str, list[str]]":
    """Kind and fields. Raises BadTextError for a damaged line, or one from a newer version."""
    kind, text = unpack_whole(line)
    if len(text) > _LONG:
        return kind, _split_sparingly(text)
    return kind, text.split(" ") if text else []


def _split_sparingly(text: str) -> "list[str]":
    """Equal fields become one string. A Pico has no room for a thousand separate ones."""
    fields: list[str] = []
    known: dict[str, str] = {}
    rest = ""
    for start in range(0, len(text), _LONG):
        *whole, rest = (rest + text[start : start + _LONG]).split(" ")
        fields += [known.setdefault(field, field) for field in whole]
    fields.append(rest)
    return fields


def unpack_whole(line: bytes) -> "tuple[str, str]":
    """As `unpack`, with the fields left as one string."""
    line = line.rstrip()
    body = memoryview(line)[:-9]  # A Pico may have no gaps for copies of a long line.
    if line[-9:] != f" {crc32(body):08x}".encode():
        raise BadTextError("the checksum is wrong")
    if bytes(body[1:3]).rstrip() != VERSION.encode():
        raise BadTextError("the record is from a newer version")
    try:
        return chr(body[0]), str(body[3:], "utf-8")
    except UnicodeError:
        raise BadTextError("the record is not UTF-8")


def number(text: "str | bytes", base: int = 10) -> int:
    try:
        return int(text, base)
    except ValueError:
        raise BadTextError("a number is garbled")
