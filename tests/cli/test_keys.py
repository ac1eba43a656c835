"""The keys of a terminal, less its escape sequences."""

import os
import threading
from itertools import takewhile

import pytest

from wordletools.cli import terminal as keys


def keys_of(sent, later=b""):
    """The keys in some bytes, and in others that follow a pause; and what is left after Enter."""
    reading, writing = os.pipe()
    os.write(writing, sent)

    def finish():
        os.write(writing, later + b"\rnext")
        os.close(writing)

    timer = threading.Timer(6 * keys.PAUSE if later else 0, finish)
    timer.start()
    typed = "".join(takewhile("\r".__ne__, keys.KeyReader(reading, "ascii")))
    timer.join()
    with open(reading, "rb") as rest:
        assert rest.read() == b"next"
    return typed


@pytest.mark.parametrize(
    "sequence",
    b"b f \x7f \xc3\xa9 [A OD OP O5D Na [1;5C [3~ [7$ [11^ [2@ [[A [Z \x1b[D \x1bb [200~ [97;3u "
    b"[<0;3;4M [M!a\xf0 [?1;2c [?2004;1$y ]11;rgb:aa/bb/cc\a ]0;title\x1b\\ P1$r0m\x1b\\".split(),
)
def test_an_escape_sequence_types_nothing_and_swallows_nothing(sequence):
    assert keys_of(b"cr\x1b" + sequence + "äne".encode()) == "cräne"


@pytest.mark.slow
@pytest.mark.parametrize("start", [b"", b"[", b"O", b"]", b"P"])
def test_a_pause_ends_what_only_looked_like_the_start_of_a_sequence(start):
    assert keys_of(b"cr\x1b" + start, later=b"ane") == "crane"


def test_keys_that_interrupt_a_sequence_still_count():
    assert keys_of(b"cr\x1b]ane") == "crane"
    assert keys_of(b"cr\x1b[1;") == "cr"
    assert keys_of(b"\x1b\x04") == "\x04"
