"""wordle-pick: choose an answer."""

from datetime import date

from wordletools import chance
from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.errors import BadInput, counted
from wordletools.formats.text import label
from wordletools.rules import Word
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
    options.add(parser, "daily", "date")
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
    if args.count > len(words):
        raise BadInput(f"cannot pick {args.count} different words: {label(name)} has {counted(len(words), 'word')}")
    if args.daily or args.date:
        write_lines(chance.daily(words, date.today() if args.daily else date.fromisoformat(args.date), args.count))
    elif args.seed is not None:
        write_lines(chance.sample(words, args.count, chance.seeded(as_text(args.seed))))
    else:
        write_lines(draw(words, args.count, "/dev/random" if args.random_source is None else args.random_source))
    return 0


def main() -> int:
    return execute(parser(), run)
