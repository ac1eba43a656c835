"""The public names, as wordletools(3) promises them."""

import copy
import gc
import multiprocessing
import pickle
import sys
from datetime import date

import pytest
from support import ROOT, bundled, score

import wordletools as wt

FEW = ["batch", "catch", "hatch", "latch", "match"]


def played(game, answer, *guesses):
    for guess in guesses:
        game = game.after(guess, wt.score(guess, answer))
    return game


def test_the_names_are_these_and_load_on_first_use(out):
    names = (
        "BadInput Choice Game NoAnswer Rules Solver Tree Turn groups meaning past pick rank score "
        "words"
    )
    assert wt.__all__ == names.split()
    assert all(getattr(wt, name).__doc__ for name in wt.__all__)
    assert not hasattr(wt, "Setting")
    program = "import sys, wordletools; print(*(m for m in sys.modules if 'wordletools' in m))"
    assert out(f'"{sys.executable}" -c "{program}"', PYTHONPATH=str(ROOT)) == "wordletools\n"


def test_it_prints_nothing_and_leaves_the_interpreter_alone(capfd, tmp_path):
    (tmp_path / "list").write_text("word,count\nbatch,1\ncatch,9\n")
    before = gc.get_threshold(), gc.isenabled(), sys.getrecursionlimit()
    rules = wt.Rules(odds=tmp_path / "list")
    assert wt.Solver("optimal", jobs=2).play(wt.Game(rules)).games == (
        ("catch", "batch"),
        ("catch",),
    )
    assert (gc.get_threshold(), gc.isenabled(), sys.getrecursionlimit()) == before
    assert capfd.readouterr() == ("", "")


def test_a_list_is_words_a_name_or_a_path(tmp_path):
    (tmp_path / "all").write_text("Crane\nslate\ncrane\n")
    with open(tmp_path / "all") as file:
        sources = [file, tmp_path / "all", str(tmp_path / "all"), iter(["CRANE", "can't", "slate"])]
        assert [wt.words(source) for source in sources] == [["crane", "slate"]] * 4
    assert wt.words() == bundled("likely") and wt.words("all", length=6) == bundled("all-6")
    assert wt.words(["ox", "cat", "dog"]) == ["cat", "dog"]


def test_the_filters_give_what_the_commands_give(out):
    assert wt.score(" CRANE", "abbey/round") == "wwmwm/wmwcw"
    assert wt.pick("classic", seed="office") == "tibia"
    assert wt.pick(reversed(bundled("classic")), day=date(2026, 3, 1)) == "waste"
    assert len({wt.pick("classic") for _ in range(9)}) > 5
    assert list(wt.groups("belch", FEW).items()) == [
        ("wwwcc", ["catch", "hatch", "match"]),
        ("cwwcc", ["batch"]),
        ("wwmcc", ["latch"]),
    ]
    lines = [
        f"{word}\t{value:.4f}" for word, value in wt.rank(FEW, by="minimax", guesses="classic")
    ]
    command = "wordle-rank -s --by minimax --guesses classic"
    assert lines == out(command, " ".join(FEW)).splitlines()


@pytest.mark.parametrize(
    "call, named",
    [
        (lambda: wt.score("crane", "abbeys"), "5 letters"),
        (lambda: wt.score("crane", None), "text"),
        (lambda: wt.words("-"), "No such file"),
        (lambda: wt.words([1, 2]), "int"),
        (lambda: wt.words(7), "int"),
        (lambda: wt.words(["13579", "24680"]), "tr"),
        (lambda: wt.words(length=3), "3 letters"),
        (lambda: wt.pick(FEW, seed="a", day=date.today()), "not both"),
        (lambda: wt.pick(FEW, day="today"), "date"),
        (lambda: wt.rank(FEW, by="search"), "entropy"),
        (lambda: wt.Rules([]), "no word"),
        (lambda: wt.Rules(FEW, ["planet"]), "5 letters"),
        (lambda: wt.Rules(FEW, odds={"batch": 1}), "not both"),
        (lambda: wt.Rules(odds={"batch": -1}), "batch"),
        (lambda: wt.Rules(mode="gentle"), "strict"),
        (lambda: wt.Rules(mode="hard", boards=2), "one board"),
        (lambda: wt.Rules(turns=0), "turns"),
        (lambda: wt.Rules(turns=1001), "turns"),
        (lambda: wt.Rules(boards=True), "boards"),
        (lambda: wt.Rules(length=9), "9 letters"),
        (lambda: wt.Game("classic"), "Rules"),
        (lambda: wt.Game(rows=None), "NoneType"),
        (lambda: wt.Solver(progress=True), "function"),
        (lambda: wt.Tree.parse("crane").faults(wt.Game()), "Rules"),
        (lambda: wt.Game().after("crane", "cmw"), "3 tiles"),
        (lambda: wt.Game().after("crane", "ccccm"), "impossible"),
        (lambda: wt.Game().after("crane", None), "text"),
        (lambda: wt.Game().after("planet", "wwwwww"), "6 letters"),
        (lambda: wt.Game().after("crane", "ccccc").after("moist", "wwwww"), "won"),
        (lambda: wt.Solver("psychic"), "optimal"),
        (lambda: wt.Solver(jobs=0), "jobs"),
        (lambda: wt.Solver().best(wt.Rules()), "Game"),
        (lambda: wt.Solver().rank(wt.Game(), 0), "count"),
        (lambda: wt.Solver().play(wt.Game(), "zzzzz"), "zzzzz"),
        (lambda: wt.Solver().play(wt.Game(), targets=["zzzzz"]), "zzzzz"),
        (lambda: wt.Solver().review(wt.Game(wt.Rules(boards=2))), "one board"),
        (lambda: wt.Solver("sure").best(wt.Game(wt.Rules(past=FEW))), "odds"),
        (lambda: wt.Solver("entropy").best(wt.Game(wt.Rules(boards=2))), "one board"),
        (lambda: wt.Solver("random").best(wt.Game()), "opener"),
        (lambda: wt.Tree.parse(""), "no game"),
        (lambda: wt.Tree.parse("crane wwmwm"), "transcript"),
    ],
)
def test_bad_input_names_its_cause_and_no_flag(call, named):
    with pytest.raises(wt.BadInput, match=named) as caught:
        call()
    assert isinstance(caught.value, ValueError) and " -" not in str(caught.value)


@pytest.mark.parametrize(
    "call",
    [
        lambda: wt.Solver().best(wt.Game(rows=["crane wwwwm", "abled ccwcw"])),
        lambda: wt.Solver().review(wt.Game(rows=["crane wwwwm", "abled ccwcw"])),
        lambda: wt.Solver("optimal").best(wt.Game(wt.Rules(FEW, FEW, turns=2))),
        lambda: wt.Solver("sure").play(wt.Game(wt.Rules(FEW, turns=2)), "batch"),
        lambda: wt.rank([]),
        lambda: wt.groups("crane", []),
    ],
)
def test_no_is_an_answer_of_its_own(call):
    with pytest.raises(wt.NoAnswer) as caught:
        call()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def values():
    rules = wt.Rules(odds={"batch": 2, "catch": 1}, past=["catch"], mode="strict", turns=3)
    return [
        wt.Rules(),
        wt.Rules("classic", "likely", length=6, boards=2),
        rules,
        wt.Game(rules),
        wt.Game(rules).after("batch", "wcccc"),
        wt.Solver().play(wt.Game(rules)),
        wt.Solver("random").play(wt.Game(wt.Rules(FEW)), "batch"),
        wt.Tree.parse("batch\nbatch catch"),
    ]


def test_values_are_immutable_and_survive_pickling():
    assert len({*values(), *values()}) == len(values())
    for value in values():
        for twin in pickle.loads(pickle.dumps(value)), copy.deepcopy(value):
            assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
        with pytest.raises(AttributeError, match="immutable"):
            value.turns = 9
    with pytest.raises(TypeError):
        wt.Rules().odds["crane"] = 9


def test_the_usual_rules():
    rules = wt.Rules()
    assert (list(rules.answers), list(rules.guesses)) == (bundled("likely"), bundled("all"))
    assert (rules.odds["abbey"], rules.odds.get("hiker", 1), rules.turns) == (4, 1, 6)
    used = wt.Rules(past=["abbey"]).odds
    assert (used["abbey"], used["crane"], used["hiker"]) == (4, 80, 20)
    assert wt.Rules(boards=4).turns == 9
    assert wt.Rules(["sator"]).guesses == ("sator",) and len(wt.Rules(FEW).guesses) == 14855


def test_a_game_follows_its_rows():
    game = wt.Game(wt.Rules(turns=3), [("CRANE", "⬛ 🟨 ⬛ ⬛ 🟨"), "tired, .gyg."])
    assert str(game) == "crane wmwwm\ntired wcmcw" and not game.is_over
    fitting = {
        word
        for word in bundled("likely")
        if played(wt.Game(), word, "crane").rows[0] == game.rows[0]
        and score("tired", word) == "wcmcw"
    }
    assert set(game.candidates) == fitting
    assert game.candidates[0] in bundled("classic") and game.candidates[-1] not in bundled(
        "classic"
    )
    game.candidates.clear()
    assert wt.Game(game.rules, str(game)) == game
    lost, won = played(game, "hiker", "fixer"), played(game, "hiker", "hiker")
    assert [lost.is_over, lost.is_won, won.is_over, won.is_won] == [True, False, True, True]
    assert game.candidates and won.candidates == ["hiker"]
    assert played(wt.Game(), "xylyl", "lolly", "xylem").candidates == ["xylyl"]  # only in `all`
    assert wt.Game(rows=["crane wwwwm", "abled ccwcw"]).candidates == []


def test_several_boards_have_the_candidates_of_the_open_ones():
    game = played(wt.Game(wt.Rules("classic", boards=2)), "abbey/round", "crane", "abbey")
    assert game.candidates == ["rhino", "round"]
    assert game.refusal("moist") is None and not game.is_won
    tree = wt.Solver().play(
        wt.Game(game.rules), "crane", targets=["abbey/round", ("moist", "fight")]
    )
    assert [{"abbey", "round"} < set(tree.games[0]), {"moist", "fight"} < set(tree.games[1])] == [
        True,
        True,
    ]


@pytest.mark.parametrize(
    "mode, guess, refusal",
    [
        ("normal", "moist", None),
        ("hard", "moist", "Hard mode: after crane, the word must contain 'r'."),
        ("hard", "rocky", None),
        ("strict", "rocky", "Strict mode: after crane, the word has no 'c'."),
        ("strict", "fruit", "Strict mode: after crane, letter 2 cannot be 'r'."),
        ("strict", "ROBOT", None),
    ],
)
def test_a_refusal_names_the_clue(mode, guess, refusal):
    assert wt.Game(wt.Rules(mode=mode), ["crane wmwww"]).refusal(guess) == refusal


def test_a_notebook_gets_a_tile_for_each_letter():
    html = played(wt.Game(wt.Rules(turns=2)), "abbey", "speed")._repr_html_()
    assert [html.count(part) for part in ('"correct"', '"wrong"', "<span")] == [1, 4, 10]


def test_words_keep_the_spelling_of_their_list():
    rules = wt.Rules(["λογος", "σοφος", "σοφοσ"], ["ΤΟΠΟΣ", "λογοσ"])
    assert (rules.answers, set(rules.guesses)) == (("λογος", "σοφος"), {"λογος", "σοφος", "τοπος"})
    game = wt.Game(rules).after("σοφοσ", "wcwcc")
    assert (str(game), game.candidates) == ("σοφος wcwcc", ["λογος"])
    assert game.refusal("ΣΟΦΟΣ") == "You already played σοφος."
    for by in "search", "optimal", "entropy", "frequency":
        tree = wt.Solver(by).play(wt.Game(rules), "τοποσ")
        assert tree.games[0][0] == "τοπος" and tree.faults(rules) == []


def test_a_tree_has_its_figures_and_knows_its_faults():
    tree = wt.Tree.parse("round,abbey\r\nround hound mound\r\nround hound\r\nROUND\r\n")
    assert (tree.total, tree.mean, tree.weighted_mean, tree.worst, tree.losses) == (8, 2, 2, 3, 0)
    assert wt.Tree.parse(str(tree)) == tree
    answers = ["abbey", "hound", "mound", "round"]
    assert tree.faults(wt.Rules(answers, mode="strict")) == []
    assert tree.faults(wt.Rules([*answers, "crane"])) == ["no game for crane"]
    repeats_a_grey = wt.Tree.parse("# mine\nround\nround wound hound")
    rules = wt.Rules(["round", "hound"], mode="strict")
    assert repeats_a_grey.faults(rules) == []
    assert wt.Tree.parse("# mine\nround\nround rondo hound").faults(rules) == [
        "line 3: rondo breaks strict mode after round wcccc"
    ]


def test_a_solver_gives_the_same_guess_whatever_it_saw_before():
    solver = wt.Solver()
    games = [played(wt.Game(), answer, "crane", "moist") for answer in bundled("classic")[::300]]
    assert [solver.best(game) for game in games] == [wt.Solver().best(game) for game in games]
    assert [solver.rank(game, 2)[0].word for game in games] == list(map(solver.best, games))


@pytest.mark.slow
def test_a_stored_opener_is_scored_near_its_true_mean():
    start = wt.Game(wt.Rules("classic"))
    [(word, mean)] = wt.Solver().rank(start, 1)
    assert mean == pytest.approx(wt.Solver().play(start, word).mean, abs=0.01)


def test_progress_is_told_of_each_stage():
    heard = []
    words = bundled("classic")[::20]
    wt.Solver("optimal", progress=lambda *told: heard.append(told)).play(
        wt.Game(wt.Rules(words, words))
    )
    assert {stage for stage, *_ in heard} == {"guesses", "games"}
    assert heard[-1][1:3] == (len(words), len(words))


def likeliest(game):
    return game.candidates[0]


def test_a_bot_is_asked_once_for_each_position():
    asked = []
    rules = wt.Rules(FEW, turns=4)
    tree = wt.Solver(lambda game: asked.append(game) or likeliest(game)).play(wt.Game(rules))
    assert tree.games == tuple(tuple(FEW[:turn]) for turn in range(1, 6))
    assert (tree.lengths, tree.losses, tree.faults(rules)) == (dict.fromkeys(range(1, 6), 1), 1, [])
    assert len(asked) == len(set(asked)) == 5


def test_a_bot_plays_after_an_opener_from_some_rows_and_on_several_boards():
    bot = wt.Solver(likeliest)
    game = wt.Game(wt.Rules(FEW), ["batch wcccc"])
    assert bot.play(game, "climb", targets=["match"]).games == (("batch", "climb", "match"),)
    boards = wt.Game(wt.Rules(FEW, boards=2))
    assert bot.play(boards, targets=["hatch/batch"]).games == (("batch", "catch", "hatch"),)
    assert bot.hint(game, 3) == "Try CATCH."


@pytest.mark.parametrize(
    "guess, named", [("zzzzz", "'zzzzz'"), ("batch", "longer than 100 turns"), (None, "text")]
)
def test_a_bots_illegal_guess_is_bad_input(guess, named):
    with pytest.raises(wt.BadInput, match=named):
        wt.Solver(lambda game: guess).play(wt.Game(wt.Rules(FEW)))


def test_openers_are_compared_in_their_order():
    game = wt.Game(wt.Rules(FEW, turns=3))
    climb, hopeless = wt.Solver("optimal").compare(game, ["climb", "jiffy+dowdy"])
    assert (climb.total, hopeless) == (10, None)


def test_a_tree_is_made_from_games():
    tree = wt.Tree([["batch"], ("batch", "catch")])
    assert (tree.lengths, tree.total, type(tree.total)) == ({1: 1, 2: 1}, 3, int)
    for wrong in "batch", ["batch"], [[]], [[1]]:
        with pytest.raises(wt.BadInput):
            wt.Tree(wrong)


def test_people_have_means_and_no_games():
    tree = wt.Solver("people").play(wt.Game(), targets=["stare", "jazzy"])
    assert 3 < tree.means["stare"] < tree.mean < tree.means["jazzy"] < 7


def total_in_two_jobs(opener):
    return wt.Solver("entropy", jobs=2).play(wt.Game(wt.Rules(FEW)), opener).total


def test_jobs_work_inside_a_pool():
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.map(total_in_two_jobs, ["climb"]) == [10]


def test_expectations_are_weighted_by_the_odds_too():
    tree = wt.Solver("random").play(wt.Game().after("crane", "wmwcw"), "round")
    odds = {word: wt.Rules().odds[word] for word in tree.means}
    total = sum(mean * odds[word] for word, mean in tree.means.items())
    assert tree.weighted_mean == pytest.approx(total / sum(odds.values())) != tree.mean


def test_weights_are_finite():
    with pytest.raises(wt.BadInput, match="weights"):
        wt.rank(["crane"], weights=(float("nan"), 0, 0))
