"""`random` against a plain count of its games."""

import pytest
from brute_force import lengths_at_random, small_lists
from support import partition

from wordletools import Game, Rules, Solver
from wordletools.solver import chances


@pytest.mark.parametrize("most_waiting", [2, 1000])
def test_random_gives_the_exact_chances(monkeypatch, most_waiting):
    monkeypatch.setattr(chances, "MAX_WAITING", most_waiting)
    for seed in range(12):
        answers, guesses = small_lists(seed)
        answers = answers[:9]
        opener = guesses[-1]
        lengths = {opener: {0: 1}} if opener in answers else {}
        for part in partition(set(answers) - {opener}, opener).values():
            lengths |= {answer: lengths_at_random(part, answer) for answer in part}
        means = {
            answer: float(sum((1 + later) * chance for later, chance in chances.items()))
            for answer, chances in lengths.items()
        }
        late = sum(chance for each in lengths.values() for n, chance in each.items() if n >= 3)
        found = Solver("random").play(Game(Rules(answers, guesses, turns=3)), opener)
        assert found.means == pytest.approx(means)
        assert (found.total, found.losses) == pytest.approx((sum(means.values()), float(late)))
        few = Solver("random").play(Game(Rules(answers, guesses)), opener, targets=answers[::3])
        assert few.means == pytest.approx({answer: means[answer] for answer in answers[::3]})
        assert found.worst == 1 + max(map(max, lengths.values()))
