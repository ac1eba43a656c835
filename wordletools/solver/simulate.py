"""Playing a strategy against many answers. Games share their positions, and each is solved once."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cache, cached_property, lru_cache, partial
from itertools import chain, islice, repeat
from math import fsum, inf, prod
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from wordletools.engine.facts import Facts
from wordletools.engine.position import LATE, Position
from wordletools.engine.workers import Workers
from wordletools.errors import BadInput
from wordletools.formats.word import OPENING_SIGN
from wordletools.game.game import Game
from wordletools.game.languages import ENGLISH
from wordletools.game.lists import WordList
from wordletools.game.scoring import reply
from wordletools.solver.chances import chances
from wordletools.solver.chooser import Chooser
from wordletools.solver.openers import Opener, checked_opener
from wordletools.solver.referee import referee_of
from wordletools.solver.strategies import STRATEGIES
from wordletools.solver.targets import targets_of
from wordletools.solver.tree import Chances, Tree
from wordletools.terms import NORMAL, USUAL_LENGTH, USUAL_TURNS, Row, Word
from wordletools.wording import quoted

if TYPE_CHECKING:
    from wordletools.engine.openings import Openings

ROUNDING = 1e-9  # more than a mean can be off by, as a float
LONG_PROOF = 400  # candidates; such a position has work enough for all the workers
TRIED_NEXT = 10  # words, after a +. Three times as many gave `search` no lower total for 20 openers

Guesses = tuple[Word, ...]  # of one game, or of an opening that is played whatever the replies
Target = TypeVar("Target")
Outcome = TypeVar("Outcome")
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
        self._chooser = chooser
        self._game = game
        self._bot = bot
        self._start = chooser.positions(game)[0]
        self._first_groups = lru_cache(1)(partial(chooser.alphabet.split, self._start.candidates))
        self._targets = targets_of(game, targets, chooser.legal)
        self._hides_answers = targets is None
        self._is_proof = chooser.strategy is STRATEGIES["optimal"]

    def trees(self, texts: Sequence[str], under: float = inf) -> Iterator[Tree | None]:
        """The games after each opener. None if their mean is not under, or a sure win is wanted."""
        if self._chooser.strategy is STRATEGIES["people"]:
            raise BadInput("people choose their own openers, so give none")
        hidden = {*self._start.candidates, *chain.from_iterable(self._targets)}
        openers = [checked_opener(text, self._game, self._chooser, hidden) for text in texts]
        limit = self._limit(under)
        next_words = sum(opener.wants_next for opener in openers)
        cutoffs = len(openers) - next_words if limit < LATE else 0
        if next_words or cutoffs:
            self._openings.prepare(cutoffs, next_words)

        workers = self._chooser.workers
        # With enough openers each worker takes whole ones. Otherwise they share the work of each.
        sharing = workers if len(openers) >= 2 * workers.jobs else Workers()
        leader = ""
        lowest = under
        with closing(sharing.spread(partial(self._best_tree, limit), openers)) as trees:
            for done in range(len(openers)):
                if len(openers) > 1:
                    workers.report("openers", done, len(openers), leader)
                tree = next(trees)
                mean = self._mean(tree) if tree else inf
                if tree and mean < lowest:
                    lowest = mean
                    leader = f"{tree.opener} {lowest:.4f}"
                yield tree if mean < under else None

    def _mean(self, tree: Tree) -> float:
        """The weighted one, unless the targets were named and no odds were."""
        if self._hides_answers or self._game.rules.has_own_odds:
            return tree.weighted_mean
        return tree.mean

    def _limit(self, under: float) -> int:
        """A total from here that is too high for this mean. A proof knows nothing of targets."""
        if not self._is_proof or not self._hides_answers or under > self._game.rules.turns:
            return LATE
        total = (under - len(self._game.rows)) * self._start.weight
        return int(total + ROUNDING * self._start.weight) + 1

    @cached_property
    def _openings(self) -> "Openings":
        from wordletools.engine.openings import Openings  # a plain proof starts faster without it

        return Openings(self._start, self._chooser.probes, self._chooser.workers)

    def _best_tree(self, limit: int, opener: Opener) -> Tree | None:
        """The games after an opener and any word that it wants, unless the limit rules them out."""
        words, wants_next, required = opener
        if wants_next:
            word = self._next_word(words, required, limit)
            return self._tree((*words, word)) if word else None
        if limit < LATE and self._openings.total(words, limit) >= limit:
            return None
        return self._tree(words)

    def _next_word(self, words: Guesses, required: Facts, limit: int) -> Word | None:
        """The best by proof, or else the best of those with the lowest bounds, played out."""
        played = [guess for guess, _ in self._game.rows]
        hopefuls = self._openings.hopefuls(words, required, limit)
        hopefuls = [(bound, word) for bound, word in hopefuls if word not in played]
        if self._is_proof:
            return self._openings.best_next(words, hopefuls, limit)
        blind = Simulation(self._chooser, self._game, None, self._bot)  # to the targets
        trees = ((blind._tree((*words, word)), word) for _, word in hopefuls)
        outcomes = ((tree.losses, tree.weighted_mean, word) for tree, word in trees if tree)
        best = min(islice(outcomes, TRIED_NEXT), default=None)
        return best[-1] if best else None

    def by_people(self) -> Chances:
        """What people would take on each target. They choose their own openers."""
        from wordletools.coach.people import people_take

        rules = self._game.rules
        settings = rules.lang, rules.length, rules.mode, rules.turns, self._game.rows
        if (
            settings != (ENGLISH, USUAL_LENGTH, NORMAL, USUAL_TURNS, ())
            or not rules.has_usual_guesses
        ):
            usual = "English words of five letters, in normal mode and with six turns"
            raise BadInput(f"the estimate of people is only for whole games of {usual}")
        targets = [word for [word] in self._targets]
        means = self._each(people_take, targets)
        return Chances(dict(zip(targets, means, strict=True)), {}, rules.turns)

    def _tree(self, opening: Guesses) -> Tree | None:
        tree: Tree | None
        if self._chooser.strategy is STRATEGIES["random"]:
            tree = self._by_chance(opening)
        else:
            tree = self._by_play(opening)
        if tree:
            tree._set(opener=OPENING_SIGN.join(opening))
        return tree

    def _by_play(self, opening: Guesses) -> Tree | None:
        rules = self._game.rules
        games: list[Guesses] | None
        if self._bot:
            games = self._play_bot(self._bot, opening)
        elif rules.boards > 1:
            games = self._each(partial(self._play_boards, opening), self._targets)
        else:
            games = self._play(opening)
        if games is None:
            return None
        so_far = tuple(guess for guess, _ in self._game.rows)
        return Tree([so_far + game for game in games], rules.turns, self._odds)

    def _each(self, play: Callable[[Target], Outcome], targets: Sequence[Target]) -> list[Outcome]:
        """The outcome of each game, with the work shared and its progress reported."""
        workers = self._chooser.workers
        outcomes = []
        with closing(workers.spread(play, targets)) as results:
            for outcome in results:
                outcomes.append(outcome)
                workers.report("games", len(outcomes), len(targets))
        return outcomes

    @cached_property
    def _odds(self) -> list[float]:
        """Those of each game. A target outside the answers has none."""
        rules = self._game.rules
        most = max(rules.odds.values(), default=1)  # so that no product over boards can overflow
        odds = {word: rules.odds.get(word, 1) / most for word in rules.answers}
        return [prod(map(odds.get, game, repeat(0))) for game in self._targets]

    # One board

    def _play(self, opening: Guesses) -> list[Guesses] | None:
        """A game for each target; or None if the strategy must always win, and cannot."""
        chooser = self._chooser
        start = self._start
        targets = [word for [word] in self._targets]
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
        branches = [Branch((), self._start, targets)]
        for guess in opening:
            branches = [child for branch in branches for child in self._children(branch, guess)]
        return sorted(branches, key=lambda branch: len(branch.position.candidates))

    def _children(self, branch: Branch, guess: Word) -> Iterator[Branch]:
        so_far, position, targets = branch
        alphabet = self._chooser.alphabet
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
            return self._chooser.after(position, guesses[-1], shown, groups[shown])
        # No answer fits, so the list widens.
        rows = [(guess, reply(guess, answer)) for guess in guesses]
        return self._chooser.position([*self._game.rows, *rows])

    def _is_long(self, branch: Branch) -> bool:
        return self._chooser.strategy.always_wins and len(branch.position.candidates) >= LONG_PROOF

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
        chooser = self._chooser
        if len(position.candidates) == 1 and position.turns > 0:
            return position.candidates[0]
        guess = chooser.best(position)
        if guess is None and position.candidates[0] not in chooser.answers:
            # A proof promises nothing for a word outside its list, and that game must still end.
            [(guess, _)] = STRATEGIES["search"].rank(chooser, position, 1)
        return guess

    def _by_chance(self, opening: Guesses) -> Chances:
        """The games of `random`."""
        targets = [word for [word] in self._targets]
        strays = set(targets).difference(self._start.candidates)
        if strays:
            fault = f"random guesses only the answers, and {quoted(min(strays))} is not one"
            raise BadInput(fault, "see --answers")
        played = len(self._game.rows)
        by_answer = {guess: {played + turn: 1.0} for turn, guess in enumerate(opening, 1)}
        played += len(opening)
        branches = self._branches(opening, targets)[::-1]  # so that the workers end together

        def follow(branch: Branch) -> dict[Word, dict[int, float]]:
            return chances(branch.position.candidates, branch.targets, self._chooser.alphabet)

        for found in self._each(follow, branches):
            for word, by_turn in found.items():
                by_answer[word] = {played + turn: chance for turn, chance in by_turn.items()}

        means = {}
        lengths: dict[int, float] = defaultdict(float)
        for word in targets:
            means[word] = fsum(length * chance for length, chance in by_answer[word].items())
            for length, chance in by_answer[word].items():
                lengths[length] += chance
        return Chances(means, lengths, self._game.rules.turns)

    # Several boards

    def _play_boards(self, opening: Guesses, answers: Sequence[Word]) -> Guesses:
        """One game, to its last win."""
        guesses: Guesses = ()
        open_boards = dict.fromkeys(answers, self._start)
        while open_boards:
            if len(guesses) < len(opening):
                guess = opening[len(guesses)]
            else:
                [(guess, _)] = self._chooser.rank(list(open_boards.values()), 1)
            guesses += (guess,)
            open_boards.pop(guess, None)
            for answer, position in open_boards.items():
                open_boards[answer] = self._board_after(position, guesses, answer)
        return guesses

    def _board_after(self, position: Position, guesses: Guesses, answer: Word) -> Position:
        alphabet = self._chooser.alphabet
        guess = guesses[-1]
        if position is self._start:  # the same for every board of every game
            groups = self._first_groups(guess)
        else:
            groups = alphabet.split(position.candidates, guess)
        return self._after(position, groups, guesses, answer, alphabet[guess] & alphabet[answer])

    # A bot

    def _play_bot(self, bot: Bot, opening: Guesses) -> list[Guesses]:
        """A game for each target. The bot is asked once for each position."""
        start = self._game

        @cache
        def hear(rows: tuple[Row, ...]) -> Word:
            turn = len(rows) - len(start.rows)
            return opening[turn] if turn < len(opening) else bot(Game(start.rules, rows))

        referee = referee_of(start.rules)
        return [referee.play(answers, hear, rows=start.rows) for answers in self._targets]
