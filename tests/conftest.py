"""The fixtures: a shell to run lines in, as bats has, and a terminal to type at."""

import io
import os
import sys
from pathlib import Path

import pytest
from support import BIN
from terminal import Terminal

from wordletools.formats.text import Source


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    return tmp_path_factory.mktemp("bytecode")


@pytest.fixture
def environment(tmp_path, bytecode):
    return {
        "PATH": os.pathsep.join([str(BIN), str(Path(sys.executable).parent), os.environ["PATH"]]),
        "HOME": str(tmp_path),
        "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        "TERM": "xterm",
        "PYTHONPYCACHEPREFIX": str(bytecode),
    }


@pytest.fixture
def sh(script_runner, environment, tmp_path):
    """Run a line in an empty home, and check its status (None: any). Stdin is fed if given."""

    def run(line, stdin=None, status=0, **variables):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        if data is None:
            line = f"exec </dev/null; {line}"
        done = script_runner.run(
            ["bash", "-c", line],
            stdin=None if data is None else io.BytesIO(data),
            env=environment | variables,
            cwd=tmp_path,
            universal_newlines=False,
            timeout=120,
            print_result=False,
        )
        done.stdout = done.stdout.decode(errors="replace")
        done.stderr = done.stderr.decode(errors="replace")
        for sign_of_a_crash in "Traceback", "Exception ignored":
            assert sign_of_a_crash not in done.stderr, done.stderr
        assert status in (None, done.returncode), f"exit {done.returncode}: {done.stderr}"
        return done

    return run


@pytest.fixture
def out(sh):
    """A line's stdout."""
    return lambda *args, **kwargs: sh(*args, **kwargs).stdout


@pytest.fixture
def complaint(sh):
    """The stderr of a line that must exit 2."""
    return lambda *args, **kwargs: sh(*args, status=2, **kwargs).stderr


@pytest.fixture
def save(tmp_path):
    """Write a file in the folder where lines run."""

    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    return write


@pytest.fixture
def file(tmp_path):
    """Write a file for one of the library's readers. Messages call it "file"."""

    def write(data):
        (tmp_path / "file").write_bytes(data.encode() if isinstance(data, str) else data)
        return Source(str(tmp_path / "file"), "file")

    return write


@pytest.fixture
def terminal(environment, tmp_path):
    """Start a line on a pseudo-terminal."""
    started = []

    def start(line, columns=80, lines=24, **variables):
        started.append(Terminal(line, environment | variables, tmp_path, columns, lines))
        return started[-1]

    yield start
    for each in started:
        each.close()
