"""One checksummed line: a letter for its kind, its version, its fields, and a CRC-32."""

from binascii import crc32

VERSION = "1"


def pack(kind: str, fields: "list[str]") -> bytes:
    body = " ".join([kind + VERSION] + fields).encode()
    return body + f" {crc32(body):08x}\n".encode()


def unpack(line: bytes) -> "tuple[str, list[str]]":
    """Kind and fields. Raises ValueError for a damaged line, or one from a newer version."""
    kind, text = unpack_whole(line)
    return kind, text.split(" ") if text else []


def unpack_whole(line: bytes) -> "tuple[str, str]":
    """As `unpack`, with the fields left as one string."""
    line = line.rstrip()
    body = line[:-9]
    if line[-9:] != f" {crc32(body):08x}".encode():
        raise ValueError("the checksum is wrong")
    if body[1:3].rstrip() != VERSION.encode():
        raise ValueError("the record is from a newer version")
    return chr(body[0]), body[3:].decode()
