"""A table's counts and legal guesses, against the plain scoring function."""

import pytest
from brute_force import groups
from support import partition, rows_of, score

from wordletools.engine import counters, table
from wordletools.engine.facts import Alphabet, Index, bit_list, bits
from wordletools.engine.position import fewest_collisions
from wordletools.engine.replies import Replies
from wordletools.engine.table import Table
from wordletools.game.clues import all_clues


@pytest.mark.slow
@pytest.mark.parametrize(
    "limits",
    [{}, {"SHARED_FROM": 3}, {"SHARED_UP_TO": 8}, {"MAX_BYTES": 16000, "MAX_LISTED": 5}],
    ids=str,
)
def test_the_table_counts_the_groups_of_every_guess(lists, monkeypatch, limits):
    for name, value in limits.items():
        monkeypatch.setattr(table, name, value)
    answers, guesses, draw = lists
    made = Table(answers, guesses)
    for size in 2, 3, 9, 9, 9, len(answers):
        members = sorted(draw.sample(range(len(answers)), size))
        words = [answers[member] for member in members]
        group = sum(1 << member for member in members)
        for extra, level in counters.levels(made.extra_groups(members), made.legal(0)):
            for guess in map(made.word, bits(level)):
                parts = groups(words, guess)
                large = [
                    [answers[at] for at in bit_list(part)]
                    for part in made.parts_of_three_or_more(group, guess)
                ]
                assert (extra + 1, sorted(large)) == (
                    len(parts),
                    [part for part in parts if len(part) > 2],
                )
        assert fewest_collisions([made.facts[member] for member in members]) == size - max(
            len(groups(words, word)) for word in words
        )


def test_final_forms_score_as_their_letters_on_every_fast_path():
    words = ["σοφος", "λογος", "στομα", "ασσος", "οσμης", "τοσοι"]
    index = Index(words, Alphabet(5))
    made = Table(words, index)
    for extra, level in counters.levels(made.extra_groups(list(range(6))), made.all_guesses):
        for guess in map(made.word, bits(level)):
            assert extra + 1 == Replies(words).groups(guess) == len(partition(words, guess))
    has, lacks = index.alphabet.from_clues(all_clues(rows_of(["στομα"], "λογος")))
    assert index.select(index.matching(has, lacks)) == ["λογος"]


def test_strict_mode_allows_only_the_guesses_that_fit_every_reply_so_far(lists):
    answers, index, draw = lists
    alphabet = Alphabet(len(answers[0]), "strict")
    guesses = Index(index.words, alphabet)
    made = Table(answers, guesses)
    for number, answer in enumerate(answers):
        rows = rows_of(draw.sample(guesses.words, 2), answer)
        required = 0
        for guess, _ in rows:
            required = made.required_for(1 << number, alphabet[guess], required)
        fitting = [
            word
            for word in guesses.words
            if all(score(guess, word) == pattern for guess, pattern in rows)
        ]
        assert guesses.select(guesses.matching(required)) == fitting
        assert guesses.select(made.legal(required) >> made.offset) == fitting


def test_lines_of_strict_mode_share_a_key_only_if_they_allow_the_same_guesses():
    alphabet = Alphabet(5, "strict")
    made = Table(["batch", "catch"], Index(["latch", "match", "patch"], alphabet))

    def after(guess):
        return made.simplified(alphabet.required_after(alphabet[guess], alphabet["batch"]))

    assert after("watch") == after("zatch") != after("match")
