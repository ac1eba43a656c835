"""The facts of a review: counts, skill, luck, and what an opener costs."""

import pytest
from support import bundled, partition, rows_of

from wordletools import BadInput, Game, NoAnswer, Rules, Solver
from wordletools.coach import review

SOLVER = Solver()
CLASSIC = Rules("classic")
ATCH = "crane batch hatch latch match patch"


def game_of(guesses, answer, rules=None):
    return Game(rules or Rules(), rows_of(guesses.split(), answer))


def accounts(guesses, answer, rules=None):
    return SOLVER.explain(game_of(guesses, answer, rules)).accounts


def test_a_turn_is_a_named_tuple_of_seven_fields():
    first, wasted, win = SOLVER.review(game_of("crane qajaq round", "round", CLASSIC))
    best = SOLVER.best(game_of("crane", "round", CLASSIC))
    assert first._fields == ("guess", "pattern", "before", "after", "best", "skill", "luck")
    assert first[:5] == ("crane", "wmwcw", 2315, 4, SOLVER.best(Game(CLASSIC)))
    assert wasted == ("qajaq", "wwwww", 4, 4, best, 0, 50)
    assert win == ("round", "ccccc", 4, 1, best, 99, 87)


@pytest.mark.parametrize("words", ["crane round", "slate groan guano", "crane tired fixer liger"])
def test_the_words_left_are_the_games_candidates_however_it_ends(words):
    game = game_of(words, words.split()[-1])
    counts = [len(Game(rows=game.rows[:played]).candidates) for played in range(len(game.rows) + 1)]
    turns = SOLVER.review(game)
    assert [turn.before for turn in turns] == counts[:-1]
    assert [turn.after for turn in turns] == counts[1:]


def test_a_cost_is_exact_and_a_sure_win_comes_first():
    _, _, _, latch, match, patch = accounts(ATCH, "watch")
    assert latch.verdict == (0.5, True, 0, 0) and latch.turn.skill == 50
    assert match.verdict.lost == pytest.approx(1 / 3) and match.turn.skill == 13
    assert patch.turn.skill == 99


def test_on_the_last_turn_only_the_chance_counts():
    rules = Rules(odds={"light": 4, "might": 4, "night": 1}, guesses=["lemon"], turns=1)
    words = "light", "might", "night", "lemon"
    skills = [accounts(word, "light", rules)[0].turn.skill for word in words]
    assert skills == [99, 99, 5, 0]


def test_a_slow_guess_that_keeps_the_win_beats_a_quick_one_that_risks_it():
    rules = Rules(odds={"light": 98, "might": 1, "night": 1}, guesses=["lemon"], turns=2)
    [risky], [safe] = (accounts(word, "night", rules) for word in ("light", "lemon"))
    assert risky.verdict.cost < 0 and (risky.turn.skill, safe.turn.skill) == (19, 99)


@pytest.mark.parametrize("mode, skill", [("normal", 0), ("hard", 20)])
def test_a_wasted_turn_keeps_some_skill_only_where_another_guess_could_do_worse(mode, skill):
    rules = Rules(["abc", "bca", "cab", "acb"], ["xyz"], turns=4, mode=mode)
    [wasted] = accounts("xyz", "abc", rules)
    assert wasted.verdict == (1, True, 0, 0) and wasted.turn.skill == skill


def test_a_slow_guess_that_tells_something_and_keeps_the_win_is_not_scored_as_a_risk():
    *_, gamble = accounts("crane tired hiker", "hiker")
    assert gamble.verdict.cost > 0.8 and gamble.turn.skill == review.SAFE


def test_a_guess_that_is_safer_than_a_bots_has_full_skill():
    rules = Rules(["light", "might", "night"], ["lemon"], turns=2)
    bot = Solver(lambda game: game.candidates[0])
    [turn] = bot.review(game_of("lemon", "night", rules))
    assert (turn.best, turn.skill) == ("light", 99)


def test_a_proof_with_no_sure_win_falls_back_on_search():
    game = game_of("might", "night", Rules(["light", "might", "night"], turns=1))
    assert Solver("optimal").review(game) == SOLVER.review(game)


def test_a_win_that_was_not_on_the_list_is_judged_as_if_it_were():
    rules = Rules(["light"], ["night"])
    [win] = accounts("night", "night", rules)
    [miss] = accounts("night", "light", rules)
    assert (win.turn.skill, win.turn.luck, miss.turn.skill) == (99, 99, 0)


def test_luck_counts_words_so_the_largest_group_is_never_kind():
    odds = {"light": 1, "might": 1, "crane": 50, "fuzzy": 50}
    [account] = accounts("night", "light", Rules(odds=odds, guesses=["night"]))
    assert account.turn.after == account.played.largest == 2 and account.turn.luck == 0


def test_the_chance_of_winning_is_known_in_a_large_position_near_the_end():
    words = bundled("classic")[: review.SEARCHED + 1]
    [account] = accounts("fuzzy", words[0], Rules(words, ["fuzzy"], turns=2))
    groups = len(partition(words, "fuzzy"))
    assert not account.verdict.is_exact and account.turn.skill < review.SAFE
    assert 1 - account.verdict.lost == pytest.approx(groups / len(words))


def test_a_search_that_runs_out_of_work_gives_an_estimate(monkeypatch):
    game = game_of("crane tired", "hiker")
    exact = Solver().explain(game).accounts[1].verdict
    monkeypatch.setattr(review, "WORK_PER_GUESS", 10)
    rough = Solver().explain(game).accounts[1].verdict
    assert exact.is_exact and not rough.is_exact
    assert rough.cost == pytest.approx(exact.cost, abs=0.05)


@pytest.mark.parametrize("answers, opener", [(None, "raise"), ("classic", "adieu")])
def test_an_opener_costs_what_playing_it_out_does(answers, opener):
    start = Game(Rules(answers))
    cost = SOLVER.play(start, opener).weighted_mean - SOLVER.play(start).weighted_mean
    [account] = accounts(opener, "hiker", start.rules)
    assert account.verdict.cost == pytest.approx(cost, abs=0.01)


def test_a_position_is_judged_once():
    asked = []

    def bot(game):
        asked.append(game.rows)
        return game.candidates[0]

    solver = Solver(bot)
    for _ in range(2):
        solver.explain(game_of("night might", "might", Rules(["light", "might", "night"])))
    assert asked and len(asked) == len(set(asked))


def test_people_are_estimated_for_english_words_of_five_letters_alone():
    assert 3 < SOLVER.explain(game_of("crane", "crane")).people < 5
    for words, lang in (["casas"], "es"), (["tale"], "en"), (["tenet", "arepo"], "en"):
        assert SOLVER.explain(game_of(words[0], words[0], Rules(words, lang=lang))).people is None


@pytest.mark.parametrize(
    "game, answer, named",
    [
        (Game(), None, "no row"),
        (Game(rows=["crane wmwcw"]), "hiker", "does not fit"),
        (Game(rows=["crane wmwcw"]), "roznd", "not in the lists"),
        (Game(rows=["round ccccc", "crane wmwcw"]), None, "won with round"),
        (Game(Rules(boards=2), ["crane wwmwm/wmwcw"]), None, "one board"),
    ],
)
def test_bad_input_is_named(game, answer, named):
    with pytest.raises(BadInput, match=named):
        SOLVER.explain(game, answer)


def test_rows_that_no_word_fits_have_no_review():
    with pytest.raises(NoAnswer):
        SOLVER.review(Game(rows=["crane ccccw", "crane wwwww"]))
