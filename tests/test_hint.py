"""Hints: what they tell, and that they give no word away."""

import re

import pytest
from support import bundled, rows_of

from wordletools import Game, Rules, Solver
from wordletools.coach.hints import REPEAT, RUN, TRAP, Nudge, Trait, nudge
from wordletools.draw import hints
from wordletools.terms import LONGEST, SHORTEST


def words_in(sentence):
    return set(re.findall(r"[^\W\d]+", sentence.lower()))


def game_of(answers, *rows, **rules):
    return Game(Rules(answers.split(), **rules), rows)


def second_level(game):
    return hints.letters_hint(game, {1: game.candidates})


def test_each_level(out):
    guess = out("wordle-solve crane wmwcw").strip().upper()
    assert (
        out("wordle-hint crane wmwcw") == out("wordle-hint", "crane wmwcw\n") == "6 words left.\n"
    )
    assert out("wordle-hint crane wmwcw --level 2") == (
        "Try the letters O, U and H. 4 of the 6 words start with R.\n"
    )
    assert out("wordle-hint crane wmwcw --level 3") == f"Try {guess}.\n"


def test_the_adversary_has_only_the_words_of_a_game(out):
    guess = out("wordle-solve --adversary crane wwwww").strip().upper()
    assert out("wordle-hint --adversary crane wwwww") == "263 words left.\n"
    assert out("wordle-hint --adversary crane wwwww --level 3") == f"Try {guess}.\n"


@pytest.mark.parametrize(
    "arguments, status, said",
    [
        ("abbey ccccc --level 2", 0, "solved already"),
        ("crane wwwwm abled ccwcw", 1, "check tile 3 of row 1"),
        ("light wcccc --turns 2 --by optimal --level 3", 1, "no strategy is sure"),
        ("--level 4", 2, "from 1 to 3"),
        ("--adversary --boards 2", 2, "one board"),
        ("--adversary --past classic", 2, "--past"),
    ],
)
def test_when_there_is_no_hint(sh, arguments, status, said):
    done = sh(f"wordle-hint {arguments}", status=status)
    assert said in done.stdout + done.stderr


def test_a_hint_names_its_board():
    game = Game(Rules(boards=3))
    left = {1: ["abbey", "abled", "album"], 3: ["round", "hound"]}
    assert hints.count_hint(game, left) == "3 words left on board 1, 2 on board 3."
    assert hints.letters_hint(game, left).startswith("Board 3: Try the letter D.")
    assert hints.guess_hint(game, left, "hound") == "Try HOUND for board 3."
    assert hints.guess_hint(game, left, "moist") == "Try MOIST for boards 1 and 3."


def test_the_letters_are_unplayed_and_go_by_the_odds():
    words = ["bat", "hat", "mat"]
    game = Game(Rules(odds={"bat": 1, "hat": 2, "mat": 5}), [("cat", "wcc")])
    assert nudge(game, 1, words).letters == ["m", "h"]


@pytest.mark.parametrize(
    "answers, row, mode, trait",
    [
        ("fight light night", "sight wcccc", "normal", Trait(TRAP, 3)),
        ("fight light night", "sight wcccc", "hard", Trait(REPEAT, 0)),
        ("funny dolly moist", "crave wwwww", "normal", Trait(REPEAT, 2)),
        ("hiker mower build", "scant wwwww", "normal", Trait(RUN, 2, "er", 3)),
        ("stomp stick build", "waxen wwwww", "normal", Trait(RUN, 2, "st", 0)),
        ("moist bough build", "crane wwwww", "normal", Trait(RUN, 2, "b", 0)),
        ("hiker mower", "after wwwcc", "normal", Trait(REPEAT, 0)),
        ("sleep tweed", "queer wwccw", "normal", None),
    ],
)
def test_the_pattern_to_watch_for_is_true_and_is_news(answers, row, mode, trait):
    game = game_of(answers, row, mode=mode)
    assert len(game.candidates) == len(answers.split())
    assert nudge(game, 1, game.candidates).trait == trait


@pytest.mark.parametrize(
    "answer, row, said",
    [
        ("crank", "crane ccccw", "Just one new letter is needed: a consonant. No letter is"),
        ("crone", "crane ccwcc", "Just one new letter is needed: a vowel."),
        ("abbey", "abled ccwcw", "Try a letter that you have not used yet. Watch for a repeated"),
        ("caner", "crane cmmmm", "You have found every letter that you need."),
        ("moist", "crane wwwww", "Try the letter I. No letter is repeated."),
    ],
)
def test_the_last_word_is_not_completed(answer, row, said):
    assert second_level(game_of(answer, row)).startswith(said)


@pytest.mark.parametrize(
    "answers, said",
    [
        ("funny dolly moist", "2 of the 3 words have a repeated letter."),
        ("funny glyph moist", "2 of the 3 words have no repeated letter."),
    ],
)
def test_repeated_letters_are_counted(answers, said):
    assert second_level(game_of(answers)).endswith(said)


def test_the_letters_never_add_up_to_a_word():
    assert second_level(game_of("tea eat ate tee ten net")).startswith("Try the letters E and T.")


@pytest.mark.parametrize(
    "word", ["words", "word", "left", "board", "letter", "start", "try", "the"]
)
def test_a_word_of_the_sentence_is_not_named_by_accident(word):
    game = Game(Rules([word], boards=2))
    left = {1: [word], 2: [word, word[0] + "z" * (len(word) - 1)]}
    said = f"{hints.count_hint(game, left)} {hints.letters_hint(game, left)}"
    assert not {word, word + "s"} & words_in(said)


def every_sentence():
    for total in 1, 2, 5:
        for letters in ["o"], ["o", "u", "h"]:
            yield hints._about_letters(Nudge(letters, "", None))
        for withheld in "", "a", "b", "y":
            yield hints._about_letters(Nudge([], withheld, None))
        yield hints._about_trait(Trait(TRAP, total), total, 5)
        for some in range(total + 1):
            yield hints._about_trait(Trait(REPEAT, some), total, 5)
            for place in 0, 2, 4:
                yield hints._about_trait(Trait(RUN, some, "r", place), total, 5)


def test_each_sentence_has_a_wording_that_is_safe_at_any_length():
    for wordings in every_sentence():
        risky = []
        for wording in wordings:
            words = words_in(wording)
            risky.append({len(form) for word in words for form in (word, word.removesuffix("s"))})
        assert not set(range(SHORTEST, LONGEST + 1)).intersection(*risky), wordings


def test_no_real_position_is_given_away():
    setting = Solver().player(Game()).setting
    for answer in bundled("likely")[::25]:
        for guesses in ["crane"], ["crane", "moist"], ["crane", "moist", "bulky"]:
            game = Game(rows=rows_of(guesses, answer))
            left = {1: setting.position(game.rows).candidates}
            said = f"{hints.count_hint(game, left)} {hints.letters_hint(game, left)}"
            assert words_in(said).isdisjoint(left[1]), said
