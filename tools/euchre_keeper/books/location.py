"""Where a collection and the files beside it are."""

import re
from pathlib import Path

from platformdirs import user_data_path

from euchre_keeper.invocation import command_line

COLLECTION_START = re.compile(r'\{"format": ?"euchre-keeper collection"')
ONE_STEP = ".undo"  # ends the name of the one earlier collection that older releases kept


def default_path() -> Path:
    return user_data_path("euchre-keeper", appauthor=False) / "collection.jsonl"


def command_for(path: Path, name: str, *words: str) -> str:
    """For a message to suggest. Without --collection, it would change the usual collection."""
    option = [] if path == default_path() else ["--collection", str(path)]
    return command_line(name, *option, *words)


def file_of(path: Path) -> Path:
    return path / "collection.jsonl" if path.is_dir() else path


def history_folder(path: Path) -> Path:
    return Path(f"{path}.history")


def has_history(path: Path) -> bool:
    return history_folder(path).exists() or Path(f"{path}{ONE_STEP}").exists()
