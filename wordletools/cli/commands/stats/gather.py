"""Reading the scores that wordle-stats sums up, and saying what is amiss with them."""

import os

from wordletools.cli import streams
from wordletools.cli.inputs import STDIN, Input
from wordletools.cli.streams import note
from wordletools.errors import BadInput
from wordletools.record.phrases import first_of
from wordletools.record.puzzles import Puzzle, puzzle_name
from wordletools.record.scores import NOBODY, Scorebook, Scores, Selection
from wordletools.record.store import Store
from wordletools.wording import counted

FOR_A_GROUP = (
    "For a group, use: wordle-chat FILE | wordle-stats --players, or grep -w for one player"
)


def gather(
    paths: list[str], selection: Selection, is_group: bool, is_stdin_taken: bool
) -> dict[str, Scores]:
    """Each player's scores in the files, else on stdin if it is fed, else in the record."""
    if is_stdin_taken and STDIN in paths:
        raise BadInput("stdin ('-') cannot hold both the games and the answers")
    if not paths and streams.is_fed() and not is_stdin_taken:
        paths = [STDIN]

    book = Scorebook(selection, by_player=is_group)
    if paths:
        _read_files(paths, book)
    else:
        book.add_entries(Store(note).read())
    book.close()

    if is_group:
        _drop_unnamed(book.players)
    _note_disputes(book, is_group)
    return book.players


def _read_files(paths: list[str], book: Scorebook) -> None:
    from wordletools.record.reading import read_scores  # slow to load, and the record needs none

    for path in paths:
        _refuse_packed_export(path)
        read_scores(Input(path), book)


def _refuse_packed_export(path: str) -> None:
    if os.path.isdir(path):
        raise BadInput(
            f"{path}: a folder, not text",
            "for a group's export, use: wordle-chat FILE | wordle-stats --players",
        )
    if path.lower().endswith(".zip") and os.path.isfile(path):
        raise BadInput(
            f"{path}: a zip file, not text",
            "for a group's export, use: wordle-chat FILE | wordle-stats --players",
        )


def _drop_unnamed(players: dict[str, Scores]) -> None:
    unnamed = players.pop(NOBODY, None)
    if unnamed:
        results = counted(len(unnamed), "result")
        streams.note(f"skipping {results} with no player; only the lines of wordle-chat name one")


def _note_disputes(book: Scorebook, is_group: bool) -> None:
    if book.disputed_in_record:
        names = _names(book.disputed_in_record)
        note(
            f"the record has different results for {names}; counting one",
            "to correct the record, repeat wordle-log --add for that day with --replace",
        )
    if not book.disputed:
        return
    dispute = f"different results for {_names(book.disputed)}; counting the first"
    if is_group:
        streams.note(f"{dispute} that each player gave")
    else:
        streams.note(f"{dispute} of each. {FOR_A_GROUP}")


def _names(puzzles: set[Puzzle]) -> str:
    return first_of(puzzle_name(min(puzzles)), len(puzzles), "puzzle")
