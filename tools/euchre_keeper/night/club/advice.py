"""Turns what the readers of sheets advise for a terminal into words and buttons for the page."""

import re
import shlex
from collections.abc import Callable, Iterable
from typing import Any

from euchre_keeper.night.club.notes import Note, Offer

_SETTING = r"--set (\w+)=([\w-]+(?: or (?!--)[\w-]+)*)"
_SEATS = ("north", "east", "south", "west")
_COLUMNS = r"--columns ('(?:[^']|'\"'\"')*'|[\w-]*,\S+)"
_TABS = r"(?:several tabs:|, and not|Its tabs are) ((?:'[^']*'(?:, )?|\"[^\"]*\"(?:, )?)+)"

# In order: a phrase, and what the page says in its place.
_WORDING: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"^Warning: (.)", lambda found: found[1].upper()),
    (rf"\n+ *[\w ]*:? +(?:{_COLUMNS}|{_SETTING})", ""),
    (rf"add {_SETTING}(?: or {_SETTING})*", "choose below"),
    (r"Say which the sheet has:", "Say which the sheet has."),
    (r"Check this guess, and add it:", "Check the guess below."),
    (r" To take its version, add --replace\.| Name one at a time with --tab\.", ""),
    (r" To read another, use --tab\.| `remove` takes one out\.", ""),
    (r"import a sheet with --replace", "add a corrected sheet"),
    (r"these --columns", "these columns"),
    (r": leave out --\w+", ""),
    (r"--date is not used", "The day is not used"),
    (r"Run `night` to", "Reopen that night to"),
    (r"`export` its games, and import that file", "export its games, and add that file"),
    (r"`export` wrote", "the export wrote"),
    (r"`pull` or `import`", "pull or add"),
    (r" Or run `.* undo\b.*", " Or restore a backup, or undo on the Files page."),
    (r", and if it is new, hold BOOTSEL.*", "."),
    (r" `restore` a backup to mend it\.", ""),
]


def for_the_page(notes: Iterable[Note]) -> list[dict[str, Any]]:
    return [
        {
            "text": reworded(note.text),
            "is_warning": note.is_warning,
            "offers": [o._asdict() for o in ([note.offer] if note.offer else _offers(note.text))],
        }
        for note in notes
    ]


def reworded(text: str) -> str:
    for phrase, words in _WORDING:
        text = re.sub(phrase, words, text)
    return text


def _offers(text: str) -> list[Offer]:
    offers = []
    if "add --replace" in text:
        offers.append(Offer("Take the sheet’s version", {"replace": True}))
    for columns in dict.fromkeys(re.findall(_COLUMNS, text)):
        fields = {"columns": shlex.split(columns)[0]}
        if "partners in a cell:" in text:
            offers.append(Offer("Partners share a cell", fields))
        else:
            offers.append(Offer("Read these columns", fields, typed="columns"))
    for name, values in dict.fromkeys(re.findall(_SETTING, text)):
        for value in _SEATS if values == "SEAT" else values.split(" or "):
            offers.append(Offer(_label(name, value), {"set": [f"{name}={value}"]}))
    if tabs := re.search(_TABS, text):
        for quoted in re.findall(r"'[^']*'|\"[^\"]*\"", tabs[1]):
            offers.append(Offer(f"Read the tab {quoted[1:-1]}", {"tab": quoted[1:-1]}))
    return offers


def _label(name: str, value: str) -> str:
    if name == "side_size":
        return f"Each side has {value} {'player' if value == '1' else 'players'}"
    return f"{name.replace('_', ' ').capitalize()}: {value.replace('_', ' ')}"
