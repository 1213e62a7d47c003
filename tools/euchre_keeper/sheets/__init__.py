"""Scoresheets in and out. docs/scoresheets.md describes the formats."""
