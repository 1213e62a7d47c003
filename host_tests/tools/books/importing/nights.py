"""Random club nights, written as sheets of each shape, and the edits that keepers make."""

from copy import deepcopy
from dataclasses import dataclass

SHAPES = ("hands", "games", "cards", "grid")
CLUB = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]


@dataclass
class Played:
    date: str
    round: int
    table: int
    players: list
    hands: list
    score: list


def hands_of(chance):
    score, hands = [0, 0], []
    while max(score) < 10:
        seat, result = chance.randrange(4), chance.choice(["made"] * 3 + ["march", "euchred"])
        score[(seat + (result == "euchred")) % 2] += 1 if result == "made" else 2
        hands.append(["NESW"[seat], chance.choice("HSCD"), result])
    return hands


def played(chance, date, round, table, players):
    score = chance.sample([10, chance.randrange(10)], 2)
    return Played(date, round, table, list(players), hands_of(chance), score)


def night(chance, date="", tables=2, rounds=4, first_round=1):
    """Every night has the same labels and the same seating."""
    games = []
    for round in range(first_round, first_round + rounds):
        people = CLUB[: 4 * tables]
        turn = (round - 1) % len(people)
        people = people[turn:] + people[:turn] if tables > 1 else people
        for table in range(tables):
            games.append(played(chance, date, round, table + 1, people[4 * table :][:4]))
    return games


def sheet(games, shape):
    dated = any(game.date for game in games)
    header, rows = globals()[f"_as_{shape}"](games)
    lines = [["date", *header.split()], *rows]
    return "".join(",".join(map(str, line[not dated :])) + "\n" for line in lines)


def _as_hands(games):
    rows = [[g.date, f"{g.round}.{g.table}", *g.players, *h] for g in games for h in g.hands]
    return "game north east south west caller trump result", rows


def _as_games(games):
    rows = [[g.date, 10 * g.round + g.table, *g.players, *g.score] for g in games]
    return "game north east south west ns_score ew_score", rows


def _as_cards(games):
    rows = [
        [g.date, player, g.round, g.table, g.score[seat % 2]]
        for g in games
        for seat, player in enumerate(g.players)
    ]
    return "player round table points", rows


def _as_grid(games):
    rounds = sorted({game.round for game in games})
    cards = {}
    for game in games:
        for seat, player in enumerate(game.players):
            cards.setdefault((game.date, player), {})[game.round] = game.score[seat % 2]
    rows = [[*who, *(card.get(round, "") for round in rounds)] for who, card in cards.items()]
    return " ".join(["player", *(f"R{round}" for round in rounds)]), rows


def change_a_score(games, chance):
    game = chance.choice(games)
    game.score[game.score.index(min(game.score))] = (min(game.score) + 3) % 10
    hand = chance.choice(game.hands)
    hand[0] = {"N": "S", "S": "N", "E": "W", "W": "E"}[hand[0]]


def respell_a_name(games, chance):
    old = chance.choice(chance.choice(games).players)
    new = chance.choice([f"{old} Smith", f"Mc{old}"])
    for game in games:
        game.players = [new if name == old else name for name in game.players]


def insert_a_game(games, chance):
    at = chance.randrange(len(games))
    beside = games[at]
    for game in games:
        game.round += game.date == beside.date and game.round > beside.round
    games.insert(at, played(chance, beside.date, beside.round + 1, 1, beside.players))


def delete_a_game(games, chance):
    games.remove(chance.choice(games))


def renumber(games, chance):
    step = chance.choice([1, 2, 20])
    for game in games:
        game.round += step


def add_dates(games, chance):
    for game in games:
        game.date = game.date or "2025-03-04"


def grow(games, chance):
    last = games[-1]
    tables, latest = max(game.table for game in games), max(game.round for game in games)
    date = last.date and f"{int(last.date[:4]) + 1}-01-07"
    more = night(chance, date, tables, chance.choice([1, 4, 9]), 1 if date else latest + 1)
    games.extend(more)


EDITS = [change_a_score, respell_a_name, insert_a_game, delete_a_game, renumber, add_dates, grow]


def edited(games, edits, chance):
    games = deepcopy(games)
    for edit in edits:
        edit(games, chance)
    return games
