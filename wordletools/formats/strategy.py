"""Strategies: the games of wordle-sim --games, the same with commas, and Alex Selby's trees."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordletools.errors import BadInput
from wordletools.formats.rows import fields, is_pattern
from wordletools.formats.source import Source
from wordletools.formats.text import read_lines
from wordletools.formats.word import parse_word
from wordletools.terms import MAX_TURNS, Word, is_win
from wordletools.wording import quoted

MAX_GAMES = 100_000
REPLY = r"(?i)([bgy]{2,15})(\d{1,4})"  # in a tree: the colours, and the turn that they answer
MARKS = str.maketrans("gyb", "cmw")
HEADINGS = ("opener", "games", "total", "mean", "worst", "losses")


class Line(NamedTuple):
    """One game of a strategy."""

    number: int  # in its file
    guesses: list[Word]  # ending in the answer
    claimed: list[str]  # the replies, if the file gives them


def read_strategy(source: Source) -> Iterator[Line]:
    """The games in a file. Their words are not yet compared with one another."""
    line, games = Line(0, [], []), 0
    for number, text in read_lines(source):
        if not (parts := fields(text)):
            continue
        try:
            if (games := games + 1) > MAX_GAMES or len(parts) > 2 * MAX_TURNS:
                raise BadInput(
                    f"more than the limit of {MAX_GAMES:,} games, or of {MAX_TURNS:,} turns"
                )
            if line.claimed or any(re.fullmatch(REPLY, part) for part in parts[:2]):
                line = _branch(number, parts, line)
            elif len(parts) == 2 and is_pattern(parts[1]) and len(parts[1]) > 3:
                raise BadInput(f"{quoted(text)} is a row of a transcript, not a game's guesses")
            elif len(parts) >= len(HEADINGS) and parts[1].isdecimal():
                raise BadInput("this is a summary, not a game's guesses", "games")
            else:
                line = Line(number, list(map(parse_word, parts)), [])
        except BadInput as error:
            raise BadInput(f"{source.name}: line {number}: {error}", error.remedy) from None
        yield line


def _branch(number: int, parts: list[str], above: Line) -> Line:
    """A line of a tree starts with a reply, at the turn where it leaves the line above."""
    first = re.fullmatch(REPLY, parts[0])
    turn = int(first[2]) if first else 0
    guesses, replies = above.guesses[:turn], above.claimed[: max(0, turn - 1)]
    for part in parts:
        reply = re.fullmatch(REPLY, part)
        if len(guesses) == len(replies) and not reply:
            guesses.append(parse_word(part))
        elif reply and int(reply[2]) == len(guesses) == len(replies) + 1:
            replies.append(reply[1].lower().translate(MARKS))
        else:
            raise BadInput(f"{quoted(part)} is out of turn for a tree")
    if len(guesses) != len(replies) or not is_win(replies[-1]):
        raise BadInput("this branch of the tree does not end in a win")
    return Line(number, guesses, replies)


def summary(opener: str, games: Sequence[Sequence[Word]], turns: int) -> list[str]:
    """The cells under HEADINGS."""
    lengths = list(map(len, games))
    total, losses = sum(lengths), sum(length > turns for length in lengths)
    return [
        opener,
        str(len(games)),
        str(total),
        f"{total / len(games):.4f}",
        str(max(lengths)),
        str(losses),
    ]
