"""wordle-dodge."""

from support import bundled, partition

from wordletools.game.adversary import dodge


def test_dodge_keeps_the_most_words_and_concedes_last(out):
    parts = partition(bundled("classic"), "crane")
    assert out("wordle-dodge -p", "crane\n").strip() == max(
        parts, key=lambda pattern: len(parts[pattern])
    )
    assert (
        out("wordle-dodge --answers <(echo bumpy dumpy) bumpy dumpy")
        == "bumpy wcccc\ndumpy ccccc\n"
    )


def test_of_equal_replies_dodge_gives_the_one_with_fewer_yellows(out):
    assert out("wordle-dodge --answers <(echo robot moist) crane") == "crane wwwww\n"


def test_of_equal_replies_fewer_greens_come_before_fewer_yellows():
    assert dodge("crane", ["crony", "lunar"]) == ("wmmmw", ["lunar"])
    assert dodge("abc", ["axx", "bca"]) == ("mmm", ["bca"])


def test_of_replies_that_are_just_as_mean_the_first_pattern_is_given():
    assert dodge("abc", ["xxc", "axx"]) == dodge("abc", ["axx", "xxc"]) == ("cww", ["axx"])
