"""The last unexpected exception, for `euchre-keeper doctor`."""

import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.storage.files import Files

CRASH_FILE = "data/crash.log"
MOST_CHARACTERS = 1500


def record(files: "Files", error: Exception) -> None:
    """A fault that keeps coming back is written once, to spare the flash."""
    data = ("crash 1\n" + _traceback(error)[-MOST_CHARACTERS:]).encode()
    try:
        if files.size(CRASH_FILE) != len(data) or files.read(CRASH_FILE) != data:
            files.write(CRASH_FILE, data)
    except OSError:
        pass  # With storage full the game matters more than the log.


def _traceback(error: Exception) -> str:
    if hasattr(sys, "print_exception"):
        text = io.StringIO()
        sys.print_exception(error, text)
        return text.getvalue()
    import traceback  # CPython's, in the simulator

    return "".join(traceback.format_exception(error))
