"""`optimal` against an unpruned brute force, and against published totals."""

import random
from functools import cache
from math import inf

import pytest
from support import bundled, hard_legal, partition, random_words, replay, rows_of

from wordletools.solver.bits import table
from wordletools.solver.player import Setting, Solver
from wordletools.solver.search import branch, lookahead, probes, root, wide
from wordletools.solver.simulation import play
from wordletools.solver.strategies import SEARCH, STRATEGIES

SEEDS = 40


def brute_force(answers, guesses, turns, hard, odds=None):
    """The least total after each first guess. It tries everything, even guesses that tell nothing."""

    def weigh(words):
        return sum(map(odds.get, words)) if odds else len(words)

    @cache
    def replies(words, guess):
        return [
            (frozenset(part), allows(guess, pattern))
            for pattern, part in partition(words - {guess}, guess).items()
        ]

    @cache
    def allows(guess, pattern):
        return frozenset(word for word in guesses if not hard or hard_legal(word, guess, pattern))

    @cache
    def least(words, legal, turns):
        if len(words) == 1 and turns:
            return weigh(words)
        return min(after(guess, words, legal, turns) for guess in legal) if turns else inf

    def after(guess, words, legal, turns):
        return weigh(words) + sum(
            least(part, legal & allowed, turns - 1) for part, allowed in replies(words, guess)
        )

    return {guess: after(guess, frozenset(answers), frozenset(guesses), turns) for guess in guesses}


def small_lists(seed):
    """Answers that differ in few places, so that traps and repeated letters are common."""
    draw = random.Random(seed)
    length, letters = draw.choice(
        [(2, "abcdefg"), (3, "abcde"), (3, "abcdefg"), (4, "abc"), (5, "abcd")]
    )
    stem = "".join(draw.choices(letters, k=draw.randint(0, length - 2)))
    answers = [
        stem + word for word in random_words(draw, draw.randint(5, 22), length - len(stem), letters)
    ]
    return answers, sorted(
        {*answers, *random_words(draw, draw.randint(0, 10), length, letters + "z")}
    )


@pytest.fixture(params=["usual", "eager", "cramped", "wide"])
def thresholds(request, monkeypatch):
    """Bring the cuts that only large lists meet down to the size of these."""
    if request.param != "usual":
        for module, name, value in [
            (branch, "SMALL", 3),
            (branch, "SMALL_HARD", 3),
            (branch, "BORROWING", 4),
            (probes, "NARROWED", 2),
            (probes, "PRUNED", 3),
            (branch, "FAMILY", 2),
            (root, "SIFTED", 1),
            (table, "MANY", 6),
        ]:
            monkeypatch.setattr(module, name, value)
    if request.param == "wide":
        monkeypatch.setattr(lookahead, "WIDE", range(5, 100))
        monkeypatch.setattr(wide, "SMALL", 3)
    if request.param in ("cramped", "wide"):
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
            solver = Solver(
                Setting([("answers", answers)], guesses, STRATEGIES["optimal"], hard, turns)
            )
            ranking = solver.rank(solver.position([]), 3)
            useful = [
                total
                for guess, total in totals.items()
                if total < inf and len(partition(answers, guess)) > 1
            ]
            found = [round(mean * len(answers)) for _, mean in ranking]
            assert found == sorted(useful)[:3] == [totals[word] for word, _ in ranking], (
                seed,
                turns,
            )
            assert min(found, default=inf) == min(totals.values())
            opener = guesses[seed % len(guesses)]
            games = play(solver, solver.start(), [opener], answers)
            assert (replay(games, guesses, hard) if games else inf) == totals[opener], (seed, turns)
            possible, impossible = possible + bool(found), impossible + (not found)
    assert possible > 100 and impossible > 20


def tangled_lists(seed):
    """Larger ones, with more guesses for hard mode to forbid."""
    draw = random.Random(seed)
    length, letters = draw.choice([(3, "abcdefg"), (3, "abcdefghi"), (4, "abcde"), (4, "abcdefg")])
    stem = "".join(draw.choices(letters, k=draw.randint(1, length - 2)))
    answers = [
        stem + word for word in random_words(draw, draw.randint(8, 24), length - len(stem), letters)
    ]
    answers = sorted({*answers, *random_words(draw, draw.randint(0, 6), length, letters)})
    return answers, sorted(
        {*answers, *random_words(draw, draw.randint(5, 25), length, letters + "z")}
    )


# In these, a bound, a trap or a reply that is carried from one position to an unlike one changes the total.
@pytest.mark.parametrize("seed", [67, 113, 334])
@pytest.mark.parametrize("thresholds", ["eager"], indirect=True)
def test_hard_mode_keeps_its_positions_apart(thresholds, seed):
    answers, guesses = tangled_lists(seed)
    for turns in 4, 5:
        solver = Solver(
            Setting([("answers", answers)], guesses, STRATEGIES["optimal"], True, turns)
        )
        totals = [
            total for total in brute_force(answers, guesses, turns, True).values() if total < inf
        ]
        assert [round(mean * len(answers)) for _, mean in solver.rank(solver.start(), 3)] == sorted(
            totals
        )[:3]


@pytest.mark.parametrize("hard", [False, True])
def test_search_wins_in_time_when_it_can_and_plays_on_when_it_cannot(hard):
    for seed in range(SEEDS):
        answers, guesses = small_lists(seed)
        for turns in 2, 3, 4:
            solver = Solver(Setting([("answers", answers)], guesses, SEARCH, hard, turns))
            games = play(solver, solver.start(), [solver.guess(solver.start())], answers)
            if (least := min(truth(seed, turns, hard).values())) < inf:
                assert (
                    replay(games, guesses, hard) == least
                )  # these lists are small enough to search in full
            assert (max(map(len, games)) <= turns) == (
                min(truth(seed, turns, hard).values()) < inf
            ), (seed, turns)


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


@pytest.mark.parametrize("hard", [False, True])
def test_search_under_odds_equals_brute_force_when_its_budget_is_ample(
    thresholds, monkeypatch, hard
):
    monkeypatch.setattr(lookahead, "ODDS_WIDTH", 1000)
    for seed in range(0, SEEDS, 2):
        answers, guesses = small_lists(seed)
        odds = {
            word: random.Random(word).choice([1, 4, 20] if seed % 4 else range(1, 99))
            for word in answers
        }
        for turns in 2, 3, 5:
            totals = weighted_truth(seed, turns, hard, tuple(odds.items()))
            solver = Solver(
                Setting([("answers", answers)], guesses, SEARCH, hard, turns, odds=odds)
            )
            ((guess, mean),) = solver.rank(solver.start())
            if (least := min(totals.values())) < inf:
                assert round(mean * sum(odds.values())) == totals[guess] == least, (seed, turns)


@cache
def weighted_truth(seed, turns, hard, odds):
    return brute_force(*small_lists(seed), turns, hard, dict(odds))


@pytest.mark.parametrize("hard", [False, True])
def test_a_wide_proof_ranks_real_words_as_a_plain_one_does(monkeypatch, hard):
    setting = Setting(
        [("answers", bundled("classic")[::13])],
        bundled("classic")[::13],
        STRATEGIES["optimal"],
        hard,
    )
    monkeypatch.setattr(root, "SIFTED", 10**9)
    plain = Solver(setting).rank(Solver(setting).start(), 12)
    monkeypatch.setattr(root, "SIFTED", 1)
    assert Solver(setting).rank(Solver(setting).start(), 12) == plain
    monkeypatch.setattr(lookahead, "WIDE", range(100, 1000))
    assert Solver(setting).rank(Solver(setting).start(), 12) == plain


# Proven by Alex Selby (github.com/alex1770/wordle) for classic less six words, with every legal guess.
@pytest.mark.parametrize(
    "options, total", [("tarse", 7883), ("crane", 7902), ("salet --hard", 8097)]
)
def test_published_totals(out, save, options, total):
    answers = sorted(
        set(bundled("classic")) - {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
    )
    save("answers", "\n".join(answers))
    opener, *hard = options.split()
    judged = out(
        f"wordle-sim --by optimal --games --answers answers {options} | wordle-judge --answers answers {''.join(hard)}"
    )
    assert judged.split()[:3] == [opener, "2309", str(total)] and judged.split()[-1] == "0"
