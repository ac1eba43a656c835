"""wordle-log: keep the record of games."""

import os
from collections import deque
from datetime import date
from itertools import islice

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, exclusive, execute
from wordletools.errors import BadInput, NoAnswer, counted
from wordletools.formats.entry import format_entry
from wordletools.formats.transcript import format_row, one_game, read_transcript
from wordletools.history import Game
from wordletools.storage import lists, record
from wordletools.streams import note, write_lines

BATCH = 1000


def parser() -> Parser:
    parser = Parser(
        "wordle-log",
        "[--add | --last] [--date YYYY-MM-DD] [options]",
        "Print the finished games, one to a line, or add a game to the record.",
        "wordle-log --last | wordle-review",
        operands=False,
    )
    parser.flag("--add", help="record the transcript on stdin")
    parser.flag("--last", help="print the transcript of the game finished last")
    options.add(parser, "date", "answers", "length", "hard", "turns")
    return parser


def series(args: Arguments, length: int | None) -> tuple[str, int]:
    """The name of the daily puzzles, and the length of their words."""
    answers = lists.answers(args.answers, length, as_spelt=True)
    return record.series(answers), len(answers[0])


def add(args: Arguments) -> None:
    inputs.one_stdin(transcript="-", answers=args.answers)
    rows = tuple(one_game(read_transcript("-")))
    if args.date:
        name, length = series(args, inputs.length_in_play(args, rows))
        game = Game(date.fromisoformat(args.date), True, name, args.hard, args.turns, rows)
    else:
        game = Game(date.today(), False, os.urandom(8).hex(), args.hard, args.turns, rows)
        if not game.is_finished:
            raise BadInput(f"the game is unfinished after {counted(len(rows), 'row')}; only one with --date can be")
    with record.locked() as file:
        if earlier := game.is_daily and record.daily_game(game.day, game.name, length):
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
    if args.add:
        add(args)
    elif args.date:
        game = record.daily_game(date.fromisoformat(args.date), *series(args, args.length))
        show(game, f"the puzzle of {args.date} has not been played")
    elif args.last:
        show(next(iter(deque(record.finished_games(), 1)), None), "no game has been finished")
    else:
        lines = map(format_entry, record.finished_games())
        while batch := list(islice(lines, BATCH)):
            write_lines(batch)
    return 0


def main() -> int:
    return execute(parser(), run)
