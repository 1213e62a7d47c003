"""The phone's files. They are in the runtime's memory, and the page stores those that change."""

from keeper.storage.files import Files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_ENOENT = 44  # Emscripten's number, where every other system has 2.


class Flash(Files):
    def __init__(self, root: str) -> None:
        super().__init__(root)
        self.changed: set[str] = set()  # written or removed since the page last looked

    def size(self, name: str) -> "int | None":
        try:
            return super().size(name)
        except OSError as error:
            if error.errno == _ENOENT:
                return None
            raise

    def blocks(self, name: str) -> "Iterator[bytes]":
        """A phone has room for a whole file, and opening one takes longer than reading it."""
        with self.reading(name) as file:
            contents = file.read()
        yield contents

    def write(self, name: str, data: "bytes | memoryview") -> None:
        super().write(name, data)
        self.changed.add(name)

    def append(self, name: str, data: "bytes | memoryview") -> None:
        super().append(name, data)
        self.changed.add(name)

    def rename(self, name: str, new_name: str) -> None:
        """`replace` ends in this too."""
        super().rename(name, new_name)
        self.changed.update((name, new_name))

    def remove(self, name: str) -> None:
        super().remove(name)
        self.changed.add(name)
