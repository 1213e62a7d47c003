"""A Pico running a real MicroPython image, for tests and benchmarks. Needs the `dev` extra."""

from euchre_keeper.emulator.pico import Pico

__all__ = ["Pico"]
