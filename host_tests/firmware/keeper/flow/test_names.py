"""Spelling a name, picking one, and removing one."""

import random
import subprocess
import unicodedata

import pytest

from devtools.fonts.accents import LATIN
from host_tests import needs
from host_tests.firmware.keeper.flow.test_players import ALIKE, FOUR, SEAT_THEM, with_names
from host_tests.rig import QUICK_GAME
from keeper import alphabet, names
from keeper.flow.menus.picker import everyone, picker
from keeper.render.font import font
from keeper.storage import roster
from keeper.storage.roster import Roster

ADD = "choose Players; choose Add a name"
ANNA = "TL TL TL  TR TR TR  TR TR TR  TL TL TL"
BO = "TL TL TR  TR TR BR"
CLUB = ["Ada", "Bo", "Cy", "Dan", "Di", "Émile", "Flo", "Gus", "Hal", "Ivy", "Jo", "Zoë"]
REMOVE_BO = "choose Players; choose Remove a player; press Bo; press Yes; UNDO"
BOARDS = ["oled", "display-2.8"]


def briskly(device, keys):
    chip = device.device.chip
    for key in keys.split():
        pin = device.device.key_pins[key]
        chip.schedule(chip.us, pin, True)
        chip.schedule(chip.us + 60_000, pin, False)
        device.device.run(150)


def labels(device, steps=""):
    return list(device.see(steps, "keys").values())


@pytest.mark.parametrize("board", BOARDS)
def test_anna_typed_briskly_is_anna(rig, board):
    device = rig(board)
    device.do(ADD)
    briskly(device, ANNA)
    assert device.see("", "text") == ["Name", "Anna_"]


def test_a_double_tap_into_or_out_of_spelling_is_one_tap(rig):
    device = rig()
    assert labels(device, "choose Players; double TR") == ["A-I", "J-R", "S-Z", "Done…"]
    assert device.see(f"{ANNA} BL; double TR", "screen") == "menu"


@pytest.mark.parametrize("board", BOARDS)
def test_undo_takes_back_each_press_of_a_name(rig, board):
    device = rig(board)
    device.do(ADD)
    presses = f"{ANNA} BL BR BR TL TR BL".split()
    before = []
    for key in presses:
        before.append(device.see("", "text", "keys"))
        device.do(key)
    assert [device.see("UNDO", "text", "keys") for _ in presses] == before[::-1]
    assert device.see("UNDO", "screen") == "start"


def test_a_name_that_is_taken_is_refused_and_can_be_mended(tmp_path):
    device = with_names(tmp_path, FOUR)
    assert device.see(f"{ADD}; {BO} BL TR", "notice") == "That name is taken"
    device.do("BL TL TL TR BL TR")
    assert device.app.session.roster.short_name(5) == "Bob"


def test_a_removed_players_name_says_whose_it_is(tmp_path):
    device = with_names(tmp_path, FOUR)
    rename = f"choose Players; choose Rename a player; press Cy; BL TL BL TL {BO} BL TR"
    said = device.see(f"{REMOVE_BO}; {rename}", "notice")
    assert said == "That name is taken / by a removed player"
    assert device.see(f"MENU; {ADD}; {BO} BL TR", "notice") == "Added back: Bo / Record kept"
    assert device.app.session.roster.numbers() == [1, 2, 3, 4]


def test_each_letter_of_the_fonts_sorts_as_its_plain_letter_and_has_its_lower_case():
    for letter in LATIN:
        plain = unicodedata.normalize("NFD", letter)[0].lower()
        assert alphabet.lower(letter) == letter.lower()[0]
        assert alphabet.folded(letter).isascii()
        assert alphabet.folded(letter).isalpha()
        assert alphabet.folded(letter) == plain or not plain.isascii()
    assert alphabet.folded("ÆŒĲÞßØŁĐ") == "aeoeijthssold"


def test_micropython_ignores_accents_and_case_in_the_order_and_case_in_who_is_who():
    people = ["Zoë", "Émile", "ed", "Łucja", "Eve", "Ștefan", "Øyvind", "Ma", "ZOË"]
    program = (
        "from keeper import names; from keeper.storage.roster import Roster;"
        f"club = names.add(Roster(), {people}); print(*map(club.short_name, club.numbers()))"
    )
    environment = {"MICROPYPATH": str(needs.ROOT / "firmware")}
    printed = subprocess.check_output([needs.micropython(), "-c", program], env=environment)
    assert printed.decode() == "ed Émile Eve Łucja Ma Øyvind Ștefan Zoë\n"


def test_the_picker_shows_ranges_that_say_which_side_of_a_letter_a_name_is(tmp_path):
    device = with_names(tmp_path, CLUB)
    assert labels(device, "choose Players; choose Seat everyone") == ["A-C", "D-É", "F-H", "I-Z"]
    assert labels(device, "MENU; choose Players; choose East") == ["A-Da", "Di-G", "H-Z", "(none)"]


def tick(device, *people):
    here = tuple(CLUB.index(name) + 1 for name in people)
    device.app.session = device.app.session.but(here=here)
    device.app.say(())


def test_tonights_players_come_first_and_the_rest_are_behind_one_key(tmp_path):
    device = with_names(tmp_path, CLUB)
    tick(device, "Zoë", "Bo", "Émile", "Jo")
    assert labels(device, "choose Players; choose Seat everyone") == ["B-É", "Jo", "Zoë", "Others…"]
    assert labels(device, "press Jo") == ["Bo", "Émile", "Zoë", "Others…"]
    assert labels(device, "press Zoë; press Others…") == ["A-C", "D", "F-G", "H-I"]
    seated = device.see("press D; press Di; press Bo", "players")
    assert seated == ["Jo", "Zoë", "Di", "Bo"]


@pytest.mark.parametrize("count", range(len(CLUB) + 1))
def test_one_way_leads_to_each_player_however_many_are_here(tmp_path, count):
    def reached(session):
        if not session.pages:
            return [session.errand]
        keys = session.pages[-1](session).keys
        return [player for key in keys if key.action for player in reached(key.action())]

    device = with_names(tmp_path, CLUB)
    tick(device, *random.Random(count).sample(CLUB, count))
    session = device.app.session
    page = picker("Who?", everyone(session) + [0], lambda session, n: session.but(errand=n))
    assert sorted(reached(session.open(page))) == list(range(len(CLUB) + 1))


def test_undo_in_the_picker_takes_back_one_press_even_to_the_seat_before(tmp_path):
    device = with_names(tmp_path, CLUB)
    first = device.see("choose Players; choose Seat everyone", "text", "keys")
    second = device.see("press D-É", "text", "keys")
    assert device.see("press Di", "text")[0] == "Who sits East?"
    assert [device.see("UNDO", "text", "keys") for _ in range(2)] == [second, first]


def test_the_map_marks_the_seat_that_is_asked_for_and_those_already_taken(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.app.session = device.app.session.enter("corner", "E")
    device.app.say(())
    device.do("choose Players; choose Seat everyone; press Di; press Bo")
    assert [initial for initial, _ in device.app.view.seats] == ["B", "?", "W", "D"]
    assert device.app.view.asked == 1


def test_the_pickers_labels_differ_and_fit_whatever_the_names(tmp_path):
    alike = ALIKE + ["Wmmmma", "Wmmmmb", "Wmmc", "Wmmd", "Mmma", "Mmmb", "Mmw", "Wwwa", "Wwwb"]
    for count in range(5, len(alike) + 1):
        device = with_names(tmp_path / str(count), random.Random(count).sample(alike, count))
        shown = [label for label in labels(device, "choose Players; choose North") if label]
        assert len(set(shown)) == len(shown)
        assert max(map(font("text9").width, shown)) <= 61


def test_remove_asks_first(tmp_path):
    device = with_names(tmp_path, FOUR)
    asked = device.see("choose Players; choose Remove a player; press Bo", "text")
    assert asked[0] == "Remove Bo?"
    device.do("press No")
    assert device.app.session.roster.count() == 4


@pytest.mark.parametrize(
    "begin",
    [
        "press Rematch",
        "press New game",
        "choose New game",
        "choose Players; press Next game",
        "cut; press Rematch; UNDO; choose Redo",
    ],
)
def test_a_player_removed_in_mid_game_finishes_it_and_has_no_seat_in_the_next(tmp_path, begin):
    device = with_names(tmp_path, FOUR)
    device.do(f"{SEAT_THEM}; TL; {REMOVE_BO}; {QUICK_GAME.removeprefix('TL;')}")
    assert device.see("", "screen", "players") == ("over", ["Ada", "Cy", "Bo", "Di"])
    assert device.see(begin, "players") == ["Ada", "Cy", None, "Di"]
    assert device.game.state.series == (1, 1, 0, 0, 0)


def test_erasing_past_games_frees_a_removed_players_seat_too(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.do(f"{SEAT_THEM}; TL; {REMOVE_BO}; {QUICK_GAME.removeprefix('TL;')}")
    device.do("choose Settings; choose Erase past games")
    assert device.see("press Erase", "players") == ["Ada", "Cy", None, "Di"]


def test_removing_a_player_between_legs_keeps_the_series_and_the_match(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.app.change_settings({"legs": 3})
    device.do(f"{SEAT_THEM}; {QUICK_GAME}; press Next leg; {REMOVE_BO}; cut")
    assert device.see("", "players", "legs") == (["Ada", "Cy", None, "Di"], [1, 0])
    assert device.game.state.series == (1, 1, 0, 0, 0)


def test_a_player_removed_from_a_computer_has_no_seat_in_a_game_not_yet_begun(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.do(SEAT_THEM)
    device.files.write(roster.ROSTER_FILE, roster.encode(names.remove(device.app.store.roster, 2)))
    assert device.see("cut", "players") == ["Ada", "Cy", None, "Di"]


def test_a_released_rosters_removed_players_pass_for_nobody_else():
    released = Roster(("1:Chris:Chris", "2::Christine", "3::Al", "4:Al:Al\u00a0Montgomery"))
    assert [released.short_name(n) for n in (1, 2, 3, 4)] == ["Chris", "Christine", "Al#3", "Al"]


def test_no_two_players_share_a_short_name_whoever_is_removed():
    chance = random.Random(13)
    people = ALIKE + ["Christine", "Christina", "Chris Montgomery", "Christopher Bell", "C Bell"]
    for _ in range(100):
        club = names.add(Roster(), people)
        for number in chance.sample(range(1, len(people) + 1), chance.randrange(len(people))):
            club = names.remove(club, number)
        shorts = {club.short_name(number): name for number, _, name in club.players()}
        assert len(shorts) == len(people)
        assert all(short == name or short not in people for short, name in shorts.items())
        assert max(map(font("text9").width, shorts)) <= 48


@pytest.fixture
def between_legs(tmp_path):
    device = with_names(tmp_path, FOUR)
    device.app.change_settings({"legs": 3})
    device.do(f"{SEAT_THEM}; {QUICK_GAME}")
    return device


def test_players_next_game_between_legs_keeps_the_match(between_legs):
    assert between_legs.see("choose Players; press Next game", "legs") == [1, 0]
    swapped = between_legs.see("choose North; press Ada…; press Bo", "players", "legs")
    assert swapped == (["Bo", "Cy", "Ada", "Di"], [1, 0])


@pytest.mark.parametrize(
    "change",
    [
        "choose East; TL; press Bo",
        "choose No names",
        "choose Seat everyone; press Ada; press Bo; press Cy",
    ],
)
def test_seats_that_would_lose_the_match_are_asked_about(between_legs, change):
    between_legs.do("choose Players; press Next game")
    assert between_legs.see(f"{change}; press No", "legs") == [1, 0]
    assert between_legs.see(f"{change}; press Yes", "legs") == [0, 0]


@pytest.mark.parametrize("how", ["press New game", "choose New game"])
def test_new_game_between_legs_asks_before_it_abandons_the_match(between_legs, how):
    assert between_legs.see(how, "text") == ["Start a new game?", "Legs 1-0 go to 0."]
    assert between_legs.see("press No", "screen", "legs") == ("over", [1, 0])
    assert between_legs.see(f"wait 1500; {how}; press Yes", "legs") == [0, 0]
    assert between_legs.see("UNDO", "legs") == [1, 0]
