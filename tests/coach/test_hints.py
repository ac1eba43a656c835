"""Hints: what they tell is true, is news, and gives no word away."""

import os
import random
import re

import pytest
from support import rows_of, score

from wordletools import BadInput, Game, Rules, Solver
from wordletools.coach import hints
from wordletools.terms import LONGEST, MODES, SHORTEST

GAMES = int(os.environ.get("WORDLE_TEST_GAMES", "10"))  # of each mode and length


def words_in(sentence):
    return set(re.findall(r"[^\W\d]+", sentence.lower()))


def game_of(answers, *rows, **rules):
    return Game(Rules(answers.split(), **rules), rows)


def test_each_level(out):
    guess = out("wordle-solve crane wmwcw").strip().upper()
    assert (
        out("wordle-hint crane wmwcw") == out("wordle-hint", "crane wmwcw\n") == "6 words left.\n"
    )
    assert out("wordle-hint crane wmwcw --level 2") == (
        "Try the letters O, U and H. 4 of the 6 words start with R.\n"
    )
    assert out("wordle-hint crane wmwcw --level 3") == f"Try {guess}.\n"


@pytest.mark.slow
def test_the_adversary_has_only_the_words_of_a_game(out):
    guess = out("wordle-solve --adversary crane wwwww").strip().upper()
    assert out("wordle-hint --adversary crane wwwww") == "263 words left.\n"
    assert out("wordle-hint --adversary crane wwwww --level 3").startswith(f"Try {guess}.")


@pytest.mark.parametrize(
    "arguments, status, said",
    [
        ("abbey ccccc --level 2", 0, "solved already"),
        ("crane wwwwm abled ccwcw", 1, "check tile 3 of row 1"),
        ("light wcccc --turns 2 --by optimal --level 3", 1, "no strategy is sure"),
        ("--level 4", 2, "from 1 to 3"),
        ("--adversary --boards 2", 2, "one board"),
        ("--adversary --past classic", 2, "past"),
    ],
)
def test_when_there_is_no_hint(sh, arguments, status, said):
    done = sh(f"wordle-hint {arguments}", status=status)
    assert said in done.stdout + done.stderr


def second_level(game):
    return Solver().hint(game, 2)


BABKA = rows_of(["slate", "crony", "madam"], "babka")


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_last_word_of_the_default_list_is_only_likely(level):
    rarer = [word for word in Rules().guesses if rows_of(dict(BABKA), word) == BABKA]
    rarer.remove("kappa")
    said = Solver().hint(Game(rows=BABKA), level)
    assert said.endswith(f"the only likely word, but {len(rarer)} rarer ones fit.")
    assert ("KAPPA" in said) == (level == 3) and words_in(said).isdisjoint(rarer)
    assert "likely" not in Solver().hint(Game(Rules("likely"), BABKA), level)


def test_a_word_that_no_other_legal_one_rivals_is_certain():
    assert Solver().hint(Game(rows=rows_of(["error"], "rarer"))) == "1 word left."


def test_the_doubt_names_its_board_and_never_the_word():
    rows = [(guess, f"{score(guess, 'round')}/{pattern}") for guess, pattern in BABKA]
    assert "the only likely word of board 2, but" in Solver().hint(Game(Rules(boards=2), rows))
    game = Game(Rules(length=4), rows_of(["oily"], "only"))
    assert Solver().hint(game) == "1 word left. Improbable alternatives: 1."


def test_a_level_is_one_of_three():
    with pytest.raises(BadInput, match="level"):
        Solver().hint(Game(), 4)


def test_a_hint_names_its_board():
    rules = Rules(["abbey", "abled", "album", "round", "hound", "crane"], boards=3)
    game = Game(rules, ["crane wwmwm/ccccc/wmwcw"])
    assert Solver().hint(game) == "2 words left on board 1, 1 on board 3."
    assert second_level(game).startswith("Board 3: Try the letter D.")
    assert Solver().hint(game, 3) == "Try ROUND for board 3."
    assert Solver(lambda _: "moist").hint(game, 3) == "Try MOIST for boards 1 and 3."


def test_the_letters_are_those_of_the_likeliest_words():
    odds = {"dump": 1, "dusk": 1, "dull": 1, "hymn": 2.5}
    assert second_level(Game(Rules(odds=odds))).startswith("Try the letters M and H.")


@pytest.mark.parametrize(
    "answers, row, rules, said",
    [
        ("fight light night", "sight wcccc", {}, "only one place, so test a few at once."),
        ("fight light night", "sight wcccc", {"turns": 3}, "so test a few at once."),
        ("fight light night", "sight wcccc", {"turns": 2}, "differ in only one place."),
        ("fight light night", "sight wcccc", {"mode": "hard"}, "differ in only one place."),
        ("funny dolly moist", "crave wwwww", {}, "2 of the 3 words have a repeated letter."),
        ("hiker mower build", "scant wwwww", {}, "2 of the 3 words end in ER."),
        ("stomp stick build", "waxen wwwww", {}, "2 of the 3 words start with ST."),
        ("moist bough build", "crane wwwww", {}, "2 of the 3 words start with B."),
        ("hiker mower", "after wwwcc", {}, "Try the letter H."),
        ("sleep tweed", "queer wwccw", {}, "Try the letter L."),
    ],
)
def test_the_pattern_to_watch_for_is_true_and_is_news(answers, row, rules, said):
    guess, _ = row.split()
    ruled_out = " ".join(guess[:4] + letter for letter in "cgjkz")  # so that no trait is usual
    game = game_of(f"{answers} {ruled_out}", row, **rules)
    assert len(game.candidates) == len(answers.split())
    assert second_level(game).endswith(said)


@pytest.mark.parametrize(
    "answers, row, is_told",
    [
        ("sleep tweed", "crane wwwwm", True),
        ("sleep tweed", "queer wwccw", False),  # the row shows the two e's
        ("slept dwelt", "crane wwwwm", False),
    ],
)
def test_a_repeated_letter_is_told_only_if_there_is_one_and_it_is_news(answers, row, is_told):
    game = game_of(f"{answers} crank crash cramp", row)
    assert len(game.candidates) == 2
    assert ("repeated letter" in second_level(game)) == is_told


def test_what_is_true_of_most_words_is_left_out():
    assert "repeated" not in second_level(Game(rows=["fuzzy wwwww"]))
    assert "repeated" not in second_level(Game(Rules(length=8)))  # most long words repeat a letter


@pytest.mark.parametrize(
    "answers, row, said",
    [
        ("crank", "crane ccccw", "Just one new letter is needed: a consonant."),
        ("crone", "crane ccwcc", "Just one new letter is needed: a vowel."),
        (
            "abbey abled",
            "abled ccwcw",
            "Just one new letter is needed. Watch for a repeated letter.",
        ),
        ("caner", "crane cmmmm", "You have found every letter that you need."),
        ("moist", "crane wwwww", "Try the letter I."),
        ("giver river", "diver wcccc", "At most one new letter is needed."),
    ],
)
def test_no_word_is_completed(answers, row, said):
    assert second_level(game_of(answers, row)) == said


def test_the_last_word_is_the_guess_even_when_no_turn_is_left():
    assert Solver("optimal").hint(game_of("crank", "crane ccccw", turns=1), 3) == "Try CRANK."


@pytest.mark.slow
@pytest.mark.parametrize(
    "by, rows, said",
    [
        (
            "search",
            rows_of(["lolly", "xylem"], "xylyl"),
            "XYLYL. It is little known, but no better known word is left.",
        ),
        (
            "optimal",
            ["salet wwwww"],
            r"It is little known, but it splits the \d+ words into \d+ groups.",
        ),
    ],
)
def test_a_little_known_guess_says_why(by, rows, said):
    assert re.search(said, Solver(by).hint(Game(rows=rows), 3))


@pytest.mark.parametrize(
    "word", ["words", "word", "left", "board", "letter", "start", "try", "the"]
)
def test_a_word_of_the_sentence_is_not_named_by_accident(word):
    game = Game(Rules([word, word[0] + "z" * (len(word) - 1)], boards=2))
    said = f"{Solver().hint(game)} {second_level(game)}"
    assert not {word, word + "s"} & words_in(said)


def every_sentence():
    for new in [""], ["a"], ["b"], ["y"], ["", "a"], ["a", "ab"]:
        yield hints._about_missing(list(map(set, new)))
    for some, total in (1, 1), (2, 2), (3, 5), (5, 5):
        yield hints._about_repeats(some, total)
        for place in 0, 2, 4:
            yield hints._about_run("r", place, 5, some, total)
    yield from hints._doubts(Game(rows=BABKA), {1: ["kappa"]}, "That is for")
    for turns in 2, 6:
        game = game_of("fight light night", "sight wcccc", turns=turns)
        yield from hints._nudge(game, game.candidates_by_board, Solver().best)
    yield from hints._nudge(Game(), Game().candidates_by_board, Solver().best)


def test_each_sentence_has_a_wording_that_is_safe_at_any_length():
    for wordings in every_sentence():
        risky = []
        for wording in wordings:
            words = words_in(wording)
            risky.append({len(form) for word in words for form in (word, word.removesuffix("s"))})
        assert not set(range(SHORTEST, LONGEST + 1)).intersection(*risky), wordings


def check_sentences(said, left, tried, turns_left):
    """Holds each sentence of levels 1 and 2 to the words that a brute force leaves."""
    new = [set(word) - tried for word in left]
    named = set("".join(re.findall(r"\b[A-Z]{1,2}\b(?!/)", said.replace("A/E/I/O/U", ""))).lower())
    assert words_in(said).isdisjoint(left)
    assert not [lacking for lacking in new if lacking and lacking <= named]
    assert int(said.split()[0]) == len(left)

    for letters in re.findall(r"(?:Try the letters?|Consider) ([^.]*)", said):
        wanted = set(re.findall(r"[A-Z]", letters.replace("and", "")))
        wanted = {letter.lower() for letter in wanted}
        assert wanted <= set().union(*new)
        assert turns_left > 1 or any(wanted <= lacking for lacking in new)
    traits = {
        r"have a repeated letter": lambda word: len(set(word)) < len(word),
        r"start with ([A-Z]+)": str.startswith,
        r"end in ([A-Z]+)": str.endswith,
        r"have ([A-Z]) in place (\d)": lambda word, letter, place: word[int(place) - 1] == letter,
    }
    for trait, holds in traits.items():
        for some, total, *parts in re.findall(
            rf"(?:(\d+) of the |All |Both)(\d*) words {trait}", said
        ):
            count = sum(holds(word, *map(str.lower, parts)) for word in left)
            assert (int(some or total or 2), int(total or 2)) == (count, len(left))
    claims = {
        "at once": turns_left > 1,
        "only one place": sum(len(set(place)) > 1 for place in zip(*left, strict=True)) == 1,
        "Just one new": all(len(lacking) == 1 for lacking in new),
        "At most one": all(len(lacking) <= 1 for lacking in new),
        "a vowel": set().union(*new) <= set("aeiou"),
        "a consonant": set().union(*new).isdisjoint("aeiouy"),
        "every letter": not any(new),
        "Watch for a repeated": len(set(left[0])) < len(left[0]),
    }
    assert [claim for claim, is_true in claims.items() if claim in said and not is_true] == []


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("length", [4, 5, 6, 7, 8])
def test_every_sentence_agrees_with_a_brute_force(mode, length):
    draw = random.Random(f"{mode} {length}")
    rules = Rules(mode=mode, length=length)
    solver = Solver()
    for _ in range(GAMES):
        answer = draw.choice(rules.answers)
        left = list(rules.answers)
        game = Game(rules)
        while not game.is_over:
            is_careless = mode == "normal" and draw.random() < 0.4
            guess = draw.choice(rules.answers if is_careless else left)
            game = game.after(guess, score(guess, answer))
            left = [word for word in left if score(guess, word) == score(guess, answer)]
            if not game.is_over:
                said = f"{solver.hint(game)} {solver.hint(game, 2)}"
                tried = set("".join(guess for guess, _ in game.rows))
                check_sentences(said, left, tried, rules.turns - len(game.rows))


@pytest.mark.parametrize(
    "rules, guesses, answer",
    [
        ({"mode": "hard"}, "risky paddy yummy lofty honey", "covey"),
        ({"length": 4}, "dear snub gape hove else", "mate"),
        ({"lang": "de"}, "ruder arsen", "orten"),
    ],
)
def test_among_few_words_the_letters_are_of_the_next_hint(rules, guesses, answer):
    game = Game(Rules(**rules), rows_of(guesses.split(), answer))
    named = re.findall(r"\b[A-Z]\b", second_level(game).partition(".")[0])
    assert set(named) <= set(Solver().best(game).upper())


@pytest.mark.parametrize("answers", [None, "classic"])
def test_a_widened_list_leads_to_the_word_that_people_know(answers):
    word = "panda" if answers else "metre"
    guesses = ["trace", "solid", "dandy"] if answers else ["raise", "trope"]
    game = Game(Rules(answers), rows_of(guesses, word))
    assert game.notes
    assert Solver().hint(game, 3) == f"Try {word.upper()}."
