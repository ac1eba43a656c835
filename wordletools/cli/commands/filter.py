"""wordle-filter: keep the words that fit the feedback."""

from collections.abc import Callable, Sequence

from wordletools.cli import inputs, options
from wordletools.cli.command import execute
from wordletools.cli.parser import Arguments, Parser, as_text
from wordletools.cli.streams import write_lines
from wordletools.errors import BadInput, NoAnswer
from wordletools.game import lists
from wordletools.game.clues import all_clues
from wordletools.game.lists import SOUGHT
from wordletools.game.matcher import Matcher
from wordletools.game.modes import binds, objection
from wordletools.game.rows import format_row, parse_guess
from wordletools.terms import HARD, MAX_BOARDS, STRICT, USUAL_LENGTH, Row, Word, by_board
from wordletools.wording import counted


def parser() -> Parser:
    parser = Parser(
        "wordle-filter",
        "[GUESS PATTERN]... [options]",
        "Print the words that would have produced every row, in their order.",
        "wordle-words classic | wordle-filter crane wmwcw",
    )
    options.add(parser, "transcript")
    options.words(parser, SOUGHT)
    parser.flag("-v", "--invert", help="keep the words that do not fit")
    parser.flag("-c", "--tally", help="print only how many words are kept")
    parser.flag("--playable", help="keep the legal hard-mode guesses instead")
    parser.add_argument("--why", metavar="WORD", help="say which row and letter rule WORD out")
    board = options.whole_number(1, MAX_BOARDS)
    parser.add_argument("--board", metavar="K", type=board, help="of several boards, the Kth")
    parser.add_argument("--grids", metavar="FILE", help="also go by the squares that others shared")
    parser.add_argument("--guesses", metavar="LIST", help="what they may have typed (default: all)")
    parser.conflicts += ["why invert", "why tally", "why grids", "playable grids"]
    parser.needs = {"guesses": "grids"}
    return parser


def chosen_board(rows: Sequence[Row], number: int | None) -> list[Row]:
    boards = by_board(rows, number or 1)
    if number is None and len(boards) == 1:
        return boards[0]
    if number is None or number > len(boards):
        advice = f"choose one with --board 1 to {len(boards)}"
        raise BadInput(f"the rows are of {counted(len(boards), 'board')}: {advice}")
    return boards[number - 1]


def explain(word: Word, rows: list[Row], mode: str, subject: str) -> int:
    broken = objection(word, rows, mode, subject)
    if not broken:
        write_lines([f"{word} fits"])
        return 0
    row, demand = broken
    write_lines([f"{word} is ruled out: after {format_row(row)}, {demand}"])
    return 1


def grid_test(
    path: str, guesses: str | None, length: int, lang: str | None
) -> Callable[[Word], bool]:
    """A test of whether a word could have given the grids in a file."""
    from wordletools.formats.grids import read_grids
    from wordletools.game.languages import language
    from wordletools.solver.grids import Grids

    patterns = read_grids(inputs.Input(path), length, language(lang).name)
    legal = lists.words(inputs.optional_list(guesses) or "all", length=length, lang=lang)
    return Grids(patterns, legal).could_come_from


def others(block: str, kept: list[Word], length: int) -> list[Word]:
    unwanted = set(kept)
    return [word for word in block.split() if len(word) == length and word not in unwanted]


def run(args: Arguments) -> int:
    game = inputs.rows(args, args.operands)
    rows = chosen_board(game.rows, args.board)
    lang = game.settings.lang
    # The answer fits every clue, as a guess must in strict mode.
    mode = HARD if args.playable and game.settings.mode != STRICT else STRICT
    if args.why is not None:
        subject = "the word" if args.playable else "the answer"
        word = parse_guess(as_text(args.why), lang, game.length if rows else None)
        return explain(word, rows, mode, subject)

    length = game.length or USUAL_LENGTH
    matcher = Matcher(
        [(fact, holds) for fact, holds in all_clues(rows) if binds(holds, mode)], length
    )
    fits_grids = None if args.grids is None else grid_test(args.grids, args.guesses, length, lang)
    words = inputs.piped_list(args) or inputs.own_list(game.settings, "--words") or SOUGHT
    total = 0
    is_empty = True
    for block in lists.stream(words, length, lang):
        is_empty = is_empty and not block.strip()
        kept = matcher.fitting(block)
        if fits_grids:
            kept = list(filter(fits_grids, kept))
        if args.invert:
            kept = others(block, kept, length)
        total += len(kept)
        if not args.tally:
            write_lines(kept)
    if args.tally:
        write_lines([str(total)])
    if is_empty and isinstance(words, inputs.Input):
        raise NoAnswer(lists.holds_no_word(words, length, lang), lists.TO_NAME_A_LIST)
    return 0 if total else 1


def main() -> int:
    return execute(parser(), run)
