"""What a new game does to its day.

Unless it is to be replaced, a day's entry only ever grows: an unfinished game gets further, a bare
result gets its words, and either its answer.
"""

from collections.abc import Sequence

from wordletools.errors import NoAnswer
from wordletools.game.settings import Settings
from wordletools.game.transcript import Transcript
from wordletools.record.checks import check_mode, fits, may_hide
from wordletools.record.entry import Entry, entry_of_game
from wordletools.record.puzzles import Puzzle
from wordletools.record.standing import contenders, correction, has_result_of, standing
from wordletools.terms import NO_WIN, NORMAL
from wordletools.wording import counted

TO_CORRECT = "to correct the record, add that day again with --replace"


def change(
    puzzle: Puzzle, game: Transcript, earlier: Sequence[Entry], replace: bool
) -> tuple[Entry, list[Entry]]:
    """The game's entry, and what to append to its puzzle's earlier entries so that it counts.

    If a different game stands, and is not to be replaced, that is NoAnswer.
    """
    old = standing(earlier)
    new = entry_after(puzzle, old, game, replace)
    if old and not replace and not _may_follow(new, old):
        raise NoAnswer(_why_refused(new, old), TO_CORRECT)
    check_mode(new.game)
    return new, _lines_for(new, earlier, replace)


def entry_after(puzzle: Puzzle, old: Entry | None, game: Transcript, replace: bool) -> Entry:
    """The game, with what its day's entry knows. Only a replacement may change the rules."""
    if old is None:
        return entry_of_game(puzzle, game)
    said = game.settings
    was = old.game.settings
    has_score = old.is_finished and said.score == str(old.guesses or NO_WIN)
    if has_score and may_hide(old.rows, said.secret):
        game = old.game  # a result leaves the words that agree with it
        said = said._replace(turns=was.turns)
    if not replace:
        # A shared result may have lost its star, and cannot say "strict".
        is_mode_open = old.is_only_result and said.mode not in (None, NORMAL)
        begun_with = Settings(
            mode=None if is_mode_open else was.mode,
            turns=None if said.score else was.turns,
            hints=max(was.hints or 0, said.hints or 0),
        )
        said = begun_with.over(said)
    secret = was.secret if was.secret and fits(game.rows, was.secret) else None
    settings = said.over(was._replace(secret=secret, score=None))
    return entry_of_game(puzzle, game._replace(settings=settings))


def _may_follow(new: Entry, old: Entry) -> bool:
    """Whether the new entry leaves the old one's result, rows and answer as they are."""
    if old.is_finished:
        has_its_words = old.is_only_result or new.rows == old.rows
        return has_result_of(new, old) and has_its_words and old.answer in (None, new.answer)
    if new.is_only_result:
        return new.guesses is None or new.guesses > len(old.rows)
    return new.rows[: len(old.rows)] == old.rows


def _lines_for(new: Entry, earlier: Sequence[Entry], replace: bool) -> list[Entry]:
    games = contenders(earlier)
    is_disputed = any(game.is_finished and not has_result_of(game, new) for game in games)
    if games and _is_same(new, games[0]) and not (replace and is_disputed):
        return []
    if not earlier or (not replace and standing([*earlier, new]) is new):
        return [new]
    return [correction(new, earlier)]  # also when a game that was removed is added again


def _is_same(new: Entry, old: Entry) -> bool:
    """Whether they say the same of one puzzle, whose list may go by its name or by its series."""
    return new.game.under(answers=None) == old.game.under(answers=None)


def _why_refused(game: Entry, kept: Entry) -> str:
    if not kept.is_finished:
        rows = counted(len(kept.rows), "row")
        return (
            f"{kept.puzzle} has {rows} already ({kept.words}), and this does not go on from there"
        )
    message = f"{kept.puzzle} was finished already, as {kept.score}, and that stands"
    if game.is_finished and game.score != kept.score:
        message += f" against this {game.score}"
    elif kept.answer and game.answer not in (None, kept.answer):
        message += f", with {kept.answer} against this {game.answer}"
    return message
