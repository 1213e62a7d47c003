"""A Pico for mpremote to talk to: MicroPython's unix build on littlefs, behind a pseudo-terminal.

The interpreter, its REPL and the filesystem are real. This file adds what the unix build lacks:
storage that outlives the process, a soft reset, and a cable to pull.
"""

import os
import select
import signal
import subprocess
import sys
import threading
import time

import pytest
from littlefs import LittleFS, UserContext

from host_tests import needs

if os.name == "posix":
    import termios
    import tty

BLOCK_SIZE = 4096
BLOCKS = 352  # A plain Pico's.
PATIENCE_S = 30
CTRL_A, CTRL_C = b"\x01", b"\x03"
RAW_BANNER = b"raw REPL; CTRL-B to exit"
FRIENDLY_BANNER = b"for more information."
PROMPT = b">>> "

BOOT = """
import os, sys, vfs

class Flash:
    def __init__(self, path, blocks, writes_left):
        self.file = open(path, "r+b")
        self.blocks = blocks
        self.writes_left = writes_left

    def readblocks(self, block, buffer, offset):
        self.file.seek(block * 4096 + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, data, offset):
        self.file.seek(block * 4096 + offset)
        self.writes_left -= 1
        if self.writes_left == 0:
            self.file.write(data[: len(data) // 2])
            os.system("kill -9 $PPID")  # This interpreter: no finaliser may close a file.
        self.file.write(data)

    def ioctl(self, operation, block):
        if operation == 6:
            self.writeblocks(block, b"\\xff" * 4096, 0)
        return {4: self.blocks, 5: 4096}.get(operation, 0)

storage = vfs.VfsLfs2(Flash(IMAGE, BLOCKS, CUT), progsize=256)
vfs.umount("/")
vfs.mount(storage, "/")
sys.path[:] = ["", ".frozen", "/lib"]
exec(PRELUDE)
print("booted")
if RUN_MAIN and "main.py" in os.listdir():
    exec(open("main.py").read(), {"__name__": "__main__"})
"""

# Makes the terminal the interpreter's own, so that Ctrl-C interrupts it.
ON_TERMINAL = (
    "import fcntl, os, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0);"
    "os.execv(sys.argv[1], sys.argv[1:])"
)


class FakePico:
    def __init__(self, folder, blocks=BLOCKS):
        needs.posix("a pseudo-terminal")
        self.program = needs.micropython()
        self.image = folder / "flash.img"
        self.blocks = blocks
        self.prelude = ""  # Code to run at each boot, before main.py.
        self.heap = "460k"  # A plain Pico's, doubled for 64-bit words.
        self.port = None
        self.output = b""  # Everything printed since the last reset.
        self._relay = None
        self.load({})

    def load(self, files):
        """Formats the storage and fills it. The Pico must be unplugged."""
        storage = self._storage(bytearray(b"\xff" * BLOCK_SIZE * self.blocks))
        storage.format()
        storage.mount()
        for name, contents in files.items():
            storage.makedirs(os.path.dirname("/" + name), exist_ok=True)
            with storage.open(name, "wb") as file:
                file.write(contents)
        self.image.write_bytes(storage.context.buffer)

    def files(self):
        storage = self._mounted()
        found = {}
        for folder, _, names in storage.walk("/"):
            for name in names:
                with storage.open(f"{folder}/{name}", "rb") as file:
                    found[f"{folder}/{name}".lstrip("/")] = file.read()
        return found

    def folders(self):
        return [folder.lstrip("/") for folder, _, _ in self._mounted().walk("/")]

    def plug_in(self, cut_at_write=0):
        """Boots. With `cut_at_write`, the power fails halfway through that program or erase."""
        self.unplug()
        self._cut = cut_at_write
        self._usb, self._usb_far_end = os.openpty()
        tty.setraw(self._usb_far_end)
        self.port = os.ttyname(self._usb_far_end)
        self._unplugged = threading.Event()
        self._boot(run_main=True)
        self._relay = threading.Thread(target=self._run)
        self._relay.start()

    def unplug(self):
        if self._relay:
            self._unplugged.set()
            self._relay.join()
            self._relay = None

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE_S
        while text not in self.output:
            assert time.monotonic() < deadline, f"no {text!r} in {self.output[-500:]!r}"
            time.sleep(0.01)

    def _mounted(self):
        storage = self._storage(bytearray(self.image.read_bytes()))
        storage.mount()
        return storage

    def _storage(self, image):
        context = UserContext(buffer=image)
        return LittleFS(
            context, mount=False, block_size=BLOCK_SIZE, block_count=self.blocks,
            read_size=32, prog_size=256, cache_size=1024, lookahead_size=32,
        )  # fmt: skip

    def _boot(self, run_main):
        self._console, terminal = os.openpty()
        tty.setcbreak(terminal)
        modes = termios.tcgetattr(terminal)
        modes[tty.LFLAG] |= termios.NOFLSH
        modes[tty.OFLAG] &= ~termios.OPOST  # The REPL sends its own carriage returns.
        termios.tcsetattr(terminal, termios.TCSANOW, modes)
        settings = str(self.image), self.blocks, self._cut, self.prelude, run_main
        script = f"IMAGE, BLOCKS, CUT, PRELUDE, RUN_MAIN = {settings!r}{BOOT}"
        command = [self.program, "-X", f"heapsize={self.heap}", "-i", "-c", script]
        self._process = subprocess.Popen(
            [sys.executable, "-IS", "-c", ON_TERMINAL, *command],
            stdin=terminal, stdout=terminal, stderr=terminal, start_new_session=True,
            env={"HOME": str(self.image.parent)},  # The REPL keeps its history there.
        )  # fmt: skip
        os.close(terminal)
        self.output = b""
        self._in_main = True
        self._read_until(b"booted\n")

    def _run(self):
        try:
            while not self._unplugged.is_set():
                ready = select.select([self._usb, self._console], [], [], 0.02)[0]
                if self._console in ready:
                    if output := self._read():
                        os.write(self._usb, output)
                    elif self._process.wait() == 0:
                        self._soft_reset()
                    else:
                        return
                elif self._usb in ready:
                    self._type(os.read(self._usb, 4096))
        finally:
            self._process.kill()
            self._process.wait()
            for descriptor in (self._console, self._usb, self._usb_far_end):
                os.close(descriptor)

    def _type(self, keys):
        if self._in_main and CTRL_C in keys:
            # The unix build discards what is typed before its prompt is up. A Pico keeps it.
            os.write(self._usb, self._interrupt_main())
            keys = keys.partition(CTRL_C)[2]
        os.write(self._console, keys)

    def _interrupt_main(self):
        """Between main.py's end and the prompt, Ctrl-C kills the unix build. A Pico lives on."""
        os.write(self._console, CTRL_C)
        try:
            return self._read_until(PROMPT)
        except RuntimeError:
            if self._process.wait(PATIENCE_S) != -signal.SIGINT:
                raise
        os.close(self._console)
        self._boot(run_main=False)
        return self._read_until(PROMPT)

    def _soft_reset(self):
        """Ctrl-D ends the unix build. A Pico restarts, and skips main.py if it is in raw mode."""
        raw = self.output.rfind(RAW_BANNER) > self.output.rfind(FRIENDLY_BANNER)
        os.close(self._console)
        self._boot(run_main=not raw)
        os.write(self._usb, b"MPY: soft reboot\r\n")
        if raw:
            self._read_until(PROMPT)
            os.write(self._console, CTRL_A)

    def _read(self, size=4096):
        try:
            output = os.read(self._console, size)
        except OSError:  # Linux's way of saying that the process has gone.
            return b""
        self.output += output
        self._in_main = self._in_main and PROMPT not in self.output
        return output

    def _read_until(self, ending):
        start = len(self.output)
        while ending not in self.output:
            ready = select.select([self._console], [], [], PATIENCE_S)[0]
            if not (ready and self._read(1)):
                raise RuntimeError(f"MicroPython never printed {ending!r}: {self.output!r}")
        return self.output[start:]


@pytest.fixture
def pico(tmp_path_factory):
    """Blank and unplugged: `load` files if need be, `plug_in`, then use `port`."""
    device = FakePico(tmp_path_factory.mktemp("pico"))
    yield device
    device.unplug()
