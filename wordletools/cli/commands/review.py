"""wordle-review: judge a game turn by turn, or grade many."""

import os

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, is_set
from wordletools.coach.review import check_reviewable
from wordletools.errors import BadInput
from wordletools.game.game import Game
from wordletools.game.modes import breaches
from wordletools.game.transcript import Transcript
from wordletools.wording import quoted

PERIOD = ("since", "until", "days")
RULES = ("hard", "strict", "turns", "guesses", "odds", "past")
SERIES = ("answers", "length", "lang")


def parser() -> Parser:
    parser = Parser(
        "wordle-review",
        "[GUESS... ANSWER | GUESS PATTERN...] [options]\n"
        "[--nyt | --daily] [--date DAY] [options]\n"
        "--games [--nyt | --daily] [--since DAY] [--until DAY] [--days N]\n"
        "--games FILE [options]",
        "Judge a game: given as words or rows, on stdin, or else the one finished last.\n"
        "A terminal gets each turn in sentences. A pipe gets a line for each turn:\n"
        "GUESS, PATTERN, BEFORE, AFTER, BEST, SKILL and LUCK. Skill is 99 for a guess\n"
        "as good as the solver's, and luck is 50 on average. With --games, a line is a\n"
        "game: DATE, ANSWER, TURNS, SOLVER, PEOPLE, SKILL, LUCK and GUESSES.",
        "wordle-review crane tired hiker",
    )
    parser.flag("--explain", help="tell each turn in sentences (default at a terminal)")
    parser.flag("--share", help="print the share grid, with the words left after each row")
    about = "grade the record's 30 latest games or a period, or each line of words in FILE or -"
    parser.flag("--games", help=about)
    options.selection(parser)
    options.add(parser, "date", "transcript", *options.MODE_FLAGS, "turns", *options.LISTS)
    options.add(parser, "odds", "past", "jobs", "theme", "contrast", "color")
    parser.conflicts += ["explain share games", "date games", "transcript games"]
    parser.needs = dict.fromkeys(PERIOD, "games")
    return parser


def refuse(args: Arguments, reason: str, *names: str) -> None:
    """Refuse any of these options."""
    for name in names:
        if is_set(getattr(args, name)):
            raise BadInput(f"--{name} {reason}")


def grade(args: Arguments) -> None:
    from wordletools.cli.grading import grade_file, grade_record  # one game does without the record

    if len(args.operands) > 1:
        raise BadInput("--games takes the record or one FILE, so give no words or rows")
    if args.operands:
        refuse(args, "chooses games of the record, so give no FILE", "nyt", "daily", *PERIOD)
        grade_file(args, args.operands[0])
        return
    refuse(args, "needs a FILE with --games, for a recorded game has its own rules", *RULES)
    if not args.daily:
        refuse(args, "needs a FILE with --games, or else chooses a series of --daily", *SERIES)
    grade_record(args)


def chosen_game(args: Arguments) -> tuple[Game, Transcript]:
    """The game that the arguments ask for, and its transcript."""
    is_given = bool(args.operands) or args.transcript is not None
    is_dated = args.nyt or args.daily or args.date is not None
    if is_given and is_dated and not args.nyt:
        raise BadInput("--date and --daily look in the record, so give no words or rows")
    if not is_given and (is_dated or (os.isatty(streams.STDIN) and not args.on_stdin)):
        from wordletools.cli.recorded import recorded_game

        return recorded_game(args, is_dated)
    transcript = inputs.rows(args, args.operands, or_stdin=True, may_be_bare=True)
    if not transcript.rows:
        ways = "give its words or its GUESS PATTERN rows, as arguments or on stdin"
        raise BadInput(f"no game to review: {ways}")
    transcript = transcript.under(adversary=None)  # a review takes the word as hidden
    return inputs.game(args, transcript), transcript


def check(game: Game, transcript: Transcript) -> None:
    """Refuse a game that cannot have happened, and note each guess that broke its mode."""
    if not game.candidates and transcript.is_bare:
        fault = "is neither a pattern of c, m and w nor an answer in the lists in play"
        raise BadInput(f"{quoted(str(transcript.settings.secret))} {fault}")
    check_reviewable(game)
    solving.tell(game.notes)
    for played, (guess, _) in enumerate(game.rows[: len(transcript.played)]):
        if guess not in game.rules.guesses:
            streams.note(f"{quoted(guess)} is not a legal guess here; is it mistyped?")
        solving.tell(breaches(guess, game.rows[:played], game.rules.mode))


def tell_story(args: Arguments, game: Game, transcript: Transcript) -> None:
    from wordletools.coach.meanings import meaning_lines  # the table does without the drawings
    from wordletools.draw.story import story

    found = solving.explained(solving.solver(args), game, transcript)
    streams.draw(story(found, options.style(args)))
    if found.answer and game.rules.is_english and os.isatty(streams.STDOUT):
        streams.say(*meaning_lines([found.answer], game.rules.lang))


def share(args: Arguments, game: Game, transcript: Transcript) -> None:
    from wordletools.draw.share import share_grid

    played = Transcript(transcript.played, transcript.settings)
    steps = [Game(game.rules, played.rows[:turn]) for turn in range(1, len(played.rows) + 1)]
    left = [str(len(step.candidates)) for step in steps if not step.is_won]
    streams.draw(share_grid(played, options.style(args), remarks=left))


def run(args: Arguments) -> int:
    if args.games:
        grade(args)
        return 0
    game, transcript = chosen_game(args)
    check(game, transcript)
    if args.share:
        share(args, game, transcript)
    elif args.explain or os.isatty(streams.STDOUT):
        tell_story(args, game, transcript)
    else:
        turns = solving.solver(args).review(game)
        streams.write_lines("\t".join(map(str, turn)) for turn in turns)
    return 0


def main() -> int:
    return execute(parser(), run)
