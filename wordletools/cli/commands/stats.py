"""wordle-stats: sum up past games, or rank a group's players."""

import os
from datetime import date

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import execute
from wordletools.cli.inputs import STDIN_PATH
from wordletools.cli.parser import Arguments, Parser
from wordletools.draw.leaderboard import figures_of, leaderboard_lines, shared_lines
from wordletools.draw.statistics import brief_lines, summary_lines
from wordletools.errors import BadInput, NoAnswer
from wordletools.record.changes import TO_CORRECT
from wordletools.record.leaderboard import leaderboard, sheet, with_live_streaks
from wordletools.record.puzzles import Puzzle
from wordletools.record.record import MAX_TOLD
from wordletools.record.scorebook import FOR_A_GROUP, NOBODY, Scorebook, puzzles_of
from wordletools.record.statistics import Scores, tally
from wordletools.record.store import Store
from wordletools.terms import MAX_TURNS
from wordletools.wording import counted, first_of

JSON_KEYS = ("played", "won", "streak", "best_streak", "distribution", "mean")


def parser() -> Parser:
    parser = Parser(
        "wordle-stats",
        "[FILE...] [--nyt | --daily] [--players | --sheet] [options]",
        "Sum up the games in the FILEs, else on stdin if it is fed, else in the record.\n"
        "It reads wordle-log, wordle-chat, any text that holds shared results, and a\n"
        "spreadsheet with a date and a score, or with a column for each player.",
        "wordle-chat chat.txt | wordle-stats --players --days 7 --share",
    )
    options.selection(parser)
    parser.add_argument("--answers", metavar="LIST", help="with --daily: those of this list")
    options.add(parser, "length", "lang", "boards")
    parser.flag("--json", help="print the figures as JSON")
    parser.flag("--brief", help="print what the game shows at its end")
    parser.flag("--players", help="print a leaderboard of a chat or a score sheet")
    parser.flag("--share", help="with --players: print it to paste into the chat")
    cost = options.whole_number(1, MAX_TURNS)
    parser.add_argument("--missed", metavar="N", type=cost, help="a missed puzzle counts N guesses")
    parser.flag("--sheet", help="print a table of days and players")
    options.add(parser, "contrast", "color")
    parser.conflicts += ["brief json sheet share", "brief players sheet"]
    parser.needs = {
        "answers": "daily",
        "length": "daily",
        "lang": "daily",
        "missed": "players",
        "share": "players",
    }
    return parser


def gather(args: Arguments) -> Scorebook:
    """The scores in the files, else on stdin if it is fed, else in the record."""
    is_group = args.players or args.sheet
    book = Scorebook(inputs.selection(args), by_player=is_group)
    paths = args.operands
    if not paths and streams.is_fed() and not args.on_stdin and not args.brief:
        paths = [STDIN_PATH]
    for path in paths:
        refuse_packed_export(path)
        book.read(inputs.Input(path))
    if not paths:
        book.add_entries(Store(streams.note).read())
    book.close()

    if is_group and NOBODY in book.players:
        results = counted(len(book.players.pop(NOBODY)), "result")
        streams.note(f"skipping {results} with no player", FOR_A_GROUP)
    if book.disputed_in_record:
        dispute = f"the record has {different_results(book.disputed_in_record)}"
        streams.note(f"{dispute}; counting one", TO_CORRECT)
    if book.disputed:
        puzzles = {puzzle for puzzle, _ in book.disputed}
        names = sorted({player for _, player in book.disputed} - {NOBODY})
        which = f"that each player gave ({', '.join(names[:MAX_TOLD])})" if names else "of each"
        streams.note(f"{different_results(puzzles)}; counting the first {which}")
    return book


def refuse_packed_export(path: str) -> None:
    if os.path.isdir(path):
        raise BadInput(f"{path}: a folder, not text", FOR_A_GROUP)
    if path.lower().endswith(".zip") and os.path.isfile(path):
        raise BadInput(f"{path}: a zip file, not text", FOR_A_GROUP)


def different_results(puzzles: set[Puzzle]) -> str:
    return f"different results for {first_of(str(min(puzzles)), len(puzzles), 'puzzle')}"


def show_summary(book: Scorebook, args: Arguments) -> None:
    sums = tally(book.players.get(NOBODY, {}), book.totals)
    style = options.style(args)
    boards = args.boards or 1
    if args.json:
        write_json({key: getattr(sums, key) for key in JSON_KEYS})
    elif args.brief:
        streams.draw(brief_lines(sums, style, boards))
    else:
        # A period that is over is told as it stood on its last day.
        last_day = min(book.selection.until or date.max, date.today())
        if args.days:
            streams.draw([f"The {counted(args.days, 'day')} to {last_day}", ""])
        streams.draw(summary_lines(sums, style, boards, last_day if args.until else date.today()))


def show_leaderboard(players: dict[str, Scores], args: Arguments) -> None:
    places = leaderboard(players, args.missed)
    if args.json:
        write_json([place._asdict() for place in places])
    elif not args.share and not os.isatty(streams.STDOUT):
        streams.write_lines("\t".join(figures_of(place).values()) for place in places)
    elif places:
        lines = shared_lines if args.share else leaderboard_lines
        live = with_live_streaks(places, players)
        streams.draw(lines(live, puzzles_of(players), args.missed, options.style(args)))
    else:
        streams.note("there is no player's result to rank")


def write_json(figures: object) -> None:
    import json  # slow to load

    streams.write_lines([json.dumps(figures)])


def run(args: Arguments) -> int:
    book = gather(args)
    if args.sheet:
        for row in sheet(book.players):
            streams.write_lines(["\t".join(row)])
    elif args.players:
        show_leaderboard(book.players, args)
    else:
        show_summary(book, args)
    if book.left_out:
        raise NoAnswer(f"{counted(book.left_out, 'row')} could not be counted")
    return 0


def main() -> int:
    return execute(parser(), run)
