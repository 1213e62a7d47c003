import random

import pytest
from PIL import Image, ImageChops

from devtools.fonts import drawn
from devtools.fonts.__main__ import drawn_here
from euchre.games import GAMES
from euchre_keeper.sim.pictures import picture
from host_tests import needs
from host_tests.record_screens import BOARDS, PICTURES, SCRIPTS, shoot
from keeper import names
from keeper.flow import controls, history, menus
from keeper.flow.view import BL, MENU, TR
from keeper.render import font
from keeper.render.screen import Screen
from keeper.storage import draw
from keeper.storage.roster import Roster, encode


@pytest.fixture(autouse=True)
def _every_picture_is_checked(monkeypatch):
    """In this file no picture may have text cut short, a missing glyph, or tiles that collide."""
    prepare, fit, glyph = Screen.prepare, font.Font.fit, font.Font._entry

    def checked_prepare(screen, view):
        prepare(screen, view)
        size = screen._display.size
        boxes = [tile[0] for tile in screen._painted]
        for index, (x, y, width, height) in enumerate(boxes):
            assert 0 <= x <= size[0] - width, screen._painted[index]
            assert 0 <= y <= size[1] - height, screen._painted[index]
            for other, (left, top, across, down) in enumerate(boxes[:index]):
                apart = (
                    x >= left + across or left >= x + width or y >= top + down or top >= y + height
                )
                assert apart, (screen._painted[index], screen._painted[other])

    def checked_fit(face, text, room):
        wording = fit(face, text, room)
        assert wording in ((text,) if isinstance(text, str) else text), (text, room)
        return wording

    def checked_glyph(face, code):
        assert face.has(chr(code))
        return glyph(face, code)

    monkeypatch.setattr(Screen, "prepare", checked_prepare)
    monkeypatch.setattr(font.Font, "fit", checked_fit)
    monkeypatch.setattr(font.Font, "_entry", checked_glyph)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_every_screen_looks_like_its_committed_picture(script, board, tmp_path):
    for name, image in shoot(script, board, tmp_path).pictures.items():
        expected = Image.open(PICTURES / board / f"{name}.png").convert("RGB")
        assert not ImageChops.difference(image, expected).getbbox(), f"{name}: see `make pictures`"


@pytest.mark.parametrize("board", BOARDS)
def test_nothing_is_clipped_or_overlaps_at_any_score(rig, board):
    device = rig(board, target=99, win_by_two="on")
    device.do("TL TR TR BR TR")
    start = device.app.session
    for score in [*range(4, 112), 188, 199]:
        level = start.enter("adjust", score, score - 4)
        playing = level.enter("call", "W").enter("trump", "clubs").enter("alone")
        for session in (level, playing, playing.enter("result", "march")):
            device.app._screen.prepare(device.app._outcome(session).view)
        assert playing.game.state.score == (score, score)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("seed", range(4))
def test_repainting_only_what_changed_gives_the_same_picture_as_a_fresh_start(rig, board, seed):
    chance, device = random.Random(seed), rig(board)
    steps = ["TL", "TR", "TR", "BR", "BL", "BL", "BL BL BL", "MENU", "UNDO", "MENU TL TL TL TR"]
    for _ in range(6):
        device.do(";".join(chance.choices(steps, k=20)) + "; MENU BR; wait 30000")
        patched = picture(device.device.panel)
        device.do("cut; wait 30000")
        assert picture(device.device.panel) == patched


@pytest.mark.parametrize("name", ["play", "play-clubs", "play-diamonds", "play-spades"])
def test_digits_and_trump_are_at_least_28_pixels_tall(name):
    image = Image.open(PICTURES / "oled" / f"{name}.png")
    for part in ((0, 10, 40, 40), (48, 10, 79, 43), (87, 10, 127, 40)):
        _, top, _, bottom = image.crop(part).getbbox()
        assert bottom - top >= 28


def test_w_m_n_and_h_differ_in_many_pixels():
    glyphs = [drawn.text9()[letter].crop((0, 0, 7, 7)) for letter in "WMNH"]
    for index, one in enumerate(glyphs):
        for other in glyphs[:index]:
            assert ImageChops.difference(one, other).histogram()[255] >= 8


def test_the_fonts_drawn_here_are_as_their_sources_say():
    for name, data in drawn_here().items():
        assert (needs.ROOT / f"firmware/keeper/render/fonts/{name}.font").read_bytes() == data


AWKWARD_NAMES = ["Wilhelmina Ward", "Wilhelmina West", "Mohammed-Amin", "Ærøskøbing"]


@pytest.mark.parametrize("board", BOARDS)
def test_those_who_sit_out_fit_however_many_they_are(rig, board):
    app = rig(board).app
    wide = AWKWARD_NAMES + [letter + "WMWMWMWMWMW" for letter in "MWOQDGH"]
    session = app.session.but(roster=names.add(Roster(), wide))
    for seating in ((0, 0, 0, 0), (1, 2, 3, 4)):
        for count in range(4, len(wide) + 1):
            here = tuple(range(1, count + 1))
            walk(app, session.arrange("players", *seating).but(here=here), 0)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", ["euchre", "cutthroat"])
def test_the_cards_and_tonight_fit_after_a_round_of_loners(rig, board, game):
    app = rig(board, game=game, hands=24).app
    session = app.session.but(roster=names.add(Roster(), AWKWARD_NAMES))
    session = session.arrange("players", 1, 2, 3, 4).enter("dealer", "N")
    while not session.game.state.over:
        session = session.enter("call", "N").enter("trump", "clubs")
        session = (session.enter("alone") if game == "euchre" else session).enter("result", "march")
    walk(app, session, 0)
    walk(app, session.open(menus.tonight.SERIES), 1)


@pytest.mark.parametrize("board", BOARDS)
def test_a_nights_screens_fit_with_wide_numbers(rig, board):
    device = rig(board)
    seatings = [()] * 61 + [(1, 2, 3, 4)] * 2
    device.files.write("data/players", encode(names.add(Roster(), AWKWARD_NAMES)))
    device.files.write("data/draw", draw.encode(draw.Draw("n", "2026-03-06", 16, 24, seatings)))
    for steps in ("cut", "choose Next round", "TL", "choose End round now; wait 2000"):
        device.do(f"{steps}; wait 2000; wait 2000")
        app = device.app
        walk(app, app.session, 2)
        walk(app, controls.tap(app.session, app.view, MENU), 2)


def walk(app, session, depth):
    """Draw this screen, and every screen that its keys lead to within a few presses."""
    outcome = app._outcome(session)
    view = outcome.view
    app._screen.prepare(view)
    if view.screen in ("deal", "play"):
        app._screen.prepare(view.but(settled=True))
    if depth and view.cursor is None:
        for key in view.keys:
            if key.action and key.label != "Back":
                walk(app, key.action(), depth - 1)
    elif depth:
        for _ in range(min(16, view.page[1] * len(view.rows))):
            walk(app, view.keys[TR].action(), depth - 1)
            if not view.keys[BL].action:  # A list of numbers stops at its end.
                break
            view = app._outcome(view.keys[BL].action()).view


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("score", [8, 98])
def test_every_menu_and_hand_fits_with_awkward_names_and_wide_scores(
    rig, board, game, score, monkeypatch
):
    device = rig(board, game=game, target=99, legs=3 if score > 9 else 1)
    app = device.app
    monkeypatch.setattr(font.Font, "draw", lambda *_: None)  # Only the boxes are checked here.
    session = app.session.but(roster=names.add(Roster(), AWKWARD_NAMES))
    session = session.arrange("players", 1, 2, 3, 4)
    walk(app, controls.tap(session, app.view, MENU), 2)
    scores = (score, -100 - score) if "tricks" in session.game.rules else (score, score, score)
    session = session.enter("dealer", "N").enter("adjust", *scores[: len(session.game.state.sides)])
    walk(app, session, 4)
    for _ in range(4):
        session = controls.view_of(session).keys[TR].action()
        walk(app, history.undo(session), 0)
    walk(app, controls.tap(session, app.view, MENU), 3)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("side_size", [1, 3])
@pytest.mark.parametrize("rules", [{}, {"entry": "points"}, {"game": "bid"}], ids=str)
@pytest.mark.parametrize("is_named", [False, True])
def test_a_table_of_two_or_six_fits(rig, board, side_size, rules, is_named, monkeypatch):
    app = rig(board, **rules, side_size=side_size, target=21, menu_hints=0, undo_hints=0).app
    monkeypatch.setattr(font.Font, "draw", lambda *_: None)  # Only the boxes are checked here.
    players = [*AWKWARD_NAMES, "Mohammed-Wasim", "Maximilian"]
    session = app.session.but(roster=names.add(Roster(), players))
    if is_named:
        session = session.arrange("players", *range(1, 2 * side_size + 1))
    walk(app, session, 2)
    for score in (0, 20):
        dealt = session.enter("dealer", "N")
        dealt = dealt.enter("adjust", score, score) if score else dealt
        walk(app, dealt, 3)
        walk(app, controls.tap(dealt, app.view, MENU), 2)
        walk(app, controls.hold(dealt, app.view, TR, True)[1](), 1)
