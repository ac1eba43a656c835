"""A guess is left out only where another does as well."""

import pytest
from brute_force import FAMILY
from support import bundled, partition

from wordletools.engine import probes
from wordletools.engine.facts import Alphabet, Index
from wordletools.engine.probes import Tried
from wordletools.engine.table import Table


def test_every_dropped_guess_splits_no_more_finely_than_a_kept_one():
    pool = partition(bundled("classic"), "salet")["wwwww"]
    guesses = Index(bundled("all")[::10], Alphabet(5))
    kept = probes.worth_trying(pool, guesses, 0).words
    dropped = sorted(set(guesses.words) - set(kept))
    assert len(dropped) > 300
    for word in dropped[::15]:
        live = [(place, letter) for place, letter in enumerate(word) if letter not in "salet"]
        better = next(
            other for other in kept if all(other[place] == letter for place, letter in live)
        )
        assert all(len(partition(part, word)) == 1 for part in partition(pool, better).values())


def test_hard_mode_drops_a_guess_only_for_one_that_shows_the_very_same(monkeypatch):
    monkeypatch.setattr(probes, "PRUNED", 10)
    alphabet = Alphabet(5, "hard")
    words = [
        word for word in bundled("classic") if word.find("y") == 4 and not set(word) & set("saeo")
    ]
    table = Table(words, Index(guesses := bundled("all")[10_000:13_000], alphabet))
    kept = probes.own_table(table, table.all_candidates, 0).probes.words

    def shown(guesses):
        return {tuple(alphabet[guess] & alphabet[word] for word in words) for guess in guesses}

    assert len(kept) < len(guesses) and shown(kept) == shown(guesses)


@pytest.mark.parametrize("mode, are_unlike", [("hard", False), ("strict", True)])
def test_a_letter_that_no_answer_has_sets_a_guess_apart_only_in_strict_mode(
    monkeypatch, mode, are_unlike
):
    monkeypatch.setattr(probes, "PRUNED", 2)
    guesses = Index(["match", "patch"], Alphabet(5, mode))
    made = Table(FAMILY, guesses)
    tried = Tried(made, made.all_candidates)
    assert tried.admits("match")
    assert tried.admits("patch") == are_unlike
    assert ("patch" in probes.worth_trying(FAMILY, guesses, 0).words) == are_unlike
