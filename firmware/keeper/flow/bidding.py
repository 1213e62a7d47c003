"""The screens that ordinary Euchre never needs: the bid, the tricks, and a game's questions."""

from keeper.flow import table, words
from keeper.flow.keys import entering, question
from keeper.flow.view import NO_KEY, Key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from keeper.flow.session import Session
    from keeper.flow.view import Text, View


def view_of(session: "Session") -> "View":
    return {"bid": bid, "tricks": tricks}.get(session.game.state.need, _ask)(session)


def bid(session: "Session", page: int = 0) -> "View":
    hand = session.game.state.hand
    variant: Any = session.game.state.variant
    bids, usual = variant.bids(hand.rules), hand.rules["tricks"] // 2 - 1
    likeliest = list(bids[usual:]) + list(reversed(bids[:usual]))
    keys = [
        entering(session, words.short(each, variant), "bid", each)
        for each in likeliest[3 * page :][:3]
    ]
    keys = _with_more(session, keys, bid, page, len(likeliest))
    bidder = session.caller if len(hand.caller) > 1 else session.caller[0]
    return _question(session, keys, bidder, "bid what?")


def tricks(session: "Session", page: int = 0) -> "View":
    state = session.game.state
    hand = state.hand
    variant: Any = state.variant
    needed, side = variant.tricks_needed(hand), state.side_of(hand.caller)
    likeliest = sorted(range(hand.rules["tricks"] + 1), key=lambda n: abs(4 * (n - needed) - 1))

    name, initial = session.caller
    bidder = ("for " + name, "for the bidder", "")

    def key_for(taken: int) -> Key:
        trial = hand.copy()
        variant.enter_tricks(trial, taken)
        points = variant.points(trial)[state.sides.index(side)]
        label = f"Took {taken}: {words.signed(points)}"
        return entering(
            session, label, "tricks", taken, side=state.sides.index(side), detail=bidder
        )

    keys = [key_for(taken) for taken in sorted(likeliest[3 * page :][:3])]
    keys = _with_more(session, keys, tricks, page, len(likeliest))
    said, brief = words.short(hand.bid, variant).lower(), words.brief_bid(hand.bid)
    headline = (f"{name} bid {said}", f"{initial} bid {said}", f"{initial} bid {brief}", brief)
    return table.hand_in_play(session, keys, headline)


def _ask(session: "Session", page: int = 0) -> "View":
    """The step that the hand waits for, as its game declares it."""
    variant = session.game.state.variant
    step = variant.step(session.game.state.need)
    assert step, "a game declares each entry that it needs"
    labels = step.labels or [words.short(answer, variant) for answer in step.answers]
    keys = [
        entering(session, label, step.kind, answer) for label, answer in zip(labels, step.answers)
    ]
    if len(keys) > 4:
        keys = _with_more(session, keys[3 * page :][:3], _ask, page, len(keys))
    lines = step.question or (words.title(step.kind, variant) + "?",)
    return _question(session, keys, *lines)


def _question(session: "Session", keys: "list[Key]", *lines: "Text") -> "View":
    return question(keys, *lines).but(correcting=words.correction(session.game.state))


def _with_more(
    session: "Session",
    keys: "list[Key]",
    screen: "Callable[[Session, int], View]",
    page: int,
    count: int,
) -> "list[Key]":
    """Three choices at a time, the likeliest first. The fourth key brings the next three."""

    def more() -> "Session":
        if 3 * (page + 1) >= count:
            return session.close()
        return session.close().open(lambda session: screen(session, page + 1))

    return keys + [NO_KEY] * (3 - len(keys)) + [Key("More", more)]
