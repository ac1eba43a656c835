"""What the assistant says: the words that are left, and what to play next."""

from math import isnan, nan

from wordletools.coach.belief import by_likelihood, only_likely, polite, rarer_words
from wordletools.coach.hints import COUNT_LEVEL, GUESS_LEVEL, hint
from wordletools.errors import NoAnswer
from wordletools.game.game import Game, leading
from wordletools.game.languages import language
from wordletools.solver.solver import Solver
from wordletools.terms import Choice, Word, winners
from wordletools.wording import counted

LISTED = 40  # words that are worth listing unasked
LISTED_OF_SEVERAL = 20  # and of each board, while several are open
ENDGAME = 2  # with no more words left, any other guess only wastes a chance to win


class Adviser:
    """The assistant's side of the conversation. Each method gives sentences."""

    def __init__(self, solver: Solver, count: int, with_scores: bool, gives_hints: bool) -> None:
        self.gives_hints = gives_hints  # in place of the words and the guesses
        self.suggestion: Word | None = None  # the guess that was named for the present rows
        self.hints_taken = 0  # beyond the count of words, which comes unasked
        self._solver = solver
        self._count = count
        self._with_scores = with_scores
        self._level = COUNT_LEVEL

    def advise(self, game: Game) -> list[str]:
        """What is left after new rows, and what to play. Raises DeadEnd if no word fits."""
        self.suggestion = None
        self._level = COUNT_LEVEL
        sentences = [f"Note: {note}." for note in game.notes]
        if game.is_over:
            sentences.append("The turns are used up, but we can play on.")
        if self.gives_hints:
            return [*sentences, self._solver.hint(game, COUNT_LEVEL)]
        choices, excuses = self._offer(game, self._count)
        most = LISTED if len(game.candidates_by_board) == 1 else LISTED_OF_SEVERAL
        advice = _about_guesses(game, choices, self._with_scores)
        return sentences + words_left(game, most) + excuses + advice

    def hint(self, game: Game) -> list[str]:
        """The next level of hint, or the last one again."""
        if self._level < GUESS_LEVEL:
            self._level += 1
            self.hints_taken += 1
        if self._level < GUESS_LEVEL:
            return [self._solver.hint(game, self._level)]
        [(guess, _)], excuses = self._offer(game, count=1)
        return [*excuses, hint(game, GUESS_LEVEL, best=lambda _: guess)]

    def _offer(self, game: Game, count: int) -> tuple[list[Choice], list[str]]:
        """Some guesses, and an excuse if the strategy had none. Of two last words, just those."""
        words, *other_boards = game.candidates_by_board.values()
        is_endgame = not other_boards and len(words) <= ENDGAME
        if is_endgame:
            count = min(count, len(words))
        elif game.rules.past and not game.rows and not self._with_scores:
            count = 1  # the runners-up would take seconds to work out
        excuses = []
        try:
            choices = self._solver.rank(game, count, scored=self._with_scores)
        except NoAnswer as reason:
            excuses.append(f"Alas, {reason}. This is the best that search finds.")
            choices = Solver().rank(game, count, scored=self._with_scores)
        if is_endgame:
            words.sort(key=lambda word: word != choices[0].word)
            choices = [Choice(word, dict(choices).get(word, nan)) for word in words[:count]]
        self.suggestion = choices[0].word
        return choices, excuses


def words_left(game: Game, most: int | None = None) -> list[str]:
    """The words of each open board, or only their number where there are more than `most`."""
    sentences = []
    for board, words in game.candidates_by_board.items():
        label = f"Board {board}: " if game.rules.boards > 1 else ""
        heading = f"{label}{counted(len(words), 'word')} left"
        if most is not None and len(words) > most:
            less_likely = len(words) - len(leading(game.rules, words))
            some = f", {less_likely} of them less likely" if less_likely else ""
            sentences.append(f"{heading}{some}; -l lists them.")
        else:
            sentences += by_likelihood(game.rules, words, heading)
        if most is None:
            rarer = polite(rarer_words(game, board), game)
            if 0 < len(rarer) <= LISTED:
                sentences.append(f"Legal, but unlikely: {' '.join(rarer)}")
    return sentences


def _about_guesses(game: Game, choices: list[Choice], with_scores: bool) -> list[str]:
    """What to play, and the runners-up."""
    names = {
        word: f"{word} ({score:.4f})" if with_scores and not isnan(score) else word
        for word, score in choices
    }
    best, *others = names
    possible = set(game.candidates)
    sentences = [f"Play {names[best]}, which {_purpose(game, best)}."]
    if len(others) == 1 and possible == set(names):
        sentences.append(f"The other one is {names[others[0]]}.")
    elif others:
        marked = [names[word] + ("*" if word in possible else "") for word in others]
        key = "" if possible.isdisjoint(others) else " (* may be the answer)"
        sentences.append(f"Runners-up: {', '.join(marked)}{key}.")
    return sentences


def _purpose(game: Game, guess: Word) -> str:
    for board, words in game.candidates_by_board.items():
        if words == [guess]:
            where = f" of board {board}" if game.rules.boards > 1 else ""
            rarer = len(rarer_words(game, board))
            return f"is {only_likely(rarer, where)}" if rarer else f"is the answer{where}"
    if guess in game.candidates:
        return "may be the answer"
    return "only narrows the field"


def outcome(game: Game) -> str:
    """How a game stands, as in "Solved in 3 guesses"."""
    state = "Not solved in" if game.is_over else "Still open after"
    return f"{'Solved in' if game.is_won else state} {counted(len(game.rows), 'guess', 'guesses')}"


def conclusion(game: Game) -> str:
    """How a game that has ended went."""
    if not game.is_won:
        return f"{outcome(game)}."
    answers = map(language(game.rules.lang).written, winners(game.rows))
    return f"{outcome(game)}: {', '.join(answers)}."
