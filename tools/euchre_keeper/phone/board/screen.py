"""One screen of the page, and those that a touch on it would bring.

Like a Pico, a phone works these out ahead. An action only returns a session, so one that is never
touched has changed nothing.
"""

import json

from euchre_keeper.phone.board.describing import Description
from keeper.flow import controls, keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.session import Session

    Touch = int | str  # an id from the description, or "back", "menu" or "undo"

_IDS_AHEAD = 16  # Of a long list, only the top is worth the battery.


class Screen:
    """`result` is what an action returned. `session` is that, less what is for once only."""

    _made = 0

    def __init__(self, result: "Session", is_first_visit: bool) -> None:
        session = result.but(notice=(), notice_stays=False, retired=None, errand="")
        if session.pages:
            from euchre_keeper.phone.board import pages  # The first picture does not need them.

            session = pages.with_own(session)
        Screen._made += 1
        self.stamp, self.result, self.session = Screen._made, result, session
        self._is_first_visit = is_first_visit and bool(session.pages)
        self.view = controls.view_of(session)
        self.description = Description(session, self.view, result.notice)
        self.description.fields.update(stamp=self.stamp, is_first_visit=self._is_first_visit)
        self._json = ""
        self._ahead: dict[Touch, Screen] = {}
        self._likely: list[Touch] = list(range(min(len(self.description.actions), _IDS_AHEAD)))
        self._likely += ["back"] if session.pages else ["undo", "menu"]

    def as_json(self) -> str:
        self._json = self._json or json.dumps(self.description.fields)
        return self._json

    def followed_by(self, result: "Session") -> "Screen":
        return Screen(result, self._is_first_visit)

    def after(self, touch: "Touch") -> "Screen":
        return self._ahead.get(touch) or self.followed_by(self._act(touch))

    def work_ahead(self) -> "Screen | None":
        """What one more of the likely touches would bring, until none is left."""
        while self._likely:
            touch = self._likely.pop(0)
            try:
                self._ahead[touch] = self.after(touch)
                return self._ahead[touch]
            except Exception:
                pass  # If that touch does come, it meets the fault again and reports it.
        return None

    def _act(self, touch: "Touch") -> "Session":
        if isinstance(touch, int):
            return self.description.actions[touch]()
        if touch == "menu":
            from euchre_keeper.phone.board import pages

            return self.session.close().open(pages.MENU)
        return self.session.back() if touch == "back" else keys.undo(self.session)
