"""A night's codes give a phone its table's draw, and its rounds come back to that night."""

import base64
import io
import random
import zlib

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from euchre_keeper.errors import UserError
from euchre_keeper.night import phones, server
from euchre_keeper.night.desk import Desk
from euchre_keeper.transfer import stored, table_draw
from euchre_keeper.transfer.device import FolderDevice
from host_tests.needs import ROOT
from host_tests.tools.night.organiser import DAY, Organiser
from host_tests.tools.phone import more
from host_tests.tools.transfer.helpers import Table, game
from keeper.storage import records

PRINTED_DOTS = 300 / 96  # to a pixel
HAND = "TL TL TR"  # North marches.
NIGHT = {"night": "n-1", "date": DAY, "table": 2, "hands": 2}


@pytest.fixture
def club(tmp_path):
    return Organiser(tmp_path / "club.jsonl")


@pytest.fixture
def printed(browser, club, host):
    """One of the night's pages, as a printer would draw it."""
    with browser.new_page(device_scale_factor=PRINTED_DOTS, offline=True) as page:

        def printed(path):
            client = server.create_app(Desk(club.path), host.address + "euchre/").test_client()
            page.set_content(client.get(f"{path}?night={club.night['id']}").text)
            page.emulate_media(media="print")
            return page

        yield printed


@pytest.fixture
def code(printed):
    """The link in a table's code, as the board shows it now."""
    return lambda table: printed("/phones").locator(".sign a").nth(table - 1).get_attribute("href")


def seats(club, round, table):
    north, east, south, west = club.table(round, table)["seats"]
    return f"Round {round} is {north} and {south} against {east} and {west}."


def results(club, table):
    games = [club.table(n, table)["games"] for n in range(1, len(club.night["rounds"]) + 1)]
    return [[(each["points"], each["as_drawn"]) for each in round] for round in games]


def scan(part):
    """Only for QR codes: by chance, one row of a fine one can read as a bar code too."""
    picture = Image.open(io.BytesIO(part.screenshot()))
    (code,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    return code.text


def follow(tab, link):
    tab.page.goto(link)
    return more.told(tab)


def take(tab, link):
    asked = follow(tab, link)
    more.answer(tab, "Take the draw")
    tab.page.wait_for_function("!location.hash")
    return asked


def next_round(tab):
    tab.press("Menu", "Next round")


def link_with(record, *players, version=1):
    text = records.pack("D", record.split()) + "\n".join(players).encode()
    packed = zlib.crc32(text).to_bytes(4, "big") + zlib.compress(text)[2:-4]
    return f"#draw{version}={base64.urlsafe_b64encode(packed).decode()}"


def test_every_printed_card_has_the_code_of_its_players_first_table(club, printed):
    club.begin(9, 8)
    links = [sign.get_attribute("href") for sign in printed("/phones").locator(".sign a").all()]
    page = printed("/paper")
    assert [scan(sign) for sign in page.locator(".sign").all()] == links
    tables = [table for each in club.night["rounds"] for table in each["tables"]]
    for card in page.locator(".card").all():
        name = card.locator("h2").inner_text()
        first = next(table["number"] for table in tables if name in table["seats"])
        assert scan(card) == links[first - 1]
        assert f"table {first}" in card.locator("header").inner_text()


def test_a_code_too_fine_for_a_card_is_only_on_its_tables_sign(club, printed):
    chance = random.Random(1)
    club.begin(["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=18)) for _ in range(64)], 12)
    page = printed("/paper")
    assert page.locator(".card img").count() == 0
    sign = page.locator(".sign").last
    assert scan(sign) == sign.locator("a").get_attribute("href")


def test_a_table_with_more_players_than_a_phone_holds_says_so_and_the_cards_print(club, printed):
    club.begin([f"Player {number}" for number in range(128)], 18)
    page = printed("/paper")
    assert page.locator(".card").count() == 128
    assert "a device holds 64. So does a phone." in page.locator(".sign").first.inner_text()


def test_rounds_survive_a_second_scan_and_a_redraw_and_fill_in_the_night(
    club, printed, tab, tmp_path
):
    club.begin(["Ann", "Bo", "Zoë", "李明", "<b>Ed</b>", "O’Neil", "Gus", "Hal"], 4, hands=2)
    link = scan(printed("/paper").locator(".sign").nth(1))
    assert "table 2" in follow(tab, link)
    more.answer(tab, "Cancel")
    assert "data/draw" not in tab.files()
    tab.page.goto("about:blank")  # A scan opens the page afresh.
    take(tab, link)
    next_round(tab)
    tab.keys(f"TL {HAND}")
    before = tab.files()
    assert "already has" in follow(tab, link)
    more.answer(tab, "OK")
    assert tab.files() == before
    tab.keys(HAND)
    club.run("import", more.save(tab, tmp_path / "first.txt"))

    club.do("arrive", names=["Ida"], round=2)
    redrawn = scan(printed("/phones").locator(".sign").nth(1))
    assert "Rounds that were played are kept" in take(tab, redrawn)
    next_round(tab)
    tab.keys(f"TL {HAND} {HAND}")
    for _ in range(2):
        club.run("import", more.save(tab.saved().reload(), tmp_path / "second.txt"))
    expect(tab.page.locator("#asking")).to_be_hidden()
    games = [club.table(round, 2)["games"] for round in (1, 2, 3)]
    shown = [[(each["points"], each["as_drawn"]) for each in table] for table in games]
    assert shown == [[([4, 0], True)], [([4, 0], True)], []]
    assert club.agrees_with_the_report()


def test_a_phone_that_joins_in_mid_night_begins_with_the_first_round_without_a_score(
    club, code, tab, tmp_path
):
    club.begin(8, 4, hands=2)
    club.score_round(1, 1, 2)
    assert seats(club, 2, 2) in take(tab, code(2))
    next_round(tab)
    tab.keys(f"TL {HAND} {HAND}")
    club.run("import", more.save(tab, tmp_path / "phone.txt"))
    assert results(club, 2) == [[([1, 2], True)], [([4, 0], True)], [], []]

    before = tab.files()
    assert "already has" in follow(tab, code(2))  # The board's code has now left out round 2.
    more.answer(tab, "OK")
    assert tab.files() == before

    club.score_round(3, 1, 2)
    asked = take(tab, code(2))
    assert "It changes round 3." in asked
    assert seats(club, 4, 2) in asked
    tab.press("Next round")
    tab.says("Round 4")


def test_a_cards_code_in_mid_night_says_how_to_reach_the_round(club, code, tab):
    club.begin(8, 4, hands=2)
    assert "press Menu, then Choose round" in take(tab, code(1))
    tab.press("Menu", "Choose round", "Round 3")
    tab.says("Round 3 · Table 1")
    club.do("arrive", names=["Ida"], round=1)
    assert seats(club, 3, 1) in take(tab, code(1))
    tab.says("Round 3 · Table 1")


def test_a_round_begun_with_the_wrong_tables_code_can_be_started_again(club, code, tab, tmp_path):
    club.begin(8, 3, hands=2)
    take(tab, code(1))
    next_round(tab)
    tab.keys(f"TL {HAND}")
    asked = take(tab, code(2))
    assert "Round 1 has begun with table 1's players. To start it again, press Menu" in asked
    tab.press("Menu", "New game")
    tab.press("Yes")
    tab.keys(f"TL {HAND} {HAND}")
    club.run("import", more.save(tab, tmp_path / "phone.txt"))
    assert results(club, 1) + results(club, 2) == [[], [], [], [([4, 0], True)], [], []]

    asked = follow(tab, code(1))
    assert "already scored round 1, which will not count for table 1" in asked
    assert seats(club, 2, 1) in asked


def test_a_friendly_game_and_tonights_draw_are_not_dropped_without_a_word(tab, host, tmp_path):
    page, four = host.address + "euchre/", [["Ann", "Bo", "Cy", "Di"]]
    tab.keys(f"TL {HAND}")
    without_a_draw = more.save(tab, tmp_path / "before.txt")
    assert "not part of this night" in take(tab, table_draw.link(page, **NIGHT, seatings=four))
    tab.scores(2, 0)
    last_week = NIGHT | {"night": "n-0", "date": "2026-02-27"}
    assert "an earlier night" in follow(tab, table_draw.link(page, **last_week, seatings=four))
    more.answer(tab, "Cancel")
    assert "lose this table's draw" in more.restore(tab, without_a_draw)


def test_a_link_does_to_a_phone_what_send_does_to_a_device(tab, host, tmp_path):
    chance = random.Random(2)
    odd = [
        "Zoë",
        "ZOË",
        "李明",
        "王芳",
        "Player 1",
        "O’Neil",
        "Nguyễn",
        "Nguyen",
        "x" * 50,
        "%41",
        "?",
    ]
    regulars = [f"Regular {number}" for number in range(60)]
    device = Table(tmp_path / "device", *regulars)
    device.save(game("b", (9, 2, 30, 4)), archived=[game("a", (1, 10, 11, 12))])
    tab.replace_files(device.files())
    for night in range(5):
        pool = [name for name in odd + regulars[:6] if name != ("Zoë", "ZOË")[night % 2]]
        seatings = [chance.sample(pool, 4), [], chance.sample(pool, 4), chance.sample(pool, 4)]
        draw = NIGHT | {"night": f"n-{night}", "seatings": seatings}
        table_draw.send(FolderDevice(device.path), **draw)
        take(tab, table_draw.link(host.address + "euchre/", **draw))
        ours, theirs = tab.files(), device.files()
        assert stored.read(ours).names == stored.read(theirs).names
        assert [ours[f"data/{n}"] == theirs[f"data/{n}"] for n in ("players", "draw")] == [True] * 2


def test_the_kept_sample_of_a_link_can_be_pasted_as_a_message_would_mangle_it(tab):
    link = (ROOT / "host_tests/samples/draw-link-1.txt").read_text().strip()
    tab.open_more()
    tab.page.fill("#link", f"Table #2: {link[:70]} {link[70:]}.")
    tab.press("Open")
    assert "Round 1 is Ann and <i>Cy</i> against Zoë and 李明." in more.told(tab)
    more.answer(tab, "Take the draw")
    expect(tab.page.locator("#more")).to_be_hidden()
    assert list(stored.read(tab.files()).names.values()) == ["Ann", "Zoë", "<i>Cy</i>", "李明"]


def test_a_bad_link_says_why_and_changes_nothing(tab, host):
    record, four = f"n-1 {DAY} 2 8 1,2,3,4", ("Ann", "Bo", "Cy", "Di")
    tab.keys(f"TL {HAND}")
    before = tab.files()
    for link, cause in [
        (link_with(record, *four, version=2), "newer version"),
        (link_with(record, *four)[:-6], "cut short"),
        ("#draw1=", "damaged"),
        ("#draw1=AA=A", "damaged"),
        ("#draw1=A", "damaged"),
        ("#draw1=" + "A" * 100_000, "damaged"),
        ("#drawing", "not a link"),
        (link_with(record, *four, "x" * 1_000_000), "damaged"),
        (link_with(record, *four[:3]), "damaged"),
        (link_with(record, "ann", *four[:3]), "four different players"),
        (link_with(record, "Ann\x1b", *four[1:]), "damaged"),
        (link_with(record, "Ann\t李", *four[1:]), "damaged"),
        (link_with(record.replace(DAY, "2026-02-30"), *four), "damaged"),
        (link_with(record.replace(" 8 ", " 99 "), *four), "damaged"),
        (link_with(record.replace("n-1", "n,1"), *four), "Name the night"),
        (link_with(record + " 1,2,3,4" * 100, *four), "100 rounds"),
    ]:
        assert cause in follow(tab, f"{host.address}euchre/{link}"), link[:40]
        more.answer(tab, "OK")
    assert tab.reload().files() == before


@pytest.mark.parametrize(
    "typed", ["club.example", "javascript:1", "http://", "http://a b", "http://a:x"]
)
def test_the_phone_pages_address_must_be_one_that_a_phone_can_open(typed):
    with pytest.raises(UserError, match="whole address"):
        phones.page_address(typed)


def test_a_question_that_is_longer_than_the_screen_opens_at_its_first_line(tab, host):
    tab.page.set_viewport_size({"width": 568, "height": 320})
    tab.keys(f"TL {HAND}")
    four = [f"{name} Featherstonehaugh-Cholmondeley" for name in ("Ann", "Bo", "Cy", "Di")]
    follow(tab, table_draw.link(host.address + "euchre/", **NIGHT, seatings=[four, four]))
    assert tab.page.evaluate("asking.scrollHeight > asking.clientHeight")
    assert tab.page.locator("#asked").bounding_box()["y"] > 0
    more.answer(tab, "Take the draw")
    expect(tab.page.locator("#asking")).to_be_hidden()
