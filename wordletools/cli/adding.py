"""wordle-log --add: telling what a text holds, and recording it."""

import os
import re
from collections.abc import Iterator
from itertools import chain

from wordletools.cli import inputs, streams
from wordletools.cli.parser import Arguments, as_text
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.days import parse_day
from wordletools.formats.structured import refuse_json_or_yaml
from wordletools.formats.text import batches, lines_of, numbered_lines, peek, read_blocks
from wordletools.formats.word import has_digit
from wordletools.game.languages import ENGLISH
from wordletools.game.settings import Settings
from wordletools.game.transcript import MAX_ROWS, Transcript
from wordletools.record.entry import Entry, entry_of_totals
from wordletools.record.puzzles import identify
from wordletools.record.record import Record
from wordletools.record.totals import parse_totals
from wordletools.terms import USUAL_LENGTH
from wordletools.wording import counted

TO_FINISH = "to finish it, add it again as bare words that end in the answer"
IF_LOST = "if it was lost, give the answer as one more word, with --replace"
DATED_COMMENT = r"(?m)^# \S+ --(?:turns|nyt)"
ANY_SCORE = r"(?<![\w/])[1-9X]/[1-9](?![\w/])"  # as in any game's share
REMARK = r"#(?!\d).*"  # in a transcript; #800 is a puzzle's number
SHOWN_TOTALS = r"# (\S+) --nyt --totals (.*)\s*"  # as --remove prints them

Line = tuple[int, str]  # with its number


def source_of(args: Arguments) -> inputs.Input:
    """The file of -t, else stdin."""
    return inputs.Input(args.transcript) if args.transcript else inputs.stdin_for(args, "game")


def add(record: Record, args: Arguments) -> None:
    """Record what the text is: totals, a history, pasted results, or else one game."""
    if args.operands:
        source = inputs.Input("the command line")
        blocks = batches(line for _, line in lines_of(" ".join(map(as_text, args.operands))))
    else:
        source = source_of(args)
        blocks = read_blocks(source)
    start, blocks = peek(blocks)
    if len(re.findall(DATED_COMMENT, start)) > 1:
        raise BadInput(f"{source.name} holds several games under their comments; add one at a time")
    totals = re.fullmatch(SHOWN_TOTALS, start)
    if totals:
        add_totals(record, args, args.date or totals[1], totals[2].split())
        return
    if has_digit(start) and add_history(record, args, start, blocks, source):
        return
    lines = numbered_lines(blocks)
    seen, has_result = up_to_a_result(lines, source)
    if has_result:
        from wordletools.record.pasted import own_results  # a turn starts faster without it

        texts = (text for _, text in chain(seen, lines))
        add_results(record, args, own_results(texts, source, are_typed=len(args.operands) > 1))
        return
    refuse_json_or_yaml(start, source.name)
    score = re.search(ANY_SCORE, re.sub(REMARK, "", start))
    if score:
        raise BadInput(f"{source.name} has the result {score[0]} of another game than Wordle")
    game = inputs.transcript(args, () if args.operands else seen, source, args.operands, True)
    add_game(record, args, game)


def add_totals(record: Record, args: Arguments, day_text: str, figures: list[str]) -> None:
    day = parse_day(day_text, is_nyt=True)
    entry = entry_of_totals(day, parse_totals(figures, day))
    record.add_totals(entry, replace=args.replace)
    confirm(f"Recorded {entry.summary}. Later games add on.")


def add_history(
    record: Record, args: Arguments, start: str, blocks: Iterator[str], source: inputs.Input
) -> bool:
    """Add the games of a table, and tell whether the text is one."""
    from wordletools.record.imported import import_games  # a game is added faster without it

    mode = inputs.settings(args, Settings(nyt=True)).mode
    imported = import_games(start, blocks, source, by_player=False, mode=mode)
    if imported is None:
        return False
    players = {player for player, _ in imported.entries}
    if len(players) > 1:
        fault = f"{source.name} has the games of {len(players)} players"
        raise BadInput(fault, "take out your own with cut or grep, or rank them with wordle-stats")
    if not args.nyt:
        raise BadInput("a table of games is of the New York Times's puzzles, so it needs --nyt")
    add_results(record, args, list(imported.entries.values()))
    if imported.left_out:
        raise NoAnswer(f"{counted(imported.left_out, 'row')} could not be added")
    return True


def up_to_a_result(lines: Iterator[Line], source: inputs.Input) -> tuple[list[Line], bool]:
    """The lines as far as the first that holds a pasted result, and whether one does."""
    seen = []
    for number, line in lines:
        seen.append((number, line))
        if "/" in line or "dle" in line:
            from wordletools.formats.results import holds_result  # slow to load

            if holds_result(line):
                return seen, True
        if len(seen) > MAX_ROWS:
            raise BadInput(f"{source.name}: more than the limit of {MAX_ROWS:,} rows")
    # `# Wordle 245 2/6` may be a comment, but a transcript has words, and is of one game.
    headings = sum(bool(re.match(r"# .*Wordle .*/\d", line)) for _, line in seen)
    has_words = any(re.match(r"[^#]*[^\W\d]", line) for _, line in seen)
    return seen, headings > (1 if has_words else 0)


def add_game(record: Record, args: Arguments, game: Transcript) -> None:
    if args.answers is not None and game.settings.nyt:  # the option gives another series
        game = game.under(nyt=None, daily=True)
    if args.replace and not game.settings.is_of_a_day:
        raise BadInput("--replace needs --date or --nyt; for another game, use --remove --last")
    entry = record.put_back(game) if game.settings.date and args.answers is None else None
    if entry is None:
        puzzle, game, answers = identify(game, inputs.optional_list(args.answers))
        entry = record.add(puzzle, game, answers, replace=args.replace)
    if not entry.is_finished:
        streams.note(f"recorded {entry.summary}, so it does not count yet", TO_FINISH)
        return
    confirm(f"Recorded {entry.summary}.")
    if game.is_bare and entry.guesses == entry.game.turns:
        streams.note(f"recorded as a win, with {entry.answer} on the last turn", IF_LOST)


def add_results(record: Record, args: Arguments, results: list[Entry]) -> None:
    for result in results:
        check_agrees(result, args)
    added = record.add_results(results, inputs.settings(args).mode, replace=args.replace)
    if len(added) == len(results) == 1:
        confirm(f"Recorded {added[0].summary}.")
    else:
        confirm(f"Recorded {counted(len(added), 'new result')} of {len(results)}.")


def check_agrees(result: Entry, args: Arguments) -> None:
    """A result names its own puzzle, so the options may only agree with it."""
    puzzle = result.puzzle
    day = puzzle.day if args.date is None else parse_day(args.date, args.nyt)
    if day != puzzle.day:
        raise BadInput(f"a result is for {puzzle}, but --date is {day}")
    if args.nyt and not puzzle.is_nyt:
        raise BadInput(f"the result for {puzzle} is of our own daily game; leave out --nyt")
    lang = result.game.settings.lang or ENGLISH
    usual = {"answers": None, "boards": 1, "length": USUAL_LENGTH, "lang": lang}
    for name, value in usual.items():
        if getattr(args, name) not in (None, value):
            raise BadInput(f"a result names its own puzzle; leave out --{name}")


def confirm(message: str) -> None:
    """A person likes to hear that it worked. A script does not."""
    if os.isatty(streams.STDOUT):
        streams.draw([message])
