"""Lanes against the plain scoring function."""

from support import partition, score

from wordletools.engine.replies import Replies


def test_lanes_give_equal_codes_for_equal_patterns(lists):
    answers, guesses, _ = lists
    replies = Replies(answers)
    for guess in [*guesses.words, answers[0][0] * len(answers[0])]:
        pairs = set(
            zip(replies.codes(guess), (score(guess, answer) for answer in answers), strict=True)
        )
        assert len(pairs) == len(partition(answers, guess)) == replies.groups(guess)
