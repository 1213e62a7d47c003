import os
import random

import pytest

from benchmarks.long_game import neck_and_neck
from euchre import Game, games, state
from euchre.game import MAX_ENTRIES
from euchre.rules import setting_of
from euchre_keeper.transfer.folder import Folder
from host_tests.rig import Rig
from keeper import preferences
from keeper.storage import current, notation, records
from keeper.storage.files import LONGEST_LINE
from keeper.storage.store import Store


@pytest.mark.parametrize("entry", ["full", "points"])
def test_the_longest_game_is_read_back_as_current_previous_and_archived(entry, tmp_path):
    game, files = neck_and_neck(entry, MAX_ENTRIES), Folder(tmp_path)
    store = Store(files)
    store.retire(game)
    store.save(game, game, preferences.defaults())
    store = Store(files)
    found = [*store.load("fresh")[:2], store.archived_game(0)]
    assert [each.entries for each in found] == [game.entries] * 3
    assert store.take_news() == ()
    for each in (game, *found):  # what lets it fit a Pico
        assert len(set(map(id, each.entries))) == len(set(game.entries))


def test_a_long_record_has_the_fields_that_were_packed():
    for count in range(75, 250):
        fields = [f"é{number % 13}" * (number % 3) for number in range(count)]
        assert records.unpack(records.pack("G", [*fields, "end"]))[1] == [*fields, "end"]


def test_a_long_game_that_has_not_changed_is_not_written_again(tmp_path):
    files = Folder(tmp_path)
    Store(files).save(neck_and_neck("full", 500), Game("last"), preferences.defaults())
    written = [path for path in tmp_path.rglob("*") if path.is_file()]
    for path in written:
        os.utime(path, (0, 0))
    store = Store(files)
    store.save(*store.load("fresh"))
    assert {path.stat().st_mtime for path in written} == {0}


def test_every_screen_that_reads_hands_shows_the_same_when_they_are_packed(tmp_path, monkeypatch):
    steps = (
        "wait 9000; choose Summary; shot summary; TR; choose Remove it; shot removed; UNDO; "
        "TL; wait 3000; shot over; choose Records; choose Past games; press Hands; shot past"
    )

    def pictures(folder):
        files = Folder(tmp_path / folder)
        files.write("data/game", current.encode(neck_and_neck("points", 61), None, []))
        device = Rig(None, "display-2.8", files=files)
        device.do(steps)
        return type(device.game.state.hands), device.pictures

    plain, loose = pictures("loose")
    monkeypatch.setattr(state, "_MOST_LOOSE_HANDS", 40)
    kind, packed = pictures("packed")
    assert kind is not plain
    assert packed == loose


def longest_of(kinds, chance):
    """As many entries as a game holds, of the longest kinds that the menus can make."""
    name = chance.choice(games.GAMES)
    game = Game("longest", {"game": name}).add("dealer", "N")
    variant = game.state.variant
    settings = [each for each in variant.settings if each not in (*variant.fixed, "hands")]
    while len(game.entries) < MAX_ENTRIES:
        kind = chance.choice(kinds)
        if kind == "rule":
            rule = chance.choice(settings)
            allowed = variant.allowed.get(rule) or setting_of(variant, rule)[1]
            game = game.with_rule(rule, chance.choice(allowed))
        elif kind == "players":
            game = game.arrange("players", *chance.sample(range(100, 999), 4))
        else:
            game = game.add("adjust", *[-chance.randrange(200) for _ in game.state.sides])
    return game


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kinds", [["rule"], ["players"], ["rule", "players", "adjust"]])
def test_whatever_the_device_can_write_it_can_read(kinds, seed, tmp_path):
    game, files = longest_of(kinds, random.Random(seed)), Folder(tmp_path)
    store = Store(files)
    store.retire(game)
    store.retire(game.rematch("short"))
    store.save(game, game, preferences.defaults())
    store = Store(files)
    found = [*store.load("fresh")[:2], store.archived_game(0)]
    assert [each.entries for each in found] == [game.entries] * 3
    assert (store.take_news(), store.count_archived()) == ((), 2)


def test_a_line_has_room_for_a_game_of_the_longest_rule_written_out_every_time():
    longest = max(
        len(notation.entry_fields((("next_rule", name, value),))[0])
        for variant in games.every()
        for name in variant.settings
        for value in setting_of(variant, name)[1]
    )
    assert (MAX_ENTRIES + 50) * (longest + 1) < LONGEST_LINE  # 50 for the head


def test_900_changes_of_rule_survive_new_game_and_a_power_cut_in_a_short_line(rig):
    device = rig()
    changes = [("rule", "stick_the_dealer", value) for value in ("off", "on") * 450]
    game = Game("long", None, (), (("dealer", "N"), *changes))
    device.files.write("data/game", current.encode(game, None, []))
    assert "damaged" not in device.see("cut; choose New game; press Yes; cut", "notice")
    assert device.files.size("data/game") < 4000
    device.do("UNDO")
    assert device.game.entries == game.entries


def test_undo_reaches_a_full_game_whose_rules_have_since_changed(rig):
    device = rig()
    game = Game("full", None, (), (("dealer", "N"),) * (MAX_ENTRIES - 1)).add("adjust", 10, 0)
    device.files.write("data/game", current.encode(Game("next", {"target": 7}), game, []))
    assert device.see("cut; UNDO", "id", "screen") == ("full", "over")
