"""What a line that the player typed means."""

from collections.abc import Container
from typing import NamedTuple

from wordletools.errors import BadInput
from wordletools.formats.word import spelt
from wordletools.game.rules import Rules
from wordletools.game.transcript import is_pattern
from wordletools.terms import Word
from wordletools.wording import quoted

UNDO = "-u"
LIST = "-l"
RESET = "-r"
QUIT = "-q"
HELP = "?"
HINT = "hint"
ORDERS = {  # by each of their spellings
    **dict.fromkeys([UNDO, "undo"], UNDO),
    **dict.fromkeys([LIST, "list"], LIST),
    **dict.fromkeys([RESET, "reset"], RESET),
    **dict.fromkeys([QUIT, "q", "quit", "exit"], QUIT),
    **dict.fromkeys([HELP, "help", "-h", "--help"], HELP),
    HINT: HINT,
}


class Context(NamedTuple):
    """What the meaning of a line depends on."""

    rules: Rules
    legal: Container[Word]
    pending: Word | None  # a guess that was typed without its pattern
    suggestion: Word | None
    gives_hints: bool


def order_in(parts: list[str], context: Context) -> str | None:
    """The order that the fields of a line give, if any. A legal guess, such as reset, is none."""
    text = spelt(" ".join(parts))
    if text == HINT and context.gives_hints:
        return HINT  # even with words of four letters, or there would be no way to ask
    if text in ORDERS and text not in context.legal:
        return ORDERS[text]
    if text.startswith(("-", HELP)) and not is_pattern("".join(parts)):
        raise BadInput(f"{quoted(text)} is none of -u, -l, -r and -q")
    return None


def row_in(parts: list[str], context: Context) -> list[str]:
    """The guess that the fields stand for, and after it the pattern if they give one."""
    first = context.rules.spelling(spelt(parts[0]))
    is_guess = first in context.legal
    is_alone = len(parts) == 1
    # A word such as cwm is spelt like a pattern. It is one only if it comes alone, when one is due.
    is_due = is_alone and context.pending is not None
    if is_pattern("".join(parts)) and (is_due or not is_guess):
        awaited = context.pending or context.suggestion
        if awaited:
            return [awaited, *parts]
        if is_alone:
            raise BadInput(f"{quoted(parts[0])} needs its guess before it")
    if is_alone and not is_guess:
        fault = f"{quoted(parts[0])} is neither a legal guess nor a pattern of c, m and w"
        raise BadInput(f"{fault}; ? gives help")
    return [first, *parts[1:]]
