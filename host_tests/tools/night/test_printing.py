"""The cards that each kind of night prints."""

import pytest

from host_tests.tools.night.test_keeping import ask


def printed(club, server):
    _, page = ask(server, f"/paper?night={club.night['id']}")
    return page.decode()


def test_a_drawn_nights_cards_follow_its_rules(club, server):
    club.begin(5, 2, hands=0, game="bid")
    page = printed(club, server)
    assert page.count("Play to 32. Put a minus") == 5
    assert "Sitting out" in page


@pytest.mark.parametrize(
    ("seating", "players", "unnamed", "rounds"),
    [("tables", 6, 4, 3), ("tables", 0, 16, 3), ("cards", 6, 4, 8)],
)
def test_a_night_with_no_draw_prints_blank_cards(club, server, seating, players, unnamed, rounds):
    club.begin(players, 3, seating=seating)
    page = printed(club, server)
    assert page.count("Name:") == unnamed
    assert page.count('<tbody class="round">') == (players + unnamed) * rounds
    assert "Sitting out" not in page
