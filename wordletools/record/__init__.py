"""The record of games: finding, adding, correcting and resuming them.

puzzles     which game is which: Puzzle, the series of daily puzzles, and a Selection of them
entry       Entry: a game and its line, and whether it can have happened
older       the lines of versions 1 to 3
pasted      one player's pasted results, as entries
store       the file, and which of its lines count
statistics  what one player's results add up to, and a group's

Unless it is to be replaced, a day's entry only ever grows: an unfinished game gets further, a bare
result gets its words, and a lost game its answer.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import compress

from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.word import without_finals
from wordletools.game import lists
from wordletools.game.transcript import Settings, Transcript
from wordletools.record.entry import (
    LOST,
    OPEN,
    Entry,
    check_answers,
    check_mode,
    daily_secret,
    entry_of_game,
    fits,
    format_puzzle,
    removal_of,
    secret_of,
    unknown_words,
)
from wordletools.record.puzzles import (
    Puzzle,
    Selection,
    latest_day,
    nyt_puzzle,
)
from wordletools.record.store import (
    Listener,
    Store,
    by_puzzle,
    contenders,
    correction,
    has_result_of,
    standing,
)
from wordletools.terms import NORMAL, USUAL_LENGTH, Word
from wordletools.wording import counted, quoted

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from wordletools.game.game import Game

LATEST = 30  # games, where no period is asked for
MAX_TOLD = 10  # refusals that get a note each
TO_MOVE = "take them out with --remove; for the New York Times's puzzle, add --nyt"
TO_CORRECT = "to correct the record, give that day's game to wordle-log --add --replace"


class Record:
    """The games that count, once corrections and removals are taken into account.

    Anything doubtful goes to `note(message, remedy)` as it arises.
    """

    def __init__(self, note: Listener) -> None:
        self._note = note
        self._store = Store(note)

    def finished_games(self, boards: int | None = None) -> list[Entry]:
        """Each finished game once, in the order of recording; if asked, only of so many boards."""
        entries = [entry for entry in self._store.read() if entry.is_finished or entry.replaces]
        if boards:
            entries = [entry for entry in entries if entry.puzzle.boards == boards]
        counting = set(map(standing, by_puzzle(entries).values()))
        distinct = dict.fromkeys(entries)
        return [entry for entry in distinct if entry.is_finished and entry in counting]

    def games(self, selection: Selection) -> list[Entry]:
        """The finished games of a series and a period, or else the latest; oldest first."""
        finished = self.finished_games()
        puzzles = [game.puzzle._replace(boards=1) for game in finished]  # any number of them passes
        period = selection.settled(list(filter(selection.takes, puzzles)))
        games = list(compress(finished, map(period.takes, puzzles)))
        games.sort(key=lambda game: game.puzzle.day)
        return games if period.since or period.until else games[-LATEST:]

    def last_game(
        self, boards: int | None = None, lang: str | None = None, *, with_rows: bool = False
    ) -> Entry | None:
        """The finished game that was recorded last; if asked, the last whose words are known."""
        games = [game for game in self.finished_games(boards) if lang in (None, game.lang)]
        if with_rows:
            games = [game for game in games if game.rows]
        return games[-1] if games else None

    def game(self, puzzle: Puzzle, length: int | None = None) -> Entry | None:
        """Where a puzzle stands, if it was begun. An entry of another length is damage."""
        return standing(self._entries(puzzle, length))

    def games_of_day(self, day: date) -> list[Entry]:
        """Where a day's puzzle stands in each series in which it was begun."""
        entries = self._store.read(f" {day} daily:")
        games = map(standing, by_puzzle(entries).values())
        return [game for game in games if game and game.puzzle.day == day and game.puzzle.is_daily]

    def add(
        self,
        puzzle: Puzzle,
        game: Transcript,
        answers: list[Word] | None = None,
        *,
        replace: bool = False,
    ) -> Entry:
        """Record a game, and give its entry.

        To catch slips, give its `answers`, which are empty where they are not known.
        A game that cannot have happened is BadInput. If another game stands, that is NoAnswer.
        """
        _check_day(puzzle)
        if not game:
            raise BadInput("no game was given", "to take one out, see --remove" if replace else "")
        legal = [] if answers is None else _legal_words(game, answers)
        check_answers(game, legal)
        check_mode(game.played, game.settings.mode or NORMAL)
        if not puzzle.is_daily and not game.is_over:
            fault = f"the game is unfinished after {counted(len(game), 'row')}"
            raise BadInput(fault, "only one with --date or --nyt can be")

        with self._store.appending() as lines:
            earlier = self._entries(puzzle, game.length) if puzzle.is_daily else []
            old = standing(earlier)
            new = entry_of_game(puzzle, _under_rules_of(old, game, replace))
            if old and not replace and not _may_follow(new, old):
                raise NoAnswer(_why_refused(new, old), TO_CORRECT)
            check_mode(new.rows, new.mode)
            lines += _lines_for(new, earlier, replace)

        if old and not replace and new.rows[: len(old.rows)] != old.rows:
            self._note(f"this takes the place of the unfinished {old.words}", "")
        if game.settings.mode not in (None, new.mode):
            self._note(f"{puzzle} was begun in {new.mode} mode, and keeps it", "see --replace")
        unknown = unknown_words([guess for guess, _ in new.rows], legal) if legal else []
        if unknown:
            self._note(f"{quoted(unknown[0])} is not a word that we know; is it mistyped?", "")
        secret = daily_secret(puzzle, answers) if answers and puzzle.is_daily else None
        if secret and not fits(new.rows, secret):
            fault = f"these rows do not fit our own puzzle of {puzzle.day}, but they are recorded"
            self._note(fault, TO_MOVE)
        return new

    def add_nyt(self, day: date, game: Game) -> Entry:
        """Record a game as the New York Times's puzzle of a day. It fails as `add` does."""
        rules = game.rules
        settings = Settings(mode=rules.mode, turns=rules.turns)
        played = Transcript(game.rows[: rules.turns], settings=settings)
        return self.add(nyt_puzzle(day, rules.length, rules.boards), played)

    def add_results(
        self, results: Iterable[Entry], mode: str | None = None, *, replace: bool = False
    ) -> list[Entry]:
        """Record bare results, in a mode if one is given. Gives those that changed the record.

        If a different game stands against any, the others are added, and then that is NoAnswer.
        """
        added = []
        refusals: list[str] = []
        with self._store.appending() as lines:
            entries = by_puzzle(self._store.read())
            for result in results:
                earlier = entries.setdefault(result.puzzle, [])
                old = standing(earlier)
                if old and old.is_finished and not replace and not has_result_of(result, old):
                    refusals.append(_why_refused(result, old))
                    continue
                new_lines = _lines_for(_result_after(old, result, mode, replace), earlier, replace)
                added += new_lines
                earlier += new_lines
                lines += new_lines
        if len(refusals) > MAX_TOLD:
            others = counted(len(refusals) - MAX_TOLD, "other puzzle")
            refusals[MAX_TOLD:] = [f"likewise for {others}"]
        for refusal in refusals[:-1]:
            self._note(refusal, "")
        if refusals:
            raise NoAnswer(refusals[-1], TO_CORRECT)
        return added

    def resume(self, puzzle: Puzzle, game: Transcript) -> Transcript:
        """Save a game in play if it goes on from the recorded one, and give the game that stands.

        The record never stops a game: where it cannot be used, there is only a note.
        """
        secret = secret_of(game)
        stands = entry_of_game(puzzle, game)
        try:
            _check_day(puzzle)
            if puzzle.is_daily:
                stands = self._resume_daily(puzzle, game, secret)
            elif stands.is_finished and _may_hide(stands, secret):
                with self._store.appending() as lines:
                    lines.append(stands)
        except BadInput as error:
            self._note(f"{error}; this game is not saved", "")
        if not _may_hide(stands, secret):
            series = "--nyt " if puzzle.is_nyt else ""
            removal = f"wordle-log --remove {series}--date {puzzle.day}"
            fault = f"the rows of {puzzle} are of another answer"
            raise BadInput(fault, f"to start that day afresh, take them out with {removal}")
        hints = max(stands.hints, game.settings.hints or 0)
        known = stands.secret or secret if stands.state == LOST else None
        resumed = stands._replace(hints=hints, secret=known).transcript
        if not resumed and game.length != USUAL_LENGTH:
            resumed.settings.length = game.length
        return resumed

    def _resume_daily(self, puzzle: Puzzle, game: Transcript, secret: str | None) -> Entry:
        if not game and not game.settings.hints:  # with nothing to save, it need not wait or write
            stands, _ = _further(puzzle, game, self._entries(puzzle, game.length))
            return stands
        with self._store.appending() as lines:
            earlier = self._entries(puzzle, game.length)
            stands, is_new = _further(puzzle, game, earlier)
            old = standing(earlier)
            if not is_new or not _may_hide(stands, secret):
                return stands
            if not old or _may_follow(stands, old):
                lines += _lines_for(stands, earlier, replace=False)
            elif stands.is_finished:
                self._note(_why_refused(stands, old), TO_CORRECT)
            else:
                lines.append(stands)  # the day's bare result goes on counting meanwhile
        return stands

    def remove(self, puzzle: Puzzle) -> Entry | None:
        """Take a puzzle's game out, and give it; None if there is none."""
        with self._store.appending() as lines:
            earlier = self._entries(puzzle)
            game = standing(earlier)
            if game:
                lines.append(correction(removal_of(game), earlier))
        return game

    def _entries(self, puzzle: Puzzle, length: int | None = None) -> list[Entry]:
        nearby = self._store.read(format_puzzle(puzzle), length)
        return [entry for entry in nearby if entry.puzzle == puzzle]


# What a new game does to its day.


def _check_day(puzzle: Puzzle) -> None:
    if puzzle.day > latest_day():
        raise BadInput(f"{puzzle.day} is later than tomorrow")


def _legal_words(game: Transcript, answers: list[Word]) -> list[Word]:
    if game.settings.answers and not answers:  # a file that goes by its series may hold any word
        return []
    return answers + lists.load("all", game.length, game.settings.lang)


def _under_rules_of(old: Entry | None, game: Transcript, replace: bool) -> Transcript:
    """The game, with what its day's entry knows. Only a replacement may change the rules."""
    if old is None:
        return game
    settings = Settings()
    if not replace:
        # A shared result may have lost its star, and cannot say "strict".
        is_mode_open = old.is_only_result and game.settings.mode not in (None, NORMAL)
        settings.mode = None if is_mode_open else old.mode
        settings.turns = old.turns
        settings.hints = max(old.hints, game.settings.hints or 0)
    settings.fill(vars(game.settings))
    settings.fill({"mode": old.mode, "turns": old.turns, "hints": old.hints, "lang": old.lang})
    if old.secret and fits(game, old.secret):
        settings.fill({"secret": old.secret})
    ruled = Transcript(length=game.length, boards=game.boards, settings=settings)
    ruled.extend(game)
    ruled.is_bare = game.is_bare
    return ruled


def _result_after(old: Entry | None, result: Entry, mode: str | None, replace: bool) -> Entry:
    """What a bare result makes of its day. It leaves alone a game that agrees with it."""
    agrees = old and has_result_of(result, old)
    if result.mode != NORMAL:  # a missing star says nothing
        mode = mode or (old.mode if old and old.mode != NORMAL else result.mode)
    if not old or not agrees:
        hints = old.hints if old else 0
        return result._replace(mode=mode or (old or result).mode, hints=hints)
    is_mode_open = replace or (old.is_only_result and old.mode == NORMAL)
    if not mode or not is_mode_open:
        return old.plain
    check_mode(old.rows, mode)
    return old.plain._replace(mode=mode)


def _may_follow(new: Entry, old: Entry) -> bool:
    """Whether the new entry leaves the old one's result and words as they are, and loses no row."""
    if old.is_only_result:
        return has_result_of(new, old)
    if old.is_finished:
        return new.rows == old.rows and old.secret in (None, new.secret)
    return new.is_finished or len(new.rows) >= len(old.rows)


def _lines_for(new: Entry, earlier: Sequence[Entry], replace: bool) -> list[Entry]:
    """What to append to a puzzle's earlier entries so that the new one counts."""
    games = contenders(earlier)
    is_disputed = any(game.is_finished and not has_result_of(game, new) for game in games)
    if games and _is_same(new, games[0]) and not (replace and is_disputed):
        return []
    if not earlier or (not replace and standing([*earlier, new]) is new):
        return [new]
    return [correction(new, earlier)]  # also when a game that was removed is added again


def _is_same(new: Entry, old: Entry) -> bool:
    """Whether they say the same of one puzzle, whose list may go by its name or by its series."""
    return new._replace(answers=old.answers) == old.plain


def _further(puzzle: Puzzle, game: Transcript, earlier: Sequence[Entry]) -> tuple[Entry, bool]:
    """The game that counts, and whether it is the one in play, which then needs saving."""
    old = standing(earlier)
    played = old
    if old and old.is_only_result:  # it is played all the same, to fill in its words
        played = next((entry for entry in contenders(earlier) if entry.state == OPEN), None)
    if played:
        goes_on = tuple(game[: len(played.rows)]) == played.rows and len(game) <= played.turns
        has_news = len(game) > len(played.rows) or (game.settings.hints or 0) > played.hints
        if played.is_finished or not goes_on or not has_news:
            return played, False
    return entry_of_game(puzzle, _under_rules_of(played or old, game, replace=False)), True


def _may_hide(game: Entry, secret: str | None) -> bool:
    """Whether the secret can be the game's answer."""
    if not secret:
        return True
    letters = secret + "".join(guess for guess, _ in game.rows)
    if without_finals(letters) != letters:
        return True  # a stored row may count a final form as a letter of its own
    return fits(game.rows, secret)


def _why_refused(game: Entry, kept: Entry) -> str:
    if not kept.is_finished:
        return f"{kept.puzzle} has {counted(len(kept.rows), 'row')} already, and that stands"
    message = f"{kept.puzzle} was finished already, as {kept.score}, and that stands"
    if game.is_finished and game.score != kept.score:
        message += f" against this {game.score}"
    return message
