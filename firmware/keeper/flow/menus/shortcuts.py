"""What holding the top right key opens: the two likeliest items, Back, and the way to the rest.

Back is on the key that was held, and returns to whatever was showing. So someone who leans on that
key by mistake, and keeps pressing it, ends by doing what they meant.
"""

from keeper.flow import menus
from keeper.flow.menus import main
from keeper.flow.view import NO_KEY, Key, Score, View, longest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session

# By what the hand needs next. The first two that the menu lists go top left and bottom left.
_USUAL = {"call": ("All passed", "Missed hand", "Misdeal"), "trump": ("Skip trump", "Misdeal")}
_IN_PLAY = ("Summary", "Missed hand", "Renege", "Misdeal")
# These, like a game's own entries, take the bottom left place first and then the top left.
_LIKELIER = ("Cancel correction", "Defend alone", "Farmer's hand")


def shortcuts(session: "Session") -> View:
    state, at_table = session.game.state, session.close()
    left_keys = _after_a_game if state.over else _in_a_hand if state.dealer else _before_a_game
    top_left, bottom_left = left_keys(at_table)
    more = Key("More…", lambda: at_table.open(main.MAIN_MENU))
    keys = [top_left, Key("Back", session.back), more, bottom_left]
    if not state.dealer:  # There is no score yet, and two games may be filling the heap.
        return View("shortcuts", keys, lines=("Shortcuts",))
    scores = [
        Score(session.initial(side), points, 0, session.name(side))
        for side, points in zip(state.sides, state.score)
    ]
    return View("shortcuts", keys, scores=tuple(scores), headline=("Shortcuts", ""))


def _listed(session: "Session") -> "dict[str, Key]":
    """The menu's items as keys, so that a shortcut does just what its item does."""
    keys = [Key(longest(label), action) for label, _, action in main.items(session)]
    return {key.label: key for key in keys}


def _before_a_game(session: "Session") -> "list[Key]":
    state, listed = session.game.state, _listed(session)

    def entry(value: str, *news: str) -> "Session":
        return session.with_setting("entry", value).saying(*news)

    def score_only() -> "Session":
        from keeper.flow.points import loner_points  # The shortcuts have little room to spare.

        loner = loner_points(state)
        return entry("points", "One press a hand", *[f"Hold +2 for {loner}"] if loner else [])

    if not (state.variant.has_points_keys and "entry" in state.variant.settings):
        first = listed["Game"]
    elif state.rules["entry"] == "points":
        first = Key("Full record", lambda: entry("full", "Caller, suit and result"))
    else:
        first = Key("Score only", score_only)
    return [first, listed["Next round" if _is_a_round_due(session) else "Players"]]


def _in_a_hand(session: "Session") -> "list[Key]":
    state, listed = session.game.state, _listed(session)
    keys = [listed[label] for label in _USUAL.get(state.need, _IN_PLAY) if label in listed]
    keys = (keys + [NO_KEY] * 2)[:2]
    own = tuple([label for label, _ in state.variant.offers(state.hand)])
    likelier = [listed[label] for label in own + _LIKELIER if label in listed]
    for place, key in zip((1, 0), likelier):
        keys[place] = key
    return keys


def _after_a_game(session: "Session") -> "list[Key]":
    tonight = Key("Tonight", lambda: session.open(menus.tonight.SERIES))
    label = "Next round" if _is_a_round_due(session) else "Switch partners"
    return [_listed(session)[label], tonight]


def _is_a_round_due(session: "Session") -> bool:
    if session.draw is None:
        return False
    from keeper.flow import rounds

    return bool(rounds.due(session))
