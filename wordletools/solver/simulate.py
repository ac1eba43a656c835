"""Playing a strategy against many answers. Games share their positions, and each is solved once."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cache, cached_property, lru_cache, partial
from itertools import chain, repeat
from math import fsum, prod
from typing import NamedTuple, TypeVar

from wordletools.engine.facts import Facts
from wordletools.engine.position import Position
from wordletools.errors import BadInput
from wordletools.game.game import Game
from wordletools.game.languages import ENGLISH
from wordletools.game.lists import WordList
from wordletools.game.scoring import reply
from wordletools.solver.chances import chances
from wordletools.solver.chooser import Chooser
from wordletools.solver.referee import referee_of
from wordletools.solver.strategies import STRATEGIES
from wordletools.solver.targets import targets_of
from wordletools.solver.tree import Chances, Tree
from wordletools.terms import NORMAL, USUAL_LENGTH, USUAL_TURNS, Row, Word
from wordletools.wording import quoted

LONG_PROOF = 400  # candidates; such a position has work enough for all the workers

Guesses = tuple[Word, ...]  # of one game, or of an opening that is played whatever the replies
Target = TypeVar("Target")
Result = TypeVar("Result")
Bot = Callable[[Game], Word]


class Branch(NamedTuple):
    """The games on one board that have come the same way."""

    so_far: Guesses
    position: Position
    targets: list[Word]


class Simulation:
    """One strategy, one game to go on from and one set of targets, to try openings on."""

    def __init__(
        self, chooser: Chooser, game: Game, targets: WordList | None, bot: Bot | None
    ) -> None:
        if game.rows and (game.rules.boards > 1 or game.is_won):
            raise BadInput("a simulation from some rows takes one board, which is not yet won")
        self.chooser = chooser
        self.game = game
        self.bot = bot
        self.start = chooser.positions(game)[0]
        self._first_groups = lru_cache(1)(partial(chooser.alphabet.split, self.start.candidates))
        self.targets = targets_of(game, targets, chooser.legal)
        self.hides_answers = targets is None and not game.notes  # the list has not widened

    def by_people(self) -> Chances:
        """What people would take on each target. They choose their own openers."""
        from wordletools.coach.people import people_take

        rules = self.game.rules
        settings = rules.lang, rules.length, rules.mode, rules.turns, self.game.rows
        if (
            settings != (ENGLISH, USUAL_LENGTH, NORMAL, USUAL_TURNS, ())
            or not rules.has_usual_guesses
        ):
            usual = "English words of five letters, in normal mode and with six turns"
            raise BadInput(f"the estimate of people is only for whole games of {usual}")
        targets = [word for [word] in self.targets]
        means = self._each(people_take, targets)
        return Chances(dict(zip(targets, means, strict=True)), {}, rules.turns, self._odds)

    def tree(self, opening: Guesses) -> Tree | None:
        """The games after an opening; or None if the strategy must always win, and cannot."""
        rules = self.game.rules
        if self.chooser.strategy is STRATEGIES["random"]:
            return self._by_chance(opening)
        games: list[Guesses] | None
        if self.bot:
            games = self._play_bot(self.bot, opening)
        elif rules.boards > 1:
            games = self._each(partial(self._play_boards, opening), self.targets)
        else:
            games = self._play(opening)
        if games is None:
            return None
        so_far = tuple(guess for guess, _ in self.game.rows)
        return Tree([so_far + game for game in games], rules.turns, self._odds)

    def _each(self, play: Callable[[Target], Result], targets: Sequence[Target]) -> list[Result]:
        """The outcome of each game, with the work shared and its progress reported."""
        workers = self.chooser.workers
        outcomes = []
        with closing(workers.spread(play, targets)) as results:
            for outcome in results:
                outcomes.append(outcome)
                workers.report("games", len(outcomes), len(targets))
        return outcomes

    @cached_property
    def _odds(self) -> list[float]:
        """Those of each game. A target outside the answers has none."""
        rules = self.game.rules
        most = max(rules.odds.values())  # so that no product over boards can overflow
        odds = {word: amount / most for word, amount in rules.odds.items()}
        return [prod(map(odds.get, game, repeat(0))) for game in self.targets]

    # One board

    def _play(self, opening: Guesses) -> list[Guesses] | None:
        """A game for each target; or None if the strategy must always win, and cannot."""
        chooser = self.chooser
        start = self.start
        targets = [word for [word] in self.targets]
        hidden = targets
        if chooser.strategy.always_wins:  # a proof covers every answer, whichever are played
            hidden = list(dict.fromkeys([*targets, *start.candidates]))
            if any(late in start.candidates for late in opening[max(0, start.turns) :]):
                return None
        # With the smallest first, an impossible group shows before time goes on a large one.
        branches = self._branches(opening, hidden)
        shared = [branch for branch in branches if not self._is_long(branch)]
        games = {guess: opening[:turn] for turn, guess in enumerate(opening, 1)}
        with closing(chooser.workers.spread(self._finish, shared)) as results:
            for played in chain(results, map(self._finish, branches[len(shared) :])):
                if played is None:
                    return None
                games.update((game[-1], game) for game in played)
                chooser.workers.report("games", min(len(games), len(hidden)), len(hidden))
        return [games[target] for target in targets]

    def _branches(self, opening: Guesses, targets: list[Word]) -> list[Branch]:
        """Where an opening leads, smallest first. The games that it wins are left out."""
        branches = [Branch((), self.start, targets)]
        for guess in opening:
            branches = [child for branch in branches for child in self._children(branch, guess)]
        return sorted(branches, key=lambda branch: len(branch.position.candidates))

    def _children(self, branch: Branch, guess: Word) -> Iterator[Branch]:
        so_far, position, targets = branch
        alphabet = self.chooser.alphabet
        left = alphabet.split(position.candidates, guess)
        hidden = left
        if targets != position.candidates:
            hidden = alphabet.split(targets, guess)
        guesses = (*so_far, guess)
        for shown, words in hidden.items():
            if words != [guess]:
                yield Branch(guesses, self._after(position, left, guesses, words[0], shown), words)

    def _after(
        self,
        position: Position,
        groups: dict[Facts, list[Word]],
        guesses: Guesses,
        answer: Word,
        shown: Facts,
    ) -> Position:
        """The position once the last of the guesses, which made these groups, has had its reply."""
        if shown in groups:
            return self.chooser.after(position, guesses[-1], shown, groups[shown])
        # No answer fits, so the list widens.
        rows = [(guess, reply(guess, answer)) for guess in guesses]
        return self.chooser.position([*self.game.rows, *rows])

    def _is_long(self, branch: Branch) -> bool:
        return self.chooser.strategy.always_wins and len(branch.position.candidates) >= LONG_PROOF

    def _finish(self, first: Branch) -> list[Guesses] | None:
        games = []
        waiting = [first]
        while waiting:
            branch = waiting.pop()
            guess = self._next_guess(branch.position)
            if guess is None:
                return None
            if guess in branch.targets:
                games.append((*branch.so_far, guess))
            if branch.targets != [guess]:
                waiting += self._children(branch, guess)
        return games

    def _next_guess(self, position: Position) -> Word | None:
        chooser = self.chooser
        if len(position.candidates) == 1 and position.turns > 0:
            return position.candidates[0]
        guess = chooser.best(position)
        if guess is None and position.candidates[0] not in chooser.answers:
            # A proof promises nothing for a word outside its list, and that game must still end.
            [(guess, _)] = STRATEGIES["search"].rank(chooser, position, 1)
        return guess

    def _by_chance(self, opening: Guesses) -> Chances:
        """The games of `random`."""
        targets = [word for [word] in self.targets]
        strays = set(targets).difference(self.start.candidates)
        if strays:
            fault = f"random guesses only the answers, and {quoted(min(strays))} is not one"
            raise BadInput(fault, "see --answers")
        played = len(self.game.rows) + len(opening)
        # For each target, the chance of each number of guesses after the opening.
        by_target = {guess: {turn: 1.0} for turn, guess in enumerate(opening, 1 - len(opening))}
        branches = self._branches(opening, targets)[::-1]  # so that the workers end together
        pairs = [(position.candidates, hidden) for _, position, hidden in branches]
        for found in self._each(lambda pair: chances(*pair, self.chooser.alphabet), pairs):
            by_target.update(found)

        means = {}
        lengths: dict[int, float] = defaultdict(float)
        for word in targets:
            means[word] = fsum((played + turn) * chance for turn, chance in by_target[word].items())
            for turn, chance in by_target[word].items():
                lengths[played + turn] += chance
        return Chances(means, lengths, self.game.rules.turns, self._odds)

    # Several boards

    def _play_boards(self, opening: Guesses, answers: Sequence[Word]) -> Guesses:
        """One game, to its last win."""
        guesses: Guesses = ()
        open_boards = dict.fromkeys(answers, self.start)
        while open_boards:
            if len(guesses) < len(opening):
                guess = opening[len(guesses)]
            else:
                [(guess, _)] = self.chooser.rank(list(open_boards.values()), 1)
            guesses += (guess,)
            open_boards.pop(guess, None)
            for answer, position in open_boards.items():
                open_boards[answer] = self._board_after(position, guesses, answer)
        return guesses

    def _board_after(self, position: Position, guesses: Guesses, answer: Word) -> Position:
        alphabet = self.chooser.alphabet
        guess = guesses[-1]
        if position is self.start:  # the same for every board of every game
            groups = self._first_groups(guess)
        else:
            groups = alphabet.split(position.candidates, guess)
        return self._after(position, groups, guesses, answer, alphabet[guess] & alphabet[answer])

    # A bot

    def _play_bot(self, bot: Bot, opening: Guesses) -> list[Guesses]:
        """A game for each target. The bot is asked once for each position."""
        start = self.game

        @cache
        def hear(rows: tuple[Row, ...]) -> Word:
            turn = len(rows) - len(start.rows)
            return opening[turn] if turn < len(opening) else bot(Game(start.rules, rows))

        referee = referee_of(start.rules)
        return [referee.play(answers, hear, rows=start.rows) for answers in self.targets]
