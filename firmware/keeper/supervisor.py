"""Keeps the app running, whatever goes wrong in it. Only Ctrl-C gets past."""

from keeper import memory
from keeper.app import App
from keeper.flow.view import BR, TL
from keeper.storage import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.hardware.board import Board
    from keeper.self_test import SelfTest
    from keeper.storage.files import Files
    from keeper.upkeep import Upkeep

_PAUSE_MS = 200  # after a fault, so that one which repeats cannot starve the keys or USB
# What is done after this many faults in a row. After the first, the game in memory goes on.
_RELOAD, _SET_ASIDE, _GIVE_UP = 2, 3, 4


class Supervisor:
    """What the first picture does not need is imported later: each module costs about 12 ms."""

    def __init__(self, board: "Board", files: "Files") -> None:
        board.wake()
        memory.keep_what_is_loaded()
        self._board = board
        self._files = files
        self._screen = board.new_screen()
        self._upkeep: Upkeep | None = None
        self._failures = 0  # since the last picture was drawn
        self._has_made_room = False  # since the last step that went well
        self._news: tuple[str, ...] = ()
        self.app: App | None = None
        self.self_test: SelfTest | None = None
        self.stopped = False
        held = board.keys.down()
        if TL in held and BR in held:
            self._stop("App skipped", "USB is ready. Switch", "off and on to play")
        elif len(held) > 1:
            self._start_self_test()

    def run(self) -> None:
        while not self.stopped:
            self.rest(self.step())

    def step(self) -> int:
        """Do whatever is due. Returns how many milliseconds may pass if no key moves."""
        try:
            now = self._board.keys.poll()
            if self.self_test:
                if not self.self_test.step(now):
                    self.self_test = None
                return 10
            app = self._running_app(now)
            upkeep = self._upkeep or self._start_upkeep(now)
            upkeep.before_step(app, now)
            wait = upkeep.after_step(app, now, app.step(now))
            if app.wants_self_test:
                app.wants_self_test = False
                self._start_self_test()
            self._has_made_room = False
            return wait
        except Exception as error:  # KeyboardInterrupt is not an Exception.
            if isinstance(error, MemoryError) and self.app and not self._has_made_room:
                self._has_made_room = True
                self.app.let_go()
                memory.recover()
            else:
                self._fail(error)
            return 0

    def rest(self, ms: int) -> None:
        if self._upkeep and not self.self_test:
            self._upkeep.rest(ms)
        else:
            self._board.clock.sleep_ms(ms)

    def _running_app(self, now: int) -> App:
        """Starts it, or brings it back after a fault, if need be."""
        if self.app is None:
            if not self._failures:
                self._bring_back_games()
            self.app = App(self._board, self._screen, self._files, now)
            self.app.show()
            self._board.display.check()
        app = self.app
        if self._news:
            app.say(self._news)
            app.show()
        self._failures, self._news = 0, ()
        return app

    def _start_upkeep(self, now: int) -> "Upkeep":
        from keeper.upkeep import Upkeep

        self._upkeep = Upkeep(self._board, now)
        return self._upkeep

    def _fail(self, error: Exception) -> None:
        """Try the game in memory, then the saved one, then none, and then give up."""
        self._failures += 1
        self._board.keys.discard()
        self._screen.wipe()
        self.self_test = None
        if self.app:
            self.app.abandon_step()
        memory.unload_all()
        from keeper.storage import crash_log  # Only now is there sure to be room for it.

        crash_log.record(self._files, error)
        self._board.clock.sleep_ms(_PAUSE_MS)
        self._news = ("Something went wrong", "Game resumed")
        if self._failures >= _RELOAD:
            self.app = None
        if self._failures == _SET_ASIDE:
            store.set_aside_game(self._files)
            self._news = ("Saved game would not run", "It is kept aside")
        if self._failures >= _GIVE_UP:
            self._bring_back_games()  # The saved game was not the cause.
            self._stop("Something went wrong", "Connect USB and run", "euchre-keeper doctor")

    def _bring_back_games(self) -> None:
        if self._files.list(store.RETRY_FOLDER):
            from keeper.storage import retry

            retry.bring_back(self._files)

    def _start_self_test(self) -> None:
        from keeper.self_test import SelfTest

        self.self_test = SelfTest(self._board, self._screen, self._files)

    def _stop(self, *lines: str) -> None:
        self.stopped = True
        self._board.halt(*lines)
