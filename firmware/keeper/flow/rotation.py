"""Who plays the next game, and with whom. The same evening always gives the same answer."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Seating = tuple[int, ...]  # players clockwise, with 0 for an empty seat

# By the size of the table, how many from the head of the queue may be seated. Seven can sit at a
# table of four in 105 ways. Six make two sides in 10, and each of those takes longer to weigh.
_CONSIDERED = {2: 7, 3: 7, 4: 7, 6: 6}


def next_table(
    here: "list[int]", games: "dict[int, int]", seatings: "list[Seating]", size: int
) -> "Seating":
    """`size` of those who are here, in order round the table, so that partners alternate.

    `games` is how many each has played tonight, and `seatings` are the latest games, oldest first.
    In order of importance: nobody sits out twice running while most can play at once, the
    fewest games go first, partners are new, opponents are new, and the longest wait goes first.
    """
    last_seen: dict[int, tuple[int, int]] = {}  # a game, and a place at its table
    for number, seating in enumerate(seatings):
        for place, player in enumerate(_whichever_way_round(seating, last_seen)):
            last_seen[player] = (number, -place)
    just_played = seatings[-1] if seatings and len(here) < 2 * size else ()
    queue = sorted(
        [((n in just_played, games.get(n, 0)), last_seen.get(n, (-1, n)), n) for n in here]
    )[: _CONSIDERED[size]]
    last_claim, _, _ = queue[size - 1]
    certain = tuple([n for claim, _, n in queue if claim < last_claim])
    level = [n for claim, _, n in queue if claim == last_claim]
    partners, opponents = _meetings(seatings, set(certain + tuple(level)))
    pairs = [(seat, other) for seat in range(size) for other in range(seat)]
    allied = [(seat, other) for seat, other in pairs if size % 2 == (seat - other) % 2 == 0]
    opposed = [pair for pair in pairs if pair not in allied]

    def staleness(table: "Seating") -> "tuple[int, int]":
        return (
            sum([partners.get(_pair(table[one], table[other]), 0) for one, other in allied]),
            sum([opponents.get(_pair(table[one], table[other]), 0) for one, other in opposed]),
        )

    best, least = certain, (len(seatings) * len(pairs) + 1, 0)
    for chosen in _choices(level, size - len(certain)):
        for table in _tables(certain + chosen):
            stale = staleness(table)
            if stale == (0, 0):  # Trying all 105 takes a Pico 0.2 s.
                return table
            if stale < least:
                best, least = table, stale
    return best


def _meetings(
    seatings: "list[Seating]", players: "set[int]"
) -> "tuple[dict[int, int], dict[int, int]]":
    """How often each pair of these players have been partners, and how often opponents."""
    partners: dict[int, int] = {}
    opponents: dict[int, int] = {}
    for seating in seatings:
        for seat, player in enumerate(seating):
            for other in range(seat if player in players else 0):
                met = partners if (seat - other) % 2 == 0 and all(seating) else opponents
                pair = _pair(player, seating[other])
                met[pair] = met.get(pair, 0) + 1
    return partners, opponents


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


def _tables(players: "Seating") -> "Iterator[Seating]":
    """One for each way of making two sides of them. In Cutthroat each is their own."""
    if len(players) % 2:
        yield players
        return
    rest = list(players[1:])
    for partners in _choices(rest, len(rest) // 2):
        others = [player for player in rest if player not in partners]
        yield sum(zip(players[:1] + partners, others), ())
