"""Comparing openers, such as crane, parse+clint and crane+, which wants the best next word."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cached_property, lru_cache
from itertools import chain, islice, product
from math import inf
from typing import TYPE_CHECKING

from wordletools.engine.position import LATE
from wordletools.engine.workers import Workers
from wordletools.errors import BadInput
from wordletools.formats.word import OPENING_SIGN, parse_opening
from wordletools.game.modes import objection
from wordletools.game.rows import format_row
from wordletools.game.scoring import reply
from wordletools.solver.simulate import Guesses, Simulation
from wordletools.solver.strategies import STRATEGIES
from wordletools.solver.tree import Tree
from wordletools.terms import NORMAL, Row, Word
from wordletools.wording import quoted

if TYPE_CHECKING:
    from wordletools.engine.openings import Openings

TRIED_NEXT = 10  # words after a +. After ten favourite openers, 30 gave `search` no lower total
ROUNDING = 1e-9  # more than a mean can be off by, as a float

Opener = tuple[Guesses, bool]  # its words, and whether it ends in +


class Comparison:
    """Tries openers in a simulation, and keeps those whose mean is under a cutoff."""

    def __init__(self, simulation: Simulation, under: float = inf) -> None:
        if simulation.chooser.strategy is STRATEGIES["people"]:
            raise BadInput("people choose their own openers, so give none")
        self._simulation = simulation
        self._chooser = simulation.chooser
        self._game = simulation.game
        self._under = under
        self._possible_rows = lru_cache(1)(self._rows_of)
        self._is_proof = self._chooser.strategy is STRATEGIES["optimal"]
        # A total that is too high for the cutoff. A proof can bound only the mean of the answers.
        self._limit = LATE
        if self._is_proof and simulation.hides_answers and under <= self._game.rules.turns:
            turns_to_come = under + ROUNDING - len(self._game.rows)
            self._limit = int(turns_to_come * simulation.start.weight) + 1

    def trees(self, texts: Sequence[str]) -> Iterator[Tree | None]:
        """The games after each opener; None if they are not under, or a proof has no sure win."""
        openers = list(map(self._checked, texts))
        next_words = sum(wants_next for _, wants_next in openers)
        cutoffs = len(openers) - next_words if self._limit < LATE else 0
        if next_words or cutoffs:
            self._openings.prepare(cutoffs, next_words)

        workers = self._chooser.workers
        # With enough openers each worker takes whole ones. Otherwise they share the work of each.
        sharing = workers if len(openers) >= 2 * workers.jobs else Workers()
        leader = ""
        lowest = self._under
        with closing(sharing.spread(self._tree, openers)) as trees:
            for done in range(len(openers)):
                if len(openers) > 1:
                    workers.report("openers", done, len(openers), leader)
                tree = next(trees)
                mean = self._mean(tree) if tree else inf
                if tree and mean < lowest:
                    lowest = mean
                    leader = f"{tree.opener} {lowest:.4f}"
                yield tree if mean < self._under else None

    def _mean(self, tree: Tree) -> float:
        """The weighted one, unless the targets were named and no odds were."""
        if self._simulation.hides_answers or self._game.rules.has_own_odds:
            return tree.weighted_mean
        return tree.mean

    @cached_property
    def _openings(self) -> "Openings":
        from wordletools.engine.openings import Openings  # a plain opener starts faster without it

        return Openings(self._simulation.start, self._chooser.probes, self._chooser.workers)

    def _tree(self, opener: Opener) -> Tree | None:
        """The games after an opener and any word that it wants, unless the limit rules them out."""
        words, wants_next = opener
        if wants_next:
            word = self._next_word(words)
            if not word:
                return None
            words += (word,)
        elif self._limit < LATE and self._openings.total(words, self._limit) >= self._limit:
            return None
        tree = self._simulation.tree(words)
        if tree:
            tree._set(opener=OPENING_SIGN.join(words))
        return tree

    def _next_word(self, words: Guesses) -> Word | None:
        """The best by proof. Any other strategy plays out the few with the lowest bounds."""
        hopefuls = self._openings.hopefuls(words, self._limit)
        hopefuls = [(bound, word) for bound, word in hopefuls if not self._refusal(word, words)]
        if self._is_proof:
            return self._openings.best_next(words, hopefuls, self._limit)
        blind = Simulation(self._chooser, self._game, None, self._simulation.bot)  # to the targets
        trees = ((blind.tree((*words, word)), word) for _, word in hopefuls)
        outcomes = ((tree.losses, tree.weighted_mean, word) for tree, word in trees if tree)
        best = min(islice(outcomes, TRIED_NEXT), default=None)
        return best[-1] if best else None

    def _checked(self, text: str) -> Opener:
        """The opener of a text, if it can be played in every game."""
        rules = self._game.rules
        text = rules.spelling(text)
        fixed = text.removesuffix(OPENING_SIGN)
        words = tuple(map(rules.spelling, parse_opening(fixed or text)))
        for turn, word in enumerate(words):
            refusal = self._refusal(word, words[:turn])
            if refusal:
                raise BadInput(refusal)
        if fixed != text and all(self._refusal(word, words) for word in self._chooser.probes.words):
            raise BadInput(f"in {rules.mode} mode, no one word can follow every reply to {fixed}")
        return words, fixed != text

    def _refusal(self, word: Word, earlier: Guesses) -> str | None:
        """Why a word cannot always follow these ones."""
        mode = self._game.rules.mode
        if word not in self._chooser.legal:
            return f"the opener {quoted(word)} is not a legal guess"
        if word in earlier or word in dict(self._game.rows):
            return f"the opener {quoted(word)} was played already"
        broken = mode != NORMAL and objection(word, self._possible_rows(earlier), mode)
        if broken:
            row, demand = broken
            return f"{mode} mode forbids {word} after {format_row(row)}: {demand}"
        return None

    def _rows_of(self, guesses: Guesses) -> list[Row]:
        """The rows so far, and all that these guesses may get short of a win."""
        hidden = {*self._simulation.start.candidates, *chain(*self._simulation.targets)}
        pairs = product(guesses, hidden.difference(guesses))
        return [*self._game.rows, *sorted({(guess, reply(guess, word)) for guess, word in pairs})]
