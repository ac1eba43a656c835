"""A review in sentences: a line of figures for each turn, its news, and how the game went.

People read one every morning, so a sentence that would be the same each day is left out.
"""

from wordletools.coach.adviser import outcome
from wordletools.coach.belief import by_likelihood, only_likely, polite, rarer_words
from wordletools.coach.cost import Verdict
from wordletools.coach.review import LARGEST_TRAP, Account, Explanation
from wordletools.draw.style import Style
from wordletools.draw.widths import widest
from wordletools.formats.word import capitals
from wordletools.game.game import Game
from wordletools.game.languages import language
from wordletools.game.modes import objection
from wordletools.terms import NORMAL, Word, is_win
from wordletools.wording import counted, listed, paragraph

WIDEST = 79  # columns; longer lines are hard to read
INDENT = "   "

MOST_NAMED = 20  # of the words that are left
USUAL_OPENER = 70  # skill. People's favourites have more, and their players know how they compare
SOUND = 90  # skill from which a guess needs no excuse
SMALLEST_DELAY = 0.01  # of a turn, that gets a number
FAIR_CHANCE = 0.1  # of winning at once. A smaller one is seldom why a guess is good
MOST_DECIMALS = 7  # of a percentage


def story(found: Explanation, style: Style) -> list[str]:
    """The lines that explain a game."""
    width = min(WIDEST, style.width - 1)
    lines = []
    before = Game(found.game.rules)
    for number, account in enumerate(found.accounts, 1):
        after = before.after(account.turn.guess, account.turn.pattern)
        sentences = [*_about_guess(account, before), *_about_reply(account, after, found.answer)]
        heading = f"{number}. {_heading(account, style)}"
        counts = _counts(account)
        if widest([heading + counts]) <= width:
            heading += counts
        elif counts:
            sentences.insert(0, counts.strip())
        lines += [heading.rstrip(), *paragraph(_joined(sentences), width, INDENT)]
        before = after
    return lines + paragraph(_joined(_ending(found)), width)


def _heading(account: Account, style: Style) -> str:
    turn = account.turn
    row = f"{capitals(turn.guess)} {turn.pattern}"
    if style.color:
        tiles = zip(turn.guess, turn.pattern, strict=True)
        row = "".join(style.fill(f" {capitals(letter)} ", mark) for letter, mark in tiles)
    scores = f"skill {turn.skill}, luck {turn.luck}"
    return f"{row}  {scores:19}"


def _counts(account: Account) -> str:
    """As in "3299 words in 150 groups, 197 left"."""
    turn = account.turn
    if turn.before == 1:
        return ""
    split = f"{turn.before} words in {counted(len(account.played.sizes), 'group')}"
    return split if is_win(turn.pattern) else f"{split}, {turn.after} left"


def _joined(sentences: list[str]) -> str:
    """A paragraph. Its sentences have no full stop until now."""
    return " ".join(f"{sentence}." for sentence in sentences)


# The guess, against the solver's.


def _about_guess(account: Account, before: Game) -> list[str]:
    turn, verdict = account.turn, account.verdict
    if not before.rows and turn.skill >= USUAL_OPENER and not verdict.risk:
        return []
    if turn.guess == turn.best:
        return ["The solver's choice too"] if turn.before > 1 else []
    solvers = f"solver's {capitals(turn.best)}"
    sentences = []
    if verdict.delay >= SMALLEST_DELAY:
        sentences.append(f"The {solvers} saves {_saving(verdict)}{_reason(account)}")
    if verdict.risk:
        ours, theirs = _percents(1 - verdict.played.lost, 1 - verdict.best.lost)
        subject = "It" if sentences else f"The {solvers}"
        sentences.append(f"{subject} wins {theirs} of games, and yours {ours}")
    trap = polite(account.trap, before)[:LARGEST_TRAP]
    if trap:
        sentences.append(f"The trap includes {listed(trap)}")
    if sentences:
        return sentences + _why_it_was_unlikely(account, before)
    if verdict.is_exact and verdict.delay <= 0:
        return [f"{'Even quicker than' if verdict.delay else 'As good as'} the {solvers}"]
    return [f"About as good as the {solvers}"]


def _saving(verdict: Verdict) -> str:
    """As in "0.5 of a turn", or "about 1.2 turns"."""
    about = "" if verdict.is_exact else "about "
    delay = round(verdict.delay, 2)
    if delay == 1:
        return f"{about}a whole turn"
    return f"{about}{delay:g} {'turns' if delay > 1 else 'of a turn'}"


def _reason(account: Account) -> str:
    """The plainest figure in which the solver's guess is ahead."""
    played, best = account.played, account.best
    if account.turn.before == 1:
        return ""
    explains_half = 2 * (best.at_once - played.at_once) >= account.verdict.delay
    if explains_half and best.at_once >= FAIR_CHANCE:
        return f": it wins {_percents(best.at_once)[0]} of games at once"
    if len(best.sizes) > len(played.sizes) and best.largest <= played.largest:
        return f": it makes {len(best.sizes)} groups"
    theirs, ours = round(100 * best.by_next_turn), round(100 * played.by_next_turn)
    if theirs > ours:
        return f": it can win {theirs}% of games by the next turn, and yours {ours}%"
    return ": the words that it leaves are easier to tell apart"


def _why_it_was_unlikely(account: Account, before: Game) -> list[str]:
    """Worth saying only of a miss, where the solver's guess well might have won."""
    turn = account.turn
    if is_win(turn.pattern) or turn.skill >= SOUND or account.best.at_once < FAIR_CHANCE:
        return []
    guess = capitals(turn.guess)
    misfit = objection(turn.guess, before.rows, subject="the answer")
    if misfit:
        (earlier, _), demand = misfit
        return [f"{guess} could not win: {capitals(earlier)} had shown that {demand}"]
    if not account.played.at_once:
        return [f"{guess} fitted the clues, but it is not on the list of answers"]
    return [f"{guess} had been used before"] if turn.guess in before.rules.past else []


# The reply.


def _about_reply(account: Account, after: Game, answer: Word | None) -> list[str]:
    turn = account.turn
    if is_win(turn.pattern):
        return _about_win(account, after)
    if turn.pattern not in account.played.sizes:
        return ["No word on the list gives this reply", *_words_left(account, after, answer)]
    if len(account.played.sizes) == 1 and len(after.rows) > 1:  # the same words are left
        return []
    return _words_left(account, after, answer)


def _about_win(account: Account, after: Game) -> list[str]:
    turn = account.turn
    chance = account.played.at_once
    if not chance:
        return ["Your word was not on the list, and is judged as if it had been"]
    if turn.before == 1:
        return []
    win = f"You won with a chance of {_percents(chance)[0]}"
    if chance * turn.before < 1 and turn.guess in after.rules.past:
        return [f"{win}, as the word had been used before"]
    return [win]


def _words_left(account: Account, after: Game, answer: Word | None) -> list[str]:
    """The words, if they are few. The rarer ones matter if the answer turns out to be one."""
    if len(account.left) > MOST_NAMED:
        return []
    rarer = rarer_words(after)
    sentences = by_likelihood(after.rules, polite(account.left, after), "Left")
    if len(account.left) == 1 and rarer:
        sentences = [f"{capitals(account.left[0])} is {only_likely(len(rarer))}"]
    if answer in rarer and len(account.left) + len(rarer) <= MOST_NAMED:
        sentences.append(f"Rarer: {' '.join(polite(rarer, after))}")
    return sentences


# The end: how the game went, and how it would have gone for others.


def _ending(found: Explanation) -> list[str]:
    game = found.game
    extra = len(game.rows) - game.rules.turns
    late = f", {extra} more than the game allows" if extra > 0 else ""
    mode = "" if game.rules.mode == NORMAL else f" in {game.rules.mode} mode"
    sentences = [f"{outcome(game)}{mode}{late}, with skill {found.skill} and luck {found.luck}"]
    answer = found.answer or found.accounts[-1].left[0]
    fate = f"taken {len(found.solvers_game)}" if answer in found.solvers_game else "lost"
    solver = f"solver would have {fate}: {', '.join(map(capitals, found.solvers_game))}"
    if not found.answer:
        return [*sentences, f"If the answer is {capitals(answer)}, the {solver}"]
    written = language(game.rules.lang).written(answer)
    if not game.is_won or written != answer:
        sentences.append(f"The answer was {capitals(written)}")
    if found.people:
        sentences.append(f"People would take about {found.people:.1f}")
    return [*sentences, f"The {solver}"]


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
