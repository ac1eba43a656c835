"""The two ways to show a turn and read the player's reply."""

from wordletools.cli import streams
from wordletools.cli.driver.session import Session
from wordletools.cli.driver.shell import Options
from wordletools.cli.prompt import Prompt
from wordletools.cli.terminal import ERASE_BELOW


class LineView:
    """Boards and messages follow one another, and a guess takes a line."""

    def __init__(self, game: Session, prompt: Prompt, looks: Options) -> None:
        self.game = game
        self.prompt = prompt
        self.looks = looks  # the values of --theme, --keys, --contrast and --color
        # How many rows the last board had. A pipe is not shown the empty one.
        self._rows_shown = None if prompt.is_interactive else 0

    def ask(self, message: str, refused: str) -> str | None:
        """What the player enters after a message, or None if they leave."""
        played = len(self.game.rows)
        board = ""
        if played != self._rows_shown:
            board = self.draw("render", {"keyboard": True})
            self._rows_shown = played
        self.prompt.say(message.replace("\n", " "), above=board)
        return self.prompt.ask(f"{played + 1}/{self.game.turns}> ")

    def show_last_board(self) -> None:
        streams.draw([self.draw("render", {})])

    def clear(self) -> None:
        """Make room for what is written next. Here nothing is ever in its way."""

    def draw(self, command: str, more: Options) -> str:
        """Run wordle-render or wordle-ask on the rows so far."""
        puzzle = self.game.puzzle
        size = {"turns": self.game.turns, "length": puzzle.length, "boards": puzzle.boards_option}
        options = {**self.looks, **size, "alphabet": puzzle.alphabet, **more}
        return self.game.shell.run(command, options, stdin=self.game.transcript)


class LiveView(LineView):
    """The player types into the board. Between turns the cursor waits at its top left."""

    def ask(self, message: str, refused: str) -> str | None:
        """A refused guess stays in its row, to be corrected."""
        return self.draw("ask", {"transcript": "-", "message": message, "text": refused}) or None

    def show_last_board(self) -> None:
        self.draw("ask", {"transcript": "-"})

    def clear(self) -> None:
        streams.write(ERASE_BELOW)
