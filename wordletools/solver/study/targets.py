"""Which answers a simulation hides. Each game has one for every board."""

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from wordletools.errors import BadInput
from wordletools.formats.text import Source
from wordletools.formats.word import parse_answers
from wordletools.game import lists
from wordletools.game.game import Game
from wordletools.game.lists import MAX_COMPARED, WordList
from wordletools.game.rules import Rules
from wordletools.game.scoring import reply
from wordletools.game.transcript import fields, parse_lines
from wordletools.terms import BOARD_SIGN, Word
from wordletools.wording import counted, quoted

DRAWN = 1000  # games on several boards, where no file names them
SEED = "wordle-sim"


def single_targets(game: Game, source: WordList | None, candidates: list[Word]) -> list[Word]:
    """Those that fit the rows. By default they are the rules' own, or else the candidates."""
    rules = game.rules
    words: Sequence[Word] = rules.targets
    if source is not None:
        words = _findable(lists.distinct(lists.words(source, length=rules.length)), rules)
    for guess, pattern in game.rows:
        words = [word for word in words if reply(guess, word) == pattern]
    if not words and source is not None:
        raise BadInput(f"no target in {lists.name_of(source)} fits the rows")
    return list(words or candidates)


def board_targets(rules: Rules, source: WordList | None) -> list[list[Word]]:
    """Games such as abbey/round. For a bundled list, and by default, they are drawn."""
    if source is None:
        games = _drawn(rules.targets, rules.boards)
    elif lists.is_bundled(source):
        games = _drawn(lists.words(source, length=rules.length), rules.boards)
    else:
        games = list(islice(_listed(source, rules), MAX_COMPARED + 1))
        if not 0 < len(games) <= MAX_COMPARED:
            wanted = f"from 1 to {MAX_COMPARED:,} games such as abbey/round"
            raise BadInput(f"{lists.name_of(source)} must hold {wanted}")
    answers = _findable([answer for game in games for answer in game], rules)
    return [answers[start : start + rules.boards] for start in range(0, len(answers), rules.boards)]


def _drawn(words: Sequence[Word], boards: int) -> list[list[Word]]:
    from wordletools.game import pick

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


def _findable(targets: list[Word], rules: Rules) -> list[Word]:
    """The targets in the rules' own spelling. The strategy must be able to come to each."""
    known = set().union(*rules.pools)
    spelt = list(map(rules.spelling, targets))
    for target in spelt:
        if target not in known:
            raise BadInput(
                f"the target {quoted(target)} is in none of the lists in play",
                "see --answers and --guesses",
            )
    return spelt
