"""Keys, displays and power. No other room imports `machine`."""
