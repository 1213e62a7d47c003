"""Sheets with a row for each hand, read into records and written from them."""
