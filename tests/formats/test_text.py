"""Bytes into lines: UTF-8, line ends, pipes and limits."""

import io
import os
import unicodedata
import zipfile

import pytest

from wordletools.errors import BadInput
from wordletools.formats import text
from wordletools.formats.grids import read_grids
from wordletools.formats.odds import read_odds
from wordletools.formats.text import Source
from wordletools.game import lists
from wordletools.game.transcript import read_comment, read_game

WORDS = ["sueño", "crane", "slate"]
LINES = "\n".join(WORDS)
SAVINGS = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "nfd": lambda text: unicodedata.normalize("NFD", text).encode(),
    "spaces": lambda text: text.replace("\n", "\u00a0 \n\n\t").encode(),
    "joined with cat": lambda text: text.replace("\n", "\n\ufeff").encode() + b"\x1a",
}


def read_transcript(source):
    _, lines = read_comment(text.read_lines(source), source)
    return list(read_game(lines, source).rows)


@pytest.mark.parametrize("saving", SAVINGS)
def test_any_utf_8_reads_alike_in_every_reader(file, saving):
    encode = SAVINGS[saving]
    assert lists.load(file(encode(LINES))) == WORDS
    assert read_transcript(file(encode("sueño wwmww\nCRANE ⬛⬛🟩⬛🟨\n"))) == [
        ("sueño", "wwmww"),
        ("crane", "wwcwm"),
    ]
    assert read_odds(file(encode("sueño 3\ncrane 1\n")), None) == {"sueño": 3, "crane": 1}
    assert read_grids(file(encode("Wordle 1,005 1/6\n🟩🟩🟩🟩🟩\n")), 5) == {"ccccc"}


def test_a_member_of_a_zip_is_read_as_a_file_is():
    with zipfile.ZipFile(io.BytesIO(), "w") as archive:
        archive.writestr("chat", "sueño\r\ncrane".encode("utf-8-sig"))
        member = io.BufferedReader(archive.open("chat"))
        assert "".join(text.blocks_of(member, Source("chat"))) == "sueño\ncrane\n"


def test_a_long_line_of_a_record_takes_little_memory(sh, save):
    save("long", "wordle-log/1 2026-03-01 game:ab normal turns=6" + " ab=cw" * 2_700_000 + " won\n")
    assert "line 1" in sh("ulimit -v 300000 2>&-; wordle-stats long").stderr


@pytest.mark.parametrize(
    "encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "koi8-r"]
)
def test_another_encoding_is_refused_with_the_way_out(file, encoding):
    with pytest.raises(BadInput, match=r"^file: .*iconv.*UTF-8"):
        list(text.read_lines(file("слово\nкнига\n".encode(encoding))))


@pytest.mark.parametrize(
    "data, named", [(b"crane\nsue\xc3", "not UTF-8"), (b"PK\3\4" + bytes(20), "zip")]
)
def test_a_torn_letter_and_a_zip_are_named(file, data, named):
    with pytest.raises(BadInput, match=named):
        list(text.read_lines(file(data)))


@pytest.mark.parametrize(
    "signature, start", [(b"ours", "ours"), (b"ours", "\ufeffours"), (text.ANY_START, "PK\3\4")]
)
def test_a_file_of_ours_opens_though_it_is_damaged(file, signature, start):
    source = file(start.encode() + b"\n\xff\0\nsound\n")
    assert list(text.numbered_lines(text.read_blocks(source, signature)))[1:] == [
        (2, "\ufffd\0"),
        (3, "sound"),
    ]


def test_a_signature_excuses_no_other_file(file):
    with pytest.raises(BadInput, match="UTF-8"):
        list(text.read_blocks(file(b"other\n\xff\n"), b"ours"))


@pytest.mark.parametrize("size", [1, 2, 3, 5])
def test_a_letter_or_a_line_end_may_fall_between_two_reads(file, monkeypatch, size):
    monkeypatch.setattr(text, "BLOCK", size)
    lines = text.read_lines(file("\ufeffsueño\r\n\r\n🟩\rlast"))
    assert list(lines) == [(1, "sueño"), (2, ""), (3, "🟩"), (4, "last")]


def test_each_line_of_a_pipe_comes_at_once_even_after_a_flood():
    reading, writing = os.pipe()
    with open(reading, "rb"), open(writing, "wb", buffering=0) as pipe:
        blocks = text.read_blocks(Source(reading))
        for sent in "crane\n" * 600, "slate\n", "moist\n":
            pipe.write(sent.encode())
            assert next(blocks) == sent


def test_a_line_may_reach_its_limit_but_not_pass_it(file, monkeypatch):
    monkeypatch.setattr(text, "BLOCK", 4)
    monkeypatch.setattr(text, "LONGEST_LINE", 9)
    assert list(text.read_lines(file("a" * 9 + "\nb"))) == [(1, "a" * 9), (2, "b")]
    with pytest.raises(BadInput, match="longer than the limit"):
        list(text.read_lines(file("a" * 10 + "\nb")))
    assert list(text.numbered_lines(text.read_blocks(file("a" * 99 + "\nb"), text.ANY_START)))[
        1:
    ] == [(2, "b")]
