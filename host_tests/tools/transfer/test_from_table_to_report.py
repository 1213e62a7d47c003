"""Names to the device, games through its keys, and back to the report, by commands alone."""

import html
import json
import re

import pytest

from host_tests.tools.transfer.helpers import run

NAMES = ("Zoë O'Neil", "Bob", "Cy", "Dee")
MOON = "press More\npress Moon\nchoose No trump, low\npress Took 6: +24\n"
# For each game: the keys after North is given the deal, and each player's points.
EVENINGS = {
    "euchre": ("TR TL TR\n" + "TL TL TR\n" * 5, (10, 2, 10, 2)),
    "cutthroat": ("TR TL BL\n" + "TL TL TR\n" * 3, (11, 0, 2)),
    "bid": ("TR\npress 4\nTR\npress Took 3: -4\n" + f"TL\n{MOON}" * 2, (51, -4, 51, -4)),
}


def succeed(*arguments, typed=None):
    done = run(*arguments, typed=typed)
    assert done.exit_code == 0, done.output


@pytest.mark.parametrize("game", EVENINGS)
def test_named_players_find_their_points_in_the_report(tmp_path, club, game):
    keys, points = EVENINGS[game]
    flash, page = tmp_path / "flash", tmp_path / "report.html"
    seating = "".join(f"press {name.split()[0]}\n" for name in NAMES[:3])  # A fourth is evident.
    script = f"choose Players\nchoose Seat everyone\n{seating}TL\n{keys}"
    succeed("players", *NAMES, "--flash", flash)
    succeed("replay", "-", "--flash", flash, "--set", f"game={game}", typed=script)
    succeed("pull", "--flash", flash, "--collection", club)
    succeed("report", "--out", page, "--collection", club)

    text = page.read_text(encoding="utf-8")
    standings = text.partition(f'<section id="{game}-standings"')[2].partition("</section>")[0]
    rows = re.findall(r"<bdi>(.*?)</bdi>.*?<td>(-?\d+)(?:<tr>|</tbody>)", standings)
    found = {html.unescape(name): int(total) for name, total in rows}
    assert found == dict(zip(NAMES, points, strict=False))
    data = json.loads(re.search(r'<script type="application/json">(.*?)</script>', text)[1])
    assert [winner[0] for _, _, _, _, winner, *_ in data["games"]] == ["N"]
