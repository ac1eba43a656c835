"""One turn of a review, in sentences: the guess, the solver's guess, and the reply."""

from math import isclose

from wordletools.cli.display.prose import capitals
from wordletools.game.rules import Rules
from wordletools.solver.explanation import Account, Split
from wordletools.solver.review import TOP
from wordletools.terms import is_win
from wordletools.wording import counted

LISTED = 20  # words left that are worth naming
SOUND = 90  # skill from which a guess needs no excuse
LUCKY = 65
UNLUCKY = 35
FAIR_CHANCE = 0.1  # a smaller one is told as "1 in 30", and is seldom why a guess is good


def about_turn(account: Account, rules: Rules) -> list[str]:
    """The paragraphs that explain a turn."""
    if len(account.candidates) == 1:
        choice = _about_last_word(account)
    else:
        choice = [_about_guess(account), *_about_best(account)]
    if account.turn.skill < SOUND:
        choice += _why_it_could_not_win(account, rules)
    return [" ".join(choice), *_about_reply(account)]


def fortune(luck: float) -> str:
    """What a reply was, or replies were, with this luck."""
    if luck >= LUCKY:
        return "kind"
    if luck <= UNLUCKY:
        return "unkind"
    return "about average"


def _about_last_word(account: Account) -> list[str]:
    [word] = account.candidates
    if account.turn.guess == word:
        return [f"{capitals(word)} was the only word left, and you found it."]
    return [f"The solver had only {capitals(word)} left, and would have played it."]


def _about_guess(account: Account) -> str:
    played = account.played
    guess = capitals(played.word)
    words = counted(len(account.candidates), "word")
    if played.groups == 1:
        return f"{guess} kept the {words} in 1 group, so it could not tell them apart."
    return f"{guess} split the {words} into {_groups(played)}."


def _groups(split: Split) -> str:
    groups = counted(split.groups, "group")
    if split.largest == 1:
        return f"{groups} of one"
    return f"{groups}, the largest of {split.largest}"


def _about_best(account: Account) -> list[str]:
    played = account.played
    best = account.best
    skill = account.turn.skill
    if played.word == best.word:
        return ["The solver would have played it too."]
    split = f"The solver's {capitals(best.word)} makes {_groups(best)}"
    if skill == TOP:
        return [f"{split}.", "On average yours is at least as quick."]

    looks_no_better = best.groups <= played.groups and best.largest >= played.largest
    if best.chance > played.chance and (looks_no_better or best.chance >= FAIR_CHANCE):
        split += f", and had {_chance(best.chance)} of winning at once"
    elif looks_no_better:
        split += ", but they are quicker to finish"
    return [f"{split}.", f"On average that saves {_saving(skill)}."]


def _saving(skill: int) -> str:
    if skill == 0:
        return "a whole turn or more"
    turns = round(1 - skill / TOP, 2)
    if skill >= SOUND:
        return f"only {turns} of a turn"
    return f"{turns} of a turn"


def _why_it_could_not_win(account: Account, rules: Rules) -> list[str]:
    """Worth saying only where the solver's guess could."""
    if account.played.chance or not account.best.chance or is_win(account.turn.pattern):
        return []
    guess = capitals(account.turn.guess)
    if account.misfit:
        (earlier, _), demand = account.misfit
        return [f"{guess} could not win: {capitals(earlier)} had shown that {demand}."]
    answers = "the usual answers" if rules.given_answers is None else "the answers"
    return [f"{guess} fitted the clues, but it is not among {answers}."]


def _about_reply(account: Account) -> list[str]:
    is_won = is_win(account.turn.pattern)
    is_expected = account.reply_chance > 0
    if is_won and is_expected:
        return _about_win(account)
    if is_won:
        return [f"It was the answer, though not on the solver's list. {_wider(account)}"]
    if is_expected:
        return [_left(account)]
    return [f"No word on the solver's list gives this reply. {_wider(account)}", _left(account)]


def _about_win(account: Account) -> list[str]:
    if len(account.candidates) == 1:
        return []
    chance = account.played.chance
    even_chance = 1 / len(account.candidates)
    win = f"It was the answer! It had {_chance(chance)}"
    if isclose(chance, even_chance):
        return [f"{win}."]
    standing = "likelier" if chance > even_chance else "less likely"
    return [f"{win}, as one of the {standing} words."]


def _wider(account: Account) -> str:
    words = counted(account.judged_among, "word")
    return f"So skill and luck are reckoned here on a wider list, of which {words} fitted."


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
        return "The reply was certain, and"
    if luck >= LUCKY:
        return "A kind reply"
    if luck <= UNLUCKY:
        return "An unkind reply"
    if account.reply_chance > 1 / 2:
        return f"The expected reply, with {_chance(account.reply_chance)},"
    return "The reply"


def _chance(share: float) -> str:
    """'a 1 in 300 chance', 'an 80% chance'."""
    if share < FAIR_CHANCE:
        return f"a 1 in {1 / share:.0f} chance"
    percent = min(99, round(100 * share))
    starts_with_vowel = percent in (11, 18) or 80 <= percent <= 89
    article = "an" if starts_with_vowel else "a"
    return f"{article} {percent}% chance"
