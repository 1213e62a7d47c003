"""Taps, holds, the shortcuts and the settled view, through the pins."""

import random

import pytest

from euchre.games import GAMES
from euchre_keeper.errors import UserError
from host_tests.rig import QUICK_GAME, Rig
from keeper import names
from keeper.flow.view import KEY_NAMES, longest
from keeper.preferences import HOLD_MS

BOARDS = ("oled", "display-2.8")  # with keys for Undo and Menu, and without
CORNERS = KEY_NAMES[:4]
IN_PLAY = "TL TL TL"


def press(device, key, down_ms, up_ms):
    device.device.set_key(key, True)
    device.device.run(down_ms)
    device.device.set_key(key, False)
    device.device.run(up_ms)


def record(game):
    return game.rules, game.opening, game.entries


def named(device):
    session = device.app.session
    session = session.but(roster=names.add(session.roster, ["Ann", "Bo", "Cy", "Di"], 1))
    device.app.session = session.arrange("players", 1, 2, 3, 4)
    device.app.say(())
    return device


@pytest.mark.parametrize("hold", ["normal", "longest"])
@pytest.mark.parametrize(
    ("share", "offset", "screen"),
    [(0.5, -1, "deal"), (0.5, 0, "play"), (1, -1, "play"), (1, 0, "trump"), (2, 0, "trump")],
)
def test_a_press_is_a_tap_then_nothing_then_one_hold(rig, hold, share, offset, screen):
    ms = int(HOLD_MS[hold] * share) + offset
    assert rig("display-2.8", hold=hold).see(f"{IN_PLAY}; lean TL {ms}", "screen") == screen


@pytest.mark.parametrize(
    ("entry", "steps", "notice"),
    [
        ("full", f"{IN_PLAY}; lean TL 850", "Quick tap: Made +1 / Hold longer: Undo"),
        ("full", f"{IN_PLAY}; lean TR 850", "Quick tap: March +2 / Hold longer: Menu"),
        ("points", "TL; lean BL 850", "Quick tap: N+S +2 / Hold longer: N+S +4"),
    ],
)
def test_letting_go_early_scores_nothing_and_says_how_to_tap_and_hold(rig, entry, steps, notice):
    assert rig("display-2.8", entry=entry).see(steps, "score", "notice") == ([0, 0], notice)


def test_a_key_with_no_hold_is_a_tap_however_long_it_is_down(rig):
    assert rig().see(f"{IN_PLAY}; lean BL 3000", "score") == [0, 2]


def test_with_holds_off_the_top_keys_are_plain_and_unmarked(rig):
    device = rig(hold="off")
    assert device.see(f"{IN_PLAY}; lean TR 850", "score") == [2, 0]
    assert device.app.view.holds == ()


@pytest.mark.parametrize("step", ["lean", "lean TL", "lean TL 0", "lean 850 TL", "lean TL 1.5"])
def test_a_lean_needs_a_corner_and_a_whole_time(rig, step):
    with pytest.raises(UserError, match="line 1"):
        rig().do(step)


@pytest.mark.parametrize(
    ("settings", "steps", "top", "bottom"),
    [
        ({}, "", "Score only", "Players"),
        ({"entry": "points"}, "", "Full record", "Players"),
        ({"game": "cutthroat"}, "", "Game", "Players"),
        ({}, "TL", "All passed", "Missed hand"),
        ({"game": "cutthroat"}, "TL", "All passed", "Misdeal"),
        ({"game": "british"}, "TL", "All passed", "Benny turned up"),
        ({}, "TL TL", "Skip trump", "Misdeal"),
        ({}, IN_PLAY, "Summary", "Missed hand"),
        ({"defend_alone": "always"}, IN_PLAY, "Summary", "Defend alone"),
        ({}, f"{IN_PLAY} TL; choose Summary; TR TR", "All passed", "Cancel correction"),
        ({}, QUICK_GAME, "Switch partners", "Tonight"),
    ],
)
def test_the_shortcuts_offer_the_likeliest_items(rig, settings, steps, top, bottom):
    keys = {"TL": top, "TR": "Back", "BR": "More…", "BL": bottom}
    assert rig(**settings).see(f"{steps}; hold TR", "screen", "keys") == ("shortcuts", keys)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("half_turn", ["off", "on"])
def test_menu_goes_on_to_the_list_even_from_the_shortcuts(rig, board, half_turn):
    device = rig(board, half_turn=half_turn)
    assert device.see("MENU", "selected") == "Players"
    top_right = "BL" if half_turn == "on" else "TR"
    assert device.see(f"hold {top_right}; MENU", "selected") == "Players"


@pytest.mark.parametrize("gap_ms", [60, 400])
@pytest.mark.parametrize("game", GAMES)
def test_a_long_press_and_two_taps_of_top_right_end_as_one_tap_would(tmp_path, game, gap_ms):
    slow, neat = [Rig(tmp_path / name, "display-2.8", game=game) for name in ("slow", "neat")]
    chance = random.Random(game)
    for _ in range(20):
        for down_ms in (chance.randrange(1200, 3000), 50, 50):
            press(slow, "TR", down_ms, gap_ms)
        neat.do("TR")
        aside = {"notice": None, "id": None}  # A game's id is drawn at random.
        assert slow.do("wait 1500") | aside == neat.do("wait 1500") | aside
        steps = " ".join(chance.choices(CORNERS, k=chance.randrange(4))) + "; wait 1500"
        slow.do(steps)
        neat.do(steps)


def test_the_guard_after_a_win_does_not_swallow_the_taps_after_a_long_press(rig):
    device = rig("display-2.8", target=5)
    device.do("TL; TL TL BR TR; TL TL")
    press(device, "TL", 40, 30)
    for down_ms in (1210, 40, 40):
        press(device, "TR", down_ms, 30)
    assert device.see("", "winner", "screen") == ("NS", "menu")


def test_score_only_is_one_shortcut_from_the_start_and_so_is_the_way_back(rig):
    device = rig("display-2.8")
    assert device.see("hold TR; press Score only; TL BL", "score") == [2, 0]
    assert device.see("UNDO UNDO; hold TR; press Full record; TL BR", "screen") == "trump"


def test_switch_partners_seats_the_next_game_and_says_who_swaps_until_a_press(rig):
    device = named(rig())
    device.do(f"{QUICK_GAME}; hold TR; press Switch partners")
    shown = device.see("wait 60000", "screen", "players", "notice")
    assert shown == ("start", ["Ann", "Bo", "Di", "Cy"], "Swap: Cy, Di")
    device.app.say(("Battery low",))
    assert device.see("wait 5000", "notice") == "Swap: Cy, Di"
    assert device.see("TL; wait 3000", "notice") is None
    assert [game.state.players for game in device.archived()] == [(1, 2, 3, 4)]


def test_switch_partners_without_names_leads_to_naming_them(rig):
    assert rig().see(f"{QUICK_GAME}; hold TR; TL", "selected") == "Add a name"


def test_tonight_shows_the_series(rig):
    assert rig().see(f"{QUICK_GAME}; hold TR; BL", "rows")[0] == ["N+S", "1 of 1"]


@pytest.mark.parametrize(
    ("setting", "at_once", "later"),
    [("after_a_while", False, True), ("always", True, True), ("never", False, False)],
)
@pytest.mark.parametrize("steps", ["TL", IN_PLAY])
def test_deal_and_play_settle_as_the_setting_says(rig, steps, setting, at_once, later):
    device = rig(settled_view=setting)
    assert device.see(f"{steps}; wait 8000", "settled") == at_once
    assert device.see("wait 3000", "settled") == later


def test_a_press_on_a_settled_screen_acts_at_once(rig):
    assert rig().see(f"{IN_PLAY}; wait 12000; BR", "alone", "settled") == (True, False)


@pytest.mark.parametrize(
    "steps", ["", "TL TL", "TL TL UNDO", f"{IN_PLAY} TL; choose Summary; TR TR"]
)
def test_other_screens_notices_and_corrections_do_not_settle(rig, steps):
    assert not rig(settled_view="always").see(steps, "settled")


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", GAMES)
def test_sloppy_fingers_enter_only_what_the_screen_offered_for_that_key(rig, board, game):
    chance = random.Random(f"{board} {game}")
    can_score_only = game in ("euchre", "british") and board == "oled"
    device = rig(board, game=game, **({"entry": "points"} if can_score_only else {}))
    key, since_last, done = "TL", 9999, {"tap": 0, "nothing": 0, "hold": 0}
    for _ in range(200):
        key = key if chance.random() < 0.3 else chance.choice(CORNERS)
        down_ms = chance.choice([chance.randrange(40, 600)] * 3 + [chance.randrange(600, 3001)])
        session, view = device.app.session, device.app.view
        corner = device.app.corner(CORNERS.index(key))
        offer, hold_ms = view.keys[corner], HOLD_MS[session.preferences["hold"]]
        has_hold = offer.hold or corner == 0 or (corner == 1 and view.screen != "shortcuts")
        before = session.game
        if offer.label == "Select" and longest(view.rows[view.cursor][0]) == "Self-test":
            continue
        if not has_hold or down_ms < hold_ms / 2:
            kind, allowed = "tap", [offer.action().game if offer.action else before]
            if since_last + down_ms < 300 or view.screen == "over":
                allowed.append(before)  # A guard may drop it.
        elif down_ms < hold_ms or corner == 1:
            kind, allowed = "nothing", [before]
        elif corner == 0:
            undone = before.undo() if before.entries else session.previous or before
            kind, allowed = "hold", [before if session.pages else undone]
        else:
            kind, allowed = "hold", [offer.hold[1]().game]
        since_last = chance.choice([40, 120, 500, 2000] * 3 + [12_000])
        press(device, key, down_ms, since_last)
        assert record(device.game) in [record(each) for each in allowed], (key, down_ms, kind)
        done[kind] += kind == "nothing" or record(device.game) != record(before)
    assert all(done.values()), done


def test_a_list_gives_the_advice_between_its_bottom_keys(rig):
    shown = rig().see("MENU; lean TR 850", "selected", "text")
    assert shown == ("Players", ["Menu", "Quick tap: Select"])
