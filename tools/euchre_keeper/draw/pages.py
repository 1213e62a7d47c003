"""A wall chart and tally cards, as one web page to print."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from euchre.rules import make_rules
from euchre_keeper.books.player_names import folded
from euchre_keeper.draw import cards
from euchre_keeper.draw.fairness import Fairness
from euchre_keeper.draw.rounds import Round
from euchre_keeper.qr import Code

USUAL_HANDS = 8
_TITLE = "Euchre night"
_SHORT_NAME = 10  # letters, which fit on one line of the chart in its largest type
_USUAL_NAME = 24  # Longer names need smaller type, or 16 tables would not fit on a page.
_MOST_CARD_MODULES = 83  # of 0.3 mm each, in the 25 mm that a card has for a code


def paper(
    rounds: Sequence[Round],
    title: str = _TITLE,
    codes: Mapping[int, Code] | None = None,
    rules: dict[str, Any] | None = None,
) -> str:
    """The page needs no other file, and has no script. `codes` are for the tables' phones."""
    names = sorted({name for each in rounds for name in each.players}, key=_in_order)
    longest = max(map(len, names), default=0)
    length = "short" if longest <= _SHORT_NAME else "long" if longest > _USUAL_NAME else "usual"
    return _template("draw.html").render(
        title=title,
        rounds=rounds,
        cards=[(name, cards.rows_of(name, rounds)) for name in names],
        layout=_layout(rules),
        fairness=Fairness.of(rounds),
        codes=codes or {},
        card_codes=_card_codes(rounds, codes or {}),
        kind=f"{length}-names",
    )


def blank_cards(
    names: Sequence[str], rounds: int, title: str = _TITLE, rules: dict[str, Any] | None = None
) -> str:
    """For a night with no draw. An empty name gives a card to write one on, after the others."""
    rows = [(number, None) for number in range(1, rounds + 1)]
    in_order = sorted(names, key=lambda name: (not name, _in_order(name)))
    return _template("draw.html").render(
        title=title,
        rounds=(),
        cards=[(name, rows) for name in in_order],
        layout=_layout(rules),
        codes={},
        card_codes={},
        kind="blank-cards",
    )


def signs(title: str, codes: Mapping[int, Code]) -> str:
    """A page of the codes alone, for a screen."""
    return _template("phones.html").render(title=title, codes=codes)


def _template(name: str) -> Template:
    return Environment(
        loader=PackageLoader("euchre_keeper.draw", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    ).get_template(name)


def _card_codes(rounds: Sequence[Round], codes: Mapping[int, Code]) -> dict[str, int]:
    """The table at which each player first sits, if its code is coarse enough for a card."""
    first = {
        name: number
        for each in reversed(rounds)
        for number, table in enumerate(each.tables, 1)
        for name in table
    }
    coarse = {table for table, code in codes.items() if 0 < code.modules <= _MOST_CARD_MODULES}
    return {name: table for name, table in first.items() if table in coarse}


def _layout(rules: dict[str, Any] | None) -> cards.Layout:
    return cards.Layout.of(rules or make_rules({"hands": USUAL_HANDS}))


def _in_order(name: str) -> tuple[str, str]:
    """By the alphabet, but with Player 9 before Player 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), folded(name)), name
