"""What a change has to tell the user, in a form that suits both a terminal and a page."""

from collections.abc import Mapping
from typing import NamedTuple


class Offer(NamedTuple):
    """A button. It posts `fields` to `action`, or with none adds them to the last request."""

    label: str
    fields: Mapping[str, object]
    action: str = ""
    typed: str = ""  # one of the fields, which the user may first change


class Note(NamedTuple):
    text: str
    is_warning: bool = False
    advice: str = ""  # follows the text in a terminal
    offer: Offer | None = None  # stands for the advice on a page


def warning(text: str, advice: str = "", offer: Offer | None = None) -> Note:
    return Note(f"Warning: {text}", True, advice, offer)
