"""Where a trap holds, and which guesses escape it."""

import pytest
from brute_force import FAMILY, Puzzle, kindred_lists, puzzle
from proving import SEEDS, every_mode, table_of

from wordletools.engine.facts import Alphabet, Index, bits
from wordletools.engine.table import Table
from wordletools.engine.traps import Traps, families_in, lost_families


def test_a_trap_catches_only_where_as_much_is_required():
    alphabet = Alphabet(5, "hard")
    table = Table(
        ["batch", "catch", "hatch", "latch"], Index(["witch", "patch", "jumpy"], alphabet)
    )
    traps, trap, required = Traps(table), 0b111, alphabet["batch"] & alphabet["hatch"]
    escapes = traps.add(trap, 2, required)
    assert set(map(table.word, bits(escapes))) == {"batch", "catch", "hatch", "witch", "jumpy"}
    assert traps.inside(0b1111, 2, required) and not traps.inside(0b1110, 2, required)
    assert not traps.inside(trap, 3, required) and not traps.inside(
        trap, 2, alphabet["witch"] & required
    )


def test_in_strict_mode_a_guess_that_forbids_less_escapes_a_trap():
    alphabet = Alphabet(5, "strict")
    made = Table(FAMILY, Index(["match", "patch"], alphabet))
    after_match = alphabet.required_after(alphabet["match"], alphabet["batch"])
    escapes = Traps(made).add(made.all_candidates, 2, after_match)
    assert "patch" in map(made.word, bits(escapes))


@pytest.mark.slow
@every_mode
def test_a_family_loses_at_least_as_many_as_its_bound_says(monkeypatch, mode):
    monkeypatch.setattr("wordletools.engine.traps.LEAST_TURNS", 2)
    bounds = set()
    for seed in SEEDS:
        truth = puzzle(seed, mode, lists=kindred_lists)
        made = table_of(truth, mode)
        for turns in 2, 3, 4, 5:
            for members, lost in lost_families(made, (made.all_candidates, turns, 0)):
                family = Puzzle([made.candidates[at] for at in members], truth.guesses, mode)
                assert 0 < lost <= min(family.losses(turns).values()), (seed, turns)
                bounds.add(lost)
    assert {1, 2} <= bounds


def test_a_family_is_the_words_that_differ_in_one_place():
    made = Table([*FAMILY, "botch", "witch"], Index([], Alphabet(5)))
    shared = made.alphabet["batch"] & made.alphabet["latch"]
    assert families_in(made, least=3) == [(0b1111, shared)]


@pytest.mark.parametrize("files_pay", [0, 10])
def test_the_oldest_trap_is_forgotten_first(monkeypatch, files_pay):
    monkeypatch.setattr("wordletools.engine.traps.FILES_PAY", files_pay)
    monkeypatch.setattr("wordletools.engine.traps.MAX_TRAPS", 2)
    traps = Traps(Table(FAMILY, Index([], Alphabet(5))))
    for trap in 0b1011, 0b0111, 0b0111, 0b1110:
        traps.add(trap, 2, 0)
    assert [traps.inside(trap, 2, 0) for trap in (0b1011, 0b0111, 0b1110)] == [0, 0b0111, 0b1110]
