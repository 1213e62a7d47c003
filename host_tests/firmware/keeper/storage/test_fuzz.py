"""Seeded damage to stored records, with wrong checksums and with right ones."""

import random
from binascii import crc32
from contextlib import suppress

import pytest

from euchre import Game, make_rules
from euchre_keeper.transfer.folder import Folder
from host_tests.rig import Rig
from keeper import names, preferences
from keeper.hardware.boards import BOARDS
from keeper.storage import current, notation, records, roster, settings
from keeper.storage.archive import Archive
from keeper.storage.store import Store

RULES = make_rules(
    {"target": 21, "canadian_loner": "on", "defend_alone": "always", "super_euchre": "on"}
)
ENTRIES = notation.read_entries(
    ["cStsonarm", "cNthfErezn"]
    + ["ip", "u", "gW", "p0,2", "mE,1,0", "j-1,3", "Rmisdeal,next", "dS", "CW"]
    + ["O0", "cEtcrM", "O1", "X", "S2", "P1,2,0,4", "T2,1,1,1,1", "L0,0", "cWtd"]
)
GAME = Game("0123456789abcdef", RULES, (("corner", "E"), ("dealer", "N")), ENTRIES)
OTHERS = [
    notation.read_game(text.split())
    for text in (
        "1 game=british / dN B thrM",
        "2 game=bid P1,2,3,4 / dN cEb4 tLk3 cWbmoon tsk6",
        "3 hands=4 / dN p0,2 s5,2,3,4 K0 p1,0 V0 e nhands,8",
        "4 game=british / dN cNthFE",
        "5 hands=2 P1,2,3,4 Dab12,2026-03-06,3,2,517,0,3 / dN p0,2 p1,0",
    )
]
ARCHIVED = records.pack("G", notation.game_fields(GAME))
FILES = {
    "data/game": current.encode(GAME, GAME, [ARCHIVED]),
    "data/settings": settings.encode(preferences.defaults() | {"brightness": 2}, RULES),
    "data/archive/000000": ARCHIVED
    + b"".join(records.pack("G", notation.game_fields(g)) for g in OTHERS),
    "data/players": roster.encode(names.add(roster.Roster(), ["Zoë", "Al B", "Cy", "Di"])),
}
PIECES = [
    piece.encode()
    for piece in [
        *notation.KINDS.values(),
        *notation.WORDS.values(),
        *"NESWGUH019 ,=/-\t\r\0é²٣",
        *["", "-1", "--1", "999", "9" * 30, "H1", "E1", "G1", "U1", "S1", "R1", "game=", "hands=1"],
        *["Rgame,euchre", "Rtarget,5", "Rentry,points", "Rhands,1", "j999,-999", "hold=off"],
    ]
] + [b"\xff", b"\xc3"]


def mutate(rng, data):
    for _ in range(rng.choice([1, 1, 2, 4])):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 1, 2, 6, len(data)])
        copied = data[rng.randrange(len(data) + 1) :][: rng.randrange(12)]
        middle = rng.choice([rng.choice(PIECES), rng.choice(PIECES), copied, rng.randbytes(1)])
        data = data[:start] + middle + data[end:]
    return data


def forge(rng, line):
    """A changed record whose checksum is right."""
    body = mutate(rng, line.rstrip()[:-9])
    return body + b" %08x\n" % crc32(body)


def spoil(rng, data):
    if rng.random() < 0.2:
        return mutate(rng, data)
    lines = data.splitlines(keepends=True)
    at = rng.randrange(len(lines))
    if rng.random() < 0.2:
        lines[at : at + 1] = rng.choices(lines, k=rng.randrange(3))
    else:
        lines[at] = forge(rng, lines[at])
    return b"".join(lines)


def spoiled(data, count):
    rng = random.Random(1)
    return [spoil(rng, data) for _ in range(count)]


def spoiled_folders(tmp_path, count):
    rng = random.Random(2)
    for number in range(count):
        name = rng.choice([*FILES, "data/game", "data/game"])
        contents = FILES | {name: spoil(rng, FILES[name])}
        for each, data in contents.items():
            path = tmp_path / str(number) / each
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        yield Folder(tmp_path / str(number)), contents


def test_the_games_that_are_fuzzed_have_every_kind_of_entry():
    kinds = {entry[0] for game in [GAME, *OTHERS] for entry in game.opening + game.entries}
    assert kinds == set(notation.KINDS)


def test_no_flipped_bit_or_lost_end_gets_past_the_checksum():
    line = ARCHIVED.rstrip()
    number = int.from_bytes(line, "big")
    flipped = [(number ^ 1 << bit).to_bytes(len(line), "big") for bit in range(8 * len(line))]
    for damaged in flipped + [line[:end] for end in range(len(line))]:
        with pytest.raises(ValueError, match="checksum"):
            records.unpack(damaged)


def test_a_record_is_refused_with_a_value_error_or_is_a_game_that_can_be_stored_again():
    games = []
    for line in spoiled(ARCHIVED, 6000):
        with suppress(ValueError):
            games.append(notation.read_game(records.unpack(line)[1]))
    assert 300 < len(games) < 3000
    for game in games:
        again = notation.read_game(records.unpack(records.pack("G", notation.game_fields(game)))[1])
        assert (again.id, again.rules, again.entries) == (game.id, game.rules, game.entries)


def test_whatever_is_kept_of_a_game_file_is_whole_when_saved_again():
    for data in spoiled(FILES["data/game"], 3000):
        found = current.decode(data.split(b"\n")[:-1], Game("blank"))
        saved = current.encode(found.game, found.previous, found.waiting)
        again = current.decode(saved.split(b"\n")[:-1])
        assert not again.damaged, data
        assert (again.game.entries, again.waiting) == (found.game.entries, found.waiting)


def test_a_game_file_with_a_wrong_checksum_is_always_reported():
    rng = random.Random(3)
    whole = FILES["data/game"]
    for _ in range(1000):
        data = mutate(rng, whole)
        found = current.decode(data.split(b"\n"), Game("blank"))
        assert found.damaged or found.game.entries == GAME.entries, data
        kept = found.game.entries
        assert found.game.id == "blank" or kept == GAME.entries[: len(kept)], data


def test_any_settings_file_gives_settings_that_are_allowed():
    for data in spoiled(FILES["data/settings"], 4000):
        chosen, rules, _ = settings.decode(data.split(b"\n")[:-1])
        assert chosen.keys() == preferences.PREFERENCES.keys()
        assert all(chosen[name] in preferences.PREFERENCES[name][1] for name in chosen), data
        assert make_rules(rules) == rules


def test_a_spoiled_archive_takes_the_next_game_and_loses_no_byte(tmp_path):
    line = records.pack("G", notation.game_fields(Game("next")))
    for number, data in enumerate(spoiled(ARCHIVED * 3, 400)):
        files = Folder(tmp_path / str(number))
        files.write("data/archive/000000", data)
        archive = Archive(files)
        archive.add([line])
        assert files.read("data/archive/000000").startswith(data)
        lines = [each for _, each in archive.read(0, archive.count())]
        assert (lines[-1], lines.count(line[:-1])) == (line[:-1], 1), data


def test_the_store_keeps_a_copy_of_any_file_that_it_calls_damaged(tmp_path):
    for files, contents in spoiled_folders(tmp_path, 400):
        store = Store(files)
        found = store.load("fresh")
        news = store.take_news()
        store.save(*found)
        for name, message in [("game", "Saved game"), ("settings", "Settings file")]:
            kept = contents[f"data/{name}"] if f"{message} damaged" in news else None
            assert files.read(f"data/{name}.damaged1") == kept
        store = Store(files)
        assert store.load("fresh")[0].entries == found[0].entries
        assert store.take_news() == ()


@pytest.mark.parametrize("board", BOARDS)
def test_the_device_boots_and_takes_presses_whatever_its_files_hold(board, tmp_path):
    for files, _ in spoiled_folders(tmp_path, 60 if board == "oled" else 8):
        device = Rig(None, board, files=files)
        device.do("TL UNDO UNDO TR")
        entries = device.game.entries
        assert "damaged" not in device.see("cut", "notice")
        assert device.game.entries == entries
