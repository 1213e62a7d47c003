"""The interface between the scoresheet and one game of the family."""

from euchre.errors import EuchreError, require, require_one_of
from euchre.hand import Hand
from euchre.table import ALL_SEATS, SUITS, left_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from euchre.rules import Rules, Settings
    from euchre.state import Entry

RESULTS = ("made", "march", "euchred")
# By the number of players a side.
_CHAIRS = {size: ALL_SEATS[: 2 * size] for size in (1, 2, 3)}
_SIDES = {1: ("N", "E"), 2: ("NS", "EW"), 3: ("NSX", "EWY")}


class Step:
    """One kind of entry that a hand takes.

    field         the attribute of the Hand that it fills, if that is not called `kind`
    details       how many it has; an entry with none sets its field to True
    when          whether this hand must have it: True, False, or a function of the hand
    after_result  whether it is asked once the hand has been played out
    question      the lines that ask for it; on a scoreboard, wordings from the longest
    answers       what its detail may be
    labels        the answers as their keys say them, if their own words would not do
    said          what undo and the report call it, with {} for its detail
    """

    def __init__(
        self,
        kind: str,
        field: str = "",
        details: int = 1,
        when: "bool | Callable[[Hand], bool]" = True,
        after_result: bool = False,
        question: "tuple[str, ...]" = (),
        answers: "tuple[str | int, ...]" = (),
        labels: "tuple[str, ...]" = (),
        said: str = "",
    ) -> None:
        self.kind = kind
        self.field = field or kind
        self.details = details
        self.when = when
        self.after_result = after_result
        self.question = question
        self.answers = answers
        self.labels = labels
        self.said = said
        self.method = "enter_" + kind  # Making the name at each entry is slow on a Pico.
        self.blank = getattr(Hand, self.field, "")

    def value(self, hand: Hand) -> "str | int":
        """`blank` until it has been entered."""
        return getattr(hand, self.field, self.blank)


CALL = Step("call", "caller", question=("Who called?", "Caller?", "Who?", ""), said="{} called")
TRUMP = Step("trump", when=lambda hand: hand.rules.get("entry", "full") == "full")
RESULT = Step("result")


class Variant:
    """What one game declares, and how it scores. The defaults are for two sides.

    An entry of kind `x` is taken by a method `enter_x(hand, *details)`, which fills in the hand
    or raises EuchreError. A step with `answers` needs no such method.
    """

    name = ""
    title = ""

    # Its house rules. `settings` lists them in the order of the menu.
    settings: "tuple[str, ...]" = ("target", "hands", "legs", "stick_the_dealer", "misdeal")
    own_settings: "Settings" = {}  # those that euchre.rules does not share between games
    defaults: "Rules" = {}  # shared settings that have another default in this game
    allowed: "dict[str, tuple[str, ...]]" = {}  # settings that take fewer values in this game
    fixed: "tuple[str, ...]" = ()  # settings that cannot change once a game has begun
    announced: "tuple[str, ...]" = ()  # settings to show when the game is chosen

    # Its entries, in the order of a hand.
    steps: "tuple[Step, ...]" = (CALL, TRUMP, RESULT)
    trumps: "tuple[str, ...]" = SUITS
    defence_entry = "defend_alone"  # the kind to enter for one of `lone_defenders`

    # Its abilities.
    lowest_score = 0
    has_points_keys = True  # whether a hand gives 1, 2 or a loner's points to one of two sides
    has_renege = True
    has_loners = False  # where a side has partners
    chance_assumes: "Rules" = {}  # the rules under which euchre.chance holds, if it ever does

    # Its words, where the name of a setting, value or answer would not do.
    words: "dict[str, str]" = {}  # "name=value" names one value of one setting
    short_words: "dict[str, str]" = {}  # for a key, or a line of the summary
    report_words: "dict[str, str]" = {}  # for a sentence of the report
    spellings: "dict[str, str]" = {}  # what else a paper scoresheet may call a bid or a trump
    trump_prompt = "Trump?"
    pack = "Use {} cards: {} to ace."
    top_trumps: "tuple[tuple[str, str], ...]" = ()  # the cards above the right bower
    no_trump_orders: "dict[str, str]" = {}  # the cards from the best, for trumps with no bowers

    _index: "tuple[dict[str, Step], list[Step], list[Step]] | None" = None

    def _index_steps(self) -> "tuple[dict[str, Step], list[Step], list[Step]]":
        """The steps by kind, and those asked before and after the result.

        Undo and power-on take every entry of the game again, so this is worked out once.
        """
        asked = [step for step in self.steps if step.when]
        self._index = (
            {step.kind: step for step in self.steps},
            [step for step in asked if not step.after_result],
            [step for step in asked if step.after_result],
        )
        return self._index

    def step(self, kind: str) -> "Step | None":
        by_kind, _, _ = self._index or self._index_steps()
        return by_kind.get(kind)

    def need(self, hand: Hand) -> str:
        """The kind of entry that the hand waits for, or "" when it can be scored."""
        _, before, after = self._index or self._index_steps()
        result = hand.result
        for step in before if not result else after if result in RESULTS else ():
            blank, when = step.blank, step.when
            if getattr(hand, step.field, blank) == blank and (not callable(when) or when(hand)):
                return step.kind
        return ""

    def take(self, hand: Hand, step: Step, details: "tuple[str | int, ...]") -> None:
        """Fill in the hand from one entry."""
        method = getattr(self, step.method, None)
        if method:
            method(hand, *details)
        else:
            self.answer(hand, step.kind, details[0] if details else True)

    def answer(self, hand: Hand, kind: str, answer: "str | int") -> None:
        """Take one of a step's declared answers."""
        step = self.step(kind)
        if not step:
            raise EuchreError(f"{self.title} has no entry '{kind}'")
        if step.when:
            self.expect(hand, kind)
        if step.details:
            require_one_of(answer, step.answers, kind.replace("_", " "))
        setattr(hand, step.field, answer)

    def points(self, hand: Hand) -> "tuple[int, ...]":
        """What each side scores for a hand that needs nothing more."""
        raise NotImplementedError

    def scoring(self, rules: "Rules") -> "Sequence[tuple[str, str | int]]":
        """For the quick reference: what happens, and what it scores."""
        raise NotImplementedError

    def cards(self, rules: "Rules") -> "tuple[int, int]":
        """How many the pack has, and the lowest of them."""
        return (32, 7) if len(self.chairs(rules)) == 6 else (24, 9)

    def dealing(self, rules: "Rules") -> str:
        """For the quick reference: short lines, with a bar between them."""
        pack = self.pack.format(*self.cards(rules))
        return (
            pack + "|Deal 5 each, in twos|and threes. Turn up|the next card.|"
            "From the dealer's left,|pass or order it up:|the dealer takes it|and discards one.|"
            "If all pass, go round|again: name any other|suit. If all pass again,|"
            + (
                "the dealer must call."
                if rules["stick_the_dealer"] == "on"
                else "the deal moves on."
            )
        )

    def offers(self, hand: Hand) -> "tuple[tuple[str, Entry], ...]":
        """Entries of this game's own that the menu should list now, with their labels."""
        others = self.trumps if self.need(hand) == "trump" else ()
        return tuple([(self.words.get(t, t), ("trump", t)) for t in others if t not in SUITS])

    def expect(self, hand: Hand, kind: str) -> None:
        need = self.need(hand)
        if need != kind:
            raise EuchreError(f"the hand is waiting for its '{need}' entry")

    def enter_call(self, hand: Hand, seat: str) -> None:
        self.expect(hand, "call")
        self.require_player(hand, seat, "the caller")
        hand.caller = seat

    def enter_trump(self, hand: Hand, trump: str) -> None:
        """Trump may be named late, where the rules do not ask for it, but never early."""
        need = self.need(hand)
        if need != "trump":
            first = [step.kind for step in self.steps if step.kind in (need, "trump")][:1]
            require(first == ["trump"] and not hand.trump, "trump is named once, after the call")
        require_one_of(trump, self.trumps + ("unknown",), "trump")
        hand.trump = trump

    def enter_result(self, hand: Hand, result: str) -> None:
        self.expect(hand, "result")
        require_one_of(result, RESULTS, "the result")
        hand.result = result

    def enter_renege(self, hand: Hand, seat: str) -> None:
        require(self.has_renege, "this game has no set penalty for a renege: adjust the score")
        require(not hand.result, "the hand already has a result")
        self.require_player(hand, seat, "the offender")
        hand.result = "renege"
        hand.offender = seat

    def require_player(self, hand: Hand, who: str, role: str) -> None:
        """Four keys cannot stand for six seats, so a side of three may stand for its player."""
        rules = hand.rules
        sides = self.sides(rules) if rules.get("side_size") == 3 else ()
        require_one_of(who, self.seats(rules) + sides, role)

    def chairs(self, rules: "Rules") -> "tuple[str, ...]":
        """Every seat at the table, clockwise, even one that these rules leave empty."""
        return _CHAIRS[rules.get("side_size", 2)]

    def empty_seats(self, rules: "Rules") -> "tuple[str, ...]":
        return ()

    def seats(self, rules: "Rules") -> "tuple[str, ...]":
        chairs, empty = self.chairs(rules), self.empty_seats(rules)
        return tuple([seat for seat in chairs if seat not in empty]) if empty else chairs

    def sides(self, rules: "Rules") -> "tuple[str, ...]":
        """Each side, spelt as its seats. Scores and points are in this order."""
        return _SIDES[rules.get("side_size", 2)]

    def side_of(self, who: str, rules: "Rules") -> str:
        for side in self.sides(rules):
            if who in side:
                return side
        raise EuchreError(f"nobody sits {who}")

    def allows_loners(self, rules: "Rules") -> bool:
        return self.has_loners and len(self.sides(rules)[0]) > 1

    def lone_players(self, hand: Hand) -> "tuple[str, ...]":
        """Those who play this hand without their partners."""
        return tuple(
            [who for who in (hand.caller if hand.alone else "", hand.lone_defender) if who]
        )

    def sitting_out(self, hand: Hand) -> "tuple[str, ...]":
        """As far as is known: a loner that is given as a side names nobody."""
        out: list[str] = []
        for who in self.lone_players(hand):
            out += [seat for seat in self.side_of(who, hand.rules) if seat not in who]
        return tuple(out)

    def lone_defenders(self, hand: Hand) -> "tuple[str, ...]":
        """The seats that may now choose to defend alone, or take that back."""
        return ()

    def leader(self, hand: Hand) -> str:
        """A seat or a side, or nothing if that hangs on which of a side has gone alone."""
        return self.left_of(hand, hand.dealer)

    def left_of(self, hand: Hand, who: str) -> str:
        """The next seat that plays this hand, or nothing if that is not known."""
        out = self.sitting_out(hand)
        seat = left_of(who[0], tuple([each for each in self.seats(hand.rules) if each not in out]))
        is_known = len(who) == 1 and self.side_of(seat, hand.rules) not in self.lone_players(hand)
        return seat if is_known else ""

    def winner(self, score: "tuple[int, ...]", hands: "tuple[Hand, ...]", rules: "Rules") -> str:
        """The side that has won, "tie" for a drawn round, or "" while the game goes on."""
        best = max(score)
        if rules["hands"]:
            if sum([hand.counts for hand in hands]) < rules["hands"]:
                return ""
            if score.count(best) > 1:
                return "tie"
        else:
            margin = 2 if rules.get("win_by_two") == "on" else 1
            if best < rules["target"] or best - sorted(score)[-2] < margin:
                return ""
        return self.sides(rules)[score.index(best)]

    def award(self, hand: Hand, seat: str, own: int, others: int = 0) -> "tuple[int, ...]":
        """Points for this seat's side and for every other side."""
        return tuple([own if seat in side else others for side in self.sides(hand.rules)])
