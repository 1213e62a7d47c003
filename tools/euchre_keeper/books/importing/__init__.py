"""Counts each game once, by its address. Where two readings remain, it asks."""
