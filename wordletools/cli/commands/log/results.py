"""wordle-log --add, given pasted results."""

from collections.abc import Iterable

from wordletools.cli import inputs
from wordletools.cli.commands.log.request import Request
from wordletools.cli.commands.log.telling import confirm, summary
from wordletools.errors import BadInput
from wordletools.record.entry import Entry
from wordletools.record.log import Record
from wordletools.record.pasted import own_results
from wordletools.record.puzzles import NYT, puzzle_name
from wordletools.terms import NORMAL
from wordletools.wording import counted


def add_results(
    record: Record, request: Request, lines: Iterable[str], source: inputs.Input, replace: bool
) -> None:
    results = own_results(lines, source)
    if not results:
        raise BadInput("no result is left to add")
    for result in results:
        _check_agrees(result, request)
    if request.mode != NORMAL:
        results = [result._replace(mode=request.mode) for result in results]
    added = record.add_results(results, replace=replace)
    if len(added) == len(results) == 1:
        confirm(f"Recorded {summary(added[0])}.")
    else:
        confirm(f"Recorded {counted(len(added), 'new result')} of {len(results)}.")


def _check_agrees(result: Entry, request: Request) -> None:
    """A result names its own puzzle, so the options may only agree with it."""
    name = puzzle_name(result.puzzle)
    if request.day not in (None, result.puzzle.day):
        raise BadInput(f"a result is for {name}, but --date is {request.day}")
    if request.is_nyt and result.puzzle.name != NYT:
        raise BadInput(f"the result for {name} is of our own daily game; leave out --nyt")
    if request.answers or request.boards not in (None, 1):
        raise BadInput("a pasted result names its own puzzle; leave out --answers and --boards")
