"""Taps that were not meant."""

DOUBLE_TAP_MS = 300
VICTORY_MS = 1500


class Pacing:
    """Ignores the second half of a double tap, and corner taps just after the winning press."""

    def __init__(self) -> None:
        self._last = (-1, 0, False)  # key, time, in a menu
        self._won_at = -VICTORY_MS

    def note_win(self, at: int) -> None:
        self._won_at = at

    def allows(self, key: int, at: int, screen: str, is_corner: bool) -> bool:
        last_key, last_at, was_in_menu = self._last
        in_menu = screen == "menu"
        self._last = (key, at, in_menu)
        # Scrolling is quick. A tap that opens or closes a menu is still guarded.
        if key == last_key and at - last_at < DOUBLE_TAP_MS and not (in_menu and was_in_menu):
            return False
        return not (screen == "over" and is_corner and at - self._won_at < VICTORY_MS)
