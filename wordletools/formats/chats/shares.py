"""Which results count, and for whom: the one rule of wordle-chat, wordle-log and wordle-stats.

A result goes through these steps:

1. `_reports` finds it in a message, and reads its lead.
2. `_owned` leaves it out if that lead disowns it, or marks a title that lags behind the chat.
3. `_numbered` gives a score in one of Discord's recaps its puzzle.
4. `_outranked` leaves it out if a surer report of the same game disagrees.

`_note_left_out` then says what was left out, and whose it was.
"""

import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, timedelta
from itertools import chain, groupby
from typing import NamedTuple

from wordletools.formats.chats import plain, whatsapp
from wordletools.formats.chats.plain import Message, Recap, Sender
from wordletools.formats.days import puzzle_of_day
from wordletools.formats.results import (
    ALONE,
    DISOWNING,
    FORWARDED,
    OTHER_GAME,
    PERHAPS_A_TITLE,
    QUOTED,
    REMARK,
    Pasted,
    is_about_another,
    is_quoted_line,
    nyt_result,
    parse_listed,
    player_name,
    results_in,
)
from wordletools.formats.text import Source, visible
from wordletools.wording import counted, quoted

IN_A_RECAP = "in a recap"  # what a score has in place of a lead
# Further reasons to leave a result out, worded to follow a number.
NO_SENDER = "with no sender"
CONTRADICTED = "at odds with the player's own"

LINES_OF_LEAD = 20
FAR_BEHIND = timedelta(days=30)
# The world's time zones keep a puzzle open for 50 hours, so a recap can be a day early or late.
SKEW = 1
# What a pasted result weighs against the date of one recap. Two games often have one score by
# chance, but one game seldom has two scores.
AGREEING = 8  # enough to anchor a week
DISAGREEING = -40
NAMES_IN_NOTE = 4  # for each reason
EXPORTER = "You"  # what some exports call the person who made them

FIELD_QUOTE = r'(^|[,;\t\[{=]|":) *"'  # opens a field of CSV, JSON or HTML, and quotes no one
# Phones write a number with special hyphens, and an emoji with or without its style mark.
AS_TYPED = str.maketrans({"\u2010": "-", "\u2011": "-", "\ufe0f": None})

Note = Callable[[str, str], None]  # hears a message and its remedy
PlayersGame = tuple[str, date, bool]  # the player, the day, and whether the puzzle is our own


class Report(NamedTuple):
    """A result in a message, which may or may not be the sender's."""

    sender: Sender | None
    result: Pasted
    lead: str  # what the text before it says of it
    recap: Recap | None = None


LeftOut = Counter[tuple[str, Sender | None, Pasted]]  # each with its reason


def find_shares(
    messages: Iterable[Message], aliases: Mapping[str, str], note: Note
) -> list[tuple[str, Pasted]]:
    """The results that count, with their players, in the order of the chat."""
    people = _People(aliases)
    left_out: LeftOut = Counter()
    reports = list(_reports(people.met_in(messages)))
    reports = [report for report in reports if not people.is_bot(report.sender)]
    reports = list(_owned(reports, left_out))
    reports = _numbered(reports, people)
    shares = list(_without_rivals(reports, people, left_out))

    _note_left_out(left_out, people, note)
    for name in people.unused_aliases():
        note(f"no player is called {quoted(name)}, so that alias changes nothing", "")
    return shares


def read_results(lines: Iterable[str], source: Source) -> Iterator[tuple[str, Pasted]]:
    """The results that count in the lines of wordle-chat, or in any pasted text.

    Each comes with its player, or with "" if the text names none. One note tells the source of
    those left out. A result after a remark comes last, since a later line may contradict it.
    """
    people = _People({})
    left_out: LeftOut = Counter()
    fields = map(parse_listed, filter(str.strip, lines))
    for is_listed, run in groupby(fields, key=lambda field: bool(field[0])):
        if is_listed:
            yield from _listed_results(run, left_out)
        else:
            yield from _pasted_results((text for _, text in run), people, left_out)
    _note_left_out(left_out, people, source.note)


def _listed_results(
    fields: Iterable[tuple[str, str]], left_out: LeftOut
) -> Iterator[tuple[str, Pasted]]:
    """The results on lines of wordle-chat, which has weighed them against each other already."""
    for player, text in fields:
        for result, lead in results_in(text):
            if lead in DISOWNING:
                left_out[lead, Sender(player), result] += 1
            else:
                yield player, result


def _pasted_results(
    lines: Iterable[str], people: "_People", left_out: LeftOut
) -> Iterator[tuple[str, Pasted]]:
    sure: dict[PlayersGame, Pasted] = {}
    doubtful = []
    for report in _owned(_reports(_pasted_messages(lines)), left_out):
        if report.lead == ALONE:
            sure.setdefault(_game(report, people), report.result)
            yield people.player(report.sender), report.result
        else:
            doubtful.append(report)

    for report in doubtful:
        if not _outranked(report, sure.get(_game(report, people)), left_out):
            yield people.player(report.sender), report.result


def _pasted_messages(lines: Iterable[str]) -> Iterator[Message]:
    """Pasted text as messages. Where no stamp gives the sender, a name at a line's start may."""
    for has_sender, run in groupby(whatsapp.messages(lines), key=lambda line: bool(line.sender)):
        if has_sender:
            yield from run
            continue
        for message in plain.messages(line.text for line in run):
            if not message.sender and '"' in message.text:
                message = message._replace(text=re.sub(FIELD_QUOTE, r"\1\\n", message.text))
            yield message


# Who is who


class _People:
    """The players' names. Ask only after all the messages are read: a name may come last."""

    def __init__(self, aliases: Mapping[str, str]) -> None:
        self._aliases = {typed_name(old): player_name(new) for old, new in aliases.items()}
        self._names: dict[tuple[str, str], str] = {}  # by app and account
        self._accounts: dict[tuple[str, str], str] = {}  # by app and name
        self._bots: set[tuple[str, str]] = set()
        self._namesakes: dict[tuple[str, str], dict[str, int]] = {}  # by app and name
        self._players: dict[Sender | None, str] = {None: ""}
        self._asked_for: set[str] = set()

    def met_in(self, messages: Iterable[Message]) -> Iterator[Message]:
        """Pass the messages on, and learn of accounts. The last name of each holds."""
        for message in messages:
            sender = message.sender
            if sender and sender.account:
                name, app, account, is_bot = sender
                if name:
                    self._names[app, account] = name
                    self._accounts[app, name] = account
                if is_bot:
                    self._bots.add((app, account))
            yield message

    def is_bot(self, sender: Sender | None) -> bool:
        """Whether any export said so."""
        return sender is not None and (sender.app, sender.account) in self._bots

    def player(self, sender: Sender | None) -> str:
        """The name under which a sender's results are listed, or "" for no sender."""
        if sender and sender not in self._players:
            name = self._name(sender)
            self._asked_for.add(typed_name(name))
            self._players[sender] = self._aliases.get(typed_name(name), name)
        return self._players[sender]

    def unused_aliases(self) -> list[str]:
        """The old names that no sender of a result has."""
        return [old for old in self._aliases if old not in self._asked_for]

    def _name(self, sender: Sender) -> str:
        """In one app, the second account that is called Sam is `Sam (2)`."""
        account = sender.account or self._accounts.get((sender.app, sender.name))
        if not account:
            return player_name(sender.name)
        name = player_name(self._names.get((sender.app, account), account))
        numbers = self._namesakes.setdefault((sender.app, name), {})
        number = numbers.setdefault(account, len(numbers) + 1)
        return name if number == 1 else f"{name} ({number})"


def typed_name(name: str) -> str:
    """A name as someone would type it, which is without the apostrophe that guards a formula."""
    return player_name(name.translate(AS_TYPED)).removeprefix("'")


def alike_names(games: Counter[str]) -> Iterator[tuple[str, str]]:
    """Names that differ only in case, emoji or spaces, each before the one with the most games.

    >>> list(alike_names(Counter({"mum 🌷": 1, "Mum": 9, "Al": 4})))
    [('mum 🌷', 'Mum')]
    """
    usual: dict[str, str] = {}
    for name, _ in games.most_common():
        bare = "".join(filter(_is_spelling, typed_name(name).casefold()))
        if bare and usual.setdefault(bare, name) != name:
            yield name, usual[bare]


def _is_spelling(character: str) -> bool:
    """Whether it is a letter, a digit, or a mark such as an accent."""
    return unicodedata.category(character)[0] in "LNM"


# Whose result it is


def _reports(messages: Iterable[Message]) -> Iterator[Report]:
    """Every result in the messages."""
    above: deque[str] = deque(maxlen=LINES_OF_LEAD)  # this message's lines since its last result
    in_forward = False
    said_before = ""  # the last line of the message before, if the same person sent it
    last_sender = None
    for sender, text, goes_on, is_forward, recap in messages:
        if not goes_on:
            said_before = above[-1] if above and sender == last_sender else ""
            above.clear()
            in_forward = is_forward
            last_sender = sender

        if recap:
            yesterday = puzzle_of_day(recap.day) - 1
            yield Report(sender, nyt_result(str(yesterday), text, False), IN_A_RECAP, recap)
        elif "/" not in text:  # most messages are talk
            above.append(text)
        else:
            for result, lead in _results_in_text(text, above):
                if lead == FORWARDED and sender:  # with no sender, we cannot tell where it ends
                    in_forward = True
                if lead == ALONE and said_before and is_about_another(said_before):
                    lead = REMARK
                said_before = ""
                yield Report(sender, result, FORWARDED if in_forward else lead)


def _results_in_text(text: str, above: deque[str]) -> Iterator[tuple[Pasted, str]]:
    """The results in some lines of a message, with their leads. It keeps `above` up to date."""
    is_rest_quoted = False
    for line in visible(text).splitlines():
        is_rest_quoted = is_rest_quoted or line.startswith(">>>")
        found = list(results_in(line, "\n".join(above))) if "/" in line else None
        if not found:
            above.append(line)
            continue
        above.clear()
        is_quoted = is_rest_quoted or is_quoted_line(line)
        for result, lead in found:
            yield result, QUOTED if is_quoted else lead


def _owned(reports: Iterable[Report], left_out: LeftOut) -> Iterator[Report]:
    """The reports that no lead disowns.

    `Klingon Wordle 700 2/6` is another game if the rest of the chat has got to puzzle 1,005.
    """
    reports = iter(reports)
    opening = []
    pace = date.min
    for report in reports:  # the first result that stands alone sets the pace for those before it
        opening.append(report)
        if report.lead == ALONE:
            pace = report.result.day
            break

    for report in chain(opening, reports):
        sender, result, lead, _ = report
        if lead == ALONE and not result.is_own:
            pace = result.day
        if lead == PERHAPS_A_TITLE and pace - result.day > FAR_BEHIND:
            lead = OTHER_GAME
        if lead in DISOWNING:
            left_out[lead, sender, result] += 1
        else:
            yield report


def _without_rivals(
    reports: list[Report], people: _People, left_out: LeftOut
) -> Iterator[tuple[str, Pasted]]:
    """Tell each game by its surest report: a result alone, a recap, and last one after a remark.

    What a player simply shares twice stays, for whoever sums it up to compare.
    """
    sure = _surest(reports, people)
    # A paste that agrees with a recap is the better of the two, since it tells of hard mode.
    told = set()
    if any(report.recap for report in reports):
        told = {(_game(each, people), each.result.guesses) for each in reports if not each.recap}

    for report in reports:
        sender, result, lead, recap = report
        if not sender:
            left_out[NO_SENDER, None, result] += 1
            continue
        if lead != ALONE and _outranked(report, sure.get(_game(report, people)), left_out):
            continue
        if recap:
            telling = _game(report, people), result.guesses
            if telling in told:
                continue
            told.add(telling)
        yield people.player(sender), result


def _surest(reports: list[Report], people: _People) -> dict[PlayersGame, Pasted]:
    """The first result of each game that stands alone, or else the first in a recap."""
    sure: dict[PlayersGame, Pasted] = {}
    doubted = {report.result.day for report in reports if report.lead != ALONE}
    for lead in ALONE, IN_A_RECAP:
        for report in reports:
            if report.lead == lead and report.result.day in doubted:  # the others need no memory
                sure.setdefault(_game(report, people), report.result)
    return sure


def _outranked(report: Report, surest: Pasted | None, left_out: LeftOut) -> bool:
    """Whether the surest result of a report's game disagrees. The report is then left out."""
    if surest is None or surest.guesses == report.result.guesses:
        return False
    left_out[CONTRADICTED, report.sender, report.result] += 1
    return True


def _game(report: Report, people: _People) -> PlayersGame:
    return people.player(report.sender), report.result.day, report.result.is_own


# Which puzzle a recap is of


def _numbered(reports: list[Report], people: _People) -> list[Report]:
    """The reports, with each recap moved from the day before its date to its true puzzle."""
    scores: dict[Recap, list[Report]] = defaultdict(list)
    for report in reports:
        if report.recap:
            scores[report.recap].append(report)
    if not scores:
        return reports

    pasted = {}
    for report in reports:
        player = people.player(report.sender)  # asked of all, to number namesakes in their order
        if player and not report.recap and not report.result.is_own:
            pasted[player, puzzle_of_day(report.result.day)] = report.result.guesses

    numbers = {}
    for run in _runs(scores):
        played = [
            (people.player(report.sender), place, report.result.guesses)
            for recap, place in run.items()
            for report in scores[recap]
        ]
        first = _first_puzzle(run, played, pasted)
        numbers.update({recap: first + place for recap, place in run.items()})
    return [_moved(report, numbers[report.recap]) if report.recap else report for report in reports]


def _runs(recaps: Iterable[Recap]) -> Iterator[dict[Recap, int]]:
    """Recaps that follow from each other, each with its distance in puzzles from the first."""
    previous, *others = sorted(recaps, key=lambda recap: (recap.channel, recap.timestamp))
    run = {previous: 0}
    for recap in others:
        step = _puzzles_between(previous, recap)
        if step is None:
            yield run
            run = {recap: 0}
        else:
            run[recap] = run[previous] + step
        previous = recap
    yield run


def _puzzles_between(earlier: Recap, later: Recap) -> int | None:
    """How many puzzles later the next recap is, or None if its streak does not tell."""
    if earlier.channel != later.channel or earlier.streak is None or later.streak is None:
        return None
    days = (later.day - earlier.day).days
    if 0 in (earlier.streak, later.streak):  # a day that nobody won has no count
        return 1 if days <= 1 else None
    step = later.streak - earlier.streak
    is_repeat = step == 0 and days == 0
    is_same_streak = step > 0 and abs(step - days) <= 2 * SKEW
    return step if is_repeat or is_same_streak else None


def _first_puzzle(
    run: dict[Recap, int],
    played: list[tuple[str, int, int | None]],
    pasted: dict[tuple[str, int], int | None],
) -> int:
    """The puzzle at which a run starts: by its dates, unless pasted results outweigh them.

    `played` has a player, a place in the run and a number of guesses for each score.
    """
    by_date = Counter(puzzle_of_day(recap.day) - 1 - place for recap, place in run.items())

    # In a tie, take the later puzzle: the first player to open the app is more often ahead.
    usual = max(by_date, key=lambda first: (by_date[first], first))

    support = {}
    for first in usual, usual + SKEW, usual - SKEW:
        weights = [
            AGREEING if pasted[player, first + place] == guesses else DISAGREEING
            for player, place, guesses in played
            if (player, first + place) in pasted
        ]
        if first == usual or AGREEING in weights:
            support[first] = by_date[first] + sum(weights)
    return max(support, key=support.__getitem__)


def _moved(report: Report, number: int) -> Report:
    score = str(report.result.guesses or "X")
    return report._replace(result=nyt_result(str(number), score, False))


# The note


def _note_left_out(left_out: LeftOut, people: _People, note: Note) -> None:
    """Such as: left out 3 results: 2 in a forward (Bo 1,005 4/6 and 1 more), 1 of another game."""
    by_reason: dict[str, dict[str, Counter[Pasted]]] = defaultdict(lambda: defaultdict(Counter))
    totals: Counter[str] = Counter()
    for (reason, sender, result), count in left_out.items():
        by_reason[reason][people.player(sender)][result] += count
        totals[reason] += count
    if not totals:
        return

    parts = [
        f"{count} {reason} ({_whose(by_reason[reason])})" for reason, count in totals.most_common()
    ]
    note(f"left out {counted(totals.total(), 'result')}: {', '.join(parts)}", "")


def _whose(results: dict[str, Counter[Pasted]]) -> str:
    """Each player's latest result and how many more they have, with the latest players first."""
    latest = {player: max(own, key=lambda result: result.day) for player, own in results.items()}
    players = sorted(latest, key=lambda player: latest[player].day, reverse=True)
    parts = []
    for player in players[:NAMES_IN_NOTE]:
        part = f"{player} {latest[player].text.removeprefix('Wordle ')}".lstrip()
        more = results[player].total() - 1
        parts.append(f"{part} and {more} more" if more else part)
    if len(players) > NAMES_IN_NOTE:
        parts.append(counted(len(players) - NAMES_IN_NOTE, "other player"))
    return "; ".join(parts)
