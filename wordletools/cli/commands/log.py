"""wordle-log: keep the record of games."""

from wordletools.cli import inputs, options, streams
from wordletools.cli.adding import add, add_totals, source_of
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.days import parse_day
from wordletools.formats.text import batches, read_lines
from wordletools.record.entry import Entry
from wordletools.record.puzzles import NYT, Puzzle, identify, totals_puzzle
from wordletools.record.record import Record
from wordletools.record.resuming import resume
from wordletools.record.selection import Selection
from wordletools.record.totals import FIGURES
from wordletools.wording import quoted


def parser() -> Parser:
    parser = Parser(
        "wordle-log",
        "[--last | --nyt] [--date DAY] [--remove] [options]\n"
        "--add [GUESS... ANSWER | GUESS PATTERN...] [--replace]\n"
        "        [--nyt] [--date DAY] [options]\n"
        "--add --nyt --date DAY\n"
        f"        --totals {FIGURES}\n"
        "--resume [--nyt] [--date DAY] [options]",
        "Print the finished games, one to a line, or add, correct or remove a game.\n"
        "Today's real puzzle: wordle-log --add --nyt crane tired hiker\n"
        "Your spreadsheet of dates and scores: wordle-log --add --nyt <games.csv\n"
        "To bring a streak along, copy --totals from the New York Times's page of\n"
        "statistics: Played, Current Streak, Max Streak, and the six bars of the\n"
        "Guess Distribution. DAY is that of the last puzzle that they count.",
        "wordle-log --last | wordle-review",
    )
    parser.flag("--add", help="record words, rows, pasted results or a table")
    options.add(parser, "replace")
    parser.flag("--remove", help="take out the game of --date, --nyt or --last")
    parser.flag("--resume", help="save the game on stdin, and print the one that stands")
    parser.flag("--totals", help="the page of statistics, in place of a game")
    parser.flag("--last", help="the game finished last; with --nyt, the latest day's")
    parser.flag("--nyt", help="the New York Times's puzzle: today's, or that of --date")
    options.add(parser, "transcript", "date", "answers", "length", "lang", *options.MODE_FLAGS)
    options.add(parser, "normal", "turns", "boards")
    parser.conflicts += [
        "add resume remove",
        "add resume last",
        "last date",
        "totals resume last",
        "totals answers",
        "nyt answers",
        "normal hard",
        "normal strict",
    ]
    parser.needs = {"replace": "add"}
    return parser


def check_options(args: Arguments) -> None:
    if args.operands and not args.add:
        raise BadInput(f"unexpected argument {quoted(args.operands[0])}; to record it, use --add")
    if args.transcript is not None and (args.operands or not (args.add or args.resume)):
        raise BadInput("-t is for --add and --resume, in place of a game in the arguments")
    if args.remove and not (is_dated(args) or args.last or args.totals):
        raise BadInput("--remove needs --date, --nyt or --last, to find the game")
    if args.add and args.totals and not (args.nyt and args.date):
        raise BadInput("--totals needs --nyt, and the --date of the last puzzle that they count")


def is_dated(args: Arguments) -> bool:
    """Whether the options name a day's puzzle."""
    return args.nyt or args.date is not None


def save_and_resume(args: Arguments) -> None:
    source = source_of(args)
    given = inputs.transcript(args, read_lines(source), source, [], may_be_bare=False)
    puzzle, game, _ = identify(given, inputs.optional_list(args.answers))
    streams.write_lines([str(resume(puzzle, game, streams.note))])


def find(record: Record, args: Arguments) -> Entry:
    if args.last:
        return last_game(record, args)
    if args.totals:
        return find_totals(record, args)
    puzzle, wanted, _ = identify(inputs.no_rows(args), inputs.optional_list(args.answers))
    entry = record.game(puzzle, wanted.length)
    if entry is None:
        if not args.nyt and not all(game.puzzle.is_nyt for game in record.games_of_day(puzzle.day)):
            remedy = "name its list with --answers, --length, --lang or --boards"
            raise NoAnswer(f"{puzzle} was played in another series", remedy)
        remedy = "" if args.nyt else "for that of the New York Times, add --nyt"
        raise NoAnswer(f"{puzzle} has not been played", remedy)
    return entry


def last_game(record: Record, args: Arguments) -> Entry:
    if args.nyt:
        games = record.games(Selection(NYT))
        entry = games[-1] if games else None
    else:
        entry = record.last_game(args.boards, args.lang)
    if entry is None:
        raise NoAnswer("no game has been finished")
    return entry


def find_totals(record: Record, args: Arguments) -> Entry:
    day = args.date and parse_day(args.date, is_nyt=True)
    entry = record.game(totals_puzzle(day)) if day else record.totals()
    if entry is None:
        raise NoAnswer(f"there are no totals of {day or 'any day'}")
    return entry


def write(entry: Entry) -> None:
    """Print it as --add takes it back."""
    totals = f"# {entry.puzzle.day} --nyt --totals {entry.totals}"
    streams.write_lines([totals if entry.totals else str(entry.transcript)])


def show(entry: Entry) -> None:
    write(entry)
    if entry.is_only_result:
        streams.note(f"of {entry.puzzle}, only the result is on record: {entry.score}")


def remove(record: Record, puzzle: Puzzle) -> None:
    entry = record.remove(puzzle)
    if entry is None:
        raise NoAnswer(f"{puzzle} has just been removed by another program")
    # The words are in the note too, since the next command of a pipe may refuse them.
    streams.note(f"removed {entry.summary}" + (f" ({entry.words})" if entry.rows else ""))
    write(entry)


def run(args: Arguments) -> int:
    check_options(args)
    record = Record(streams.note)
    if args.add and args.totals:
        add_totals(record, args, args.date, args.operands)
    elif args.add:
        add(record, args)
    elif args.resume:
        save_and_resume(args)
    elif args.remove:
        remove(record, find(record, args).puzzle)
    elif args.last or args.totals or is_dated(args):
        show(find(record, args))
    else:
        totals = None if args.boards not in (None, 1) else record.totals()
        entries = filter(None, [totals, *record.finished_games(args.boards)])
        for block in batches(map(str, entries)):
            streams.write(block)
    return 0


def main() -> int:
    return execute(parser(), run)
