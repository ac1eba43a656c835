"""No bound that looks one guess ahead overstates."""

from brute_force import FAMILY
from support import partition

from wordletools.engine import floors
from wordletools.engine.budget import Budget
from wordletools.engine.facts import Alphabet, Index, mask_of
from wordletools.engine.floors import Overlaps, Sieve
from wordletools.engine.supersets import Supersets
from wordletools.engine.table import Table
from wordletools.engine.workers import Workers


def test_borrowed_bounds_never_overstate(lists):
    answers, guesses, draw = lists
    known, useful = Overlaps(), 0
    for _ in range(12):
        members = sorted(draw.sample(range(len(answers)), len(answers) * 3 // 4))
        most = max(
            len(partition([answers[at] for at in members], guess)) for guess in guesses.words[:3]
        )
        group = sum(1 << member for member in members)
        assert known.collisions(group) <= len(members) - most
        known.add(members, most)
        useful += known.collisions(group) == len(members) - most
    assert useful == 12


def test_a_set_that_is_too_large_for_a_lane_lends_no_false_bound():
    known = Overlaps()
    known.add(list(range(200)), most_groups=10)
    assert known.collisions(mask_of(range(200))) <= 190


def test_a_count_among_the_guesses_that_hard_mode_leaves_is_not_lent_to_all(monkeypatch):
    monkeypatch.setattr(floors, "SMALL", 1)
    alphabet = Alphabet(5, "hard")
    made = Table(FAMILY, Index(["climb"], alphabet))  # which tells all four apart
    everyone = made.all_candidates
    required = alphabet["batch"] & alphabet["latch"]
    counted = floors.Floors(made, Budget())
    counted.floor((everyone, 2, required))
    assert counted.overlaps[required].collisions(everyone) == 2
    assert counted.overlaps[0].collisions(everyone) == 0
    gains = Supersets(made, Workers(), counts_own=False)
    assert [gains.gain(everyone, required), gains.gain(everyone)] == [2, 4]


def test_the_sieve_catches_a_guess_for_just_the_collisions_that_it_leads_to():
    made = Table(FAMILY, Index(["jumpy"], Alphabet(5)))
    jumpy = 1 << made.offset
    sieve = Sieve(made)
    sieve.add(made.all_candidates, most_groups=2)
    passes = [bool(sieve.passing(jumpy, collisions)) for collisions in range(1, 8)]
    assert passes == [False, False, True, True, True, True, True]
