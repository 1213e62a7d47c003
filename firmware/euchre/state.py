"""The scoresheet that a list of entries adds up to."""

import sys

from euchre.errors import EuchreError, require, require_one_of
from euchre.games import load
from euchre.hand import THROWN_IN, Hand
from euchre.rules import make_rules, with_rule
from euchre.table import SEATS, left_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from euchre.round import Round
    from euchre.rules import Rules

    Entry: TypeAlias = tuple[Any, ...]

MAX_ADJUSTMENT = 999
# A Pico has no room for hundreds of Hand objects. An ordinary game stays well below this many.
_MOST_LOOSE_HANDS = 40 if sys.implementation.name == "micropython" else sys.maxsize
# These say nothing about the hand being played, so they need no game in progress.
_ANY_TIME: "tuple[str, ...]" = (
    "dealer",
    "corner",
    "players",
    "series",
    "legs",
    "rule",
    "next_rule",
    "adjust",
)
_ANY_TIME += ("correct", "remove", "reopen", "strike", "final", "card", "loners", "round")
_MENDING = ("correct", "remove", "reopen", "cancel", "strike")
_PAPER = ("final", "card", "loners")
# How many details these take. A game's steps give their own, and the rest count theirs as they go.
_DETAILS = {
    "dealer": 1,
    "corner": 1,
    "rule": 2,
    "next_rule": 2,
    "throw_in": 1,
    "unstick": 0,
    "end_round": 0,
    "reopen": 1,
    "cancel": 0,
    "strike": 1,
    "correct": 1,
    "remove": 1,
    "call": 1,
    "trump": 1,
    "result": 1,
    "renege": 1,
    "card": 1,
    "loners": 2,
    "round": 7,
}
_DETAIL_TYPES = (str, int, type(None))  # None is a seat with nobody in it.


class State:
    """Score, dealer, winner and hands. Only Game calls `enter`, and only on a state of its own.

    An entry of kind `x` is taken by the variant if that has one, or else by `_enter_x` here.
    Those that few games have are in mending.py and paper.py, which a Pico loads only for them.
    """

    hands: "tuple[Hand, ...]" = ()  # finished ones
    winner = ""  # a side, "tie", "none" for a lone tally card, or "" while the game goes on
    corner = "N"  # the seat at the device's top left key
    evening_begins = ""  # "before" or "after" this game, if a series of no games was entered in it
    # For each substitution: how many hands came before it, and the players until then.
    earlier_players: "tuple[tuple[int, tuple[Any, ...]], ...]" = ()
    round: "Round | None" = None  # if the game is one table's part in a night's draw
    ended_early = False  # a round that was called off before its last hand
    is_final_only = False  # given by its final score, or by a lone tally card, with no hands
    loners: "tuple[tuple[str, int], ...]" = ()  # written beside that score, for a seat or a side
    correcting: "int | None" = None  # the index in `hands` of the one being entered again
    # If the latest entry ended a correction or was a removal: the hand's number or 0, whether it
    # was removed, the score and winner before, and how many hands are left, dropped ones too.
    mend: "tuple[int, bool, tuple[int, ...], str, int] | None" = None
    dealer_in_doubt = False  # a mend may have moved the deal, and only the table can say
    _waiting: "Hand | None" = None  # the present hand, during a correction
    _moves_the_deal = False  # whether the latest correction may change who deals next
    _surplus: "tuple[Hand, ...]" = ()  # played after the point where a correction ends the game

    def __init__(self, rules: "Rules") -> None:
        self.variant = load(rules["game"])
        self.rules = rules
        self.next_rules = rules  # differs from `rules` only by changes made after the game
        self._rules_if_resumed = rules  # differs only by `rule` entries made after the game
        self.sides = self.variant.sides(rules)
        self.chairs = self.variant.chairs(rules)
        # By chair: a name, a roster number, or nothing.
        self.players: tuple[Any, ...] = ("",) * len(self.chairs)
        # Before this game: how many were played, and each chair's wins.
        self.series = self.no_series
        self.score = (0,) * len(self.sides)
        self.legs = self.score  # of the match, won by each side before this game
        self.hand = Hand("", rules)  # the one being entered

    def copy(self) -> "State":
        twin = State(self.rules)
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        twin.hand = self.hand.copy()
        return twin

    @property
    def dealer(self) -> str:
        return self.hand.dealer

    @property
    def no_series(self) -> "tuple[int, ...]":
        return (0,) * (1 + len(self.chairs))

    @property
    def over(self) -> bool:
        return bool(self.winner) and self.correcting is None

    @property
    def need(self) -> str:
        """The kind of entry that comes next, or "" when the game is over."""
        if self.over:
            return ""
        return self.variant.need(self.hand) if self.hand.dealer else "dealer"

    @property
    def coming_rules(self) -> "Rules":
        """Those of the next hand to be dealt, whether in this game or the next."""
        return self.next_rules if self.winner else self.rules

    @property
    def hands_played(self) -> int:
        return sum([hand.counts for hand in self.hands])

    def number_of(self, index: int) -> int:
        """What players call hands[index]: those thrown in before it are not counted."""
        return 1 + sum([hand.counts for hand in self.hands[:index]])

    def players_of(self, index: int) -> "tuple[Any, ...]":
        """Who had each seat for hands[index]."""
        for hands, players in self.earlier_players:
            if index < hands:
                return players
        return self.players

    def series_so_far(self) -> "tuple[int, ...]":
        """`series`, with this game in it if it is over."""
        if not self.winner or self.evening_begins == "after":
            return self.series
        wins = tuple([int(seat in self.winner) for seat in self.chairs])
        return _added(self.series, (1,) + wins)

    def legs_so_far(self) -> "tuple[int, ...]":
        return _added(self.legs, tuple([int(side == self.winner) for side in self.sides]))

    @property
    def match_over(self) -> bool:
        return bool(2 * max(self.legs_so_far()) > self.rules["legs"])

    def playing(self, players: "tuple[Any, ...]") -> "list[Any]":
        """By seat, less anyone who is named in a seat that these rules leave empty."""
        empty = self.variant.empty_seats(self.rules)
        return ["" if seat in empty else player for seat, player in zip(self.chairs, players)]

    def side_of(self, seat: str) -> str:
        return self.variant.side_of(seat, self.rules)

    def in_the_barn(self, side: str) -> bool:
        """Whether one more point would win the game for this side."""
        if self.winner or self.rules["hands"] or max(self.score) + 1 < self.rules["target"]:
            return False
        score = _added(self.score, self.variant.award(self.hand, side[0], 1))
        return self.variant.winner(score, (), self.rules) == side

    def enter(self, entry: "Entry") -> None:
        """Raises EuchreError for whatever is wrong with the entry. Any other error is a bug."""
        if not (entry and isinstance(entry[0], str)):
            raise EuchreError("an entry begins with its kind")
        kind, details = entry[0], entry[1:]
        if kind not in _ANY_TIME and (self.winner or not self.hand.dealer):
            require(not self.over, "the game is over")
            require(self.hand.dealer, "nobody has dealt yet")
        step = self.variant.step(kind)
        fits = len(details) == (step.details if step else _DETAILS.get(kind, len(details)))
        for detail in details:
            fits = fits and isinstance(detail, _DETAIL_TYPES)
        if not fits:
            raise EuchreError(f"the entry '{kind}' cannot take {details}")
        if self.mend:
            self.mend = None
        if step:
            self.variant.take(self.hand, step, details)
        elif hasattr(self.variant, "enter_" + kind):  # A renege has no place in the order.
            getattr(self.variant, "enter_" + kind)(self.hand, *details)
        elif hasattr(self, "_enter_" + kind):
            getattr(self, "_enter_" + kind)(*details)
        elif kind in _MENDING:
            from euchre import mending

            getattr(mending, "enter_" + kind)(self, *details)
        elif kind in _PAPER:
            from euchre import paper

            getattr(paper, "enter_" + kind)(self, *details)
        else:
            raise EuchreError(f"{self.variant.title} has no entry '{kind}'")
        if self.hand.result and not self.variant.need(self.hand):
            self._finish_hand()

    def _enter_dealer(self, seat: str) -> None:
        require_one_of(seat, self.variant.seats(self.rules), "the dealer")
        if seat != self.hand.dealer:
            self.hand.ordered_up = ""  # That answer was about another dealer's partner.
        self.hand.dealer = seat
        if self.correcting is None:
            self.dealer_in_doubt = False

    def _enter_corner(self, seat: str) -> None:
        require_one_of(seat, SEATS, "the corner")
        self.corner = seat

    def _enter_players(self, *players: "str | int") -> None:
        """Who sits in each seat, for the whole game. Games and legs won move with the players."""
        named = [player for player in players if player]
        chairs = self.chairs
        require(len(players) == len(chairs), f"give a player for each of the {len(chairs)} seats")
        require(len(set(named)) == len(named), "one player cannot have two seats")
        before, after = self.playing(self.players), self.playing(players)
        moved_from = [before.index(p) if p and p in before else n for n, p in enumerate(after)]
        nobody_left = all([player in after for player in before if player])
        if nobody_left:
            self.series = self.series[:1] + tuple([self.series[1 + seat] for seat in moved_from])
        else:
            self.series = self.no_series
        # A side keeps its legs only if it is the same people.
        old_sides = [
            "".join([chairs[moved_from[chairs.index(seat)]] for seat in side])
            for side in self.sides
        ]
        kept = [
            n
            for old in old_sides
            for n, side in enumerate(self.sides)
            if sorted(side) == sorted(old)
        ]
        intact = len(kept) == len(self.sides) and nobody_left
        self.legs = tuple([self.legs[n] for n in kept]) if intact else (0,) * len(self.sides)
        self.earlier_players = tuple(
            [(until, _renamed(then, self.players, players)) for until, then in self.earlier_players]
        )
        self.players = players

    def _enter_substitute(self, *players: "str | int") -> None:
        """Who sits in each seat from the next call on. The sides keep their legs."""
        self._require_no_correction()
        until = len(self.hands) + bool(self.hand.caller)
        earlier, legs = self.earlier_players + ((until, self.players),), self.legs
        self._enter_players(*players)
        self.earlier_players, self.legs = earlier, legs

    def _enter_end_round(self) -> None:
        """Time is up: the points stand, and a hand that is half entered is dropped."""
        self._require_no_correction()
        require(self.rules["hands"], "only a round of hands can be ended early")
        self.ended_early = True
        self._decide()

    def _enter_round(self, *details: "Any") -> None:
        from euchre.round import Round  # Most tables never have a draw.

        self.round = Round(*details)
        # This refuses displaced rules that could not come back.
        make_rules(self.round.house_rules(self.rules, self.rules))

    def _enter_series(self, *counts: int) -> None:
        fits = len(counts) == len(self.series) and all([isinstance(n, int) for n in counts])
        require(fits, "a series is a number of games, and each seat's wins")
        self.series = counts
        if not counts[0]:
            self.evening_begins = "after" if self.winner else "before"

    def _enter_legs(self, *won: int) -> None:
        self.legs = self._checked_points(won)

    def _enter_next_rule(self, name: str, value: "str | int") -> None:
        self._require_no_correction()
        rules = with_rule(self.next_rules, name, value)
        fixed = name == "game" or name in self.variant.fixed
        require(not fixed, f"{name} can only change for a new game")
        self.next_rules = rules

    def _enter_rule(self, name: str, value: "str | int") -> None:
        alike = self._rules_if_resumed is self.next_rules
        self._enter_next_rule(name, value)
        rules = self.next_rules if alike else with_rule(self._rules_if_resumed, name, value)
        self._rules_if_resumed = rules
        if not self.winner:  # A finished game stays finished.
            self.rules = self.hand.rules = rules
            self._decide()

    def _enter_throw_in(self, reason: str) -> None:
        require_one_of(reason, THROWN_IN, "the reason")
        allowed = reason != "farmers_hand" or self.hand.rules.get(reason) == "on"
        require(allowed, "the farmers_hand rule is off")
        self.hand = Hand(self.dealer, self.hand.rules)  # It counts as nobody's call.
        self.hand.result = reason
        self.hand.points = (0,) * len(self.sides)

    def _enter_unstick(self) -> None:
        """Stop sticking the dealer and throw the hand in, as one step to undo."""
        self._enter_rule("stick_the_dealer", "off")
        self._enter_throw_in("passed")

    def _enter_points(self, *points: int) -> None:
        require(self.variant.has_points_keys, "this game's hands cannot be entered as points alone")
        self.variant.expect(self.hand, "call")
        self.hand.points = self._checked_points(points)
        require(min(points) == 0 < max(points), "one side scores on a hand, and the other does not")
        self.hand.result = "points"

    def _enter_missed(self, dealer_now: str = "", *points: int) -> None:
        self._add_line("missed", points)
        self._enter_dealer(dealer_now)

    def _enter_adjust(self, *points: int) -> None:
        require(self.dealer, "nobody has dealt yet")
        self._add_line("adjust", points)

    def _require_no_correction(self) -> None:
        require(self.correcting is None, "a hand is being corrected: finish or cancel that first")

    def _checked_points(self, points: "tuple[int, ...]") -> "tuple[int, ...]":
        require(len(points) == len(self.sides), "give the points of each side")
        for each in points:
            fits = isinstance(each, int) and abs(each) <= MAX_ADJUSTMENT
            require(fits, f"points are whole numbers, up to {MAX_ADJUSTMENT}")
        return points

    def _add_line(self, result: str, points: "tuple[int, ...]") -> None:
        self._require_no_correction()
        require(not self.is_final_only, "a final score is the whole of a game")
        line = Hand(self.dealer, self.rules)
        line.result = result
        line.points = self._checked_points(points)
        self.earlier_players = tuple(  # The present call stays with whoever made it.
            [(until + (until > len(self.hands)), who) for until, who in self.earlier_players]
        )
        self._append(line)

    def _finish_hand(self) -> None:
        hand, index = self.hand, self.correcting
        hand.points = hand.points or self.variant.points(hand)
        if index is not None:
            from euchre import mending

            mending.finish(self, index)
            return
        self.hand = Hand(self._dealer_after(hand), self.rules)
        self.dealer_in_doubt = False
        self._append(hand)

    def _dealer_after(self, hand: Hand) -> str:
        deals_again = hand.result == "farmers_hand" or (
            hand.result == "misdeal" and hand.rules["misdeal"] == "same"
        )
        return hand.dealer if deals_again else left_of(hand.dealer, self.variant.seats(self.rules))

    def _append(self, hand: Hand) -> None:
        self.hands += (hand,)
        if isinstance(self.hands, tuple) and len(self.hands) > _MOST_LOOSE_HANDS:
            from euchre.packed_hands import packed

            self.hands = packed(self.hands)
        self._surplus = ()
        self.score = _added(self.score, hand.points)
        self._decide()

    def _decide(self) -> None:
        rules = self._surplus[0].rules if self._surplus else self.rules
        self.winner = self.variant.winner(self.score, self.hands, rules)
        if self.ended_early or self.is_final_only:
            best = max(self.score)
            self.winner = (
                "tie" if self.score.count(best) > 1 else self.sides[self.score.index(best)]
            )
        if self.winner:
            self.hand = Hand(self.dealer, self.rules)
        elif self._rules_if_resumed is not self.rules:  # A correction has reopened the game.
            self.rules = self.hand.rules = self._rules_if_resumed
            self._decide()


def _added(score: "tuple[int, ...]", points: "tuple[int, ...]") -> "tuple[int, ...]":
    return tuple(map(sum, zip(score, points)))


def _renamed(
    earlier: "tuple[Any, ...]", old: "tuple[Any, ...]", new: "tuple[Any, ...]"
) -> "tuple[Any, ...]":
    """A seat that is named again is named for the whole game, unless that gives someone two."""
    renamed = tuple([then if was == now else now for then, was, now in zip(earlier, old, new)])
    named = [player for player in renamed if player]
    return renamed if len(set(named)) == len(named) else earlier
