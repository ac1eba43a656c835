"""wordle-review --explain: a key, a paragraph for each turn, a verdict and the solver's game."""

from math import fsum, isclose
from typing import Any

from wordletools.coach.review import TOP, Account, Explanation, Split, Turn, explain
from wordletools.draw.style import Style
from wordletools.formats.word import capitals
from wordletools.game.game import Game
from wordletools.game.rules import Rules
from wordletools.terms import is_win
from wordletools.wording import counted, paragraph

WIDEST = 76  # columns; longer lines are hard to read
INDENT = "   "
KEY = (
    "A guess splits the possible answers into groups, one for each reply of colours; many small "
    "groups are best. Skill is 99 for a guess as good as the solver's, and 0 for one that costs a "
    "whole turn. Luck runs from 0 to 99, and 50 is average."
)


def story(solver: Any, game: Game, is_bare: bool, style: Style) -> list[str]:
    """The lines that explain a game."""
    answer = None
    if is_bare and len(game.rows) == game.rules.turns + 1:  # a loss, and then its answer
        answer, _ = game.rows[-1]
        game = Game(game.rules, game.rows[:-1])
    found = explain(solver._player(game), game, solver.best, answer)

    width = min(WIDEST, style.width - 1)
    lines = paragraph(KEY, width)
    for number, account in enumerate(found.accounts, 1):
        lines += ["", _heading(number, account.turn, style)]
        is_final = number == game.rules.turns
        for text in about_turn(account, game.rules, is_final):
            lines += paragraph(text, width, INDENT)
    lines.append("")
    lines += paragraph(summary(found, game.rules.turns), width)
    lines += paragraph(solvers_game(found), width)
    return lines


def _heading(number: int, turn: Turn, style: Style) -> str:
    row = f"{capitals(turn.guess)} {turn.pattern}"
    if style.color:
        tiles = zip(turn.guess, turn.pattern, strict=True)
        row = "".join(style.fill(f" {capitals(letter)} ", mark) for letter, mark in tiles)
    return f"{number}. {row}  skill {turn.skill}, luck {turn.luck}"


# One turn of a review, in sentences: the guess, the solver's guess, and the reply.
#
# The sentences of a paragraph have no full stop until `_paragraph` joins them.

LISTED = 20  # words left that are worth naming
SOUND = 90  # skill from which a guess needs no excuse
LUCKY = 65
UNLUCKY = 35
FAIR_CHANCE = 0.1  # a smaller one is told as "1 in 30", and is seldom why a guess is good
SLIMMEST_CHANCE = 1e-6


def about_turn(account: Account, rules: Rules, is_final: bool) -> list[str]:
    """The paragraphs that explain a turn, which may be the last that the game allows."""
    if not account.reply_chance:
        return _about_surprise(account, is_final)
    choice = _about_guesses(account)
    if len(account.candidates) > 1 and account.played.word != account.best.word:
        choice[-1] += _edge(account)
        choice.append(_cost(account.turn, is_final))
    choice += _why_it_could_not_win(account, rules)
    if is_win(account.turn.pattern):
        return [_paragraph(choice), *_about_win(account)]
    return [_paragraph(choice), _left(account)]


def fortune(luck: float) -> str:
    """What a reply was, or replies were, with this luck."""
    if luck >= LUCKY:
        return "kind"
    if luck <= UNLUCKY:
        return "unkind"
    return "about average"


def _paragraph(sentences: list[str]) -> str:
    return " ".join(f"{sentence}." for sentence in sentences)


def _about_surprise(account: Account, is_final: bool) -> list[str]:
    """A turn that showed the answer to be outside the solver's list."""
    turn = account.turn
    words = counted(account.judged_among, "word")
    surprise = ["No word on the solver's list gives this reply"]
    if is_win(turn.pattern):
        surprise = ["It was the answer, though it is not on the solver's list"]
    surprise.append(f"So this turn is judged on a wider list, of which {words} fitted")
    if turn.guess != turn.best:
        surprise.append(_cost(turn, is_final))
    paragraphs = [_paragraph(_about_guesses(account)), _paragraph(surprise)]
    if is_win(turn.pattern):
        return paragraphs
    return [*paragraphs, _left(account)]


def _about_guesses(account: Account) -> list[str]:
    """How the player's guess splits the words, and then how the solver's does."""
    played = account.played
    guess = capitals(played.word)
    best = capitals(account.best.word)
    if account.candidates == [played.word] and is_win(account.turn.pattern):
        return [f"{guess} was the only word left, and you found it"]
    if len(account.candidates) == 1:
        return [f"The solver had only {best} left, and would have played it"]

    words = counted(len(account.candidates), "word")
    split = f"{guess} split the {words} into {_groups(played)}"
    if played.groups == 1:
        split = f"{guess} kept the {words} in 1 group, so it could not tell them apart"
    if played.word == account.best.word:
        return [split, "The solver would have played it too"]
    return [split, f"The solver's {best} makes {_groups(account.best)}"]


def _groups(split: Split) -> str:
    groups = counted(split.groups, "group")
    if split.largest == 1:
        return f"{groups} of one"
    return f"{groups}, the largest with {split.largest} words"


def _edge(account: Account) -> str:
    """A clause on what makes the solver's guess better, where its groups alone do not show it."""
    played = account.played
    best = account.best
    if account.turn.skill == TOP:
        return ""
    looks_no_better = best.groups <= played.groups and best.largest >= played.largest
    if best.chance > played.chance and best.chance >= FAIR_CHANCE:
        return f", and had {_chance(best.chance)} of winning at once"
    if looks_no_better:
        return ", but its groups are quicker to finish"
    return ""


def _cost(turn: Turn, is_final: bool) -> str:
    """The skill in other words."""
    if turn.skill == TOP:
        return "On average yours is at least as quick"
    saving = f"{round(1 - turn.skill / TOP, 2)} of a turn"
    if turn.skill == 0:
        saving = "a whole turn or more"
    elif turn.skill >= SOUND:
        saving = f"only {saving}"
    if is_final:
        return f"If play went on, {capitals(turn.best)} would save {saving} on average"
    return f"On average {capitals(turn.best)} saves {saving}"


def _why_it_could_not_win(account: Account, rules: Rules) -> list[str]:
    """Worth saying only where the solver's guess well might have."""
    if account.turn.skill >= SOUND or account.played.chance or account.best.chance < FAIR_CHANCE:
        return []
    guess = capitals(account.turn.guess)
    if account.misfit:
        (earlier, _), demand = account.misfit
        return [f"{guess} could not win: {capitals(earlier)} had shown that {demand}"]
    answers = "the usual answers" if "answers" not in rules.given else "the answers"
    return [f"{guess} fitted the clues, but it is not among {answers}"]


def _about_win(account: Account) -> list[str]:
    if len(account.candidates) == 1:
        return []
    chance = account.played.chance
    even_chance = 1 / len(account.candidates)
    win = f"It was the answer! It had {_chance(chance)}"
    if isclose(chance, even_chance):
        return [f"{win}."]
    kind = "likelier" if chance > even_chance else "less likely"
    return [f"{win}, not 1 in {len(account.candidates)}, as one of the {kind} words."]


def _left(account: Account) -> str:
    left = account.left
    text = f"{_reply(account)} left {counted(len(left.words), 'word')}"
    if len(left.words) > LISTED:
        return f"{text}."
    text += f": {', '.join(left.likely)}"
    if left.less_likely:
        text += f" and, less likely, {', '.join(left.less_likely)}"
    if 0 < len(account.unlikely) <= LISTED:
        text += f". Legal, but unlikely: {', '.join(account.unlikely)}"
    return f"{text}."


def _reply(account: Account) -> str:
    """The subject of a sentence, which accounts for the luck."""
    luck = account.turn.luck
    if not account.reply_chance:
        return "Of those, the reply"
    if account.played.groups == 1:
        return "The only possible reply"
    if luck >= LUCKY:
        return "A kind reply"
    if luck <= UNLUCKY:
        return "An unkind reply"
    if account.reply_chance > 1 / 2:
        return f"The expected reply, with {_chance(account.reply_chance)},"
    return "The reply"


def _chance(share: float) -> str:
    """'a 1 in 300 chance', 'an 80% chance'."""
    if share < SLIMMEST_CHANCE:
        return "less than one chance in a million"
    if share < FAIR_CHANCE:
        return f"a 1 in {1 / share:.0f} chance"
    percent = min(99, round(100 * share))
    starts_with_vowel = percent in (11, 18) or 80 <= percent <= 89
    article = "an" if starts_with_vowel else "a"
    return f"{article} {percent}% chance"


# The end of a review, in sentences: how the game went, and how the solver's would have.


def summary(found: Explanation, allowed: int) -> str:
    """The result, the mean skill and luck, and the guess to learn from."""
    turns = [account.turn for account in found.accounts]
    skill = round(fsum(turn.skill for turn in turns) / len(turns))
    luck = round(fsum(turn.luck for turn in turns) / len(turns))
    replies = "reply was" if len(turns) == 1 else "replies were"
    result = f"{_result(turns, allowed)}, with skill {skill} of {TOP}."
    return f"{result} The {replies} {fortune(luck)} (luck {luck}). {_lesson(turns)}"


def solvers_game(found: Explanation) -> str:
    answer = capitals(found.answer)
    words = ", ".join(map(capitals, found.solvers_game))
    game = f"would have taken {_guesses(len(found.solvers_game))}: {words}."
    if found.is_answer_known:
        return f"The solver {game}"
    return f"If the answer is {answer}, the solver {game}"


def _result(turns: list[Turn], allowed: int) -> str:
    guesses = _guesses(len(turns))
    is_won = is_win(turns[-1].pattern)
    if is_won and len(turns) <= allowed:
        return f"Solved in {guesses}"
    if is_won:
        return f"Solved in {guesses}, {len(turns) - allowed} more than the game allows"
    if len(turns) < allowed:
        return f"Still open after {guesses}"
    return f"Not solved in {guesses}"


def _lesson(turns: list[Turn]) -> str:
    weakest = min(turns, key=lambda turn: turn.skill)
    best = capitals(weakest.best)
    if weakest.skill >= SOUND:
        return "Every guess was sound."
    if is_win(weakest.pattern):
        gamble = f"{capitals(weakest.guess)} was a gamble that paid off"
        return f"{gamble}; on average {best} is quicker."
    return f"The costliest guess was {capitals(weakest.guess)}, where {best} was the better bet."


def _guesses(count: int) -> str:
    return counted(count, "guess", "guesses")
