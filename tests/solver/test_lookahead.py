"""The strategy `search` on one board."""

import pytest
from brute_force import puzzle
from proving import chooser_of
from support import bundled, partition, replay

from wordletools import Game, Rules, Solver
from wordletools.engine.position import ENDLESS
from wordletools.solver import lookahead
from wordletools.terms import MODES

FAMILY = ["batch", "catch", "hatch", "latch", "match"]


def best(*lists, rows=(), **rules):
    return Solver().best(Game(Rules(*lists, **rules), rows))


def known(length=""):
    return {*bundled(f"common{length}"), *bundled(f"familiar{length}")}


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("has_odds", [False, True])
def test_search_is_exact_on_small_lists_and_loses_the_fewest(monkeypatch, mode, has_odds):
    monkeypatch.setattr(lookahead, "ODDS_WIDTH", 1000)
    for seed in range(30):
        truth = puzzle(seed, mode, has_odds)
        lists = {"odds": truth.odds} if has_odds else {"answers": sorted(truth.answers)}
        for turns in 2, 3, 4:
            rules = Rules(guesses=sorted(truth.guesses), mode=mode, turns=turns, **lists)
            tree = Solver().play(Game(rules))
            replay(tree.games, truth.guesses, hard=mode != "normal")
            late = [game[-1] for game in tree.games if len(game) > turns]
            assert truth.weigh(late) == min(truth.losses(turns).values()), (seed, turns)
            if not late:
                total = round(tree.weighted_mean * truth.weigh(truth.answers))
                assert total == min(truth.totals(turns).values()), (seed, turns)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules, most",
    [
        ({}, 3.6024),
        ({"mode": "hard"}, 3.6933),
        ({"guesses": "all"}, 3.5718),
        ({"guesses": "all", "mode": "hard"}, 3.6818),
    ],
)
def test_the_default_loses_no_word_of_likely(rules, most):
    tree = Solver().play(Game(Rules(**rules)), targets="likely")
    assert (len(tree.games), tree.losses) == (len(bundled("likely")), 0) and tree.mean <= most
    everyday = known() | set(bundled("likely"))
    with_obscure_guess = sum(not everyday.issuperset(game) for game in tree.games)
    assert (with_obscure_guess < 0.01 * len(tree.games)) == ("guesses" not in rules)


def test_a_probe_saves_a_game_that_a_candidate_would_lose():
    assert len(partition(FAMILY, best(FAMILY, turns=2))) == 5
    assert best(FAMILY, turns=1) == "batch"


def test_winning_in_time_comes_before_the_odds():
    odds = {"bumpy": 1, "dumpy": 1, "jumpy": 98}
    assert best(odds=odds) == "jumpy"
    assert len(partition(odds, best(odds=odds, turns=2))) == 3


def test_a_past_answer_stays_possible_at_a_twentieth():
    [choice] = Solver().rank(Game(Rules(["bumpy", "dumpy"], past=["bumpy"])), 1)
    assert choice == ("dumpy", pytest.approx(22 / 21))


def test_search_never_probes_with_a_slur_though_it_stays_legal():
    game = Game(Rules(["waste", "haste", "taste", "baste"], ["bitch"]))
    assert Solver("optimal").best(game) == "bitch"
    assert "bitch" not in dict(Solver().rank(game, 9))


def test_of_equal_guesses_search_takes_the_known_one():
    few = ["grace", "grade", "grape", "grave"]
    equal = [word for word in bundled("all") if len(partition(few, word)) == len(few)]
    assert equal[0] not in bundled("common")
    assert best(few, "all") in set(equal) & set(bundled("common"))


@pytest.mark.parametrize(
    "rules, rows",
    [
        ({}, ["crane wmwwm", "tired wcmcw", "fixer wcwcc"]),
        ({"answers": "classic"}, ["crane wwwww"]),
        ({"boards": 2}, ["crane wwmwm/wwwwm"]),
        ({"length": 6}, ["planet wwmwww"]),
    ],
)
def test_advice_and_its_runners_up_are_known_words_or_may_be_the_answer(rules, rows):
    game = Game(Rules(**rules), rows)
    advised = {word for word, _ in Solver().rank(game, 4)}
    assert len(advised) == 4
    assert advised <= known("-6" if "length" in rules else "") | set(game.candidates)


@pytest.mark.slow
def test_an_obscure_word_is_advised_only_to_be_sure_of_winning():
    rows = ["crane wcwwm", "moist wwwww"]
    left = Game(rows=rows).candidates
    parting = {word for word in bundled("all") if len(partition(left, word)) == len(left)}
    assert parting and not parting & known()
    assert best(turns=4, rows=rows) in parting
    assert best(turns=5, rows=rows) in known() | set(left)


def test_a_shortlist_says_so_and_is_in_order_after_the_same_best_guess():
    game = Game(Rules("classic"), ["crane wwwww"])
    solver = Solver()
    first, *others = solver.rank(game, 6)
    assert solver.notes == (lookahead.SHORTLIST,)
    assert others == sorted(others, key=lambda choice: choice.score)
    assert [first] == solver.rank(game, 1) and not solver.notes


@pytest.mark.slow
def test_a_huge_list_is_played_well():
    words = bundled("classic")[:1100]
    tree = Solver().play(Game(Rules(words, "all")))
    assert replay(tree.games, bundled("all")) < 3.4 * len(words)


def test_a_huge_set_has_runners_up_too(monkeypatch):
    monkeypatch.setattr(lookahead, "HUGE", 20)
    words = bundled("classic")[::50]
    choices = Solver().rank(Game(Rules(words, words)), 3)
    assert len({choice.word for choice in choices}) == 3


@pytest.mark.slow
def test_with_three_turns_the_opener_is_the_one_that_wins_most():
    assert Solver().play(Game(Rules("classic", "all", turns=3))).losses <= 2315 - 1388


def test_a_family_that_each_guess_only_peels_is_settled_at_once():
    family = [chr(0x4E00 + number) + "atch" for number in range(340)]
    assert Solver().rank(Game(Rules(family)), 1) == [("一atch", 170.5)]


@pytest.mark.slow
def test_search_ends_where_guesses_peel_two_words_at_a_time():
    letters = [chr(0x4E00 + number) for number in range(640)]
    probes = [one + other + "xxx" for one, other in zip(letters[::2], letters[1::2], strict=True)]
    assert best([letter + "atch" for letter in letters], probes) in probes


def test_playing_a_guess_out_spends_its_turn():
    chooser = chooser_of(FAMILY[:4], FAMILY[:4], turns=3)
    prospect = lookahead.searched_prospect(chooser, "batch", chooser.position([]), lookahead.WORK)
    assert prospect == (1 / 4, (1 + 2 + 3 + 4) / 4, FAMILY[1:4])


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules, row",
    [
        ({"mode": "hard"}, ("lolls", "wwwww")),
        ({"mode": "strict"}, ("mosso", "wwwww")),
        ({"mode": "hard", "length": 4}, ("tale", "wwww")),
    ],
)
def test_the_hardest_positions_take_bounded_work(rules, row):
    chooser = chooser_of(**rules)
    assert lookahead.advise(chooser, chooser.position([row]), 1)
    assert 0 < ENDLESS - chooser.work_left < 5 * lookahead.WORK


def opener_of(**rules):
    """The best opener, and the scores of the first four."""
    choices = Solver().rank(Game(Rules(**rules)), 4)
    return choices[0].word, [choice.score for choice in choices]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_an_opener_has_no_letter_that_the_past_has_used_up(mode):
    opener, scores = opener_of(past=[word for word in bundled("likely") if "s" in word], mode=mode)
    assert "s" not in opener
    assert len(scores) == 4 and scores == sorted(scores)


@pytest.mark.slow
def test_a_long_tail_of_odds_spoils_neither_the_opener_nor_its_score():
    odds = dict.fromkeys(bundled("all"), 1) | dict.fromkeys(bundled("classic"), 1000)
    [(opener, score)] = Solver().rank(Game(Rules(odds=odds)), 1)
    mean = Solver().play(Game(Rules("classic")), opener).mean
    assert mean < 3.45 and mean < score < mean + 0.05


def test_a_prospect_that_runs_out_of_work_is_none_and_leaves_the_chooser_as_it_was():
    chooser = chooser_of(mode="hard")
    position = chooser.position([("adieu", "wwwcw")])
    assert lookahead.searched_prospect(chooser, "store", position, 1000) is None
    assert chooser.work_left == ENDLESS
