"""wordle-log: keep the record of games."""

import os
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, exclusive, execute
from wordletools.cli.streams import note, write_lines
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.days import PUZZLE_ZERO, parse_day
from wordletools.formats.rows import format_row
from wordletools.formats.word import without_finals
from wordletools.game import chance, lists
from wordletools.game.boards import by_board, usual_turns
from wordletools.game.scoring import reply
from wordletools.game.transcript import one_game
from wordletools.record import store as record
from wordletools.record.entry import format_entry
from wordletools.record.history import NYT, Game
from wordletools.terms import USUAL_LENGTH, Row, Word
from wordletools.wording import counted

BATCH = 1000


def parser() -> Parser:
    parser = Parser(
        "wordle-log",
        "[--add | --last] [--nyt] [--date YYYY-MM-DD] [options]",
        "Print the finished games, one to a line, or add a game to the record.",
        "wordle-log --last | wordle-review",
        operands=False,
    )
    parser.flag("--add", help="record the transcript on stdin")
    parser.flag("--last", help="print the transcript of the game finished last")
    parser.flag("--nyt", help="the New York Times's puzzle: today's, or that of --date")
    options.add(parser, "date", "answers", "length", "hard", "turns", "boards")
    return parser


def daily_puzzle(args: Arguments) -> tuple[date, str, list[Word]]:
    """The day, the series and its answers, which for the New York Times's are not known."""
    day = parse_day(args.date, args.nyt) if args.date else date.today()
    if not args.nyt:
        answers = lists.words(inputs.optional_list(args.answers) or "classic", length=args.length)
        return day, record.series(answers), answers
    if args.length not in (None, USUAL_LENGTH) or args.boards > 1:
        raise BadInput(
            f"the New York Times's puzzle takes one board, and words of {USUAL_LENGTH} letters"
        )
    if not PUZZLE_ZERO <= day <= date.today() + timedelta(1):
        raise BadInput(f"the New York Times has no puzzle of {day}")
    return day, NYT, []


def saved(day: date, name: str, boards: int, answers: list[Word]) -> Game | None:
    return record.daily_game(day, name, boards, len(answers[0]) if answers else USUAL_LENGTH)


def fits(rows: Sequence[Row], hidden: list[Word]) -> bool:
    boards = zip(by_board(rows, len(hidden)), map(without_finals, hidden), strict=True)
    return all(
        reply(guess, answer) == pattern for board, answer in boards for guess, pattern in board
    )


def add(args: Arguments) -> None:
    inputs.one_stdin(transcript="-", answers=args.answers)
    rows = tuple(one_game(inputs.rows(args, [], or_stdin=True)))
    args.boards = inputs.boards_of(rows, args.boards)
    args.length = inputs.length_of(rows, args.length)
    args.turns = args.turns or usual_turns(args.boards)
    is_stray = False
    if args.date or args.nyt:
        day, name, answers = daily_puzzle(args)
        game = Game(day, True, name, args.hard, args.turns, rows, args.boards)
        if is_stray := len(answers) >= args.boards and not fits(
            rows, chance.daily_boards(answers, day, args.boards)
        ):
            note(
                f"these rows do not fit our own puzzle of {day}; for that of the New York Times, add --nyt"
            )
    else:
        game = Game(
            date.today(), False, os.urandom(8).hex(), args.hard, args.turns, rows, args.boards
        )
        if not game.is_finished:
            raise BadInput(
                f"the game is unfinished after {counted(len(rows), 'row')}; only one with --date can be"
            )
    with record.locked() as file:
        if earlier := game.is_daily and saved(day, name, args.boards, answers):
            game = game._replace(hard=earlier.hard, turns=earlier.turns)
            if earlier.is_finished and game != earlier:
                note(f"the puzzle of {game.day} was finished already; that result stands")
            if earlier.is_finished or game == earlier:
                return
        if len(rows) > game.turns:
            raise BadInput(
                f"the transcript has {len(rows)} rows, but the game has {counted(game.turns, 'turn')}"
            )
        record.append(file, game)
    if is_stray:
        note(
            f"they are recorded all the same; to take them back, delete the last line of {record.path()}"
        )


def show(game: Game | None, missing: str) -> None:
    if game is None:
        raise NoAnswer(missing)
    write_lines(
        [
            f"# {game.day} --turns {game.turns}{' --hard' if game.hard else ''}",
            *map(format_row, game.rows),
        ]
    )


def run(args: Arguments) -> int:
    exclusive(args, "add", "last")
    exclusive(args, "last", "date")
    exclusive(args, "last", "nyt")
    exclusive(args, "nyt", "answers")
    if args.add:
        add(args)
    elif args.date or args.nyt:
        args.boards = args.boards or 1
        day, name, answers = daily_puzzle(args)
        show(saved(day, name, args.boards, answers), f"the puzzle of {day} has not been played")
    elif args.last:
        show(record.last_game(args.boards), "no game has been finished")
    else:
        lines = map(format_entry, record.finished_games(args.boards))
        while batch := list(islice(lines, BATCH)):
            write_lines(batch)
    return 0


def main() -> int:
    return execute(parser(), run)
