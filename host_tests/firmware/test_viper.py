"""MicroPython 1.26 and 1.27, and their mpy-cross, miscompile `pointer[name]` for Arm.

They scale the index where it lies. The first three locals of a function lie in registers, so such
a local is overwritten. Any arithmetic, even `name + 0`, makes a copy first.
"""

import ast

import pytest

from euchre_keeper.install.tree import FIRMWARE

REGISTERS = 3
POINTERS = {"ptr", "ptr8", "ptr16", "ptr32"}
VIPER = "@micropython.viper"


def is_cast(node, types):
    return isinstance(node, ast.Call) and ast.unparse(node.func) in types


def pointers_of(function):
    for node in ast.walk(function):
        match node:
            case ast.arg(arg=name, annotation=ast.Name(id=kind)) if kind in POINTERS:
                yield name
            case ast.Assign(targets=targets, value=value) if is_cast(value, POINTERS):
                yield from map(ast.unparse, targets)


def miscompiled_in(function):
    arguments = [argument.arg for argument in function.args.args]
    pointers = set(pointers_of(function))
    for node in ast.walk(function):
        if not isinstance(node, ast.Subscript):
            continue
        is_pointer = ast.unparse(node.value) in pointers or is_cast(node.value, POINTERS)
        index = node.slice.args[0] if is_cast(node.slice, {"int", "uint"}) else node.slice
        if not (is_pointer and isinstance(index, ast.Name)):
            continue
        # With few arguments, any other local may have one of the registers.
        if len(arguments) < REGISTERS or index.id in arguments[:REGISTERS]:
            yield ast.unparse(node)


def miscompiled(source):
    return [
        subscript
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef) and VIPER in ast.unparse(node)
        for subscript in miscompiled_in(node)
    ]


def test_no_viper_code_indexes_a_pointer_with_a_local_in_a_register():
    sources = {path: path.read_text(encoding="utf-8") for path in FIRMWARE.rglob("*.py")}
    found = {path.name: miscompiled(text) for path, text in sources.items() if VIPER in text}
    assert "sketch.py" in found
    assert {name: subscripts for name, subscripts in found.items() if subscripts} == {}


@pytest.mark.parametrize(
    ("function", "found"),
    [
        ("f(a, i: int, b): p = ptr32(a); x = p[i]", ["p[i]"]),
        ("f(p: ptr16, b, i: int): p[int(i)] = 1", ["p[int(i)]"]),
        ("f(a): i = 1; ptr16(a)[i] = 1", ["ptr16(a)[i]"]),
        ("f(p: ptr32, i: int, b): x = p[i + 0]", []),
        ("f(p: ptr32, a, b, i: int): x = p[i]", []),
        ("f(items, i: int, b): x = items[i]", []),
    ],
)
def test_the_check_knows_the_pattern(function, found):
    assert miscompiled(f"{VIPER}\ndef {function}") == found
