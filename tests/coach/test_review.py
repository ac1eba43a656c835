"""The facts of a review: counts, skill, luck, and what an opener costs."""

from datetime import date

import pytest
from support import bundled, partition, rows_of

from wordletools import BadInput, Game, NoAnswer, Rules, Solver, past
from wordletools.coach import cost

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


def test_a_cost_is_exact_and_a_lost_game_counts_three_guesses():
    _, _, _, latch, match, patch = accounts(ATCH, "watch")
    assert (latch.verdict.cost, latch.verdict.is_exact, latch.turn.skill) == (0.5, True, 50)
    assert (match.verdict.delay, match.turn.skill) == (0, 0)
    assert match.verdict.cost == pytest.approx(3 * 1 / 3)
    assert patch.turn.skill == 99


def test_a_small_risk_costs_little():
    _, fully = accounts("slate fully", "chili", Rules(mode="hard"))
    assert 0 < fully.verdict.risk < 0.01 and 80 <= fully.turn.skill <= 95
    assert {word[2:] for word in fully.trap} == {"lly"}


@pytest.mark.slow
def test_a_large_trap_is_narrowed_to_the_words_that_make_it():
    *_, sulky = accounts("adieu puffy sulky", "yukky", Rules(mode="hard"))
    assert set(sulky.verdict.played.trap) > {"curry", *sulky.trap} > set(sulky.trap)
    assert {"mummy", "gummy", "yummy"} <= set(sulky.trap) and len(sulky.trap) <= 10


@pytest.mark.slow
def test_under_a_real_past_an_opener_costs_about_what_playing_it_out_does():
    start = Game(Rules(past=past(date(2026, 6, 1))))
    played_out = SOLVER.play(start, "adieu").weighted_mean - SOLVER.play(start).weighted_mean
    assert SOLVER.cost(start, "adieu") == pytest.approx(played_out, abs=0.02)


def test_on_the_last_turn_only_the_chance_counts():
    rules = Rules(odds={"light": 4, "might": 4, "night": 2}, guesses=["lemon"], turns=1)
    words = "light", "might", "night", "lemon"
    skills = [accounts(word, "light", rules)[0].turn.skill for word in words]
    assert skills == [99, 99, 40, 0]


def test_a_risk_is_weighed_against_the_guesses_that_it_saves():
    def cost_of_light(odds):
        rules = Rules(odds={"light": odds, "might": 1, "night": 1}, guesses=["lemon"], turns=2)
        return SOLVER.cost(Game(rules), "light")

    assert cost_of_light(98) == 0
    assert cost_of_light(1.5) == pytest.approx((1.5 + 2 + 3) / 3.5 - 2 + 3 / 3.5)


def test_the_cost_of_a_guess_is_what_its_skill_rests_on():
    game = game_of("crane", "hiker")
    assert SOLVER.cost(game, SOLVER.best(game)) == 0
    for guess in "TIRED", "fuzzy", "crane":
        _, turn = SOLVER.review(game_of(f"crane {guess.lower()}", "hiker"))
        assert turn.skill == max(0, round(99 * (1 - SOLVER.cost(game, guess)))) < 99


def test_a_repeated_guess_costs_a_turn():
    assert SOLVER.cost(game_of("crane", "round", CLASSIC), "crane") == 1


@pytest.mark.parametrize(
    "game, guess, named",
    [
        (Game(), "zzzzz", "not a legal guess"),
        (Game(), "tale", "not a legal guess"),
        (Game(), 5, "not int"),
        (Game(Rules(mode="hard"), ["crane wmwcw"]), "moist", "breaks hard mode"),
        (Game(rows=["round ccccc"]), "crane", "won already"),
        (Game(Rules(boards=2)), "crane", "one board"),
    ],
)
def test_an_illegal_guess_has_no_cost(game, guess, named):
    with pytest.raises(BadInput, match=named):
        SOLVER.cost(game, guess)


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


@pytest.mark.slow
def test_the_chance_of_winning_is_known_in_a_large_position_near_the_end():
    words = bundled("classic")[: cost.MOST_SEARCHED + 1]
    [account] = accounts("fuzzy", words[0], Rules(words, ["fuzzy"], turns=2))
    groups = len(partition(words, "fuzzy"))
    assert not account.verdict.is_exact and account.turn.skill < 20
    assert 1 - account.verdict.played.lost == pytest.approx(groups / len(words))


def test_a_search_that_runs_out_of_work_gives_an_estimate(monkeypatch):
    game = game_of("crane tired", "hiker")
    exact = Solver().explain(game).accounts[1].verdict
    monkeypatch.setattr(cost, "WORK_PER_GUESS", 10)
    rough = Solver().explain(game).accounts[1].verdict
    assert exact.is_exact and not rough.is_exact
    assert rough.cost == pytest.approx(exact.cost, abs=0.05)


@pytest.mark.slow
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
