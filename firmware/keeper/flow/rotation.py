"""Who plays the next game, and with whom. The same evening always gives the same answer."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Seating = tuple[int, ...]  # players from North, with 0 for an empty seat

_CONSIDERED = 7  # from the head of the queue. They can be seated in 105 ways.


def next_table(
    here: "list[int]", games: "dict[int, int]", seatings: "list[Seating]", size: int
) -> "Seating":
    """`size` of those who are here, in order round the table, so that partners alternate.

    `games` is how many each has played tonight, and `seatings` are the latest games, oldest first.
    In order of importance: nobody sits out twice running while most can play at once, the
    fewest games go first, partners are new, opponents are new, and the longest wait goes first.
    """
    last_seen: dict[int, tuple[int, int]] = {}  # a game, and a place at its table
    partners: dict[int, int] = {}
    opponents: dict[int, int] = {}
    for number, seating in enumerate(seatings):
        for place, player in enumerate(_whichever_way_round(seating, last_seen)):
            last_seen[player] = (number, -place)
        for seat, player in enumerate(seating):
            for other in range(seat if player in here else 0):
                met = partners if other == seat - 2 and all(seating) else opponents
                pair = _pair(player, seating[other])
                met[pair] = met.get(pair, 0) + 1
    just_played = seatings[-1] if seatings and len(here) < 2 * size else ()
    queue = sorted(
        [((n in just_played, games.get(n, 0)), last_seen.get(n, (-1, n)), n) for n in here]
    )
    last_claim, _, _ = queue[size - 1]
    certain = tuple([n for claim, _, n in queue if claim < last_claim])
    level = [n for claim, _, n in queue[:_CONSIDERED] if claim == last_claim]

    def staleness(table: "Seating") -> "tuple[int, int]":
        neighbours = [_pair(table[seat - 1], table[seat]) for seat in range(size)]
        across = [_pair(table[seat], table[seat + 2]) for seat in range(2 if size == 4 else 0)]
        return (
            sum([partners.get(pair, 0) for pair in across]),
            sum([opponents.get(pair, 0) for pair in neighbours]),
        )

    best, least = certain, (len(seatings) * size + 1, 0)
    for chosen in _choices(level, size - len(certain)):
        for table in _tables(certain + chosen):
            stale = staleness(table)
            if stale == (0, 0):  # Trying all 105 takes a Pico 0.2 s.
                return table
            if stale < least:
                best, least = table, stale
    return best


def _whichever_way_round(
    seating: "Seating", last_seen: "dict[int, tuple[int, int]]"
) -> "list[int]":
    """The table in an order that does not depend on who took which chair.

    Ties are broken by it, so every evening of n players is the same evening under other names,
    and what the tests show of one holds for all.
    """
    table = [player for player in seating if player]
    seen = [last_seen.get(player, (-1, 0)) for player in table]
    start, size = seen.index(max(seen)), len(table)
    step = 1 if seen[(start + 1) % size] >= seen[start - 1] else -1
    return [table[(start + step * place) % size] for place in range(size)]


def _pair(one: int, other: int) -> int:
    """A small int, which a Pico stores and looks up without using its heap."""
    return one << 14 | other if one < other else other << 14 | one


def _choices(players: "list[int]", count: int) -> "Iterator[Seating]":
    """MicroPython has no itertools.combinations."""
    if not count:
        yield ()
        return
    for index, player in enumerate(players):
        for rest in _choices(players[index + 1 :], count - 1):
            yield (player,) + rest


def _tables(players: "Seating") -> "tuple[Seating, ...]":
    """One for each way of pairing them."""
    if len(players) < 4:
        return (players,)
    a, b, c, d = players
    return (a, c, b, d), (a, b, c, d), (a, b, d, c)
