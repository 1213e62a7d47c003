"""Asks for an option that was left out, when there is somebody to ask."""

import sys
from collections.abc import Sequence

import click

from euchre_keeper.errors import UserError


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def agree(question: str, yes: bool) -> None:
    """Returns only if the user agrees, here or by --yes."""
    if yes:
        return
    if not at_terminal():
        raise UserError("Nothing was changed: to agree to this, repeat the command with --yes.")
    if not click.confirm(question):
        raise UserError("Nothing was changed.")


def choose(option: str, choices: Sequence[str], why: str, default: str | None = None) -> str:
    if not at_terminal():
        raise UserError(f"{why}: say which it is with --{option} ({', '.join(choices)}).")
    click.echo(f"{why}.")
    kind = click.Choice(choices, case_sensitive=False)
    return str(click.prompt(f"Which {option} is it?", default, type=kind, prompt_suffix=": "))
