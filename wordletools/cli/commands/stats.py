"""wordle-stats: sum up past games."""

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cache

from wordletools.cli import options, streams
from wordletools.cli.command import Arguments, Parser, exclusive, execute
from wordletools.cli.display.charts import table
from wordletools.cli.display.statistics import statistics
from wordletools.cli.inputs import Input
from wordletools.formats.days import puzzle_of_day
from wordletools.formats.results import parse_listed, parse_results
from wordletools.game import lists
from wordletools.record import store as record
from wordletools.record.history import NYT, Puzzle, Result, Tally, tally
from wordletools.wording import counted

HEADINGS = ("player", "played", "won", "mean", "streak", "best streak")
Played = tuple[str, Result]  # the player is known only on a line of wordle-chat


def parser() -> Parser:
    parser = Parser(
        "wordle-stats",
        "[FILE...] [--json | --players] [--boards N]",
        "Sum up the games in the FILEs, else on stdin if it is fed, else in the record.\n"
        "It reads wordle-log, wordle-chat, and any text that holds shared results.",
        "wordle-log | wordle-stats - chat.txt",
    )
    parser.flag("--json", help="print the figures as JSON")
    parser.flag("--players", help="print a leaderboard of the lines of wordle-chat")
    options.add(parser, "boards", "contrast", "color")
    return parser


@cache
def own_series() -> str:
    return record.series(lists.load("classic"))


def read_results(path: str | None) -> Iterator[Played]:
    """The finished games in a file, or in the record."""
    tomorrow, early, has_text, has_game = date.today() + timedelta(1), [], False, False
    for found in record.read(path):
        if not isinstance(found, str):
            has_game = True
            yield from [("", found.result)] if found.is_finished else []
            continue
        player, text = parse_listed(found)
        has_text = has_text or bool(text.strip())
        # Elsewhere than in a chat, our own share line stands for a game that is in the record.
        for pasted in (each for each in parse_results(text) if player or not each.is_own):
            has_game = True
            if pasted.day > tomorrow:
                early.append(pasted.text)
            else:
                yield (
                    player,
                    Result(
                        Puzzle(pasted.day, True, own_series() if pasted.is_own else NYT),
                        pasted.guesses,
                    ),
                )
    if early:
        streams.note(
            f"skipping '{early[0]}'{_and_others(early, 'result')}: later than tomorrow's puzzle"
        )
    if path and has_text and not has_game:
        streams.note(f"{Input(path).name} holds no game, and no result such as 'Wordle 1,005 4/6'")


def puzzle_name(puzzle: Puzzle) -> str:
    """A puzzle as its players know it."""
    if puzzle.name == NYT:
        return f"Wordle {puzzle_of_day(puzzle.day):,}"
    return f"the puzzle of {puzzle.day}"


def _and_others(items: list[str], noun: str) -> str:
    return f" and {counted(len(items) - 1, f'other {noun}')}" if len(items) > 1 else ""


def tallies(played: Iterable[Played], advice: str) -> dict[str, Tally]:
    """Each player's sums, by the first result of each puzzle. Notes the puzzles that have others."""
    first: defaultdict[str, dict[Puzzle, int | None]] = defaultdict(dict)
    disputed = {
        puzzle
        for who, (puzzle, guesses) in played
        if first[who].setdefault(puzzle, guesses) != guesses
    }
    if names := list(map(puzzle_name, sorted(disputed))):
        streams.note(
            f"different results for {names[0]}{_and_others(names, 'puzzle')}; counting the first{advice}"
        )
    return {player: tally(results) for player, results in first.items()}


def show_players(played: list[Played]) -> None:
    if unnamed := sum(not player for player, _ in played):
        streams.note(
            f"skipping {counted(unnamed, 'result')} with no player; --players reads the lines of wordle-chat"
        )
    sums = tallies((each for each in played if each[0]), " that each player gave").items()
    rows = [
        [
            name,
            str(its.played),
            str(its.won),
            f"{its.mean_with_losses:.2f}",
            str(its.streak),
            str(its.best_streak),
        ]
        for name, its in sorted(
            sums, key=lambda pair: (pair[1].mean_with_losses, -pair[1].played, pair[0])
        )
    ]
    if os.isatty(streams.STDOUT):
        streams.draw(table([HEADINGS, *rows]))
    else:
        streams.write_lines(map("\t".join, rows))


def run(args: Arguments) -> int:
    exclusive(args, "json", "players")
    played = (
        each
        for path in args.operands or ["-" if streams.is_fed() else None]
        for each in read_results(path)
    )
    played = (each for each in played if each[1].puzzle.boards == (args.boards or 1))
    if args.players:
        show_players(list(played))
        return 0
    advice = " of each. For a group, use: wordle-chat FILE | wordle-stats --players, or grep for one player"
    sums = tallies((("", result) for _, result in played), advice).get("") or tally({})
    if args.json:
        figures = {name: value for name, value in sums._asdict().items() if name != "latest"}
        streams.write_lines([json.dumps(figures | {"mean": sums.mean})])
    else:
        streams.draw(
            statistics(
                sums, options.style(args), args.boards or 1, is_full=os.isatty(streams.STDOUT)
            )
        )
    return 0


def main() -> int:
    return execute(parser(), run)
