"""wordle-log --add."""

from wordletools.cli import inputs, streams
from wordletools.cli.commands.log import given
from wordletools.cli.commands.log.request import Request
from wordletools.cli.commands.log.telling import confirm, summary
from wordletools.errors import BadInput
from wordletools.formats.text import read_lines
from wordletools.game.transcript import check_one_game, read_game
from wordletools.record import checks
from wordletools.record.entry import Entry, entry_of_rows
from wordletools.record.log import Record, undated_puzzle
from wordletools.record.puzzles import puzzle_name
from wordletools.terms import NORMAL, Row, Word, usual_turns
from wordletools.wording import quoted

TO_FINISH = "to finish it, add it again as bare words that end in the answer"
STRAY_ADVICE = "take them out with --remove; for the New York Times's puzzle, add --nyt"


def add(record: Record, request: Request, arguments: list[str], replace: bool) -> None:
    source = inputs.Input(inputs.STDIN)
    if arguments:
        source.name = "the command line"
        lines = iter([(1, " ".join(arguments))])
    else:
        lines = read_lines(source)
    game_lines, pasted = given.tell_apart(lines, source)
    if pasted is not None:
        from wordletools.cli.commands.log.results import add_results  # a turn never needs it

        add_results(record, request, pasted, source, replace)
        return

    given_game = read_game([] if arguments else game_lines, source, arguments, may_be_bare=True)
    rows, are_bare = list(given_game), given_game.is_bare
    if replace and not request.is_dated:
        raise BadInput("--replace needs --date or --nyt; for another game, use --remove --last")
    if replace and not rows:
        raise BadInput("no game was given to put in the entry's place; see --remove")
    request = request._replace(
        boards=inputs.boards_of(rows, request.boards),
        length=inputs.length_of(rows, request.length),
    )
    _add_game(record, request, rows, are_bare, replace)


def _add_game(
    record: Record, request: Request, rows: list[Row], are_bare: bool, replace: bool
) -> None:
    boards = request.boards or 1
    turns = request.turns or usual_turns(boards)
    answers = []
    if request.is_dated or (are_bare and request.answers):
        answers = request.read_answers()
    puzzle = request.puzzle(answers) if request.is_dated else undated_puzzle(boards)
    if are_bare:
        _check_words(rows, answers)
        rows = checks.played_rows(rows, turns)

    check_one_game(rows)
    game = record.add(entry_of_rows(puzzle, request.mode, turns, rows), replace=replace)
    if game:
        _remark_on(game, request, answers)


def _check_words(rows: list[Row], answers: list[Word]) -> None:
    unknown = checks.unknown_words(rows, answers)
    checks.check_answer(rows, unknown)
    if unknown:
        streams.note(f"{quoted(unknown[0])} is not a word that we know; is it mistyped?")


def _remark_on(game: Entry, request: Request, answers: list[Word]) -> None:
    """Say whatever is surprising about a game that is now on record."""
    name = puzzle_name(game.puzzle)
    is_ours = request.is_dated and not request.is_nyt
    is_stray = is_ours and not checks.fits_own_puzzle(game.rows, game.puzzle, answers)
    if is_stray:
        fault = f"these rows do not fit our own puzzle of {game.puzzle.day}"
        streams.note(f"{fault}, but they are recorded; {STRAY_ADVICE}")
    if request.mode not in (NORMAL, game.mode):
        streams.note(f"{name} was begun in {game.mode} mode, and keeps it; see --replace")

    # The game saves its own puzzle after each turn, with --turns. That is no slip.
    is_save = is_ours and not is_stray and request.turns is not None
    if game.is_finished:
        confirm(f"Recorded {summary(game)}.")
    elif not is_save:
        streams.note(f"recorded {summary(game)}, so it does not count yet; {TO_FINISH}")
