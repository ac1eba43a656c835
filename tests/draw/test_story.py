"""A review's sentences, held to a plain brute force.

WORDLE_TEST_TIMES=N plays N times as many random games.
"""

import os
import random
import re
from functools import cache

import pytest
from brute_force import Puzzle, allows, family_lists, small_lists, tangled_lists, uneven_odds
from support import bundled, partition, rows_of, score

from wordletools import Game, Rules, Solver
from wordletools import words as words_of
from wordletools.draw.story import story
from wordletools.draw.style import Style

SOLVER = Solver()
MODES = ("normal", "hard", "strict")
TIMES = int(os.environ.get("WORDLE_TEST_TIMES", "1"))
IGHT = ["light", "might", "night"]
ATCH = "crane batch hatch latch match patch"


def lines_of(words, answer=None, is_told=False, **rules):
    guesses = words.split()
    game = Game(Rules(**rules), rows_of(guesses, answer or guesses[-1]))
    return story(SOLVER.explain(game, answer if is_told else None), Style())


def told(*args, **kwargs):
    """The review of bare words, or of guesses at an answer, as one line."""
    return " ".join(" ".join(lines_of(*args, **kwargs)).split())


def test_every_number_of_a_wasted_turn_is_explained():
    said = told("crane tubed bread dream great break")
    for sentence in (
        "A kind reply left 12 words: bread, break, dread,",
        "An unkind reply left 2 words: break and, less likely, bream.",
        "BREAD ccccw skill 0, luck 50 It could not tell the 2 words apart.",
        "and saves a whole turn on average.",
        "DREAM wcccw skill 20, luck 50 It split 2 words into 2 groups of one.",
        "BREAK has an 80% chance of winning at once and saves 0.8 of a turn on average.",
        "DREAM could not win: TUBED had shown that the answer must contain 'b'.",
        "The likeliest reply left 1 word: break.",
        "BREAK was the only word left on the list, so this cost a whole turn.",
        "It was the only word left, and you found it.",
        "Solved in 6 guesses",
        "The guess to learn from is BREAD.",
        "The solver would have taken 3: CRANE, TUBED, BREAK.",
        "; you took 6.",
    ):
        assert sentence in said


def test_a_lost_game():
    said = told(ATCH, "watch", is_told=True)
    assert "saves 0.5 of a turn" in said.partition("4. LATCH")[2]
    assert (
        "Yours gave up a sure win: the chance of winning fell to 67%."
        in said.partition("5. MATCH")[2]
    )
    assert "6. PATCH wcccc skill 99, luck 25 This was the last turn, with 2 words left." in said
    assert "Not solved in 6 guesses" in said and "The answer was WATCH." in said
    assert "People would take about" in said and "you took" not in said


def test_the_lesson_is_the_guess_that_risked_the_win():
    said = told("crane fuzzy", "light", answers=["light"], guesses=["crane", "fuzzy"], turns=2)
    assert said.count("skill 0,") == 2 and "The guess to learn from is FUZZY." in said


def test_an_open_game_has_no_known_answer():
    said = told("crane", "round")
    assert "Still open after 1 guess" in said and "If the answer is " in said
    assert "Every guess was sound." in said and "People" not in said


def test_a_win_after_the_last_turn():
    assert "1 more than the game allows" in told("light might night", answers=IGHT, turns=2)


def test_an_opener_is_an_estimate_and_the_solver_can_lose():
    said = told("raise raker")
    assert re.search(r"saves about 0\.0\d of a turn", said)
    assert "The solver would have lost: CRANE, " in said
    assert "Yours is about as quick" in told("tarse", "hiker")


def test_a_lucky_win_is_a_gamble():
    said = told("crane tired hiker")
    assert "with a 1 in 61 chance as one of the less likely words." in said
    assert "HIKER was a gamble that paid off" in said


@pytest.mark.parametrize("count, is_listed", [(20, True), (21, False)])
def test_up_to_twenty_words_are_named(count, is_listed):
    words = [*partition(bundled("classic"), "fuzzy")["wwwww"][:count], "fuzzy"]
    said = told("fuzzy", words[0], answers=words)
    assert all(word in said for word in words[:count]) == is_listed


def test_chances_near_none_and_all_are_not_rounded_to_them():
    odds = {"light": 1, "night": 1e90}
    assert "one chance in a million" in told("light", odds=odds)
    assert "a chance of over 99%" in told("night", odds=odds)
    odds = {"light": 998, "might": 1, "night": 1}
    assert "fell to 99.9%." in told("light", odds=odds, guesses=["lemon"], turns=2)


def test_an_answer_outside_the_list():
    lists = {"answers": ["light", "might"], "guesses": ["night", "eight", "crane"]}
    said = told("crane light might eight", **lists)
    assert "No word on the list gives this reply, which left 1 word: eight." in said
    said = told("light night", **lists)
    assert "left 1 word: might. Legal, but not on the list: night, eight." in said
    assert "It was the answer, though not on the list" in said
    assert "Legal, but" not in told("light might", **lists)


def test_an_offensive_word_that_is_no_answer_is_counted_but_not_named():
    said = told("ditch", "pitch", answers=["crane"], guesses=["ditch", "pitch", "bitch"])
    assert "left 2 words, such as pitch." in said


@pytest.mark.parametrize("words", ["crane tubed dream break", "crane tired fixer hiker"])
def test_four_turns_fit_a_screen_with_the_meaning_and_the_key_comes_last(words):
    lines = lines_of(words)
    assert len(lines) <= 22 and max(map(len, lines)) < 80
    assert lines[0].startswith("1. CRANE") and lines[-1].startswith("Skill is 99")


# Random games. Each number and each comparison is read back from the text.


def weigh(rules, words):
    return sum(rules.odds.get(word, 1) for word in words)


def left_after(rules, rows):
    for pool in rules.answers, rules.guesses:
        words = [word for word in pool if all(score(guess, word) == shown for guess, shown in rows)]
        if words:
            return words
    raise AssertionError("no word fits")


def random_game(draw, rules):
    """A player who mostly guesses a word that fits, against an answer that is mostly listed."""
    answer = draw.choice(rules.answers if draw.random() < 0.9 else rules.guesses)
    rows = []
    while len(rows) < rules.turns and (not rows or rows[-1][0] != answer):
        others = draw.sample(rules.guesses, min(200, len(rules.guesses)))
        legal = [word for word in others if all(allows(rules.mode, word, *row) for row in rows)]
        fitting = Game(rules, rows).candidates
        guess = draw.choice(legal if legal and draw.random() < 0.3 else fitting)
        rows.append((guess, score(guess, answer)))
    return Game(rules, rows), answer


def perfect_play(rules):
    """A function for the share lost and the mean guesses, with perfect play after a guess."""
    puzzle = Puzzle(rules.answers, rules.guesses, rules.mode)

    def after(guess, words, legal, turns):
        parts = puzzle.replies(words, guess)
        later = [best(part, legal & allowed, max(0, turns - 1)) for part, allowed in parts]
        lost = sum(lost for lost, _ in later) if turns else weigh(rules, words)
        return lost, weigh(rules, words) + sum(total for _, total in later)

    @cache
    def best(words, legal, turns):
        useful = [word for word in legal if word in words or len(puzzle.replies(words, word)) > 1]
        return min(after(word, words, legal, turns) for word in useful)

    def prospect(guess, words, rows):
        legal = puzzle.guesses.intersection(*(puzzle.allowed(*row) for row in rows))
        totals = after(guess, frozenset(words), legal, rules.turns - len(rows))
        return [total / weigh(rules, words) for total in totals]

    return prospect


def is_near(text, value):
    """Whether a number in the text is the value, to as many decimals as it has."""
    decimals = len(text.partition(".")[2])
    return abs(float(text) - value) <= 0.5 / 10**decimals + 1e-6


def check_chance(text, chance):
    if odds := re.match(r"a 1 in (\d+) chance", text):
        assert is_near(odds[1], 1 / chance)
    elif text.startswith("a chance of over 99%"):
        assert chance > 0.99
    else:
        assert is_near(re.match(r"an? (\d+)% chance", text)[1], 100 * chance)


def check_groups(text, rules, words, turn):
    shapes = []
    for lead, guess in (r"split \d+ words into", turn.guess), ("makes", turn.best):
        sizes = [len(group) for group in partition(words, guess).values()]
        shapes.append((len(sizes), max(sizes)))
        found = re.findall(rf"{lead} (\d+) (?:groups? )?(?:of one|\(largest (\d+))", text)
        assert len(found) == len(re.findall(rf"{lead} \d", text))
        assert all((int(groups), int(largest or 1)) == shapes[-1] for groups, largest in found)
    if "makes as many" in text:
        assert shapes[0] == shapes[1]
    for count in re.findall(r"(?:split|tell the|turn, with) (\d+) word", text):
        assert int(count) == len(words)
    if "could not tell" in text:
        assert len(partition(words, turn.guess)) == 1
    if re.search("only word left", text):
        assert words == [turn.best]
    assert bool(re.search(r"choice too|played it too|you found it", text)) == (
        turn.guess == turn.best
    )
    for chance in re.findall(r"has (.*) of winning at once", text):
        check_chance(chance, weigh(rules, [turn.best]) / weigh(rules, words))
    if "could not win" in text or "it is not on the list" in text:
        assert turn.guess not in words


def check_reply(text, rules, words, left, turn):
    groups = partition(words, turn.guess)
    chances = {shown: weigh(rules, group) / weigh(rules, words) for shown, group in groups.items()}
    sizes = {shown: len(set(group) - {turn.guess}) for shown, group in groups.items()}
    size = len(set(left) - {turn.guess})
    worse = sum(chance for shown, chance in chances.items() if sizes[shown] > size)
    equal = sum(chance for shown, chance in chances.items() if sizes[shown] == size)
    assert turn.luck == min(99, int(100 * worse + 50 * equal + 1e-7))

    assert bool(re.search(r"No word on the list|though not on", text)) == (
        turn.pattern not in groups
    )
    for count, names in re.findall(r"left (\d+) words?(?:: (.*?)\.)?", text):
        assert int(count) == len(left)
        named = names.replace(" and, less likely,", ",").split(", ")
        assert not names or sorted(named) == sorted(left)
    if "A kind reply" in text:
        assert size < max(sizes.values()) and turn.luck > 50
    if "An unkind reply" in text:
        assert size > min(sizes.values()) and turn.luck < 50
    if "The likeliest reply" in text:
        assert chances[turn.pattern] == max(chances.values())
    for chance in re.findall(r"It was the answer, with (.*)", text):
        check_chance(chance, chances[turn.pattern])
    for kind in re.findall(r"one of the (.*) words", text):
        assert (kind == "likelier") == (chances[turn.pattern] * len(words) > 1)


def check_comparison(text, ours, theirs, is_last_turn):
    (lost, mean), (best_lost, best_mean) = ours, theirs
    cost = round(mean - best_mean, 9)
    assert ("gave up a sure win" in text) == (lost > best_lost == 0)
    assert ("cut the chance" in text) == (lost > best_lost > 0)
    assert ("is safer" in text) == (lost < best_lost)
    for percent in re.findall(r"(?:it wins|% to|fell to) ([\d.]+)%", text):
        assert is_near(percent, 100 * (1 - lost))
    for percent in re.findall(r"(?:from|against) ([\d.]+)%", text):
        assert is_near(percent, 100 * (1 - best_lost))
    if lost != best_lost or is_last_turn:
        assert "on average" not in text
        return
    assert ("even quicker" in text) == (cost < 0)
    assert ("just as quick" in text) == (cost == 0)
    assert ("saves under 0.01" in text) == (0 < cost < 0.01)
    if cost >= 0.01:
        [saving] = re.findall(r"(?:saves|cost) ([\d.]+|a whole) ", text)
        assert abs(float(saving.replace("a whole", "1")) - cost) <= 0.005 + 1e-6


def check_ending(text, solver, game, answer, turns):
    played = []
    while len(played) < game.rules.turns and answer not in played:
        played.append(solver.best(Game(game.rules, rows_of(played, answer))))
    fate = f"taken {len(played)}" if answer in played else "lost"
    assert f"The solver would have {fate}: {', '.join(played).upper()}." in text
    assert text.startswith(f"{'Solved' if game.is_won else 'Not solved'} in {len(turns)} guess")
    skill, luck = re.search(r"with skill (\d+) and luck (\d+)", text).groups()
    assert is_near(skill, sum(turn.skill for turn in turns) / len(turns))
    assert is_near(luck, sum(turn.luck for turn in turns) / len(turns))
    assert ("Every guess was sound" in text) == all(turn.skill >= 90 for turn in turns)


def check_game(solver, game, answer, prospect=None):
    rules = game.rules
    turns = solver.review(game)
    body, ending = "\n".join(story(solver.explain(game, answer), Style())).split("\n\n")
    _, *paragraphs = re.split(r"(?m)^\d+\. .*\n", body)
    left = left_after(rules, [])
    for played, (turn, paragraph) in enumerate(zip(turns, paragraphs, strict=True)):
        text = " ".join(paragraph.split())
        words = left
        left = partition(words, turn.guess).get(turn.pattern)
        left = left or left_after(rules, game.rows[: played + 1])
        assert (turn.before, turn.after) == (len(words), len(left))
        check_groups(text, rules, words, turn)
        check_reply(text, rules, words, left, turn)
        is_unlisted_win = turn.guess == answer and answer not in words
        if prospect and turn.guess != turn.best and not (is_unlisted_win and len(words) == 1):
            judged = {*words, answer} if is_unlisted_win else words
            pair = [prospect(word, judged, game.rows[:played]) for word in (turn.guess, turn.best)]
            check_comparison(text, *pair, is_last_turn=played + 1 == rules.turns)
    check_ending(" ".join(ending.split()), solver, game, answer, turns)


def small_rules(seed, mode, lists):
    answers, guesses = lists(seed)
    odds = uneven_odds(answers, seed) if seed % 2 else None
    turns = random.Random(seed).randint(2, 5)
    return Rules(None if odds else answers, guesses, odds=odds, mode=mode, turns=turns)


@pytest.mark.parametrize(
    "lists, games", [(small_lists, 60), (tangled_lists, 10), (family_lists, 60)]
)
@pytest.mark.parametrize("mode", MODES)
def test_small_games_agree_with_perfect_play(mode, lists, games):
    for seed in range(games * TIMES // 5):
        rules = small_rules(seed, mode, lists)
        prospect = perfect_play(rules)
        draw = random.Random(seed)
        for _ in range(5):
            check_game(SOLVER, *random_game(draw, rules), prospect)


@pytest.mark.parametrize("lists", [small_lists, family_lists])
@pytest.mark.parametrize("mode", MODES)
def test_a_risk_scores_below_every_guess_that_takes_none(mode, lists):
    for seed in range(10 * TIMES):
        rules = small_rules(seed, mode, lists)
        prospect = perfect_play(rules)
        lost = {word: prospect(word, rules.answers, [])[0] for word in rules.guesses}
        safe, risky = [99], [-1]
        for word in rules.guesses:
            [turn] = SOLVER.review(Game(rules, rows_of([word], rules.answers[0])))
            (risky if lost[word] > min(lost.values()) else safe).append(turn.skill)
        assert max(risky) < min(safe), seed


@pytest.mark.parametrize("length", [4, 5, 6, 7, 8])
@pytest.mark.parametrize("mode", MODES)
def test_real_games_agree_with_plain_scoring(mode, length):
    draw = random.Random(f"{mode} {length}")
    rules = Rules(mode=mode)
    if length != 5:  # finding the opener of a whole list would take most of the time
        answers = draw.sample(words_of("classic", length=length), 80)
        rules = Rules(answers, draw.sample(words_of("all", length=length), 300), mode=mode)
    for _ in range((1 if length == 5 else 8) * TIMES):
        check_game(SOLVER, *random_game(draw, rules))
