"""Files that are fetched once, and kept in the user's cache folder."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from euchre_keeper import safe_file
from euchre_keeper.errors import UserError


def folder() -> Path:
    return user_cache_path("euchre-keeper", appauthor=False)


def cached(name: str, fetch: Callable[[], bytes], check: Callable[[bytes], None]) -> Path:
    """`check` raises UserError for wrong contents, which are never kept."""
    path = folder() / name
    with suppress(FileNotFoundError, UserError):  # A damaged copy is fetched again.
        check(path.read_bytes())
        return path
    contents = fetch()
    check(contents)
    path.parent.mkdir(parents=True, exist_ok=True)
    safe_file.write(path, contents)
    return path
