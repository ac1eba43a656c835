"""wordle-hint: print one hint, for a player who wants to find the word themselves."""

from wordletools.cli import games, inputs, options, solving
from wordletools.cli.command import Arguments, Parser, exclusive, execute
from wordletools.cli.progress import ProgressLine
from wordletools.cli.streams import draw, is_fed
from wordletools.draw import hints
from wordletools.errors import BadInput, NoAnswer
from wordletools.game.game import Game
from wordletools.solver.coaching.hints import COUNT_LEVEL, GUESS_LEVEL, LETTERS_LEVEL
from wordletools.solver.coaching.remainder import Left, words_left
from wordletools.solver.solver import Solver, no_sure_win
from wordletools.terms import Word


def parser() -> Parser:
    parser = Parser(
        "wordle-hint",
        "[GUESS PATTERN]... [--level N] [options]",
        "Print one hint. With no rows, read a transcript from stdin if it is fed.",
        "wordle-hint crane wmwcw --level 2",
    )
    parser.add_argument(
        "--level",
        metavar="N",
        type=options.whole_number(COUNT_LEVEL, GUESS_LEVEL),
        default=COUNT_LEVEL,
        help="1 counts the words (default), 2 gives letters, 3 a guess",
    )
    options.add(parser, "transcript")
    solving.add_options(parser)
    parser.flag("--adversary", help="the game is against wordle-dodge")
    return parser


def counted_words(solver: Solver, game: Game, is_adversary: bool) -> Left:
    """The words of each open board. The adversary has only those that a game may hide."""
    if is_adversary and game.rules.boards > 1:
        raise BadInput(f"the adversary takes one board, not {game.rules.boards}")
    found = solving.locate(solver, game)
    if is_adversary:
        narrowest = solver.player(game).setting.position(game.rows, first_pool=0)
        assert narrowest, "a word fits, or locate would have said so"
        return {1: narrowest.candidates}
    return words_left(found)


def next_guess(solver: Solver, game: Game, is_adversary: bool) -> Word:
    advice = solver.corner(game) if is_adversary else solver.advise(game)
    if not advice.words:
        raise NoAnswer(no_sure_win(game.rules), remedy="--by search plays on regardless")
    return advice.words[0]


def run(args: Arguments) -> int:
    exclusive(args, "adversary", "odds")
    exclusive(args, "adversary", "past")
    game = games.game(args, inputs.rows(args, args.operands, or_stdin=is_fed()))
    with ProgressLine() as line:
        solver = solving.solver(args.by, args.jobs, line)
        left = counted_words(solver, game, args.adversary)
        if game.is_won:
            hint = "The puzzle is solved already."
        elif args.level == COUNT_LEVEL:
            hint = hints.count_hint(game, left)
        elif args.level == LETTERS_LEVEL:
            hint = hints.letters_hint(game, left)
        else:
            hint = hints.guess_hint(game, left, next_guess(solver, game, args.adversary))
    draw([hint])
    return 0


def main() -> int:
    return execute(parser(), run)
