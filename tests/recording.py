"""What the tests of the record share: a few games, and commands that run in this process."""

import os
import shlex
import tempfile
from collections import namedtuple
from datetime import date, timedelta
from functools import partial
from importlib import import_module

import pytest
from support import rows_of

from wordletools.cli.command import execute
from wordletools.game.settings import Settings
from wordletools.game.transcript import Transcript
from wordletools.record.entry import entry_of_game, entry_of_result
from wordletools.record.lines import parse_entries
from wordletools.record.puzzles import nyt_puzzle
from wordletools.record.record import Record
from wordletools.record.resuming import resume
from wordletools.record.standing import standing

DAY = date(2024, 3, 20)
PUZZLE = nyt_puzzle(DAY)

Done = namedtuple("Done", "stdout stderr")


def game(words, answer="hiker", **settings):
    return Transcript(tuple(rows_of(words.split(), answer)), Settings(**settings))


def entry(words, puzzle=PUZZLE, **settings):
    return entry_of_game(puzzle, game(words, **settings))


def result(guesses, mode="normal"):
    return entry_of_result(PUZZLE, mode, 6, guesses)


def counting(text):
    """The game that stands among the lines of one puzzle."""
    found = standing([each for line in text.split("\n") for each in parse_entries(line) if each])
    return found and found.plain


def from_today(days):
    return date.today() + timedelta(days)


@pytest.fixture(autouse=True)
def away_from_the_users_record(tmp_path, monkeypatch):
    """No test that runs in this process may reach the record of whoever runs it."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / ".local/share"))


@pytest.fixture
def games_file(tmp_path):
    """An empty record, which the fixture `sh` finds too."""
    path = tmp_path / ".local/share/wordletools/games"
    path.parent.mkdir(parents=True)
    path.touch()
    return path


@pytest.fixture
def record(games_file):
    """A record that keeps its notes, in `notes`."""
    record = Record(lambda message, remedy: record.notes.append(message))
    record.notes = []
    record.resume = partial(resume, note=lambda message, remedy: record.notes.append(message))
    return record


@pytest.fixture
def run(games_file, capfd, monkeypatch, tmp_path):
    """Run one command, such as "log --last", and check its status. Stdin is fed if given."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def run_command(line, stdin=None, status=0):
        name, *arguments = shlex.split(line.removeprefix("wordle-"))
        command = import_module(f"wordletools.cli.commands.{name}")
        saved = os.dup(0)
        with tempfile.TemporaryFile() as fed, open(os.devnull) as nothing:
            fed.write((stdin or "").encode())
            fed.seek(0)
            os.dup2((nothing if stdin is None else fed).fileno(), 0)
            try:
                returned = execute(command.parser(), command.run, arguments)
            finally:
                os.dup2(saved, 0)
                os.close(saved)
        done = Done(*capfd.readouterr())
        assert returned == status, done.stderr
        return done

    return run_command
