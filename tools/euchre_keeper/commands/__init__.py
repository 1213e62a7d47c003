"""One module for each group of `euchre-keeper` commands."""
