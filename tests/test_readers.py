"""Word lists, transcripts and pasted results, as people save them."""

import json
import random
import unicodedata
from pathlib import Path

import pytest
from support import SAMPLES, random_words, rows_of

from wordletools.errors import BadInput
from wordletools.formats import text
from wordletools.formats.results import parse_results
from wordletools.formats.word import folded, is_word
from wordletools.game import lists
from wordletools.game.transcript import read_transcript
from wordletools.record.entry import parse_entries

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


def lines(form):
    return "".join(
        form.format(word=word, WORD=word.upper(), n=n) + "\n" for n, word in enumerate(WORDS, 1)
    )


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
    *map(
        lines,
        ["{word},FALSE", "Mar 0{n} 2023 Day {n} {WORD}", "April {n}, 2023 - Wordle #{n} - {WORD}"],
    ),
    *map(
        lines,
        [
            "{word}: {n}",
            "- {word}",
            "{n}|{word}|noun",
            "Day {n},{word}",
            '"{word}",',
            "{word} n. a thing",
        ],
    ),
    *map(
        lines, ['{{"word": "{word}", "level": "basic"}}', "Monday;{word};1,5", "{n}\t{word}\tbasic"]
    ),
    lines(
        "{WORD} a thing which grows or stands about until people think about where it was [n -S]"
    ),
    lines("{word} - {word}s, which people think about, where found"),
    "word,used\n" + lines("{word},FALSE"),
    "entry,level,count\n" + lines("{word},basic,{n}"),
    '"Level";"Answer"\nbasic;sueño\ntough;crane\nother;slate\n',
    "Past answers,\n,\ndate,solution\n" + lines("2024-01-0{n},{word}"),
    "Words\n\nrank word\n" + lines("{n} {word}"),
    "| date | word |\n| --- | --- |\n" + lines("| 1/{n}/24 | {word} |"),
    "Valid words\nTaken from a book\n" + LINES,
    'word,note\nsueño,"first line\nother"\ncrane,x\nslate,y\n',
    "3\n" + lines("{word}/DSMG"),
    "3\nsueño/S po:noun\ncrane\nslate\n",
    lines("{word}/DSMG"),
    "sueño, crane, slate.\n",
    "[sueño, crane, slate]",
    json.dumps(dict.fromkeys(WORDS, 2e-06)),
    json.dumps(dict.fromkeys(WORDS, "a thing")),
    json.dumps({word: {"count": 1} for word in WORDS}),
    json.dumps({"title": "other", "words": WORDS, "stats": {"count": 3}}),
    json.dumps({"valid": WORDS[:1], "other": WORDS[1:]}, indent=2),
    json.dumps({f"2024-01-0{n + 1}": word for n, word in enumerate(WORDS)}),
    json.dumps(
        {f"2024-01-0{n + 1}": {"solution": word, "editor": "Tracy"} for n, word in enumerate(WORDS)}
    ),
    json.dumps(
        [{"word": word, "score": 1, "level": "basic", "tags": ["other"]} for word in WORDS],
        indent=2,
    ),
    json.dumps({"data": [{"name": word, "level": "basic"} for word in WORDS]}),
    json.dumps([[n, word, "basic"] for n, word in enumerate(WORDS)]),
    json.dumps(WORDS)[:-1],
    f'// "other" words\nimport x from "react"\nexport const list: string[] = {WORDS}; /* "stone" */',
    f"const list =\n{WORDS}\nconst fs = require('files');\nmodule.exports = list['other'];\n",
    f"export default {WORDS}",
    f'"""Valid words."""\nWORDS = {tuple(WORDS)}  # "other"\nprint("hello", "world")\n',
    '#include <words.h>\nstd::vector<std::string> list = {"sueño", "crane",\n "slate"};\n',
    'List<String> words = Arrays.asList("sueño", "crane", "slate");',
    'pub const WORDS: [&\'static str; 3] = ["sueño", "crane", "slate"];',
    'var words = []string{\n"sueño",\n"crane",\n"slate",\n}',
    "let all = [" + lines("{{ word: '{word}', level: 'basic', }},") + "]",
    "const counts = {sueño: 1, crane: 2e-06, slate: 3}",
    "words=(sueño crane slate)",
]


@pytest.fixture
def file(tmp_path):
    def write(data):
        (tmp_path / "file").write_bytes(data)
        return str(tmp_path / "file")

    return write


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_read_alike_in_every_reader(file, encoding):
    encode = ENCODINGS[encoding]
    assert lists.load(file(encode(LINES))) == WORDS
    assert read_transcript(file(encode("sueño wwmww\nCRANE ⬛⬛🟩⬛🟨\n"))) == [
        ("sueño", "wwmww"),
        ("crane", "wwcwm"),
    ]
    chat = encode((SAMPLES / "chat.txt").read_text("utf-8"))
    results = [result for _, line in text.read_lines(file(chat)) for result in parse_results(line)]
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
    assert [
        "Windows-1252" in done.stderr,
        "word,count" in done.stderr,
        done.stderr.count("\n"),
    ] == [True, True, 2]


@pytest.mark.parametrize(
    "content, advice",
    [
        ("crane wmwcw\nmoist wcwww\n", "-t -"),
        ("crane ⬛🟨⬛🟩⬛\n", "-t -"),
        ("plant\n" + "नमस्ते\nकिताब\n" * 3, "grep -o"),
        ("1,plant,basic\n2,house,tough\n", "cut"),
        ("plant,basic\nhouse,basic\n", "cut"),
        ('[{"name": "plant", "level": "basic"}, {"name": "house", "level": "tough"}]', "jq"),
        ('{"plant": "green", "house": "white"}', "jq"),
        ('x = ["a", ' + "[" * 100_000, "jq"),
        (b"PK\3\4" + bytes(20), "zip"),
    ],
    ids=range(9),
)
def test_a_doubtful_list_names_the_tool_that_would_help(sh, content, advice):
    assert advice in sh("wordle-words -", content, status=None).stderr


def test_one_dated_line_and_openers_with_no_heading(out):
    assert out("wordle-words --length 3 - 2>&1; true", "Mar 01 2023 Day 1 PLANT\n").startswith(
        "wordle-words: "
    )
    assert out("wordle-words -", "March 01 2023 Day 1 PLANT\n") == "plant\n"
    assert (
        out("wordle-sim --by frequency - | cut -f1", "salet crane\ntarse\n")
        == "salet\ncrane\ntarse\n"
    )


def test_a_slow_list_is_filtered_as_it_comes(out):
    line = "mkfifo in; exec 3<>in; echo crane >&3; wordle-filter <in 3>&- | { read -r word; echo $word; kill $$; }"
    assert out(line, status=None) == "crane\n"


def test_a_final_form_is_its_letter_and_a_list_keeps_its_spelling(out):
    assert out("wordle-score -p --pairs", "ΣΤΟΜΑ ΗΛΙΟΣ\nשלום מלכה\n").split() == ["wwwmm", "mcww"]
    assert out("wordle-filter στομα mwmww | wordle-words -", "ηλιος\nθαρρω\n") == "ηλιος\n"
    assert (
        out("wordle-check ΗΛΙΟΣ --answers - && wordle-solve --answers <(echo ηλιος ηλιοσ)", "ηλιοσ")
        == "ηλιοσ\n"
    )


def test_costly_lines_stay_cheap(out, sh, save):
    assert (
        out("wordle-words -", "plant\na" + "\u0301\u0316" * 2_000_000) == "plant\n"
    )  # hours, were it quadratic
    save("long", "wordle-log/1 2026-03-01 game:ab normal turns=6" + " ab=cw" * 2_700_000 + " won\n")
    assert "line 1" in sh("ulimit -v 300000 2>&-; wordle-stats long").stderr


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
        ("cigar rolled\nslate stone\n", "", "cigar slate"),
        ("a bb ccc dddd eeeee ff gg hh ii jj kk lllll\n", "", "eeeee lllll"),
        ("İPEKA\nλογος\n".upper(), "", "ipeka λογος"),
    ],
)
def test_the_length_in_play_and_which_words_a_line_gives(out, content, options, expected):
    assert out(f"wordle-words - {options}", content).split() == expected.split()


def test_fuzzed_input_is_read_or_refused_and_never_yields_a_bad_value(file):
    draw = random.Random(6)
    seeds = [layout.encode() for layout in LAYOUTS] + [
        path.read_bytes() for path in sorted(SAMPLES.glob("*.txt"))
    ]
    noise = [
        b"\x1b[2J",
        b"\xff\xfe",
        b"\r",
        b"\n",
        b"#",
        b"\\ud800",
        b"\xcc\x87",
        b",",
        b"[",
        b"9999999",
        b"\xc4\xb0",
    ]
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
                assert all(
                    result.guesses in (None, 1, 2, 3, 4, 5, 6) for result in parse_results(line)
                )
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
        saved = "".join(
            f"{guess}{draw.choice(' ,;')}{pattern.translate(signs)}\n" for guess, pattern in rows
        )
        assert read_transcript(file(draw.choice(list(ENCODINGS.values()))(saved))) == rows


@pytest.mark.parametrize(
    "name, word",
    [("american-english", "crane"), ("ngerman", "größe"), ("spanish", "cuña"), ("french", "forêt")],
)
def test_system_dictionaries_work_as_they_are(out, name, word):
    dictionary = Path("/usr/share/dict", name)
    if not dictionary.exists():
        pytest.skip(f"{dictionary} is not installed")
    assert "Winner" in out(f"wordle --answers {dictionary} --secret {word}", word.title() + "\n")
    legal = out(f"wordle-words --length {len(word)} {dictionary}").split()
    game = out(
        f"wordle-sim --games --answers {dictionary} --targets - {legal[len(legal) // 2]}", word
    ).split()
    assert game[-1] == word and set(game) <= set(legal)


@pytest.mark.parametrize(
    ("text", "words", "remark"),
    [
        (
            "guess,player\ncrane,alice\nslate,bobby\nabout,carol\nother,dan\n",
            "crane slate about other",
            "heading",
        ),
        ('WORDS = """\ncrane\nslate\n""".split()\n', "crane slate", ""),
        ("const words = `\ncrane\nslate\n`;\n", "crane slate", "heading"),
        ('["crane","slate","abo', "crane slate", "cut short"),
    ],
)
def test_what_stands_around_a_list_gives_no_word(sh, text, words, remark):
    done = sh("wordle-words -", text)
    assert done.stdout.split() == words.split()
    assert remark in done.stderr if remark else not done.stderr


def test_long_definitions_are_no_running_list_though_few_of_their_words_recur(file):
    dictionary = (
        "crane a large bird which wades about in the marsh on long legs\n"
        "ox a strong beast which pulls carts over the field on farms\n"
        "slate a smooth stone which covers every roof in the rainy north\n"
    )
    assert lists.load(file(dictionary.encode())) == ["crane", "slate"]
