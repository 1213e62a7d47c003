"""Picks a player by quarters of the alphabet, a corner for each: three presses reach any of 64.

Once anyone is ticked as here tonight, those players share three corners and the rest have the last.
"""

from euchre.table import seat_name
from keeper.alphabet import folded
from keeper.flow.keys import question
from keeper.flow.view import NO_KEY, Key, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from keeper.flow.session import Page, Session
    from keeper.flow.view import Text

    Choose: TypeAlias = Callable[[Session, int], Session]

_LONGEST_RANGE = 9  # characters, which is half the OLED's width


def everyone(session: "Session") -> "list[int]":
    """The numbers of the players who have not left, in order of name."""
    return session.roster.numbers()


def picker(words: str, players: "list[int]", choose: "Choose") -> "Page":
    """`players` are in order of name, and may end with 0 for nobody.

    `choose` gets the session with the picker closed.
    """
    return _page(words, players, lambda session, player: choose(session.back(), player), None)


def seat_picker(
    seat: str,
    seating: "list[int]",
    players: "list[int]",
    choose: "Choose",
    earlier: "Page | None" = None,
) -> "Page":
    """The same for a seat, except that `choose` gets it still open. A table of four has a map.

    Undo leads to `earlier`, if that is given.
    """
    name = seat_name(seat, len(seating))

    def placed(session: "Session", view: "View") -> "View":
        if len(seating) != 4:
            words, note, hint = view.lines
            before = seating[session.game.state.chairs.index(seat) - 1]
            note = "Next after " + session.roster.short_name(before) if before else note
            return view.but(lines=(words, note, hint))
        _, initials = session.roster.labels(tuple(seating))
        sides = {each: n for n, side in enumerate(session.game.state.sides) for each in side}
        seats = [
            ("?" if each == seat else initials[each] if each in sides else "", sides.get(each))
            for each in map(session.seat_at, range(4))
        ]
        return view.but(seats=tuple(seats), asked=session.key_of(seat))

    return _page((f"Who sits {name}?", name + "?"), players, choose, earlier, placed)


def with_a_key_for(session: "Session", player: int) -> "View":
    """The page of the open picker on which this player would be chosen."""
    while True:
        view = session.pages[-1](session)
        nearer = [key.action for key in view.keys if player in getattr(key, "players", ())]
        if not (nearer and nearer[0]):
            return view
        session = nearer[0]()


def _page(
    words: "Text",
    players: "list[int]",
    choose: "Choose",
    earlier: "Page | None",
    finish: "Callable[[Session, View], View]" = lambda _, view: view,
) -> "Page":
    def page(session: "Session") -> "View":
        def key_for(group: "list[int]", among: "list[int]") -> Key:
            name = session.roster.short_name(group[0]) if group[0] else "(none)"
            if len(group) == 1:
                return Key(name, lambda: choose(session, group[0]))
            name = name.replace("…", "")
            label = _range(session, group, among) or name + "…"
            return Key(
                label,
                lambda: narrow_to(group),
                players=group,
                detail="" if label == name + "…" else name + "…",
            )

        def narrow_to(group: "list[int]") -> "Session":
            return session.turn_to(_page(words, group, choose, page, finish))

        ticked = session.ticked
        here = [player for player in players if player in ticked]
        others = [player for player in players if player not in ticked]
        if not session.rows:
            keys = [key_for([player], players) for player in here + others]
            items = [(key.label, "", key.action) for key in keys] or [("No names yet", "", None)]
            return View("menu", [NO_KEY] * 4, aside=words, items=items)
        if here and others and len(players) > 4:
            note = "Here tonight"
            keys = ([key_for(group, here) for group in _thirds(here)] + [NO_KEY] * 2)[:3]
            rest = Key("Others…", lambda: narrow_to(others), players=others)
            keys.append(rest if len(others) > 1 else key_for(others, others))
        else:
            note = "" if players else "No names yet"
            keys = [key_for(group, players) for group in _quarters(here + others)]
        hint = "Undo goes back" if earlier else "Undo cancels"
        view = question(keys, words, note, hint)
        if earlier:
            view = view.but(undo=lambda: session.turn_to(earlier))
        return finish(session, view)

    return page


def _quarters(players: "list[int]") -> "list[list[int]]":
    """Each is full before the next begins. Key scripts rely on which players a corner holds."""
    size = (len(players) + 3) // 4 or 1
    return [players[at : at + size] for at in range(0, len(players), size)]


def _thirds(players: "list[int]") -> "list[list[int]]":
    """As even as they can be, so that as many players as possible have a key of their own."""
    cuts = [(len(players) * third + 2) // 3 for third in range(4)]
    return [players[start:end] for start, end in zip(cuts, cuts[1:]) if start < end]


def _range(session: "Session", group: "list[int]", among: "list[int]") -> str:
    """Such as A-D, or A-Da if the next key starts at Di. Empty if that would be too long."""
    named = [player for player in group if player]

    def end(player: int, step: int) -> str:
        name, beside = session.roster.short_name(player), among.index(player) + step
        if not (0 <= beside < len(among) and among[beside]):
            return name[0]
        other = folded(session.roster.short_name(among[beside]))
        length = 1
        while length < len(name) and other.startswith(folded(name[:length])):
            length += 1
        return name[:length]

    first, last = end(named[0], -1), end(named[-1], 1)
    if "…" in session.roster.short_name(named[0]) and len(first + last) >= _LONGEST_RANGE:
        last = last[:4]  # A cut name would pass for one player, so a rough range is better.
        return f"{first[: _LONGEST_RANGE - 1 - len(last)]}-{last}"
    label = first if first == last else f"{first}-{last}"
    if named != group:
        label += ", none"
    return label if len(label) <= _LONGEST_RANGE else ""
