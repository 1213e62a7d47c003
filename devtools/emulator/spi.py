"""SPI0, write-only, with eight clocks on the wire for each byte. A DMA write moves in one piece."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from rp2040py.peripherals.dma import CHN_READ_ADDR, CHN_TRANS_COUNT, DREQChannel

from devtools.emulator.chip import Chip
from devtools.emulator.registers import Registers

SPI0 = 0x4003C000
CR0, DR, SR, CPSR = 0x00, 0x08, 0x0C, 0x10
TX_EMPTY, TX_NOT_FULL, BUSY = 1 << 0, 1 << 1, 1 << 4
DC_PIN, CS_PIN = 16, 17


class SpiRun(NamedTuple):
    """Bytes that left back to back, and the pins' levels when the last of them did."""

    data: bytes
    dc: bool
    cs: bool
    baud: int


class Spi(Registers):
    def __init__(self) -> None:
        super().__init__()
        self._listener: Callable[[SpiRun], None] | None = None
        self.last_byte_ns = 0.0

    def attach(self, listener: Callable[[SpiRun], None]) -> None:
        self._listener = listener

    def power_on(self, chip: Chip) -> None:
        chip.install(SPI0, self)
        self._chip = chip
        self.values.clear()
        self._data = bytearray()
        self._free_ns = self.last_byte_ns = 0.0
        self._sent_alarm = chip.clock.create_alarm(self._deliver)

        # rp2040py's DMA makes several Python calls for each byte: seconds for a frame.
        dma = chip.rp2040.dma
        dma.clear_dreq(DREQChannel.DREQ_SPI0_TX)
        self._channels: list[Any] = dma.channels
        for channel in self._channels:
            channel.start = partial(self._on_dma_start, channel, channel.start)
        self._read_dma, dma.read_uint32 = dma.read_uint32, self._on_dma_read

    @property
    def baud(self) -> int:
        return round(self._chip.peripheral_hz / self[CPSR] / (1 + (self[CR0] >> 8 & 0xFF)))

    def read_uint32(self, offset: int) -> int:
        if offset == SR:
            return TX_NOT_FULL | (BUSY if self._data else TX_EMPTY)
        return self[offset]

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == DR:
            self._send(bytes([value & 0xFF]))
        else:
            self.values[offset] = value

    def _on_dma_start(self, channel: Any, start: Callable[[], None]) -> None:
        start()
        if channel.active and channel.treq == DREQChannel.DREQ_SPI0_TX:
            source = channel.read_uint32(CHN_READ_ADDR)
            addresses = range(source, source + channel.read_uint32(CHN_TRANS_COUNT))
            self._send(bytes(map(self._chip.rp2040.read_uint8, addresses)))

    def _on_dma_read(self, offset: int) -> int:
        if self._data:
            self._chip.poll(self._free_ns)
        return int(self._read_dma(offset))

    def _send(self, data: bytes) -> None:
        now = self._chip.now_ns
        self._data += data
        self._free_ns = max(self._free_ns, now) + len(data) * 8e9 / self.baud
        self._sent_alarm.schedule(self._free_ns - now)

    def _deliver(self) -> None:
        data, self._data = bytes(self._data), bytearray()
        self.last_byte_ns = self._chip.now_ns
        for channel in self._channels:
            if channel.treq in (DREQChannel.DREQ_SPI0_TX, DREQChannel.DREQ_SPI0_RX):
                channel.abort()
        if self._listener is not None:
            pins = self._chip.rp2040.gpio
            dc, cs = bool(pins[DC_PIN].output_value), bool(pins[CS_PIN].output_value)
            self._listener(SpiRun(data, dc, cs, self.baud))
