"""The words that a simulation or a referee hides: for each game, an answer on every board."""

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from wordletools.errors import BadInput
from wordletools.formats.text import Source, fields
from wordletools.formats.word import parse_answers
from wordletools.game import lists
from wordletools.game.clues import words_that_fit
from wordletools.game.game import Game
from wordletools.game.lists import MAX_COMPARED, WordList
from wordletools.game.rules import Rules
from wordletools.game.transcript import parse_lines
from wordletools.terms import BOARD_SIGN, Word
from wordletools.wording import counted, quoted

DRAWN = 1000  # games on several boards, where no file names them
SEED = "wordle-sim"


def targets_of(game: Game, source: WordList | None, legal: set[Word]) -> list[list[Word]]:
    """The answers of each game: by default the rules' own, as far as they fit the rows."""
    rules = game.rules
    if rules.boards > 1:
        return [_legal(answers, legal, rules) for answers in _board_targets(rules, source)]
    if source is None:
        words = words_that_fit(rules.answers, game.rows) or game.candidates
    else:
        named = lists.distinct(lists.words(source, length=rules.length, lang=rules.lang))
        words = words_that_fit(_legal(named, legal, rules), game.rows)
        if not words:
            raise BadInput(f"no target in {lists.name_of(source)} fits the rows")
    return [[word] for word in words]


def _board_targets(rules: Rules, source: WordList | None) -> list[list[Word]]:
    """Games such as abbey/round. For a bundled list, and by default, they are drawn."""
    if source is None:
        return _drawn(rules.answers, rules.boards)
    if lists.is_bundled(source):
        return _drawn(lists.words(source, length=rules.length, lang=rules.lang), rules.boards)
    games = list(islice(_named_games(source, rules), MAX_COMPARED + 1))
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


def _named_games(source: WordList, rules: Rules) -> Iterable[list[Word]]:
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
