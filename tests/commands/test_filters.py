"""wordle-words, -pick, -check, -score, -filter and -rank, from outside."""

import hashlib
import math
import unicodedata
from collections import Counter
from datetime import date, timedelta
from itertools import product

import pytest
from support import bundled, partition

from wordletools.game import lists, pick

# Seeds, dates and records depend on these lists, so a digest here must never be updated.
FROZEN = [
    ("classic", 4, 793, "f9b087c95432"),
    ("classic", 5, 2315, "f40e47975cf3"),
    ("classic", 6, 947, "cff85a28fe45"),
    ("classic", 7, 812, "4bc8c7447a1f"),
    ("classic", 8, 701, "602cd5627618"),
    ("likely", 4, 2029, "7cdaba2ea066"),
    ("likely", 5, 3299, "4514a4136ab5"),
    ("likely", 6, 5050, "8dba73a46093"),
    ("likely", 7, 6867, "c89814f0c14a"),
    ("likely", 8, 7629, "ebf0b6bd67aa"),
    ("all", 4, 4975, "97c761102acd"),
    ("all", 5, 14855, "ba86911aea83"),
    ("all", 6, 19881, "6faa6ddc05d0"),
    ("all", 7, 29945, "f3e62f6b5a4c"),
    ("all", 8, 37263, "32c0c8913e2a"),
]


@pytest.mark.parametrize("name, length, size, digest", FROZEN)
def test_the_bundled_lists_never_change(name, length, size, digest):
    words = lists.words(name, length=length)
    text = "".join(f"{word}\n" for word in words)
    assert len(words) == size
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest)


def test_every_bundled_list_is_frozen():
    frozen = [(name, length) for name, length, _, _ in FROZEN]
    assert frozen == list(product(lists.BUNDLED, lists.BUNDLED_LENGTHS))


def test_likely_lies_between_the_others_and_is_the_default(out):
    assert (
        set(bundled("classic")) | {"guano"}
        < set(out("wordle-words").split())
        < set(bundled("all")) - {"roses"}
    )


def test_words_joins_lists_and_a_path_is_never_a_bundled_name(out, complaint, save):
    save("all", "zesty\ncrane\n")
    assert (
        out("wordle-words ./all <(echo crane abbey) -", "zesty moist")
        == "zesty\ncrane\nabbey\nmoist\n"
    )
    assert "/dev/null holds no word" in complaint("wordle-words classic /dev/null")


@pytest.mark.parametrize(
    "answer, guess, pattern",
    [
        ("those", "geese", "wwwcc"),
        ("dread", "added", "mmwmc"),
        ("books", "risks", "wwwcc"),
        ("essay", "sease", "mmmmw"),
        ("größe", "große", "ccwcc"),
        ("kimya", "kıyma", "cwmmc"),
        ("İpeka", "ipeka", "ccccc"),
        ("sueño", unicodedata.normalize("NFD", "SUEÑO"), "ccccc"),
    ],
)
def test_scoring(out, answer, guess, pattern):
    both = f"wordle-score -p {answer} {guess}; wordle-score -p --pairs"
    assert out(both, f"{answer},{guess}\n", LC_ALL="C", PYTHONUTF8="0").split() == [
        pattern,
        pattern,
    ]


def test_score_answers_each_line_at_once(out):
    reader = "{ read -r row; echo $row; kill $$; }"
    line = f"mkfifo ask; exec 3<>ask; echo crane >&3; wordle-score abbey <ask 3>&- | {reader}"
    assert out(line, status=None) == "crane wwmwm\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    "line, stdin, named",
    [
        ("wordle-score abbey cat", None, "'cat'"),
        ("wordle-score abbey", "crane\nab3ey\n", "line 2: 'ab3ey'"),
        ("wordle-score --pairs", "abbey\n", "'abbey'"),
        ("wordle-score", None, "ANSWER"),
        ("wordle-filter crane", None, "'crane' has no pattern"),
        ("wordle-filter crane ccccm", None, "no other place"),
        ("wordle-filter speed wwwmw", None, "left to right"),
        ("wordle-filter crane wmwc", None, "'wmwc'"),
        ("wordle-filter crane wwwww cat www", None, "'cat'"),
        ("wordle-filter -t - --words -", "", "stdin"),
        ("wordle-filter --word all", None, "--word"),
        ("wordle-rank --weights 1,2", None, "'1,2'"),
        ("wordle-rank --weights nan,1,1", None, "'nan,1,1'"),
        ("wordle-rank -n 0", None, "'0'"),
        ("wordle-rank --length 16", None, "'16'"),
        ("wordle-pick", "", "--words classic"),
        ("wordle-pick -n 3", "crane slate", "2 words"),
        ("wordle-pick --date 2026-02-30", None, "2026-02-30"),
        ("wordle-pick --date 20260203", None, "20260203"),
        ("wordle-pick --seed 1 --daily", None, "--seed and --daily"),
        ("wordle-pick --random-source /dev/null", None, "/dev/null"),
        ("wordle-pick --random-source <(yes | tr 'y\\n' '\\377\\377' 2>&-)", None, "not random"),
    ],
)
def test_bad_input_is_named(complaint, line, stdin, named):
    assert named in complaint(line, stdin, LC_ALL="C")


def test_a_grey_copy_rules_out_its_place(out):
    assert out("wordle-filter limit wmwwc", "input\nunfit\ninput\n") == "input\ninput\n"
    assert out("wordle-filter limit -v wmwwc", "input\nunfit\nlonger\n") == "unfit\n"
    assert "limit wmwwc, letter 4 cannot be 'i'" in out(
        "wordle-filter limit wmwwc --why unfit", status=1
    )
    assert out("wordle-filter limit wmwwc --why input") == "input fits\n"


@pytest.mark.parametrize(
    "pattern", ["WMWCW", "bybgb", "xyxgx", ".y_g.", "01020", "⬛🟨⬛🟩⬛", "⬜️🟦⬜️🟧⬜️"]
)
def test_pattern_spellings(out, pattern):
    assert out(f"wordle-filter CRANE {pattern} --words classic").split() == [
        "burnt",
        "horny",
        "rhino",
        "round",
    ]


def test_filter_counts_takes_a_transcript_and_says_no(out):
    assert out("wordle-filter -c -t - --words all", "crane wmwcw\n") == "28\n"
    assert out("wordle-filter -c crane ccccc", "", status=1) == "0\n"
    assert out("wordle-filter --playable cecum cwmmw", "candy\ncubic\n") == "cubic\n"
    assert out("wordle-filter --length 3", "cat\ncrane\n") == "cat\n"


@pytest.mark.slow
def test_filter_streams_in_constant_memory(out):
    assert out("yes crane | wordle-filter crane ccccc | head -1") == "crane\n"
    assert (
        out("ulimit -v 150000 2>&-; yes crane | head -8000000 | wordle-filter -c crane ccccc")
        == "8000000\n"
    )


@pytest.mark.parametrize(
    "arguments, said",
    [
        ("zzzzz", "Not a valid word!\n"),
        ("cat", "Not a valid word! It needs 5 letters.\n"),
        ("-- --help", "Not a valid word! It needs 5 letters.\n"),
        ("crane crane wwmwm", "You already played crane.\n"),
        (
            "--hard candy cecum cwmmw",
            "Hard mode: after cecum, the word must contain 'c' 2 times.\n",
        ),
        ("--hard slate crane cwwww", "Hard mode: after crane, letter 1 must be 'c'.\n"),
        ("crane --answers <(echo sator arepo)", "Not a valid word!\n"),
    ],
)
def test_check_refuses(out, arguments, said):
    assert out(f"wordle-check {arguments}", status=1) == said


@pytest.mark.parametrize(
    "arguments",
    [
        "QAJAQ",
        "candy cecum cwmmw",
        "--hard cubic cecum cwmmw",
        "--hard crank crane wmwww",
        "crane --answers <(echo abbey)",
    ],
)
def test_check_allows(out, arguments):
    assert out(f"wordle-check {arguments}") == ""


def test_frequency_scores_follow_their_definition(out):
    words = "abbey\nabbot\ncrane\nabbey\n"
    assert (
        out("wordle-rank -s --weights 1,0,0", words)
        == "abbey\t2.6667\nabbot\t2.6667\ncrane\t1.6667\n"
    )
    assert out("wordle-rank -s --weights 0,3,10 -n 1", words) == "crane\t58.0000\n"
    assert out("wordle-rank --letters -n 2", words) == "a\t3\t2\t0\t1\t0\t0\nb\t2\t0\t2\t2\t0\t0\n"
    assert out("wordle-rank", "", status=1) == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    "method, formula",
    [
        ("entropy", lambda sizes: -sum(size / 24 * math.log2(size / 24) for size in sizes)),
        ("expected", lambda sizes: sum(size * size for size in sizes) / 24),
        ("minimax", max),
    ],
)
def test_measures_follow_their_definitions_and_ties_go_to_candidates(out, method, formula):
    pool = bundled("classic")[::100]
    scores = {
        word: formula([*map(len, partition(pool, word).values())]) for word in bundled("classic")
    }
    sign = -1 if method == "entropy" else 1
    order = sorted(scores, key=lambda word: (round(sign * scores[word], 9), word not in pool, word))
    ranked = out(f"wordle-rank -s --by {method} --guesses classic", "\n".join(pool))
    assert ranked.splitlines() == [f"{word}\t{scores[word]:.4f}" for word in order]


@pytest.mark.parametrize(
    "options, words",
    [
        ("--seed 1", "hymen"),
        ("--seed größe -n 3", "idyll equal gravy"),
        ("--date 2026-03-01", "waste"),
        ("--date 9999-12-31", "yearn"),
    ],
)
def test_seeds_and_dates_keep_their_words_in_any_order_and_locale(out, options, words):
    assert out(f"wordle-pick {options}").split() == words.split()
    backwards = "\n".join(reversed(bundled("classic")))
    assert (
        out(f"wordle-pick {options}", backwards, LC_ALL="C", PYTHONUTF8="0").split()
        == words.split()
    )


def test_pick_is_random_and_gives_different_words(out):
    first, second = (out("wordle-pick -n 2315").split() for _ in range(2))
    assert first != second and sorted(first) == sorted(second) == bundled("classic")


def test_pick_has_no_modulo_bias():
    def chosen(byte):
        supply = iter([bytes([byte]), None])
        try:
            return pick.below(100, lambda _: next(supply))
        except TypeError:  # it asked for another byte
            return None

    assert Counter(map(chosen, range(256))) == {**dict.fromkeys(range(100), 2), None: 56}


def test_daily_words_do_not_repeat_or_run_out():
    start = date(2026, 12, 1)
    words = pick.daily(bundled("classic"), start, 2315)
    assert sorted(words) == bundled("classic")
    assert pick.daily(bundled("classic"), start + timedelta(2315 + 9)) == [words[9]]


def test_the_alphabet_takes_no_word(complaint):
    assert "takes no WORD" in complaint("wordle-check --alphabet crane")


def test_strict_mode_refuses_what_hard_mode_allows(out):
    assert out("wordle-check --hard crank crane wmwww") == ""
    assert out("wordle-check --strict crank crane wmwww", status=1).startswith("Strict mode")
    assert out("wordle-check --strict moist crane wwwww") == ""


@pytest.mark.parametrize("name, days_ago", [("today", 0), ("yesterday", 1)])
def test_pick_takes_the_names_of_days(out, name, days_ago):
    before = date.today()
    picked = out(f"wordle-pick --date {name}").strip()
    days = {before - timedelta(days_ago), date.today() - timedelta(days_ago)}  # midnight may pass
    assert picked in {pick.daily(bundled("classic"), day)[0] for day in days}


def test_grids_keep_the_words_for_which_some_guess_gives_each_row(out, save):
    save("grids", "Wordle 1,005 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n")
    save("few", "batch catch crane")
    assert out("wordle-filter --grids grids --words few --guesses few") == "batch\ncatch\n"
    assert out("wordle-filter --grids grids --words few --guesses few -v") == "crane\n"


def test_filter_asks_for_the_list_of_a_game_that_had_its_own(sh):
    sh("printf 'round\\nburnt\\n' >mine; wordle-log --add --answers mine crane round")
    sh("wordle-log --last | head -2 >game")
    done = sh("wordle-filter -t game", status=2)
    assert "name it with --words" in done.stderr
    assert sh("wordle-filter -t game --words mine").stdout == "round\nburnt\n"


def test_playable_follows_a_transcript_in_strict_mode(out, save):
    save("game", "# --strict\ncrane wmwww\n")
    assert out("wordle-filter -t game --playable", "rocky\nrobot\n") == "robot\n"
