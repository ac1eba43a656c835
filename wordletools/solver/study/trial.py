"""One strategy, one starting position and one set of targets, to try openers on."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cached_property
from itertools import repeat
from math import prod

from wordletools.errors import BadInput
from wordletools.formats.word import OPENING_SIGN
from wordletools.game.clues import objection
from wordletools.game.game import Game
from wordletools.game.lists import WordList
from wordletools.game.scoring import reply
from wordletools.game.transcript import format_row
from wordletools.solver.players import random
from wordletools.solver.players.base import BasePlayer
from wordletools.solver.standing import standing
from wordletools.solver.study.simulation import Branch, branches_after, play, play_boards
from wordletools.solver.study.targets import board_targets, single_targets
from wordletools.solver.study.tree import Chances, Tree
from wordletools.solver.workers import Workers
from wordletools.terms import NORMAL, Word
from wordletools.wording import quoted

Opening = Sequence[Word]  # guesses that are played in order, whatever the replies


class Trial:
    def __init__(self, player: BasePlayer, game: Game, targets: WordList | None) -> None:
        if game.rows and (game.rules.boards > 1 or game.is_won):
            raise BadInput("a simulation from some rows takes one board, which is not yet won")
        self._player = player
        self._game = game
        positions, _ = standing(player.setting, game)
        [self._start, *_] = positions.values()
        if game.rules.boards == 1:
            words = single_targets(game, targets, self._start.candidates)
            self._targets = [[word] for word in words]
        else:
            self._targets = board_targets(game.rules, targets)

    def trees(self, openings: Sequence[Opening]) -> Iterator[Tree | None]:
        """The games after each opening; None where the strategy must always win, and cannot."""
        openings = [self._checked(opening) for opening in openings]
        workers = self._player.workers
        # With enough openers each worker takes whole ones. Otherwise they share the work of each.
        sharing = workers if len(openings) >= 2 * workers.jobs else Workers()
        leader = ""
        lowest = float("inf")
        with closing(sharing.spread(self._tree, openings)) as trees:
            for done, opening in enumerate(openings):
                if len(openings) > 1:
                    workers.report("openers", done, len(openings), leader)
                tree = next(trees)
                if tree and tree.mean < lowest:
                    lowest = tree.mean
                    leader = f"{OPENING_SIGN.join(opening)} {lowest:.4f}"
                yield tree

    def _tree(self, opening: Opening) -> Tree | None:
        rules = self._game.rules
        if isinstance(self._player, random.Player):
            return self._chances(self._player, opening)
        if rules.boards > 1:
            return Tree(play_boards(self._player, opening, self._targets), rules.turns, self._odds)
        games = play(self._player, self._start, opening, [word for [word] in self._targets])
        if games is None:
            return None
        so_far = tuple(guess for guess, _ in self._game.rows)
        return Tree([so_far + game for game in games], rules.turns, self._odds)

    @cached_property
    def _odds(self) -> list[float]:
        """Those of each game. A target outside the answers has none."""
        setting = self._player.setting
        answers = setting.rules.pools[setting.first_pool]
        most = max(setting.odds.values(), default=1)  # so that no product over boards can overflow
        odds = {word: setting.odds.get(word, 1) / most for word in answers}
        return [prod(map(odds.get, game, repeat(0))) for game in self._targets]

    def _chances(self, player: random.Player, opening: Opening) -> Chances:
        start = self._start
        targets = [word for [word] in self._targets]
        strays = set(targets).difference(start.candidates)
        if strays:
            stray = quoted(min(strays))
            raise BadInput(
                f"random guesses only the answers, and {stray} is not one",
                "see --answers and --guesses",
            )
        lengths = {guess: {start.played + turn: 1.0} for turn, guess in enumerate(opening, 1)}
        branches = branches_after(player.setting, Branch((), start, targets), opening)
        groups = [branch.position.candidates for branch in branches]
        played = start.played + len(opening)
        with closing(player.workers.spread(player.chances, groups)) as results:
            for chances in results:
                for word, by_turn in chances.items():
                    lengths[word] = {played + turn: chance for turn, chance in by_turn.items()}
                player.workers.report("games", min(len(lengths), len(targets)), len(targets))
        return Chances({word: lengths[word] for word in targets}, self._game.rules.turns)

    def _checked(self, opening: Opening) -> Opening:
        """Refuse an opening that could not be played in every game."""
        rules = self._game.rules
        words = list(map(rules.spelling, opening))
        played = [guess for guess, _ in self._game.rows]
        for turn, word in enumerate(words):
            if word not in self._player.setting.legal:
                raise BadInput(f"the opener {quoted(word)} is not a legal guess")
            if word in played or word in words[:turn]:
                raise BadInput(f"the opener {quoted(word)} was played already")
            if rules.mode != NORMAL:
                self._check_mode(word, earlier=words[:turn])
        return words

    def _check_mode(self, word: Word, earlier: Opening) -> None:
        mode = self._game.rules.mode
        possible_rows = set()
        for guess in earlier:
            hidden = {*self._start.candidates, *(answer for [answer] in self._targets)}
            possible_rows |= {(guess, reply(guess, answer)) for answer in hidden - set(earlier)}
        broken = objection(word, [*self._game.rows, *sorted(possible_rows)], mode)
        if broken:
            row, demand = broken
            raise BadInput(f"{mode} mode forbids {word} after {format_row(row)}: {demand}")
