"""Word lists, transcripts, strategies and grids, as people save them."""

import io
import json
import random
import unicodedata
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from support import SAMPLES, random_words, rows_of

from wordletools.errors import BadInput
from wordletools.formats import strategy, text, wordlist
from wordletools.formats.odds import read_odds
from wordletools.formats.openings import read_openings
from wordletools.formats.shapes import arrays, catalogue, literals
from wordletools.formats.shapes.lines import line_words
from wordletools.formats.shapes.sample import Sample
from wordletools.formats.text import Source
from wordletools.formats.word import is_word, parse_answers, spelt
from wordletools.game import lists
from wordletools.game.transcript import read_game
from wordletools.solver.grids import read_grids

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


def read_transcript(source):
    return read_game(text.read_lines(source), source)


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
    'sueño,a dream\ncrane\t"a large bird, heavy, which flies"\n'
    "slate;a stone that we use on a roof and to write on\n",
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
    '// "other" words\nimport x from "react"\n'
    f'export const list: string[] = {WORDS}; /* "stone" */',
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
    "cat lists/*\nwords = " + json.dumps(WORDS),
    "Wordle #,Opener,Answer\n" + lines("{n},adieu,{word}"),
    "Wordle # Opener Answer\n" + lines("{n} adieu {word}"),
    '"Puzzle #";"Opener";"Answer"\n' + lines("{n};adieu;{word}"),
    "# my games\n\n#\tOpener\tAnswer\n" + lines("{n}\tadieu\t{word}"),
    "| # | opener | answer |\n|--|--|--|\n" + lines("| {n} | adieu | {word} |"),
    "Opener,# of tries,Answer\n" + lines("adieu,{n},{word}"),
    "1 sueño x\n2 crane y\n# word count\n3 slate z\n",
    "# word list\n" + lines("{word},adieu,{n}"),
    "\n# a remark\nopener,answer # a remark\n" + lines("adieu,{word}"),
    "n,tries,word\n1,#N/A,sueño\n#REF!,3,crane\n3,#DIV/0!,slate\n",
    'word,note\nsueño,"my # one"\ncrane,x\nslate,"y"\n',
]


@pytest.fixture
def file(tmp_path):
    def write(data):
        (tmp_path / "file").write_bytes(data.encode() if isinstance(data, str) else data)
        return Source(str(tmp_path / "file"), "file")

    return write


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_read_alike_in_every_reader(file, encoding):
    encode = ENCODINGS[encoding]
    assert lists.load(file(encode(LINES))) == WORDS
    assert read_transcript(file(encode("sueño wwmww\nCRANE ⬛⬛🟩⬛🟨\n"))) == [
        ("sueño", "wwmww"),
        ("crane", "wwcwm"),
    ]
    assert read_odds(file(encode("sueño 3\ncrane 1\n")), None) == {"sueño": 3, "crane": 1}
    assert read_grids(file(encode("Wordle 1,005 1/6\n🟩🟩🟩🟩🟩\n")), 5) == {"ccccc"}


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
        ("10007\n10009\n", "tr 0-9 a-j"),
        ("12+35=47\n48/6+1=9\n", "tr 0-9 a-j"),
        ("[10007, 10009]", "tr"),
        ('word,note\nplant,"open\nhouse,x\n', "quote is never closed"),
        ("word,count\n", "empty table"),
        ("abbey/round\n", "several boards"),
        ('[{"name": "plant", "level": "basic"}, {"name": "house", "level": "tough"}]', "jq"),
        ('{"plant": "green", "house": "white"}', "jq"),
        ('x = ["a", ' + "[" * 100_000, "jq"),
        (b"PK\3\4" + bytes(20), "zip"),
    ],
    ids=range(15),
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
    reader = "{ read -r word; echo $word; kill $$; }"
    line = f"mkfifo in; exec 3<>in; echo crane >&3; wordle-filter <in 3>&- | {reader}"
    assert out(line, status=None) == "crane\n"


def test_a_final_form_is_its_letter_and_a_list_keeps_its_spelling(out):
    assert out("wordle-score -p --pairs", "ΣΤΟΜΑ ΗΛΙΟΣ\nשלום מלכה\n").split() == ["wwwmm", "mcww"]
    assert out("wordle-filter στομα mwmww | wordle-words -", "ηλιος\nθαρρω\n") == "ηλιος\n"
    assert out("wordle-check ΗΛΙΟΣ --answers -", "ηλιοσ") == ""
    assert out("wordle-score λόγος σοφός") == "σοφός wmwmc\n"


def test_two_spellings_of_a_word_are_one_answer():
    assert parse_answers("ηλιος/στομα") == ["ηλιος", "στομα"]
    with pytest.raises(BadInput, match="different answer"):
        parse_answers("ηλιος/ηλιοσ")


@pytest.mark.parametrize(
    "start, repeated",
    [
        ("plant\na", "\u0301\u0316"),
        ('["plant", "', '\\"'),
        ('["plant", ', "\\'"),
        ('words = ["plant", ', "/* "),
        ("plant a", ","),
        ('words = ["plant"] =', " "),
    ],
)
def test_costly_lines_stay_cheap(file, start, repeated):
    """Each would take minutes, were its cost quadratic."""
    assert lists.load(file(start + repeated * 200_000 + "\nab\n")) == ["plant"]


def test_a_long_line_of_a_record_takes_little_memory(sh, save):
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
            assert all(is_word(word) and spelt(word) == word for word in words)
            assert len(set(map(len, words))) <= 1
            read += 1
            assert all(len(guess) == len(pattern) for guess, pattern in read_transcript(path))
        except BadInput as error:
            assert str(error).isprintable()
        with suppress(BadInput):
            assert all(is_word(word) and odds > 0 for word, odds in read_odds(path, None).items())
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
    "content, words, remark",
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
def test_what_stands_around_a_list_gives_no_word(sh, content, words, remark):
    done = sh("wordle-words -", content)
    assert done.stdout.split() == words.split()
    assert remark in done.stderr if remark else not done.stderr


def test_long_definitions_are_no_running_list_though_few_of_their_words_recur(file):
    dictionary = (
        "crane a large bird which wades about in the marsh on long legs\n"
        "ox a strong beast which pulls carts over the field on farms\n"
        "slate a smooth stone which covers every roof in the rainy north\n"
    )
    assert lists.load(file(dictionary.encode())) == ["crane", "slate"]


@pytest.mark.parametrize("shape", catalogue.SHAPES, ids=lambda shape: shape.name)
def test_each_shape_is_the_first_to_fit_its_example(file, shape):
    sample = Sample(shape.example + "\n", Source("example"))
    earlier = catalogue.SHAPES[: catalogue.SHAPES.index(shape)]
    assert not any(other.test(sample) for other in earlier)
    if "boards" in shape.name:
        with pytest.raises(BadInput, match="several boards"):
            shape.test(sample)
    else:
        assert shape.test(sample)
        assert lists.load(file(shape.example)) == ["crane", "slate"]


@pytest.mark.parametrize("shape", arrays.MAP_SHAPES, ids=lambda shape: shape.name)
def test_each_kind_of_map_is_the_first_to_fit_its_example(file, shape):
    mapping = json.loads(shape.example)
    fitting = (kind for kind in arrays.MAP_SHAPES if kind.read(mapping, Source("x")) is not None)
    assert next(fitting) is shape
    expected = [word for word in ("crane", "slate") if word in shape.example]
    assert lists.load(file(shape.example)) == expected


def test_long_lines_of_different_words_are_a_running_list(file):
    running = "ox crane a b c d e f g h i\ncat slate j k l m n o p q r\n"
    assert lists.load(file("Ox" + running[2:])) == ["crane", "slate"]


def test_a_heading_is_skipped_though_a_pipe_brings_it_line_by_line(out):
    table = "# mine\n\nTitle of this\nopener,answer\nadieu,crane\nadieu,slate\n"
    assert out("cat | wordle-words -", table) == "crane\nslate\n"


@pytest.mark.parametrize(
    "module, limit, value, content",
    [
        (arrays, "LONGEST_JSON", 19, '["crane", "slate"]'),
        (arrays, "MAX_VALUES", 2, '["crane", "slate"]'),
        (arrays, "LONGEST_CODE", 20, '["crane", "slate",]'),
        (literals, "DEEPEST", 3, "[['crane', 'slate']]"),
        (wordlist, "MAX_WORDS", 2, "crane\nslate\ncrane\n"),
    ],
)
def test_a_list_may_reach_a_limit_but_not_pass_it(file, monkeypatch, module, limit, value, content):
    monkeypatch.setattr(module, limit, value)
    assert lists.load(file(content)) == ["crane", "slate"]
    monkeypatch.setattr(module, limit, value - 1)
    with pytest.raises(BadInput, match="limit"):
        lists.load(file(content))


def test_a_member_of_a_zip_is_read_as_a_file_is():
    with zipfile.ZipFile(io.BytesIO(), "w") as archive:
        archive.writestr("chat", "sueño\r\ncrane".encode("utf-16"))
        member = io.BufferedReader(archive.open("chat"))
        assert list(text.blocks_of(member, Source("chat"))) == ["sueño\ncrane\n"]


def strategy_in(content):
    return list(strategy.parse_strategy(text.lines_of(content), "plan"))


def test_a_strategy_in_a_string_is_read_as_in_a_file(file):
    tree = "\ufeffsalet BBBBB1 courd BBBBB2 nymph GGGGG3\r\n\r\n  YBBBB2 pinch GGGGG3 # last\r"
    assert strategy_in(tree) == list(strategy.read_strategy(file(tree)))
    assert strategy_in(tree) == [
        (1, ["salet", "courd", "nymph"], ["wwwww", "wwwww", "ccccc"]),
        (3, ["salet", "courd", "pinch"], ["wwwww", "mwwww", "ccccc"]),
    ]


@pytest.mark.parametrize(
    "content, named",
    [
        ('{"guess": "salet", "map": {}}', "line 1: JSON is not read"),
        ('\n [\n["salet", "crane"]]', "line 2: JSON is not read"),
        ("crane wmwcw", "transcript"),
        ("crane 2315 7928 3.4 6 0", "summary"),
        ("salet BBBBB2", "out of turn"),
        ("BBBBB1 crane GGGGG2", "out of turn"),
        ("salet BBBBB1", "does not end in a win"),
        ("crane " * 2001, "1,000 turns"),
    ],
    ids=range(8),
)
def test_what_is_no_strategy_is_named(content, named):
    with pytest.raises(BadInput, match=named):
        strategy_in(content)


@pytest.mark.parametrize(
    "content",
    ["Salet, crane+moist # mine\ncat\t12\nsalet\n", '["salet", "crane+moist", "cat"]'],
)
def test_openings_have_no_heading_and_keep_every_length(file, content):
    assert read_openings(file(content)) == [["salet"], ["crane", "moist"], ["cat"]]


def test_no_opening_is_bad_input(file):
    with pytest.raises(BadInput, match="file holds no opener"):
        read_openings(file("12\n"))


GRID = "Wordle 1,005 2/6\n\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩\n"
SLACK_NAMES = str.maketrans(
    {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}
)


@pytest.mark.parametrize(
    "content",
    [
        GRID,
        GRID + "so close!\n" + GRID.replace("1,005", "1.005"),
        GRID.replace("\n", " "),
        GRID.replace("⬛", "⬜\ufe0f"),
        GRID.replace("🟩", "🟧").replace("🟨", "🟦"),
        GRID.partition("\n")[2],
        json.dumps({"text": GRID.replace("⬛", "⬛\ufe0f")}),
        json.dumps({"text": GRID.translate(SLACK_NAMES)}),
        GRID + "🟩🟩🟩🟩\n🟩🟩🟩🟩🟩🟩\n🟪⬛⬛⬛🟩\n🟦🟩⬛⬛⬛\n",
    ],
)
def test_grids_are_found_in_any_text(file, content):
    source = file(content)
    assert read_grids(source, 5) == {"wmwcw", "ccccc"}
    assert not source.notes


@pytest.mark.parametrize(
    "other",
    [
        "Daily Quordle 12\n⬜⬜🟨🟨⬜ ⬜⬜⬜⬜⬜\n\n🟨⬜⬜⬜⬜ ⬛⬛⬛⬛⬛\n",
        "#Worldle #30 2/6 (100%)\n🟩🟩🟨⬜⬜➡️\n",
        "FoodWordle 99 2/6\n🟨🟨⬛⬛⬛\n",
        "Latin Wordle 42 2/6\n🟨🟨⬛⬛⬛\n",
    ],
)
def test_the_grid_of_another_game_is_left_out_with_a_note(file, other):
    source = file(f"{other}and mine:\n⬛🟨⬛🟩⬛\n{other}Wordle 1,005 1/6\n🟩🟩🟩🟩🟩\n")
    assert read_grids(source, 5) == {"wmwcw", "ccccc"}
    assert "other games" in source.notes[0]


def test_grids_of_several_days_get_a_note_and_none_is_bad_input(file):
    source = file(GRID + GRID.replace("1,005", "1,006"))
    read_grids(source, 5)
    assert "2 puzzles" in source.notes[0]
    with pytest.raises(BadInput, match="file holds no row of 6 squares"):
        read_grids(source, 6)


@pytest.mark.parametrize(
    "content, words, notes",
    [
        ("crane,words\nslate,moist\n", "crane words slate moist", 0),
        ("Crane slate\nmoist round\nabbey\n", "crane slate moist round abbey", 0),
        ("Crane (a bird)\nslate\n", "crane slate", 0),
        ("My word list\n1 crane\n2 slate\n", "crane slate", 1),
        ("Crane,TRUE\nslate,FALSE\nmoist,FALSE\n", "crane slate moist", 0),
        ("Crane,FALSE\nslate,FALSE\n", "crane slate", 0),
        ("crane 12000\nslate 21000\n", "crane slate", 0),
        ("word,place\ncrane,about\n", "crane", 1),
        ("word,cart\nlamp,dock\n", "word cart lamp dock", 0),
        ("n,word\n1,\n2,\n3,crane\n", "crane", 1),
        ("crane\nslate\ncan't\n", "crane slate", 0),
        ("marine\ncat\n", "cat", 0),
        ('[{"title": "other", "words": ["crane"]}]', "crane", 0),
        ('{"word": "crane", "tags": ["other"]}', "crane", 0),
    ],
)
def test_close_calls(file, content, words, notes):
    source = file(content)
    assert lists.load(source) == words.split()
    assert len(source.notes) == notes


def test_definitions_of_words_of_one_length_are_no_running_list(file):
    dictionary = "Crane large bird a b c d e f g h\nSlate roofs tile i j k l m n o p\n"
    assert lists.load(file(dictionary)) == ["crane", "slate"]


def test_a_title_covers_only_its_own_grid_though_the_next_is_far_below(file):
    filler = "chat\n" * (text.BLOCK // len("chat\n"))
    padding = "\n" * (2 * text.BLOCK)
    source = file("Quordle 12\n🟨🟨⬛⬛⬛\n" + filler + padding + "🟩🟩🟩🟩🟩\n")
    assert read_grids(source, 5) == {"ccccc"}


def test_of_two_lengths_with_as_many_words_the_shorter_wins_in_either_order():
    assert wordlist.collect(["marine\n", "cat\n"], None, "list") == ["cat"]
    assert wordlist.collect(["cat\n", "marine\n"], None, "list") == ["cat"]


def test_a_title_with_the_name_of_a_column_is_no_heading(file):
    assert lists.load(file("My word list\ncrane about 1 2\nslate other 3 4\n"))[-1] == "slate"


def test_half_of_the_lines_do_not_decide_a_shape(file):
    assert lists.load(file("abbey/round\ncrane\n")) == ["crane"]


def test_a_running_list_may_repeat_a_word_now_and_then(file):
    fillers = [first + second for first in "abcd" for second in "abcdefghij"]
    rows = ["ox", "crane", *fillers[:20]], ["cat", "slate", *fillers[20:], "ox"]
    assert lists.load(file("\n".join(map(" ".join, rows)) + "\n")) == ["crane", "slate"]


def test_a_line_with_too_many_words_for_a_remark_gives_them_all():
    words = "ox crane am an as at be by do go slate".split()
    assert list(line_words(" ".join(words))) == words
    assert list(line_words(" ".join(words[:-1]))) == ["ox"]


@pytest.mark.parametrize(
    "content",
    [
        'def words():\n    return ["crane", "slate"]\n',
        '[{"word": "crane", "level": "basic"}, "stone", {"word": "slate"}, {"next": "other"}]',
        "crane, a bird\nslate\n",
    ],
    ids=["an array after a keyword", "records among other things", "a remark on the first word"],
)
def test_an_irregular_file_gives_its_words_and_no_others(file, content):
    assert lists.load(file(content)) == ["crane", "slate"]
