"""A Pico running a real MicroPython image, for tests and benchmarks. Needs the `dev` extra."""

from devtools.emulator.pico import Pico

__all__ = ["Pico"]
