"""Puts the books' questions to the user, or in a script says which options answer them."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import click

from euchre_keeper.books.importing.questions import Answers, QuestionError
from euchre_keeper.books.player_names import printable
from euchre_keeper.errors import UserError
from euchre_keeper.install import questions
from euchre_keeper.night.club.notes import Note

T = TypeVar("T")

# An answer fits only its question, and --replace or an earlier answer may have led to that.
_HOW_TO_ANSWER = "Nothing was changed. Run the command again, keeping every option, and say which:"

new_option = click.option("--new", is_flag=True, help="An answer: these are other games.")
same_as_option = click.option(
    "--same-as", metavar="KEY", multiple=True, help="An answer: these are the games called KEY."
)


def tell(notes: Iterable[Note]) -> None:
    for note in notes:
        click.echo(printable(note.text) + note.advice, err=note.is_warning)


def until_answered(attempt: Callable[[Answers], T], new: bool, same_as: Sequence[str]) -> T:
    """The collection is not locked while the user thinks, so each answer starts afresh."""
    answers = Answers(frozenset(same_as), new=new)
    while True:
        try:
            return attempt(answers)
        except QuestionError as question:
            text, choices = question.text, question.choices
        if not questions.at_terminal():
            options = [
                f"{c.label}: add {f'--same-as {c.key}' if c.is_same else '--new'}" for c in choices
            ]
            if same_as:
                text += f"\nThis is not answered by --same-as {' or '.join(same_as)}."
            raise UserError("\n".join([text, _HOW_TO_ANSWER, *options]))
        click.echo(text)
        for number, choice in enumerate(choices, 1):
            click.echo(f"{number}. {choice.label}")
        number = click.prompt("Which is it?", type=click.IntRange(1, len(choices)))
        answers = answers.with_choice(choices[number - 1])
