"""The likeliest slips, when no word fits."""

from wordletools import Game, Rules
from wordletools.game.corrections import dead_end


def fixes(rules, *rows):
    game = Game(rules, rows)
    assert not game.candidates
    return [" ".join(row) for row in dead_end(game).fixes]


def test_a_guess_that_is_no_word_is_suspected_before_any_colour():
    rules = Rules(["abx", "qbz", "qbw"], ["abc"])
    assert fixes(rules, "abq ccc")[0] == "abx ccc"


def test_a_change_that_leaves_an_answer_beats_one_that_leaves_only_guesses():
    rules = Rules(["abx"], ["abc", "xbc", "ybc"])
    assert fixes(rules, "abc wcw") == ["abc ccw", "abc wcc"]


def test_the_change_that_leaves_most_answers_comes_first():
    rules = Rules(["abx", "xbc", "ybc"], ["abc"])
    assert fixes(rules, "abc wcw") == ["abc wcc", "abc ccw"]


def test_answers_count_at_their_odds():
    rules = Rules(odds={"abx": 3, "xbc": 1, "ybc": 1}, guesses=["abc"])
    assert fixes(rules, "abc wcw") == ["abc ccw", "abc wcc"]


def test_of_equal_changes_the_later_row_is_suspected():
    rules = Rules(["axx", "xxf"], ["abc", "def"])
    assert fixes(rules, "abc cww", "def wwc") == ["def www", "abc www"]


def test_the_board_and_the_tile_are_named():
    game = Game(Rules(boards=2), ["crane wmwww/wwwwm", "abled wwwww/ccwcw"])
    assert str(dead_end(game)) == "no word fits board 2; check tile 3 of row 1"
