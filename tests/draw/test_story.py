"""A review's sentences, held to a plain brute force.

WORDLE_TEST_TIMES=N plays N times as many random games.
"""

import os
import random
import re
from datetime import date
from functools import cache

import pytest
from brute_force import Puzzle, allows, family_lists, small_lists, tangled_lists, uneven_odds
from support import bundled, partition, rows_of, score

from wordletools import Game, Rules, Solver
from wordletools import past as past_of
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
        "3299 words in 150 groups, 12 left Left: bread break dread ",
        "The solver's choice too. Left: break. Less likely: bream.",
        "BREAD ccccw skill 0, luck 50 2 words in 1 group, 2 left",
        "DREAM wcccw skill 20, luck 50 2 words in 2 groups, 1 left",
        "The solver's BREAK saves 0.8 of a turn: it wins 80% of games at once.",
        "DREAM could not win: TUBED had shown that the answer must contain 'b'.",
        "The solver's BREAK saves a whole turn. GREAT could not win",
        "6. BREAK ccccc skill 99, luck 50 Solved in 6 guesses",
        "The solver would have taken 3: CRANE, TUBED, BREAK.",
    ):
        assert sentence in said


def test_a_lost_game_names_its_trap():
    said = told(ATCH, "watch", is_told=True)
    assert "saves 0.5 of a turn" in said.partition("4. LATCH")[2]
    risk = "AMPLE wins 100% of games, and yours 67%. The trap includes patch and watch."
    assert risk in said.partition("5. MATCH")[2]
    assert "Not solved in 6 guesses" in said and "The answer was WATCH." in said
    assert "People would take about" in said


def test_an_open_game_has_no_known_answer():
    said = told("crane", "round")
    assert "Still open after 1 guess" in said and "If the answer is " in said
    assert "People" not in said


def test_a_win_after_the_last_turn():
    assert "1 more than the game allows" in told("light might night", answers=IGHT, turns=2)


@pytest.mark.slow
def test_only_a_poor_opener_is_news():
    for opener in "crane", "raise", "adieu":
        assert lines_of(f"{opener} fight")[1].startswith("2. FIGHT")
    said = told("fuzzy raker")
    assert re.search(r"saves about 0\.\d+ of a turn", said)
    assert "The solver would have lost: CRANE, " in said


@pytest.mark.slow
def test_the_last_word_is_only_likely_unless_the_list_was_named():
    said = told("slate crony madam babka")
    assert "KAPPA is the only likely word, but 11 rarer ones fit. Rarer: babka bagua " in said
    assert "Rarer:" not in told("slate crony madam kappa")
    said = told("slate crony madam kappa", answers="likely")
    assert "Left: kappa." in said and "rarer" not in said


def test_the_past_is_told_where_it_explains_the_odds():
    past = past_of(date(2024, 3, 20))
    assert "Left: messy besom. Used before: pesky." in told("slate resin messy", past=past)
    assert "PESKY had been used before." in told("slate resin pesky messy", past=past)
    assert "%, as the word had been used before." in told("slate resin pesky", past=past)
    assert "before" not in told("slate resin pesky messy")


@pytest.mark.parametrize("count, is_listed", [(20, True), (21, False)])
def test_up_to_twenty_words_are_named(count, is_listed):
    words = [*partition(bundled("classic"), "fuzzy")["wwwww"][:count], "fuzzy"]
    said = told("fuzzy", words[0], answers=words)
    assert all(word in said for word in words[:count]) == is_listed


def test_chances_near_none_and_all_are_not_rounded_to_them():
    odds = {"light": 1, "night": 9999}
    assert "a chance of 0.01%." in told("light", odds=odds)
    assert "a chance of 99.99%." in told("night", odds=odds)
    odds = {"light": 998, "might": 1, "night": 1}
    assert "and yours 99.9%." in told("light", odds=odds, guesses=["lemon"], turns=2)


def test_an_answer_outside_the_list():
    lists = {"answers": ["light", "might"], "guesses": ["night", "eight", "crane"]}
    said = told("crane light might eight", **lists)
    assert "No word on the list gives this reply. Left: eight." in said
    assert "Your word was not on the list" in told("light night", **lists)


def test_an_offensive_word_that_is_no_answer_is_counted_but_not_named():
    said = told("ditch", "pitch", answers=["crane"], guesses=["ditch", "pitch", "bitch"])
    assert "Left: pitch." in said and "bitch" not in said


@pytest.mark.parametrize("words", ["crane tubed dream break", "crane tired fixer hiker"])
def test_four_turns_fit_a_screen_with_the_meaning_and_the_streak(words):
    lines = lines_of(words)
    assert len(lines) <= 13 and max(map(len, lines)) < 80


def test_a_narrow_terminal_gets_every_figure():
    found = SOLVER.explain(Game(rows=rows_of(["crane", "tired", "hiker"], "hiker")))
    lines = story(found, Style(width=40))
    assert max(map(len, lines)) < 40 and "150 groups, 197 left" in " ".join(lines)


# Random games. Each number and each comparison is read back from the text.


def weigh(rules, words):
    return sum(rules.all_odds.get(word, 1) for word in words)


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


def check_chance(percent, chance):
    assert is_near(percent, 100 * chance)


def check_counts(text, rules, words, left, turn):
    groups = partition(words, turn.guess)
    found = re.search(r"(\d+) words in (\d+) groups?(?:, (\d+) left)?", text)
    if len(words) > 1:
        after = None if turn.pattern == "c" * rules.length else str(len(left))
        assert found.groups() == (str(len(words)), str(len(groups)), after)
    assert "choice too" not in text or turn.guess == turn.best
    if "could not win" in text or "it is not on the list" in text:
        assert turn.guess not in words
    assert "had been used" not in text or turn.guess in rules.past


def check_reason(text, rules, words, turn):
    """The figure that is given for the solver's guess is true, and better than the player's."""
    whole = weigh(rules, words)
    ours, theirs = (partition(words, guess).values() for guess in (turn.guess, turn.best))
    for chance in re.findall(r"wins ([\d.]+)% of games at once", text):
        check_chance(chance, weigh(rules, [turn.best]) / whole)
        assert turn.best in words
        assert turn.guess not in words or weigh(rules, [turn.guess]) < weigh(rules, [turn.best])
    for count in re.findall(r"it makes (\d+) groups", text):
        assert int(count) == len(theirs) > len(ours)
        assert max(map(len, theirs)) <= max(map(len, ours))
    for percents in re.findall(r"win (\d+)% of games by the next turn, and yours (\d+)%", text):
        assert int(percents[0]) > int(percents[1])
        for percent, groups in zip(percents, (theirs, ours), strict=True):
            won = sum(max(weigh(rules, [word]) for word in group) for group in groups)
            assert is_near(percent, 100 * won / whole)


def check_reply(text, rules, words, left, turn):
    groups = partition(words, turn.guess)
    chances = {shown: weigh(rules, group) / weigh(rules, words) for shown, group in groups.items()}
    sizes = {shown: len(set(group) - {turn.guess}) for shown, group in groups.items()}
    size = len(set(left) - {turn.guess})
    worse = sum(chance for shown, chance in chances.items() if sizes[shown] > size)
    equal = sum(chance for shown, chance in chances.items() if sizes[shown] == size)
    assert turn.luck == min(99, int(100 * worse + 50 * equal + 1e-7))

    is_unlisted = bool(re.search(r"No word on the list|word was not on", text))
    assert is_unlisted == (turn.pattern not in groups)
    named = " ".join(re.findall(r"(?:Left|Less likely|Used before): (.*?)\.", text)).split()
    assert not named or sorted(named) == sorted(left)
    for used in re.findall(r"Used before: (.*?)\.", text):
        assert rules.past.issuperset(used.split())
    for word in re.findall(r"(\w+) is the only likely word", text):
        assert left == [word.lower()]
    for chance in re.findall(r"You won with a chance of ([\d.]+)%", text):
        check_chance(chance, chances[turn.pattern])


def check_comparison(text, ours, theirs, is_last_turn):
    (lost, mean), (best_lost, best_mean) = ours, theirs
    delay = 0 if is_last_turn else round(mean - best_mean, 9)
    skill = int(re.search(r"skill (\d+)", text)[1])
    cost = delay + 3 * (lost - best_lost)
    assert abs(skill - 99 * (1 - min(1, max(0, cost)))) <= 0.5 + 1e-6
    if text.startswith("1.") and skill >= 70 and lost == best_lost:
        assert "solver" not in text
        return
    chances = re.search(r"wins ([\d.]+)% of games, and yours ([\d.]+)%", text)
    assert bool(chances) == (lost != best_lost)
    assert ("The trap" in text) == (lost > best_lost and not is_last_turn)
    if chances:
        assert is_near(chances[1], 100 * (1 - best_lost)) and is_near(chances[2], 100 * (1 - lost))
    assert ("Even quicker" in text) == (delay < 0 and not chances)
    assert ("As good as" in text) == (delay == 0 and not chances)
    assert ("About as good" in text) == (0 < delay < 0.01 and not chances)
    savings = re.findall(r"saves ([\d.]+|a whole) ", text)
    assert len(savings) == (delay >= 0.01)
    for saving in savings:
        assert abs(float(saving.replace("a whole", "1")) - delay) <= 0.005 + 1e-6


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


def check_game(solver, game, answer, prospect=None):
    rules = game.rules
    turns = solver.review(game)
    lines = story(solver.explain(game, answer), Style())
    body, ending = re.split(r"\n(?=Solved|Not solved)", "\n".join(lines))
    paragraphs = re.split(r"\n(?=\d)", body)
    left = left_after(rules, [])
    for played, (turn, paragraph) in enumerate(zip(turns, paragraphs, strict=True)):
        text = " ".join(paragraph.split())
        words = left
        left = partition(words, turn.guess).get(turn.pattern)
        left = left or left_after(rules, game.rows[: played + 1])
        assert (turn.before, turn.after) == (len(words), len(left))
        check_counts(text, rules, words, left, turn)
        check_reason(text, rules, words, turn)
        check_reply(text, rules, words, left, turn)
        is_unlisted_win = turn.guess == answer and answer not in words
        if prospect and turn.guess != turn.best:
            judged = {*words, answer} if is_unlisted_win else words
            pair = [prospect(word, judged, game.rows[:played]) for word in (turn.guess, turn.best)]
            check_comparison(text, *pair, is_last_turn=played + 1 == rules.turns)
    check_ending(" ".join(ending.split()), solver, game, answer, turns)


def small_rules(seed, mode, lists):
    answers, guesses = lists(seed)
    odds = uneven_odds(answers, seed) if seed % 2 else None
    turns = random.Random(seed).randint(2, 5)
    past = answers[::2] if seed % 3 == 0 else ()
    return Rules(None if odds else answers, guesses, odds=odds, past=past, mode=mode, turns=turns)


@pytest.mark.slow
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


@pytest.mark.slow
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
