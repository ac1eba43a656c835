"""One game: the rows so far, and the commands that are asked about them."""

from wordletools.cli.driver.puzzle import Puzzle
from wordletools.cli.driver.shell import Options, Secret, Shell
from wordletools.errors import BadInput
from wordletools.formats.word import without_finals
from wordletools.terms import BOARD_SIGN, HARD, NORMAL, STRICT, Row, Word, is_solved, usual_turns

LONGEST_GUESS = 100  # more could overflow a command line, and is no word anyway
STRONGEST_HINT = 3  # the level that names a guess


class Session:
    """A puzzle in play. A daily game takes its mode and turns from the record when it resumes."""

    def __init__(self, shell: Shell, puzzle: Puzzle, mode: str, turns: int | None) -> None:
        if puzzle.boards > 1 and mode != NORMAL:
            raise BadInput(f"--{mode} takes one board, not {puzzle.boards}")
        if puzzle.boards > 1 and puzzle.is_adversary:
            raise BadInput(f"--adversary takes one board, not {puzzle.boards}")
        self.shell = shell
        self.puzzle = puzzle
        self.mode = mode
        self.turns = turns or usual_turns(puzzle.boards)
        self.rows: list[Row] = []
        self.hint_level = 0  # of the strongest hint since the last row
        self.hints_taken = 0

    @property
    def transcript(self) -> str:
        return "".join(f"{guess} {pattern}\n" for guess, pattern in self.rows)

    @property
    def mode_flags(self) -> dict[str, bool]:
        return {"hard": self.mode == HARD, "strict": self.mode == STRICT}

    @property
    def is_won(self) -> bool:
        return is_solved(self.rows)

    @property
    def is_over(self) -> bool:
        return self.is_won or len(self.rows) >= self.turns

    def refusal(self, guess: str) -> str:
        """Why the guess may not be played; nothing if it may."""
        word = guess[:LONGEST_GUESS].replace("\0", " ")
        rules = {**self.mode_flags, **self.puzzle.lists}
        return self.shell.run("check", rules, "--", word, *self.transcript.split())

    def play(self, guess: str) -> None:
        """Add the row of a legal guess, and save the game if it is time to."""
        puzzle = self.puzzle
        word = puzzle.as_listed(guess)
        if puzzle.is_adversary:
            earlier = [played for played, _ in self.rows]
            printed = self.shell.run("dodge", {"answers": puzzle.answers}, *earlier, word)
        else:
            printed = self.shell.run("score", {}, Secret(BOARD_SIGN.join(puzzle.hidden)), word)
        self.rows.append(_row(printed.splitlines()[-1]))
        self.hint_level = 0
        if puzzle.date or (puzzle.is_recorded and self.is_over):
            rules = {"add": True, "turns": self.turns, **self.mode_flags}
            self._log(rules, stdin=self.transcript, undone="saved")

    def resume(self) -> bool:
        """Take up a daily game's rows from the record, if it is ahead of us."""
        if not self.puzzle.date:
            return False
        # A comment such as "# 2026-03-01 --turns 6 --hard", and then the rows.
        comment, _, transcript = self._log({}, stdin="", undone="resumed").partition("\n")
        rows = [_row(line) for line in transcript.splitlines()]
        is_same = without_finals(transcript).split() == without_finals(self.transcript).split()
        if is_same or len(rows) < len(self.rows):
            return False
        settings = comment.split()
        self.rows = rows
        self.turns = int(settings[settings.index("--turns") + 1])
        self.mode = _mode(settings)
        self.hint_level = 0
        return True

    def hint(self, steps: int) -> str:
        """A hint that is so many levels stronger than the last. To see one again costs nothing."""
        level = min(STRONGEST_HINT, self.hint_level + steps)
        self.hints_taken += level - self.hint_level
        self.hint_level = level

        puzzle = self.puzzle
        options = {"level": level, **puzzle.lists, **self.mode_flags, "turns": self.turns}
        options |= {"boards": puzzle.boards_option, "adversary": puzzle.is_adversary}
        # Words and letters are counted among the game's own answers. The guess is the one that
        # wordle-solve gives by itself, unless its wider answers might be refused here.
        if level < STRONGEST_HINT or puzzle.own_guesses:
            options["answers"] = puzzle.answers
        return self.shell.run("hint", options, *self.transcript.split())

    def answers(self) -> list[Word]:
        """The hidden words; for the adversary, one that it could have meant."""
        puzzle = self.puzzle
        if not puzzle.is_adversary:
            return puzzle.hidden
        lists = {"words": puzzle.answers, "length": puzzle.length}
        return self.shell.run("filter", lists, *self.transcript.split()).split()[:1]

    def series(self) -> dict[str, object]:
        """The options that name a daily game's series to wordle-log and wordle-stats."""
        puzzle = self.puzzle
        return {"answers": puzzle.answers, "length": puzzle.length, "boards": puzzle.boards_option}

    def _log(self, options: Options, stdin: str, undone: str) -> str:
        """Run wordle-log. If the record cannot be used, say what is left undone and play on."""
        if self.puzzle.date:
            options = {"date": self.puzzle.date, **self.series(), **options}
        try:
            return self.shell.run("log", options, stdin=stdin)
        except BadInput as error:
            self.shell.warn(f"{error}; this game is not {undone}")
            return ""


def _row(line: str) -> Row:
    guess, pattern = line.split()
    return guess, pattern


def _mode(flags: list[str]) -> str:
    if "--strict" in flags:
        return STRICT
    if "--hard" in flags:
        return HARD
    return NORMAL
