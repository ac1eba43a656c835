"""wordle-stats: sum up past games."""

from datetime import date

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, exclusive, execute
from wordletools.cli.commands.stats import report
from wordletools.cli.commands.stats.gather import gather
from wordletools.errors import BadInput
from wordletools.formats.days import parse_day
from wordletools.game import lists
from wordletools.record.puzzles import NYT, series_of
from wordletools.record.scores import NOBODY, Selection
from wordletools.terms import MAX_TURNS

MAX_DAYS = 100_000


def parser() -> Parser:
    parser = Parser(
        "wordle-stats",
        "[FILE...] [--nyt | --daily] [--players | --sheet] [options]",
        "Sum up the games in the FILEs, else on stdin if it is fed, else in the record.\n"
        "It reads wordle-log, wordle-chat, and any text that holds shared results.",
        "wordle-log | wordle-stats - chat.txt",
    )
    parser.flag("--json", help="print the figures as JSON")
    parser.flag("--nyt", help="only the New York Times's puzzles")
    parser.flag("--daily", help="only the puzzles of wordle --daily")
    parser.add_argument("--answers", metavar="LIST", help="with --daily: those of this list")
    options.add(parser, "length", "boards")
    parser.add_argument("--since", metavar="DAY", help="from this day on")
    parser.add_argument("--until", metavar="DAY", help="up to this day")
    days = options.whole_number(1, MAX_DAYS)
    parser.add_argument("--days", metavar="N", type=days, help="the N days up to the latest result")
    parser.flag("--players", help="print a leaderboard of the lines of wordle-chat")
    cost = options.whole_number(1, MAX_TURNS)
    parser.add_argument("--missed", metavar="N", type=cost, help="a missed puzzle counts N guesses")
    parser.flag("--sheet", help="print a table of days and players")
    options.add(parser, "contrast", "color")
    return parser


def check_options(args: Arguments) -> None:
    exclusive(args, "nyt", "daily")
    exclusive(args, "sheet", "players")
    exclusive(args, "sheet", "json")
    for option, needed in ("answers", "daily"), ("length", "daily"), ("missed", "players"):
        if getattr(args, option) is not None and not getattr(args, needed):
            raise BadInput(f"--{option} needs --{needed}")


def selection_of(args: Arguments) -> Selection:
    series = NYT if args.nyt else None
    if args.daily:
        answers = inputs.optional_list(args.answers) or "classic"
        series = series_of(lists.words(answers, length=args.length))
    since = date.min if args.since is None else parse_day(args.since, args.nyt)
    until = date.max if args.until is None else parse_day(args.until, args.nyt)
    if since > until:
        raise BadInput(f"--since {since} is later than --until {until}")
    return Selection(args.boards or 1, series, since, until, args.days)


def run(args: Arguments) -> int:
    check_options(args)
    selection = selection_of(args)
    style = options.style(args)
    is_group = args.players or args.sheet
    players = gather(args.operands, selection, is_group, args.answers == inputs.STDIN)

    if args.sheet:
        report.show_sheet(players)
    elif args.players:
        report.show_leaderboard(players, args.missed, args.json, style)
    else:
        report.show_statistics(players.get(NOBODY, {}), selection, args.json, style)
    return 0


def main() -> int:
    return execute(parser(), run)
