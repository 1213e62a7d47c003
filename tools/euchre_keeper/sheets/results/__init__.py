"""Sheets of final scores and of tally cards, read into results that have no hands."""
