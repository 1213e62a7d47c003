"""Runs a program from on_micropython/ under the real interpreter."""

import subprocess

from host_tests import needs


def run(program, *arguments, first_on_path=(), heap="16M"):
    folders = [*first_on_path, needs.ROOT / "firmware", needs.ROOT / "tools"]
    done = subprocess.run(
        [
            needs.micropython(),
            "-X",
            f"heapsize={heap}",
            needs.ROOT / "host_tests/on_micropython" / program,
            *map(str, arguments),
        ],
        env={"MICROPYPATH": ":".join(map(str, folders))},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr
    return done.stdout
