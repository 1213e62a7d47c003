"""Imported before the app, it stands in for `gc`, and notes the free heap after each collection."""

import gc
import sys
import time

mem_free, mem_alloc, threshold = gc.mem_free, gc.mem_alloc, gc.threshold
first, least, least_at_ms = 0, sys.maxsize, 0


def collect():
    global first, least, least_at_ms
    gc.collect()
    free = gc.mem_free()
    first = first or free
    if free < least:
        least, least_at_ms = free, time.ticks_ms()


sys.modules["gc"] = sys.modules[__name__]
