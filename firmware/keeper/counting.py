"""Keeps the players' tallies up with the archive, a short step at a time, between presses."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from keeper.app import App
    from keeper.storage.tonight import Ledger

_QUIET_MS = 5000  # By then the cards are being played.


class Counting:
    def __init__(self) -> None:
        self._job: Iterator[int] | None = None
        self._thorough = False
        self._tonight_as_of = ""  # the oldest unarchived game's id when Tonight last caught up
        self._ledger: Ledger | None = None  # Tonight's count, while it is part done

    def step(self, app: "App", idle_ms: int) -> bool:
        """True if it did some work."""
        if idle_ms < _QUIET_MS:
            self._ledger = None
        return self._count_tallies(app, idle_ms) or self._count_tonight(app, idle_ms)

    def _count_tonight(self, app: "App", idle_ms: int) -> bool:
        """Keeps Tonight's file up with the archive, a game at a time. True if it did some work.
        The archive has grown whenever another game has become the oldest that is not in it."""
        session = app.session
        oldest = session.previous or session.game
        if idle_ms < _QUIET_MS or oldest.id == self._tonight_as_of or session.pages:
            return False
        if not session.roster.text:  # Nobody has a name.
            return False
        self._tonight_as_of = oldest.id  # Marked done first, so that a fault is not repeated.
        ledger, self._ledger = self._ledger or app.store.ledger(oldest), None
        if ledger.advance():  # There is more to count.
            self._tonight_as_of, self._ledger = "", ledger
        return True

    def _count_tallies(self, app: "App", idle_ms: int) -> bool:
        store, wanted = app.store, app.view.waits_for_tallies
        due = store.archive.changed and app.session.roster.text
        if not (wanted or (idle_ms >= _QUIET_MS and (due or self._job) and not app.session.pages)):
            return False
        if due or self._job is None or (wanted and not self._thorough):
            from keeper.storage.tallies import Tallies  # Unloaded again, like the menus.

            store.archive.changed, self._thorough = False, wanted
            self._job = Tallies(store.files, store.archive).update(wanted)
        job, self._job = self._job, None  # A job that a fault has ended must not pass for done.
        try:
            percent = next(job)
        except (StopIteration, OSError) as end:
            store.percent_counted = 0
            was_full, full = store.archive.tallies_lack_room, isinstance(end, OSError)
            store.archive.tallies_lack_room = full  # A record then adds up more games itself.
            if wanted and full and was_full:
                app.session = app.session.back()
                app.say(("Storage is full",))
            elif wanted:
                app.say(())  # The page that was waiting shows its record.
        else:
            self._job = job
            if wanted and percent != store.percent_counted:
                store.percent_counted = percent
                app.say(())
        return True
