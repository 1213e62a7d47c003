"""Register blocks that stand in for rp2040py's own. Offsets are from the RP2040 datasheet."""

import random

from rp2040py.peripherals.peripheral import atomic_update

CRYSTAL_HZ = 12_000_000


class Registers:
    """Remembers what is written. The method names are those that rp2040py's bus calls."""

    def __init__(self) -> None:
        self.values: dict[int, int] = {}

    def __getitem__(self, offset: int) -> int:
        return self.values.get(offset, 0)

    def read_uint32(self, offset: int) -> int:
        return self[offset]

    def write_uint32(self, offset: int, value: int) -> None:
        self.values[offset] = value

    def write_uint32_atomic(self, offset: int, value: int, operation: int) -> None:
        if operation:
            value = atomic_update(self[offset], operation, value)
        self.write_uint32(offset, value & 0xFFFFFFFF)


class Pll(Registers):
    """Locks at once, and knows its frequency."""

    CS, FBDIV, PRIM = 0x0, 0x8, 0xC
    LOCKED = 1 << 31

    def read_uint32(self, offset: int) -> int:
        return self[offset] | (self.LOCKED if offset == self.CS else 0)

    @property
    def hz(self) -> float:
        divider = (self[self.CS] & 0x3F) * (self[self.PRIM] >> 16 & 7) * (self[self.PRIM] >> 12 & 7)
        return CRYSTAL_HZ * self[self.FBDIV] / divider


class RingOscillator(Registers):
    """The noise behind os.urandom. Without it every boot would draw the same numbers."""

    RANDOMBIT = 0x1C

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._noise = random.Random(seed)

    def read_uint32(self, offset: int) -> int:
        # All ones in the other registers read as "enabled and stable".
        return self._noise.getrandbits(1) if offset == self.RANDOMBIT else 0xFFFFFFFF


class Pwm(Registers):
    """Keeps the settings and makes no edges, which would leave no idle time to skip."""

    CSR, CC, TOP, SLICE_SIZE = 0x0, 0xC, 0x10, 0x14

    def __init__(self) -> None:
        super().__init__()
        self.values = {index * self.SLICE_SIZE + self.TOP: 0xFFFF for index in range(8)}

    def duty(self, gp: int) -> float:
        base, channel = (gp >> 1 & 7) * self.SLICE_SIZE, gp & 1
        control = self[base + self.CSR]
        compare = self[base + self.CC] >> 16 * channel & 0xFFFF
        duty = min(1.0, compare / (self[base + self.TOP] + 1)) if control & 1 else 0.0
        inverted = control >> 2 + channel & 1
        return 1 - duty if inverted else duty
