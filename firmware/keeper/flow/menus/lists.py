"""The two kinds of list: one to choose from, one to read. TL is up, BL down and BR back."""

from keeper.flow.view import NO_KEY, ROWS, Key, View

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
) -> "Page":
    """A list with a cursor that wraps round. `at` may count back from the end.

    `note` says something about the item under the cursor.
    """

    def page(session: "Session") -> View:
        items = items_of(session)
        count = len(items)
        if not count:
            return reading(title, [("Nothing yet", "")])(session)
        cursor = at % count
        top = max(0, min(cursor - cursor % ROWS, count - ROWS))
        visible = [items[index] for index in range(top, min(top + ROWS, count))]
        select = Key("Select", visible[cursor - top][2])
        view = _list(
            session, title, select, lambda step: menu(title, items_of, cursor + step, note)
        )
        view.rows = tuple([item[:2] for item in visible])
        view.cursor = cursor - top
        view.prompt = note(session, cursor) if note else ""
        view.page = (cursor // ROWS, (count + ROWS - 1) // ROWS)
        return view

    return page


def reading(title: "Text", rows: "list[Row]", at: int = 0) -> "Page":
    """Text that turns a screenful at a time."""
    return long_reading(title, len(rows), lambda part: [rows[index] for index in part], at)


def long_reading(
    title: "Text", count: int, rows_in: "Callable[[range], list[Row]]", at: int = 0
) -> "Page":
    """The same, for rows that are made only when they come into view."""

    def page(session: "Session") -> View:
        pages = (count + ROWS - 1) // ROWS
        view = _list(
            session,
            title,
            NO_KEY,
            lambda step: long_reading(title, count, rows_in, (at + step) % pages),
        )
        if pages == 1:
            view.keys = [NO_KEY, NO_KEY, view.keys[2], NO_KEY]
        view.rows = tuple(rows_in(range(at * ROWS, min(count, (at + 1) * ROWS))))
        view.page = (at, pages)
        return view

    return page


def numbers(title: "Text", allowed: range, now: int, choose: "Callable[[int], Session]") -> "Page":
    """The numbers run downwards, so that Up gives a larger one."""

    def item(index: int) -> "Item":
        number = allowed[-1] - index
        return str(number), "now" if number == now else "", lambda: choose(number)

    return menu(title, lambda _: Items(len(allowed), item), allowed[-1] - now)


def later(module: str, name: str) -> "Callable[..., Any]":
    """A function of another menu module, which is loaded only if that is called."""

    def call(*arguments: "Any") -> "Any":
        loaded = __import__("keeper.flow.menus." + module, None, None, [name])
        return getattr(loaded, name)(*arguments)

    return call


def link(session: "Session", label: "Text", page: "Page", value: str = "") -> "Item":
    return label, value, lambda: session.open(page)


def _list(session: "Session", title: "Text", select: Key, moved: "Callable[[int], Page]") -> View:
    up = Key("Up", lambda: session.turn_to(moved(-1)))
    down = Key("Down", lambda: session.turn_to(moved(1)))
    view = View("menu", [up, select, Key("Back", session.back), down])
    view.aside = title
    return view
