"""What the Files and help sheet asks of Python. file-tasks.js is the other half.

A task is given the device's files and changes none. It returns words, and files for the page to
store or hand out. Bytes travel both ways in the file _PARCEL, which is quicker than a call.
"""

import json

from euchre_keeper.errors import UserError
from euchre_keeper.phone.board import backups, draws
from euchre_keeper.transfer import backup_contents
from keeper.storage.files import Files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre_keeper.transfer.device import Tree

    Answer = tuple[dict[str, str], Tree]

_FLASH, _PARCEL = "/flash", "/parcel"


def run(task: str, request: str) -> str:
    """The request is JSON, and so is the answer, which lists the files that are in the parcel."""
    names, details = json.loads(request)
    flash = Files(_FLASH)
    try:
        words, files = _TASKS[task]({n: flash.read(n) or b"" for n in names}, *details)
    except UserError as error:
        return json.dumps({"refusal": str(error)})
    with open(_PARCEL, "wb") as parcel:
        for contents in files.values():
            parcel.write(contents)
    return json.dumps({"words": words, "sizes": [(n, len(data)) for n, data in files.items()]})


def _make_backup(tree: "Tree", device: str, saved: float, day: str) -> "Answer":
    words = {"summary": backups.summary(tree), "warning": backups.unfinished(tree)}
    return words, {"text": backups.make(tree, device, saved, day)}


def _weigh_backup(tree: "Tree", label: str, size: int) -> "Answer":
    backup_contents.check_size(label, size)
    return {}, {}


def _open_backup(tree: "Tree", label: str) -> "Answer":
    with open(_PARCEL, "rb") as parcel:
        backup = backups.read(label, parcel.read())
    return {"question": backups.question(tree, backup), "summary": backups.summary(backup)}, backup


def _take_draw(tree: "Tree", fragment: str) -> "Answer":
    question, changes = draws.take(tree, fragment)
    return {"question": question}, changes


_TASKS: "dict[str, Callable[..., Answer]]" = {
    "make backup": _make_backup,
    "weigh backup": _weigh_backup,
    "open backup": _open_backup,
    "take draw": _take_draw,
}
