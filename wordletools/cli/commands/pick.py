"""wordle-pick: choose an answer."""

from datetime import date

from wordletools.cli import inputs, options
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.streams import write_lines
from wordletools.errors import BadInput
from wordletools.formats.days import parse_day
from wordletools.game import lists, pick
from wordletools.game.lists import HIDDEN, WordList
from wordletools.terms import BOARD_SIGN, Word
from wordletools.wording import counted

SYSTEM_RANDOM = "/dev/random"


def parser() -> Parser:
    parser = Parser(
        "wordle-pick",
        "[--words LIST] [-n COUNT]\n  [--seed TEXT | --random-source FILE | --daily | --date DAY]",
        "Print a word chosen uniformly at random, or the word of a seed or a day.",
        "wordle-pick --words classic --seed office",
        operands=False,
    )
    options.words(parser, HIDDEN)
    options.count(parser, 1)
    options.add(parser, "seed")
    parser.add_argument(
        "--random-source", metavar="FILE", help="take bytes from FILE (default: /dev/random)"
    )
    options.add(parser, "daily", "date", "boards")
    parser.conflicts += ["seed random-source daily date"]
    return parser


def by_bytes(words: list[Word], count: int, path: str) -> list[Word]:
    """Words chosen by the bytes of a file."""
    with open(path, "rb") as file:

        def next_bytes(size: int) -> bytes:
            data = file.read(size)
            if len(data) < size:
                raise BadInput("the random bytes ran out")
            return data

        try:
            return pick.sample(words, count, next_bytes)
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from None


def enough_words(source: WordList, args: Arguments, needed: int) -> list[Word]:
    words = lists.load(source, args.length, inputs.lang(args))
    if not words:
        advice = "" if source == HIDDEN else "; for the usual answers, give --words classic"
        raise BadInput(lists.holds_no_word(source, args.length, inputs.lang(args)) + advice)
    if needed > len(words):
        size = f"{lists.name_of(source)} has {counted(len(words), 'word')}"
        raise BadInput(f"cannot pick {needed} different words: {size}")
    return words


def print_daily_boards(words: list[Word], first: date, days: int, boards: int) -> None:
    last = min(first.toordinal() + days - 1, date.max.toordinal())
    for day in map(date.fromordinal, range(first.toordinal(), last + 1)):
        write_lines([BOARD_SIGN.join(pick.daily_boards(words, day, boards))])


def run(args: Arguments) -> int:
    source = inputs.piped_list(args) or HIDDEN
    boards = args.boards or 1
    day = date.today() if args.daily else None
    if args.date is not None:
        day = parse_day(args.date)
    if day and boards > 1:
        print_daily_boards(enough_words(source, args, boards), day, args.count, boards)
        return 0

    needed = args.count * boards
    words = enough_words(source, args, needed)
    if day:
        picked = pick.daily(words, day, needed)
    elif args.seed is not None:
        picked = pick.sample(words, needed, pick.seeded(as_text(args.seed)))
    else:
        path = args.random_source
        picked = by_bytes(words, needed, SYSTEM_RANDOM if path is None else path)
    games = [picked[start : start + boards] for start in range(0, needed, boards)]
    write_lines(map(BOARD_SIGN.join, games))
    return 0


def main() -> int:
    return execute(parser(), run)
