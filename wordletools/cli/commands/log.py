"""wordle-log: keep the record of games."""

import os
import re
from collections.abc import Iterator
from itertools import chain

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.days import parse_day
from wordletools.formats.structured import refuse_json_or_yaml
from wordletools.formats.text import (
    batches,
    lines_of,
    numbered_lines,
    read_blocks,
    read_lines,
    read_start,
)
from wordletools.formats.word import has_digit
from wordletools.game.languages import ENGLISH
from wordletools.game.settings import Settings
from wordletools.game.transcript import MAX_ROWS, Transcript
from wordletools.record.entry import Entry, entry_of_totals
from wordletools.record.puzzles import NYT, Puzzle, Selection, identify, totals_puzzle
from wordletools.record.record import Record
from wordletools.record.totals import FIGURES, parse_totals
from wordletools.terms import USUAL_LENGTH
from wordletools.wording import counted, quoted

CONFLICTS = (
    ("add", "resume", "remove"),
    ("add", "resume", "last"),
    ("last", "date"),
    ("totals", "resume", "last"),
    ("totals", "answers"),
    ("nyt", "answers"),
    ("normal", "hard"),
    ("normal", "strict"),
)
TO_FINISH = "to finish it, add it again as bare words that end in the answer"
IF_LOST = "if it was lost, give the answer as one more word, with --replace"
SHOWN_TOTALS = r"# (\S+) --nyt --totals (.*)\s*"  # as --remove prints them

Line = tuple[int, str]  # with its number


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
    return parser


def check_options(args: Arguments) -> None:
    for names in CONFLICTS:
        exclusive(args, *names)
    if args.operands and not args.add:
        raise BadInput(f"unexpected argument {quoted(args.operands[0])}; to record it, use --add")
    if args.transcript is not None and (args.operands or not (args.add or args.resume)):
        raise BadInput("-t is for --add and --resume, in place of a game in the arguments")
    if args.replace and not args.add:
        raise BadInput("--replace needs --add")
    if args.remove and not (is_dated(args) or args.last or args.totals):
        raise BadInput("--remove needs --date, --nyt or --last, to find the game")
    if args.add and args.totals and not (args.nyt and args.date):
        raise BadInput("--totals needs --nyt, and the --date of the last puzzle that they count")
    if (args.add or args.resume) and not args.operands and not args.totals:
        inputs.one_stdin(transcript=args.transcript or inputs.STDIN_PATH, answers=args.answers)


def is_dated(args: Arguments) -> bool:
    """Whether the options name a day's puzzle."""
    return args.nyt or args.date is not None


def add(record: Record, args: Arguments) -> None:
    """Record what the text is: totals, a history, pasted results, or else one game."""
    source = inputs.Input(args.transcript or inputs.STDIN_PATH)
    if args.operands:
        source.name = "the command line"
        blocks = batches(line for _, line in lines_of(" ".join(map(as_text, args.operands))))
    else:
        blocks = read_blocks(source)
    start = read_start(blocks)
    blocks = chain([start], blocks)
    totals = re.fullmatch(SHOWN_TOTALS, start)
    if totals:
        add_totals(record, args, args.date or totals[1], totals[2].split())
        return
    if has_digit(start) and add_history(record, args, start, blocks, source):
        return
    lines = numbered_lines(blocks)
    seen, has_result = up_to_a_result(lines, source)
    if has_result:
        from wordletools.record.pasted import own_results  # a turn starts faster without it

        texts = (text for _, text in chain(seen, lines))
        add_results(record, args, own_results(texts, source, are_typed=len(args.operands) > 1))
        return
    refuse_json_or_yaml(start, source.name)
    game = inputs.transcript(args, () if args.operands else seen, source, args.operands, True)
    add_game(record, args, game)


def add_totals(record: Record, args: Arguments, day_text: str, figures: list[str]) -> None:
    day = parse_day(day_text, is_nyt=True)
    entry = entry_of_totals(day, parse_totals(figures, day))
    record.add_totals(entry, replace=args.replace)
    confirm(f"Recorded {entry.summary}. Later games add on.")


def add_history(
    record: Record, args: Arguments, start: str, blocks: Iterator[str], source: inputs.Input
) -> bool:
    """Add the games of a table, and tell whether the text is one."""
    from wordletools.record.imported import import_games  # a game is added faster without it

    mode = inputs.settings(args, Settings(nyt=True)).mode
    imported = import_games(start, blocks, source, by_player=False, mode=mode)
    if imported is None:
        return False
    players = {player for player, _ in imported.entries}
    if len(players) > 1:
        fault = f"{source.name} has the games of {len(players)} players"
        raise BadInput(fault, "take out your own with cut or grep, or rank them with wordle-stats")
    if not args.nyt:
        raise BadInput("a table of games is of the New York Times's puzzles, so it needs --nyt")
    add_results(record, args, list(imported.entries.values()))
    if imported.left_out:
        raise NoAnswer(f"{counted(imported.left_out, 'row')} could not be added")
    return True


def up_to_a_result(lines: Iterator[Line], source: inputs.Input) -> tuple[list[Line], bool]:
    """The lines as far as the first that holds a pasted result, and whether one does."""
    seen = []
    for number, line in lines:
        seen.append((number, line))
        if "/" in line or "dle" in line:
            from wordletools.formats.results import holds_result  # slow to load

            if holds_result(line):
                return seen, True
        if len(seen) > MAX_ROWS:
            raise BadInput(f"{source.name}: more than the limit of {MAX_ROWS:,} rows")
    # `# Wordle 245 2/6` may be a comment, but a transcript has words, and is of one game.
    headings = sum(bool(re.match(r"# .*Wordle .*/\d", line)) for _, line in seen)
    has_words = any(re.match(r"[^#]*[^\W\d]", line) for _, line in seen)
    return seen, headings > (1 if has_words else 0)


def add_game(record: Record, args: Arguments, game: Transcript) -> None:
    if args.answers is not None and game.settings.nyt:  # the option gives another series
        game = game.under(nyt=None, daily=True)
    if args.replace and not (game.settings.nyt or game.settings.daily):
        raise BadInput("--replace needs --date or --nyt; for another game, use --remove --last")
    entry = record.put_back(game) if game.settings.date and args.answers is None else None
    if entry is None:
        puzzle, game, answers = identify(game, inputs.optional_list(args.answers))
        entry = record.add(puzzle, game, answers, replace=args.replace)
    if not entry.is_finished:
        streams.note(f"recorded {entry.summary}, so it does not count yet", TO_FINISH)
        return
    confirm(f"Recorded {entry.summary}.")
    if game.is_bare and entry.guesses == entry.game.turns:
        streams.note(f"recorded as a win, with {entry.answer} on the last turn", IF_LOST)


def add_results(record: Record, args: Arguments, results: list[Entry]) -> None:
    for result in results:
        check_agrees(result, args)
    added = record.add_results(results, inputs.settings(args).mode, replace=args.replace)
    if len(added) == len(results) == 1:
        confirm(f"Recorded {added[0].summary}.")
    else:
        confirm(f"Recorded {counted(len(added), 'new result')} of {len(results)}.")


def check_agrees(result: Entry, args: Arguments) -> None:
    """A result names its own puzzle, so the options may only agree with it."""
    puzzle = result.puzzle
    day = puzzle.day if args.date is None else parse_day(args.date, args.nyt)
    if day != puzzle.day:
        raise BadInput(f"a result is for {puzzle}, but --date is {day}")
    if args.nyt and not puzzle.is_nyt:
        raise BadInput(f"the result for {puzzle} is of our own daily game; leave out --nyt")
    lang = result.game.settings.lang or ENGLISH
    usual = {"answers": None, "boards": 1, "length": USUAL_LENGTH, "lang": lang}
    for name, value in usual.items():
        if getattr(args, name) not in (None, value):
            raise BadInput(f"a result names its own puzzle; leave out --{name}")


def confirm(message: str) -> None:
    """A person likes to hear that it worked. A script does not."""
    if os.isatty(streams.STDOUT):
        streams.draw([message])


def resume(record: Record, args: Arguments) -> None:
    source = inputs.Input(args.transcript or inputs.STDIN_PATH)
    given = inputs.transcript(args, read_lines(source), source, [], may_be_bare=False)
    puzzle, game, _ = identify(given, inputs.optional_list(args.answers))
    streams.write_lines([str(record.resume(puzzle, game))])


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
        resume(record, args)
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
