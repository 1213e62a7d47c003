"""One round of a draw, and who meets whom in it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

_Player = TypeVar("_Player")
Side = tuple[str, str]  # two partners


class Round(NamedTuple):
    number: int  # from 1
    tables: tuple[tuple[str, ...], ...]  # table 1 first, each with four names clockwise from North
    byes: tuple[str, ...] = ()

    @property
    def players(self) -> list[str]:
        """Everyone who is here for it, seated or not."""
        return [name for table in self.tables for name in table] + list(self.byes)

    def as_json(self) -> dict[str, Any]:
        tables = [list(table) for table in self.tables]
        return {"round": self.number, "tables": tables, "byes": list(self.byes)}

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Round":
        return cls(fields["round"], tuple(map(tuple, fields["tables"])), tuple(fields["byes"]))


def partners(table: Sequence[_Player]) -> Iterator[tuple[_Player, _Player]]:
    north, east, south, west = table
    yield from ((north, south), (east, west))


def opponents(table: Sequence[_Player]) -> Iterator[tuple[_Player, _Player]]:
    north, east, south, west = table
    yield from ((north, east), (east, south), (south, west), (west, north))


def facing(sides: Sequence[Side]) -> list[str]:
    """The seats in which the first side plays the second, the third the fourth, and so on."""
    games = zip(sides[::2], sides[1::2], strict=True)
    return [name for (north, south), (east, west) in games for name in (north, east, south, west)]


def seated(number: int, seats: Sequence[str], everyone: Sequence[str]) -> Round:
    """The round in which `seats` fill the tables, four by four, and the others sit out."""
    tables = tuple(tuple(seats[north : north + 4]) for north in range(0, len(seats), 4))
    return Round(number, tables, tuple(name for name in everyone if name not in seats))
