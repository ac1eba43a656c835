"""wordle-words: print a word list."""

from collections.abc import Iterator

from wordletools.cli import options
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.errors import BadInput
from wordletools.formats.text import label
from wordletools.formats.word import spelt, without_accents
from wordletools.formats.wordlist import collect
from wordletools.storage import lists
from wordletools.streams import write_lines


def parser() -> Parser:
    parser = Parser(
        "wordle-words",
        "[--length N] [--fold [--keep LETTERS]] [LIST...]",
        "Print the words of the lists, cleaned, each once. A LIST is classic, likely\n"
        "(the default), all, a file, or - for stdin.",
        "wordle-words classic | wc -l",
    )
    options.add(parser, "length")
    parser.flag("--fold", help="take the accents off")
    parser.add_argument("--keep", metavar="LETTERS", default="", help="but not off these letters")
    return parser


def watched(name: str, length: int | None, lengths: set[int]) -> Iterator[str]:
    """Pass a list on, and note the lengths in it."""
    for block in lists.stream(name, length):
        lengths.update(map(len, block.split()))
        yield block


def run(args: Arguments) -> int:
    if args.keep and not args.fold:
        raise BadInput("--keep is for --fold")
    seen: dict[str, set[int]] = {name: set() for name in args.operands or ["likely"]}
    blocks = (block for name in seen for block in watched(name, args.length, seen[name]))
    words = collect(blocks, args.length, ", ".join(map(label, seen)))
    length = len(words[0]) if words else args.length
    for name, lengths in seen.items():
        if length not in lengths:
            raise BadInput(lists.none_usable(name, length))
    keep = spelt(as_text(args.keep))
    write_lines(dict.fromkeys(without_accents(word, keep) for word in words) if args.fold else words)
    return 0


def main() -> int:
    return execute(parser(), run)
