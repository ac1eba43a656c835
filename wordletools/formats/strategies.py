"""Strategies as text: the games of wordle-sim --games, the same with commas, or Alex Selby's trees.

A game is a line of guesses that ends in the answer:

    salet courd nymph whiff

A tree has the reply and its turn after each guess. A line leaves out what it shares with the line
above, so the second game here is salet, courd, nymph, fizzy:

    salet BBBBB1 courd BBBBB2 nymph BBBBY3 whiff GGGGG4
                                    BYBBB3 fizzy GGGGG4
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordletools.errors import BadInput
from wordletools.formats.text import Source, fields, read_lines
from wordletools.formats.word import is_pattern, parse_word
from wordletools.terms import MAX_TURNS, Word, is_win
from wordletools.wording import quoted

MAX_GAMES = 100_000
SUMMARY_COLUMNS = 6  # on a line of wordle-sim

REPLY = re.compile(r"(?P<colours>[bgy]{2,15})(?P<turn>\d{1,4})", re.IGNORECASE)
COLOURS_TO_MARKS = str.maketrans("gyb", "cmw")
JSON_STARTS = ("{", "[")
SHORTEST_SURE_PATTERN = 4  # shorter ones may be words: "by", "gym"


class GameLine(NamedTuple):
    """One game of a strategy."""

    number: int  # in its file
    guesses: list[Word]  # ending in the answer
    claimed: list[str]  # the replies, if the file gives them


def read_strategy(source: Source) -> Iterator[GameLine]:
    """The games in a file. Their words are not yet compared with one another."""
    return parse_strategy(read_lines(source), source)


def parse_strategy(lines: Iterable[tuple[int, str]], source: Source) -> Iterator[GameLine]:
    """The games on some numbered lines of a source."""
    line = GameLine(0, [], [])
    filled = ((number, text) for number, text in lines if fields(text))
    for games, (number, text) in enumerate(filled, 1):
        try:
            if games > MAX_GAMES:
                raise BadInput(f"more than the limit of {MAX_GAMES:,} games")
            line = _parse_line(number, text, above=line)
        except BadInput as error:
            raise source.on_line(number, error) from None
        yield line


def _parse_line(number: int, text: str, above: GameLine) -> GameLine:
    if text.lstrip().startswith(JSON_STARTS):
        raise BadInput(
            "JSON is not read. A strategy is a line of guesses for each game, ending in its "
            "answer, or a tree in Alex Selby's format"
        )
    parts = fields(text)
    if len(parts) > 2 * MAX_TURNS:  # in a tree, each turn has a guess and a reply
        raise BadInput(f"more than the limit of {MAX_TURNS:,} turns")
    if above.claimed or any(map(REPLY.fullmatch, parts[:2])):
        return _parse_branch(number, parts, above)
    if len(parts) == 2 and is_pattern(parts[1]) and len(parts[1]) >= SHORTEST_SURE_PATTERN:
        raise BadInput(f"{quoted(text)} is a row of a transcript, not a game's guesses")
    if len(parts) >= SUMMARY_COLUMNS and parts[1].isdecimal():
        raise BadInput(
            "this is a summary, not a game's guesses", "give it the output of wordle-sim --games"
        )
    return GameLine(number, [parse_word(part) for part in parts], [])


def _parse_branch(number: int, parts: list[str], above: GameLine) -> GameLine:
    """A line of a tree starts with a reply, at the turn where it leaves the line above."""
    guesses: list[Word] = []
    replies: list[str] = []
    first_reply = REPLY.fullmatch(parts[0])
    if first_reply:
        turn = int(first_reply["turn"])
        guesses = above.guesses[:turn]
        replies = above.claimed[: len(guesses) - 1]

    for part in parts:
        reply = REPLY.fullmatch(part)
        is_guess_due = len(guesses) == len(replies)
        if is_guess_due and not reply:
            guesses.append(parse_word(part))
        elif reply and int(reply["turn"]) == len(guesses) == len(replies) + 1:
            replies.append(reply["colours"].lower().translate(COLOURS_TO_MARKS))
        else:
            raise BadInput(f"{quoted(part)} is out of turn for a tree")
    if len(guesses) != len(replies) or not is_win(replies[-1]):
        raise BadInput("this branch of the tree does not end in a win")
    return GameLine(number, guesses, replies)
