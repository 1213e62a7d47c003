"""Where a collection and the files beside it are."""

from pathlib import Path

from platformdirs import user_data_path

from euchre_keeper.invocation import command_line


def default_path() -> Path:
    return user_data_path("euchre-keeper", appauthor=False) / "collection.jsonl"


def command_for(path: Path, name: str, *words: str) -> str:
    """For a message to suggest. Without --collection, it would change the usual collection."""
    option = [] if path == default_path() else ["--collection", str(path)]
    return command_line(name, *option, *words)


def file_of(path: Path) -> Path:
    return path / "collection.jsonl" if path.is_dir() else path


def undo_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.undo")
