"""From parsed options to the library's Rules and Game. A command does this once, at its top."""

from collections.abc import Sequence

from wordletools.cli import inputs, options
from wordletools.cli.command import Arguments, exclusive
from wordletools.game.game import Game
from wordletools.game.rules import Rules
from wordletools.terms import Row


def game(
    args: Arguments,
    rows: Sequence[Row] = (),
    *,
    length: int | None = None,
    mode: str | None = None,
    turns: int | None = None,
) -> Game:
    """The game that the options and these rows describe.

    An option that the command lacks has its default. A keyword takes the place of its option.
    """
    given = vars(args).get
    exclusive(args, "answers", "odds")
    inputs.one_stdin(**inputs.named_lists(args))
    odds = given("odds")
    rules = Rules(
        inputs.optional_list(given("answers")),
        inputs.optional_list(given("guesses")),
        odds=None if odds is None else inputs.Input(odds),
        past=inputs.optional_list(given("past")) or (),
        mode=mode or options.mode(args),
        turns=turns or given("turns"),
        boards=inputs.boards_of(rows, given("boards")),
        length=inputs.length_of(rows, length or given("length")),
    )
    return Game(rules, rows)
