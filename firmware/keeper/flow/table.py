"""The screens of a game. Which one shows follows from what the game needs next."""

from euchre.table import SAME_COLOUR, SEATS, SUITS
from keeper.flow import words
from keeper.flow.keys import entering, seat_keys
from keeper.flow.view import NO_KEY, Key, Score, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from keeper.flow.session import Session
    from keeper.flow.view import Text

_PICTURED = SUITS + ("high", "low")  # The fonts have a sign for each. Any other trump is written.
_DID = {"made": "made it", "march": "marched", "euchred": "{}", "renege": "reneged"}


def view_of(session: "Session") -> View:
    state = session.game.state
    if state.dealer_in_doubt and state.correcting is None:
        from keeper.flow import corrections  # Few games have any.

        return corrections.who_deals(session)
    return _SCREENS.get(state.need, _other_step)(session)


def scoreboard(
    session: "Session", screen: str, keys: "list[Key]", seat: str, **fields: "Any"
) -> View:
    """A view with the score. `seat` is on the side that the screen is about."""
    state = session.game.state
    between_hands = screen == "deal" and state.hands and state.correcting is None
    gains = state.hands[-1].points if between_hands else (0,) * len(state.sides)
    named = state.sides[0] != "NS" or any(state.players)
    scores = []
    for side, points, gain in zip(state.sides, state.score, gains):
        brief = session.initial(side)
        scores.append(Score(brief, points, gain, session.name(side) if named else brief))
    return View(
        screen,
        keys,
        scores=tuple(scores),
        side=state.sides.index(state.side_of(seat)) if seat else None,
        dealer=None if state.over else session.key_of(state.dealer),
        correcting=words.correction(state),
        **fields,
    )


def _seats(session: "Session") -> "tuple[tuple[str, int | None], ...]":
    state = session.game.state
    if state.chairs != SEATS:
        return ()
    sides = {seat: index for index, side in enumerate(state.sides) for seat in side}
    seats = [session.seat_at(corner) for corner in range(4)]
    return tuple(
        [(session.initial(seat) if seat in sides else "", sides.get(seat)) for seat in seats]
    )


def flourish(before: "Session", after: "Session") -> "tuple[str, int | None, int] | None":
    """The first step of the flourish that this press has earned, if any."""
    state = after.game.state
    if len(state.hands) != len(before.game.state.hands) + 1 or after.notice:
        return None
    hand = state.hands[-1]
    if state.winner in state.sides:
        return "win", state.sides.index(state.winner), 0
    if state.winner or not (hand.result == "euchred" or hand.alone and hand.result == "march"):
        return None
    return (
        "euchre" if hand.result == "euchred" else "lone_march",
        hand.points.index(max(hand.points)),
        0,
    )


def _start(session: "Session") -> View:
    from keeper.flow import dealer  # A game that is under way does not need it.

    return dealer.start(session, _seats(session))


def _deal(session: "Session") -> View:
    state = session.game.state
    prompt: Text
    if state.hand.rules.get("entry") == "points":
        from keeper.flow.points import loner_points, points_keys  # Only Score only needs it.

        keys = points_keys(session, lambda points: session.enter("points", *points))
        loner = loner_points(state)
        prompt = (
            (f"Hold +2 for {loner}", f"Hold for {loner}", f"Hold: {loner}", "") if loner else ""
        )
    else:
        keys = seat_keys(session, lambda seat: session.enter("call", seat))
        call = state.variant.step("call")
        prompt = call.question if call else ""
    name, initial = session.name(state.dealer), session.initial(state.dealer)
    deals = " deals" if state.correcting is None else " dealt"
    return scoreboard(
        session,
        "deal",
        keys,
        state.dealer,
        prompt=prompt,
        seats=_seats(session),
        dealer_name="" if state.chairs == SEATS else _ever_shorter(session, state.dealer),
        headline=(name + deals, initial + deals, ""),
        aside=_standing(session) or _news(session),
    )


def _ever_shorter(session: "Session", seat: str) -> "Text":
    """The name, each cut of it that fits nobody else at the table, and the initial."""
    name, names = session.name(seat), [session.name(each) for each in session.game.state.chairs]
    cuts = [name[:length] for length in range(len(name) - 2, 2, -1)]
    own = [cut + "…" for cut in cuts if sum([each.startswith(cut) for each in names]) == 1]
    return tuple([name] + own + [session.initial(seat)])


def _standing(session: "Session") -> "Text":
    """What the score alone does not say about how near the end is."""
    state = session.game.state
    if state.correcting is not None:
        return ""
    if state.rules["hands"]:
        number, of = state.hands_played + 1, state.rules["hands"]
        return (f"Hand {number} of {of}", f"{number} of {of}", f"{number}/{of}", "")
    target = state.rules["target"]
    level_at_the_end = sorted(state.score)[-2] >= target - 1
    if state.rules.get("win_by_two") == "on" and level_at_the_end:
        return ("Win by two", "By two", "By 2", "")
    return ""


def _news(session: "Session") -> "Text":
    state = session.game.state
    if state.correcting is not None:
        return ""
    if state.rules["legs"] > 1:
        return ("Legs " + words.score(state.legs), words.score(state.legs), "")
    has_odds = state.variant.chance_assumes and state.rules["target"] <= words.LONGEST_WITH_ODDS
    if has_odds and session.preferences["chance"] == "on":
        from euchre import chance  # Most tables leave it off.

        odds = words.odds([session.initial(side) for side in state.sides], chance.win_chance(state))
        if odds[0]:
            return odds
    barn = [session.initial(side) for side in state.sides if state.in_the_barn(side)]
    if barn:
        who = barn[0] if len(barn) == 1 else "Both" if len(state.sides) == 2 else "+".join(barn)
        return (who + " in the barn", who + " in barn", "Barn", "")
    if not state.hands:
        return (words.rule("target", state.rules["target"], state.variant), "")
    last = state.hands[-1]
    if last.result == "points":
        best = max(last.points)
        _, side = session.names_in(len(state.hands) - 1, state.sides[last.points.index(best)])
        news = (f"{side} scored {best}", f"{side} got {best}", "")
        return (f"{side} made a loner!",) + news if last.is_side_loner else news
    result = words.short(last.result, state.variant)
    seat = last.offender or last.caller
    if not seat or last.result not in _DID:
        return (result, "")
    name, initial = session.names_in(len(state.hands) - 1, seat)
    if last.alone and last.result == "march":
        return (name + " marched alone!", initial + " marched alone!", initial + " marched", "")
    were = "were " if len(seat) > 1 and any(state.players) else "was "
    did = _DID[last.result].format(were + result.lower())
    return (f"{name} {did}", f"{initial} {did}", "")  # A bare "Euchred" would not say who was.


def _trump(session: "Session") -> View:
    hand, variant = session.game.state.hand, session.game.state.variant
    keys = [
        entering(session, words.title(suit, variant), "trump", suit, suit=suit)
        if suit in variant.trumps
        else NO_KEY
        for suit in SUITS
    ]
    said = "bid " + words.brief_bid(hand.bid) if hand.bid else "called"
    return scoreboard(
        session,
        "trump",
        keys,
        hand.caller,
        caller=session.key_of(hand.caller),
        lines=(session.caller if len(hand.caller) > 1 else session.caller[0], said),
        prompt=variant.trump_prompt,
    )


def hand_in_play(session: "Session", keys: "list[Key]", headline: "tuple[str, ...]" = ()) -> View:
    """The `play` screen, with the keys that end the hand in this game."""
    state = session.game.state
    hand = state.hand
    leader = state.variant.leader(hand)
    out = [session.key_of(seat) for seat in state.variant.sitting_out(hand)]
    headline = headline or _the_call(session)
    if hand.trump not in _PICTURED + ("", "unknown"):
        trump = words.short(hand.trump, state.variant)
        headline = tuple([f"{call}: {trump}" for call in headline]) + (trump, "")
    return scoreboard(
        session,
        "play",
        keys,
        hand.caller,
        caller=session.key_of(hand.caller),
        sitting_out=tuple([key for key in out if key is not None]),
        trump=hand.trump if hand.trump in _PICTURED else "",
        left_bower=SAME_COLOUR.get(hand.trump, ""),
        prompt=(session.name(leader) + " leads", session.initial(leader) + " leads", "")
        if leader
        else "",
        headline=headline,
        aside=_standing(session),
    )


def _the_call(session: "Session") -> "tuple[str, ...]":
    state = session.game.state
    hand = state.hand
    name, initial = session.caller
    if hand.lone_defender:
        defender, letter = session.name(hand.lone_defender), session.initial(hand.lone_defender)
        if hand.alone:
            return (f"{name} and {defender} alone", f"{initial}, {letter} both alone", "Both alone")
        return (f"{name} called, {defender} alone", f"{letter} defends alone", f"{letter} alone")
    if hand.alone:
        out = state.variant.sitting_out(hand)
        if len(out) != 1:
            return (name + " alone", initial + " alone")
        partner = out[0]
        return (
            f"{name} alone, {session.name(partner)} out",
            f"{name} alone, {session.initial(partner)} out",
            f"{initial} alone, {session.initial(partner)} out",
            f"{initial} alone",
        )
    return (name + " called", initial + " called")


def _play(session: "Session") -> View:
    state = session.game.state
    hand = state.hand
    trial = hand.copy()

    def result_key(result: str) -> Key:
        trial.result = result
        points = state.variant.points(trial)
        best = max(points)
        gainers = [side for side, gain in zip(state.sides, points) if gain]
        return entering(
            session,
            f"{words.title(result, state.variant)} +{best}",
            "result",
            result,
            side=points.index(best) if len(gainers) == 1 else None,
            detail=("all five tricks", "all five") if result == "march" else _to(session, gainers),
        )

    if not state.variant.step("alone") or len(state.chairs) == 2:
        alone = NO_KEY
    elif hand.ordered_up == "yes" and hand.rules["canadian_loner"] == "on":
        alone = Key("Alone", lambda: session.saying("Ordered up: must be alone"), lit=hand.alone)
    else:
        alone = entering(session, "Alone", "alone", lit=hand.alone)
    keys = [result_key("made"), result_key("march"), alone, result_key("euchred")]
    return hand_in_play(session, keys)


def _to(session: "Session", sides: "list[str]") -> "Text":
    """Who gets the points."""
    seats = "".join(sides)
    names = [session.name(who) for who in (seats if len(seats) < 3 else sides)]
    role = "to makers" if session.game.state.hand.caller in seats else "to defenders"
    return ("to " + " & ".join(names), role, "") if seats else ""


def _over(session: "Session") -> View:
    from keeper.flow import ending  # The first picture seldom needs it.

    return ending.view_of(session)


def _other_step(session: "Session") -> View:
    from keeper.flow import bidding  # Ordinary Euchre never loads it.

    return bidding.view_of(session)


_SCREENS = {
    "dealer": _start,
    "call": _deal,
    "trump": _trump,
    "result": _play,
    "": _over,
}
