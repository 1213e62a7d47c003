"""Merges a sheet into the collection, so that each of its games is counted once."""
