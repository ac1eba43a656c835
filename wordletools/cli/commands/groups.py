"""wordle-groups: show how a guess splits the words."""

import os

from wordletools.cli import inputs, options, streams
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.draw.charts import draw_groups
from wordletools.errors import BadInput
from wordletools.formats.word import OPENING_SIGN
from wordletools.game.lists import SOUGHT
from wordletools.game.scoring import groups, opening_in_tiles


def parser() -> Parser:
    parser = Parser(
        "wordle-groups",
        "GUESS[+GUESS...] [--words LIST] [options]",
        "Print a line per reply, largest first: PATTERN, COUNT and the words.",
        "wordle-filter crane wmwww | wordle-groups shout",
    )
    options.words(parser, SOUGHT)
    options.add(parser, "contrast", "color")
    return parser


def run(args: Arguments) -> int:
    if len(args.operands) != 1:
        raise BadInput("name one GUESS, or several as in parse+clint")
    guess = as_text(args.operands[0])
    lang = inputs.lang(args)
    found = groups(guess, inputs.piped_list(args) or SOUGHT, lang=lang)
    if not os.isatty(streams.STDOUT):
        lines = [f"{pattern}\t{len(words)}\t{' '.join(words)}" for pattern, words in found.items()]
        streams.write_lines(lines)
        return 0
    by_patterns = [(patterns.split(OPENING_SIGN), words) for patterns, words in found.items()]
    streams.draw(draw_groups(opening_in_tiles(guess, lang), by_patterns, options.style(args)))
    return 0


def main() -> int:
    return execute(parser(), run)
