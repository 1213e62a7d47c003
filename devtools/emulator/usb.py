"""The computer's end of the USB serial port."""

from rp2040py.peripherals.usb import MAIN_CTRL
from rp2040py.usb.cdc import USBCDC

from devtools.emulator.chip import Chip

PACKET_SIZE = 64


class Serial:
    def __init__(self) -> None:
        self.output = bytearray()
        self.plugged_in = False

    def power_on(self, chip: Chip) -> None:
        self._usb = chip.rp2040.usb_ctrl
        self._input = bytearray()
        self._waiting_endpoint: int | None = None
        if self.plugged_in:
            self._become_host()

    def plug_in(self) -> None:
        if not self.plugged_in:
            self.plugged_in = True
            self._become_host()
            if self._usb.read_uint32(MAIN_CTRL):
                self._usb.reset_device()

    def send(self, data: bytes) -> None:
        """Queue bytes. The Pico takes them as it runs, once it is plugged in."""
        self._input += data
        self._feed()

    def _become_host(self) -> None:
        cdc = USBCDC(self._usb)
        cdc.on_serial_data = self.output.extend
        # rp2040py answers a read with an empty packet every 10 us, so the core would never rest.
        self._usb.on_endpoint_read = self._on_read
        self._reset_host, self._usb.on_reset = self._usb.on_reset, self._on_reset

    def _on_reset(self) -> None:
        self._reset_host()
        self._waiting_endpoint = None

    def _on_read(self, endpoint: int, size: int) -> None:
        if endpoint:
            self._waiting_endpoint = endpoint
            self._feed()

    def _feed(self) -> None:
        if self._input and self._waiting_endpoint is not None:
            self._usb.endpoint_read_done(self._waiting_endpoint, self._input[:PACKET_SIZE])
            del self._input[:PACKET_SIZE]
            self._waiting_endpoint = None
