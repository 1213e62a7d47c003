"""Looks inside a tree that `build` wrote."""

import struct

from euchre_keeper.install.tree import compile_app
from keeper.loader import PACK_FILE, label


def holds(tree, name):
    """Whether it has that file, loose or in the pack."""
    (count,) = struct.unpack_from("<I", tree[PACK_FILE])
    return name in tree or label("/" + name) in struct.unpack_from(f"<{count}I", tree[PACK_FILE], 4)


def files_in(tree):
    """Those of the project's that it holds, and any other that lies loose."""
    return set(tree) | {name for name in compile_app() if holds(tree, name)}


def fonts_in(tree):
    fonts = [name for name in files_in(tree) if name.endswith(".font")]
    return {name.rpartition("/")[2].removesuffix(".font") for name in fonts}
