"""A view as plain data for the page, which is left no rule to apply.

    screen      start, deal, trump, play, over, menu, ask or form
    depth       how many menus and questions are open
    title, headline, aside, prompt, correcting, lines, notices
    keys        TL, TR, BR and BL, each null or {id, label, detail, side, suit, lit, is_dealer,
                erases}
    extras      [{id, label, side}]: what a Pico reaches by a hold or a list's spare key; no trump
    scores      [{name, points, gain, side}]; with side, trump, left_bower, dealer, tallies
    rows        [{id or null, label, value, chosen, choices?: [{id, label, chosen}]}]
    table       null or {columns, rows: [{id or null, cells}]}
    form        null or {id, fields: [{label, value, side}], known, error, submit, skip?}
    share       a few lines of text, or ""
    can_undo, is_first_visit, stamp

The page answers with a method of Phone: `press` for any id, `submit`, `back`, `menu` or `undo`.
"""

from euchre.table import SEATS
from euchre_keeper.phone.board import whole_names, wording
from keeper.flow import menus
from keeper.flow.keys import entering
from keeper.flow.view import BL, BR, NO_KEY, TL, TR, Key, longest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from keeper.flow.menus.lists import Item
    from keeper.flow.session import Session
    from keeper.flow.view import Action, View

    Fields = dict[str, Any]

_MARKS = ("now", "here", "shown")  # the values by which a list says that a row is chosen
_CONSENTS = ("Yes", "Erase", "Remove")  # A menu asks for these only before something is lost.


class Table:
    """For a view's `table`. A row is its cells, and the action of a touch on it if it has one."""

    def __init__(
        self, columns: "Sequence[str]", rows: "list[tuple[Sequence[str], Action | None]]"
    ) -> None:
        self.columns = columns
        self.rows = rows


class Form:
    """For a view's `form`. A field is a label, a value and a side. `save` may raise EuchreError."""

    def __init__(
        self,
        fields: "list[tuple[str, str, int | None]]",
        submit: str,
        save: "Callable[[list[str]], Session]",
        known: "Sequence[str]" = (),
        skip: Key = NO_KEY,
    ) -> None:
        self.fields = fields
        self.submit = submit
        self.save = save
        self.known = known
        self.skip = skip


class Description:
    """`fields` is what the page gets. Each id in it is an index of `actions`."""

    def __init__(self, session: "Session", view: "View", notices: "tuple[str, ...]") -> None:
        self._session, self._view = session, view
        self.actions: list[Action] = []
        self.form: Form | None = getattr(view, "form", None) or self._name_form()
        state, say = session.game.state, wording.for_a_phone(session)
        is_list = view.screen == "menu" or bool(self.form)
        has_corners = len(view.keys) == 4 and not is_list
        keys = self._corner_keys() if has_corners else [NO_KEY] * 4
        table = self._table()
        self.fields: Fields = {
            "screen": "form" if self.form else view.screen,
            "depth": len(session.pages),
            "title": (longest(view.aside) or "Name") if is_list else "",
            "headline": say(view.headline),
            "aside": "" if is_list else longest(view.aside),
            "prompt": "" if table and is_list else say(view.prompt),
            "correcting": longest(view.correcting),
            "lines": list(filter(None, map(say, view.lines))),
            "notices": list(filter(None, map(say, notices))),
            "keys": [self._key(key, corner) for corner, key in enumerate(keys)],
            "extras": self._extras(keys),
            "scores": [
                {"name": session.name(who), "points": each.points, "gain": each.gain, "side": side}
                for side, (who, each) in enumerate(zip(state.sides, view.scores))
            ],
            "side": view.side,
            "trump": view.trump,
            "left_bower": view.left_bower,
            "dealer": session.name(state.dealer) if view.scores and not state.over else "",
            "tallies": view.tallies,
            "rows": [] if has_corners else self._rows(bool(table)),
            "table": table and self._table_fields(table),
            "form": self.form and self._form_fields(self.form),
            "share": wording.result(session)
            if view.screen == "over"
            else getattr(view, "share", ""),
            "can_undo": bool(session.game.entries or session.previous),
        }

    def refuse(self, typed: "list[str]", error: str) -> None:
        form = self.fields["form"]
        form["error"] = error
        for field, value in zip(form["fields"], typed):
            field["value"] = value

    def _id(self, action: "Action | None") -> "int | None":
        if action is None:
            return None
        self.actions.append(action)
        return len(self.actions) - 1

    def _corner_keys(self) -> "list[Key]":
        session, keys = self._session, list(self._view.keys)
        if self._view.screen == "over":  # The page has an Undo of its own.
            keys[BL] = Key("Tonight", lambda: session.open(menus.tonight.SERIES))
        if self._view.screen == "ask":  # And a Back.
            keys = [NO_KEY if (key.label, key.side) == ("Back", None) else key for key in keys]
        if session.game.state.chairs != SEATS:  # A Pico gives a side both of the keys by it.
            for top, bottom in ((TL, BL), (TR, BR)):
                if (keys[top].label, keys[top].side) == (keys[bottom].label, keys[bottom].side):
                    keys[bottom] = NO_KEY
        return keys

    def _key(self, key: Key, corner: int) -> "Fields | None":
        if not key.action:
            return None
        return {
            "id": self._id(key.action),
            "label": wording.label(key),
            "detail": longest(key.detail),
            "side": key.side,
            "suit": key.suit,
            "lit": key.lit,
            "is_dealer": self._view.dealer == corner,
            "erases": bool(self._session.pages) and key.side is None and key.label in _CONSENTS,
        }

    def _extras(self, keys: "list[Key]") -> "list[Fields]":
        session, state = self._session, self._session.game.state
        if self._view.screen == "menu":
            extras = [self._view.keys[TR]]
        elif self._view.screen == "trump":
            offers = state.variant.offers(state.hand)
            extras = [entering(session, label, *entry) for label, entry in offers]
        else:
            extras = [Key(*key.hold, side=key.side) for key in (keys[BL], keys[BR]) if key.hold]
        return [
            {"id": self._id(key.action), "label": wording.label(key), "side": key.side}
            for key in extras
            if key.action
        ]

    def _rows(self, has_table: bool) -> "list[Fields]":
        view = self._view
        if hasattr(view, "items"):
            return [self._row(view.items[index]) for index in range(len(view.items))]
        if view.screen != "menu":
            return [self._row((key.label, "", key.action)) for key in view.keys]
        return [] if has_table else [self._row(row + (None,)) for row in view.rows]

    def _row(self, item: "Item | tuple[Any, ...]") -> "Fields":
        """In place of an action, a setting may have an item for each of its choices."""
        label, value, action = item
        is_chosen, has_choices = value in _MARKS, isinstance(action, list)
        row = {
            "id": None if has_choices else self._id(action),
            "label": longest(label),
            "value": "" if is_chosen else value,
            "chosen": is_chosen,
        }
        if isinstance(action, list):
            row["choices"] = list(map(self._row, action))
        return row

    def _table(self) -> "Table | None":
        """Tally cards and a record are rows with a prompt, which heads their figures."""
        view = self._view
        if view.rows and view.prompt:
            columns = ("Player" if view.screen == "over" else "Record", longest(view.prompt))
            return Table(columns, [((longest(label), value), None) for label, value in view.rows])
        return getattr(view, "table", None)

    def _table_fields(self, table: Table) -> "Fields":
        rows = [{"id": self._id(action), "cells": cells} for cells, action in table.rows]
        return {"columns": table.columns, "rows": rows}

    def _name_form(self) -> "Form | None":
        if not hasattr(self._view, "typed"):
            return None
        session, (held, keep) = self._session.back(), self._view.typed

        def save(values: "list[str]") -> "Session":
            name = whole_names.tidied(values[0])
            return keep(*whole_names.admitting(session, name)) if name else session

        return Form(
            [("Name", whole_names.known_to(session.roster).get(held, held), None)], "Save", save
        )

    def _form_fields(self, form: Form) -> "Fields":
        fields = [{"label": label, "value": value, "side": n} for label, value, n in form.fields]
        found = {"id": 0, "fields": fields, "known": form.known, "error": "", "submit": form.submit}
        if form.skip.action:
            found["skip"] = {"id": self._id(form.skip.action), "label": form.skip.label}
        return found
