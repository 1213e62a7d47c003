"""What the user is asked, as data that a terminal or a page can show."""

from dataclasses import dataclass, replace
from typing import NamedTuple


class Choice(NamedTuple):
    label: str
    key: str
    is_same: bool


class QuestionError(Exception):
    """The games may be half changed. Drop them, and start again with one more answer."""

    def __init__(self, text: str, key: str, same: str, new: str) -> None:
        super().__init__(text)
        self.text, self.choices = text, (Choice(same, key, True), Choice(new, key, False))


@dataclass(frozen=True)
class Answers:
    same_as: frozenset[str] = frozenset()
    other_than: frozenset[str] = frozenset()
    new: bool = False  # the answer to every other question

    def with_choice(self, choice: Choice) -> "Answers":
        if choice.is_same:
            return replace(self, same_as=self.same_as | {choice.key})
        return replace(self, other_than=self.other_than | {choice.key})

    def is_same(
        self,
        key: str,
        text: str,
        same: str = "They are the same games",
        new: str = "They are other games",
    ) -> bool:
        """Raises QuestionError if the user has not said."""
        if not (self.new or key in self.same_as | self.other_than):
            raise QuestionError(text, key, same, new)
        return key in self.same_as
