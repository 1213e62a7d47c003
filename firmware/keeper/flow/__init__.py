"""Screens and menus: a key goes in, a new session and a view come out. No pixels, no pins."""
