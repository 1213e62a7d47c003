"""Under MicroPython: games played by keys, and what must be found after each press."""

from euchre.game import Game
from euchre_keeper.sim import script
from euchre_keeper.sim.device import Device
from keeper.storage import notation, records
from keeper.storage.archive import Archive
from keeper.storage.store import Store

_LONE_MARCHES = "TL TL BR TR; " * 3 + "wait 1500; "
_FOUR_HANDS = "TL TR TL; TR BR TL; BR BL BL; BL TL BL; "  # 3 points to each side
_SETTING = "choose Settings; choose Brightness; choose {}; UNDO; "
_RULE = "choose House rules; choose Win by two; UNDO; "
_THREE_GAMES = (
    f"{_FOUR_HANDS} UNDO UNDO; choose Redo; BL; {_SETTING.format(2)} {_RULE}"
    "TL TL BR TR; TL TL BR TR; wait 1500; BL TR; wait 1500;"  # The winning hand is undone,
    "TL UNDO UNDO TR; wait 1500; TL;"  # and then a rematch and the winning hand.
    f"{_LONE_MARCHES} BR TL TR; {_FOUR_HANDS} choose New game; TL TL; {_SETTING.format(4)}"
)
_REMATCHES = f"{_LONE_MARCHES} TL;" * 5 + "TL"

# name: (bytes already archived, steps before the cuts begin, steps that are cut)
EVENINGS = {
    "first games": (0, "", f"{_RULE} TL; {_THREE_GAMES}"),
    "whole evening": (1000, "TL", _THREE_GAMES * 4),
    "archive passes 512 bytes": (420, "TL", _REMATCHES),
    "archive passes a block": (4000, "TL", _REMATCHES),
    "next archive file": (8090, "TL", _REMATCHES),
    "points mode": (
        0,
        "choose House rules; choose Entry; choose Points; UNDO; TL",
        "TL BR UNDO TR BL BL; hold BR; BL BL TL; wait 1500; TL;" * 20,
    ),
    "wear levelling": (0, "TL", _FOUR_HANDS * 3),
    "long game": (
        0,
        "choose House rules; choose Play to; choose 45; UNDO; TL;" + _FOUR_HANDS * 8,
        f"{_FOUR_HANDS * 2} {'UNDO ' * 12}; {_FOUR_HANDS} choose New game; TL UNDO;"
        "choose New game; TL TL TL",
    ),
}


def record_of(game):
    return records.pack("G", notation.game_fields(game))


def _facts(game):
    return game and (game.id, game.rules, game.opening, game.entries)


def _chosen(preferences):
    """A hold is counted in a second file, so a cut may leave its hint for one use more."""
    return {name: value for name, value in preferences.items() if not name.endswith("_hints")}


class Moment:
    """What the device has in memory, and the games that it has put behind it."""

    def __init__(self, game, previous, preferences, archived):
        self.game, self.previous, self.preferences = game, previous, preferences
        self.archived = archived

    def matches(self, game, previous, preferences):
        # A device on which nothing is entered yet takes a new id at each power-on.
        first = 0 if self.game.entries or self.previous else 1
        return (
            _facts(game)[first:] == _facts(self.game)[first:]
            and _facts(previous) == _facts(self.previous)
            and _chosen(preferences) == _chosen(self.preferences)
        )

    def then(self, session):
        retired = self.previous and not session.previous and session.game.id != self.previous.id
        archived = self.archived + [record_of(self.previous)] if retired else self.archived
        return Moment(session.game, session.previous, session.preferences, archived)

    def last_game(self):
        """The one that goes to the archive when the table moves on, if any."""
        return self.game if self.game.entries else self.previous


class Table:
    """A device that is switched on, and the Moment that it has reached."""

    def __init__(self, board, files, archived=(), seed=b"seed"):
        self.device = Device(board, files, seed)
        self.device.power_on()
        session = self.device.app.session
        self.moment = Moment(session.game, session.previous, session.preferences, list(archived))

    def play(self, steps):
        """Yields the Moments before and after each step."""
        for step in script.parse(steps.replace(";", "\n")):
            script.run([step], self.device, None, None)
            before, self.moment = self.moment, self.moment.then(self.device.app.session)
            yield before, self.moment

    def do(self, steps):
        for _ in self.play(steps):
            pass


def set_table(name, board, files):
    """A Table that is ready for this evening, and the steps to play on it."""
    size, opening, steps = EVENINGS[name]
    archived = []
    while sum([len(line) for line in archived]) < size:
        archived.append(record_of(Game(f"past{len(archived)}").add("dealer", "N")))
    Archive(files).add(list(archived))
    table = Table(board, files, archived)
    table.do(opening)
    return table, steps


def check_archive(files, expected):
    archive = Archive(files)
    found = []
    for start in archive.starts():
        assert start == len(found), "an archive file has the wrong name"
        found += [line + b"\n" for line in files.lines(f"data/archive/{start:06}")]
    assert found == expected, f"{len(found)} games are archived, for {len(expected)} played"


def load(files, moments):
    """A Store as at power-on, and which of these Moments it has come back to."""
    store = Store(files)
    found = store.load("fresh")
    news = store.take_news()
    assert not news, f"the device says {news}"
    matching = [moment for moment in moments if moment.matches(*found)]
    assert matching, f"the device came back to {notation.game_fields(found[0])}"
    return store, matching[-1]
