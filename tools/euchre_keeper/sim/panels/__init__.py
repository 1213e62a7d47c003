"""Strict models of the display controllers, fed with the bytes on the bus."""
