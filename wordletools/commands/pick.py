"""wordle-pick: choose an answer."""

from datetime import date

from wordletools import chance
from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.errors import BadInput, counted
from wordletools.formats.text import label
from wordletools.rules import BOARD_SIGN, Word
from wordletools.storage import lists
from wordletools.streams import write_lines


def parser() -> Parser:
    parser = Parser(
        "wordle-pick",
        "[--words LIST] [-n COUNT]\n  [--seed TEXT | --random-source FILE | --daily | --date YYYY-MM-DD]",
        "Print a word chosen uniformly at random, or the word of a seed or a day.",
        "wordle-pick --words classic --seed office",
        operands=False,
    )
    options.words(parser, "classic")
    options.count(parser, 1)
    options.add(parser, "seed")
    parser.add_argument("--random-source", metavar="FILE", help="take bytes from FILE (default: /dev/random)")
    options.add(parser, "daily", "date", "boards")
    return parser


def draw(words: list[Word], count: int, path: str) -> list[Word]:
    """Words chosen by the bytes of a file."""
    with open(path, "rb") as file:

        def source(size: int) -> bytes:
            if len(data := file.read(size)) < size:
                raise BadInput(f"{path}: the random bytes ran out")
            return data

        try:
            return chance.sample(words, count, source)
        except chance.NotRandom:
            raise BadInput(f"{path}: its bytes are not random enough for a fair choice") from None


def run(args: Arguments) -> int:
    exclusive(args, "seed", "random-source", "daily", "date")
    name = inputs.words_source(args, "classic")
    advice = "" if name == "classic" else "; for the usual answers, give --words classic"
    words = lists.require(name, args.length, advice, as_spelt=True)
    boards, day = args.boards or 1, date.today() if args.daily else args.date and date.fromisoformat(args.date)
    size = boards if day and boards > 1 else args.count * boards
    if size > len(words):
        raise BadInput(f"cannot pick {size} different words: {label(name)} has {counted(len(words), 'word')}")
    if day and boards > 1:
        days = range(day.toordinal(), min(day.toordinal() + args.count, date.max.toordinal() + 1))
        for each in days:
            write_lines([BOARD_SIGN.join(chance.daily_boards(words, date.fromordinal(each), boards))])
        return 0
    if day:
        picked = chance.daily(words, day, size)
    elif args.seed is not None:
        picked = chance.sample(words, size, chance.seeded(as_text(args.seed)))
    else:
        picked = draw(words, size, "/dev/random" if args.random_source is None else args.random_source)
    write_lines(BOARD_SIGN.join(picked[start : start + boards]) for start in range(0, size, boards))
    return 0


def main() -> int:
    return execute(parser(), run)
