"""Record: finding, adding and removing games."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import compress

from wordletools.errors import BadInput, NoAnswer
from wordletools.game.transcript import Transcript
from wordletools.record.changes import TO_CORRECT, change
from wordletools.record.checks import check_day, check_game
from wordletools.record.entry import REMOVED, Entry, removal_of
from wordletools.record.puzzles import Puzzle
from wordletools.record.selection import Selection
from wordletools.record.standing import by_puzzle, contenders, correction, latest_totals, standing
from wordletools.record.store import Listener, Store
from wordletools.terms import NORMAL, STRICT, Word
from wordletools.wording import counted, quoted

LATEST = 30  # games, where no period is asked for
MAX_TOLD = 10  # refusals that get a note each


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
        games = self.finished_games(boards)
        games = [entry for entry in games if lang in (None, entry.game.settings.lang)]
        if with_rows:
            games = [entry for entry in games if entry.rows]
        return games[-1] if games else None

    def game(self, puzzle: Puzzle, length: int | None = None) -> Entry | None:
        """Where a puzzle stands, if it was begun. An entry of another length is damage."""
        return standing(self._store.entries_of(puzzle, length))

    def games_of_day(self, day: date) -> list[Entry]:
        """Where a day's puzzle stands in each series in which it was begun."""
        entries = self._store.read(f" {day} daily:")
        games = map(standing, by_puzzle(entries).values())
        return [game for game in games if game and game.puzzle.day == day and game.puzzle.is_daily]

    def totals(self) -> Entry | None:
        """The totals that count, if there are any."""
        return latest_totals(self._store.read(" totals:"))

    def add(
        self,
        puzzle: Puzzle,
        game: Transcript,
        answers: Sequence[Word] = (),
        *,
        replace: bool = False,
    ) -> Entry:
        """Record a game, and give its entry. `answers` is the puzzle's list, if that is known.

        A game that cannot have happened is BadInput. If another game stands, that is NoAnswer.
        """
        unknown = check_game(puzzle, game, answers)
        with self._store.appending() as lines:
            earlier = self._store.entries_of(puzzle, game.length)
            new, new_lines = change(puzzle, game, earlier, replace)
            lines += new_lines
        mode = new.game.settings.mode
        if game.settings.mode not in (None, mode):
            self._note(f"{puzzle} was begun in {mode} mode, and keeps it", "see --replace")
        if unknown:
            self._note(f"{quoted(unknown[0])} is not a word that we know; is it mistyped?", "")
        return new

    def add_results(
        self, results: Iterable[Entry], mode: str | None = None, *, replace: bool = False
    ) -> list[Entry]:
        """Record finished games that need no more checks, in a mode if one is given.

        Gives those that changed the record. If a different game stands against any, the others
        are added, and then that is NoAnswer.
        """
        refusals = []
        with self._store.appending() as lines:
            entries = by_puzzle(self._store.read())
            for result in results:
                earlier = entries.setdefault(result.puzzle, [])
                game = result.game.under(mode=mode or _mode_told(result, standing(earlier)))
                try:
                    _, new_lines = change(result.puzzle, game, earlier, replace)
                except NoAnswer as refusal:
                    refusals.append(str(refusal))
                except BadInput as error:  # the rows break the mode of the day's result
                    refusals.append(f"{result.puzzle}: {error}")
                else:
                    earlier += new_lines
                    lines += new_lines
        if len(refusals) > MAX_TOLD:
            others = counted(len(refusals) - MAX_TOLD, "other puzzle")
            refusals[MAX_TOLD:] = [f"likewise for {others}"]
        for message in refusals[:-1]:
            self._note(message, "")
        if refusals:
            raise NoAnswer(refusals[-1], TO_CORRECT)
        return lines

    def add_totals(self, new: Entry, *, replace: bool = False) -> None:
        """Record totals. If others stand for their day, that is NoAnswer."""
        check_day(new.puzzle)
        with self._store.appending() as lines:
            earlier = self._store.entries_of(new.puzzle)
            kept = [entry.totals for entry in contenders(earlier)]
            if kept and kept[0] != new.totals and not replace:
                raise NoAnswer(f"{new.puzzle} are {kept[0]}, and they stand", "see --replace")
            if not kept or (replace and set(kept) != {new.totals}):
                lines.append(correction(new, earlier))
        latest = self.totals()
        if latest and latest.puzzle != new.puzzle:
            remedy = "if their day is a slip, take them out with --remove --totals"
            self._note(f"{latest.puzzle} are later, so those are the ones that count", remedy)

    def put_back(self, game: Transcript) -> Entry | None:
        """Restore the removed game that has just this transcript, if there is one.

        It is not checked again, since an older release may have stored what we would refuse.
        """
        for earlier in by_puzzle(self._store.read(f" {game.settings.date} ")).values():
            games = [] if standing(earlier) else [each for each in earlier if each.state != REMOVED]
            for entry in games:
                if str(entry.transcript) == str(game):
                    with self._store.appending() as lines:
                        lines.append(correction(entry, earlier))
                    return entry
        return None

    def remove(self, puzzle: Puzzle) -> Entry | None:
        """Take a puzzle's game out, and give it; None if there is none."""
        with self._store.appending() as lines:
            earlier = self._store.entries_of(puzzle)
            game = standing(earlier)
            if game:
                lines.append(correction(removal_of(game), earlier))
        return game


def _mode_told(result: Entry, old: Entry | None) -> str | None:
    """A missing star says nothing, and a star stands for strict mode too."""
    mode = result.game.settings.mode
    if mode == NORMAL or (old and old.game.settings.mode == STRICT):
        return None
    return mode
