"""Finding games in the record, to print them or to take one out."""

from wordletools.cli import streams
from wordletools.cli.commands.log.request import Request
from wordletools.cli.commands.log.telling import summary
from wordletools.errors import NoAnswer
from wordletools.game.transcript import format_row
from wordletools.record.entry import Entry, format_entry
from wordletools.record.log import Record
from wordletools.record.puzzles import NYT, Puzzle, puzzle_name
from wordletools.terms import NORMAL, USUAL_LENGTH

BATCH = 1000  # lines to a write


def show_all(record: Record, boards: int | None) -> None:
    """The corrections are applied, so a reader needs none of the lines that they replaced."""
    games = record.finished_games(boards)
    for start in range(0, len(games), BATCH):
        streams.write_lines(format_entry(game.plain) for game in games[start : start + BATCH])


def show(record: Record, request: Request) -> None:
    game = _find(record, request)
    _write_transcript(game)
    if game.is_only_result:
        streams.note(f"of {puzzle_name(game.puzzle)}, only the result is on record: {game.score}")


def remove(record: Record, request: Request) -> None:
    puzzle = _find(record, request).puzzle
    game = record.remove(puzzle)
    if game is None:
        raise NoAnswer(f"{puzzle_name(puzzle)} has just been removed by another program")
    streams.note(f"removed {summary(game)}")
    _write_transcript(game)


def _find(record: Record, request: Request) -> Entry:
    if not request.is_dated:
        game = record.last_game(request.boards)
        if game is None:
            raise NoAnswer("no game has been finished")
        return game

    answers = request.read_answers()
    puzzle = request.puzzle(answers)
    length = len(answers[0]) if answers else USUAL_LENGTH
    game = record.game(puzzle, length)
    if game is None:
        raise NoAnswer(_absence(puzzle))
    return game


def _absence(puzzle: Puzzle) -> str:
    message = f"{puzzle_name(puzzle)} has not been played"
    if puzzle.name != NYT:
        message += "; for that of the New York Times, add --nyt"
    return message


def _write_transcript(game: Entry) -> None:
    settings = f"# {game.puzzle.day} --turns {game.turns}"
    if game.mode != NORMAL:
        settings += f" --{game.mode}"
    streams.write_lines([settings, *map(format_row, game.rows)])
