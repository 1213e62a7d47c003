"""The two kinds of list: one to choose from, one to read. TL is up, BL down and BR back."""

from keeper.flow import menus
from keeper.flow.view import NO_KEY, Key, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from keeper.flow.session import Page, Session
    from keeper.flow.view import Action, Text

    Row: TypeAlias = tuple[Text, str]  # label, value
    Item: TypeAlias = tuple[Text, str, Action]


class Items:
    """A long list whose items are made only when they come into view."""

    def __init__(self, count: int, make: "Callable[[int], Item]") -> None:
        self._count = count
        self._make = make

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> "Item":
        return self._make(index)


def menu(
    title: "Text",
    items_of: "Callable[[Session], list[Item] | Items]",
    at: int = 0,
    note: "Callable[[Session, int], Text] | None" = None,
    wraps: bool = True,
) -> "Page":
    """A list with a cursor. `at` may count back from the end.

    `note` says something about the item under the cursor.
    """

    def page(session: "Session") -> View:
        items = items_of(session)
        count = len(items)
        if not count:
            return reading(title, [("Nothing yet", "")])(session)
        cursor, rows = at % count, session.rows
        if not rows:
            prompt = note(session, cursor) if note else ""
            return View("menu", [NO_KEY] * 4, aside=title, items=items, prompt=prompt)
        top = max(0, min(cursor - cursor % rows, count - rows))
        visible = [items[index] for index in range(top, min(top + rows, count))]
        _, _, action = visible[cursor - top]
        up, down = _movers(session, lambda step: menu(title, items_of, cursor + step, note, wraps))
        if not wraps:
            up, down = up if cursor else NO_KEY, down if cursor < count - 1 else NO_KEY
        return View(
            "menu",
            [up, Key("Select", action), Key("Back", session.back), down],
            aside=title,
            rows=tuple([(label, value) for label, value, _ in visible]),
            cursor=cursor - top,
            prompt=note(session, cursor) if note else "",
            page=(cursor // rows, (count + rows - 1) // rows),
        )

    return page


def reading(title: "Text", rows: "list[Row]", at: int = 0) -> "Page":
    """Text that turns a screenful at a time."""
    return long_reading(title, len(rows), lambda part: [rows[index] for index in part], at)


def long_reading(
    title: "Text", count: int, rows_in: "Callable[[range], list[Row]]", at: int = 0
) -> "Page":
    """The same, for rows that are made only when they come into view."""

    def page(session: "Session") -> View:
        rows = session.rows or count or 1
        pages = (count + rows - 1) // rows
        up = down = NO_KEY
        if pages > 1:
            up, down = _movers(
                session, lambda step: long_reading(title, count, rows_in, (at + step) % pages)
            )
        return View(
            "menu",
            [up, NO_KEY, Key("Back", session.back), down],
            aside=title,
            rows=tuple(rows_in(range(at * rows, min(count, (at + 1) * rows)))),
            page=(at, pages),
        )

    return page


def numbers(title: "Text", allowed: range, now: int, choose: "Callable[[int], Session]") -> "Page":
    """The numbers run downwards, so that Up gives a larger one, and stop at each end."""

    def item(index: int) -> "Item":
        number = allowed[-1] - index
        return str(number), "now" if number == now else "", lambda: choose(number)

    return menu(title, lambda _: Items(len(allowed), item), allowed[-1] - now, wraps=False)


def later(module: str, name: str) -> "Callable[..., Any]":
    """`menus.module.name`, for names that are only known at run time."""
    return lambda *arguments: getattr(getattr(menus, module), name)(*arguments)


def link(session: "Session", label: "Text", page: "Page", value: str = "") -> "Item":
    return label, value, lambda: session.open(page)


def _movers(session: "Session", moved: "Callable[[int], Page]") -> "tuple[Key, Key]":
    return (
        Key("Up", lambda: session.turn_to(moved(-1))),
        Key("Down", lambda: session.turn_to(moved(1))),
    )
