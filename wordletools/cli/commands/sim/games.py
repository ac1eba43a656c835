"""Which games wordle-sim plays: their openings and their answers, checked."""

from collections.abc import Iterator, Sequence
from itertools import islice

from wordletools.errors import BadInput
from wordletools.formats.rows import format_row, parse_lines
from wordletools.formats.text import label, uncommented
from wordletools.formats.word import OPENING_SIGN, parse_answers, parse_opening, spelt
from wordletools.formats.wordlist import fields, read_start
from wordletools.game import lists
from wordletools.game.clues import objection
from wordletools.game.scoring import score
from wordletools.solver.player import Position, Solver
from wordletools.terms import BOARD_SIGN, Row, Word
from wordletools.wording import counted, quoted

DRAWN, SEED = 1000, "wordle-sim"  # the games on several boards, where no --targets names them


def piped_openings() -> list[list[Word]]:
    """Those on stdin. Unlike a list they have no heading, and keep words of another length, so that a typo shows."""
    found: dict[str, None] = {}
    for text in _piped_fields():
        if (text := spelt(text)).replace(OPENING_SIGN, "").isalpha():
            found[text] = None
        if len(found) > lists.MAX_COMPARED:
            raise BadInput(f"stdin: more than the limit of {lists.MAX_COMPARED:,} openers")
    if not found:
        raise BadInput("stdin holds no opener")
    return list(map(parse_opening, found))


def _piped_fields() -> Iterator[str]:
    from wordletools.formats.arrays import read_entries
    from wordletools.formats.shapes import is_arrays

    start, blocks = read_start("-")
    if is_arrays(start):
        return (word for word, _ in read_entries(blocks, "stdin"))
    return (field for block in blocks for field in fields(uncommented(block)))


def check_opening(
    opening: Sequence[Word], rows: Sequence[Row], hidden: Sequence[Word], solver: Solver
) -> None:
    """Refuse an opening that could not be played in every game."""
    played = [guess for guess, _ in rows]
    for turn, word in enumerate(opening):
        if word not in solver.legal:
            raise BadInput(f"the opener {quoted(word)} is not a legal guess")
        if word in played or word in opening[:turn]:
            raise BadInput(f"the opener {quoted(word)} was played already")
        if solver.setting.hard:
            going = [answer for answer in hidden if answer not in opening[:turn]] if turn else []
            replies = sorted(
                {(guess, score(guess, answer)) for guess in opening[:turn] for answer in going}
            )
            if found := objection(word, [*rows, *replies], hard=True):
                raise BadInput(f"hard mode forbids {word} after {format_row(found[0])}: {found[1]}")


def single_targets(
    name: str | None, rows: Sequence[Row], start: Position, solver: Solver
) -> list[Word]:
    """The words to hide, of those that fit the rows: by default the narrowest list's, where it has any."""
    words = (
        solver.setting.sources[0][1]
        if name is None
        else _findable(lists.require(name, solver.alphabet.length), solver)
    )
    fitting = [
        word for word in words if all(score(guess, word) == pattern for guess, pattern in rows)
    ]
    if not fitting and name is not None:
        raise BadInput(f"no target in {label(name)} fits the rows")
    return fitting or start.candidates


def board_targets(name: str | None, solver: Solver) -> list[list[Word]]:
    """The answers of each game on several boards: a file's lines, or drawn from a bundled list or the answers."""
    from wordletools.game import chance

    boards, length = solver.setting.boards, solver.alphabet.length

    def game(parts: list[str]) -> Iterator[list[Word]]:
        answers = parse_answers(
            BOARD_SIGN.join(part.strip(BOARD_SIGN) for part in parts if part != BOARD_SIGN), length
        )
        if len(answers) != boards:
            raise BadInput(
                f"{quoted(' '.join(parts))} has {counted(len(answers), 'answer')}, but --boards is {boards}"
            )
        yield answers

    if name is None or name in lists.BUNDLED:
        words = sorted(
            solver.setting.sources[0][1] if name is None else lists.require(name, length)
        )
        if len(words) < boards:
            raise BadInput(f"{boards} boards need as many answers, but there are {len(words)}")
        source = chance.seeded(SEED)
        games = [chance.sample(words, boards, source) for _ in range(DRAWN)]
    elif (
        not 0
        < len(games := list(islice(parse_lines(name, game), lists.MAX_COMPARED + 1)))
        <= lists.MAX_COMPARED
    ):
        raise BadInput(
            f"{label(name)} must hold from 1 to {lists.MAX_COMPARED:,} games such as abbey/round"
        )
    _findable([answer for answers in games for answer in answers], solver)
    return games


def _findable(targets: list[Word], solver: Solver) -> list[Word]:
    known = {word for _, words in solver.setting.sources for word in words}
    if stray := next((target for target in targets if target not in known), None):
        raise BadInput(
            f"the target {quoted(stray)} is in none of the lists in play; see --answers and --guesses"
        )
    return targets
