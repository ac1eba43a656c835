"""Word lists as people save them: lines, tables, JSON and source code."""

import json
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from support import ROOT, SAMPLES

from wordletools.errors import BadInput
from wordletools.formats import literals, text, wordlist
from wordletools.formats.odds import read_odds
from wordletools.formats.word import is_word, spelt
from wordletools.formats.wordlist import read_openings
from wordletools.game import lists
from wordletools.game.transcript import read_game

WORDS = ["sueño", "crane", "slate"]
LINES = "\n".join(WORDS)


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
    f"Counter({dict.fromkeys(WORDS, 4)})",
    f"WORDS = %w[{' '.join(WORDS)}]",
    lines("INSERT INTO words VALUES ({n},'{word}');"),
    json.dumps({"word": dict(enumerate(WORDS)), "count": dict.fromkeys(range(3), 4)}),
    json.dumps([["word", "count"], *([word, 4] for word in WORDS)]),
    "Words,Notes\n" + lines("{word},tough"),
    "Woord,Betekenis\n" + lines("{word},een vrucht"),
    "title: Office\nwords:\n" + lines("  - {word}"),
    lines("{word} - stone"),
    lines("{word} \u2014 a tall wading bird with a long neck and long legs"),
    'word,definition\nsueño,dream\ncrane,"a bird\nlarge"\nslate,rock\n',
    "sueño, crane, ice cream, slate\nsueño, crane\n",
    f'words = "{" ".join(WORDS)}".split()',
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
    f"let answers = {json.dumps([{'word': word} for word in WORDS], indent=2)};",
    json.dumps(
        {"sueño": "a dream", "word": "a unit of speech", "crane": "a bird", "slate": "a rock"}
    ),
    'WORDS = """\nsueño\ncrane\nslate\n""".split()\n',
    "const words = `\nsueño\ncrane\nslate\n`;\n",
    "Words\n" + LINES,
    "// words\n" + LINES,
    "name: my list\nwords:\n" + lines("  - {word}"),
    "Sueño, crane and slate",
    "sueño,a dream\nanswer,a reply\ncrane,a bird\nslate,a rock\n",
    "sueño 12\ncrane\nslate\n",
    "my words:\n" + LINES,
    "my word list\n" + lines("{n} {word}"),
    "sueño crane\nslate\n",
    "ox, sueño\ncrane, cat, slate\n",
    "sueño 500\n'tknow 186\ncrane 400\ngoin' 300\nslate 9\n",
    "sueño\n'tknow 186\n'tknow\ncan't stand it\ncrane\nslate\n",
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


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_of_a_list(file, layout):
    assert lists.load(file(layout.encode())) == WORDS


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


@pytest.mark.slow
@pytest.mark.parametrize(
    "start, repeated",
    [
        ("plant\na", "\u0301\u0316"),
        ('["plant", "', '\\"'),
        ('["plant", ', "\\'"),
        ('words = ["plant", ', "/* "),
        ("plant a", ","),
        ("plant\nAB ", "c("),
        ("word,note\nplant,x\nab,y", " #"),
        ('words = ["plant"] =', " "),
    ],
)
def test_costly_lines_stay_cheap(file, start, repeated):
    """Each would take minutes, were its cost quadratic."""
    try:
        assert lists.load(file(start + repeated * 200_000 + "\nab\n")) == ["plant"]
    except BadInput as error:
        assert "never closed" in str(error)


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


@pytest.mark.slow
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
            rows = read_game(text.read_lines(path), path)
            assert all(len(guess) == len(pattern) for guess, pattern in rows)
        except BadInput as error:
            assert str(error).isprintable()
        with suppress(BadInput):
            assert all(is_word(word) and odds > 0 for word, odds in read_odds(path, None).items())
    assert read > 250


@pytest.mark.slow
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


def test_a_heading_is_skipped_though_a_pipe_brings_it_line_by_line(out):
    table = "# mine\n\nTitle of this\nopener,answer\nadieu,crane\nadieu,slate\n"
    assert out("cat | wordle-words -", table) == "crane\nslate\n"


@pytest.mark.parametrize(
    "module, limit, value, content",
    [
        (literals, "LONGEST_JSON", 19, '["crane", "slate"]'),
        (literals, "MAX_VALUES", 2, '["crane", "slate"]'),
        (literals, "LONGEST_CODE", 20, '["crane", "slate",]'),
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


@pytest.mark.parametrize(
    "content",
    ["Salet, crane+moist # mine\ncat\t12\nsalet\n", '["salet", "crane+moist", "cat"]'],
)
def test_openings_have_no_heading_and_keep_every_length(file, content):
    assert read_openings(file(content)) == ["salet", "crane+moist", "cat"]


def test_no_opening_is_bad_input(file):
    with pytest.raises(BadInput, match="file holds no opener"):
        read_openings(file("12\n"))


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
        ("word,place\ncrane,about\n", "crane", 0),
        ("word,cart\nlamp,dock\n", "word cart lamp dock", 0),
        ("n,word\n1,\n2,\n3,crane\n", "crane", 0),
        ("Valid words\ncrane\n", "crane", 1),
        ("crane\nround is about right\n", "crane round", 1),
        ("moist 3\ncrane,12\nslate,7\n", "crane slate", 1),
        ("n,word\n1,**slate**\n2,crane\n", "crane", 1),
        ("CRANE a large bird\nSLATE a smooth stone\n", "crane slate", 0),
        ("march, crane\n", "march crane", 0),
        ("crane\nslate\ncan't\n", "crane slate", 0),
        ("marine\ncat\n", "cat", 0),
        ("Mon crane\nTue slate\nWed hiker\n", "crane slate hiker", 0),
        ("Monday: marine\nFriday: nature\n", "marine nature", 0),
        ("Weekly picks\nMarch - crane\nApril - slate\n", "crane slate", 1),
        ("marine - ocean\nnature - world\n", "marine nature", 0),
        ("Mon. crane\nThurs. slate\n", "crane slate", 0),
        ("term frequency\ncrane 9\n", "crane", 1),
        ("crane bird\nslate rock\n", "crane slate", 1),
        ("word,count\ncrane,9\nslate,5\nTotal,115\n", "crane slate", 1),
        ("CRANE 9\nSLATE 5\nTOTAL 14\n", "crane slate", 1),
        ("crane\nslate\nTotal: 2 words\n", "crane slate", 1),
        ('{"crane": 9, "slate": 5, "total": 14}', "crane slate", 1),
        ("1,crane\n2,slate\n3,total\n", "crane slate total", 0),
        ("Crane,9\nTotal,7\nSlate,5\n", "crane total slate", 0),
        ('{"crane": {"synonyms": ["heron"]}, "slate": {"synonyms": ["stone"]}}', "crane slate", 0),
        ('[{"name": "crane", "SYNONYMS": ["heron"]}]', "crane", 0),
        ('{"schema": {"primaryKey": ["index"]}, "data": [{"word": "crane"}]}', "crane", 0),
        ('[{"title": "other", "words": ["crane"]}]', "crane", 0),
        ('{"word": "crane", "tags": ["other"]}', "crane", 0),
    ],
)
def test_close_calls(file, content, words, notes):
    source = file(content)
    assert lists.load(source) == words.split()
    assert len(source.notes) == notes


def test_of_two_lengths_with_as_many_words_the_shorter_wins_in_either_order():
    assert wordlist.collect(["marine\n", "cat\n"], None, "list") == ["cat"]
    assert wordlist.collect(["cat\n", "marine\n"], None, "list") == ["cat"]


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


@pytest.mark.parametrize(
    "content, named",
    [
        ("crane wmwcw\nmoist wcwww\n", "transcript"),
        ("crane ⬛🟨⬛🟩⬛\n", "transcript"),
        ("abbey/round\n", "several boards"),
        ("1,plant,basic\n2,house,tough\n", "several columns"),
        ("plant,basic\nhouse,basic\n", "several columns"),
        ("guess,player\ncrane,alice\nslate,bobby\nother,dan\n", "head one of them 'word'"),
        ("round is about right\ncrane\n", "may be a title"),
        ("opener answer\nadieu crane\n", "commas between columns"),
        ("Daily games\ncrane\n", "may be a title"),
        ("ox crane am an as at be by do go slate\nant moist\n", "may be many words"),
        ('word,note\nplant,"open\nhouse,x\n', "quote is never closed"),
        ('["crane","slate","abo', "cut short"),
        ('[{"name": "plant", "level": "basic"}, {"name": "house", "level": "tough"}]', "jq"),
        ('{"plant": "green", "house": "white"}', "jq"),
        ("[" * 2000 + '"crane"' + "]" * 2000, "deep"),
        ('x = ["a", ' + "[" * 100_000, "deep"),
        ("word,count\n", "holds no word"),
        ("Easy: crane, slate\nHard: fuzzy, mummy\n", "several columns"),
        ("Easy - crane, slate\nHard - fuzzy, mummy\n", "several columns"),
        ("1. crane, slate\n2. fuzzy, mummy\n", "several columns"),
        ("Week one: crane, slate, moist\nWeek two: fuzzy\n", "label"),
        ("Tough: crane slate\nBasic: fuzzy mummy\n", "label"),
        ("Tough: crane, slate\n", "label"),
        ("Easy\tcrane slate\nHard\tfuzzy mummy\n", "label"),
        ("crane\nTough: fuzzy, mummy\n", "may be many words"),
        ('{"crane": {"synonyms": ["heron"]}}', "jq"),
        ("Ann crane\nAlice slate\nBo hiker\n", "label"),
        ("Easy marine nature\nHard planet rocket\n", "label"),
        ("crane,9\nslate,5\ntotal,20\n", "out of date"),
        ('{"crane": ["heron"], "slate": ["stone"], "happy": ["merry"]}', "keys such as"),
        ('{"columns": ["word", "count"], "index": [0], "data": [["crane", 9]]}', "pandas"),
        ("10007\n10009\n", "tr 0-9 a-j"),
        ("12+35=47\n48/6+1=9\n", "tr 0-9 a-j"),
        ("[10007, 10009]", "tr 0-9 a-j"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_list_is_refused_with_the_cause(file, content, named):
    with pytest.raises(BadInput, match=named):
        lists.words(file(content))


def test_a_note_says_if_most_lines_give_no_word(file):
    source = file("plant\n" + "नमस्ते\nकिताब\n" * 3)
    assert lists.load(source) == ["plant"]
    assert "most lines (6)" in source.notes[0]


def test_a_table_is_read_past_its_first_block(file):
    rows = "".join(f"{number},crane\n" for number in range(text.BLOCK))
    blocks = wordlist.stream_words(file(f"id,word\n{rows}0,slate"))
    assert "".join(blocks).split() == ["crane"] * text.BLOCK + ["slate"]


@pytest.mark.parametrize("content", ["crane\nslate\n", "# mine (all)\nCrane\nSlate\n"])
def test_a_plain_list_loads_neither_csv_nor_json(file, content):
    program = (
        f"import sys, wordletools; print(*wordletools.words({file(content).file!r}),"
        "*{'csv', 'json'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=ROOT, text=True)
    assert printed == "crane slate\n"
