"""Each fast path against the plain scoring function, on seeded lists."""

import random

import pytest
from support import bundled, hard_legal, partition, random_words, rows_of
from wordletools.solver.bits import counters, pairs, sightings, table
from wordletools.solver.search import floors, probes

from wordletools.engine.counters import bits_in
from wordletools.engine.facts import Alphabet, Index, bits, listed, mask_of
from wordletools.engine.floors import Overlaps, Sieve
from wordletools.engine.position import Problem, fewest_collisions
from wordletools.engine.probes import Budget, Tried
from wordletools.engine.replies import Replies
from wordletools.engine.supersets import Supersets
from wordletools.engine.table import Table
from wordletools.engine.traps import Traps
from wordletools.engine.workers import Workers
from wordletools.game.clues import all_clues
from wordletools.game.scoring import reply as score
from wordletools.solver.measures import MEASURES, best_by_measure, by_measure

MANY_LETTERS = "".join(map(chr, range(0x4E00, 0x4E00 + 300))) + "\U00020000a" * 80
SHAPES = [
    (2, "abcd"),
    (5, "abcde"),
    (5, "aßñıж"),
    (6, "abc"),
    (10, "abc"),
    (11, "ab"),
    (15, "ab"),
    (3, MANY_LETTERS),
]


@pytest.fixture(params=SHAPES, ids=lambda shape: f"{shape[0]}-{len(shape[1])}")
def lists(request):
    """Some answers, an index of guesses, and a source of chance."""
    length, letters = request.param
    draw = random.Random(length)
    return (
        random_words(draw, 40, length, letters),
        Index(random_words(draw, 70, length, letters), Alphabet(length)),
        draw,
    )


def groups(words, guess):
    return sorted(partition(words, guess).values())


def test_shared_facts_stand_for_patterns(lists):
    answers, guesses, _ = lists
    for guess in guesses.words:
        assert sorted(guesses.alphabet.split(answers, guess).values()) == groups(answers, guess)


def test_masks_select_the_words_that_fit_and_those_that_hard_mode_allows(lists):
    answers, index, draw = lists
    for answer in answers:
        rows = rows_of(draw.sample(index.words, 2), answer)
        has, lacks = index.alphabet.from_clues(all_clues(rows))
        assert index.select(index.matching(has, lacks)) == [
            word
            for word in index.words
            if all(score(guess, word) == pattern for guess, pattern in rows)
        ]
        assert index.select(index.matching(has)) == [
            word for word in index.words if all(hard_legal(word, *row) for row in rows)
        ]


def test_lanes_give_equal_codes_for_equal_patterns(lists):
    answers, guesses, _ = lists
    replies = Replies(answers)
    for guess in [*guesses.words, answers[0][0] * len(answers[0])]:
        pairs = set(
            zip(replies.codes(guess), (score(guess, answer) for answer in answers), strict=True)
        )
        assert len(pairs) == len(partition(answers, guess)) == replies.groups(guess)


@pytest.mark.parametrize(
    "limits",
    [{}, {"SHARED_FROM": 3}, {"SHARED_UP_TO": 8}, {"MAX_BYTES": 16000, "MAX_LISTED": 5}],
    ids=str,
)
def test_the_table_counts_the_groups_of_every_guess(lists, monkeypatch, limits):
    for name, value in limits.items():
        monkeypatch.setattr(table if hasattr(table, name) else pairs, name, value)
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
                    [answers[at] for at in listed(part)]
                    for part in made.parts_of_three_or_more(group, guess)
                ]
                assert (extra + 1, sorted(large)) == (
                    len(parts),
                    [part for part in parts if len(part) > 2],
                )
        assert fewest_collisions([made.facts[member] for member in members]) == size - max(
            len(groups(words, word)) for word in words
        )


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


@pytest.mark.parametrize("name", MEASURES)
def test_the_bounded_ranking_is_the_head_of_the_full_one(lists, name):
    answers, guesses, draw = lists
    for size, count in (2, 1), (4, 1), (9, 1), (9, 3), (len(answers), 5):
        pool = sorted(draw.sample(answers, size))
        full = by_measure(MEASURES[name], pool, guesses.words)[:count]
        best = best_by_measure(MEASURES[name], Problem(pool, (), 6, 0), guesses, count)
        assert [word for word, _ in best] == [word for word, _ in full]
        assert [value for _, value in best] == pytest.approx([value for _, value in full])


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


@pytest.mark.parametrize("most_bytes", [1 << 30, 600])
def test_sightings_count_every_group_and_when_cramped_never_too_few(lists, monkeypatch, most_bytes):
    monkeypatch.setattr(sightings, "MAX_BYTES", most_bytes)
    answers, guesses, draw = lists
    made = sightings.Sightings(answers, guesses.words, guesses.alphabet, lambda _: None)
    for size in 2, 9, len(answers):
        members = draw.sample(range(len(answers)), size)
        for count, level in counters.levels(made.groups(members), made.guesses.everything):
            for guess in made.guesses.select(level):
                true = len(partition([answers[member] for member in members], guess))
                assert count == true or (count > true and most_bytes < 1000)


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


@pytest.mark.parametrize("width, count", [(40, 2), (40, 30), (3000, 20), (3000, 900)])
def test_a_mask_lists_its_bits(width, count):
    places = sorted(random.Random(width).sample(range(width), count))
    assert listed(mask_of(places)) == list(bits(mask_of(places))) == places


def test_final_forms_score_as_their_letters_on_every_fast_path():
    words = ["σοφος", "λογος", "στομα", "ασσος", "οσμης", "τοσοι"]
    index = Index(words, Alphabet(5))
    made = Table(words, index)
    for extra, level in counters.levels(made.extra_groups(list(range(6))), made.all_guesses):
        for guess in map(made.word, bits(level)):
            assert extra + 1 == Replies(words).groups(guess) == len(partition(words, guess))
    has, lacks = index.alphabet.from_clues(all_clues(rows_of(["στομα"], "λογος")))
    assert index.select(index.matching(has, lacks)) == ["λογος"]


FAMILY = ["batch", "catch", "hatch", "latch"]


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


def test_in_strict_mode_a_guess_that_forbids_less_escapes_a_trap():
    alphabet = Alphabet(5, "strict")
    made = Table(FAMILY, Index(["match", "patch"], alphabet))
    after_match = alphabet.required_after(alphabet["match"], alphabet["batch"])
    escapes = Traps(made).add(made.all_candidates, 2, after_match)
    assert "patch" in map(made.word, bits(escapes))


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


def test_a_set_that_is_too_large_for_a_lane_lends_no_false_bound():
    known = Overlaps()
    known.add(list(range(200)), most_groups=10)
    assert known.collisions(mask_of(range(200))) <= 190


def test_a_count_among_the_guesses_that_hard_mode_leaves_is_not_lent_to_all(monkeypatch):
    monkeypatch.setattr(floors, "BORROWING", 2)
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


def test_the_shortfall_of_a_guess_adds_up_each_of_its_parts_once():
    words = bundled("classic")[::13]
    made = Table(words, Index(words, Alphabet(5)))
    bounds = Supersets(made, Workers(), counts_own=False)
    bounds.gain(made.all_candidates)  # so that a large part has a rough bound before its own
    for guess in "fuzzy", "mummy":
        parts = [part for part in groups(words, guess) if len(part) > 2]
        most_groups = [max(len(partition(part, word)) for word in words) for part in parts]
        collisions = sum(map(len, parts)) - sum(most_groups)
        assert bounds.shortfall(guess, enough=len(words)) <= collisions


def test_the_sieve_catches_a_guess_for_just_the_collisions_that_it_leads_to():
    made = Table(FAMILY, Index(["jumpy"], Alphabet(5)))
    jumpy = 1 << made.offset
    sieve = Sieve(made)
    sieve.add(made.all_candidates, most_groups=2)
    passes = [bool(sieve.passing(jumpy, collisions)) for collisions in range(1, 8)]
    assert passes == [False, False, True, True, True, True, True]


def test_the_information_in_a_yes_or_a_no():
    assert [bits_in(0.5), bits_in(0.25)] == pytest.approx([1, 0.811278])
