"""Telling the user what happened to a game."""

import os

from wordletools.cli import streams
from wordletools.record.entry import Entry
from wordletools.record.puzzles import puzzle_name
from wordletools.wording import counted


def summary(game: Entry) -> str:
    """Which game it is, and how it went."""
    if game.is_finished:
        outcome = game.score
    else:
        outcome = f"unfinished after {counted(len(game.rows), 'row')}"
    return f"{puzzle_name(game.puzzle)}: {outcome}"


def confirm(message: str) -> None:
    """A person likes to hear that it worked. A script does not."""
    if os.isatty(streams.STDOUT):
        streams.draw([message])
