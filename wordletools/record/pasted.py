"""Finding pasted results, such as "Wordle 1,005 4/6", and whose they are."""

import re
from collections.abc import Iterable, Iterator

from wordletools.formats.results import DISOWNING, Pasted, parse_listed, results_in
from wordletools.formats.text import Source
from wordletools.record import senders

COMMENT = re.compile(r"(?:^|\s)#(?!\d).*")  # but "Wordle #1005" has none
NOT_ONES_OWN = DISOWNING


def holds_result(line: str) -> bool:
    """Whether a line has a result, other than in a comment such as a transcript may have."""
    player, text = parse_listed(line)
    if not player:
        text = COMMENT.sub("", text)
    return any(results_in(text))


def read_results(lines: Iterable[str], source: Source) -> Iterator[tuple[str, Pasted]]:
    """Each result, after its player if the text names one."""
    sender = ""  # of a message, which may go on for several lines
    for line in lines:
        player, text = parse_listed(line)
        if not player:
            sender = senders.stamped_sender(line) or sender
            player = sender or senders.named_sender(line)
        for pasted, lead in results_in(text):
            if lead in NOT_ONES_OWN:
                source.note(f"skipping {pasted.text}: of another game, or of someone else")
            else:
                yield player, pasted
