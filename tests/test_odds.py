"""Likely answers: odds, past answers, and the words that search will not offer."""

import json
import math

import pytest
from support import bundled, partition

from wordletools.solver.setting import OPENERS


@pytest.mark.parametrize(
    "odds",
    [
        "word,count\nbumpy,1\ndumpy,1\njumpy,98\nlumpy,0\n",
        "rank;word;frequency\n1;jumpy;9.8e-4\n2;bumpy;1e-5\n3;dumpy;1e-5\n",
        "JUMPY 90\nbumpy 1\ndumpy 1\njumpy 8\nthe 500\n",
        '{"bumpy": 0.01, "dumpy": 0.01, "jumpy": 0.98}',
        '[{"word": "bumpy", "n": 1}, {"word": "dumpy", "n": 1}, {"word": "jumpy", "n": 98}]',
    ],
)
def test_odds_in_each_form(out, odds):
    assert out("wordle-sim --odds -", odds) == "jumpy\t3\t6\t2.0000\t3\t0\t1.0300\n"


@pytest.mark.parametrize(
    "options, odds, named",
    [
        ("", "bumpy,1\ndumpy,\njumpy,2\n", "dumpy has no number"),
        ("", "bumpy\ndumpy\n", "bumpy has no number"),
        ("", "bumpy,1\ndumpy,-1\n", "'-1'"),
        ("", "bumpy;1,5\ndumpy;2\n", "'1,5'"),
        ("", "1,bumpy,7\n2,dumpy,3\n", "cut"),
        ("", "bumpy,0\ndumpy,0\n", "above zero"),
        ("", "word,rank\nbatch,1\ncatch,2\n", "'rank' only orders"),
        ("", '[{"word": "batch", "id": 1}, {"word": "catch", "id": 2}]', "'id' only orders"),
        ("", "batch -1\ncatch 2\nhatch 3\n", "batch has '-1'"),
        ("", "batch 1e305\ncatch 2\n", "above the limit"),
        ("--by optimal", "bumpy,1\n", "optimal"),
        ("--answers classic", "bumpy,1\n", "--answers"),
    ],
)
def test_bad_odds_are_named(complaint, options, odds, named):
    assert named in complaint(f"wordle-solve --odds - {options}", odds)


def test_winning_in_time_comes_before_the_odds(out):
    probe = out("wordle-solve --odds - --turns 2", "bumpy 1\ndumpy 1\njumpy 98\n").strip()
    assert len(partition(["bumpy", "dumpy", "jumpy"], probe)) == 3


def test_entropy_is_weighted(out):
    odds = {word: 1 + number % 7 for number, word in enumerate(bundled("classic")[::90])}

    def entropy(guess):
        shares = [
            sum(map(odds.get, part)) / sum(odds.values())
            for part in partition(odds, guess).values()
        ]
        return -sum(share * math.log2(share) for share in shares)

    guess, bits = out(
        "wordle-solve --by entropy -s --odds - --guesses classic", json.dumps(odds)
    ).split()
    assert f"{entropy(guess):.4f}" == bits == f"{max(map(entropy, bundled('classic'))):.4f}"


def test_a_past_answer_stays_possible_at_a_twentieth(out):
    assert (
        out("wordle-solve -s --answers <(echo bumpy dumpy) --past <(echo bumpy)")
        == f"dumpy\t{22 / 21:.4f}\n"
    )


@pytest.mark.parametrize("hard", [False, True])
def test_the_default_loses_no_word_of_likely(out, hard):
    opener, games, _, mean, _, losses = out(
        f"wordle-sim --targets likely {'--hard' if hard else ''}"
    ).split()
    assert (opener, int(games), losses) == (
        OPENERS[None, 5, hard].split()[0],
        len(bundled("likely")),
        "0",
    )
    assert float(mean) < (3.70 if hard else 3.58)


def test_search_never_probes_with_a_slur_though_it_stays_legal(out, save):
    assert not set(bundled("offensive")) & set(bundled("likely")) - set(bundled("classic"))
    save("few", "waste haste taste baste")
    options = "--answers few --guesses <(echo bitch)"
    assert out(f"wordle-solve {options} --by optimal; wordle-check bitch") == "bitch\n"
    assert "bitch" not in out(f"wordle-solve {options} -n 9")


def test_of_equal_guesses_search_takes_the_known_one(out, save):
    few = ["grace", "grade", "grape", "grave"]
    save("few", " ".join(few))
    equal = [word for word in bundled("all") if len(partition(few, word)) == len(few)]
    assert equal[0] not in bundled("likely") and out("wordle-solve --answers few").strip() in {
        *equal
    } & {*bundled("likely")}


def test_the_assistant_names_the_less_likely_and_takes_orders_as_words(out):
    said = out(
        "wordle-assist",
        "crane\n-y--y\nhelp\ntired wcmcw\nmoist wwmww\nundo\nfixer -g-gg\nquit\nlist\n",
    )
    assert "-u undoes" in said and "Not taken" not in said
    *_, likely, less, play, _ = said.splitlines()
    assert (
        "giver" in likely
        and less.startswith("Less likely:")
        and "hiker" in less
        and "only narrows" in play
    )


def test_review_takes_bare_words(out, complaint):
    table = out("wordle-score hiker crane tired hiker | wordle-review")
    assert (
        out("wordle-review crane tired hiker")
        == out("wordle-review", "CRANE, tired, hiker\n")
        == table
    )
    assert "wmwcq" in complaint("wordle-review crane wmwcq")


@pytest.mark.parametrize(
    "table",
    [
        "guess,odds\nbatch,0.010\ncatch,0.002\nhatch,0.001\n",  # these look like patterns
        "batch .5\ncatch 0.2\nhatch 0.1\n",
        "id,word,score\n1,hatch,1\n2,batch,9\n3,catch,2\n",
        "word,freq_rank,freq\nbatch,1,90\ncatch,2,8\nhatch,3,7\n",
    ],
)
def test_the_odds_are_told_from_headings_patterns_and_ranks(out, table):
    assert out("wordle-solve --odds - --turns 1", table) == "batch\n"
