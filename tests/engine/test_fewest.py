"""`optimal` against an unpruned brute force, and against published figures."""

from math import inf

import pytest
from brute_force import Puzzle, allows, family_lists, puzzle, small_lists, tangled_lists
from proving import (
    SEEDS,
    every_mode,
    game_of,
    ranking,
    table_of,
    tree_after,
    useful,
    with_and_without_odds,
)
from support import bundled, partition, rows_of

from wordletools import Game, Rules, Solver
from wordletools.engine import fewest, table
from wordletools.engine.budget import Budget
from wordletools.engine.facts import Alphabet, Index
from wordletools.engine.position import ENDLESS, LATE


@pytest.mark.slow
@every_mode
@with_and_without_odds
def test_optimal_equals_brute_force(thresholds, mode, has_odds):
    outcomes = set()
    for seed in SEEDS:
        truth = puzzle(seed, mode, has_odds)
        weight = truth.weigh(truth.answers)
        for turns in 2, 3, 4, 5:
            totals = truth.totals(turns)
            game = game_of(truth, mode, turns, has_odds)
            choices = ranking("optimal", game, 3)
            found = [round(choice.score * weight) for choice in choices]
            best = sorted(total for total in useful(truth, totals).values() if total < inf)[:3]
            assert found == best == [totals[choice.word] for choice in choices], (seed, turns)
            opener = sorted(truth.guesses)[seed % len(truth.guesses)]
            tree = tree_after("optimal", game, opener)
            assert (round(tree.weighted_mean * weight) if tree else inf) == totals[opener]
            outcomes.add(bool(found))
    assert outcomes == {True, False}


# In these, a bound, a trap or a reply that is carried to an unlike position changes the total.
@pytest.mark.slow
@pytest.mark.parametrize("seed", [67, 113, 334])
@pytest.mark.parametrize("mode", ["hard", "strict"])
@pytest.mark.parametrize("thresholds", ["eager"], indirect=True)
def test_a_mode_keeps_its_positions_apart(thresholds, mode, seed):
    truth = puzzle(seed, mode, lists=tangled_lists)
    for turns in 4, 5:
        totals = useful(truth, truth.totals(turns))
        game = game_of(truth, mode, turns)
        found = [round(mean * len(truth.answers)) for _, mean in ranking("optimal", game, 3)]
        assert found == sorted(total for total in totals.values() if total < inf)[:3]
        winners = {word for word, _ in ranking("sure", game, 99)}
        assert winners == {word for word, total in totals.items() if total < inf}


@pytest.mark.slow
@every_mode
def test_optimal_equals_brute_force_in_the_middle_of_a_game(thresholds, mode):
    for seed in SEEDS:
        answers, guesses = small_lists(seed)
        [row] = rows_of([guesses[-1]], answers[0])
        left = partition(answers, guesses[-1])[row[1]]
        legal = [word for word in guesses if allows(mode, word, *row)]
        game = Game(Rules(answers, guesses, mode=mode, turns=4), [row])
        found = [round(mean * len(left)) for _, mean in ranking("optimal", game, 1)]
        assert min(found, default=inf) == min(Puzzle(left, legal, mode).totals(3).values())


def test_a_proof_keeps_odds_that_differ_in_the_twelfth_digit():
    odds = {"batch": 0.3, "catch": 0.300000000001, "hatch": 0.3, "latch": 1e-9}
    game = Game(Rules(odds=odds, guesses=list(odds)))
    finest = Solver("optimal").rank(game, 4)
    truth = Puzzle(list(odds), list(odds), odds={w: round(odds[w] * 10**12) for w in odds})
    assert [choice.score for choice in finest] == [
        total / truth.weigh(odds) for total in sorted(truth.totals(6).values())
    ]


@pytest.mark.slow
@with_and_without_odds
def test_the_least_total_is_found_whatever_limits_were_asked_before(has_odds):
    for seed in range(20):
        truth = puzzle(seed, "normal", has_odds, family_lists)
        made = table_of(truth, "normal", has_odds)
        for turns in 3, 4, 5, 6:
            key = made.all_candidates, turns, 0
            search = fewest.Search(made, Budget())
            least = min(truth.totals(turns).values())
            if least < inf:
                assert search.total(key, least - 1) >= least - 1, seed
                assert search.total(key, LATE) == least, seed
            else:
                lost = search.total(key, ENDLESS) // LATE
                assert lost == min(truth.losses(turns).values()), seed


def test_a_game_that_is_lost_still_counts_all_its_guesses():
    words = ["batch", "catch", "hatch"]
    made = table.Table(words, Index(words, Alphabet(5)))
    total = fewest.Search(made, Budget()).total((made.all_candidates, 2, 0), ENDLESS)
    assert divmod(total, LATE) == (1, 1 + 2 + 3)


# Proven by Alex Selby (github.com/alex1770/wordle) for classic less six words.
@pytest.mark.slow
@pytest.mark.parametrize(
    "opener, mode, total",
    [("tarse", "normal", 7883), ("crane", "normal", 7902), ("salet", "hard", 8097)],
)
def test_published_totals(opener, mode, total):
    answers = set(bundled("classic")) - {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
    tree = tree_after("optimal", Game(Rules(sorted(answers), mode=mode)), opener)
    assert (len(tree.games), tree.total, tree.losses) == (2309, total, 0)


@pytest.mark.slow
def test_published_answers_to_other_questions(out):
    def figures(options):
        return out(f"wordle-sim {options}").split()[2:]

    strict = "--by optimal --strict --answers classic --guesses classic"
    assert figures(f"{strict} plate")[0] == "8227"
    assert figures(f"{strict} --turns 5 scamp")[0] == "8598"
    assert figures("--by sure --turns 5 union")[2:] == ["5", "0"]
    assert figures("--by random parse+clint") == ["8550.44", "3.6935", "11", "12.05"]
    assert out("wordle-solve --adversary -s").split()[1] == "4.0000"
    assert int(figures("--by wins --turns 3 trace")[-1]) <= 2315 - 1388
    assert int(figures("--turns 3")[-1]) <= 2315 - 1388
