"""Which results count, and for whom: the one rule of wordle-chat, wordle-log and wordle-stats."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from functools import cache
from typing import NamedTuple

from wordletools.chats.leads import ALONE, IN_A_RECAP, OWNING, REMARK, reports_in
from wordletools.chats.message import Message, Recap
from wordletools.chats.people import People
from wordletools.chats.recaps import Guesses, puzzles_of_recaps
from wordletools.formats.days import puzzle_of_day
from wordletools.formats.results import NO_DAY, Pasted, games_by_pace, results_in
from wordletools.formats.titles import OTHER_GAME, WORDLE
from wordletools.game.languages import ENGLISH, codes, language
from wordletools.wording import counted, printable, quoted

# Further reasons to leave a result out, worded to follow a number.
UNREADABLE = "with no puzzle or no possible score"
NO_SENDER = "with no sender"
CONTRADICTED = "at odds with the player's own"

NAMES_IN_NOTE = 4  # for each reason

Topic = tuple[str, date, bool, str]


class Share(NamedTuple):
    """A result, and the player who seems to have shared it."""

    player: str  # empty if the text names none
    result: Pasted
    verdict: str  # one of OWNING, or the reason to leave it out
    recap: Recap | None

    @property
    def topic(self) -> Topic:
        """Whose game of which puzzle it tells of."""
        return self.player, self.result.day, self.result.is_own, self.result.edition


@cache
def editions() -> dict[str, str]:
    """The code of each language, by what our own share puts after `Wordle` in it."""
    return {"" if code == ENGLISH else language(code).name: code for code in codes()}


def find_shares(
    messages: Iterable[Message],
    note: Callable[[str], None],
    aliases: Mapping[str, str] | None = None,
    needs_player: bool = False,
) -> list[Share]:
    """The results that count, in the order of the chat. A note tells of the others."""
    people = People(aliases or {})
    shares = list(_judged(messages, people, needs_player))
    if any(share.recap for share in shares):
        shares = _with_recaps_placed(shares)
    shares = list(_weighed(shares))
    counting = [share for share in shares if share.verdict in OWNING]

    left_out = [share for share in shares if share.verdict not in OWNING]
    if left_out:
        note(f"left out {counted(len(left_out), 'result')}: {_reasons(left_out)}")
    unwon = [share for share in counting if share.recap and share.recap.streak == 0]
    if unwon:
        note(
            f"""those whom "Nobody got yesterday's Wordle" names have a loss ({_whose(unwon)}), """
            "though they may only have left the game unfinished"
        )
    for name in sorted(people.unused_aliases):
        note(f"no player is called {quoted(name)}, so that alias changes nothing")
    return counting


def _judged(messages: Iterable[Message], people: People, needs_player: bool) -> Iterator[Share]:
    """Each result but those of bots, with all that it shows by itself."""
    reports = list(reports_in(people.met_in(messages)))
    games = games_by_pace([result for _, result, _, _ in reports])
    player_of = cache(people.player)
    for (sender, result, verdict, recap), game in zip(reports, games, strict=True):
        player = player_of(sender)
        if player is None:
            continue
        if game != WORDLE:
            verdict = game
        elif result.edition and not (result.is_own and result.edition in editions()):
            verdict = OTHER_GAME
        elif result.day == NO_DAY:
            verdict = UNREADABLE
        elif needs_player and not player and verdict in OWNING:
            verdict = NO_SENDER
        yield Share(player, result, verdict, recap)


def _with_recaps_placed(shares: list[Share]) -> list[Share]:
    """Move the results of each recap to its true puzzle, and drop those that are told already.

    A paste that agrees with a recap is the better of the two, since it tells of hard mode.
    """
    recaps: dict[Recap, Guesses] = defaultdict(dict)
    pasted: dict[int, Guesses] = defaultdict(dict)
    told = set()
    for share in shares:
        player, result, verdict, recap = share
        if recap:
            recaps[recap][player] = result.guesses
        elif verdict in OWNING and not result.is_own:
            pasted[puzzle_of_day(result.day)][player] = result.guesses
            told.add((share.topic, result.guesses))

    puzzles = dict(puzzles_of_recaps(recaps, pasted))
    placed = []
    for share in shares:
        if share.recap:
            text = f"Wordle {puzzles[share.recap]} {share.result.guesses or 'X'}/6"
            _, result, _, _ = next(results_in(text))
            share = share._replace(result=result)
        if share.verdict != IN_A_RECAP or (share.topic, share.result.guesses) not in told:
            placed.append(share)
        if share.verdict == IN_A_RECAP:
            told.add((share.topic, share.result.guesses))
    return placed


def _weighed(shares: list[Share]) -> Iterator[Share]:
    """Leave out a result in a recap or after a remark, if a surer one of its game disagrees.

    What a player simply shares twice stays, for whoever sums it up to compare.
    """
    # Only these need memory, and in the lines of wordle-chat there are none.
    doubted = {share.topic for share in shares if share.verdict != ALONE}
    surest: dict[Topic, int | None] = {}
    for verdict in ALONE, IN_A_RECAP:
        for share in shares:
            if doubted and share.verdict == verdict and share.topic in doubted:
                surest.setdefault(share.topic, share.result.guesses)
    for share in shares:
        guesses = share.result.guesses
        if share.verdict in (IN_A_RECAP, REMARK) and surest.get(share.topic, guesses) != guesses:
            share = share._replace(verdict=CONTRADICTED)
        yield share


def _reasons(left_out: list[Share]) -> str:
    """Such as: 2 in a forward (Bo 1,005 4/6 and 1 more), 1 of another game (Al 42 2/6)."""
    parts = []
    for reason, count in Counter(share.verdict for share in left_out).most_common():
        shares = [share for share in left_out if share.verdict == reason]
        parts.append(f"{count} {reason} ({_whose(shares)})")
    return ", ".join(parts)


def _whose(shares: list[Share]) -> str:
    """Each player's latest result and how many more they have, with the latest players first."""
    results = defaultdict(list)
    for share in sorted(shares, key=lambda share: share.result.day, reverse=True):
        results[share.player].append(printable(share.result.text).removeprefix("Wordle "))
    parts = [
        f"{player} {latest}{f' and {len(more)} more' if more else ''}".lstrip()
        for player, (latest, *more) in results.items()
    ]
    if len(parts) > NAMES_IN_NOTE:
        parts[NAMES_IN_NOTE:] = [counted(len(parts) - NAMES_IN_NOTE, "other player")]
    return "; ".join(parts)
