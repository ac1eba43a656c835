"""Ranking by a measure, against the plain scoring function."""

from collections import Counter

import pytest
from brute_force import SHAPES, lists_of_shape
from support import bundled, score

from wordletools import BadInput, rank
from wordletools.engine.facts import Alphabet, Index
from wordletools.engine.position import Position
from wordletools.solver import measures
from wordletools.solver.greedy import best_by_measure
from wordletools.solver.measures import MEASURES, by_measure
from wordletools.solver.ranking import in_order_of_ties

every_measure = pytest.mark.parametrize("name", MEASURES)
every_shape = pytest.mark.parametrize("shape", SHAPES, ids=lambda at: f"{at[0]}-{len(at[1])}")


def plain_ranking(name, answers, words, after=()):
    """Scores every word against every answer. Ties keep their order."""

    def loss(word):
        replies = (tuple(score(guess, answer) for guess in [*after, word]) for answer in answers)
        return MEASURES[name].loss(Counter(replies).values())

    losses = {word: loss(word) for word in words}
    return [(word, MEASURES[name].sign * losses[word]) for word in sorted(words, key=losses.get)]


@pytest.fixture(params=["few candidates", "many candidates"])
def each_way(request, monkeypatch):
    monkeypatch.setattr(measures, "FIRST_BATCH", 1)
    if request.param == "many candidates":
        monkeypatch.setattr(measures, "MASKED", 0)
        monkeypatch.setattr(measures, "SHARED_UP_TO", 0)


@pytest.mark.slow
@every_measure
@every_shape
def test_every_count_gives_the_head_of_the_plain_ranking(each_way, shape, name):
    answers, guesses, draw = lists_of_shape(*shape)
    for size, played in (1, 0), (4, 0), (len(answers), 0), (len(answers), 1), (9, 2):
        pool = draw.sample(answers, size)
        words = in_order_of_ties(pool, guesses)
        after = draw.sample(guesses, played)
        plain = plain_ranking(name, pool, words, after)
        for count in None, 1, 5, 1000:
            assert by_measure(MEASURES[name], pool, words, after, count) == plain[:count]


@pytest.mark.parametrize("name", ["entropy", "expected", "minimax"])
@every_shape
def test_no_word_beats_its_bound(shape, name):
    answers, guesses, _ = lists_of_shape(*shape)
    measure = MEASURES[name]
    index = Index(answers, Alphabet(len(answers[0])))
    scores = dict(plain_ranking(name, answers, guesses))
    bounds = measure.bounds(index, [index.everything], guesses)
    for word, bound in zip(guesses, bounds, strict=True):
        assert measure.sign * bound <= measure.sign * scores[word] + measures.MARGIN


@every_measure
def test_a_final_form_is_ranked_as_its_letter(each_way, name):
    words = ["σοφος", "λογος", "στομα", "ασσος", "οσμης", "τοσοι"]
    assert (
        by_measure(MEASURES[name], words, words, count=3) == plain_ranking(name, words, words)[:3]
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", ["entropy", "expected", "minimax"])
def test_the_best_ten_of_a_real_list_leave_most_words_unscored(monkeypatch, name):
    whole = rank("classic", by=name)
    scored = []
    loss = MEASURES[name].loss
    monkeypatch.setattr(MEASURES[name], "loss", lambda sizes: scored.append(1) or loss(sizes))
    assert rank("classic", by=name, count=10) == whole[:10]
    assert 10 <= len(scored) < len(bundled("classic")) / 5


@every_measure
@every_shape
def test_the_best_guesses_of_a_position_are_the_head_of_the_full_ranking(shape, name):
    answers, words, draw = lists_of_shape(*shape)
    guesses = Index(words, Alphabet(len(words[0])))
    for size, count in (2, 1), (4, 1), (9, 1), (9, 3), (len(answers), 5):
        pool = sorted(draw.sample(answers, size))
        full = by_measure(MEASURES[name], pool, in_order_of_ties(pool, words))[:count]
        best = best_by_measure(MEASURES[name], Position(pool, (), 6, 0), guesses, count)
        assert [word for word, _ in best] == [word for word, _ in full]
        assert [value for _, value in best] == pytest.approx([value for _, value in full])


@pytest.mark.parametrize(
    "keywords",
    [{"weights": "1,0.5,0.1"}, {"weights": (1, 2)}, {"by": "groups", "after": ["crane"]}],
)
def test_an_argument_of_the_wrong_kind_is_bad_input(keywords):
    with pytest.raises(BadInput):
        rank(["batch", "catch"], **keywords)
