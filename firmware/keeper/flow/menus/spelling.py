"""Entering a name with four keys: three presses a letter."""

from euchre.errors import EuchreError
from keeper.flow.keys import question
from keeper.flow.view import NO_KEY, Key
from keeper.names import LONGEST_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from keeper.flow.session import Page, Session
    from keeper.flow.view import View

_LETTERS = "abcdefghijklmnopqrstuvwxyz "
_SHOWN = 14
# Accent steps the last letter along its row.
_LOWER = "aáàâäãåąæ cçćč dď eéèêëěę gğ iíìîï lł nñńň oóòôöõøőœ rř sśšşß tť uúùûüůű yýÿ zźžż"
_UPPER = "AÁÀÂÄÅÆ CÇČ EÉÈ IÍ LŁ OÓÖØ SŚŠŞ UÚÜ ZŽŻ"
_ACCENTS = _LOWER.split() + _UPPER.split() + [" -'"]


def spelling(
    name: str, save: "Callable[[Session, str], Session]", letters: str = _LETTERS
) -> "Page":
    """`save` gets the session with this page closed, and may raise EuchreError."""

    def going_on(session: "Session", label: str, name: str, letters: str = _LETTERS) -> Key:
        return Key(label, lambda: session.turn_to(spelling(name[:LONGEST_NAME], save, letters)))

    def letter_key(session: "Session", group: str) -> Key:
        if len(group) > 1:
            label = (
                group.upper().replace(" ", "_")
                if len(group) == 3
                else f"{group[0]}-{group.strip()[-1]}".upper()
            )
            return going_on(session, label, name, group)
        letter = group.upper() if not name or name[-1] in " -'" else group
        return going_on(session, letter.strip() or "Space", name + letter)

    def finish(session: "Session") -> "Session":
        try:
            return save(session.back(), name) if name.strip() else session.back()
        except EuchreError as error:
            return session.saying(str(error))

    def page(session: "Session") -> "View":
        if letters:
            size = len(letters) // 3
            keys = [letter_key(session, letters[at : at + size]) for at in (0, size, 2 * size)]
            first = letters == _LETTERS
            keys.append(
                going_on(session, "Done…", name, "") if first else going_on(session, "Back", name)
            )
        else:
            rows = [row for row in _ACCENTS if name and name[-1] in row]
            accented = name[:-1] + (rows[0] * 2)[rows[0].index(name[-1]) + 1] if rows else name
            keys = [
                going_on(session, "Delete", name[:-1]),
                Key("Save" if name.strip() else "Cancel", lambda: finish(session)),
                going_on(session, "Accent", accented, "") if rows else NO_KEY,
                going_on(session, "Letters", name),
            ]
        return question(keys, "Name", name[-_SHOWN:] + "_")

    return page
