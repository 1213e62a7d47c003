"""One checksummed line: a letter for its kind, its version, its fields, and a CRC-32."""

from binascii import crc32

VERSION = "1"


def pack(kind: str, fields: "list[str]") -> bytes:
    body = " ".join([kind + VERSION] + fields).encode()
    return body + f" {crc32(body):08x}\n".encode()


def unpack(line: bytes) -> "tuple[str, list[str]]":
    """Kind and fields. Raises ValueError for a damaged line, or one from a newer version."""
    line = line.rstrip()
    body = line[:-9]
    if line[-9:] != f" {crc32(body):08x}".encode():
        raise ValueError("the checksum is wrong")
    fields = body.decode().split(" ")
    if fields[0][1:] != VERSION:
        raise ValueError("the record is from a newer version")
    return fields[0][0], fields[1:]
