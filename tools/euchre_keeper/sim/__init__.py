"""Runs the firmware's own files against a simulated chip and display. It holds no game logic.

This package keeps to what MicroPython has, so that the same scripts run on both interpreters.
"""

import sys

# The stand-ins go by the names of the modules that they replace. MicroPython takes `machine` and
# `ssd1306` from there too, but keeps its own framebuf.
sys.path.append(__file__[: __file__.rindex("__init__")] + "standins")
