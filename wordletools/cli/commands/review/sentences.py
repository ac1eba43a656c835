"""One turn of a review, in sentences: the guess, the solver's guess, and the reply.

The sentences of a paragraph have no full stop until `_paragraph` joins them.
"""

from math import isclose

from wordletools.formats.word import capitals
from wordletools.game.rules import Rules
from wordletools.solver.coaching.explanation import Account, Split
from wordletools.solver.coaching.review import TOP, Turn
from wordletools.terms import is_win
from wordletools.wording import counted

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
    answers = "the usual answers" if rules.given_answers is None else "the answers"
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
