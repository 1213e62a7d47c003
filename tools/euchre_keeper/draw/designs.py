"""Draws that follow from a few numbers, and are fairer than a search can find in the time."""

from collections.abc import Sequence

from euchre_keeper.draw.rounds import Round, Side, facing, seated

# The first round's tables, for each number of players. Each round adds one to every number, and
# goes round to 0. In fewer rounds than there are players, nobody has a partner twice or an
# opponent three times. With a multiple of 4 players or one more, a whole cycle is a whist
# tournament: every partner once, and every opponent twice. 6, 10 and 14 players take turns with
# several first rounds. The numbers that are left out have the byes, and are spaced so that everyone
# has one before anyone has another.
_FIRST_ROUNDS = {
    4: "0 1 2 3",
    5: "1 2 4 3",
    6: "0 1 2 3; 0 1 3 4; 1 2 3 4; 0 4 1 5; 1 2 3 5; 0 1 3 5",
    7: "1 4 2 6",
    8: "5 0 2 1, 4 3 6 7",
    9: "8 7 4 5, 2 3 1 6",
    10: "3 1 7 4, 9 2 6 8; 9 3 1 2, 4 7 6 8",
    11: "1 6 3 5, 2 7 9 10",
    12: "5 3 11 8, 1 0 4 10, 7 6 9 2",
    13: "11 10 5 9, 7 4 2 1, 3 6 12 8",
    14: "11 9 4 12, 8 10 6 1, 5 13 2 3; 1 4 10 6, 9 8 5 2, 12 3 13 11",
    15: "12 6 1 4, 7 8 13 9, 11 14 3 2",
    16: "13 6 15 12, 0 9 4 8, 10 7 3 5, 14 1 2 11",
    17: "4 1 7 2, 5 6 15 11, 13 16 9 8, 14 10 3 12",
    18: "14 12 4 5, 2 6 1 8, 13 16 17 11, 7 15 10 3",
    19: "17 2 9 18, 14 6 4 1, 5 8 12 10, 11 16 15 3",
    20: "2 6 16 14, 5 19 18 9, 0 1 17 11, 15 4 3 8, 10 13 7 12",
    21: "5 9 20 19, 6 15 18 11, 13 1 16 14, 7 10 8 3, 2 12 4 17",
    23: "2 6 22 20, 4 7 19 17, 11 5 12 21, 13 10 18 14, 9 1 15 3",
    24: "19 7 8 1, 4 10 17 2, 16 18 21 20, 9 0 13 23, 6 14 5 11, 12 15 3 22",
    25: "24 14 9 21, 1 17 4 15, 12 5 3 11, 7 13 18 8, 10 19 2 6, 23 16 22 20",
}


def changing_partners(names: Sequence[str], rounds: int) -> list[Round]:
    """Empty if there is no design for so many players. Past its end, a cycle begins again."""
    if len(names) not in _FIRST_ROUNDS:
        return []
    firsts = _FIRST_ROUNDS[len(names)].replace(",", "").split(";")
    drawn = []
    for turn in range(rounds):
        first = map(int, firsts[turn % len(firsts)].split())
        seats = [names[_moved(player, turn, len(names))] for player in first]
        drawn.append(seated(turn + 1, seats, names))
    return drawn


def round_robin(sides: Sequence[Side], rounds: int) -> list[Round]:
    """The sides stand in a ring, and each plays the one that faces it. Then the ring turns.

    One side faces nobody. It plays the side that an even number leaves outside the ring, or rests.
    """
    ring = len(sides) if len(sides) % 2 else len(sides) - 1
    names = [name for side in sides for name in side]
    drawn = []
    for turn in range(rounds):
        games = [((turn + step) % ring, (turn - step) % ring) for step in range(1, ring // 2 + 1)]
        if ring < len(sides):
            games.append((turn % ring, ring))
        seats = facing([sides[side] for game in games for side in game])
        drawn.append(seated(turn + 1, seats, names))
    return drawn


def _moved(player: int, turns: int, players: int) -> int:
    if players == 9:  # No cycle of 9 works, so the numbers go round the rows and columns of 3 by 3.
        return (player // 3 + turns // 3) % 3 * 3 + (player + turns) % 3
    cycle = players if players % 4 else players - 1  # With no byes, the last number stays put.
    return (player + turns) % cycle if player < cycle else player
