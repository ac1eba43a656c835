"""wordle-review: judge a game turn by turn."""

import os

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.errors import BadInput
from wordletools.game.clues import breaches
from wordletools.game.game import Game
from wordletools.game.transcript import Transcript


def parser() -> Parser:
    parser = Parser(
        "wordle-review",
        "[GUESS... ANSWER | GUESS PATTERN...] [options]\n[--nyt] [--date DAY] [options]",
        "Judge a game: given as words or rows, on stdin, or else the one finished last.\n"
        "A terminal gets each turn in sentences. A pipe gets a line for each turn:\n"
        "GUESS, PATTERN, BEFORE, AFTER, BEST, SKILL and LUCK.",
        "wordle-review crane tired hiker",
    )
    parser.flag("--explain", help="tell each turn in sentences (default at a terminal)")
    parser.flag("--nyt", help="from the record: the New York Times's puzzle")
    options.add(parser, "date", "transcript", *options.MODES, "turns", *options.LISTS)
    options.add(parser, "odds", "past", "contrast", "color")
    return parser


def chosen_game(args: Arguments) -> tuple[Game, bool]:
    """The game that the arguments ask for, and whether it was given in bare words."""
    is_given = bool(args.operands) or args.transcript is not None
    is_dated = args.nyt or args.date is not None
    if is_given and is_dated:
        raise BadInput("--date and --nyt find a game in the record, so give no words or rows")
    lists = inputs.named_lists(args)
    inputs.one_stdin(rows=args.transcript, **lists)
    is_stdin_taken = inputs.STDIN in lists.values()
    is_last = not is_given and not is_stdin_taken and os.isatty(streams.STDIN)
    if is_dated or is_last:
        return inputs.game(args, recorded(args)), False
    rows = inputs.rows(args, args.operands, or_stdin=True, may_be_bare=True)
    if not rows:
        ways = "give its words or its GUESS PATTERN rows, as arguments or on stdin"
        raise BadInput(f"no game to review: {ways}")
    inputs.one_board(rows)
    return inputs.game(args, rows), rows.is_bare


def recorded(args: Arguments) -> Transcript:
    """The game of the day that is asked for, or else the one finished last."""
    from datetime import date

    from wordletools.errors import NoAnswer
    from wordletools.formats.days import parse_day
    from wordletools.record import Record

    record = Record(streams.note)
    if args.nyt or args.date:
        day = parse_day(args.date, args.nyt) if args.date else date.today()
        games = record.games_of_day(day)
        entry = next((game for game in games if (game.puzzle.name == "nyt") == args.nyt), None)
    else:
        entry = record.last_game(with_rows=True)
    if entry is None or not entry.rows:
        raise NoAnswer("no such game is on record with its words")
    settings = inputs.settings(args)
    settings.fill({"mode": entry.mode, "turns": entry.turns})
    return Transcript(entry.rows, settings=settings)


def check(game: Game) -> None:
    """Note each guess that broke its mode."""
    for played, (guess, _) in enumerate(game.rows):
        for remark in breaches(guess, game.rows[:played], game.rules.mode):
            streams.note(remark)


def run(args: Arguments) -> int:
    game, is_bare = chosen_game(args)
    solver = solving.solver(args)
    check(game)
    if args.explain or os.isatty(streams.STDOUT):
        from wordletools.coach.story import story

        streams.draw(story(solver, game, is_bare, options.style(args)))
    else:
        streams.write_lines("\t".join(map(str, turn)) for turn in solver.review(game))
    return 0


def main() -> int:
    return execute(parser(), run)
