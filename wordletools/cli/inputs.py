"""From parsed options to the files, lists, rows and games that they name."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache

from wordletools.cli import streams
from wordletools.cli.command import Arguments, as_text, exclusive
from wordletools.cli.streams import note
from wordletools.errors import BadInput
from wordletools.formats.text import Source, read_lines, visible
from wordletools.game import lists
from wordletools.game.transcript import Settings, Transcript, format_row, parse_lines, read_game
from wordletools.terms import HARD, NORMAL, STRICT, USUAL_LENGTH, Row, Word, board_count
from wordletools.wording import counted, quoted

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from wordletools.game.game import Game
    from wordletools.record.puzzles import Selection

STDIN_PATH = "-"
LIST_OPTIONS = ("words", "answers", "guesses", "odds", "past", "targets")


class Input(Source):
    """A file that the user named, or stdin for '-'. Its notes go to stderr as they come."""

    def __init__(self, path: str) -> None:
        if path == STDIN_PATH:
            super().__init__(streams.STDIN, "stdin")
        else:
            super().__init__(path)

    def note(self, message: str, remedy: str = "") -> None:
        note(message, remedy)


def word_list(name: str) -> str | Input:
    """A LIST of the command line, as the library takes it."""
    if lists.is_bundled(name):
        return name
    return Input(name)


def optional_list(name: str | None) -> str | Input | None:
    """As word_list, for an option that may be missing."""
    if name is None:
        return None
    return word_list(name)


def piped_list(name: str | None, is_stdin_taken: bool = False) -> str | Input | None:
    """The list of --words, else stdin if it is fed."""
    if name is not None:
        return word_list(name)
    if streams.is_fed() and not is_stdin_taken:
        return Input(STDIN_PATH)
    return None


def one_stdin(**sources: str | None) -> None:
    """Refuse to read two things from stdin."""
    readers = [name for name, source in sources.items() if source == STDIN_PATH]
    if len(readers) > 1:
        raise BadInput(f"stdin ('-') cannot hold both the {readers[0]} and the {readers[1]}")


def named_lists(args: Arguments) -> dict[str, str | None]:
    """The options that name lists, with their values."""
    return {name: getattr(args, name, None) for name in LIST_OPTIONS}


def rows(
    args: Arguments, operands: list[str], or_stdin: bool = False, may_be_bare: bool = False
) -> Transcript:
    """The rows of -t, then those of the arguments. With neither, and `or_stdin`, those on stdin.

    Its settings are those of the options, and then those of its comment.
    """
    sources = named_lists(args)
    path = getattr(args, "transcript", None)
    if or_stdin and path is None and not operands and STDIN_PATH not in sources.values():
        path = STDIN_PATH
    one_stdin(rows=path, **sources)
    source = None if path is None else Input(path)
    lines = read_lines(source) if source else ()
    return read_game(lines, source, list(map(as_text, operands)), settings(args), may_be_bare)


def game(args: Arguments, played: Transcript, answers: str | None = None) -> Game:
    """The game of some rows, under the rules that their settings and the options give.

    `answers` is the command's default list, if it hides the word itself.
    """
    from wordletools.game.game import Game  # the plainest filters start faster without these
    from wordletools.game.rules import Rules

    given = vars(args).get
    exclusive(args, "answers", "odds")
    one_stdin(**named_lists(args))
    said = played.settings
    odds = given("odds")
    named = given("answers")
    if named is None and odds is None:
        named = own_list(said) or answers
    rules = Rules(
        optional_list(named),
        optional_list(given("guesses")),
        odds=None if odds is None else Input(odds),
        past=optional_list(given("past")) or (),
        mode=said.mode or NORMAL,
        turns=said.turns,
        boards=boards_of(played, said.boards),
        length=length_of(played, said.length),
        lang=said.lang,
        adversary=bool(said.adversary),
    )
    return Game(rules, played)


def own_list(said: Settings, option: str = "--answers") -> str | None:
    """The bundled list that a transcript names. Of any other list it has only the series."""
    if said.answers is None or lists.is_bundled(said.answers):
        return said.answers
    raise BadInput(f"this game was played with a list of its own; name it with {option}")


def no_rows(args: Arguments, length: int | None = None) -> Transcript:
    """The start of a game, for a command that reads no rows but may know the length."""
    start = Transcript(settings=settings(args))
    start.settings.length = length or start.settings.length
    return start


def settings(args: Arguments) -> Settings:
    """What the options say of a game. One that the command lacks says nothing."""
    given = vars(args).get
    mode = next((mode for mode in (STRICT, HARD, NORMAL) if given(mode)), None)
    names = "turns", "length", "boards", "lang", "adversary"
    return Settings(mode=mode, **{name: given(name) for name in names})


def selection(args: Arguments) -> Selection:
    """The series and the period of options.selection. The list options say which daily series."""
    from wordletools.formats.days import parse_day  # most commands start faster without these
    from wordletools.record.puzzles import NYT, Selection, series_of

    exclusive(args, "nyt", "daily")
    given = vars(args).get
    series = NYT if args.nyt else None
    if args.daily:
        answers = optional_list(given("answers")) or lists.HIDDEN
        series = series_of(lists.words(answers, length=given("length"), lang=given("lang")))
    since = None if args.since is None else parse_day(args.since, args.nyt)
    until = None if args.until is None else parse_day(args.until, args.nyt)
    if since and until and since > until:
        raise BadInput(f"--since {since} is later than --until {until}")
    return Selection(series, since, until, args.days, given("boards"))


def boards_of(played: Sequence[Row], asked: int | None) -> int:
    """The number of boards: that of the rows, which --boards may not contradict."""
    boards = board_count(played, asked or 1)
    if asked not in (None, boards):
        row = quoted(format_row(played[0]))
        raise BadInput(f"the row {row} has {counted(boards, 'pattern')}, but --boards is {asked}")
    return boards


def one_board(played: list[Row]) -> list[Row]:
    """The rows, for a command that takes no more than one board."""
    boards = board_count(played)
    if boards > 1:
        raise BadInput(f"the rows are of {boards} boards, but this command takes one board")
    return played


def length_of(played: Sequence[Row], asked: int | None) -> int | None:
    """The length in play: that of the rows, else that of --length."""
    if not played:
        return asked
    guess, _ = played[0]
    return len(guess)


def strategy_file(operands: list[str]) -> str:
    """The one FILE among the arguments, else stdin if it is fed."""
    if len(operands) == 1:
        return operands[0]
    if not operands and streams.is_fed():
        return STDIN_PATH
    raise BadInput("name one FILE that holds a strategy, or give it on stdin")


def guesses(operands: list[str], parse: Callable[[str], Word]) -> Iterator[Word]:
    """The guesses among the arguments, all checked first, else each one on stdin as it comes."""
    if operands:
        return iter([parse(as_text(operand)) for operand in operands])
    return parse_lines(Input(STDIN_PATH), lambda parts: list(map(parse, parts)))


def ask(prompt: str) -> str | None:
    """A player's next line, or None at the end. Only a terminal gets the prompt."""
    if not streams.is_interactive():
        return next(_piped_lines(), None)
    with suppress(ImportError):
        import readline  # noqa: F401 - importing it gives input() its editing keys
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    try:
        return visible(input(prompt))
    except EOFError:
        streams.write("\n")
        return None
    except KeyboardInterrupt:
        streams.write("\n")
        raise


@cache
def _piped_lines() -> Iterator[str]:
    return (line for _, line in read_lines(Input(STDIN_PATH)))


def with_length_and_boards(game: Transcript) -> Transcript:
    """The transcript with its length and its boards settled, even if it has no row yet."""
    game.boards = game.settings.boards = boards_of(game, game.settings.boards)
    game.length = length_of(game, game.settings.length) or USUAL_LENGTH
    return game
