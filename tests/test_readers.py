"""Word lists, transcripts and pasted results, as people save them."""

import json
import random
import unicodedata
from pathlib import Path

import pytest
from support import SAMPLES, random_words, rows_of

from wordletools.errors import BadInput
from wordletools.formats import text
from wordletools.formats.entry import parse_entries
from wordletools.formats.shared import parse_shared
from wordletools.formats.transcript import read_transcript
from wordletools.formats.word import folded, is_word
from wordletools.storage import lists

WORDS = ["sueño", "crane", "slate"]
LINES = "\n".join(WORDS)
ENCODINGS = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "nfd": lambda text: unicodedata.normalize("NFD", text).encode(),
    "spaces": lambda text: text.replace("\n", "\u00a0 \n\n\t").encode(),
    "joined with cat": lambda text: text.replace("\n", "\n\ufeff").encode() + b"\x1a",
}
LAYOUTS = [
    LINES.upper(),
    "# mine\n" + LINES + " # the last\ncan't\nlonger\nab1de\n",
    " ".join(WORDS),
    json.dumps(WORDS),
    json.dumps(WORDS, ensure_ascii=False, indent=1),
    json.dumps({"words": WORDS}),
    json.dumps({"words": WORDS}, indent=1),
    json.dumps(dict.fromkeys(WORDS, 1.5)),
    json.dumps(["sueño", "ice cream", "crane", "slate"]),
    repr(WORDS),
    "“sueño”\n\u2018crane\u2019\n'slate'\n",
    "word,count\n" + "".join(f"{word},12\n" for word in WORDS),
    "Valid Wordle words\n\n" + LINES,
    "".join(f"2021-06-19;{word}\n" for word in WORDS),
    "".join(f"2021-06-19T08:00:00Z,{word}\n" for word in WORDS),
    "".join(f"19 Jun 2021,{word}\n" for word in WORDS),
    "".join(f"March 3, 2022\t{word}\n" for word in WORDS),
    "".join(f"Sat Jun 19th 2021,{word}\n" for word in WORDS),
    "date,answer\n" + "".join(f"March 19,{word}\n" for word in WORDS),
    "".join(f"Wordle {number} {word}\n" for number, word in enumerate(WORDS)),
    json.dumps([{"word": word, "count": 1} for word in WORDS]),
    f"const WORDS = {json.dumps(WORDS)};",
    "".join(f"{number}. {word}\n" for number, word in enumerate(WORDS)),
    "".join(f"{word} (noun)\n" for word in WORDS),
    'sueño,a dream\ncrane\t"a large bird, heavy, which flies"\nslate;a stone that we use on a roof and to write on\n',
]


@pytest.fixture
def file(tmp_path):
    def write(data):
        (tmp_path / "file").write_bytes(data)
        return str(tmp_path / "file")

    return write


@pytest.mark.parametrize("block", [1, 3, 1 << 16])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_read_alike_however_the_bytes_arrive(file, monkeypatch, encoding, block):
    monkeypatch.setattr(text, "BLOCK", block)
    encode = ENCODINGS[encoding]
    assert lists.load(file(encode(LINES))) == WORDS
    assert read_transcript(file(encode("sueño wwmww\nCRANE ⬛⬛🟩⬛🟨\n"))) == [("sueño", "wwmww"), ("crane", "wwcwm")]
    chat = encode((SAMPLES / "chat.txt").read_text("utf-8"))
    results = [result for _, line in text.read_lines(file(chat)) for result in parse_shared(line)]
    assert [result.guesses for result in results] == [3, 4, 4, None, 2, 2]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_of_a_list(file, layout):
    assert lists.load(file(layout.encode())) == WORDS


@pytest.mark.parametrize(
    "layout",
    [
        "guess,pattern\ncrane,wwmwm\nspeed,wwwcw\n",
        '"crane";"wwmwm";;\n;;;\n"speed";"wwwcw";;\n',
        "# my game\ncrane\twwmwm # not bad\n\nspeed: WWWCW",
        "crane ⬛ ⬛ 🟨 ⬛ 🟨\nspeed ⬜️⬜️⬜️🟩⬜️\n",
    ],
)
def test_layouts_of_a_transcript(file, layout):
    assert read_transcript(file(layout.encode())) == [("crane", "wwmwm"), ("speed", "wwwcw")]


def test_windows_1252_and_headings_get_one_note_each(sh):
    done = sh("wordle-words -", "word,count\nsueño,1\ngröße,2\n".encode("cp1252"))
    assert done.stdout == "sueño\ngröße\n"
    assert ["Windows-1252" in done.stderr, "word,count" in done.stderr, done.stderr.count("\n")] == [True, True, 2]


def test_a_bad_row_is_named_by_file_and_line(complaint, save):
    save("game", "crane wwmwm\r\n\r\nspeed wwwcq\r\n")
    assert "game: line 3: pattern 'wwwcq'" in complaint("wordle-filter -t game")


@pytest.mark.parametrize(
    "content, options, expected",
    [
        ("marine\nnature\ncat\nnature\n", "", "marine nature"),
        ("marine\nnature\ncrane\n", "", "crane"),
        ("marine\ncat\ncrane\n", "--length 3", "cat"),
        ("march 12\napril 3\n", "", "march april"),
        ("cigar rolled\nslate stone\n", "", "cigar slate stone"),
        ("a bb ccc dddd eeeee ff gg hh ii jj kk lllll\n", "", "eeeee lllll"),
        ("İPEKA\nλογος\n".upper(), "", "ipeka λογος"),
    ],
)
def test_the_length_in_play_and_which_words_a_line_gives(out, content, options, expected):
    assert out(f"wordle-words - {options}", content).split() == expected.split()


def test_fuzzed_input_is_read_or_refused_and_never_yields_a_bad_value(file):
    draw = random.Random(6)
    seeds = [layout.encode() for layout in LAYOUTS] + [path.read_bytes() for path in sorted(SAMPLES.glob("*.txt"))]
    noise = [b"\x1b[2J", b"\xff\xfe", b"\r", b"\n", b"#", b"\\ud800", b"\xcc\x87", b",", b"[", b"9999999", b"\xc4\xb0"]
    read = 0
    for _ in range(600):
        data = bytearray(draw.choice(seeds))
        for _ in range(draw.randint(1, 5)):
            at = draw.randrange(len(data) + 1)
            data[at : at + draw.randint(0, 3)] = draw.choice([*noise, draw.randbytes(2)])
        path = file(data)
        try:
            words = lists.load(path)
            assert all(is_word(word) and folded(word) == word for word in words)
            assert len(set(map(len, words))) <= 1
            for _, line in text.read_lines(path):
                assert all(result.guesses in (None, 1, 2, 3, 4, 5, 6) for result in parse_shared(line))
                assert all(len(game.rows) <= game.turns for game in parse_entries(line) if game)
            read += 1
            assert all(len(guess) == len(pattern) for guess, pattern in read_transcript(path))
        except BadInput as error:
            assert str(error).isprintable()
    assert read > 400


def test_any_game_survives_being_written_and_read(file):
    draw = random.Random(7)
    for length in range(2, 16):
        words = random_words(draw, 6, length, "abñßж")
        rows = rows_of(words, words[0])
        signs = str.maketrans("cmw", draw.choice(["cmw", "GYB", "210", "🟩🟨⬛", "🟧🟦⬜"]))
        saved = "".join(f"{guess}{draw.choice(' ,;')}{pattern.translate(signs)}\n" for guess, pattern in rows)
        assert read_transcript(file(draw.choice(list(ENCODINGS.values()))(saved))) == rows


@pytest.mark.parametrize(
    "name, word", [("american-english", "crane"), ("ngerman", "größe"), ("spanish", "cuña"), ("french", "forêt")]
)
def test_system_dictionaries_work_as_they_are(out, name, word):
    dictionary = Path("/usr/share/dict", name)
    if not dictionary.exists():
        pytest.skip(f"{dictionary} is not installed")
    assert "Winner" in out(f"wordle --answers {dictionary} --secret {word}", word.title() + "\n")
    legal = out(f"wordle-words --length {len(word)} {dictionary}").split()
    game = out(f"wordle-sim --games --answers {dictionary} --targets - {legal[len(legal) // 2]}", word).split()
    assert game[-1] == word and set(game) <= set(legal)
