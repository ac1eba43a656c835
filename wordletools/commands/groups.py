"""wordle-groups: show how a guess splits the words."""

import os
from collections import defaultdict

from wordletools import streams
from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, execute
from wordletools.display.study import draw_groups
from wordletools.errors import BadInput
from wordletools.formats.word import OPENING_SIGN, parse_opening
from wordletools.rules import Pattern, Word, score
from wordletools.storage import lists


def parser() -> Parser:
    parser = Parser(
        "wordle-groups",
        "GUESS[+GUESS...] [--words LIST] [options]",
        "Print a line per reply, largest first: PATTERN, COUNT and the words.",
        "wordle-filter crane wmwww | wordle-groups shout",
    )
    options.words(parser, "likely")
    options.add(parser, "contrast", "color")
    return parser


def run(args: Arguments) -> int:
    if len(args.operands) != 1:
        raise BadInput("name one GUESS, or several as in parse+clint")
    guesses = parse_opening(as_text(args.operands[0]))
    groups: defaultdict[tuple[Pattern, ...], list[Word]] = defaultdict(list)
    for word in lists.candidates(inputs.words_source(args, "likely"), len(guesses[0])):
        groups[tuple(score(guess, word) for guess in guesses)].append(word)
    ordered = sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))
    if os.isatty(streams.STDOUT):
        streams.draw(draw_groups(guesses, ordered, options.style(args)))
    else:
        streams.write_lines(f"{OPENING_SIGN.join(key)}\t{len(words)}\t{' '.join(words)}" for key, words in ordered)
    return 0


def main() -> int:
    return execute(parser(), run)
