"""The fields of a request from the page, each of the type that it should have."""

from typing import Any

from euchre_keeper.errors import UserError

_MOST_IN_A_LIST = 300  # two full nights' names


class Form:
    def __init__(self, fields: object) -> None:
        self._fields = fields if isinstance(fields, dict) else {}

    def flag(self, name: str) -> bool:
        return self._fields.get(name) is True

    def text(self, name: str) -> str:
        return str(_checked(name, self._fields.get(name, ""), str))

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def number(self, name: str) -> int:
        return int(_checked(name, self._fields.get(name), int))

    def values(self, name: str) -> dict[str, str | int]:
        found = self._fields.get(name, {})
        if not isinstance(found, dict) or not all(type(v) in (str, int) for v in found.values()):
            raise UserError(f"Give words or whole numbers for the {name}.")
        return found

    def texts(self, name: str, fewest: int = 1) -> list[str]:
        return [_checked(name, each, str) for each in self._list(name, fewest, _MOST_IN_A_LIST)]

    def numbers(self, name: str, count: int) -> list[int]:
        return [_checked(name, each, int) for each in self._list(name, count, count)]

    def _list(self, name: str, fewest: int, most: int) -> list[Any]:
        found = self._fields.get(name)
        if not isinstance(found, list) or not fewest <= len(found) <= most:
            raise UserError(f"There are too few {name}, or too many.")
        return found


def _checked(name: str, value: Any, kind: type) -> Any:
    if type(value) is not kind:
        wanted = "a whole number" if kind is int else "text"
        raise UserError(f"Give {wanted} for the {name.replace('_', ' ')}.")
    # JSON can carry half of a character, which no file could store.
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
