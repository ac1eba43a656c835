"""A strategy that is set up for some rules: its words, its positions and its stored openers."""

import pytest
from proving import chooser_of
from support import bundled

from wordletools import Game, Rules, Solver
from wordletools.game import languages
from wordletools.terms import MODES


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("answers", [None, "classic"])
def test_the_default_lists_have_eight_stored_openers_that_people_know(answers, mode):
    chooser = chooser_of(answers=answers, mode=mode)
    assert len(set(chooser.openers)) == 8
    assert set(chooser.openers) <= set(chooser.probes.words)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_stored_opener_always_wins_and_beats_the_next(mode):
    game = Game(Rules("classic", mode=mode))
    solver = Solver()
    stored = [choice.word for choice in solver.rank(game, 2, scored=False)]
    assert stored == chooser_of(answers="classic", mode=mode).openers[:2]
    first, second = solver.compare(game, stored)
    assert first.total <= second.total and first.losses == 0


@pytest.mark.parametrize(
    "rules", [{"turns": 5}, {"adversary": True}, {"answers": ["crane"]}, {"by": "entropy"}]
)
def test_no_opener_is_stored_for_another_game(rules):
    assert chooser_of(**rules).openers == []


def test_only_advice_keeps_to_known_words_and_never_probes_with_a_slur():
    known = {*bundled("common"), *bundled("familiar")}
    offensive = languages.offensive("en")
    assert set(chooser_of().probes.words) == known - offensive
    assert set(chooser_of().all_probes.words) == set(bundled("all")) - offensive
    assert set(chooser_of(by="optimal").probes.words) == set(bundled("all"))


def test_the_candidates_go_likeliest_first():
    position = chooser_of(odds={"batch": 1, "catch": 6, "hatch": 2}).position([("jumpy", "wwwww")])
    assert list(position.candidates) == ["catch", "hatch", "batch"]
    assert (list(position.weights), position.turns) == ([6, 2, 1], 5)


def test_a_line_of_openers_serves_a_range_of_boards():
    def opener(boards):
        return chooser_of(answers="classic", boards=boards).openers[0]

    assert opener(1) == opener(11) != opener(12) == opener(23) != opener(24) == opener(32)
