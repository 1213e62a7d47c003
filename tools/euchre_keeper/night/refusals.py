"""Why a request from the page was not carried out, where the page can do something about it."""

from euchre_keeper.errors import UserError
from euchre_keeper.night.form import Form


class Question(UserError):
    """The same request is accepted if it is sent again as `sure`."""


class Conflict(UserError):
    """The request was made from a page that had not yet shown someone else's change."""


def ask(form: Form, *questions: str) -> None:
    if questions and not form.flag("sure"):
        raise Question(" ".join(questions))
