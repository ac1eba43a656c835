"""`optimal` against an unpruned brute force, and against published totals."""

import random
from functools import cache
from math import inf

import pytest
from support import bundled, hard_legal, partition, random_words, replay, rows_of

from wordletools.engine.bits import table
from wordletools.engine.search import branch, lookahead, probes
from wordletools.engine.simulation import play
from wordletools.engine.solver import Setting, Solver
from wordletools.engine.strategies import SEARCH, STRATEGIES

SEEDS = 40


def brute_force(answers, guesses, turns, hard):
    """The least total after each first guess. It tries everything, even guesses that tell nothing."""

    @cache
    def replies(words, guess):
        return [
            (frozenset(part), allows(guess, pattern)) for pattern, part in partition(words - {guess}, guess).items()
        ]

    @cache
    def allows(guess, pattern):
        return frozenset(word for word in guesses if not hard or hard_legal(word, guess, pattern))

    @cache
    def least(words, legal, turns):
        if len(words) == 1 and turns:
            return 1
        return min(after(guess, words, legal, turns) for guess in legal) if turns else inf

    def after(guess, words, legal, turns):
        return len(words) + sum(least(part, legal & allowed, turns - 1) for part, allowed in replies(words, guess))

    return {guess: after(guess, frozenset(answers), frozenset(guesses), turns) for guess in guesses}


def small_lists(seed):
    """Answers that differ in few places, so that traps and repeated letters are common."""
    draw = random.Random(seed)
    length, letters = draw.choice([(2, "abcdefg"), (3, "abcde"), (3, "abcdefg"), (4, "abc"), (5, "abcd")])
    stem = "".join(draw.choices(letters, k=draw.randint(0, length - 2)))
    answers = [stem + word for word in random_words(draw, draw.randint(5, 22), length - len(stem), letters)]
    return answers, sorted({*answers, *random_words(draw, draw.randint(0, 10), length, letters + "z")})


@pytest.fixture(params=["usual", "eager", "cramped"])
def thresholds(request, monkeypatch):
    """Bring the cuts that only large lists meet down to the size of these."""
    if request.param != "usual":
        for module, name, value in [
            (branch, "SMALL", 3),
            (branch, "BORROWING", 4),
            (probes, "NARROWED", 2),
            (probes, "PRUNED", 3),
            (lookahead, "SHARED", 2),
        ]:
            monkeypatch.setattr(module, name, value)
    if request.param == "cramped":
        monkeypatch.setattr(table, "MAX_PAIRED", 6)
        monkeypatch.setattr(branch, "OWN_TABLE", 4)
        monkeypatch.setattr(table, "MAX_BYTES", 3000)
        monkeypatch.setattr(branch, "MAX_BYTES", 3000)


@cache
def truth(seed, turns, hard):
    return brute_force(*small_lists(seed), turns, hard)


@pytest.mark.parametrize("hard", [False, True])
def test_optimal_equals_brute_force(thresholds, hard):
    possible = impossible = 0
    for seed in range(SEEDS):
        answers, guesses = small_lists(seed)
        for turns in 2, 3, 4, 5:
            totals = truth(seed, turns, hard)
            solver = Solver(Setting([("answers", answers)], guesses, STRATEGIES["optimal"], hard, turns))
            ranking = solver.rank(solver.position([]), 3)
            useful = [total for guess, total in totals.items() if total < inf and len(partition(answers, guess)) > 1]
            found = [round(mean * len(answers)) for _, mean in ranking]
            assert found == sorted(useful)[:3] == [totals[word] for word, _ in ranking], (seed, turns)
            assert min(found, default=inf) == min(totals.values())
            opener = guesses[seed % len(guesses)]
            games = play(solver, opener, answers)
            assert (replay(games, guesses, hard) if games else inf) == totals[opener], (seed, turns)
            possible, impossible = possible + bool(found), impossible + (not found)
    assert possible > 100 and impossible > 20


@pytest.mark.parametrize("hard", [False, True])
def test_search_wins_in_time_when_it_can_and_plays_on_when_it_cannot(hard):
    for seed in range(SEEDS):
        answers, guesses = small_lists(seed)
        for turns in 2, 3, 4:
            solver = Solver(Setting([("answers", answers)], guesses, SEARCH, hard, turns))
            games = play(solver, solver.guesses_at(solver.position([]))[0], answers)
            if (least := min(truth(seed, turns, hard).values())) < inf:
                assert replay(games, guesses, hard) == least  # these lists are small enough to search in full
            assert (max(map(len, games)) <= turns) == (min(truth(seed, turns, hard).values()) < inf), (seed, turns)


@pytest.mark.parametrize("hard", [False, True])
def test_optimal_equals_brute_force_in_the_middle_of_a_game(thresholds, hard):
    for seed in range(SEEDS):
        answers, guesses = small_lists(seed)
        rows = rows_of([guesses[-1]], answers[0])
        left = partition(answers, guesses[-1])[rows[0][1]]
        legal = [word for word in guesses if not hard or hard_legal(word, *rows[0])]
        solver = Solver(Setting([("answers", answers)], guesses, STRATEGIES["optimal"], hard, 4))
        found = [round(mean * len(left)) for _, mean in solver.rank(solver.position(rows))]
        assert min(found, default=inf) == min(brute_force(left, legal, 3, hard).values())


# Proven by Alex Selby (github.com/alex1770/wordle) for classic less six words, with every legal guess.
@pytest.mark.parametrize("options, total", [("tarse", 7883), ("crane", 7902), ("salet --hard", 8097)])
def test_published_totals(out, save, options, total):
    answers = sorted(set(bundled("classic")) - {"agora", "fibre", "lynch", "pupal", "slave", "wench"})
    save("answers", "\n".join(answers))
    games = [line.split() for line in out(f"wordle-sim --by optimal --games --answers answers {options}").splitlines()]
    assert [game[-1] for game in games] == answers
    assert replay(games, bundled("all"), "--hard" in options) == total
    assert max(map(len, games)) <= 6
