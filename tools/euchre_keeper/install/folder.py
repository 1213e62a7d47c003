"""Writes the app's tree to a folder that may also hold the user's files."""

from pathlib import Path

from euchre_keeper import safe_file
from euchre_keeper.errors import UserError
from euchre_keeper.install.tree import MANIFEST, PACKAGES, Tree, digest, parse_manifest
from keeper.hardware.boards import BOARD_FILE


def write_folder(tree: Tree, out: Path) -> None:
    """Replaces or removes only files that an earlier build wrote and nobody has changed since."""
    ours = _earlier_build(out)
    for name, contents in tree.items():
        path = out / name
        if name not in ours and path.exists() and path.read_bytes() != contents:
            raise UserError(
                f"{path} is not from an earlier build and would be overwritten: "
                "move it, or choose another folder with --out."
            )
    for name in ours - tree.keys():
        (out / name).unlink()
        _remove_empty_parents(out, name)
    for name, contents in tree.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        safe_file.write(out / name, contents)


def _earlier_build(out: Path) -> set[str]:
    if not (out / MANIFEST).is_file():
        return set()
    digests = parse_manifest((out / MANIFEST).read_bytes())
    if BOARD_FILE not in digests:
        return set()  # Every build lists that file, so this is some other program's manifest.
    paths = [*out.iterdir(), *(path for name in PACKAGES for path in (out / name).rglob("*"))]
    files = {path.relative_to(out).as_posix(): path for path in paths if path.is_file()}
    listed = files.keys() & digests.keys()
    return {MANIFEST} | {n for n in listed if digest(files[n].read_bytes()) == digests[n]}


def _remove_empty_parents(out: Path, name: str) -> None:
    for parent in Path(name).parents[:-1]:
        if any((out / parent).iterdir()):
            return
        (out / parent).rmdir()
