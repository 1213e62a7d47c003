"""Standings and the league's web page, from a collection of games."""
