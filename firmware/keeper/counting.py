"""Keeps the tallies and Tonight up with the archive, a short step at a time, between presses."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from keeper.flow.session import Session
    from keeper.flow.view import View
    from keeper.storage.store import Store

    class App(Protocol):
        """The Pico's, or the phone in its place."""

        session: Session
        view: View

        @property
        def store(self) -> Store: ...

        def say(self, lines: tuple[str, ...]) -> None: ...


_QUIET_MS = 5000  # By then the cards are being played.


class Counting:
    def __init__(self) -> None:
        self._job: Iterator[int] | None = None

    def step(self, app: "App", idle_ms: int) -> bool:
        """True if it did some work. That is when a screen waits for it, or the table is quiet."""
        store, session, is_awaited = app.store, app.session, app.view.waits_for_tallies
        if not is_awaited and (idle_ms < _QUIET_MS or session.pages or not session.roster.text):
            if self._job:  # It gives its heap to the press, and begins again from what it saved.
                self._job, store.percent_counted, store.archive.changed = None, 0, True
            return False
        if is_awaited and not self._job:
            self._job = store.count()
        elif store.archive.changed and not is_awaited:
            store.archive.changed = False
            self._job = store.count(session.previous or session.game)
        job, self._job = self._job, None  # A job that a fault has ended is not tried again.
        if not job:
            return False
        shown, store.percent_counted = store.percent_counted, 0
        try:
            store.percent_counted = max(1, next(job))  # At 0 a page would read in mid-count.
            self._job = job
        except StopIteration:
            pass
        except OSError:
            if is_awaited:
                app.session = session.back()
                app.say(("Storage is full",))
            return True
        if is_awaited and (store.percent_counted != shown or not self._job):
            app.say(())  # The page shows how far it has got, or else its record.
        return True
