"""The current game, the archive and the settings. docs/storage.md describes the files."""
