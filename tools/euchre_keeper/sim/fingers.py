"""Works a device through its pins, at a person's pace."""

from euchre_keeper.errors import UserError
from keeper.flow.view import BL, KEY_NAMES, TL, longest
from keeper.preferences import HOLD_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre_keeper.sim.device import Device

TAP_MS = 500
_DOWN_MS = 80
_DOUBLE_MS = 150
_MOST_LISTED = 24  # of a menu's rows, in an error message


class Fingers:
    def __init__(self, device: "Device") -> None:
        self._device = device

    def tap(self, key: str) -> None:
        """UNDO and MENU are holds on a board without those keys. MENU goes on to the list."""
        if key in self._device.key_pins:
            self._press(key, _DOWN_MS, TAP_MS)
        elif key == "MENU":
            if self._device.view.screen != "shortcuts":
                self.hold(self._as_seen("TR"))
            if self._device.view.screen == "shortcuts":  # The hold may only have woken the screen.
                self.tap(self._as_seen("BR"))
        else:
            self.hold(self._as_seen("TL"))

    def double(self, key: str) -> None:
        self._press(key, _DOWN_MS, _DOUBLE_MS)
        self._press(key, _DOWN_MS, TAP_MS)

    def hold(self, key: str) -> None:
        self.lean(key, HOLD_MS[self._device.app.session.preferences["hold"]] + 100)

    def lean(self, key: str, ms: int) -> None:
        self._press(key, ms, ms + TAP_MS)

    def choose(self, label: str) -> None:
        if self._device.app.view.screen == "shortcuts":
            self.press("More…")
        if self._device.app.view.screen != "menu":
            self.tap("MENU")
        seen: list[str] = []
        app = self._device.app
        step, first = BL, (app.view.page, app.view.cursor)
        while app.view.cursor is not None:
            text = app.view.rows[app.view.cursor][0]
            wordings = (text,) if isinstance(text, str) else text
            if label.lower().replace("…", "") in [
                each.lower().replace("…", "") for each in wordings
            ]:
                self.tap(self._as_seen("TR"))
                return
            if longest(text) not in seen:
                seen.append(longest(text))
            if step == BL and not app.view.keys[BL].action:  # This list does not wrap round.
                step = TL
            if not app.view.keys[step].action:
                break
            self.tap(self._as_seen(KEY_NAMES[step]))
            if step == BL and first == (app.view.page, app.view.cursor):
                break
        listed = ", ".join(seen[:_MOST_LISTED]) or "nothing"
        raise UserError(f"'{label}' is not in this menu, which lists {listed}")

    def press(self, label: str) -> None:
        """Tap the corner key that has this label. A range of players also goes by its first."""
        keys = self._device.app.view.keys
        labels = [key.label for key in keys]
        if label.endswith("…"):
            labels = [
                label if longest(key.detail).lower() == label.lower() else key.label for key in keys
            ]
        spelt = [each.lower() for each in labels]
        if label.lower() not in spelt:  # The mark of a name that is cut may be left out.
            spelt = [each.replace("…", "") for each in spelt]
        if label.lower() not in spelt:
            raise UserError(f"no key says '{label}': they say {', '.join(filter(None, labels))}")
        self.tap(self._as_seen(KEY_NAMES[spelt.index(label.lower())]))

    def _as_seen(self, corner: str) -> str:
        """The key at this corner of the picture, which the half turn moves."""
        return KEY_NAMES[self._device.app.corner(KEY_NAMES.index(corner))]

    def _press(self, key: str, down_ms: int, total_ms: int) -> None:
        device = self._device
        pin, now = device.key_pins[key], device.chip.us
        device.chip.schedule(now, pin, True)
        device.chip.schedule(now + 1000 * down_ms, pin, False)
        device.run(total_ms)
