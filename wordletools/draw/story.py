"""A review in sentences: a paragraph for each turn, how the game went, and a short key."""

from math import isclose

from wordletools.coach.review import TOP, Account, Explanation, Split, Turn, Verdict
from wordletools.draw.style import Style
from wordletools.formats.word import capitals
from wordletools.game import languages
from wordletools.game.clues import objection, words_that_fit
from wordletools.game.game import Game, leading
from wordletools.game.rules import Rules
from wordletools.terms import Word, is_win
from wordletools.wording import counted, listed, paragraph

WIDEST = 79  # columns; longer lines are hard to read
INDENT = "   "
KEY = (
    "Words that give a guess the same colours form a group. Small groups are best. "
    "Skill is 99 for a guess as good as the solver's. Luck is 50 on average."
)

LISTED = 20  # words left that are worth naming
SOUND = 90  # skill from which a guess needs no excuse
LUCKY = 65
UNLUCKY = 35
SMALLEST_COST = 0.01  # of a turn, that gets a number
FAIR_CHANCE = 0.1  # a smaller one is told as "1 in 30", and is seldom why a guess is good
SLIMMEST_CHANCE = 1e-6
MOST_DECIMALS = 7  # of a percentage


def story(found: Explanation, style: Style) -> list[str]:
    """The lines that explain a game."""
    width = min(WIDEST, style.width - 1)
    game = found.game
    lines = []
    for played, account in enumerate(found.accounts):
        before = Game(game.rules, game.rows[:played])
        sentences = [*_about_guess(account, before), *_about_reply(account, before, found.answer)]
        lines.append(_heading(played + 1, account.turn, style))
        lines += paragraph(_joined(sentences), width, INDENT)
    lines.append("")
    lines += paragraph(_joined([*_summary(found), *_others(found)]), width)
    return lines + paragraph(KEY, width)


def _heading(number: int, turn: Turn, style: Style) -> str:
    row = f"{capitals(turn.guess)} {turn.pattern}"
    if style.color:
        tiles = zip(turn.guess, turn.pattern, strict=True)
        row = "".join(style.fill(f" {capitals(letter)} ", mark) for letter, mark in tiles)
    return f"{number}. {row}  skill {turn.skill}, luck {turn.luck}"


def _joined(sentences: list[str]) -> str:
    """A paragraph. Its sentences have no full stop until now."""
    return " ".join(f"{sentence}." for sentence in sentences)


# The guess, against the solver's.


def _about_guess(account: Account, before: Game) -> list[str]:
    turn = account.turn
    is_last_turn = len(before.rows) + 1 == before.rules.turns
    if turn.before == 1 and turn.guess == turn.best and is_win(turn.pattern):
        return ["It was the only word left, and you found it"]
    if turn.before == 1 and turn.guess == turn.best:
        return ["It was the only word left on the list, so the solver would have played it too"]
    if is_last_turn:
        sentences = _last_chance(account)
    elif turn.before == 1:
        sentences = _past_the_last_word(account)
    elif turn.guess == turn.best:
        sentences = [f"The solver's choice too: it {_splitting(turn, account.played)}"]
    else:
        sentences = [f"It {_splitting(turn, account.played)}", *_solvers_guess(account)]
    return sentences + _why_it_could_not_win(account, before)


def _past_the_last_word(account: Account) -> list[str]:
    """Another word was played where only one was left, so that was either wasted or the answer."""
    only = f"{capitals(account.turn.best)} was the only word left on the list"
    verdict = account.verdict
    if is_win(account.turn.pattern):
        return [only]
    return [f"{only}, so this cost {_saving(verdict)}"]


def _splitting(turn: Turn, split: Split) -> str:
    if split.groups == 1:
        return f"could not tell the {turn.before} words apart"
    return f"split {turn.before} words into {split.groups} groups {_size(split)}"


def _size(split: Split) -> str:
    return "of one" if split.largest == 1 else f"(largest {split.largest})"


def _solvers_guess(account: Account) -> list[str]:
    """What it does, with its chance where that is its strength, and how the two compare."""
    played, best = account.played, account.best
    facts = []
    if (best.groups, best.largest) != (played.groups, played.largest):
        is_plain = played.groups > 1 and best.groups > 1 and best.largest > 1
        groups = best.groups if is_plain else counted(best.groups, "group")
        facts.append(f"makes {groups} {_size(best)}")
    if best.chance > played.chance and best.chance >= FAIR_CHANCE and account.turn.skill < TOP:
        facts.append(f"has {_chance(best.chance)} of winning at once")
    return _compared(account.verdict, f"The solver's {capitals(account.turn.best)}", facts)


def _compared(verdict: Verdict, subject: str, facts: list[str]) -> list[str]:
    """Some facts of the solver's guess, which is the subject, and the verdict on the player's."""
    if verdict.lost != verdict.best_lost:
        remark = _risk(verdict)
    elif not verdict.is_exact and verdict.cost < SMALLEST_COST:
        remark = "Yours is about as quick"
    elif verdict.cost <= 0:
        remark = f"Yours is {'even quicker' if verdict.cost else 'just as quick'} on average"
    else:
        return [f"{subject} {listed([*facts, f'saves {_saving(verdict)} on average'])}"]
    return [f"{subject} {listed(facts or ['makes as many'])}", remark]


def _saving(verdict: Verdict) -> str:
    """A cost in words.

    >>> _saving(Verdict(0.5, True)), _saving(Verdict(0.0412, False))
    ('0.5 of a turn', 'about 0.04 of a turn')
    """
    if verdict.cost < SMALLEST_COST:
        return f"under {SMALLEST_COST} of a turn"
    about = "" if verdict.is_exact else "about "
    cost = round(verdict.cost, 2)
    if cost == 1:
        return f"{about}a whole turn"
    return f"{about}{cost:g} {'turns' if cost > 1 else 'of a turn'}"


def _risk(verdict: Verdict) -> str:
    """Two different chances of winning the game."""
    ours, theirs = _percents(1 - verdict.lost, 1 - verdict.best_lost)
    if not verdict.is_risky:
        return f"Yours is safer: it wins {ours} of games, against {theirs}"
    if verdict.best_lost == 0:
        return f"Yours gave up a sure win: the chance of winning fell to {ours}"
    return f"Yours cut the chance of winning from {theirs} to {ours}"


def _last_chance(account: Account) -> list[str]:
    """On the last turn, groups are of no use."""
    turn, verdict = account.turn, account.verdict
    start = f"This was the last turn, with {counted(turn.before, 'word')} left"
    if turn.guess == turn.best:
        return [start, "The solver would have played it too"]
    solvers = f"The solver would have played {capitals(turn.best)}"
    if verdict.lost == verdict.best_lost:
        return [start, f"{solvers}, which was no likelier"]
    return [start, solvers, _risk(verdict)]


def _why_it_could_not_win(account: Account, before: Game) -> list[str]:
    """Worth saying only where the solver's guess well might have."""
    turn = account.turn
    could_win = account.played.chance or is_win(turn.pattern)
    if could_win or turn.skill >= SOUND or account.best.chance < FAIR_CHANCE:
        return []
    guess = capitals(turn.guess)
    misfit = objection(turn.guess, before.rows, subject="the answer")
    if misfit:
        (earlier, _), demand = misfit
        return [f"{guess} could not win: {capitals(earlier)} had shown that {demand}"]
    return [f"{guess} fitted the clues, but it is not on the list of answers"]


# The reply.


def _about_reply(account: Account, before: Game, answer: Word | None) -> list[str]:
    turn = account.turn
    if is_win(turn.pattern):
        return _about_win(account)
    left = f"{counted(turn.after, 'word')}{_names(account.left, before.rules)}"
    if not account.reply_chance:
        return [f"No word on the list gives this reply, which left {left}"]
    # A guess that makes one group leaves the same words as before.
    sentences = [] if account.played.groups == 1 else [f"{_reply(account)} left {left}"]
    if answer and answer not in account.left:
        sentences += _unlikely(before.after(turn.guess, turn.pattern), answer)
    return sentences


def _about_win(account: Account) -> list[str]:
    before = account.turn.before
    chance = account.played.chance
    if not chance:
        return ["It was the answer, though not on the list, and is judged as if it had been"]
    if before == 1:
        return []
    win = f"It was the answer, with {_chance(chance)}"
    if before <= LISTED or isclose(chance, 1 / before):  # a list has shown which are less likely
        return [win]
    return [f"{win} as one of the {'likelier' if chance > 1 / before else 'less likely'} words"]


def _reply(account: Account) -> str:
    """The subject of a sentence, which accounts for the luck."""
    turn = account.turn
    if account.reply_chance > 1 / 2:
        return "The likeliest reply"
    if turn.luck >= LUCKY:
        return "A kind reply"
    if turn.luck <= UNLUCKY and turn.after > 1:
        return "An unkind reply"
    return "The reply"


def _names(words: list[Word], rules: Rules) -> str:
    """A colon and the words, likeliest first, if they are few."""
    if len(words) > LISTED:
        return ""
    shown = _printable(words, rules)
    if len(shown) < len(words):
        return f", such as {', '.join(shown)}" if shown else ""
    likely = leading(rules, words)
    less_likely = shown[len(likely) :]
    text = ", ".join(likely)
    if less_likely:
        text += f" and, less likely, {', '.join(less_likely)}"
    return f": {text}"


def _unlikely(game: Game, answer: Word) -> list[str]:
    """The legal words that fit too, which matter when the answer turns out to be one of them."""
    left = set(game.candidates)
    others = [word for word in words_that_fit(game.rules.guesses, game.rows) if word not in left]
    shown = _printable(others, game.rules)
    if len(left) + len(others) > LISTED or answer not in shown:
        return []
    return [f"Legal, but not on the list: {', '.join(shown)}"]


def _printable(words: list[Word], rules: Rules) -> list[Word]:
    """The words, less the offensive ones that are no answers."""
    offensive = languages.offensive(rules.lang)
    return [word for word in words if word not in offensive or word in rules.answers]


# The end: how the game went, and how it would have gone for others.


def _summary(found: Explanation) -> list[str]:
    scores = f"with skill {found.skill} and luck {found.luck}"
    return [f"{_result(found.game)}, {scores}", _lesson(found.accounts)]


def _result(game: Game) -> str:
    guesses = counted(len(game.rows), "guess", "guesses")
    extra = len(game.rows) - game.rules.turns
    if game.is_won and extra > 0:
        return f"Solved in {guesses}, {extra} more than the game allows"
    if game.is_won:
        return f"Solved in {guesses}"
    return f"{'Not solved in' if game.is_over else 'Still open after'} {guesses}"


def _lesson(accounts: list[Account]) -> str:
    """The weakest guess, of those that put the win at risk if any did."""
    risks = [account for account in accounts if account.verdict.is_risky]
    weakest = min((account.turn for account in risks or accounts), key=lambda turn: turn.skill)
    guess = capitals(weakest.guess)
    if weakest.skill >= SOUND:
        return "Every guess was sound"
    if is_win(weakest.pattern):
        return f"{guess} was a gamble that paid off"
    return f"The guess to learn from is {guess}"


def _others(found: Explanation) -> list[str]:
    """The solver's game, and what people would take."""
    game = found.game
    answer = found.answer or found.accounts[-1].left[0]
    fate = f"taken {len(found.solvers_game)}" if answer in found.solvers_game else "lost"
    solver = f"solver would have {fate}: {', '.join(map(capitals, found.solvers_game))}"
    if not found.answer:
        return [f"If the answer is {capitals(answer)}, the {solver}"]
    sentences = [f"The {solver}"]
    if not game.is_won:
        sentences.insert(0, f"The answer was {capitals(answer)}")
    if found.people:
        yours = f"; you took {len(game.rows)}" if game.is_won else ""
        sentences.append(f"People would take about {found.people:.1f}{yours}")
    return sentences


# Chances in words.


def _chance(share: float) -> str:
    """A chance, with its article.

    >>> _chance(1 / 300), _chance(0.8)
    ('a 1 in 300 chance', 'an 80% chance')
    """
    if share < SLIMMEST_CHANCE:
        return "less than one chance in a million"
    if share < FAIR_CHANCE:
        return f"a 1 in {1 / share:.0f} chance"
    if round(100 * share) == 100:
        return "a chance of over 99%"
    percent = round(100 * share)
    starts_with_vowel = percent in (11, 18) or 80 <= percent <= 89
    return f"{'an' if starts_with_vowel else 'a'} {percent}% chance"


def _percents(*shares: float) -> list[str]:
    """With just enough decimals to tell them from each other, and from none and all.

    >>> _percents(2 / 3, 1), _percents(0.998, 1)
    (['67%', '100%'], ['99.8%', '100%'])
    """
    distinct = {0, 1, *shares}
    decimals = 0
    while decimals < MOST_DECIMALS:
        if len({round(100 * share, decimals) for share in distinct}) == len(distinct):
            break
        decimals += 1
    return [f"{round(100 * share, decimals):.10g}%" for share in shares]
