"""Games, names and backups, to and from a device. docs/collecting.md describes the commands."""
