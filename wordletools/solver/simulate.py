"""Playing a strategy against many answers. Games share their positions, and each is solved once."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import cached_property, lru_cache, partial
from itertools import chain, islice, repeat
from math import fsum, prod
from typing import NamedTuple, TypeVar

from wordletools.engine.facts import Facts
from wordletools.engine.position import Position
from wordletools.engine.workers import Workers
from wordletools.errors import BadInput
from wordletools.formats.text import Source
from wordletools.formats.word import OPENING_SIGN, parse_answers, parse_opening
from wordletools.game import lists
from wordletools.game.clues import objection, words_that_fit
from wordletools.game.game import Game
from wordletools.game.languages import ENGLISH
from wordletools.game.lists import MAX_COMPARED, WordList
from wordletools.game.rules import Rules
from wordletools.game.scoring import reply, reply_of_boards
from wordletools.game.transcript import fields, format_row, parse_lines
from wordletools.solver.chances import chances
from wordletools.solver.chooser import Chooser
from wordletools.solver.referee import LONGEST_GAME
from wordletools.solver.strategies import STRATEGIES
from wordletools.solver.tree import Chances, Tree
from wordletools.terms import BOARD_SIGN, NORMAL, USUAL_LENGTH, USUAL_TURNS, Word
from wordletools.wording import counted, quoted

LONG_PROOF = 400  # candidates; such a position has work enough for all the workers
DRAWN = 1000  # games on several boards, where no file names them
SEED = "wordle-sim"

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
        self._targets = _targets(game, targets, chooser.legal)  # each has an answer for every board

    def trees(self, openers: Sequence[str]) -> Iterator[Tree | None]:
        """The games after each opener; None where the strategy must always win, and cannot."""
        if self._chooser.strategy is STRATEGIES["people"]:
            raise BadInput("people choose their own openers, so give none")
        openings = [self._opening(opener) for opener in openers]
        workers = self._chooser.workers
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
        rules = self._game.rules
        if self._chooser.strategy is STRATEGIES["random"]:
            return self._by_chance(opening)
        games: list[Guesses] | None
        if self._bot:
            games = _play_bot(self._bot, self._game, opening, self._targets)
        elif rules.boards > 1:
            games = self._each(lambda answers: self._play_boards(opening, answers), self._targets)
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
        groups = [branch.position.candidates for branch in self._branches(opening, targets)]
        for found in self._each(lambda group: chances(group, self._chooser.alphabet), groups):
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

    # Openings

    def _opening(self, opener: str) -> Guesses:
        """The words of an opener such as parse+clint, if they can be played in every game."""
        rules = self._game.rules
        words = tuple(map(rules.spelling, parse_opening(rules.spelling(opener))))
        played = [guess for guess, _ in self._game.rows]
        for turn, word in enumerate(words):
            if word not in self._chooser.legal:
                raise BadInput(f"the opener {quoted(word)} is not a legal guess")
            if word in played or word in words[:turn]:
                raise BadInput(f"the opener {quoted(word)} was played already")
            if rules.mode != NORMAL:
                self._check_mode(word, earlier=words[:turn])
        return words

    def _check_mode(self, word: Word, earlier: Guesses) -> None:
        mode = self._game.rules.mode
        possible_rows = set()
        for guess in earlier:
            hidden = {*self._start.candidates, *(answer for [answer] in self._targets)}
            possible_rows |= {(guess, reply(guess, answer)) for answer in hidden - set(earlier)}
        broken = objection(word, [*self._game.rows, *sorted(possible_rows)], mode)
        if broken:
            row, demand = broken
            raise BadInput(f"{mode} mode forbids {word} after {format_row(row)}: {demand}")


def _play_bot(bot: Bot, start: Game, opening: Guesses, targets: list[list[Word]]) -> list[Guesses]:
    """A game for each target. The bot is asked once for each position."""
    games: dict[int, Guesses] = {}  # by the number of the target
    waiting: list[tuple[Game, Guesses, list[int]]] = [(start, (), list(range(len(targets))))]
    while waiting:
        game, so_far, numbers = waiting.pop()
        if game.is_won:
            games.update(dict.fromkeys(numbers, so_far))
            continue
        if len(so_far) == LONGEST_GAME:
            answer = BOARD_SIGN.join(targets[numbers[0]])
            raise BadInput(f"the bot has not found {answer} in {LONGEST_GAME} turns")
        guess = opening[len(so_far)] if len(so_far) < len(opening) else bot(game)
        by_pattern = defaultdict(list)
        for number in numbers:
            by_pattern[reply_of_boards(guess, targets[number])].append(number)
        for pattern, alike in by_pattern.items():
            waiting.append((game.after(guess, pattern), (*so_far, guess), alike))
    return [games[number] for number in range(len(targets))]


# Which answers are hidden


def _targets(game: Game, source: WordList | None, legal: set[Word]) -> list[list[Word]]:
    """The answers of each game: by default the rules' own, as far as they fit the rows."""
    rules = game.rules
    if rules.boards > 1:
        return [_legal(answers, legal, rules) for answers in _board_targets(rules, source)]
    if source is None:
        words = words_that_fit(rules.answers, game.rows) or game.candidates
    else:
        listed = lists.distinct(lists.words(source, length=rules.length, lang=rules.lang))
        words = words_that_fit(_legal(listed, legal, rules), game.rows)
        if not words:
            raise BadInput(f"no target in {lists.name_of(source)} fits the rows")
    return [[word] for word in words]


def _board_targets(rules: Rules, source: WordList | None) -> list[list[Word]]:
    """Games such as abbey/round. For a bundled list, and by default, they are drawn."""
    if source is None:
        return _drawn(rules.answers, rules.boards)
    if lists.is_bundled(source):
        return _drawn(lists.words(source, length=rules.length, lang=rules.lang), rules.boards)
    games = list(islice(_listed(source, rules), MAX_COMPARED + 1))
    if not 0 < len(games) <= MAX_COMPARED:
        wanted = f"from 1 to {MAX_COMPARED:,} games such as abbey/round"
        raise BadInput(f"{lists.name_of(source)} must hold {wanted}")
    return games


def _drawn(words: Sequence[Word], boards: int) -> list[list[Word]]:
    from wordletools.game import pick  # its hashes would slow every other simulation

    if len(words) < boards:
        raise BadInput(f"{boards} boards need as many answers, but there are {len(words)}")
    ordered = sorted(words)
    random_bytes = pick.seeded(SEED)
    return [pick.sample(ordered, boards, random_bytes) for _ in range(DRAWN)]


def _listed(source: WordList, rules: Rules) -> Iterable[list[Word]]:
    def game(parts: list[str]) -> Iterator[list[Word]]:
        words = [part.strip(BOARD_SIGN) for part in parts if part != BOARD_SIGN]
        answers = parse_answers(BOARD_SIGN.join(words), rules.length)
        if len(answers) != rules.boards:
            found = f"{quoted(' '.join(parts))} has {counted(len(answers), 'answer')}"
            raise BadInput(f"{found}, but the game has {rules.boards} boards", "see --boards")
        yield answers

    if isinstance(source, str | os.PathLike):
        source = Source(os.fspath(source))
    if isinstance(source, Source):
        return parse_lines(source, game)
    lines = (line if isinstance(line, str) else BOARD_SIGN.join(line) for line in source)
    return (answers for line in lines for answers in game(fields(line)))


def _legal(targets: list[Word], legal: set[Word], rules: Rules) -> list[Word]:
    """The targets in the rules' own spelling. The strategy must be able to come to each."""
    spelt = [word if word in legal else rules.spelling(word) for word in targets]
    for target in spelt:
        if target not in legal:
            fault = f"the target {quoted(target)} is in none of the lists in play"
            raise BadInput(fault, "see --answers and --guesses")
    return spelt
