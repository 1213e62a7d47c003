"""Excel and OpenDocument workbooks, with each tab as the text of a clean CSV file.

A few hundred bytes can describe a tab of millions of cells. The library makes room for them all
before it can be asked how many there are, and ends the process if it cannot. So `workbook_reader`
runs it in a process of its own.
"""

import json
import subprocess
import sys
from pathlib import Path

from euchre_keeper.errors import UserError

TOO_MANY_CELLS = (
    "is too large once it is opened, or has a stray cell far from the others. "
    "Copy the cells that you need into a new workbook, or save them as CSV."
)


def tabs(data: bytes, most_bytes: int) -> dict[str, str]:
    """By name, the visible tabs that hold anything. A row's line is its number in the tab."""
    done = subprocess.run(
        [sys.executable, "-m", f"{__name__}_reader", str(most_bytes)],
        cwd=Path(__file__).parents[2],  # `-m` would import from the user's folder.
        input=data,
        capture_output=True,
    )
    answer: dict[str, str] | str = TOO_MANY_CELLS if done.returncode else json.loads(done.stdout)
    if isinstance(answer, str):
        raise UserError(answer)
    return answer
