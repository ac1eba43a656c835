"""wordle-review: judge a game turn by turn, or sum up the record."""

from __future__ import annotations

import os

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import Arguments, Parser, exclusive, execute, is_set
from wordletools.cli.progress import ProgressLine
from wordletools.errors import BadInput, NoAnswer, Unanswered
from wordletools.game.clues import breaches
from wordletools.game.game import Game
from wordletools.game.languages import ENGLISH
from wordletools.game.lists import HIDDEN, is_bundled
from wordletools.game.transcript import Transcript, check_one_game
from wordletools.solver.solver import Solver
from wordletools.terms import USUAL_LENGTH
from wordletools.wording import quoted

TYPE_CHECKING = False  # the record and the drawings load only where they are used
if TYPE_CHECKING:
    from wordletools.coach.review import Explanation
    from wordletools.record.entry import Entry

PERIOD = ("since", "until", "days")
OF_ONE_GAME = ("date", "transcript", "hard", "strict", "turns", "guesses", "odds", "past")
OF_A_SERIES = ("answers", "length", "lang")


def parser() -> Parser:
    parser = Parser(
        "wordle-review",
        "[GUESS... ANSWER | GUESS PATTERN...] [options]\n"
        "[--nyt | --daily] [--date DAY] [options]\n"
        "--games [--nyt | --daily] [--since DAY] [--until DAY] [--days N]",
        "Judge a game: given as words or rows, on stdin, or else the one finished last.\n"
        "A terminal gets each turn in sentences. A pipe gets a line for each turn:\n"
        "GUESS, PATTERN, BEFORE, AFTER, BEST, SKILL and LUCK.",
        "wordle-review crane tired hiker",
    )
    parser.flag("--explain", help="tell each turn in sentences (default at a terminal)")
    parser.flag("--share", help="print the share grid, with the words left after each row")
    parser.flag("--games", help="sum up the record: the 30 latest games, or a period")
    options.selection(parser)
    options.add(parser, "date", "transcript", *options.MODE_FLAGS, "turns", *options.LISTS)
    options.add(parser, "odds", "past", "theme", "contrast", "color")
    return parser


def check_options(args: Arguments) -> None:
    exclusive(args, "explain", "share", "games")
    exclusive(args, "nyt", "daily")
    if not args.games:
        for name in PERIOD:
            if is_set(getattr(args, name)):
                raise BadInput(f"--{name} needs --games")
        return
    if args.operands:
        raise BadInput("--games sums up the record, so give no words or rows")
    for name in OF_ONE_GAME:
        exclusive(args, "games", name)
    for name in OF_A_SERIES:
        if is_set(getattr(args, name)) and not args.daily:
            raise BadInput(f"with --games, --{name} chooses a series of --daily")


# Finding one game.


def chosen_game(args: Arguments) -> tuple[Game, Transcript]:
    """The game that the arguments ask for, and its transcript."""
    is_given = bool(args.operands) or args.transcript is not None
    is_dated = args.nyt or args.daily or args.date is not None
    if is_given and is_dated and not args.nyt:
        raise BadInput("--date and --daily look in the record, so give no words or rows")
    is_stdin_taken = inputs.STDIN_PATH in inputs.named_lists(args).values()
    if is_dated and not is_given:
        return first_playable(args, entries_of_day(args))
    if not is_given and not is_stdin_taken and os.isatty(streams.STDIN):
        return first_playable(args, [last_entry(args.lang)])
    rows = inputs.rows(args, args.operands, or_stdin=True, may_be_bare=True)
    if not rows.rows:
        ways = "give its words or its GUESS PATTERN rows, as arguments or on stdin"
        raise BadInput(f"no game to review: {ways}")
    if rows.boards > 1:
        raise BadInput(f"the rows are of {rows.boards} boards, but this command takes one board")
    rows = rows.under(adversary=None)  # skill and luck are reckoned against a hidden word
    return inputs.game(args, rows), rows


def last_entry(lang: str | None) -> Entry:
    from wordletools.record.record import Record

    entry = Record(streams.note).last_game(lang=lang, with_rows=True)
    if entry is None:
        advice = "give its words, as in wordle-review crane hiker"
        raise BadInput(f"no game to review: none is on record, so {advice}")
    streams.note(f"reviewing {entry.puzzle}")
    return entry


def entries_of_day(args: Arguments) -> list[Entry]:
    """The New York Times's game of the day, or ours: the likeliest to be meant comes first."""
    from wordletools.formats.days import parse_day
    from wordletools.record.record import Record

    day = parse_day(args.date, args.nyt)
    entries = Record(streams.note).games_of_day(day)
    found = [entry for entry in entries if entry.puzzle.is_nyt == args.nyt]
    lang = inputs.lang(args)
    found = [entry for entry in found if lang in (None, entry.game.settings.lang)] or found
    found = [entry for entry in found if args.length in (None, entry.game.length)] or found
    if not found:
        whose = "the New York Times's" if args.nyt else "our own"
        remedy = "for that of the New York Times, add --nyt" if entries and not args.nyt else ""
        raise NoAnswer(f"{whose} puzzle of {day} is not on record", remedy)

    def doubt(entry: Entry) -> tuple[bool, ...]:
        said = entry.transcript.settings
        wanted = args.answers or args.odds or HIDDEN
        is_other_list = said.answers != wanted if is_bundled(wanted) else is_bundled(said.answers)
        is_unusual = said.lang != ENGLISH, said.length != USUAL_LENGTH
        return not entry.rows, entry.puzzle.boards > 1, is_other_list, *is_unusual

    return sorted(found, key=doubt)


def first_playable(args: Arguments, entries: list[Entry]) -> tuple[Game, Transcript]:
    """The first of some recorded games that the lists of the options can judge."""
    from wordletools.record.puzzles import series_of

    check_reviewable(entries[0])
    for entry in entries:
        rows = entry.transcript
        own_list = None if is_bundled(rows.settings.answers) else rows.settings.answers
        rows = Transcript(rows.rows, inputs.settings(args, rows.settings))
        game = inputs.game(args, rows)
        if own_list in (None, series_of(game.rules.answers)):
            return game, rows
    raise BadInput(f"{entries[0].puzzle} was played with another list", "name it with --answers")


def check_reviewable(entry: Entry) -> None:
    puzzle = entry.puzzle
    if puzzle.boards > 1:
        raise BadInput(f"{puzzle} had {puzzle.boards} boards, but a review takes one board")
    if entry.is_only_result:
        fault = f"of {puzzle}, only the result is on record: {entry.score}"
        raise NoAnswer(fault, "add its words with wordle-log --add")
    if not entry.rows:
        raise NoAnswer(f"{puzzle} has no guess on record")


# Reviewing it.


def check(game: Game, rows: Transcript) -> None:
    """Refuse a game that cannot have happened, and note each guess that broke its mode."""
    check_one_game(game.rows)
    if not game.candidates and rows.is_bare:
        answer, _ = game.rows[-1]
        fault = "is neither a pattern of c, m and w nor an answer in the lists in play"
        raise BadInput(f"{quoted(answer)} {fault}")
    if not game.candidates:
        from wordletools.game.corrections import dead_end

        raise dead_end(game)
    solving.tell(game.notes)
    for played, (guess, _) in enumerate(game.rows[: len(rows.played)]):
        if guess not in game.rules.guesses:
            streams.note(f"{quoted(guess)} is not a legal guess here; is it mistyped?")
        solving.tell(breaches(guess, game.rows[:played], game.rules.mode))


def explained(solver: Solver, game: Game, rows: Transcript) -> Explanation:
    """The answer that follows a lost game is no turn of it."""
    played = Game(game.rules, Transcript(rows.played))
    is_lost = played.is_over and not played.is_won
    return solver.explain(played, rows.settings.secret if is_lost else None)


def tell_story(args: Arguments, found: Explanation) -> None:
    from wordletools.coach.meanings import meaning_lines
    from wordletools.draw.story import story

    streams.draw(story(found, options.style(args)))
    if found.answer and found.game.rules.is_english and os.isatty(streams.STDOUT):
        streams.say(*meaning_lines([found.answer], found.game.rules.lang))


def share(args: Arguments, game: Game, rows: Transcript) -> None:
    from wordletools.draw.share import share_grid

    played = Transcript(rows.played, rows.settings)
    steps = [Game(game.rules, played.rows[:turn]) for turn in range(1, len(played.rows) + 1)]
    left = [str(len(step.candidates)) for step in steps if not step.is_won]
    streams.draw(share_grid(played, options.style(args), remarks=left))


# Summing up the record.


def sum_up(args: Arguments) -> int:
    from wordletools.draw import history
    from wordletools.record.record import Record

    entries = Record(streams.note).games(inputs.selection(args))
    if not entries:
        remedy = "--lang, --length and --answers choose another series" if args.daily else ""
        raise NoAnswer("no finished game is on record for that series and period", remedy)
    solver = solving.solver(args)
    games = []
    with ProgressLine() as line:
        for entry in entries:
            games.append(history.scorecard(entry, judged(solver, entry)))
            if line.listener:
                line.listener("games", len(games), len(entries), "")
    if os.isatty(streams.STDOUT):
        streams.draw(history.report(games, options.style(args)))
    else:
        streams.write_lines("\t".join(history.cells(game)) for game in games)
    return 0


def judged(solver: Solver, entry: Entry) -> Explanation | None:
    """The review of a recorded game under its own rules, if it can have one."""
    rows = entry.transcript
    try:
        return explained(solver, inputs.game(Arguments(nyt=entry.puzzle.is_nyt), rows), rows)
    except Unanswered:  # it has no words, several boards, a list of its own or an impossible row
        return None


def run(args: Arguments) -> int:
    check_options(args)
    if args.games:
        return sum_up(args)
    game, rows = chosen_game(args)
    check(game, rows)
    if args.share:
        share(args, game, rows)
    elif args.explain or os.isatty(streams.STDOUT):
        tell_story(args, explained(solving.solver(args), game, rows))
    else:
        turns = solving.solver(args).review(game)
        streams.write_lines("\t".join(map(str, turn)) for turn in turns)
    return 0


def main() -> int:
    return execute(parser(), run)
