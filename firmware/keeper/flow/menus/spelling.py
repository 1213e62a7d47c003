"""Entering a name with four keys: three presses a letter."""

from euchre.errors import EuchreError
from keeper.alphabet import LONGEST_NAME
from keeper.flow.view import BL, NO_KEY, TL, TR, Key, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from keeper.flow.session import Page, Session

_LETTERS = "abcdefghijklmnopqrstuvwxyz "
_SHOWN = 14
_MOST_UNDONE = 100  # presses, which is more than the longest name takes
# Accent steps the last letter along its row.
_LOWER = "aáàâäãåąæ cçćč dď eéèêëěę gğ iíìîï lł nñńň oóòôöõøőœ rř sśšşß tť uúùûüůű yýÿ zźžż"
_UPPER = "AÁÀÂÄÅÆ CÇČ EÉÈ IÍ LŁ OÓÖØ SŚŠŞ UÚÜ ZŽŻ"
_ACCENTS = _LOWER.split() + _UPPER.split() + [" -'"]


def spelling(
    name: str, save: "Callable[[Session, str], Session]", letters: str = _LETTERS
) -> "Page":
    """`save` gets the session with this page closed, and may raise EuchreError.

    `letters` are those still to choose from. With none, the keys edit or save the name.
    """

    def after(steps: "tuple[tuple[str, str], ...]") -> "Page":
        """Each step is the name and the letters after a press. Undo drops the last."""
        name, letters = steps[-1]

        def page(session: "Session") -> View:
            if not session.rows:
                return View("ask", (), typed=(name, save))

            def key_at(corner: int) -> Key:
                label, new_name, new_letters = _press(name, letters, corner)
                if not letters and corner == TR:
                    return Key(label, lambda: finish(session, name))
                later = steps[-_MOST_UNDONE:] + ((new_name, new_letters),)
                return Key(label, lambda: session.turn_to(after(later))) if label else NO_KEY

            return View(
                "ask",
                [key_at(corner) for corner in range(4)],
                lines=("Name", name[-_SHOWN:] + "_"),
                typing=True,
                undo=(lambda: session.turn_to(after(steps[:-1]))) if len(steps) > 1 else None,
            )

        return page

    def finish(session: "Session", name: str) -> "Session":
        try:
            return save(session.back(), name) if name.strip() else session.back()
        except EuchreError as error:
            return session.saying(*str(error).split(", "))

    return after(((name, letters),))


def _press(name: str, letters: str, corner: int) -> "tuple[str, str, str]":
    """A key's label, and the name and the letters that it leads to."""
    if not letters:
        return _edit(name, corner)
    if corner == BL:
        return ("Done…", name, "") if letters == _LETTERS else ("Back", name, _LETTERS)
    size = len(letters) // 3
    group = letters[corner * size : (corner + 1) * size]
    if size > 3:
        return f"{group[0]}-{group.strip()[-1]}".upper(), name, group
    if size > 1:
        return group.upper().replace(" ", "_"), name, group
    letter = group.upper() if not name or name[-1] in " -'" else group
    return letter.strip() or "Space", (name + letter)[:LONGEST_NAME], _LETTERS


def _edit(name: str, corner: int) -> "tuple[str, str, str]":
    if corner == TL:
        return "Delete", name[:-1], _LETTERS
    if corner == TR:
        return "Save" if name.strip() else "Cancel", name, ""
    if corner == BL:
        return "Letters", name, _LETTERS
    for row in _ACCENTS:
        if name and name[-1] in row:
            return "Accent", name[:-1] + (row * 2)[row.index(name[-1]) + 1], ""
    return "", name, ""
