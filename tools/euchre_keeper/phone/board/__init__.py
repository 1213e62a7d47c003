"""What runs in the browser beside the firmware. It keeps to what MicroPython has."""

import gc
import os

if hasattr(gc, "threshold"):  # The WebAssembly build would collect after nearly every call.
    gc.threshold(300_000)

if not hasattr(os, "urandom"):  # The WebAssembly build has the device, but not the function.

    def _urandom(count: int) -> bytes:
        with open("/dev/urandom", "rb") as device:
            return device.read(count)

    os.urandom = _urandom
