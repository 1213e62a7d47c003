"""I2C0 with one write-only device on it, and nine clocks on the wire for each byte."""

from functools import partial
from typing import Protocol

from devtools.emulator.chip import Chip
from devtools.emulator.registers import Registers

I2C0 = 0x40044000
TAR, DATA_CMD, SCL_HIGH, SCL_LOW, RAW_INTR_STAT = 0x04, 0x10, 0x1C, 0x20, 0x34
CLR_TX_ABRT, TX_ABRT_SOURCE = 0x54, 0x80
READ, STOP = 1 << 8, 1 << 9
TX_EMPTY, TX_ABRT, STOP_DET = 1 << 4, 1 << 6, 1 << 9
ADDRESS_NOT_ACKED = 1


class I2cDevice(Protocol):
    def write(self, address: int, data: bytes) -> None: ...


class I2c(Registers):
    def __init__(self) -> None:
        super().__init__()
        self.device: I2cDevice | None = None
        self.address: int | None = None
        self.last_byte_ns = 0.0

    def attach(self, device: I2cDevice, address: int | None = 0x3C) -> None:
        """Only `address` is acknowledged. Set it to None at any time to unplug the device."""
        self.device, self.address = device, address

    def power_on(self, chip: Chip) -> None:
        chip.install(I2C0, self)
        self._chip = chip
        self.values.clear()
        self._data = bytearray()
        self._ready_ns = self._free_ns = self.last_byte_ns = 0.0

    def read_uint32(self, offset: int) -> int:
        if offset == RAW_INTR_STAT:
            if self._chip.now_ns < self._ready_ns:
                self._chip.poll(self._ready_ns)
                return 0
            return TX_EMPTY | STOP_DET | (TX_ABRT if self[TX_ABRT_SOURCE] else 0)
        if offset == CLR_TX_ABRT:
            return self.values.pop(TX_ABRT_SOURCE, 0)
        return self[offset]

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == DATA_CMD:
            self._send(value)
            return
        if offset == TAR:
            # The SDK sets the address before each transfer; this drops one that timed out.
            self._data.clear()
        self.values[offset] = value

    def _send(self, command: int) -> None:
        clock_ns = (self[SCL_HIGH] + self[SCL_LOW]) * 1e9 / self._chip.system_hz
        self._free_ns = max(self._free_ns, self._chip.now_ns)
        if not self._data:
            self._free_ns += 9 * clock_ns  # the address
        if self[TAR] != self.address or command & READ:
            self.values[TX_ABRT_SOURCE] = ADDRESS_NOT_ACKED
            self._ready_ns = self._free_ns
            return
        self._data.append(command & 0xFF)
        self._free_ns += 9 * clock_ns
        if command & STOP:
            self._ready_ns = self._free_ns
            self._chip.at(self._free_ns, partial(self._deliver, self[TAR], bytes(self._data)))
        else:
            # The next byte can be loaded while this one is acknowledged.
            self._ready_ns = self._free_ns - clock_ns

    def _deliver(self, address: int, data: bytes) -> None:
        self.last_byte_ns = self._chip.now_ns
        if self.device is not None:
            self.device.write(address, data)
