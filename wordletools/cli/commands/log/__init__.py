"""wordle-log: keep the record of games."""

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.cli.commands.log import finding
from wordletools.cli.commands.log.request import Request
from wordletools.cli.streams import note
from wordletools.errors import BadInput
from wordletools.formats.days import parse_day
from wordletools.record.log import Record
from wordletools.wording import quoted

CONFLICTS = (
    ("add", "last"),
    ("add", "remove"),
    ("last", "date"),
    ("last", "nyt"),
    ("nyt", "answers"),
)


def parser() -> Parser:
    parser = Parser(
        "wordle-log",
        "[--last | --nyt] [--date DAY] [--remove] [options]\n"
        "--add [GUESS... ANSWER | GUESS PATTERN...] [--replace]\n"
        "        [--nyt] [--date DAY] [options]",
        "Print the finished games, one to a line, or add, correct or remove a game.\n"
        "Today's real puzzle: wordle-log --add --nyt crane tired hiker",
        "wordle-log --last | wordle-review",
    )
    parser.flag("--add", help="record words, rows or pasted results: given, or on stdin")
    parser.flag("--replace", help="with --add: take the place of that day's entry")
    parser.flag("--remove", help="take out the game of --date, --nyt or --last")
    parser.flag("--last", help="the game finished last")
    parser.flag("--nyt", help="the New York Times's puzzle: today's, or that of --date")
    options.add(parser, "date", "answers", "length", *options.MODES, "turns", "boards")
    return parser


def check_options(args: Arguments) -> None:
    for pair in CONFLICTS:
        exclusive(args, *pair)
    if args.operands and not args.add:
        raise BadInput(f"unexpected argument {quoted(args.operands[0])}; to record it, use --add")
    if args.replace and not args.add:
        raise BadInput("--replace needs --add")
    if args.remove and not (args.date or args.nyt or args.last):
        raise BadInput("--remove needs --date, --nyt or --last, to find the game")
    if args.add and not args.operands:
        inputs.one_stdin(transcript=inputs.STDIN, answers=args.answers)


def run(args: Arguments) -> int:
    check_options(args)
    request = Request(
        day=None if args.date is None else parse_day(args.date, args.nyt),
        is_nyt=args.nyt,
        answers=args.answers,
        length=args.length,
        boards=args.boards,
        mode=options.mode(args),
        turns=args.turns,
    )
    record = Record(note)
    if args.add:
        from wordletools.cli.commands.log.adding import add

        add(record, request, list(map(as_text, args.operands)), args.replace)
    elif args.remove:
        finding.remove(record, request)
    elif args.last or request.is_dated:
        finding.show(record, request)
    else:
        finding.show_all(record, request.boards)
    return 0


def main() -> int:
    return execute(parser(), run)
