"""The assistant: it takes a game as a player types it in, slips and all, and says what to play."""

from collections.abc import Sequence
from math import isnan, nan

from wordletools.coach.hints import COUNT_LEVEL, GUESS_LEVEL, hint
from wordletools.errors import BadInput, DeadEnd, NoAnswer
from wordletools.formats.word import is_pattern, parse_word
from wordletools.game.clues import breaches, objection, words_that_fit
from wordletools.game.corrections import dead_end
from wordletools.game.game import Game, fitting, leading
from wordletools.game.languages import offensive
from wordletools.solver.solver import Solver
from wordletools.terms import BOARD_SIGN, SHORTEST, Choice, Row, Word, by_board, is_solved, winners
from wordletools.wording import counted, quoted

LISTED = 40  # words that are worth listing unasked
LISTED_OF_SEVERAL = 20  # and of each board, while several are open
ENDGAME = 2  # with no more words left, any other guess only wastes a chance to win


class Draft:
    """The game so far, and every earlier state of it. A method that raises changes no row."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.legal = set(game.rules.guesses)
        self.pending: Word | None = None  # a guess whose pattern is still to come
        self._held: Row | None = None  # a row that left no word, until an earlier one is corrected
        self._states = [game.rows[:count] for count in range(len(game.rows) + 1)]

    def row_in(self, parts: list[str], suggestion: Word | None) -> list[str]:
        """The guess that the fields of a line stand for, and then any pattern that they give."""
        first = self.game.rules.spelling(parts[0])
        is_guess = first in self.legal
        is_alone = len(parts) == 1
        # A word such as cwm is spelt like a pattern. It is one only if it comes alone, when due.
        is_due = is_alone and self.pending is not None
        if is_pattern("".join(parts)) and (is_due or not is_guess):
            awaited = self.pending or suggestion
            if awaited:
                return [awaited, *parts]
            if is_alone:
                raise BadInput(f"{quoted(parts[0])} needs its guess before it")
        if is_alone and not is_guess:
            raise BadInput(
                f"{quoted(parts[0])} is neither a legal guess nor a pattern of c, m and w"
            )
        return [first, *parts[1:]]

    def take(self, parts: Sequence[str]) -> list[str]:
        """Add a row, or correct the row of a guess that was played already.

        Returns remarks on whatever is surprising. Raises DeadEnd if no word would fit.
        """
        rules = self.game.rules
        rows = self.game.rows
        guess = parse_word(rules.spelling(parts[0]), rules.length)
        played = [word for word, _ in rows]
        turn = played.index(guess) if guess in played else len(rows)
        is_new = turn == len(rows)
        game = Game(
            rules, [*rows[:turn], [guess, *self._patterns(parts[1:], turn)], *rows[turn + 1 :]]
        )
        if not _is_possible(game):
            if is_new:
                self._held = game.rows[-1]
                self.pending = guess
            if all(game.candidates_by_board.values()):
                raise DeadEnd("that win does not agree with the other rows")
            raise dead_end(game)
        remarks = self._remarks(game.rows[turn], turn)
        if self._held and not is_new:
            longer = Game(rules, [*game.rows, self._held])
            if _is_possible(longer):
                game = longer
        self._states.append(game.rows)
        self._settle()
        return remarks

    def undo(self) -> bool:
        """Take back a lone guess, or else the last change. Returns whether the rows changed."""
        if self.pending and not self._held:
            self.pending = None
            return False
        if len(self._states) == 1:
            raise BadInput("there is nothing to undo")
        self._states.pop()
        self._settle()
        return True

    def reset(self) -> None:
        """Start again. This too can be undone."""
        self._states.append(())
        self._settle()

    def _settle(self) -> None:
        self.game = Game(self.game.rules, self._states[-1])
        self.pending = None
        self._held = None

    def _patterns(self, pieces: Sequence[str], turn: int) -> Sequence[str]:
        """The patterns as a transcript has them. One may type just those of the open boards."""
        count = self.game.rules.boards
        typed = BOARD_SIGN.join(pieces).split(BOARD_SIGN)
        if count == 1 or min(map(len, typed)) < SHORTEST:
            return pieces  # there are gaps for the won boards already, or the tiles stand apart
        if len(typed) == count:
            return [BOARD_SIGN.join(typed)]
        boards = by_board(self.game.rows[:turn], count)
        open_boards = [number for number, board in enumerate(boards) if not is_solved(board)]
        if len(typed) != len(open_boards):
            return pieces
        by_number = dict(zip(open_boards, typed, strict=True))
        return [BOARD_SIGN.join(by_number.get(number, "") for number in range(count))]

    def _remarks(self, row: Row, turn: int) -> list[str]:
        guess, pattern = row
        rows = self.game.rows
        if turn < len(rows):
            _, before = rows[turn]
            change = "stays" if before == pattern else f"is changed from {before} to"
            return [f"{guess} was played already, so row {turn + 1} {change} {pattern}"]
        if guess not in self.legal:
            return [f"{guess} is not a legal guess here"]
        if self.game.rules.boards == 1:
            return breaches(guess, rows, self.game.rules.mode)
        return []


def _is_possible(game: Game) -> bool:
    """Whether some word fits each board, and no row follows the win."""
    for board in by_board(game.rows):
        winner, _ = board[-1]  # it need not be in any list
        fits = objection(winner, board) is None if is_solved(board) else fitting(game.rules, board)
        if not fits:
            return False
    return not is_solved(game.rows[:-1])


class Adviser:
    """The assistant's side of the conversation. Each method gives sentences."""

    def __init__(self, solver: Solver, count: int, with_scores: bool, gives_hints: bool) -> None:
        self.gives_hints = gives_hints  # in place of the words and the guesses
        self.suggestion: Word | None = None  # the guess that was named for the present rows
        self._solver = solver
        self._count = count
        self._with_scores = with_scores
        self._level = COUNT_LEVEL

    def advise(self, game: Game) -> list[str]:
        """What is left after new rows, and what to play. Raises DeadEnd if no word fits."""
        self.suggestion = None
        self._level = COUNT_LEVEL
        count_hint = self._solver.hint(game, COUNT_LEVEL)
        sentences = [f"Note: {note}." for note in game.notes]
        if self.gives_hints:
            sentences.append(count_hint)
        else:
            is_alone = len(game.candidates_by_board) == 1
            sentences += words_left(game, most=LISTED if is_alone else LISTED_OF_SEVERAL)
        if game.is_over:
            sentences.append("The turns are used up, but we can play on.")
        if self.gives_hints:
            return sentences
        choices, excuses = self._offer(game, self._count)
        return [*sentences, *excuses, *_about_guesses(game, choices, self._with_scores)]

    def hint(self, game: Game) -> list[str]:
        """The next level of hint, or the last one again."""
        self._level = min(GUESS_LEVEL, self._level + 1)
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
        excuses = []
        try:
            choices = self._solver.rank(game, count, scored=self._with_scores)
        except DeadEnd:
            raise
        except NoAnswer as reason:
            excuses.append(f"Alas, {reason}. This is the best that search finds.")
            choices = Solver().rank(game, count, scored=self._with_scores)
        if is_endgame:
            scores = dict.fromkeys(words, nan) | dict(choices)
            advised = [word for word, _ in choices if word in words]
            in_order = list(dict.fromkeys(advised + words))
            choices = [Choice(word, scores[word]) for word in in_order[:count]]
        self.suggestion = choices[0].word
        return choices, excuses


def words_left(game: Game, most: int | None = None) -> list[str]:
    """The words of each open board, or only their number where there are more than `most`."""
    sentences = []
    for board, words in game.candidates_by_board.items():
        label = f"Board {board}: " if game.rules.boards > 1 else ""
        heading = f"{label}{counted(len(words), 'word')} left"
        likely = leading(game.rules, words)
        less_likely = words[len(likely) :]
        if most is not None and len(words) > most:
            some = f", {len(less_likely)} of them less likely" if less_likely else ""
            sentences.append(f"{heading}{some}; -l lists them.")
            continue
        sentences.append(f"{heading}: {' '.join(likely)}")
        if less_likely:
            sentences.append(f"Less likely: {' '.join(less_likely)}")
        unlikely = _unlikely_words(game, board) if most is None else []
        if 0 < len(unlikely) <= LISTED:
            sentences.append(f"Legal, but unlikely: {' '.join(unlikely)}")
    return sentences


def _unlikely_words(game: Game, board: int) -> list[Word]:
    """The other legal words that fit. A real puzzle may stray there, but a named list cannot."""
    rules = game.rules
    if "answers" in rules.given:
        return []
    legal = words_that_fit(rules.guesses, by_board(game.rows, rules.boards)[board - 1])
    return sorted(set(legal) - set(game.candidates_by_board[board]) - offensive(rules.lang))


def _about_guesses(game: Game, choices: list[Choice], with_scores: bool) -> list[str]:
    """What to play, and the runners-up."""
    names = {
        word: f"{word} ({score:.4f})" if with_scores and not isnan(score) else word
        for word, score in choices
    }
    best, *others = names
    possible = set(game.candidates)
    sentences = [f"Play {names[best]}, which {_prospect(game, best)}."]
    if len(others) == 1 and possible == set(names):
        sentences.append(f"The only other one is {names[others[0]]}.")
    elif others:
        marked = [names[word] + ("*" if word in possible else "") for word in others]
        key = "" if possible.isdisjoint(others) else " (* may be the answer)"
        sentences.append(f"Runners-up: {', '.join(marked)}{key}.")
    return sentences


def _prospect(game: Game, guess: Word) -> str:
    settled = [board for board, words in game.candidates_by_board.items() if words == [guess]]
    if settled and game.rules.boards > 1:
        return f"is the answer of board {settled[0]}"
    if settled:
        return "is the answer"
    if guess in game.candidates:
        return "may be the answer"
    return "only narrows the field"


def conclusion(game: Game) -> str:
    """How a game that has ended went."""
    guesses = counted(len(game.rows), "guess", "guesses")
    if not game.is_won:
        return f"Not solved in {guesses}."
    return f"Solved in {guesses}: {', '.join(winners(game.rows))}."
