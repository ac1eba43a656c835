"""wordle-filter: keep the words that fit the feedback."""

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, Parser, as_text, exclusive, execute
from wordletools.clues import all_clues, expression, objection
from wordletools.errors import BadInput, counted
from wordletools.formats.transcript import format_row
from wordletools.formats.word import parse_word, without_finals
from wordletools.rules import MAX_BOARDS, USUAL_LENGTH, Row, by_board
from wordletools.storage import lists
from wordletools.streams import write_lines


def parser() -> Parser:
    parser = Parser(
        "wordle-filter",
        "[GUESS PATTERN]... [options]",
        "Print the words that would have produced every row, in their order.\n"
        "A PATTERN has a letter per tile: c correct, m misplaced, w wrong.",
        "wordle-words classic | wordle-filter crane wmwcw",
    )
    options.add(parser, "transcript")
    options.words(parser, "likely")
    parser.flag("-v", "--invert", help="keep the words that do not fit")
    parser.flag("-c", "--tally", help="print only how many words are kept")
    parser.flag("--playable", help="keep the legal hard-mode guesses instead")
    parser.add_argument("--why", metavar="WORD", help="say which row and letter rule WORD out")
    parser.add_argument("--board", metavar="K", type=options.whole_number(1, MAX_BOARDS), help="of several, the Kth")
    parser.set_defaults(boards=None)
    return parser


def explain(text: str, rows: list[Row], hard: bool) -> int:
    word = parse_word(as_text(text), len(rows[0][0]) if rows else None)
    if found := objection(word, rows, hard):
        row, demand = found
        write_lines([f"{word} is ruled out: after {format_row(row)}, {demand}"])
        return 1
    write_lines([f"{word} fits"])
    return 0


def run(args: Arguments) -> int:
    exclusive(args, "why", "invert")
    exclusive(args, "why", "tally")
    boards = by_board(inputs.rows(args, args.operands), args.board or 1)
    if (args.board or 1) > len(boards) or (len(boards) > 1 and not args.board):
        raise BadInput(f"the rows are of {counted(len(boards), 'board')}: choose one with --board 1 to {len(boards)}")
    rows = boards[(args.board or 1) - 1]
    if args.why is not None:
        return explain(args.why, rows, args.playable)
    length = args.length or USUAL_LENGTH
    fits = expression(all_clues(rows, args.playable), length)
    total = 0
    for block in lists.stream(inputs.words_source(args, "likely", stdin_taken=args.transcript == "-"), length):
        plain = without_finals(block)
        kept = fits.findall("\n" + plain)
        if args.invert or plain != block:  # the list's own spelling is passed on
            fit, pairs = set(kept), zip(block.split(), plain.split(), strict=True)
            kept = [word for word, key in pairs if len(word) == length and (key in fit) != args.invert]
        total += len(kept)
        if not args.tally:
            write_lines(kept)
    if args.tally:
        write_lines([str(total)])
    return 0 if total else 1


def main() -> int:
    return execute(parser(), run)
