"""From parsed options to the files, lists, rows and games that they name."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator

from wordletools.cli import streams
from wordletools.cli.parser import Arguments, as_text, exclusive
from wordletools.cli.streams import note
from wordletools.errors import BadInput
from wordletools.formats.text import Source, read_lines
from wordletools.game import lists
from wordletools.game.languages import ENGLISH, codes
from wordletools.game.settings import NO_SETTINGS, Settings
from wordletools.game.transcript import (
    Lines,
    Transcript,
    check_nyt,
    parse_lines,
    read_comment,
    read_game,
)
from wordletools.terms import HARD, NORMAL, STRICT, USUAL_LENGTH, Word
from wordletools.wording import quoted

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from wordletools.game.game import Game
    from wordletools.record.selection import Selection

STDIN_PATH = "-"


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


def piped_list(args: Arguments) -> str | Input | None:
    """The list of --words, else stdin if it is fed and free."""
    if args.words is None and streams.is_fed() and not args.on_stdin:
        return Input(STDIN_PATH)
    return optional_list(args.words)


def stdin_for(args: Arguments, what: str) -> Input:
    """Stdin, for what a command reads there unasked. No option may have taken it."""
    if args.on_stdin:
        raise BadInput(f"stdin ('-') cannot hold both {args.on_stdin} and the {what}")
    return Input(STDIN_PATH)


def rows(
    args: Arguments, operands: list[str], or_stdin: bool = False, may_be_bare: bool = False
) -> Transcript:
    """The rows of -t, then those of the arguments. With neither, and `or_stdin`, those on stdin."""
    path = getattr(args, "transcript", None)
    if or_stdin and path is None and not operands and not args.on_stdin:
        path = STDIN_PATH
    source = Input(path or "")
    lines = () if path is None else read_lines(source)
    return transcript(args, lines, source, operands, may_be_bare)


def transcript(
    args: Arguments, lines: Lines, source: Source, operands: list[str], may_be_bare: bool
) -> Transcript:
    """The game in some lines and then in the arguments, under the options and its comment."""
    comment, lines = read_comment(lines, source)
    texts = list(map(as_text, operands))
    return read_game(lines, source, texts, settings(args, comment), may_be_bare)


def game(args: Arguments, played: Transcript, answers: str | None = None) -> Game:
    """The game of some rows, under the rules that their settings and the options give.

    `answers` is the command's default list, if it hides the word itself.
    """
    from wordletools.game.game import Game  # the plainest filters start faster without these
    from wordletools.game.rules import Rules

    given = vars(args).get
    exclusive(args, "answers", "odds")
    said = played.settings
    odds = given("odds")
    named = given("answers")
    if named is None and odds is None:
        named = own_list(said) or answers
    rules = Rules(
        optional_list(named),
        optional_list(given("guesses")),
        odds=None if odds is None else Input(odds),
        past=_past(args, played),
        mode=said.mode or NORMAL,
        turns=said.turns,
        boards=played.boards,
        length=played.length,
        lang=said.lang,
        adversary=bool(said.adversary),
    )
    return Game(rules, played)


def _past(args: Arguments, played: Transcript) -> lists.WordList:
    """That of --past. Where a command takes --nyt, that puzzle's own past is added."""
    own = optional_list(vars(args).get("past"))
    if not (played.settings.nyt and "nyt" in args):
        return own or ()
    from wordletools.formats.days import parse_day  # other games start faster without these
    from wordletools.record.past import past_of
    from wordletools.solver.strategies import STRATEGIES

    check_nyt(played)
    if not STRATEGIES[vars(args).get("by", "search")].takes_odds:
        return own or ()
    used = past_of(parse_day(played.settings.date), note)
    return used + (lists.words(own, length=USUAL_LENGTH) if own else [])


def own_list(said: Settings, option: str = "--answers") -> str | None:
    """The bundled list that a transcript names. For a file it has only a hash, so that is asked."""
    if said.answers is None or lists.is_bundled(said.answers):
        return said.answers
    raise BadInput(f"this game was played with a list of its own; name it with {option}")


def no_rows(args: Arguments, length: int | None = None) -> Transcript:
    """The start of a game, for a command that reads no rows but may know the length."""
    return Transcript((), Settings(length=length).over(settings(args)))


def settings(args: Arguments, comment: Settings = NO_SETTINGS) -> Settings:
    """What the options say of a game, and else its comment. A missing option says nothing."""
    given = vars(args).get
    mode = next((mode for mode in (STRICT, HARD, NORMAL) if given(mode)), None)
    names = "turns", "length", "boards", "lang", "adversary", "nyt", "daily"
    said = Settings(mode=mode, **{name: given(name) for name in names}).over(comment)
    if given("nyt"):
        said = said._replace(daily=None, answers=None)
    if given("date") is not None or (said.is_of_a_day and not said.date):
        from wordletools.formats.days import parse_day  # most games start faster without it

        day = parse_day(given("date"), bool(said.nyt))
        said = said._replace(date=str(day), daily=not said.nyt or None)
    return said._replace(lang=said.lang or (ENGLISH if said.nyt else lang(args)))


def lang(args: Arguments) -> str | None:
    """That of --lang, or else of WORDLE_LANG."""
    code: str | None = vars(args).get("lang") or os.getenv("WORDLE_LANG", "").lower()
    if code and code not in codes():
        raise BadInput(f"WORDLE_LANG is {quoted(code)}, which is none of {', '.join(codes())}")
    return code or None


def selection(args: Arguments) -> Selection:
    """The series and the period of options.selection. The list options say which daily series."""
    from wordletools.formats.days import parse_day  # most commands start faster without these
    from wordletools.record.puzzles import NYT, series_of_list
    from wordletools.record.selection import Selection

    given = vars(args).get
    series = NYT if args.nyt else None
    if args.daily:
        answers = optional_list(given("answers")) or lists.HIDDEN
        series = series_of_list(answers, given("length"), lang(args))
    since = None if args.since is None else parse_day(args.since, args.nyt)
    until = None if args.until is None else parse_day(args.until, args.nyt)
    if since and until and since > until:
        raise BadInput(f"--since {since} is later than --until {until}")
    return Selection(series, since, until, args.days, given("boards"))


def strategy_file(args: Arguments) -> Input:
    """The one FILE among the arguments, else stdin if it is fed."""
    if len(args.operands) == 1:
        return Input(args.operands[0])
    if not args.operands and streams.is_fed():
        return stdin_for(args, "strategy")
    raise BadInput("name one FILE that holds a strategy, or give it on stdin")


def guesses(operands: list[str], parse: Callable[[str], Word]) -> Iterator[Word]:
    """The guesses among the arguments, all checked first, else each one on stdin as it comes."""
    if operands:
        return iter([parse(as_text(operand)) for operand in operands])
    return parse_lines(Input(STDIN_PATH), lambda parts: list(map(parse, parts)))
