"""Under MicroPython: a Pico's flash in RAM, with MicroPython's own littlefs on it."""

import random

import vfs

from keeper.storage.files import Files

BLOCK_BYTES = 4096
PAGE_BYTES = 256  # the progsize in ports/rp2/modules/_boot.py
BLOCKS = 352  # a Pico's 1,408 KiB
_ERASED = b"\xff" * BLOCK_BYTES
_MOUNT_POINT = "/nor_flash"
_COUNT, _SIZE, _ERASE = 4, 5, 6  # ioctl numbers


class Flash:
    """An erase sets a block's bits, and a program can only clear them.

    An image is a dict of blocks that never change, so a snapshot copies no data.
    """

    mounted = False

    def __init__(self, image):
        self.image = dict(image)
        self.noting = False
        self.writes = []  # (the image before, block, first byte, end, the block after)

    def mount(self):
        """As at power-on, except that storage which will not mount is an error."""
        if Flash.mounted:
            vfs.umount(_MOUNT_POINT)
        vfs.mount(vfs.VfsLfs2(self, progsize=PAGE_BYTES), _MOUNT_POINT)
        Flash.mounted = True
        return Files(_MOUNT_POINT)

    def take_writes(self):
        writes, self.writes = self.writes, []
        return writes

    def readblocks(self, block, buffer, start):
        buffer[:] = memoryview(self.image.get(block, _ERASED))[start : start + len(buffer)]

    def writeblocks(self, block, buffer, start):
        old, end = self.image.get(block, _ERASED), start + len(buffer)
        data = bytes(buffer)
        if not _ERASED.startswith(old[start:end]):
            data = bytes([have & want for have, want in zip(old[start:end], data)])
        self._change(block, start, end, old[:start] + data + old[end:])

    def ioctl(self, operation, block):
        if operation == _ERASE:
            self._change(block, 0, BLOCK_BYTES, _ERASED)
        return {_COUNT: BLOCKS, _SIZE: BLOCK_BYTES}.get(operation, 0)

    def _change(self, block, start, end, new):
        if self.noting:
            self.writes.append((dict(self.image), block, start, end, new))
        self.image[block] = new


def formatted():
    flash = Flash({})
    vfs.VfsLfs2.mkfs(flash, progsize=PAGE_BYTES)
    return Flash(flash.image)


def is_erase(write):
    return write[4] is _ERASED


def torn(write):
    """The images that a cut in this program or erase might leave, from untouched to complete."""
    image, block, start, end, new = write
    old = image.get(block, _ERASED)
    # littlefs pads a page with 0xff, so a tear that matters falls before the padding.
    used = start + len((old if is_erase(write) else new)[start:end].rstrip(b"\xff"))
    used = max(used, start + 1)
    early, late = sorted([random.randrange(start, used), random.randrange(start, used)])
    page = max(start, late - late % PAGE_BYTES)
    weak = bytearray(new[:page] + old[page:])  # Only some bits of one page have changed.
    for at in range(page, min(page + PAGE_BYTES, used)):
        weak[at] ^= (old[at] ^ new[at]) & random.getrandbits(8)
    blocks = [new[:at] + old[at:] for at in (start, start + 1, early, late, used - 1, end)]
    blocks += [bytes(weak), old[:early] + new[early:]]
    distinct = [each for index, each in enumerate(blocks) if each not in blocks[:index]]
    return [_with_block(image, block, each) for each in distinct]


def _with_block(image, block, data):
    image = dict(image)
    image[block] = data
    return image
