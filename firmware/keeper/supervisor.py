"""Runs the app for ever."""

from keeper.app import App

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.hardware.board import Board
    from keeper.storage.files import Files


class Supervisor:
    def __init__(self, board: "Board", files: "Files") -> None:
        self._board = board
        self.app = App(board, files)

    def step(self) -> int:
        return self.app.step()

    def run(self) -> None:
        while True:
            self._board.rest(self.step())
