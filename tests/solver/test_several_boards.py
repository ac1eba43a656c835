"""The strategy `search` on several boards."""

import random

import pytest
from proving import chooser_of
from support import bundled, partition

from wordletools import Game, Rules, Solver
from wordletools.game.scoring import reply_of_boards
from wordletools.solver.boards import Board, Endgame, costs_for


def endgame():
    chooser = chooser_of("classic", boards=2)
    return Endgame(lambda words: Board(words, chooser))


@pytest.mark.slow
@pytest.mark.parametrize(
    "boards, answers, most", [(2, None, 4.95), (4, "classic", 7.05), (8, None, 10.95)]
)
def test_a_simulation_plays_one_strategy_that_wins_and_is_that_of_advice(boards, answers, most):
    draw, chosen = random.Random(boards), {}
    targets = [draw.sample(bundled("classic"), boards) for _ in range(60)]
    start = Game(Rules(answers, boards=boards))
    tree = Solver().play(start, targets=list(map("/".join, targets)))
    for hidden, game in zip(targets, tree.games, strict=True):
        assert set(hidden) <= set(game) <= set(bundled("all"))
        assert game[-1] in hidden
        rows = [(guess, reply_of_boards(guess, hidden)) for guess in game]
        for turn, guess in enumerate(game):
            assert chosen.setdefault(tuple(rows[:turn]), guess) == guess
    assert tree.losses == 0 and tree.mean < most
    advised = [Solver().best(Game(start.rules, rows[:turn])) for turn in range(4)]
    assert advised == list(game[:4])


def test_a_miss_is_not_risked_when_none_is_to_spare():
    few = ["batch", "catch", "hatch", "latch", "match", "round"]
    assert Solver().play(Game(Rules(few, boards=2, turns=3))).losses == 0


def test_a_probe_is_played_only_with_a_turn_to_spare():
    answers = ["batch", "catch", "hatch", "latch", "mound", "pound", "round"]
    rows = [("jiffy", "wwwww/wwwww"), ("tatty", "wccww/wwwww")]

    def best(turns):
        return Solver().best(Game(Rules(answers, boards=2, turns=turns), rows))

    assert best(turns=4) in answers
    assert best(turns=7) not in answers


def test_twins_that_stay_together_cost_more_than_two_unlike_words():
    chooser = chooser_of("classic", boards=4)
    twins = Board(("batch", "catch"), chooser).outlook("jumpy", 4)
    unlike = Board(("batch", "wrong"), chooser).outlook("jumpy", 4)
    assert twins.misses > unlike.misses


def test_a_board_that_is_won_saves_a_miss_and_offers_no_certain_answer():
    board = Board(("abbey", "round", "moist", "fight"), chooser_of("classic", boards=4))
    assert board.outlook("moist", 4) == pytest.approx((-1 / 4, 1 / 4))  # it tells all apart
    assert board.outlook("mourn", 4).stall == pytest.approx(2 / 4)  # abbey and fight are grey
    costs = costs_for(4)
    assert board.outlook("mourn", 4).misses == pytest.approx(costs.bit / 2 + costs.collision / 4)


def test_the_endgame_counts_the_misses_of_every_case():
    state = ("batch", "latch"), ("mound", "round")
    assert endgame().misses_after(state, "batch", spare=3) == 0.5 + 0.5  # a toss on each board
    assert endgame().misses_after(state, "climb", spare=3) == 1  # a probe that settles both


def test_the_endgame_gives_no_two_boards_the_same_answer():
    state = ("batch", "catch"), ("batch", "latch")
    # Of the three cases, only catch with latch costs a miss.
    assert endgame().misses_after(state, "batch", spare=3) == pytest.approx(1 / 3)


@pytest.mark.slow
def test_sixteen_boards_take_about_two_misses():
    draw = random.Random(16)
    targets = ["/".join(draw.sample(bundled("classic"), 16)) for _ in range(40)]
    tree = Solver().play(Game(Rules("classic", boards=16)), targets=targets)
    assert tree.losses == 0 and tree.mean < 18.2


def test_among_many_boards_an_even_chance_to_win_is_taken():
    groups = sorted(partition(bundled("classic"), "filet").values(), key=len)
    pair = next(group for group in groups if len(group) == 2)
    hidden = [pair[0], *(group[0] for group in groups[-31:])]
    game = Game(Rules("classic", boards=32), [("filet", reply_of_boards("filet", hidden))])
    assert Solver().best(game) in pair


def test_many_boards_have_as_many_runners_up_as_are_wanted():
    hidden = bundled("classic")[::150]
    game = Game(Rules("classic", boards=16), [("fuzzy", reply_of_boards("fuzzy", hidden))])
    assert len(dict(Solver().rank(game, 50))) == 50


@pytest.mark.parametrize("smallest, has_probes", [(2, False), (3, True)])
def test_among_many_boards_probes_are_weighed_only_without_an_even_chance(smallest, has_probes):
    groups = sorted(partition(bundled("classic"), "filet").values(), key=len)
    few = next(group for group in groups if len(group) == smallest)
    hidden = [few[0], *(group[0] for group in groups[-9:])]
    game = Game(Rules("classic", boards=10), [("filet", reply_of_boards("filet", hidden))])
    probes = set(dict(Solver().rank(game, 20))).difference(*game.candidates_by_board.values())
    assert bool(probes) == has_probes
