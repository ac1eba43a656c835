"""Finding games in any text: the lines of a record or of wordle-chat, and pasted results."""

from wordletools.formats.results import parse_listed, parse_results
from wordletools.formats.text import Source, read_lines
from wordletools.record import senders
from wordletools.record.entry import SIGNATURE, parse_entries
from wordletools.record.phrases import first_of
from wordletools.record.puzzles import latest_day, shared_puzzle
from wordletools.record.scores import Scorebook
from wordletools.record.store import note_damage
from wordletools.wording import quoted


def read_scores(source: Source, book: Scorebook) -> None:
    """Add all that a file holds to the book, and tell the source of what is amiss."""
    reader = _Reader(book)
    for number, line in read_lines(source, SIGNATURE.encode()):
        if SIGNATURE in line and not line.startswith("#"):
            reader.take_entries(number, line)
        elif line.strip():
            reader.take_text(line)
    reader.tell(source)


class _Reader:
    """Passes games on to a book, and remembers what else the file turned out to hold."""

    def __init__(self, book: Scorebook) -> None:
        self._book = book
        self._last_day = latest_day()
        self._has_text = False
        self._has_game = False
        self._is_chat = False
        self._damaged: list[int] = []
        self._too_early: list[str] = []

    def take_entries(self, number: int, line: str) -> None:
        entries = parse_entries(line)
        self._has_game = True
        if None in entries:
            self._damaged.append(number)
        self._book.add_entries(filter(None, entries))

    def take_text(self, line: str) -> None:
        self._has_text = True
        player, text = parse_listed(line)
        results = list(parse_results(text))
        if not player:
            self._is_chat = self._is_chat or senders.is_chat(line, bool(results))
            # Our own share line stands for a game that is in the record, unless it is a friend's.
            results = [pasted for pasted in results if not pasted.is_own]

        for pasted in results:
            self._has_game = True
            if pasted.day > self._last_day:
                self._too_early.append(pasted.text)
            else:
                puzzle = shared_puzzle(pasted.day, pasted.is_own)
                self._book.add_result(player, puzzle, pasted.guesses)

    def tell(self, source: Source) -> None:
        note_damage(source, self._damaged)
        if self._too_early:
            results = first_of(quoted(self._too_early[0]), len(self._too_early), "result")
            source.note(f"skipping {results}: later than tomorrow's puzzle")
        if self._has_text and not self._has_game:
            lack = "no game, and no result such as 'Wordle 1,005 4/6'"
            source.note(
                f"{source.name} holds {lack}",
                "for a group's export, use: wordle-chat FILE | wordle-stats --players",
            )
        elif self._is_chat:
            source.note(
                f"{source.name} looks like a chat, and is read as one player's",
                "for a group's export, use: wordle-chat FILE | wordle-stats --players",
            )
