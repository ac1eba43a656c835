"""wordle-log: keep the record of games."""

import os
from datetime import date, timedelta
from itertools import islice

from wordletools import chance
from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, exclusive, execute
from wordletools.errors import BadInput, NoAnswer, counted
from wordletools.formats.entry import format_entry
from wordletools.formats.results import PUZZLE_ZERO
from wordletools.formats.transcript import format_row, one_game, read_transcript
from wordletools.formats.word import without_finals
from wordletools.history import NYT, Game
from wordletools.rules import USUAL_LENGTH, Word, score
from wordletools.storage import lists, record
from wordletools.streams import note, write_lines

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
    options.add(parser, "date", "answers", "length", "hard", "turns")
    return parser


def daily_puzzle(args: Arguments, length: int | None) -> tuple[date, str, list[Word]]:
    """The day, the series and its answers, which for the New York Times's are not known."""
    day = date.fromisoformat(args.date) if args.date else date.today()
    if not args.nyt:
        answers = lists.answers(args.answers, length, as_spelt=True)
        return day, record.series(answers), answers
    if length not in (None, USUAL_LENGTH):
        raise BadInput(f"the New York Times's words have {USUAL_LENGTH} letters, not {length}")
    if not PUZZLE_ZERO <= day <= date.today() + timedelta(1):
        raise BadInput(f"the New York Times has no puzzle of {day}")
    return day, NYT, []


def saved(day: date, name: str, answers: list[Word]) -> Game | None:
    return record.daily_game(day, name, len(answers[0]) if answers else USUAL_LENGTH)


def add(args: Arguments) -> None:
    inputs.one_stdin(transcript="-", answers=args.answers)
    rows = tuple(one_game(read_transcript("-")))
    if args.date or args.nyt:
        day, name, answers = daily_puzzle(args, inputs.length_in_play(args, rows))
        game = Game(day, True, name, args.hard, args.turns, rows)
        hidden = answers and without_finals(chance.daily(answers, day)[0])
        if hidden and any(score(guess, hidden) != pattern for guess, pattern in rows):
            note(f"these rows do not fit our own word of {day}; for the New York Times's puzzle, add --nyt")
    else:
        game = Game(date.today(), False, os.urandom(8).hex(), args.hard, args.turns, rows)
        if not game.is_finished:
            raise BadInput(f"the game is unfinished after {counted(len(rows), 'row')}; only one with --date can be")
    with record.locked() as file:
        if earlier := game.is_daily and saved(day, name, answers):
            game = game._replace(hard=earlier.hard, turns=earlier.turns)
            if earlier.is_finished and game != earlier:
                note(f"the puzzle of {game.day} was finished already; that result stands")
            if earlier.is_finished or game == earlier:
                return
        if len(rows) > game.turns:
            raise BadInput(f"the transcript has {len(rows)} rows, but the game has {counted(game.turns, 'turn')}")
        record.append(file, game)


def show(game: Game | None, missing: str) -> None:
    if game is None:
        raise NoAnswer(missing)
    write_lines([f"# {game.day} --turns {game.turns}{' --hard' if game.hard else ''}", *map(format_row, game.rows)])


def run(args: Arguments) -> int:
    exclusive(args, "add", "last")
    exclusive(args, "last", "date")
    exclusive(args, "last", "nyt")
    exclusive(args, "nyt", "answers")
    if args.add:
        add(args)
    elif args.date or args.nyt:
        day, name, answers = daily_puzzle(args, args.length)
        show(saved(day, name, answers), f"the puzzle of {day} has not been played")
    elif args.last:
        show(record.last_game(), "no game has been finished")
    else:
        lines = map(format_entry, record.finished_games())
        while batch := list(islice(lines, BATCH)):
            write_lines(batch)
    return 0


def main() -> int:
    return execute(parser(), run)
