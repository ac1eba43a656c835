"""Finding the results in messages, and settling which of them count."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from wordletools.formats.chats.message import Message, People, Sender
from wordletools.formats.leads import Lead, is_about_another
from wordletools.formats.results import LONGEST_LEAD, Pasted, results_with_leads
from wordletools.formats.text import visible

# Why a result is left out, as words to follow a number.
OTHER_GAME = "of another game"
OTHER_PERSON = "of someone other than the sender"
NO_SENDER = "with no sender"

FAR_BEHIND = timedelta(days=30)

PlayersPuzzle = tuple[str, date, bool]  # the player, the day, and whether the puzzle is our own


class Shares(NamedTuple):
    """What a chat holds."""

    results: list[tuple[str, Pasted]]  # with their players, in the order of the chat
    left_out: Counter[str]  # by reason


class Weight(IntEnum):
    """How sure it is that a result is its sender's own."""

    AFTER_A_REMARK = 1
    IN_A_RECAP = 2
    ALONE = 3


class Report(NamedTuple):
    """A result in a message, which may or may not be the sender's."""

    sender: Sender
    result: Pasted
    lead: Lead
    is_recap: bool

    @property
    def weight(self) -> Weight:
        """How sure it is."""
        if self.is_recap:
            return Weight.IN_A_RECAP
        if self.lead is Lead.NOTHING:
            return Weight.ALONE
        return Weight.AFTER_A_REMARK


def find_shares(messages: Iterable[Message], people: People) -> Shares:
    """The results that are their senders' own. `people` is filled as the messages are read."""
    left_out: Counter[str] = Counter()
    reports = list(_reports(messages, left_out))
    reports = [report for report in reports if not people.is_bot(report.sender)]
    reports = list(_keeping_pace(reports, left_out))
    results = list(_without_rivals(reports, people, left_out))
    return Shares(results, left_out)


def _reports(messages: Iterable[Message], left_out: Counter[str]) -> Iterator[Report]:
    """The results that may be their senders'. The others are counted in `left_out`."""
    previous = Message(None, "")
    for message in messages:
        said_before = previous.text if previous.sender == message.sender else ""
        previous = message
        if "/" not in message.text:  # most messages are talk
            continue
        for result, lead in _results_in(message.text, said_before):
            if lead is Lead.OTHER_GAME:
                left_out[OTHER_GAME] += 1
            elif lead is Lead.OTHER_PERSON:
                left_out[OTHER_PERSON] += 1
            elif message.sender is None:
                left_out[NO_SENDER] += 1
            else:
                yield Report(message.sender, result, lead, message.is_recap)


def _results_in(text: str, line_before: str) -> Iterator[tuple[Pasted, Lead]]:
    """The results in a message."""
    for line in _own_lines(text):
        if "/" in line:
            yield from _results_on(line, line_before)
        line_before = line


def _results_on(line: str, line_before: str) -> Iterator[tuple[Pasted, Lead]]:
    """The results on a line. One on the line after `Mum got:` does not stand alone."""
    for result, lead in results_with_leads(line):
        if lead is Lead.NOTHING and is_about_another(line_before[-LONGEST_LEAD:]):
            lead = Lead.REMARK
        yield result, lead


def _own_lines(text: str) -> Iterator[str]:
    """The lines of a message, without those that are blank or quoted."""
    for line in visible(text).splitlines():
        if line.startswith(">>>"):  # quotes all that follows
            return
        if line.strip() and not line.lstrip().startswith(">"):
            yield line


def _keeping_pace(reports: list[Report], left_out: Counter[str]) -> Iterator[Report]:
    """Leave out `Klingon Wordle 700 2/6` if the rest of the chat has got to puzzle 1,005."""
    pace = next((report.result.day for report in reports if _sets_pace(report)), date.min)
    for report in reports:
        if _sets_pace(report):
            pace = report.result.day
        if report.lead is Lead.PERHAPS_A_TITLE and pace - report.result.day > FAR_BEHIND:
            left_out[OTHER_GAME] += 1
        else:
            yield report


def _sets_pace(report: Report) -> bool:
    return report.lead is Lead.NOTHING and not report.result.is_own


def _without_rivals(
    reports: list[Report], people: People, left_out: Counter[str]
) -> Iterator[tuple[str, Pasted]]:
    """Let no weaker report of a player's game stand beside the surest.

    What a player simply shares twice stays, for whoever sums it up to compare.
    """
    player_of = cache(people.player)
    players = [player_of(report.sender) for report in reports]
    surest: dict[PlayersPuzzle, Report] = {}
    for player, report in zip(players, reports, strict=True):
        puzzle = (player, report.result.day, report.result.is_own)
        if puzzle not in surest or _is_surer(report, surest[puzzle]):
            surest[puzzle] = report

    for player, report in zip(players, reports, strict=True):
        best = surest[player, report.result.day, report.result.is_own]
        if report is best:
            yield player, report.result
        elif report.is_recap:
            continue  # the game is told already
        elif report.weight < best.weight and report.result.guesses != best.result.guesses:
            left_out[OTHER_PERSON] += 1
        else:
            yield player, report.result


def _is_surer(report: Report, rival: Report) -> bool:
    """A paste that agrees with a recap is the better of the two: it tells of hard mode."""
    agrees = report.result.guesses == rival.result.guesses
    if agrees and report.is_recap != rival.is_recap:
        return rival.is_recap
    return report.weight > rival.weight
