"""Makes the firmware's font files: `make fonts`."""
